import { type CancellationToken, type Disposable, Uri, ViewColumn, window, workspace } from "vscode";
import { State, TextDocumentContentRequest } from "vscode-languageclient/node";
import type {
  LanguageClient,
  ShowDocumentParams,
  ShowDocumentRequest,
  ShowDocumentResult,
} from "vscode-languageclient/node";

/** The scheme of the documents that the server writes: assembly, comparisons and the like. */
const VIEW_SCHEME = "gpuir";

/** Opens the server's views beside the IR. Any other document opens as usual. */
export async function showBeside(
  params: ShowDocumentParams,
  token: CancellationToken,
  next: ShowDocumentRequest.HandlerSignature,
): Promise<ShowDocumentResult> {
  const uri = Uri.parse(params.uri);
  if (uri.scheme !== VIEW_SCHEME) return (await next(params, token)) as ShowDocumentResult;
  await window.showTextDocument(await workspace.openTextDocument(uri), {
    viewColumn: columnOfViews(),
    preserveFocus: params.takeFocus !== true,
    // A report may give way to the next view, but the assembly that someone is watching keeps its tab.
    preview: !/\.(ptx|gcn|nvsass)$/.test(uri.path),
  });
  return { success: true };
}

/** Views share a column, so that one opened from another does not split the window again. */
export function columnOfViews(): ViewColumn {
  const showing = window.visibleTextEditors.find(({ document }) => document.uri.scheme === VIEW_SCHEME);
  return showing?.viewColumn ?? ViewColumn.Beside;
}

/** A restarted server keeps a view current only after it is asked for it again. */
export function refreshViewsOnRestart(client: LanguageClient): Disposable {
  return client.onDidChangeState(async ({ newState }) => {
    if (newState !== State.Running) return;
    // The state changes before the features are registered; this waits for the start under way.
    await client.start();
    const views = workspace.textDocuments.filter(({ uri }) => uri.scheme === VIEW_SCHEME);
    for (const { onDidChangeEmitter } of client.getFeature(TextDocumentContentRequest.method)?.getProviders() ?? []) {
      for (const { uri } of views) onDidChangeEmitter.fire(uri);
    }
  });
}
