// An editor's changes, as edits of a module.
import { TextDocument } from "vscode-languageserver-textdocument";
import type { Range } from "../ir/lines";
import type { Module } from "../ir/module";
import { isCurrent } from "../ir/place";
import type { Entity } from "../ir/syntax";

/** Without a range, the text is the whole file's. */
export interface Change {
  readonly range?: Range;
  readonly text: string;
}

/** Each edit costs the size of its function, so past this many it is cheaper to make them one. */
const MANY = 64;

/** Returns the entities that are new. */
export function applyChanges(module: Module, changes: readonly Change[]): Entity[] {
  const whole = changes.length > MANY || changes.some(({ range }) => !range);
  const added = whole ? replaceText(module, changes) : changes.flatMap(({ range, text }) => module.edit(range!, text));
  return added.filter(isCurrent);
}

function documentOf(text: string): TextDocument {
  return TextDocument.create("", "llvm", 0, text);
}

function replaceText(module: Module, changes: readonly Change[]): Entity[] {
  const before = module.text;
  const after = TextDocument.update(documentOf(before), [...changes], 0).getText();
  let start = 0;
  let tail = 0;
  const most = Math.min(before.length, after.length);
  while (start < most && before[start] === after[start]) start++;
  while (tail < most - start && before[before.length - tail - 1] === after[after.length - tail - 1]) tail++;
  // No position lies between the two characters of a line end, and neither may stand alone in an edit.
  if (before[start - 1] === "\r") start--;
  if (tail > 0 && (before[before.length - tail - 1] === "\r" || after[after.length - tail - 1] === "\r")) tail--;
  const document = documentOf(before);
  const range = { start: document.positionAt(start), end: document.positionAt(before.length - tail) };
  return module.edit(range, after.slice(start, after.length - tail));
}
