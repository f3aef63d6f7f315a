// Caches that know what they read, so that an edit only costs the results that it can change.
import type { Module } from "./module";
import type { Entity } from "./syntax";

/** What a result can depend on, beside a declaration's id: any edit, any declaration, the directives in comments. */
export const ANY_TEXT = "*text";
export const ANY_DECLARATION = "*declarations";
export const DIRECTIVES = "*directives";

/** The key for all of an entity's text, as opposed to its declaration. */
export function wholeKey({ id }: Entity): string {
  return id === undefined ? ANY_TEXT : `=${id}`;
}

interface Reading {
  readonly owner: object;
  readonly keys: Set<string>;
}

interface Entry<T> {
  readonly value: T;
  readonly keys: readonly string[];
  /** Whether an edit that changes no declaration can outdate it. */
  readonly readsText: boolean;
  readonly variant: unknown;
  validAt: number;
}

let reading: Reading | undefined;

export function noteKey(key: string): void {
  reading?.keys.add(key);
}

export function noteWholeEntity(entity: Entity): void {
  if (reading && reading.owner !== entity) reading.keys.add(wholeKey(entity));
}

function isValid(entry: Entry<unknown>, module: Module): boolean {
  if (entry.validAt === module.version) return true;
  const isUntouched = !entry.readsText && module.declarationsVersion <= entry.validAt;
  if (!isUntouched && entry.keys.some((key) => module.changedAt(key) > entry.validAt)) return false;
  entry.validAt = module.version;
  return true;
}

function fill<T>(module: Module, owner: object, variant: unknown, compute: () => T): Entry<T> {
  const outer = reading;
  const own = (reading = { owner, keys: new Set<string>() });
  try {
    const value = compute();
    const keys = [...own.keys];
    const readsText = keys.some((key) => key.startsWith("=") || key === ANY_TEXT || key === DIRECTIVES);
    return { value, keys, readsText, variant, validAt: module.version };
  } finally {
    reading = outer;
  }
}

/** Results by their owner. Each is kept until something changes that it read, or its variant is another object. */
export class Results<Owner extends object, T> {
  readonly #entries = new WeakMap<Owner, Entry<T>>();

  get(module: Module, owner: Owner, variant: unknown, compute: () => T): T {
    let entry = this.#entries.get(owner);
    if (!entry || entry.variant !== variant || !isValid(entry, module)) {
      this.#entries.set(owner, (entry = fill(module, owner, variant, compute)));
    }
    if (reading) for (let at = 0; at < entry.keys.length; at++) reading.keys.add(entry.keys[at]!);
    return entry.value;
  }
}

/**
 * Caches a function of an entity. It runs again when the entity is edited, when something changes that it read
 * through the module, `bodyOf` or another derived function, or when the variant (a target, say) is not the same object.
 */
export function derived<E extends Entity, T, V = void>(
  compute: (module: Module, entity: E, variant: V) => T,
): (module: Module, entity: E, variant: V) => T {
  const results = new Results<E, T>();
  return (module, entity, variant) => {
    noteWholeEntity(entity);
    return results.get(module, entity, variant, () => compute(module, entity, variant));
  };
}

/** The same for a function of the whole module. */
export function derivedOfModule<T, V = void>(
  compute: (module: Module, variant: V) => T,
): (module: Module, variant: V) => T {
  const results = new Results<Module, T>();
  return (module, variant) => results.get(module, module, variant, () => compute(module, variant));
}
