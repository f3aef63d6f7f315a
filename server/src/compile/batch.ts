// Compiles slices together, and parts them when that fails, so that one function's failure hides nothing of another's.
import type { FunctionEntity } from "../ir/syntax";
import { isRepeatable, succeeded } from "../toolchain/job";
import { packed, sectionsOf, type Code } from "./assembly";
import { assemble } from "./assemble/assemble";
import { diagnose } from "./failure/diagnose";
import type { Fault } from "./failure/fault";
import { culpritsOf, isOnlyMachineVerifier } from "./failure/stderr";
import type { Tools } from "./failure/tools";
import { attempt, type Attempt, type Runner } from "./llc";
import { alone, bare, bodiesOf, merge, withBodies, type Slice } from "./slice";

export interface Needs {
  /** `packed` is for code that may never be looked at. */
  readonly code: "none" | "plain" | "packed";
  /** Whether warnings, the machine verifier and the assembler count. Failures always do. */
  readonly checks: boolean;
}

/** What came of one slice. It holds no position and no entity, so it serves every slice with the same key. */
export interface Result {
  readonly code: Code | undefined;
  /** `unused`: the whole file's build has no such code. `partial`: something that fails was left out to get it. */
  readonly state: "compiled" | "unused" | "partial" | "failed";
  readonly faults: readonly Fault[];
  readonly isChecked: boolean;
  /** Whether another run might end differently. */
  readonly isTransient: boolean;
}

export type Work = Runner & Needs;
export type Deliver = (slice: Slice, result: Result) => void;

const NO_FAULTS: readonly Fault[] = [];
const isTransient = (faults: readonly Fault[]): boolean => faults.some(({ transient }) => transient);

const faultsOfRun = ({ slice: { root, target }, ...tried }: Attempt, tools: Tools): Promise<Fault[]> =>
  diagnose({ ...tried, subject: root?.id, target, tools });

const faultsOfAssembly = ({ slice: { target }, text, run }: Attempt, tools: Tools): Promise<Fault[]> =>
  assemble({ text, assembly: run.stdout, target, tools });

/** The slices have one target and were cut from one text. Each gets its result as soon as that is known. */
export async function compileBatch(slices: readonly Slice[], work: Work, deliver: Deliver): Promise<void> {
  if (slices.length <= 1) {
    for (const slice of slices) deliver(slice, await compileOne(slice, work));
    return;
  }
  const batch = merge(slices);
  const tagged = work.code !== "none";
  let tried = await attempt(batch, work, { tagged, verifies: work.checks });
  let faults = succeeded(tried.run) ? await remarksOn(tried, work, tagged) : undefined;
  if (!faults && succeeded(tried.run)) {
    tried = await attempt(batch, work, { verifies: work.checks });
    faults = succeeded(tried.run) ? await remarksOn(tried, work, true) : undefined;
  }
  if (faults) return distribute(slices, tried, faults, work, deliver);

  const blamed = new Set(culpritsOf(tried.run));
  const isBlamed = ({ root }: Slice): boolean => blamed.has(root?.id ?? "");
  // Halving the rest keeps the cost down where many functions fail, as llc stops at the first.
  const rest = slices.filter((slice) => !isBlamed(slice));
  const half = rest.length >> 1;
  const parts = [...slices.filter(isBlamed).map((slice) => [slice]), rest.slice(0, half), rest.slice(half)];
  await Promise.all(parts.map((part) => compileBatch(part, work, deliver)));
}

/** What is wrong with a run that succeeded, or undefined if it takes tags to say where. */
async function remarksOn(tried: Attempt, work: Work, tagged: boolean): Promise<readonly Fault[] | undefined> {
  if (!work.checks) return NO_FAULTS;
  if (!tagged && tried.run.stderr !== "") return undefined;
  const faults = [...(await faultsOfRun(tried, work.tools)), ...(await faultsOfAssembly(tried, work.tools))];
  return faults.length === 0 ? NO_FAULTS : tagged ? faults : undefined;
}

async function distribute(
  slices: readonly Slice[],
  { run }: Attempt,
  faults: readonly Fault[],
  work: Work,
  deliver: Deliver,
): Promise<void> {
  const codes = new Map<FunctionEntity, Code>();
  const roots = slices.flatMap(({ root }) => root ?? []);
  for (const [fn, text] of work.code === "none" ? [] : sectionsOf(run.stdout, roots)) {
    codes.set(fn, work.code === "packed" ? packed(text) : { isPacked: false, text });
    await work.pace();
  }
  for (const slice of slices) {
    const ids =
      faults.length > 0 && new Set(Array.from(slice.members, ([{ id }, form]) => (form === "whole" ? id : undefined)));
    const own = ids ? faults.filter(({ owner }) => owner === undefined || ids.has(owner)) : NO_FAULTS;
    const code = slice.root && codes.get(slice.root);
    const result: Result = {
      code,
      state: "compiled",
      faults: own,
      isChecked: work.checks,
      isTransient: isTransient(own),
    };
    deliver(slice, code || !slice.root || work.code === "none" ? result : await withUnusedCode(slice, result, work));
    await work.pace();
  }
}

