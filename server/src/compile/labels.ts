// llc numbers labels through a whole module. These make a function's labels the same in whatever slice it was compiled.
import { Mention } from "../ir/mentions";
import type { Module } from "../ir/module";
import { findAttribute, isLocal } from "../ir/queries";
import type { FunctionEntity } from "../ir/syntax";
import type { Target } from "../targets/target";
import { habitsOf } from "./habits";
import type { Census } from "./census";

const OWN_NUMBER = /\n[.$]?L_*func_(?:begin|end)(\d+):/;
const BY_FUNCTION = /((?:[L=]|L__|Loop )(?:BB|JTI|CPI)(?=\d+_\d)|Lfunc_end|L__func_end|__local_depot)(\d+)/g;
const BY_MODULE = /(callseq |prototype_|\.Lpost_(?:get|add)pc|L_*tmp(?=\d+(?!:\r?\n)\b))(\d+)/g;

/** Labels that hold the function's number get this one. Those that llc counts through the module count from 0. */
export function renumbered(text: string, number: number | undefined): string {
  const counts = new Map<string, Map<string, number>>();
  const counted = text.replace(BY_MODULE, (_, prefix: string, old: string) => {
    const counter = prefix === "prototype_" ? "callseq " : prefix;
    const numbers = counts.get(counter) ?? new Map<string, number>();
    counts.set(counter, numbers);
    if (!numbers.has(old)) numbers.set(old, numbers.size);
    return `${prefix}${numbers.get(old)}`;
  });
  const own = OWN_NUMBER.exec(text)?.[1];
  if (number === undefined || own === String(number)) return counted;
  return counted.replace(BY_FUNCTION, (label, prefix: string, old: string) =>
    old === own ? `${prefix}${number}` : label,
  );
}

const numberings = new WeakMap<
  Census,
  { shape: number; vendor: Target["vendor"]; byId: ReadonlyMap<string, number> }
>();

/** Each function's place in the order in which llc would compile the whole module, by id. */
export function functionNumbers(module: Module, census: Census, target: Target): ReadonlyMap<string, number> {
  let known = numberings.get(census);
  if (known?.shape !== census.shape || known.vendor !== target.vendor) {
    known = { shape: census.shape, vendor: target.vendor, byId: numberFunctions(module, census, target) };
    numberings.set(census, known);
  }
  return known.byId;
}

function numberFunctions(module: Module, census: Census, target: Target): Map<string, number> {
  const numbers = new Map<string, number>();
  const count = ({ id, keywords }: FunctionEntity): void => {
    if (id && !keywords.includes("available_externally")) numbers.set(id, numbers.size);
  };
  if (!habitsOf(target).followsCalls) {
    module.functions.forEach(count);
    return numbers;
  }

  const isTaken = (fn: FunctionEntity): boolean => census.usersOf(fn.id ?? "", Mention.Address).length > 0;
  const isDiscardable = (fn: FunctionEntity): boolean =>
    isLocal(fn) || fn.keywords.some((each) => each.startsWith("linkonce"));
  const isInlinedAway = (fn: FunctionEntity): boolean =>
    isDiscardable(fn) && findAttribute(module, fn, "alwaysinline") !== undefined && !isTaken(fn);
  const seen = new Set<FunctionEntity>();
  const stack: { fn: FunctionEntity; callees: string[] }[] = [];
  const enter = (fn: FunctionEntity | undefined): void => {
    if (!fn?.defined || seen.has(fn)) return;
    seen.add(fn);
    stack.push({ fn, callees: census.calleesOf(fn).reverse() });
  };
  for (const start of module.entities) {
    if (start.kind !== "function" || (isLocal(start) && !isTaken(start)) || isInlinedAway(start)) continue;
    enter(start);
    for (let top; (top = stack.at(-1));) {
      const callee = top.callees.pop();
      if (callee !== undefined) enter(module.lookupFunction(callee));
      else if (!isInlinedAway(stack.pop()!.fn)) count(top.fn);
    }
  }
  return numbers;
}
