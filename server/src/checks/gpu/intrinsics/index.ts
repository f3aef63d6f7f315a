import type { GpuRule } from "../../rule";

export const INTRINSIC_RULES: readonly GpuRule[] = [];
