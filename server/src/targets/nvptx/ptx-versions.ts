// PTX versions are numbers times ten, as in llc's features: `+ptx78` is PTX 7.8.
import { LEAST_PTX, PTX_VERSIONS } from "../gpus.generated";
import type { BackEnd } from "../target";

/** The last version that has warp shuffles and votes without a member mask on sm_70 and later. */
export const LAST_PTX_WITHOUT_SYNC = 63;

/** PTX 9.0 renamed sm_101 to sm_110. */
const LAST_PTX_WITH_SM_101 = 88;

export function formatPtx(version: number): string {
  return (version / 10).toFixed(1);
}

/** The version that features ask for. Of several, llc takes the highest. */
export function ptxVersionIn(features: string): number | undefined {
  const versions = [...features.matchAll(/(?:^|,)\+?ptx(\d+)(?=,|$)/g)].map((match) => Number(match[1]));
  return versions.length > 0 ? Math.max(...versions) : undefined;
}

/** The features with this PTX version, or with none, in place of theirs. */
export function withPtxVersion(features: string, version: number | undefined): string {
  const others = features.split(",").filter((each) => each && ptxVersionIn(each) === undefined);
  return [...(version === undefined ? [] : [`+ptx${version}`]), ...others].join(",");
}

/** The oldest version that knows a GPU, which is also llc's default for it. */
export function leastPtx(cpu: string): number | undefined {
  return Object.hasOwn(LEAST_PTX, cpu) ? LEAST_PTX[cpu] : undefined;
}

/** The versions that an llc can write, oldest first; LLVM 22's when there is none. */
export function ptxVersions(backEnd: BackEnd | undefined): readonly number[] {
  return backEnd?.features.flatMap((each) => ptxVersionIn(each) ?? []).sort((a, b) => a - b) ?? PTX_VERSIONS;
}

/** The newest version up to a limit that llc can write for a GPU; undefined leaves the choice to llc. */
export function newestPtx(cpu: string, backEnd: BackEnd | undefined, limit = Infinity): number | undefined {
  const most = cpu.startsWith("sm_101") ? Math.min(limit, LAST_PTX_WITH_SM_101) : limit;
  return ptxVersions(backEnd).findLast((each) => each <= most && each >= (leastPtx(cpu) ?? 0));
}
