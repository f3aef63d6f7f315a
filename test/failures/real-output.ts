// What the real tools print for small faulty modules.
import { testToolchain } from "../support/tools";

export async function llc(args: string, input: string) {
  const toolchain = testToolchain();
  const llvm = await toolchain.llvm();
  if (llvm.kind === "missing") throw new Error(llvm.reason);
  return toolchain.run(llvm, args.split(" "), { input });
}

const NVPTX = "-mtriple=nvptx64 -mcpu=sm_75";
const AMDGPU = "-mtriple=amdgcn-amd-amdhsa -mcpu=gfx900";

export const RUNS = {
  parser: () => llc(NVPTX, "@g = global i32 0\n@h = global i32 LLVM ERROR: x"),
  verifier: () => llc(NVPTX, "define void @f(i32 byval(i32) %a) {\n%b = add i32 %b, 0\nret void }"),
  selection: () => llc(NVPTX, 'define void @"a b"() { call void @llvm.nvvm.cp.async.wait.all()\nret void }'),
  diagnostic: () =>
    llc(AMDGPU, "define float @f(float %a) { %b = call float @llvm.amdgcn.rcp.legacy(float %a)\nret float %b }"),
  fatal: () => llc(AMDGPU, "define ptx_kernel void @f() { ret void }"),
  "machine-verifier": () =>
    llc(`${NVPTX} -verify-machineinstrs`, "define i32 @f(ptr byval(i32) %p) { %v = load i32, ptr %p\nret i32 %v }"),
  crash: () =>
    llc(AMDGPU, "define void @f(ptr %p) { store i32 0, ptr %p\ncall void @llvm.amdgcn.iglp.opt(i32 99)\nret void }"),
  ending: () => llc("-no-such-flag", ""),
};

export const assemblerRun = () =>
  llc(`${AMDGPU} -filetype=obj -o -`, 'module asm ".macro m\\0Abad\\0A.endm\\0As_nop 0\\0Am\\0Av_add_f32 v0"');

export const listingRun = () => llc(AMDGPU, 'define void @f() { call void asm sideeffect "s_nop 1", ""()\nret void }');

/** In the form of ptxas 13.0 with `-v`. The fixtures run the real one. */
export const PTXAS_OUTPUT = `ptxas slice.ptx, line 27; error   : Feature 'cvt.bf16.f32' requires .target sm_80 or higher
ptxas fatal   : Ptx assembly aborted due to errors
ptxas info    : 0 bytes gmem
ptxas info    : Compiling entry function 'k' for 'sm_80'
ptxas info    : Function properties for k
    160 bytes stack frame, 156 bytes spill stores, 152 bytes spill loads
ptxas info    : Used 32 registers, used 1 barriers, 160 bytes cumulative stack size, 1024 bytes smem, 368 bytes cmem[0]
`;
