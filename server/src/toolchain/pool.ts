import { LRUCache } from "lru-cache";
import type { Program } from "./job";
import { ToolProcess } from "./tool-process";

const MOST_WAITING = 6;
const IDLE_MS = 5 * 60_000;

const keyOf = (program: Program, args: readonly string[]): string => [program.identity, ...args].join("\0");

/** Processes that were started ahead and wait on stdin, one for each command line. Loading LLVM is half a small compile. */
export class Pool {
  private readonly waiting = new LRUCache<string, ToolProcess>({
    max: MOST_WAITING,
    ttl: IDLE_MS,
    ttlAutopurge: true,
    dispose: (tool) => {
      if (tool !== this.taken) tool.stop({ kind: "cancelled" });
    },
  });
  private taken: ToolProcess | undefined;

  fill(program: Program, args: readonly string[]): void {
    const key = keyOf(program, args);
    try {
      if (!this.waiting.get(key)?.isAlive) this.waiting.set(key, new ToolProcess(program.path, args));
    } catch {
      // The job that needs the process will meet the same failure, and report it.
    }
  }

  take(program: Program, args: readonly string[]): ToolProcess | undefined {
    const key = keyOf(program, args);
    const tool = (this.taken = this.waiting.get(key));
    this.waiting.delete(key);
    this.taken = undefined;
    return tool?.isAlive ? tool : undefined;
  }

  clear(): void {
    this.waiting.clear();
  }
}
