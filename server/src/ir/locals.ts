import { numberOf } from "./names";
import type { Local } from "./syntax";

/** Past this, a number is kept like a name. */
const MOST_NUMBERED = 10_000_000;

/** A function's locals by id. Most are numbered, and an array takes those at a fraction of a map's cost. */
export class Locals {
  readonly #numbered: Local[] = [];
  #named: Map<string, Local> | undefined = undefined;

  get(id: string): Local | undefined {
    const number = numberOf(id);
    if (number < 0 || number > MOST_NUMBERED) return this.#named?.get(id);
    return number < this.#numbered.length ? this.#numbered[number] : undefined;
  }

  has(id: string): boolean {
    return this.get(id) !== undefined;
  }

  set(id: string, local: Local): void {
    const number = numberOf(id);
    if (number < 0 || number > MOST_NUMBERED) (this.#named ??= new Map()).set(id, local);
    else this.#numbered[number] = local;
  }

  values(): Local[] {
    return Object.values(this.#numbered).concat([...(this.#named?.values() ?? [])]);
  }
}
