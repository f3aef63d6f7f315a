// What stands before a cursor: the word being typed, and its statement so far.
import { bodyOf } from "./body";
import { Token } from "./lexer";
import { lastIndexWhere, lineAround, type Position } from "./lines";
import type { Module } from "./module";
import type { Body, Entity, Span } from "./syntax";
import { readsOn } from "./expectation";
import { CLOSERS, commentOnLine, OPENERS, tokensIn, type TokenSpan } from "./tokens";

export interface Spelt extends TokenSpan {
  readonly text: string;
}

/** A bracket that is still open at the cursor. */
export interface Bracket {
  readonly kind: Token;
  /** The token before it: a callee, `addrspace`, `memory`. */
  readonly owner: Spelt | undefined;
  /** How many of its items are complete. */
  commas: number;
}

/** The span is the word around the cursor with its sigil, a string's inside, or a comment. */
export interface Cursor extends Span {
  readonly kind: "code" | "string" | "comment";
  readonly entity: Entity;
  readonly offset: number;
  /** The part of the span before the cursor. */
  readonly typed: string;
  /** The function's body, when the cursor is between its braces. */
  readonly body: Body | undefined;
  /** Where the statement starts. */
  readonly statement: number;
  /** The statement up to the word or the opening quote. Undefined when it is too long to read at each keystroke. */
  readonly before: string | undefined;
  readonly tokens: readonly Spelt[];
  /** The innermost is last. */
  readonly brackets: readonly Bracket[];
  /** The commas outside all brackets. */
  readonly commas: number;
  /** What follows the span on its line, without leading space. */
  readonly after: string;
}

const LONGEST_STATEMENT = 8000;
const NAME_CHAR = /[-\w$.]/;

export function cursorAt(module: Module, position: Position): Cursor {
  const { entity, offset } = module.at(position);
  const { text } = entity;
  const line = lineAround(entity, offset);
  const { kind, start, end } = wordAround(entity, line, offset);
  const body = bodyAround(entity, offset);
  const limit = kind === "string" ? start - 1 : start;
  const statement = statementStart(entity, body, line.start, limit);
  const isShort = limit - statement <= LONGEST_STATEMENT;
  const tokens = isShort ? spelt(entity, { start: statement, end: limit }) : [];
  return {
    kind,
    entity,
    offset,
    start,
    end,
    typed: text.slice(start, offset),
    body,
    statement,
    before: isShort ? text.slice(statement, limit) : undefined,
    tokens,
    ...nesting(tokens),
    after: text.slice(end, Math.min(line.end, end + 80)).trimStart(),
  };
}

export function spelt(entity: Entity, span: Span): Spelt[] {
  return Array.from(tokensIn(entity, span), (token) => ({ ...token, text: entity.text.slice(token.start, token.end) }));
}

function wordAround(entity: Entity, line: Span, offset: number): Span & Pick<Cursor, "kind"> {
  const { text } = entity;
  const comment = commentOnLine(entity, offset);
  if (comment && comment.place.start < offset) return { kind: "comment", start: comment.place.start, end: line.end };

  let open = text.indexOf('"', line.start);
  while (open >= 0 && open < offset) {
    const close = text.indexOf('"', open + 1);
    if (close < 0 || close >= offset) {
      const isClosed = close >= 0 && close < line.end;
      if (!/[%@]/.test(text.charAt(open - 1)))
        return { kind: "string", start: open + 1, end: isClosed ? close : offset };
      return { kind: "code", start: open - 1, end: isClosed ? close + 1 : offset };
    }
    open = text.indexOf('"', close + 1);
  }

  let [start, end] = [offset, offset];
  while (start > line.start && NAME_CHAR.test(text.charAt(start - 1))) start--;
  if (/[%@!#]/.test(text.charAt(start - 1))) start--;
  while (end < line.end && NAME_CHAR.test(text.charAt(end))) end++;
  return { kind: "code", start, end };
}

function bodyAround(entity: Entity, offset: number): Body | undefined {
  if (entity.kind !== "function" || !entity.defined || offset < entity.end) return undefined;
  if (offset === entity.end && entity.text[offset - 1] !== "{") return undefined;
  const body = bodyOf(entity);
  return offset <= (body.close ?? Infinity) ? body : undefined;
}

/** A line goes on with the statement above it only if that is so far correct, and has a bracket open or more to come. */
function statementStart(entity: Entity, body: Body | undefined, lineStart: number, limit: number): number {
  let [start, end] = [0, entity.end];
  if (body) {
    const { instructions, blocks } = body;
    const last = instructions[lastIndexWhere(instructions.length, (index) => instructions[index]!.start < limit)];
    const label = blocks[lastIndexWhere(blocks.length, (index) => blocks[index]!.start < limit)]?.label;
    const floor = Math.max(entity.end, label ? Math.min(limit, label.end + 1) : 0);
    if (!last || last.start < floor) return Math.max(floor, lineStart);
    ({ start, end } = last);
  }
  if (start >= lineStart) return start;
  if (lineStart - start > LONGEST_STATEMENT) return end > lineStart && !entity.problem ? start : lineStart;
  const tokens = spelt(entity, { start, end: lineStart });
  const isOpen = nesting(tokens).brackets.length > 0 || tokens.at(-1)?.kind === Token.Comma;
  const isFinished =
    !body && entity.kind === "function" && entity.defined && !entity.problem && entity.end <= lineStart;
  if (!isOpen || isFinished) return lineStart;
  const code = entity.text.slice(start, spelt(entity, { start, end: limit }).at(-1)!.end);
  return readsOn(code, body !== undefined) ? start : lineStart;
}

function nesting(tokens: readonly Spelt[]): Pick<Cursor, "brackets" | "commas"> {
  const brackets: Bracket[] = [];
  const outermost = { commas: 0 };
  tokens.forEach(({ kind }, index) => {
    if (OPENERS.has(kind)) brackets.push({ kind, owner: tokens[index - 1], commas: 0 });
    else if (CLOSERS.has(kind)) brackets.pop();
    else if (kind === Token.Comma) (brackets.at(-1) ?? outermost).commas++;
  });
  return { brackets, commas: outermost.commas };
}
