import type { GpuRule } from "../../rule";

export const TARGET_RULES: readonly GpuRule[] = [];
