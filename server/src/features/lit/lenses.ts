// What a lit test offers, as lenses and equally as code actions.
import { CodeActionKind, type CodeAction, type CodeLens, type Command, type Range } from "vscode-languageserver-types";
import { rangeOf } from "../../ir/lines";
import { bareName } from "../../ir/names";
import { readLlcFlags } from "../../targets/flags";
import { runLinesOf, type RunLine } from "../../targets/run-lines";
import { resultOf, shownOf } from "../../workspace/lit";
import type { OpenFile } from "../../workspace/open-file";
import { actionFor } from "../actions";

/** After the URI, each takes the index of a RUN line; without one, `RUN_TEST` runs them all. */
export const USE_RUN_LINE = "gpuir.useRunLine";
export const RUN_TEST = "gpuir.runTest";
/** Takes a function's name. */
export const WRITE_CHECKS = "gpuir.writeChecks";

const STATES = { passed: "passed", failed: "failed", skipped: "skipped", refused: "not run", broken: "not run" };

function targetTitle(file: OpenFile, line: RunLine): string {
  const { cpu } = readLlcFlags(line.llc?.args ?? []);
  // A title is no place for a file's arbitrary text: VS Code reads icons out of it.
  const name = /^[\w-]{1,32}$/.test(cpu) ? cpu : "this target";
  const expecting = line.llc?.expects === "success" ? "" : " (errors expected)";
  return `${line === file.targets.runLine ? "Showing" : "Show"} ${name}${expecting}`;
}

function commandsOn(file: OpenFile, line: RunLine, index: number, count: number): Command[] {
  const { uri, module } = file;
  const result = resultOf(file, index);
  const state = result?.version === module.version ? ` (${STATES[result.verdict.kind]})` : "";
  return [
    ...(line.llc ? [{ title: targetTitle(file, line), command: USE_RUN_LINE, arguments: [uri, index] }] : []),
    { title: `Run${state}`, command: RUN_TEST, arguments: [uri, index] },
    ...(index === 0 && count > 1 ? [{ title: "Run all", command: RUN_TEST, arguments: [uri] }] : []),
  ];
}

export function litLenses(file: OpenFile): CodeLens[] {
  const lines = runLinesOf(file.module);
  return lines.flatMap((line, index) => {
    const range = rangeOf(line.place);
    return range ? commandsOn(file, line, index, lines.length).map((command) => ({ range, command })) : [];
  });
}

/** On a RUN line, what its lenses offer; in a function of a test, running the test and writing its CHECK lines. */
function commandsAt(file: OpenFile, { start }: Range): Command[] {
  const { uri, module } = file;
  const lines = runLinesOf(module);
  const index = lines.findIndex(({ comments }) =>
    comments.some(({ place }) => rangeOf(place)?.start.line === start.line),
  );
  const line = lines[index];
  if (line) return commandsOn(file, line, index, lines.length);

  const { entity } = module.at(start);
  const isChecked = lines.some(({ commands }) => commands.some(({ program }) => program === "FileCheck"));
  if (!isChecked || entity.kind !== "function" || !entity.defined || !entity.id) return [];
  return [
    { title: "Write this function's CHECK lines", command: WRITE_CHECKS, arguments: [uri, bareName(entity.id)] },
    { title: "Run the test", command: RUN_TEST, arguments: [uri] },
  ];
}

/** On a CHECK line that failed, writing the lines anew is a quick fix. */
export function litActions(file: OpenFile, range: Range): CodeAction[] {
  const failsHere = runLinesOf(file.module).some((_, index) => {
    const result = resultOf(file, index);
    return result && shownOf(file, result).some((shown) => shown.range.start.line === range.start.line);
  });
  return commandsAt(file, range).map((command) => {
    const isFix = failsHere && command.command === WRITE_CHECKS;
    return { ...actionFor(command), ...(isFix && { kind: CodeActionKind.QuickFix }) };
  });
}
