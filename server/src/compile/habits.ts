// The habits of LLVM's back ends that decide what a slice must hold.
import type { Target, VendorName } from "../targets/target";

export interface Habits {
  /**
   * Whether it compiles callees before their callers. It then inlines `alwaysinline` functions, keeps values in the
   * registers that a callee leaves alone, and never reaches a local function that nothing calls.
   */
  readonly followsCalls: boolean;
  /** Whether it lays out the shared variables of device functions once, for all the kernels that reach them. */
  readonly poolsSharedMemory: boolean;
  /** Features that all of a module's functions must agree on. */
  readonly moduleFeatures: readonly string[];
  /** Flags without which it would keep a failure to itself. */
  readonly flags: readonly string[];
  /** What it prints for tagged code only after the last function and its figures. */
  readonly lastWords: string;
}

const HABITS: Record<VendorName, Habits> = {
  nvptx: { followsCalls: false, poolsSharedMemory: false, moduleFeatures: [], flags: [], lastWords: ".debug_" },
  amdgpu: {
    followsCalls: true,
    poolsSharedMemory: true,
    moduleFeatures: ["xnack", "sramecc"],
    flags: ["-pass-remarks=amdgpu-remove-incompatible-functions"],
    lastWords: ".note.GNU-stack",
  },
};

export function habitsOf({ vendor }: Target): Habits {
  return HABITS[vendor.name];
}
