// Assembly as people read it: which lines are code, and which instructions differ between two compiles.

/** A `bracket` stands alone on its line, as around a PTX function's body or a call. */
export type LineKind = "blank" | "comment" | "label" | "directive" | "bracket" | "instruction";

const NO_INSTRUCTION =
  /^\s*(?:$|(?<comment>;|\/\/)|(?<label>"[^"]*"|[^\s:]+):\s*(?:$|;|\/\/)|(?<directive>\.)|(?<bracket>[{}()]);?\s*(?:$|\/\/))/;
const NAMED_KINDS = ["comment", "label", "directive", "bracket"] as const;

/** For PTX, GCN and SASS. */
export function kindOfLine(text: string): LineKind {
  const groups = NO_INSTRUCTION.exec(text)?.groups;
  return groups ? (NAMED_KINDS.find((kind) => groups[kind]) ?? "blank") : "instruction";
}

const COMMENT = /(?<!\s)\s*(?:\/\/|(?<=^|\s);(?=\s|;)).*$/;
const PTX_HEADER = /^(?:\.(?:visible|weak) )*\.(?:entry|func) /;
const END_LABEL = /^[.$]?L_*func_end/;
const REGISTER = /%([a-z]+)\d+|\b([vsa]|U?[RP]|B)\d+\b|\b([vsa])\[\d+:\d+\]/g;
const INCIDENTAL = /\/\*[0-9a-f]+\*\/|(?<=BB|\.L_x_|tmp|param|retval)\d+(?:_\d+)?|\.reuse|_e32\b/g;

/** Each line's code without its comment, or undefined for a directive, a comment or AMDGPU's metadata. */
export function codeOf(lines: readonly { readonly text: string }[]): (string | undefined)[] {
  let inMetadata = false;
  return lines.map(({ text }) => {
    if (/^\s*\.(?:end_)?amdgpu_(?:pal_)?metadata/.test(text)) inMetadata = !text.includes(".end_");
    const code = text.replace(COMMENT, "");
    // A function's parameters are directives, so its header goes without them.
    if (PTX_HEADER.test(code)) return code.replace(/\($/, "");
    const kind = kindOfLine(text);
    return !inMetadata && (kind === "instruction" || (kind === "label" && !END_LABEL.test(code))) ? code : undefined;
  });
}

export function isInstruction(code: string | undefined): code is string {
  return code !== undefined && kindOfLine(code) === "instruction";
}

/** An instruction without the numbers of its registers and labels, which any edit may shift. */
export function shapeOf(code: string): string {
  return code.replace(INCIDENTAL, "").replace(REGISTER, "$1$2$3");
}

/** Whether the line is an empty section that is there only because of the tags. */
export const isDebugSection = (text: string): boolean => /^\t\.section\t\.debug_\w+\t\{\t\}/.test(text);
