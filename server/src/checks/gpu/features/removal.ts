import type { Module } from "../../../ir/module";
import { findAttribute } from "../../../ir/queries";
import type { FunctionEntity } from "../../../ir/syntax";
import { incompatibleFeatures } from "../../../targets/amdgpu/removal";
import { placeOfValue } from "../../../targets/choices";
import type { Target } from "../../../targets/target";
import type { Related } from "../../finding";

export interface Removal {
  readonly cpu: string;
  readonly features: readonly string[];
  /** The attribute that asks for them, or else what chose the target. */
  readonly related: readonly Related[];
}

/** Why the back end deletes a function, if it does. A guessed GPU is no ground for saying so. */
export function removalOf(module: Module, fn: FunctionEntity, target: Target): Removal | undefined {
  if (!target.vendor.removesFunctions || target.origin.kind === "guess") return undefined;
  const attribute = findAttribute(module, fn, "target-features");
  const features = incompatibleFeatures(target, attribute?.attribute.value);
  if (features.length === 0) return undefined;
  const isOwn = features.some((feature) => attribute?.attribute.value?.split(",").includes(`+${feature}`));
  const place = isOwn ? placeOfValue(attribute!) : target.origin.place;
  const related = place ? [{ place, message: `The features of ${fn.id} are set here.` }] : [];
  return { cpu: target.cpu, features, related };
}
