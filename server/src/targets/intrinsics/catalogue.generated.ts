// Written by scripts/catalogue/intrinsics.ts from LLVM's tables. Do not edit.
export const VERSIONS: readonly number[] = [14, 16, 19, 22];
export const OTHER_TARGETS: string = "aarch64 arm bpf dx hexagon loongarch mips ppc r600 riscv s390 spv ve wasm x86 xcore";
export const SIGNATURES: string = `anyint<same:0,!i1
anyfloat<same:0
anyptr<
p0<p0
anyint<metadata
i1<metadata
i1<
i1<!i8
i32<i32,i32,i32,!i1
anyptr<anyptr
i32<i32,i32,i32
i16<i32,i32,i32
i32<anyptr,i32
anyint<anyptr,same:0,!i32,!i32,!i1
anyint<i1
anyint<same:0,same:0,same:0,!i32
anyint<same:0,v4i32,i32,i32,!i1
i32<i32,i32,v4i32,i32,i32,!i1
anyfloat<same:0,v4i32,i32,i32,!i1
any<v4i32,i32,i32,!i1,!i1
anyfloat<v4i32,i32,i32,!i1,!i1
<any,v4i32,i32,i32,!i1,!i1
<anyfloat,v4i32,i32,i32,!i1,!i1
<
any<anyptr,...
i1<anyfloat,i32
i32<
<p1,p3,!i32,!i32,i32
any<p1,!i32,i32
v2i32<anyptr,!i32,metadata
i32<anyptr,!i32,metadata
v4i32<anyptr,!i32,metadata
<anyptr,v2i32,!i32,metadata
<anyptr,i32,!i32,metadata
<anyptr,v4i32,!i32,metadata
<anyptr,anyint,any,any,!i32,...
f32<f32,f32,f32
f16<i32,!i32
f32<i32,!i32
f32<i32
i16<v2f16
i32<f32,f32,i32,!i1
v2f16<i16
v2f32<i32,!i1
v2i16<i32,i32
i32<f32,i32,i32
v2i16<f32,f32
v2f16<f32,f32
v16bf16<v3i32,i32,!i32
v16f16<v3i32,i32,!i32
v16f32<v3i32,i32,!i32
v8bf16<v2i32,i32,!i32
v8bf16<i32,i32,!i32
v8f16<v2i32,i32,!i32
v8f16<i32,i32,!i32
v8f32<v2i32,i32,!i32
v8f32<i32,i32,!i32
v6i32<v16f32,v16f32,f32
v2f16<v2f16,i32,f32,!i32,!i1
f32<i32,f32,!i32
v2bf16<i32,f32,!i1
v2bf16<i32,f32,!i32
v2i16<v2i16,v2bf16,f32,!i1
v2i16<v2i16,v2f16,f32,!i1
v2i16<v2i16,f32,f32,f32,!i1
v2f16<i32,f32,!i1
v2f16<i32,f32,!i32
v2f32<i32,f32,!i1
v2f32<i32,f32,!i32
i32<i32,v2bf16,f32,!i32
i32<i32,v2f16,f32,!i32
i32<i32,f32,f32,f32,!i32
v3i32<v16bf16,f32
v3i32<v16f16,f32
v3i32<v16f32,f32
v32bf16<v6i32,f32
v6i32<v32bf16,f32
v6i32<v32f16,f32
v32f16<v6i32,f32
v32f32<v6i32,f32
v2i32<v8bf16,f32
v2i32<v8f16,f32
v2i32<v8f32,f32
i32<v8bf16,f32
i32<v8f16,f32
i32<v8f32,f32
i32<i32,bf16,i32,f32,!i32
i32<i32,f16,i32,f32,!i32
i32<i32,f32,i32,f32,!i32
i32<i32,v2bf16,i32,f32,!i32
i32<i32,v2f16,i32,f32,!i32
i32<i32,v2f32,i32,f32,!i32
v3i32<v16bf16,i32,f32
v3i32<v16f16,i32,f32
v3i32<v16f32,i32,f32
v6i32<v32bf16,i32,f32
v6i32<v32f16,i32,f32
v6i32<v32f32,i32,f32
v2i32<v8bf16,i32,f32
v2i32<v8f16,i32,f32
v2i32<v8f32,i32,f32
i32<v8bf16,i32,f32
i32<v8f16,i32,f32
i32<v8f32,i32,f32
v2bf16<v2bf16,f32,i32,!i1
i32<f16,i32,i32,!i32
i32<f32,i32,i32,!i32
v2f16<v2f16,f32,i32,!i1
v2bf16<f32,f32,i32
v2f16<f32,f32,i32
any<
i64<
p4<
anyfloat<same:0,same:0,same:0
anyfloat<same:0,same:0,same:0,i1
anyfloat,i1<same:0,same:0,!i1
f32<i32,i32,f32
anyint<i32,!i32
i32<anyptr,!i1
<p3
i64<p3,i64
i32<i32,i32
i32,i32<i32,i32,v4i32,!i32
i32,i32<i32,i32,v8i32,!i32
i64,i32<i32,i32,v8i32,!i32
any<p3,same:0,!i32,!i32,!i1
v2i16<p3,v2i16
<i32,i32
<i32
any<p3
i32<p2,i32,!i32,!i32,!i1,!i32,!i1,!i1
i32<i32,!i32
i1,anyint<anyint
<anyint
<!i32,!i32,any,same:0,same:0,same:0,!i1,!i1
<!i32,!i32,anyvector,same:0,!i1,!i1
<!i32,!i32,any,same:0,same:0,same:0,!i1,i32
anyint<anyfloat,same:1,!i32
f32<f32,f32
f32<v2f16,v2f16,f32,!i1
bf16<v2bf16,v2bf16,bf16
i16<v2i16,v2i16,i16
f16<v2f16,v2f16,f16
f32<v2bf16,v2bf16,f32,!i1
f32<v2i16,v2i16,f32,!i1
anyfloat<anyptr,anyfloat
v2i16<anyptr,v2i16
any<p0,!i32
<p0,!i32
anyint<anyfloat
i64<p1,i64
<p1,p3,!i32,!i32
<p1,p3,!i32,!i32,!i32
any<p1,!i32
any<p1
<p1,!i32
anyint<anyint,same:1,!i32
i1,anyint<i1
anyint<i1,same:0
<!i32
anyint<same:0,anyint,any,!i32,!i32
anyint<same:0,anyint,v8i32,!i32,!i32
anyint<same:0,anyint,same:1,any,!i32,!i32
anyint<same:0,anyint,same:1,v8i32,!i32,!i32
anyint<same:0,anyint,same:1,same:1,any,!i32,!i32
anyint<same:0,anyint,same:1,same:1,v8i32,!i32,!i32
anyint<same:0,anyint,same:1,same:1,same:1,any,!i32,!i32
anyint<same:0,anyint,same:1,same:1,same:1,v8i32,!i32,!i32
anyfloat<same:0,anyint,any,!i32,!i32
anyfloat<same:0,anyint,v8i32,!i32,!i32
anyfloat<same:0,anyint,same:1,any,!i32,!i32
anyfloat<same:0,anyint,same:1,v8i32,!i32,!i32
anyfloat<same:0,anyint,same:1,same:1,any,!i32,!i32
anyfloat<same:0,anyint,same:1,same:1,v8i32,!i32,!i32
anyfloat<same:0,anyint,same:1,same:1,same:1,any,!i32,!i32
anyfloat<same:0,anyint,same:1,same:1,same:1,v8i32,!i32,!i32
anyint<same:0,same:0,anyint,any,!i32,!i32
anyint<same:0,same:0,anyint,v8i32,!i32,!i32
anyint<same:0,same:0,anyint,same:1,any,!i32,!i32
anyint<same:0,same:0,anyint,same:1,v8i32,!i32,!i32
anyint<same:0,same:0,anyint,same:1,same:1,any,!i32,!i32
anyint<same:0,same:0,anyint,same:1,same:1,v8i32,!i32,!i32
anyint<same:0,same:0,anyint,same:1,same:1,same:1,any,!i32,!i32
anyint<same:0,same:0,anyint,same:1,same:1,same:1,v8i32,!i32,!i32
any<same:0,anyint,any,!i32,!i32
any<same:0,anyint,same:1,any,!i32,!i32
any<same:0,anyint,same:1,same:1,any,!i32,!i32
any<same:0,anyint,same:1,same:1,same:1,any,!i32,!i32
v10i32,v3f32,v3f32<i64,f32,i8,v3f32,v3f32,v2i32,v4i32
v4i32<anyint,f32,v3f32,anyvector,same:1,v4i32
v10i32,v3f32,v3f32<i64,f32,i8,v3f32,v3f32,i32,v4i32
any<!i32,anyfloat,same:1,any,any,!i1,!i32,!i32
any<!i32,anyfloat,same:1,v8i32,v4i32,!i1,!i32,!i32
any<!i32,anyfloat,same:1,same:1,any,any,!i1,!i32,!i32
any<!i32,anyfloat,same:1,same:1,v8i32,v4i32,!i1,!i32,!i32
any<!i32,anyfloat,anyfloat,same:2,any,any,!i1,!i32,!i32
any<!i32,anyfloat,anyfloat,same:2,v8i32,v4i32,!i1,!i32,!i32
any<!i32,anyfloat,anyfloat,same:2,same:2,any,any,!i1,!i32,!i32
any<!i32,anyfloat,anyfloat,same:2,same:2,v8i32,v4i32,!i1,!i32,!i32
any<!i32,anyfloat,anyfloat,same:2,same:2,same:2,any,any,!i1,!i32,!i32
any<!i32,anyfloat,anyfloat,same:2,same:2,same:2,v8i32,v4i32,!i1,!i32,!i32
any<!i32,i32,anyfloat,anyfloat,same:2,same:2,any,any,!i1,!i32,!i32
any<!i32,i32,anyfloat,anyfloat,same:2,same:2,v8i32,v4i32,!i1,!i32,!i32
any<!i32,i32,anyfloat,anyfloat,same:2,same:2,same:2,any,any,!i1,!i32,!i32
any<!i32,i32,anyfloat,anyfloat,same:2,same:2,same:2,v8i32,v4i32,!i1,!i32,!i32
any<!i32,i32,anyfloat,anyfloat,same:2,any,any,!i1,!i32,!i32
any<!i32,i32,anyfloat,anyfloat,same:2,v8i32,v4i32,!i1,!i32,!i32
any<!i32,f32,anyfloat,same:1,any,any,!i1,!i32,!i32
any<!i32,f32,anyfloat,same:1,v8i32,v4i32,!i1,!i32,!i32
any<!i32,f32,anyfloat,same:1,same:1,any,any,!i1,!i32,!i32
any<!i32,f32,anyfloat,same:1,same:1,v8i32,v4i32,!i1,!i32,!i32
any<!i32,anyfloat,f32,anyfloat,same:2,any,any,!i1,!i32,!i32
any<!i32,anyfloat,f32,anyfloat,same:2,v8i32,v4i32,!i1,!i32,!i32
any<!i32,anyfloat,f32,anyfloat,same:2,same:2,any,any,!i1,!i32,!i32
any<!i32,anyfloat,f32,anyfloat,same:2,same:2,v8i32,v4i32,!i1,!i32,!i32
any<!i32,anyfloat,f32,anyfloat,same:2,same:2,same:2,any,any,!i1,!i32,!i32
any<!i32,anyfloat,f32,anyfloat,same:2,same:2,same:2,v8i32,v4i32,!i1,!i32,!i32
any<!i32,i32,anyfloat,f32,anyfloat,same:2,same:2,any,any,!i1,!i32,!i32
any<!i32,i32,anyfloat,f32,anyfloat,same:2,same:2,v8i32,v4i32,!i1,!i32,!i32
any<!i32,i32,anyfloat,f32,anyfloat,same:2,same:2,same:2,any,any,!i1,!i32,!i32
any<!i32,i32,anyfloat,f32,anyfloat,same:2,same:2,same:2,v8i32,v4i32,!i1,!i32,!i32
any<!i32,i32,anyfloat,f32,anyfloat,same:2,any,any,!i1,!i32,!i32
any<!i32,i32,anyfloat,f32,anyfloat,same:2,v8i32,v4i32,!i1,!i32,!i32
any<!i32,f32,anyfloat,same:1,same:1,same:1,any,any,!i1,!i32,!i32
any<!i32,f32,anyfloat,same:1,same:1,same:1,v8i32,v4i32,!i1,!i32,!i32
any<!i32,i32,f32,anyfloat,same:1,same:1,any,any,!i1,!i32,!i32
any<!i32,i32,f32,anyfloat,same:1,same:1,v8i32,v4i32,!i1,!i32,!i32
any<!i32,i32,f32,anyfloat,same:1,same:1,same:1,any,any,!i1,!i32,!i32
any<!i32,i32,f32,anyfloat,same:1,same:1,same:1,v8i32,v4i32,!i1,!i32,!i32
any<!i32,i32,f32,anyfloat,same:1,any,any,!i1,!i32,!i32
any<!i32,i32,f32,anyfloat,same:1,v8i32,v4i32,!i1,!i32,!i32
any<!i32,anyfloat,same:1,same:1,same:1,any,any,!i1,!i32,!i32
any<!i32,anyfloat,same:1,same:1,same:1,v8i32,v4i32,!i1,!i32,!i32
any<!i32,i32,anyfloat,same:1,same:1,any,any,!i1,!i32,!i32
any<!i32,i32,anyfloat,same:1,same:1,v8i32,v4i32,!i1,!i32,!i32
any<!i32,i32,anyfloat,same:1,same:1,same:1,any,any,!i1,!i32,!i32
any<!i32,i32,anyfloat,same:1,same:1,same:1,v8i32,v4i32,!i1,!i32,!i32
any<!i32,i32,anyfloat,same:1,any,any,!i1,!i32,!i32
any<!i32,i32,anyfloat,same:1,v8i32,v4i32,!i1,!i32,!i32
any<!i32,anyfloat,any,any,!i1,!i32,!i32
any<!i32,anyfloat,v8i32,v4i32,!i1,!i32,!i32
anyfloat<!i32,anyint,any,!i32,!i32
anyfloat<!i32,anyint,v8i32,!i32,!i32
any<!i32,anyint,any,!i32,!i32
any<!i32,anyint,v8i32,!i32,!i32
any<!i32,anyint,same:1,any,!i32,!i32
any<!i32,anyint,same:1,v8i32,!i32,!i32
any<!i32,anyint,same:1,same:1,any,!i32,!i32
any<!i32,anyint,same:1,same:1,v8i32,!i32,!i32
any<!i32,anyint,same:1,same:1,same:1,any,!i32,!i32
any<!i32,anyint,same:1,same:1,same:1,v8i32,!i32,!i32
<!i32,anyfloat,any,any,!i1,!i32,!i32
<!i32,anyfloat,v8i32,v4i32,!i1,!i32,!i32
<!i32,anyfloat,same:0,any,any,!i1,!i32,!i32
<!i32,anyfloat,same:0,v8i32,v4i32,!i1,!i32,!i32
<!i32,anyfloat,same:0,same:0,any,any,!i1,!i32,!i32
<!i32,anyfloat,same:0,same:0,v8i32,v4i32,!i1,!i32,!i32
any<!i32,anyfloat,anyfloat,any,any,!i1,!i32,!i32
any<!i32,anyfloat,anyfloat,v8i32,v4i32,!i1,!i32,!i32
<!i32,anyfloat,anyfloat,any,any,!i1,!i32,!i32
<!i32,anyfloat,anyfloat,v8i32,v4i32,!i1,!i32,!i32
<!i32,anyfloat,anyfloat,same:1,any,any,!i1,!i32,!i32
<!i32,anyfloat,anyfloat,same:1,v8i32,v4i32,!i1,!i32,!i32
<!i32,anyfloat,anyfloat,same:1,same:1,any,any,!i1,!i32,!i32
<!i32,anyfloat,anyfloat,same:1,same:1,v8i32,v4i32,!i1,!i32,!i32
<!i32,anyfloat,anyfloat,same:1,same:1,same:1,any,any,!i1,!i32,!i32
<!i32,anyfloat,anyfloat,same:1,same:1,same:1,v8i32,v4i32,!i1,!i32,!i32
<!i32,i32,anyfloat,anyfloat,same:1,any,any,!i1,!i32,!i32
<!i32,i32,anyfloat,anyfloat,same:1,v8i32,v4i32,!i1,!i32,!i32
<!i32,i32,anyfloat,anyfloat,same:1,same:1,any,any,!i1,!i32,!i32
<!i32,i32,anyfloat,anyfloat,same:1,same:1,v8i32,v4i32,!i1,!i32,!i32
<!i32,i32,anyfloat,anyfloat,same:1,same:1,same:1,any,any,!i1,!i32,!i32
<!i32,i32,anyfloat,anyfloat,same:1,same:1,same:1,v8i32,v4i32,!i1,!i32,!i32
any<!i32,i32,anyfloat,anyfloat,any,any,!i1,!i32,!i32
any<!i32,i32,anyfloat,anyfloat,v8i32,v4i32,!i1,!i32,!i32
<!i32,i32,anyfloat,anyfloat,any,any,!i1,!i32,!i32
<!i32,i32,anyfloat,anyfloat,v8i32,v4i32,!i1,!i32,!i32
any<!i32,f32,anyfloat,any,any,!i1,!i32,!i32
any<!i32,f32,anyfloat,v8i32,v4i32,!i1,!i32,!i32
<!i32,f32,anyfloat,any,any,!i1,!i32,!i32
<!i32,f32,anyfloat,v8i32,v4i32,!i1,!i32,!i32
<!i32,f32,anyfloat,same:0,any,any,!i1,!i32,!i32
<!i32,f32,anyfloat,same:0,v8i32,v4i32,!i1,!i32,!i32
<!i32,f32,anyfloat,same:0,same:0,any,any,!i1,!i32,!i32
<!i32,f32,anyfloat,same:0,same:0,v8i32,v4i32,!i1,!i32,!i32
any<!i32,anyfloat,f32,anyfloat,any,any,!i1,!i32,!i32
any<!i32,anyfloat,f32,anyfloat,v8i32,v4i32,!i1,!i32,!i32
<!i32,anyfloat,f32,anyfloat,any,any,!i1,!i32,!i32
<!i32,anyfloat,f32,anyfloat,v8i32,v4i32,!i1,!i32,!i32
<!i32,anyfloat,f32,anyfloat,same:1,any,any,!i1,!i32,!i32
<!i32,anyfloat,f32,anyfloat,same:1,v8i32,v4i32,!i1,!i32,!i32
<!i32,anyfloat,f32,anyfloat,same:1,same:1,any,any,!i1,!i32,!i32
<!i32,anyfloat,f32,anyfloat,same:1,same:1,v8i32,v4i32,!i1,!i32,!i32
<!i32,anyfloat,f32,anyfloat,same:1,same:1,same:1,any,any,!i1,!i32,!i32
<!i32,anyfloat,f32,anyfloat,same:1,same:1,same:1,v8i32,v4i32,!i1,!i32,!i32
<!i32,i32,anyfloat,f32,anyfloat,same:1,any,any,!i1,!i32,!i32
<!i32,i32,anyfloat,f32,anyfloat,same:1,v8i32,v4i32,!i1,!i32,!i32
<!i32,i32,anyfloat,f32,anyfloat,same:1,same:1,any,any,!i1,!i32,!i32
<!i32,i32,anyfloat,f32,anyfloat,same:1,same:1,v8i32,v4i32,!i1,!i32,!i32
<!i32,i32,anyfloat,f32,anyfloat,same:1,same:1,same:1,any,any,!i1,!i32,!i32
<!i32,i32,anyfloat,f32,anyfloat,same:1,same:1,same:1,v8i32,v4i32,!i1,!i32,!i32
any<!i32,i32,anyfloat,f32,anyfloat,any,any,!i1,!i32,!i32
any<!i32,i32,anyfloat,f32,anyfloat,v8i32,v4i32,!i1,!i32,!i32
<!i32,i32,anyfloat,f32,anyfloat,any,any,!i1,!i32,!i32
<!i32,i32,anyfloat,f32,anyfloat,v8i32,v4i32,!i1,!i32,!i32
any<!i32,f32,anyfloat,same:1,anyfloat,any,any,!i1,!i32,!i32
any<!i32,f32,anyfloat,same:1,anyfloat,v8i32,v4i32,!i1,!i32,!i32
<!i32,f32,anyfloat,same:0,anyfloat,any,any,!i1,!i32,!i32
<!i32,f32,anyfloat,same:0,anyfloat,v8i32,v4i32,!i1,!i32,!i32
any<!i32,f32,anyfloat,same:1,anyfloat,same:2,any,any,!i1,!i32,!i32
any<!i32,f32,anyfloat,same:1,anyfloat,same:2,v8i32,v4i32,!i1,!i32,!i32
<!i32,f32,anyfloat,same:0,anyfloat,same:1,any,any,!i1,!i32,!i32
<!i32,f32,anyfloat,same:0,anyfloat,same:1,v8i32,v4i32,!i1,!i32,!i32
any<!i32,f32,anyfloat,same:1,same:1,same:1,anyfloat,same:2,any,any,!i1,!i32,!i32
any<!i32,f32,anyfloat,same:1,same:1,same:1,anyfloat,same:2,v8i32,v4i32,!i1,!i32,!i32
<!i32,f32,anyfloat,same:0,same:0,same:0,anyfloat,same:1,any,any,!i1,!i32,!i32
<!i32,f32,anyfloat,same:0,same:0,same:0,anyfloat,same:1,v8i32,v4i32,!i1,!i32,!i32
any<!i32,f32,anyfloat,same:1,same:1,same:1,anyfloat,same:2,same:2,any,any,!i1,!i32,!i32
any<!i32,f32,anyfloat,same:1,same:1,same:1,anyfloat,same:2,same:2,v8i32,v4i32,!i1,!i32,!i32
<!i32,f32,anyfloat,same:0,same:0,same:0,anyfloat,same:1,same:1,any,any,!i1,!i32,!i32
<!i32,f32,anyfloat,same:0,same:0,same:0,anyfloat,same:1,same:1,v8i32,v4i32,!i1,!i32,!i32
any<!i32,f32,anyfloat,same:1,same:1,same:1,same:1,same:1,anyfloat,same:2,same:2,any,any,!i1,!i32,!i32
any<!i32,f32,anyfloat,same:1,same:1,same:1,same:1,same:1,anyfloat,same:2,same:2,v8i32,v4i32,!i1,!i32,!i32
<!i32,f32,anyfloat,same:0,same:0,same:0,same:0,same:0,anyfloat,same:1,same:1,any,any,!i1,!i32,!i32
<!i32,f32,anyfloat,same:0,same:0,same:0,same:0,same:0,anyfloat,same:1,same:1,v8i32,v4i32,!i1,!i32,!i32
any<!i32,f32,anyfloat,same:1,anyfloat,same:2,same:2,any,any,!i1,!i32,!i32
any<!i32,f32,anyfloat,same:1,anyfloat,same:2,same:2,v8i32,v4i32,!i1,!i32,!i32
<!i32,f32,anyfloat,same:0,anyfloat,same:1,same:1,any,any,!i1,!i32,!i32
<!i32,f32,anyfloat,same:0,anyfloat,same:1,same:1,v8i32,v4i32,!i1,!i32,!i32
any<!i32,f32,anyfloat,same:1,same:1,same:1,anyfloat,same:2,same:2,same:2,any,any,!i1,!i32,!i32
any<!i32,f32,anyfloat,same:1,same:1,same:1,anyfloat,same:2,same:2,same:2,v8i32,v4i32,!i1,!i32,!i32
<!i32,f32,anyfloat,same:0,same:0,same:0,anyfloat,same:1,same:1,same:1,any,any,!i1,!i32,!i32
<!i32,f32,anyfloat,same:0,same:0,same:0,anyfloat,same:1,same:1,same:1,v8i32,v4i32,!i1,!i32,!i32
any<!i32,f32,anyfloat,same:1,same:1,same:1,same:1,same:1,anyfloat,same:2,same:2,same:2,any,any,!i1,!i32,!i32
any<!i32,f32,anyfloat,same:1,same:1,same:1,same:1,same:1,anyfloat,same:2,same:2,same:2,v8i32,v4i32,!i1,!i32,!i32
<!i32,f32,anyfloat,same:0,same:0,same:0,same:0,same:0,anyfloat,same:1,same:1,same:1,any,any,!i1,!i32,!i32
<!i32,f32,anyfloat,same:0,same:0,same:0,same:0,same:0,anyfloat,same:1,same:1,same:1,v8i32,v4i32,!i1,!i32,!i32
any<!i32,i32,f32,anyfloat,same:1,anyfloat,same:2,any,any,!i1,!i32,!i32
any<!i32,i32,f32,anyfloat,same:1,anyfloat,same:2,v8i32,v4i32,!i1,!i32,!i32
<!i32,i32,f32,anyfloat,same:0,anyfloat,same:1,any,any,!i1,!i32,!i32
<!i32,i32,f32,anyfloat,same:0,anyfloat,same:1,v8i32,v4i32,!i1,!i32,!i32
any<!i32,i32,f32,anyfloat,same:1,anyfloat,same:2,same:2,any,any,!i1,!i32,!i32
any<!i32,i32,f32,anyfloat,same:1,anyfloat,same:2,same:2,v8i32,v4i32,!i1,!i32,!i32
<!i32,i32,f32,anyfloat,same:0,anyfloat,same:1,same:1,any,any,!i1,!i32,!i32
<!i32,i32,f32,anyfloat,same:0,anyfloat,same:1,same:1,v8i32,v4i32,!i1,!i32,!i32
any<!i32,i32,f32,anyfloat,same:1,same:1,same:1,anyfloat,same:2,same:2,any,any,!i1,!i32,!i32
any<!i32,i32,f32,anyfloat,same:1,same:1,same:1,anyfloat,same:2,same:2,v8i32,v4i32,!i1,!i32,!i32
<!i32,i32,f32,anyfloat,same:0,same:0,same:0,anyfloat,same:1,same:1,any,any,!i1,!i32,!i32
<!i32,i32,f32,anyfloat,same:0,same:0,same:0,anyfloat,same:1,same:1,v8i32,v4i32,!i1,!i32,!i32
any<!i32,i32,f32,anyfloat,same:1,same:1,same:1,anyfloat,same:2,same:2,same:2,any,any,!i1,!i32,!i32
any<!i32,i32,f32,anyfloat,same:1,same:1,same:1,anyfloat,same:2,same:2,same:2,v8i32,v4i32,!i1,!i32,!i32
<!i32,i32,f32,anyfloat,same:0,same:0,same:0,anyfloat,same:1,same:1,same:1,any,any,!i1,!i32,!i32
<!i32,i32,f32,anyfloat,same:0,same:0,same:0,anyfloat,same:1,same:1,same:1,v8i32,v4i32,!i1,!i32,!i32
any<!i32,i32,f32,anyfloat,same:1,same:1,same:1,same:1,same:1,anyfloat,same:2,same:2,same:2,any,any,!i1,!i32,!i32
any<!i32,i32,f32,anyfloat,same:1,same:1,same:1,same:1,same:1,anyfloat,same:2,same:2,same:2,v8i32,v4i32,!i1,!i32,!i32
<!i32,i32,f32,anyfloat,same:0,same:0,same:0,same:0,same:0,anyfloat,same:1,same:1,same:1,any,any,!i1,!i32,!i32
<!i32,i32,f32,anyfloat,same:0,same:0,same:0,same:0,same:0,anyfloat,same:1,same:1,same:1,v8i32,v4i32,!i1,!i32,!i32
any<!i32,i32,f32,anyfloat,same:1,anyfloat,any,any,!i1,!i32,!i32
any<!i32,i32,f32,anyfloat,same:1,anyfloat,v8i32,v4i32,!i1,!i32,!i32
<!i32,i32,f32,anyfloat,same:0,anyfloat,any,any,!i1,!i32,!i32
<!i32,i32,f32,anyfloat,same:0,anyfloat,v8i32,v4i32,!i1,!i32,!i32
any<!i32,i32,f32,anyfloat,same:1,same:1,same:1,anyfloat,same:2,any,any,!i1,!i32,!i32
any<!i32,i32,f32,anyfloat,same:1,same:1,same:1,anyfloat,same:2,v8i32,v4i32,!i1,!i32,!i32
<!i32,i32,f32,anyfloat,same:0,same:0,same:0,anyfloat,same:1,any,any,!i1,!i32,!i32
<!i32,i32,f32,anyfloat,same:0,same:0,same:0,anyfloat,same:1,v8i32,v4i32,!i1,!i32,!i32
any<!i32,i32,f32,anyfloat,same:1,same:1,same:1,same:1,same:1,anyfloat,same:2,same:2,any,any,!i1,!i32,!i32
any<!i32,i32,f32,anyfloat,same:1,same:1,same:1,same:1,same:1,anyfloat,same:2,same:2,v8i32,v4i32,!i1,!i32,!i32
<!i32,i32,f32,anyfloat,same:0,same:0,same:0,same:0,same:0,anyfloat,same:1,same:1,any,any,!i1,!i32,!i32
<!i32,i32,f32,anyfloat,same:0,same:0,same:0,same:0,same:0,anyfloat,same:1,same:1,v8i32,v4i32,!i1,!i32,!i32
<!i32,f32,anyfloat,same:0,same:0,same:0,any,any,!i1,!i32,!i32
<!i32,f32,anyfloat,same:0,same:0,same:0,v8i32,v4i32,!i1,!i32,!i32
<!i32,i32,f32,anyfloat,same:0,any,any,!i1,!i32,!i32
<!i32,i32,f32,anyfloat,same:0,v8i32,v4i32,!i1,!i32,!i32
<!i32,i32,f32,anyfloat,same:0,same:0,any,any,!i1,!i32,!i32
<!i32,i32,f32,anyfloat,same:0,same:0,v8i32,v4i32,!i1,!i32,!i32
<!i32,i32,f32,anyfloat,same:0,same:0,same:0,any,any,!i1,!i32,!i32
<!i32,i32,f32,anyfloat,same:0,same:0,same:0,v8i32,v4i32,!i1,!i32,!i32
any<!i32,i32,f32,anyfloat,any,any,!i1,!i32,!i32
any<!i32,i32,f32,anyfloat,v8i32,v4i32,!i1,!i32,!i32
<!i32,i32,f32,anyfloat,any,any,!i1,!i32,!i32
<!i32,i32,f32,anyfloat,v8i32,v4i32,!i1,!i32,!i32
any<!i32,anyfloat,same:1,anyfloat,any,any,!i1,!i32,!i32
any<!i32,anyfloat,same:1,anyfloat,v8i32,v4i32,!i1,!i32,!i32
<!i32,anyfloat,same:0,anyfloat,any,any,!i1,!i32,!i32
<!i32,anyfloat,same:0,anyfloat,v8i32,v4i32,!i1,!i32,!i32
any<!i32,anyfloat,same:1,anyfloat,same:2,any,any,!i1,!i32,!i32
any<!i32,anyfloat,same:1,anyfloat,same:2,v8i32,v4i32,!i1,!i32,!i32
<!i32,anyfloat,same:0,anyfloat,same:1,any,any,!i1,!i32,!i32
<!i32,anyfloat,same:0,anyfloat,same:1,v8i32,v4i32,!i1,!i32,!i32
any<!i32,anyfloat,same:1,same:1,same:1,anyfloat,same:2,any,any,!i1,!i32,!i32
any<!i32,anyfloat,same:1,same:1,same:1,anyfloat,same:2,v8i32,v4i32,!i1,!i32,!i32
<!i32,anyfloat,same:0,same:0,same:0,anyfloat,same:1,any,any,!i1,!i32,!i32
<!i32,anyfloat,same:0,same:0,same:0,anyfloat,same:1,v8i32,v4i32,!i1,!i32,!i32
any<!i32,anyfloat,same:1,same:1,same:1,anyfloat,same:2,same:2,any,any,!i1,!i32,!i32
any<!i32,anyfloat,same:1,same:1,same:1,anyfloat,same:2,same:2,v8i32,v4i32,!i1,!i32,!i32
<!i32,anyfloat,same:0,same:0,same:0,anyfloat,same:1,same:1,any,any,!i1,!i32,!i32
<!i32,anyfloat,same:0,same:0,same:0,anyfloat,same:1,same:1,v8i32,v4i32,!i1,!i32,!i32
any<!i32,anyfloat,same:1,same:1,same:1,same:1,same:1,anyfloat,same:2,same:2,any,any,!i1,!i32,!i32
any<!i32,anyfloat,same:1,same:1,same:1,same:1,same:1,anyfloat,same:2,same:2,v8i32,v4i32,!i1,!i32,!i32
<!i32,anyfloat,same:0,same:0,same:0,same:0,same:0,anyfloat,same:1,same:1,any,any,!i1,!i32,!i32
<!i32,anyfloat,same:0,same:0,same:0,same:0,same:0,anyfloat,same:1,same:1,v8i32,v4i32,!i1,!i32,!i32
any<!i32,anyfloat,same:1,anyfloat,same:2,same:2,any,any,!i1,!i32,!i32
any<!i32,anyfloat,same:1,anyfloat,same:2,same:2,v8i32,v4i32,!i1,!i32,!i32
<!i32,anyfloat,same:0,anyfloat,same:1,same:1,any,any,!i1,!i32,!i32
<!i32,anyfloat,same:0,anyfloat,same:1,same:1,v8i32,v4i32,!i1,!i32,!i32
any<!i32,anyfloat,same:1,same:1,same:1,anyfloat,same:2,same:2,same:2,any,any,!i1,!i32,!i32
any<!i32,anyfloat,same:1,same:1,same:1,anyfloat,same:2,same:2,same:2,v8i32,v4i32,!i1,!i32,!i32
<!i32,anyfloat,same:0,same:0,same:0,anyfloat,same:1,same:1,same:1,any,any,!i1,!i32,!i32
<!i32,anyfloat,same:0,same:0,same:0,anyfloat,same:1,same:1,same:1,v8i32,v4i32,!i1,!i32,!i32
any<!i32,anyfloat,same:1,same:1,same:1,same:1,same:1,anyfloat,same:2,same:2,same:2,any,any,!i1,!i32,!i32
any<!i32,anyfloat,same:1,same:1,same:1,same:1,same:1,anyfloat,same:2,same:2,same:2,v8i32,v4i32,!i1,!i32,!i32
<!i32,anyfloat,same:0,same:0,same:0,same:0,same:0,anyfloat,same:1,same:1,same:1,any,any,!i1,!i32,!i32
<!i32,anyfloat,same:0,same:0,same:0,same:0,same:0,anyfloat,same:1,same:1,same:1,v8i32,v4i32,!i1,!i32,!i32
any<!i32,i32,anyfloat,same:1,anyfloat,same:2,any,any,!i1,!i32,!i32
any<!i32,i32,anyfloat,same:1,anyfloat,same:2,v8i32,v4i32,!i1,!i32,!i32
<!i32,i32,anyfloat,same:0,anyfloat,same:1,any,any,!i1,!i32,!i32
<!i32,i32,anyfloat,same:0,anyfloat,same:1,v8i32,v4i32,!i1,!i32,!i32
any<!i32,i32,anyfloat,same:1,anyfloat,same:2,same:2,any,any,!i1,!i32,!i32
any<!i32,i32,anyfloat,same:1,anyfloat,same:2,same:2,v8i32,v4i32,!i1,!i32,!i32
<!i32,i32,anyfloat,same:0,anyfloat,same:1,same:1,any,any,!i1,!i32,!i32
<!i32,i32,anyfloat,same:0,anyfloat,same:1,same:1,v8i32,v4i32,!i1,!i32,!i32
any<!i32,i32,anyfloat,same:1,same:1,same:1,anyfloat,same:2,same:2,any,any,!i1,!i32,!i32
any<!i32,i32,anyfloat,same:1,same:1,same:1,anyfloat,same:2,same:2,v8i32,v4i32,!i1,!i32,!i32
<!i32,i32,anyfloat,same:0,same:0,same:0,anyfloat,same:1,same:1,any,any,!i1,!i32,!i32
<!i32,i32,anyfloat,same:0,same:0,same:0,anyfloat,same:1,same:1,v8i32,v4i32,!i1,!i32,!i32
any<!i32,i32,anyfloat,same:1,same:1,same:1,anyfloat,same:2,same:2,same:2,any,any,!i1,!i32,!i32
any<!i32,i32,anyfloat,same:1,same:1,same:1,anyfloat,same:2,same:2,same:2,v8i32,v4i32,!i1,!i32,!i32
<!i32,i32,anyfloat,same:0,same:0,same:0,anyfloat,same:1,same:1,same:1,any,any,!i1,!i32,!i32
<!i32,i32,anyfloat,same:0,same:0,same:0,anyfloat,same:1,same:1,same:1,v8i32,v4i32,!i1,!i32,!i32
any<!i32,i32,anyfloat,same:1,same:1,same:1,same:1,same:1,anyfloat,same:2,same:2,same:2,any,any,!i1,!i32,!i32
any<!i32,i32,anyfloat,same:1,same:1,same:1,same:1,same:1,anyfloat,same:2,same:2,same:2,v8i32,v4i32,!i1,!i32,!i32
<!i32,i32,anyfloat,same:0,same:0,same:0,same:0,same:0,anyfloat,same:1,same:1,same:1,any,any,!i1,!i32,!i32
<!i32,i32,anyfloat,same:0,same:0,same:0,same:0,same:0,anyfloat,same:1,same:1,same:1,v8i32,v4i32,!i1,!i32,!i32
any<!i32,i32,anyfloat,same:1,anyfloat,any,any,!i1,!i32,!i32
any<!i32,i32,anyfloat,same:1,anyfloat,v8i32,v4i32,!i1,!i32,!i32
<!i32,i32,anyfloat,same:0,anyfloat,any,any,!i1,!i32,!i32
<!i32,i32,anyfloat,same:0,anyfloat,v8i32,v4i32,!i1,!i32,!i32
any<!i32,i32,anyfloat,same:1,same:1,same:1,anyfloat,same:2,any,any,!i1,!i32,!i32
any<!i32,i32,anyfloat,same:1,same:1,same:1,anyfloat,same:2,v8i32,v4i32,!i1,!i32,!i32
<!i32,i32,anyfloat,same:0,same:0,same:0,anyfloat,same:1,any,any,!i1,!i32,!i32
<!i32,i32,anyfloat,same:0,same:0,same:0,anyfloat,same:1,v8i32,v4i32,!i1,!i32,!i32
any<!i32,i32,anyfloat,same:1,same:1,same:1,same:1,same:1,anyfloat,same:2,same:2,any,any,!i1,!i32,!i32
any<!i32,i32,anyfloat,same:1,same:1,same:1,same:1,same:1,anyfloat,same:2,same:2,v8i32,v4i32,!i1,!i32,!i32
<!i32,i32,anyfloat,same:0,same:0,same:0,same:0,same:0,anyfloat,same:1,same:1,any,any,!i1,!i32,!i32
<!i32,i32,anyfloat,same:0,same:0,same:0,same:0,same:0,anyfloat,same:1,same:1,v8i32,v4i32,!i1,!i32,!i32
<!i32,anyfloat,same:0,same:0,same:0,any,any,!i1,!i32,!i32
<!i32,anyfloat,same:0,same:0,same:0,v8i32,v4i32,!i1,!i32,!i32
<!i32,i32,anyfloat,same:0,any,any,!i1,!i32,!i32
<!i32,i32,anyfloat,same:0,v8i32,v4i32,!i1,!i32,!i32
<!i32,i32,anyfloat,same:0,same:0,any,any,!i1,!i32,!i32
<!i32,i32,anyfloat,same:0,same:0,v8i32,v4i32,!i1,!i32,!i32
<!i32,i32,anyfloat,same:0,same:0,same:0,any,any,!i1,!i32,!i32
<!i32,i32,anyfloat,same:0,same:0,same:0,v8i32,v4i32,!i1,!i32,!i32
any<!i32,i32,anyfloat,any,any,!i1,!i32,!i32
any<!i32,i32,anyfloat,v8i32,v4i32,!i1,!i32,!i32
<!i32,i32,anyfloat,any,any,!i1,!i32,!i32
<!i32,i32,anyfloat,v8i32,v4i32,!i1,!i32,!i32
<anyfloat,!i32,anyint,any,!i32,!i32
<anyfloat,!i32,anyint,v8i32,!i32,!i32
<anyfloat,!i32,anyint,same:1,any,!i32,!i32
<anyfloat,!i32,anyint,same:1,v8i32,!i32,!i32
<anyfloat,!i32,anyint,same:1,same:1,any,!i32,!i32
<anyfloat,!i32,anyint,same:1,same:1,v8i32,!i32,!i32
<anyfloat,!i32,anyint,same:1,same:1,same:1,any,!i32,!i32
<anyfloat,!i32,anyint,same:1,same:1,same:1,v8i32,!i32,!i32
<!i64
<i32,!i32
f32<f32,f32,f32,!i1
f16<f32,f32,f32,!i1
f32<!i32,!i32,!i32,i32
f32<f32,!i32,!i32,i32
f32<f32,!i32,!i32,!i1,i32
f32<f32,f32,!i32,!i32,i32
f16<f32,f32,!i32,!i32,!i1,i32
i1<anyint
i1<p0
<i1
anyfloat<same:0,i32
any<i32
f32<!i32,!i32,i32
<anyptr,p3,!i32,!i32,!i32
anyptr<anyptr,i16,i64,i32
p8<anyptr,i16,i32,i32
v4f32<v4i16,v4i16,v4f32,!i32,!i32,!i32
v4f32<v4f16,v4f16,v4f32,!i32,!i32,!i32
v16f32<f32,f32,v16f32,!i32,!i32,!i32
v16f32<v2i16,v2i16,v16f32,!i32,!i32,!i32
v4f32<v8bf16,v8bf16,v4f32,!i32,!i32,!i32
v4f32<i64,i64,v4f32,!i32,!i32,!i32
v4f32<v8f16,v8f16,v4f32,!i32,!i32,!i32
v16f32<v4i16,v4i16,v16f32,!i32,!i32,!i32
v16f32<v4f16,v4f16,v16f32,!i32,!i32,!i32
v4f32<f32,f32,v4f32,!i32,!i32,!i32
v4f32<v2f32,v2f32,v4f32,!i32,!i32,!i32
v4f32<v2i16,v2i16,v4f32,!i32,!i32,!i32
v16f32<v8bf16,v8bf16,v16f32,!i32,!i32,!i32
v16f32<i64,i64,v16f32,!i32,!i32,!i32
v16f32<v8f16,v8f16,v16f32,!i32,!i32,!i32
v32f32<f32,f32,v32f32,!i32,!i32,!i32
v32f32<v2i16,v2i16,v32f32,!i32,!i32,!i32
v16f32<v2f32,v2f32,v16f32,!i32,!i32,!i32
v32f32<v4i16,v4i16,v32f32,!i32,!i32,!i32
v32f32<v4f16,v4f16,v32f32,!i32,!i32,!i32
v4f64<f64,f64,v4f64,!i32,!i32,!i32
f64<f64,f64,f64,!i32,!i32,!i32
v4i32<i32,i32,v4i32,!i32,!i32,!i32
v4i32<i64,i64,v4i32,!i32,!i32,!i32
v16i32<i32,i32,v16i32,!i32,!i32,!i32
v4i32<v4i32,v4i32,v4i32,!i32,!i32,!i32
v16i32<i64,i64,v16i32,!i32,!i32,!i32
v16i32<v4i32,v4i32,v16i32,!i32,!i32,!i32
v32i32<i32,i32,v32i32,!i32,!i32,!i32
v4f32<anyvector,anyvector,v4f32,!i32,!i32,!i32,i32,!i32,i32
v16f32<anyvector,anyvector,v16f32,!i32,!i32,!i32,i32,!i32,i32
anyint<same:0,!i32,!i32,!i32,!i1
any<same:0,!i32
anyint<same:0,!i32
i64<i64,i32,i64
v4i32<i64,i32,v4i32
anyint<i32,i32
v2i32<i32,i32,v2i32
v3i32<i32,i64,v2i32
v4i32<i64,i64,v2i32
any<same:0,same:0,i32,i32,!i1,!i1
i32<i32,i32,i32,i32,!i1,!i1
i32,i32<i32,i32,!i1,!i1
i32<i32,i32,i32,!i1,!i1
any<same:0
i32<i32
v2i16<v2i16,v2i16,v2i16,!i1
any<v4i32,i32,i32,!i32
any<same:0,v4i32,i32,i32,!i32
anyint<same:0,same:0,v4i32,i32,i32,!i32
anyfloat<same:0,v4i32,i32,i32,!i32
anyfloat<v4i32,i32,i32,!i32
<v4i32,p3,!i32,i32,i32,!i32,!i32
<any,v4i32,i32,i32,!i32
<anyfloat,v4i32,i32,i32,!i32
any<p8,i32,i32,!i32
any<same:0,p8,i32,i32,!i32
anyint<same:0,same:0,p8,i32,i32,!i32
anyfloat<same:0,p8,i32,i32,!i32
anyfloat<p8,i32,i32,!i32
<p8,p3,!i32,i32,i32,!i32,!i32
<any,p8,i32,i32,!i32
<anyfloat,p8,i32,i32,!i32
any<p8,i32,i32,!i32,!i32
<any,p8,i32,i32,!i32,!i32
any<v4i32,i32,i32,!i32,!i32
<any,v4i32,i32,i32,!i32,!i32
f32<f32
any<same:0,i32
i32<metadata
<p3,i32
<!i16
i1<!i32
i1<i32
i64<i32
any<v4i32,i32,!i32
<p8,!i32,i32
i32<p3
i32<!i32
<anyptr,i32
anyint<anyint
<!i32,i32
anyint<!i32
i16<i32
anyint<same:0,i32,i32
<!i32,!i32,!i32
i32<v2i16,v2i16,i32,!i1
any<same:0,same:0
anyint<same:0,same:0
anyint<same:0
v4f32<v4i32,v8i32,v4f32,i32,!i32,!i32
v4f32<v4i16,v8i16,v4f32,i32,!i32,!i32
v4f32<v4f16,v8f16,v4f32,i32,!i32,!i32
v4f32<v8bf16,v16bf16,v4f32,i32,!i32,!i32
v4f32<v2i32,v4i32,v4f32,i32,!i32,!i32
v4f32<v8f16,v16f16,v4f32,i32,!i32,!i32
v16f32<v4i16,v8i16,v16f32,i32,!i32,!i32
v16f32<v4f16,v8f16,v16f32,i32,!i32,!i32
v16f32<v8bf16,v16bf16,v16f32,i32,!i32,!i32
v16f32<v2i32,v4i32,v16f32,i32,!i32,!i32
v16f32<v8f16,v16f16,v16f32,i32,!i32,!i32
v16f32<v4i32,v8i32,v16f32,i32,!i32,!i32
v4i32<v4i32,v8i32,v4i32,i32,!i32,!i32
v4i32<v2i32,v4i32,v4i32,i32,!i32,!i32
v16i32<v2i32,v4i32,v16i32,i32,!i32,!i32
v16i32<v4i32,v8i32,v16i32,i32,!i32,!i32
any<v4i32,i32,i32,i32,!i32
any<same:0,v4i32,i32,i32,i32,!i32
anyint<same:0,same:0,v4i32,i32,i32,i32,!i32
anyfloat<same:0,v4i32,i32,i32,i32,!i32
<v4i32,p3,!i32,i32,i32,i32,!i32,!i32
<any,v4i32,i32,i32,i32,!i32
any<p8,i32,i32,i32,!i32
any<same:0,p8,i32,i32,i32,!i32
anyint<same:0,same:0,p8,i32,i32,i32,!i32
anyfloat<same:0,p8,i32,i32,i32,!i32
<p8,p3,!i32,i32,i32,i32,!i32,!i32
<any,p8,i32,i32,i32,!i32
any<p8,i32,i32,i32,!i32,!i32
<any,p8,i32,i32,i32,!i32,!i32
any<v4i32,i32,i32,i32,!i32,!i32
<any,v4i32,i32,i32,i32,!i32,!i32
i32<!i1,i32,!i1,i32,i32,!i1
anyint<anyint,anyint,same:0,anyint
anyfloat<!i1,anyfloat,!i1,anyfloat,same:0,anyint,!i1,!i1
anyfloat<anyint,anyint,same:0,anyint,!i1,!i1
anyfloat<anyfloat,anyfloat,same:0,anyint
anyfloat<anyint,anyint,same:0,anyint
anyint<!i1,anyint,!i1,anyint,same:0,anyint,!i1,!i1,!i1
anyint<!i1,anyint,!i1,anyint,same:0,anyint,!i1,!i1
anyint<!i1,anyint,!i1,anyint,same:0,anyint,!i1
any<v4i32,i32,i32,i32,!i32,!i32,!i32,!i1,!i1
<any,v4i32,i32,i32,i32,!i32,!i32,!i32,!i1,!i1
<v4i32,v8i32,v4i32,v4i32,!i32
<v4i32,v8i32,!i32
any<same:0,same:0,!i32,!i32,!i32,!i1
anyint<same:0,same:0,!i32,!i32,!i32,!i1
anyint<anyint,same:1,same:0,!i1
anyint<v16i16,v16i16,same:0,!i1
anyfloat<!i1,anyfloat,!i1,same:1,!i16,same:0,!i1,!i1
anyfloat<!i1,anyfloat,!i1,same:1,!i16,anyfloat,!i1,!i1
anyfloat<anyint,same:1,!i16,same:0,!i1,!i1
anyfloat<anyfloat,same:1,same:0,!i1
anyfloat<v16f16,v16f16,same:0,!i1
anyfloat<!i32,anyint,!i32,anyint,!i16,same:0
anyfloat<anyint,same:1,same:0
anyfloat<v16i16,v16i16,same:0
anyfloat<anyfloat,same:1,same:0
anyfloat<v16f16,v16f16,same:0
anyfloat<anyint,anyint,!i16,same:0
anyint<!i1,anyint,!i1,same:1,same:0,!i1
anyint<!i1,v2i32,!i1,v2i32,same:0,!i1
anyint<!i1,v4i32,!i1,v4i32,same:0,!i1
anyint<!i1,anyint,!i1,same:1,same:0,!i1,!i1,!i1
anyint<!i1,anyint,!i1,same:1,same:0,!i1,!i1
anyfloat<!i32,anyint,!i32,anyint,!i16,same:0,!i32,!i32,i32,!i32,!i32,i32,!i1,!i1
anyfloat<anyint,anyint,!i16,same:0,!i32,!i32,i32,!i32,!i32,i32,!i1,!i1
anyfloat<!i32,anyint,!i32,anyint,!i16,same:0,!i32,!i32,i64,!i32,!i32,i64,!i1,!i1
anyfloat<anyint,anyint,!i16,same:0,!i32,!i32,i64,!i32,!i32,i64,!i1,!i1
i1<i1
any<same:0,i32,same:0
anyint<same:0,anyptr,same:1,i32
anyint<same:0,p0,p0,i32
anyfloat<same:0,same:0
p0<token,!i32
p0<token,i32
token<!i32
token<i32
<token
<p0,p0
<metadata
anyfloat<i16
i16<anyfloat
anyint<
i1<token
token<anyint,i32
p0<token
p0<p0,p0
<p0
p0<
i1<p0,p0,p0
<p0,p0,p0
p0<token,p0
p0<token,p0,i32
<p0,i1,token
i1<p0,i1,token
i1<p0,i1
<p0,i1,...
i1<p0,i1,...
token<...
token<i32,p0,p0,p0
token<i32,i32,i32,p0
token<i32,i32,p0,p0,p0,p0
p0<p0,i32,i1
token<p0
p0<p0,i8
i8<token,i1
any<i32,p0,p0,...
any<...
<metadata,metadata,metadata
<metadata,metadata,metadata,metadata,metadata,metadata
<metadata,!i64,metadata,metadata
p0<i32
i32<token
anyptr<token
<i32,p0
<i64,p0
i32<p0
i32<anyptr
anyint<same:0,same:0,!f64
anyint<same:0,same:0,f64
anyfloat<same:0,metadata,metadata
anyfloat<same:0,same:0,metadata,metadata
anyfloat<same:0,metadata
lanes:0:i1<anyfloat,same:0,metadata,metadata
anyfloat<same:0,same:0,same:0,metadata,metadata
anyfloat<anyfloat,metadata
anyint<anyfloat,metadata
anyfloat<anyfloat,metadata,metadata
anyfloat<same:0,anyint,metadata,metadata
anyint<anyfloat,metadata,metadata
anyfloat<same:0,same:0,metadata
anyfloat<same:0,i32,metadata,metadata
anyfloat<anyint,metadata,metadata
token<
anyint<anyvector,!i1
i64<anyptr
any<token,!i32,!i32
any<token
token<!i64,!i32,anyptr,!i32,!i32,...
i32<anyint,!i32,!i1
<i1,...
<anyptr,any,anyint,!i1
any<!i64,!i32,p0,!i32,...
any<i64,i32,p0,i32,...
i64<i64,i32,p0,i32,...
<!i64,!i32,p0,!i32,...
<i64,i32,p0,i32,...
<!i64,!i32,...
<i64,i32,...
anyvector<
anyvector<same:0,lanes:0:i1,same:0
anyvector<anyvector,!i64
element:0<anyvector,lanes:0:i1,element:0
<anyvector,anyint,lanes:0:i1
anyvector<same:0,anyvector,!i64
lanes:0:i1<anyvector,anyvector,lanes:0:i1
same:0<anyvector,anyvector
element:0<anyvector
anyvector<same:0
anyvector<same:0,same:0,!i32
anyvector<same:0,lanes:0:i1,i32
anyvector<element:0,lanes:0:i1,i32
anyvector<same:0,same:0,!i32,lanes:0:i1,i32,i32
anyvector<anyptr,anyint,lanes:0:i1,i32
<anyvector,anyptr,anyint,lanes:0:i1,i32
<...
anyptr<!i32
anyfloat,anyint<same:0
anyint<same:0,same:0,same:0
anyvector<anyint,same:1
<p0,p0,!i32
<p0,!i32,!i64
<p0,i64,i32,i32,p0
<p0,i64,i32,i32
<p0,i64,i32,i32,i64
<p0,i64,i32
<p0,i64,i32,p0
<p0,i64,i64,i32,i32
<p0,!i64,anyptr
anyptr<same:0
p0<!i64,anyptr
i1<any
lanes:0:i1<anyfloat,!i32
anyfloat<same:0,anyint
<anyptr
<!i64,anyptr
<!i64,p0
p0<p0,anyint
p0<p0,p0,!i32
anyvector<p0,p0,!i64
<anyvector,p0,lanes:0:i1
<anyvector,loose,lanes:0:i1
anyvector<p0,lanes:0:i1,same:0
anyvector<loose,lanes:0:i1,same:0
anyvector<anyvector,lanes:0:i1,same:0
anyvector<anyvector,!i32,lanes:0:i1,same:0
anyvector<anyptr,lanes:0:i1,same:0
anyvector<anyptr,!i32,lanes:0:i1,same:0
<anyvector,anyvector,lanes:0:i1
<anyvector,anyvector,!i32,lanes:0:i1
<anyvector,anyptr,lanes:0:i1
<anyvector,anyptr,!i32,lanes:0:i1
anyvector<p0,anyint,!i1,!i32,!i32
anyvector<loose,anyint,!i1,!i32,!i32
<anyvector,p0,anyint,!i1,!i32,!i32
<anyvector,loose,anyint,!i1,!i32,!i32
anyvector<anyvector,anyvector,!i32,!i32,!i32
anyvector<same:0,!i32,!i32
<anyptr,anyptr,anyint,!i1
<anyptr,anyptr,anyint,!i32,!i1
<anyptr,anyptr,anyint,!i32
<anyptr,anyptr,!anyint,!i1
<anyptr,i8,anyint,!i1
<anyptr,i8,anyint,!i32,!i1
<anyptr,i8,anyint,!i32
<anyptr,i8,!anyint,!i1
same:0,same:0<anyfloat
bf16<bf16
i16<i16
v2bf16<v2bf16
i64<i64
f64<f64,f64
<p0,!i64
<p1,!i64
anyfloat<anyptr,same:0
anyint<anyptr,same:0
anyint<anyptr,same:0,same:0
f32<anyptr,f32
f64<anyptr,f64
i1<i32,i1
i1<i32,i32,i1
i32<i32,i1
i32<i32,i32,i1
i16<v2bf16
i16<bf16
i64<f64
i32<f32
f64<i64
f64<f64
i32<i128
i1<i128
<p3,p3
i32<i64
<p7,p3,p1,i32,i16,i64,!i1,!i1
<p3,p3,p1,i32,i16,i64,!i1,!i1
<p3,p3,p1,i32,i64,!i1
<p1,i32,i64,!i1
<p7,p3,p3,i32
<p3,p3,p3,i32
<p1,p3,i32,i64,!i1
<p1,p3,i32,i64,!i1,i16
<p3,p3,p0,i32,i32,i32,i16,i64,!i1
<p3,p3,p0,i32,i32,i32,i32,i16,i16,i64,!i1
<p3,p3,p0,i32,i32,i32,i32,i32,i16,i16,i16,i64,!i1
<p3,p3,p0,i32,i32,i32,i16,i16,i64,!i1
<p3,p3,p0,i32,i32,i32,i32,i32,i16,i16,i64,!i1
<p3,p3,p0,i32,i64,!i1
<p3,p3,p0,i32,i32,i64,!i1
<p3,p3,p0,i32,i32,i32,i64,!i1
<p3,p3,p0,i32,i32,i32,i32,i64,!i1
<p3,p3,p0,i32,i32,i32,i32,i32,i64,!i1
<p7,p3,p0,i32,i32,i32,i16,i16,i64,!i1,!i1,!i32
<p3,p3,p0,i32,i32,i32,i16,i16,i64,!i1,!i1
<p7,p3,p0,i32,i32,i32,i16,i16,i64,!i1,!i1
<p7,p3,p0,i32,i32,i32,i32,i16,i16,i16,i64,!i1,!i1,!i32
<p3,p3,p0,i32,i32,i32,i32,i16,i16,i16,i64,!i1,!i1
<p7,p3,p0,i32,i32,i32,i32,i16,i16,i16,i64,!i1,!i1
<p7,p3,p0,i32,i32,i32,i32,i32,i16,i16,i16,i16,i64,!i1,!i1,!i32
<p3,p3,p0,i32,i32,i32,i32,i32,i16,i16,i16,i16,i64,!i1,!i1
<p7,p3,p0,i32,i32,i32,i32,i32,i16,i16,i16,i16,i64,!i1,!i1
<p7,p3,p0,i32,i32,i32,i16,i16,i16,i64,!i1,!i1,!i32
<p7,p3,p0,i32,i32,i32,i32,i32,i16,i16,i16,i64,!i1,!i1,!i32
<p7,p3,p0,i32,i16,i64,!i1,!i1,!i32
<p3,p3,p0,i32,i16,i64,!i1,!i1
<p7,p3,p0,i32,i16,i64,!i1,!i1
<p7,p3,p0,i32,i32,i16,i64,!i1,!i1,!i32
<p3,p3,p0,i32,i32,i16,i64,!i1,!i1
<p7,p3,p0,i32,i32,i16,i64,!i1,!i1
<p7,p3,p0,i32,i32,i32,i16,i64,!i1,!i1,!i32
<p3,p3,p0,i32,i32,i32,i16,i64,!i1,!i1
<p7,p3,p0,i32,i32,i32,i16,i64,!i1,!i1
<p7,p3,p0,i32,i32,i32,i32,i16,i64,!i1,!i1,!i32
<p3,p3,p0,i32,i32,i32,i32,i16,i64,!i1,!i1
<p7,p3,p0,i32,i32,i32,i32,i16,i64,!i1,!i1
<p7,p3,p0,i32,i32,i32,i32,i32,i16,i64,!i1,!i1,!i32
<p3,p3,p0,i32,i32,i32,i32,i32,i16,i64,!i1,!i1
<p7,p3,p0,i32,i32,i32,i32,i32,i16,i64,!i1,!i1
<p0,i32,i32,i32,i16,i64,!i1
<p0,i32,i32,i32,i32,i16,i16,i64,!i1
<p0,i32,i32,i32,i32,i32,i16,i16,i16,i64,!i1
<p0,i32,i32,i32,i16,i16,i64,!i1
<p0,i32,i32,i32,i32,i32,i16,i16,i64,!i1
<p0,i32,i64,!i1
<p0,i32,i32,i64,!i1
<p0,i32,i32,i32,i64,!i1
<p0,i32,i32,i32,i32,i64,!i1
<p0,i32,i32,i32,i32,i32,i64,!i1
<p3,p0,i32,i32,i32,i64,!i1
<p3,p0,i32,i32,i32,i32,i64,!i1
<p3,p0,i32,i32,i32,i32,i32,i64,!i1
<p3,p0,i32,i64,!i1
<p3,p0,i32,i32,i64,!i1
<p3,p1
<p3,p1,i32
f32<f64
i32<f64
i32,i1<i32
f16<f16
v2f16<v2f16
bf16<f32
i16<f32
f16<f32
i64<f32
i16<v4f32,i32
v4i8<v4f32,i32
i16<f32,f32
v2bf16<f32,f32
i32<f32,f32
i32<anyint,!i1
f64<f64,f64,f64
bf16<bf16,bf16,bf16
i16<i16,i16,i16
v2bf16<v2bf16,v2bf16,v2bf16
f16<f16,f16,f16
v2f16<v2f16,v2f16,v2f16
bf16<bf16,bf16
i16<i16,i16
v2bf16<v2bf16,v2bf16
f16<f16,f16
v2f16<v2f16,v2f16
f32<i16
f64<i32
i32<i32,i32,!i1,i32
i1<i64
anyfloat<anyptr,i32
anyint<anyptr,i32
anyptr<anyptr,i32
i32,i32<anyptr
i32,i32,i32,i32<anyptr
f32<i64
f64<i32,i32
p0<p0,i32
p7<p3,i32
p3<p3,i32
i32,i1<i32,i32
i32,i1<i32,i64
i64,i1<i32,i64
i32<i32,i64
i64<i32,i64
i64<i64,i64
i64<p0
<p7,i32
i64<p3,i32
i64<p0,i32
i64<p3
<p0,i32
i1<p0,i64
i1<p3,i32
i1<p3,i64
i1<p3,i32,i32
i1<p3,i64,i32
i32,i32,i32,i32<i32,i32,i32,i32,i32,i32,i32
i32,i32,i32,i32<i32,i32,i32,i32,i32,i32,i32,i32,i32,i32
i32,i32<i32,i32,i32,i32
f32,f32,f32,f32<i32,i32,i32,i32,i32,i32,f32,f32,f32,f32,i32,i16,i16,i32,i16,i16
f32,f32,f32,f32<i32,i32,i32,i32,i32,i32,f32,f32,f32,f32
v2f16,v2f16<i32,i32,i32,v2f16,v2f16
v2f16,v2f16<v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16
v2f16,v2f16<v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,f32,f32,f32,f32
f32,f32,f32,f32<i32,i32,i32,f32,f32,f32,f32
f32,f32,f32,f32<v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16
f32,f32,f32,f32<v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,f32,f32,f32,f32
f64,f64,f64,f64<f64,f64,f64,f64,f64,f64,f64,f64,f64,f64,f64,f64,f64,f64,f64,f64
v2f16,v2f16<i32,i32,i32,i32,i32,i32,v2f16,v2f16
f64,f64,f64,f64<f64,f64,f64,f64,f64,f64,f64
v2f16,v2f16<v2f16,v2f16,v2f16,v2f16,v2f16
f32,f32,f32,f32<v2f16,v2f16,v2f16,f32,f32,f32,f32
f64,f64,f64,f64<f64,f64,f64,f64,f64,f64,f64,f64,f64,f64
v2f16,v2f16,v2f16,v2f16<v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16
f32,f32,f32,f32,f32,f32,f32,f32<v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16
f32,f32,f32,f32,f32,f32,f32,f32<v2f16,v2f16,v2f16,v2f16,f32,f32,f32,f32,f32,f32,f32,f32
f64,f64<f64,f64,f64,f64
i32,i32,i32,i32<i32,i32,i32,i32,i32,i32,i32,i32,i32,i32,i32,i32,i32,!i32
f32,f32,f32,f32<i32,i32,i32,i32,f32,f32,f32,f32,i32,!i32
v2f16,v2f16<v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,i32,!i32
f32,f32,f32,f32<v2f16,v2f16,v2f16,v2f16,f32,f32,f32,f32,i32,!i32
f32,f32,f32,f32<i32,i32,i32,i32,i32,i32,i32,i32,f32,f32,f32,f32,i32,!i32
v2f16,v2f16<v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,i32,!i32
f32,f32,f32,f32<v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,f32,f32,f32,f32,i32,!i32
i32,i32,i32,i32<i32,i32,i32,i32,i32,i32,i32,i32,i32,!i32
f32,f32,f32,f32<i32,i32,i32,i32,i32,i32,i32,i32,f32,f32,f32,f32,i32,!i32,i32,i16,i16,i32,i16,i16
v2f16,v2f16<i32,i32,i32,i32,i32,i32,i32,i32,v2f16,v2f16,i32,!i32
<p1
<p5
f32<f32,i32
i64<i64,i32
i64<i64,i64,i64
f32<f32,i32,i32
f32,i1<f32,i32,i32
i32,i1<i32,i32,i32
f32<i32,f32,i32,i32
f32,i1<i32,f32,i32,i32
i32<i32,i32,i32,i32
i32,i1<i32,i32,i32,i32
<p0,i64,!i64
<p3,i64,!i64
<anyptr,i32,i32
<anyptr,i32,i32,i32,i32
i16<i64,i32,i32
i32<i64,i32,i32
i64<i64,i32,i32
i16,i16<i64,i32,i32
i32,i32<i64,i32,i32
i64,i64<i64,i32,i32
i16,i16,i16,i16<i64,i32,i32
i32,i32,i32,i32<i64,i32,i32
i16<i64,i32
i32<i64,i32
i16,i16<i64,i32
i32,i32<i64,i32
i64,i64<i64,i32
i16,i16,i16,i16<i64,i32
i32,i32,i32,i32<i64,i32
i16<i64,i32,i32,i32
i32<i64,i32,i32,i32
i64<i64,i32,i32,i32
i16,i16<i64,i32,i32,i32
i32,i32<i64,i32,i32,i32
i64,i64<i64,i32,i32,i32
i16,i16,i16,i16<i64,i32,i32,i32
i32,i32,i32,i32<i64,i32,i32,i32
<i64,i32,i32,i16
<i64,i32,i32,i32
<i64,i32,i32,i64
<i64,i32,i32,i16,i16
<i64,i32,i32,i32,i32
<i64,i32,i32,i64,i64
<i64,i32,i32,i16,i16,i16,i16
<i64,i32,i32,i32,i32,i32,i32
<i64,i32,i16
<i64,i32,i32
<i64,i32,i64
<i64,i32,i16,i16
<i64,i32,i64,i64
<i64,i32,i16,i16,i16,i16
<i64,i32,i32,i32,i32,i32
<i64,i32,i32,i32,i16
<i64,i32,i32,i32,i64
<i64,i32,i32,i32,i16,i16
<i64,i32,i32,i32,i64,i64
<i64,i32,i32,i32,i16,i16,i16,i16
<i64,i32,i32,i32,i32,i32,i32,i32
<p0,i16
<p3,i16
<p6,i64
<p6,i32
v2i32<p6,!i1
v32i32<p6,!i1
v4i32<p6,!i1
v64i32<p6,!i1
v8i32<p6,!i1
v128i32<p6,!i1
v16i32<p6,!i1
i32<p6,!i64,!i1
v128i32<p6,!i64,!i1
v16i32<p6,!i64,!i1
v2i32<p6,!i64,!i1
v32i32<p6,!i64,!i1
v4i32<p6,!i64,!i1
v64i32<p6,!i64,!i1
v8i32<p6,!i64,!i1
i32<p6,!i1
<p6,i64,i64,i32,i1,!i32,!i32,!i32
<p6,i64,i64,i32,i1,v4i32,!i32,!i32
<p6,i64,i64,i32,i1,v8i32,!i32,!i32
<p6,i64,i64,i32,i1,p6,p6,!i32,!i32
<p6,i64,i64,i32,i1,!i64,!i32,!i32,!i32
<p6,i64,i64,i32,i1,!i64,v4i32,!i32,!i32
<p6,i64,i64,i32,i1,!i64,v8i32,!i32,!i32
<p6,i64,i64,i32,i1,p6,!i32,!i32,!i32
<p6,i64,i64,i32,i1,p6,v4i32,!i32,!i32
<p6,i64,i64,i32,i1,p6,v8i32,!i32,!i32
<p6,i64,i64,i32,i1,p6,p6,p6,!i32,!i32
<p6,i64,i64,i32,i1,p6,!i64,!i32,!i32,!i32
<p6,i64,i64,i32,i1,p6,!i64,v4i32,!i32,!i32
<p6,i64,i64,i32,i1,p6,!i64,v8i32,!i32,!i32
<p6,p6,i64,i32,i1,p6,!i32,!i32,!i32
<p6,p6,i64,i32,i1,p6,v4i32,!i32,!i32
<p6,p6,i64,i32,i1,p6,v8i32,!i32,!i32
<p6,p6,i64,i32,i1,p6,p6,p6,!i32,!i32
<p6,p6,i64,i32,i1,p6,!i64,!i32,!i32,!i32
<p6,p6,i64,i32,i1,p6,!i64,v4i32,!i32,!i32
<p6,p6,i64,i32,i1,p6,!i64,v8i32,!i32,!i32
<p6,p6,i64,i32,i1,!i32,!i32,!i32
<p6,p6,i64,i32,i1,v4i32,!i32,!i32
<p6,p6,i64,i32,i1,v8i32,!i32,!i32
<p6,p6,i64,i32,i1,p6,p6,!i32,!i32
<p6,p6,i64,i32,i1,!i64,!i32,!i32,!i32
<p6,p6,i64,i32,i1,!i64,v4i32,!i32,!i32
<p6,p6,i64,i32,i1,!i64,v8i32,!i32,!i32
<p6,i64,i64,i32,i1,i64,!i32,!i32,!i32
<p6,i64,i64,i32,i1,p6,i64,!i32,!i32,!i32
<p6,p6,i64,i32,i1,p6,i64,!i32,!i32,!i32
<p6,p6,i64,i32,i1,i64,!i32,!i32,!i32
<p6
<p6,v2i32,!i1
<p6,v32i32,!i1
<p6,v4i32,!i1
<p6,v64i32,!i1
<p6,v8i32,!i1
<p6,v128i32,!i1
<p6,v16i32,!i1
<p6,!i64,i32,!i1
<p6,!i64,v128i32,!i1
<p6,!i64,v16i32,!i1
<p6,!i64,v2i32,!i1
<p6,!i64,v32i32,!i1
<p6,!i64,v4i32,!i1
<p6,!i64,v64i32,!i1
<p6,!i64,v8i32,!i1
<p6,i32,!i1
<anyptr,!i32,i32
<anyptr,!i32
<anyptr,i64
<anyptr,!i32,i64
f32,f32,f32,f32<i64,i64,i32,f32,f32,f32
i32,i32,i32,i32<i64,i64,i32,f32,f32,f32
f32,f32,f32,f32<i64,i64,i32,f32,f32
i32,i32,i32,i32<i64,i64,i32,f32,f32
f32,f32,f32,f32<i64,i64,i32,f32
f32,f32,f32,f32<i64,i64,i32,i32
i32,i32,i32,i32<i64,i64,i32,f32
i32,i32,i32,i32<i64,i64,i32,i32
f32,f32,f32,f32<i64,i64,f32,f32,f32
i32,i32,i32,i32<i64,i64,f32,f32,f32
f32,f32,f32,f32<i64,i64,f32,f32
i32,i32,i32,i32<i64,i64,f32,f32
f32,f32,f32,f32<i64,i64,f32
f32,f32,f32,f32<i64,i64,i32
i32,i32,i32,i32<i64,i64,f32
i32,i32,i32,i32<i64,i64,i32
f32,f32,f32,f32<i64,i64,i32,f32,f32,f32,f32,f32,f32
i32,i32,i32,i32<i64,i64,i32,f32,f32,f32,f32,f32,f32
f32,f32,f32,f32<i64,i64,i32,i32,i32
i32,i32,i32,i32<i64,i64,i32,i32,i32
f32,f32,f32,f32<i64,i64,f32,f32,f32,f32,f32,f32
i32,i32,i32,i32<i64,i64,f32,f32,f32,f32,f32,f32
f32,f32,f32,f32<i64,i64,f32,f32,f32,f32,f32,f32,f32,f32,f32
i32,i32,i32,i32<i64,i64,f32,f32,f32,f32,f32,f32,f32,f32,f32
f32,f32,f32,f32<i64,i64,f32,f32,f32,f32
i32,i32,i32,i32<i64,i64,f32,f32,f32,f32
f32,f32,f32,f32<i64,i64,i32,f32,f32,f32,f32
i32,i32,i32,i32<i64,i64,i32,f32,f32,f32,f32
f32,f32,f32,f32<i64,i32,f32,f32,f32
i32,i32,i32,i32<i64,i32,f32,f32,f32
f32,f32,f32,f32<i64,i32,f32,f32
i32,i32,i32,i32<i64,i32,f32,f32
f32,f32,f32,f32<i64,i32,f32
f32,f32,f32,f32<i64,i32,i32
i32,i32,i32,i32<i64,i32,f32
f32,f32,f32,f32<i64,f32,f32,f32
i32,i32,i32,i32<i64,f32,f32,f32
f32,f32,f32,f32<i64,f32,f32
i32,i32,i32,i32<i64,f32,f32
f32,f32,f32,f32<i64,f32
f32,f32,f32,f32<i64,i32
i32,i32,i32,i32<i64,f32
f32,f32,f32,f32<i64,i32,f32,f32,f32,f32,f32,f32
i32,i32,i32,i32<i64,i32,f32,f32,f32,f32,f32,f32
f32,f32,f32,f32<i64,i32,i32,i32
f32,f32,f32,f32<i64,f32,f32,f32,f32,f32,f32
i32,i32,i32,i32<i64,f32,f32,f32,f32,f32,f32
f32,f32,f32,f32<i64,f32,f32,f32,f32,f32,f32,f32,f32,f32
i32,i32,i32,i32<i64,f32,f32,f32,f32,f32,f32,f32,f32,f32
f32,f32,f32,f32<i64,f32,f32,f32,f32
i32,i32,i32,i32<i64,f32,f32,f32,f32
f32,f32,f32,f32<i64,i32,f32,f32,f32,f32,f32,f32,f32,f32,f32
i32,i32,i32,i32<i64,i32,f32,f32,f32,f32,f32,f32,f32,f32,f32
f32,f32,f32,f32<i64,i32,f32,f32,f32,f32
i32,i32,i32,i32<i64,i32,f32,f32,f32,f32
i64<metadata,anyptr
v2bf16<i16
i32<i1
v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16<anyptr
i32,i32,i32,i32<anyptr,i32
v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16<anyptr,i32
i32,i32<anyptr,i32
v2f16,v2f16,v2f16,v2f16<anyptr
f32,f32,f32,f32,f32,f32,f32,f32<anyptr
i32,i32,i32,i32,i32,i32,i32,i32<anyptr
v2f16,v2f16,v2f16,v2f16<anyptr,i32
f32,f32,f32,f32,f32,f32,f32,f32<anyptr,i32
i32,i32,i32,i32,i32,i32,i32,i32<anyptr,i32
f32,f32,f32,f32,f32,f32,f32,f32<i32,i32,i32,i32,i32,i32,i32,i32,f32,f32,f32,f32,f32,f32,f32,f32
v2f16,v2f16,v2f16,v2f16<v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16
v2f16,v2f16,v2f16,v2f16<v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,f32,f32,f32,f32,f32,f32,f32,f32
f32,f32,f32,f32,f32,f32,f32,f32<v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16
f32,f32,f32,f32,f32,f32,f32,f32<v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,f32,f32,f32,f32,f32,f32,f32,f32
i32,i32,i32,i32,i32,i32,i32,i32<i32,i32,i32,i32,i32,i32,i32,i32,i32,i32,i32,i32
<anyptr,v2f16,v2f16,v2f16,v2f16
<anyptr,f32,f32,f32,f32,f32,f32,f32,f32
<anyptr,i32,i32,i32,i32,i32,i32,i32,i32
<anyptr,v2f16,v2f16,v2f16,v2f16,i32
<anyptr,f32,f32,f32,f32,f32,f32,f32,f32,i32
<anyptr,i32,i32,i32,i32,i32,i32,i32,i32,i32
f32,f32,f32,f32,f32,f32,f32,f32<i32,i32,i32,i32,i32,i32,i32,i32,i32,i32,f32,f32,f32,f32,f32,f32,f32,f32
i32,i32,i32,i32,i32,i32,i32,i32<i32,i32,i32,i32,i32,i32,i32,i32,i32,i32,i32,i32,i32
<anyptr,i32,i32,i32
f64<anyptr
f64<anyptr,i32
f64,f64<anyptr
f64,f64<anyptr,i32
<anyptr,f64,f64
<anyptr,f64,f64,i32
anyint<anyptr,!i1,!i1,!i1
anyint<anyptr,!i1
anyint<anyptr,!i1,!i1
<anyptr,!i32,!i32,!i32
<anyptr,!i32,!i32,i32
anyptr<anyptr,!i32,!i32
anyptr<anyptr,!i32
anyptr<same:0,i64,!i1
<i64,i64,i32,i64
anyptr<same:0,anyptr,same:1,i32,same:1
anyptr<same:0,p0,p0,i32,p0
anyptr<same:0,p0,p0,i32
i64<i64,!i32,i64
i64<i64,!i32,i64,!i32,i64
i64<i64,!i32
any<same:0,anyint
anyptr<same:0,anyint
i1<p0,metadata
p0<!i32
anyint,lanes:0:i1<same:0,same:0
anyint<anyint,same:1
anyint<same:0,same:0,!i32
anyint,i1<same:0
p0,i1<p0,i32,metadata
<!i8
<anyptr,same:0
<anyptr,anyptr,same:1,i32,same:1
<p0,p0,p0,i32,p0
<p0,p0,p0,i32
fraction:0:2,fraction:0:2<anyvector
loose,loose<anyvector
fraction:0:3,fraction:0:3,fraction:0:3<anyvector
fraction:0:4,fraction:0:4,fraction:0:4,fraction:0:4<anyvector
fraction:0:5,fraction:0:5,fraction:0:5,fraction:0:5,fraction:0:5<anyvector
fraction:0:6,fraction:0:6,fraction:0:6,fraction:0:6,fraction:0:6,fraction:0:6<anyvector
fraction:0:7,fraction:0:7,fraction:0:7,fraction:0:7,fraction:0:7,fraction:0:7,fraction:0:7<anyvector
fraction:0:8,fraction:0:8,fraction:0:8,fraction:0:8,fraction:0:8,fraction:0:8,fraction:0:8,fraction:0:8<anyvector
anyvector<fraction:0:2,fraction:0:2
anyvector<loose,loose
anyvector<fraction:0:3,fraction:0:3,fraction:0:3
anyvector<fraction:0:4,fraction:0:4,fraction:0:4,fraction:0:4
anyvector<fraction:0:5,fraction:0:5,fraction:0:5,fraction:0:5,fraction:0:5
anyvector<fraction:0:6,fraction:0:6,fraction:0:6,fraction:0:6,fraction:0:6,fraction:0:6
anyvector<fraction:0:7,fraction:0:7,fraction:0:7,fraction:0:7,fraction:0:7,fraction:0:7,fraction:0:7
anyvector<fraction:0:8,fraction:0:8,fraction:0:8,fraction:0:8,fraction:0:8,fraction:0:8,fraction:0:8,fraction:0:8
same:0<anyfloat,anyfloat
element:0<element:0,anyvector
anyvector<same:0,i1,lanes:0:i1,i32
anyvector<same:0,lanes:0:i1,i32,i1
anyvector<same:0,same:0,lanes:0:i1,i32
anyvector<same:0,!i1,lanes:0:i1,i32
anyvector<same:0,lanes:0:i1,i32,!i1
anyint<anyvector,!i1,lanes:1:i1,i32
lanes:0:i1<anyvector,same:0,metadata,lanes:0:i1,i32
anyvector<same:0,same:0,same:0,lanes:0:i1,i32
anyvector<anyvector,lanes:0:i1,i32
lanes:0:i1<anyvector,!i32,lanes:0:i1,i32
anyvector<anyptr,lanes:0:i1,i32
anyvector,i32<anyptr,lanes:0:i1,i32
anyvector<lanes:0:i1,same:0,same:0,i32
element:0<element:0,anyvector,lanes:0:i1,i32
<anyvector,anyvector,lanes:0:i1,i32
<anyvector,anyptr,lanes:0:i1,i32
<metadata,anyint
<p0,i64
<i64,p0,i64
<i16,p0,i32`;
// Name, signature's line, traits, the versions that define it and those that upgrade it (bit masks), what it becomes.
export const FORMS: string = `
abs 0 n 15
acos 1 n 12
addressofreturnaddress 2 n 15
adjust.trampoline 3 ra 15
alloc.token.id 4 n 8
allow.runtime.check 5 mi 12
allow.sanitize.address 6 mi 8
allow.sanitize.hwaddress 6 mi 8
allow.sanitize.memory 6 mi 8
allow.sanitize.thread 6 mi 8
allow.ubsan.check 7 mi 12
amdgcn.add.max.i32 8 n 8
amdgcn.add.max.u32 8 n 8
amdgcn.add.min.i32 8 n 8
amdgcn.add.min.u32 8 n 8
amdgcn.addrspacecast.nonnull 9 n 12
amdgcn.alignbit 10 m 0 15 llvm.fshr
amdgcn.alignbyte 10 n 15
amdgcn.ashr.pk.i8.i32 11 n 8
amdgcn.ashr.pk.u8.i32 11 n 8
amdgcn.atomic.cond.sub.u32 12 ma 4 8 atomicrmw usub_cond
amdgcn.atomic.dec 13 ma 3 12 atomicrmw udec_wrap
amdgcn.atomic.inc 13 ma 3 12 atomicrmw uinc_wrap
amdgcn.ballot 14 nc 15
amdgcn.bitop3 15 n 8
amdgcn.buffer.atomic.add 16 m 3
amdgcn.buffer.atomic.and 16 m 3
amdgcn.buffer.atomic.cmpswap 17 m 3
amdgcn.buffer.atomic.csub 16 m 3
amdgcn.buffer.atomic.fadd 18 m 3
amdgcn.buffer.atomic.or 16 m 3
amdgcn.buffer.atomic.smax 16 m 3
amdgcn.buffer.atomic.smin 16 m 3
amdgcn.buffer.atomic.sub 16 m 3
amdgcn.buffer.atomic.swap 16 m 3
amdgcn.buffer.atomic.umax 16 m 3
amdgcn.buffer.atomic.umin 16 m 3
amdgcn.buffer.atomic.xor 16 m 3
amdgcn.buffer.load 19 r 3
amdgcn.buffer.load.format 20 r 3
amdgcn.buffer.store 21 w 3
amdgcn.buffer.store.format 22 w 3
amdgcn.buffer.wbinvl1 23 ns 15
amdgcn.buffer.wbinvl1.sc 23 ns 15
amdgcn.buffer.wbinvl1.vol 23 ns 15
amdgcn.call.whole.wave 24 mc 8
amdgcn.class 25 n 15
amdgcn.cluster.id.x 26 n 8
amdgcn.cluster.id.y 26 n 8
amdgcn.cluster.id.z 26 n 8
amdgcn.cluster.load.async.to.lds.b128 27 m 8
amdgcn.cluster.load.async.to.lds.b32 27 m 8
amdgcn.cluster.load.async.to.lds.b64 27 m 8
amdgcn.cluster.load.async.to.lds.b8 27 m 8
amdgcn.cluster.load.b128 28 rac 8
amdgcn.cluster.load.b32 28 rac 8
amdgcn.cluster.load.b64 28 rac 8
amdgcn.cluster.workgroup.flat.id 26 n 8
amdgcn.cluster.workgroup.id.x 26 n 8
amdgcn.cluster.workgroup.id.y 26 n 8
amdgcn.cluster.workgroup.id.z 26 n 8
amdgcn.cluster.workgroup.max.flat.id 26 n 8
amdgcn.cluster.workgroup.max.id.x 26 n 8
amdgcn.cluster.workgroup.max.id.y 26 n 8
amdgcn.cluster.workgroup.max.id.z 26 n 8
amdgcn.cooperative.atomic.load.16x8B 29 rc 8
amdgcn.cooperative.atomic.load.32x4B 30 rc 8
amdgcn.cooperative.atomic.load.8x16B 31 rc 8
amdgcn.cooperative.atomic.store.16x8B 32 wc 8
amdgcn.cooperative.atomic.store.32x4B 33 wc 8
amdgcn.cooperative.atomic.store.8x16B 34 wc 8
amdgcn.cos 1 n 15
amdgcn.cs.chain 35 mcx 12
amdgcn.cubeid 36 n 15
amdgcn.cubema 36 n 15
amdgcn.cubesc 36 n 15
amdgcn.cubetc 36 n 15
amdgcn.cvt.f16.bf8 37 n 8
amdgcn.cvt.f16.fp8 37 n 8
amdgcn.cvt.f32.bf8 38 n 14
amdgcn.cvt.f32.fp8 38 n 14
amdgcn.cvt.f32.fp8.e5m3 38 n 8
amdgcn.cvt.off.f32.i4 39 n 8
amdgcn.cvt.pk.bf8.f16 40 n 8
amdgcn.cvt.pk.bf8.f32 41 n 14
amdgcn.cvt.pk.f16.bf8 42 n 8
amdgcn.cvt.pk.f16.fp8 42 n 8
amdgcn.cvt.pk.f32.bf8 43 n 14
amdgcn.cvt.pk.f32.fp8 43 n 14
amdgcn.cvt.pk.fp8.f16 40 n 8
amdgcn.cvt.pk.fp8.f32 41 n 14
amdgcn.cvt.pk.fp8.f32.e5m3 41 n 8
amdgcn.cvt.pk.i16 44 n 15
amdgcn.cvt.pk.u16 44 n 15
amdgcn.cvt.pk.u8.f32 45 n 15
amdgcn.cvt.pknorm.i16 46 n 15
amdgcn.cvt.pknorm.u16 46 n 15
amdgcn.cvt.pkrtz 47 n 15
amdgcn.cvt.scale.pk16.bf16.bf6 48 nc 8
amdgcn.cvt.scale.pk16.bf16.fp6 48 nc 8
amdgcn.cvt.scale.pk16.f16.bf6 49 nc 8
amdgcn.cvt.scale.pk16.f16.fp6 49 nc 8
amdgcn.cvt.scale.pk16.f32.bf6 50 nc 8
amdgcn.cvt.scale.pk16.f32.fp6 50 nc 8
amdgcn.cvt.scale.pk8.bf16.bf8 51 nc 8
amdgcn.cvt.scale.pk8.bf16.fp4 52 nc 8
amdgcn.cvt.scale.pk8.bf16.fp8 51 nc 8
amdgcn.cvt.scale.pk8.f16.bf8 53 nc 8
amdgcn.cvt.scale.pk8.f16.fp4 54 nc 8
amdgcn.cvt.scale.pk8.f16.fp8 53 nc 8
amdgcn.cvt.scale.pk8.f32.bf8 55 nc 8
amdgcn.cvt.scale.pk8.f32.fp4 56 nc 8
amdgcn.cvt.scale.pk8.f32.fp8 55 nc 8
amdgcn.cvt.scalef32.2xpk16.bf6.f32 57 n 8
amdgcn.cvt.scalef32.2xpk16.fp6.f32 57 n 8
amdgcn.cvt.scalef32.f16.bf8 58 n 8
amdgcn.cvt.scalef32.f16.fp8 58 n 8
amdgcn.cvt.scalef32.f32.bf8 59 n 8
amdgcn.cvt.scalef32.f32.fp8 59 n 8
amdgcn.cvt.scalef32.pk.bf16.bf8 60 n 8
amdgcn.cvt.scalef32.pk.bf16.fp4 61 n 8
amdgcn.cvt.scalef32.pk.bf16.fp8 60 n 8
amdgcn.cvt.scalef32.pk.bf8.bf16 62 n 8
amdgcn.cvt.scalef32.pk.bf8.f16 63 n 8
amdgcn.cvt.scalef32.pk.bf8.f32 64 n 8
amdgcn.cvt.scalef32.pk.f16.bf8 65 n 8
amdgcn.cvt.scalef32.pk.f16.fp4 66 n 8
amdgcn.cvt.scalef32.pk.f16.fp8 65 n 8
amdgcn.cvt.scalef32.pk.f32.bf8 67 n 8
amdgcn.cvt.scalef32.pk.f32.fp4 68 n 8
amdgcn.cvt.scalef32.pk.f32.fp8 67 n 8
amdgcn.cvt.scalef32.pk.fp4.bf16 69 n 8
amdgcn.cvt.scalef32.pk.fp4.f16 70 n 8
amdgcn.cvt.scalef32.pk.fp4.f32 71 n 8
amdgcn.cvt.scalef32.pk.fp8.bf16 62 n 8
amdgcn.cvt.scalef32.pk.fp8.f16 63 n 8
amdgcn.cvt.scalef32.pk.fp8.f32 64 n 8
amdgcn.cvt.scalef32.pk16.bf6.bf16 72 n 8
amdgcn.cvt.scalef32.pk16.bf6.f16 73 n 8
amdgcn.cvt.scalef32.pk16.bf6.f32 74 n 8
amdgcn.cvt.scalef32.pk16.fp6.bf16 72 n 8
amdgcn.cvt.scalef32.pk16.fp6.f16 73 n 8
amdgcn.cvt.scalef32.pk16.fp6.f32 74 n 8
amdgcn.cvt.scalef32.pk32.bf16.bf6 75 n 8
amdgcn.cvt.scalef32.pk32.bf16.fp6 75 n 8
amdgcn.cvt.scalef32.pk32.bf6.bf16 76 n 8
amdgcn.cvt.scalef32.pk32.bf6.f16 77 n 8
amdgcn.cvt.scalef32.pk32.f16.bf6 78 n 8
amdgcn.cvt.scalef32.pk32.f16.fp6 78 n 8
amdgcn.cvt.scalef32.pk32.f32.bf6 79 n 8
amdgcn.cvt.scalef32.pk32.f32.fp6 79 n 8
amdgcn.cvt.scalef32.pk32.fp6.bf16 76 n 8
amdgcn.cvt.scalef32.pk32.fp6.f16 77 n 8
amdgcn.cvt.scalef32.pk8.bf8.bf16 80 n 8
amdgcn.cvt.scalef32.pk8.bf8.f16 81 n 8
amdgcn.cvt.scalef32.pk8.bf8.f32 82 n 8
amdgcn.cvt.scalef32.pk8.fp4.bf16 83 n 8
amdgcn.cvt.scalef32.pk8.fp4.f16 84 n 8
amdgcn.cvt.scalef32.pk8.fp4.f32 85 n 8
amdgcn.cvt.scalef32.pk8.fp8.bf16 80 n 8
amdgcn.cvt.scalef32.pk8.fp8.f16 81 n 8
amdgcn.cvt.scalef32.pk8.fp8.f32 82 n 8
amdgcn.cvt.scalef32.sr.bf8.bf16 86 n 8
amdgcn.cvt.scalef32.sr.bf8.f16 87 n 8
amdgcn.cvt.scalef32.sr.bf8.f32 88 n 8
amdgcn.cvt.scalef32.sr.fp8.bf16 86 n 8
amdgcn.cvt.scalef32.sr.fp8.f16 87 n 8
amdgcn.cvt.scalef32.sr.fp8.f32 88 n 8
amdgcn.cvt.scalef32.sr.pk.fp4.bf16 89 n 8
amdgcn.cvt.scalef32.sr.pk.fp4.f16 90 n 8
amdgcn.cvt.scalef32.sr.pk.fp4.f32 91 n 8
amdgcn.cvt.scalef32.sr.pk16.bf6.bf16 92 n 8
amdgcn.cvt.scalef32.sr.pk16.bf6.f16 93 n 8
amdgcn.cvt.scalef32.sr.pk16.bf6.f32 94 n 8
amdgcn.cvt.scalef32.sr.pk16.fp6.bf16 92 n 8
amdgcn.cvt.scalef32.sr.pk16.fp6.f16 93 n 8
amdgcn.cvt.scalef32.sr.pk16.fp6.f32 94 n 8
amdgcn.cvt.scalef32.sr.pk32.bf6.bf16 95 n 8
amdgcn.cvt.scalef32.sr.pk32.bf6.f16 96 n 8
amdgcn.cvt.scalef32.sr.pk32.bf6.f32 97 n 8
amdgcn.cvt.scalef32.sr.pk32.fp6.bf16 95 n 8
amdgcn.cvt.scalef32.sr.pk32.fp6.f16 96 n 8
amdgcn.cvt.scalef32.sr.pk32.fp6.f32 97 n 8
amdgcn.cvt.scalef32.sr.pk8.bf8.bf16 98 n 8
amdgcn.cvt.scalef32.sr.pk8.bf8.f16 99 n 8
amdgcn.cvt.scalef32.sr.pk8.bf8.f32 100 n 8
amdgcn.cvt.scalef32.sr.pk8.fp4.bf16 101 n 8
amdgcn.cvt.scalef32.sr.pk8.fp4.f16 102 n 8
amdgcn.cvt.scalef32.sr.pk8.fp4.f32 103 n 8
amdgcn.cvt.scalef32.sr.pk8.fp8.bf16 98 n 8
amdgcn.cvt.scalef32.sr.pk8.fp8.f16 99 n 8
amdgcn.cvt.scalef32.sr.pk8.fp8.f32 100 n 8
amdgcn.cvt.sr.bf16.f32 104 n 8
amdgcn.cvt.sr.bf8.f16 105 n 8
amdgcn.cvt.sr.bf8.f32 106 n 14
amdgcn.cvt.sr.f16.f32 107 n 8
amdgcn.cvt.sr.fp8.f16 105 n 8
amdgcn.cvt.sr.fp8.f32 106 n 14
amdgcn.cvt.sr.fp8.f32.e5m3 106 n 8
amdgcn.cvt.sr.pk.bf16.f32 108 n 8
amdgcn.cvt.sr.pk.f16.f32 109 n 8
amdgcn.dead 110 n 8
amdgcn.dispatch.id 111 n 15
amdgcn.dispatch.ptr 112 n 15
amdgcn.div.fixup 113 n 15
amdgcn.div.fmas 114 n 15
amdgcn.div.scale 115 n 15
amdgcn.dot4.f32.bf8.bf8 116 n 12
amdgcn.dot4.f32.bf8.fp8 116 n 12
amdgcn.dot4.f32.fp8.bf8 116 n 12
amdgcn.dot4.f32.fp8.fp8 116 n 12
amdgcn.ds.add.gs.reg.rtn 117 ms 14
amdgcn.ds.append 118 mac 15
amdgcn.ds.atomic.async.barrier.arrive.b64 119 mc 8
amdgcn.ds.atomic.barrier.arrive.rtn.b64 120 mac 8
amdgcn.ds.bpermute 121 nc 15
amdgcn.ds.bpermute.fi.b32 121 nc 8
amdgcn.ds.bvh.stack.push4.pop1.rtn 122 m 8
amdgcn.ds.bvh.stack.push8.pop1.rtn 123 m 8
amdgcn.ds.bvh.stack.push8.pop2.rtn 124 m 8
amdgcn.ds.bvh.stack.rtn 122 m 14
amdgcn.ds.consume 118 mac 15
amdgcn.ds.fadd 125 ma 3 12 atomicrmw fadd
amdgcn.ds.fadd.v2bf16 126 ma 2 12 atomicrmw fadd
amdgcn.ds.fmax 125 ma 3 12 atomicrmw fmax
amdgcn.ds.fmin 125 ma 3 12 atomicrmw fmin
amdgcn.ds.gws.barrier 127 mic 15
amdgcn.ds.gws.init 127 wic 15
amdgcn.ds.gws.sema.br 127 mic 15
amdgcn.ds.gws.sema.p 128 mic 15
amdgcn.ds.gws.sema.release.all 128 mic 15
amdgcn.ds.gws.sema.v 128 mic 15
amdgcn.ds.load.tr16.b128 129 rac 8
amdgcn.ds.load.tr4.b64 129 rac 8
amdgcn.ds.load.tr6.b96 129 rac 8
amdgcn.ds.load.tr8.b64 129 rac 8
amdgcn.ds.ordered.add 130 m 15
amdgcn.ds.ordered.swap 130 m 15
amdgcn.ds.permute 121 nc 15
amdgcn.ds.read.tr16.b64 129 rac 8
amdgcn.ds.read.tr4.b64 129 rac 8
amdgcn.ds.read.tr6.b96 129 rac 8
amdgcn.ds.read.tr8.b64 129 rac 8
amdgcn.ds.sub.gs.reg.rtn 117 ms 14
amdgcn.ds.swizzle 131 nc 15
amdgcn.else 132 m 15
amdgcn.end.cf 133 m 15
amdgcn.endpgm 23 ncsx 15
amdgcn.exp 134 wi 15
amdgcn.exp.compr 135 wi 15
amdgcn.exp.row 136 wi 14
amdgcn.exp2 1 n 12
amdgcn.fcmp 137 nc 15
amdgcn.fdiv.fast 138 n 15
amdgcn.fdot2 139 n 15
amdgcn.fdot2.bf16.bf16 140 n 12
amdgcn.fdot2.bf16.bf16 141 n 2
amdgcn.fdot2.f16.f16 142 n 14
amdgcn.fdot2.f32.bf16 143 n 12
amdgcn.fdot2.f32.bf16 144 n 2
amdgcn.fdot2c.f32.bf16 143 n 8
amdgcn.flat.atomic.fadd 145 ma 7 8 atomicrmw fadd
amdgcn.flat.atomic.fadd.v2bf16 146 ma 6 8 atomicrmw fadd
amdgcn.flat.atomic.fmax 145 ma 7 8 atomicrmw fmax
amdgcn.flat.atomic.fmax.num 145 ma 12
amdgcn.flat.atomic.fmin 145 ma 7 8 atomicrmw fmin
amdgcn.flat.atomic.fmin.num 145 ma 12
amdgcn.flat.load.monitor.b128 147 rac 8
amdgcn.flat.load.monitor.b32 147 rac 8
amdgcn.flat.load.monitor.b64 147 rac 8
amdgcn.flat.prefetch 148 m 8
amdgcn.fma.legacy 36 n 15
amdgcn.fmad.ftz 113 n 15
amdgcn.fmed3 113 n 15
amdgcn.fmul.legacy 138 n 15
amdgcn.fract 1 n 15
amdgcn.frexp.exp 149 n 15
amdgcn.frexp.mant 1 n 15
amdgcn.global.atomic.csub 12 ma 7
amdgcn.global.atomic.fadd 145 ma 7 8 atomicrmw fadd
amdgcn.global.atomic.fadd.v2bf16 146 ma 6 8 atomicrmw fadd
amdgcn.global.atomic.fmax 145 ma 7 8 atomicrmw fmax
amdgcn.global.atomic.fmax.num 145 ma 12
amdgcn.global.atomic.fmin 145 ma 7 8 atomicrmw fmin
amdgcn.global.atomic.fmin.num 145 ma 12
amdgcn.global.atomic.ordered.add.b64 150 ma 12
amdgcn.global.load.async.to.lds.b128 151 m 8
amdgcn.global.load.async.to.lds.b32 151 m 8
amdgcn.global.load.async.to.lds.b64 151 m 8
amdgcn.global.load.async.to.lds.b8 151 m 8
amdgcn.global.load.lds 152 m 14
amdgcn.global.load.monitor.b128 153 rac 8
amdgcn.global.load.monitor.b32 153 rac 8
amdgcn.global.load.monitor.b64 153 rac 8
amdgcn.global.load.tr.b128 154 rac 12
amdgcn.global.load.tr.b64 154 rac 12
amdgcn.global.load.tr4.b64 154 rac 8
amdgcn.global.load.tr6.b96 154 rac 8
amdgcn.global.prefetch 155 m 8
amdgcn.global.store.async.from.lds.b128 151 m 8
amdgcn.global.store.async.from.lds.b32 151 m 8
amdgcn.global.store.async.from.lds.b64 151 m 8
amdgcn.global.store.async.from.lds.b8 151 m 8
amdgcn.groupstaticsize 26 n 15
amdgcn.icmp 156 nc 15
amdgcn.if 157 m 15
amdgcn.if.break 158 n 15
amdgcn.iglp.opt 159 ncs 14
amdgcn.image.atomic.add.1d 160 m 8
amdgcn.image.atomic.add.1d 161 m 7 8 llvm.amdgcn.image.atomic.add.1d
amdgcn.image.atomic.add.1darray 162 m 8
amdgcn.image.atomic.add.1darray 163 m 7 8 llvm.amdgcn.image.atomic.add.1darray
amdgcn.image.atomic.add.2d 162 m 8
amdgcn.image.atomic.add.2d 163 m 7 8 llvm.amdgcn.image.atomic.add.2d
amdgcn.image.atomic.add.2darray 164 m 8
amdgcn.image.atomic.add.2darray 165 m 7 8 llvm.amdgcn.image.atomic.add.2darray
amdgcn.image.atomic.add.2darraymsaa 166 m 8
amdgcn.image.atomic.add.2darraymsaa 167 m 7 8 llvm.amdgcn.image.atomic.add.2darraymsaa
amdgcn.image.atomic.add.2dmsaa 164 m 8
amdgcn.image.atomic.add.2dmsaa 165 m 7 8 llvm.amdgcn.image.atomic.add.2dmsaa
amdgcn.image.atomic.add.3d 164 m 8
amdgcn.image.atomic.add.3d 165 m 7 8 llvm.amdgcn.image.atomic.add.3d
amdgcn.image.atomic.add.cube 164 m 8
amdgcn.image.atomic.add.cube 165 m 7 8 llvm.amdgcn.image.atomic.add.cube
amdgcn.image.atomic.add.flt.1d 168 m 8
amdgcn.image.atomic.add.flt.1d 169 m 4 8 llvm.amdgcn.image.atomic.add.flt.1d
amdgcn.image.atomic.add.flt.1darray 170 m 8
amdgcn.image.atomic.add.flt.1darray 171 m 4 8 llvm.amdgcn.image.atomic.add.flt.1darray
amdgcn.image.atomic.add.flt.2d 170 m 8
amdgcn.image.atomic.add.flt.2d 171 m 4 8 llvm.amdgcn.image.atomic.add.flt.2d
amdgcn.image.atomic.add.flt.2darray 172 m 8
amdgcn.image.atomic.add.flt.2darray 173 m 4 8 llvm.amdgcn.image.atomic.add.flt.2darray
amdgcn.image.atomic.add.flt.2darraymsaa 174 m 8
amdgcn.image.atomic.add.flt.2darraymsaa 175 m 4 8 llvm.amdgcn.image.atomic.add.flt.2darraymsaa
amdgcn.image.atomic.add.flt.2dmsaa 172 m 8
amdgcn.image.atomic.add.flt.2dmsaa 173 m 4 8 llvm.amdgcn.image.atomic.add.flt.2dmsaa
amdgcn.image.atomic.add.flt.3d 172 m 8
amdgcn.image.atomic.add.flt.3d 173 m 4 8 llvm.amdgcn.image.atomic.add.flt.3d
amdgcn.image.atomic.add.flt.cube 172 m 8
amdgcn.image.atomic.add.flt.cube 173 m 4 8 llvm.amdgcn.image.atomic.add.flt.cube
amdgcn.image.atomic.and.1d 160 m 8
amdgcn.image.atomic.and.1d 161 m 7 8 llvm.amdgcn.image.atomic.and.1d
amdgcn.image.atomic.and.1darray 162 m 8
amdgcn.image.atomic.and.1darray 163 m 7 8 llvm.amdgcn.image.atomic.and.1darray
amdgcn.image.atomic.and.2d 162 m 8
amdgcn.image.atomic.and.2d 163 m 7 8 llvm.amdgcn.image.atomic.and.2d
amdgcn.image.atomic.and.2darray 164 m 8
amdgcn.image.atomic.and.2darray 165 m 7 8 llvm.amdgcn.image.atomic.and.2darray
amdgcn.image.atomic.and.2darraymsaa 166 m 8
amdgcn.image.atomic.and.2darraymsaa 167 m 7 8 llvm.amdgcn.image.atomic.and.2darraymsaa
amdgcn.image.atomic.and.2dmsaa 164 m 8
amdgcn.image.atomic.and.2dmsaa 165 m 7 8 llvm.amdgcn.image.atomic.and.2dmsaa
amdgcn.image.atomic.and.3d 164 m 8
amdgcn.image.atomic.and.3d 165 m 7 8 llvm.amdgcn.image.atomic.and.3d
amdgcn.image.atomic.and.cube 164 m 8
amdgcn.image.atomic.and.cube 165 m 7 8 llvm.amdgcn.image.atomic.and.cube
amdgcn.image.atomic.cmpswap.1d 176 m 8
amdgcn.image.atomic.cmpswap.1d 177 m 7 8 llvm.amdgcn.image.atomic.cmpswap.1d
amdgcn.image.atomic.cmpswap.1darray 178 m 8
amdgcn.image.atomic.cmpswap.1darray 179 m 7 8 llvm.amdgcn.image.atomic.cmpswap.1darray
amdgcn.image.atomic.cmpswap.2d 178 m 8
amdgcn.image.atomic.cmpswap.2d 179 m 7 8 llvm.amdgcn.image.atomic.cmpswap.2d
amdgcn.image.atomic.cmpswap.2darray 180 m 8
amdgcn.image.atomic.cmpswap.2darray 181 m 7 8 llvm.amdgcn.image.atomic.cmpswap.2darray
amdgcn.image.atomic.cmpswap.2darraymsaa 182 m 8
amdgcn.image.atomic.cmpswap.2darraymsaa 183 m 7 8 llvm.amdgcn.image.atomic.cmpswap.2darraymsaa
amdgcn.image.atomic.cmpswap.2dmsaa 180 m 8
amdgcn.image.atomic.cmpswap.2dmsaa 181 m 7 8 llvm.amdgcn.image.atomic.cmpswap.2dmsaa
amdgcn.image.atomic.cmpswap.3d 180 m 8
amdgcn.image.atomic.cmpswap.3d 181 m 7 8 llvm.amdgcn.image.atomic.cmpswap.3d
amdgcn.image.atomic.cmpswap.cube 180 m 8
amdgcn.image.atomic.cmpswap.cube 181 m 7 8 llvm.amdgcn.image.atomic.cmpswap.cube
amdgcn.image.atomic.dec.1d 160 m 8
amdgcn.image.atomic.dec.1d 161 m 7 8 llvm.amdgcn.image.atomic.dec.1d
amdgcn.image.atomic.dec.1darray 162 m 8
amdgcn.image.atomic.dec.1darray 163 m 7 8 llvm.amdgcn.image.atomic.dec.1darray
amdgcn.image.atomic.dec.2d 162 m 8
amdgcn.image.atomic.dec.2d 163 m 7 8 llvm.amdgcn.image.atomic.dec.2d
amdgcn.image.atomic.dec.2darray 164 m 8
amdgcn.image.atomic.dec.2darray 165 m 7 8 llvm.amdgcn.image.atomic.dec.2darray
amdgcn.image.atomic.dec.2darraymsaa 166 m 8
amdgcn.image.atomic.dec.2darraymsaa 167 m 7 8 llvm.amdgcn.image.atomic.dec.2darraymsaa
amdgcn.image.atomic.dec.2dmsaa 164 m 8
amdgcn.image.atomic.dec.2dmsaa 165 m 7 8 llvm.amdgcn.image.atomic.dec.2dmsaa
amdgcn.image.atomic.dec.3d 164 m 8
amdgcn.image.atomic.dec.3d 165 m 7 8 llvm.amdgcn.image.atomic.dec.3d
amdgcn.image.atomic.dec.cube 164 m 8
amdgcn.image.atomic.dec.cube 165 m 7 8 llvm.amdgcn.image.atomic.dec.cube
amdgcn.image.atomic.fmax.1d 168 m 8
amdgcn.image.atomic.fmax.1d 169 m 7 8 llvm.amdgcn.image.atomic.fmax.1d
amdgcn.image.atomic.fmax.1darray 170 m 8
amdgcn.image.atomic.fmax.1darray 171 m 7 8 llvm.amdgcn.image.atomic.fmax.1darray
amdgcn.image.atomic.fmax.2d 170 m 8
amdgcn.image.atomic.fmax.2d 171 m 7 8 llvm.amdgcn.image.atomic.fmax.2d
amdgcn.image.atomic.fmax.2darray 172 m 8
amdgcn.image.atomic.fmax.2darray 173 m 7 8 llvm.amdgcn.image.atomic.fmax.2darray
amdgcn.image.atomic.fmax.2darraymsaa 174 m 8
amdgcn.image.atomic.fmax.2darraymsaa 175 m 7 8 llvm.amdgcn.image.atomic.fmax.2darraymsaa
amdgcn.image.atomic.fmax.2dmsaa 172 m 8
amdgcn.image.atomic.fmax.2dmsaa 173 m 7 8 llvm.amdgcn.image.atomic.fmax.2dmsaa
amdgcn.image.atomic.fmax.3d 172 m 8
amdgcn.image.atomic.fmax.3d 173 m 7 8 llvm.amdgcn.image.atomic.fmax.3d
amdgcn.image.atomic.fmax.cube 172 m 8
amdgcn.image.atomic.fmax.cube 173 m 7 8 llvm.amdgcn.image.atomic.fmax.cube
amdgcn.image.atomic.fmin.1d 168 m 8
amdgcn.image.atomic.fmin.1d 169 m 7 8 llvm.amdgcn.image.atomic.fmin.1d
amdgcn.image.atomic.fmin.1darray 170 m 8
amdgcn.image.atomic.fmin.1darray 171 m 7 8 llvm.amdgcn.image.atomic.fmin.1darray
amdgcn.image.atomic.fmin.2d 170 m 8
amdgcn.image.atomic.fmin.2d 171 m 7 8 llvm.amdgcn.image.atomic.fmin.2d
amdgcn.image.atomic.fmin.2darray 172 m 8
amdgcn.image.atomic.fmin.2darray 173 m 7 8 llvm.amdgcn.image.atomic.fmin.2darray
amdgcn.image.atomic.fmin.2darraymsaa 174 m 8
amdgcn.image.atomic.fmin.2darraymsaa 175 m 7 8 llvm.amdgcn.image.atomic.fmin.2darraymsaa
amdgcn.image.atomic.fmin.2dmsaa 172 m 8
amdgcn.image.atomic.fmin.2dmsaa 173 m 7 8 llvm.amdgcn.image.atomic.fmin.2dmsaa
amdgcn.image.atomic.fmin.3d 172 m 8
amdgcn.image.atomic.fmin.3d 173 m 7 8 llvm.amdgcn.image.atomic.fmin.3d
amdgcn.image.atomic.fmin.cube 172 m 8
amdgcn.image.atomic.fmin.cube 173 m 7 8 llvm.amdgcn.image.atomic.fmin.cube
amdgcn.image.atomic.inc.1d 160 m 8
amdgcn.image.atomic.inc.1d 161 m 7 8 llvm.amdgcn.image.atomic.inc.1d
amdgcn.image.atomic.inc.1darray 162 m 8
amdgcn.image.atomic.inc.1darray 163 m 7 8 llvm.amdgcn.image.atomic.inc.1darray
amdgcn.image.atomic.inc.2d 162 m 8
amdgcn.image.atomic.inc.2d 163 m 7 8 llvm.amdgcn.image.atomic.inc.2d
amdgcn.image.atomic.inc.2darray 164 m 8
amdgcn.image.atomic.inc.2darray 165 m 7 8 llvm.amdgcn.image.atomic.inc.2darray
amdgcn.image.atomic.inc.2darraymsaa 166 m 8
amdgcn.image.atomic.inc.2darraymsaa 167 m 7 8 llvm.amdgcn.image.atomic.inc.2darraymsaa
amdgcn.image.atomic.inc.2dmsaa 164 m 8
amdgcn.image.atomic.inc.2dmsaa 165 m 7 8 llvm.amdgcn.image.atomic.inc.2dmsaa
amdgcn.image.atomic.inc.3d 164 m 8
amdgcn.image.atomic.inc.3d 165 m 7 8 llvm.amdgcn.image.atomic.inc.3d
amdgcn.image.atomic.inc.cube 164 m 8
amdgcn.image.atomic.inc.cube 165 m 7 8 llvm.amdgcn.image.atomic.inc.cube
amdgcn.image.atomic.max.flt.1d 168 m 8
amdgcn.image.atomic.max.flt.1d 169 m 4 8 llvm.amdgcn.image.atomic.max.flt.1d
amdgcn.image.atomic.max.flt.1darray 170 m 8
amdgcn.image.atomic.max.flt.1darray 171 m 4 8 llvm.amdgcn.image.atomic.max.flt.1darray
amdgcn.image.atomic.max.flt.2d 170 m 8
amdgcn.image.atomic.max.flt.2d 171 m 4 8 llvm.amdgcn.image.atomic.max.flt.2d
amdgcn.image.atomic.max.flt.2darray 172 m 8
amdgcn.image.atomic.max.flt.2darray 173 m 4 8 llvm.amdgcn.image.atomic.max.flt.2darray
amdgcn.image.atomic.max.flt.2darraymsaa 174 m 8
amdgcn.image.atomic.max.flt.2darraymsaa 175 m 4 8 llvm.amdgcn.image.atomic.max.flt.2darraymsaa
amdgcn.image.atomic.max.flt.2dmsaa 172 m 8
amdgcn.image.atomic.max.flt.2dmsaa 173 m 4 8 llvm.amdgcn.image.atomic.max.flt.2dmsaa
amdgcn.image.atomic.max.flt.3d 172 m 8
amdgcn.image.atomic.max.flt.3d 173 m 4 8 llvm.amdgcn.image.atomic.max.flt.3d
amdgcn.image.atomic.max.flt.cube 172 m 8
amdgcn.image.atomic.max.flt.cube 173 m 4 8 llvm.amdgcn.image.atomic.max.flt.cube
amdgcn.image.atomic.min.flt.1d 168 m 8
amdgcn.image.atomic.min.flt.1d 169 m 4 8 llvm.amdgcn.image.atomic.min.flt.1d
amdgcn.image.atomic.min.flt.1darray 170 m 8
amdgcn.image.atomic.min.flt.1darray 171 m 4 8 llvm.amdgcn.image.atomic.min.flt.1darray
amdgcn.image.atomic.min.flt.2d 170 m 8
amdgcn.image.atomic.min.flt.2d 171 m 4 8 llvm.amdgcn.image.atomic.min.flt.2d
amdgcn.image.atomic.min.flt.2darray 172 m 8
amdgcn.image.atomic.min.flt.2darray 173 m 4 8 llvm.amdgcn.image.atomic.min.flt.2darray
amdgcn.image.atomic.min.flt.2darraymsaa 174 m 8
amdgcn.image.atomic.min.flt.2darraymsaa 175 m 4 8 llvm.amdgcn.image.atomic.min.flt.2darraymsaa
amdgcn.image.atomic.min.flt.2dmsaa 172 m 8
amdgcn.image.atomic.min.flt.2dmsaa 173 m 4 8 llvm.amdgcn.image.atomic.min.flt.2dmsaa
amdgcn.image.atomic.min.flt.3d 172 m 8
amdgcn.image.atomic.min.flt.3d 173 m 4 8 llvm.amdgcn.image.atomic.min.flt.3d
amdgcn.image.atomic.min.flt.cube 172 m 8
amdgcn.image.atomic.min.flt.cube 173 m 4 8 llvm.amdgcn.image.atomic.min.flt.cube
amdgcn.image.atomic.or.1d 160 m 8
amdgcn.image.atomic.or.1d 161 m 7 8 llvm.amdgcn.image.atomic.or.1d
amdgcn.image.atomic.or.1darray 162 m 8
amdgcn.image.atomic.or.1darray 163 m 7 8 llvm.amdgcn.image.atomic.or.1darray
amdgcn.image.atomic.or.2d 162 m 8
amdgcn.image.atomic.or.2d 163 m 7 8 llvm.amdgcn.image.atomic.or.2d
amdgcn.image.atomic.or.2darray 164 m 8
amdgcn.image.atomic.or.2darray 165 m 7 8 llvm.amdgcn.image.atomic.or.2darray
amdgcn.image.atomic.or.2darraymsaa 166 m 8
amdgcn.image.atomic.or.2darraymsaa 167 m 7 8 llvm.amdgcn.image.atomic.or.2darraymsaa
amdgcn.image.atomic.or.2dmsaa 164 m 8
amdgcn.image.atomic.or.2dmsaa 165 m 7 8 llvm.amdgcn.image.atomic.or.2dmsaa
amdgcn.image.atomic.or.3d 164 m 8
amdgcn.image.atomic.or.3d 165 m 7 8 llvm.amdgcn.image.atomic.or.3d
amdgcn.image.atomic.or.cube 164 m 8
amdgcn.image.atomic.or.cube 165 m 7 8 llvm.amdgcn.image.atomic.or.cube
amdgcn.image.atomic.pk.add.bf16.1d 168 m 8
amdgcn.image.atomic.pk.add.bf16.1d 169 m 4 8 llvm.amdgcn.image.atomic.pk.add.bf16.1d
amdgcn.image.atomic.pk.add.bf16.1darray 170 m 8
amdgcn.image.atomic.pk.add.bf16.1darray 171 m 4 8 llvm.amdgcn.image.atomic.pk.add.bf16.1darray
amdgcn.image.atomic.pk.add.bf16.2d 170 m 8
amdgcn.image.atomic.pk.add.bf16.2d 171 m 4 8 llvm.amdgcn.image.atomic.pk.add.bf16.2d
amdgcn.image.atomic.pk.add.bf16.2darray 172 m 8
amdgcn.image.atomic.pk.add.bf16.2darray 173 m 4 8 llvm.amdgcn.image.atomic.pk.add.bf16.2darray
amdgcn.image.atomic.pk.add.bf16.2darraymsaa 174 m 8
amdgcn.image.atomic.pk.add.bf16.2darraymsaa 175 m 4 8 llvm.amdgcn.image.atomic.pk.add.bf16.2darraymsaa
amdgcn.image.atomic.pk.add.bf16.2dmsaa 172 m 8
amdgcn.image.atomic.pk.add.bf16.2dmsaa 173 m 4 8 llvm.amdgcn.image.atomic.pk.add.bf16.2dmsaa
amdgcn.image.atomic.pk.add.bf16.3d 172 m 8
amdgcn.image.atomic.pk.add.bf16.3d 173 m 4 8 llvm.amdgcn.image.atomic.pk.add.bf16.3d
amdgcn.image.atomic.pk.add.bf16.cube 172 m 8
amdgcn.image.atomic.pk.add.bf16.cube 173 m 4 8 llvm.amdgcn.image.atomic.pk.add.bf16.cube
amdgcn.image.atomic.pk.add.f16.1d 168 m 8
amdgcn.image.atomic.pk.add.f16.1d 169 m 4 8 llvm.amdgcn.image.atomic.pk.add.f16.1d
amdgcn.image.atomic.pk.add.f16.1darray 170 m 8
amdgcn.image.atomic.pk.add.f16.1darray 171 m 4 8 llvm.amdgcn.image.atomic.pk.add.f16.1darray
amdgcn.image.atomic.pk.add.f16.2d 170 m 8
amdgcn.image.atomic.pk.add.f16.2d 171 m 4 8 llvm.amdgcn.image.atomic.pk.add.f16.2d
amdgcn.image.atomic.pk.add.f16.2darray 172 m 8
amdgcn.image.atomic.pk.add.f16.2darray 173 m 4 8 llvm.amdgcn.image.atomic.pk.add.f16.2darray
amdgcn.image.atomic.pk.add.f16.2darraymsaa 174 m 8
amdgcn.image.atomic.pk.add.f16.2darraymsaa 175 m 4 8 llvm.amdgcn.image.atomic.pk.add.f16.2darraymsaa
amdgcn.image.atomic.pk.add.f16.2dmsaa 172 m 8
amdgcn.image.atomic.pk.add.f16.2dmsaa 173 m 4 8 llvm.amdgcn.image.atomic.pk.add.f16.2dmsaa
amdgcn.image.atomic.pk.add.f16.3d 172 m 8
amdgcn.image.atomic.pk.add.f16.3d 173 m 4 8 llvm.amdgcn.image.atomic.pk.add.f16.3d
amdgcn.image.atomic.pk.add.f16.cube 172 m 8
amdgcn.image.atomic.pk.add.f16.cube 173 m 4 8 llvm.amdgcn.image.atomic.pk.add.f16.cube
amdgcn.image.atomic.smax.1d 160 m 8
amdgcn.image.atomic.smax.1d 161 m 7 8 llvm.amdgcn.image.atomic.smax.1d
amdgcn.image.atomic.smax.1darray 162 m 8
amdgcn.image.atomic.smax.1darray 163 m 7 8 llvm.amdgcn.image.atomic.smax.1darray
amdgcn.image.atomic.smax.2d 162 m 8
amdgcn.image.atomic.smax.2d 163 m 7 8 llvm.amdgcn.image.atomic.smax.2d
amdgcn.image.atomic.smax.2darray 164 m 8
amdgcn.image.atomic.smax.2darray 165 m 7 8 llvm.amdgcn.image.atomic.smax.2darray
amdgcn.image.atomic.smax.2darraymsaa 166 m 8
amdgcn.image.atomic.smax.2darraymsaa 167 m 7 8 llvm.amdgcn.image.atomic.smax.2darraymsaa
amdgcn.image.atomic.smax.2dmsaa 164 m 8
amdgcn.image.atomic.smax.2dmsaa 165 m 7 8 llvm.amdgcn.image.atomic.smax.2dmsaa
amdgcn.image.atomic.smax.3d 164 m 8
amdgcn.image.atomic.smax.3d 165 m 7 8 llvm.amdgcn.image.atomic.smax.3d
amdgcn.image.atomic.smax.cube 164 m 8
amdgcn.image.atomic.smax.cube 165 m 7 8 llvm.amdgcn.image.atomic.smax.cube
amdgcn.image.atomic.smin.1d 160 m 8
amdgcn.image.atomic.smin.1d 161 m 7 8 llvm.amdgcn.image.atomic.smin.1d
amdgcn.image.atomic.smin.1darray 162 m 8
amdgcn.image.atomic.smin.1darray 163 m 7 8 llvm.amdgcn.image.atomic.smin.1darray
amdgcn.image.atomic.smin.2d 162 m 8
amdgcn.image.atomic.smin.2d 163 m 7 8 llvm.amdgcn.image.atomic.smin.2d
amdgcn.image.atomic.smin.2darray 164 m 8
amdgcn.image.atomic.smin.2darray 165 m 7 8 llvm.amdgcn.image.atomic.smin.2darray
amdgcn.image.atomic.smin.2darraymsaa 166 m 8
amdgcn.image.atomic.smin.2darraymsaa 167 m 7 8 llvm.amdgcn.image.atomic.smin.2darraymsaa
amdgcn.image.atomic.smin.2dmsaa 164 m 8
amdgcn.image.atomic.smin.2dmsaa 165 m 7 8 llvm.amdgcn.image.atomic.smin.2dmsaa
amdgcn.image.atomic.smin.3d 164 m 8
amdgcn.image.atomic.smin.3d 165 m 7 8 llvm.amdgcn.image.atomic.smin.3d
amdgcn.image.atomic.smin.cube 164 m 8
amdgcn.image.atomic.smin.cube 165 m 7 8 llvm.amdgcn.image.atomic.smin.cube
amdgcn.image.atomic.sub.1d 160 m 8
amdgcn.image.atomic.sub.1d 161 m 7 8 llvm.amdgcn.image.atomic.sub.1d
amdgcn.image.atomic.sub.1darray 162 m 8
amdgcn.image.atomic.sub.1darray 163 m 7 8 llvm.amdgcn.image.atomic.sub.1darray
amdgcn.image.atomic.sub.2d 162 m 8
amdgcn.image.atomic.sub.2d 163 m 7 8 llvm.amdgcn.image.atomic.sub.2d
amdgcn.image.atomic.sub.2darray 164 m 8
amdgcn.image.atomic.sub.2darray 165 m 7 8 llvm.amdgcn.image.atomic.sub.2darray
amdgcn.image.atomic.sub.2darraymsaa 166 m 8
amdgcn.image.atomic.sub.2darraymsaa 167 m 7 8 llvm.amdgcn.image.atomic.sub.2darraymsaa
amdgcn.image.atomic.sub.2dmsaa 164 m 8
amdgcn.image.atomic.sub.2dmsaa 165 m 7 8 llvm.amdgcn.image.atomic.sub.2dmsaa
amdgcn.image.atomic.sub.3d 164 m 8
amdgcn.image.atomic.sub.3d 165 m 7 8 llvm.amdgcn.image.atomic.sub.3d
amdgcn.image.atomic.sub.cube 164 m 8
amdgcn.image.atomic.sub.cube 165 m 7 8 llvm.amdgcn.image.atomic.sub.cube
amdgcn.image.atomic.swap.1d 184 m 8
amdgcn.image.atomic.swap.1d 161 m 7 8 llvm.amdgcn.image.atomic.swap.1d
amdgcn.image.atomic.swap.1darray 185 m 8
amdgcn.image.atomic.swap.1darray 163 m 7 8 llvm.amdgcn.image.atomic.swap.1darray
amdgcn.image.atomic.swap.2d 185 m 8
amdgcn.image.atomic.swap.2d 163 m 7 8 llvm.amdgcn.image.atomic.swap.2d
amdgcn.image.atomic.swap.2darray 186 m 8
amdgcn.image.atomic.swap.2darray 165 m 7 8 llvm.amdgcn.image.atomic.swap.2darray
amdgcn.image.atomic.swap.2darraymsaa 187 m 8
amdgcn.image.atomic.swap.2darraymsaa 167 m 7 8 llvm.amdgcn.image.atomic.swap.2darraymsaa
amdgcn.image.atomic.swap.2dmsaa 186 m 8
amdgcn.image.atomic.swap.2dmsaa 165 m 7 8 llvm.amdgcn.image.atomic.swap.2dmsaa
amdgcn.image.atomic.swap.3d 186 m 8
amdgcn.image.atomic.swap.3d 165 m 7 8 llvm.amdgcn.image.atomic.swap.3d
amdgcn.image.atomic.swap.cube 186 m 8
amdgcn.image.atomic.swap.cube 165 m 7 8 llvm.amdgcn.image.atomic.swap.cube
amdgcn.image.atomic.umax.1d 160 m 8
amdgcn.image.atomic.umax.1d 161 m 7 8 llvm.amdgcn.image.atomic.umax.1d
amdgcn.image.atomic.umax.1darray 162 m 8
amdgcn.image.atomic.umax.1darray 163 m 7 8 llvm.amdgcn.image.atomic.umax.1darray
amdgcn.image.atomic.umax.2d 162 m 8
amdgcn.image.atomic.umax.2d 163 m 7 8 llvm.amdgcn.image.atomic.umax.2d
amdgcn.image.atomic.umax.2darray 164 m 8
amdgcn.image.atomic.umax.2darray 165 m 7 8 llvm.amdgcn.image.atomic.umax.2darray
amdgcn.image.atomic.umax.2darraymsaa 166 m 8
amdgcn.image.atomic.umax.2darraymsaa 167 m 7 8 llvm.amdgcn.image.atomic.umax.2darraymsaa
amdgcn.image.atomic.umax.2dmsaa 164 m 8
amdgcn.image.atomic.umax.2dmsaa 165 m 7 8 llvm.amdgcn.image.atomic.umax.2dmsaa
amdgcn.image.atomic.umax.3d 164 m 8
amdgcn.image.atomic.umax.3d 165 m 7 8 llvm.amdgcn.image.atomic.umax.3d
amdgcn.image.atomic.umax.cube 164 m 8
amdgcn.image.atomic.umax.cube 165 m 7 8 llvm.amdgcn.image.atomic.umax.cube
amdgcn.image.atomic.umin.1d 160 m 8
amdgcn.image.atomic.umin.1d 161 m 7 8 llvm.amdgcn.image.atomic.umin.1d
amdgcn.image.atomic.umin.1darray 162 m 8
amdgcn.image.atomic.umin.1darray 163 m 7 8 llvm.amdgcn.image.atomic.umin.1darray
amdgcn.image.atomic.umin.2d 162 m 8
amdgcn.image.atomic.umin.2d 163 m 7 8 llvm.amdgcn.image.atomic.umin.2d
amdgcn.image.atomic.umin.2darray 164 m 8
amdgcn.image.atomic.umin.2darray 165 m 7 8 llvm.amdgcn.image.atomic.umin.2darray
amdgcn.image.atomic.umin.2darraymsaa 166 m 8
amdgcn.image.atomic.umin.2darraymsaa 167 m 7 8 llvm.amdgcn.image.atomic.umin.2darraymsaa
amdgcn.image.atomic.umin.2dmsaa 164 m 8
amdgcn.image.atomic.umin.2dmsaa 165 m 7 8 llvm.amdgcn.image.atomic.umin.2dmsaa
amdgcn.image.atomic.umin.3d 164 m 8
amdgcn.image.atomic.umin.3d 165 m 7 8 llvm.amdgcn.image.atomic.umin.3d
amdgcn.image.atomic.umin.cube 164 m 8
amdgcn.image.atomic.umin.cube 165 m 7 8 llvm.amdgcn.image.atomic.umin.cube
amdgcn.image.atomic.xor.1d 160 m 8
amdgcn.image.atomic.xor.1d 161 m 7 8 llvm.amdgcn.image.atomic.xor.1d
amdgcn.image.atomic.xor.1darray 162 m 8
amdgcn.image.atomic.xor.1darray 163 m 7 8 llvm.amdgcn.image.atomic.xor.1darray
amdgcn.image.atomic.xor.2d 162 m 8
amdgcn.image.atomic.xor.2d 163 m 7 8 llvm.amdgcn.image.atomic.xor.2d
amdgcn.image.atomic.xor.2darray 164 m 8
amdgcn.image.atomic.xor.2darray 165 m 7 8 llvm.amdgcn.image.atomic.xor.2darray
amdgcn.image.atomic.xor.2darraymsaa 166 m 8
amdgcn.image.atomic.xor.2darraymsaa 167 m 7 8 llvm.amdgcn.image.atomic.xor.2darraymsaa
amdgcn.image.atomic.xor.2dmsaa 164 m 8
amdgcn.image.atomic.xor.2dmsaa 165 m 7 8 llvm.amdgcn.image.atomic.xor.2dmsaa
amdgcn.image.atomic.xor.3d 164 m 8
amdgcn.image.atomic.xor.3d 165 m 7 8 llvm.amdgcn.image.atomic.xor.3d
amdgcn.image.atomic.xor.cube 164 m 8
amdgcn.image.atomic.xor.cube 165 m 7 8 llvm.amdgcn.image.atomic.xor.cube
amdgcn.image.bvh.dual.intersect.ray 188 r 8
amdgcn.image.bvh.intersect.ray 189 r 15
amdgcn.image.bvh8.intersect.ray 190 r 8
amdgcn.image.gather4.2d 191 r 8
amdgcn.image.gather4.2d 192 r 7 8 llvm.amdgcn.image.gather4.2d
amdgcn.image.gather4.2darray 193 r 8
amdgcn.image.gather4.2darray 194 r 7 8 llvm.amdgcn.image.gather4.2darray
amdgcn.image.gather4.b.2d 195 r 8
amdgcn.image.gather4.b.2d 196 r 7 8 llvm.amdgcn.image.gather4.b.2d
amdgcn.image.gather4.b.2darray 197 r 8
amdgcn.image.gather4.b.2darray 198 r 7 8 llvm.amdgcn.image.gather4.b.2darray
amdgcn.image.gather4.b.cl.2d 197 r 8
amdgcn.image.gather4.b.cl.2d 198 r 7 8 llvm.amdgcn.image.gather4.b.cl.2d
amdgcn.image.gather4.b.cl.2darray 199 r 8
amdgcn.image.gather4.b.cl.2darray 200 r 7 8 llvm.amdgcn.image.gather4.b.cl.2darray
amdgcn.image.gather4.b.cl.cube 199 r 8
amdgcn.image.gather4.b.cl.cube 200 r 7 8 llvm.amdgcn.image.gather4.b.cl.cube
amdgcn.image.gather4.b.cl.o.2d 201 r 8
amdgcn.image.gather4.b.cl.o.2d 202 r 7 8 llvm.amdgcn.image.gather4.b.cl.o.2d
amdgcn.image.gather4.b.cl.o.2darray 203 r 8
amdgcn.image.gather4.b.cl.o.2darray 204 r 7 8 llvm.amdgcn.image.gather4.b.cl.o.2darray
amdgcn.image.gather4.b.cl.o.cube 203 r 8
amdgcn.image.gather4.b.cl.o.cube 204 r 7 8 llvm.amdgcn.image.gather4.b.cl.o.cube
amdgcn.image.gather4.b.cube 197 r 8
amdgcn.image.gather4.b.cube 198 r 7 8 llvm.amdgcn.image.gather4.b.cube
amdgcn.image.gather4.b.o.2d 205 r 8
amdgcn.image.gather4.b.o.2d 206 r 7 8 llvm.amdgcn.image.gather4.b.o.2d
amdgcn.image.gather4.b.o.2darray 201 r 8
amdgcn.image.gather4.b.o.2darray 202 r 7 8 llvm.amdgcn.image.gather4.b.o.2darray
amdgcn.image.gather4.b.o.cube 201 r 8
amdgcn.image.gather4.b.o.cube 202 r 7 8 llvm.amdgcn.image.gather4.b.o.cube
amdgcn.image.gather4.c.2d 207 r 8
amdgcn.image.gather4.c.2d 208 r 7 8 llvm.amdgcn.image.gather4.c.2d
amdgcn.image.gather4.c.2darray 209 r 8
amdgcn.image.gather4.c.2darray 210 r 7 8 llvm.amdgcn.image.gather4.c.2darray
amdgcn.image.gather4.c.b.2d 211 r 8
amdgcn.image.gather4.c.b.2d 212 r 7 8 llvm.amdgcn.image.gather4.c.b.2d
amdgcn.image.gather4.c.b.2darray 213 r 8
amdgcn.image.gather4.c.b.2darray 214 r 7 8 llvm.amdgcn.image.gather4.c.b.2darray
amdgcn.image.gather4.c.b.cl.2d 213 r 8
amdgcn.image.gather4.c.b.cl.2d 214 r 7 8 llvm.amdgcn.image.gather4.c.b.cl.2d
amdgcn.image.gather4.c.b.cl.2darray 215 r 8
amdgcn.image.gather4.c.b.cl.2darray 216 r 7 8 llvm.amdgcn.image.gather4.c.b.cl.2darray
amdgcn.image.gather4.c.b.cl.cube 215 r 8
amdgcn.image.gather4.c.b.cl.cube 216 r 7 8 llvm.amdgcn.image.gather4.c.b.cl.cube
amdgcn.image.gather4.c.b.cl.o.2d 217 r 8
amdgcn.image.gather4.c.b.cl.o.2d 218 r 7 8 llvm.amdgcn.image.gather4.c.b.cl.o.2d
amdgcn.image.gather4.c.b.cl.o.2darray 219 r 8
amdgcn.image.gather4.c.b.cl.o.2darray 220 r 7 8 llvm.amdgcn.image.gather4.c.b.cl.o.2darray
amdgcn.image.gather4.c.b.cl.o.cube 219 r 8
amdgcn.image.gather4.c.b.cl.o.cube 220 r 7 8 llvm.amdgcn.image.gather4.c.b.cl.o.cube
amdgcn.image.gather4.c.b.cube 213 r 8
amdgcn.image.gather4.c.b.cube 214 r 7 8 llvm.amdgcn.image.gather4.c.b.cube
amdgcn.image.gather4.c.b.o.2d 221 r 8
amdgcn.image.gather4.c.b.o.2d 222 r 7 8 llvm.amdgcn.image.gather4.c.b.o.2d
amdgcn.image.gather4.c.b.o.2darray 217 r 8
amdgcn.image.gather4.c.b.o.2darray 218 r 7 8 llvm.amdgcn.image.gather4.c.b.o.2darray
amdgcn.image.gather4.c.b.o.cube 217 r 8
amdgcn.image.gather4.c.b.o.cube 218 r 7 8 llvm.amdgcn.image.gather4.c.b.o.cube
amdgcn.image.gather4.c.cl.2d 209 r 8
amdgcn.image.gather4.c.cl.2d 210 r 7 8 llvm.amdgcn.image.gather4.c.cl.2d
amdgcn.image.gather4.c.cl.2darray 223 r 8
amdgcn.image.gather4.c.cl.2darray 224 r 7 8 llvm.amdgcn.image.gather4.c.cl.2darray
amdgcn.image.gather4.c.cl.cube 223 r 8
amdgcn.image.gather4.c.cl.cube 224 r 7 8 llvm.amdgcn.image.gather4.c.cl.cube
amdgcn.image.gather4.c.cl.o.2d 225 r 8
amdgcn.image.gather4.c.cl.o.2d 226 r 7 8 llvm.amdgcn.image.gather4.c.cl.o.2d
amdgcn.image.gather4.c.cl.o.2darray 227 r 8
amdgcn.image.gather4.c.cl.o.2darray 228 r 7 8 llvm.amdgcn.image.gather4.c.cl.o.2darray
amdgcn.image.gather4.c.cl.o.cube 227 r 8
amdgcn.image.gather4.c.cl.o.cube 228 r 7 8 llvm.amdgcn.image.gather4.c.cl.o.cube
amdgcn.image.gather4.c.cube 209 r 8
amdgcn.image.gather4.c.cube 210 r 7 8 llvm.amdgcn.image.gather4.c.cube
amdgcn.image.gather4.c.l.2d 209 r 8
amdgcn.image.gather4.c.l.2d 210 r 7 8 llvm.amdgcn.image.gather4.c.l.2d
amdgcn.image.gather4.c.l.2darray 223 r 8
amdgcn.image.gather4.c.l.2darray 224 r 7 8 llvm.amdgcn.image.gather4.c.l.2darray
amdgcn.image.gather4.c.l.cube 223 r 8
amdgcn.image.gather4.c.l.cube 224 r 7 8 llvm.amdgcn.image.gather4.c.l.cube
amdgcn.image.gather4.c.l.o.2d 225 r 8
amdgcn.image.gather4.c.l.o.2d 226 r 7 8 llvm.amdgcn.image.gather4.c.l.o.2d
amdgcn.image.gather4.c.l.o.2darray 227 r 8
amdgcn.image.gather4.c.l.o.2darray 228 r 7 8 llvm.amdgcn.image.gather4.c.l.o.2darray
amdgcn.image.gather4.c.l.o.cube 227 r 8
amdgcn.image.gather4.c.l.o.cube 228 r 7 8 llvm.amdgcn.image.gather4.c.l.o.cube
amdgcn.image.gather4.c.lz.2d 207 r 8
amdgcn.image.gather4.c.lz.2d 208 r 7 8 llvm.amdgcn.image.gather4.c.lz.2d
amdgcn.image.gather4.c.lz.2darray 209 r 8
amdgcn.image.gather4.c.lz.2darray 210 r 7 8 llvm.amdgcn.image.gather4.c.lz.2darray
amdgcn.image.gather4.c.lz.cube 209 r 8
amdgcn.image.gather4.c.lz.cube 210 r 7 8 llvm.amdgcn.image.gather4.c.lz.cube
amdgcn.image.gather4.c.lz.o.2d 229 r 8
amdgcn.image.gather4.c.lz.o.2d 230 r 7 8 llvm.amdgcn.image.gather4.c.lz.o.2d
amdgcn.image.gather4.c.lz.o.2darray 225 r 8
amdgcn.image.gather4.c.lz.o.2darray 226 r 7 8 llvm.amdgcn.image.gather4.c.lz.o.2darray
amdgcn.image.gather4.c.lz.o.cube 225 r 8
amdgcn.image.gather4.c.lz.o.cube 226 r 7 8 llvm.amdgcn.image.gather4.c.lz.o.cube
amdgcn.image.gather4.c.o.2d 229 r 8
amdgcn.image.gather4.c.o.2d 230 r 7 8 llvm.amdgcn.image.gather4.c.o.2d
amdgcn.image.gather4.c.o.2darray 225 r 8
amdgcn.image.gather4.c.o.2darray 226 r 7 8 llvm.amdgcn.image.gather4.c.o.2darray
amdgcn.image.gather4.c.o.cube 225 r 8
amdgcn.image.gather4.c.o.cube 226 r 7 8 llvm.amdgcn.image.gather4.c.o.cube
amdgcn.image.gather4.cl.2d 193 r 8
amdgcn.image.gather4.cl.2d 194 r 7 8 llvm.amdgcn.image.gather4.cl.2d
amdgcn.image.gather4.cl.2darray 231 r 8
amdgcn.image.gather4.cl.2darray 232 r 7 8 llvm.amdgcn.image.gather4.cl.2darray
amdgcn.image.gather4.cl.cube 231 r 8
amdgcn.image.gather4.cl.cube 232 r 7 8 llvm.amdgcn.image.gather4.cl.cube
amdgcn.image.gather4.cl.o.2d 233 r 8
amdgcn.image.gather4.cl.o.2d 234 r 7 8 llvm.amdgcn.image.gather4.cl.o.2d
amdgcn.image.gather4.cl.o.2darray 235 r 8
amdgcn.image.gather4.cl.o.2darray 236 r 7 8 llvm.amdgcn.image.gather4.cl.o.2darray
amdgcn.image.gather4.cl.o.cube 235 r 8
amdgcn.image.gather4.cl.o.cube 236 r 7 8 llvm.amdgcn.image.gather4.cl.o.cube
amdgcn.image.gather4.cube 193 r 8
amdgcn.image.gather4.cube 194 r 7 8 llvm.amdgcn.image.gather4.cube
amdgcn.image.gather4.l.2d 193 r 8
amdgcn.image.gather4.l.2d 194 r 7 8 llvm.amdgcn.image.gather4.l.2d
amdgcn.image.gather4.l.2darray 231 r 8
amdgcn.image.gather4.l.2darray 232 r 7 8 llvm.amdgcn.image.gather4.l.2darray
amdgcn.image.gather4.l.cube 231 r 8
amdgcn.image.gather4.l.cube 232 r 7 8 llvm.amdgcn.image.gather4.l.cube
amdgcn.image.gather4.l.o.2d 233 r 8
amdgcn.image.gather4.l.o.2d 234 r 7 8 llvm.amdgcn.image.gather4.l.o.2d
amdgcn.image.gather4.l.o.2darray 235 r 8
amdgcn.image.gather4.l.o.2darray 236 r 7 8 llvm.amdgcn.image.gather4.l.o.2darray
amdgcn.image.gather4.l.o.cube 235 r 8
amdgcn.image.gather4.l.o.cube 236 r 7 8 llvm.amdgcn.image.gather4.l.o.cube
amdgcn.image.gather4.lz.2d 191 r 8
amdgcn.image.gather4.lz.2d 192 r 7 8 llvm.amdgcn.image.gather4.lz.2d
amdgcn.image.gather4.lz.2darray 193 r 8
amdgcn.image.gather4.lz.2darray 194 r 7 8 llvm.amdgcn.image.gather4.lz.2darray
amdgcn.image.gather4.lz.cube 193 r 8
amdgcn.image.gather4.lz.cube 194 r 7 8 llvm.amdgcn.image.gather4.lz.cube
amdgcn.image.gather4.lz.o.2d 237 r 8
amdgcn.image.gather4.lz.o.2d 238 r 7 8 llvm.amdgcn.image.gather4.lz.o.2d
amdgcn.image.gather4.lz.o.2darray 233 r 8
amdgcn.image.gather4.lz.o.2darray 234 r 7 8 llvm.amdgcn.image.gather4.lz.o.2darray
amdgcn.image.gather4.lz.o.cube 233 r 8
amdgcn.image.gather4.lz.o.cube 234 r 7 8 llvm.amdgcn.image.gather4.lz.o.cube
amdgcn.image.gather4.o.2d 237 r 8
amdgcn.image.gather4.o.2d 238 r 7 8 llvm.amdgcn.image.gather4.o.2d
amdgcn.image.gather4.o.2darray 233 r 8
amdgcn.image.gather4.o.2darray 234 r 7 8 llvm.amdgcn.image.gather4.o.2darray
amdgcn.image.gather4.o.cube 233 r 8
amdgcn.image.gather4.o.cube 234 r 7 8 llvm.amdgcn.image.gather4.o.cube
amdgcn.image.getlod.1d 239 nc 8
amdgcn.image.getlod.1d 240 n 7 8 llvm.amdgcn.image.getlod.1d
amdgcn.image.getlod.1darray 191 nc 8
amdgcn.image.getlod.1darray 192 n 7 8 llvm.amdgcn.image.getlod.1darray
amdgcn.image.getlod.2d 191 nc 8
amdgcn.image.getlod.2d 192 n 7 8 llvm.amdgcn.image.getlod.2d
amdgcn.image.getlod.2darray 193 nc 8
amdgcn.image.getlod.2darray 194 n 7 8 llvm.amdgcn.image.getlod.2darray
amdgcn.image.getlod.3d 193 nc 8
amdgcn.image.getlod.3d 194 n 7 8 llvm.amdgcn.image.getlod.3d
amdgcn.image.getlod.cube 193 nc 8
amdgcn.image.getlod.cube 194 n 7 8 llvm.amdgcn.image.getlod.cube
amdgcn.image.getresinfo.1d 241 n 8
amdgcn.image.getresinfo.1d 242 n 7 8 llvm.amdgcn.image.getresinfo.1d
amdgcn.image.getresinfo.1darray 241 n 8
amdgcn.image.getresinfo.1darray 242 n 7 8 llvm.amdgcn.image.getresinfo.1darray
amdgcn.image.getresinfo.2d 241 n 8
amdgcn.image.getresinfo.2d 242 n 7 8 llvm.amdgcn.image.getresinfo.2d
amdgcn.image.getresinfo.2darray 241 n 8
amdgcn.image.getresinfo.2darray 242 n 7 8 llvm.amdgcn.image.getresinfo.2darray
amdgcn.image.getresinfo.2darraymsaa 241 n 8
amdgcn.image.getresinfo.2darraymsaa 242 n 7 8 llvm.amdgcn.image.getresinfo.2darraymsaa
amdgcn.image.getresinfo.2dmsaa 241 n 8
amdgcn.image.getresinfo.2dmsaa 242 n 7 8 llvm.amdgcn.image.getresinfo.2dmsaa
amdgcn.image.getresinfo.3d 241 n 8
amdgcn.image.getresinfo.3d 242 n 7 8 llvm.amdgcn.image.getresinfo.3d
amdgcn.image.getresinfo.cube 241 n 8
amdgcn.image.getresinfo.cube 242 n 7 8 llvm.amdgcn.image.getresinfo.cube
amdgcn.image.load.1d 243 r 8
amdgcn.image.load.1d 244 r 7 8 llvm.amdgcn.image.load.1d
amdgcn.image.load.1darray 245 r 8
amdgcn.image.load.1darray 246 r 7 8 llvm.amdgcn.image.load.1darray
amdgcn.image.load.2d 245 r 8
amdgcn.image.load.2d 246 r 7 8 llvm.amdgcn.image.load.2d
amdgcn.image.load.2darray 247 r 8
amdgcn.image.load.2darray 248 r 7 8 llvm.amdgcn.image.load.2darray
amdgcn.image.load.2darraymsaa 249 r 8
amdgcn.image.load.2darraymsaa 250 r 7 8 llvm.amdgcn.image.load.2darraymsaa
amdgcn.image.load.2dmsaa 247 r 8
amdgcn.image.load.2dmsaa 248 r 7 8 llvm.amdgcn.image.load.2dmsaa
amdgcn.image.load.3d 247 r 8
amdgcn.image.load.3d 248 r 7 8 llvm.amdgcn.image.load.3d
amdgcn.image.load.cube 247 r 8
amdgcn.image.load.cube 248 r 7 8 llvm.amdgcn.image.load.cube
amdgcn.image.load.mip.1d 245 r 8
amdgcn.image.load.mip.1d 246 r 7 8 llvm.amdgcn.image.load.mip.1d
amdgcn.image.load.mip.1darray 247 r 8
amdgcn.image.load.mip.1darray 248 r 7 8 llvm.amdgcn.image.load.mip.1darray
amdgcn.image.load.mip.2d 247 r 8
amdgcn.image.load.mip.2d 248 r 7 8 llvm.amdgcn.image.load.mip.2d
amdgcn.image.load.mip.2darray 249 r 8
amdgcn.image.load.mip.2darray 250 r 7 8 llvm.amdgcn.image.load.mip.2darray
amdgcn.image.load.mip.3d 249 r 8
amdgcn.image.load.mip.3d 250 r 7 8 llvm.amdgcn.image.load.mip.3d
amdgcn.image.load.mip.cube 249 r 8
amdgcn.image.load.mip.cube 250 r 7 8 llvm.amdgcn.image.load.mip.cube
amdgcn.image.msaa.load.2darraymsaa 249 r 8
amdgcn.image.msaa.load.2darraymsaa 250 r 6 8 llvm.amdgcn.image.msaa.load.2darraymsaa
amdgcn.image.msaa.load.2dmsaa 247 r 8
amdgcn.image.msaa.load.2dmsaa 248 r 6 8 llvm.amdgcn.image.msaa.load.2dmsaa
amdgcn.image.msaa.load.x.2darraymsaa 249 r 8
amdgcn.image.msaa.load.x.2darraymsaa 250 r 7 8 llvm.amdgcn.image.msaa.load.x.2darraymsaa
amdgcn.image.msaa.load.x.2dmsaa 247 r 8
amdgcn.image.msaa.load.x.2dmsaa 248 r 7 8 llvm.amdgcn.image.msaa.load.x.2dmsaa
amdgcn.image.sample.1d 239 rc 8
amdgcn.image.sample.1d 240 r 7 8 llvm.amdgcn.image.sample.1d
amdgcn.image.sample.1d.nortn 251 mc 8
amdgcn.image.sample.1d.nortn 252 m 4 8 llvm.amdgcn.image.sample.1d.nortn
amdgcn.image.sample.1darray 191 rc 8
amdgcn.image.sample.1darray 192 r 7 8 llvm.amdgcn.image.sample.1darray
amdgcn.image.sample.1darray.nortn 253 mc 8
amdgcn.image.sample.1darray.nortn 254 m 4 8 llvm.amdgcn.image.sample.1darray.nortn
amdgcn.image.sample.2d 191 rc 8
amdgcn.image.sample.2d 192 r 7 8 llvm.amdgcn.image.sample.2d
amdgcn.image.sample.2d.nortn 253 mc 8
amdgcn.image.sample.2d.nortn 254 m 4 8 llvm.amdgcn.image.sample.2d.nortn
amdgcn.image.sample.2darray 193 rc 8
amdgcn.image.sample.2darray 194 r 7 8 llvm.amdgcn.image.sample.2darray
amdgcn.image.sample.2darray.nortn 255 mc 8
amdgcn.image.sample.2darray.nortn 256 m 4 8 llvm.amdgcn.image.sample.2darray.nortn
amdgcn.image.sample.3d 193 rc 8
amdgcn.image.sample.3d 194 r 7 8 llvm.amdgcn.image.sample.3d
amdgcn.image.sample.3d.nortn 255 mc 8
amdgcn.image.sample.3d.nortn 256 m 4 8 llvm.amdgcn.image.sample.3d.nortn
amdgcn.image.sample.b.1d 257 rc 8
amdgcn.image.sample.b.1d 258 r 7 8 llvm.amdgcn.image.sample.b.1d
amdgcn.image.sample.b.1d.nortn 259 mc 8
amdgcn.image.sample.b.1d.nortn 260 m 4 8 llvm.amdgcn.image.sample.b.1d.nortn
amdgcn.image.sample.b.1darray 195 rc 8
amdgcn.image.sample.b.1darray 196 r 7 8 llvm.amdgcn.image.sample.b.1darray
amdgcn.image.sample.b.1darray.nortn 261 mc 8
amdgcn.image.sample.b.1darray.nortn 262 m 4 8 llvm.amdgcn.image.sample.b.1darray.nortn
amdgcn.image.sample.b.2d 195 rc 8
amdgcn.image.sample.b.2d 196 r 7 8 llvm.amdgcn.image.sample.b.2d
amdgcn.image.sample.b.2d.nortn 261 mc 8
amdgcn.image.sample.b.2d.nortn 262 m 4 8 llvm.amdgcn.image.sample.b.2d.nortn
amdgcn.image.sample.b.2darray 197 rc 8
amdgcn.image.sample.b.2darray 198 r 7 8 llvm.amdgcn.image.sample.b.2darray
amdgcn.image.sample.b.2darray.nortn 263 mc 8
amdgcn.image.sample.b.2darray.nortn 264 m 4 8 llvm.amdgcn.image.sample.b.2darray.nortn
amdgcn.image.sample.b.3d 197 rc 8
amdgcn.image.sample.b.3d 198 r 7 8 llvm.amdgcn.image.sample.b.3d
amdgcn.image.sample.b.3d.nortn 263 mc 8
amdgcn.image.sample.b.3d.nortn 264 m 4 8 llvm.amdgcn.image.sample.b.3d.nortn
amdgcn.image.sample.b.cl.1d 195 rc 8
amdgcn.image.sample.b.cl.1d 196 r 7 8 llvm.amdgcn.image.sample.b.cl.1d
amdgcn.image.sample.b.cl.1d.nortn 261 mc 8
amdgcn.image.sample.b.cl.1d.nortn 262 m 4 8 llvm.amdgcn.image.sample.b.cl.1d.nortn
amdgcn.image.sample.b.cl.1darray 197 rc 8
amdgcn.image.sample.b.cl.1darray 198 r 7 8 llvm.amdgcn.image.sample.b.cl.1darray
amdgcn.image.sample.b.cl.1darray.nortn 263 mc 8
amdgcn.image.sample.b.cl.1darray.nortn 264 m 4 8 llvm.amdgcn.image.sample.b.cl.1darray.nortn
amdgcn.image.sample.b.cl.2d 197 rc 8
amdgcn.image.sample.b.cl.2d 198 r 7 8 llvm.amdgcn.image.sample.b.cl.2d
amdgcn.image.sample.b.cl.2d.nortn 263 mc 8
amdgcn.image.sample.b.cl.2d.nortn 264 m 4 8 llvm.amdgcn.image.sample.b.cl.2d.nortn
amdgcn.image.sample.b.cl.2darray 199 rc 8
amdgcn.image.sample.b.cl.2darray 200 r 7 8 llvm.amdgcn.image.sample.b.cl.2darray
amdgcn.image.sample.b.cl.2darray.nortn 265 mc 8
amdgcn.image.sample.b.cl.2darray.nortn 266 m 4 8 llvm.amdgcn.image.sample.b.cl.2darray.nortn
amdgcn.image.sample.b.cl.3d 199 rc 8
amdgcn.image.sample.b.cl.3d 200 r 7 8 llvm.amdgcn.image.sample.b.cl.3d
amdgcn.image.sample.b.cl.3d.nortn 265 mc 8
amdgcn.image.sample.b.cl.3d.nortn 266 m 4 8 llvm.amdgcn.image.sample.b.cl.3d.nortn
amdgcn.image.sample.b.cl.cube 199 rc 8
amdgcn.image.sample.b.cl.cube 200 r 7 8 llvm.amdgcn.image.sample.b.cl.cube
amdgcn.image.sample.b.cl.cube.nortn 265 mc 8
amdgcn.image.sample.b.cl.cube.nortn 266 m 4 8 llvm.amdgcn.image.sample.b.cl.cube.nortn
amdgcn.image.sample.b.cl.o.1d 205 rc 8
amdgcn.image.sample.b.cl.o.1d 206 r 7 8 llvm.amdgcn.image.sample.b.cl.o.1d
amdgcn.image.sample.b.cl.o.1d.nortn 267 mc 8
amdgcn.image.sample.b.cl.o.1d.nortn 268 m 4 8 llvm.amdgcn.image.sample.b.cl.o.1d.nortn
amdgcn.image.sample.b.cl.o.1darray 201 rc 8
amdgcn.image.sample.b.cl.o.1darray 202 r 7 8 llvm.amdgcn.image.sample.b.cl.o.1darray
amdgcn.image.sample.b.cl.o.1darray.nortn 269 mc 8
amdgcn.image.sample.b.cl.o.1darray.nortn 270 m 4 8 llvm.amdgcn.image.sample.b.cl.o.1darray.nortn
amdgcn.image.sample.b.cl.o.2d 201 rc 8
amdgcn.image.sample.b.cl.o.2d 202 r 7 8 llvm.amdgcn.image.sample.b.cl.o.2d
amdgcn.image.sample.b.cl.o.2d.nortn 269 mc 8
amdgcn.image.sample.b.cl.o.2d.nortn 270 m 4 8 llvm.amdgcn.image.sample.b.cl.o.2d.nortn
amdgcn.image.sample.b.cl.o.2darray 203 rc 8
amdgcn.image.sample.b.cl.o.2darray 204 r 7 8 llvm.amdgcn.image.sample.b.cl.o.2darray
amdgcn.image.sample.b.cl.o.2darray.nortn 271 mc 8
amdgcn.image.sample.b.cl.o.2darray.nortn 272 m 4 8 llvm.amdgcn.image.sample.b.cl.o.2darray.nortn
amdgcn.image.sample.b.cl.o.3d 203 rc 8
amdgcn.image.sample.b.cl.o.3d 204 r 7 8 llvm.amdgcn.image.sample.b.cl.o.3d
amdgcn.image.sample.b.cl.o.3d.nortn 271 mc 8
amdgcn.image.sample.b.cl.o.3d.nortn 272 m 4 8 llvm.amdgcn.image.sample.b.cl.o.3d.nortn
amdgcn.image.sample.b.cl.o.cube 203 rc 8
amdgcn.image.sample.b.cl.o.cube 204 r 7 8 llvm.amdgcn.image.sample.b.cl.o.cube
amdgcn.image.sample.b.cl.o.cube.nortn 271 mc 8
amdgcn.image.sample.b.cl.o.cube.nortn 272 m 4 8 llvm.amdgcn.image.sample.b.cl.o.cube.nortn
amdgcn.image.sample.b.cube 197 rc 8
amdgcn.image.sample.b.cube 198 r 7 8 llvm.amdgcn.image.sample.b.cube
amdgcn.image.sample.b.cube.nortn 263 mc 8
amdgcn.image.sample.b.cube.nortn 264 m 4 8 llvm.amdgcn.image.sample.b.cube.nortn
amdgcn.image.sample.b.o.1d 273 rc 8
amdgcn.image.sample.b.o.1d 274 r 7 8 llvm.amdgcn.image.sample.b.o.1d
amdgcn.image.sample.b.o.1d.nortn 275 mc 8
amdgcn.image.sample.b.o.1d.nortn 276 m 4 8 llvm.amdgcn.image.sample.b.o.1d.nortn
amdgcn.image.sample.b.o.1darray 205 rc 8
amdgcn.image.sample.b.o.1darray 206 r 7 8 llvm.amdgcn.image.sample.b.o.1darray
amdgcn.image.sample.b.o.1darray.nortn 267 mc 8
amdgcn.image.sample.b.o.1darray.nortn 268 m 4 8 llvm.amdgcn.image.sample.b.o.1darray.nortn
amdgcn.image.sample.b.o.2d 205 rc 8
amdgcn.image.sample.b.o.2d 206 r 7 8 llvm.amdgcn.image.sample.b.o.2d
amdgcn.image.sample.b.o.2d.nortn 267 mc 8
amdgcn.image.sample.b.o.2d.nortn 268 m 4 8 llvm.amdgcn.image.sample.b.o.2d.nortn
amdgcn.image.sample.b.o.2darray 201 rc 8
amdgcn.image.sample.b.o.2darray 202 r 7 8 llvm.amdgcn.image.sample.b.o.2darray
amdgcn.image.sample.b.o.2darray.nortn 269 mc 8
amdgcn.image.sample.b.o.2darray.nortn 270 m 4 8 llvm.amdgcn.image.sample.b.o.2darray.nortn
amdgcn.image.sample.b.o.3d 201 rc 8
amdgcn.image.sample.b.o.3d 202 r 7 8 llvm.amdgcn.image.sample.b.o.3d
amdgcn.image.sample.b.o.3d.nortn 269 mc 8
amdgcn.image.sample.b.o.3d.nortn 270 m 4 8 llvm.amdgcn.image.sample.b.o.3d.nortn
amdgcn.image.sample.b.o.cube 201 rc 8
amdgcn.image.sample.b.o.cube 202 r 7 8 llvm.amdgcn.image.sample.b.o.cube
amdgcn.image.sample.b.o.cube.nortn 269 mc 8
amdgcn.image.sample.b.o.cube.nortn 270 m 4 8 llvm.amdgcn.image.sample.b.o.cube.nortn
amdgcn.image.sample.c.1d 277 rc 8
amdgcn.image.sample.c.1d 278 r 7 8 llvm.amdgcn.image.sample.c.1d
amdgcn.image.sample.c.1d.nortn 279 mc 8
amdgcn.image.sample.c.1d.nortn 280 m 4 8 llvm.amdgcn.image.sample.c.1d.nortn
amdgcn.image.sample.c.1darray 207 rc 8
amdgcn.image.sample.c.1darray 208 r 7 8 llvm.amdgcn.image.sample.c.1darray
amdgcn.image.sample.c.1darray.nortn 281 mc 8
amdgcn.image.sample.c.1darray.nortn 282 m 4 8 llvm.amdgcn.image.sample.c.1darray.nortn
amdgcn.image.sample.c.2d 207 rc 8
amdgcn.image.sample.c.2d 208 r 7 8 llvm.amdgcn.image.sample.c.2d
amdgcn.image.sample.c.2d.nortn 281 mc 8
amdgcn.image.sample.c.2d.nortn 282 m 4 8 llvm.amdgcn.image.sample.c.2d.nortn
amdgcn.image.sample.c.2darray 209 rc 8
amdgcn.image.sample.c.2darray 210 r 7 8 llvm.amdgcn.image.sample.c.2darray
amdgcn.image.sample.c.2darray.nortn 283 mc 8
amdgcn.image.sample.c.2darray.nortn 284 m 4 8 llvm.amdgcn.image.sample.c.2darray.nortn
amdgcn.image.sample.c.3d 209 rc 8
amdgcn.image.sample.c.3d 210 r 7 8 llvm.amdgcn.image.sample.c.3d
amdgcn.image.sample.c.3d.nortn 283 mc 8
amdgcn.image.sample.c.3d.nortn 284 m 4 8 llvm.amdgcn.image.sample.c.3d.nortn
amdgcn.image.sample.c.b.1d 285 rc 8
amdgcn.image.sample.c.b.1d 286 r 7 8 llvm.amdgcn.image.sample.c.b.1d
amdgcn.image.sample.c.b.1d.nortn 287 mc 8
amdgcn.image.sample.c.b.1d.nortn 288 m 4 8 llvm.amdgcn.image.sample.c.b.1d.nortn
amdgcn.image.sample.c.b.1darray 211 rc 8
amdgcn.image.sample.c.b.1darray 212 r 7 8 llvm.amdgcn.image.sample.c.b.1darray
amdgcn.image.sample.c.b.1darray.nortn 289 mc 8
amdgcn.image.sample.c.b.1darray.nortn 290 m 4 8 llvm.amdgcn.image.sample.c.b.1darray.nortn
amdgcn.image.sample.c.b.2d 211 rc 8
amdgcn.image.sample.c.b.2d 212 r 7 8 llvm.amdgcn.image.sample.c.b.2d
amdgcn.image.sample.c.b.2d.nortn 289 mc 8
amdgcn.image.sample.c.b.2d.nortn 290 m 4 8 llvm.amdgcn.image.sample.c.b.2d.nortn
amdgcn.image.sample.c.b.2darray 213 rc 8
amdgcn.image.sample.c.b.2darray 214 r 7 8 llvm.amdgcn.image.sample.c.b.2darray
amdgcn.image.sample.c.b.2darray.nortn 291 mc 8
amdgcn.image.sample.c.b.2darray.nortn 292 m 4 8 llvm.amdgcn.image.sample.c.b.2darray.nortn
amdgcn.image.sample.c.b.3d 213 rc 8
amdgcn.image.sample.c.b.3d 214 r 7 8 llvm.amdgcn.image.sample.c.b.3d
amdgcn.image.sample.c.b.3d.nortn 291 mc 8
amdgcn.image.sample.c.b.3d.nortn 292 m 4 8 llvm.amdgcn.image.sample.c.b.3d.nortn
amdgcn.image.sample.c.b.cl.1d 211 rc 8
amdgcn.image.sample.c.b.cl.1d 212 r 7 8 llvm.amdgcn.image.sample.c.b.cl.1d
amdgcn.image.sample.c.b.cl.1d.nortn 289 mc 8
amdgcn.image.sample.c.b.cl.1d.nortn 290 m 4 8 llvm.amdgcn.image.sample.c.b.cl.1d.nortn
amdgcn.image.sample.c.b.cl.1darray 213 rc 8
amdgcn.image.sample.c.b.cl.1darray 214 r 7 8 llvm.amdgcn.image.sample.c.b.cl.1darray
amdgcn.image.sample.c.b.cl.1darray.nortn 291 mc 8
amdgcn.image.sample.c.b.cl.1darray.nortn 292 m 4 8 llvm.amdgcn.image.sample.c.b.cl.1darray.nortn
amdgcn.image.sample.c.b.cl.2d 213 rc 8
amdgcn.image.sample.c.b.cl.2d 214 r 7 8 llvm.amdgcn.image.sample.c.b.cl.2d
amdgcn.image.sample.c.b.cl.2d.nortn 291 mc 8
amdgcn.image.sample.c.b.cl.2d.nortn 292 m 4 8 llvm.amdgcn.image.sample.c.b.cl.2d.nortn
amdgcn.image.sample.c.b.cl.2darray 215 rc 8
amdgcn.image.sample.c.b.cl.2darray 216 r 7 8 llvm.amdgcn.image.sample.c.b.cl.2darray
amdgcn.image.sample.c.b.cl.2darray.nortn 293 mc 8
amdgcn.image.sample.c.b.cl.2darray.nortn 294 m 4 8 llvm.amdgcn.image.sample.c.b.cl.2darray.nortn
amdgcn.image.sample.c.b.cl.3d 215 rc 8
amdgcn.image.sample.c.b.cl.3d 216 r 7 8 llvm.amdgcn.image.sample.c.b.cl.3d
amdgcn.image.sample.c.b.cl.3d.nortn 293 mc 8
amdgcn.image.sample.c.b.cl.3d.nortn 294 m 4 8 llvm.amdgcn.image.sample.c.b.cl.3d.nortn
amdgcn.image.sample.c.b.cl.cube 215 rc 8
amdgcn.image.sample.c.b.cl.cube 216 r 7 8 llvm.amdgcn.image.sample.c.b.cl.cube
amdgcn.image.sample.c.b.cl.cube.nortn 293 mc 8
amdgcn.image.sample.c.b.cl.cube.nortn 294 m 4 8 llvm.amdgcn.image.sample.c.b.cl.cube.nortn
amdgcn.image.sample.c.b.cl.o.1d 221 rc 8
amdgcn.image.sample.c.b.cl.o.1d 222 r 7 8 llvm.amdgcn.image.sample.c.b.cl.o.1d
amdgcn.image.sample.c.b.cl.o.1d.nortn 295 mc 8
amdgcn.image.sample.c.b.cl.o.1d.nortn 296 m 4 8 llvm.amdgcn.image.sample.c.b.cl.o.1d.nortn
amdgcn.image.sample.c.b.cl.o.1darray 217 rc 8
amdgcn.image.sample.c.b.cl.o.1darray 218 r 7 8 llvm.amdgcn.image.sample.c.b.cl.o.1darray
amdgcn.image.sample.c.b.cl.o.1darray.nortn 297 mc 8
amdgcn.image.sample.c.b.cl.o.1darray.nortn 298 m 4 8 llvm.amdgcn.image.sample.c.b.cl.o.1darray.nortn
amdgcn.image.sample.c.b.cl.o.2d 217 rc 8
amdgcn.image.sample.c.b.cl.o.2d 218 r 7 8 llvm.amdgcn.image.sample.c.b.cl.o.2d
amdgcn.image.sample.c.b.cl.o.2d.nortn 297 mc 8
amdgcn.image.sample.c.b.cl.o.2d.nortn 298 m 4 8 llvm.amdgcn.image.sample.c.b.cl.o.2d.nortn
amdgcn.image.sample.c.b.cl.o.2darray 219 rc 8
amdgcn.image.sample.c.b.cl.o.2darray 220 r 7 8 llvm.amdgcn.image.sample.c.b.cl.o.2darray
amdgcn.image.sample.c.b.cl.o.2darray.nortn 299 mc 8
amdgcn.image.sample.c.b.cl.o.2darray.nortn 300 m 4 8 llvm.amdgcn.image.sample.c.b.cl.o.2darray.nortn
amdgcn.image.sample.c.b.cl.o.3d 219 rc 8
amdgcn.image.sample.c.b.cl.o.3d 220 r 7 8 llvm.amdgcn.image.sample.c.b.cl.o.3d
amdgcn.image.sample.c.b.cl.o.3d.nortn 299 mc 8
amdgcn.image.sample.c.b.cl.o.3d.nortn 300 m 4 8 llvm.amdgcn.image.sample.c.b.cl.o.3d.nortn
amdgcn.image.sample.c.b.cl.o.cube 219 rc 8
amdgcn.image.sample.c.b.cl.o.cube 220 r 7 8 llvm.amdgcn.image.sample.c.b.cl.o.cube
amdgcn.image.sample.c.b.cl.o.cube.nortn 299 mc 8
amdgcn.image.sample.c.b.cl.o.cube.nortn 300 m 4 8 llvm.amdgcn.image.sample.c.b.cl.o.cube.nortn
amdgcn.image.sample.c.b.cube 213 rc 8
amdgcn.image.sample.c.b.cube 214 r 7 8 llvm.amdgcn.image.sample.c.b.cube
amdgcn.image.sample.c.b.cube.nortn 291 mc 8
amdgcn.image.sample.c.b.cube.nortn 292 m 4 8 llvm.amdgcn.image.sample.c.b.cube.nortn
amdgcn.image.sample.c.b.o.1d 301 rc 8
amdgcn.image.sample.c.b.o.1d 302 r 7 8 llvm.amdgcn.image.sample.c.b.o.1d
amdgcn.image.sample.c.b.o.1d.nortn 303 mc 8
amdgcn.image.sample.c.b.o.1d.nortn 304 m 4 8 llvm.amdgcn.image.sample.c.b.o.1d.nortn
amdgcn.image.sample.c.b.o.1darray 221 rc 8
amdgcn.image.sample.c.b.o.1darray 222 r 7 8 llvm.amdgcn.image.sample.c.b.o.1darray
amdgcn.image.sample.c.b.o.1darray.nortn 295 mc 8
amdgcn.image.sample.c.b.o.1darray.nortn 296 m 4 8 llvm.amdgcn.image.sample.c.b.o.1darray.nortn
amdgcn.image.sample.c.b.o.2d 221 rc 8
amdgcn.image.sample.c.b.o.2d 222 r 7 8 llvm.amdgcn.image.sample.c.b.o.2d
amdgcn.image.sample.c.b.o.2d.nortn 295 mc 8
amdgcn.image.sample.c.b.o.2d.nortn 296 m 4 8 llvm.amdgcn.image.sample.c.b.o.2d.nortn
amdgcn.image.sample.c.b.o.2darray 217 rc 8
amdgcn.image.sample.c.b.o.2darray 218 r 7 8 llvm.amdgcn.image.sample.c.b.o.2darray
amdgcn.image.sample.c.b.o.2darray.nortn 297 mc 8
amdgcn.image.sample.c.b.o.2darray.nortn 298 m 4 8 llvm.amdgcn.image.sample.c.b.o.2darray.nortn
amdgcn.image.sample.c.b.o.3d 217 rc 8
amdgcn.image.sample.c.b.o.3d 218 r 7 8 llvm.amdgcn.image.sample.c.b.o.3d
amdgcn.image.sample.c.b.o.3d.nortn 297 mc 8
amdgcn.image.sample.c.b.o.3d.nortn 298 m 4 8 llvm.amdgcn.image.sample.c.b.o.3d.nortn
amdgcn.image.sample.c.b.o.cube 217 rc 8
amdgcn.image.sample.c.b.o.cube 218 r 7 8 llvm.amdgcn.image.sample.c.b.o.cube
amdgcn.image.sample.c.b.o.cube.nortn 297 mc 8
amdgcn.image.sample.c.b.o.cube.nortn 298 m 4 8 llvm.amdgcn.image.sample.c.b.o.cube.nortn
amdgcn.image.sample.c.cd.1d 305 r 8
amdgcn.image.sample.c.cd.1d 306 r 7 8 llvm.amdgcn.image.sample.c.cd.1d
amdgcn.image.sample.c.cd.1d.nortn 307 m 8
amdgcn.image.sample.c.cd.1d.nortn 308 m 4 8 llvm.amdgcn.image.sample.c.cd.1d.nortn
amdgcn.image.sample.c.cd.1darray 309 r 8
amdgcn.image.sample.c.cd.1darray 310 r 7 8 llvm.amdgcn.image.sample.c.cd.1darray
amdgcn.image.sample.c.cd.1darray.nortn 311 m 8
amdgcn.image.sample.c.cd.1darray.nortn 312 m 4 8 llvm.amdgcn.image.sample.c.cd.1darray.nortn
amdgcn.image.sample.c.cd.2d 313 r 8
amdgcn.image.sample.c.cd.2d 314 r 7 8 llvm.amdgcn.image.sample.c.cd.2d
amdgcn.image.sample.c.cd.2d.nortn 315 m 8
amdgcn.image.sample.c.cd.2d.nortn 316 m 4 8 llvm.amdgcn.image.sample.c.cd.2d.nortn
amdgcn.image.sample.c.cd.2darray 317 r 8
amdgcn.image.sample.c.cd.2darray 318 r 7 8 llvm.amdgcn.image.sample.c.cd.2darray
amdgcn.image.sample.c.cd.2darray.nortn 319 m 8
amdgcn.image.sample.c.cd.2darray.nortn 320 m 4 8 llvm.amdgcn.image.sample.c.cd.2darray.nortn
amdgcn.image.sample.c.cd.3d 321 r 8
amdgcn.image.sample.c.cd.3d 322 r 7 8 llvm.amdgcn.image.sample.c.cd.3d
amdgcn.image.sample.c.cd.3d.nortn 323 m 8
amdgcn.image.sample.c.cd.3d.nortn 324 m 4 8 llvm.amdgcn.image.sample.c.cd.3d.nortn
amdgcn.image.sample.c.cd.cl.1d 309 r 8
amdgcn.image.sample.c.cd.cl.1d 310 r 7 8 llvm.amdgcn.image.sample.c.cd.cl.1d
amdgcn.image.sample.c.cd.cl.1d.nortn 311 m 8
amdgcn.image.sample.c.cd.cl.1d.nortn 312 m 4 8 llvm.amdgcn.image.sample.c.cd.cl.1d.nortn
amdgcn.image.sample.c.cd.cl.1darray 325 r 8
amdgcn.image.sample.c.cd.cl.1darray 326 r 7 8 llvm.amdgcn.image.sample.c.cd.cl.1darray
amdgcn.image.sample.c.cd.cl.1darray.nortn 327 m 8
amdgcn.image.sample.c.cd.cl.1darray.nortn 328 m 4 8 llvm.amdgcn.image.sample.c.cd.cl.1darray.nortn
amdgcn.image.sample.c.cd.cl.2d 317 r 8
amdgcn.image.sample.c.cd.cl.2d 318 r 7 8 llvm.amdgcn.image.sample.c.cd.cl.2d
amdgcn.image.sample.c.cd.cl.2d.nortn 319 m 8
amdgcn.image.sample.c.cd.cl.2d.nortn 320 m 4 8 llvm.amdgcn.image.sample.c.cd.cl.2d.nortn
amdgcn.image.sample.c.cd.cl.2darray 329 r 8
amdgcn.image.sample.c.cd.cl.2darray 330 r 7 8 llvm.amdgcn.image.sample.c.cd.cl.2darray
amdgcn.image.sample.c.cd.cl.2darray.nortn 331 m 8
amdgcn.image.sample.c.cd.cl.2darray.nortn 332 m 4 8 llvm.amdgcn.image.sample.c.cd.cl.2darray.nortn
amdgcn.image.sample.c.cd.cl.3d 333 r 8
amdgcn.image.sample.c.cd.cl.3d 334 r 7 8 llvm.amdgcn.image.sample.c.cd.cl.3d
amdgcn.image.sample.c.cd.cl.3d.nortn 335 m 8
amdgcn.image.sample.c.cd.cl.3d.nortn 336 m 4 8 llvm.amdgcn.image.sample.c.cd.cl.3d.nortn
amdgcn.image.sample.c.cd.cl.cube 329 r 8
amdgcn.image.sample.c.cd.cl.cube 330 r 7 8 llvm.amdgcn.image.sample.c.cd.cl.cube
amdgcn.image.sample.c.cd.cl.cube.nortn 331 m 8
amdgcn.image.sample.c.cd.cl.cube.nortn 332 m 4 8 llvm.amdgcn.image.sample.c.cd.cl.cube.nortn
amdgcn.image.sample.c.cd.cl.o.1d 337 r 8
amdgcn.image.sample.c.cd.cl.o.1d 338 r 7 8 llvm.amdgcn.image.sample.c.cd.cl.o.1d
amdgcn.image.sample.c.cd.cl.o.1d.nortn 339 m 8
amdgcn.image.sample.c.cd.cl.o.1d.nortn 340 m 4 8 llvm.amdgcn.image.sample.c.cd.cl.o.1d.nortn
amdgcn.image.sample.c.cd.cl.o.1darray 341 r 8
amdgcn.image.sample.c.cd.cl.o.1darray 342 r 7 8 llvm.amdgcn.image.sample.c.cd.cl.o.1darray
amdgcn.image.sample.c.cd.cl.o.1darray.nortn 343 m 8
amdgcn.image.sample.c.cd.cl.o.1darray.nortn 344 m 4 8 llvm.amdgcn.image.sample.c.cd.cl.o.1darray.nortn
amdgcn.image.sample.c.cd.cl.o.2d 345 r 8
amdgcn.image.sample.c.cd.cl.o.2d 346 r 7 8 llvm.amdgcn.image.sample.c.cd.cl.o.2d
amdgcn.image.sample.c.cd.cl.o.2d.nortn 347 m 8
amdgcn.image.sample.c.cd.cl.o.2d.nortn 348 m 4 8 llvm.amdgcn.image.sample.c.cd.cl.o.2d.nortn
amdgcn.image.sample.c.cd.cl.o.2darray 349 r 8
amdgcn.image.sample.c.cd.cl.o.2darray 350 r 7 8 llvm.amdgcn.image.sample.c.cd.cl.o.2darray
amdgcn.image.sample.c.cd.cl.o.2darray.nortn 351 m 8
amdgcn.image.sample.c.cd.cl.o.2darray.nortn 352 m 4 8 llvm.amdgcn.image.sample.c.cd.cl.o.2darray.nortn
amdgcn.image.sample.c.cd.cl.o.3d 353 r 8
amdgcn.image.sample.c.cd.cl.o.3d 354 r 7 8 llvm.amdgcn.image.sample.c.cd.cl.o.3d
amdgcn.image.sample.c.cd.cl.o.3d.nortn 355 m 8
amdgcn.image.sample.c.cd.cl.o.3d.nortn 356 m 4 8 llvm.amdgcn.image.sample.c.cd.cl.o.3d.nortn
amdgcn.image.sample.c.cd.cl.o.cube 349 r 8
amdgcn.image.sample.c.cd.cl.o.cube 350 r 7 8 llvm.amdgcn.image.sample.c.cd.cl.o.cube
amdgcn.image.sample.c.cd.cl.o.cube.nortn 351 m 8
amdgcn.image.sample.c.cd.cl.o.cube.nortn 352 m 4 8 llvm.amdgcn.image.sample.c.cd.cl.o.cube.nortn
amdgcn.image.sample.c.cd.cube 317 r 8
amdgcn.image.sample.c.cd.cube 318 r 7 8 llvm.amdgcn.image.sample.c.cd.cube
amdgcn.image.sample.c.cd.cube.nortn 319 m 8
amdgcn.image.sample.c.cd.cube.nortn 320 m 4 8 llvm.amdgcn.image.sample.c.cd.cube.nortn
amdgcn.image.sample.c.cd.o.1d 357 r 8
amdgcn.image.sample.c.cd.o.1d 358 r 7 8 llvm.amdgcn.image.sample.c.cd.o.1d
amdgcn.image.sample.c.cd.o.1d.nortn 359 m 8
amdgcn.image.sample.c.cd.o.1d.nortn 360 m 4 8 llvm.amdgcn.image.sample.c.cd.o.1d.nortn
amdgcn.image.sample.c.cd.o.1darray 337 r 8
amdgcn.image.sample.c.cd.o.1darray 338 r 7 8 llvm.amdgcn.image.sample.c.cd.o.1darray
amdgcn.image.sample.c.cd.o.1darray.nortn 339 m 8
amdgcn.image.sample.c.cd.o.1darray.nortn 340 m 4 8 llvm.amdgcn.image.sample.c.cd.o.1darray.nortn
amdgcn.image.sample.c.cd.o.2d 361 r 8
amdgcn.image.sample.c.cd.o.2d 362 r 7 8 llvm.amdgcn.image.sample.c.cd.o.2d
amdgcn.image.sample.c.cd.o.2d.nortn 363 m 8
amdgcn.image.sample.c.cd.o.2d.nortn 364 m 4 8 llvm.amdgcn.image.sample.c.cd.o.2d.nortn
amdgcn.image.sample.c.cd.o.2darray 345 r 8
amdgcn.image.sample.c.cd.o.2darray 346 r 7 8 llvm.amdgcn.image.sample.c.cd.o.2darray
amdgcn.image.sample.c.cd.o.2darray.nortn 347 m 8
amdgcn.image.sample.c.cd.o.2darray.nortn 348 m 4 8 llvm.amdgcn.image.sample.c.cd.o.2darray.nortn
amdgcn.image.sample.c.cd.o.3d 365 r 8
amdgcn.image.sample.c.cd.o.3d 366 r 7 8 llvm.amdgcn.image.sample.c.cd.o.3d
amdgcn.image.sample.c.cd.o.3d.nortn 367 m 8
amdgcn.image.sample.c.cd.o.3d.nortn 368 m 4 8 llvm.amdgcn.image.sample.c.cd.o.3d.nortn
amdgcn.image.sample.c.cd.o.cube 345 r 8
amdgcn.image.sample.c.cd.o.cube 346 r 7 8 llvm.amdgcn.image.sample.c.cd.o.cube
amdgcn.image.sample.c.cd.o.cube.nortn 347 m 8
amdgcn.image.sample.c.cd.o.cube.nortn 348 m 4 8 llvm.amdgcn.image.sample.c.cd.o.cube.nortn
amdgcn.image.sample.c.cl.1d 207 rc 8
amdgcn.image.sample.c.cl.1d 208 r 7 8 llvm.amdgcn.image.sample.c.cl.1d
amdgcn.image.sample.c.cl.1d.nortn 281 mc 8
amdgcn.image.sample.c.cl.1d.nortn 282 m 4 8 llvm.amdgcn.image.sample.c.cl.1d.nortn
amdgcn.image.sample.c.cl.1darray 209 rc 8
amdgcn.image.sample.c.cl.1darray 210 r 7 8 llvm.amdgcn.image.sample.c.cl.1darray
amdgcn.image.sample.c.cl.1darray.nortn 283 mc 8
amdgcn.image.sample.c.cl.1darray.nortn 284 m 4 8 llvm.amdgcn.image.sample.c.cl.1darray.nortn
amdgcn.image.sample.c.cl.2d 209 rc 8
amdgcn.image.sample.c.cl.2d 210 r 7 8 llvm.amdgcn.image.sample.c.cl.2d
amdgcn.image.sample.c.cl.2d.nortn 283 mc 8
amdgcn.image.sample.c.cl.2d.nortn 284 m 4 8 llvm.amdgcn.image.sample.c.cl.2d.nortn
amdgcn.image.sample.c.cl.2darray 223 rc 8
amdgcn.image.sample.c.cl.2darray 224 r 7 8 llvm.amdgcn.image.sample.c.cl.2darray
amdgcn.image.sample.c.cl.2darray.nortn 369 mc 8
amdgcn.image.sample.c.cl.2darray.nortn 370 m 4 8 llvm.amdgcn.image.sample.c.cl.2darray.nortn
amdgcn.image.sample.c.cl.3d 223 rc 8
amdgcn.image.sample.c.cl.3d 224 r 7 8 llvm.amdgcn.image.sample.c.cl.3d
amdgcn.image.sample.c.cl.3d.nortn 369 mc 8
amdgcn.image.sample.c.cl.3d.nortn 370 m 4 8 llvm.amdgcn.image.sample.c.cl.3d.nortn
amdgcn.image.sample.c.cl.cube 223 rc 8
amdgcn.image.sample.c.cl.cube 224 r 7 8 llvm.amdgcn.image.sample.c.cl.cube
amdgcn.image.sample.c.cl.cube.nortn 369 mc 8
amdgcn.image.sample.c.cl.cube.nortn 370 m 4 8 llvm.amdgcn.image.sample.c.cl.cube.nortn
amdgcn.image.sample.c.cl.o.1d 229 rc 8
amdgcn.image.sample.c.cl.o.1d 230 r 7 8 llvm.amdgcn.image.sample.c.cl.o.1d
amdgcn.image.sample.c.cl.o.1d.nortn 371 mc 8
amdgcn.image.sample.c.cl.o.1d.nortn 372 m 4 8 llvm.amdgcn.image.sample.c.cl.o.1d.nortn
amdgcn.image.sample.c.cl.o.1darray 225 rc 8
amdgcn.image.sample.c.cl.o.1darray 226 r 7 8 llvm.amdgcn.image.sample.c.cl.o.1darray
amdgcn.image.sample.c.cl.o.1darray.nortn 373 mc 8
amdgcn.image.sample.c.cl.o.1darray.nortn 374 m 4 8 llvm.amdgcn.image.sample.c.cl.o.1darray.nortn
amdgcn.image.sample.c.cl.o.2d 225 rc 8
amdgcn.image.sample.c.cl.o.2d 226 r 7 8 llvm.amdgcn.image.sample.c.cl.o.2d
amdgcn.image.sample.c.cl.o.2d.nortn 373 mc 8
amdgcn.image.sample.c.cl.o.2d.nortn 374 m 4 8 llvm.amdgcn.image.sample.c.cl.o.2d.nortn
amdgcn.image.sample.c.cl.o.2darray 227 rc 8
amdgcn.image.sample.c.cl.o.2darray 228 r 7 8 llvm.amdgcn.image.sample.c.cl.o.2darray
amdgcn.image.sample.c.cl.o.2darray.nortn 375 mc 8
amdgcn.image.sample.c.cl.o.2darray.nortn 376 m 4 8 llvm.amdgcn.image.sample.c.cl.o.2darray.nortn
amdgcn.image.sample.c.cl.o.3d 227 rc 8
amdgcn.image.sample.c.cl.o.3d 228 r 7 8 llvm.amdgcn.image.sample.c.cl.o.3d
amdgcn.image.sample.c.cl.o.3d.nortn 375 mc 8
amdgcn.image.sample.c.cl.o.3d.nortn 376 m 4 8 llvm.amdgcn.image.sample.c.cl.o.3d.nortn
amdgcn.image.sample.c.cl.o.cube 227 rc 8
amdgcn.image.sample.c.cl.o.cube 228 r 7 8 llvm.amdgcn.image.sample.c.cl.o.cube
amdgcn.image.sample.c.cl.o.cube.nortn 375 mc 8
amdgcn.image.sample.c.cl.o.cube.nortn 376 m 4 8 llvm.amdgcn.image.sample.c.cl.o.cube.nortn
amdgcn.image.sample.c.cube 209 rc 8
amdgcn.image.sample.c.cube 210 r 7 8 llvm.amdgcn.image.sample.c.cube
amdgcn.image.sample.c.cube.nortn 283 mc 8
amdgcn.image.sample.c.cube.nortn 284 m 4 8 llvm.amdgcn.image.sample.c.cube.nortn
amdgcn.image.sample.c.d.1d 305 r 8
amdgcn.image.sample.c.d.1d 306 r 7 8 llvm.amdgcn.image.sample.c.d.1d
amdgcn.image.sample.c.d.1d.nortn 307 m 8
amdgcn.image.sample.c.d.1d.nortn 308 m 4 8 llvm.amdgcn.image.sample.c.d.1d.nortn
amdgcn.image.sample.c.d.1darray 309 r 8
amdgcn.image.sample.c.d.1darray 310 r 7 8 llvm.amdgcn.image.sample.c.d.1darray
amdgcn.image.sample.c.d.1darray.nortn 311 m 8
amdgcn.image.sample.c.d.1darray.nortn 312 m 4 8 llvm.amdgcn.image.sample.c.d.1darray.nortn
amdgcn.image.sample.c.d.2d 313 r 8
amdgcn.image.sample.c.d.2d 314 r 7 8 llvm.amdgcn.image.sample.c.d.2d
amdgcn.image.sample.c.d.2d.nortn 315 m 8
amdgcn.image.sample.c.d.2d.nortn 316 m 4 8 llvm.amdgcn.image.sample.c.d.2d.nortn
amdgcn.image.sample.c.d.2darray 317 r 8
amdgcn.image.sample.c.d.2darray 318 r 7 8 llvm.amdgcn.image.sample.c.d.2darray
amdgcn.image.sample.c.d.2darray.nortn 319 m 8
amdgcn.image.sample.c.d.2darray.nortn 320 m 4 8 llvm.amdgcn.image.sample.c.d.2darray.nortn
amdgcn.image.sample.c.d.3d 321 r 8
amdgcn.image.sample.c.d.3d 322 r 7 8 llvm.amdgcn.image.sample.c.d.3d
amdgcn.image.sample.c.d.3d.nortn 323 m 8
amdgcn.image.sample.c.d.3d.nortn 324 m 4 8 llvm.amdgcn.image.sample.c.d.3d.nortn
amdgcn.image.sample.c.d.cl.1d 309 r 8
amdgcn.image.sample.c.d.cl.1d 310 r 7 8 llvm.amdgcn.image.sample.c.d.cl.1d
amdgcn.image.sample.c.d.cl.1d.nortn 311 m 8
amdgcn.image.sample.c.d.cl.1d.nortn 312 m 4 8 llvm.amdgcn.image.sample.c.d.cl.1d.nortn
amdgcn.image.sample.c.d.cl.1darray 325 r 8
amdgcn.image.sample.c.d.cl.1darray 326 r 7 8 llvm.amdgcn.image.sample.c.d.cl.1darray
amdgcn.image.sample.c.d.cl.1darray.nortn 327 m 8
amdgcn.image.sample.c.d.cl.1darray.nortn 328 m 4 8 llvm.amdgcn.image.sample.c.d.cl.1darray.nortn
amdgcn.image.sample.c.d.cl.2d 317 r 8
amdgcn.image.sample.c.d.cl.2d 318 r 7 8 llvm.amdgcn.image.sample.c.d.cl.2d
amdgcn.image.sample.c.d.cl.2d.nortn 319 m 8
amdgcn.image.sample.c.d.cl.2d.nortn 320 m 4 8 llvm.amdgcn.image.sample.c.d.cl.2d.nortn
amdgcn.image.sample.c.d.cl.2darray 329 r 8
amdgcn.image.sample.c.d.cl.2darray 330 r 7 8 llvm.amdgcn.image.sample.c.d.cl.2darray
amdgcn.image.sample.c.d.cl.2darray.nortn 331 m 8
amdgcn.image.sample.c.d.cl.2darray.nortn 332 m 4 8 llvm.amdgcn.image.sample.c.d.cl.2darray.nortn
amdgcn.image.sample.c.d.cl.3d 333 r 8
amdgcn.image.sample.c.d.cl.3d 334 r 7 8 llvm.amdgcn.image.sample.c.d.cl.3d
amdgcn.image.sample.c.d.cl.3d.nortn 335 m 8
amdgcn.image.sample.c.d.cl.3d.nortn 336 m 4 8 llvm.amdgcn.image.sample.c.d.cl.3d.nortn
amdgcn.image.sample.c.d.cl.cube 329 r 8
amdgcn.image.sample.c.d.cl.cube 330 r 7 8 llvm.amdgcn.image.sample.c.d.cl.cube
amdgcn.image.sample.c.d.cl.cube.nortn 331 m 8
amdgcn.image.sample.c.d.cl.cube.nortn 332 m 4 8 llvm.amdgcn.image.sample.c.d.cl.cube.nortn
amdgcn.image.sample.c.d.cl.o.1d 337 r 8
amdgcn.image.sample.c.d.cl.o.1d 338 r 7 8 llvm.amdgcn.image.sample.c.d.cl.o.1d
amdgcn.image.sample.c.d.cl.o.1d.nortn 339 m 8
amdgcn.image.sample.c.d.cl.o.1d.nortn 340 m 4 8 llvm.amdgcn.image.sample.c.d.cl.o.1d.nortn
amdgcn.image.sample.c.d.cl.o.1darray 341 r 8
amdgcn.image.sample.c.d.cl.o.1darray 342 r 7 8 llvm.amdgcn.image.sample.c.d.cl.o.1darray
amdgcn.image.sample.c.d.cl.o.1darray.nortn 343 m 8
amdgcn.image.sample.c.d.cl.o.1darray.nortn 344 m 4 8 llvm.amdgcn.image.sample.c.d.cl.o.1darray.nortn
amdgcn.image.sample.c.d.cl.o.2d 345 r 8
amdgcn.image.sample.c.d.cl.o.2d 346 r 7 8 llvm.amdgcn.image.sample.c.d.cl.o.2d
amdgcn.image.sample.c.d.cl.o.2d.nortn 347 m 8
amdgcn.image.sample.c.d.cl.o.2d.nortn 348 m 4 8 llvm.amdgcn.image.sample.c.d.cl.o.2d.nortn
amdgcn.image.sample.c.d.cl.o.2darray 349 r 8
amdgcn.image.sample.c.d.cl.o.2darray 350 r 7 8 llvm.amdgcn.image.sample.c.d.cl.o.2darray
amdgcn.image.sample.c.d.cl.o.2darray.nortn 351 m 8
amdgcn.image.sample.c.d.cl.o.2darray.nortn 352 m 4 8 llvm.amdgcn.image.sample.c.d.cl.o.2darray.nortn
amdgcn.image.sample.c.d.cl.o.3d 353 r 8
amdgcn.image.sample.c.d.cl.o.3d 354 r 7 8 llvm.amdgcn.image.sample.c.d.cl.o.3d
amdgcn.image.sample.c.d.cl.o.3d.nortn 355 m 8
amdgcn.image.sample.c.d.cl.o.3d.nortn 356 m 4 8 llvm.amdgcn.image.sample.c.d.cl.o.3d.nortn
amdgcn.image.sample.c.d.cl.o.cube 349 r 8
amdgcn.image.sample.c.d.cl.o.cube 350 r 7 8 llvm.amdgcn.image.sample.c.d.cl.o.cube
amdgcn.image.sample.c.d.cl.o.cube.nortn 351 m 8
amdgcn.image.sample.c.d.cl.o.cube.nortn 352 m 4 8 llvm.amdgcn.image.sample.c.d.cl.o.cube.nortn
amdgcn.image.sample.c.d.cube 317 r 8
amdgcn.image.sample.c.d.cube 318 r 7 8 llvm.amdgcn.image.sample.c.d.cube
amdgcn.image.sample.c.d.cube.nortn 319 m 8
amdgcn.image.sample.c.d.cube.nortn 320 m 4 8 llvm.amdgcn.image.sample.c.d.cube.nortn
amdgcn.image.sample.c.d.o.1d 357 r 8
amdgcn.image.sample.c.d.o.1d 358 r 7 8 llvm.amdgcn.image.sample.c.d.o.1d
amdgcn.image.sample.c.d.o.1d.nortn 359 m 8
amdgcn.image.sample.c.d.o.1d.nortn 360 m 4 8 llvm.amdgcn.image.sample.c.d.o.1d.nortn
amdgcn.image.sample.c.d.o.1darray 337 r 8
amdgcn.image.sample.c.d.o.1darray 338 r 7 8 llvm.amdgcn.image.sample.c.d.o.1darray
amdgcn.image.sample.c.d.o.1darray.nortn 339 m 8
amdgcn.image.sample.c.d.o.1darray.nortn 340 m 4 8 llvm.amdgcn.image.sample.c.d.o.1darray.nortn
amdgcn.image.sample.c.d.o.2d 361 r 8
amdgcn.image.sample.c.d.o.2d 362 r 7 8 llvm.amdgcn.image.sample.c.d.o.2d
amdgcn.image.sample.c.d.o.2d.nortn 363 m 8
amdgcn.image.sample.c.d.o.2d.nortn 364 m 4 8 llvm.amdgcn.image.sample.c.d.o.2d.nortn
amdgcn.image.sample.c.d.o.2darray 345 r 8
amdgcn.image.sample.c.d.o.2darray 346 r 7 8 llvm.amdgcn.image.sample.c.d.o.2darray
amdgcn.image.sample.c.d.o.2darray.nortn 347 m 8
amdgcn.image.sample.c.d.o.2darray.nortn 348 m 4 8 llvm.amdgcn.image.sample.c.d.o.2darray.nortn
amdgcn.image.sample.c.d.o.3d 365 r 8
amdgcn.image.sample.c.d.o.3d 366 r 7 8 llvm.amdgcn.image.sample.c.d.o.3d
amdgcn.image.sample.c.d.o.3d.nortn 367 m 8
amdgcn.image.sample.c.d.o.3d.nortn 368 m 4 8 llvm.amdgcn.image.sample.c.d.o.3d.nortn
amdgcn.image.sample.c.d.o.cube 345 r 8
amdgcn.image.sample.c.d.o.cube 346 r 7 8 llvm.amdgcn.image.sample.c.d.o.cube
amdgcn.image.sample.c.d.o.cube.nortn 347 m 8
amdgcn.image.sample.c.d.o.cube.nortn 348 m 4 8 llvm.amdgcn.image.sample.c.d.o.cube.nortn
amdgcn.image.sample.c.l.1d 207 r 8
amdgcn.image.sample.c.l.1d 208 r 7 8 llvm.amdgcn.image.sample.c.l.1d
amdgcn.image.sample.c.l.1d.nortn 281 m 8
amdgcn.image.sample.c.l.1d.nortn 282 m 4 8 llvm.amdgcn.image.sample.c.l.1d.nortn
amdgcn.image.sample.c.l.1darray 209 r 8
amdgcn.image.sample.c.l.1darray 210 r 7 8 llvm.amdgcn.image.sample.c.l.1darray
amdgcn.image.sample.c.l.1darray.nortn 283 m 8
amdgcn.image.sample.c.l.1darray.nortn 284 m 4 8 llvm.amdgcn.image.sample.c.l.1darray.nortn
amdgcn.image.sample.c.l.2d 209 r 8
amdgcn.image.sample.c.l.2d 210 r 7 8 llvm.amdgcn.image.sample.c.l.2d
amdgcn.image.sample.c.l.2d.nortn 283 m 8
amdgcn.image.sample.c.l.2d.nortn 284 m 4 8 llvm.amdgcn.image.sample.c.l.2d.nortn
amdgcn.image.sample.c.l.2darray 223 r 8
amdgcn.image.sample.c.l.2darray 224 r 7 8 llvm.amdgcn.image.sample.c.l.2darray
amdgcn.image.sample.c.l.2darray.nortn 369 m 8
amdgcn.image.sample.c.l.2darray.nortn 370 m 4 8 llvm.amdgcn.image.sample.c.l.2darray.nortn
amdgcn.image.sample.c.l.3d 223 r 8
amdgcn.image.sample.c.l.3d 224 r 7 8 llvm.amdgcn.image.sample.c.l.3d
amdgcn.image.sample.c.l.3d.nortn 369 m 8
amdgcn.image.sample.c.l.3d.nortn 370 m 4 8 llvm.amdgcn.image.sample.c.l.3d.nortn
amdgcn.image.sample.c.l.cube 223 r 8
amdgcn.image.sample.c.l.cube 224 r 7 8 llvm.amdgcn.image.sample.c.l.cube
amdgcn.image.sample.c.l.cube.nortn 369 m 8
amdgcn.image.sample.c.l.cube.nortn 370 m 4 8 llvm.amdgcn.image.sample.c.l.cube.nortn
amdgcn.image.sample.c.l.o.1d 229 r 8
amdgcn.image.sample.c.l.o.1d 230 r 7 8 llvm.amdgcn.image.sample.c.l.o.1d
amdgcn.image.sample.c.l.o.1d.nortn 371 m 8
amdgcn.image.sample.c.l.o.1d.nortn 372 m 4 8 llvm.amdgcn.image.sample.c.l.o.1d.nortn
amdgcn.image.sample.c.l.o.1darray 225 r 8
amdgcn.image.sample.c.l.o.1darray 226 r 7 8 llvm.amdgcn.image.sample.c.l.o.1darray
amdgcn.image.sample.c.l.o.1darray.nortn 373 m 8
amdgcn.image.sample.c.l.o.1darray.nortn 374 m 4 8 llvm.amdgcn.image.sample.c.l.o.1darray.nortn
amdgcn.image.sample.c.l.o.2d 225 r 8
amdgcn.image.sample.c.l.o.2d 226 r 7 8 llvm.amdgcn.image.sample.c.l.o.2d
amdgcn.image.sample.c.l.o.2d.nortn 373 m 8
amdgcn.image.sample.c.l.o.2d.nortn 374 m 4 8 llvm.amdgcn.image.sample.c.l.o.2d.nortn
amdgcn.image.sample.c.l.o.2darray 227 r 8
amdgcn.image.sample.c.l.o.2darray 228 r 7 8 llvm.amdgcn.image.sample.c.l.o.2darray
amdgcn.image.sample.c.l.o.2darray.nortn 375 m 8
amdgcn.image.sample.c.l.o.2darray.nortn 376 m 4 8 llvm.amdgcn.image.sample.c.l.o.2darray.nortn
amdgcn.image.sample.c.l.o.3d 227 r 8
amdgcn.image.sample.c.l.o.3d 228 r 7 8 llvm.amdgcn.image.sample.c.l.o.3d
amdgcn.image.sample.c.l.o.3d.nortn 375 m 8
amdgcn.image.sample.c.l.o.3d.nortn 376 m 4 8 llvm.amdgcn.image.sample.c.l.o.3d.nortn
amdgcn.image.sample.c.l.o.cube 227 r 8
amdgcn.image.sample.c.l.o.cube 228 r 7 8 llvm.amdgcn.image.sample.c.l.o.cube
amdgcn.image.sample.c.l.o.cube.nortn 375 m 8
amdgcn.image.sample.c.l.o.cube.nortn 376 m 4 8 llvm.amdgcn.image.sample.c.l.o.cube.nortn
amdgcn.image.sample.c.lz.1d 277 r 8
amdgcn.image.sample.c.lz.1d 278 r 7 8 llvm.amdgcn.image.sample.c.lz.1d
amdgcn.image.sample.c.lz.1d.nortn 279 m 8
amdgcn.image.sample.c.lz.1d.nortn 280 m 4 8 llvm.amdgcn.image.sample.c.lz.1d.nortn
amdgcn.image.sample.c.lz.1darray 207 r 8
amdgcn.image.sample.c.lz.1darray 208 r 7 8 llvm.amdgcn.image.sample.c.lz.1darray
amdgcn.image.sample.c.lz.1darray.nortn 281 m 8
amdgcn.image.sample.c.lz.1darray.nortn 282 m 4 8 llvm.amdgcn.image.sample.c.lz.1darray.nortn
amdgcn.image.sample.c.lz.2d 207 r 8
amdgcn.image.sample.c.lz.2d 208 r 7 8 llvm.amdgcn.image.sample.c.lz.2d
amdgcn.image.sample.c.lz.2d.nortn 281 m 8
amdgcn.image.sample.c.lz.2d.nortn 282 m 4 8 llvm.amdgcn.image.sample.c.lz.2d.nortn
amdgcn.image.sample.c.lz.2darray 209 r 8
amdgcn.image.sample.c.lz.2darray 210 r 7 8 llvm.amdgcn.image.sample.c.lz.2darray
amdgcn.image.sample.c.lz.2darray.nortn 283 m 8
amdgcn.image.sample.c.lz.2darray.nortn 284 m 4 8 llvm.amdgcn.image.sample.c.lz.2darray.nortn
amdgcn.image.sample.c.lz.3d 209 r 8
amdgcn.image.sample.c.lz.3d 210 r 7 8 llvm.amdgcn.image.sample.c.lz.3d
amdgcn.image.sample.c.lz.3d.nortn 283 m 8
amdgcn.image.sample.c.lz.3d.nortn 284 m 4 8 llvm.amdgcn.image.sample.c.lz.3d.nortn
amdgcn.image.sample.c.lz.cube 209 r 8
amdgcn.image.sample.c.lz.cube 210 r 7 8 llvm.amdgcn.image.sample.c.lz.cube
amdgcn.image.sample.c.lz.cube.nortn 283 m 8
amdgcn.image.sample.c.lz.cube.nortn 284 m 4 8 llvm.amdgcn.image.sample.c.lz.cube.nortn
amdgcn.image.sample.c.lz.o.1d 377 r 8
amdgcn.image.sample.c.lz.o.1d 378 r 7 8 llvm.amdgcn.image.sample.c.lz.o.1d
amdgcn.image.sample.c.lz.o.1d.nortn 379 m 8
amdgcn.image.sample.c.lz.o.1d.nortn 380 m 4 8 llvm.amdgcn.image.sample.c.lz.o.1d.nortn
amdgcn.image.sample.c.lz.o.1darray 229 r 8
amdgcn.image.sample.c.lz.o.1darray 230 r 7 8 llvm.amdgcn.image.sample.c.lz.o.1darray
amdgcn.image.sample.c.lz.o.1darray.nortn 371 m 8
amdgcn.image.sample.c.lz.o.1darray.nortn 372 m 4 8 llvm.amdgcn.image.sample.c.lz.o.1darray.nortn
amdgcn.image.sample.c.lz.o.2d 229 r 8
amdgcn.image.sample.c.lz.o.2d 230 r 7 8 llvm.amdgcn.image.sample.c.lz.o.2d
amdgcn.image.sample.c.lz.o.2d.nortn 371 m 8
amdgcn.image.sample.c.lz.o.2d.nortn 372 m 4 8 llvm.amdgcn.image.sample.c.lz.o.2d.nortn
amdgcn.image.sample.c.lz.o.2darray 225 r 8
amdgcn.image.sample.c.lz.o.2darray 226 r 7 8 llvm.amdgcn.image.sample.c.lz.o.2darray
amdgcn.image.sample.c.lz.o.2darray.nortn 373 m 8
amdgcn.image.sample.c.lz.o.2darray.nortn 374 m 4 8 llvm.amdgcn.image.sample.c.lz.o.2darray.nortn
amdgcn.image.sample.c.lz.o.3d 225 r 8
amdgcn.image.sample.c.lz.o.3d 226 r 7 8 llvm.amdgcn.image.sample.c.lz.o.3d
amdgcn.image.sample.c.lz.o.3d.nortn 373 m 8
amdgcn.image.sample.c.lz.o.3d.nortn 374 m 4 8 llvm.amdgcn.image.sample.c.lz.o.3d.nortn
amdgcn.image.sample.c.lz.o.cube 225 r 8
amdgcn.image.sample.c.lz.o.cube 226 r 7 8 llvm.amdgcn.image.sample.c.lz.o.cube
amdgcn.image.sample.c.lz.o.cube.nortn 373 m 8
amdgcn.image.sample.c.lz.o.cube.nortn 374 m 4 8 llvm.amdgcn.image.sample.c.lz.o.cube.nortn
amdgcn.image.sample.c.o.1d 377 rc 8
amdgcn.image.sample.c.o.1d 378 r 7 8 llvm.amdgcn.image.sample.c.o.1d
amdgcn.image.sample.c.o.1d.nortn 379 mc 8
amdgcn.image.sample.c.o.1d.nortn 380 m 4 8 llvm.amdgcn.image.sample.c.o.1d.nortn
amdgcn.image.sample.c.o.1darray 229 rc 8
amdgcn.image.sample.c.o.1darray 230 r 7 8 llvm.amdgcn.image.sample.c.o.1darray
amdgcn.image.sample.c.o.1darray.nortn 371 mc 8
amdgcn.image.sample.c.o.1darray.nortn 372 m 4 8 llvm.amdgcn.image.sample.c.o.1darray.nortn
amdgcn.image.sample.c.o.2d 229 rc 8
amdgcn.image.sample.c.o.2d 230 r 7 8 llvm.amdgcn.image.sample.c.o.2d
amdgcn.image.sample.c.o.2d.nortn 371 mc 8
amdgcn.image.sample.c.o.2d.nortn 372 m 4 8 llvm.amdgcn.image.sample.c.o.2d.nortn
amdgcn.image.sample.c.o.2darray 225 rc 8
amdgcn.image.sample.c.o.2darray 226 r 7 8 llvm.amdgcn.image.sample.c.o.2darray
amdgcn.image.sample.c.o.2darray.nortn 373 mc 8
amdgcn.image.sample.c.o.2darray.nortn 374 m 4 8 llvm.amdgcn.image.sample.c.o.2darray.nortn
amdgcn.image.sample.c.o.3d 225 rc 8
amdgcn.image.sample.c.o.3d 226 r 7 8 llvm.amdgcn.image.sample.c.o.3d
amdgcn.image.sample.c.o.3d.nortn 373 mc 8
amdgcn.image.sample.c.o.3d.nortn 374 m 4 8 llvm.amdgcn.image.sample.c.o.3d.nortn
amdgcn.image.sample.c.o.cube 225 rc 8
amdgcn.image.sample.c.o.cube 226 r 7 8 llvm.amdgcn.image.sample.c.o.cube
amdgcn.image.sample.c.o.cube.nortn 373 mc 8
amdgcn.image.sample.c.o.cube.nortn 374 m 4 8 llvm.amdgcn.image.sample.c.o.cube.nortn
amdgcn.image.sample.cd.1d 381 r 8
amdgcn.image.sample.cd.1d 382 r 7 8 llvm.amdgcn.image.sample.cd.1d
amdgcn.image.sample.cd.1d.nortn 383 m 8
amdgcn.image.sample.cd.1d.nortn 384 m 4 8 llvm.amdgcn.image.sample.cd.1d.nortn
amdgcn.image.sample.cd.1darray 385 r 8
amdgcn.image.sample.cd.1darray 386 r 7 8 llvm.amdgcn.image.sample.cd.1darray
amdgcn.image.sample.cd.1darray.nortn 387 m 8
amdgcn.image.sample.cd.1darray.nortn 388 m 4 8 llvm.amdgcn.image.sample.cd.1darray.nortn
amdgcn.image.sample.cd.2d 389 r 8
amdgcn.image.sample.cd.2d 390 r 7 8 llvm.amdgcn.image.sample.cd.2d
amdgcn.image.sample.cd.2d.nortn 391 m 8
amdgcn.image.sample.cd.2d.nortn 392 m 4 8 llvm.amdgcn.image.sample.cd.2d.nortn
amdgcn.image.sample.cd.2darray 393 r 8
amdgcn.image.sample.cd.2darray 394 r 7 8 llvm.amdgcn.image.sample.cd.2darray
amdgcn.image.sample.cd.2darray.nortn 395 m 8
amdgcn.image.sample.cd.2darray.nortn 396 m 4 8 llvm.amdgcn.image.sample.cd.2darray.nortn
amdgcn.image.sample.cd.3d 397 r 8
amdgcn.image.sample.cd.3d 398 r 7 8 llvm.amdgcn.image.sample.cd.3d
amdgcn.image.sample.cd.3d.nortn 399 m 8
amdgcn.image.sample.cd.3d.nortn 400 m 4 8 llvm.amdgcn.image.sample.cd.3d.nortn
amdgcn.image.sample.cd.cl.1d 385 r 8
amdgcn.image.sample.cd.cl.1d 386 r 7 8 llvm.amdgcn.image.sample.cd.cl.1d
amdgcn.image.sample.cd.cl.1d.nortn 387 m 8
amdgcn.image.sample.cd.cl.1d.nortn 388 m 4 8 llvm.amdgcn.image.sample.cd.cl.1d.nortn
amdgcn.image.sample.cd.cl.1darray 401 r 8
amdgcn.image.sample.cd.cl.1darray 402 r 7 8 llvm.amdgcn.image.sample.cd.cl.1darray
amdgcn.image.sample.cd.cl.1darray.nortn 403 m 8
amdgcn.image.sample.cd.cl.1darray.nortn 404 m 4 8 llvm.amdgcn.image.sample.cd.cl.1darray.nortn
amdgcn.image.sample.cd.cl.2d 393 r 8
amdgcn.image.sample.cd.cl.2d 394 r 7 8 llvm.amdgcn.image.sample.cd.cl.2d
amdgcn.image.sample.cd.cl.2d.nortn 395 m 8
amdgcn.image.sample.cd.cl.2d.nortn 396 m 4 8 llvm.amdgcn.image.sample.cd.cl.2d.nortn
amdgcn.image.sample.cd.cl.2darray 405 r 8
amdgcn.image.sample.cd.cl.2darray 406 r 7 8 llvm.amdgcn.image.sample.cd.cl.2darray
amdgcn.image.sample.cd.cl.2darray.nortn 407 m 8
amdgcn.image.sample.cd.cl.2darray.nortn 408 m 4 8 llvm.amdgcn.image.sample.cd.cl.2darray.nortn
amdgcn.image.sample.cd.cl.3d 409 r 8
amdgcn.image.sample.cd.cl.3d 410 r 7 8 llvm.amdgcn.image.sample.cd.cl.3d
amdgcn.image.sample.cd.cl.3d.nortn 411 m 8
amdgcn.image.sample.cd.cl.3d.nortn 412 m 4 8 llvm.amdgcn.image.sample.cd.cl.3d.nortn
amdgcn.image.sample.cd.cl.cube 405 r 8
amdgcn.image.sample.cd.cl.cube 406 r 7 8 llvm.amdgcn.image.sample.cd.cl.cube
amdgcn.image.sample.cd.cl.cube.nortn 407 m 8
amdgcn.image.sample.cd.cl.cube.nortn 408 m 4 8 llvm.amdgcn.image.sample.cd.cl.cube.nortn
amdgcn.image.sample.cd.cl.o.1d 413 r 8
amdgcn.image.sample.cd.cl.o.1d 414 r 7 8 llvm.amdgcn.image.sample.cd.cl.o.1d
amdgcn.image.sample.cd.cl.o.1d.nortn 415 m 8
amdgcn.image.sample.cd.cl.o.1d.nortn 416 m 4 8 llvm.amdgcn.image.sample.cd.cl.o.1d.nortn
amdgcn.image.sample.cd.cl.o.1darray 417 r 8
amdgcn.image.sample.cd.cl.o.1darray 418 r 7 8 llvm.amdgcn.image.sample.cd.cl.o.1darray
amdgcn.image.sample.cd.cl.o.1darray.nortn 419 m 8
amdgcn.image.sample.cd.cl.o.1darray.nortn 420 m 4 8 llvm.amdgcn.image.sample.cd.cl.o.1darray.nortn
amdgcn.image.sample.cd.cl.o.2d 421 r 8
amdgcn.image.sample.cd.cl.o.2d 422 r 7 8 llvm.amdgcn.image.sample.cd.cl.o.2d
amdgcn.image.sample.cd.cl.o.2d.nortn 423 m 8
amdgcn.image.sample.cd.cl.o.2d.nortn 424 m 4 8 llvm.amdgcn.image.sample.cd.cl.o.2d.nortn
amdgcn.image.sample.cd.cl.o.2darray 425 r 8
amdgcn.image.sample.cd.cl.o.2darray 426 r 7 8 llvm.amdgcn.image.sample.cd.cl.o.2darray
amdgcn.image.sample.cd.cl.o.2darray.nortn 427 m 8
amdgcn.image.sample.cd.cl.o.2darray.nortn 428 m 4 8 llvm.amdgcn.image.sample.cd.cl.o.2darray.nortn
amdgcn.image.sample.cd.cl.o.3d 429 r 8
amdgcn.image.sample.cd.cl.o.3d 430 r 7 8 llvm.amdgcn.image.sample.cd.cl.o.3d
amdgcn.image.sample.cd.cl.o.3d.nortn 431 m 8
amdgcn.image.sample.cd.cl.o.3d.nortn 432 m 4 8 llvm.amdgcn.image.sample.cd.cl.o.3d.nortn
amdgcn.image.sample.cd.cl.o.cube 425 r 8
amdgcn.image.sample.cd.cl.o.cube 426 r 7 8 llvm.amdgcn.image.sample.cd.cl.o.cube
amdgcn.image.sample.cd.cl.o.cube.nortn 427 m 8
amdgcn.image.sample.cd.cl.o.cube.nortn 428 m 4 8 llvm.amdgcn.image.sample.cd.cl.o.cube.nortn
amdgcn.image.sample.cd.cube 393 r 8
amdgcn.image.sample.cd.cube 394 r 7 8 llvm.amdgcn.image.sample.cd.cube
amdgcn.image.sample.cd.cube.nortn 395 m 8
amdgcn.image.sample.cd.cube.nortn 396 m 4 8 llvm.amdgcn.image.sample.cd.cube.nortn
amdgcn.image.sample.cd.o.1d 433 r 8
amdgcn.image.sample.cd.o.1d 434 r 7 8 llvm.amdgcn.image.sample.cd.o.1d
amdgcn.image.sample.cd.o.1d.nortn 435 m 8
amdgcn.image.sample.cd.o.1d.nortn 436 m 4 8 llvm.amdgcn.image.sample.cd.o.1d.nortn
amdgcn.image.sample.cd.o.1darray 413 r 8
amdgcn.image.sample.cd.o.1darray 414 r 7 8 llvm.amdgcn.image.sample.cd.o.1darray
amdgcn.image.sample.cd.o.1darray.nortn 415 m 8
amdgcn.image.sample.cd.o.1darray.nortn 416 m 4 8 llvm.amdgcn.image.sample.cd.o.1darray.nortn
amdgcn.image.sample.cd.o.2d 437 r 8
amdgcn.image.sample.cd.o.2d 438 r 7 8 llvm.amdgcn.image.sample.cd.o.2d
amdgcn.image.sample.cd.o.2d.nortn 439 m 8
amdgcn.image.sample.cd.o.2d.nortn 440 m 4 8 llvm.amdgcn.image.sample.cd.o.2d.nortn
amdgcn.image.sample.cd.o.2darray 421 r 8
amdgcn.image.sample.cd.o.2darray 422 r 7 8 llvm.amdgcn.image.sample.cd.o.2darray
amdgcn.image.sample.cd.o.2darray.nortn 423 m 8
amdgcn.image.sample.cd.o.2darray.nortn 424 m 4 8 llvm.amdgcn.image.sample.cd.o.2darray.nortn
amdgcn.image.sample.cd.o.3d 441 r 8
amdgcn.image.sample.cd.o.3d 442 r 7 8 llvm.amdgcn.image.sample.cd.o.3d
amdgcn.image.sample.cd.o.3d.nortn 443 m 8
amdgcn.image.sample.cd.o.3d.nortn 444 m 4 8 llvm.amdgcn.image.sample.cd.o.3d.nortn
amdgcn.image.sample.cd.o.cube 421 r 8
amdgcn.image.sample.cd.o.cube 422 r 7 8 llvm.amdgcn.image.sample.cd.o.cube
amdgcn.image.sample.cd.o.cube.nortn 423 m 8
amdgcn.image.sample.cd.o.cube.nortn 424 m 4 8 llvm.amdgcn.image.sample.cd.o.cube.nortn
amdgcn.image.sample.cl.1d 191 rc 8
amdgcn.image.sample.cl.1d 192 r 7 8 llvm.amdgcn.image.sample.cl.1d
amdgcn.image.sample.cl.1d.nortn 253 mc 8
amdgcn.image.sample.cl.1d.nortn 254 m 4 8 llvm.amdgcn.image.sample.cl.1d.nortn
amdgcn.image.sample.cl.1darray 193 rc 8
amdgcn.image.sample.cl.1darray 194 r 7 8 llvm.amdgcn.image.sample.cl.1darray
amdgcn.image.sample.cl.1darray.nortn 255 mc 8
amdgcn.image.sample.cl.1darray.nortn 256 m 4 8 llvm.amdgcn.image.sample.cl.1darray.nortn
amdgcn.image.sample.cl.2d 193 rc 8
amdgcn.image.sample.cl.2d 194 r 7 8 llvm.amdgcn.image.sample.cl.2d
amdgcn.image.sample.cl.2d.nortn 255 mc 8
amdgcn.image.sample.cl.2d.nortn 256 m 4 8 llvm.amdgcn.image.sample.cl.2d.nortn
amdgcn.image.sample.cl.2darray 231 rc 8
amdgcn.image.sample.cl.2darray 232 r 7 8 llvm.amdgcn.image.sample.cl.2darray
amdgcn.image.sample.cl.2darray.nortn 445 mc 8
amdgcn.image.sample.cl.2darray.nortn 446 m 4 8 llvm.amdgcn.image.sample.cl.2darray.nortn
amdgcn.image.sample.cl.3d 231 rc 8
amdgcn.image.sample.cl.3d 232 r 7 8 llvm.amdgcn.image.sample.cl.3d
amdgcn.image.sample.cl.3d.nortn 445 mc 8
amdgcn.image.sample.cl.3d.nortn 446 m 4 8 llvm.amdgcn.image.sample.cl.3d.nortn
amdgcn.image.sample.cl.cube 231 rc 8
amdgcn.image.sample.cl.cube 232 r 7 8 llvm.amdgcn.image.sample.cl.cube
amdgcn.image.sample.cl.cube.nortn 445 mc 8
amdgcn.image.sample.cl.cube.nortn 446 m 4 8 llvm.amdgcn.image.sample.cl.cube.nortn
amdgcn.image.sample.cl.o.1d 237 rc 8
amdgcn.image.sample.cl.o.1d 238 r 7 8 llvm.amdgcn.image.sample.cl.o.1d
amdgcn.image.sample.cl.o.1d.nortn 447 mc 8
amdgcn.image.sample.cl.o.1d.nortn 448 m 4 8 llvm.amdgcn.image.sample.cl.o.1d.nortn
amdgcn.image.sample.cl.o.1darray 233 rc 8
amdgcn.image.sample.cl.o.1darray 234 r 7 8 llvm.amdgcn.image.sample.cl.o.1darray
amdgcn.image.sample.cl.o.1darray.nortn 449 mc 8
amdgcn.image.sample.cl.o.1darray.nortn 450 m 4 8 llvm.amdgcn.image.sample.cl.o.1darray.nortn
amdgcn.image.sample.cl.o.2d 233 rc 8
amdgcn.image.sample.cl.o.2d 234 r 7 8 llvm.amdgcn.image.sample.cl.o.2d
amdgcn.image.sample.cl.o.2d.nortn 449 mc 8
amdgcn.image.sample.cl.o.2d.nortn 450 m 4 8 llvm.amdgcn.image.sample.cl.o.2d.nortn
amdgcn.image.sample.cl.o.2darray 235 rc 8
amdgcn.image.sample.cl.o.2darray 236 r 7 8 llvm.amdgcn.image.sample.cl.o.2darray
amdgcn.image.sample.cl.o.2darray.nortn 451 mc 8
amdgcn.image.sample.cl.o.2darray.nortn 452 m 4 8 llvm.amdgcn.image.sample.cl.o.2darray.nortn
amdgcn.image.sample.cl.o.3d 235 rc 8
amdgcn.image.sample.cl.o.3d 236 r 7 8 llvm.amdgcn.image.sample.cl.o.3d
amdgcn.image.sample.cl.o.3d.nortn 451 mc 8
amdgcn.image.sample.cl.o.3d.nortn 452 m 4 8 llvm.amdgcn.image.sample.cl.o.3d.nortn
amdgcn.image.sample.cl.o.cube 235 rc 8
amdgcn.image.sample.cl.o.cube 236 r 7 8 llvm.amdgcn.image.sample.cl.o.cube
amdgcn.image.sample.cl.o.cube.nortn 451 mc 8
amdgcn.image.sample.cl.o.cube.nortn 452 m 4 8 llvm.amdgcn.image.sample.cl.o.cube.nortn
amdgcn.image.sample.cube 193 rc 8
amdgcn.image.sample.cube 194 r 7 8 llvm.amdgcn.image.sample.cube
amdgcn.image.sample.cube.nortn 255 mc 8
amdgcn.image.sample.cube.nortn 256 m 4 8 llvm.amdgcn.image.sample.cube.nortn
amdgcn.image.sample.d.1d 381 r 8
amdgcn.image.sample.d.1d 382 r 7 8 llvm.amdgcn.image.sample.d.1d
amdgcn.image.sample.d.1d.nortn 383 m 8
amdgcn.image.sample.d.1d.nortn 384 m 4 8 llvm.amdgcn.image.sample.d.1d.nortn
amdgcn.image.sample.d.1darray 385 r 8
amdgcn.image.sample.d.1darray 386 r 7 8 llvm.amdgcn.image.sample.d.1darray
amdgcn.image.sample.d.1darray.nortn 387 m 8
amdgcn.image.sample.d.1darray.nortn 388 m 4 8 llvm.amdgcn.image.sample.d.1darray.nortn
amdgcn.image.sample.d.2d 389 r 8
amdgcn.image.sample.d.2d 390 r 7 8 llvm.amdgcn.image.sample.d.2d
amdgcn.image.sample.d.2d.nortn 391 m 8
amdgcn.image.sample.d.2d.nortn 392 m 4 8 llvm.amdgcn.image.sample.d.2d.nortn
amdgcn.image.sample.d.2darray 393 r 8
amdgcn.image.sample.d.2darray 394 r 7 8 llvm.amdgcn.image.sample.d.2darray
amdgcn.image.sample.d.2darray.nortn 395 m 8
amdgcn.image.sample.d.2darray.nortn 396 m 4 8 llvm.amdgcn.image.sample.d.2darray.nortn
amdgcn.image.sample.d.3d 397 r 8
amdgcn.image.sample.d.3d 398 r 7 8 llvm.amdgcn.image.sample.d.3d
amdgcn.image.sample.d.3d.nortn 399 m 8
amdgcn.image.sample.d.3d.nortn 400 m 4 8 llvm.amdgcn.image.sample.d.3d.nortn
amdgcn.image.sample.d.cl.1d 385 r 8
amdgcn.image.sample.d.cl.1d 386 r 7 8 llvm.amdgcn.image.sample.d.cl.1d
amdgcn.image.sample.d.cl.1d.nortn 387 m 8
amdgcn.image.sample.d.cl.1d.nortn 388 m 4 8 llvm.amdgcn.image.sample.d.cl.1d.nortn
amdgcn.image.sample.d.cl.1darray 401 r 8
amdgcn.image.sample.d.cl.1darray 402 r 7 8 llvm.amdgcn.image.sample.d.cl.1darray
amdgcn.image.sample.d.cl.1darray.nortn 403 m 8
amdgcn.image.sample.d.cl.1darray.nortn 404 m 4 8 llvm.amdgcn.image.sample.d.cl.1darray.nortn
amdgcn.image.sample.d.cl.2d 393 r 8
amdgcn.image.sample.d.cl.2d 394 r 7 8 llvm.amdgcn.image.sample.d.cl.2d
amdgcn.image.sample.d.cl.2d.nortn 395 m 8
amdgcn.image.sample.d.cl.2d.nortn 396 m 4 8 llvm.amdgcn.image.sample.d.cl.2d.nortn
amdgcn.image.sample.d.cl.2darray 405 r 8
amdgcn.image.sample.d.cl.2darray 406 r 7 8 llvm.amdgcn.image.sample.d.cl.2darray
amdgcn.image.sample.d.cl.2darray.nortn 407 m 8
amdgcn.image.sample.d.cl.2darray.nortn 408 m 4 8 llvm.amdgcn.image.sample.d.cl.2darray.nortn
amdgcn.image.sample.d.cl.3d 409 r 8
amdgcn.image.sample.d.cl.3d 410 r 7 8 llvm.amdgcn.image.sample.d.cl.3d
amdgcn.image.sample.d.cl.3d.nortn 411 m 8
amdgcn.image.sample.d.cl.3d.nortn 412 m 4 8 llvm.amdgcn.image.sample.d.cl.3d.nortn
amdgcn.image.sample.d.cl.cube 405 r 8
amdgcn.image.sample.d.cl.cube 406 r 7 8 llvm.amdgcn.image.sample.d.cl.cube
amdgcn.image.sample.d.cl.cube.nortn 407 m 8
amdgcn.image.sample.d.cl.cube.nortn 408 m 4 8 llvm.amdgcn.image.sample.d.cl.cube.nortn
amdgcn.image.sample.d.cl.o.1d 413 r 8
amdgcn.image.sample.d.cl.o.1d 414 r 7 8 llvm.amdgcn.image.sample.d.cl.o.1d
amdgcn.image.sample.d.cl.o.1d.nortn 415 m 8
amdgcn.image.sample.d.cl.o.1d.nortn 416 m 4 8 llvm.amdgcn.image.sample.d.cl.o.1d.nortn
amdgcn.image.sample.d.cl.o.1darray 417 r 8
amdgcn.image.sample.d.cl.o.1darray 418 r 7 8 llvm.amdgcn.image.sample.d.cl.o.1darray
amdgcn.image.sample.d.cl.o.1darray.nortn 419 m 8
amdgcn.image.sample.d.cl.o.1darray.nortn 420 m 4 8 llvm.amdgcn.image.sample.d.cl.o.1darray.nortn
amdgcn.image.sample.d.cl.o.2d 421 r 8
amdgcn.image.sample.d.cl.o.2d 422 r 7 8 llvm.amdgcn.image.sample.d.cl.o.2d
amdgcn.image.sample.d.cl.o.2d.nortn 423 m 8
amdgcn.image.sample.d.cl.o.2d.nortn 424 m 4 8 llvm.amdgcn.image.sample.d.cl.o.2d.nortn
amdgcn.image.sample.d.cl.o.2darray 425 r 8
amdgcn.image.sample.d.cl.o.2darray 426 r 7 8 llvm.amdgcn.image.sample.d.cl.o.2darray
amdgcn.image.sample.d.cl.o.2darray.nortn 427 m 8
amdgcn.image.sample.d.cl.o.2darray.nortn 428 m 4 8 llvm.amdgcn.image.sample.d.cl.o.2darray.nortn
amdgcn.image.sample.d.cl.o.3d 429 r 8
amdgcn.image.sample.d.cl.o.3d 430 r 7 8 llvm.amdgcn.image.sample.d.cl.o.3d
amdgcn.image.sample.d.cl.o.3d.nortn 431 m 8
amdgcn.image.sample.d.cl.o.3d.nortn 432 m 4 8 llvm.amdgcn.image.sample.d.cl.o.3d.nortn
amdgcn.image.sample.d.cl.o.cube 425 r 8
amdgcn.image.sample.d.cl.o.cube 426 r 7 8 llvm.amdgcn.image.sample.d.cl.o.cube
amdgcn.image.sample.d.cl.o.cube.nortn 427 m 8
amdgcn.image.sample.d.cl.o.cube.nortn 428 m 4 8 llvm.amdgcn.image.sample.d.cl.o.cube.nortn
amdgcn.image.sample.d.cube 393 r 8
amdgcn.image.sample.d.cube 394 r 7 8 llvm.amdgcn.image.sample.d.cube
amdgcn.image.sample.d.cube.nortn 395 m 8
amdgcn.image.sample.d.cube.nortn 396 m 4 8 llvm.amdgcn.image.sample.d.cube.nortn
amdgcn.image.sample.d.o.1d 433 r 8
amdgcn.image.sample.d.o.1d 434 r 7 8 llvm.amdgcn.image.sample.d.o.1d
amdgcn.image.sample.d.o.1d.nortn 435 m 8
amdgcn.image.sample.d.o.1d.nortn 436 m 4 8 llvm.amdgcn.image.sample.d.o.1d.nortn
amdgcn.image.sample.d.o.1darray 413 r 8
amdgcn.image.sample.d.o.1darray 414 r 7 8 llvm.amdgcn.image.sample.d.o.1darray
amdgcn.image.sample.d.o.1darray.nortn 415 m 8
amdgcn.image.sample.d.o.1darray.nortn 416 m 4 8 llvm.amdgcn.image.sample.d.o.1darray.nortn
amdgcn.image.sample.d.o.2d 437 r 8
amdgcn.image.sample.d.o.2d 438 r 7 8 llvm.amdgcn.image.sample.d.o.2d
amdgcn.image.sample.d.o.2d.nortn 439 m 8
amdgcn.image.sample.d.o.2d.nortn 440 m 4 8 llvm.amdgcn.image.sample.d.o.2d.nortn
amdgcn.image.sample.d.o.2darray 421 r 8
amdgcn.image.sample.d.o.2darray 422 r 7 8 llvm.amdgcn.image.sample.d.o.2darray
amdgcn.image.sample.d.o.2darray.nortn 423 m 8
amdgcn.image.sample.d.o.2darray.nortn 424 m 4 8 llvm.amdgcn.image.sample.d.o.2darray.nortn
amdgcn.image.sample.d.o.3d 441 r 8
amdgcn.image.sample.d.o.3d 442 r 7 8 llvm.amdgcn.image.sample.d.o.3d
amdgcn.image.sample.d.o.3d.nortn 443 m 8
amdgcn.image.sample.d.o.3d.nortn 444 m 4 8 llvm.amdgcn.image.sample.d.o.3d.nortn
amdgcn.image.sample.d.o.cube 421 r 8
amdgcn.image.sample.d.o.cube 422 r 7 8 llvm.amdgcn.image.sample.d.o.cube
amdgcn.image.sample.d.o.cube.nortn 423 m 8
amdgcn.image.sample.d.o.cube.nortn 424 m 4 8 llvm.amdgcn.image.sample.d.o.cube.nortn
amdgcn.image.sample.l.1d 191 r 8
amdgcn.image.sample.l.1d 192 r 7 8 llvm.amdgcn.image.sample.l.1d
amdgcn.image.sample.l.1d.nortn 253 m 8
amdgcn.image.sample.l.1d.nortn 254 m 4 8 llvm.amdgcn.image.sample.l.1d.nortn
amdgcn.image.sample.l.1darray 193 r 8
amdgcn.image.sample.l.1darray 194 r 7 8 llvm.amdgcn.image.sample.l.1darray
amdgcn.image.sample.l.1darray.nortn 255 m 8
amdgcn.image.sample.l.1darray.nortn 256 m 4 8 llvm.amdgcn.image.sample.l.1darray.nortn
amdgcn.image.sample.l.2d 193 r 8
amdgcn.image.sample.l.2d 194 r 7 8 llvm.amdgcn.image.sample.l.2d
amdgcn.image.sample.l.2d.nortn 255 m 8
amdgcn.image.sample.l.2d.nortn 256 m 4 8 llvm.amdgcn.image.sample.l.2d.nortn
amdgcn.image.sample.l.2darray 231 r 8
amdgcn.image.sample.l.2darray 232 r 7 8 llvm.amdgcn.image.sample.l.2darray
amdgcn.image.sample.l.2darray.nortn 445 m 8
amdgcn.image.sample.l.2darray.nortn 446 m 4 8 llvm.amdgcn.image.sample.l.2darray.nortn
amdgcn.image.sample.l.3d 231 r 8
amdgcn.image.sample.l.3d 232 r 7 8 llvm.amdgcn.image.sample.l.3d
amdgcn.image.sample.l.3d.nortn 445 m 8
amdgcn.image.sample.l.3d.nortn 446 m 4 8 llvm.amdgcn.image.sample.l.3d.nortn
amdgcn.image.sample.l.cube 231 r 8
amdgcn.image.sample.l.cube 232 r 7 8 llvm.amdgcn.image.sample.l.cube
amdgcn.image.sample.l.cube.nortn 445 m 8
amdgcn.image.sample.l.cube.nortn 446 m 4 8 llvm.amdgcn.image.sample.l.cube.nortn
amdgcn.image.sample.l.o.1d 237 r 8
amdgcn.image.sample.l.o.1d 238 r 7 8 llvm.amdgcn.image.sample.l.o.1d
amdgcn.image.sample.l.o.1d.nortn 447 m 8
amdgcn.image.sample.l.o.1d.nortn 448 m 4 8 llvm.amdgcn.image.sample.l.o.1d.nortn
amdgcn.image.sample.l.o.1darray 233 r 8
amdgcn.image.sample.l.o.1darray 234 r 7 8 llvm.amdgcn.image.sample.l.o.1darray
amdgcn.image.sample.l.o.1darray.nortn 449 m 8
amdgcn.image.sample.l.o.1darray.nortn 450 m 4 8 llvm.amdgcn.image.sample.l.o.1darray.nortn
amdgcn.image.sample.l.o.2d 233 r 8
amdgcn.image.sample.l.o.2d 234 r 7 8 llvm.amdgcn.image.sample.l.o.2d
amdgcn.image.sample.l.o.2d.nortn 449 m 8
amdgcn.image.sample.l.o.2d.nortn 450 m 4 8 llvm.amdgcn.image.sample.l.o.2d.nortn
amdgcn.image.sample.l.o.2darray 235 r 8
amdgcn.image.sample.l.o.2darray 236 r 7 8 llvm.amdgcn.image.sample.l.o.2darray
amdgcn.image.sample.l.o.2darray.nortn 451 m 8
amdgcn.image.sample.l.o.2darray.nortn 452 m 4 8 llvm.amdgcn.image.sample.l.o.2darray.nortn
amdgcn.image.sample.l.o.3d 235 r 8
amdgcn.image.sample.l.o.3d 236 r 7 8 llvm.amdgcn.image.sample.l.o.3d
amdgcn.image.sample.l.o.3d.nortn 451 m 8
amdgcn.image.sample.l.o.3d.nortn 452 m 4 8 llvm.amdgcn.image.sample.l.o.3d.nortn
amdgcn.image.sample.l.o.cube 235 r 8
amdgcn.image.sample.l.o.cube 236 r 7 8 llvm.amdgcn.image.sample.l.o.cube
amdgcn.image.sample.l.o.cube.nortn 451 m 8
amdgcn.image.sample.l.o.cube.nortn 452 m 4 8 llvm.amdgcn.image.sample.l.o.cube.nortn
amdgcn.image.sample.lz.1d 239 r 8
amdgcn.image.sample.lz.1d 240 r 7 8 llvm.amdgcn.image.sample.lz.1d
amdgcn.image.sample.lz.1d.nortn 251 m 8
amdgcn.image.sample.lz.1d.nortn 252 m 4 8 llvm.amdgcn.image.sample.lz.1d.nortn
amdgcn.image.sample.lz.1darray 191 r 8
amdgcn.image.sample.lz.1darray 192 r 7 8 llvm.amdgcn.image.sample.lz.1darray
amdgcn.image.sample.lz.1darray.nortn 253 m 8
amdgcn.image.sample.lz.1darray.nortn 254 m 4 8 llvm.amdgcn.image.sample.lz.1darray.nortn
amdgcn.image.sample.lz.2d 191 r 8
amdgcn.image.sample.lz.2d 192 r 7 8 llvm.amdgcn.image.sample.lz.2d
amdgcn.image.sample.lz.2d.nortn 253 m 8
amdgcn.image.sample.lz.2d.nortn 254 m 4 8 llvm.amdgcn.image.sample.lz.2d.nortn
amdgcn.image.sample.lz.2darray 193 r 8
amdgcn.image.sample.lz.2darray 194 r 7 8 llvm.amdgcn.image.sample.lz.2darray
amdgcn.image.sample.lz.2darray.nortn 255 m 8
amdgcn.image.sample.lz.2darray.nortn 256 m 4 8 llvm.amdgcn.image.sample.lz.2darray.nortn
amdgcn.image.sample.lz.3d 193 r 8
amdgcn.image.sample.lz.3d 194 r 7 8 llvm.amdgcn.image.sample.lz.3d
amdgcn.image.sample.lz.3d.nortn 255 m 8
amdgcn.image.sample.lz.3d.nortn 256 m 4 8 llvm.amdgcn.image.sample.lz.3d.nortn
amdgcn.image.sample.lz.cube 193 r 8
amdgcn.image.sample.lz.cube 194 r 7 8 llvm.amdgcn.image.sample.lz.cube
amdgcn.image.sample.lz.cube.nortn 255 m 8
amdgcn.image.sample.lz.cube.nortn 256 m 4 8 llvm.amdgcn.image.sample.lz.cube.nortn
amdgcn.image.sample.lz.o.1d 453 r 8
amdgcn.image.sample.lz.o.1d 454 r 7 8 llvm.amdgcn.image.sample.lz.o.1d
amdgcn.image.sample.lz.o.1d.nortn 455 m 8
amdgcn.image.sample.lz.o.1d.nortn 456 m 4 8 llvm.amdgcn.image.sample.lz.o.1d.nortn
amdgcn.image.sample.lz.o.1darray 237 r 8
amdgcn.image.sample.lz.o.1darray 238 r 7 8 llvm.amdgcn.image.sample.lz.o.1darray
amdgcn.image.sample.lz.o.1darray.nortn 447 m 8
amdgcn.image.sample.lz.o.1darray.nortn 448 m 4 8 llvm.amdgcn.image.sample.lz.o.1darray.nortn
amdgcn.image.sample.lz.o.2d 237 r 8
amdgcn.image.sample.lz.o.2d 238 r 7 8 llvm.amdgcn.image.sample.lz.o.2d
amdgcn.image.sample.lz.o.2d.nortn 447 m 8
amdgcn.image.sample.lz.o.2d.nortn 448 m 4 8 llvm.amdgcn.image.sample.lz.o.2d.nortn
amdgcn.image.sample.lz.o.2darray 233 r 8
amdgcn.image.sample.lz.o.2darray 234 r 7 8 llvm.amdgcn.image.sample.lz.o.2darray
amdgcn.image.sample.lz.o.2darray.nortn 449 m 8
amdgcn.image.sample.lz.o.2darray.nortn 450 m 4 8 llvm.amdgcn.image.sample.lz.o.2darray.nortn
amdgcn.image.sample.lz.o.3d 233 r 8
amdgcn.image.sample.lz.o.3d 234 r 7 8 llvm.amdgcn.image.sample.lz.o.3d
amdgcn.image.sample.lz.o.3d.nortn 449 m 8
amdgcn.image.sample.lz.o.3d.nortn 450 m 4 8 llvm.amdgcn.image.sample.lz.o.3d.nortn
amdgcn.image.sample.lz.o.cube 233 r 8
amdgcn.image.sample.lz.o.cube 234 r 7 8 llvm.amdgcn.image.sample.lz.o.cube
amdgcn.image.sample.lz.o.cube.nortn 449 m 8
amdgcn.image.sample.lz.o.cube.nortn 450 m 4 8 llvm.amdgcn.image.sample.lz.o.cube.nortn
amdgcn.image.sample.o.1d 453 rc 8
amdgcn.image.sample.o.1d 454 r 7 8 llvm.amdgcn.image.sample.o.1d
amdgcn.image.sample.o.1d.nortn 455 mc 8
amdgcn.image.sample.o.1d.nortn 456 m 4 8 llvm.amdgcn.image.sample.o.1d.nortn
amdgcn.image.sample.o.1darray 237 rc 8
amdgcn.image.sample.o.1darray 238 r 7 8 llvm.amdgcn.image.sample.o.1darray
amdgcn.image.sample.o.1darray.nortn 447 mc 8
amdgcn.image.sample.o.1darray.nortn 448 m 4 8 llvm.amdgcn.image.sample.o.1darray.nortn
amdgcn.image.sample.o.2d 237 rc 8
amdgcn.image.sample.o.2d 238 r 7 8 llvm.amdgcn.image.sample.o.2d
amdgcn.image.sample.o.2d.nortn 447 mc 8
amdgcn.image.sample.o.2d.nortn 448 m 4 8 llvm.amdgcn.image.sample.o.2d.nortn
amdgcn.image.sample.o.2darray 233 rc 8
amdgcn.image.sample.o.2darray 234 r 7 8 llvm.amdgcn.image.sample.o.2darray
amdgcn.image.sample.o.2darray.nortn 449 mc 8
amdgcn.image.sample.o.2darray.nortn 450 m 4 8 llvm.amdgcn.image.sample.o.2darray.nortn
amdgcn.image.sample.o.3d 233 rc 8
amdgcn.image.sample.o.3d 234 r 7 8 llvm.amdgcn.image.sample.o.3d
amdgcn.image.sample.o.3d.nortn 449 mc 8
amdgcn.image.sample.o.3d.nortn 450 m 4 8 llvm.amdgcn.image.sample.o.3d.nortn
amdgcn.image.sample.o.cube 233 rc 8
amdgcn.image.sample.o.cube 234 r 7 8 llvm.amdgcn.image.sample.o.cube
amdgcn.image.sample.o.cube.nortn 449 mc 8
amdgcn.image.sample.o.cube.nortn 450 m 4 8 llvm.amdgcn.image.sample.o.cube.nortn
amdgcn.image.store.1d 457 w 8
amdgcn.image.store.1d 458 w 7 8 llvm.amdgcn.image.store.1d
amdgcn.image.store.1darray 459 w 8
amdgcn.image.store.1darray 460 w 7 8 llvm.amdgcn.image.store.1darray
amdgcn.image.store.2d 459 w 8
amdgcn.image.store.2d 460 w 7 8 llvm.amdgcn.image.store.2d
amdgcn.image.store.2darray 461 w 8
amdgcn.image.store.2darray 462 w 7 8 llvm.amdgcn.image.store.2darray
amdgcn.image.store.2darraymsaa 463 w 8
amdgcn.image.store.2darraymsaa 464 w 7 8 llvm.amdgcn.image.store.2darraymsaa
amdgcn.image.store.2dmsaa 461 w 8
amdgcn.image.store.2dmsaa 462 w 7 8 llvm.amdgcn.image.store.2dmsaa
amdgcn.image.store.3d 461 w 8
amdgcn.image.store.3d 462 w 7 8 llvm.amdgcn.image.store.3d
amdgcn.image.store.cube 461 w 8
amdgcn.image.store.cube 462 w 7 8 llvm.amdgcn.image.store.cube
amdgcn.image.store.mip.1d 459 w 8
amdgcn.image.store.mip.1d 460 w 7 8 llvm.amdgcn.image.store.mip.1d
amdgcn.image.store.mip.1darray 461 w 8
amdgcn.image.store.mip.1darray 462 w 7 8 llvm.amdgcn.image.store.mip.1darray
amdgcn.image.store.mip.2d 461 w 8
amdgcn.image.store.mip.2d 462 w 7 8 llvm.amdgcn.image.store.mip.2d
amdgcn.image.store.mip.2darray 463 w 8
amdgcn.image.store.mip.2darray 464 w 7 8 llvm.amdgcn.image.store.mip.2darray
amdgcn.image.store.mip.3d 463 w 8
amdgcn.image.store.mip.3d 464 w 7 8 llvm.amdgcn.image.store.mip.3d
amdgcn.image.store.mip.cube 463 w 8
amdgcn.image.store.mip.cube 464 w 7 8 llvm.amdgcn.image.store.mip.cube
amdgcn.implicit.buffer.ptr 112 n 15
amdgcn.implicitarg.ptr 112 n 15
amdgcn.init.exec 465 ncs 15
amdgcn.init.exec.from.input 466 ncs 15
amdgcn.init.whole.wave 6 ncs 8
amdgcn.interp.inreg.p10 36 n 14
amdgcn.interp.inreg.p10.f16 467 n 14
amdgcn.interp.inreg.p2 36 n 14
amdgcn.interp.inreg.p2.f16 468 n 14
amdgcn.interp.mov 469 n 15
amdgcn.interp.p1 470 n 15
amdgcn.interp.p1.f16 471 n 15
amdgcn.interp.p10.rtz.f16 467 n 12
amdgcn.interp.p2 472 n 15
amdgcn.interp.p2.f16 473 n 15
amdgcn.interp.p2.rtz.f16 468 n 12
amdgcn.inverse.ballot 474 nc 12
amdgcn.is.private 475 n 15
amdgcn.is.shared 475 n 15
amdgcn.kernarg.segment.ptr 112 n 15
amdgcn.kill 476 m 15
amdgcn.ldexp 477 n 3 12 llvm.ldexp
amdgcn.lds.direct.load 478 r 14
amdgcn.lds.kernel.id 26 n 14
amdgcn.lds.param.load 479 n 14
amdgcn.lerp 10 n 15
amdgcn.live.mask 6 ri 15
amdgcn.load.to.lds 480 ma 8
amdgcn.log 1 n 12
amdgcn.log.clamp 1 n 15
amdgcn.loop 474 m 15
amdgcn.make.buffer.rsrc 481 n 8
amdgcn.make.buffer.rsrc 482 n 4
amdgcn.mbcnt.hi 121 n 15
amdgcn.mbcnt.lo 121 n 15
amdgcn.mfma.f32.16x16x16bf16.1k 483 nc 15
amdgcn.mfma.f32.16x16x16f16 484 nc 15
amdgcn.mfma.f32.16x16x1f32 485 nc 15
amdgcn.mfma.f32.16x16x2bf16 486 nc 15
amdgcn.mfma.f32.16x16x32.bf16 487 nc 8
amdgcn.mfma.f32.16x16x32.bf8.bf8 488 nc 14
amdgcn.mfma.f32.16x16x32.bf8.fp8 488 nc 14
amdgcn.mfma.f32.16x16x32.f16 489 nc 8
amdgcn.mfma.f32.16x16x32.fp8.bf8 488 nc 14
amdgcn.mfma.f32.16x16x32.fp8.fp8 488 nc 14
amdgcn.mfma.f32.16x16x4bf16.1k 490 nc 15
amdgcn.mfma.f32.16x16x4f16 491 nc 15
amdgcn.mfma.f32.16x16x4f32 492 nc 15
amdgcn.mfma.f32.16x16x8.xf32 493 nc 14
amdgcn.mfma.f32.16x16x8bf16 494 nc 15
amdgcn.mfma.f32.32x32x16.bf16 495 nc 8
amdgcn.mfma.f32.32x32x16.bf8.bf8 496 nc 14
amdgcn.mfma.f32.32x32x16.bf8.fp8 496 nc 14
amdgcn.mfma.f32.32x32x16.f16 497 nc 8
amdgcn.mfma.f32.32x32x16.fp8.bf8 496 nc 14
amdgcn.mfma.f32.32x32x16.fp8.fp8 496 nc 14
amdgcn.mfma.f32.32x32x1f32 498 nc 15
amdgcn.mfma.f32.32x32x2bf16 499 nc 15
amdgcn.mfma.f32.32x32x2f32 485 nc 15
amdgcn.mfma.f32.32x32x4.xf32 500 nc 14
amdgcn.mfma.f32.32x32x4bf16 486 nc 15
amdgcn.mfma.f32.32x32x4bf16.1k 501 nc 15
amdgcn.mfma.f32.32x32x4f16 502 nc 15
amdgcn.mfma.f32.32x32x8bf16.1k 490 nc 15
amdgcn.mfma.f32.32x32x8f16 491 nc 15
amdgcn.mfma.f32.4x4x1f32 492 nc 15
amdgcn.mfma.f32.4x4x2bf16 494 nc 15
amdgcn.mfma.f32.4x4x4bf16.1k 483 nc 15
amdgcn.mfma.f32.4x4x4f16 484 nc 15
amdgcn.mfma.f64.16x16x4f64 503 nc 15
amdgcn.mfma.f64.4x4x4f64 504 nc 15
amdgcn.mfma.i32.16x16x16i8 505 nc 15
amdgcn.mfma.i32.16x16x32.i8 506 nc 14
amdgcn.mfma.i32.16x16x4i8 507 nc 15
amdgcn.mfma.i32.16x16x64.i8 508 nc 8
amdgcn.mfma.i32.32x32x16.i8 509 nc 14
amdgcn.mfma.i32.32x32x32.i8 510 nc 8
amdgcn.mfma.i32.32x32x4i8 511 nc 15
amdgcn.mfma.i32.32x32x8i8 507 nc 15
amdgcn.mfma.i32.4x4x4i8 505 nc 15
amdgcn.mfma.scale.f32.16x16x128.f8f6f4 512 nc 8
amdgcn.mfma.scale.f32.32x32x64.f8f6f4 513 nc 8
amdgcn.mov.dpp 514 nc 15
amdgcn.mov.dpp8 515 nc 8
amdgcn.mov.dpp8 516 nc 7
amdgcn.mqsad.pk.u16.u8 517 n 15
amdgcn.mqsad.u32.u8 518 n 15
amdgcn.msad.u8 10 n 15
amdgcn.mul.i24 519 n 12
amdgcn.mul.i24 121 n 3 12 llvm.amdgcn.mul.i24
amdgcn.mul.u24 519 n 12
amdgcn.mul.u24 121 n 3 12 llvm.amdgcn.mul.u24
amdgcn.mulhi.i24 121 n 15
amdgcn.mulhi.u24 121 n 15
amdgcn.perm 10 n 15
amdgcn.perm.pk16.b4.u4 520 n 8
amdgcn.perm.pk16.b6.u4 521 n 8
amdgcn.perm.pk16.b8.u4 522 n 8
amdgcn.permlane.bcast 10 nc 8
amdgcn.permlane.down 10 nc 8
amdgcn.permlane.idx.gen 121 nc 8
amdgcn.permlane.up 10 nc 8
amdgcn.permlane.xor 10 nc 8
amdgcn.permlane16 523 nc 12
amdgcn.permlane16 524 nc 3 12 llvm.amdgcn.permlane16
amdgcn.permlane16.swap 525 nc 8
amdgcn.permlane16.var 526 nc 12
amdgcn.permlane32.swap 525 nc 8
amdgcn.permlane64 527 nc 12
amdgcn.permlane64 528 nc 2 12 llvm.amdgcn.permlane64
amdgcn.permlanex16 523 nc 12
amdgcn.permlanex16 524 nc 3 12 llvm.amdgcn.permlanex16
amdgcn.permlanex16.var 526 nc 12
amdgcn.pk.add.max.i16 529 n 8
amdgcn.pk.add.max.u16 529 n 8
amdgcn.pk.add.min.i16 529 n 8
amdgcn.pk.add.min.u16 529 n 8
amdgcn.pops.exiting.wave.id 26 ns 12
amdgcn.prng.b32 528 n 8
amdgcn.ps.live 6 n 15
amdgcn.qsad.pk.u16.u8 517 n 15
amdgcn.queue.ptr 112 n 15
amdgcn.raw.atomic.buffer.load 530 m 12
amdgcn.raw.buffer.atomic.add 531 m 15
amdgcn.raw.buffer.atomic.and 531 m 15
amdgcn.raw.buffer.atomic.cmpswap 532 m 15
amdgcn.raw.buffer.atomic.cond.sub.u32 531 m 12
amdgcn.raw.buffer.atomic.dec 531 m 15
amdgcn.raw.buffer.atomic.fadd 533 m 15
amdgcn.raw.buffer.atomic.fmax 533 m 15
amdgcn.raw.buffer.atomic.fmin 533 m 15
amdgcn.raw.buffer.atomic.inc 531 m 15
amdgcn.raw.buffer.atomic.or 531 m 15
amdgcn.raw.buffer.atomic.smax 531 m 15
amdgcn.raw.buffer.atomic.smin 531 m 15
amdgcn.raw.buffer.atomic.sub 531 m 15
amdgcn.raw.buffer.atomic.sub.clamp.u32 531 m 8
amdgcn.raw.buffer.atomic.swap 531 m 15
amdgcn.raw.buffer.atomic.umax 531 m 15
amdgcn.raw.buffer.atomic.umin 531 m 15
amdgcn.raw.buffer.atomic.xor 531 m 15
amdgcn.raw.buffer.load 530 r 15
amdgcn.raw.buffer.load.format 530 r 8
amdgcn.raw.buffer.load.format 534 r 7
amdgcn.raw.buffer.load.lds 535 m 14
amdgcn.raw.buffer.store 536 w 15
amdgcn.raw.buffer.store.format 537 w 15
amdgcn.raw.ptr.atomic.buffer.load 538 ma 12
amdgcn.raw.ptr.buffer.atomic.add 539 ma 12
amdgcn.raw.ptr.buffer.atomic.and 539 ma 12
amdgcn.raw.ptr.buffer.atomic.cmpswap 540 ma 12
amdgcn.raw.ptr.buffer.atomic.cond.sub.u32 539 ma 12
amdgcn.raw.ptr.buffer.atomic.dec 539 ma 12
amdgcn.raw.ptr.buffer.atomic.fadd 541 ma 12
amdgcn.raw.ptr.buffer.atomic.fmax 541 ma 12
amdgcn.raw.ptr.buffer.atomic.fmin 541 ma 12
amdgcn.raw.ptr.buffer.atomic.inc 539 ma 12
amdgcn.raw.ptr.buffer.atomic.or 539 ma 12
amdgcn.raw.ptr.buffer.atomic.smax 539 ma 12
amdgcn.raw.ptr.buffer.atomic.smin 539 ma 12
amdgcn.raw.ptr.buffer.atomic.sub 539 ma 12
amdgcn.raw.ptr.buffer.atomic.sub.clamp.u32 539 ma 8
amdgcn.raw.ptr.buffer.atomic.swap 539 ma 12
amdgcn.raw.ptr.buffer.atomic.umax 539 ma 12
amdgcn.raw.ptr.buffer.atomic.umin 539 ma 12
amdgcn.raw.ptr.buffer.atomic.xor 539 ma 12
amdgcn.raw.ptr.buffer.load 538 ra 12
amdgcn.raw.ptr.buffer.load.format 542 ra 12
amdgcn.raw.ptr.buffer.load.lds 543 ma 12
amdgcn.raw.ptr.buffer.store 544 wa 12
amdgcn.raw.ptr.buffer.store.format 545 wa 12
amdgcn.raw.ptr.tbuffer.load 546 ra 12
amdgcn.raw.ptr.tbuffer.store 547 wa 12
amdgcn.raw.tbuffer.load 548 r 15
amdgcn.raw.tbuffer.store 549 w 15
amdgcn.rcp 1 n 15
amdgcn.rcp.legacy 550 n 15
amdgcn.readfirstlane 527 nc 12
amdgcn.readfirstlane 528 nc 3 12 llvm.amdgcn.readfirstlane
amdgcn.readlane 551 nc 12
amdgcn.readlane 121 nc 3 12 llvm.amdgcn.readlane
amdgcn.reloc.constant 552 n 15
amdgcn.rsq 1 n 15
amdgcn.rsq.clamp 1 n 15
amdgcn.rsq.legacy 550 n 15
amdgcn.s.barrier 23 ncs 15
amdgcn.s.barrier.init 553 ncs 8
amdgcn.s.barrier.init 127 ncs 4
amdgcn.s.barrier.join 119 ncs 8
amdgcn.s.barrier.join 128 ncs 4
amdgcn.s.barrier.leave 554 ncs 8
amdgcn.s.barrier.leave 6 ncs 4
amdgcn.s.barrier.signal 159 ncs 12
amdgcn.s.barrier.signal.isfirst 555 ncs 12
amdgcn.s.barrier.signal.isfirst.var 556 ncs 4
amdgcn.s.barrier.signal.var 553 ncs 8
amdgcn.s.barrier.signal.var 128 ncs 4
amdgcn.s.barrier.wait 554 ncs 12
amdgcn.s.bitreplicate 557 nc 12
amdgcn.s.buffer.load 558 n 15
amdgcn.s.buffer.prefetch.data 559 m 8
amdgcn.s.cluster.barrier 23 ncs 8
amdgcn.s.dcache.inv 23 ns 15
amdgcn.s.dcache.inv.vol 23 ns 15
amdgcn.s.dcache.wb 23 ns 15
amdgcn.s.dcache.wb.vol 23 ns 15
amdgcn.s.decperflevel 159 ns 15
amdgcn.s.get.barrier.state 528 ncs 12
amdgcn.s.get.named.barrier.state 560 ncs 8
amdgcn.s.get.waveid.in.workgroup 26 ns 15
amdgcn.s.getpc 111 n 15
amdgcn.s.getreg 561 ns 15
amdgcn.s.incperflevel 159 ns 15
amdgcn.s.memrealtime 111 ns 15
amdgcn.s.memtime 111 ns 15
amdgcn.s.monitor.sleep 554 ns 8
amdgcn.s.nop 554 ns 12
amdgcn.s.prefetch.data 562 m 8
amdgcn.s.quadmask 563 nc 12
amdgcn.s.sendmsg 564 ns 15
amdgcn.s.sendmsg.rtn 565 ns 14
amdgcn.s.sendmsghalt 564 ns 15
amdgcn.s.sethalt 159 ns 15
amdgcn.s.setprio 554 ns 14
amdgcn.s.setprio.inc.wg 554 ns 8
amdgcn.s.setreg 564 ns 15
amdgcn.s.sleep 159 ns 15
amdgcn.s.sleep.var 128 ns 12
amdgcn.s.ttracedata 128 ns 12
amdgcn.s.ttracedata.imm 554 ns 12
amdgcn.s.wait.asynccnt 554 mi 8
amdgcn.s.wait.bvhcnt 554 ns 12
amdgcn.s.wait.dscnt 554 ns 12
amdgcn.s.wait.event.export.ready 23 ns 14
amdgcn.s.wait.expcnt 554 ns 12
amdgcn.s.wait.kmcnt 554 ns 12
amdgcn.s.wait.loadcnt 554 ns 12
amdgcn.s.wait.samplecnt 554 ns 12
amdgcn.s.wait.storecnt 554 ns 12
amdgcn.s.wait.tensorcnt 554 mi 8
amdgcn.s.waitcnt 159 ns 15
amdgcn.s.wakeup.barrier 119 ncs 8
amdgcn.s.wakeup.barrier 128 ncs 4
amdgcn.s.wqm 563 nc 12
amdgcn.sad.hi.u8 10 n 15
amdgcn.sad.u16 10 n 15
amdgcn.sad.u8 10 n 15
amdgcn.sat.pk4.i4.i8 566 n 8
amdgcn.sat.pk4.u4.u8 566 n 8
amdgcn.sbfe 567 n 15
amdgcn.sched.barrier 159 ncs 14
amdgcn.sched.group.barrier 568 ncs 14
amdgcn.sdot2 569 n 15
amdgcn.sdot4 8 n 15
amdgcn.sdot8 8 n 15
amdgcn.set.inactive 570 nc 12
amdgcn.set.inactive 571 nc 3
amdgcn.set.inactive.chain.arg 571 nc 12
amdgcn.sffbh 572 n 15
amdgcn.sin 1 n 15
amdgcn.smfmac.f32.16x16x128.bf8.bf8 573 nc 8
amdgcn.smfmac.f32.16x16x128.bf8.fp8 573 nc 8
amdgcn.smfmac.f32.16x16x128.fp8.bf8 573 nc 8
amdgcn.smfmac.f32.16x16x128.fp8.fp8 573 nc 8
amdgcn.smfmac.f32.16x16x32.bf16 574 nc 14
amdgcn.smfmac.f32.16x16x32.f16 575 nc 14
amdgcn.smfmac.f32.16x16x64.bf16 576 nc 8
amdgcn.smfmac.f32.16x16x64.bf8.bf8 577 nc 14
amdgcn.smfmac.f32.16x16x64.bf8.fp8 577 nc 14
amdgcn.smfmac.f32.16x16x64.f16 578 nc 8
amdgcn.smfmac.f32.16x16x64.fp8.bf8 577 nc 14
amdgcn.smfmac.f32.16x16x64.fp8.fp8 577 nc 14
amdgcn.smfmac.f32.32x32x16.bf16 579 nc 14
amdgcn.smfmac.f32.32x32x16.f16 580 nc 14
amdgcn.smfmac.f32.32x32x32.bf16 581 nc 8
amdgcn.smfmac.f32.32x32x32.bf8.bf8 582 nc 14
amdgcn.smfmac.f32.32x32x32.bf8.fp8 582 nc 14
amdgcn.smfmac.f32.32x32x32.f16 583 nc 8
amdgcn.smfmac.f32.32x32x32.fp8.bf8 582 nc 14
amdgcn.smfmac.f32.32x32x32.fp8.fp8 582 nc 14
amdgcn.smfmac.f32.32x32x64.bf8.bf8 584 nc 8
amdgcn.smfmac.f32.32x32x64.bf8.fp8 584 nc 8
amdgcn.smfmac.f32.32x32x64.fp8.bf8 584 nc 8
amdgcn.smfmac.f32.32x32x64.fp8.fp8 584 nc 8
amdgcn.smfmac.i32.16x16x128.i8 585 nc 8
amdgcn.smfmac.i32.16x16x64.i8 586 nc 14
amdgcn.smfmac.i32.32x32x32.i8 587 nc 14
amdgcn.smfmac.i32.32x32x64.i8 588 nc 8
amdgcn.softwqm 527 n 15
amdgcn.sqrt 1 n 15
amdgcn.strict.wqm 527 nc 15
amdgcn.strict.wwm 527 nc 15
amdgcn.struct.atomic.buffer.load 589 m 8
amdgcn.struct.buffer.atomic.add 590 m 15
amdgcn.struct.buffer.atomic.and 590 m 15
amdgcn.struct.buffer.atomic.cmpswap 591 m 15
amdgcn.struct.buffer.atomic.cond.sub.u32 590 m 12
amdgcn.struct.buffer.atomic.dec 590 m 15
amdgcn.struct.buffer.atomic.fadd 592 m 15
amdgcn.struct.buffer.atomic.fmax 592 m 15
amdgcn.struct.buffer.atomic.fmin 592 m 15
amdgcn.struct.buffer.atomic.inc 590 m 15
amdgcn.struct.buffer.atomic.or 590 m 15
amdgcn.struct.buffer.atomic.smax 590 m 15
amdgcn.struct.buffer.atomic.smin 590 m 15
amdgcn.struct.buffer.atomic.sub 590 m 15
amdgcn.struct.buffer.atomic.sub.clamp.u32 590 m 8
amdgcn.struct.buffer.atomic.swap 590 m 15
amdgcn.struct.buffer.atomic.umax 590 m 15
amdgcn.struct.buffer.atomic.umin 590 m 15
amdgcn.struct.buffer.atomic.xor 590 m 15
amdgcn.struct.buffer.load 589 r 15
amdgcn.struct.buffer.load.format 589 r 15
amdgcn.struct.buffer.load.lds 593 m 14
amdgcn.struct.buffer.store 594 w 15
amdgcn.struct.buffer.store.format 594 w 15
amdgcn.struct.ptr.atomic.buffer.load 595 ma 8
amdgcn.struct.ptr.buffer.atomic.add 596 ma 12
amdgcn.struct.ptr.buffer.atomic.and 596 ma 12
amdgcn.struct.ptr.buffer.atomic.cmpswap 597 ma 12
amdgcn.struct.ptr.buffer.atomic.cond.sub.u32 596 ma 12
amdgcn.struct.ptr.buffer.atomic.dec 596 ma 12
amdgcn.struct.ptr.buffer.atomic.fadd 598 ma 12
amdgcn.struct.ptr.buffer.atomic.fmax 598 ma 12
amdgcn.struct.ptr.buffer.atomic.fmin 598 ma 12
amdgcn.struct.ptr.buffer.atomic.inc 596 ma 12
amdgcn.struct.ptr.buffer.atomic.or 596 ma 12
amdgcn.struct.ptr.buffer.atomic.smax 596 ma 12
amdgcn.struct.ptr.buffer.atomic.smin 596 ma 12
amdgcn.struct.ptr.buffer.atomic.sub 596 ma 12
amdgcn.struct.ptr.buffer.atomic.sub.clamp.u32 596 ma 8
amdgcn.struct.ptr.buffer.atomic.swap 596 ma 12
amdgcn.struct.ptr.buffer.atomic.umax 596 ma 12
amdgcn.struct.ptr.buffer.atomic.umin 596 ma 12
amdgcn.struct.ptr.buffer.atomic.xor 596 ma 12
amdgcn.struct.ptr.buffer.load 595 ra 12
amdgcn.struct.ptr.buffer.load.format 595 ra 12
amdgcn.struct.ptr.buffer.load.lds 599 ma 12
amdgcn.struct.ptr.buffer.store 600 wa 12
amdgcn.struct.ptr.buffer.store.format 600 wa 12
amdgcn.struct.ptr.tbuffer.load 601 ra 12
amdgcn.struct.ptr.tbuffer.store 602 wa 12
amdgcn.struct.tbuffer.load 603 r 15
amdgcn.struct.tbuffer.store 604 w 15
amdgcn.sudot4 605 n 14
amdgcn.sudot8 605 n 14
amdgcn.swmmac.bf16.16x16x32.bf16 606 nc 12
amdgcn.swmmac.bf16.16x16x64.bf16 607 nc 8
amdgcn.swmmac.bf16f32.16x16x64.bf16 607 nc 8
amdgcn.swmmac.f16.16x16x128.bf8.bf8 608 nc 8
amdgcn.swmmac.f16.16x16x128.bf8.fp8 608 nc 8
amdgcn.swmmac.f16.16x16x128.fp8.bf8 608 nc 8
amdgcn.swmmac.f16.16x16x128.fp8.fp8 608 nc 8
amdgcn.swmmac.f16.16x16x32.f16 609 nc 12
amdgcn.swmmac.f16.16x16x64.f16 607 nc 8
amdgcn.swmmac.f32.16x16x128.bf8.bf8 608 nc 8
amdgcn.swmmac.f32.16x16x128.bf8.fp8 608 nc 8
amdgcn.swmmac.f32.16x16x128.fp8.bf8 608 nc 8
amdgcn.swmmac.f32.16x16x128.fp8.fp8 608 nc 8
amdgcn.swmmac.f32.16x16x32.bf16 610 nc 12
amdgcn.swmmac.f32.16x16x32.bf8.bf8 610 nc 12
amdgcn.swmmac.f32.16x16x32.bf8.fp8 610 nc 12
amdgcn.swmmac.f32.16x16x32.f16 609 nc 12
amdgcn.swmmac.f32.16x16x32.fp8.bf8 610 nc 12
amdgcn.swmmac.f32.16x16x32.fp8.fp8 610 nc 12
amdgcn.swmmac.f32.16x16x64.bf16 607 nc 8
amdgcn.swmmac.f32.16x16x64.f16 607 nc 8
amdgcn.swmmac.i32.16x16x128.iu8 611 nc 8
amdgcn.swmmac.i32.16x16x128.iu8 612 m 0 8 llvm.amdgcn.swmmac.i32.16x16x128.iu8
amdgcn.swmmac.i32.16x16x32.iu4 613 nc 12
amdgcn.swmmac.i32.16x16x32.iu8 613 nc 12
amdgcn.swmmac.i32.16x16x64.iu4 613 nc 12
amdgcn.tanh 1 n 8
amdgcn.tbuffer.load 614 r 3
amdgcn.tbuffer.store 615 w 3
amdgcn.tensor.load.to.lds 616 mc 8
amdgcn.tensor.load.to.lds.d2 617 mc 8
amdgcn.tensor.store.from.lds 616 mc 8
amdgcn.tensor.store.from.lds.d2 617 mc 8
amdgcn.trig.preop 477 n 15
amdgcn.ubfe 567 n 15
amdgcn.udot2 569 n 15
amdgcn.udot4 8 n 15
amdgcn.udot8 8 n 15
amdgcn.unreachable 23 mc 15
amdgcn.update.dpp 618 nc 12
amdgcn.update.dpp 619 nc 3
amdgcn.wave.barrier 23 ncs 15
amdgcn.wave.id 26 n 12
amdgcn.wave.reduce.add 515 nc 8
amdgcn.wave.reduce.and 515 nc 8
amdgcn.wave.reduce.fadd 515 nc 8
amdgcn.wave.reduce.fmax 515 nc 8
amdgcn.wave.reduce.fmin 515 nc 8
amdgcn.wave.reduce.fsub 515 nc 8
amdgcn.wave.reduce.max 515 nc 8
amdgcn.wave.reduce.min 515 nc 8
amdgcn.wave.reduce.or 515 nc 8
amdgcn.wave.reduce.sub 515 nc 8
amdgcn.wave.reduce.umax 515 nc 8
amdgcn.wave.reduce.umax 516 nc 4
amdgcn.wave.reduce.umin 515 nc 8
amdgcn.wave.reduce.umin 516 nc 4
amdgcn.wave.reduce.xor 515 nc 8
amdgcn.wave.shuffle 551 nc 8
amdgcn.wavefrontsize 26 n 15
amdgcn.wmma.bf16.16x16x16.bf16 620 nc 12
amdgcn.wmma.bf16.16x16x16.bf16 621 nc 2 12 llvm.amdgcn.wmma.bf16.16x16x16.bf16
amdgcn.wmma.bf16.16x16x16.bf16.tied 620 nc 12
amdgcn.wmma.bf16.16x16x32.bf16 622 nc 8
amdgcn.wmma.bf16f32.16x16x32.bf16 623 nc 8
amdgcn.wmma.f16.16x16x128.bf8.bf8 624 nc 8
amdgcn.wmma.f16.16x16x128.bf8.fp8 624 nc 8
amdgcn.wmma.f16.16x16x128.fp8.bf8 624 nc 8
amdgcn.wmma.f16.16x16x128.fp8.fp8 624 nc 8
amdgcn.wmma.f16.16x16x16.f16 625 nc 12
amdgcn.wmma.f16.16x16x16.f16 626 nc 2 12 llvm.amdgcn.wmma.f16.16x16x16.f16
amdgcn.wmma.f16.16x16x16.f16.tied 625 nc 12
amdgcn.wmma.f16.16x16x32.f16 622 nc 8
amdgcn.wmma.f16.16x16x64.bf8.bf8 624 nc 8
amdgcn.wmma.f16.16x16x64.bf8.fp8 624 nc 8
amdgcn.wmma.f16.16x16x64.fp8.bf8 624 nc 8
amdgcn.wmma.f16.16x16x64.fp8.fp8 624 nc 8
amdgcn.wmma.f32.16x16x128.bf8.bf8 624 nc 8
amdgcn.wmma.f32.16x16x128.bf8.fp8 624 nc 8
amdgcn.wmma.f32.16x16x128.f8f6f4 627 nc 8
amdgcn.wmma.f32.16x16x128.fp8.bf8 624 nc 8
amdgcn.wmma.f32.16x16x128.fp8.fp8 624 nc 8
amdgcn.wmma.f32.16x16x16.bf16 628 nc 12
amdgcn.wmma.f32.16x16x16.bf16 629 nc 2 12 llvm.amdgcn.wmma.f32.16x16x16.bf16
amdgcn.wmma.f32.16x16x16.bf8.bf8 628 nc 12
amdgcn.wmma.f32.16x16x16.bf8.fp8 628 nc 12
amdgcn.wmma.f32.16x16x16.f16 630 nc 12
amdgcn.wmma.f32.16x16x16.f16 631 nc 2 12 llvm.amdgcn.wmma.f32.16x16x16.f16
amdgcn.wmma.f32.16x16x16.fp8.bf8 628 nc 12
amdgcn.wmma.f32.16x16x16.fp8.fp8 628 nc 12
amdgcn.wmma.f32.16x16x32.bf16 622 nc 8
amdgcn.wmma.f32.16x16x32.f16 622 nc 8
amdgcn.wmma.f32.16x16x4.f32 622 nc 8
amdgcn.wmma.f32.16x16x64.bf8.bf8 624 nc 8
amdgcn.wmma.f32.16x16x64.bf8.fp8 624 nc 8
amdgcn.wmma.f32.16x16x64.fp8.bf8 624 nc 8
amdgcn.wmma.f32.16x16x64.fp8.fp8 624 nc 8
amdgcn.wmma.f32.32x16x128.f4 632 nc 8
amdgcn.wmma.i32.16x16x16.iu4 633 nc 12
amdgcn.wmma.i32.16x16x16.iu4 634 nc 2 12 llvm.amdgcn.wmma.i32.16x16x16.iu4
amdgcn.wmma.i32.16x16x16.iu8 633 nc 12
amdgcn.wmma.i32.16x16x16.iu8 635 nc 2 12 llvm.amdgcn.wmma.i32.16x16x16.iu8
amdgcn.wmma.i32.16x16x32.iu4 633 nc 12
amdgcn.wmma.i32.16x16x64.iu8 636 nc 8
amdgcn.wmma.i32.16x16x64.iu8 637 m 0 8 llvm.amdgcn.wmma.i32.16x16x64.iu8
amdgcn.wmma.scale.f32.16x16x128.f8f6f4 638 nc 8
amdgcn.wmma.scale.f32.32x16x128.f4 639 nc 8
amdgcn.wmma.scale16.f32.16x16x128.f8f6f4 640 nc 8
amdgcn.wmma.scale16.f32.32x16x128.f4 641 nc 8
amdgcn.workgroup.id.x 26 n 15
amdgcn.workgroup.id.y 26 n 15
amdgcn.workgroup.id.z 26 n 15
amdgcn.workitem.id.x 26 n 15
amdgcn.workitem.id.y 26 n 15
amdgcn.workitem.id.z 26 n 15
amdgcn.wqm 527 n 15
amdgcn.wqm.demote 476 wi 15
amdgcn.wqm.vote 642 nc 15
amdgcn.writelane 643 nc 12
amdgcn.writelane 10 nc 3 12 llvm.amdgcn.writelane
amdgcn.wwm 527 nc 15
annotation 644 mi 14
annotation 645 mi 1 14 llvm.annotation
arithmetic.fence 1 n 15
asan.check.memaccess 148 m 15
asin 1 n 12
assume 476 wi 15
atan 1 n 12
atan2 646 n 8
bitreverse 572 n 15
bswap 572 n 15
call.preallocated.arg 647 m 8
call.preallocated.arg 648 m 7
call.preallocated.setup 649 m 8
call.preallocated.setup 650 m 7
call.preallocated.teardown 651 m 15
callbr.landingpad 527 m 12
canonicalize 1 n 15
ceil 1 n 15
clear_cache 652 m 15
clmul 571 n 8
codeview.annotation 653 mi 15
convert.from.fp16 654 n 15
convert.to.fp16 655 n 15
copysign 646 n 15
coro.align 656 n 15
coro.alloc 657 m 15
coro.alloca.alloc 658 m 15
coro.alloca.free 651 m 15
coro.alloca.get 659 m 15
coro.async.context.alloc 660 m 15
coro.async.context.dealloc 661 m 15
coro.async.resume 662 m 15
coro.async.size.replace 652 m 15
coro.await.suspend.bool 663 m 12
coro.await.suspend.handle 664 m 12
coro.await.suspend.void 664 m 12
coro.begin 665 m 15
coro.begin.custom.abi 666 m 8
coro.destroy 661 m 15
coro.done 475 ma 15
coro.end 667 m 8
coro.end 668 m 4
coro.end 669 m 3 12 llvm.coro.end
coro.end.async 670 m 8
coro.end.async 671 m 7
coro.end.results 672 m 12
coro.frame 662 n 15
coro.free 665 ra 15
coro.id 673 ra 15
coro.id.async 674 m 15
coro.id.retcon 675 m 15
coro.id.retcon.once 675 m 15
coro.is_in_ramp 6 n 8
coro.noop 662 n 15
coro.prepare.async 3 n 15
coro.prepare.retcon 3 n 15
coro.promise 676 n 15
coro.resume 661 m 15
coro.save 677 m 15
coro.size 656 n 15
coro.subfn.addr 678 ra 15
coro.suspend 679 m 15
coro.suspend.async 680 m 15
coro.suspend.retcon 681 m 15
cos 1 n 15
cosh 1 n 12
ctlz 0 n 15
ctlz 572 m 0 15 llvm.ctlz
ctpop 572 n 15
cttz 0 n 15
cttz 572 m 0 15 llvm.cttz
dbg.addr 682 n 3 8
dbg.assign 683 n 14
dbg.declare 682 n 15
dbg.label 653 n 15
dbg.value 682 n 15
dbg.value 684 m 0 15
debugtrap 23 m 15
donothing 23 n 15
eh.dwarf.cfa 685 m 15
eh.exceptioncode 686 n 15
eh.exceptionpointer 687 n 15
eh.recoverfp 660 n 15
eh.return.i32 688 m 15
eh.return.i64 689 m 15
eh.sjlj.callsite 159 n 14
eh.sjlj.callsite 128 n 1
eh.sjlj.functioncontext 661 m 15
eh.sjlj.longjmp 661 mx 15
eh.sjlj.lsda 662 n 15
eh.sjlj.setjmp 690 m 15
eh.sjlj.setup.dispatch 23 m 15
eh.typeid.for 691 n 12
eh.typeid.for 690 n 3 12 llvm.eh.typeid.for
eh.unwind.init 23 m 15
exp 1 n 15
exp10 1 n 12
exp2 1 n 15
expect 571 n 15
expect.with.probability 692 n 14
expect.with.probability 693 n 1
experimental.constrained.acos 694 mi 12
experimental.constrained.asin 694 mi 12
experimental.constrained.atan 694 mi 12
experimental.constrained.atan2 695 mi 8
experimental.constrained.ceil 696 mi 15
experimental.constrained.cos 694 mi 15
experimental.constrained.cosh 694 mi 12
experimental.constrained.exp 694 mi 15
experimental.constrained.exp2 694 mi 15
experimental.constrained.fadd 695 mi 15
experimental.constrained.fcmp 697 mi 15
experimental.constrained.fcmps 697 mi 15
experimental.constrained.fdiv 695 mi 15
experimental.constrained.floor 696 mi 15
experimental.constrained.fma 698 mi 15
experimental.constrained.fmul 695 mi 15
experimental.constrained.fmuladd 698 mi 15
experimental.constrained.fpext 699 mi 15
experimental.constrained.fptosi 700 mi 15
experimental.constrained.fptoui 700 mi 15
experimental.constrained.fptrunc 701 mi 15
experimental.constrained.frem 695 mi 15
experimental.constrained.fsub 695 mi 15
experimental.constrained.ldexp 702 mi 12
experimental.constrained.llrint 703 mi 15
experimental.constrained.llround 700 mi 15
experimental.constrained.log 694 mi 15
experimental.constrained.log10 694 mi 15
experimental.constrained.log2 694 mi 15
experimental.constrained.lrint 703 mi 15
experimental.constrained.lround 700 mi 15
experimental.constrained.maximum 704 mi 15
experimental.constrained.maxnum 704 mi 15
experimental.constrained.minimum 704 mi 15
experimental.constrained.minnum 704 mi 15
experimental.constrained.nearbyint 694 mi 15
experimental.constrained.pow 695 mi 15
experimental.constrained.powi 705 mi 15
experimental.constrained.rint 694 mi 15
experimental.constrained.round 696 mi 15
experimental.constrained.roundeven 696 mi 15
experimental.constrained.sin 694 mi 15
experimental.constrained.sinh 694 mi 12
experimental.constrained.sitofp 706 mi 15
experimental.constrained.sqrt 694 mi 15
experimental.constrained.tan 694 mi 12
experimental.constrained.tanh 694 mi 12
experimental.constrained.trunc 696 mi 15
experimental.constrained.uitofp 706 mi 15
experimental.convergence.anchor 707 nc 12
experimental.convergence.entry 707 nc 12
experimental.convergence.loop 707 nc 12
experimental.cttz.elts 708 n 12
experimental.deoptimize 681 m 15
experimental.gc.get.pointer.base 9 n 15
experimental.gc.get.pointer.offset 709 n 15
experimental.gc.relocate 710 n 15
experimental.gc.result 711 n 15
experimental.gc.statepoint 712 m 15
experimental.get.vector.length 713 n 12
experimental.guard 714 m 15
experimental.memset.pattern 715 wa 8
experimental.noalias.scope.decl 653 mi 15
experimental.patchpoint 716 m 8
experimental.patchpoint 717 m 4
experimental.patchpoint.i64 718 m 3
experimental.patchpoint.void 719 m 8
experimental.patchpoint.void 720 m 7
experimental.stackmap 721 m 8
experimental.stackmap 722 m 7
experimental.stepvector 723 n 7 8 llvm.stepvector
experimental.vector.compress 724 n 12
experimental.vector.extract 725 n 1 14 llvm.vector.extract
experimental.vector.extract.last.active 726 n 8
experimental.vector.histogram.add 727 ma 12
experimental.vector.histogram.uadd.sat 727 ma 8
experimental.vector.histogram.umax 727 ma 8
experimental.vector.histogram.umin 727 ma 8
experimental.vector.insert 728 n 1 14 llvm.vector.insert
experimental.vector.match 729 n 8
experimental.vector.partial.reduce.add 730 n 4 8 llvm.vector.partial.reduce.add
experimental.vector.reduce.add 731 m 0 15 llvm.vector.reduce.add
experimental.vector.reduce.and 731 m 0 15 llvm.vector.reduce.and
experimental.vector.reduce.fmax 731 m 0 15 llvm.vector.reduce.fmax
experimental.vector.reduce.fmin 731 m 0 15 llvm.vector.reduce.fmin
experimental.vector.reduce.mul 731 m 0 15 llvm.vector.reduce.mul
experimental.vector.reduce.or 731 m 0 15 llvm.vector.reduce.or
experimental.vector.reduce.smax 731 m 0 15 llvm.vector.reduce.smax
experimental.vector.reduce.smin 731 m 0 15 llvm.vector.reduce.smin
experimental.vector.reduce.umax 731 m 0 15 llvm.vector.reduce.umax
experimental.vector.reduce.umin 731 m 0 15 llvm.vector.reduce.umin
experimental.vector.reduce.xor 731 m 0 15 llvm.vector.reduce.xor
experimental.vector.reverse 732 n 3 12 llvm.vector.reverse
experimental.vector.splice 733 n 3 12 llvm.vector.splice.left
experimental.vp.reverse 734 n 12
experimental.vp.splat 735 n 4
experimental.vp.splice 736 n 15
experimental.vp.strided.load 737 ra 14
experimental.vp.strided.store 738 wa 14
experimental.widenable.condition 6 mi 15
fabs 1 n 15
fake.use 739 mis 8
floor 1 n 15
flt.rounds 26 mi 1 14 llvm.get.rounding
fma 113 n 15
fmuladd 113 n 15
fptosi.sat 149 n 15
fptoui.sat 149 n 15
fptrunc.round 699 n 14
frameaddress 740 n 15
frexp 741 n 12
fshl 742 n 15
fshr 742 n 15
gcread 660 ra 15
gcroot 652 m 15
gcwrite 664 ma 15
get.active.lane.mask 743 n 15
get.dynamic.area.offset 656 m 15
get.fpenv 656 mi 12
get.fpmode 656 mi 12
get.rounding 26 mi 14
hwasan.check.memaccess 744 m 15
hwasan.check.memaccess.fixedshadow 745 m 12
hwasan.check.memaccess.shortgranules 744 m 15
hwasan.check.memaccess.shortgranules.fixedshadow 745 m 12
icall.branch.funnel 739 m 15
init.trampoline 664 ma 15
instrprof.callsite 746 m 12
instrprof.cover 747 m 15
instrprof.increment 747 m 15
instrprof.increment.step 748 m 15
instrprof.mcdc.parameters 749 m 12
instrprof.mcdc.tvbitmap.update 750 m 12
instrprof.timestamp 747 m 12
instrprof.value.profile 751 m 15
invariant.end 752 ma 15
invariant.group.barrier 753 m 0 15 llvm.launder.invariant.group
invariant.start 754 ma 15
is.constant 755 nc 15
is.fpclass 756 n 14
launder.invariant.group 753 mi 15
ldexp 757 n 12
lifetime.end 758 ma 8
lifetime.end 759 ma 7 8
lifetime.end 760 m 0 15
lifetime.start 758 ma 8
lifetime.start 759 ma 7 8
lifetime.start 760 m 0 15
llrint 149 n 15
llround 149 n 15
load.relative 761 ra 15
localaddress 662 n 15
localescape 739 m 15
localrecover 762 n 15
log 1 n 15
log10 1 n 15
log2 1 n 15
loop.decrement 474 m 15
loop.decrement.reg 571 m 15
loop.dependence.raw.mask 763 n 8
loop.dependence.war.mask 763 n 8
lrint 149 n 15
lround 149 n 15
masked.compressstore 764 wa 12
masked.compressstore 765 wa 3
masked.expandload 766 r 12
masked.expandload 767 r 3
masked.gather 768 r 8
masked.gather 769 r 7 8 llvm.masked.gather
masked.load 770 ra 8
masked.load 771 ra 7 8 llvm.masked.load
masked.scatter 772 w 8
masked.scatter 773 w 7 8 llvm.masked.scatter
masked.store 774 wa 8
masked.store 775 wa 7 8 llvm.masked.store
matrix.column.major.load 776 ra 12
matrix.column.major.load 777 ra 3
matrix.column.major.store 778 wa 12
matrix.column.major.store 779 wa 3
matrix.multiply 780 n 15
matrix.transpose 781 n 15
maximum 646 n 15
maximumnum 646 n 8
maxnum 646 n 15
memcpy 782 ma 15
memcpy 783 m 0 15 llvm.memcpy
memcpy.element.unordered.atomic 784 ma 15
memcpy.inline 782 ma 12
memcpy.inline 785 ma 3
memmove 782 ma 15
memmove 783 m 0 15 llvm.memmove
memmove.element.unordered.atomic 784 ma 15
memset 786 wa 15
memset 787 m 0 15 llvm.memset
memset.element.unordered.atomic 788 wa 15
memset.inline 786 wa 12
memset.inline 789 wa 2
minimum 646 n 15
minimumnum 646 n 8
minnum 646 n 15
modf 790 n 8
nearbyint 1 n 15
nvvm.abs.bf16 791 n 4 8 llvm.nvvm.fabs
nvvm.abs.bf16 792 n 2 12 llvm.nvvm.fabs
nvvm.abs.bf16x2 793 n 4 8 llvm.nvvm.fabs
nvvm.abs.bf16x2 528 n 2 12 llvm.nvvm.fabs
nvvm.abs.i 528 m 0 15
nvvm.abs.ll 794 m 0 15
nvvm.activemask 26 mics 12
nvvm.add.rm.d 795 n 15
nvvm.add.rm.f 138 n 15
nvvm.add.rm.ftz.f 138 n 15
nvvm.add.rm.ftz.sat.f 138 n 8
nvvm.add.rm.sat.f 138 n 8
nvvm.add.rn.d 795 n 15
nvvm.add.rn.f 138 n 15
nvvm.add.rn.ftz.f 138 n 15
nvvm.add.rn.ftz.sat.f 138 n 8
nvvm.add.rn.sat.f 138 n 8
nvvm.add.rp.d 795 n 15
nvvm.add.rp.f 138 n 15
nvvm.add.rp.ftz.f 138 n 15
nvvm.add.rp.ftz.sat.f 138 n 8
nvvm.add.rp.sat.f 138 n 8
nvvm.add.rz.d 795 n 15
nvvm.add.rz.f 138 n 15
nvvm.add.rz.ftz.f 138 n 15
nvvm.add.rz.ftz.sat.f 138 n 8
nvvm.add.rz.sat.f 138 n 8
nvvm.applypriority.L2.evict.normal 796 ma 8
nvvm.applypriority.global.L2.evict.normal 797 ma 8
nvvm.atomic.add.gen.f.cta 798 ma 15
nvvm.atomic.add.gen.f.sys 798 ma 15
nvvm.atomic.add.gen.i.cta 799 ma 15
nvvm.atomic.add.gen.i.sys 799 ma 15
nvvm.atomic.and.gen.i.cta 799 ma 15
nvvm.atomic.and.gen.i.sys 799 ma 15
nvvm.atomic.cas.gen.i.cta 800 ma 15
nvvm.atomic.cas.gen.i.sys 800 ma 15
nvvm.atomic.dec.gen.i.cta 799 ma 15
nvvm.atomic.dec.gen.i.sys 799 ma 15
nvvm.atomic.exch.gen.i.cta 799 ma 15
nvvm.atomic.exch.gen.i.sys 799 ma 15
nvvm.atomic.inc.gen.i.cta 799 ma 15
nvvm.atomic.inc.gen.i.sys 799 ma 15
nvvm.atomic.load.add.f32 801 m 0 15 atomicrmw fadd
nvvm.atomic.load.add.f64 802 m 0 15 atomicrmw fadd
nvvm.atomic.load.dec.32 12 ma 7 8 atomicrmw udec_wrap
nvvm.atomic.load.inc.32 12 ma 7 8 atomicrmw uinc_wrap
nvvm.atomic.max.gen.i.cta 799 ma 15
nvvm.atomic.max.gen.i.sys 799 ma 15
nvvm.atomic.min.gen.i.cta 799 ma 15
nvvm.atomic.min.gen.i.sys 799 ma 15
nvvm.atomic.or.gen.i.cta 799 ma 15
nvvm.atomic.or.gen.i.sys 799 ma 15
nvvm.atomic.xor.gen.i.cta 799 ma 15
nvvm.atomic.xor.gen.i.sys 799 ma 15
nvvm.bar.sync 128 mc 7 8 llvm.nvvm.barrier.cta.sync.aligned.all
nvvm.bar.warp.sync 128 mc 15
nvvm.barrier 127 mc 7 8 llvm.nvvm.barrier.cta.sync.aligned.count
nvvm.barrier.cluster.arrive 23 mc 12
nvvm.barrier.cluster.arrive.aligned 23 mc 12
nvvm.barrier.cluster.arrive.relaxed 23 mc 12
nvvm.barrier.cluster.arrive.relaxed.aligned 23 mc 12
nvvm.barrier.cluster.wait 23 mc 12
nvvm.barrier.cluster.wait.aligned 23 mc 12
nvvm.barrier.cta.arrive.aligned.count 127 mc 8
nvvm.barrier.cta.arrive.count 127 mc 8
nvvm.barrier.cta.red.and.aligned.all 803 mc 8
nvvm.barrier.cta.red.and.aligned.count 804 mc 8
nvvm.barrier.cta.red.and.all 803 mc 8
nvvm.barrier.cta.red.and.count 804 mc 8
nvvm.barrier.cta.red.or.aligned.all 803 mc 8
nvvm.barrier.cta.red.or.aligned.count 804 mc 8
nvvm.barrier.cta.red.or.all 803 mc 8
nvvm.barrier.cta.red.or.count 804 mc 8
nvvm.barrier.cta.red.popc.aligned.all 805 mc 8
nvvm.barrier.cta.red.popc.aligned.count 806 mc 8
nvvm.barrier.cta.red.popc.all 805 mc 8
nvvm.barrier.cta.red.popc.count 806 mc 8
nvvm.barrier.cta.sync.aligned.all 128 mc 8
nvvm.barrier.cta.sync.aligned.count 127 mc 8
nvvm.barrier.cta.sync.all 128 mc 8
nvvm.barrier.cta.sync.count 127 mc 8
nvvm.barrier.n 128 mc 7 8 llvm.nvvm.barrier.cta.sync.aligned.all
nvvm.barrier.sync 128 mc 7 8 llvm.nvvm.barrier.cta.sync.all
nvvm.barrier.sync.cnt 127 mc 7 8 llvm.nvvm.barrier.cta.sync.count
nvvm.barrier0 23 mc 7 8 llvm.nvvm.barrier.cta.sync.aligned.all
nvvm.barrier0.and 528 mc 7 8 llvm.nvvm.barrier.cta.red.and.aligned.all
nvvm.barrier0.or 528 mc 7 8 llvm.nvvm.barrier.cta.red.or.aligned.all
nvvm.barrier0.popc 528 mc 7 8 llvm.nvvm.barrier.cta.red.popc.aligned.all
nvvm.bf16x2.to.ue8m0x2.rp 807 n 8
nvvm.bf16x2.to.ue8m0x2.rp.satfinite 807 n 8
nvvm.bf16x2.to.ue8m0x2.rz 807 n 8
nvvm.bf16x2.to.ue8m0x2.rz.satfinite 807 n 8
nvvm.bf2h.rn 808 n 12
nvvm.bf2h.rn.ftz 808 n 12
nvvm.bitcast.d2ll 809 n 7 8
nvvm.bitcast.f2i 810 n 7 8
nvvm.bitcast.i2f 39 n 7 8
nvvm.bitcast.ll2d 811 n 7 8
nvvm.bmsk.clamp 121 n 8
nvvm.bmsk.wrap 121 n 8
nvvm.brev32 528 m 0 15 llvm.bitreverse
nvvm.brev64 794 m 0 15 llvm.bitreverse
nvvm.ceil.d 812 n 15
nvvm.ceil.f 550 n 15
nvvm.ceil.ftz.f 550 n 15
nvvm.clusterlaunchcontrol.query_cancel.get_first_ctaid.x 813 n 8
nvvm.clusterlaunchcontrol.query_cancel.get_first_ctaid.y 813 n 8
nvvm.clusterlaunchcontrol.query_cancel.get_first_ctaid.z 813 n 8
nvvm.clusterlaunchcontrol.query_cancel.is_canceled 814 n 8
nvvm.clusterlaunchcontrol.try_cancel.async.multicast.shared 815 mas 8
nvvm.clusterlaunchcontrol.try_cancel.async.shared 815 mas 8
nvvm.clz.i 528 m 0 15 llvm.ctlz
nvvm.clz.ll 816 m 0 15 llvm.ctlz
nvvm.compiler.error 758 m 15
nvvm.compiler.warn 758 m 15
nvvm.cos.approx.f 550 n 15
nvvm.cos.approx.ftz.f 550 n 15
nvvm.cp.async.bulk.commit.group 23 m 12
nvvm.cp.async.bulk.global.to.shared.cluster 817 mac 8
nvvm.cp.async.bulk.global.to.shared.cluster 818 m 0 8 llvm.nvvm.cp.async.bulk.global.to.shared.cluster
nvvm.cp.async.bulk.global.to.shared.cta 819 mac 8
nvvm.cp.async.bulk.prefetch.L2 820 mac 8
nvvm.cp.async.bulk.shared.cta.to.cluster 821 mac 8
nvvm.cp.async.bulk.shared.cta.to.cluster 822 m 0 8 llvm.nvvm.cp.async.bulk.shared.cta.to.cluster
nvvm.cp.async.bulk.shared.cta.to.global 823 mac 8
nvvm.cp.async.bulk.shared.cta.to.global.bytemask 824 mac 8
nvvm.cp.async.bulk.tensor.g2s.cta.im2col.3d 825 mc 8
nvvm.cp.async.bulk.tensor.g2s.cta.im2col.4d 826 mc 8
nvvm.cp.async.bulk.tensor.g2s.cta.im2col.5d 827 mc 8
nvvm.cp.async.bulk.tensor.g2s.cta.im2col.w.128.3d 828 mc 8
nvvm.cp.async.bulk.tensor.g2s.cta.im2col.w.128.4d 826 mc 8
nvvm.cp.async.bulk.tensor.g2s.cta.im2col.w.128.5d 829 mc 8
nvvm.cp.async.bulk.tensor.g2s.cta.im2col.w.3d 828 mc 8
nvvm.cp.async.bulk.tensor.g2s.cta.im2col.w.4d 826 mc 8
nvvm.cp.async.bulk.tensor.g2s.cta.im2col.w.5d 829 mc 8
nvvm.cp.async.bulk.tensor.g2s.cta.tile.1d 830 mc 8
nvvm.cp.async.bulk.tensor.g2s.cta.tile.2d 831 mc 8
nvvm.cp.async.bulk.tensor.g2s.cta.tile.3d 832 mc 8
nvvm.cp.async.bulk.tensor.g2s.cta.tile.4d 833 mc 8
nvvm.cp.async.bulk.tensor.g2s.cta.tile.5d 834 mc 8
nvvm.cp.async.bulk.tensor.g2s.cta.tile.gather4.2d 834 mc 8
nvvm.cp.async.bulk.tensor.g2s.im2col.3d 835 mc 8
nvvm.cp.async.bulk.tensor.g2s.im2col.3d 836 m 0 8 llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.3d
nvvm.cp.async.bulk.tensor.g2s.im2col.3d 837 m 0 8 llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.3d
nvvm.cp.async.bulk.tensor.g2s.im2col.4d 838 mc 8
nvvm.cp.async.bulk.tensor.g2s.im2col.4d 839 m 0 8 llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.4d
nvvm.cp.async.bulk.tensor.g2s.im2col.4d 840 m 0 8 llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.4d
nvvm.cp.async.bulk.tensor.g2s.im2col.5d 841 mc 8
nvvm.cp.async.bulk.tensor.g2s.im2col.5d 842 m 0 8 llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.5d
nvvm.cp.async.bulk.tensor.g2s.im2col.5d 843 m 0 8 llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.5d
nvvm.cp.async.bulk.tensor.g2s.im2col.w.128.3d 844 mc 8
nvvm.cp.async.bulk.tensor.g2s.im2col.w.128.4d 838 mc 8
nvvm.cp.async.bulk.tensor.g2s.im2col.w.128.5d 845 mc 8
nvvm.cp.async.bulk.tensor.g2s.im2col.w.3d 844 mc 8
nvvm.cp.async.bulk.tensor.g2s.im2col.w.4d 838 mc 8
nvvm.cp.async.bulk.tensor.g2s.im2col.w.5d 845 mc 8
nvvm.cp.async.bulk.tensor.g2s.tile.1d 846 mc 8
nvvm.cp.async.bulk.tensor.g2s.tile.1d 847 m 0 8 llvm.nvvm.cp.async.bulk.tensor.g2s.tile.1d
nvvm.cp.async.bulk.tensor.g2s.tile.1d 848 m 0 8 llvm.nvvm.cp.async.bulk.tensor.g2s.tile.1d
nvvm.cp.async.bulk.tensor.g2s.tile.2d 849 mc 8
nvvm.cp.async.bulk.tensor.g2s.tile.2d 850 m 0 8 llvm.nvvm.cp.async.bulk.tensor.g2s.tile.2d
nvvm.cp.async.bulk.tensor.g2s.tile.2d 851 m 0 8 llvm.nvvm.cp.async.bulk.tensor.g2s.tile.2d
nvvm.cp.async.bulk.tensor.g2s.tile.3d 852 mc 8
nvvm.cp.async.bulk.tensor.g2s.tile.3d 853 m 0 8 llvm.nvvm.cp.async.bulk.tensor.g2s.tile.3d
nvvm.cp.async.bulk.tensor.g2s.tile.3d 854 m 0 8 llvm.nvvm.cp.async.bulk.tensor.g2s.tile.3d
nvvm.cp.async.bulk.tensor.g2s.tile.4d 855 mc 8
nvvm.cp.async.bulk.tensor.g2s.tile.4d 856 m 0 8 llvm.nvvm.cp.async.bulk.tensor.g2s.tile.4d
nvvm.cp.async.bulk.tensor.g2s.tile.4d 857 m 0 8 llvm.nvvm.cp.async.bulk.tensor.g2s.tile.4d
nvvm.cp.async.bulk.tensor.g2s.tile.5d 858 mc 8
nvvm.cp.async.bulk.tensor.g2s.tile.5d 859 m 0 8 llvm.nvvm.cp.async.bulk.tensor.g2s.tile.5d
nvvm.cp.async.bulk.tensor.g2s.tile.5d 860 m 0 8 llvm.nvvm.cp.async.bulk.tensor.g2s.tile.5d
nvvm.cp.async.bulk.tensor.g2s.tile.gather4.2d 858 mc 8
nvvm.cp.async.bulk.tensor.prefetch.im2col.3d 861 mc 8
nvvm.cp.async.bulk.tensor.prefetch.im2col.4d 862 mc 8
nvvm.cp.async.bulk.tensor.prefetch.im2col.5d 863 mc 8
nvvm.cp.async.bulk.tensor.prefetch.im2col.w.128.3d 864 mc 8
nvvm.cp.async.bulk.tensor.prefetch.im2col.w.128.4d 862 mc 8
nvvm.cp.async.bulk.tensor.prefetch.im2col.w.128.5d 865 mc 8
nvvm.cp.async.bulk.tensor.prefetch.im2col.w.3d 864 mc 8
nvvm.cp.async.bulk.tensor.prefetch.im2col.w.4d 862 mc 8
nvvm.cp.async.bulk.tensor.prefetch.im2col.w.5d 865 mc 8
nvvm.cp.async.bulk.tensor.prefetch.tile.1d 866 mc 8
nvvm.cp.async.bulk.tensor.prefetch.tile.2d 867 mc 8
nvvm.cp.async.bulk.tensor.prefetch.tile.3d 868 mc 8
nvvm.cp.async.bulk.tensor.prefetch.tile.4d 869 mc 8
nvvm.cp.async.bulk.tensor.prefetch.tile.5d 870 mc 8
nvvm.cp.async.bulk.tensor.prefetch.tile.gather4.2d 870 mc 8
nvvm.cp.async.bulk.tensor.reduce.add.im2col.3d 871 mc 8
nvvm.cp.async.bulk.tensor.reduce.add.im2col.4d 872 mc 8
nvvm.cp.async.bulk.tensor.reduce.add.im2col.5d 873 mc 8
nvvm.cp.async.bulk.tensor.reduce.add.tile.1d 874 mc 8
nvvm.cp.async.bulk.tensor.reduce.add.tile.2d 875 mc 8
nvvm.cp.async.bulk.tensor.reduce.add.tile.3d 871 mc 8
nvvm.cp.async.bulk.tensor.reduce.add.tile.4d 872 mc 8
nvvm.cp.async.bulk.tensor.reduce.add.tile.5d 873 mc 8
nvvm.cp.async.bulk.tensor.reduce.and.im2col.3d 871 mc 8
nvvm.cp.async.bulk.tensor.reduce.and.im2col.4d 872 mc 8
nvvm.cp.async.bulk.tensor.reduce.and.im2col.5d 873 mc 8
nvvm.cp.async.bulk.tensor.reduce.and.tile.1d 874 mc 8
nvvm.cp.async.bulk.tensor.reduce.and.tile.2d 875 mc 8
nvvm.cp.async.bulk.tensor.reduce.and.tile.3d 871 mc 8
nvvm.cp.async.bulk.tensor.reduce.and.tile.4d 872 mc 8
nvvm.cp.async.bulk.tensor.reduce.and.tile.5d 873 mc 8
nvvm.cp.async.bulk.tensor.reduce.dec.im2col.3d 871 mc 8
nvvm.cp.async.bulk.tensor.reduce.dec.im2col.4d 872 mc 8
nvvm.cp.async.bulk.tensor.reduce.dec.im2col.5d 873 mc 8
nvvm.cp.async.bulk.tensor.reduce.dec.tile.1d 874 mc 8
nvvm.cp.async.bulk.tensor.reduce.dec.tile.2d 875 mc 8
nvvm.cp.async.bulk.tensor.reduce.dec.tile.3d 871 mc 8
nvvm.cp.async.bulk.tensor.reduce.dec.tile.4d 872 mc 8
nvvm.cp.async.bulk.tensor.reduce.dec.tile.5d 873 mc 8
nvvm.cp.async.bulk.tensor.reduce.inc.im2col.3d 871 mc 8
nvvm.cp.async.bulk.tensor.reduce.inc.im2col.4d 872 mc 8
nvvm.cp.async.bulk.tensor.reduce.inc.im2col.5d 873 mc 8
nvvm.cp.async.bulk.tensor.reduce.inc.tile.1d 874 mc 8
nvvm.cp.async.bulk.tensor.reduce.inc.tile.2d 875 mc 8
nvvm.cp.async.bulk.tensor.reduce.inc.tile.3d 871 mc 8
nvvm.cp.async.bulk.tensor.reduce.inc.tile.4d 872 mc 8
nvvm.cp.async.bulk.tensor.reduce.inc.tile.5d 873 mc 8
nvvm.cp.async.bulk.tensor.reduce.max.im2col.3d 871 mc 8
nvvm.cp.async.bulk.tensor.reduce.max.im2col.4d 872 mc 8
nvvm.cp.async.bulk.tensor.reduce.max.im2col.5d 873 mc 8
nvvm.cp.async.bulk.tensor.reduce.max.tile.1d 874 mc 8
nvvm.cp.async.bulk.tensor.reduce.max.tile.2d 875 mc 8
nvvm.cp.async.bulk.tensor.reduce.max.tile.3d 871 mc 8
nvvm.cp.async.bulk.tensor.reduce.max.tile.4d 872 mc 8
nvvm.cp.async.bulk.tensor.reduce.max.tile.5d 873 mc 8
nvvm.cp.async.bulk.tensor.reduce.min.im2col.3d 871 mc 8
nvvm.cp.async.bulk.tensor.reduce.min.im2col.4d 872 mc 8
nvvm.cp.async.bulk.tensor.reduce.min.im2col.5d 873 mc 8
nvvm.cp.async.bulk.tensor.reduce.min.tile.1d 874 mc 8
nvvm.cp.async.bulk.tensor.reduce.min.tile.2d 875 mc 8
nvvm.cp.async.bulk.tensor.reduce.min.tile.3d 871 mc 8
nvvm.cp.async.bulk.tensor.reduce.min.tile.4d 872 mc 8
nvvm.cp.async.bulk.tensor.reduce.min.tile.5d 873 mc 8
nvvm.cp.async.bulk.tensor.reduce.or.im2col.3d 871 mc 8
nvvm.cp.async.bulk.tensor.reduce.or.im2col.4d 872 mc 8
nvvm.cp.async.bulk.tensor.reduce.or.im2col.5d 873 mc 8
nvvm.cp.async.bulk.tensor.reduce.or.tile.1d 874 mc 8
nvvm.cp.async.bulk.tensor.reduce.or.tile.2d 875 mc 8
nvvm.cp.async.bulk.tensor.reduce.or.tile.3d 871 mc 8
nvvm.cp.async.bulk.tensor.reduce.or.tile.4d 872 mc 8
nvvm.cp.async.bulk.tensor.reduce.or.tile.5d 873 mc 8
nvvm.cp.async.bulk.tensor.reduce.xor.im2col.3d 871 mc 8
nvvm.cp.async.bulk.tensor.reduce.xor.im2col.4d 872 mc 8
nvvm.cp.async.bulk.tensor.reduce.xor.im2col.5d 873 mc 8
nvvm.cp.async.bulk.tensor.reduce.xor.tile.1d 874 mc 8
nvvm.cp.async.bulk.tensor.reduce.xor.tile.2d 875 mc 8
nvvm.cp.async.bulk.tensor.reduce.xor.tile.3d 871 mc 8
nvvm.cp.async.bulk.tensor.reduce.xor.tile.4d 872 mc 8
nvvm.cp.async.bulk.tensor.reduce.xor.tile.5d 873 mc 8
nvvm.cp.async.bulk.tensor.s2g.im2col.3d 871 mc 8
nvvm.cp.async.bulk.tensor.s2g.im2col.4d 872 mc 8
nvvm.cp.async.bulk.tensor.s2g.im2col.5d 873 mc 8
nvvm.cp.async.bulk.tensor.s2g.tile.1d 874 mc 8
nvvm.cp.async.bulk.tensor.s2g.tile.2d 875 mc 8
nvvm.cp.async.bulk.tensor.s2g.tile.3d 871 mc 8
nvvm.cp.async.bulk.tensor.s2g.tile.4d 872 mc 8
nvvm.cp.async.bulk.tensor.s2g.tile.5d 873 mc 8
nvvm.cp.async.bulk.tensor.s2g.tile.scatter4.2d 873 mc 8
nvvm.cp.async.bulk.wait.group 159 m 12
nvvm.cp.async.bulk.wait.group.read 159 m 12
nvvm.cp.async.ca.shared.global.16 876 ma 15
nvvm.cp.async.ca.shared.global.16.s 877 ma 12
nvvm.cp.async.ca.shared.global.4 876 ma 15
nvvm.cp.async.ca.shared.global.4.s 877 ma 12
nvvm.cp.async.ca.shared.global.8 876 ma 15
nvvm.cp.async.ca.shared.global.8.s 877 ma 12
nvvm.cp.async.cg.shared.global.16 876 ma 15
nvvm.cp.async.cg.shared.global.16.s 877 ma 12
nvvm.cp.async.commit.group 23 m 15
nvvm.cp.async.mbarrier.arrive 661 mc 15
nvvm.cp.async.mbarrier.arrive.noinc 661 mc 15
nvvm.cp.async.mbarrier.arrive.noinc.shared 119 mc 15
nvvm.cp.async.mbarrier.arrive.shared 119 mc 15
nvvm.cp.async.wait.all 23 m 15
nvvm.cp.async.wait.group 159 m 15
nvvm.d2f.rm 878 n 15
nvvm.d2f.rm.ftz 878 n 15
nvvm.d2f.rn 878 n 15
nvvm.d2f.rn.ftz 878 n 15
nvvm.d2f.rp 878 n 15
nvvm.d2f.rp.ftz 878 n 15
nvvm.d2f.rz 878 n 15
nvvm.d2f.rz.ftz 878 n 15
nvvm.d2i.hi 879 n 15
nvvm.d2i.lo 879 n 15
nvvm.d2i.rm 879 n 15
nvvm.d2i.rn 879 n 15
nvvm.d2i.rp 879 n 15
nvvm.d2i.rz 879 n 15
nvvm.d2ll.rm 809 n 15
nvvm.d2ll.rn 809 n 15
nvvm.d2ll.rp 809 n 15
nvvm.d2ll.rz 809 n 15
nvvm.d2ui.rm 879 n 15
nvvm.d2ui.rn 879 n 15
nvvm.d2ui.rp 879 n 15
nvvm.d2ui.rz 879 n 15
nvvm.d2ull.rm 809 n 15
nvvm.d2ull.rn 809 n 15
nvvm.d2ull.rp 809 n 15
nvvm.d2ull.rz 809 n 15
nvvm.discard.L2 796 ms 8
nvvm.discard.global.L2 797 ms 8
nvvm.div.approx.f 138 n 15
nvvm.div.approx.ftz.f 138 n 15
nvvm.div.full 138 n 8
nvvm.div.full.ftz 138 n 8
nvvm.div.rm.d 795 n 15
nvvm.div.rm.f 138 n 15
nvvm.div.rm.ftz.f 138 n 15
nvvm.div.rn.d 795 n 15
nvvm.div.rn.f 138 n 15
nvvm.div.rn.ftz.f 138 n 15
nvvm.div.rp.d 795 n 15
nvvm.div.rp.f 138 n 15
nvvm.div.rp.ftz.f 138 n 15
nvvm.div.rz.d 795 n 15
nvvm.div.rz.f 138 n 15
nvvm.div.rz.ftz.f 138 n 15
nvvm.e2m1x2.to.f16x2.rn 42 n 8
nvvm.e2m1x2.to.f16x2.rn.relu 42 n 8
nvvm.e2m3x2.to.f16x2.rn 42 n 8
nvvm.e2m3x2.to.f16x2.rn.relu 42 n 8
nvvm.e3m2x2.to.f16x2.rn 42 n 8
nvvm.e3m2x2.to.f16x2.rn.relu 42 n 8
nvvm.e4m3x2.to.f16x2.rn 42 n 8
nvvm.e4m3x2.to.f16x2.rn.relu 42 n 8
nvvm.e5m2x2.to.f16x2.rn 42 n 8
nvvm.e5m2x2.to.f16x2.rn.relu 42 n 8
nvvm.elect.sync 880 mic 8
nvvm.ex2.approx 1 n 8
nvvm.ex2.approx.d 812 n 7 8 llvm.nvvm.ex2.approx
nvvm.ex2.approx.f 550 n 7 8 llvm.nvvm.ex2.approx
nvvm.ex2.approx.f16 881 n 6
nvvm.ex2.approx.f16x2 882 n 6 8 llvm.nvvm.ex2.approx
nvvm.ex2.approx.ftz 1 n 8
nvvm.ex2.approx.ftz.f 550 n 7 8 llvm.nvvm.ex2.approx.ftz
nvvm.exit 23 micx 12
nvvm.f16x2.to.e4m3x2.rn 40 n 8
nvvm.f16x2.to.e4m3x2.rn.relu 40 n 8
nvvm.f16x2.to.e5m2x2.rn 40 n 8
nvvm.f16x2.to.e5m2x2.rn.relu 40 n 8
nvvm.f2bf16.rn 883 n 12
nvvm.f2bf16.rn 884 n 3
nvvm.f2bf16.rn.relu 883 n 12
nvvm.f2bf16.rn.relu 884 n 3
nvvm.f2bf16.rn.relu.satfinite 883 n 8
nvvm.f2bf16.rn.satfinite 883 n 8
nvvm.f2bf16.rz 883 n 12
nvvm.f2bf16.rz 884 n 3
nvvm.f2bf16.rz.relu 883 n 12
nvvm.f2bf16.rz.relu 884 n 3
nvvm.f2bf16.rz.relu.satfinite 883 n 8
nvvm.f2bf16.rz.satfinite 883 n 8
nvvm.f2f16.rn 885 n 8
nvvm.f2f16.rn.relu 885 n 8
nvvm.f2f16.rn.relu.satfinite 885 n 8
nvvm.f2f16.rn.satfinite 885 n 8
nvvm.f2f16.rz 885 n 8
nvvm.f2f16.rz.relu 885 n 8
nvvm.f2f16.rz.relu.satfinite 885 n 8
nvvm.f2f16.rz.satfinite 885 n 8
nvvm.f2h.rn 884 n 15
nvvm.f2h.rn.ftz 884 n 15
nvvm.f2i.rm 810 n 15
nvvm.f2i.rm.ftz 810 n 15
nvvm.f2i.rn 810 n 15
nvvm.f2i.rn.ftz 810 n 15
nvvm.f2i.rp 810 n 15
nvvm.f2i.rp.ftz 810 n 15
nvvm.f2i.rz 810 n 15
nvvm.f2i.rz.ftz 810 n 15
nvvm.f2ll.rm 886 n 15
nvvm.f2ll.rm.ftz 886 n 15
nvvm.f2ll.rn 886 n 15
nvvm.f2ll.rn.ftz 886 n 15
nvvm.f2ll.rp 886 n 15
nvvm.f2ll.rp.ftz 886 n 15
nvvm.f2ll.rz 886 n 15
nvvm.f2ll.rz.ftz 886 n 15
nvvm.f2tf32.rn 810 n 8
nvvm.f2tf32.rn.relu 810 n 8
nvvm.f2tf32.rn.relu.satfinite 810 n 8
nvvm.f2tf32.rn.satfinite 810 n 8
nvvm.f2tf32.rna 810 n 15
nvvm.f2tf32.rna.satfinite 810 n 8
nvvm.f2tf32.rz 810 n 8
nvvm.f2tf32.rz.relu 810 n 8
nvvm.f2tf32.rz.relu.satfinite 810 n 8
nvvm.f2tf32.rz.satfinite 810 n 8
nvvm.f2ui.rm 810 n 15
nvvm.f2ui.rm.ftz 810 n 15
nvvm.f2ui.rn 810 n 15
nvvm.f2ui.rn.ftz 810 n 15
nvvm.f2ui.rp 810 n 15
nvvm.f2ui.rp.ftz 810 n 15
nvvm.f2ui.rz 810 n 15
nvvm.f2ui.rz.ftz 810 n 15
nvvm.f2ull.rm 886 n 15
nvvm.f2ull.rm.ftz 886 n 15
nvvm.f2ull.rn 886 n 15
nvvm.f2ull.rn.ftz 886 n 15
nvvm.f2ull.rp 886 n 15
nvvm.f2ull.rp.ftz 886 n 15
nvvm.f2ull.rz 886 n 15
nvvm.f2ull.rz.ftz 886 n 15
nvvm.f32x4.to.e2m1x4.rs.relu.satfinite 887 n 8
nvvm.f32x4.to.e2m1x4.rs.satfinite 887 n 8
nvvm.f32x4.to.e2m3x4.rs.relu.satfinite 888 n 8
nvvm.f32x4.to.e2m3x4.rs.satfinite 888 n 8
nvvm.f32x4.to.e3m2x4.rs.relu.satfinite 888 n 8
nvvm.f32x4.to.e3m2x4.rs.satfinite 888 n 8
nvvm.f32x4.to.e4m3x4.rs.relu.satfinite 888 n 8
nvvm.f32x4.to.e4m3x4.rs.satfinite 888 n 8
nvvm.f32x4.to.e5m2x4.rs.relu.satfinite 888 n 8
nvvm.f32x4.to.e5m2x4.rs.satfinite 888 n 8
nvvm.fabs 1 n 8
nvvm.fabs.d 812 n 7 8 llvm.nvvm.fabs
nvvm.fabs.f 550 n 7 8 llvm.nvvm.fabs
nvvm.fabs.ftz 1 n 8
nvvm.fabs.ftz.f 550 n 7 8 llvm.nvvm.fabs.ftz
nvvm.fence.acquire.sync_restrict.space.cluster.scope.cluster 23 m 8
nvvm.fence.mbarrier_init.release.cluster 23 m 8
nvvm.fence.proxy.alias 23 m 8
nvvm.fence.proxy.async 23 m 8
nvvm.fence.proxy.async.global 23 m 8
nvvm.fence.proxy.async.shared_cluster 23 m 8
nvvm.fence.proxy.async.shared_cta 23 m 8
nvvm.fence.proxy.async_generic.acquire.sync_restrict.space.cluster.scope.cluster 23 m 8
nvvm.fence.proxy.async_generic.release.sync_restrict.space.cta.scope.cluster 23 m 8
nvvm.fence.proxy.tensormap_generic.acquire.cluster 148 ma 8
nvvm.fence.proxy.tensormap_generic.acquire.cta 148 ma 8
nvvm.fence.proxy.tensormap_generic.acquire.gpu 148 ma 8
nvvm.fence.proxy.tensormap_generic.acquire.sys 148 ma 8
nvvm.fence.proxy.tensormap_generic.release.cluster 23 m 8
nvvm.fence.proxy.tensormap_generic.release.cta 23 m 8
nvvm.fence.proxy.tensormap_generic.release.gpu 23 m 8
nvvm.fence.proxy.tensormap_generic.release.sys 23 m 8
nvvm.fence.release.sync_restrict.space.cta.scope.cluster 23 m 8
nvvm.fence.sc.cluster 23 m 12
nvvm.ff.to.e2m1x2.rn.relu.satfinite 889 n 8
nvvm.ff.to.e2m1x2.rn.satfinite 889 n 8
nvvm.ff.to.e2m3x2.rn.relu.satfinite 889 n 8
nvvm.ff.to.e2m3x2.rn.satfinite 889 n 8
nvvm.ff.to.e3m2x2.rn.relu.satfinite 889 n 8
nvvm.ff.to.e3m2x2.rn.satfinite 889 n 8
nvvm.ff.to.e4m3x2.rn 889 n 8
nvvm.ff.to.e4m3x2.rn.relu 889 n 8
nvvm.ff.to.e5m2x2.rn 889 n 8
nvvm.ff.to.e5m2x2.rn.relu 889 n 8
nvvm.ff.to.ue8m0x2.rp 889 n 8
nvvm.ff.to.ue8m0x2.rp.satfinite 889 n 8
nvvm.ff.to.ue8m0x2.rz 889 n 8
nvvm.ff.to.ue8m0x2.rz.satfinite 889 n 8
nvvm.ff2bf16x2.rn 890 n 12
nvvm.ff2bf16x2.rn 891 n 3
nvvm.ff2bf16x2.rn.relu 890 n 12
nvvm.ff2bf16x2.rn.relu 891 n 3
nvvm.ff2bf16x2.rn.relu.satfinite 890 n 8
nvvm.ff2bf16x2.rn.satfinite 890 n 8
nvvm.ff2bf16x2.rs 108 n 8
nvvm.ff2bf16x2.rs.relu 108 n 8
nvvm.ff2bf16x2.rs.relu.satfinite 108 n 8
nvvm.ff2bf16x2.rs.satfinite 108 n 8
nvvm.ff2bf16x2.rz 890 n 12
nvvm.ff2bf16x2.rz 891 n 3
nvvm.ff2bf16x2.rz.relu 890 n 12
nvvm.ff2bf16x2.rz.relu 891 n 3
nvvm.ff2bf16x2.rz.relu.satfinite 890 n 8
nvvm.ff2bf16x2.rz.satfinite 890 n 8
nvvm.ff2f16x2.rn 47 n 15
nvvm.ff2f16x2.rn.relu 47 n 15
nvvm.ff2f16x2.rn.relu.satfinite 47 n 8
nvvm.ff2f16x2.rn.satfinite 47 n 8
nvvm.ff2f16x2.rs 109 n 8
nvvm.ff2f16x2.rs.relu 109 n 8
nvvm.ff2f16x2.rs.relu.satfinite 109 n 8
nvvm.ff2f16x2.rs.satfinite 109 n 8
nvvm.ff2f16x2.rz 47 n 15
nvvm.ff2f16x2.rz.relu 47 n 15
nvvm.ff2f16x2.rz.relu.satfinite 47 n 8
nvvm.ff2f16x2.rz.satfinite 47 n 8
nvvm.flo.s 892 n 8
nvvm.flo.u 892 n 8
nvvm.floor.d 812 n 15
nvvm.floor.f 550 n 15
nvvm.floor.ftz.f 550 n 15
nvvm.fma.rm.d 893 n 15
nvvm.fma.rm.f 36 n 15
nvvm.fma.rm.ftz.f 36 n 15
nvvm.fma.rm.ftz.sat.f 36 n 8
nvvm.fma.rm.sat.f 36 n 8
nvvm.fma.rn.bf16 894 n 12
nvvm.fma.rn.bf16 895 n 2 12 llvm.nvvm.fma.rn.bf16
nvvm.fma.rn.bf16x2 896 n 12
nvvm.fma.rn.bf16x2 10 n 2 12 llvm.nvvm.fma.rn.bf16x2
nvvm.fma.rn.d 893 n 15
nvvm.fma.rn.f 36 n 15
nvvm.fma.rn.f16 897 n 14
nvvm.fma.rn.f16x2 898 n 14
nvvm.fma.rn.ftz.bf16 894 n 12
nvvm.fma.rn.ftz.bf16x2 896 n 12
nvvm.fma.rn.ftz.f 36 n 15
nvvm.fma.rn.ftz.f16 897 n 14
nvvm.fma.rn.ftz.f16x2 898 n 14
nvvm.fma.rn.ftz.relu.bf16 894 n 12
nvvm.fma.rn.ftz.relu.bf16x2 896 n 12
nvvm.fma.rn.ftz.relu.f16 897 n 14
nvvm.fma.rn.ftz.relu.f16x2 898 n 14
nvvm.fma.rn.ftz.sat.bf16 894 n 12
nvvm.fma.rn.ftz.sat.bf16x2 896 n 12
nvvm.fma.rn.ftz.sat.f 36 n 8
nvvm.fma.rn.ftz.sat.f16 897 n 14
nvvm.fma.rn.ftz.sat.f16x2 898 n 14
nvvm.fma.rn.relu.bf16 894 n 12
nvvm.fma.rn.relu.bf16 895 n 2 12 llvm.nvvm.fma.rn.relu.bf16
nvvm.fma.rn.relu.bf16x2 896 n 12
nvvm.fma.rn.relu.bf16x2 10 n 2 12 llvm.nvvm.fma.rn.relu.bf16x2
nvvm.fma.rn.relu.f16 897 n 14
nvvm.fma.rn.relu.f16x2 898 n 14
nvvm.fma.rn.sat.bf16 894 n 12
nvvm.fma.rn.sat.bf16x2 896 n 12
nvvm.fma.rn.sat.f 36 n 8
nvvm.fma.rn.sat.f16 897 n 14
nvvm.fma.rn.sat.f16x2 898 n 14
nvvm.fma.rp.d 893 n 15
nvvm.fma.rp.f 36 n 15
nvvm.fma.rp.ftz.f 36 n 15
nvvm.fma.rp.ftz.sat.f 36 n 8
nvvm.fma.rp.sat.f 36 n 8
nvvm.fma.rz.d 893 n 15
nvvm.fma.rz.f 36 n 15
nvvm.fma.rz.ftz.f 36 n 15
nvvm.fma.rz.ftz.sat.f 36 n 8
nvvm.fma.rz.sat.f 36 n 8
nvvm.fmax.bf16 899 n 12
nvvm.fmax.bf16 900 n 2 12 llvm.nvvm.fmax.bf16
nvvm.fmax.bf16x2 901 n 12
nvvm.fmax.bf16x2 121 n 2 12 llvm.nvvm.fmax.bf16x2
nvvm.fmax.d 795 n 15
nvvm.fmax.f 138 n 15
nvvm.fmax.f16 902 n 14
nvvm.fmax.f16x2 903 n 14
nvvm.fmax.ftz.bf16 899 n 12
nvvm.fmax.ftz.bf16x2 901 n 12
nvvm.fmax.ftz.f 138 n 15
nvvm.fmax.ftz.f16 902 n 14
nvvm.fmax.ftz.f16x2 903 n 14
nvvm.fmax.ftz.nan.bf16 899 n 12
nvvm.fmax.ftz.nan.bf16x2 901 n 12
nvvm.fmax.ftz.nan.f 138 n 14
nvvm.fmax.ftz.nan.f16 902 n 14
nvvm.fmax.ftz.nan.f16x2 903 n 14
nvvm.fmax.ftz.nan.xorsign.abs.bf16 899 n 12
nvvm.fmax.ftz.nan.xorsign.abs.bf16x2 901 n 12
nvvm.fmax.ftz.nan.xorsign.abs.f 138 n 14
nvvm.fmax.ftz.nan.xorsign.abs.f16 902 n 14
nvvm.fmax.ftz.nan.xorsign.abs.f16x2 903 n 14
nvvm.fmax.ftz.xorsign.abs.bf16 899 n 12
nvvm.fmax.ftz.xorsign.abs.bf16x2 901 n 12
nvvm.fmax.ftz.xorsign.abs.f 138 n 14
nvvm.fmax.ftz.xorsign.abs.f16 902 n 14
nvvm.fmax.ftz.xorsign.abs.f16x2 903 n 14
nvvm.fmax.nan.bf16 899 n 12
nvvm.fmax.nan.bf16 900 n 2 12 llvm.nvvm.fmax.nan.bf16
nvvm.fmax.nan.bf16x2 901 n 12
nvvm.fmax.nan.bf16x2 121 n 2 12 llvm.nvvm.fmax.nan.bf16x2
nvvm.fmax.nan.f 138 n 14
nvvm.fmax.nan.f16 902 n 14
nvvm.fmax.nan.f16x2 903 n 14
nvvm.fmax.nan.xorsign.abs.bf16 899 n 12
nvvm.fmax.nan.xorsign.abs.bf16 900 n 2 12 llvm.nvvm.fmax.nan.xorsign.abs.bf16
nvvm.fmax.nan.xorsign.abs.bf16x2 901 n 12
nvvm.fmax.nan.xorsign.abs.bf16x2 121 n 2 12 llvm.nvvm.fmax.nan.xorsign.abs.bf16x2
nvvm.fmax.nan.xorsign.abs.f 138 n 14
nvvm.fmax.nan.xorsign.abs.f16 902 n 14
nvvm.fmax.nan.xorsign.abs.f16x2 903 n 14
nvvm.fmax.xorsign.abs.bf16 899 n 12
nvvm.fmax.xorsign.abs.bf16 900 n 2 12 llvm.nvvm.fmax.xorsign.abs.bf16
nvvm.fmax.xorsign.abs.bf16x2 901 n 12
nvvm.fmax.xorsign.abs.bf16x2 121 n 2 12 llvm.nvvm.fmax.xorsign.abs.bf16x2
nvvm.fmax.xorsign.abs.f 138 n 14
nvvm.fmax.xorsign.abs.f16 902 n 14
nvvm.fmax.xorsign.abs.f16x2 903 n 14
nvvm.fmin.bf16 899 n 12
nvvm.fmin.bf16 900 n 2 12 llvm.nvvm.fmin.bf16
nvvm.fmin.bf16x2 901 n 12
nvvm.fmin.bf16x2 121 n 2 12 llvm.nvvm.fmin.bf16x2
nvvm.fmin.d 795 n 15
nvvm.fmin.f 138 n 15
nvvm.fmin.f16 902 n 14
nvvm.fmin.f16x2 903 n 14
nvvm.fmin.ftz.bf16 899 n 12
nvvm.fmin.ftz.bf16x2 901 n 12
nvvm.fmin.ftz.f 138 n 15
nvvm.fmin.ftz.f16 902 n 14
nvvm.fmin.ftz.f16x2 903 n 14
nvvm.fmin.ftz.nan.bf16 899 n 12
nvvm.fmin.ftz.nan.bf16x2 901 n 12
nvvm.fmin.ftz.nan.f 138 n 14
nvvm.fmin.ftz.nan.f16 902 n 14
nvvm.fmin.ftz.nan.f16x2 903 n 14
nvvm.fmin.ftz.nan.xorsign.abs.bf16 899 n 12
nvvm.fmin.ftz.nan.xorsign.abs.bf16x2 901 n 12
nvvm.fmin.ftz.nan.xorsign.abs.f 138 n 14
nvvm.fmin.ftz.nan.xorsign.abs.f16 902 n 14
nvvm.fmin.ftz.nan.xorsign.abs.f16x2 903 n 14
nvvm.fmin.ftz.xorsign.abs.bf16 899 n 12
nvvm.fmin.ftz.xorsign.abs.bf16x2 901 n 12
nvvm.fmin.ftz.xorsign.abs.f 138 n 14
nvvm.fmin.ftz.xorsign.abs.f16 902 n 14
nvvm.fmin.ftz.xorsign.abs.f16x2 903 n 14
nvvm.fmin.nan.bf16 899 n 12
nvvm.fmin.nan.bf16 900 n 2 12 llvm.nvvm.fmin.nan.bf16
nvvm.fmin.nan.bf16x2 901 n 12
nvvm.fmin.nan.bf16x2 121 n 2 12 llvm.nvvm.fmin.nan.bf16x2
nvvm.fmin.nan.f 138 n 14
nvvm.fmin.nan.f16 902 n 14
nvvm.fmin.nan.f16x2 903 n 14
nvvm.fmin.nan.xorsign.abs.bf16 899 n 12
nvvm.fmin.nan.xorsign.abs.bf16 900 n 2 12 llvm.nvvm.fmin.nan.xorsign.abs.bf16
nvvm.fmin.nan.xorsign.abs.bf16x2 901 n 12
nvvm.fmin.nan.xorsign.abs.bf16x2 121 n 2 12 llvm.nvvm.fmin.nan.xorsign.abs.bf16x2
nvvm.fmin.nan.xorsign.abs.f 138 n 14
nvvm.fmin.nan.xorsign.abs.f16 902 n 14
nvvm.fmin.nan.xorsign.abs.f16x2 903 n 14
nvvm.fmin.xorsign.abs.bf16 899 n 12
nvvm.fmin.xorsign.abs.bf16 900 n 2 12 llvm.nvvm.fmin.xorsign.abs.bf16
nvvm.fmin.xorsign.abs.bf16x2 901 n 12
nvvm.fmin.xorsign.abs.bf16x2 121 n 2 12 llvm.nvvm.fmin.xorsign.abs.bf16x2
nvvm.fmin.xorsign.abs.f 138 n 14
nvvm.fmin.xorsign.abs.f16 902 n 14
nvvm.fmin.xorsign.abs.f16x2 903 n 14
nvvm.fns 10 n 15
nvvm.fshl.clamp 742 n 8
nvvm.fshr.clamp 742 n 8
nvvm.getctarank 690 n 12
nvvm.getctarank.shared.cluster 560 n 12
nvvm.griddepcontrol.launch.dependents 23 ns 8
nvvm.griddepcontrol.wait 23 ns 8
nvvm.h2f 904 m 0 15 llvm.convert.from.fp16
nvvm.i2d.rm 905 n 15
nvvm.i2d.rn 905 n 15
nvvm.i2d.rp 905 n 15
nvvm.i2d.rz 905 n 15
nvvm.i2f.rm 39 n 15
nvvm.i2f.rn 39 n 15
nvvm.i2f.rp 39 n 15
nvvm.i2f.rz 39 n 15
nvvm.idp2a.s.s 906 n 8
nvvm.idp2a.s.u 906 n 8
nvvm.idp2a.u.s 906 n 8
nvvm.idp2a.u.u 906 n 8
nvvm.idp4a.s.s 10 n 8
nvvm.idp4a.s.u 10 n 8
nvvm.idp4a.u.s 10 n 8
nvvm.idp4a.u.u 10 n 8
nvvm.internal.addrspace.wrap 9 n 8
nvvm.is_explicit_cluster 6 n 12
nvvm.isspacep.const 475 n 15
nvvm.isspacep.global 475 n 15
nvvm.isspacep.local 475 n 15
nvvm.isspacep.shared 475 n 15
nvvm.isspacep.shared.cluster 475 n 12
nvvm.istypep.sampler 907 n 15
nvvm.istypep.surface 907 n 15
nvvm.istypep.texture 907 n 15
nvvm.ldg.global.f 908 ra 7 8
nvvm.ldg.global.i 909 ra 7 8
nvvm.ldg.global.p 910 ra 7 8
nvvm.ldmatrix.sync.aligned.m16n16.x1.trans.b8 911 rac 8
nvvm.ldmatrix.sync.aligned.m16n16.x1.trans.b8x16.b4x16_p64 911 rac 8
nvvm.ldmatrix.sync.aligned.m16n16.x1.trans.b8x16.b6x16_p32 911 rac 8
nvvm.ldmatrix.sync.aligned.m16n16.x2.trans.b8 912 rac 8
nvvm.ldmatrix.sync.aligned.m16n16.x2.trans.b8x16.b4x16_p64 912 rac 8
nvvm.ldmatrix.sync.aligned.m16n16.x2.trans.b8x16.b6x16_p32 912 rac 8
nvvm.ldmatrix.sync.aligned.m8n16.x1.b8x16.b4x16_p64 691 rac 8
nvvm.ldmatrix.sync.aligned.m8n16.x1.b8x16.b6x16_p32 691 rac 8
nvvm.ldmatrix.sync.aligned.m8n16.x2.b8x16.b4x16_p64 911 rac 8
nvvm.ldmatrix.sync.aligned.m8n16.x2.b8x16.b6x16_p32 911 rac 8
nvvm.ldmatrix.sync.aligned.m8n16.x4.b8x16.b4x16_p64 912 rac 8
nvvm.ldmatrix.sync.aligned.m8n16.x4.b8x16.b6x16_p32 912 rac 8
nvvm.ldmatrix.sync.aligned.m8n8.x1.b16 691 rac 15
nvvm.ldmatrix.sync.aligned.m8n8.x1.trans.b16 691 rac 15
nvvm.ldmatrix.sync.aligned.m8n8.x2.b16 911 rac 15
nvvm.ldmatrix.sync.aligned.m8n8.x2.trans.b16 911 rac 15
nvvm.ldmatrix.sync.aligned.m8n8.x4.b16 912 rac 15
nvvm.ldmatrix.sync.aligned.m8n8.x4.trans.b16 912 rac 15
nvvm.ldu.global.f 908 ra 15
nvvm.ldu.global.i 909 ra 15
nvvm.ldu.global.p 910 ra 15
nvvm.lg2.approx.d 812 n 15
nvvm.lg2.approx.f 550 n 15
nvvm.lg2.approx.ftz.f 550 n 15
nvvm.ll2d.rm 811 n 15
nvvm.ll2d.rn 811 n 15
nvvm.ll2d.rp 811 n 15
nvvm.ll2d.rz 811 n 15
nvvm.ll2f.rm 913 n 15
nvvm.ll2f.rn 913 n 15
nvvm.ll2f.rp 913 n 15
nvvm.ll2f.rz 913 n 15
nvvm.lohi.i2d 914 n 15
nvvm.mapa 915 n 12
nvvm.mapa.shared.cluster 916 n 8
nvvm.mapa.shared.cluster 917 n 4 8 llvm.nvvm.mapa.shared.cluster
nvvm.match.all.sync.i32p 918 mic 15
nvvm.match.all.sync.i64p 919 mic 14
nvvm.match.all.sync.i64p 920 mic 1
nvvm.match.any.sync.i32 121 mic 15
nvvm.match.any.sync.i64 921 mic 14
nvvm.match.any.sync.i64 922 mic 1
nvvm.max.i 121 m 0 15 llvm.smax
nvvm.max.ll 923 m 0 15 llvm.smax
nvvm.max.s 900 m 0 12 llvm.smax
nvvm.max.ui 121 m 0 15 llvm.umax
nvvm.max.ull 923 m 0 15 llvm.umax
nvvm.max.us 900 m 0 12 llvm.umax
nvvm.mbarrier.arrive 924 mc 15
nvvm.mbarrier.arrive.drop 924 mc 15
nvvm.mbarrier.arrive.drop.expect.tx.relaxed.scope.cluster.space.cluster 925 mac 8
nvvm.mbarrier.arrive.drop.expect.tx.relaxed.scope.cluster.space.cta 926 mac 8
nvvm.mbarrier.arrive.drop.expect.tx.relaxed.scope.cta.space.cluster 925 mac 8
nvvm.mbarrier.arrive.drop.expect.tx.relaxed.scope.cta.space.cta 926 mac 8
nvvm.mbarrier.arrive.drop.expect.tx.scope.cluster.space.cluster 925 mc 8
nvvm.mbarrier.arrive.drop.expect.tx.scope.cluster.space.cta 926 mc 8
nvvm.mbarrier.arrive.drop.expect.tx.scope.cta.space.cluster 925 mc 8
nvvm.mbarrier.arrive.drop.expect.tx.scope.cta.space.cta 926 mc 8
nvvm.mbarrier.arrive.drop.noComplete 927 mc 15
nvvm.mbarrier.arrive.drop.noComplete.shared 926 mc 15
nvvm.mbarrier.arrive.drop.relaxed.scope.cluster.space.cluster 925 mac 8
nvvm.mbarrier.arrive.drop.relaxed.scope.cluster.space.cta 926 mac 8
nvvm.mbarrier.arrive.drop.relaxed.scope.cta.space.cluster 925 mac 8
nvvm.mbarrier.arrive.drop.relaxed.scope.cta.space.cta 926 mac 8
nvvm.mbarrier.arrive.drop.scope.cluster.space.cluster 925 mc 8
nvvm.mbarrier.arrive.drop.scope.cluster.space.cta 926 mc 8
nvvm.mbarrier.arrive.drop.scope.cta.space.cluster 925 mc 8
nvvm.mbarrier.arrive.drop.scope.cta.space.cta 926 mc 8
nvvm.mbarrier.arrive.drop.shared 928 mc 15
nvvm.mbarrier.arrive.expect.tx.relaxed.scope.cluster.space.cluster 925 mac 8
nvvm.mbarrier.arrive.expect.tx.relaxed.scope.cluster.space.cta 926 mac 8
nvvm.mbarrier.arrive.expect.tx.relaxed.scope.cta.space.cluster 925 mac 8
nvvm.mbarrier.arrive.expect.tx.relaxed.scope.cta.space.cta 926 mac 8
nvvm.mbarrier.arrive.expect.tx.scope.cluster.space.cluster 925 mc 8
nvvm.mbarrier.arrive.expect.tx.scope.cluster.space.cta 926 mc 8
nvvm.mbarrier.arrive.expect.tx.scope.cta.space.cluster 925 mc 8
nvvm.mbarrier.arrive.expect.tx.scope.cta.space.cta 926 mc 8
nvvm.mbarrier.arrive.noComplete 927 mc 15
nvvm.mbarrier.arrive.noComplete.shared 926 mc 15
nvvm.mbarrier.arrive.relaxed.scope.cluster.space.cluster 925 mac 8
nvvm.mbarrier.arrive.relaxed.scope.cluster.space.cta 926 mac 8
nvvm.mbarrier.arrive.relaxed.scope.cta.space.cluster 925 mac 8
nvvm.mbarrier.arrive.relaxed.scope.cta.space.cta 926 mac 8
nvvm.mbarrier.arrive.scope.cluster.space.cluster 925 mc 8
nvvm.mbarrier.arrive.scope.cluster.space.cta 926 mc 8
nvvm.mbarrier.arrive.scope.cta.space.cluster 925 mc 8
nvvm.mbarrier.arrive.scope.cta.space.cta 926 mc 8
nvvm.mbarrier.arrive.shared 928 mc 15
nvvm.mbarrier.complete.tx.scope.cluster.space.cluster 925 mac 8
nvvm.mbarrier.complete.tx.scope.cluster.space.cta 553 mac 8
nvvm.mbarrier.complete.tx.scope.cta.space.cluster 925 mac 8
nvvm.mbarrier.complete.tx.scope.cta.space.cta 553 mac 8
nvvm.mbarrier.expect.tx.scope.cluster.space.cluster 925 mac 8
nvvm.mbarrier.expect.tx.scope.cluster.space.cta 553 mac 8
nvvm.mbarrier.expect.tx.scope.cta.space.cluster 925 mac 8
nvvm.mbarrier.expect.tx.scope.cta.space.cta 553 mac 8
nvvm.mbarrier.init 929 mc 15
nvvm.mbarrier.init.shared 553 mc 15
nvvm.mbarrier.inval 661 wac 15
nvvm.mbarrier.inval.shared 119 wac 15
nvvm.mbarrier.pending.count 816 nc 15
nvvm.mbarrier.test.wait 930 mc 15
nvvm.mbarrier.test.wait.parity.relaxed.scope.cluster.space.cta 931 rac 8
nvvm.mbarrier.test.wait.parity.relaxed.scope.cta.space.cta 931 rac 8
nvvm.mbarrier.test.wait.parity.scope.cluster.space.cta 931 mc 8
nvvm.mbarrier.test.wait.parity.scope.cta.space.cta 931 mc 8
nvvm.mbarrier.test.wait.relaxed.scope.cluster.space.cta 932 rac 8
nvvm.mbarrier.test.wait.relaxed.scope.cta.space.cta 932 rac 8
nvvm.mbarrier.test.wait.scope.cluster.space.cta 932 mc 8
nvvm.mbarrier.test.wait.scope.cta.space.cta 932 mc 8
nvvm.mbarrier.test.wait.shared 932 mc 15
nvvm.mbarrier.try.wait.parity.relaxed.scope.cluster.space.cta 931 rac 8
nvvm.mbarrier.try.wait.parity.relaxed.scope.cta.space.cta 931 rac 8
nvvm.mbarrier.try.wait.parity.scope.cluster.space.cta 931 mc 8
nvvm.mbarrier.try.wait.parity.scope.cta.space.cta 931 mc 8
nvvm.mbarrier.try.wait.parity.tl.relaxed.scope.cluster.space.cta 933 rac 8
nvvm.mbarrier.try.wait.parity.tl.relaxed.scope.cta.space.cta 933 rac 8
nvvm.mbarrier.try.wait.parity.tl.scope.cluster.space.cta 933 mc 8
nvvm.mbarrier.try.wait.parity.tl.scope.cta.space.cta 933 mc 8
nvvm.mbarrier.try.wait.relaxed.scope.cluster.space.cta 932 rac 8
nvvm.mbarrier.try.wait.relaxed.scope.cta.space.cta 932 rac 8
nvvm.mbarrier.try.wait.scope.cluster.space.cta 932 mc 8
nvvm.mbarrier.try.wait.scope.cta.space.cta 932 mc 8
nvvm.mbarrier.try.wait.tl.relaxed.scope.cluster.space.cta 934 rac 8
nvvm.mbarrier.try.wait.tl.relaxed.scope.cta.space.cta 934 rac 8
nvvm.mbarrier.try.wait.tl.scope.cluster.space.cta 934 mc 8
nvvm.mbarrier.try.wait.tl.scope.cta.space.cta 934 mc 8
nvvm.membar.cta 23 m 15
nvvm.membar.gl 23 m 15
nvvm.membar.sys 23 m 15
nvvm.min.i 121 m 0 15 llvm.smin
nvvm.min.ll 923 m 0 15 llvm.smin
nvvm.min.s 900 m 0 12 llvm.smin
nvvm.min.ui 121 m 0 15 llvm.umin
nvvm.min.ull 923 m 0 15 llvm.umin
nvvm.min.us 900 m 0 12 llvm.umin
nvvm.mma.and.popc.m16n8k128.row.col.b1 935 n 15
nvvm.mma.and.popc.m16n8k256.row.col.b1 936 n 15
nvvm.mma.and.popc.m8n8k128.row.col.b1 937 n 15
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e2m1.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e2m3.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e3m2.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e4m3.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e5m2.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e2m1.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e2m3.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e3m2.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e4m3.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e5m2.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e2m1.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e2m3.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e3m2.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e4m3.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e5m2.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e2m1.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e2m3.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e3m2.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e4m3.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e5m2.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e2m1.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e2m3.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e3m2.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e4m3.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e5m2.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m1.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m3.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e3m2.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e4m3.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e5m2.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m1.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m3.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e3m2.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e4m3.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e5m2.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e2m1.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e2m3.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e3m2.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e4m3.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e5m2.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m1.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m3.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e3m2.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e4m3.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e5m2.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e2m1.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e2m3.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e3m2.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e4m3.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e5m2.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k64.row.col.mxf4.f32.e2m1.e2m1.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k64.row.col.mxf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k64.row.col.mxf4nvf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0 938 n 8
nvvm.mma.block.scale.m16n8k64.row.col.mxf4nvf4.scale.4x.f32.e2m1.e2m1.f32.ue4m3 938 n 8
nvvm.mma.m16n8k16.row.col.bf16 939 n 15
nvvm.mma.m16n8k16.row.col.f16.e4m3.e4m3.f16 940 n 8
nvvm.mma.m16n8k16.row.col.f16.e4m3.e5m2.f16 940 n 8
nvvm.mma.m16n8k16.row.col.f16.e5m2.e4m3.f16 940 n 8
nvvm.mma.m16n8k16.row.col.f16.e5m2.e5m2.f16 940 n 8
nvvm.mma.m16n8k16.row.col.f16.f16 941 n 15
nvvm.mma.m16n8k16.row.col.f16.f32 942 n 7
nvvm.mma.m16n8k16.row.col.f32.e4m3.e4m3.f32 943 n 8
nvvm.mma.m16n8k16.row.col.f32.e4m3.e5m2.f32 943 n 8
nvvm.mma.m16n8k16.row.col.f32.e5m2.e4m3.f32 943 n 8
nvvm.mma.m16n8k16.row.col.f32.e5m2.e5m2.f32 943 n 8
nvvm.mma.m16n8k16.row.col.f32.f16 944 n 7
nvvm.mma.m16n8k16.row.col.f32.f32 945 n 15
nvvm.mma.m16n8k16.row.col.f64 946 n 8
nvvm.mma.m16n8k16.row.col.s8 935 n 15
nvvm.mma.m16n8k16.row.col.s8.u8 935 n 15
nvvm.mma.m16n8k16.row.col.satfinite.s8 935 n 15
nvvm.mma.m16n8k16.row.col.satfinite.s8.u8 935 n 15
nvvm.mma.m16n8k16.row.col.satfinite.u8 935 n 15
nvvm.mma.m16n8k16.row.col.satfinite.u8.s8 935 n 15
nvvm.mma.m16n8k16.row.col.u8 935 n 15
nvvm.mma.m16n8k16.row.col.u8.s8 935 n 15
nvvm.mma.m16n8k32.row.col.f16.e4m3.e4m3.f16 947 n 8
nvvm.mma.m16n8k32.row.col.f16.e4m3.e5m2.f16 947 n 8
nvvm.mma.m16n8k32.row.col.f16.e5m2.e4m3.f16 947 n 8
nvvm.mma.m16n8k32.row.col.f16.e5m2.e5m2.f16 947 n 8
nvvm.mma.m16n8k32.row.col.f32.e4m3.e4m3.f32 939 n 8
nvvm.mma.m16n8k32.row.col.f32.e4m3.e5m2.f32 939 n 8
nvvm.mma.m16n8k32.row.col.f32.e5m2.e4m3.f32 939 n 8
nvvm.mma.m16n8k32.row.col.f32.e5m2.e5m2.f32 939 n 8
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e2m1.f16 947 n 8
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e2m3.f16 947 n 8
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e3m2.f16 947 n 8
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e4m3.f16 947 n 8
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e5m2.f16 947 n 8
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e2m1.f16 947 n 8
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e2m3.f16 947 n 8
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e3m2.f16 947 n 8
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e4m3.f16 947 n 8
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e5m2.f16 947 n 8
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e2m1.f16 947 n 8
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e2m3.f16 947 n 8
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e3m2.f16 947 n 8
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e4m3.f16 947 n 8
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e5m2.f16 947 n 8
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e2m1.f16 947 n 8
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e2m3.f16 947 n 8
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e3m2.f16 947 n 8
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e4m3.f16 947 n 8
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e5m2.f16 947 n 8
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e2m1.f16 947 n 8
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e2m3.f16 947 n 8
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e3m2.f16 947 n 8
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e4m3.f16 947 n 8
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e5m2.f16 947 n 8
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e2m1.f32 939 n 8
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e2m3.f32 939 n 8
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e3m2.f32 939 n 8
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e4m3.f32 939 n 8
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e5m2.f32 939 n 8
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e2m1.f32 939 n 8
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e2m3.f32 939 n 8
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e3m2.f32 939 n 8
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e4m3.f32 939 n 8
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e5m2.f32 939 n 8
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e2m1.f32 939 n 8
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e2m3.f32 939 n 8
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e3m2.f32 939 n 8
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e4m3.f32 939 n 8
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e5m2.f32 939 n 8
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e2m1.f32 939 n 8
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e2m3.f32 939 n 8
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e3m2.f32 939 n 8
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e4m3.f32 939 n 8
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e5m2.f32 939 n 8
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e2m1.f32 939 n 8
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e2m3.f32 939 n 8
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e3m2.f32 939 n 8
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e4m3.f32 939 n 8
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e5m2.f32 939 n 8
nvvm.mma.m16n8k32.row.col.s4 935 n 15
nvvm.mma.m16n8k32.row.col.s4.u4 935 n 15
nvvm.mma.m16n8k32.row.col.s8 936 n 15
nvvm.mma.m16n8k32.row.col.s8.u8 936 n 15
nvvm.mma.m16n8k32.row.col.satfinite.s4 935 n 15
nvvm.mma.m16n8k32.row.col.satfinite.s4.u4 935 n 15
nvvm.mma.m16n8k32.row.col.satfinite.s8 936 n 15
nvvm.mma.m16n8k32.row.col.satfinite.s8.u8 936 n 15
nvvm.mma.m16n8k32.row.col.satfinite.u4 935 n 15
nvvm.mma.m16n8k32.row.col.satfinite.u4.s4 935 n 15
nvvm.mma.m16n8k32.row.col.satfinite.u8 936 n 15
nvvm.mma.m16n8k32.row.col.satfinite.u8.s8 936 n 15
nvvm.mma.m16n8k32.row.col.u4 935 n 15
nvvm.mma.m16n8k32.row.col.u4.s4 935 n 15
nvvm.mma.m16n8k32.row.col.u8 936 n 15
nvvm.mma.m16n8k32.row.col.u8.s8 936 n 15
nvvm.mma.m16n8k4.row.col.f64 948 n 8
nvvm.mma.m16n8k4.row.col.tf32 943 n 15
nvvm.mma.m16n8k64.row.col.s4 936 n 15
nvvm.mma.m16n8k64.row.col.s4.u4 936 n 15
nvvm.mma.m16n8k64.row.col.satfinite.s4 936 n 15
nvvm.mma.m16n8k64.row.col.satfinite.s4.u4 936 n 15
nvvm.mma.m16n8k64.row.col.satfinite.u4 936 n 15
nvvm.mma.m16n8k64.row.col.satfinite.u4.s4 936 n 15
nvvm.mma.m16n8k64.row.col.u4 936 n 15
nvvm.mma.m16n8k64.row.col.u4.s4 936 n 15
nvvm.mma.m16n8k8.row.col.bf16 943 n 15
nvvm.mma.m16n8k8.row.col.f16.f16 949 n 15
nvvm.mma.m16n8k8.row.col.f32.f32 950 n 15
nvvm.mma.m16n8k8.row.col.f64 951 n 8
nvvm.mma.m16n8k8.row.col.tf32 939 n 15
nvvm.mma.m8n8k16.row.col.s8 937 n 15
nvvm.mma.m8n8k16.row.col.s8.u8 937 n 15
nvvm.mma.m8n8k16.row.col.satfinite.s8 937 n 15
nvvm.mma.m8n8k16.row.col.satfinite.s8.u8 937 n 15
nvvm.mma.m8n8k16.row.col.satfinite.u8 937 n 15
nvvm.mma.m8n8k16.row.col.satfinite.u8.s8 937 n 15
nvvm.mma.m8n8k16.row.col.u8 937 n 15
nvvm.mma.m8n8k16.row.col.u8.s8 937 n 15
nvvm.mma.m8n8k32.row.col.s4 937 n 15
nvvm.mma.m8n8k32.row.col.s4.u4 937 n 15
nvvm.mma.m8n8k32.row.col.satfinite.s4 937 n 15
nvvm.mma.m8n8k32.row.col.satfinite.s4.u4 937 n 15
nvvm.mma.m8n8k32.row.col.satfinite.u4 937 n 15
nvvm.mma.m8n8k32.row.col.satfinite.u4.s4 937 n 15
nvvm.mma.m8n8k32.row.col.u4 937 n 15
nvvm.mma.m8n8k32.row.col.u4.s4 937 n 15
nvvm.mma.m8n8k4.col.col.f16.f16 952 n 15
nvvm.mma.m8n8k4.col.col.f32.f16 953 n 15
nvvm.mma.m8n8k4.col.col.f32.f32 954 n 15
nvvm.mma.m8n8k4.col.row.f16.f16 952 n 15
nvvm.mma.m8n8k4.col.row.f32.f16 953 n 15
nvvm.mma.m8n8k4.col.row.f32.f32 954 n 15
nvvm.mma.m8n8k4.row.col.f16.f16 952 n 15
nvvm.mma.m8n8k4.row.col.f32.f16 953 n 15
nvvm.mma.m8n8k4.row.col.f32.f32 954 n 15
nvvm.mma.m8n8k4.row.col.f64 955 n 15
nvvm.mma.m8n8k4.row.row.f16.f16 952 n 15
nvvm.mma.m8n8k4.row.row.f32.f16 953 n 15
nvvm.mma.m8n8k4.row.row.f32.f32 954 n 15
nvvm.mma.sp.m16n8k128.row.col.s4 956 n 8
nvvm.mma.sp.m16n8k128.row.col.s4.u4 956 n 8
nvvm.mma.sp.m16n8k128.row.col.satfinite.s4 956 n 8
nvvm.mma.sp.m16n8k128.row.col.satfinite.s4.u4 956 n 8
nvvm.mma.sp.m16n8k128.row.col.satfinite.u4 956 n 8
nvvm.mma.sp.m16n8k128.row.col.satfinite.u4.s4 956 n 8
nvvm.mma.sp.m16n8k128.row.col.u4 956 n 8
nvvm.mma.sp.m16n8k128.row.col.u4.s4 956 n 8
nvvm.mma.sp.m16n8k16.row.col.bf16 957 n 8
nvvm.mma.sp.m16n8k16.row.col.f16.f16 958 n 8
nvvm.mma.sp.m16n8k16.row.col.f32.f32 959 n 8
nvvm.mma.sp.m16n8k16.row.col.tf32 960 n 8
nvvm.mma.sp.m16n8k32.row.col.bf16 960 n 8
nvvm.mma.sp.m16n8k32.row.col.f16.f16 961 n 8
nvvm.mma.sp.m16n8k32.row.col.f32.f32 962 n 8
nvvm.mma.sp.m16n8k32.row.col.s8 963 n 8
nvvm.mma.sp.m16n8k32.row.col.s8.u8 963 n 8
nvvm.mma.sp.m16n8k32.row.col.satfinite.s8 963 n 8
nvvm.mma.sp.m16n8k32.row.col.satfinite.s8.u8 963 n 8
nvvm.mma.sp.m16n8k32.row.col.satfinite.u8 963 n 8
nvvm.mma.sp.m16n8k32.row.col.satfinite.u8.s8 963 n 8
nvvm.mma.sp.m16n8k32.row.col.u8 963 n 8
nvvm.mma.sp.m16n8k32.row.col.u8.s8 963 n 8
nvvm.mma.sp.m16n8k64.row.col.f32.e4m3.e4m3.f32 960 n 8
nvvm.mma.sp.m16n8k64.row.col.f32.e4m3.e5m2.f32 960 n 8
nvvm.mma.sp.m16n8k64.row.col.f32.e5m2.e4m3.f32 960 n 8
nvvm.mma.sp.m16n8k64.row.col.f32.e5m2.e5m2.f32 960 n 8
nvvm.mma.sp.m16n8k64.row.col.s4 963 n 8
nvvm.mma.sp.m16n8k64.row.col.s4.u4 963 n 8
nvvm.mma.sp.m16n8k64.row.col.s8 956 n 8
nvvm.mma.sp.m16n8k64.row.col.s8.u8 956 n 8
nvvm.mma.sp.m16n8k64.row.col.satfinite.s4 963 n 8
nvvm.mma.sp.m16n8k64.row.col.satfinite.s4.u4 963 n 8
nvvm.mma.sp.m16n8k64.row.col.satfinite.s8 956 n 8
nvvm.mma.sp.m16n8k64.row.col.satfinite.s8.u8 956 n 8
nvvm.mma.sp.m16n8k64.row.col.satfinite.u4 963 n 8
nvvm.mma.sp.m16n8k64.row.col.satfinite.u4.s4 963 n 8
nvvm.mma.sp.m16n8k64.row.col.satfinite.u8 956 n 8
nvvm.mma.sp.m16n8k64.row.col.satfinite.u8.s8 956 n 8
nvvm.mma.sp.m16n8k64.row.col.u4 963 n 8
nvvm.mma.sp.m16n8k64.row.col.u4.s4 963 n 8
nvvm.mma.sp.m16n8k64.row.col.u8 956 n 8
nvvm.mma.sp.m16n8k64.row.col.u8.s8 956 n 8
nvvm.mma.sp.m16n8k8.row.col.tf32 957 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4.f32.e2m1.e2m1.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4nvf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4nvf4.scale.4x.f32.e2m1.e2m1.f32.ue4m3 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e2m1.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e2m3.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e3m2.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e4m3.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e5m2.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e2m1.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e2m3.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e3m2.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e4m3.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e5m2.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e2m1.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e2m3.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e3m2.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e4m3.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e5m2.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e2m1.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e2m3.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e3m2.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e4m3.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e5m2.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e2m1.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e2m3.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e3m2.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e4m3.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e5m2.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m1.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m3.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e3m2.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e4m3.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e5m2.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m1.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m3.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e3m2.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e4m3.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e5m2.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e2m1.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e2m3.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e3m2.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e4m3.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e5m2.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m1.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m3.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e3m2.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e4m3.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e5m2.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e2m1.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e2m3.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e3m2.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e4m3.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e5m2.f32.ue8m0 964 n 8
nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.s4 956 n 8
nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.s4.u4 956 n 8
nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.satfinite.s4 956 n 8
nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.satfinite.s4.u4 956 n 8
nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.satfinite.u4 956 n 8
nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.satfinite.u4.s4 956 n 8
nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.u4 956 n 8
nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.u4.s4 956 n 8
nvvm.mma.sp.ordered.metadata.m16n8k16.row.col.bf16 957 n 8
nvvm.mma.sp.ordered.metadata.m16n8k16.row.col.f16.f16 958 n 8
nvvm.mma.sp.ordered.metadata.m16n8k16.row.col.f32.f32 959 n 8
nvvm.mma.sp.ordered.metadata.m16n8k16.row.col.tf32 960 n 8
nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.bf16 960 n 8
nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.f16.f16 961 n 8
nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.f32.f32 962 n 8
nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.s8 963 n 8
nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.s8.u8 963 n 8
nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.satfinite.s8 963 n 8
nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.satfinite.s8.u8 963 n 8
nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.satfinite.u8 963 n 8
nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.satfinite.u8.s8 963 n 8
nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.u8 963 n 8
nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.u8.s8 963 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.f32.e4m3.e4m3.f32 960 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.f32.e4m3.e5m2.f32 960 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.f32.e5m2.e4m3.f32 960 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.f32.e5m2.e5m2.f32 960 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e2m1.f16 965 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e2m3.f16 965 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e3m2.f16 965 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e4m3.f16 965 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e5m2.f16 965 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e2m1.f16 965 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e2m3.f16 965 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e3m2.f16 965 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e4m3.f16 965 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e5m2.f16 965 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e2m1.f16 965 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e2m3.f16 965 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e3m2.f16 965 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e4m3.f16 965 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e5m2.f16 965 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e2m1.f16 965 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e2m3.f16 965 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e3m2.f16 965 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e4m3.f16 965 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e5m2.f16 965 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e2m1.f16 965 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e2m3.f16 965 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e3m2.f16 965 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e4m3.f16 965 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e5m2.f16 965 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e2m1.f32 960 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e2m3.f32 960 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e3m2.f32 960 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e4m3.f32 960 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e5m2.f32 960 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e2m1.f32 960 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e2m3.f32 960 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e3m2.f32 960 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e4m3.f32 960 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e5m2.f32 960 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e2m1.f32 960 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e2m3.f32 960 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e3m2.f32 960 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e4m3.f32 960 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e5m2.f32 960 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e2m1.f32 960 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e2m3.f32 960 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e3m2.f32 960 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e4m3.f32 960 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e5m2.f32 960 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e2m1.f32 960 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e2m3.f32 960 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e3m2.f32 960 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e4m3.f32 960 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e5m2.f32 960 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.s4 963 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.s4.u4 963 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.s8 956 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.s8.u8 956 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.s4 963 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.s4.u4 963 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.s8 956 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.s8.u8 956 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.u4 963 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.u4.s4 963 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.u8 956 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.u8.s8 956 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.u4 963 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.u4.s4 963 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.u8 956 n 8
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.u8.s8 956 n 8
nvvm.mma.sp.ordered.metadata.m16n8k8.row.col.tf32 957 n 8
nvvm.mma.xor.popc.m16n8k128.row.col.b1 935 n 15
nvvm.mma.xor.popc.m16n8k256.row.col.b1 936 n 15
nvvm.mma.xor.popc.m8n8k128.row.col.b1 937 n 15
nvvm.move.double 812 n 15
nvvm.move.float 550 n 15
nvvm.move.i16 792 n 15
nvvm.move.i32 528 n 15
nvvm.move.i64 794 n 15
nvvm.move.ptr 9 n 15
nvvm.mul.rm.d 795 n 15
nvvm.mul.rm.f 138 n 15
nvvm.mul.rm.ftz.f 138 n 15
nvvm.mul.rn.d 795 n 15
nvvm.mul.rn.f 138 n 15
nvvm.mul.rn.ftz.f 138 n 15
nvvm.mul.rp.d 795 n 15
nvvm.mul.rp.f 138 n 15
nvvm.mul.rp.ftz.f 138 n 15
nvvm.mul.rz.d 795 n 15
nvvm.mul.rz.f 138 n 15
nvvm.mul.rz.ftz.f 138 n 15
nvvm.mul24.i 121 n 15
nvvm.mul24.ui 121 n 15
nvvm.mulhi.i 121 n 15
nvvm.mulhi.ll 923 n 15
nvvm.mulhi.s 900 n 12
nvvm.mulhi.ui 121 n 15
nvvm.mulhi.ull 923 n 15
nvvm.mulhi.us 900 n 12
nvvm.nanosleep 128 ncs 12
nvvm.neg.bf16 791 n 12
nvvm.neg.bf16 792 n 2 12 llvm.nvvm.neg.bf16
nvvm.neg.bf16x2 793 n 12
nvvm.neg.bf16x2 528 n 2 12 llvm.nvvm.neg.bf16x2
nvvm.pm.event.mask 554 ncs 8
nvvm.popc.i 528 m 0 15 llvm.ctpop
nvvm.popc.ll 816 m 0 15 llvm.ctpop
nvvm.prefetch.L1 661 ma 8
nvvm.prefetch.L2 661 ma 8
nvvm.prefetch.global.L1 966 ma 8
nvvm.prefetch.global.L2 966 ma 8
nvvm.prefetch.global.L2.evict.last 966 ma 8
nvvm.prefetch.global.L2.evict.normal 966 ma 8
nvvm.prefetch.local.L1 967 ma 8
nvvm.prefetch.local.L2 967 ma 8
nvvm.prefetch.tensormap 758 ma 8
nvvm.prefetchu.L1 661 ma 8
nvvm.prmt 10 n 15
nvvm.prmt.b4e 10 n 8
nvvm.prmt.ecl 121 n 8
nvvm.prmt.ecr 121 n 8
nvvm.prmt.f4e 10 n 8
nvvm.prmt.rc16 121 n 8
nvvm.prmt.rc8 121 n 8
nvvm.ptr.constant.to.gen 9 n 7 8
nvvm.ptr.gen.to.constant 9 n 7 8
nvvm.ptr.gen.to.global 9 n 7 8
nvvm.ptr.gen.to.local 9 n 7 8
nvvm.ptr.gen.to.param 9 n 7 8
nvvm.ptr.gen.to.shared 9 n 7 8
nvvm.ptr.global.to.gen 9 n 7 8
nvvm.ptr.local.to.gen 9 n 7 8
nvvm.ptr.param.to.gen 9 n 4 8
nvvm.ptr.shared.to.gen 9 n 7 8
nvvm.rcp.approx.ftz.d 812 n 15
nvvm.rcp.approx.ftz.f 550 n 14
nvvm.rcp.rm.d 812 n 15
nvvm.rcp.rm.f 550 n 15
nvvm.rcp.rm.ftz.f 550 n 15
nvvm.rcp.rn.d 812 n 15
nvvm.rcp.rn.f 550 n 15
nvvm.rcp.rn.ftz.f 550 n 15
nvvm.rcp.rp.d 812 n 15
nvvm.rcp.rp.f 550 n 15
nvvm.rcp.rp.ftz.f 550 n 15
nvvm.rcp.rz.d 812 n 15
nvvm.rcp.rz.f 550 n 15
nvvm.rcp.rz.ftz.f 550 n 15
nvvm.read.ptx.sreg.aggr_smem_size 26 n 8
nvvm.read.ptx.sreg.clock 26 mi 15
nvvm.read.ptx.sreg.clock64 111 mi 15
nvvm.read.ptx.sreg.cluster.ctaid.w 26 n 12
nvvm.read.ptx.sreg.cluster.ctaid.x 26 n 12
nvvm.read.ptx.sreg.cluster.ctaid.y 26 n 12
nvvm.read.ptx.sreg.cluster.ctaid.z 26 n 12
nvvm.read.ptx.sreg.cluster.ctarank 26 n 12
nvvm.read.ptx.sreg.cluster.nctaid.w 26 n 12
nvvm.read.ptx.sreg.cluster.nctaid.x 26 n 12
nvvm.read.ptx.sreg.cluster.nctaid.y 26 n 12
nvvm.read.ptx.sreg.cluster.nctaid.z 26 n 12
nvvm.read.ptx.sreg.cluster.nctarank 26 n 12
nvvm.read.ptx.sreg.clusterid.w 26 n 12
nvvm.read.ptx.sreg.clusterid.x 26 n 12
nvvm.read.ptx.sreg.clusterid.y 26 n 12
nvvm.read.ptx.sreg.clusterid.z 26 n 12
nvvm.read.ptx.sreg.ctaid.w 26 n 15
nvvm.read.ptx.sreg.ctaid.x 26 n 15
nvvm.read.ptx.sreg.ctaid.y 26 n 15
nvvm.read.ptx.sreg.ctaid.z 26 n 15
nvvm.read.ptx.sreg.dynamic_smem_size 26 n 8
nvvm.read.ptx.sreg.envreg0 26 n 15
nvvm.read.ptx.sreg.envreg1 26 n 15
nvvm.read.ptx.sreg.envreg10 26 n 15
nvvm.read.ptx.sreg.envreg11 26 n 15
nvvm.read.ptx.sreg.envreg12 26 n 15
nvvm.read.ptx.sreg.envreg13 26 n 15
nvvm.read.ptx.sreg.envreg14 26 n 15
nvvm.read.ptx.sreg.envreg15 26 n 15
nvvm.read.ptx.sreg.envreg16 26 n 15
nvvm.read.ptx.sreg.envreg17 26 n 15
nvvm.read.ptx.sreg.envreg18 26 n 15
nvvm.read.ptx.sreg.envreg19 26 n 15
nvvm.read.ptx.sreg.envreg2 26 n 15
nvvm.read.ptx.sreg.envreg20 26 n 15
nvvm.read.ptx.sreg.envreg21 26 n 15
nvvm.read.ptx.sreg.envreg22 26 n 15
nvvm.read.ptx.sreg.envreg23 26 n 15
nvvm.read.ptx.sreg.envreg24 26 n 15
nvvm.read.ptx.sreg.envreg25 26 n 15
nvvm.read.ptx.sreg.envreg26 26 n 15
nvvm.read.ptx.sreg.envreg27 26 n 15
nvvm.read.ptx.sreg.envreg28 26 n 15
nvvm.read.ptx.sreg.envreg29 26 n 15
nvvm.read.ptx.sreg.envreg3 26 n 15
nvvm.read.ptx.sreg.envreg30 26 n 15
nvvm.read.ptx.sreg.envreg31 26 n 15
nvvm.read.ptx.sreg.envreg4 26 n 15
nvvm.read.ptx.sreg.envreg5 26 n 15
nvvm.read.ptx.sreg.envreg6 26 n 15
nvvm.read.ptx.sreg.envreg7 26 n 15
nvvm.read.ptx.sreg.envreg8 26 n 15
nvvm.read.ptx.sreg.envreg9 26 n 15
nvvm.read.ptx.sreg.globaltimer 111 mi 12
nvvm.read.ptx.sreg.globaltimer.lo 26 mi 8
nvvm.read.ptx.sreg.gridid 26 n 15
nvvm.read.ptx.sreg.laneid 26 n 15
nvvm.read.ptx.sreg.lanemask.eq 26 n 15
nvvm.read.ptx.sreg.lanemask.ge 26 n 15
nvvm.read.ptx.sreg.lanemask.gt 26 n 15
nvvm.read.ptx.sreg.lanemask.le 26 n 15
nvvm.read.ptx.sreg.lanemask.lt 26 n 15
nvvm.read.ptx.sreg.nclusterid.w 26 n 12
nvvm.read.ptx.sreg.nclusterid.x 26 n 12
nvvm.read.ptx.sreg.nclusterid.y 26 n 12
nvvm.read.ptx.sreg.nclusterid.z 26 n 12
nvvm.read.ptx.sreg.nctaid.w 26 n 15
nvvm.read.ptx.sreg.nctaid.x 26 n 15
nvvm.read.ptx.sreg.nctaid.y 26 n 15
nvvm.read.ptx.sreg.nctaid.z 26 n 15
nvvm.read.ptx.sreg.nsmid 26 n 15
nvvm.read.ptx.sreg.ntid.w 26 n 15
nvvm.read.ptx.sreg.ntid.x 26 n 15
nvvm.read.ptx.sreg.ntid.y 26 n 15
nvvm.read.ptx.sreg.ntid.z 26 n 15
nvvm.read.ptx.sreg.nwarpid 26 n 15
nvvm.read.ptx.sreg.pm0 26 mi 15
nvvm.read.ptx.sreg.pm1 26 mi 15
nvvm.read.ptx.sreg.pm2 26 mi 15
nvvm.read.ptx.sreg.pm3 26 mi 15
nvvm.read.ptx.sreg.smid 26 n 15
nvvm.read.ptx.sreg.tid.w 26 n 15
nvvm.read.ptx.sreg.tid.x 26 n 15
nvvm.read.ptx.sreg.tid.y 26 n 15
nvvm.read.ptx.sreg.tid.z 26 n 15
nvvm.read.ptx.sreg.total_smem_size 26 n 8
nvvm.read.ptx.sreg.warpid 26 n 15
nvvm.read.ptx.sreg.warpsize 26 n 15
nvvm.redux.sync.add 121 mic 15
nvvm.redux.sync.and 121 mic 15
nvvm.redux.sync.fmax 968 mic 8
nvvm.redux.sync.fmax.NaN 968 mic 8
nvvm.redux.sync.fmax.abs 968 mic 8
nvvm.redux.sync.fmax.abs.NaN 968 mic 8
nvvm.redux.sync.fmin 968 mic 8
nvvm.redux.sync.fmin.NaN 968 mic 8
nvvm.redux.sync.fmin.abs 968 mic 8
nvvm.redux.sync.fmin.abs.NaN 968 mic 8
nvvm.redux.sync.max 121 mic 15
nvvm.redux.sync.min 121 mic 15
nvvm.redux.sync.or 121 mic 15
nvvm.redux.sync.umax 121 mic 15
nvvm.redux.sync.umin 121 mic 15
nvvm.redux.sync.xor 121 mic 15
nvvm.reflect 690 n 12
nvvm.reflect 691 n 3
nvvm.rotate.b32 121 n 7 8 llvm.fshl
nvvm.rotate.b64 969 n 7 8 llvm.fshl
nvvm.rotate.right.b64 969 n 7 8 llvm.fshr
nvvm.round.d 812 n 15
nvvm.round.f 550 n 15
nvvm.round.ftz.f 550 n 15
nvvm.rsqrt.approx.d 812 n 15
nvvm.rsqrt.approx.f 550 n 15
nvvm.rsqrt.approx.ftz.d 812 n 12
nvvm.rsqrt.approx.ftz.f 550 n 15
nvvm.sad.i 10 n 15
nvvm.sad.ll 970 n 12
nvvm.sad.s 895 n 12
nvvm.sad.ui 10 n 15
nvvm.sad.ull 970 n 12
nvvm.sad.us 895 n 12
nvvm.saturate.d 812 n 15
nvvm.saturate.f 550 n 15
nvvm.saturate.ftz.f 550 n 15
nvvm.setmaxnreg.dec.sync.aligned.u32 159 ncs 12
nvvm.setmaxnreg.inc.sync.aligned.u32 159 ncs 12
nvvm.sext.clamp 121 n 8
nvvm.sext.wrap 121 n 8
nvvm.shfl.bfly.f32 971 mic 15
nvvm.shfl.bfly.f32p 972 mic 15
nvvm.shfl.bfly.i32 10 mic 15
nvvm.shfl.bfly.i32p 973 mic 15
nvvm.shfl.down.f32 971 mic 15
nvvm.shfl.down.f32p 972 mic 15
nvvm.shfl.down.i32 10 mic 15
nvvm.shfl.down.i32p 973 mic 15
nvvm.shfl.idx.f32 971 mic 15
nvvm.shfl.idx.f32p 972 mic 15
nvvm.shfl.idx.i32 10 mic 15
nvvm.shfl.idx.i32p 973 mic 15
nvvm.shfl.sync.bfly.f32 974 mic 15
nvvm.shfl.sync.bfly.f32p 975 mic 15
nvvm.shfl.sync.bfly.i32 976 mic 15
nvvm.shfl.sync.bfly.i32p 977 mic 15
nvvm.shfl.sync.down.f32 974 mic 15
nvvm.shfl.sync.down.f32p 975 mic 15
nvvm.shfl.sync.down.i32 976 mic 15
nvvm.shfl.sync.down.i32p 977 mic 15
nvvm.shfl.sync.idx.f32 974 mic 15
nvvm.shfl.sync.idx.f32p 975 mic 15
nvvm.shfl.sync.idx.i32 976 mic 15
nvvm.shfl.sync.idx.i32p 977 mic 15
nvvm.shfl.sync.up.f32 974 mic 15
nvvm.shfl.sync.up.f32p 975 mic 15
nvvm.shfl.sync.up.i32 976 mic 15
nvvm.shfl.sync.up.i32p 977 mic 15
nvvm.shfl.up.f32 971 mic 15
nvvm.shfl.up.f32p 972 mic 15
nvvm.shfl.up.i32 10 mic 15
nvvm.shfl.up.i32p 973 mic 15
nvvm.sin.approx.f 550 n 15
nvvm.sin.approx.ftz.f 550 n 15
nvvm.sqrt.approx.f 550 n 15
nvvm.sqrt.approx.ftz.f 550 n 15
nvvm.sqrt.f 550 n 15
nvvm.sqrt.rm.d 812 n 15
nvvm.sqrt.rm.f 550 n 15
nvvm.sqrt.rm.ftz.f 550 n 15
nvvm.sqrt.rn.d 812 n 15
nvvm.sqrt.rn.f 550 n 15
nvvm.sqrt.rn.ftz.f 550 n 15
nvvm.sqrt.rp.d 812 n 15
nvvm.sqrt.rp.f 550 n 15
nvvm.sqrt.rp.ftz.f 550 n 15
nvvm.sqrt.rz.d 812 n 15
nvvm.sqrt.rz.f 550 n 15
nvvm.sqrt.rz.ftz.f 550 n 15
nvvm.st.bulk 978 wa 8
nvvm.st.bulk.shared.cta 979 wa 8
nvvm.stmatrix.sync.aligned.m16n8.x1.trans.b8 562 wac 8
nvvm.stmatrix.sync.aligned.m16n8.x2.trans.b8 980 wac 8
nvvm.stmatrix.sync.aligned.m16n8.x4.trans.b8 981 wac 8
nvvm.stmatrix.sync.aligned.m8n8.x1.b16 562 wac 8
nvvm.stmatrix.sync.aligned.m8n8.x1.trans.b16 562 wac 8
nvvm.stmatrix.sync.aligned.m8n8.x2.b16 980 wac 8
nvvm.stmatrix.sync.aligned.m8n8.x2.trans.b16 980 wac 8
nvvm.stmatrix.sync.aligned.m8n8.x4.b16 981 wac 8
nvvm.stmatrix.sync.aligned.m8n8.x4.trans.b16 981 wac 8
nvvm.suld.1d.array.i16.clamp 982 r 15
nvvm.suld.1d.array.i16.trap 982 r 15
nvvm.suld.1d.array.i16.zero 982 r 15
nvvm.suld.1d.array.i32.clamp 983 r 15
nvvm.suld.1d.array.i32.trap 983 r 15
nvvm.suld.1d.array.i32.zero 983 r 15
nvvm.suld.1d.array.i64.clamp 984 r 15
nvvm.suld.1d.array.i64.trap 984 r 15
nvvm.suld.1d.array.i64.zero 984 r 15
nvvm.suld.1d.array.i8.clamp 982 r 15
nvvm.suld.1d.array.i8.trap 982 r 15
nvvm.suld.1d.array.i8.zero 982 r 15
nvvm.suld.1d.array.v2i16.clamp 985 r 15
nvvm.suld.1d.array.v2i16.trap 985 r 15
nvvm.suld.1d.array.v2i16.zero 985 r 15
nvvm.suld.1d.array.v2i32.clamp 986 r 15
nvvm.suld.1d.array.v2i32.trap 986 r 15
nvvm.suld.1d.array.v2i32.zero 986 r 15
nvvm.suld.1d.array.v2i64.clamp 987 r 15
nvvm.suld.1d.array.v2i64.trap 987 r 15
nvvm.suld.1d.array.v2i64.zero 987 r 15
nvvm.suld.1d.array.v2i8.clamp 985 r 15
nvvm.suld.1d.array.v2i8.trap 985 r 15
nvvm.suld.1d.array.v2i8.zero 985 r 15
nvvm.suld.1d.array.v4i16.clamp 988 r 15
nvvm.suld.1d.array.v4i16.trap 988 r 15
nvvm.suld.1d.array.v4i16.zero 988 r 15
nvvm.suld.1d.array.v4i32.clamp 989 r 15
nvvm.suld.1d.array.v4i32.trap 989 r 15
nvvm.suld.1d.array.v4i32.zero 989 r 15
nvvm.suld.1d.array.v4i8.clamp 988 r 15
nvvm.suld.1d.array.v4i8.trap 988 r 15
nvvm.suld.1d.array.v4i8.zero 988 r 15
nvvm.suld.1d.i16.clamp 990 r 15
nvvm.suld.1d.i16.trap 990 r 15
nvvm.suld.1d.i16.zero 990 r 15
nvvm.suld.1d.i32.clamp 991 r 15
nvvm.suld.1d.i32.trap 991 r 15
nvvm.suld.1d.i32.zero 991 r 15
nvvm.suld.1d.i64.clamp 969 r 15
nvvm.suld.1d.i64.trap 969 r 15
nvvm.suld.1d.i64.zero 969 r 15
nvvm.suld.1d.i8.clamp 990 r 15
nvvm.suld.1d.i8.trap 990 r 15
nvvm.suld.1d.i8.zero 990 r 15
nvvm.suld.1d.v2i16.clamp 992 r 15
nvvm.suld.1d.v2i16.trap 992 r 15
nvvm.suld.1d.v2i16.zero 992 r 15
nvvm.suld.1d.v2i32.clamp 993 r 15
nvvm.suld.1d.v2i32.trap 993 r 15
nvvm.suld.1d.v2i32.zero 993 r 15
nvvm.suld.1d.v2i64.clamp 994 r 15
nvvm.suld.1d.v2i64.trap 994 r 15
nvvm.suld.1d.v2i64.zero 994 r 15
nvvm.suld.1d.v2i8.clamp 992 r 15
nvvm.suld.1d.v2i8.trap 992 r 15
nvvm.suld.1d.v2i8.zero 992 r 15
nvvm.suld.1d.v4i16.clamp 995 r 15
nvvm.suld.1d.v4i16.trap 995 r 15
nvvm.suld.1d.v4i16.zero 995 r 15
nvvm.suld.1d.v4i32.clamp 996 r 15
nvvm.suld.1d.v4i32.trap 996 r 15
nvvm.suld.1d.v4i32.zero 996 r 15
nvvm.suld.1d.v4i8.clamp 995 r 15
nvvm.suld.1d.v4i8.trap 995 r 15
nvvm.suld.1d.v4i8.zero 995 r 15
nvvm.suld.2d.array.i16.clamp 997 r 15
nvvm.suld.2d.array.i16.trap 997 r 15
nvvm.suld.2d.array.i16.zero 997 r 15
nvvm.suld.2d.array.i32.clamp 998 r 15
nvvm.suld.2d.array.i32.trap 998 r 15
nvvm.suld.2d.array.i32.zero 998 r 15
nvvm.suld.2d.array.i64.clamp 999 r 15
nvvm.suld.2d.array.i64.trap 999 r 15
nvvm.suld.2d.array.i64.zero 999 r 15
nvvm.suld.2d.array.i8.clamp 997 r 15
nvvm.suld.2d.array.i8.trap 997 r 15
nvvm.suld.2d.array.i8.zero 997 r 15
nvvm.suld.2d.array.v2i16.clamp 1000 r 15
nvvm.suld.2d.array.v2i16.trap 1000 r 15
nvvm.suld.2d.array.v2i16.zero 1000 r 15
nvvm.suld.2d.array.v2i32.clamp 1001 r 15
nvvm.suld.2d.array.v2i32.trap 1001 r 15
nvvm.suld.2d.array.v2i32.zero 1001 r 15
nvvm.suld.2d.array.v2i64.clamp 1002 r 15
nvvm.suld.2d.array.v2i64.trap 1002 r 15
nvvm.suld.2d.array.v2i64.zero 1002 r 15
nvvm.suld.2d.array.v2i8.clamp 1000 r 15
nvvm.suld.2d.array.v2i8.trap 1000 r 15
nvvm.suld.2d.array.v2i8.zero 1000 r 15
nvvm.suld.2d.array.v4i16.clamp 1003 r 15
nvvm.suld.2d.array.v4i16.trap 1003 r 15
nvvm.suld.2d.array.v4i16.zero 1003 r 15
nvvm.suld.2d.array.v4i32.clamp 1004 r 15
nvvm.suld.2d.array.v4i32.trap 1004 r 15
nvvm.suld.2d.array.v4i32.zero 1004 r 15
nvvm.suld.2d.array.v4i8.clamp 1003 r 15
nvvm.suld.2d.array.v4i8.trap 1003 r 15
nvvm.suld.2d.array.v4i8.zero 1003 r 15
nvvm.suld.2d.i16.clamp 982 r 15
nvvm.suld.2d.i16.trap 982 r 15
nvvm.suld.2d.i16.zero 982 r 15
nvvm.suld.2d.i32.clamp 983 r 15
nvvm.suld.2d.i32.trap 983 r 15
nvvm.suld.2d.i32.zero 983 r 15
nvvm.suld.2d.i64.clamp 984 r 15
nvvm.suld.2d.i64.trap 984 r 15
nvvm.suld.2d.i64.zero 984 r 15
nvvm.suld.2d.i8.clamp 982 r 15
nvvm.suld.2d.i8.trap 982 r 15
nvvm.suld.2d.i8.zero 982 r 15
nvvm.suld.2d.v2i16.clamp 985 r 15
nvvm.suld.2d.v2i16.trap 985 r 15
nvvm.suld.2d.v2i16.zero 985 r 15
nvvm.suld.2d.v2i32.clamp 986 r 15
nvvm.suld.2d.v2i32.trap 986 r 15
nvvm.suld.2d.v2i32.zero 986 r 15
nvvm.suld.2d.v2i64.clamp 987 r 15
nvvm.suld.2d.v2i64.trap 987 r 15
nvvm.suld.2d.v2i64.zero 987 r 15
nvvm.suld.2d.v2i8.clamp 985 r 15
nvvm.suld.2d.v2i8.trap 985 r 15
nvvm.suld.2d.v2i8.zero 985 r 15
nvvm.suld.2d.v4i16.clamp 988 r 15
nvvm.suld.2d.v4i16.trap 988 r 15
nvvm.suld.2d.v4i16.zero 988 r 15
nvvm.suld.2d.v4i32.clamp 989 r 15
nvvm.suld.2d.v4i32.trap 989 r 15
nvvm.suld.2d.v4i32.zero 989 r 15
nvvm.suld.2d.v4i8.clamp 988 r 15
nvvm.suld.2d.v4i8.trap 988 r 15
nvvm.suld.2d.v4i8.zero 988 r 15
nvvm.suld.3d.i16.clamp 997 r 15
nvvm.suld.3d.i16.trap 997 r 15
nvvm.suld.3d.i16.zero 997 r 15
nvvm.suld.3d.i32.clamp 998 r 15
nvvm.suld.3d.i32.trap 998 r 15
nvvm.suld.3d.i32.zero 998 r 15
nvvm.suld.3d.i64.clamp 999 r 15
nvvm.suld.3d.i64.trap 999 r 15
nvvm.suld.3d.i64.zero 999 r 15
nvvm.suld.3d.i8.clamp 997 r 15
nvvm.suld.3d.i8.trap 997 r 15
nvvm.suld.3d.i8.zero 997 r 15
nvvm.suld.3d.v2i16.clamp 1000 r 15
nvvm.suld.3d.v2i16.trap 1000 r 15
nvvm.suld.3d.v2i16.zero 1000 r 15
nvvm.suld.3d.v2i32.clamp 1001 r 15
nvvm.suld.3d.v2i32.trap 1001 r 15
nvvm.suld.3d.v2i32.zero 1001 r 15
nvvm.suld.3d.v2i64.clamp 1002 r 15
nvvm.suld.3d.v2i64.trap 1002 r 15
nvvm.suld.3d.v2i64.zero 1002 r 15
nvvm.suld.3d.v2i8.clamp 1000 r 15
nvvm.suld.3d.v2i8.trap 1000 r 15
nvvm.suld.3d.v2i8.zero 1000 r 15
nvvm.suld.3d.v4i16.clamp 1003 r 15
nvvm.suld.3d.v4i16.trap 1003 r 15
nvvm.suld.3d.v4i16.zero 1003 r 15
nvvm.suld.3d.v4i32.clamp 1004 r 15
nvvm.suld.3d.v4i32.trap 1004 r 15
nvvm.suld.3d.v4i32.zero 1004 r 15
nvvm.suld.3d.v4i8.clamp 1003 r 15
nvvm.suld.3d.v4i8.trap 1003 r 15
nvvm.suld.3d.v4i8.zero 1003 r 15
nvvm.suq.array.size 816 n 15
nvvm.suq.channel.data.type 816 n 15
nvvm.suq.channel.order 816 n 15
nvvm.suq.depth 816 n 15
nvvm.suq.height 816 n 15
nvvm.suq.width 816 n 15
nvvm.sust.b.1d.array.i16.clamp 1005 w 15
nvvm.sust.b.1d.array.i16.trap 1005 w 15
nvvm.sust.b.1d.array.i16.zero 1005 w 15
nvvm.sust.b.1d.array.i32.clamp 1006 w 15
nvvm.sust.b.1d.array.i32.trap 1006 w 15
nvvm.sust.b.1d.array.i32.zero 1006 w 15
nvvm.sust.b.1d.array.i64.clamp 1007 w 15
nvvm.sust.b.1d.array.i64.trap 1007 w 15
nvvm.sust.b.1d.array.i64.zero 1007 w 15
nvvm.sust.b.1d.array.i8.clamp 1005 w 15
nvvm.sust.b.1d.array.i8.trap 1005 w 15
nvvm.sust.b.1d.array.i8.zero 1005 w 15
nvvm.sust.b.1d.array.v2i16.clamp 1008 w 15
nvvm.sust.b.1d.array.v2i16.trap 1008 w 15
nvvm.sust.b.1d.array.v2i16.zero 1008 w 15
nvvm.sust.b.1d.array.v2i32.clamp 1009 w 15
nvvm.sust.b.1d.array.v2i32.trap 1009 w 15
nvvm.sust.b.1d.array.v2i32.zero 1009 w 15
nvvm.sust.b.1d.array.v2i64.clamp 1010 w 15
nvvm.sust.b.1d.array.v2i64.trap 1010 w 15
nvvm.sust.b.1d.array.v2i64.zero 1010 w 15
nvvm.sust.b.1d.array.v2i8.clamp 1008 w 15
nvvm.sust.b.1d.array.v2i8.trap 1008 w 15
nvvm.sust.b.1d.array.v2i8.zero 1008 w 15
nvvm.sust.b.1d.array.v4i16.clamp 1011 w 15
nvvm.sust.b.1d.array.v4i16.trap 1011 w 15
nvvm.sust.b.1d.array.v4i16.zero 1011 w 15
nvvm.sust.b.1d.array.v4i32.clamp 1012 w 15
nvvm.sust.b.1d.array.v4i32.trap 1012 w 15
nvvm.sust.b.1d.array.v4i32.zero 1012 w 15
nvvm.sust.b.1d.array.v4i8.clamp 1011 w 15
nvvm.sust.b.1d.array.v4i8.trap 1011 w 15
nvvm.sust.b.1d.array.v4i8.zero 1011 w 15
nvvm.sust.b.1d.i16.clamp 1013 w 15
nvvm.sust.b.1d.i16.trap 1013 w 15
nvvm.sust.b.1d.i16.zero 1013 w 15
nvvm.sust.b.1d.i32.clamp 1014 w 15
nvvm.sust.b.1d.i32.trap 1014 w 15
nvvm.sust.b.1d.i32.zero 1014 w 15
nvvm.sust.b.1d.i64.clamp 1015 w 15
nvvm.sust.b.1d.i64.trap 1015 w 15
nvvm.sust.b.1d.i64.zero 1015 w 15
nvvm.sust.b.1d.i8.clamp 1013 w 15
nvvm.sust.b.1d.i8.trap 1013 w 15
nvvm.sust.b.1d.i8.zero 1013 w 15
nvvm.sust.b.1d.v2i16.clamp 1016 w 15
nvvm.sust.b.1d.v2i16.trap 1016 w 15
nvvm.sust.b.1d.v2i16.zero 1016 w 15
nvvm.sust.b.1d.v2i32.clamp 1006 w 15
nvvm.sust.b.1d.v2i32.trap 1006 w 15
nvvm.sust.b.1d.v2i32.zero 1006 w 15
nvvm.sust.b.1d.v2i64.clamp 1017 w 15
nvvm.sust.b.1d.v2i64.trap 1017 w 15
nvvm.sust.b.1d.v2i64.zero 1017 w 15
nvvm.sust.b.1d.v2i8.clamp 1016 w 15
nvvm.sust.b.1d.v2i8.trap 1016 w 15
nvvm.sust.b.1d.v2i8.zero 1016 w 15
nvvm.sust.b.1d.v4i16.clamp 1018 w 15
nvvm.sust.b.1d.v4i16.trap 1018 w 15
nvvm.sust.b.1d.v4i16.zero 1018 w 15
nvvm.sust.b.1d.v4i32.clamp 1019 w 15
nvvm.sust.b.1d.v4i32.trap 1019 w 15
nvvm.sust.b.1d.v4i32.zero 1019 w 15
nvvm.sust.b.1d.v4i8.clamp 1018 w 15
nvvm.sust.b.1d.v4i8.trap 1018 w 15
nvvm.sust.b.1d.v4i8.zero 1018 w 15
nvvm.sust.b.2d.array.i16.clamp 1020 w 15
nvvm.sust.b.2d.array.i16.trap 1020 w 15
nvvm.sust.b.2d.array.i16.zero 1020 w 15
nvvm.sust.b.2d.array.i32.clamp 1009 w 15
nvvm.sust.b.2d.array.i32.trap 1009 w 15
nvvm.sust.b.2d.array.i32.zero 1009 w 15
nvvm.sust.b.2d.array.i64.clamp 1021 w 15
nvvm.sust.b.2d.array.i64.trap 1021 w 15
nvvm.sust.b.2d.array.i64.zero 1021 w 15
nvvm.sust.b.2d.array.i8.clamp 1020 w 15
nvvm.sust.b.2d.array.i8.trap 1020 w 15
nvvm.sust.b.2d.array.i8.zero 1020 w 15
nvvm.sust.b.2d.array.v2i16.clamp 1022 w 15
nvvm.sust.b.2d.array.v2i16.trap 1022 w 15
nvvm.sust.b.2d.array.v2i16.zero 1022 w 15
nvvm.sust.b.2d.array.v2i32.clamp 1019 w 15
nvvm.sust.b.2d.array.v2i32.trap 1019 w 15
nvvm.sust.b.2d.array.v2i32.zero 1019 w 15
nvvm.sust.b.2d.array.v2i64.clamp 1023 w 15
nvvm.sust.b.2d.array.v2i64.trap 1023 w 15
nvvm.sust.b.2d.array.v2i64.zero 1023 w 15
nvvm.sust.b.2d.array.v2i8.clamp 1022 w 15
nvvm.sust.b.2d.array.v2i8.trap 1022 w 15
nvvm.sust.b.2d.array.v2i8.zero 1022 w 15
nvvm.sust.b.2d.array.v4i16.clamp 1024 w 15
nvvm.sust.b.2d.array.v4i16.trap 1024 w 15
nvvm.sust.b.2d.array.v4i16.zero 1024 w 15
nvvm.sust.b.2d.array.v4i32.clamp 1025 w 15
nvvm.sust.b.2d.array.v4i32.trap 1025 w 15
nvvm.sust.b.2d.array.v4i32.zero 1025 w 15
nvvm.sust.b.2d.array.v4i8.clamp 1024 w 15
nvvm.sust.b.2d.array.v4i8.trap 1024 w 15
nvvm.sust.b.2d.array.v4i8.zero 1024 w 15
nvvm.sust.b.2d.i16.clamp 1005 w 15
nvvm.sust.b.2d.i16.trap 1005 w 15
nvvm.sust.b.2d.i16.zero 1005 w 15
nvvm.sust.b.2d.i32.clamp 1006 w 15
nvvm.sust.b.2d.i32.trap 1006 w 15
nvvm.sust.b.2d.i32.zero 1006 w 15
nvvm.sust.b.2d.i64.clamp 1007 w 15
nvvm.sust.b.2d.i64.trap 1007 w 15
nvvm.sust.b.2d.i64.zero 1007 w 15
nvvm.sust.b.2d.i8.clamp 1005 w 15
nvvm.sust.b.2d.i8.trap 1005 w 15
nvvm.sust.b.2d.i8.zero 1005 w 15
nvvm.sust.b.2d.v2i16.clamp 1008 w 15
nvvm.sust.b.2d.v2i16.trap 1008 w 15
nvvm.sust.b.2d.v2i16.zero 1008 w 15
nvvm.sust.b.2d.v2i32.clamp 1009 w 15
nvvm.sust.b.2d.v2i32.trap 1009 w 15
nvvm.sust.b.2d.v2i32.zero 1009 w 15
nvvm.sust.b.2d.v2i64.clamp 1010 w 15
nvvm.sust.b.2d.v2i64.trap 1010 w 15
nvvm.sust.b.2d.v2i64.zero 1010 w 15
nvvm.sust.b.2d.v2i8.clamp 1008 w 15
nvvm.sust.b.2d.v2i8.trap 1008 w 15
nvvm.sust.b.2d.v2i8.zero 1008 w 15
nvvm.sust.b.2d.v4i16.clamp 1011 w 15
nvvm.sust.b.2d.v4i16.trap 1011 w 15
nvvm.sust.b.2d.v4i16.zero 1011 w 15
nvvm.sust.b.2d.v4i32.clamp 1012 w 15
nvvm.sust.b.2d.v4i32.trap 1012 w 15
nvvm.sust.b.2d.v4i32.zero 1012 w 15
nvvm.sust.b.2d.v4i8.clamp 1011 w 15
nvvm.sust.b.2d.v4i8.trap 1011 w 15
nvvm.sust.b.2d.v4i8.zero 1011 w 15
nvvm.sust.b.3d.i16.clamp 1020 w 15
nvvm.sust.b.3d.i16.trap 1020 w 15
nvvm.sust.b.3d.i16.zero 1020 w 15
nvvm.sust.b.3d.i32.clamp 1009 w 15
nvvm.sust.b.3d.i32.trap 1009 w 15
nvvm.sust.b.3d.i32.zero 1009 w 15
nvvm.sust.b.3d.i64.clamp 1021 w 15
nvvm.sust.b.3d.i64.trap 1021 w 15
nvvm.sust.b.3d.i64.zero 1021 w 15
nvvm.sust.b.3d.i8.clamp 1020 w 15
nvvm.sust.b.3d.i8.trap 1020 w 15
nvvm.sust.b.3d.i8.zero 1020 w 15
nvvm.sust.b.3d.v2i16.clamp 1022 w 15
nvvm.sust.b.3d.v2i16.trap 1022 w 15
nvvm.sust.b.3d.v2i16.zero 1022 w 15
nvvm.sust.b.3d.v2i32.clamp 1019 w 15
nvvm.sust.b.3d.v2i32.trap 1019 w 15
nvvm.sust.b.3d.v2i32.zero 1019 w 15
nvvm.sust.b.3d.v2i64.clamp 1023 w 15
nvvm.sust.b.3d.v2i64.trap 1023 w 15
nvvm.sust.b.3d.v2i64.zero 1023 w 15
nvvm.sust.b.3d.v2i8.clamp 1022 w 15
nvvm.sust.b.3d.v2i8.trap 1022 w 15
nvvm.sust.b.3d.v2i8.zero 1022 w 15
nvvm.sust.b.3d.v4i16.clamp 1024 w 15
nvvm.sust.b.3d.v4i16.trap 1024 w 15
nvvm.sust.b.3d.v4i16.zero 1024 w 15
nvvm.sust.b.3d.v4i32.clamp 1025 w 15
nvvm.sust.b.3d.v4i32.trap 1025 w 15
nvvm.sust.b.3d.v4i32.zero 1025 w 15
nvvm.sust.b.3d.v4i8.clamp 1024 w 15
nvvm.sust.b.3d.v4i8.trap 1024 w 15
nvvm.sust.b.3d.v4i8.zero 1024 w 15
nvvm.sust.p.1d.array.i16.trap 1005 w 15
nvvm.sust.p.1d.array.i32.trap 1006 w 15
nvvm.sust.p.1d.array.i8.trap 1005 w 15
nvvm.sust.p.1d.array.v2i16.trap 1008 w 15
nvvm.sust.p.1d.array.v2i32.trap 1009 w 15
nvvm.sust.p.1d.array.v2i8.trap 1008 w 15
nvvm.sust.p.1d.array.v4i16.trap 1011 w 15
nvvm.sust.p.1d.array.v4i32.trap 1012 w 15
nvvm.sust.p.1d.array.v4i8.trap 1011 w 15
nvvm.sust.p.1d.i16.trap 1013 w 15
nvvm.sust.p.1d.i32.trap 1014 w 15
nvvm.sust.p.1d.i8.trap 1013 w 15
nvvm.sust.p.1d.v2i16.trap 1016 w 15
nvvm.sust.p.1d.v2i32.trap 1006 w 15
nvvm.sust.p.1d.v2i8.trap 1016 w 15
nvvm.sust.p.1d.v4i16.trap 1018 w 15
nvvm.sust.p.1d.v4i32.trap 1019 w 15
nvvm.sust.p.1d.v4i8.trap 1018 w 15
nvvm.sust.p.2d.array.i16.trap 1020 w 15
nvvm.sust.p.2d.array.i32.trap 1009 w 15
nvvm.sust.p.2d.array.i8.trap 1020 w 15
nvvm.sust.p.2d.array.v2i16.trap 1022 w 15
nvvm.sust.p.2d.array.v2i32.trap 1019 w 15
nvvm.sust.p.2d.array.v2i8.trap 1022 w 15
nvvm.sust.p.2d.array.v4i16.trap 1024 w 15
nvvm.sust.p.2d.array.v4i32.trap 1025 w 15
nvvm.sust.p.2d.array.v4i8.trap 1024 w 15
nvvm.sust.p.2d.i16.trap 1005 w 15
nvvm.sust.p.2d.i32.trap 1006 w 15
nvvm.sust.p.2d.i8.trap 1005 w 15
nvvm.sust.p.2d.v2i16.trap 1008 w 15
nvvm.sust.p.2d.v2i32.trap 1009 w 15
nvvm.sust.p.2d.v2i8.trap 1008 w 15
nvvm.sust.p.2d.v4i16.trap 1011 w 15
nvvm.sust.p.2d.v4i32.trap 1012 w 15
nvvm.sust.p.2d.v4i8.trap 1011 w 15
nvvm.sust.p.3d.i16.trap 1020 w 15
nvvm.sust.p.3d.i32.trap 1009 w 15
nvvm.sust.p.3d.i8.trap 1020 w 15
nvvm.sust.p.3d.v2i16.trap 1022 w 15
nvvm.sust.p.3d.v2i32.trap 1019 w 15
nvvm.sust.p.3d.v2i8.trap 1022 w 15
nvvm.sust.p.3d.v4i16.trap 1024 w 15
nvvm.sust.p.3d.v4i32.trap 1025 w 15
nvvm.sust.p.3d.v4i8.trap 1024 w 15
nvvm.swap.lo.hi.b64 794 n 7 8 llvm.fshl
nvvm.tcgen05.alloc.cg1 929 mc 8
nvvm.tcgen05.alloc.cg2 929 mc 8
nvvm.tcgen05.alloc.shared.cg1 553 mc 8
nvvm.tcgen05.alloc.shared.cg2 553 mc 8
nvvm.tcgen05.commit.cg1 661 mc 8
nvvm.tcgen05.commit.cg2 661 mc 8
nvvm.tcgen05.commit.mc.cg1 1026 mc 8
nvvm.tcgen05.commit.mc.cg2 1026 mc 8
nvvm.tcgen05.commit.mc.shared.cg1 1027 mc 8
nvvm.tcgen05.commit.mc.shared.cg2 1027 mc 8
nvvm.tcgen05.commit.shared.cg1 119 mc 8
nvvm.tcgen05.commit.shared.cg2 119 mc 8
nvvm.tcgen05.cp.128x128b.b4x16_p64.cg1 1028 mc 8
nvvm.tcgen05.cp.128x128b.b4x16_p64.cg2 1028 mc 8
nvvm.tcgen05.cp.128x128b.b6x16_p32.cg1 1028 mc 8
nvvm.tcgen05.cp.128x128b.b6x16_p32.cg2 1028 mc 8
nvvm.tcgen05.cp.128x128b.cg1 1028 mc 8
nvvm.tcgen05.cp.128x128b.cg2 1028 mc 8
nvvm.tcgen05.cp.128x256b.b4x16_p64.cg1 1028 mc 8
nvvm.tcgen05.cp.128x256b.b4x16_p64.cg2 1028 mc 8
nvvm.tcgen05.cp.128x256b.b6x16_p32.cg1 1028 mc 8
nvvm.tcgen05.cp.128x256b.b6x16_p32.cg2 1028 mc 8
nvvm.tcgen05.cp.128x256b.cg1 1028 mc 8
nvvm.tcgen05.cp.128x256b.cg2 1028 mc 8
nvvm.tcgen05.cp.32x128b_warpx4.b4x16_p64.cg1 1028 mc 8
nvvm.tcgen05.cp.32x128b_warpx4.b4x16_p64.cg2 1028 mc 8
nvvm.tcgen05.cp.32x128b_warpx4.b6x16_p32.cg1 1028 mc 8
nvvm.tcgen05.cp.32x128b_warpx4.b6x16_p32.cg2 1028 mc 8
nvvm.tcgen05.cp.32x128b_warpx4.cg1 1028 mc 8
nvvm.tcgen05.cp.32x128b_warpx4.cg2 1028 mc 8
nvvm.tcgen05.cp.4x256b.b4x16_p64.cg1 1028 mc 8
nvvm.tcgen05.cp.4x256b.b4x16_p64.cg2 1028 mc 8
nvvm.tcgen05.cp.4x256b.b6x16_p32.cg1 1028 mc 8
nvvm.tcgen05.cp.4x256b.b6x16_p32.cg2 1028 mc 8
nvvm.tcgen05.cp.4x256b.cg1 1028 mc 8
nvvm.tcgen05.cp.4x256b.cg2 1028 mc 8
nvvm.tcgen05.cp.64x128b_warpx2_01_23.b4x16_p64.cg1 1028 mc 8
nvvm.tcgen05.cp.64x128b_warpx2_01_23.b4x16_p64.cg2 1028 mc 8
nvvm.tcgen05.cp.64x128b_warpx2_01_23.b6x16_p32.cg1 1028 mc 8
nvvm.tcgen05.cp.64x128b_warpx2_01_23.b6x16_p32.cg2 1028 mc 8
nvvm.tcgen05.cp.64x128b_warpx2_01_23.cg1 1028 mc 8
nvvm.tcgen05.cp.64x128b_warpx2_01_23.cg2 1028 mc 8
nvvm.tcgen05.cp.64x128b_warpx2_02_13.b4x16_p64.cg1 1028 mc 8
nvvm.tcgen05.cp.64x128b_warpx2_02_13.b4x16_p64.cg2 1028 mc 8
nvvm.tcgen05.cp.64x128b_warpx2_02_13.b6x16_p32.cg1 1028 mc 8
nvvm.tcgen05.cp.64x128b_warpx2_02_13.b6x16_p32.cg2 1028 mc 8
nvvm.tcgen05.cp.64x128b_warpx2_02_13.cg1 1028 mc 8
nvvm.tcgen05.cp.64x128b_warpx2_02_13.cg2 1028 mc 8
nvvm.tcgen05.dealloc.cg1 1029 mac 8
nvvm.tcgen05.dealloc.cg2 1029 mac 8
nvvm.tcgen05.fence.after.thread.sync 23 ns 8
nvvm.tcgen05.fence.before.thread.sync 23 ns 8
nvvm.tcgen05.ld.16x128b.x1 1030 mac 8
nvvm.tcgen05.ld.16x128b.x16 1031 mac 8
nvvm.tcgen05.ld.16x128b.x2 1032 mac 8
nvvm.tcgen05.ld.16x128b.x32 1033 mac 8
nvvm.tcgen05.ld.16x128b.x4 1034 mac 8
nvvm.tcgen05.ld.16x128b.x64 1035 mac 8
nvvm.tcgen05.ld.16x128b.x8 1036 mac 8
nvvm.tcgen05.ld.16x256b.x1 1032 mac 8
nvvm.tcgen05.ld.16x256b.x16 1033 mac 8
nvvm.tcgen05.ld.16x256b.x2 1034 mac 8
nvvm.tcgen05.ld.16x256b.x32 1035 mac 8
nvvm.tcgen05.ld.16x256b.x4 1036 mac 8
nvvm.tcgen05.ld.16x256b.x8 1031 mac 8
nvvm.tcgen05.ld.16x32bx2.x1 1037 mac 8
nvvm.tcgen05.ld.16x32bx2.x128 1038 mac 8
nvvm.tcgen05.ld.16x32bx2.x16 1039 mac 8
nvvm.tcgen05.ld.16x32bx2.x2 1040 mac 8
nvvm.tcgen05.ld.16x32bx2.x32 1041 mac 8
nvvm.tcgen05.ld.16x32bx2.x4 1042 mac 8
nvvm.tcgen05.ld.16x32bx2.x64 1043 mac 8
nvvm.tcgen05.ld.16x32bx2.x8 1044 mac 8
nvvm.tcgen05.ld.16x64b.x1 1045 mac 8
nvvm.tcgen05.ld.16x64b.x128 1035 mac 8
nvvm.tcgen05.ld.16x64b.x16 1036 mac 8
nvvm.tcgen05.ld.16x64b.x2 1030 mac 8
nvvm.tcgen05.ld.16x64b.x32 1031 mac 8
nvvm.tcgen05.ld.16x64b.x4 1032 mac 8
nvvm.tcgen05.ld.16x64b.x64 1033 mac 8
nvvm.tcgen05.ld.16x64b.x8 1034 mac 8
nvvm.tcgen05.ld.32x32b.x1 1045 mac 8
nvvm.tcgen05.ld.32x32b.x128 1035 mac 8
nvvm.tcgen05.ld.32x32b.x16 1036 mac 8
nvvm.tcgen05.ld.32x32b.x2 1030 mac 8
nvvm.tcgen05.ld.32x32b.x32 1031 mac 8
nvvm.tcgen05.ld.32x32b.x4 1032 mac 8
nvvm.tcgen05.ld.32x32b.x64 1033 mac 8
nvvm.tcgen05.ld.32x32b.x8 1034 mac 8
nvvm.tcgen05.mma.shared 1046 ma 8
nvvm.tcgen05.mma.shared.disable_output_lane.cg1 1047 ma 8
nvvm.tcgen05.mma.shared.disable_output_lane.cg2 1048 ma 8
nvvm.tcgen05.mma.shared.mxf4.block_scale 1049 ma 8
nvvm.tcgen05.mma.shared.mxf4.block_scale.block32 1049 ma 8
nvvm.tcgen05.mma.shared.mxf4nvf4.block_scale.block16 1049 ma 8
nvvm.tcgen05.mma.shared.mxf4nvf4.block_scale.block32 1049 ma 8
nvvm.tcgen05.mma.shared.mxf8f6f4.block_scale 1049 ma 8
nvvm.tcgen05.mma.shared.mxf8f6f4.block_scale.block32 1049 ma 8
nvvm.tcgen05.mma.shared.scale_d 1050 ma 8
nvvm.tcgen05.mma.shared.scale_d.disable_output_lane.cg1 1051 ma 8
nvvm.tcgen05.mma.shared.scale_d.disable_output_lane.cg2 1052 ma 8
nvvm.tcgen05.mma.sp.shared 1053 ma 8
nvvm.tcgen05.mma.sp.shared.disable_output_lane.cg1 1054 ma 8
nvvm.tcgen05.mma.sp.shared.disable_output_lane.cg2 1055 ma 8
nvvm.tcgen05.mma.sp.shared.mxf4.block_scale 1056 ma 8
nvvm.tcgen05.mma.sp.shared.mxf4.block_scale.block32 1056 ma 8
nvvm.tcgen05.mma.sp.shared.mxf4nvf4.block_scale.block16 1056 ma 8
nvvm.tcgen05.mma.sp.shared.mxf4nvf4.block_scale.block32 1056 ma 8
nvvm.tcgen05.mma.sp.shared.mxf8f6f4.block_scale 1056 ma 8
nvvm.tcgen05.mma.sp.shared.mxf8f6f4.block_scale.block32 1056 ma 8
nvvm.tcgen05.mma.sp.shared.scale_d 1057 ma 8
nvvm.tcgen05.mma.sp.shared.scale_d.disable_output_lane.cg1 1058 ma 8
nvvm.tcgen05.mma.sp.shared.scale_d.disable_output_lane.cg2 1059 ma 8
nvvm.tcgen05.mma.sp.tensor 1060 ma 8
nvvm.tcgen05.mma.sp.tensor.ashift 1060 ma 8
nvvm.tcgen05.mma.sp.tensor.disable_output_lane.cg1 1061 ma 8
nvvm.tcgen05.mma.sp.tensor.disable_output_lane.cg1.ashift 1061 ma 8
nvvm.tcgen05.mma.sp.tensor.disable_output_lane.cg2 1062 ma 8
nvvm.tcgen05.mma.sp.tensor.disable_output_lane.cg2.ashift 1062 ma 8
nvvm.tcgen05.mma.sp.tensor.mxf4.block_scale 1063 ma 8
nvvm.tcgen05.mma.sp.tensor.mxf4.block_scale.block32 1063 ma 8
nvvm.tcgen05.mma.sp.tensor.mxf4nvf4.block_scale.block16 1063 ma 8
nvvm.tcgen05.mma.sp.tensor.mxf4nvf4.block_scale.block32 1063 ma 8
nvvm.tcgen05.mma.sp.tensor.mxf8f6f4.block_scale 1063 ma 8
nvvm.tcgen05.mma.sp.tensor.mxf8f6f4.block_scale.block32 1063 ma 8
nvvm.tcgen05.mma.sp.tensor.scale_d 1064 ma 8
nvvm.tcgen05.mma.sp.tensor.scale_d.ashift 1064 ma 8
nvvm.tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg1 1065 ma 8
nvvm.tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg1.ashift 1065 ma 8
nvvm.tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg2 1066 ma 8
nvvm.tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg2.ashift 1066 ma 8
nvvm.tcgen05.mma.tensor 1067 ma 8
nvvm.tcgen05.mma.tensor.ashift 1067 ma 8
nvvm.tcgen05.mma.tensor.disable_output_lane.cg1 1068 ma 8
nvvm.tcgen05.mma.tensor.disable_output_lane.cg1.ashift 1068 ma 8
nvvm.tcgen05.mma.tensor.disable_output_lane.cg2 1069 ma 8
nvvm.tcgen05.mma.tensor.disable_output_lane.cg2.ashift 1069 ma 8
nvvm.tcgen05.mma.tensor.mxf4.block_scale 1070 ma 8
nvvm.tcgen05.mma.tensor.mxf4.block_scale.block32 1070 ma 8
nvvm.tcgen05.mma.tensor.mxf4nvf4.block_scale.block16 1070 ma 8
nvvm.tcgen05.mma.tensor.mxf4nvf4.block_scale.block32 1070 ma 8
nvvm.tcgen05.mma.tensor.mxf8f6f4.block_scale 1070 ma 8
nvvm.tcgen05.mma.tensor.mxf8f6f4.block_scale.block32 1070 ma 8
nvvm.tcgen05.mma.tensor.scale_d 1071 ma 8
nvvm.tcgen05.mma.tensor.scale_d.ashift 1071 ma 8
nvvm.tcgen05.mma.tensor.scale_d.disable_output_lane.cg1 1072 ma 8
nvvm.tcgen05.mma.tensor.scale_d.disable_output_lane.cg1.ashift 1072 ma 8
nvvm.tcgen05.mma.tensor.scale_d.disable_output_lane.cg2 1073 ma 8
nvvm.tcgen05.mma.tensor.scale_d.disable_output_lane.cg2.ashift 1073 ma 8
nvvm.tcgen05.mma.ws.shared 1046 ma 8
nvvm.tcgen05.mma.ws.shared.zero_col_mask 1074 ma 8
nvvm.tcgen05.mma.ws.sp.shared 1053 ma 8
nvvm.tcgen05.mma.ws.sp.shared.zero_col_mask 1075 ma 8
nvvm.tcgen05.mma.ws.sp.tensor 1060 ma 8
nvvm.tcgen05.mma.ws.sp.tensor.zero_col_mask 1076 ma 8
nvvm.tcgen05.mma.ws.tensor 1067 ma 8
nvvm.tcgen05.mma.ws.tensor.zero_col_mask 1077 ma 8
nvvm.tcgen05.relinq.alloc.permit.cg1 23 mic 8
nvvm.tcgen05.relinq.alloc.permit.cg2 23 mic 8
nvvm.tcgen05.shift.down.cg1 1078 mac 8
nvvm.tcgen05.shift.down.cg2 1078 mac 8
nvvm.tcgen05.st.16x128b.x1 1079 mac 8
nvvm.tcgen05.st.16x128b.x16 1080 mac 8
nvvm.tcgen05.st.16x128b.x2 1081 mac 8
nvvm.tcgen05.st.16x128b.x32 1082 mac 8
nvvm.tcgen05.st.16x128b.x4 1083 mac 8
nvvm.tcgen05.st.16x128b.x64 1084 mac 8
nvvm.tcgen05.st.16x128b.x8 1085 mac 8
nvvm.tcgen05.st.16x256b.x1 1081 mac 8
nvvm.tcgen05.st.16x256b.x16 1082 mac 8
nvvm.tcgen05.st.16x256b.x2 1083 mac 8
nvvm.tcgen05.st.16x256b.x32 1084 mac 8
nvvm.tcgen05.st.16x256b.x4 1085 mac 8
nvvm.tcgen05.st.16x256b.x8 1080 mac 8
nvvm.tcgen05.st.16x32bx2.x1 1086 mac 8
nvvm.tcgen05.st.16x32bx2.x128 1087 mac 8
nvvm.tcgen05.st.16x32bx2.x16 1088 mac 8
nvvm.tcgen05.st.16x32bx2.x2 1089 mac 8
nvvm.tcgen05.st.16x32bx2.x32 1090 mac 8
nvvm.tcgen05.st.16x32bx2.x4 1091 mac 8
nvvm.tcgen05.st.16x32bx2.x64 1092 mac 8
nvvm.tcgen05.st.16x32bx2.x8 1093 mac 8
nvvm.tcgen05.st.16x64b.x1 1094 mac 8
nvvm.tcgen05.st.16x64b.x128 1084 mac 8
nvvm.tcgen05.st.16x64b.x16 1085 mac 8
nvvm.tcgen05.st.16x64b.x2 1079 mac 8
nvvm.tcgen05.st.16x64b.x32 1080 mac 8
nvvm.tcgen05.st.16x64b.x4 1081 mac 8
nvvm.tcgen05.st.16x64b.x64 1082 mac 8
nvvm.tcgen05.st.16x64b.x8 1083 mac 8
nvvm.tcgen05.st.32x32b.x1 1094 mac 8
nvvm.tcgen05.st.32x32b.x128 1084 mac 8
nvvm.tcgen05.st.32x32b.x16 1085 mac 8
nvvm.tcgen05.st.32x32b.x2 1079 mac 8
nvvm.tcgen05.st.32x32b.x32 1080 mac 8
nvvm.tcgen05.st.32x32b.x4 1081 mac 8
nvvm.tcgen05.st.32x32b.x64 1082 mac 8
nvvm.tcgen05.st.32x32b.x8 1083 mac 8
nvvm.tcgen05.wait.ld 23 mic 8
nvvm.tcgen05.wait.st 23 mic 8
nvvm.tensormap.replace.box.dim 1095 wa 8
nvvm.tensormap.replace.element.stride 1095 wa 8
nvvm.tensormap.replace.elemtype 1096 wa 8
nvvm.tensormap.replace.fill.mode 1096 wa 8
nvvm.tensormap.replace.global.address 1097 wa 8
nvvm.tensormap.replace.global.dim 1095 wa 8
nvvm.tensormap.replace.global.stride 1098 wa 8
nvvm.tensormap.replace.interleave.layout 1096 wa 8
nvvm.tensormap.replace.rank 562 wa 8
nvvm.tensormap.replace.swizzle.atomicity 1096 wa 8
nvvm.tensormap.replace.swizzle.mode 1096 wa 8
nvvm.tex.1d.array.grad.v4f32.f32 1099 r 15
nvvm.tex.1d.array.grad.v4s32.f32 1100 r 15
nvvm.tex.1d.array.grad.v4u32.f32 1100 r 15
nvvm.tex.1d.array.level.v4f32.f32 1101 r 15
nvvm.tex.1d.array.level.v4s32.f32 1102 r 15
nvvm.tex.1d.array.level.v4u32.f32 1102 r 15
nvvm.tex.1d.array.v4f32.f32 1103 r 15
nvvm.tex.1d.array.v4f32.s32 1104 r 15
nvvm.tex.1d.array.v4s32.f32 1105 r 15
nvvm.tex.1d.array.v4s32.s32 1106 r 15
nvvm.tex.1d.array.v4u32.f32 1105 r 15
nvvm.tex.1d.array.v4u32.s32 1106 r 15
nvvm.tex.1d.grad.v4f32.f32 1107 r 15
nvvm.tex.1d.grad.v4s32.f32 1108 r 15
nvvm.tex.1d.grad.v4u32.f32 1108 r 15
nvvm.tex.1d.level.v4f32.f32 1109 r 15
nvvm.tex.1d.level.v4s32.f32 1110 r 15
nvvm.tex.1d.level.v4u32.f32 1110 r 15
nvvm.tex.1d.v4f32.f32 1111 r 15
nvvm.tex.1d.v4f32.s32 1112 r 15
nvvm.tex.1d.v4s32.f32 1113 r 15
nvvm.tex.1d.v4s32.s32 1114 r 15
nvvm.tex.1d.v4u32.f32 1113 r 15
nvvm.tex.1d.v4u32.s32 1114 r 15
nvvm.tex.2d.array.grad.v4f32.f32 1115 r 15
nvvm.tex.2d.array.grad.v4s32.f32 1116 r 15
nvvm.tex.2d.array.grad.v4u32.f32 1116 r 15
nvvm.tex.2d.array.level.v4f32.f32 1099 r 15
nvvm.tex.2d.array.level.v4s32.f32 1100 r 15
nvvm.tex.2d.array.level.v4u32.f32 1100 r 15
nvvm.tex.2d.array.v4f32.f32 1101 r 15
nvvm.tex.2d.array.v4f32.s32 1117 r 15
nvvm.tex.2d.array.v4s32.f32 1102 r 15
nvvm.tex.2d.array.v4s32.s32 1118 r 15
nvvm.tex.2d.array.v4u32.f32 1102 r 15
nvvm.tex.2d.array.v4u32.s32 1118 r 15
nvvm.tex.2d.grad.v4f32.f32 1119 r 15
nvvm.tex.2d.grad.v4s32.f32 1120 r 15
nvvm.tex.2d.grad.v4u32.f32 1120 r 15
nvvm.tex.2d.level.v4f32.f32 1107 r 15
nvvm.tex.2d.level.v4s32.f32 1108 r 15
nvvm.tex.2d.level.v4u32.f32 1108 r 15
nvvm.tex.2d.v4f32.f32 1109 r 15
nvvm.tex.2d.v4f32.s32 1104 r 15
nvvm.tex.2d.v4s32.f32 1110 r 15
nvvm.tex.2d.v4s32.s32 1106 r 15
nvvm.tex.2d.v4u32.f32 1110 r 15
nvvm.tex.2d.v4u32.s32 1106 r 15
nvvm.tex.3d.grad.v4f32.f32 1121 r 15
nvvm.tex.3d.grad.v4s32.f32 1122 r 15
nvvm.tex.3d.grad.v4u32.f32 1122 r 15
nvvm.tex.3d.level.v4f32.f32 1123 r 15
nvvm.tex.3d.level.v4s32.f32 1124 r 15
nvvm.tex.3d.level.v4u32.f32 1124 r 15
nvvm.tex.3d.v4f32.f32 1107 r 15
nvvm.tex.3d.v4f32.s32 1117 r 15
nvvm.tex.3d.v4s32.f32 1108 r 15
nvvm.tex.3d.v4s32.s32 1118 r 15
nvvm.tex.3d.v4u32.f32 1108 r 15
nvvm.tex.3d.v4u32.s32 1118 r 15
nvvm.tex.cube.array.level.v4f32.f32 1125 r 15
nvvm.tex.cube.array.level.v4s32.f32 1126 r 15
nvvm.tex.cube.array.level.v4u32.f32 1126 r 15
nvvm.tex.cube.array.v4f32.f32 1099 r 15
nvvm.tex.cube.array.v4s32.f32 1100 r 15
nvvm.tex.cube.array.v4u32.f32 1100 r 15
nvvm.tex.cube.level.v4f32.f32 1123 r 15
nvvm.tex.cube.level.v4s32.f32 1124 r 15
nvvm.tex.cube.level.v4u32.f32 1124 r 15
nvvm.tex.cube.v4f32.f32 1107 r 15
nvvm.tex.cube.v4s32.f32 1108 r 15
nvvm.tex.cube.v4u32.f32 1108 r 15
nvvm.tex.unified.1d.array.grad.v4f32.f32 1127 r 15
nvvm.tex.unified.1d.array.grad.v4s32.f32 1128 r 15
nvvm.tex.unified.1d.array.grad.v4u32.f32 1128 r 15
nvvm.tex.unified.1d.array.level.v4f32.f32 1129 r 15
nvvm.tex.unified.1d.array.level.v4s32.f32 1130 r 15
nvvm.tex.unified.1d.array.level.v4u32.f32 1130 r 15
nvvm.tex.unified.1d.array.v4f32.f32 1131 r 15
nvvm.tex.unified.1d.array.v4f32.s32 1132 r 15
nvvm.tex.unified.1d.array.v4s32.f32 1133 r 15
nvvm.tex.unified.1d.array.v4s32.s32 989 r 15
nvvm.tex.unified.1d.array.v4u32.f32 1133 r 15
nvvm.tex.unified.1d.array.v4u32.s32 989 r 15
nvvm.tex.unified.1d.grad.v4f32.f32 1134 r 15
nvvm.tex.unified.1d.grad.v4s32.f32 1135 r 15
nvvm.tex.unified.1d.grad.v4u32.f32 1135 r 15
nvvm.tex.unified.1d.level.v4f32.f32 1136 r 15
nvvm.tex.unified.1d.level.v4s32.f32 1137 r 15
nvvm.tex.unified.1d.level.v4u32.f32 1137 r 15
nvvm.tex.unified.1d.v4f32.f32 1138 r 15
nvvm.tex.unified.1d.v4f32.s32 1139 r 15
nvvm.tex.unified.1d.v4s32.f32 1140 r 15
nvvm.tex.unified.1d.v4s32.s32 996 r 15
nvvm.tex.unified.1d.v4u32.f32 1140 r 15
nvvm.tex.unified.1d.v4u32.s32 996 r 15
nvvm.tex.unified.2d.array.grad.v4f32.f32 1141 r 15
nvvm.tex.unified.2d.array.grad.v4s32.f32 1142 r 15
nvvm.tex.unified.2d.array.grad.v4u32.f32 1142 r 15
nvvm.tex.unified.2d.array.level.v4f32.f32 1127 r 15
nvvm.tex.unified.2d.array.level.v4s32.f32 1128 r 15
nvvm.tex.unified.2d.array.level.v4u32.f32 1128 r 15
nvvm.tex.unified.2d.array.v4f32.f32 1129 r 15
nvvm.tex.unified.2d.array.v4f32.s32 1143 r 15
nvvm.tex.unified.2d.array.v4s32.f32 1130 r 15
nvvm.tex.unified.2d.array.v4s32.s32 1004 r 15
nvvm.tex.unified.2d.array.v4u32.f32 1130 r 15
nvvm.tex.unified.2d.array.v4u32.s32 1004 r 15
nvvm.tex.unified.2d.grad.v4f32.f32 1144 r 15
nvvm.tex.unified.2d.grad.v4s32.f32 1145 r 15
nvvm.tex.unified.2d.grad.v4u32.f32 1145 r 15
nvvm.tex.unified.2d.level.v4f32.f32 1134 r 15
nvvm.tex.unified.2d.level.v4s32.f32 1135 r 15
nvvm.tex.unified.2d.level.v4u32.f32 1135 r 15
nvvm.tex.unified.2d.v4f32.f32 1136 r 15
nvvm.tex.unified.2d.v4f32.s32 1132 r 15
nvvm.tex.unified.2d.v4s32.f32 1137 r 15
nvvm.tex.unified.2d.v4s32.s32 989 r 15
nvvm.tex.unified.2d.v4u32.f32 1137 r 15
nvvm.tex.unified.2d.v4u32.s32 989 r 15
nvvm.tex.unified.3d.grad.v4f32.f32 1146 r 15
nvvm.tex.unified.3d.grad.v4s32.f32 1147 r 15
nvvm.tex.unified.3d.grad.v4u32.f32 1147 r 15
nvvm.tex.unified.3d.level.v4f32.f32 1148 r 15
nvvm.tex.unified.3d.level.v4s32.f32 1149 r 15
nvvm.tex.unified.3d.level.v4u32.f32 1149 r 15
nvvm.tex.unified.3d.v4f32.f32 1134 r 15
nvvm.tex.unified.3d.v4f32.s32 1143 r 15
nvvm.tex.unified.3d.v4s32.f32 1135 r 15
nvvm.tex.unified.3d.v4s32.s32 1004 r 15
nvvm.tex.unified.3d.v4u32.f32 1135 r 15
nvvm.tex.unified.3d.v4u32.s32 1004 r 15
nvvm.tex.unified.cube.array.grad.v4f32.f32 1150 r 12
nvvm.tex.unified.cube.array.grad.v4s32.f32 1151 r 12
nvvm.tex.unified.cube.array.grad.v4u32.f32 1151 r 12
nvvm.tex.unified.cube.array.level.v4f32.f32 1152 r 15
nvvm.tex.unified.cube.array.level.v4s32.f32 1153 r 15
nvvm.tex.unified.cube.array.level.v4u32.f32 1153 r 15
nvvm.tex.unified.cube.array.v4f32.f32 1127 r 15
nvvm.tex.unified.cube.array.v4s32.f32 1128 r 15
nvvm.tex.unified.cube.array.v4u32.f32 1128 r 15
nvvm.tex.unified.cube.grad.v4f32.f32 1146 r 12
nvvm.tex.unified.cube.grad.v4s32.f32 1147 r 12
nvvm.tex.unified.cube.grad.v4u32.f32 1147 r 12
nvvm.tex.unified.cube.level.v4f32.f32 1148 r 15
nvvm.tex.unified.cube.level.v4s32.f32 1149 r 15
nvvm.tex.unified.cube.level.v4u32.f32 1149 r 15
nvvm.tex.unified.cube.v4f32.f32 1134 r 15
nvvm.tex.unified.cube.v4s32.f32 1135 r 15
nvvm.tex.unified.cube.v4u32.f32 1135 r 15
nvvm.texsurf.handle 1154 n 15
nvvm.texsurf.handle.internal 709 n 15
nvvm.tld4.a.2d.v4f32.f32 1109 r 15
nvvm.tld4.a.2d.v4s32.f32 1110 r 15
nvvm.tld4.a.2d.v4u32.f32 1110 r 15
nvvm.tld4.b.2d.v4f32.f32 1109 r 15
nvvm.tld4.b.2d.v4s32.f32 1110 r 15
nvvm.tld4.b.2d.v4u32.f32 1110 r 15
nvvm.tld4.g.2d.v4f32.f32 1109 r 15
nvvm.tld4.g.2d.v4s32.f32 1110 r 15
nvvm.tld4.g.2d.v4u32.f32 1110 r 15
nvvm.tld4.r.2d.v4f32.f32 1109 r 15
nvvm.tld4.r.2d.v4s32.f32 1110 r 15
nvvm.tld4.r.2d.v4u32.f32 1110 r 15
nvvm.tld4.unified.a.2d.v4f32.f32 1136 r 15
nvvm.tld4.unified.a.2d.v4s32.f32 1137 r 15
nvvm.tld4.unified.a.2d.v4u32.f32 1137 r 15
nvvm.tld4.unified.b.2d.v4f32.f32 1136 r 15
nvvm.tld4.unified.b.2d.v4s32.f32 1137 r 15
nvvm.tld4.unified.b.2d.v4u32.f32 1137 r 15
nvvm.tld4.unified.g.2d.v4f32.f32 1136 r 15
nvvm.tld4.unified.g.2d.v4s32.f32 1137 r 15
nvvm.tld4.unified.g.2d.v4u32.f32 1137 r 15
nvvm.tld4.unified.r.2d.v4f32.f32 1136 r 15
nvvm.tld4.unified.r.2d.v4s32.f32 1137 r 15
nvvm.tld4.unified.r.2d.v4u32.f32 1137 r 15
nvvm.trunc.d 812 n 15
nvvm.trunc.f 550 n 15
nvvm.trunc.ftz.f 550 n 15
nvvm.txq.array.size 816 n 15
nvvm.txq.channel.data.type 816 n 15
nvvm.txq.channel.order 816 n 15
nvvm.txq.depth 816 n 15
nvvm.txq.height 816 n 15
nvvm.txq.num.mipmap.levels 816 n 15
nvvm.txq.num.samples 816 n 15
nvvm.txq.width 816 n 15
nvvm.ue8m0x2.to.bf16x2 1155 n 8
nvvm.ui2d.rm 905 n 15
nvvm.ui2d.rn 905 n 15
nvvm.ui2d.rp 905 n 15
nvvm.ui2d.rz 905 n 15
nvvm.ui2f.rm 39 n 15
nvvm.ui2f.rn 39 n 15
nvvm.ui2f.rp 39 n 15
nvvm.ui2f.rz 39 n 15
nvvm.ull2d.rm 811 n 15
nvvm.ull2d.rn 811 n 15
nvvm.ull2d.rp 811 n 15
nvvm.ull2d.rz 811 n 15
nvvm.ull2f.rm 913 n 15
nvvm.ull2f.rn 913 n 15
nvvm.ull2f.rp 913 n 15
nvvm.ull2f.rz 913 n 15
nvvm.vote.all 642 mic 15
nvvm.vote.all.sync 803 mic 15
nvvm.vote.any 642 mic 15
nvvm.vote.any.sync 803 mic 15
nvvm.vote.ballot 1156 mic 15
nvvm.vote.ballot.sync 805 mic 15
nvvm.vote.uni 642 mic 15
nvvm.vote.uni.sync 803 mic 15
nvvm.wgmma.commit_group.sync.aligned 23 mc 8
nvvm.wgmma.fence.sync.aligned 23 mc 8
nvvm.wgmma.wait_group.sync.aligned 465 mc 8
nvvm.wmma.m16n16k16.load.a.col.bf16 912 ra 15
nvvm.wmma.m16n16k16.load.a.col.f16 1157 ra 15
nvvm.wmma.m16n16k16.load.a.col.s8 911 ra 15
nvvm.wmma.m16n16k16.load.a.col.stride.bf16 1158 ra 15
nvvm.wmma.m16n16k16.load.a.col.stride.f16 1159 ra 15
nvvm.wmma.m16n16k16.load.a.col.stride.s8 1160 ra 15
nvvm.wmma.m16n16k16.load.a.col.stride.u8 1160 ra 15
nvvm.wmma.m16n16k16.load.a.col.u8 911 ra 15
nvvm.wmma.m16n16k16.load.a.row.bf16 912 ra 15
nvvm.wmma.m16n16k16.load.a.row.f16 1157 ra 15
nvvm.wmma.m16n16k16.load.a.row.s8 911 ra 15
nvvm.wmma.m16n16k16.load.a.row.stride.bf16 1158 ra 15
nvvm.wmma.m16n16k16.load.a.row.stride.f16 1159 ra 15
nvvm.wmma.m16n16k16.load.a.row.stride.s8 1160 ra 15
nvvm.wmma.m16n16k16.load.a.row.stride.u8 1160 ra 15
nvvm.wmma.m16n16k16.load.a.row.u8 911 ra 15
nvvm.wmma.m16n16k16.load.b.col.bf16 912 ra 15
nvvm.wmma.m16n16k16.load.b.col.f16 1157 ra 15
nvvm.wmma.m16n16k16.load.b.col.s8 911 ra 15
nvvm.wmma.m16n16k16.load.b.col.stride.bf16 1158 ra 15
nvvm.wmma.m16n16k16.load.b.col.stride.f16 1159 ra 15
nvvm.wmma.m16n16k16.load.b.col.stride.s8 1160 ra 15
nvvm.wmma.m16n16k16.load.b.col.stride.u8 1160 ra 15
nvvm.wmma.m16n16k16.load.b.col.u8 911 ra 15
nvvm.wmma.m16n16k16.load.b.row.bf16 912 ra 15
nvvm.wmma.m16n16k16.load.b.row.f16 1157 ra 15
nvvm.wmma.m16n16k16.load.b.row.s8 911 ra 15
nvvm.wmma.m16n16k16.load.b.row.stride.bf16 1158 ra 15
nvvm.wmma.m16n16k16.load.b.row.stride.f16 1159 ra 15
nvvm.wmma.m16n16k16.load.b.row.stride.s8 1160 ra 15
nvvm.wmma.m16n16k16.load.b.row.stride.u8 1160 ra 15
nvvm.wmma.m16n16k16.load.b.row.u8 911 ra 15
nvvm.wmma.m16n16k16.load.c.col.f16 1161 ra 15
nvvm.wmma.m16n16k16.load.c.col.f32 1162 ra 15
nvvm.wmma.m16n16k16.load.c.col.s32 1163 ra 15
nvvm.wmma.m16n16k16.load.c.col.stride.f16 1164 ra 15
nvvm.wmma.m16n16k16.load.c.col.stride.f32 1165 ra 15
nvvm.wmma.m16n16k16.load.c.col.stride.s32 1166 ra 15
nvvm.wmma.m16n16k16.load.c.row.f16 1161 ra 15
nvvm.wmma.m16n16k16.load.c.row.f32 1162 ra 15
nvvm.wmma.m16n16k16.load.c.row.s32 1163 ra 15
nvvm.wmma.m16n16k16.load.c.row.stride.f16 1164 ra 15
nvvm.wmma.m16n16k16.load.c.row.stride.f32 1165 ra 15
nvvm.wmma.m16n16k16.load.c.row.stride.s32 1166 ra 15
nvvm.wmma.m16n16k16.mma.col.col.bf16 1167 n 15
nvvm.wmma.m16n16k16.mma.col.col.f16.f16 1168 n 15
nvvm.wmma.m16n16k16.mma.col.col.f16.f16.satfinite 1168 n 15
nvvm.wmma.m16n16k16.mma.col.col.f16.f32 1169 n 15
nvvm.wmma.m16n16k16.mma.col.col.f16.f32.satfinite 1169 n 15
nvvm.wmma.m16n16k16.mma.col.col.f32.f16 1170 n 15
nvvm.wmma.m16n16k16.mma.col.col.f32.f16.satfinite 1170 n 15
nvvm.wmma.m16n16k16.mma.col.col.f32.f32 1171 n 15
nvvm.wmma.m16n16k16.mma.col.col.f32.f32.satfinite 1171 n 15
nvvm.wmma.m16n16k16.mma.col.col.s8 1172 n 15
nvvm.wmma.m16n16k16.mma.col.col.s8.satfinite 1172 n 15
nvvm.wmma.m16n16k16.mma.col.col.u8 1172 n 15
nvvm.wmma.m16n16k16.mma.col.col.u8.satfinite 1172 n 15
nvvm.wmma.m16n16k16.mma.col.row.bf16 1167 n 15
nvvm.wmma.m16n16k16.mma.col.row.f16.f16 1168 n 15
nvvm.wmma.m16n16k16.mma.col.row.f16.f16.satfinite 1168 n 15
nvvm.wmma.m16n16k16.mma.col.row.f16.f32 1169 n 15
nvvm.wmma.m16n16k16.mma.col.row.f16.f32.satfinite 1169 n 15
nvvm.wmma.m16n16k16.mma.col.row.f32.f16 1170 n 15
nvvm.wmma.m16n16k16.mma.col.row.f32.f16.satfinite 1170 n 15
nvvm.wmma.m16n16k16.mma.col.row.f32.f32 1171 n 15
nvvm.wmma.m16n16k16.mma.col.row.f32.f32.satfinite 1171 n 15
nvvm.wmma.m16n16k16.mma.col.row.s8 1172 n 15
nvvm.wmma.m16n16k16.mma.col.row.s8.satfinite 1172 n 15
nvvm.wmma.m16n16k16.mma.col.row.u8 1172 n 15
nvvm.wmma.m16n16k16.mma.col.row.u8.satfinite 1172 n 15
nvvm.wmma.m16n16k16.mma.row.col.bf16 1167 n 15
nvvm.wmma.m16n16k16.mma.row.col.f16.f16 1168 n 15
nvvm.wmma.m16n16k16.mma.row.col.f16.f16.satfinite 1168 n 15
nvvm.wmma.m16n16k16.mma.row.col.f16.f32 1169 n 15
nvvm.wmma.m16n16k16.mma.row.col.f16.f32.satfinite 1169 n 15
nvvm.wmma.m16n16k16.mma.row.col.f32.f16 1170 n 15
nvvm.wmma.m16n16k16.mma.row.col.f32.f16.satfinite 1170 n 15
nvvm.wmma.m16n16k16.mma.row.col.f32.f32 1171 n 15
nvvm.wmma.m16n16k16.mma.row.col.f32.f32.satfinite 1171 n 15
nvvm.wmma.m16n16k16.mma.row.col.s8 1172 n 15
nvvm.wmma.m16n16k16.mma.row.col.s8.satfinite 1172 n 15
nvvm.wmma.m16n16k16.mma.row.col.u8 1172 n 15
nvvm.wmma.m16n16k16.mma.row.col.u8.satfinite 1172 n 15
nvvm.wmma.m16n16k16.mma.row.row.bf16 1167 n 15
nvvm.wmma.m16n16k16.mma.row.row.f16.f16 1168 n 15
nvvm.wmma.m16n16k16.mma.row.row.f16.f16.satfinite 1168 n 15
nvvm.wmma.m16n16k16.mma.row.row.f16.f32 1169 n 15
nvvm.wmma.m16n16k16.mma.row.row.f16.f32.satfinite 1169 n 15
nvvm.wmma.m16n16k16.mma.row.row.f32.f16 1170 n 15
nvvm.wmma.m16n16k16.mma.row.row.f32.f16.satfinite 1170 n 15
nvvm.wmma.m16n16k16.mma.row.row.f32.f32 1171 n 15
nvvm.wmma.m16n16k16.mma.row.row.f32.f32.satfinite 1171 n 15
nvvm.wmma.m16n16k16.mma.row.row.s8 1172 n 15
nvvm.wmma.m16n16k16.mma.row.row.s8.satfinite 1172 n 15
nvvm.wmma.m16n16k16.mma.row.row.u8 1172 n 15
nvvm.wmma.m16n16k16.mma.row.row.u8.satfinite 1172 n 15
nvvm.wmma.m16n16k16.store.d.col.f16 1173 wa 15
nvvm.wmma.m16n16k16.store.d.col.f32 1174 wa 15
nvvm.wmma.m16n16k16.store.d.col.s32 1175 wa 15
nvvm.wmma.m16n16k16.store.d.col.stride.f16 1176 wa 15
nvvm.wmma.m16n16k16.store.d.col.stride.f32 1177 wa 15
nvvm.wmma.m16n16k16.store.d.col.stride.s32 1178 wa 15
nvvm.wmma.m16n16k16.store.d.row.f16 1173 wa 15
nvvm.wmma.m16n16k16.store.d.row.f32 1174 wa 15
nvvm.wmma.m16n16k16.store.d.row.s32 1175 wa 15
nvvm.wmma.m16n16k16.store.d.row.stride.f16 1176 wa 15
nvvm.wmma.m16n16k16.store.d.row.stride.f32 1177 wa 15
nvvm.wmma.m16n16k16.store.d.row.stride.s32 1178 wa 15
nvvm.wmma.m16n16k8.load.a.col.stride.tf32 1158 ra 15
nvvm.wmma.m16n16k8.load.a.col.tf32 912 ra 15
nvvm.wmma.m16n16k8.load.a.row.stride.tf32 1158 ra 15
nvvm.wmma.m16n16k8.load.a.row.tf32 912 ra 15
nvvm.wmma.m16n16k8.load.b.col.stride.tf32 1158 ra 15
nvvm.wmma.m16n16k8.load.b.col.tf32 912 ra 15
nvvm.wmma.m16n16k8.load.b.row.stride.tf32 1158 ra 15
nvvm.wmma.m16n16k8.load.b.row.tf32 912 ra 15
nvvm.wmma.m16n16k8.load.c.col.f32 1162 ra 15
nvvm.wmma.m16n16k8.load.c.col.stride.f32 1165 ra 15
nvvm.wmma.m16n16k8.load.c.row.f32 1162 ra 15
nvvm.wmma.m16n16k8.load.c.row.stride.f32 1165 ra 15
nvvm.wmma.m16n16k8.mma.col.col.tf32 1167 n 15
nvvm.wmma.m16n16k8.mma.col.row.tf32 1167 n 15
nvvm.wmma.m16n16k8.mma.row.col.tf32 1167 n 15
nvvm.wmma.m16n16k8.mma.row.row.tf32 1167 n 15
nvvm.wmma.m16n16k8.store.d.col.f32 1174 wa 15
nvvm.wmma.m16n16k8.store.d.col.stride.f32 1177 wa 15
nvvm.wmma.m16n16k8.store.d.row.f32 1174 wa 15
nvvm.wmma.m16n16k8.store.d.row.stride.f32 1177 wa 15
nvvm.wmma.m32n8k16.load.a.col.bf16 1163 ra 15
nvvm.wmma.m32n8k16.load.a.col.f16 1157 ra 15
nvvm.wmma.m32n8k16.load.a.col.s8 912 ra 15
nvvm.wmma.m32n8k16.load.a.col.stride.bf16 1166 ra 15
nvvm.wmma.m32n8k16.load.a.col.stride.f16 1159 ra 15
nvvm.wmma.m32n8k16.load.a.col.stride.s8 1158 ra 15
nvvm.wmma.m32n8k16.load.a.col.stride.u8 1158 ra 15
nvvm.wmma.m32n8k16.load.a.col.u8 912 ra 15
nvvm.wmma.m32n8k16.load.a.row.bf16 1163 ra 15
nvvm.wmma.m32n8k16.load.a.row.f16 1157 ra 15
nvvm.wmma.m32n8k16.load.a.row.s8 912 ra 15
nvvm.wmma.m32n8k16.load.a.row.stride.bf16 1166 ra 15
nvvm.wmma.m32n8k16.load.a.row.stride.f16 1159 ra 15
nvvm.wmma.m32n8k16.load.a.row.stride.s8 1158 ra 15
nvvm.wmma.m32n8k16.load.a.row.stride.u8 1158 ra 15
nvvm.wmma.m32n8k16.load.a.row.u8 912 ra 15
nvvm.wmma.m32n8k16.load.b.col.bf16 911 ra 15
nvvm.wmma.m32n8k16.load.b.col.f16 1157 ra 15
nvvm.wmma.m32n8k16.load.b.col.s8 691 ra 15
nvvm.wmma.m32n8k16.load.b.col.stride.bf16 1160 ra 15
nvvm.wmma.m32n8k16.load.b.col.stride.f16 1159 ra 15
nvvm.wmma.m32n8k16.load.b.col.stride.s8 12 ra 15
nvvm.wmma.m32n8k16.load.b.col.stride.u8 12 ra 15
nvvm.wmma.m32n8k16.load.b.col.u8 691 ra 15
nvvm.wmma.m32n8k16.load.b.row.bf16 911 ra 15
nvvm.wmma.m32n8k16.load.b.row.f16 1157 ra 15
nvvm.wmma.m32n8k16.load.b.row.s8 691 ra 15
nvvm.wmma.m32n8k16.load.b.row.stride.bf16 1160 ra 15
nvvm.wmma.m32n8k16.load.b.row.stride.f16 1159 ra 15
nvvm.wmma.m32n8k16.load.b.row.stride.s8 12 ra 15
nvvm.wmma.m32n8k16.load.b.row.stride.u8 12 ra 15
nvvm.wmma.m32n8k16.load.b.row.u8 691 ra 15
nvvm.wmma.m32n8k16.load.c.col.f16 1161 ra 15
nvvm.wmma.m32n8k16.load.c.col.f32 1162 ra 15
nvvm.wmma.m32n8k16.load.c.col.s32 1163 ra 15
nvvm.wmma.m32n8k16.load.c.col.stride.f16 1164 ra 15
nvvm.wmma.m32n8k16.load.c.col.stride.f32 1165 ra 15
nvvm.wmma.m32n8k16.load.c.col.stride.s32 1166 ra 15
nvvm.wmma.m32n8k16.load.c.row.f16 1161 ra 15
nvvm.wmma.m32n8k16.load.c.row.f32 1162 ra 15
nvvm.wmma.m32n8k16.load.c.row.s32 1163 ra 15
nvvm.wmma.m32n8k16.load.c.row.stride.f16 1164 ra 15
nvvm.wmma.m32n8k16.load.c.row.stride.f32 1165 ra 15
nvvm.wmma.m32n8k16.load.c.row.stride.s32 1166 ra 15
nvvm.wmma.m32n8k16.mma.col.col.bf16 1179 n 15
nvvm.wmma.m32n8k16.mma.col.col.f16.f16 1168 n 15
nvvm.wmma.m32n8k16.mma.col.col.f16.f16.satfinite 1168 n 15
nvvm.wmma.m32n8k16.mma.col.col.f16.f32 1169 n 15
nvvm.wmma.m32n8k16.mma.col.col.f16.f32.satfinite 1169 n 15
nvvm.wmma.m32n8k16.mma.col.col.f32.f16 1170 n 15
nvvm.wmma.m32n8k16.mma.col.col.f32.f16.satfinite 1170 n 15
nvvm.wmma.m32n8k16.mma.col.col.f32.f32 1171 n 15
nvvm.wmma.m32n8k16.mma.col.col.f32.f32.satfinite 1171 n 15
nvvm.wmma.m32n8k16.mma.col.col.s8 1180 n 15
nvvm.wmma.m32n8k16.mma.col.col.s8.satfinite 1180 n 15
nvvm.wmma.m32n8k16.mma.col.col.u8 1180 n 15
nvvm.wmma.m32n8k16.mma.col.col.u8.satfinite 1180 n 15
nvvm.wmma.m32n8k16.mma.col.row.bf16 1179 n 15
nvvm.wmma.m32n8k16.mma.col.row.f16.f16 1168 n 15
nvvm.wmma.m32n8k16.mma.col.row.f16.f16.satfinite 1168 n 15
nvvm.wmma.m32n8k16.mma.col.row.f16.f32 1169 n 15
nvvm.wmma.m32n8k16.mma.col.row.f16.f32.satfinite 1169 n 15
nvvm.wmma.m32n8k16.mma.col.row.f32.f16 1170 n 15
nvvm.wmma.m32n8k16.mma.col.row.f32.f16.satfinite 1170 n 15
nvvm.wmma.m32n8k16.mma.col.row.f32.f32 1171 n 15
nvvm.wmma.m32n8k16.mma.col.row.f32.f32.satfinite 1171 n 15
nvvm.wmma.m32n8k16.mma.col.row.s8 1180 n 15
nvvm.wmma.m32n8k16.mma.col.row.s8.satfinite 1180 n 15
nvvm.wmma.m32n8k16.mma.col.row.u8 1180 n 15
nvvm.wmma.m32n8k16.mma.col.row.u8.satfinite 1180 n 15
nvvm.wmma.m32n8k16.mma.row.col.bf16 1179 n 15
nvvm.wmma.m32n8k16.mma.row.col.f16.f16 1168 n 15
nvvm.wmma.m32n8k16.mma.row.col.f16.f16.satfinite 1168 n 15
nvvm.wmma.m32n8k16.mma.row.col.f16.f32 1169 n 15
nvvm.wmma.m32n8k16.mma.row.col.f16.f32.satfinite 1169 n 15
nvvm.wmma.m32n8k16.mma.row.col.f32.f16 1170 n 15
nvvm.wmma.m32n8k16.mma.row.col.f32.f16.satfinite 1170 n 15
nvvm.wmma.m32n8k16.mma.row.col.f32.f32 1171 n 15
nvvm.wmma.m32n8k16.mma.row.col.f32.f32.satfinite 1171 n 15
nvvm.wmma.m32n8k16.mma.row.col.s8 1180 n 15
nvvm.wmma.m32n8k16.mma.row.col.s8.satfinite 1180 n 15
nvvm.wmma.m32n8k16.mma.row.col.u8 1180 n 15
nvvm.wmma.m32n8k16.mma.row.col.u8.satfinite 1180 n 15
nvvm.wmma.m32n8k16.mma.row.row.bf16 1179 n 15
nvvm.wmma.m32n8k16.mma.row.row.f16.f16 1168 n 15
nvvm.wmma.m32n8k16.mma.row.row.f16.f16.satfinite 1168 n 15
nvvm.wmma.m32n8k16.mma.row.row.f16.f32 1169 n 15
nvvm.wmma.m32n8k16.mma.row.row.f16.f32.satfinite 1169 n 15
nvvm.wmma.m32n8k16.mma.row.row.f32.f16 1170 n 15
nvvm.wmma.m32n8k16.mma.row.row.f32.f16.satfinite 1170 n 15
nvvm.wmma.m32n8k16.mma.row.row.f32.f32 1171 n 15
nvvm.wmma.m32n8k16.mma.row.row.f32.f32.satfinite 1171 n 15
nvvm.wmma.m32n8k16.mma.row.row.s8 1180 n 15
nvvm.wmma.m32n8k16.mma.row.row.s8.satfinite 1180 n 15
nvvm.wmma.m32n8k16.mma.row.row.u8 1180 n 15
nvvm.wmma.m32n8k16.mma.row.row.u8.satfinite 1180 n 15
nvvm.wmma.m32n8k16.store.d.col.f16 1173 wa 15
nvvm.wmma.m32n8k16.store.d.col.f32 1174 wa 15
nvvm.wmma.m32n8k16.store.d.col.s32 1175 wa 15
nvvm.wmma.m32n8k16.store.d.col.stride.f16 1176 wa 15
nvvm.wmma.m32n8k16.store.d.col.stride.f32 1177 wa 15
nvvm.wmma.m32n8k16.store.d.col.stride.s32 1178 wa 15
nvvm.wmma.m32n8k16.store.d.row.f16 1173 wa 15
nvvm.wmma.m32n8k16.store.d.row.f32 1174 wa 15
nvvm.wmma.m32n8k16.store.d.row.s32 1175 wa 15
nvvm.wmma.m32n8k16.store.d.row.stride.f16 1176 wa 15
nvvm.wmma.m32n8k16.store.d.row.stride.f32 1177 wa 15
nvvm.wmma.m32n8k16.store.d.row.stride.s32 1178 wa 15
nvvm.wmma.m8n32k16.load.a.col.bf16 911 ra 15
nvvm.wmma.m8n32k16.load.a.col.f16 1157 ra 15
nvvm.wmma.m8n32k16.load.a.col.s8 691 ra 15
nvvm.wmma.m8n32k16.load.a.col.stride.bf16 1160 ra 15
nvvm.wmma.m8n32k16.load.a.col.stride.f16 1159 ra 15
nvvm.wmma.m8n32k16.load.a.col.stride.s8 12 ra 15
nvvm.wmma.m8n32k16.load.a.col.stride.u8 12 ra 15
nvvm.wmma.m8n32k16.load.a.col.u8 691 ra 15
nvvm.wmma.m8n32k16.load.a.row.bf16 911 ra 15
nvvm.wmma.m8n32k16.load.a.row.f16 1157 ra 15
nvvm.wmma.m8n32k16.load.a.row.s8 691 ra 15
nvvm.wmma.m8n32k16.load.a.row.stride.bf16 1160 ra 15
nvvm.wmma.m8n32k16.load.a.row.stride.f16 1159 ra 15
nvvm.wmma.m8n32k16.load.a.row.stride.s8 12 ra 15
nvvm.wmma.m8n32k16.load.a.row.stride.u8 12 ra 15
nvvm.wmma.m8n32k16.load.a.row.u8 691 ra 15
nvvm.wmma.m8n32k16.load.b.col.bf16 1163 ra 15
nvvm.wmma.m8n32k16.load.b.col.f16 1157 ra 15
nvvm.wmma.m8n32k16.load.b.col.s8 912 ra 15
nvvm.wmma.m8n32k16.load.b.col.stride.bf16 1166 ra 15
nvvm.wmma.m8n32k16.load.b.col.stride.f16 1159 ra 15
nvvm.wmma.m8n32k16.load.b.col.stride.s8 1158 ra 15
nvvm.wmma.m8n32k16.load.b.col.stride.u8 1158 ra 15
nvvm.wmma.m8n32k16.load.b.col.u8 912 ra 15
nvvm.wmma.m8n32k16.load.b.row.bf16 1163 ra 15
nvvm.wmma.m8n32k16.load.b.row.f16 1157 ra 15
nvvm.wmma.m8n32k16.load.b.row.s8 912 ra 15
nvvm.wmma.m8n32k16.load.b.row.stride.bf16 1166 ra 15
nvvm.wmma.m8n32k16.load.b.row.stride.f16 1159 ra 15
nvvm.wmma.m8n32k16.load.b.row.stride.s8 1158 ra 15
nvvm.wmma.m8n32k16.load.b.row.stride.u8 1158 ra 15
nvvm.wmma.m8n32k16.load.b.row.u8 912 ra 15
nvvm.wmma.m8n32k16.load.c.col.f16 1161 ra 15
nvvm.wmma.m8n32k16.load.c.col.f32 1162 ra 15
nvvm.wmma.m8n32k16.load.c.col.s32 1163 ra 15
nvvm.wmma.m8n32k16.load.c.col.stride.f16 1164 ra 15
nvvm.wmma.m8n32k16.load.c.col.stride.f32 1165 ra 15
nvvm.wmma.m8n32k16.load.c.col.stride.s32 1166 ra 15
nvvm.wmma.m8n32k16.load.c.row.f16 1161 ra 15
nvvm.wmma.m8n32k16.load.c.row.f32 1162 ra 15
nvvm.wmma.m8n32k16.load.c.row.s32 1163 ra 15
nvvm.wmma.m8n32k16.load.c.row.stride.f16 1164 ra 15
nvvm.wmma.m8n32k16.load.c.row.stride.f32 1165 ra 15
nvvm.wmma.m8n32k16.load.c.row.stride.s32 1166 ra 15
nvvm.wmma.m8n32k16.mma.col.col.bf16 1179 n 15
nvvm.wmma.m8n32k16.mma.col.col.f16.f16 1168 n 15
nvvm.wmma.m8n32k16.mma.col.col.f16.f16.satfinite 1168 n 15
nvvm.wmma.m8n32k16.mma.col.col.f16.f32 1169 n 15
nvvm.wmma.m8n32k16.mma.col.col.f16.f32.satfinite 1169 n 15
nvvm.wmma.m8n32k16.mma.col.col.f32.f16 1170 n 15
nvvm.wmma.m8n32k16.mma.col.col.f32.f16.satfinite 1170 n 15
nvvm.wmma.m8n32k16.mma.col.col.f32.f32 1171 n 15
nvvm.wmma.m8n32k16.mma.col.col.f32.f32.satfinite 1171 n 15
nvvm.wmma.m8n32k16.mma.col.col.s8 1180 n 15
nvvm.wmma.m8n32k16.mma.col.col.s8.satfinite 1180 n 15
nvvm.wmma.m8n32k16.mma.col.col.u8 1180 n 15
nvvm.wmma.m8n32k16.mma.col.col.u8.satfinite 1180 n 15
nvvm.wmma.m8n32k16.mma.col.row.bf16 1179 n 15
nvvm.wmma.m8n32k16.mma.col.row.f16.f16 1168 n 15
nvvm.wmma.m8n32k16.mma.col.row.f16.f16.satfinite 1168 n 15
nvvm.wmma.m8n32k16.mma.col.row.f16.f32 1169 n 15
nvvm.wmma.m8n32k16.mma.col.row.f16.f32.satfinite 1169 n 15
nvvm.wmma.m8n32k16.mma.col.row.f32.f16 1170 n 15
nvvm.wmma.m8n32k16.mma.col.row.f32.f16.satfinite 1170 n 15
nvvm.wmma.m8n32k16.mma.col.row.f32.f32 1171 n 15
nvvm.wmma.m8n32k16.mma.col.row.f32.f32.satfinite 1171 n 15
nvvm.wmma.m8n32k16.mma.col.row.s8 1180 n 15
nvvm.wmma.m8n32k16.mma.col.row.s8.satfinite 1180 n 15
nvvm.wmma.m8n32k16.mma.col.row.u8 1180 n 15
nvvm.wmma.m8n32k16.mma.col.row.u8.satfinite 1180 n 15
nvvm.wmma.m8n32k16.mma.row.col.bf16 1179 n 15
nvvm.wmma.m8n32k16.mma.row.col.f16.f16 1168 n 15
nvvm.wmma.m8n32k16.mma.row.col.f16.f16.satfinite 1168 n 15
nvvm.wmma.m8n32k16.mma.row.col.f16.f32 1169 n 15
nvvm.wmma.m8n32k16.mma.row.col.f16.f32.satfinite 1169 n 15
nvvm.wmma.m8n32k16.mma.row.col.f32.f16 1170 n 15
nvvm.wmma.m8n32k16.mma.row.col.f32.f16.satfinite 1170 n 15
nvvm.wmma.m8n32k16.mma.row.col.f32.f32 1171 n 15
nvvm.wmma.m8n32k16.mma.row.col.f32.f32.satfinite 1171 n 15
nvvm.wmma.m8n32k16.mma.row.col.s8 1180 n 15
nvvm.wmma.m8n32k16.mma.row.col.s8.satfinite 1180 n 15
nvvm.wmma.m8n32k16.mma.row.col.u8 1180 n 15
nvvm.wmma.m8n32k16.mma.row.col.u8.satfinite 1180 n 15
nvvm.wmma.m8n32k16.mma.row.row.bf16 1179 n 15
nvvm.wmma.m8n32k16.mma.row.row.f16.f16 1168 n 15
nvvm.wmma.m8n32k16.mma.row.row.f16.f16.satfinite 1168 n 15
nvvm.wmma.m8n32k16.mma.row.row.f16.f32 1169 n 15
nvvm.wmma.m8n32k16.mma.row.row.f16.f32.satfinite 1169 n 15
nvvm.wmma.m8n32k16.mma.row.row.f32.f16 1170 n 15
nvvm.wmma.m8n32k16.mma.row.row.f32.f16.satfinite 1170 n 15
nvvm.wmma.m8n32k16.mma.row.row.f32.f32 1171 n 15
nvvm.wmma.m8n32k16.mma.row.row.f32.f32.satfinite 1171 n 15
nvvm.wmma.m8n32k16.mma.row.row.s8 1180 n 15
nvvm.wmma.m8n32k16.mma.row.row.s8.satfinite 1180 n 15
nvvm.wmma.m8n32k16.mma.row.row.u8 1180 n 15
nvvm.wmma.m8n32k16.mma.row.row.u8.satfinite 1180 n 15
nvvm.wmma.m8n32k16.store.d.col.f16 1173 wa 15
nvvm.wmma.m8n32k16.store.d.col.f32 1174 wa 15
nvvm.wmma.m8n32k16.store.d.col.s32 1175 wa 15
nvvm.wmma.m8n32k16.store.d.col.stride.f16 1176 wa 15
nvvm.wmma.m8n32k16.store.d.col.stride.f32 1177 wa 15
nvvm.wmma.m8n32k16.store.d.col.stride.s32 1178 wa 15
nvvm.wmma.m8n32k16.store.d.row.f16 1173 wa 15
nvvm.wmma.m8n32k16.store.d.row.f32 1174 wa 15
nvvm.wmma.m8n32k16.store.d.row.s32 1175 wa 15
nvvm.wmma.m8n32k16.store.d.row.stride.f16 1176 wa 15
nvvm.wmma.m8n32k16.store.d.row.stride.f32 1177 wa 15
nvvm.wmma.m8n32k16.store.d.row.stride.s32 1178 wa 15
nvvm.wmma.m8n8k128.load.a.row.b1 691 ra 15
nvvm.wmma.m8n8k128.load.a.row.stride.b1 12 ra 15
nvvm.wmma.m8n8k128.load.b.col.b1 691 ra 15
nvvm.wmma.m8n8k128.load.b.col.stride.b1 12 ra 15
nvvm.wmma.m8n8k128.load.c.col.s32 911 ra 15
nvvm.wmma.m8n8k128.load.c.col.stride.s32 1160 ra 15
nvvm.wmma.m8n8k128.load.c.row.s32 911 ra 15
nvvm.wmma.m8n8k128.load.c.row.stride.s32 1160 ra 15
nvvm.wmma.m8n8k128.mma.and.popc.row.col.b1 937 n 15
nvvm.wmma.m8n8k128.mma.xor.popc.row.col.b1 937 n 15
nvvm.wmma.m8n8k128.store.d.col.s32 980 wa 15
nvvm.wmma.m8n8k128.store.d.col.stride.s32 1181 wa 15
nvvm.wmma.m8n8k128.store.d.row.s32 980 wa 15
nvvm.wmma.m8n8k128.store.d.row.stride.s32 1181 wa 15
nvvm.wmma.m8n8k32.load.a.row.s4 691 ra 15
nvvm.wmma.m8n8k32.load.a.row.stride.s4 12 ra 15
nvvm.wmma.m8n8k32.load.a.row.stride.u4 12 ra 15
nvvm.wmma.m8n8k32.load.a.row.u4 691 ra 15
nvvm.wmma.m8n8k32.load.b.col.s4 691 ra 15
nvvm.wmma.m8n8k32.load.b.col.stride.s4 12 ra 15
nvvm.wmma.m8n8k32.load.b.col.stride.u4 12 ra 15
nvvm.wmma.m8n8k32.load.b.col.u4 691 ra 15
nvvm.wmma.m8n8k32.load.c.col.s32 911 ra 15
nvvm.wmma.m8n8k32.load.c.col.stride.s32 1160 ra 15
nvvm.wmma.m8n8k32.load.c.row.s32 911 ra 15
nvvm.wmma.m8n8k32.load.c.row.stride.s32 1160 ra 15
nvvm.wmma.m8n8k32.mma.row.col.s4 937 n 15
nvvm.wmma.m8n8k32.mma.row.col.s4.satfinite 937 n 15
nvvm.wmma.m8n8k32.mma.row.col.u4 937 n 15
nvvm.wmma.m8n8k32.mma.row.col.u4.satfinite 937 n 15
nvvm.wmma.m8n8k32.store.d.col.s32 980 wa 15
nvvm.wmma.m8n8k32.store.d.col.stride.s32 1181 wa 15
nvvm.wmma.m8n8k32.store.d.row.s32 980 wa 15
nvvm.wmma.m8n8k32.store.d.row.stride.s32 1181 wa 15
nvvm.wmma.m8n8k4.load.a.col.f64 1182 ra 15
nvvm.wmma.m8n8k4.load.a.col.stride.f64 1183 ra 15
nvvm.wmma.m8n8k4.load.a.row.f64 1182 ra 15
nvvm.wmma.m8n8k4.load.a.row.stride.f64 1183 ra 15
nvvm.wmma.m8n8k4.load.b.col.f64 1182 ra 15
nvvm.wmma.m8n8k4.load.b.col.stride.f64 1183 ra 15
nvvm.wmma.m8n8k4.load.b.row.f64 1182 ra 15
nvvm.wmma.m8n8k4.load.b.row.stride.f64 1183 ra 15
nvvm.wmma.m8n8k4.load.c.col.f64 1184 ra 15
nvvm.wmma.m8n8k4.load.c.col.stride.f64 1185 ra 15
nvvm.wmma.m8n8k4.load.c.row.f64 1184 ra 15
nvvm.wmma.m8n8k4.load.c.row.stride.f64 1185 ra 15
nvvm.wmma.m8n8k4.mma.col.col.f64 955 n 15
nvvm.wmma.m8n8k4.mma.col.col.rm.f64 955 n 15
nvvm.wmma.m8n8k4.mma.col.col.rn.f64 955 n 15
nvvm.wmma.m8n8k4.mma.col.col.rp.f64 955 n 15
nvvm.wmma.m8n8k4.mma.col.col.rz.f64 955 n 15
nvvm.wmma.m8n8k4.mma.col.row.f64 955 n 15
nvvm.wmma.m8n8k4.mma.col.row.rm.f64 955 n 15
nvvm.wmma.m8n8k4.mma.col.row.rn.f64 955 n 15
nvvm.wmma.m8n8k4.mma.col.row.rp.f64 955 n 15
nvvm.wmma.m8n8k4.mma.col.row.rz.f64 955 n 15
nvvm.wmma.m8n8k4.mma.row.col.f64 955 n 15
nvvm.wmma.m8n8k4.mma.row.col.rm.f64 955 n 15
nvvm.wmma.m8n8k4.mma.row.col.rn.f64 955 n 15
nvvm.wmma.m8n8k4.mma.row.col.rp.f64 955 n 15
nvvm.wmma.m8n8k4.mma.row.col.rz.f64 955 n 15
nvvm.wmma.m8n8k4.mma.row.row.f64 955 n 15
nvvm.wmma.m8n8k4.mma.row.row.rm.f64 955 n 15
nvvm.wmma.m8n8k4.mma.row.row.rn.f64 955 n 15
nvvm.wmma.m8n8k4.mma.row.row.rp.f64 955 n 15
nvvm.wmma.m8n8k4.mma.row.row.rz.f64 955 n 15
nvvm.wmma.m8n8k4.store.d.col.f64 1186 wa 15
nvvm.wmma.m8n8k4.store.d.col.stride.f64 1187 wa 15
nvvm.wmma.m8n8k4.store.d.row.f64 1186 wa 15
nvvm.wmma.m8n8k4.store.d.row.stride.f64 1187 wa 15
nvvm.zext.clamp 121 n 8
nvvm.zext.wrap 121 n 8
objc.arc.annotation.bottomup.bbend 652 m 15
objc.arc.annotation.bottomup.bbstart 652 m 15
objc.arc.annotation.topdown.bbend 652 m 15
objc.arc.annotation.topdown.bbstart 652 m 15
objc.autorelease 3 m 15
objc.autoreleasePoolPop 661 m 15
objc.autoreleasePoolPush 662 m 15
objc.autoreleaseReturnValue 3 m 15
objc.claimAutoreleasedReturnValue 3 m 8
objc.clang.arc.noop.use 739 mi 15
objc.clang.arc.use 739 m 15
objc.copyWeak 652 m 15
objc.destroyWeak 661 m 15
objc.initWeak 660 m 15
objc.loadWeak 3 m 15
objc.loadWeakRetained 3 m 15
objc.moveWeak 652 m 15
objc.release 661 m 15
objc.retain 3 m 15
objc.retain.autorelease 3 m 15
objc.retainAutorelease 3 m 15
objc.retainAutoreleaseReturnValue 3 m 15
objc.retainAutoreleasedReturnValue 3 m 15
objc.retainBlock 3 m 15
objc.retainedObject 3 m 15
objc.storeStrong 652 m 15
objc.storeWeak 660 m 15
objc.sync.enter 690 m 15
objc.sync.exit 690 m 15
objc.unretainedObject 3 m 15
objc.unretainedPointer 3 m 15
objc.unsafeClaimAutoreleasedReturnValue 3 m 15
objectsize 1188 n 15
objectsize 1189 m 0 15 llvm.objectsize
objectsize 1190 m 0 15 llvm.objectsize
pcmarker 128 m 15
pow 646 n 15
powi 757 n 15
prefetch 1191 m 14
prefetch 1192 m 1
preserve.array.access.index 1193 n 15
preserve.static.offset 3 n 12
preserve.struct.access.index 1193 n 15
preserve.union.access.index 1194 n 15
protected.field.ptr 1195 n 8
pseudoprobe 1196 mi 15
ptr.annotation 1197 mi 14
ptr.annotation 1198 mi 1 14 llvm.ptr.annotation
ptr.annotation 1199 m 0 15 llvm.ptr.annotation
ptrauth.auth 1200 n 15
ptrauth.blend 923 n 15
ptrauth.resign 1201 n 15
ptrauth.sign 1200 n 15
ptrauth.sign.generic 923 n 15
ptrauth.strip 1202 n 15
ptrmask 1203 n 12
ptrmask 1204 n 3
public.type.test 1205 n 14
read_register 4 r 15
read_volatile_register 4 ms 15
readcyclecounter 111 m 15
readsteadycounter 111 m 12
reloc.none 653 ns 8
reset.fpenv 23 mi 12
reset.fpmode 23 mi 12
returnaddress 1206 n 15
rint 1 n 15
round 1 n 15
roundeven 1 n 15
sadd.sat 571 n 15
sadd.with.overflow 1207 n 15
scmp 1208 n 12
sdiv.fix 1209 n 15
sdiv.fix.sat 1209 n 15
seh.scope.begin 23 n 15
seh.scope.end 23 n 15
seh.try.begin 23 w 15
seh.try.end 23 w 15
set.fpenv 133 mi 12
set.fpmode 133 mi 12
set.loop.iterations 133 m 15
set.rounding 128 mi 15
sideeffect 23 mi 15
sin 1 n 15
sincos 790 n 8
sincospi 790 n 8
sinh 1 n 12
smax 571 n 15
smin 571 n 15
smul.fix 1209 n 15
smul.fix.sat 1209 n 15
smul.with.overflow 1207 n 15
sponentry 2 n 15
sqrt 1 n 15
ssa.copy 527 n 15
sshl.sat 571 n 15
ssub.sat 571 n 15
ssub.with.overflow 1207 n 15
stackaddress 2 m 8
stackguard 662 m 15
stackprotector 652 m 15
stackprotectorcheck 661 m 0 15
stackrestore 758 m 12
stackrestore 661 m 3 12 llvm.stackrestore
stacksave 2 m 12
stacksave 662 m 3 12 llvm.stacksave
start.loop.iterations 572 m 15
stepvector 723 n 8
strip.invariant.group 753 n 15
swift.async.context.addr 662 m 15
tan 1 n 12
tanh 1 n 12
test.set.loop.iterations 474 m 15
test.start.loop.iterations 1210 m 15
thread.pointer 2 n 8
thread.pointer 662 n 7 8 llvm.thread.pointer
threadlocal.address 753 n 14
trap 23 wix 15
trunc 1 n 15
type.checked.load 1211 n 15
type.checked.load.relative 1211 n 12
type.test 1205 n 15
uadd.sat 571 n 15
uadd.with.overflow 1207 n 15
ubsantrap 1212 wix 15
ucmp 1208 n 12
udiv.fix 1209 n 15
udiv.fix.sat 1209 n 15
umax 571 n 15
umin 571 n 15
umul.fix 1209 n 15
umul.fix.sat 1209 n 15
umul.with.overflow 1207 n 15
ushl.sat 571 n 15
usub.sat 571 n 15
usub.with.overflow 1207 n 15
va_copy 1213 m 12
va_copy 652 m 3 12 llvm.va_copy
va_end 758 m 12
va_end 661 m 3 12 llvm.va_end
va_start 758 m 12
va_start 661 m 3 12 llvm.va_start
var.annotation 1214 mi 14
var.annotation 1215 mi 1 14 llvm.var.annotation
var.annotation 1216 m 0 15 llvm.var.annotation
vector.deinterleave2 1217 n 8
vector.deinterleave2 1218 n 4
vector.deinterleave3 1219 n 8
vector.deinterleave4 1220 n 8
vector.deinterleave5 1221 n 8
vector.deinterleave6 1222 n 8
vector.deinterleave7 1223 n 8
vector.deinterleave8 1224 n 8
vector.extract 725 n 14
vector.insert 728 n 14
vector.interleave2 1225 n 8
vector.interleave2 1226 n 4
vector.interleave3 1227 n 8
vector.interleave4 1228 n 8
vector.interleave5 1229 n 8
vector.interleave6 1230 n 8
vector.interleave7 1231 n 8
vector.interleave8 1232 n 8
vector.partial.reduce.add 730 n 8
vector.partial.reduce.fadd 1233 n 8
vector.reduce.add 731 n 15
vector.reduce.and 731 n 15
vector.reduce.fadd 1234 n 15
vector.reduce.fmax 731 n 15
vector.reduce.fmaximum 731 n 12
vector.reduce.fmin 731 n 15
vector.reduce.fminimum 731 n 12
vector.reduce.fmul 1234 n 15
vector.reduce.mul 731 n 15
vector.reduce.or 731 n 15
vector.reduce.smax 731 n 15
vector.reduce.smin 731 n 15
vector.reduce.umax 731 n 15
vector.reduce.umin 731 n 15
vector.reduce.xor 731 n 15
vector.reverse 732 n 12
vector.splice 733 n 4 8 llvm.vector.splice.left
vector.splice.left 733 n 8
vector.splice.right 733 n 8
vp.abs 1235 n 12
vp.abs 1236 n 2
vp.add 1237 n 15
vp.and 1237 n 15
vp.ashr 1237 n 15
vp.bitreverse 734 n 14
vp.bswap 734 n 14
vp.ceil 734 n 14
vp.copysign 1237 n 14
vp.ctlz 1238 n 12
vp.ctlz 1239 n 2
vp.ctpop 734 n 14
vp.cttz 1238 n 12
vp.cttz 1239 n 2
vp.cttz.elts 1240 n 12
vp.fabs 734 n 14
vp.fadd 1237 n 15
vp.fcmp 1241 n 14
vp.fdiv 1237 n 15
vp.floor 734 n 14
vp.fma 1242 n 14
vp.fmul 1237 n 15
vp.fmuladd 1242 n 14
vp.fneg 734 n 14
vp.fpext 1243 n 14
vp.fptosi 1243 n 14
vp.fptoui 1243 n 14
vp.fptrunc 1243 n 14
vp.frem 1237 n 15
vp.fshl 1242 n 14
vp.fshr 1242 n 14
vp.fsub 1237 n 15
vp.gather 1243 r 15
vp.icmp 1241 n 14
vp.inttoptr 1243 n 14
vp.is.fpclass 1244 n 12
vp.llrint 1243 n 12
vp.load 1245 ra 15
vp.load.ff 1246 ra 8
vp.lrint 1243 n 12
vp.lshr 1237 n 15
vp.maximum 1237 n 12
vp.maxnum 1237 n 14
vp.merge 1247 n 15
vp.minimum 1237 n 12
vp.minnum 1237 n 14
vp.mul 1237 n 15
vp.nearbyint 734 n 14
vp.or 1237 n 15
vp.ptrtoint 1243 n 14
vp.reduce.add 1248 n 15
vp.reduce.and 1248 n 15
vp.reduce.fadd 1248 n 15
vp.reduce.fmax 1248 n 15
vp.reduce.fmaximum 1248 n 12
vp.reduce.fmin 1248 n 15
vp.reduce.fminimum 1248 n 12
vp.reduce.fmul 1248 n 15
vp.reduce.mul 1248 n 15
vp.reduce.or 1248 n 15
vp.reduce.smax 1248 n 15
vp.reduce.smin 1248 n 15
vp.reduce.umax 1248 n 15
vp.reduce.umin 1248 n 15
vp.reduce.xor 1248 n 15
vp.rint 734 n 14
vp.round 734 n 14
vp.roundeven 734 n 14
vp.roundtozero 734 n 14
vp.sadd.sat 1237 n 12
vp.scatter 1249 m 15
vp.sdiv 1237 n 15
vp.select 1247 n 15
vp.sext 1243 n 14
vp.shl 1237 n 15
vp.sitofp 1243 n 14
vp.smax 1237 n 14
vp.smin 1237 n 14
vp.sqrt 734 n 14
vp.srem 1237 n 15
vp.ssub.sat 1237 n 12
vp.store 1250 wa 15
vp.sub 1237 n 15
vp.trunc 1243 n 14
vp.uadd.sat 1237 n 12
vp.udiv 1237 n 15
vp.uitofp 1243 n 14
vp.umax 1237 n 14
vp.umin 1237 n 14
vp.urem 1237 n 15
vp.usub.sat 1237 n 12
vp.xor 1237 n 15
vp.zext 1243 n 14
vscale 656 n 15
write_register 1251 m 15
xray.customevent 1252 w 12
xray.customevent 929 w 3
xray.typedevent 1253 w 12
xray.typedevent 1254 w 3
`;
