import { type CancellationToken, Uri, ViewColumn, window, workspace } from "vscode";
import type { ShowDocumentParams, ShowDocumentRequest, ShowDocumentResult } from "vscode-languageclient/node";

/** The scheme of the documents that the server writes: assembly, comparisons and the like. */
export const VIEW_SCHEME = "gpuir";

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
  });
  return { success: true };
}

/** Views share a column, so that one opened from another does not split the window again. */
export function columnOfViews(): ViewColumn {
  const showing = window.visibleTextEditors.find(({ document }) => document.uri.scheme === VIEW_SCHEME);
  return showing?.viewColumn ?? ViewColumn.Beside;
}
