import { insertion } from "../../ir/edits";
import { lineAround } from "../../ir/lines";
import { place, placeOf } from "../../ir/place";
import type { Entity, Instruction, SyntaxProblem } from "../../ir/syntax";
import type { Report } from "../finding";
import type { IrRule } from "../rule";

export const syntax: IrRule = {
  code: "syntax",
  severity: "error",
  summary: "The text is not LLVM IR. Every such statement is reported, and the rest of the file is still checked.",
  phase: "edit",
  checkEntity: ({ entity }) => (entity.problem?.kind === "syntax" ? [report(entity, entity.problem)] : []),
  checkInstructions: ({ fn, body, suspects }) =>
    body.broken
      ? suspects.flatMap((each) => (each.problem?.kind === "syntax" ? report(fn, each.problem, each) : []))
      : [],
  checkFunction({ fn, body }) {
    if (body.close !== undefined || fn.problem) return [];
    const end = Math.max(fn.end, body.blocks.at(-1)?.end ?? 0);
    const fixes = [{ title: "Add '}'", edits: [insertion(fn, lineAround(fn, end).end, "\n}")] }];
    return [{ place: place(fn, { start: end - 1, end }), message: `${fn.id} has no closing '}'.`, fixes }];
  },
};

function report(entity: Entity, problem: SyntaxProblem, instruction?: Instruction): Report {
  const at = placeOf(entity, problem, instruction);
  const written = entity.text.slice(at.start, at.end).trim();
  const fixes = problem.replacements?.map((text) => ({
    title: titleOf(written, text),
    edits: [{ place: at, text }],
  }));
  return { place: at, message: problem.message, cause: problem.cause, fixes };
}

function titleOf(written: string, text: string): string {
  if (text === "") return `Remove '${written}'`;
  return text.trim() === "" ? "Use plain spaces" : text.startsWith(",") ? "Add ','" : `Change to '${text}'`;
}
