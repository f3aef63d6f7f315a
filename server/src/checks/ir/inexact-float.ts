import { hexDouble } from "../../ir/names";
import { placeOf } from "../../ir/place";
import type { Entity, Instruction, Value } from "../../ir/syntax";
import type { Report } from "../finding";
import type { IrRule } from "../rule";
import { NEWEST_KNOWN } from "./versions";

export const inexactFloat: IrRule = {
  code: "inexact-float",
  severity: "error",
  summary: "Up to version 22, LLVM refuses a decimal that its type cannot hold exactly, such as `float 0.1`.",
  phase: "flow",
  checkEntity: ({ entity, llvmVersion = NEWEST_KNOWN }) =>
    entity.kind === "global" && entity.value && llvmVersion <= NEWEST_KNOWN ? check(entity, entity.value) : [],
  *checkFunction({ fn, body, llvmVersion = NEWEST_KNOWN }) {
    if (llvmVersion > NEWEST_KNOWN) return;
    for (const instruction of body.instructions) {
      for (const operand of instruction.operands) {
        if (operand.kind === "float" || operand.kind === "aggregate") yield* check(fn, operand, instruction);
      }
    }
  },
};

function check(entity: Entity, value: Value, instruction?: Instruction): Report[] {
  if (value.kind === "aggregate") return value.elements.flatMap((each) => check(entity, each, instruction));
  if (value.kind !== "float" || value.type.text !== "float" || /[xnp]/i.test(value.text)) return [];
  const rounded = Math.fround(Number(value.text));
  if (rounded === Number(value.text)) return [];
  const text = hexDouble(rounded);
  const place = placeOf(entity, value, instruction);
  const fixes = [{ title: `Change to ${text}`, edits: [{ place, text }], keepsMeaning: true }];
  return [
    {
      place,
      message: `A float cannot hold ${value.text} exactly, and LLVM does not round. The nearest is ${text}.`,
      fixes,
    },
  ];
}
