// Finds the text for a word, an attribute or an intrinsic.
import type { Type } from "../../ir/types";
import type { Intrinsic } from "../../targets/intrinsics/catalogue";
import { demangleType, exampleOverloads, type OverloadClass } from "../../targets/intrinsics/signature";
import type { Vendor, VendorName } from "../../targets/target";
import { VENDORS } from "../../targets/vendors";
import { AMDGPU_MANUAL } from "./amdgpu";
import { GENERIC_FAMILIES } from "./generic";
import type { Family, Manual } from "./manual";
import { NVPTX_MANUAL } from "./nvptx";
import { lookUp, type Link, type Topic } from "./topic";
import { ATTACHMENTS, ATTRIBUTES } from "./words";

export const MANUALS: Readonly<Record<VendorName, Manual>> = { nvptx: NVPTX_MANUAL, amdgpu: AMDGPU_MANUAL };

export function attributeTopic(name: string, vendor: Vendor | undefined): Topic | undefined {
  const own = vendor ? MANUALS[vendor.name].attributes : [];
  return lookUp(ATTRIBUTES, name) ?? lookUp(own, name) ?? lookUp(own, name.replace(/-no-.*/, "-no-*"));
}

/** For an attachment's name, a named node's, or a string in one. */
export function metadataTopic(name: string, vendor: Vendor | undefined): Topic | undefined {
  const manual = vendor && MANUALS[vendor.name];
  return lookUp([...ATTACHMENTS, ...(manual?.attachments ?? []), ...(manual?.annotations ?? [])], name);
}

export interface Membership {
  readonly family: Family;
  readonly topic: Topic;
  /** Lower for the families in more common use. */
  readonly rank: number;
}

const memberships = new Map<string, Membership | undefined>();

export function familyOf(intrinsic: Intrinsic): Membership | undefined {
  if (!memberships.has(intrinsic.name)) memberships.set(intrinsic.name, findFamily(intrinsic));
  return memberships.get(intrinsic.name);
}

function findFamily({ name, vendor }: Intrinsic): Membership | undefined {
  const short = name.slice((vendor ? VENDORS[vendor].intrinsicPrefix : "llvm.").length);
  const families = vendor ? MANUALS[vendor].families : GENERIC_FAMILIES;
  const rank = families.findIndex(({ names }) => names.test(short));
  const family = families[rank];
  if (!family) return undefined;
  const groups = family.names.exec(short)!;
  const fill = (text: string): string => text.replace(/\$(\d)/g, (_, number: string) => groups[Number(number)] ?? "");
  return { family, rank, topic: { text: fill(family.text), link: fill(family.link) as Link } };
}

const lists = new Map<string, string[][]>();

/** The item at an index of a list in which `…` stands for any number of items. */
function itemOf(list: string, index: number, length: number, fromEnd = true): string | undefined {
  if (!lists.has(list))
    lists.set(
      list,
      list.split("…").map((part) => part.split(" ").filter(Boolean)),
    );
  const [head = [], tail = []] = lists.get(list)!;
  return (fromEnd ? tail[index - length + tail.length] : undefined) ?? head[index];
}

export interface NamedParameter {
  readonly name: string | undefined;
  readonly usual: string | undefined;
}

/** Empty if they have no names. A family's list may be longer than a member's, whose last parameters are then left out. */
export function parametersOf(intrinsic: Intrinsic): NamedParameter[] {
  const list = familyOf(intrinsic)?.family.parameters;
  if (!list) return [];
  return intrinsic.signature.parameters.map((_, index, { length }) => {
    const [name, usual] = itemOf(list, index, length)?.split("=") ?? [];
    return { name, usual };
  });
}

const COMMON_OVERLOADS: Readonly<Record<OverloadClass, string>> = {
  any: "i32|f32",
  anyint: "i32|i64",
  anyfloat: "f32|f64|f16",
  anyvector: "v4i32",
  anyptr: "p0|p1|p3",
};

/** The sets of overloads that are worth offering, the most usual first. */
export function usualOverloads(intrinsic: Intrinsic, cpu: string, waveSize: number): Type[][] {
  const { overloads } = intrinsic.signature;
  const given = familyOf(intrinsic)?.family.overloads;
  const hints = typeof given === "function" ? given(intrinsic.name, cpu, waveSize) : given;
  const choices = hints ?? (overloads.length === 1 ? COMMON_OVERLOADS[overloads[0]!] : "");
  const examples = exampleOverloads(intrinsic.signature);
  return (overloads.length === 0 ? [""] : choices.split("|")).map((list) =>
    examples.map((example, index) => {
      // The last overloads are an image's descriptors, which older versions of LLVM do not overload.
      const suffix = itemOf(list, index, overloads.length, overloads[index] === "any" && index > 0);
      return demangleType(suffix === "wave" ? `i${waveSize}` : (suffix ?? "")) ?? example;
    }),
  );
}
