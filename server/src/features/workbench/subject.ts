// What every view needs to know of the function that it shows.
import { firstError } from "../../checks/run";
import type { Tools } from "../../compile/failure/tools";
import { shipping, ShippingError } from "../../compile/shipped";
import { compileVariant, type CompiledVariant } from "../../compile/variant";
import { isCurrent } from "../../ir/place";
import type { FunctionEntity } from "../../ir/syntax";
import type { Target } from "../../targets/target";
import type { OpenFile } from "../../workspace/open-file";
import { Refusal } from "../refusal";

export interface Subject {
  readonly target: Target;
  readonly tools: Tools;
}

/** Without a function it is the whole module. Throws a `Refusal` when there is nothing that llc could be given. */
export async function subjectOf(file: OpenFile, fn: FunctionEntity | undefined, signal: AbortSignal): Promise<Subject> {
  await file.configured();
  signal.throwIfAborted();
  const { llvm, module, targets, workspace } = file;
  if (fn && !isCurrent(fn)) throw new Refusal("The function changed meanwhile. Try again.");
  const target = fn ? targets.of(fn) : targets.ofModule;
  if (!target) throw new Refusal("This file is not for a GPU, so it is not compiled.");
  if (llvm?.kind !== "found") throw new Refusal(llvm?.reason);
  const error = fn && firstError(module, fn, llvm.major);
  if (error) throw new Refusal(`This function has an error: ${error.message}`);
  return { target, tools: { toolchain: workspace.toolchain, llvm, priority: "foreground", signal } };
}

/** A function with all that it calls, or the whole module, compiled in the file's mode. */
export async function variantOf(
  { module, build, shipped }: OpenFile,
  fn: FunctionEntity | undefined,
  { target, tools }: Subject,
): Promise<CompiledVariant> {
  const prepare = shipped.on ? shipping(module, target, fn, tools) : undefined;
  return compileVariant(build.slicer, { target, fn, prepare }, tools).catch((error: unknown) => {
    throw error instanceof ShippingError ? new Refusal(error.message) : error;
  });
}
