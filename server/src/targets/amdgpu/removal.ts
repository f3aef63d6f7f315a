// From LLVM 17 on, the back end deletes a function that asks for certain features which its GPU lacks, so that one
// library can hold code for many GPUs. Other foreign features are not checked.
import type { Target } from "../target";
import { impliedFeatures, supportsFeature } from "./features";

const CHECKED = new Set([
  ...[8, 9, 10, 11].map((generation) => `gfx${generation}-insts`),
  ...[1, 2, 3, 4, 5, 6, 7, 8].map((number) => `dot${number}-insts`),
  "dpp",
  "16-bit-insts",
  "extended-image-insts",
  "s-memrealtime",
  "s-memtime-inst",
  "gws",
]);

/** A generation is a feature too. It brings the checked features of this GPU, which has no others. */
const GENERATIONS = new Map([
  ["southern-islands", "gfx600"],
  ["sea-islands", "gfx700"],
  ["volcanic-islands", "gfx803"],
  ["gfx9", "gfx9-generic"],
  ["gfx10", "gfx1010"],
  ["gfx11", "gfx11-generic"],
  ["gfx12", "gfx1200"],
]);

/** Whether asking for this feature gets a function deleted on this GPU. */
export function isRemovedFor(cpu: string, feature: string, llvmVersion = Infinity): boolean {
  const own = cpu.startsWith("generic") ? undefined : impliedFeatures(cpu);
  if (!own || llvmVersion < 17) return false;
  if (feature === "wavefrontsize32") return !own.has("gfx10-insts");
  if (feature === "wavefrontsize64") return !supportsFeature(cpu, feature);
  const example = GENERATIONS.get(feature);
  const brought = example ? [...impliedFeatures(example)!].filter((each) => isOfGeneration(feature, each)) : [feature];
  return brought.some((each) => CHECKED.has(each) && !own.has(each));
}

function isOfGeneration(generation: string, feature: string): boolean {
  return !feature.startsWith("dot") && !(generation === "gfx9" && feature === "extended-image-insts");
}

/** The features for which a function is deleted. llc puts `-mattr` after the attribute, and a feature's last sign counts. */
export function incompatibleFeatures({ cpu, features, flags, backEnd }: Target, attribute = ""): string[] {
  if (flags.some((flag) => /^--?amdgpu-enable-remove-incompatible-functions=(0|false)$/.test(flag))) return [];
  const asked = new Set<string>();
  for (const feature of `${attribute},${features}`.split(",")) {
    if (feature.startsWith("-")) asked.delete(feature.slice(1));
    else if (feature.startsWith("+")) asked.add(feature.slice(1));
  }
  return [...asked].filter((feature) => isRemovedFor(cpu, feature, backEnd?.llvmVersion));
}
