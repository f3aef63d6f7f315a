// A type's size, and what an address space means.
import { layoutOf } from "../../ir/layout";
import type { Module } from "../../ir/module";
import { resolve } from "../../ir/queries";
import { addressSpaceOf, type Type } from "../../ir/types";
import { counted, firstFew } from "../../prose";
import { layoutOn } from "../../targets/memory";
import type { Target } from "../../targets/target";
import { code, plain } from "../markdown";
import { MANUALS } from "../reference";
import { describeTopic } from "../reference/topic";

const MOST_OFFSETS = 24;

/** Such as "16 bytes, aligned to 4". Empty for a type that has no size. */
export function describeSize(module: Module, type: Type, target: Target | undefined): string {
  const written = module.lookup("target datalayout");
  const layout = target
    ? layoutOn(module, type, target)
    : layoutOf(module, type, written?.kind === "datalayout" ? written.value : "");
  if (!layout) return "";
  const { size, align, offsets = [] } = layout;

  const assumed = target || written ? "" : " (by LLVM's default layout, since the file gives none)";
  return `${counted(size, "byte")}, aligned to ${align}${offsets.length > 1 ? `, with fields at ${firstFew(offsets, MOST_OFFSETS)}` : ""}${assumed}.`;
}

export function describeSpace(space: number | undefined, target: Target | undefined): string {
  if (space === undefined || !target) return "";
  const { vendor } = target;
  const known = vendor.addressSpaces.find(({ number }) => number === space);
  const link = MANUALS[vendor.name].addressSpaces;
  if (!known) return describeTopic({ text: `${vendor.title} gives address space ${space} no meaning.`, link });
  return `Address space ${space} is **${plain(known.name)}**. ${describeTopic({ text: known.meaning, link })}`;
}

export function describeType(module: Module, type: Type, target: Target | undefined): string[] {
  const size = describeSize(module, type, target);
  const name = type.text.length > 80 ? "This type" : code(type.text);
  return [size && `${name}: ${size}`, describeSpace(addressSpaceOf(resolve(module, type)), target)];
}
