import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { Editor } from "../support/editor";
import { programOrSkip } from "../support/tools";
import { positionIn } from "../support/workspace";
import { accepted, CAPABLE } from "./completing";

const kernel = (line: string) => `target triple = "amdgcn-amd-amdhsa"
%pair = type { i8, float }
@tile = internal addrspace(3) global [4 x float] undef
define amdgpu_kernel void @k(%pair addrspace(1)* %out, i8 addrspace(3)* %destination, i64 %bytes) {
  %field = getelementptr %pair, %pair addrspace(1)* %out, i32 0, i32 1
  %slot = alloca i32, addrspace(5)
  ${line}
  ret void
}
`;

describe("completion in a file of typed pointers", () => {
  let editor: Editor;
  let llc: string;
  before(async function () {
    llc = programOrSkip(this, "llc-14");
    editor = await Editor.start({ capabilities: CAPABLE, settings: { llc } });
  });
  after(() => editor?.stop());

  for (const [marked, label] of [
    [kernel("store float 1.0, %fie|"), "%field"],
    [kernel("store i32 1, %sl|"), "%slot"],
    [kernel("%all = load [4 x float], @ti|"), "@tile"],
    [kernel("%cast = bitcast float addrspace(1)* %field to |"), "i8 addrspace(1)*"],
    [kernel("dispatch.pt|"), "@llvm.amdgcn.dispatch.ptr"],
    [kernel("@llvm.memset.p3|"), "@llvm.memset.p3i8.i64"],
    [kernel("index|"), "index"],
    [`target triple = "amdgcn-amd-amdhsa"\nkern|`, "kernel"],
  ]) {
    it(`writes ${label} as LLVM 14 reads it`, async () => {
      const document = editor.open(marked.replace("|", ""));
      await document.settled();
      const { items } = await document.ask("textDocument/completion", { position: positionIn(document.text, marked) });
      document.close();
      const item = items.find((each) => each.label === label) ?? assert.fail(items.map((each) => each.label).join(" "));
      const input = accepted(document.text, item);
      const flags = ["-stop-before=pre-isel-intrinsic-lowering", "-filetype=null"];
      assert.doesNotThrow(() => execFileSync(llc, flags, { input, stdio: "pipe" }), input);
    });
  }
});
