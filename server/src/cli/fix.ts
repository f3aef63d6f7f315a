// `gpuir check --fix`.
import { isUtf8 } from "node:buffer";
import { access, constants, readFile } from "node:fs/promises";
import type { TextEdit } from "vscode-languageserver-types";
import { TextDocument } from "vscode-languageserver-textdocument";
import writeFileAtomic from "write-file-atomic";
import { textEdits } from "../features/diagnostics";
import type { OpenFile } from "../workspace/open-file";
import { UsageError } from "./arguments";

/** One fix may uncover another, and a file shows only so many findings at once. */
const MOST_ROUNDS = 100;

/** The edits of as many safe fixes as do not overlap. */
function safeEdits(file: OpenFile, document: TextDocument): { edits: TextEdit[]; count: number } {
  const edits: TextEdit[] = [];
  const taken: { start: number; end: number }[] = [];
  const titles = new Set<string>();
  let count = 0;
  for (const { fixes } of file.findings()) {
    const fix = fixes?.find(({ keepsMeaning }) => keepsMeaning);
    const own = fix && textEdits(file, fix.edits);
    if (!own) continue;
    const spans = own.map(({ range }) => ({
      start: document.offsetAt(range.start),
      end: document.offsetAt(range.end),
    }));
    // Two findings may each want to add the same declaration. The next round shows whether the second still does.
    const inserts = spans.some(({ start, end }) => start === end);
    if (inserts && titles.has(fix.title)) continue;
    if (spans.some((span) => taken.some(({ start, end }) => span.start <= end && start <= span.end))) continue;
    titles.add(fix.title);
    taken.push(...spans);
    edits.push(...own);
    count++;
  }
  return { edits, count };
}

/** Applies the fixes that keep the program's meaning, and returns how many there were. */
export async function applyFixes(file: OpenFile, path: string): Promise<number> {
  const original = file.module.text;
  let text = original;
  let total = 0;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    await file.settled();
    const document = TextDocument.create(file.uri, "llvm", 0, text);
    const { edits, count } = safeEdits(file, document);
    if (count === 0) break;
    text = TextDocument.applyEdits(document, edits);
    file.edit([{ text }], file.version + 1);
    total += count;
  }
  if (total === 0) return 0;

  // Only bytes that are exactly the text that was checked may be replaced.
  const bytes = await readFile(path);
  const stored = bytes.toString();
  const mark = stored.startsWith("\ufeff") ? "\ufeff" : "";
  const hasBareReturns = /\r(?!\n)/.test(stored) && !stored.includes("\n");
  const restore = (each: string): string => mark + (hasBareReturns ? each.replaceAll("\n", "\r") : each);
  if (!isUtf8(bytes) || stored !== restore(original)) {
    throw new UsageError(`${path} was left as it is: it is not plain UTF-8 text, or it changed while it was checked.`);
  }
  // Replacing a file needs leave to write to its folder only.
  await access(path, constants.W_OK)
    .then(() => writeFileAtomic(path, restore(text)))
    .catch((error: Error) => {
      throw new UsageError(`${path} was left as it is: ${error.message}`);
    });
  return total;
}
