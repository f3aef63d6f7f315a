// `define` and `declare`, up to the body.
import { classify } from "../keywords";
import { Token } from "../lexer";
import { numberOf } from "../names";
import type { Attribute, FunctionEntity, Parameter } from "../syntax";
import { functionType } from "../types";
import { attributes, convention, leadingAttributes, noteUntyped, skipParentheses } from "./attributes";
import { attachment } from "./metadata";
import type { Reader } from "./reader";
import { addressSpace, type } from "./type";
import { typedValue } from "./value";

export type Mutable<T> = { -readonly [Field in keyof T]: T[Field] };

export function qualifiers(reader: Reader): string[] {
  const words: string[] = [];
  while (reader.word.isQualifier) {
    words.push(reader.take());
    if (words.at(-1) === "thread_local" && reader.at(Token.LeftParen)) skipParentheses(reader);
  }
  return words;
}

/** What follows `comdat`. Alone, it means the comdat of the same name as its owner. */
export function comdat(reader: Reader, keywords: string[]): void {
  if (!reader.accept(Token.LeftParen)) {
    keywords.push("comdat");
    return;
  }
  if (!reader.at(Token.Comdat)) reader.fail("a comdat's name");
  reader.reference("comdat");
  reader.expect(Token.RightParen);
}

export function header(reader: Reader, draft: Mutable<FunctionEntity>): void {
  draft.defined = reader.take() === "define";
  attachments(reader, draft);
  const keywords = qualifiers(reader);
  draft.keywords = keywords;
  draft.convention = convention(reader);
  draft.returnAttributes = leadingAttributes(reader, Token.Global);
  const result = type(reader);
  if (!reader.at(Token.Global)) reader.fail("the function's name");
  draft.name = reader.definition("global");

  const list: Parameter[] = [];
  draft.parameters = list;
  const variadic = parameters(reader, list);
  // An array that has grown has room for 17, and a library keeps thousands.
  draft.parameters = list.slice();
  draft.signature = functionType(
    result,
    list.map((each) => each.type),
    variadic,
  );

  for (;;) {
    const own = attributes(reader);
    if (own.length > 0) draft.attributes = draft.attributes.length === 0 ? own : [...draft.attributes, ...own];
    if (!reader.at(Token.Word)) break;
    if (reader.atWord("unnamed_addr") || reader.atWord("local_unnamed_addr")) keywords.push(reader.take());
    else if (reader.atWord("addrspace")) draft.space = addressSpace(reader);
    else if (reader.acceptWord("comdat")) comdat(reader, keywords);
    else if (["section", "partition", "gc"].some((word) => reader.acceptWord(word))) reader.string();
    else if (["prefix", "prologue", "personality"].some((word) => reader.acceptWord(word))) typedValue(reader);
    else break;
  }
  draft.keywords = keywords.slice();
  if (!draft.defined) return;
  attachments(reader, draft);
  reader.expect(Token.LeftBrace);
}

function attachments(reader: Reader, draft: Mutable<FunctionEntity>): void {
  if (!reader.at(Token.Metadata)) return;
  const list = [...draft.attachments];
  draft.attachments = list;
  while (reader.at(Token.Metadata)) list.push(attachment(reader, reader.offset));
}

/** An unknown word may be a newer LLVM's attribute, but not if the body uses it as a name. */
function rejectBareName(reader: Reader, last: Attribute): void {
  const { name, quoted } = last;
  if (quoted || !classify(name).isUnknown || !/^[\w.]+$/.test(name)) return;
  if (new RegExp(`%${name.replaceAll(".", "\\.")}(?![-\\w$.])`).test(reader.source))
    reader.reject(last, "A parameter's name starts with '%'.", [`%${name}`]);
}

/** Returns whether they end in `...`. */
function parameters(reader: Reader, list: Parameter[]): boolean {
  reader.expect(Token.LeftParen);
  if (reader.accept(Token.RightParen)) return false;
  let nextNumber = 0;
  do {
    if (reader.accept(Token.Dots)) {
      reader.expect(Token.RightParen);
      return true;
    }
    const { offset } = reader;
    const written = type(reader);
    const own = attributes(reader);
    noteUntyped(reader, own, written);
    const name = reader.at(Token.Local) ? reader.definition("local") : undefined;
    if (!name && own.length > 0) rejectBareName(reader, own.at(-1)!);
    const id = name && name.id !== '%""' ? name.id : `%${nextNumber}`;
    nextNumber = Math.max(nextNumber, numberOf(id) + 1);
    const length = reader.since(offset);
    list.push({ kind: "parameter", id, name, type: written, attributes: own, index: list.length, offset, length });
  } while (reader.accept(Token.Comma));
  if (!reader.accept(Token.RightParen)) reader.fail("',' or ')'");
  return false;
}
