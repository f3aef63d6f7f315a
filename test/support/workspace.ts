// Opens text in the server's core, in this process.
import { TextDocument } from "vscode-languageserver-textdocument";
import { LocalRunner } from "../../server/src/toolchain/local-runner";
import { readSettings } from "../../server/src/workspace/settings";
import { Workspace } from "../../server/src/workspace/workspace";
import { testSettings } from "./tools";

const workspaces = new Map<string, Workspace>();
let count = 0;

/** With the purpose "static", no LLVM runs. Files with the same settings share their tools. */
export function openText(text: string, purpose: "static" | "check" | "asm" | "editor" = "static", settings = {}) {
  const key = JSON.stringify(settings);
  if (!workspaces.has(key))
    workspaces.set(key, new Workspace(readSettings({ ...testSettings(), ...settings }), new LocalRunner()));
  return workspaces.get(key)!.open(`file:///test/${count++}.ll`, text, { version: 1, purpose });
}

/** The position of the first `piece` in the text, or of the `|` inside the piece. */
export function positionIn(text: string, piece: string) {
  const offset = text.indexOf(piece.replace("|", ""));
  if (offset < 0) throw new Error(`no "${piece}" in the text`);
  return TextDocument.create("", "llvm", 0, text).positionAt(offset + Math.max(0, piece.indexOf("|")));
}

export function applyEdits(text: string, edits) {
  return TextDocument.applyEdits(TextDocument.create("", "llvm", 0, text), edits);
}
