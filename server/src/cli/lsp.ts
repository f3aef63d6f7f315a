import { serve } from "../lsp/server";
import { parseFlags } from "./arguments";
import { tuneEngine } from "./engine";

export function run(args: string[]): Promise<undefined> {
  // VS Code adds `--clientProcessId`, which the protocol's library reads for itself.
  parseFlags(args, { stdio: { type: "boolean" }, clientProcessId: { type: "string" } });
  tuneEngine();
  serve();
  return Promise.resolve(undefined);
}
