import { isImplied } from "../../ir/body";
import { numberOf } from "../../ir/names";
import { place, placeOfName } from "../../ir/place";
import { spanOfLocal } from "../../ir/queries";
import type { Report } from "../finding";
import type { FunctionContext, IrRule } from "../rule";

export const duplicateName: IrRule = {
  code: "duplicate-name",
  severity: "error",
  summary: "A name is defined twice, or a numbered value has a lower number than one before it.",
  phase: "edit",
  checkEntity({ module, entity }) {
    const { id, kind, name } = entity;
    const mayRepeat = kind === "attributes" || kind === "summary" || (kind === "metadata" && numberOf(id ?? "") < 0);
    const first = name && !mayRepeat && id !== '@""' ? module.lookup(name.id) : undefined;
    if (!first || first === entity || first.problem || entity.problem) return [];
    const related = [{ place: placeOfName(first), message: "The first definition." }];
    return [{ place: placeOfName(entity), message: `${id} is already in this file. Rename or remove one.`, related }];
  },
  checkFunction: (context) => (context.body.misnamed.length > 0 ? misnamedLocals(context) : []),
};

function* misnamedLocals({ module, fn, body }: FunctionContext): Generator<Report> {
  // A parameter without its type reads as an unnamed one of an undefined type, and takes a number.
  let isNumberingReported = fn.parameters.some(
    ({ name, type }) => !name && type.kind === "named" && !module.lookup(type.text),
  );
  for (const local of body.misnamed) {
    const id = local.id!;
    const first = body.locals.get(id)!;
    const at = place(fn, spanOfLocal(local));
    if (first !== local && !isImplied(first)) {
      const related = [{ place: place(fn, spanOfLocal(first)), message: "The first definition." }];
      yield { place: at, message: `${id} is already defined in ${fn.id}. Each name is defined once.`, related };
    } else if (!isNumberingReported && !body.broken) {
      // One value out of place puts all later numbers out of order, so only the first is reported.
      isNumberingReported = true;
      const rule = "Numbers must rise through a function, and unnamed parameters, blocks and results each take one.";
      yield { place: at, message: `${id} is out of order. ${rule} Renumber the values, or give this one a name.` };
    }
  }
}
