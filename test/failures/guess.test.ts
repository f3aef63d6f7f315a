import assert from "node:assert/strict";
import { openText } from "../support/workspace";

const kernel = (control: number) => `define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %v) {
  %r = call i32 @llvm.amdgcn.update.dpp.i32(i32 0, i32 %v, i32 ${control}, i32 15, i32 15, i1 false)
  store i32 %r, ptr addrspace(1) %out
  ret void
}
`;
const [ROW_BROADCAST, ROW_XMASK] = [322, 353];

describe("a guess that llc refutes", () => {
  it("moves to a GPU that builds the code, and back when the code changes", async () => {
    const file = openText(kernel(ROW_XMASK), "editor");
    await file.settled();
    assert.equal(file.targets.ofModule!.cpu, "gfx1100");
    assert.deepEqual(file.findings(), []);

    file.edit([{ text: kernel(ROW_BROADCAST) }], 2);
    await file.settled();
    assert.equal(file.targets.ofModule!.cpu, "gfx942");
    assert.deepEqual(file.findings(), []);
    file.workspace.close(file.uri);
  });

  it("gives assembly to whoever asks for it first", async () => {
    const file = openText(
      `@tile = addrspace(3) global [100000 x i8] poison
      define amdgpu_kernel void @k() {
        store volatile i8 1, ptr addrspace(3) @tile
        ret void
      }`,
      "asm",
    );
    const { target, error } = await file.compiled(file.module.functions[0]);
    assert.deepEqual([target!.cpu, error], ["gfx950", undefined]);
    file.workspace.close(file.uri);
  });

  it("stays, with a note, when no GPU builds everything", async () => {
    const file = openText(kernel(ROW_BROADCAST) + kernel(ROW_XMASK).replace("@k", "@other"), "check");
    await file.settled();
    assert.deepEqual(
      file.findings().map(({ code, severity }) => `${severity} ${code}`),
      ["information not-on-this-gpu"],
    );
    file.workspace.close(file.uri);
  });
});
