import { imageAccessOf, type ImageAccess } from "../../../targets/amdgpu/images";
import type { Target } from "../../../targets/target";
import type { FunctionContext } from "../../rule";

export function imageAccesses({
  module,
  fn,
  body,
  target,
}: FunctionContext & { readonly target: Target }): ImageAccess[] {
  if (target.vendor.images !== "descriptors" || !fn.text.includes("@llvm.amdgcn.image.")) return [];
  return body.instructions.flatMap((instruction) => imageAccessOf(module, instruction) ?? []);
}
