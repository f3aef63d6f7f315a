import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { Module } from "../../server/src/ir/module";
import { describeGpus, realGpus } from "../../server/src/targets/gpus";
import { availabilityOf, isAvailable } from "../../server/src/targets/intrinsics/availability";
import { findIntrinsic, intrinsicsOf, mangle } from "../../server/src/targets/intrinsics/catalogue";
import { exampleOverloads, instantiate, matchSignature } from "../../server/src/targets/intrinsics/signature";
import { VENDORS } from "../../server/src/targets/vendors";
import { runs } from "../support/samples";
import { llvmTool } from "../support/tools";

const all = () => [...intrinsicsOf("nvptx"), ...intrinsicsOf("amdgpu"), ...intrinsicsOf(undefined)];

describe("the catalogue of intrinsics", () => {
  it("finds each intrinsic by its mangled name, and matches its own signature", () => {
    const module = new Module("");
    const intrinsics = all();
    fc.assert(
      fc.property(fc.nat(intrinsics.length - 1), (index) => {
        const { signature } = intrinsics[index];
        const overloads = exampleOverloads(signature);
        assert.equal(findIntrinsic(`@${mangle(intrinsics[index], overloads)}`)?.name, intrinsics[index].name);
        assert.deepEqual(matchSignature(module, signature, instantiate(signature, overloads)), overloads);
      }),
      runs(500),
    );
  });

  it("spells, types and classes every GPU intrinsic as LLVM does", async () => {
    const intrinsics = all().filter(({ vendor }) => vendor);
    const names = intrinsics.map((each) => `@${mangle(each, exampleOverloads(each.signature))}`);
    const input = intrinsics.map(({ signature }, index) => {
      const { result, text } = instantiate(signature, exampleOverloads(signature));
      return `declare ${result.text} ${names[index]}${text.slice(result.text.length + 1)}\n`;
    });
    const printed = execFileSync(await llvmTool("opt"), ["-S"], {
      input: input.join(""),
      encoding: "utf8",
      maxBuffer: 1e8,
    });
    // LLVM gives a declaration attributes only when its name and type are an intrinsic's, and renames a wrong overload.
    const attributes = new Map(
      [...printed.matchAll(/^; Function Attrs: (.*)\ndeclare .*?(@[\w.]+)\(/gm)].map(([, list, name]) => [name, list]),
    );
    const wrong = names.filter(
      (name, index) => attributes.get(name)?.includes("convergent") !== intrinsics[index].convergent,
    );
    assert.deepEqual(wrong, []);
  });

  it("tells versions of LLVM apart", () => {
    assert.equal(findIntrinsic("llvm.amdgcn.buffer.load.f32", 16)?.name, "llvm.amdgcn.buffer.load");
    assert.equal(findIntrinsic("llvm.amdgcn.buffer.load.f32", 22), undefined);
    assert.equal(findIntrinsic("llvm.nvvm.barrier0")?.successor, "llvm.nvvm.barrier.cta.sync.aligned.all");
    assert.equal(findIntrinsic("llvm.nvvm.read.ptx.sreg.tid.x.i32"), undefined);
  });

  it("knows which GPUs have an intrinsic", () => {
    assert.deepEqual(availabilityOf("@llvm.nvvm.wgmma.fence.sync.aligned"), {
      gpus: ["sm_90a"],
      everywhere: false,
      ptx: 80,
    });
    const gpus = ["gfx90a", "gfx942", "gfx1151"];
    assert.deepEqual(
      gpus.map((cpu) => isAvailable("llvm.amdgcn.image.load.2d.v4f32.i32", cpu)),
      [true, false, undefined],
    );
  });
});

describe("the tables of GPUs", () => {
  it("give each back end's data layout", async () => {
    const opt = await llvmTool("opt");
    for (const [vendor, triple] of [
      [VENDORS.nvptx, "nvptx"],
      [VENDORS.nvptx, "nvptx64"],
      [VENDORS.amdgpu, "amdgcn"],
    ] as const) {
      const printed = execFileSync(opt, ["-S", `-mtriple=${triple}`], { input: "", encoding: "utf8" });
      assert.ok(printed.includes(`"${vendor.dataLayout(triple)}"`), printed);
    }
  });

  it("give the limits", () => {
    const shared = (vendor, cpu) => VENDORS[vendor].limits(cpu, "").staticShared;
    assert.deepEqual(
      ["sm_90", "sm_90a", "sm_120a"].map((cpu) => shared("nvptx", cpu)),
      [49152, 232448, 101376],
    );
    assert.deepEqual(
      ["gfx942", "gfx950", "gfx1250"].map((cpu) => shared("amdgpu", cpu)),
      [65536, 163840, 327680],
    );
  });

  it("are described in a few words", () => {
    const sms = realGpus(VENDORS.nvptx, undefined);
    assert.equal(describeGpus(sms.slice(sms.indexOf("sm_80")), sms), "sm_80 and later");
    const gfxs = realGpus(VENDORS.amdgpu, undefined);
    assert.equal(
      describeGpus(["gfx942", ...gfxs.filter((cpu) => cpu.startsWith("gfx11"))], gfxs),
      "gfx942 and gfx1100 to gfx1153",
    );
  });
});
