import { perBody } from "../ir/body";
import type { Body, Instruction } from "../ir/syntax";

/** For each local's id, the instructions that use it, once for each use. Debug records are no uses. */
export const usersIn: (body: Body) => ReadonlyMap<string, readonly Instruction[]> = perBody((body) => {
  const users = new Map<string, Instruction[]>();
  for (const instruction of body.instructions) {
    for (const { kind, id } of instruction.names) {
      if (kind !== "local" && kind !== "label") continue;
      const list = users.get(id);
      if (list) list.push(instruction);
      else users.set(id, [instruction]);
    }
  }
  return users;
});
