// How names and strings are spelt.

const BARE = /^[-a-zA-Z$._][-\w$.]*$/;

/** The text that a string's inside stands for. `\XX` escapes are bytes of UTF-8. */
export function decode(raw: string): string {
  if (!raw.includes("\\")) return raw;
  return raw.replace(/\\\\|(?:\\[0-9a-fA-F]{2})+/g, (escapes) =>
    escapes === "\\\\" ? "\\" : Buffer.from(escapes.replaceAll("\\", ""), "hex").toString(),
  );
}

/** A string literal that decodes to the text. */
export function quote(text: string): string {
  const escape = (char: string): string => `\\${char.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`;
  return `"${text.replace(/["\\]|[^ -~\u0080-\uffff]/g, escape)}"`;
}

/** How many bytes the inside of a `c"…"` holds. */
export function byteLength(raw: string): number {
  return Buffer.byteLength(raw.replace(/\\(?:\\|[0-9a-fA-F]{2})/g, "_"));
}

/** The id of a named thing, with quotes only if it needs them. */
export function idOf(sigil: string, name: string): string {
  return sigil + (BARE.test(name) ? name : quote(name));
}

/** The id for what stands between a name's quotes. */
export function idOfQuoted(sigil: string, raw: string): string {
  const name = decode(raw);
  // Bytes that are not UTF-8 all decode alike, so such a name keeps its spelling.
  return name.includes("\ufffd") ? `${sigil}"${raw}"` : idOf(sigil, name);
}

/** A name without its sigil, quotes and escapes. */
export function bareName(id: string): string {
  return id[1] === '"' ? decode(id.slice(2, -1)) : id.slice(1);
}

/** The number of an unnamed value such as `%7`, or -1. */
export function numberOf(id: string): number {
  let number = 0;
  for (let at = 1; at < id.length; at++) {
    const digit = id.charCodeAt(at) - 48;
    if (digit < 0 || digit > 9) return -1;
    number = number * 10 + digit;
  }
  return number;
}

/** A `float` or `double` as LLVM writes it exactly: the bits of the double with the same value. */
export function hexDouble(value: number): string {
  const bytes = Buffer.alloc(8);
  bytes.writeDoubleBE(value);
  return `0x${bytes.toString("hex").toUpperCase()}`;
}
