import { assembly, functionNamed } from "../features/assembly";
import { commentLine, gpuName } from "../features/assembly-text";
import type { OpenFile } from "../workspace/open-file";
import { oneOf, parseFlags, pickedTarget, TARGET_FLAGS, TOOL_FLAGS, UsageError, withWorkspace } from "./arguments";
import { openPath } from "./input";
import { printable } from "./text-report";

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseFlags(args, {
    ...TARGET_FLAGS,
    ...TOOL_FLAGS,
    function: { type: "string" },
    format: { type: "string" },
  });
  const format = oneOf("format", values.format, ["text", "json"]);
  const [path] = positionals;
  if (path === undefined || positionals.length > 1) throw new UsageError("Name one file to compile.");
  const name = values.function?.replace(/^@/, "");

  return withWorkspace(values, async (workspace) => {
    const file = await openPath(workspace, path, { purpose: "asm", picked: pickedTarget(values) });
    if (name !== undefined && !functionNamed(file, name)) throw new UsageError(`${path} defines no function @${name}.`);
    const result = await assembly(file, name);
    if (format === "json") console.log(JSON.stringify(result));
    if (file.llvm?.kind === "missing") throw new UsageError(file.llvm.reason);

    for (const { name: each, lines, error } of format === "text" ? result.functions : []) {
      if (error) console.error(printable(`gpuir: @${each}: ${error}`));
      else console.log(printable([heading(file, each), ...lines.map(({ text }) => text), ""].join("\n")));
    }
    return result.functions.some(({ error }) => error) ? 1 : 0;
  });
}

function heading(file: OpenFile, name: string): string {
  const target = file.targets.of(functionNamed(file, name)!)!;
  return commentLine(target, `@${name} for ${gpuName(target)} (${target.origin.reason})`);
}
