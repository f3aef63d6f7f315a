// Modules whose functions' code depends on more than their own text, and ways to look at a build.
import { assembly } from "../../server/src/features/assembly";
import { LocalRunner } from "../../server/src/toolchain/local-runner";
import { readSettings } from "../../server/src/workspace/settings";
import { Workspace } from "../../server/src/workspace/workspace";
import { positionIn } from "../support/workspace";
import { testSettings } from "../support/tools";

export const PTX = `target triple = "nvptx64-nvidia-cuda"
; gpuir: cpu=sm_80 features=+ptx80

%pair = type { i32, i32 }
@table = addrspace(1) global ptr @taken
@scale = addrspace(1) global i32 3

define internal i32 @taken(%pair %p) {
  %x = extractvalue %pair %p, 1
  ret i32 %x
}

define internal i32 @twice(%pair %p) {
  %x = extractvalue %pair %p, 0
  %y = mul i32 %x, 1001
  ret i32 %y
}

define void @kernel(ptr addrspace(1) %out, %pair %p) {
entry:
  %s = load i32, ptr addrspace(1) @scale, !range !1
  %zero = icmp eq i32 %s, 0
  br i1 %zero, label %done, label %work
work:
  %a = call i32 @twice(%pair %p)
  %b = call i32 @taken(%pair %p)
  %sum = add i32 %a, %b
  store i32 %sum, ptr addrspace(1) %out
  br label %done
done:
  ret void
}

define i32 @other(i32 %n) {
  %m = xor i32 %n, 1002
  ret i32 %m
}

!nvvm.annotations = !{!0}
!0 = !{ptr @kernel, !"kernel", i32 1}
!1 = !{i32 0, i32 9}
`;

export const GCN = `target triple = "amdgcn-amd-amdhsa"
; gpuir: cpu=gfx90a

@tile = addrspace(3) global [8 x i32] poison
@own = addrspace(3) global [64 x i32] poison

define amdgpu_kernel void @kernel(ptr addrspace(1) %out, i32 %n) {
entry:
  store volatile i32 %n, ptr addrspace(3) @own
  %zero = icmp eq i32 %n, 0
  br i1 %zero, label %done, label %work
work:
  %a = call i32 @twice(i32 %n)
  %b = call i32 @inlined(i32 %a)
  call void @fill(i32 %b)
  br label %done
done:
  ret void
}

define internal i32 @twice(i32 %x) norecurse {
  %y = mul i32 %x, 1001
  ret i32 %y
}

define internal i32 @inlined(i32 %x) alwaysinline {
  %y = xor i32 %x, 1003
  ret i32 %y
}

define void @fill(i32 %x) {
  store i32 %x, ptr addrspace(3) @tile
  ret void
}

define i32 @other(i32 %n) {
  %m = xor i32 %n, 1002
  ret i32 %m
}
`;

/** A file with a cache of its own. `inputs` collects what llc was given to compile. */
export function build(text: string, purpose: "editor" | "asm" | "check" = "asm", settings = {}) {
  const inputs: string[] = [];
  const runner = new LocalRunner();
  const run = runner.run.bind(runner);
  runner.run = (job, watch) => {
    if (job.input && !job.args.some((arg) => /^-(stop|filetype)/.test(arg))) inputs.push(String(job.input));
    return run(job, watch);
  };
  const workspace = new Workspace(readSettings({ ...testSettings(), ...settings }), runner);
  const file = workspace.open("file:///a.ll", text, { version: 1, purpose });
  return {
    file,
    inputs,
    fn: (name: string) => file.module.lookupFunction(`@${name}`)!,
    one: async (name: string) => (await assembly(file, name)).functions[0],
    all: async () => (await assembly(file)).functions,
    replace: (piece: string, replacement: string) => {
      const range = { start: positionIn(file.module.text, piece), end: positionIn(file.module.text, `${piece}|`) };
      file.edit([{ range, text: replacement }], file.version + 1);
    },
    close: () => workspace.shutDown(),
  };
}

export async function withBuild<T>(args: Parameters<typeof build>, work: (b: ReturnType<typeof build>) => Promise<T>) {
  const built = build(...args);
  return work(built).finally(built.close);
}

export const textOf = ({ lines }) => lines.map(({ text }) => text).join("\n");
