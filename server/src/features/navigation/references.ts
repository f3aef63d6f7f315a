import { DocumentHighlightKind, type DocumentHighlight, type Location } from "vscode-languageserver-types";
import { rangeIn, type Position } from "../../ir/lines";
import { occurrenceAt, occurrencesOf } from "../../ir/occurrences";
import { entitiesOnLines } from "../../ir/window";
import type { OpenFile } from "../../workspace/open-file";
import { locationOf } from "./definition";

/** Highlights are asked for whenever the cursor moves, and `#0` may stand in every function of a library. */
const HIGHLIGHTED_LINES = 1000;

export function references(file: OpenFile, position: Position, withDefinition: boolean): Location[] {
  const occurrence = occurrenceAt(file.module, position);
  if (!occurrence) return [];
  return occurrencesOf(file.module, occurrence)
    .filter(({ defines }) => withDefinition || !defines)
    .map((each) => locationOf(file, each));
}

export function highlights({ module }: OpenFile, position: Position): DocumentHighlight[] {
  const occurrence = occurrenceAt(module, position);
  if (!occurrence) return [];
  const near = entitiesOnLines(module, position.line - HIGHLIGHTED_LINES, position.line + HIGHLIGHTED_LINES);
  return occurrencesOf(module, occurrence, near).map((each) => ({
    range: rangeIn(each.entity, each),
    kind: each.defines ? DocumentHighlightKind.Write : DocumentHighlightKind.Read,
  }));
}
