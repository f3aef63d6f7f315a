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

  set(id: string, local: Local | undefined, number = numberOf(id)): void {
    if (number >= 0 && number <= MOST_NUMBERED) this.#numbered[number] = local;
    else if (local) (this.#named ??= new Map()).set(id, local);
    else this.#named?.delete(id);
  }

  values(): Local[] {
    return this.#numbered.filter((local) => local !== undefined).concat([...(this.#named?.values() ?? [])]);
  }

  /** The ids that are not numbers. */
  names(): string[] {
    return [...(this.#named?.keys() ?? [])];
  }

  copy(): Locals {
    const copy = new Locals();
    copy.#numbered = this.#numbered.slice();
    copy.#named = this.#named && new Map(this.#named);
    return copy;
  }
}
