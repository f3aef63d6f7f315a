// LLVM's generic, NVVM and AMDGCN intrinsics, in each of the versions that the catalogue was generated from.
import { LRUCache } from "lru-cache";
import type { Type } from "../../ir/types";
import type { VendorName } from "../target";
import { FORMS, OTHER_TARGETS, SIGNATURES, VERSIONS } from "./catalogue.generated";
import { mangleType, readSignature, type Signature } from "./signature";

/** One form of an intrinsic. A name whose signature changed between versions of LLVM has several. */
export interface Intrinsic {
  /** Without `@` and without the suffixes of its overloads: `llvm.sin`. */
  readonly name: string;
  /** Undefined for the intrinsics of every target. */
  readonly vendor: VendorName | undefined;
  readonly signature: Signature;
  readonly memory: "none" | "read" | "write" | "readwrite";
  /** The only memory that it touches, where LLVM limits that. */
  readonly reach: "arguments" | "inaccessible" | undefined;
  readonly convergent: boolean;
  readonly sideEffects: boolean;
  readonly noReturn: boolean;
  /** The catalogued versions that define this form. */
  readonly versions: readonly number[];
  /** Those that rewrite it on reading. */
  readonly upgradedBy: readonly number[];
  /** The intrinsic or `atomicrmw` operation that it is rewritten to, where there is one. */
  readonly successor: string | undefined;
}

export const CATALOGUED_VERSIONS = VERSIONS;
export const REFERENCE_VERSION = Math.max(...VERSIONS);

const MEMORY: Readonly<Record<string, Intrinsic["memory"]>> = { n: "none", r: "read", w: "write" };

/** Thousands of forms share a few hundred signatures, each read when it is first needed. */
let signatures: (string | Signature)[] | undefined;
const byName = new Map<string, readonly Intrinsic[]>();
const byMangledName = new LRUCache<string, Intrinsic[]>({ max: 1024, memoMethod: searchForms });
const byVendor = new Map<string, readonly Intrinsic[]>();

/** Whose intrinsic a name would be, with or without its `@`. */
export function vendorOfIntrinsic(name: string): VendorName | undefined {
  const start = name.startsWith("@") ? 1 : 0;
  return name.startsWith("llvm.nvvm.", start) ? "nvptx" : name.startsWith("llvm.amdgcn.", start) ? "amdgpu" : undefined;
}

/** Whether a name belongs to a target that the catalogue leaves out, such as `llvm.x86.…`. */
export function isOtherTargets(name: string): boolean {
  return OTHER_TARGETS.split(" ").includes(name.split(".")[1] ?? "");
}

/** The name in a function's id, when it lies in LLVM's own namespace: `llvm.sin.f32` for `@llvm.sin.f32`. */
export function intrinsicName(id: string): string | undefined {
  return id.startsWith("@llvm.") ? id.slice(1) : id.startsWith('@"llvm.') ? id.slice(2, -1) : undefined;
}

function signatureAt(index: number): Signature {
  const known = (signatures ??= SIGNATURES.split("\n"))[index]!;
  return typeof known === "string" ? (signatures[index] = readSignature(known)) : known;
}

const versionLists: (readonly number[])[] = [];

function versionsIn(mask: number): readonly number[] {
  return (versionLists[mask] ??= VERSIONS.filter((_, index) => mask & (1 << index)));
}

function readForm(line: string): Intrinsic {
  const [short, signature, traits = "", defined = 0, upgraded = 0, ...successor] = line.split(" ");
  const name = `llvm.${short}`;
  return {
    name,
    vendor: vendorOfIntrinsic(name),
    signature: signatureAt(Number(signature)),
    memory: MEMORY[traits[0]!] ?? "readwrite",
    reach: traits.includes("a") ? "arguments" : traits.includes("i") ? "inaccessible" : undefined,
    convergent: traits.includes("c"),
    sideEffects: traits.includes("s"),
    noReturn: traits.includes("x"),
    versions: versionsIn(Number(defined)),
    upgradedBy: versionsIn(Number(upgraded)),
    successor: successor.join(" ") || undefined,
  };
}

/** The lines of a table, sorted by their first word, that start with this one. Nothing is indexed beforehand. */
export function linesFor(table: string, word: string): string[] {
  const key = `${word} `;
  let [low, high] = [0, table.length - 1];
  while (low < high) {
    const start = table.lastIndexOf("\n", (low + high) >> 1);
    if (table.slice(start + 1, start + 1 + key.length) < key) low = table.indexOf("\n", start + 1);
    else high = start;
  }
  const lines: string[] = [];
  while (table.startsWith(key, low + 1)) lines.push(table.slice(low + 1, (low = table.indexOf("\n", low + 1))));
  return lines;
}

function formsNamed(name: string): readonly Intrinsic[] {
  let forms = byName.get(name);
  if (!forms) {
    forms = linesFor(FORMS, name.slice("llvm.".length)).map(readForm);
    if (forms.length > 0) byName.set(name, forms);
  }
  return forms;
}

/** Every form that a mangled name (with or without `@`) stands for in any version: longest name first, then newest. */
export function formsOf(mangled: string): readonly Intrinsic[] {
  const name = intrinsicName(mangled) ?? mangled;
  return name.startsWith("llvm.") ? byMangledName.memo(name) : [];
}

function searchForms(name: string): Intrinsic[] {
  const forms = [...formsNamed(name)];
  for (let dot = name.lastIndexOf("."); dot > "llvm".length; dot = name.lastIndexOf(".", dot - 1)) {
    forms.push(...formsNamed(name.slice(0, dot)).filter(({ signature }) => signature.overloads.length > 0));
  }
  return forms;
}

/** The newest catalogued version that is no newer than this one, or else the oldest. */
export function nearestVersion(llvmVersion: number | undefined): number {
  return VERSIONS.findLast((each) => each <= (llvmVersion ?? REFERENCE_VERSION)) ?? VERSIONS[0]!;
}

/** What a mangled name means to this LLVM: an intrinsic that it defines, or else an older one that it upgrades. */
export function findIntrinsic(mangled: string, llvmVersion?: number): Intrinsic | undefined {
  const version = nearestVersion(llvmVersion);
  const forms = formsOf(mangled);
  const [defined, upgraded] = [
    forms.find(({ versions }) => versions.includes(version)),
    forms.find(({ upgradedBy }) => upgradedBy.includes(version)),
  ];
  const found = defined && upgraded && upgraded.name.length > defined.name.length ? upgraded : (defined ?? upgraded);
  // A version between two catalogued ones may have what either has.
  return found ?? (llvmVersion === undefined || VERSIONS.includes(llvmVersion) ? undefined : forms[0]);
}

/** The intrinsics that this LLVM defines for a vendor, or with `undefined` for every target, sorted by name. */
export function intrinsicsOf(vendor: VendorName | undefined, llvmVersion?: number): readonly Intrinsic[] {
  const version = nearestVersion(llvmVersion);
  const key = `${vendor} ${version}`;
  let found = byVendor.get(key);
  if (!found) {
    found = FORMS.trim()
      .split("\n")
      .filter((line) => vendorOfIntrinsic(`llvm.${line}`) === vendor)
      .map(readForm)
      .filter(({ versions }) => versions.includes(version));
    byVendor.set(key, found);
  }
  return found;
}

/** The full name for these overloads: `llvm.sin.f32`. */
export function mangle(intrinsic: Intrinsic, overloads: readonly Type[]): string {
  return [intrinsic.name, ...overloads.map(mangleType)].join(".");
}
