import { Disposable, EventEmitter, RelativePattern, Uri, window, workspace } from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";

export const BITCODE_SCHEME = "gpuir-bitcode";

/** The added suffix gives the document its language. */
const asIr = (file: Uri): Uri => file.with({ scheme: BITCODE_SCHEME, path: `${file.path}.ll` });
const asFile = (ir: Uri): Uri => ir.with({ scheme: "file", path: ir.path.slice(0, -".ll".length) });

/** Opens `.bc` files as read-only IR that follows the file on disk. */
export function registerBitcode(client: LanguageClient): Disposable {
  const changed = new EventEmitter<Uri>();
  const watchers = new Map<string, Disposable>();

  const watch = (ir: Uri): void => {
    if (watchers.has(ir.toString())) return;
    const file = asFile(ir);
    const watcher = workspace.createFileSystemWatcher(new RelativePattern(Uri.joinPath(file, ".."), "*.bc"));
    const refresh = (written: Uri): void => (written.fsPath === file.fsPath ? changed.fire(ir) : undefined);
    watchers.set(ir.toString(), Disposable.from(watcher, watcher.onDidChange(refresh), watcher.onDidCreate(refresh)));
  };

  return Disposable.from(
    changed,
    new Disposable(() => Disposable.from(...watchers.values()).dispose()),
    workspace.registerTextDocumentContentProvider(BITCODE_SCHEME, {
      onDidChange: changed.event,
      async provideTextDocumentContent(ir, token) {
        const { text } = await client.sendRequest<{ text: string }>(
          "gpuir/bitcode",
          { uri: asFile(ir).toString() },
          token,
        );
        watch(ir);
        return text;
      },
    }),
    workspace.onDidCloseTextDocument(({ uri }) => {
      watchers.get(uri.toString())?.dispose();
      watchers.delete(uri.toString());
    }),
    // Only a custom editor can claim a binary file. This one hands over to the text editor and closes.
    window.registerCustomEditorProvider("gpuir.bitcode", {
      openCustomDocument: async (uri) => {
        await workspace.openTextDocument(asIr(uri));
        return { uri, dispose: () => {} };
      },
      resolveCustomEditor: ({ uri }, panel) => {
        void window
          .showTextDocument(asIr(uri), { viewColumn: panel.viewColumn, preview: false })
          .then(() => panel.dispose());
      },
    }),
  );
}
