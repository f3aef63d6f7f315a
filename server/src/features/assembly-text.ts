// A function's assembly as a document to read.
import type { Target } from "../targets/target";
import type { OpenFile } from "../workspace/open-file";
import { functionNamed } from "./assembly";

/** Such as `sm_80 +ptx80`. */
export function gpuName({ cpu, triple, features }: Target): string {
  return `${cpu || triple} ${features}`.trim();
}

export function commentLine(target: Target | undefined, text: string): string {
  return `${target?.vendor.assembly === "GCN" ? ";" : "//"} ${text.replace(/[\r\n]+/g, " ")}`;
}

/** While the function does not compile, its last assembly stays, under a line that says so. */
export async function assemblyText(file: OpenFile, name: string): Promise<string> {
  const fn = functionNamed(file, name);
  if (!fn) return `${commentLine(file.targets.ofModule, `This file defines no function @${name}.`)}\n`;
  const current = await file.compiled(fn);
  const { target, llvmVersion, error } = current;
  const { lines } = error ? (file.build.latest(fn)?.compiled ?? current) : current;
  const title = target ? `${fn.id} for ${gpuName(target)} (${target.origin.reason}), LLVM ${llvmVersion}` : fn.id!;
  const heading = error ? `${lines.length > 0 ? "Stale. " : ""}${error}` : title;
  const notes = current.note ? [heading, current.note] : [heading];
  return [...notes.map((note) => commentLine(target, note)), ...lines.map(({ text }) => text), ""].join("\n");
}
