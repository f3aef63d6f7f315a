// The requests that are timed on a warm file. Each is given the place of a value's use in the function being edited.
import type { Document } from "../test/support/editor";

export interface Site {
  name: string;
  /** The header's name, a use of a local, the last `ret`, and an instruction half way down. */
  header: { line: number; character: number };
  use: { line: number; character: number };
  ret: { line: number; character: number };
  middle: { line: number; character: number };
}

const screen = ({ ret }: Site) => ({ start: { line: Math.max(0, ret.line - 50), character: 0 }, end: ret });
const at =
  (method: string, where: "header" | "use" | "ret", params = {}) =>
  (document: Document, site: Site) =>
    document.ask(`textDocument/${method}`, { position: site[where], ...params });
const over =
  (method: string, params = {}) =>
  (document: Document, site: Site) =>
    document.ask(`textDocument/${method}`, { range: screen(site), ...params });
const whole =
  (method: string, params = {}) =>
  (document: Document) =>
    document.ask(`textDocument/${method}`, params);
const options = { tabSize: 2, insertSpaces: true };

export const REQUESTS: Record<string, (document: Document, site: Site) => Promise<unknown>> = {
  hover: at("hover", "ret"),
  "hover on a value": at("hover", "use"),
  completion: at("completion", "use"),
  "signature help": at("signatureHelp", "use"),
  definition: at("definition", "use"),
  "type definition": at("typeDefinition", "use"),
  highlights: at("documentHighlight", "use"),
  "references to a function": at("references", "header", { context: { includeDeclaration: true } }),
  "rename a function": at("rename", "header", { newName: "renamed" }),
  "incoming calls": async (document, site) => {
    const [item] = await at("prepareCallHierarchy", "header")(document, site);
    return document.editor.request("callHierarchy/incomingCalls", { item });
  },
  "selection ranges": (document, { use }) => document.ask("textDocument/selectionRange", { positions: [use] }),
  "code actions": over("codeAction", { context: { diagnostics: [] } }),
  "inlay hints, a screen": over("inlayHint"),
  "semantic tokens, a screen": over("semanticTokens/range"),
  "format a screen": over("rangeFormatting", { options }),
  "workspace symbols": (document, { name }) => document.editor.request("workspace/symbol", { query: name }),
  "lenses, all": whole("codeLens"),
  "outline, all": whole("documentSymbol"),
  "folding, all": whole("foldingRange"),
  "semantic tokens, all": whole("semanticTokens/full"),
  "format, all": whole("formatting", { options }),
};
