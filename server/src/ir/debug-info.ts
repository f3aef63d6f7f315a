// Where in the original source a piece of debug metadata points.
import type { Module } from "./module";
import { resolveMetadata } from "./queries";
import type { Metadata } from "./syntax";

/** As the compiler wrote it: `line` and `column` count from 1, and 0 means unknown. */
export interface SourceLocation {
  readonly filename: string;
  readonly directory: string;
  readonly line: number;
  readonly column: number;
}

/** Metadata can hold cycles. */
const MOST_HOPS = 64;

function field(module: Module, node: Metadata | undefined, name: string): Metadata | undefined {
  const value = node?.kind === "node" ? node.fields.find((each) => each.name === name)?.value : undefined;
  return resolveMetadata(module, value);
}

function textOf(node: Metadata | undefined): string {
  return node?.kind === "text" || node?.kind === "word" ? node.text : "";
}

/** Of a `DILocation`, a subprogram, a variable, a type or a file. */
function sourceLocation(module: Module, reference: Metadata | undefined): SourceLocation | undefined {
  const written = resolveMetadata(module, reference);
  const node = field(module, written, "var") ?? written;
  let scope = node;
  for (let hops = 0; scope && hops < MOST_HOPS; hops++) {
    const filename = textOf(field(module, scope, "filename"));
    if (filename) {
      const number = (name: string): number => Math.max(0, Number(textOf(field(module, node, name))) || 0);
      const directory = textOf(field(module, scope, "directory"));
      return { filename, directory, line: number("line"), column: number("column") };
    }
    scope = field(module, scope, "file") ?? field(module, scope, "scope");
  }
  return undefined;
}

/** The location, and then each call that it was inlined through. */
export function sourceLocations(module: Module, reference: Metadata | undefined): SourceLocation[] {
  const frames = new Set<Metadata>();
  for (
    let node = resolveMetadata(module, reference);
    node && !frames.has(node);
    node = field(module, node, "inlinedAt")
  ) {
    frames.add(node);
  }
  return [...frames].flatMap((frame) => sourceLocation(module, frame) ?? []);
}
