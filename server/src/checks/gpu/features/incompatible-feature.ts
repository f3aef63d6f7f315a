import type { Module } from "../../../ir/module";
import { placeOfName } from "../../../ir/place";
import { findAttribute } from "../../../ir/queries";
import type { FunctionEntity } from "../../../ir/syntax";
import { listed } from "../../../prose";
import { isRemovedFor } from "../../../targets/amdgpu/removal";
import { placeOfValue } from "../../../targets/choices";
import { describeGpus, realGpus } from "../../../targets/gpus";
import { switchFix } from "../../../targets/switch";
import type { Fix } from "../../finding";
import type { GpuRule } from "../../rule";
import { removalOf } from "./removal";

export const incompatibleFeature: GpuRule = {
  code: "incompatible-feature",
  severity: "warning",
  summary:
    'A function\'s `"target-features"` name something that its AMD GPU lacks. From LLVM 17 on, the back end deletes ' +
    "such a function without a word.",
  *checkFunction({ module, fn, target }) {
    const removal = removalOf(module, fn, target);
    if (!removal) return;
    const { cpu, features, related } = removal;
    const gpus = realGpus(target.vendor, target.backEnd);
    const having = (feature: string): string[] => gpus.filter((gpu) => !isRemovedFor(gpu, feature));
    const where = features.map((feature) => `+${feature} is on ${describeGpus(having(feature), gpus)}.`);
    const suited = target.vendor.currentGpus
      .map((gpu) => gpu.cpu)
      .filter((gpu) => gpus.includes(gpu) && !features.some((feature) => isRemovedFor(gpu, feature)));
    const distance = (gpu: string): number => Math.abs(gpus.indexOf(gpu) - gpus.indexOf(cpu));
    const [nearest] = suited.sort((a, b) => distance(a) - distance(b));
    const switched = nearest && switchFix(module, target, { cpu: nearest });
    yield {
      place: placeOfName(fn),
      message:
        `${fn.id} asks for ${listed(features.map((feature) => `+${feature}`))}, which ${cpu} lacks, so LLVM deletes ` +
        `the function and every reference to it becomes null. ${where.join(" ")}`,
      related,
      fixes: [...(switched ? [switched] : []), ...dropped(module, fn, features)],
    };
  },
};

function dropped(module: Module, fn: FunctionEntity, features: readonly string[]): Fix[] {
  const attribute = findAttribute(module, fn, "target-features");
  const written = attribute?.attribute.value?.split(",") ?? [];
  const unwanted = features.map((feature) => `+${feature}`);
  if (!unwanted.every((feature) => written.includes(feature))) return [];
  const text = written.filter((feature) => !unwanted.includes(feature)).join(",");
  return [{ title: `Remove ${listed(unwanted)}`, edits: [{ place: placeOfValue(attribute!), text }] }];
}
