import { TextDocument } from "vscode-languageserver-textdocument";
import { Editor, type Document, type EditorOptions } from "../support/editor";
import { positionIn } from "../support/workspace";

/** One server for a whole suite, with no llc. */
export function sharedEditor(options: () => EditorOptions = () => ({})) {
  let editor: Editor;
  before(async () => {
    editor = await Editor.start({ settings: { llc: "/absent/llc" }, ...options() });
  });
  after(() => editor.stop());
  return { open: (text: string, uri?: string) => editor.open(text, uri), current: () => editor };
}

/** Asks at the `|` in the piece. */
export function askAt(document: Document, method: string, piece: string, params = {}) {
  return document.ask(`textDocument/${method}`, { position: positionIn(document.text, piece), ...params });
}

export function textIn({ text }: Document, range) {
  return TextDocument.create("", "llvm", 0, text).getText(range);
}
