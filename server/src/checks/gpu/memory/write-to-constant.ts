import { dominators } from "../../../analysis/dominance";
import { placeOf } from "../../../ir/place";
import { calleeOf } from "../../../ir/queries";
import type { Body, Instruction, Value } from "../../../ir/syntax";
import { addressSpaceOf } from "../../../ir/types";
import type { GpuRule } from "../../rule";

export const writeToConstant: GpuRule = {
  code: "write-to-constant",
  severity: "error",
  summary:
    "Device code writes to constant memory. ptxas rejects that; on AMDGPU, or through a cast, it builds but is undefined, which is a warning.",
  *checkFunction({ fn, body, target }) {
    const { constant, global } = target.vendor.spaces;
    for (const instruction of body.instructions) {
      const pointer = writtenThrough(instruction);
      if (!pointer || originOf(pointer, body, target.vendor.spaces.generic) !== constant) continue;
      const isDirect = instruction.opcode !== "call" && addressSpaceOf(pointer.type) === constant;
      const isRejected =
        isDirect && target.vendor.memory.rejectsConstantStores && dominators(body).parent[instruction.block] !== -1;
      yield {
        place: placeOf(fn, pointer, instruction),
        message: `This writes to constant memory, which a kernel can only read. Keep the data in addrspace(${global}), or set it from the host.`,
        severity: isRejected ? "error" : "warning",
        mayFail: true,
      };
    }
  },
};

function writtenThrough(instruction: Instruction): Value | undefined {
  const { opcode, operands } = instruction;
  if (opcode === "store") return operands[1];
  const isBulk = opcode === "call" && /^@llvm\.mem(cpy|move|set)\./.test(calleeOf(instruction) ?? "");
  return isBulk || opcode === "atomicrmw" || opcode === "cmpxchg" ? operands[0] : undefined;
}

const KEEPS_MEMORY = new Set(["getelementptr", "addrspacecast", "bitcast"]);
const MOST_STEPS = 16;

/** The address space of a pointer, or of what a generic one was cast from. */
function originOf(pointer: Value, { locals }: Body, generic: number): number | undefined {
  for (let steps = 0; addressSpaceOf(pointer.type) === generic && steps < MOST_STEPS; steps++) {
    const source = pointer.kind === "local" ? locals.get(pointer.id) : pointer;
    if ((source?.kind !== "instruction" && source?.kind !== "expression") || !KEEPS_MEMORY.has(source.opcode)) break;
    pointer = source.operands[0]!;
  }
  return addressSpaceOf(pointer.type);
}
