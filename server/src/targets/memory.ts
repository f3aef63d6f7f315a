// What each back end makes of memory and of kernels' names. Measured with llc 14 to 22 and ptxas 13.
import { layoutOf, type Layout } from "../ir/layout";
import type { Module } from "../ir/module";
import type { Type } from "../ir/types";
import { impliedFeatures } from "./amdgpu/features";
import type { Target, VendorName } from "./target";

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

const MODELS: Readonly<Record<VendorName, MemoryModel>> = {
  nvptx: {
    disjoint: [[1], [3, 7], [4], [5]],
    rejectsConstantStores: true,
    allocaSpaces: [0, 5],
    allocaCheckedSince: Infinity,
    rejectsSharedZeros: false,
    rejectsUnknownScopes: false,
    rejectsForeignConventions: false,
    rejectsPlainKernelCalls: true,
    symbol: /^(?!WARP_SZ$)(?:[a-zA-Z][\w$]*|[_$%][\w$]+)$/,
    stack: () => 512 * 1024,
  },
  amdgpu: {
    disjoint: [[1, 4, 6], [2], [3], [5]],
    rejectsConstantStores: false,
    allocaSpaces: [5],
    allocaCheckedSince: 21,
    rejectsSharedZeros: true,
    rejectsUnknownScopes: true,
    rejectsForeignConventions: true,
    rejectsPlainKernelCalls: false,
    symbol: undefined,
    // A wave's scratch size must fit a register field whose width and unit go by generation.
    stack(cpu, waveSize) {
      const has = (feature: string): boolean => impliedFeatures(cpu)?.has(feature) ?? false;
      const [bits, unit] = has("gfx12-insts") ? [18, 256] : has("gfx11-insts") ? [15, 256] : [13, 1024];
      return ((2 ** bits - 1) * unit) / waveSize;
    },
  },
};

export function memoryModel({ vendor }: Target): MemoryModel {
  return MODELS[vendor.name];
}

/** llc uses its own data layout, whatever the file says. */
export function layoutOn(module: Module, type: Type, { vendor, triple }: Target): Layout | undefined {
  return layoutOf(module, type, vendor.dataLayout(triple));
}

/** Such as `shared`. */
export function spaceName({ vendor }: Target, space: number): string {
  return vendor.addressSpaces.find(({ number }) => number === space)?.name ?? `addrspace(${space})`;
}
