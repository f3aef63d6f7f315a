// Which GPUs pass a test, in as few runs as their likenesses allow, and what else the nearest one needs.
import { impliedFeatures, isHardwareFeature, supportsFeature, waveSize } from "../../targets/amdgpu/features";
import { realGpus } from "../../targets/gpus";
import { leastPtx, newestPtx, ptxVersions } from "../../targets/nvptx/ptx-versions";
import type { BackEnd } from "../../targets/target";
import type { Alternative } from "../failure/fault";
import type { Setting } from "./probe";

/** For one slice. Each takes a few dozen runs, so further kinds of instruction are reported without their GPUs. */
export const MOST_SURVEYS = 12;

/** Whether the code in question works with this setting. */
export type Test = (setting: Setting) => Promise<boolean>;

export interface Survey {
  /** Every GPU that was asked about, oldest first. */
  readonly asked: readonly string[];
  /**
   * The setting's own GPU if it passes with some PTX version or wave size, and then no other is asked. Or else the
   * next newer one that does, or else a common older one.
   */
  readonly nearest: Alternative | undefined;
}

/** Few enough that the editor keeps a core, and that a probe which hangs is noticed before the rest have started. */
const AT_ONCE = 3;

async function passing<T>(items: readonly T[], test: (item: T) => Promise<boolean>): Promise<T[]> {
  const verdicts: boolean[] = [];
  const queue = items.entries();
  const work = async (): Promise<void> => {
    for (const [index, item] of queue) verdicts[index] = await test(item);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return items.filter((_, index) => verdicts[index]);
}

/** The items from the first that passes on, given that the last does and that none fails after one has passed. */
async function passingTail<T>(items: readonly T[], test: (item: T) => Promise<boolean>): Promise<T[]> {
  let [low, high] = [-1, items.length - 1];
  while (high - low > 1) {
    const middle = (low + high) >>> 1;
    if (await test(items[middle]!)) high = middle;
    else low = middle;
  }
  return items.slice(high);
}

export interface Question {
  readonly setting: Setting;
  readonly backEnd: BackEnd | undefined;
  readonly test: Test;
  /** The GPUs to ask about; by default, all that the back end knows. */
  readonly asked?: readonly string[];
  /** GPUs that are known to fail, and need no run. */
  readonly isRuledOut?: ((cpu: string) => boolean) | undefined;
}

type Asking = Question & { readonly asked: readonly string[] };

function nearestOf({ setting, asked }: Asking, gpus: readonly string[]): string | undefined {
  const next = gpus.find((each) => asked.indexOf(each) >= asked.indexOf(setting.cpu));
  return next ?? setting.vendor.guesses.find((each) => gpus.includes(each)) ?? gpus.at(-1);
}

/** All that NVIDIA has withdrawn from its plain GPUs, it withdrew with sm_70. */
const BEFORE_WITHDRAWALS = "sm_62";

/** What the newest plain GPU has, all have from some point on; and `sm_90a` has all that `sm_90` has. */
async function surveyNvidia(question: Asking): Promise<Survey> {
  const { setting, backEnd, asked, test, isRuledOut } = question;
  const withPtx = (cpu: string, ptx: number | undefined): Promise<boolean> =>
    test({ ...setting, cpu, features: ptx ? `+ptx${ptx}` : "" });
  const passes = async (cpu: string): Promise<boolean> =>
    asked.includes(cpu) && !isRuledOut?.(cpu) && withPtx(cpu, newestPtx(cpu, backEnd));
  const baseOf = (cpu: string): string => cpu.replace(/[af]$/, "");
  const everyOne = async (): Promise<string[]> => {
    const plain = asked.filter((cpu) => cpu === baseOf(cpu));
    const [newest, old] = await Promise.all([passes(plain.at(-1) ?? ""), passes(BEFORE_WITHDRAWALS)]);
    const candidates = newest ? plain : plain.slice(0, old ? plain.indexOf(BEFORE_WITHDRAWALS) + 1 : 0);
    const bases = await passingTail(candidates, passes);
    return passing(asked, async (cpu) => bases.includes(baseOf(cpu)) || (cpu !== baseOf(cpu) && passes(cpu)));
  };
  const gpus = (await passes(setting.cpu)) ? [setting.cpu] : await everyOne();
  const cpu = nearestOf(question, gpus);
  if (cpu === undefined) return { asked, nearest: undefined };
  const newest = newestPtx(cpu, backEnd) ?? 0;
  const versions = ptxVersions(backEnd).filter((each) => each >= (leastPtx(cpu) ?? 0) && each <= newest);
  const isOldestEnough = versions.length > 1 && (await withPtx(cpu, versions[0]));
  const [ptx] = isOldestEnough ? versions : await passingTail(versions, (each) => withPtx(cpu, each));
  return { asked, nearest: { cpu, gpus, ptx } };
}

/** GPUs of one generation that have the same instructions, such as gfx1030 to gfx1036, are asked about once. */
function likenessOf(cpu: string): string {
  return [
    cpu.slice(0, -2),
    ...[...(impliedFeatures(cpu) ?? [])].filter(isHardwareFeature),
    impliedFeatures(cpu) ? "" : cpu,
  ].join();
}

async function surveyAmd(question: Asking): Promise<Survey> {
  const { setting, asked, test, isRuledOut } = question;
  const usual = (cpu: string): number => waveSize(cpu, "");
  const has = (cpu: string, size: number): boolean =>
    size === usual(cpu) || (size === 64 && supportsFeature(cpu, "wavefrontsize64"));
  const ruledOut = new Set(asked.filter((cpu) => isRuledOut?.(cpu)).map(likenessOf));
  const answers = new Map<string, Promise<boolean>>();
  const passes = async (cpu: string, size: number): Promise<boolean> => {
    if (!has(cpu, size) || ruledOut.has(likenessOf(cpu))) return false;
    const key = `${likenessOf(cpu)} ${size}`;
    if (!answers.has(key))
      answers.set(key, test({ ...setting, cpu, features: size === usual(cpu) ? "" : `+wavefrontsize${size}` }));
    return answers.get(key)!;
  };
  const passesSomehow = async (cpu: string): Promise<boolean> => (await passes(cpu, usual(cpu))) || passes(cpu, 64);
  const everyOne = async (): Promise<string[]> => {
    const asUsual = await passing(asked, (cpu) => passes(cpu, usual(cpu)));
    const firstWave32 = asked.find((cpu) => usual(cpu) === 32);
    const wantsWave64 =
      asUsual.length === 0 || (firstWave32 && !asUsual.includes(firstWave32) && (await passes(firstWave32, 64)));
    return wantsWave64 ? passing(asked, passesSomehow) : asUsual;
  };
  const isOwnEnough = asked.includes(setting.cpu) && (await passesSomehow(setting.cpu));
  const gpus = isOwnEnough ? [setting.cpu] : await everyOne();
  const cpu = nearestOf(question, gpus);
  if (cpu === undefined) return { asked, nearest: undefined };
  const size = waveSize(setting.cpu, setting.features);
  const [narrow, wide] = await Promise.all([passes(cpu, 32), passes(cpu, 64)]);
  const only = narrow === wide || usual(cpu) === 64 ? undefined : narrow ? 32 : 64;
  return {
    asked,
    nearest: { cpu, gpus, waveSize: only === size && size === waveSize(cpu, setting.features) ? undefined : only },
  };
}

export function survey({
  setting,
  backEnd,
  asked = realGpus(setting.vendor, backEnd),
  ...rest
}: Question): Promise<Survey> {
  return (setting.vendor.name === "nvptx" ? surveyNvidia : surveyAmd)({ setting, backEnd, asked, ...rest });
}

const MOST_FEATURES = 8;

/**
 * The AMDGPU features that this GPU lacks and with any of which the test passes. Those that the fewest other GPUs
 * have are the ones named, since they are the likeliest to stand for just this instruction. Where no feature is enough,
 * as when the instruction has no encoding on this generation, it is one that exactly the passing GPUs have.
 */
export async function missingFeatures(setting: Setting, { asked, nearest }: Survey, test: Test): Promise<string[]> {
  const gpus = nearest?.gpus ?? [];
  const has = (cpu: string, feature: string): boolean => impliedFeatures(cpu)?.has(feature) ?? true;
  const spread = (feature: string): number => asked.filter((cpu) => has(cpu, feature)).length;
  const byLikelihood = (a: string, b: string): number =>
    spread(a) - spread(b) || Number(isHardwareFeature(b)) - Number(isHardwareFeature(a));
  const candidates = [...(impliedFeatures(gpus[0] ?? "") ?? [])]
    .filter(
      (feature) =>
        !has(setting.cpu, feature) && gpus.every((cpu) => has(cpu, feature)) && !/^gfx\d+$|^wavefront/.test(feature),
    )
    .sort(byLikelihood)
    .slice(0, MOST_FEATURES);
  const enough = await passing((await test(setting)) ? [] : candidates, (feature) =>
    test({ ...setting, features: [setting.features, `+${feature}`].filter(Boolean).join(",") }),
  );
  if (enough.length > 0) return enough.filter((feature) => byLikelihood(feature, enough[0]!) === 0);
  const exact = candidates.filter((feature) => isHardwareFeature(feature) && spread(feature) === gpus.length);
  return exact.length === 1 ? exact : exact.filter((feature) => /^gfx\d+-insts$/.test(feature));
}
