// Which instructions of a long function an edit can have made wrong, so that a keystroke need not check them all.
import { ANY_DECLARATION, noteKey } from "../ir/derived";
import type { Module } from "../ir/module";
import { latestSerial } from "../ir/parser/instruction";
import { typeOf } from "../ir/queries";
import type { Body, FunctionEntity, Instruction, Local } from "../ir/syntax";

/** In a shorter body, finding out costs as much as checking. */
export const isLong = ({ instructions }: Body): boolean => instructions.length >= 100;

/** The last long function of a module in which the `edit` rules found nothing. */
interface Clean {
  readonly id: string | undefined;
  readonly declarationsVersion: number;
  readonly parameters: readonly Local[];
  readonly body: Body;
  /** An instruction with a later serial was parsed after this. */
  readonly lastSerial: number;
}

const lastClean = new WeakMap<Module, Clean>();

export function noteClean(module: Module, { id, parameters }: FunctionEntity, body: Body): void {
  const { declarationsVersion } = module;
  lastClean.set(module, { id, declarationsVersion, parameters, body, lastSerial: latestSerial() });
}

const always = (): boolean => true;

/** Tells the instructions that are new since the function was last clean, or that name a local which has changed. */
export function touchedSinceClean(module: Module, fn: FunctionEntity, body: Body): (each: Instruction) => boolean {
  const clean = lastClean.get(module);
  if (!clean || clean.id !== fn.id || clean.declarationsVersion !== module.declarationsVersion) return always;
  if (module.lookupAll(fn.id ?? "").length !== 1 || body.misnamed.length > 0) return always;
  // The instructions that are passed over look up nothing, but still depend on what they name.
  noteKey(ANY_DECLARATION);
  const changed = new Set<string>();
  for (const old of [
    ...clean.parameters,
    ...clean.body.blocks,
    ...between(clean.body.instructions, body.instructions),
  ]) {
    if (old.id !== undefined && !isAlike(module, old, body.locals.get(old.id))) changed.add(old.id);
  }
  return ({ serial, names }) =>
    serial > clean.lastSerial || (changed.size > 0 && names.some(({ id }) => changed.has(id)));
}

/** The old instructions, less those at the start and the end that are still there. */
function between(old: readonly Instruction[], now: readonly Instruction[]): readonly Instruction[] {
  const isSame = (a: Instruction | undefined, b: Instruction | undefined): boolean =>
    a !== undefined && a.serial === b?.serial && a.id === b.id;
  let start = 0;
  while (isSame(old[start], now[start])) start++;
  let end = old.length;
  while (end > start && isSame(old[end - 1], now[end - 1 + now.length - old.length])) end--;
  return old.slice(start, end);
}

function isAlike(module: Module, old: Local, now: Local | undefined): boolean {
  return now !== undefined && typeOf(module, old).text === typeOf(module, now).text;
}