/** LLVM printed nothing for the function. Its author still wants to see the code, but its faults fail no build. */
async function withUnusedCode(slice: Slice, result: Result, work: Work): Promise<Result> {
  const tried = await attempt({ ...slice, isExposed: true }, work);
  const code = codeIn(tried);
  if (code) return { ...result, code, state: "unused" };
  const faults = result.isChecked || !succeeded(tried.run) ? result.faults : await faultsOfRun(tried, work.tools);
  return { ...result, faults, state: "failed", isTransient: result.isTransient || !isRepeatable(tried.run) };
}

function codeIn({ slice: { root }, run }: Attempt): Code | undefined {
  if (!root || !succeeded(run)) return undefined;
  for (const [, text] of sectionsOf(run.stdout, [root])) return { isPacked: false, text };
  return undefined;
}

async function compileOne(slice: Slice, work: Work): Promise<Result> {
  const verified = work.checks ? await attempt(slice, work, { verifies: true }) : undefined;
  const tried = verified && succeeded(verified.run) ? verified : await attempt(slice, work);
  if (!succeeded(tried.run)) return isolate(tried, work);

  const objections =
    verified && verified !== tried && isOnlyMachineVerifier(verified.run)
      ? await faultsOfRun(verified, work.tools)
      : [];
  const faults = [...objections, ...(await remarksOn(tried, work, true))!];
  let result!: Result;
  await distribute([slice], tried, faults, work, (_, delivered) => (result = delivered));
  return verified && !isRepeatable(verified.run) ? { ...result, isTransient: true } : result;
}

/** Finds out whether the root fails itself, and if it does not, gets its code without what does. */
async function isolate(failed: Attempt, work: Work): Promise<Result> {
  const { slice } = failed;
  const { root } = slice;
  const others = bodiesOf(slice).filter((fn) => fn !== root);
  if (!root || others.length === 0) return explain(failed, undefined, work);

  const blamed = culpritsOf(failed.run);
  let culprits = others.filter(({ id }) => blamed.includes(id!));
  if (culprits.length === 0) {
    const own = await attempt(alone(slice, root), work);
    if (!succeeded(own.run)) return explain(own, undefined, work);
    const verdicts = await Promise.all(others.map((fn) => failsAlone(slice, fn, work)));
    culprits = others.filter((_, index) => verdicts[index]);
    if (culprits.length === 0) return explain(failed, own, work);
  }
  // The culprits' own slices report their faults. Warnings here may only be due to their absence.
  const result = await compileOne(withBodies(slice, [root, ...others.filter((fn) => !culprits.includes(fn))]), work);
  return {
    ...result,
    state: result.state === "compiled" ? "partial" : result.state,
    faults: result.faults.filter(({ severity, code }) => severity === "error" || code === "machine-verifier"),
    isTransient: result.isTransient || !isRepeatable(failed.run),
  };
}

/** Asked by each of a function's callers, which may be hundreds. */
const verdicts = new WeakMap<Work, Map<FunctionEntity, Promise<boolean>>>();

function failsAlone(slice: Slice, fn: FunctionEntity, work: Work): Promise<boolean> {
  const known = verdicts.get(work) ?? new Map<FunctionEntity, Promise<boolean>>();
  const verdict = known.get(fn) ?? attempt(alone(slice, fn), work).then(({ run }) => !succeeded(run));
  verdicts.set(work, known.set(fn, verdict));
  return verdict;
}

/** `fallback` is a run that did give the root's code. */
async function explain(failed: Attempt, fallback: Attempt | undefined, work: Work): Promise<Result> {
  const { slice, run } = failed;
  // A stand-in for unreadable text may itself be what LLVM objects to.
  const faults = [...slice.members.values()].includes("named") ? NO_FAULTS : await faultsOfRun(failed, work.tools);
  const isOwn = faults.some(({ owner, severity }) => owner === slice.root?.id && severity === "error");
  if (!fallback && slice.root && work.code !== "none" && !isOwn && isRepeatable(run))
    fallback = await attempt(bare(slice), work);
  const code = fallback && codeIn(fallback);
  return {
    code,
    state: code ? "partial" : "failed",
    faults,
    isChecked: true,
    isTransient: !isRepeatable(run) || isTransient(faults),
  };
}
