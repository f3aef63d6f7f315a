// Writes the tables of GPUs by asking LLVM 22, after scripts/catalogue/intrinsics.ts. Needs llvm-22-dev and g++.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { intrinsicsOf, mangle, type Intrinsic } from "../../server/src/targets/intrinsics/catalogue";
import { demangleType, instantiate } from "../../server/src/targets/intrinsics/signature";
import { callOnce } from "./call";

const NVPTX = "nvptx64-nvidia-cuda";
const AMDGPU = "amdgcn-amd-amdhsa";
const PLAIN_SMS = "sm_30 sm_50 sm_53 sm_61 sm_70 sm_72 sm_75 sm_80 sm_86 sm_89 sm_90 sm_100 sm_120".split(" ");
const SPECIFIC_SMS = "sm_90a sm_100a sm_100f sm_103a sm_110a sm_120a sm_120f".split(" ");
const GFXS = "gfx803 gfx900 gfx906 gfx908 gfx90a gfx942 gfx950 gfx1010 gfx1030 gfx1100 gfx1201 gfx1250".split(" ");

/** Overloads and constants are tried in this order until some GPU compiles the call. */
const ATTEMPTS = [
  { any: "i32", anyint: "i32", anyfloat: "f32", anyvector: "v8i32", anyptr: "p1", immediate: 0 },
  { any: "f32", anyint: "i64", anyfloat: "f16", anyvector: "v4i32", anyptr: "p3", immediate: 4 },
  { any: "v2i32", anyint: "i32", anyfloat: "f32", anyvector: "v4i32", anyptr: "p0", immediate: 32 },
  { any: "v4i32", anyint: "v4i32", anyfloat: "f64", anyvector: "v4i32", anyptr: "p1", immediate: 128 },
  { any: "v4i16", anyint: "i32", anyfloat: "f32", anyvector: "v4i32", anyptr: "p3", immediate: 1 },
  { any: "v3i32", anyint: "i32", anyfloat: "f32", anyvector: "v4i32", anyptr: "p3", immediate: 2 },
  { any: "v8i16", anyint: "i32", anyfloat: "f32", anyvector: "v4i32", anyptr: "p3", immediate: 1 },
  { any: "v2i32", anyint: "v2i32", anyfloat: "f32", anyvector: "v4i32", anyptr: "p1", immediate: 4 },
];

const folder = mkdtempSync(join(tmpdir(), "gpuir-catalogue-"));
const probe = join(folder, "probe");
const flags = (...args: string[]): string[] => execFileSync("llvm-config-22", args).toString().trim().split(/\s+/);
execFileSync("g++", [
  ...flags("--cxxflags"),
  "scripts/catalogue/probe.cpp",
  "-o",
  probe,
  ...flags("--ldflags", "--libs"),
]);

/** A request that kills the probe counts as "0". Batches stay small, because each failure leaks. */
function ask(requests: string[]): string[] {
  const answers: string[] = [];
  while (answers.length < requests.length) {
    const batch = requests.slice(answers.length, answers.length + 300);
    const input = `${batch.join("\n")}\n`;
    const { stdout } = spawnSync(probe, {
      input,
      encoding: "utf8",
      stdio: ["pipe", "pipe", "ignore"],
      timeout: 120_000,
    });
    const lines = stdout.split("\n").slice(0, -1);
    answers.push(...lines, ...(lines.length < batch.length ? ["0"] : []));
  }
  return answers;
}

const llc = (args: string[]) => spawnSync("llc-22", args, { input: "", encoding: "utf8" });

function listed(triple: string): { cpus: string[]; features: string[] } {
  const [cpus = [], features = []] = llc([`-mtriple=${triple}`, "-mcpu=help"])
    .stderr.split("Available features")
    .map((part) => [...part.matchAll(/^ {2}(\S+) +- /gm)].map((match) => match[1]!));
  return { cpus, features };
}

interface Subject {
  /** Intrinsics that differ only in geometry, layout or element type are probed once. */
  readonly members: Intrinsic[];
  ir: string;
  gpus: string[];
  ptx: number;
}

