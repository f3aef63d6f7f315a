// Writes the catalogue of intrinsics from LLVM's own tables. Needs Debian's llvm-N and llvm-N-dev for each version.
import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import {
  exampleOverloads,
  instantiate,
  mangleType,
  readSignature,
} from "../../server/src/targets/intrinsics/signature";
import { callOnce } from "./call";
import { OLDER_FORMS } from "./older-forms";

const VERSIONS = [14, 16, 19, 22];
const PREFIXES = ["", "nvvm", "amdgcn"];
const OUTPUT = "server/src/targets/intrinsics/catalogue.generated.ts";

type Records = Record<string, any>;

interface Form {
  name: string;
  signature: string;
  traits: string;
  /** Bit masks over `VERSIONS`. */
  defined: number;
  upgraded: number;
  successor: string;
}

const OVERLOADS: Records = { Any: "any", iAny: "anyint", fAny: "anyfloat", vAny: "anyvector" };

function slotCode(records: Records, name: string): string {
  const type = records[name];
  const is = (parent: string): boolean => type["!superclasses"].includes(parent);
  const valueType = type.VT.def;
  if (is("LLVMVectorOfAnyPointersToElt")) return "anyvector";
  if (is("LLVMAnyPointerToElt") || valueType === "pAny" || valueType === "iPTRAny") return "anyptr";
  if (is("LLVMVectorElementType")) return `element:${type.Number}`;
  if (is("LLVMScalarOrSameVectorWidth")) {
    const encodes = (each: string): boolean => records[each].Sig.join() === type.Sig.slice(2).join();
    return `lanes:${type.Number}:${type.ElTy?.def ?? slotCode(records, records["!instanceof"].LLVMType.find(encodes))}`;
  }
  if (is("LLVMOneNthElementsVectorType")) return `fraction:${type.Number}:${type.Sig.at(-1)}`;
  if (valueType === "OtherVT")
    return type["!superclasses"].at(-1) === "LLVMMatchType" ? `same:${type.Number}` : "loose";
  if (valueType === "iPTR") return `p${type.AddrSpace ?? type.Sig[1] ?? 0}`;
  if (valueType === "isVoid") return "...";
  return valueType === "MetadataVT" ? "metadata" : (OVERLOADS[valueType] ?? valueType);
}

function traitsOf(properties: string[]): string {
  const has = (name: string): boolean => properties.includes(`Intr${name}`);
  const memory = has("NoMem") ? "n" : has("ReadMem") ? "r" : has("WriteMem") ? "w" : "m";
  const only = has("ArgMemOnly") ? "a" : has("InaccessibleMemOnly") ? "i" : "";
  return (
    memory + only + (has("Convergent") ? "c" : "") + (has("HasSideEffects") ? "s" : "") + (has("NoReturn") ? "x" : "")
  );
}

const forms = new Map<string, Form>();
const otherTargets = new Set<string>();

function form(name: string, signature: string): Form {
  const key = `${name} ${signature}`;
  if (!forms.has(key)) forms.set(key, { name, signature, traits: "m", defined: 0, upgraded: 0, successor: "" });
  return forms.get(key)!;
}

function readTables(version: number, bit: number): void {
  const include = `/usr/lib/llvm-${version}/include`;
  const args = ["--dump-json", "-I", include, `${include}/llvm/IR/Intrinsics.td`];
  const records: Records = JSON.parse(execFileSync(`llvm-tblgen-${version}`, args, { maxBuffer: 2 ** 30 }).toString());
  for (const id of records["!instanceof"].Intrinsic) {
    const { TargetPrefix, LLVMName, RetTypes, ParamTypes, IntrProperties } = records[id];
    if (!PREFIXES.includes(TargetPrefix)) {
      otherTargets.add(TargetPrefix);
      continue;
    }
    const properties: Records[] = IntrProperties.map(({ def }: Records) => records[def]);
    const immediates = properties.filter((each) => each["!superclasses"].includes("ImmArg")).map((each) => each.ArgNo);
    const results = RetTypes.map(({ def }: Records) => slotCode(records, def));
    const parameters = ParamTypes.map(
      ({ def }: Records, index: number) => (immediates.includes(index + 1) ? "!" : "") + slotCode(records, def),
    );
    const found = form(LLVMName || id.replace("int", "llvm").replaceAll("_", "."), `${results}<${parameters}`);
    found.defined |= bit;
    found.traits = traitsOf(properties.map((each) => each["!name"]));
  }
}

