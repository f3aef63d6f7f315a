// Which GPUs pass a test, in as few runs as their likenesses allow, and what else the nearest one needs.
import { impliedFeatures, supportsFeature, waveSize } from "../../targets/amdgpu/features";
import { realGpus } from "../../targets/gpus";
import { leastPtx, newestPtx, ptxVersions } from "../../targets/nvptx/ptx-versions";
import type { TargetChange } from "../../targets/switch";
import type { BackEnd } from "../../targets/target";
import type { Setting } from "./probe";

/** Whether the code in question works with this setting. */
export type Test = (setting: Setting) => Promise<boolean>;

export interface Survey {
  /** Every GPU that was asked about, oldest first. */
  readonly asked: readonly string[];
  /** Those that pass, with the PTX version or wave size that suits them. */
  readonly gpus: readonly string[];
  /** The setting's own GPU if it passes, or else the next newer one that does, or else the newest. */
  readonly nearest: (TargetChange & { readonly cpu: string }) | undefined;
}

async function passing<T>(items: readonly T[], test: (item: T) => Promise<boolean>): Promise<T[]> {
  const verdicts = await Promise.all(items.map(test));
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

function nearestOf(cpu: string, gpus: readonly string[], asked: readonly string[]): string | undefined {
  return gpus.find((each) => asked.indexOf(each) >= asked.indexOf(cpu)) ?? gpus.at(-1);
}

/** What the newest plain GPU has, all have from some point on; and `sm_90a` has all that `sm_90` has. */
async function surveyNvidia(
  setting: Setting,
  backEnd: BackEnd | undefined,
  asked: readonly string[],
  test: Test,
): Promise<Survey> {
  const withPtx = (cpu: string, ptx: number | undefined): Promise<boolean> =>
    test({ ...setting, cpu, features: ptx ? `+ptx${ptx}` : "" });
  const passes = (cpu: string): Promise<boolean> => withPtx(cpu, newestPtx(cpu, backEnd));
  const baseOf = (cpu: string): string => cpu.replace(/[af]$/, "");
  const plain = asked.filter((cpu) => cpu === baseOf(cpu));
  const newestPasses = plain.length > 0 && (await passes(plain.at(-1)!));
  const bases = await (newestPasses ? passingTail : passing)(plain, passes);
  const gpus = await passing(asked, async (cpu) => bases.includes(baseOf(cpu)) || (cpu !== baseOf(cpu) && passes(cpu)));
  const cpu = nearestOf(setting.cpu, gpus, asked);
  if (cpu === undefined) return { asked, gpus, nearest: undefined };
  const versions = ptxVersions(backEnd).filter(
    (each) => each >= (leastPtx(cpu) ?? 0) && each <= (newestPtx(cpu, backEnd) ?? 0),
  );
  const [ptx] = await passingTail(versions, (each) => withPtx(cpu, each));
  return { asked, gpus, nearest: { cpu, ptx } };
}

/** GPUs with the same features, such as gfx1030 to gfx1036, are asked about once. */
async function surveyAmd(setting: Setting, asked: readonly string[], test: Test): Promise<Survey> {
  const has = (cpu: string, size: number): boolean =>
    size === waveSize(cpu, "") || (waveSize(cpu, "") === 32 && supportsFeature(cpu, "wavefrontsize64"));
  const answers = new Map<string, Promise<boolean>>();
  const passes = async (cpu: string, size: number): Promise<boolean> => {
    const key = `${[...(impliedFeatures(cpu) ?? [cpu])].join()} ${size}`;
    const features = size === waveSize(cpu, "") ? "" : `+wavefrontsize${size}`;
    if (!answers.has(key))
      answers.set(key, has(cpu, size) ? test({ ...setting, cpu, features }) : Promise.resolve(false));
    return answers.get(key)!;
  };
  const size = waveSize(setting.cpu, setting.features);
  const other = size === 32 ? 64 : 32;
  let gpus = await passing(
    asked,
    async (cpu) => (await passes(cpu, waveSize(cpu, ""))) || (cpu === setting.cpu && passes(cpu, 64)),
  );
  if (gpus.every((cpu) => waveSize(cpu, "") === 64 || cpu === setting.cpu)) {
    gpus = await passing(asked, async (cpu) => gpus.includes(cpu) || passes(cpu, 64));
  }
  const cpu = nearestOf(setting.cpu, gpus, asked);
  if (cpu === undefined) return { asked, gpus, nearest: undefined };
  const sizeAfterSwitch = has(cpu, size) ? waveSize(cpu, setting.features) : waveSize(cpu, "");
  const [asItIs, withOther] = await Promise.all([passes(cpu, size), passes(cpu, other)]);
  const needed = asItIs
    ? withOther || sizeAfterSwitch === size
      ? undefined
      : size
    : has(cpu, size)
      ? other
      : undefined;
  return { asked, gpus, nearest: { cpu, waveSize: needed === 32 || needed === 64 ? needed : undefined } };
}

export function survey(
  setting: Setting,
  backEnd: BackEnd | undefined,
  test: Test,
  asked: readonly string[] = realGpus(setting.vendor, backEnd),
): Promise<Survey> {
  return setting.vendor.name === "nvptx"
    ? surveyNvidia(setting, backEnd, asked, test)
    : surveyAmd(setting, asked, test);
}

const MOST_FEATURES = 10;

/**
 * The AMDGPU features that this GPU lacks and with any of which the test passes. Those that the fewest other GPUs
 * have are tried first, since they are the likeliest to stand for just this instruction.
 */
export async function missingFeatures(setting: Setting, { asked, gpus }: Survey, test: Test): Promise<string[]> {
  const has = (cpu: string, feature: string): boolean => impliedFeatures(cpu)?.has(feature) ?? true;
  const spread = (feature: string): number => asked.filter((cpu) => has(cpu, feature)).length;
  const candidates = [...(impliedFeatures(gpus[0] ?? "") ?? [])]
    .filter(
      (feature) =>
        !has(setting.cpu, feature) && gpus.every((cpu) => has(cpu, feature)) && !/^gfx\d+$|^wavefront/.test(feature),
    )
    .sort((a, b) => spread(a) - spread(b) || Number(/-insts?$/.test(b)) - Number(/-insts?$/.test(a)))
    .slice(0, MOST_FEATURES);
  return passing(candidates, (feature) =>
    test({ ...setting, features: [setting.features, `+${feature}`].filter(Boolean).join(",") }),
  );
}
