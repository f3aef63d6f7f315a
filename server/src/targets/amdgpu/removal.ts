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

const GFX6 = ["extended-image-insts", "s-memtime-inst", "gws"];
const GFX8 = ["gfx8-insts", "dpp", "16-bit-insts"];
const GFX9 = [...GFX8, "gfx9-insts", "s-memrealtime", "s-memtime-inst", "gws"];
const GFX12 = [...GFX8, "gfx9-insts", "gfx10-insts", "gfx11-insts"];

/** A generation is a feature too, and brings these checked ones with it. */
const GENERATIONS = new Map([
  ["southern-islands", GFX6],
  ["sea-islands", GFX6],
  ["volcanic-islands", [...GFX6, ...GFX8, "s-memrealtime"]],
  ["gfx9", GFX9],
  ["gfx10", [...GFX9, "gfx10-insts", "extended-image-insts"]],
  ["gfx11", [...GFX12, "extended-image-insts", "gws"]],
  ["gfx12", GFX12],
]);

/** Whether asking for this feature gets a function deleted on this GPU. */
export function isRemovedFor(cpu: string, feature: string, llvmVersion = Infinity): boolean {
  const own = cpu.startsWith("generic") ? undefined : impliedFeatures(cpu);
  if (!own || llvmVersion < 17) return false;
  // gfx1250's instructions switch wave32 on.
  if (feature === "wavefrontsize32" || feature === "gfx1250-insts") return !own.has("gfx10-insts");
  if (feature === "wavefrontsize64") return !supportsFeature(cpu, feature);
  return (GENERATIONS.get(feature) ?? [feature]).some((each) => CHECKED.has(each) && !own.has(each));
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