/** Notes which forms this version rewrites on reading, and into what. A batch that it refuses is halved. */
function roundTrip(version: number, bit: number, batch: Form[]): void {
  const calls = batch.map(({ name, signature: text }, index) => {
    const signature = readSignature(text);
    const overloads = exampleOverloads(signature);
    const callee = [name, ...overloads.map(mangleType)].join(".");
    return callOnce(`f${index}`, callee, instantiate(signature, overloads), signature.immediates, 1);
  });
  const args = ["-S", "-disable-verify", ...(version < 15 ? ["-opaque-pointers"] : [])];
  const input = calls.map(({ text }) => text).join("");
  const env = { ...process.env, LLVM_DISABLE_SYMBOLIZATION: "1" };
  const { status, stdout } = spawnSync(`opt-${version}`, args, { input, env, encoding: "utf8", maxBuffer: 2 ** 30 });
  if (status !== 0) {
    const half = batch.length >> 1;
    if (half > 0) for (const part of [batch.slice(0, half), batch.slice(half)]) roundTrip(version, bit, part);
    return;
  }
  for (const [, index, body = ""] of stdout.matchAll(/^define .*@f(\d+)\(.*\n([^]*?)^}/gm)) {
    if (body.includes(calls[Number(index)]!.call)) continue;
    const old = batch[Number(index)]!;
    old.upgraded |= bit;
    const callee = /@(llvm\.[\w.]+)\(/.exec(body)?.[1];
    const current = [...forms.values()].filter(
      ({ name, defined }) => defined & bit && `${callee}.`.startsWith(`${name}.`),
    );
    const longest = current
      .map(({ name }) => name)
      .sort()
      .at(-1);
    old.successor = longest ?? /= (atomicrmw \w+)/.exec(body)?.[1] ?? "";
  }
}

VERSIONS.forEach((version, index) => readTables(version, 1 << index));
for (const [name, signature] of OLDER_FORMS) form(name, signature);
VERSIONS.forEach((version, index) => {
  const bit = 1 << index;
  const older = [...forms.values()].filter(({ defined, signature }) => defined < bit && !signature.includes("loose"));
  // A module declares a name once, so the forms of one name go in different batches.
  const batches: Map<string, Form>[] = [];
  for (const each of older) {
    const batch = batches.find((other) => !other.has(each.name)) ?? batches[batches.push(new Map()) - 1]!;
    batch.set(each.name, each);
  }
  for (const batch of batches) roundTrip(version, bit, [...batch.values()]);
});

const kept = [...forms.values()]
  .filter(({ defined, upgraded }) => defined || upgraded)
  .sort((a, b) => (a.name < b.name ? -1 : a.name > b.name ? 1 : b.defined - a.defined));
const signatures = [...new Set(kept.map(({ signature }) => signature))];
const lines = kept.map(({ name, signature, traits, defined, upgraded, successor }) =>
  [name.slice("llvm.".length), signatures.indexOf(signature), traits, defined, upgraded || "", successor]
    .join(" ")
    .trim(),
);
writeFileSync(
  OUTPUT,
  `// Written by scripts/catalogue/intrinsics.ts from LLVM's tables. Do not edit.
export const VERSIONS: readonly number[] = [${VERSIONS.join(", ")}];
export const OTHER_TARGETS: string = "${[...otherTargets].sort().join(" ")}";
export const SIGNATURES: string = \`${signatures.join("\n")}\`;
// Name, signature's line, traits, the versions that define it and those that upgrade it (bit masks), what it becomes.
export const FORMS: string = \`
${lines.join("\n")}
\`;
`,
);
