import { Disposable, EventEmitter, type Uri, workspace } from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import type { Status } from "../../server/src/lsp/protocol";

/** The server's last word on each open document. A notification takes one handler, so this one passes it on. */
export class Statuses implements Disposable {
  readonly #byUri = new Map<string, Status>();
  readonly #changed = new EventEmitter<Status>();
  readonly #subscriptions: Disposable;
  readonly onDidChange = this.#changed.event;

  constructor(client: LanguageClient) {
    this.#subscriptions = Disposable.from(
      this.#changed,
      client.onNotification("gpuir/status", (status: Status) => {
        this.#byUri.set(status.uri, status);
        this.#changed.fire(status);
      }),
      workspace.onDidCloseTextDocument(({ uri }) => this.#byUri.delete(uri.toString())),
    );
  }

  of(uri: Uri): Status | undefined {
    return this.#byUri.get(uri.toString());
  }

  dispose(): void {
    this.#subscriptions.dispose();
  }
}
