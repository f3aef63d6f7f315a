// Sets of GPUs, for probing and for messages.
import { listed } from "../prose";
import type { BackEnd, Vendor } from "./target";

const REAL = /^(?:sm_(\d+)([af]?)|gfx(\d+)([\da-f]{2}))$/;

function rank(cpu: string): number {
  const [, sm, suffix = "", major, rest = ""] = REAL.exec(cpu) ?? [];
  return sm ? Number(sm) * 4 + ["", "a", "f"].indexOf(suffix) : Number(major) * 256 + parseInt(rest, 16);
}

/** The GPUs that an llc knows, oldest first, without aliases and generic targets. LLVM 22's when there is no llc. */
export function realGpus(vendor: Vendor, backEnd: BackEnd | undefined): string[] {
  return (backEnd?.cpus ?? vendor.cpus()).filter((cpu) => REAL.test(cpu)).sort((a, b) => rank(a) - rank(b));
}

/** Such as `sm_80 and later` or `gfx908, gfx90a and gfx1100 to gfx1153`. `asked` are all the GPUs that were tried. */
export function describeGpus(gpus: readonly string[], asked: readonly string[]): string {
  const all = asked.toSorted((a, b) => rank(a) - rank(b));
  const runs: string[][] = [];
  all.forEach((cpu, index) => {
    if (!gpus.includes(cpu)) return;
    if (index > 0 && gpus.includes(all[index - 1]!)) runs.at(-1)!.push(cpu);
    else runs.push([cpu]);
  });
  if (runs[0]?.length === all.length) return "every GPU";
  const parts = runs.flatMap((run) => {
    if (run.length < 3) return run;
    return run.at(-1) === all.at(-1) ? `${run[0]} and later` : run.length > 3 ? `${run[0]} to ${run.at(-1)}` : run;
  });
  return parts.at(-1)?.endsWith("later") ? parts.join(", ") : listed(parts) || "no GPU";
}
