import type { GpuRule } from "../../rule";
import { incompatibleFeature } from "./incompatible-feature";
import { removedFunction } from "./removed-function";

export const FEATURE_RULES: readonly GpuRule[] = [incompatibleFeature, removedFunction];
