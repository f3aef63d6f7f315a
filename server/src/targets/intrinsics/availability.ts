// Which GPUs have an intrinsic, as LLVM 22 answered for one plain overload. Good for hints and guesses, never for errors.
import { AVAILABILITY, GPU_SETS, PROBED_GPUS } from "../gpus.generated";
import { VENDORS } from "../vendors";
import { findIntrinsic, intrinsicName, linesFor, vendorOfIntrinsic } from "./catalogue";

export interface Availability {
  /** Those of the probed GPUs that have it. */
  readonly gpus: readonly string[];
  /** Whether that is all of them. */
  readonly everywhere: boolean;
  /** On NVPTX, the least PTX version on the oldest of them, times ten. */
  readonly ptx: number | undefined;
}

let sets: string[] | undefined;

/** For a name with or without its `@` and overloads. Undefined when the table does not say. */
export function availabilityOf(mangled: string): Availability | undefined {
  const vendorName = vendorOfIntrinsic(mangled);
  if (!vendorName) return undefined;
  const vendor = VENDORS[vendorName];
  const probed = PROBED_GPUS.split(" ").filter((cpu) => vendor.ownsCpu(cpu));
  const name = intrinsicName(mangled) ?? mangled;
  const pattern = vendor.gpusForOverload(name);
  if (pattern) {
    const gpus = probed.filter((cpu) => pattern.test(cpu));
    return { gpus, everywhere: gpus.length === probed.length, ptx: undefined };
  }
  const intrinsic = findIntrinsic(name);
  const line = intrinsic && linesFor(AVAILABILITY, intrinsic.name.slice("llvm.".length))[0];
  if (!line) return undefined;
  sets ??= GPU_SETS.split("\n");
  const [ptx, ...gpus] = sets[Number(line.split(" ")[1])]!.split(" ");
  return { gpus, everywhere: gpus.length === probed.length, ptx: Number(ptx) || undefined };
}

/** Whether a GPU has an intrinsic; undefined when the table does not cover both. */
export function isAvailable(mangled: string, cpu: string): boolean | undefined {
  const availability = availabilityOf(mangled);
  if (!availability || availability.everywhere) return availability?.everywhere;
  return PROBED_GPUS.split(" ").includes(cpu) ? availability.gpus.includes(cpu) : undefined;
}
