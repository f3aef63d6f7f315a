import type { Session } from "./session";

export function refreshLenses({ connection, client }: Session): void {
  if (client.capabilities.workspace?.codeLens?.refreshSupport) {
    connection.sendRequest("workspace/codeLens/refresh").catch(() => {});
  }
}
