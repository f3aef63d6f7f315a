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

function isCurrent(entry: Entry<unknown>, module: Module): boolean {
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

function deliver<T>({ value, keys }: Entry<T>): T {
  if (reading) for (const key of keys) reading.keys.add(key);
  return value;
}

export interface Derived<E extends Entity, T, V> {
  (module: Module, entity: E, variant: V): T;
  /** The result, if it is already known for the current text. */
  peek(module: Module, entity: E, variant: V): T | undefined;
}

/**
 * Caches a function of an entity. It runs again when the entity is edited, when something changes that it read
 * through the module, `bodyOf` or another derived function, or when the variant (a target, say) is not the same object.
 */
export function derived<E extends Entity, T, V = void>(
  compute: (module: Module, entity: E, variant: V) => T,
): Derived<E, T, V> {
  const entries = new WeakMap<E, Entry<T>>();
  const current = (module: Module, entity: E, variant: V): Entry<T> | undefined => {
    const entry = entries.get(entity);
    return entry && entry.variant === variant && isCurrent(entry, module) ? entry : undefined;
  };
  const get = (module: Module, entity: E, variant: V): T => {
    let entry = current(module, entity, variant);
    if (!entry) entries.set(entity, (entry = fill(module, entity, variant, () => compute(module, entity, variant))));
    noteWholeEntity(entity);
    return deliver(entry);
  };
  return Object.assign(get, {
    peek: (module: Module, entity: E, variant: V) => current(module, entity, variant)?.value,
  });
}

/** The same for a function of the whole module. */
export function derivedOfModule<T, V = void>(
  compute: (module: Module, variant: V) => T,
): (module: Module, variant: V) => T {
  const entries = new WeakMap<Module, Entry<T>>();
  return (module, variant) => {
    let entry = entries.get(module);
    if (!entry || entry.variant !== variant || !isCurrent(entry, module)) {
      entries.set(module, (entry = fill(module, module, variant, () => compute(module, variant))));
    }
    return deliver(entry);
  };
}
