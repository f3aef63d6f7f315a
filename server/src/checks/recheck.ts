// Which instructions of a long function an edit can have made wrong, so that a keystroke need not check them all.
import { ANY_DECLARATION, noteKey } from "../ir/derived";
import type { Module } from "../ir/module";
import { typeOf } from "../ir/queries";
import type { Body, FunctionEntity, Instruction, Local } from "../ir/syntax";

/** Below this many instructions, finding out costs as much as checking. */
const LONG = 100;

/** The last long function of a module in which the `edit` rules found nothing. */
interface Clean {
  readonly id: string | undefined;
  readonly declarationsVersion: number;
  readonly locals: Body["locals"];
  /** An instruction with a later serial was parsed after this. */
  readonly lastSerial: number;
}

const lastClean = new WeakMap<Module, Clean>();

export function noteClean(module: Module, { id }: FunctionEntity, { instructions, locals }: Body): void {
  if (instructions.length < LONG) return;
  const lastSerial = instructions.reduce((last, { serial }) => Math.max(last, serial), 0);
  lastClean.set(module, { id, declarationsVersion: module.declarationsVersion, locals, lastSerial });
}

/** The instructions that are new since the function was last clean, or that name a local which has changed since. */
export function suspectsIn(module: Module, fn: FunctionEntity, body: Body): readonly Instruction[] {
  const clean = lastClean.get(module);
  if (!clean || clean.id !== fn.id || clean.declarationsVersion !== module.declarationsVersion)
    return body.instructions;
  if (module.lookupAll(fn.id ?? "").length !== 1) return body.instructions;
  // The instructions that are passed over look up nothing, but still depend on what they name.
  noteKey(ANY_DECLARATION);
  const changed = new Set<string>();
  clean.locals.forEach((old, id) => {
    const now = body.locals.get(id);
    if (now !== old && !isAlike(module, old, now)) changed.add(id);
  });
  return body.instructions.filter(
    ({ serial, names }) => serial > clean.lastSerial || (changed.size > 0 && names.some(({ id }) => changed.has(id))),
  );
}

function isAlike(module: Module, old: Local, now: Local | undefined): boolean {
  return now !== undefined && typeOf(module, old).text === typeOf(module, now).text;
}
