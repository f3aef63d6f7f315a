// Finds the source file that debug information names.
import { stat } from "node:fs/promises";
import { join, posix, resolve } from "node:path";
import type { SourceLocation } from "../ir/debug-info";

/** The path as it was recorded or else, for IR that was made elsewhere, its longest ending under one of the folders. */
export async function findSource(
  { directory, filename }: SourceLocation,
  folders: readonly string[],
): Promise<string | undefined> {
  const [folder, name] = [directory, filename].map((path) => path.replaceAll("\\", "/")) as [string, string];
  const isAbsolute = (path: string): boolean => path.startsWith("/") || path[1] === ":";
  const recorded = isAbsolute(name) || folder === "" ? name : `${folder}/${name}`;
  const parts = posix.normalize(recorded).split("/").filter(Boolean).slice(-16);
  const endings = parts.flatMap((_, index) => folders.map((each) => join(each, ...parts.slice(index))));
  // On Windows, merely looking at `//host/share` signs in to the host.
  const isLocal = isAbsolute(recorded) && !recorded.startsWith("//") && !recorded.startsWith("/??/");
  for (const path of isLocal ? [resolve(recorded), ...endings] : endings) {
    if ((await stat(path).catch(() => undefined))?.isFile()) return path;
  }
  return undefined;
}
