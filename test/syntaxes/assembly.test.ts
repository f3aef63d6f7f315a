import { itColours } from "./tokens";

describe("the grammar of PTX", () => {
  itColours("ptx", {
    ".target sm_90a\n.visible .entry saxpy( // a kernel": {
      sm_90a: "support.constant.target",
      ".entry": "keyword.other.directive",
      saxpy: "entity.name.function",
      "// a kernel": "comment",
    },
    "\tld.shared::cta.v4.f32 \t{%f1, %f2}, [tile+16];": {
      ld: "keyword.other.instruction",
      ".shared::cta": "storage.modifier.space",
      ".f32": "support.type",
      "%f1": "variable.other.register",
      tile: "variable.other.constant.symbol",
      16: "constant.numeric",
    },
    "$L__BB0_1:\n\t@!%p1 bra.uni \t$L__BB0_2;": {
      $L__BB0_1: "entity.name.tag.label",
      "@!%p1": "keyword.control.predicate",
      bra: "keyword.control",
      $L__BB0_2: "entity.name.tag.label",
    },
    "\tfma.rn.f32 %r1, %tid.x, 0f3F800000;": {
      ".rn": "entity.other.attribute-name",
      "%tid.x": "variable.language",
      "0f3F800000": "constant.numeric",
    },
    "\t{ .reg .b16 low; mov.b32 {low, high}, %r1; }": { mov: "keyword.other.instruction", high: "variable" },
    "\tcall.uni\n\tlog_handle,\n\t(\n\tparam0\n\t);": { log_handle: "variable", param0: "variable" },
  });
});

describe("the grammar of GCN", () => {
  itColours("gcn", {
    "reverse: ; @reverse\n.LBB0_1:\n\ts_cbranch_execz .LBB0_2": {
      reverse: "entity.name.function",
      "; @reverse": "comment",
      ".LBB0_1": "entity.name.tag.label",
      s_cbranch_execz: "keyword.control",
      ".LBB0_2": "entity.name.tag.label",
    },
    "\tglobal_load_dwordx2 v[0:1], v2, s[4:5] offset:-16 sc0": {
      global_load_dwordx2: "support.function.memory",
      "v[0:1]": "variable.other.register.vector",
      "s[4:5]": "variable.other.constant.register.scalar",
      offset: "entity.other.attribute-name",
      "-16": "constant.numeric",
      sc0: "entity.other.attribute-name",
    },
    "\tv_dual_mov_b32 v0, 0x3f :: v_dual_add_f32 v1, vcc_lo, 1.0": {
      v_dual_add_f32: "keyword.other.instruction",
      "0x3f": "constant.numeric",
      vcc_lo: "variable.language",
    },
    "\ts_waitcnt vmcnt(0)": { s_waitcnt: "keyword.control.wait", vmcnt: "entity.other.attribute-name" },
    "\t.amdgpu_metadata\n    .vgpr_count: 3\n\t.end_amdgpu_metadata\n\ts_endpgm": {
      ".vgpr_count": "entity.name.tag",
      s_endpgm: "keyword.control",
    },
  });
});
