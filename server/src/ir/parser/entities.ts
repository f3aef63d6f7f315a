// Turns a chunk of text into its entities: nearly always one.
import { Token } from "../lexer";
import type { Entity, FunctionEntity, OtherEntity, SyntaxProblem } from "../syntax";
import { functionType, UNKNOWN } from "../types";
import { header, type Mutable } from "./header";
import { NONE, Reader } from "./reader";
import { findClose } from "./statements";
import * as grammar from "./top-level";

type Shared = Omit<Mutable<OtherEntity>, "kind">;

const UNKNOWN_SIGNATURE = functionType(UNKNOWN, NONE, true);

export function parseChunk(chunk: string): Entity[] {
  const entities: Entity[] = [];
  let rest = chunk;
  do {
    const entity = parseFirst(rest);
    entity.follows = entities.length > 0;
    entities.push(entity);
    rest = rest.slice(entity.text.length);
  } while (rest !== "");
  return entities;
}

export function otherModule(text: string, problem?: SyntaxProblem): Entity {
  const entity = read<OtherEntity>(new Reader(""), () => {}, { kind: "other-module" });
  entity.revision.entity = Object.assign(entity, { text, problem });
  return entity;
}

function parseFirst(text: string): Entity {
  const reader = new Reader(text);
  const entity = parseStatement(reader) as Mutable<Entity>;
  let next = reader.start;
  entity.end = reader.previousEnd;
  if (reader.problem) next = recover(reader, entity);
  else if (reader.inComment && reader.at(Token.End)) reader.problem = unclosedComment(text, entity.end);
  entity.id ??= entity.name?.id;
  entity.names = reader.names();
  entity.problem = reader.problem;
  entity.quirks = reader.quirks;
  if (entity.kind === "function" && entity.defined) next = afterBody(text, entity.end);
  entity.text = text.slice(0, next);
  entity.revision.entity = entity;
  return entity;
}

function unclosedComment(text: string, from: number): SyntaxProblem {
  const closed = /(?:\s|;.*|\/\*[^]*?\*\/)*/y;
  closed.lastIndex = from;
  closed.test(text);
  return { kind: "syntax", message: "This comment has no closing '*/'.", offset: closed.lastIndex, length: 2 };
}

function read<T extends Entity>(
  reader: Reader,
  parse: (reader: Reader, draft: Mutable<T>) => void,
  own: Omit<T, keyof Shared>,
): Entity {
  const shared: Shared = {
    text: "",
    name: undefined,
    id: undefined,
    end: 0,
    line: 0,
    column: 0,
    follows: false,
    names: NONE,
    problem: undefined,
    quirks: NONE,
    revision: { entity: undefined, next: undefined },
  };
  const draft = Object.assign(shared, own) as Mutable<T>;
  reader.attempt(parse, draft);
  return draft as T;
}

function parseStatement(reader: Reader): Entity {
  switch (reader.kind) {
    case Token.End:
      return read<OtherEntity>(reader, () => {}, { kind: "trivia" });
    case Token.Global:
      return read(reader, grammar.global, {
        kind: "global",
        form: "global",
        keywords: NONE,
        space: 0,
        type: UNKNOWN,
        value: undefined,
        align: undefined,
        attachments: NONE,
      });
    case Token.Definition:
    case Token.Local:
      return read(reader, grammar.typeDefinition, { kind: "type", type: UNKNOWN });
    case Token.Metadata:
      return read(reader, grammar.metadataDefinition, { kind: "metadata", node: undefined });
    case Token.Comdat:
      return read(reader, grammar.comdatDefinition, { kind: "comdat" });
    case Token.Summary:
      return read(reader, grammar.summary, { kind: "summary" });
  }
  switch (reader.word.text) {
    case "define":
    case "declare":
      return read<FunctionEntity>(reader, header, {
        kind: "function",
        defined: false,
        keywords: NONE,
        convention: undefined,
        signature: UNKNOWN_SIGNATURE,
        returnAttributes: NONE,
        parameters: NONE,
        attributes: NONE,
        space: undefined,
        attachments: NONE,
      });
    case "attributes":
      return read(reader, grammar.attributeGroup, { kind: "attributes", attributes: NONE });
    case "target":
    case "module":
    case "source_filename":
      return read(reader, grammar.property, { kind: "source-filename", value: "", valuePart: reader.part });
    case "uselistorder":
    case "uselistorder_bb":
      return read<OtherEntity>(reader, grammar.useListDirective, { kind: "uselistorder" });
    default:
      return read<OtherEntity>(reader, grammar.stray, { kind: "stray" });
  }
}

/** A broken statement takes the rest of its chunk, or for a definition the rest of its header. Returns its end. */
function recover(reader: Reader, entity: Mutable<Entity>): number {
  const { source } = reader;
  let limit = source.length;
  if (entity.kind === "function" && entity.defined) {
    const headerEnd = /\{[ \t\r]*(?:;.*)?$|^(?=\s*(?:[-\w$.]+:|%[-\w$.]+\s*=|ret\b|\}))/gm;
    headerEnd.lastIndex = reader.problem!.offset;
    if (headerEnd.test(source))
      limit =
        source.lastIndexOf("{", headerEnd.lastIndex) >= reader.problem!.offset
          ? source.lastIndexOf("{", headerEnd.lastIndex) + 1
          : headerEnd.lastIndex;
  }
  // Its name is kept even if it comes after the slip, so that its uses are not reported too.
  const wantsName = entity.kind === "function" || (entity.kind === "stray" && reader.word.isUnknown);
  if (reader.problem!.kind === "nesting") reader.seek(limit);
  while (!reader.at(Token.End) && reader.end <= limit) {
    if (wantsName && !entity.name && reader.at(Token.Global)) entity.name = reader.definition("global");
    else reader.skim();
  }
  entity.end = entity.kind === "function" && entity.defined ? limit : reader.previousEnd;
  return source.length;
}

const ENDS_LINE = /[ \t\r]*(?:;.*)?\n/y;

/** Where the next statement starts. The usual layout shows that without parsing the body. */
function afterBody(text: string, bodyStart: number): number {
  ENDS_LINE.lastIndex = bodyStart;
  const brace = ENDS_LINE.test(text) ? text.indexOf("\n}", bodyStart) : -1;
  if (brace >= 0 && new Reader(text, brace + 2).at(Token.End)) return text.length;
  const close = findClose(text, bodyStart);
  return close === undefined ? text.length : new Reader(text, close + 1).start;
}
