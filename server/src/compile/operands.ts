// What single instructions of the assembly say about their operands.
import type { AssemblyLine } from "./result";

/** The `dmask` of the first image instruction. LLVM prints none for 0. */
export function emittedMask(lines: readonly AssemblyLine[]): number | undefined {
  const image = lines.find(({ text }) => /^\s*image_/.test(text));
  return image && Number(/\bdmask:(\w+)/.exec(image.text)?.[1] ?? 0);
}

/** The handles of the first texture or surface instruction: each a symbol's name, or undefined for a register. */
export function emittedHandles(lines: readonly AssemblyLine[]): (string | undefined)[] | undefined {
  for (const { text } of lines) {
    const inside = /^\s*(?:tex|tld4|suld|sust|txq|suq)\.[^[]*\[([^\]{]*)/.exec(text)?.[1];
    if (inside) return inside.match(/[^\s,]+/g)?.map((operand) => (operand.startsWith("%") ? undefined : operand));
  }
  return undefined;
}

/** Whether some `mov` puts this symbol in a register. */
export function movesSymbol(lines: readonly AssemblyLine[], name: string): boolean {
  return lines.some(({ text }) => /^\s*mov\.[ub]64\s+%\w+,\s*([^\s;]+);/.exec(text)?.[1] === name);
}
