import type { GpuRule } from "../../rule";
import { foreignCallingConvention } from "./foreign-calling-convention";
import { invalidSymbolName } from "./invalid-symbol-name";
import { kernelCalled } from "./kernel-called";
import { kernelReturnsValue } from "./kernel-returns-value";

export const KERNEL_RULES: readonly GpuRule[] = [
  foreignCallingConvention,
  invalidSymbolName,
  kernelCalled,
  kernelReturnsValue,
];
