import type { GpuRule } from "../../rule";
import { divergentBarrier } from "./divergent-barrier";

export const DIVERGENCE_RULES: readonly GpuRule[] = [divergentBarrier];
