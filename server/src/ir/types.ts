/** LLVM's types. They never change once made, and `text` is how LLVM prints them. */
export type Type =
  | SimpleType
  | IntegerType
  | FloatType
  | PointerType
  | VectorType
  | ArrayType
  | StructType
  | NamedType
  | FunctionType
  | TargetType;

interface Printed {
  readonly text: string;
}

/** `unknown` stands where the text does not say. It agrees with every type, so that one slip makes one error. */
export interface SimpleType extends Printed {
  readonly kind: "void" | "label" | "metadata" | "token" | "opaque" | "unknown";
}

export interface IntegerType extends Printed {
  readonly kind: "integer";
  readonly bits: number;
}

export interface FloatType extends Printed {
  readonly kind: "float";
  readonly bits: number;
}

export interface PointerType extends Printed {
  readonly kind: "pointer";
  /** `SYMBOLIC_SPACE` for `addrspace("A")` and its like, which the data layout decides. */
  readonly space: number;
  /** Only typed pointers (`i32*`) have one. */
  readonly pointee: Type | undefined;
}

export interface VectorType extends Printed {
  readonly kind: "vector";
  readonly count: number;
  readonly element: Type;
  readonly scalable: boolean;
}

export interface ArrayType extends Printed {
  readonly kind: "array";
  readonly count: number;
  readonly element: Type;
}

export interface StructType extends Printed {
  readonly kind: "struct";
  readonly fields: readonly Type[];
  readonly packed: boolean;
}

/** `text` is the id of the entity that defines it; `resolve` looks it up. */
export interface NamedType extends Printed {
  readonly kind: "named";
}

export interface FunctionType extends Printed {
  readonly kind: "function";
  readonly result: Type;
  readonly parameters: readonly Type[];
  readonly variadic: boolean;
}

/** `target("…")`, `x86_amx` and their like, whose insides do not matter here. */
export interface TargetType extends Printed {
  readonly kind: "target";
}

export const SYMBOLIC_SPACE = -1;

export const VOID: Type = { kind: "void", text: "void" };
export const LABEL: Type = { kind: "label", text: "label" };
export const METADATA: Type = { kind: "metadata", text: "metadata" };
export const TOKEN: Type = { kind: "token", text: "token" };
export const OPAQUE: Type = { kind: "opaque", text: "opaque" };
export const UNKNOWN: Type = { kind: "unknown", text: "?" };
const integers: readonly IntegerType[] = Array.from({ length: 129 }, (_, bits) => newInteger(bits));
export const I1: IntegerType = integerType(1);

export function integerType(bits: number): IntegerType {
  return (bits <= 128 ? integers[bits] : undefined) ?? newInteger(bits);
}

function newInteger(bits: number): IntegerType {
  return { kind: "integer", text: `i${bits}`, bits };
}

const opaquePointers: PointerType[] = [];

export function pointerType(space: number, pointee?: Type): PointerType {
  const known = pointee ? undefined : opaquePointers[space];
  if (known) return known;
  const qualifier = space === 0 ? "" : ` addrspace(${space === SYMBOLIC_SPACE ? "?" : space})`;
  const text = pointee ? `${pointee.text}${qualifier}*` : `ptr${qualifier}`;
  const type: PointerType = { kind: "pointer", text, space, pointee };
  if (!pointee && space >= 0 && space < 1024) opaquePointers[space] = type;
  return type;
}

const fixedVectors = new WeakMap<Type, VectorType[]>();

export function vectorType(count: number, element: Type, scalable = false): VectorType {
  let shared = fixedVectors.get(element);
  if (!shared) fixedVectors.set(element, (shared = []));
  const known = scalable ? undefined : shared[count];
  if (known) return known;
  const text = `<${scalable ? "vscale x " : ""}${count} x ${element.text}>`;
  const type: VectorType = { kind: "vector", text, count, element, scalable };
  if (!scalable && count <= 64) shared[count] = type;
  return type;
}

export function arrayType(count: number, element: Type): ArrayType {
  return { kind: "array", text: `[${count} x ${element.text}]`, count, element };
}

export function structType(fields: readonly Type[], packed = false): StructType {
  const inner = fields.length === 0 ? "{}" : `{ ${fields.map((field) => field.text).join(", ")} }`;
  return { kind: "struct", text: packed ? `<${inner}>` : inner, fields, packed };
}

/** Every call has one and few are printed, so its text is made on demand. */
class Signature implements FunctionType {
  readonly kind = "function";

  constructor(
    readonly result: Type,
    readonly parameters: readonly Type[],
    readonly variadic: boolean,
  ) {}

  get text(): string {
    const list = this.parameters.map((parameter) => parameter.text);
    return `${this.result.text} (${(this.variadic ? [...list, "..."] : list).join(", ")})`;
  }
}

export function functionType(result: Type, parameters: readonly Type[], variadic = false): FunctionType {
  return new Signature(result, parameters, variadic);
}

/** A vector's element, or the type itself. */
export function scalarOf(type: Type): Type {
  return type.kind === "vector" ? type.element : type;
}

/** The address space of a pointer or of a vector of pointers. */
export function addressSpaceOf(type: Type): number | undefined {
  const scalar = scalarOf(type);
  return scalar.kind === "pointer" && scalar.space !== SYMBOLIC_SPACE ? scalar.space : undefined;
}

/** The type that `extractvalue` or `getelementptr` reaches with one index, if there is one. */
export function memberOf(type: Type, index: number): Type | undefined {
  if (type.kind === "struct") return type.fields[index];
  return type.kind === "array" || type.kind === "vector" ? type.element : undefined;
}
