// Forms of intrinsics from versions of LLVM whose tables are not read. Each is only a candidate: a round trip through
// every catalogued version decides whether that version still reads it.
const each = (names: string, signature: string): [string, string][] =>
  names.split(" ").map((name) => [`llvm.${name}`, signature]);

const tensorCopies = [1, 2, 3, 4, 5].flatMap((rank) =>
  ["p3", "p7"].flatMap((destination) => {
    const start = `<${destination},p3,p0,${"i32,".repeat(rank)}`;
    const name = (mode: string): string => `nvvm.cp.async.bulk.tensor.g2s.${mode}.${rank}d`;
    return [
      ...each(name("tile"), `${start}i16,i64,!i1,!i1`),
      ...(rank > 2 ? each(name("im2col"), `${start}${"i16,".repeat(rank - 1)}i64,!i1,!i1`) : []),
    ];
  }),
);

export const OLDER_FORMS: readonly (readonly [name: string, signature: string])[] = [
  ...each("ctlz cttz", "anyint<same:0"),
  ...each("memcpy memmove", "<anyptr,anyptr,anyint,!i32,!i1"),
  ...each("memset", "<anyptr,i8,anyint,!i32,!i1"),
  ...each("lifetime.start lifetime.end", "<!i64,p0"),
  ...each("objectsize", "anyint<anyptr,!i1"),
  ...each("objectsize", "anyint<anyptr,!i1,!i1"),
  ...each("dbg.value", "<metadata,!i64,metadata,metadata"),
  ...each("invariant.group.barrier", "anyptr<same:0"),
  ...each("stackprotectorcheck", "<p0"),
  ...each("ptr.annotation", "anyptr<same:0,p0,p0,i32"),
  ...each("var.annotation", "<p0,p0,p0,i32"),
  ..."add mul and or xor smax smin umax umin"
    .split(" ")
    .flatMap((operation) => each(`experimental.vector.reduce.${operation}`, "element:0<anyvector")),
  ...each("experimental.vector.reduce.fmax experimental.vector.reduce.fmin", "element:0<anyvector"),
  ...each("nvvm.abs.i nvvm.brev32 nvvm.clz.i nvvm.popc.i", "i32<i32"),
  ...each("nvvm.abs.ll nvvm.brev64", "i64<i64"),
  ...each("nvvm.clz.ll nvvm.popc.ll", "i32<i64"),
  ...each("nvvm.max.s nvvm.max.us nvvm.min.s nvvm.min.us", "i16<i16,i16"),
  ...each("nvvm.max.i nvvm.max.ui nvvm.min.i nvvm.min.ui", "i32<i32,i32"),
  ...each("nvvm.max.ll nvvm.max.ull nvvm.min.ll nvvm.min.ull", "i64<i64,i64"),
  ...each("nvvm.h2f", "f32<i16"),
  ...each("nvvm.atomic.load.add.f32", "f32<anyptr,f32"),
  ...each("nvvm.atomic.load.add.f64", "f64<anyptr,f64"),
  ...each("nvvm.ptr.param.to.gen", "anyptr<anyptr"),
  ...each("nvvm.cp.async.bulk.global.to.shared.cluster", "<p3,p3,p1,i32,i16,i64,!i1,!i1"),
  ...each("nvvm.cp.async.bulk.shared.cta.to.cluster", "<p3,p3,p3,i32"),
  ...tensorCopies,
  ...each("amdgcn.alignbit", "i32<i32,i32,i32"),
  ...each("amdgcn.wmma.i32.16x16x64.iu8", "anyint<!i1,anyint,!i1,same:1,same:0,!i1,!i1"),
  ...each("amdgcn.swmmac.i32.16x16x128.iu8", "anyint<!i1,anyint,!i1,anyint,same:0,anyint,!i1,!i1"),
];
