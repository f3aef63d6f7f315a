import { compileVariant, type CompiledVariant } from "../../compile/variant";
import type { FunctionEntity } from "../../ir/syntax";
import type { OpenFile } from "../../workspace/open-file";
import type { Subject } from "./subject";

export const isShipped = (_file: OpenFile): boolean => false;

/** A function with all that it calls, or the whole module, compiled in the file's mode. */
export function variantOf(
  file: OpenFile,
  fn: FunctionEntity | undefined,
  { target, tools }: Subject,
): Promise<CompiledVariant> {
  return compileVariant(file.build.slicer, { target, fn }, tools);
}
