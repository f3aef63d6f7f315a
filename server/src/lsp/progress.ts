import { LSPErrorCodes, ResponseError } from "vscode-languageserver";
import type { CancellationToken, ProgressToken, WorkDoneProgressServerReporter } from "vscode-languageserver";
import type { Session } from "./session";

/** Runs a command's long work under a progress bar. The request and the bar can both cancel it. */
export async function withProgress<T>(
  { connection, client }: Session,
  title: string,
  given: ProgressToken | undefined,
  token: CancellationToken,
  work: (signal: AbortSignal, report: (message: string) => void) => Promise<T>,
): Promise<T> {
  const controller = new AbortController();
  const isOwn = given === undefined && client.capabilities.window?.workDoneProgress;
  const { window } = connection;
  const reporter = isOwn ? await window.createWorkDoneProgress() : window.attachWorkDoneProgress(given);
  for (const each of [token, (reporter as Partial<WorkDoneProgressServerReporter>).token]) {
    if (each?.isCancellationRequested) controller.abort();
    each?.onCancellationRequested(() => controller.abort());
  }
  reporter.begin(title, undefined, undefined, true);
  try {
    return await work(controller.signal, (message) => reporter.report(message));
  } catch (error) {
    throw controller.signal.aborted ? new ResponseError(LSPErrorCodes.RequestCancelled, "Cancelled.") : error;
  } finally {
    reporter.done();
  }
}
