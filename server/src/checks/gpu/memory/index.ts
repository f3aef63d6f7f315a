import type { GpuRule } from "../../rule";
import { addressSpaceCast } from "./address-space-cast";
import { allocaAddressSpace } from "./alloca-address-space";
import { sharedInitializer } from "./shared-initializer";
import { unknownSyncscope } from "./unknown-syncscope";
import { writeToConstant } from "./write-to-constant";

export const MEMORY_RULES: readonly GpuRule[] = [
  addressSpaceCast,
  allocaAddressSpace,
  sharedInitializer,
  unknownSyncscope,
  writeToConstant,
];
