import { MarkupKind, type MarkupContent } from "vscode-languageserver-types";

/** Whether a client takes Markdown. One that lists no formats is taken to. */
export function takesMarkdown(formats: readonly MarkupKind[] | undefined): boolean {
  return formats?.includes(MarkupKind.Markdown) ?? true;
}

const FENCED = /^(`{3,})\w*\n([^]*)\n\1$/;
const INLINE = /(`+) ?(.+?) ?\1(?!`)|\\(.)|\[([^\]]+)\]\(([^)]+)\)|\*+/g;

/** Paragraphs of gpuir's own Markdown, in the form that the client takes. */
export function markup(paragraphs: readonly string[], markdown: boolean): MarkupContent {
  if (markdown) return { kind: MarkupKind.Markdown, value: paragraphs.join("\n\n") };
  const texts = paragraphs.map(
    (paragraph) =>
      FENCED.exec(paragraph)?.[2] ??
      paragraph.replace(
        INLINE,
        (_all, _ticks, code?: string, escaped?: string, title?: string, url?: string) =>
          code ?? escaped ?? (title ? `${title}: ${url}` : ""),
      ),
  );
  return { kind: MarkupKind.PlainText, value: texts.join("\n\n") };
}
