import type { GpuRule } from "../../rule";

export const HANDLE_RULES: readonly GpuRule[] = [];
