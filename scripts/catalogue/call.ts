import { declarationOf } from "../../server/src/ir/edits";
import type { FunctionType } from "../../server/src/ir/types";

/** A function that makes one call and keeps its result, with the callee's declaration. */
export function callOnce(
  name: string,
  callee: string,
  type: FunctionType,
  immediates: readonly number[],
  immediate: number,
): { text: string; call: string } {
  const parameters = ["ptr addrspace(1) %out"];
  const operands = type.parameters.map(({ kind, text }, index) => {
    if (kind === "metadata") return 'metadata !"x"';
    if (kind === "token") return "token none";
    if (immediates.includes(index))
      return `${text} ${text === "i1" ? "false" : kind === "integer" ? immediate : "zeroinitializer"}`;
    parameters.push(`${text} %a${index}`);
    return `${text} %a${index}`;
  });
  const result = type.result.text;
  const call = `call ${type.variadic ? type.text : result} @${callee}(${operands.join(", ")})`;
  const body =
    type.result.kind === "void" || type.result.kind === "token"
      ? call
      : `%result = ${call}\n  store ${result} %result, ptr addrspace(1) %out`;
  const declaration = declarationOf(`@${callee}`, type);
  return { call, text: `${declaration}\ndefine void @${name}(${parameters.join(", ")}) {\n  ${body}\n  ret void\n}\n` };
}
