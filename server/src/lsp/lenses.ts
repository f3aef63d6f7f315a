import { CodeActionKind, type CodeAction, type Command } from "vscode-languageserver";
import type { Session } from "./session";

export function refreshLenses({ connection, client }: Session): void {
  if (client.capabilities.workspace?.codeLens?.refreshSupport) {
    connection.sendRequest("workspace/codeLens/refresh").catch(() => {});
  }
}

/** For editors that have no lenses. */
export const actionFor = (command: Command): CodeAction => ({
  title: command.title,
  kind: CodeActionKind.Empty,
  command,
});
