import { numberOf } from "./names";
import type { Local } from "./syntax";

/** Past this, a number is kept like a name. */
const MOST_NUMBERED = 1_000_000;

/** A function's locals by id. Most are numbered, and an array takes those at a fraction of a map's cost. */
export class Locals {
  #numbered: (Local | undefined)[] = [];
  #named: Map<string, Local> | undefined = undefined;

  get(id: string): Local | undefined {
    const number = numberOf(id);
    if (number < 0 || number > MOST_NUMBERED) return this.#named?.get(id);
    return number < this.#numbered.length ? this.#numbered[number] : undefined;
  }

  has(id: string): boolean {
    return this.get(id) !== undefined;
  }

  set(id: string, local: Local, number = numberOf(id)): void {
    if (number >= 0 && number <= MOST_NUMBERED) this.#numbered[number] = local;
    else (this.#named ??= new Map()).set(id, local);
  }

  values(): Local[] {
    return this.#numbered.filter((local) => local !== undefined).concat([...(this.#named?.values() ?? [])]);
  }

  /** The ids that are not numbers. */
  names(): string[] {
    return [...(this.#named?.keys() ?? [])];
  }

  /** Those that start at or before the offset, where the next number is as given. They must have been set in order. */
  upTo(offset: number, nextNumber: number): Locals {
    const head = new Locals();
    head.#numbered = this.#numbered.slice(0, nextNumber);
    const named = (head.#named = new Map<string, Local>());
    for (const local of this.#named?.values() ?? []) {
      if (local.kind !== "parameter" && local.start > offset) break;
      named.set(local.id!, local);
    }
    return head;
  }
}
