// Texture, surface and sampler handles: which kind each operand needs, and which kind each source has.
import type { Module } from "../../ir/module";
import type { Place } from "../../ir/place";
import { calleeOf, withoutCasts } from "../../ir/queries";
import type { FunctionEntity, Instruction, Parameter, Value } from "../../ir/syntax";
import type { Target } from "../target";
import { annotationsOf } from "./annotations";

export type HandleKind = "texture" | "surface" | "sampler";

export const PTX_TYPES: Readonly<Record<HandleKind, string>> = {
  texture: ".texref",
  surface: ".surfref",
  sampler: ".samplerref",
};

export interface HandleUse {
  readonly operation: "tex" | "tld4" | "suld" | "sust" | "txq" | "suq";
  /** Whether it is a fetch that takes its sampler from the texture. */
  readonly unified: boolean;
  readonly operands: readonly { readonly value: Value; readonly wants: HandleKind }[];
}

const USE = /^@llvm\.nvvm\.(tex|tld4|suld|sust|txq|suq)\.(unified\.)?/;

export function handleUseOf(instruction: Instruction): HandleUse | undefined {
  const match = instruction.call && USE.exec(calleeOf(instruction) ?? "");
  if (!match) return undefined;
  const operation = match[1] as HandleUse["operation"];
  const unified = match[2] !== undefined;
  const wanted: HandleKind[] = operation.startsWith("su")
    ? ["surface"]
    : operation === "txq" || unified
      ? ["texture"]
      : ["texture", "sampler"];
  const operands = instruction.operands
    .slice(0, wanted.length)
    .map((value, index) => ({ value, wants: wanted[index]! }));
  return { operation, unified, operands };
}

/** A global or a kernel's parameter that a handle stands for. */
export interface HandleSymbol {
  readonly id: string;
  readonly isParameter: boolean;
  /** Undefined for a global that no annotation gives a kind. */
  readonly annotation: { readonly kind: HandleKind; readonly key: string; readonly place: Place } | undefined;
}

const GLOBAL_KINDS = new Map<string, HandleKind>([
  ["texture", "texture"],
  ["surface", "surface"],
  ["sampler", "sampler"],
]);

/** These annotate the kernel, and their value is the parameter's index. */
const PARAMETER_KINDS = new Map<string, HandleKind>([
  ["rdoimage", "texture"],
  ["wroimage", "surface"],
  ["rdwrimage", "surface"],
  ["sampler", "sampler"],
]);

function annotationOf(module: Module, id: string, index?: number): HandleSymbol["annotation"] {
  for (const { key, value, place } of annotationsOf(module).get(id) ?? []) {
    const kind = index === undefined ? GLOBAL_KINDS.get(key) : value === index && PARAMETER_KINDS.get(key);
    if (kind) return { kind, key, place };
  }
  return undefined;
}

export function symbolOfGlobal(module: Module, id: string): HandleSymbol {
  return { id, isParameter: false, annotation: annotationOf(module, id) };
}

/** Undefined for a bindless object, which is any other 64-bit value. */
export function symbolOf(
  module: Module,
  fn: FunctionEntity,
  source: Parameter | Instruction | undefined,
): HandleSymbol | undefined {
  if (source?.kind === "parameter") {
    const annotation = annotationOf(module, fn.id ?? "", source.index);
    return annotation && { id: source.id, isParameter: true, annotation };
  }
  const argument = source && calleeOf(source)?.startsWith("@llvm.nvvm.texsurf.handle") && source.operands.at(-1);
  const global = argument && withoutCasts(argument);
  return global && global.kind === "global" ? symbolOfGlobal(module, global.id) : undefined;
}

/** For OpenCL's triple, LLVM writes `texmode_independent` and makes every handle a symbol. All others are unified. */
export function hasIndependentSamplers({ triple }: Target): boolean {
  return triple.split("-").includes("nvcl");
}

/** Whether a handle that is used directly becomes its symbol. Before LLVM 20, CUDA's did so only on Fermi. */
export function foldsToSymbol(target: Target, { isParameter }: HandleSymbol): boolean {
  if (hasIndependentSamplers(target)) return true;
  return !isParameter && ((target.backEnd?.llvmVersion ?? Infinity) >= 20 || /^sm_2\d$/.test(target.cpu));
}
