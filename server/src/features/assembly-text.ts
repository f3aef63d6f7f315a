// The words and comments around assembly that is shown as text.
import type { Target } from "../targets/target";
import type { OpenFile } from "../workspace/open-file";

/** Such as `sm_80 +ptx80`. */
export function gpuWithFeatures({ cpu, triple, features }: Target): string {
  return `${cpu || triple} ${features}`.trim();
}

export function commentLine(target: Target | undefined, text: string): string {
  return `${target?.vendor.comment ?? "//"} ${text.replace(/[\r\n]+/g, " ")}`;
}

/** For a view of the file's assembly. */
export const extensionOf = ({ targets }: OpenFile): string => targets.vendor?.assembly.toLowerCase() ?? "txt";
