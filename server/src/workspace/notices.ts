// What gpuir says of a file as a whole.
import type { Finding } from "../checks/finding";
import type { Code } from "../checks/rule";
import { lineAround } from "../ir/lines";
import { place } from "../ir/place";
import type { Missing } from "../toolchain/search";
import type { OpenFile } from "./open-file";

export const NO_LLC: Code = {
  code: "no-llc",
  severity: "information",
  summary: "No usable llc was found for a GPU file. All that needs none still works; `gpuir setup` installs one.",
};

export const FRAGMENT: Code = {
  code: "fragment",
  severity: "error",
  summary: "So many names are undefined that the file is only part of a module. One message stands for them all.",
};

export const TOO_MANY: Code = {
  code: "too-many-diagnostics",
  severity: "information",
  summary: "A file shows at most 1,000 diagnostics, the most severe first. This says how many are left out.",
};

export const NOTICES: readonly Code[] = [NO_LLC, FRAGMENT, TOO_MANY];

export function noLlcFinding({ module, targets }: OpenFile, { reason }: Missing): Finding[] {
  const entity =
    module.lookup("target triple") ?? module.entities.find(({ kind }) => kind !== "trivia" && kind !== "other-module");
  if (!entity || !targets.vendor) return [];
  const { code, severity } = NO_LLC;
  return [{ code, severity, place: place(entity, lineAround(entity, 0)), message: reason }];
}
