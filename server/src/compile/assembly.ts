// Reads llc's assembly: first which text is whose, and only on demand its lines.
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { bareName } from "../ir/names";
import type { Place } from "../ir/place";
import type { FunctionEntity } from "../ir/syntax";
import { renumbered } from "./labels";
import { placeOfIndex } from "./outline";
import { kindOfLine } from "./reading";
import type { AssemblyLine } from "./result";
import { indexOfTagLine, TAG_FILE, tagFileOf } from "./tag";
import { Unplaced } from "./unplaced";

/** One function's part of llc's output, as llc printed it. It is the same wherever the function stands in its file. */
export interface Code {
  readonly isPacked: boolean;
  readonly text: string;
}

export const BEGIN = "-- Begin function ";
const END = "-- End function";
/** The closing brace on NVPTX, and the resource figures on AMDGPU. */
const TRAILER = /.*\r?\n(?:(?:\}|\t\.set (?!amdgpu\.max).*|\t\.section\t\.AMDGPU\.csdata.*|;.*)\r?\n)*/y;
/** llc's comment names the file, which spares a look at the `.file` directives. */
const LOCATION = new RegExp(String.raw`^\t\.loc\t\d+ (\d+) .*?(${TAG_FILE})`);
const HEADER_LOCATION = new RegExp(String.raw`\t\.loc\t\d+ 1 .*?(${TAG_FILE})`);
const PTX_HEADER = /^\.(?:func|entry|visible|weak)\b/;
/** Where these land in a PTX header depends on what was printed before it. */
const PTX_NAME_COMMENTS = /^ +\/\/ (?:-- Begin function |@).*\r?\n|(?<! ) +\/\/ (?:-- Begin function |@).*/gm;
const FROM_TAGS = /^(?:\t\.(?:loc\t|file\t|cfi_)|[.$]?L_*(?:tmp|func_begin)\d+:$|\$?L_*func_end\d+:$)/;
/** These directives are part of a call or of inline PTX. */
const DECLARATION = /^\s*\.(?:param|reg)/;
const AFTER_CODE = /^(?:[.$]?L_*func_end\d+:|\t\.section)/;

export const byTag = (functions: readonly FunctionEntity[]): Map<string, FunctionEntity> =>
  new Map(functions.map((fn) => [tagFileOf(fn.id!), fn]));

/** Where each function that llc printed to its end begins and ends, and its name there. */
function* printedIn(output: string): Generator<{ name: string; begin: number; end: number }> {
  for (let begin = output.indexOf(BEGIN), end; begin >= 0; begin = output.indexOf(BEGIN, end)) {
    TRAILER.lastIndex = end = output.indexOf(END, begin);
    if (end < 0 || !TRAILER.test(output)) return;
    end = TRAILER.lastIndex;
    yield { name: output.slice(begin + BEGIN.length, output.indexOf("\n", begin)).replace("\r", ""), begin, end };
  }
}

export const printedNames = (output: string): Set<string> => new Set(Array.from(printedIn(output), ({ name }) => name));

/** The text of each of the functions that llc printed. */
export function* sectionsOf(output: string, functions: readonly FunctionEntity[]): Generator<[FunctionEntity, string]> {
  const byName = new Map(functions.map((fn) => [bareName(fn.id!).replace("\x01", ""), fn]));
  let tagged: ReturnType<typeof byTag> | undefined;
  for (const { name, begin, end } of printedIn(output)) {
    const text = output.slice(startOf(output, begin), end);
    let fn = byName.get(name);
    if (!fn) {
      // llc renames functions that have no name, or one that PTX cannot spell.
      tagged ??= byTag(functions);
      fn = tagged.get(HEADER_LOCATION.exec(text)?.[1] ?? "");
    }
    if (fn) yield [fn, text];
  }
}

/** On NVPTX, the comment that begins a local function may come at the end of its header. */
function startOf(output: string, begin: number): number {
  let start = output.lastIndexOf("\n", begin) + 1;
  if (/\s/.test(output.charAt(start))) return start;
  while (start > 1 && !PTX_HEADER.test(output.slice(start, start + 10)))
    start = output.lastIndexOf("\n", start - 2) + 1;
  return start;
}

/** A tenth of the size, for the thousands of functions that nobody will look at. */
export function packed(text: string): Code {
  return { isPacked: true, text: deflateRawSync(text, { level: 1 }).toString("latin1") };
}

/** `sources` are the functions that it was compiled with, by tag, and `number` is the function's in the whole module. */
export function linesOf(
  code: Code,
  sources: ReadonlyMap<string, FunctionEntity>,
  number: number | undefined,
): AssemblyLine[] {
  const raw = code.isPacked ? inflateRawSync(Buffer.from(code.text, "latin1")).toString() : code.text;

  const lines: AssemblyLine[] = [];
  const unplaced = new Unplaced();
  let source: Place | undefined;
  for (const text of renumbered(withPlainHeader(raw), number).trimEnd().split(/\r?\n/)) {
    const location = LOCATION.exec(text);
    if (location) {
      const fn = sources.get(location[2]!);
      const index = indexOfTagLine(Number(location[1]));
      source = fn && index !== undefined ? placeOfIndex(fn, index) : undefined;
      continue;
    }
    if (AFTER_CODE.test(text)) source = undefined;
    if (FROM_TAGS.test(text)) continue;
    const kind = kindOfLine(text);
    const isCode = kind === "instruction" || kind === "bracket" || DECLARATION.test(text);
    const line = { text, source: isCode ? source : undefined };
    lines.push(line);
    if (kind === "label") unplaced.endBlock();
    else if (kind === "instruction") unplaced.add(line);
  }
  unplaced.endBlock();
  return lines;
}

function withPlainHeader(text: string): string {
  const body = text.indexOf("\n{");
  return body < 0 ? text : text.slice(0, body + 1).replace(PTX_NAME_COMMENTS, "") + text.slice(body + 1);
}
