// The spaces and line breaks that LLVM's printer puts between the tokens of one statement.
import { FLOAT_PREDICATES, INTEGER_PREDICATES, OPCODES, TYPE_ATTRIBUTES } from "./keywords";
import { Lexer, Token } from "./lexer";
import type { Entity, Instruction, Span } from "./syntax";

/** "", " ", or a line feed and the next line's indentation. */
export type Separator = string;

interface Bracket {
  /** What stands before the closing bracket. */
  readonly beforeClose: Separator;
  /** The word that a parenthesis clings to, such as `addrspace`; otherwise "". */
  readonly owner: string;
}

const CASE = "\n    ";
const SWITCH_END = "\n  ";
const CLAUSE = "\n          ";

const CLAUSE_WORDS = new Map([
  ["invoke", ["to"]],
  ["callbr", ["to"]],
  ["landingpad", ["cleanup", "catch", "filter"]],
]);
const TIGHT_LISTS = new Set(["allocsize", "vscale_range"]);
const EXPRESSION_WORDS = new Set([...OPCODES, ...INTEGER_PREDICATES, ...FLOAT_PREDICATES, "splat", "ptrauth"]);

/** Reports what belongs in each gap between two tokens of a statement that parses. */
export function spaceStatement(
  entity: Entity,
  span: Span,
  instruction: Instruction | undefined,
  gap: (start: number, end: number, wanted: Separator) => void,
): void {
  const callee = instruction?.call?.callee;
  const calleeEnd = callee ? span.start + callee.offset + callee.length : -1;
  const isSwitch = instruction?.opcode === "switch";
  // A switch's cases start after its default label, and the next after each case's label.
  const labelEnds = isSwitch
    ? new Set(instruction.labels.map((each) => span.start + each.offset + each.length))
    : undefined;
  const clauseWords = CLAUSE_WORDS.get(instruction?.opcode ?? "");
  const open: Bracket[] = [];
  const lexer = new Lexer(entity.text, span.start);
  let { kind: previous, word } = lexer;
  /** Set by a token that decides what follows it. */
  let following: Separator | undefined;

  const before = (): Separator => {
    const inner = open.at(-1);
    switch (lexer.kind) {
      case Token.RightBrace:
      case Token.RightBracket:
        return previous === Token.LeftBrace ? "" : (inner?.beforeClose ?? "");
      case Token.RightParen:
      case Token.Greater:
      case Token.Comma:
      case Token.Star:
        return "";
    }
    if (following !== undefined) return following;
    switch (lexer.kind) {
      case Token.LeftParen:
        return lexer.previousEnd === calleeEnd || clings() ? "" : " ";
      case Token.Equals:
        return previous === Token.String || word.isAttribute ? "" : " ";
      case Token.Bar:
        return inner?.owner ? "" : " ";
      case Token.String:
        return word.text === "c" ? "" : " ";
    }
    if (inner?.beforeClose === SWITCH_END && labelEnds?.has(lexer.previousEnd)) return CASE;
    return !inner && clauseWords?.includes(lexer.word.text) ? CLAUSE : " ";
  };

  /** A parenthesis stands off from a type or an opcode, and clings to a name or an attribute. */
  const clings = (): boolean => {
    if (previous !== Token.Word) return [Token.Global, Token.String, Token.Metadata, Token.Record].includes(previous);
    return TYPE_ATTRIBUTES.has(word.text) || !(word.type || word.isFlag || EXPRESSION_WORDS.has(word.text));
  };

  const squareBracket = (): Separator => {
    if (labelEnds?.has(lexer.previousEnd) && open.length === 0) return SWITCH_END;
    const inside = new Lexer(entity.text, lexer.end);
    const isBundles = inside.kind === Token.String;
    const isArrayType = inside.kind === Token.Integer && inside.peek() !== Token.Comma.valueOf();
    return isBundles || (instruction?.opcode === "phi" && open.length === 0 && !isArrayType) ? " " : "";
  };

  const after = (separator: Separator): Separator | undefined => {
    const enter = (beforeClose: Separator, owner = ""): Separator => {
      open.push({ beforeClose, owner });
      return beforeClose === SWITCH_END ? CASE : beforeClose;
    };
    switch (lexer.kind) {
      case Token.LeftParen:
        return enter("", word.text);
      case Token.Less:
        return enter("");
      case Token.LeftBrace:
        return enter(previous === Token.Bang || previous === Token.Label ? "" : " ");
      case Token.LeftBracket:
        return enter(squareBracket());
      case Token.RightParen:
      case Token.Greater:
      case Token.RightBrace:
      case Token.RightBracket:
        open.pop();
        return undefined;
      case Token.Bang:
        return "";
      case Token.Equals:
      case Token.Bar:
        return separator;
      case Token.Comma:
        return TIGHT_LISTS.has(open.at(-1)?.owner ?? "") ? "" : " ";
      default:
        return undefined;
    }
  };

  for (lexer.next(); lexer.kind !== Token.End && lexer.start < span.end; lexer.next()) {
    const separator = before();
    gap(lexer.previousEnd, lexer.start, separator);
    following = after(separator);
    ({ kind: previous, word } = lexer);
  }
}
