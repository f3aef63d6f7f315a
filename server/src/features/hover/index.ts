import { MarkupKind, type Hover } from "vscode-languageserver-types";
import { bodyOf } from "../../ir/body";
import { rangeIn, type Position } from "../../ir/lines";
import { spanOf } from "../../ir/place";
import { instructionAt } from "../../ir/queries";
import type { Entity, Span } from "../../ir/syntax";
import type { OpenFile } from "../../workspace/open-file";
import { functionSummary, instructionAssembly } from "./assembly";
import { gpuNotes } from "./gpu-notes";

export async function hover(file: OpenFile, position: Position): Promise<Hover | null> {
  const { entity: fn, offset } = file.module.at(position);
  if (fn.kind !== "function" || !fn.defined) return null;
  const name = fn.name && spanOf(fn.name);
  const instruction = instructionAt(bodyOf(fn), offset);
  const isOnName = name && name.start <= offset && offset <= name.end;
  if (!isOnName && (!instruction || instruction.index < 0)) return null;

  const latest = file.targets.of(fn) && (await file.latest(fn));
  if (isOnName) return markdown(fn, name, functionSummary(file, fn, latest));
  return markdown(fn, instruction!, [
    ...instructionAssembly(file, fn, instruction!, latest),
    ...gpuNotes(file, fn, instruction!),
  ]);
}

function markdown(entity: Entity, span: Span, paragraphs: readonly string[]): Hover | null {
  if (paragraphs.length === 0) return null;
  return { contents: { kind: MarkupKind.Markdown, value: paragraphs.join("\n\n") }, range: rangeIn(entity, span) };
}
