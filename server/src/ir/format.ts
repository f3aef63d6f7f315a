// Lays an entity out as LLVM prints it. Only white space between tokens changes, and comments stay as they are.
import { bodyOf } from "./body";
import { Lexer, Token } from "./lexer";
import { lineAround } from "./lines";
import { spaceStatement, type Separator } from "./spacing";
import type { Block, Entity, FunctionEntity, Instruction, Span } from "./syntax";

export interface Replacement extends Span {
  /** Its line ends are the file's. */
  readonly text: string;
}

const FORMATTED: ReadonlySet<Entity["kind"]> = new Set([
  "function",
  "global",
  "type",
  "attributes",
  "metadata",
  "triple",
  "datalayout",
  "source-filename",
  "module-asm",
  "comdat",
  "uselistorder",
]);

/** LLVM starts a block's `; preds` comment in this column. */
const PREDECESSORS_COLUMN = 50;
const BLANK_LINE = "\n\n";

/** Whether a string is still open at the end of the text, given whether one is at its start. */
export function endsInString(text: string, startsInString = false): boolean {
  const piece = /"[^"]*("?)|;.*|\/\*[^]*?\*\//g;
  piece.lastIndex = startsInString ? text.indexOf('"') + 1 : 0;
  if (startsInString && piece.lastIndex === 0) return true;
  for (let match; (match = piece.exec(text));) if (match[1] === "") return true;
  return false;
}

/** In the order of the text. An entity or instruction that does not parse is left alone. */
export function format(entity: Entity, lineEnd: string): Replacement[] {
  if (entity.problem || !FORMATTED.has(entity.kind)) return [];
  const { text } = entity;
  const isDefinition = entity.kind === "function" && entity.defined;
  const end = isDefinition ? (bodyOf(entity).close ?? -1) + 1 : entity.end;
  if (end === 0) return [];

  const gaps = new Gaps(text, lineEnd);
  const { start } = new Lexer(text);
  const indentation = /[ \t]*$/.exec(text.slice(0, start))!.index;
  if (indentation === 0 || text[indentation - 1] === "\n") gaps.replace(indentation, start, "");
  spaceStatement(entity, { start, end: entity.end }, undefined, gaps.fill);
  if (isDefinition) formatBody(entity, end - 1, gaps);
  gaps.fill(end, text.length, "\n");
  return gaps.replacements;
}

function formatBody(fn: FunctionEntity, close: number, gaps: Gaps): void {
  const { blocks, instructions, records } = bodyOf(fn);
  const statements: (Block | Instruction)[] = [...blocks.filter(({ label }) => label), ...instructions, ...records];
  let end = fn.end;
  let isAfterBroken = false;
  const startLine = (start: number, separator: Separator): void => {
    if (!isAfterBroken || fn.text.slice(end, start).includes("\n")) gaps.fill(end, start, separator, true);
  };
  for (const statement of statements.sort((a, b) => a.start - b.start)) {
    if (statement.kind === "block") {
      startLine(statement.start, statement.index === 0 ? "\n" : BLANK_LINE);
      end = alignPredecessors(fn, statement.label!, gaps);
    } else if (statement.problem) {
      // What follows an unclosed string may be the inside of it.
      if (endsInString(fn.text.slice(statement.start, lineAround(fn, statement.end).end))) return;
      end = statement.end;
    } else {
      startLine(statement.start, statement.opcode.startsWith("#") ? "\n    " : "\n  ");
      spaceStatement(fn, statement, statement, gaps.fill);
      end = statement.end;
    }
    isAfterBroken = statement.kind === "instruction" && statement.problem !== undefined;
  }
  startLine(close, "\n");
}

/** Returns where the gap after the label goes on. */
function alignPredecessors({ text }: FunctionEntity, label: Span, gaps: Gaps): number {
  const start = label.end + 1;
  const padding = /[ \t]*(?=; (?:preds = |No predecessors!))/y;
  padding.lastIndex = start;
  if (!padding.test(text)) return start;
  gaps.replace(start, padding.lastIndex, " ".repeat(Math.max(1, PREDECESSORS_COLUMN - (start - label.start))));
  return padding.lastIndex;
}

/** Collects the changes to the text between tokens. */
class Gaps {
  readonly replacements: Replacement[] = [];

  constructor(
    private readonly text: string,
    private readonly lineEnd: string,
  ) {}

  readonly fill = (start: number, end: number, wanted: Separator, mergesBlankLines = false): void => {
    if (end - start === wanted.length && this.lineEnd === "\n" && this.text.startsWith(wanted, start)) return;
    const gap = this.text.slice(start, end);
    // The parser may pass over text after a slip.
    if (new Lexer(gap).kind !== Token.End) return;
    if (gap.includes("/*") && new Lexer(gap.replace(/;.*|\*\//g, "")).inComment) return;
    if (wanted.startsWith("\n")) this.replace(start, end, this.#lineBreak(gap, wanted, mergesBlankLines));
    else if (!gap.includes(";")) this.replace(start, end, wanted);
  };

  /** Leaves out what the old and the new text share, so that cursors and marks stay where they are. */
  replace(start: number, end: number, text: string): void {
    const old = this.text.slice(start, end);
    if (old === text) return;
    const most = Math.min(old.length, text.length);
    let head = 0;
    while (head < most && old[head] === text[head]) head++;
    if (old[head - 1] === "\r") head--;
    let tail = 0;
    while (head + tail < most && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    if (tail > 0 && old.at(-1 - tail) === "\r") tail--;
    this.replacements.push({ start: start + head, end: end - tail, text: text.slice(head, text.length - tail) });
  }

  #lineBreak(gap: string, wanted: Separator, mergesBlankLines: boolean): string {
    // Lines and their ends alternate. The first is the rest of the code's line, and the last the next one's start.
    const pieces = gap.split(/(\r?\n)/);
    if (pieces.length === 1 || pieces.at(-1)!.includes(";")) pieces.push(this.lineEnd, "");
    let text = "";
    let wasBlank = false;
    for (let index = 0; index < pieces.length - 1; index += 2) {
      const line = pieces[index]!.includes(";") ? pieces[index]! : "";
      const isBlank = index > 0 && line === "";
      if (!(isBlank && wasBlank && mergesBlankLines)) text += line + pieces[index + 1]!;
      wasBlank = isBlank;
    }
    // Comment lines above a label show that the author has laid the place out.
    if (wanted === BLANK_LINE && pieces.length === 3) text += this.lineEnd;
    return text + wanted.slice(wanted.lastIndexOf("\n") + 1);
  }
}
