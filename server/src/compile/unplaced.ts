// llc gives no location to a constant, an argument or a reload, since several lines may share it.
import type { Place } from "../ir/place";

/** An instruction that only brings a value into the register that is its first operand. */
const FETCH =
  /^\s*(?:mov\.|cvta?\.|ld\.param|[sv]_(?:mov|dual_mov|bf?rev|readlane|accvgpr)|\w+_load_)\S*\s+(\{.*?\}|[^,]+)/;
const REGISTER = /%[a-z]+\d+|\b[vsa]\d+\b|\b([vsa])\[(\d+):(\d+)\]/g;
/** The widest tuple of AMDGPU registers. */
const MOST_IN_RANGE = 32;

function registersIn(text: string): string[] {
  return Array.from(text.matchAll(REGISTER)).flatMap(([name, file, first, last]) => {
    if (!file) return name;
    const length = Math.min(Number(last) - Number(first) + 1, MOST_IN_RANGE);
    return Array.from({ length }, (_, index) => `${file}${Number(first) + index}`);
  });
}

interface Line {
  readonly text: string;
  source: Place | undefined;
}

/** Gives each such instruction to the first line in its block that uses the value. */
export class Unplaced {
  readonly #byRegister = new Map<string, Line>();
  readonly #uses: [fetch: Line, user: Line][] = [];

  /** Takes every instruction, in order. */
  add(line: Line): void {
    for (const register of this.#byRegister.size > 0 ? registersIn(line.text) : []) {
      const fetch = this.#byRegister.get(register);
      if (fetch) this.#uses.push([fetch, line]);
      this.#byRegister.delete(register);
    }
    if (line.source) return;
    for (const register of registersIn(FETCH.exec(line.text)?.[1] ?? "")) this.#byRegister.set(register, line);
  }

  endBlock(): void {
    this.#byRegister.clear();
    // Backwards, since the user may be another such instruction.
    for (const [fetch, user] of this.#uses.splice(0).reverse()) fetch.source = user.source ?? fetch.source;
  }
}
