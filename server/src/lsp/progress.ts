import { LSPErrorCodes, ResponseError } from "vscode-languageserver";
import type {
  CancellationToken,
  WorkDoneProgressReporter,
  WorkDoneProgressServerReporter,
} from "vscode-languageserver";
import { Refusal } from "../features/workbench/subject";
import type { CommandHandler, Session } from "./session";

/** Runs a command's long work under a progress bar. The request and the bar can both cancel it. */
export async function withProgress<T>(
  { connection, client }: Session,
  title: string,
  given: WorkDoneProgressReporter,
  token: CancellationToken,
  work: (signal: AbortSignal, report: (message: string) => void) => Promise<T>,
): Promise<T> {
  const controller = new AbortController();
  // The library's reporter for a request that came without a token has none, and reports to nobody.
  const isOwn = !("_token" in given) && client.capabilities.window?.workDoneProgress;
  const reporter = isOwn ? await connection.window.createWorkDoneProgress() : given;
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

/** Answers a `Refusal` as a failed request, which editors show to the user. */
export function refusing(handler: CommandHandler): CommandHandler {
  return async (...params) => {
    try {
      return await handler(...params);
    } catch (error) {
      throw error instanceof Refusal ? new ResponseError(LSPErrorCodes.RequestFailed, error.message) : error;
    }
  };
}
