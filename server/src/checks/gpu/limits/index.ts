import type { GpuRule } from "../../rule";

export const LIMIT_RULES: readonly GpuRule[] = [];
