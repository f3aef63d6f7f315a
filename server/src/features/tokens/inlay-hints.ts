import { InlayHintKind, type InlayHint } from "vscode-languageserver-types";
import { bodyOf } from "../../ir/body";
import { Token } from "../../ir/lexer";
import { lineAround, positionOf, type Range } from "../../ir/lines";
import type { Module } from "../../ir/module";
import { typeOf } from "../../ir/queries";
import type { Entity, FunctionEntity, Span } from "../../ir/syntax";
import { tokensIn, type TokenSpan } from "../../ir/tokens";
import { scalarOf } from "../../ir/types";
import { entitiesOnLines, spanWithin } from "../../ir/window";
import { shortened } from "../../prose";
import type { Vendor } from "../../targets/target";
import type { OpenFile } from "../../workspace/open-file";

/** The instructions whose result can have a type that they do not write. */
const UNWRITTEN = new Set([
  "icmp",
  "fcmp",
  "getelementptr",
  "extractvalue",
  "extractelement",
  "shufflevector",
  "cmpxchg",
]);
const LONGEST_TYPE = 40;

export function inlayHints({ module, targets: { vendor }, workspace }: OpenFile, range: Range): InlayHint[] {
  const { addressSpaces, resultTypes } = workspace.settings.inlayHints;
  return entitiesOnLines(module, range.start.line, range.end.line).flatMap((entity) => {
    if (entity.kind === "other-module") return [];
    const span = spanWithin(entity, range);
    return [
      ...(addressSpaces && vendor ? addressSpaceHints(entity, span, vendor) : []),
      ...(resultTypes && entity.kind === "function" ? resultTypeHints(module, entity, span) : []),
    ];
  });
}

function* addressSpaceHints(entity: Entity, span: Span, vendor: Vendor): Generator<InlayHint> {
  const lines = { start: lineAround(entity, span.start).start, end: span.end };
  if (!entity.text.slice(lines.start, lines.end).includes("addrspace")) return;
  const spelt = (token: Span | undefined): string => (token ? entity.text.slice(token.start, token.end) : "");
  const recent: (TokenSpan | undefined)[] = [];
  for (const token of tokensIn(entity, lines)) {
    if (recent.push(token) > 4) recent.shift();
    const [word, , number] = recent;
    if (token.kind !== Token.RightParen || token.end < span.start || spelt(word) !== "addrspace") continue;
    const space = vendor.addressSpaces.find((each) => String(each.number) === spelt(number));
    if (space)
      yield { position: positionOf(entity, token.end), label: space.name, tooltip: space.meaning, paddingLeft: true };
  }
}

function* resultTypeHints(module: Module, fn: FunctionEntity, span: Span): Generator<InlayHint> {
  for (const instruction of bodyOf(fn).instructions) {
    const { start, result, opcode, operands, problem } = instruction;
    if (start > span.end) return;
    if (!result || start + result.length < span.start || problem || !UNWRITTEN.has(opcode)) continue;
    const type = typeOf(module, instruction);
    if (type.kind === "unknown" || operands[0]?.type.text === type.text) continue;
    // With typed pointers, the pointee of a getelementptr's result is not worked out.
    const base = scalarOf(operands[0]!.type);
    if (opcode === "getelementptr" && base.kind === "pointer" && base.pointee) continue;
    const text = shortened(type.text, LONGEST_TYPE);
    yield { position: positionOf(fn, start + result.length), label: `: ${text}`, kind: InlayHintKind.Type };
  }
}
