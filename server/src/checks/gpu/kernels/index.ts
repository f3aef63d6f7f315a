import type { GpuRule } from "../../rule";

export const KERNEL_RULES: readonly GpuRule[] = [];
