import { FUNCTION_ATTRIBUTES, VALUE_ATTRIBUTES } from "../../ir/keywords";
import { nearest } from "../../ir/nearest";
import { placeOf } from "../../ir/place";
import type { Attribute, Entity, Instruction } from "../../ir/syntax";
import type { Report } from "../finding";
import type { IrRule } from "../rule";
import { misspelling } from "./misspelling";
import { NEWEST_KNOWN } from "./versions";

const KNOWN = new Set([...FUNCTION_ATTRIBUTES, ...VALUE_ATTRIBUTES]);

export const unknownAttribute: IrRule = {
  code: "unknown-attribute",
  severity: "error",
  summary: "A word stands where attributes go, but is none in LLVM 22. A newer llc judges its own attributes.",
  phase: "flow",
  checkEntity({ entity, llvmVersion = NEWEST_KNOWN }) {
    if (llvmVersion > NEWEST_KNOWN || entity.problem) return [];
    if (entity.kind === "attributes") return check(entity, [entity.attributes]);
    if (entity.kind !== "function") return [];
    return check(entity, [
      entity.returnAttributes,
      entity.attributes,
      ...entity.parameters.map((each) => each.attributes),
    ]);
  },
  *checkFunction({ fn, body, llvmVersion = NEWEST_KNOWN }) {
    if (llvmVersion > NEWEST_KNOWN) return;
    for (const instruction of body.instructions) {
      const { call, problem } = instruction;
      if (call && !problem)
        yield* check(fn, [call.returnAttributes, call.attributes, ...call.argumentAttributes], instruction);
    }
  },
};

function check(
  entity: Entity,
  lists: readonly (readonly Attribute[] | undefined)[],
  instruction?: Instruction,
): Report[] {
  const reports: Report[] = [];
  for (const list of lists) {
    for (const attribute of list ?? []) {
      const { name, quoted, offset } = attribute;
      if (quoted || name.startsWith("#") || KNOWN.has(name)) continue;
      const guess = nearest(name, KNOWN);
      const sentence = `LLVM ${NEWEST_KNOWN} has no attribute '${name}'.${guess ? "" : " If a newer LLVM wrote this file, use that version's llc."}`;
      const removal = {
        title: `Remove '${name}'`,
        edits: [{ place: placeOf(entity, attribute, instruction), text: "" }],
      };
      reports.push(
        misspelling(sentence, [placeOf(entity, { offset, length: name.length }, instruction)], guess, removal),
      );
    }
  }
  return reports;
}
