// What hovers and hints say of handles and image masks, against the assembly of the real llc.
import assert from "node:assert/strict";
import fc from "fast-check";
import { textEdits } from "../../server/src/features/diagnostics";
import { hover } from "../../server/src/features/hover";
import { programOrSkip, skipBefore } from "../support/tools";
import { applyEdits, openText, positionIn } from "../support/workspace";

async function compile(text: string, settings = {}) {
  const file = openText(text, "editor", settings);
  await file.settled();
  const { lines } = await file.compiled(file.module.functions[0]);
  return {
    file,
    assembly: lines.map((line) => line.text).join("\n"),
    hoverAt: async (name: string) =>
      ((await hover(file, positionIn(text, `${name} = c|all`)))!.contents as { value: string }).value,
    [Symbol.dispose]: () => file.workspace.close(file.uri),
  };
}

describe("notes on handles", () => {
  const handle = (global) => `call i64 @llvm.nvvm.texsurf.handle.internal.p1i64(i64 addrspace(1)* ${global})`;
  const kernel = (body, cpu = "sm_80") => `; gpuir: cpu=${cpu}
target triple = "nvptx64-nvidia-cuda"
@albedo = addrspace(1) global i64 0
@normal = addrspace(1) global i64 0
define i32 @f(i64 %object, i1 %c) {
  %h = ${handle("@albedo")}
  ${body}
  ret i32 %w
}
declare void @log(i64)
declare i32 @llvm.nvvm.txq.width(i64)
declare i64 @llvm.nvvm.texsurf.handle.internal.p1i64(i64 addrspace(1)*)
!nvvm.annotations = !{!0, !1}
!0 = !{i64 addrspace(1)* @albedo, !"texture", i32 1}
!1 = !{i64 addrspace(1)* @normal, !"texture", i32 1}
`;
  const width = (of) => `%w = call i32 @llvm.nvvm.txq.width(i64 ${of})`;
  const logged = `${width("%h")}\n  call void @log(i64 %h)`;

  it("folds a handle whose every use takes the symbol", async () => {
    using result = await compile(kernel(width("%h")));
    assert.doesNotMatch(result.assembly, /mov.*albedo/);
    assert.match(await result.hoverAt("%h"), /Every use folds/);
    assert.match(await result.hoverAt("%w"), /is a symbol: `@albedo` \(a texture, `\.texref`\)/);
  });

  it("names the use that keeps the mov", async () => {
    using result = await compile(kernel(logged));
    assert.match(await result.hoverAt("%h"), /mov\.u64[^]*stays, because of the call to `@log` on line 8/);
  });

  it("names a use of an equal handle, which shares the mov", async () => {
    using result = await compile(kernel(`${width("%h")}\n%again = ${handle("@albedo")}\ncall void @log(i64 %again)`));
    assert.match(await result.hoverAt("%h"), /mov\.u64[^]*the call to `@log`/);
  });

  it("calls a bindless object and a choice of handles registers", async function () {
    await skipBefore(this, "22.1.8");
    using bindless = await compile(kernel(width("%object")));
    assert.match(await bindless.hoverAt("%w"), /\[%rd[^]*a register: a bindless texture object/);
    using chosen = await compile(
      kernel(`%g = ${handle("@normal")}\n%one = select i1 %c, i64 %h, i64 %g\n${width("%one")}`),
    );
    assert.match(await chosen.hoverAt("%w"), /\[%rd[^]*a register that holds .*@albedo.* or .*@normal/);
  });

  it("follows LLVM 19, which keeps handles in registers", async function () {
    using result = await compile(kernel(width("%h")), { llc: programOrSkip(this, "llc-19") });
    assert.match(await result.hoverAt("%w"), /\[%rd[^]*a register that holds/);
    assert.match(await result.hoverAt("%h"), /mov\.u64[^]*`mov` stays/);
  });

  it("says that LLVM 14 loses the mov on sm_20", async function () {
    using result = await compile(kernel(logged, "sm_20"), { llc: programOrSkip(this, "llc-14") });
    assert.match(await result.hoverAt("%h"), /emitted no `mov` for it, in spite of the call to `@log`/);
  });
});

describe("notes on image masks", () => {
  const shader = (mask, lanes, element = "float", flags = "") => {
    const type = `<4 x ${element}>`;
    const reads = lanes.map(
      (lane, index) =>
        `%e${index} = extractelement ${type} %texel, i32 ${lane}\nstore volatile ${element} %e${index}, ptr addrspace(1) %out`,
    );
    const callee = `${type} @llvm.amdgcn.image.load.1d.v4f${element === "half" ? 16 : 32}.i32.v8i32`;
    return `; gpuir: cpu=gfx1030 ${flags}
target triple = "amdgcn-amd-amdpal"
define amdgpu_ps void @f(<8 x i32> inreg %image, i32 %x, ptr addrspace(1) %out) {
%texel = call ${callee}(i32 ${mask}, i32 %x, <8 x i32> %image, i32 0, i32 0)
${reads.join("\n")}
ret void
}
declare ${callee}(i32, i32, <8 x i32>, i32, i32)
`;
  };

  it("names the mask that llc emits, and its fix changes no instruction", async () => {
    const reading = fc
      .subarray([1, 2, 4, 8], { minLength: 3 })
      .chain((bits) =>
        fc.tuple(
          fc.constant(bits.reduce((a, b) => a | b)),
          fc.shuffledSubarray([...bits.keys()], { minLength: 1, maxLength: bits.length - 1 }),
        ),
      );
    const property = fc.asyncProperty(reading, async ([mask, lanes]) => {
      const text = shader(mask, lanes);
      using before = await compile(text);
      const emitted = /dmask:(\w+)/.exec(before.assembly)![1];
      const [hint] = before.file.findings();
      assert.match(hint.message, new RegExp(`can be ${emitted}\\.`));
      assert.match(
        await before.hoverAt("%texel"),
        new RegExp(`written \`0x${mask.toString(16)}\`.*emitted \`${emitted}\``),
      );
      using after = await compile(applyEdits(text, textEdits(before.file, hint.fixes![0].edits)));
      assert.deepEqual(after.file.findings(), []);
      assert.equal(after.assembly, before.assembly);
    });
    await fc.assert(property, { seed: 1, numRuns: 6 });
  });

  it("says why d16 and GlobalISel keep the whole mask", async () => {
    using half = await compile(shader(15, [1], "half"));
    assert.match(await half.hoverAt("%texel"), /emitted `0xf`.*`0x2` \(y\) would do, but .*d16/);
    using global = await compile(shader(15, [1], "float", "flags=-global-isel"));
    assert.match(await global.hoverAt("%texel"), /emitted `0xf`.*but GlobalISel/);
  });
});
