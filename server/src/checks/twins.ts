// Nearly half of a library's overloads differ from another in nothing but their name.
import type { Module } from "../ir/module";
import type { FunctionEntity } from "../ir/syntax";

const MOST_COMPARED = 8;

interface Seen {
  readonly fn: FunctionEntity;
  readonly afterName: string;
}

/** By length, since hashing every body would cost most of what this saves. */
const seen = new WeakMap<Module, Map<number, Seen[]>>();

/** A function with the same code that was asked about before. Only a file that has not been edited has twins. */
export function twinOf(module: Module, fn: FunctionEntity): FunctionEntity | undefined {
  const { name, text } = fn;
  if (module.version > 0) {
    seen.delete(module);
    return undefined;
  }
  if (!name) return undefined;
  let byLength = seen.get(module);
  if (!byLength) seen.set(module, (byLength = new Map()));
  const afterName = text.slice(name.offset + name.length, text.lastIndexOf("}") + 1);
  const key = afterName.length * 256 + name.offset;
  let alike = byLength.get(key);
  if (!alike) byLength.set(key, (alike = []));
  for (let at = alike.length - 1; at >= 0; at--) {
    const other = alike[at]!;
    if (other.afterName === afterName && other.fn.text.startsWith(text.slice(0, name.offset)))
      return other.fn === fn ? undefined : other.fn;
  }
  if (alike.push({ fn, afterName }) > MOST_COMPARED) alike.shift();
  return undefined;
}
