// SASS: ptxas assembles tagged PTX with line information, and nvdisasm prints it with the tags.
import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { bareName } from "../ir/names";
import type { Place } from "../ir/place";
import type { FunctionEntity } from "../ir/syntax";
import type { Ptxas } from "../toolchain/cuda";
import { describeEnding, succeeded, unusable, type Program } from "../toolchain/job";
import { runPtxas, whyUnsupported } from "./assemble/ptxas";
import { runTool, type Tools } from "./failure/tools";
import { placeOfIndex } from "./outline";
import type { AssemblyLine } from "./result";
import { indexOfTagLine, TAG_FILE } from "./tag";

export type Sass =
  | { readonly kind: "sass"; readonly lines: readonly AssemblyLine[]; readonly ptxas: string }
  | { readonly kind: "none"; readonly reason: string };

const LOCATION = new RegExp(String.raw`^\s*//## File "(?:.*(${TAG_FILE}))?[^"]*", line (\d+)`);
const HEADER = /^\s*\.(?:elftype|headerflags)\b/m;
const SECTION = /^\/\/-+ \.text\./m;

const listings = new LRUCache<string, string>({ maxSize: 16_000_000, sizeCalculation: (text) => text.length + 1 });

const none = (reason: string): Sass => ({ kind: "none", reason });

async function listingOf(ptx: string, ptxas: Ptxas, nvdisasm: Program, tools: Tools): Promise<string | Sass> {
  const { outcome, messages } = await runPtxas(ptx, ptxas, tools, { args: ["-lineinfo"], cubin: true });
  if (!succeeded(outcome) || !outcome.bytes) {
    const words = messages.find(({ level }) => level === "error")?.words;
    return none(words ? `ptxas rejects the PTX: ${words}` : `ptxas ${describeEnding(outcome)}.`);
  }
  const files = { "slice.cubin": outcome.bytes };
  const run = await runTool(tools, nvdisasm, ["--print-code", "--print-line-info", "slice.cubin"], { files });
  const ending = succeeded(run) && !HEADER.test(run.stdout) ? unusable("printed no code") : run;
  return succeeded(ending) ? run.stdout : none(`nvdisasm ${describeEnding(ending)}. ${run.stderr.trim()}`.trim());
}

/** `sources` are the functions that the PTX was compiled from, by tag. */
export async function disassemble(
  ptx: string,
  fn: FunctionEntity,
  sources: ReadonlyMap<string, FunctionEntity>,
  tools: Tools,
): Promise<Sass> {
  const [ptxas, nvdisasm] = await Promise.all([tools.toolchain.ptxas(), tools.toolchain.nvdisasm()]);
  if (ptxas.kind !== "found") return none(ptxas.reason);
  if (nvdisasm.kind !== "found") return none(nvdisasm.reason);
  const unsupported = whyUnsupported(ptx, ptxas);
  if (unsupported) return none(unsupported);

  const key = createHash("sha1").update(ptxas.identity).update(nvdisasm.path).update(ptx).digest("base64");
  const listing = listings.get(key) ?? (await listingOf(ptx, ptxas, nvdisasm, tools));
  if (typeof listing !== "string") return listing;
  listings.set(key, listing);
  const lines = readSass(listing, bareName(fn.id!), sources);
  if (!lines) return none(`ptxas gives ${fn.id} no code of its own. Show the SASS of a kernel that calls it.`);
  return { kind: "sass", lines, ptxas: ptxas.version };
}

/** One function's lines in what nvdisasm printed. */
export function readSass(
  listing: string,
  name: string,
  sources: ReadonlyMap<string, FunctionEntity>,
): AssemblyLine[] | undefined {
  const section = listing.split(SECTION).find((text) => text.startsWith(`${name} `));
  if (!section) return undefined;

  const lines: AssemblyLine[] = [];
  let source: Place | undefined;
  for (const line of section.trimEnd().split(/\r?\n/).slice(1)) {
    const location = LOCATION.exec(line);
    // The routines that ptxas appends, such as the slow path of a division, have no lines of their own.
    if (line.startsWith("$")) source = undefined;
    if (location) {
      const owner = sources.get(location[1] ?? "");
      const index = indexOfTagLine(Number(location[2]));
      source = owner && index !== undefined ? placeOfIndex(owner, index) : undefined;
    } else if (/^\s*\/\*/.test(line)) {
      const text = line.replace(/^\s*(\/\*\w+\*\/) {0,13}/, "  $1");
      // The code is padded with a branch to itself and NOPs.
      const isPadding = /\bNOP;?$/.test(line.trim()) || line.includes(`BRA \`(${lines.at(-1)?.text.slice(0, -1)})`);
      lines.push({ text, source: isPadding ? undefined : source });
    } else if (!line.startsWith(".text.")) lines.push({ text: line, source: undefined });
  }
  return lines;
}
