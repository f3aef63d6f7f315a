// Files that are not one module: clang's offload bundles, dumps of many passes, and what is no IR at all.
import type { SyntaxProblem } from "./syntax";

export const MAX_CHARACTERS = 200_000_000;
export const TOO_LARGE = "This file is over 200 MB, which is past gpuir's limit. Split it with llvm-extract.";

/** The one module that is read, and the text around it, which is kept but not parsed. */
export interface Section {
  readonly start: number;
  readonly end: number;
  /** It lies before `start`. */
  readonly problem: SyntaxProblem;
}

const BUNDLE = "__CLANG_OFFLOAD_BUNDLE____START__";
/** `-print-changed` also has `*** IR Pass … ignored ***` and `*** IR Deleted After … ***`. */
const BANNER = "*** IR ";
const MODULE_ID = "ModuleID = ";

interface Marker {
  readonly start: number;
  /** After the line's end. */
  readonly end: number;
  readonly line: string;
}

function markers(text: string, words: string): Marker[] {
  const found: Marker[] = [];
  for (let at = text.indexOf(words); at >= 0; at = text.indexOf(words, at + 1)) {
    const before = /(?:^\ufeff?|\n)((?:[;#] )?)$/.exec(text.slice(Math.max(0, at - 4), at));
    if (!before) continue;
    const start = at - before[1]!.length;
    const end = text.indexOf("\n", at) + 1 || text.length;
    found.push({ start, end, line: text.slice(start, end).trimEnd() });
  }
  return found;
}

/** A stray NUL is a slip in a text; bitcode, object files and UTF-16 start with many. */
export const isBinary = (text: string): boolean => text.slice(0, 4096).split("\0").length > 4;

/** Whether the text before a file's first statement says that a pass printed it. */
export function startsDump(text: string): boolean {
  return markers(text, BANNER).length > 0;
}

/** Whether an edit to these lines may change how the file divides. */
export function hasMarker(lines: string): boolean {
  return [BUNDLE, BANNER, MODULE_ID, "\0"].some((words) => lines.includes(words));
}

/** `"maybe"` says that the file is one module now, but that an edit anywhere could part it. */
export function findSection(text: string): Section | "maybe" | undefined {
  const refusal = (kind: SyntaxProblem["kind"], message: string): Section => {
    return { start: text.length, end: text.length, problem: { kind, message, offset: 0, length: 1 } };
  };
  if (text.length > MAX_CHARACTERS) return refusal("size", TOO_LARGE);
  if (isBinary(text)) {
    const advice = text.startsWith("BC")
      ? "LLVM bitcode, not text. Name it .bc, or convert it with llvm-dis."
      : "binary or UTF-16, not LLVM IR in UTF-8.";
    return refusal("syntax", `This file is ${advice}`);
  }
  const [bundles, banners, ids] = [markers(text, BUNDLE), markers(text, BANNER), markers(text, MODULE_ID)];
  const bareBanner = banners.some(({ line }) => !line.startsWith(";"));
  const dividers =
    bundles.length > 1 ? bundles : bareBanner || banners.length > 1 ? banners : ids.length > 1 ? ids : [];
  if (dividers.length === 0) return bundles.length + banners.length > 0 ? "maybe" : undefined;

  const parts = dividers.map((marker, index) => {
    const end = dividers[index + 1]?.start ?? text.length;
    return { marker, end, text: text.slice(marker.end, end) };
  });
  const hasLoops = dividers === banners && parts.some((part) => /^\s*; (?:Preheader|Loop):/.test(part.text));
  if (!bareBanner && !hasLoops && !repeats(parts.map((part) => part.text))) return "maybe";
  // Dumps that start with `#` are of machine code.
  const ofIr = parts.filter(({ marker }) => !marker.line.startsWith("#"));
  const forDevice = ofIr.filter((part) => /^target triple = "(?:nvptx|amdgcn)/m.test(part.text));
  // A pass that changed nothing dumps nothing, and a loop pass dumps blocks without their function.
  const lastDump = ofIr.findLast((part) => /^define /m.test(part.text)) ?? ofIr.at(-1);
  const chosen = dividers === banners ? lastDump : (forDevice[0] ?? ofIr[0]);
  if (!chosen) return refusal("syntax", "This file is a dump of machine code, not LLVM IR.");

  const { marker, end } = chosen;
  const message =
    dividers === banners
      ? `This file is a dump of ${parts.length === 1 ? "a pass" : `${parts.length} passes`}, which LLVM cannot read as it is. gpuir reads the last dump of a function or a module, below this line.`
      : `This file holds ${parts.length} modules, which LLVM cannot read as one. gpuir reads the ${forDevice.length > 0 ? "device" : "first"} module, below this line.`;
  return {
    start: marker.end,
    end,
    problem: { kind: "modules", message, offset: marker.start, length: marker.line.length },
  };
}

/** Comments alone prove nothing: the parts are separate modules only if two of them define the same thing. */
function repeats(parts: readonly string[]): boolean {
  const seen = new Set<string>();
  for (const part of parts) {
    const keys = new Set(
      Array.from(
        part.matchAll(/^(?:source_filename|target triple|define [^@\n]*(@[^(\n]*))/gm),
        (match) => match[1] ?? match[0],
      ),
    );
    for (const key of keys) if (seen.size === seen.add(key).size) return true;
  }
  return false;
}
