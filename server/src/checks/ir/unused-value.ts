import { removal } from "../../ir/edits";
import { TERMINATORS } from "../../ir/keywords";
import { numberOf } from "../../ir/names";
import { placeOfInstruction } from "../../ir/queries";
import type { Instruction } from "../../ir/syntax";
import type { IrRule } from "../rule";

const HAS_EFFECT = new Set([
  ...TERMINATORS,
  "call",
  "atomicrmw",
  "cmpxchg",
  "va_arg",
  "landingpad",
  "catchpad",
  "cleanuppad",
]);

function isPure({ opcode, keywords }: Instruction): boolean {
  return !HAS_EFFECT.has(opcode) && !keywords.includes("volatile") && !keywords.includes("atomic");
}

export const unusedValue: IrRule = {
  code: "unused-value",
  severity: "hint",
  summary: "Nothing uses an instruction's result, and it has no other effect. It is shown faded.",
  phase: "flow",
  *checkFunction({ fn, body }) {
    if (body.broken) return;
    const isUsed = new Uint8Array(body.instructions.length);
    for (const list of [body.instructions, body.records]) {
      for (const { names } of list) {
        for (const { kind, id } of names) {
          const local = kind === "local" ? body.locals.get(id) : undefined;
          if (local?.kind === "instruction") isUsed[local.index] = 1;
        }
      }
    }
    for (const instruction of body.instructions) {
      const { id, index } = instruction;
      if (id === undefined || isUsed[index] || !isPure(instruction) || body.locals.get(id) !== instruction) continue;
      // Taking a numbered value out would leave a gap, which LLVM before 18 rejects.
      const fixes = numberOf(id) < 0 ? [{ title: `Remove ${id}`, edits: [removal(fn, instruction)] }] : [];
      yield { place: placeOfInstruction(fn, instruction), message: `${id} is never used.`, faded: true, fixes };
    }
  },
};
