// Checks what llc printed, after a compile that it was content with.
import { Module } from "../../ir/module";
import type { Target } from "../../targets/target";
import type { Fault } from "../failure/fault";
import type { Tools } from "../failure/tools";
import { checkGcn } from "./gcn";
import { hasInlineAssembly, readListing } from "./listing";
import { checkPtx } from "./ptx";
import { rejectedForms } from "./ptx-forms";
import { unknownIntrinsics } from "./unknown-intrinsics";

export interface Compiled {
  /** The slice, as llc read it. Without tags, each fault is on its function's name. */
  readonly text: string;
  readonly assembly: string;
  readonly target: Target;
  readonly tools: Tools;
}

export async function assemble({ text, assembly, target, tools }: Compiled): Promise<Fault[]> {
  let parsed: Module | undefined;
  const slice = (): Module => (parsed ??= new Module(text));
  const faults = unknownIntrinsics(assembly, slice, tools.llvm.major);
  if (target.vendor.name === "amdgpu") faults.push(...(await checkGcn(readListing(assembly), slice, target, tools)));
  else {
    // ptxas takes longer than llc, so it runs only for what llc cannot check itself.
    const ofPtxas = hasInlineAssembly(assembly)
      ? await checkPtx(assembly, readListing(assembly), slice, target, tools)
      : [];
    const forms = rejectedForms(assembly, slice, target);
    const explained = new Set(forms.map(({ owner, spot }) => JSON.stringify([owner, spot])));
    faults.push(...forms, ...ofPtxas.filter(({ owner, spot }) => !explained.has(JSON.stringify([owner, spot]))));
  }
  parsed?.close();
  // Unrolling and splitting repeat an instruction's lines.
  const distinct = new Map(
    faults.toReversed().map((fault) => [JSON.stringify([fault.owner, fault.spot, fault.message]), fault]),
  );
  return [...distinct.values()].reverse();
}
