import { basename, dirname, join } from "node:path";
import type { VendorName } from "../targets/target";
import { cudaRoots, entriesOf, realPath, rocmRoots } from "./search";

/** Bitcode files by name without `.bc`: `libdevice`, or `ocml`, `ockl`, `oclc_isa_version_906` and the like. */
export type DeviceLibraries = ReadonlyMap<string, string>;

function libdevice(ptxas: string | undefined): DeviceLibraries {
  const roots = [...(ptxas ? [join(dirname(realPath(ptxas)), "..")] : []), ...cudaRoots()];
  const folders = [...roots.map((root) => join(root, "nvvm", "libdevice")), "/usr/lib/nvidia-cuda-toolkit/libdevice"];
  const [path] = folders.flatMap((folder) => entriesOf(folder, /^libdevice\.\d+\.bc$/));
  return new Map(path ? [["libdevice", path]] : []);
}

function rocmLibraries(): DeviceLibraries {
  const withClang = ["/usr/lib", "/usr/lib64"]
    .flatMap((lib) => [lib, ...entriesOf(lib, /^llvm-?\d+$/).map((llvm) => join(llvm, "lib"))])
    .flatMap((lib) => entriesOf(join(lib, "clang"), /^\d/));
  const roots = [...rocmRoots(), ...entriesOf("/usr/lib", /-linux-gnu$/), "/usr/lib", "/usr/lib64", ...withClang];
  for (const root of roots) {
    const paths = entriesOf(join(root, "amdgcn", "bitcode"), /\.bc$/);
    if (paths.length > 0) return new Map(paths.map((path) => [basename(path, ".bc"), path]));
  }
  return new Map();
}

/** The libraries that define `__nv_*`, or `__ocml_*` and `__ockl_*`. Empty when they are not installed. */
export function findDeviceLibraries(vendor: VendorName, ptxas: string | undefined): DeviceLibraries {
  return vendor === "nvptx" ? libdevice(ptxas) : rocmLibraries();
}
