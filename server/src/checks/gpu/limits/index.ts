import type { GpuRule } from "../../rule";
import { constantMemoryLimit } from "./constant-memory-limit";
import { parameterLimit } from "./parameter-limit";
import { sharedMemoryLimit } from "./shared-memory-limit";
import { stackLimit } from "./stack-limit";

export const LIMIT_RULES: readonly GpuRule[] = [constantMemoryLimit, parameterLimit, sharedMemoryLimit, stackLimit];
