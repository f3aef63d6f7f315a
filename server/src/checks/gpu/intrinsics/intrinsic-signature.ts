import type { Module } from "../../../ir/module";
import { placeOfName } from "../../../ir/place";
import { integerOf, sameType } from "../../../ir/queries";
import { functionType, type FunctionType } from "../../../ir/types";
import { findIntrinsic, formsOf, mangle, nearestVersion, type Intrinsic } from "../../../targets/intrinsics/catalogue";
import { describeSignature, instantiate, matchSignature, overloadsIn } from "../../../targets/intrinsics/signature";
import type { GpuRule } from "../../rule";
import { intrinsicCalls, isCatalogued, placeOfCallee } from "./calls";
import { rewriteFix, typed, type Rewrite } from "./rewrite";

export const intrinsicSignature: GpuRule = {
  code: "intrinsic-signature",
  severity: "error",
  summary:
    "An intrinsic is called with other types than this LLVM defines for it, often because its signature changed " +
    "between the producer's version and yours.",
  *checkFunction(context) {
    const { module, fn, body, target, llvmVersion } = context;
    // The verifier of an llc that is not catalogued speaks for itself.
    if (target.backEnd && !isCatalogued(target)) return;
    const version = nearestVersion(llvmVersion);
    const seen = new Set<string>();
    for (const site of intrinsicCalls(body)) {
      const declaration = module.lookupFunction(site.id);
      const type = declaration?.signature ?? site.call.signature;
      const key = declaration ? site.id : site.id + type.text;
      if (seen.has(key) || declaration?.problem) continue;
      seen.add(key);
      const intrinsic = findIntrinsic(site.name, llvmVersion);
      const fitting = formsOf(site.name).filter(({ signature }) => matchSignature(module, signature, type));
      const isRead = fitting.some(({ versions, upgradedBy }) => [...versions, ...upgradedBy].includes(version));
      if (!intrinsic || isRead || isLeftToLlvm(site.name, intrinsic, version)) continue;
      const wanted = describeSignature(intrinsic.signature, overloadsIn(module, intrinsic.signature, type));
      const other = fitting[0]?.versions.at(-1);
      const written = other ? `${type.text}, as in LLVM ${other}` : type.text;
      const isLonger = !other && type.parameters.length > intrinsic.signature.parameters.length;
      const skew = isLonger ? " If a compiler wrote this, its LLVM is newer than this one, or a vendor's own." : "";
      yield {
        // A declaration is only wrong once it is called, and is then reported once for all its calls.
        place: declaration ? placeOfName(declaration) : placeOfCallee(fn, site),
        severity: other && !target.backEnd ? "warning" : "error",
        message: `In LLVM ${version}, ${intrinsic.name} has the type ${wanted}, but here it is ${written}.${skew}`,
        related: declaration ? [{ place: placeOfCallee(fn, site), message: "It is called here." }] : [],
        fixes: rewriteFix(context, site, `Use the signature of LLVM ${version}`, adapt(module, intrinsic), true),
      };
    }
  },
};

/** Upgrades go by name and argument count rather than by exact types, and a few intrinsics take any arguments. */
function isLeftToLlvm(name: string, intrinsic: Intrinsic, version: number): boolean {
  const isRewritten = ({ upgradedBy, signature }: Intrinsic): boolean =>
    upgradedBy.includes(version) &&
    (signature.parameters.length !== intrinsic.signature.parameters.length || !intrinsic.versions.includes(version));
  return formsOf(name).some(isRewritten) || name.startsWith("llvm.dbg.");
}

/** Drops one surplus argument that is zero, and widens integers. Nothing else can be done without guessing. */
function adapt(module: Module, intrinsic: Intrinsic): Rewrite {
  const { signature } = intrinsic;
  return ({ instruction, args, compute }) => {
    const { operands } = instruction;
    const isZero = (index: number): boolean => {
      const operand = operands[index]!;
      return integerOf(operand) === 0 || (operand.kind === "keyword" && operand.text === "zeroinitializer");
    };
    const indices = args.map((_, index) => index);
    const choices = args.length === signature.parameters.length + 1 ? indices.filter(isZero).reverse() : [-1];
    for (const dropped of choices) {
      const kept = indices.filter((index) => index !== dropped);
      const given = functionType(
        instruction.type,
        kept.map((index) => args[index]!.type),
      );
      const wanted: FunctionType = instantiate(signature, overloadsIn(module, signature, given));
      const types = given.parameters.map((type, position) => {
        const wider = wanted.parameters[position];
        return type.kind === "integer" && wider?.kind === "integer" && wider.bits > type.bits ? wider : type;
      });
      const overloads = matchSignature(module, signature, functionType(instruction.type, types));
      if (!overloads) continue;
      const converted = kept.map((index, position) => {
        const [argument, type, value] = [args[index]!, types[position]!, integerOf(operands[index])];
        if (sameType(module, argument.type, type) || argument.type.kind !== "integer") return argument;
        if (value === undefined) return compute(type, `zext ${typed(argument)} to ${type.text}`);
        return { type, text: String(BigInt.asUintN(argument.type.bits, BigInt(value))) };
      });
      return { name: mangle(intrinsic, overloads), args: converted };
    }
    return undefined;
  };
}
