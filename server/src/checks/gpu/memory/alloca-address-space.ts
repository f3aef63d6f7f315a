import { indentAt } from "../../../ir/lines";
import { bareName, idOf, numberOf } from "../../../ir/names";
import { place, placeOf } from "../../../ir/place";
import { placeOfInstruction } from "../../../ir/queries";
import type { Body, FunctionEntity, Instruction } from "../../../ir/syntax";
import { findToken } from "../../../ir/tokens";
import { addressSpaceOf, pointerType } from "../../../ir/types";
import { spaceName } from "../../../targets/memory";
import type { Fix } from "../../finding";
import type { GpuRule } from "../../rule";
import { NEWEST_KNOWN } from "../../ir/versions";

export const allocaAddressSpace: GpuRule = {
  code: "alloca-address-space",
  severity: "error",
  summary:
    "An `alloca` is not in the stack's address space, which is 5 on AMDGPU, and 0 or 5 on NVPTX. It is a warning where LLVM lets it pass.",
  *checkFunction({ fn, body, target, llvmVersion = NEWEST_KNOWN }) {
    const { allocaSpaces, allocaCheckedSince } = target.vendor.memory;
    const { local, generic } = target.vendor.spaces;
    for (const alloca of body.instructions) {
      const space = alloca.opcode === "alloca" ? addressSpaceOf(alloca.type) : undefined;
      if (space === undefined || allocaSpaces.includes(space)) continue;
      yield {
        place: placeOfInstruction(fn, alloca),
        message: `On ${target.vendor.title} the stack is ${spaceName(target, local)} memory, so an alloca must be in addrspace(${local}), not ${spaceName(target, space)}.`,
        severity: llvmVersion >= allocaCheckedSince ? "error" : "warning",
        mayFail: true,
        fixes: space === generic ? moveTo(local, fn, body, alloca) : [],
      };
    }
  },
};

/** The old name goes to a cast, so that no use has to change. */
function moveTo(space: number, fn: FunctionEntity, body: Body, alloca: Instruction): Fix[] {
  const { result } = alloca;
  if (!result) return [];
  let id = idOf("%", numberOf(result.id) < 0 ? `${bareName(result.id)}.stack` : `stack.${bareName(result.id)}`);
  while (body.locals.has(id)) id = idOf("%", `${bareName(id)}_`);
  const { end } = placeOfInstruction(fn, alloca);
  const written = findToken(fn, { start: alloca.start, end }, "addrspace");
  if (written && fn.text.slice(written.start, end) === "addrspace(0)") return [];
  // Typed pointers are kept where the function's other pointers have them.
  const isTyped = body.instructions.some(({ operands }) =>
    operands.some(({ type }) => type.kind === "pointer" && type.pointee),
  );
  const [from, to] = [space, 0].map((each) => pointerType(each, isTyped ? alloca.subject : undefined).text);
  const tail = `, addrspace(${space})${fn.text.slice(end, alloca.end)}\n${indentAt(fn, alloca.start)}${result.id} = addrspacecast ${from} ${id} to ${to}`;
  const edits = [
    { place: placeOf(fn, result, alloca), text: id },
    { place: place(fn, { start: end, end: alloca.end }), text: tail },
  ];
  return [{ title: `Allocate in addrspace(${space}) and cast`, edits, keepsMeaning: true }];
}
