import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { itColours, plainWords } from "./tokens";

describe("the grammar of LLVM IR", () => {
  itColours("llvm", {
    "define internal amdgpu_kernel void @k(ptr addrspace(1) noalias %out) #0 {": {
      define: "keyword",
      internal: "storage.modifier.linkage",
      amdgpu_kernel: "storage.modifier.convention",
      "@k": "entity.name.function",
      ptr: "support.type",
      noalias: "entity.other.attribute-name",
      "%out": "variable.other.local",
      "#0": "entity.other.attribute-name.group",
    },
    "  %add.i32 = tail call <4 x half> @llvm.fma.v4f16(float -1.5e+00, half 0xH3C00), !dbg !7, !fpmath !8": {
      "%add.i32": "variable.other.local",
      call: "keyword.other.instruction",
      half: "support.type",
      "@llvm.fma.v4f16": "support.function.intrinsic",
      "-1.5e+00": "constant.numeric",
      "0xH3C00": "constant.numeric",
      "!dbg !7": "comment.other.debug-location",
      "!fpmath": "entity.name.tag.metadata",
    },
    'store:\n7: ; preds = %1\n"a b":\n  br label %for.cond-1': {
      store: "entity.name.tag.label",
      7: "entity.name.tag.label",
      '"a b"': "entity.name.tag.label",
      br: "keyword.control",
      "%for.cond-1": "entity.name.tag.label",
    },
    '@"a;b" = constant [3 x i8] c"x;\\00", comdat($c) ; note': {
      '@"a;b"': "variable.other.constant.global",
      "x;": "string",
      "\\00": "constant.character.escape",
      $c: "variable.other.constant.comdat",
      " note": "comment",
    },
    "%pair = type { %struct.S*, i1 }": { "%pair": "entity.name.type", "%struct.S": "entity.name.type" },
    "!1 = distinct !DISubprogram(type: !2, flags: DIFlagPrototyped)": {
      "!DISubprogram": "support.class.metadata",
      type: "variable.other.property",
      DIFlagPrototyped: "support.constant",
    },
    "  #dbg_value(i32 poison, !1)": { "#dbg_value": "keyword", poison: "constant.language" },
    'call void asm "half typed\nret void': { ret: "keyword.control" },
    "/* add\nsub */ mul": { " add": "comment.block", mul: "keyword" },
    "; RUN: not llc -mcpu=sm_80 < %s 2>&1 | FileCheck %s \\": {
      "RUN:": "keyword.control.lit",
      llc: "entity.name.function.tool",
      "-mcpu": "entity.other.attribute-name",
      sm_80: "string",
      "%s": "variable.other.substitution",
      "|": "keyword.operator",
      FileCheck: "entity.name.function.tool",
    },
    "; GFX9-NEXT: v_mov v[[[LO:[0-9]+]]:{{[0-9]{2}}}], [[#N+1]]\nret": {
      "GFX9-NEXT:": "keyword.control.filecheck",
      LO: "variable.other.capture",
      "[0-9]+": "string.regexp",
      "{{[0-9]{2}}}": "string.regexp",
      "#N": "variable.other.capture",
      ret: "keyword.control",
    },
    "; NOTE: add\n; Function Attrs: nounwind": { " NOTE: add": "comment", " Function Attrs: nounwind": "comment" },
    "; gpuir: cpu=sm_90a flags=-fp-contract=fast": {
      "gpuir:": "keyword.control.directive",
      cpu: "entity.other.attribute-name",
      "-fp-contract=fast": "string",
    },
  });

  it("colours every word of the examples", async () => {
    const files = globSync("examples/*.ll");
    assert.notEqual(files.length, 0);
    for (const file of files) assert.deepEqual(await plainWords("llvm", readFileSync(file, "utf8")), [], file);
  });
});
