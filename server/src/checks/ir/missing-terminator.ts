import { terminatorOf } from "../../analysis/control-flow";
import { insertion } from "../../ir/edits";
import { indentAt, lineAround } from "../../ir/lines";
import { place, placeOfName } from "../../ir/place";
import { placeOfInstruction, spanOfLocal } from "../../ir/queries";
import type { Block, FunctionEntity } from "../../ir/syntax";
import type { Fix, Report } from "../finding";
import type { IrRule } from "../rule";

export const missingTerminator: IrRule = {
  code: "missing-terminator",
  severity: "error",
  summary: "Every block must end in a terminator such as `ret` or `br`. Control never falls through to the next block.",
  phase: "edit",
  checkFunction: ({ fn, body: { blocks, close } }) =>
    fn.problem || close === undefined || (blocks.length > 0 && blocks.every(terminatorOf))
      ? []
      : report(fn, blocks, close),
};

function* report(fn: FunctionEntity, blocks: readonly Block[], close: number): Generator<Report> {
  const { result } = fn.signature;
  const ret = result.kind === "void" ? "ret void" : `ret ${result.text} poison`;
  const add = (offset: number, text: string): Fix[] => {
    const lineEnd = lineAround(fn, offset).end;
    const edit =
      lineEnd > close
        ? insertion(fn, offset, ` ${text}`)
        : insertion(fn, lineEnd, `\n${indentAt(fn, offset) || "  "}${text}`);
    return [{ title: `Add '${text}'`, edits: [edit] }];
  };
  if (blocks.length === 0) {
    yield {
      place: placeOfName(fn),
      message: `${fn.id} has no instructions. It needs at least a 'ret'.`,
      fixes: add(fn.end, ret),
    };
  }
  for (const block of blocks) {
    const last = block.instructions.at(-1);
    if (terminatorOf(block) || last?.problem) continue;
    const next = blocks[block.index + 1];
    yield {
      place: last ? placeOfInstruction(fn, last) : place(fn, spanOfLocal(block)),
      message: `${block.label ? `The block ${block.id}` : "This block"} ends without a terminator. Add a 'ret', 'br' or 'unreachable'.`,
      fixes: add(block.end, next ? `br label ${next.id}` : ret),
    };
  }
}
