import which from "which";

/** A program that a test drives: the one named by an environment variable, or else the one on PATH. */
export function findProgram(name: string, variable: string): string {
  const path = which.sync(process.env[variable] ?? name, { nothrow: true });
  if (path === null) throw new Error(`This test needs ${name}. Put it on PATH, or set ${variable} to it.`);
  return path;
}
