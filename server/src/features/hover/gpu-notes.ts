import type { FunctionEntity, Instruction } from "../../ir/syntax";
import type { OpenFile } from "../../workspace/open-file";

/** Markdown paragraphs on what the back end does with an instruction's operands. */
export function gpuNotes(_file: OpenFile, _fn: FunctionEntity, _instruction: Instruction): string[] {
  return [];
}
