// Checks what llc printed, after a compile that it was content with.
import { Module } from "../../ir/module";
import type { Target } from "../../targets/target";
import type { Fault } from "../failure/fault";
import { taggedInstruction } from "../failure/sites";
import type { Tools } from "../failure/tools";
import { checkGcn } from "./gcn";
import { hasInlineAssembly, readListing, siteOfLine, type Listed } from "./listing";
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
  if (!target.vendor.usesPtxas) faults.push(...(await checkGcn(readListing(assembly), slice, target, tools)));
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
  return distinct(faults);
}

/**
 * The faults of inline assembly in a slice that llc fails on. `assembly` is what llc made of it without its culprits,
 * so nothing else in it is the user's. The values that stand in for those differ between lanes, and fit no SGPR.
 */
export async function assembleRemains({ assembly, target, tools }: Compiled, slice: Module): Promise<Fault[]> {
  if (!hasInlineAssembly(assembly)) return [];
  const listing = readListing(assembly).filter(({ kind }) => kind !== "code");
  if (target.vendor.usesPtxas) {
    const faults = await checkPtx(assembly, listing, () => slice, target, tools, { onlyParses: true });
    return distinct(faults.filter(({ code, transient }) => code === "inline-assembly" || transient));
  }
  const readsSgpr = ({ tag }: Listed): boolean => {
    const callee = taggedInstruction(slice, tag)?.instruction.call?.callee;
    return callee?.kind === "asm" && /(?:^|,)\{?s/.test(callee.constraints);
  };
  const isDoubtful = new Set(listing.filter(readsSgpr).map((line) => JSON.stringify(siteOfLine(slice, line))));
  const faults = await checkGcn(listing, () => slice, target, tools);
  return distinct(faults.filter(({ owner, spot }) => !isDoubtful.has(JSON.stringify({ owner, spot }))));
}

/** Unrolling and splitting repeat an instruction's lines. */
function distinct(faults: readonly Fault[]): Fault[] {
  const byKey = new Map(
    faults.toReversed().map((fault) => [JSON.stringify([fault.owner, fault.spot, fault.message]), fault]),
  );
  return [...byKey.values()].reverse();
}
