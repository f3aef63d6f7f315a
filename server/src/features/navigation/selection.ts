import type { SelectionRange } from "vscode-languageserver-types";
import { bodyOf } from "../../ir/body";
import { Token } from "../../ir/lexer";
import { rangeIn, type Position } from "../../ir/lines";
import { outlineOf } from "../../ir/outline";
import { instructionAt } from "../../ir/queries";
import type { Entity, Instruction, Span } from "../../ir/syntax";
import { CLOSERS, OPENERS, tokensIn } from "../../ir/tokens";
import type { OpenFile } from "../../workspace/open-file";

/** From a token outwards: its operand or list item, the brackets around it, the statement, the block, the function. */
export function selectionRange({ module }: OpenFile, position: Position): SelectionRange {
  const { entity, offset } = module.at(position);
  const code = outlineOf(entity);
  const spans: Span[] = [code];
  const body = entity.kind === "function" && offset > entity.end ? bodyOf(entity) : undefined;
  const instruction = body && instructionAt(body, offset);
  const block = body?.blocks.findLast(({ start }) => start <= offset);
  if (block) spans.push(block, block.label ?? block);
  const statement = body ? instruction : { start: code.start, end: entity.end };
  const candidates = [
    ...spans,
    ...(statement ? piecesOf(entity, statement) : []),
    ...(instruction ? operandsOf(instruction) : []),
  ];

  const around = candidates.filter(({ start, end }) => start <= offset && offset <= end);
  let selection: SelectionRange | undefined;
  let outer: Span | undefined;
  for (const span of around.sort(widestFirst)) {
    if (outer && (span.start < outer.start || span.end > outer.end || widestFirst(span, outer) === 0)) continue;
    selection = { range: rangeIn(entity, (outer = span)), parent: selection };
  }
  return selection ?? { range: { start: position, end: position } };
}

const widestFirst = (a: Span, b: Span): number => b.end - b.start - (a.end - a.start);

/** Each operand with its type. */
function operandsOf({ start, operands, opcode }: Instruction): Span[] {
  return operands.map(({ offset, length, typeOffset }) => ({
    start: start + (typeOffset < 0 || opcode === "phi" ? offset : typeOffset),
    end: start + offset + length,
  }));
}

/** The statement, its tokens, its bracketed groups with and without their brackets, and the items in those. */
function piecesOf(entity: Entity, statement: Span): Span[] {
  const spans = [statement];
  const open: { start: number; inside?: number; item?: number }[] = [];
  let previousEnd = statement.start;
  for (const token of tokensIn(entity, statement)) {
    const group = open.at(-1);
    const closes = CLOSERS.has(token.kind);
    if (group && (closes || token.kind === Token.Comma)) {
      if (group.item !== undefined) spans.push({ start: group.item, end: previousEnd });
      group.item = undefined;
      if (closes && group.inside !== undefined) spans.push({ start: group.inside, end: previousEnd });
      if (closes) spans.push({ start: open.pop()!.start, end: token.end });
    } else {
      if (group) group.inside ??= token.start;
      if (group) group.item ??= token.start;
      if (OPENERS.has(token.kind)) open.push({ start: token.start });
      else if (token.kind !== Token.Comma) spans.push(token);
    }
    previousEnd = token.end;
  }
  return spans;
}
