import { describeEnding, succeeded } from "../toolchain/job";
import type { Toolchain } from "../toolchain/toolchain";

export type Disassembled =
  { readonly kind: "text"; readonly text: string } | { readonly kind: "unreadable"; readonly reason: string };

/** Plain bitcode, and the wrapper that Darwin puts around it. */
const MAGIC = ["BC\xc0\xde", "\xde\xc0\x17\x0b"];
const BUNDLE = "__CLANG_OFFLOAD_BUNDLE__";

const startsWith = (bytes: Buffer, magic: string): boolean => bytes.toString("latin1", 0, magic.length) === magic;
const unreadable = (reason: string): Disassembled => ({ kind: "unreadable", reason });

export function isBitcode(bytes: Buffer): boolean {
  return [...MAGIC, BUNDLE].some((magic) => startsWith(bytes, magic));
}

/** A bundle has a count, and then for each module its offset, its size, and the length and text of its name. */
function deviceModule(bundle: Buffer): Buffer | undefined {
  const word = (offset: number): number => (offset + 8 <= bundle.length ? Number(bundle.readBigUInt64LE(offset)) : NaN);
  for (let left = word(BUNDLE.length), at = BUNDLE.length + 8; left > 0 && at < bundle.length; left--) {
    const [offset, size, end] = [word(at), word(at + 8), at + 24 + word(at + 16)];
    const isForGpu = end <= bundle.length && /nvptx|amdgcn/.test(bundle.toString("latin1", at + 24, end));
    if (isForGpu) return bundle.subarray(offset, offset + size);
    at = end;
  }
  return undefined;
}

/** Bitcode as IR. Of a clang offload bundle it gives the first device module. */
export async function readBitcode(toolchain: Toolchain, bytes: Buffer, signal?: AbortSignal): Promise<Disassembled> {
  if (!isBitcode(bytes)) return unreadable("It is not LLVM bitcode.");
  const input = startsWith(bytes, BUNDLE) ? deviceModule(bytes) : bytes;
  if (!input || !isBitcode(input)) return unreadable("It is an offload bundle that holds no bitcode for a GPU.");

  const llvm = await toolchain.llvm();
  if (llvm.kind === "missing") return unreadable(`Reading bitcode needs LLVM. ${llvm.reason}`);
  const program = llvm.tool("llvm-dis");
  if (!program) return unreadable(`Reading bitcode needs llvm-dis, and there is none beside ${llvm.path}.`);
  const outcome = await toolchain.run(program, ["-o", "-"], { input, signal });
  if (succeeded(outcome)) return { kind: "text", text: outcome.stdout };
  const said = /error: (.*)/i.exec(outcome.stderr)?.[1];
  if (!said) return unreadable(`On this bitcode, llvm-dis ${describeEnding(outcome)}.`);
  return unreadable(`The bitcode is damaged, or comes from an LLVM newer than ${llvm.version}: ${said}`);
}
