// What a back end makes of memory and of kernels' names.
import { layoutOf, type Layout } from "../ir/layout";
import type { Module } from "../ir/module";
import type { Type } from "../ir/types";
import type { Target } from "./target";

export interface MemoryModel {
  /** Groups of address spaces, no two of which share any memory. */
  readonly disjoint: readonly (readonly number[])[];
  /** Whether the toolchain refuses a store to constant memory. If not, it builds one whose effect is undefined. */
  readonly rejectsConstantStores: boolean;
  readonly allocaSpaces: readonly number[];
  /** The first LLVM whose verifier holds `alloca` to those. */
  readonly allocaCheckedSince: number;
  /** Whether llc refuses every initial value of shared memory. If not, it drops zeros without a word. */
  readonly rejectsSharedZeros: boolean;
  /** Whether llc refuses an unknown scope on every atomic. If not, some get the default scope. */
  readonly rejectsUnknownScopes: boolean;
  /** Whether llc refuses the other vendor's calling conventions. If not, it builds a plain function. */
  readonly rejectsForeignConventions: boolean;
  /** Whether the toolchain refuses a call to a kernel that has no kernel's convention itself. */
  readonly rejectsPlainKernelCalls: boolean;
  /** What the assembler takes for the name of a visible symbol, where it limits them. */
  readonly symbol: RegExp | undefined;
  /** Bytes of stack for one thread. */
  stack(cpu: string, waveSize: number): number;
}

/** llc uses its own data layout, whatever the file says. */
export function layoutOn(module: Module, type: Type, { vendor, triple }: Target): Layout | undefined {
  return layoutOf(module, type, vendor.dataLayout(triple));
}

/** Such as `shared`. */
export function spaceName({ vendor }: Target, space: number): string {
  return vendor.addressSpaces.find(({ number }) => number === space)?.name ?? `addrspace(${space})`;
}
