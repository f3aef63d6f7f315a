import type { CodeLens, Command } from "vscode-languageserver-types";
import { positionOf } from "../ir/lines";
import { bareName } from "../ir/names";
import type { FunctionEntity } from "../ir/syntax";
import type { OpenFile } from "../workspace/open-file";

export const SHOW_ASSEMBLY = "gpuir.showAssembly";

export function showAssemblyCommand({ uri, targets: { vendor } }: OpenFile, fn: FunctionEntity): Command | undefined {
  if (!vendor || !fn.id) return undefined;
  return { title: `Show ${vendor.assembly}`, command: SHOW_ASSEMBLY, arguments: [uri, bareName(fn.id)] };
}

export function assemblyLenses(file: OpenFile): CodeLens[] {
  return file.module.functions.flatMap((fn) => {
    const command = showAssemblyCommand(file, fn);
    const start = positionOf(fn, 0);
    return command ? { range: { start, end: start }, command } : [];
  });
}
