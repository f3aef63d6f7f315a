// What each AMD GPU has, by LLVM 22's table. The llc in use has the last word.
import { AMD_FEATURES, AMD_GPUS } from "../gpus.generated";
import type { TargetChange } from "../switch";
import type { BackEnd, FeatureChoice, FeatureInputs, Target } from "../target";

const implied = new Map<string, ReadonlySet<string>>();

/** Every feature's name, without a sign. */
function amdFeatures(): string[] {
  return AMD_FEATURES.split(" ");
}

/** LLVM 19 still knows two early versions of gfx942. */
export const presentName = (cpu: string): string => (cpu === "gfx940" || cpu === "gfx941" ? "gfx942" : cpu);

/** The features that a GPU has without being asked; undefined for a GPU that the table lacks. */
export function impliedFeatures(name: string): ReadonlySet<string> | undefined {
  const cpu = presentName(name);
  if (!implied.has(cpu) && Object.hasOwn(AMD_GPUS, cpu)) {
    const mask = BigInt(`0x${AMD_GPUS[cpu]}`);
    implied.set(cpu, new Set(amdFeatures().filter((_, index) => (mask >> BigInt(index)) & 1n)));
  }
  return implied.get(cpu);
}

/** Whether a feature stands for hardware, which a GPU has or lacks, rather than for a mode that can be asked for. */
export function isHardwareFeature(feature: string): boolean {
  return /-insts?$|^(dpp|dpp8|gws|s-memrealtime|wavefrontsize32)$/.test(feature);
}

/** Whether code that asks for a feature can be built for a GPU. What the table does not know counts as possible. */
export function supportsFeature(cpu: string, feature: string): boolean {
  const features = impliedFeatures(cpu);
  if (feature === "wavefrontsize64") return !features?.has("gfx1250-insts");
  return !features || features.has(feature) || !isHardwareFeature(feature) || !amdFeatures().includes(feature);
}

export function waveSize(cpu: string, features: string): number {
  const asked = [...features.matchAll(/(?:^|,)\+?wavefrontsize(32|64)(?=,|$)/g)].at(-1)?.[1];
  return asked ? Number(asked) : /^gfx1\d(\d\d|-)/.test(cpu) ? 32 : 64;
}

/** llc adds -mattr to a function's own "target-features", so those stay in the attribute. */
export function chooseFeatures({ sources, chooser, clues }: FeatureInputs): { features: string } {
  const given = sources.filter(({ features, kind }) => features && !(kind === "settings" && features.includes("ptx")));
  const source = given.find(({ kind }) => kind !== "file" && kind !== "settings") ?? given[0];
  // A matrix operation that leaves four results in each lane spreads them over 64 lanes.
  const needsWave64 = (): boolean => clues().some(({ subject }) => /\.s?wmmac?\.[^v]*\.v4[fi]\d/.test(subject));
  if (!source && chooser.kind === "guess" && needsWave64()) return { features: "+wavefrontsize64" };
  return { features: source && source.kind !== "file" ? source.features : "" };
}

export function changeFeatures(target: Target, features: string, { cpu = target.cpu, waveSize }: TargetChange): string {
  let list = features.split(",").filter(Boolean);
  if (cpu !== target.cpu) list = list.filter((each) => !each.startsWith("+") || supportsFeature(cpu, each.slice(1)));
  if (waveSize) list = [...list.filter((each) => !each.includes("wavefrontsize")), `+wavefrontsize${waveSize}`];
  return list.join(",");
}

const MODES = ["wavefrontsize32", "wavefrontsize64", "xnack", "sramecc", "cumode", "tgsplit"];

export function featureChoices(backEnd: BackEnd | undefined): FeatureChoice[] {
  return [...MODES, ...(backEnd?.features ?? amdFeatures())].map((name) => ({ name }));
}
