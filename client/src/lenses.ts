// VS Code forgets a lens's arguments when newer lenses arrive, but may go on showing the lens, and a click then fails
// with "Actual command not found". So each lens gets a command of its own that needs none.
import { LRUCache } from "lru-cache";
import { type CodeLens, type Command, commands, type Disposable } from "vscode";

/** Each command costs a message to the window, so a library's thousands of lenses are left as they are. */
const MOST_LENSES = 500;

const registered = new LRUCache<string, { readonly id: string; readonly handler: Disposable }>({
  max: 10 * MOST_LENSES,
  dispose: ({ handler }) => void handler.dispose(),
});
let lastNumber = 0;

function bound({ command, arguments: args = [], ...rest }: Command): Command {
  const key = JSON.stringify([command, args]);
  let entry = registered.get(key);
  if (!entry) {
    const id = `_gpuir.lens.${++lastNumber}`;
    const handler = commands.registerCommand(id, () => commands.executeCommand(command, ...(args as unknown[])));
    registered.set(key, (entry = { id, handler }));
  }
  return { ...rest, command: entry.id };
}

export function withArgumentsBound(lenses: CodeLens[] | null | undefined): CodeLens[] | null | undefined {
  if (!lenses || lenses.length > MOST_LENSES) return lenses;
  for (const lens of lenses) if (lens.command?.arguments) lens.command = bound(lens.command);
  return lenses;
}
