import { setImmediate as nextTurn } from "node:timers/promises";
import type { Entity } from "../ir/syntax";
import type { OpenFile } from "./open-file";

export interface Cancellation {
  readonly isCancellationRequested: boolean;
}

const TURN_MS = 8;

/** Visits entities, letting other work in between. False if an edit, a close or a cancellation cut it short. */
export async function eachEntity(
  file: OpenFile,
  entities: readonly Entity[],
  cancellation: Cancellation,
  visit: (entity: Entity) => void,
): Promise<boolean> {
  const { version } = file.module;
  let deadline = performance.now() + TURN_MS;
  for (const entity of entities) {
    visit(entity);
    if (entity.kind !== "function" || performance.now() < deadline) continue;
    await nextTurn();
    const isOpen = file.workspace.get(file.uri) === file;
    if (!isOpen || file.module.version !== version || cancellation.isCancellationRequested) return false;
    deadline = performance.now() + TURN_MS;
  }
  return true;
}
