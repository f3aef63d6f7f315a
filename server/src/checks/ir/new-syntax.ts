import type { Entity, Instruction } from "../../ir/syntax";
import type { Report } from "../finding";
import type { IrRule } from "../rule";
import { skew } from "./old-syntax";
import { NEWEST_KNOWN } from "./versions";

export const newSyntax: IrRule = {
  code: "new-syntax",
  severity: "error",
  summary: "Only a newer LLVM than the llc in use reads this. The fix rewrites it where the older form is clear.",
  phase: "flow",
  checkEntity: ({ entity, llvmVersion }) => check(entity, undefined, llvmVersion),
  *checkFunction({ fn, body, llvmVersion }) {
    for (const each of body.instructions) if (each.quirks.length > 0) yield* check(fn, each, llvmVersion);
  },
};

function check(entity: Entity, instruction: Instruction | undefined, llvmVersion: number | undefined): Report[] {
  if (llvmVersion === undefined || llvmVersion > NEWEST_KNOWN) return [];
  const quirks = (instruction ?? entity).quirks.filter(({ kind }) => kind === "float-literal");
  if (quirks.length === 0) return [];
  const message = `${quirks[0]!.subject} is the syntax of a newer LLVM, and this llc (LLVM ${llvmVersion}) is too old for it. Use a newer llc, or rewrite the constant.`;
  return [{ ...skew(entity, instruction, quirks, message, `Rewrite for LLVM ${llvmVersion}`), cause: newSyntax.code }];
}
