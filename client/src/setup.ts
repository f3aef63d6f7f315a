import { dirname } from "node:path";
import { commands, Disposable, ProcessExecution, Task, tasks, TaskScope, window, workspace } from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import type { Statuses } from "./status";

/** Runs `gpuir setup` and `gpuir doctor` in a terminal, and offers the first, once, when llc is missing. */
export function registerSetup(program: string, client: LanguageClient, statuses: Statuses): Disposable {
  const offer = statuses.onDidChange(({ missingLlc }) => {
    if (!missingLlc) return;
    offer.dispose();
    void offerSetup();
  });
  return Disposable.from(
    offer,
    commands.registerCommand("gpuir.setup", () => runInTerminal(program, "setup", [])),
    commands.registerCommand("gpuir.doctor", () => runInTerminal(program, "doctor", toolFlags())),
    tasks.onDidEndTaskProcess(async ({ execution: { task }, exitCode }) => {
      if (task.source === "gpuir" && task.name === "setup" && exitCode === 0) await client.restart();
    }),
  );
}

async function offerSetup(): Promise<void> {
  const llc = workspace.getConfiguration("gpuir").get<string>("llc");
  // An llc that is set is never replaced by another, so installing one would not help.
  const choice = llc
    ? await window.showWarningMessage("The llc in the setting gpuir.llc cannot compile this file.", "Open Settings")
    : await window.showInformationMessage("gpuir needs LLVM's llc to show assembly.", "Install LLVM", "Open Settings");
  if (choice === "Install LLVM") await commands.executeCommand("gpuir.setup");
  if (choice === "Open Settings") await commands.executeCommand("workbench.action.openSettings", "gpuir.llc");
}

function toolFlags(): string[] {
  const settings = workspace.getConfiguration("gpuir");
  return ["llc", "ptxas"].flatMap((tool) => (settings.get(tool) ? [`--${tool}=${settings.get<string>(tool)}`] : []));
}

/** A process task needs no shell, lets sudo ask for a password, and leaves its output on screen. */
async function runInTerminal(program: string, subcommand: string, flags: string[]): Promise<void> {
  const execution = new ProcessExecution(process.execPath, [program, subcommand, ...flags], {
    cwd: workspace.workspaceFolders?.[0]?.uri.fsPath ?? dirname(program),
    env: { ELECTRON_RUN_AS_NODE: "1" },
  });
  const task = new Task({ type: "process" }, TaskScope.Workspace, subcommand, "gpuir", execution, []);
  task.presentationOptions = { focus: true, echo: false };
  await tasks.executeTask(task);
}
