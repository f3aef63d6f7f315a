import type { Writable } from "node:stream";
import { AbstractMessageWriter, type Message, type MessageWriter } from "vscode-languageserver";

/** Sends a message at once and in one piece. The library's writer waits a turn, behind whatever work is queued. */
export class PromptWriter extends AbstractMessageWriter implements MessageWriter {
  constructor(private readonly output: Writable) {
    super();
  }

  write(message: Message): Promise<void> {
    const body = JSON.stringify(message);
    const frame = `Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`;
    return new Promise((resolve) => this.output.write(frame, () => resolve()));
  }

  end(): void {
    this.output.end();
  }
}
