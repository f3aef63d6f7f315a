import { findProgram, pathFolders } from "../../server/src/toolchain/search";

/** The editor or browser that a test is about: the one named by an environment variable, or else the one on PATH. */
export function requiredProgram(name: string, variable: string): string {
  const path = process.env[variable] ?? findProgram(name, pathFolders());
  if (!path) throw new Error(`This test needs ${name}. Put it on PATH, or set ${variable} to it.`);
  return path;
}