function subjectsOf(intrinsics: readonly Intrinsic[]): Subject[] {
  const families = new Map<string, Subject>();
  for (const intrinsic of intrinsics) {
    const family = intrinsic.name
      .replace(/^(llvm\.nvvm\.(tex|tld4|suld|sust))\..*/, "$1")
      .replace(/^(llvm\.amdgcn\.image\..*)\.([123]d|cube)\w*$/, "$1")
      .replace(/^(llvm\.nvvm\.wmma\..*)/, (name) => name.replace(/\.(row|col|stride)\b/g, ""));
    if (!families.has(family)) families.set(family, { members: [], ir: "", gpus: [], ptx: 0 });
    families.get(family)!.members.push(intrinsic);
  }
  return [...families.values()];
}

function moduleFor({ members }: Subject, attempt: (typeof ATTEMPTS)[number]): string {
  const intrinsic = members.find(({ name }) => name.endsWith(".2d")) ?? members[0]!;
  const { signature, name } = intrinsic;
  const overloads = signature.overloads.map((overload) => demangleType(attempt[overload])!);
  const isImage = name.startsWith("llvm.amdgcn.image.");
  // An image access ends in its descriptors, and its constants include the mask of lanes, which must not be empty.
  if (isImage && !name.includes("bvh")) {
    const open = signature.parameters.flatMap((slot) =>
      slot.kind === "overload" && slot.accepts === "any" ? [slot.index] : [],
    );
    const sampled = /sample|gather|getlod/.test(name);
    open.slice(sampled ? -2 : -1).forEach((index, nth) => (overloads[index] = demangleType(nth ? "v4i32" : "v8i32")!));
    if (/gather|msaa\.load\.[^x]/.test(name)) overloads[0] = demangleType("v4f32")!;
  }
  const type = instantiate(signature, overloads);
  const { text } = callOnce("probe", mangle(intrinsic, overloads), type, signature.immediates, attempt.immediate);
  return (isImage ? text.replace(/(call .*?\()i32 0,/, "$1i32 1,") : text).replaceAll("\n", "~");
}

function probeAll(subjects: Subject[], triple: string, cpus: string[], features: string): void {
  const requests = cpus.flatMap((cpu) => subjects.map(({ ir }) => `compile ${triple} ${cpu} ${features} ${ir}`));
  ask(requests).forEach((answer, index) => {
    if (answer === "1") subjects[index % subjects.length]!.gpus.push(cpus[Math.floor(index / subjects.length)]!);
  });
}

const nvptx = listed(NVPTX);
const versions = nvptx.features.filter((each) => each.startsWith("ptx")).map((each) => Number(each.slice(3)));
const leastPtx = new Map(
  nvptx.cpus.map((cpu) => {
    const [, major, minor] = /\.version (\d+)\.(\d)/.exec(llc([`-mtriple=${NVPTX}`, `-mcpu=${cpu}`]).stdout)!;
    return [cpu, Number(major! + minor!)];
  }),
);
const nvvm = subjectsOf(intrinsicsOf("nvptx"));
for (const attempt of ATTEMPTS) {
  const open = nvvm.filter(({ gpus }) => gpus.length === 0);
  const tried = open.filter((subject) => subject.ir !== (subject.ir = moduleFor(subject, attempt)));
  const probeOn = (subjects: Subject[], cpus: string[]): void => probeAll(subjects, NVPTX, cpus, "+ptx88");
  probeOn(tried, ["sm_30", "sm_120"]);
  const everywhere = tried.filter(({ gpus }) => gpus.length === 2);
  const older = tried.filter(({ gpus }) => gpus[0] === "sm_30" && gpus.length === 1);
  const newer = tried.filter(({ gpus }) => gpus[0] === "sm_120");
  const specific = tried.filter(({ gpus }) => gpus.length === 0);
  probeOn([...older, ...newer], PLAIN_SMS.slice(1, -1));
  for (const subject of everywhere) subject.gpus = [...PLAIN_SMS];
  for (const subject of [...everywhere, ...newer]) {
    subject.gpus.push(...SPECIFIC_SMS.filter((cpu) => cpu !== "sm_90a" || subject.gpus.includes("sm_90")));
  }
  probeAll(specific, NVPTX, SPECIFIC_SMS, `+ptx${Math.max(...versions)}`);
}
// The least PTX version, by bisection on the oldest GPU that has the intrinsic.
let searches = nvvm
  .filter(({ gpus }) => gpus.length > 0)
  .map((subject) => {
    const cpu = subject.gpus.toSorted((a, b) => leastPtx.get(a)! - leastPtx.get(b)!)[0]!;
    return { subject, cpu, left: versions.filter((each) => each >= leastPtx.get(cpu)!) };
  });
for (let round = 0; searches.length > 0; round++) {
  const middle = (left: number[]): number => (round === 0 ? 0 : (left.length - 1) >> 1);
  const requests = searches.map(
    ({ subject, cpu, left }) => `compile ${NVPTX} ${cpu} +ptx${left[middle(left)]} ${subject.ir}`,
  );
  ask(requests).forEach((answer, index) => {
    const search = searches[index]!;
    const cut = middle(search.left) + 1;
    search.left = answer === "1" ? search.left.slice(0, cut) : search.left.slice(cut);
    search.subject.ptx = search.left[0] ?? 0;
  });
  searches = searches.filter(({ left }) => left.length > 1);
}

const amdgpu = listed(AMDGPU);
const implied = ask(amdgpu.cpus.map((cpu) => `features ${AMDGPU} ${cpu}`));
// The types of a matrix operation decide which GPUs have it, so no one answer fits its name.
const amdgcn = subjectsOf(intrinsicsOf("amdgpu").filter(({ name }) => !/\.s?wmmac?\./.test(name)));
for (const attempt of ATTEMPTS) {
  const open = amdgcn.filter(({ gpus }) => gpus.length === 0);
  probeAll(
    open.filter((subject) => subject.ir !== (subject.ir = moduleFor(subject, attempt))),
    AMDGPU,
    GFXS,
    ",",
  );
}
rmSync(folder, { recursive: true });

const probed = [...PLAIN_SMS, ...SPECIFIC_SMS, ...GFXS];
const sets: string[] = [];
const lines = [...nvvm, ...amdgcn]
  .filter(({ gpus }) => gpus.length > 0)
  .flatMap(({ members, gpus, ptx }) => {
    const set = [ptx, ...probed.filter((cpu) => gpus.includes(cpu))].join(" ");
    if (!sets.includes(set)) sets.push(set);
    return members.map(({ name }) => `${name.slice("llvm.".length)} ${sets.indexOf(set)}`);
  });
const featureMask = (answer: string): string =>
  answer
    .trim()
    .split(" ")
    .reduce((mask, name) => mask | (1n << BigInt(amdgpu.features.indexOf(name))), 0n)
    .toString(16);
writeFileSync(
  "server/src/targets/gpus.generated.ts",
  `// Written by scripts/catalogue/gpus.ts from LLVM 22's answers. Do not edit.
export const PTX_VERSIONS: readonly number[] = [${versions.join(", ")}];
export const LEAST_PTX: Readonly<Record<string, number>> = ${JSON.stringify(Object.fromEntries(leastPtx))};
export const AMD_FEATURES: string = "${amdgpu.features.join(" ")}";
// Bit masks over AMD_FEATURES.
export const AMD_GPUS: Readonly<Record<string, string>> = {
${amdgpu.cpus.map((cpu, index) => `  "${cpu}": "${featureMask(implied[index]!)}",`).join("\n")}
};
export const PROBED_GPUS: string = "${probed.join(" ")}";
// The least PTX version, then the probed GPUs that compile a call.
export const GPU_SETS: string = \`${sets.join("\n")}\`;
// An intrinsic, and its line in GPU_SETS.
export const AVAILABILITY: string = \`
${lines.sort().join("\n")}
\`;
`,
);
