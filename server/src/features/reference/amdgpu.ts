import type { Family, Manual } from "./manual";

const GUIDE = "amdgpu#llvm-ir-intrinsics";
const LAUNCH = "amdgpu#initial-kernel-execution-state";
const MEMORY = "amdgpu#memory-model";
const IMAGES = "amdgpu#image-and-samplers";

/** The result's and the inputs' vectors. On GFX11 a lane holds a whole row, and a 16-bit result takes 32 bits. */
function wmmaOverloads(name: string, cpu: string, waveSize: number): string {
  if (name.endsWith("f8f6f4")) return "v8f32 v16i32 v16i32";
  const [, result = "", depth, input = ""] = /wmma\.(\w+)\.16x16x(\d+)\.([a-z]+\d+)/.exec(name) ?? [];
  if (!result) return "";
  const wholeRows = cpu.startsWith("gfx11");
  const element = (format: string): string => (format === "bf16" && depth === "16" ? "i16" : format);
  const results = (256 / waveSize) * (wholeRows && result.endsWith("16") ? 2 : 1);
  const inputs = wholeRows ? Number(depth) : (16 * Number(depth)) / waveSize;
  const words = Math.ceil(inputs / (input.endsWith("4") ? 8 : 4));
  const packed = words > 1 ? `v${words}i32` : "i32";
  return `v${results}${element(result)} ${/[48]$/.test(input) ? packed : `v${inputs}${element(input)}`}`;
}

// prettier-ignore
const FAMILIES: readonly Family[] = [
  { names: /^workitem\.id\.(\w)/, link: LAUNCH, text: "The work-item's index in its workgroup: HIP's `threadIdx.$1`." },
  { names: /^workgroup\.id\.(\w)/, link: LAUNCH, text: "The workgroup's index in the grid: HIP's `blockIdx.$1`." },
  { names: /^s\.barrier$/, link: MEMORY, text: "Waits for every wave of the workgroup. It orders no memory: HIP's `__syncthreads()` puts a workgroup fence on each side." },
  { names: /^dispatch\.ptr/, link: "amdgpu#kernel-dispatch", text: "The launch's dispatch packet. The workgroup's size is three `i16` from byte 4, and the grid's three `i32` from byte 12." },
  { names: /^implicitarg\.ptr/, link: LAUNCH, text: "The hidden arguments that the runtime puts after the kernel's own, such as the grid's size." },
  { names: /^readfirstlane/, link: GUIDE, parameters: "value", text: "Gives every lane the value of the lowest active lane, so the result is uniform." },
  { names: /^readlane/, link: GUIDE, parameters: "value lane=0", text: "Gives every lane the value of one lane, whose index must be uniform." },
  { names: /^writelane/, link: GUIDE, parameters: "value lane=0 others", text: "Gives one lane a uniform value, and the rest the last operand." },
  { names: /^ballot/, link: GUIDE, parameters: "predicate", overloads: "wave", text: "A bit for each active lane in which the predicate is true." },
  { names: /^inverse\.ballot/, link: GUIDE, parameters: "mask", overloads: "wave", text: "Gives each lane its own bit of a uniform mask." },
  { names: /^[if]cmp/, link: GUIDE, parameters: "left right predicate", overloads: "wave", text: "Compares in every active lane, and gives a bit for each. Prefer a plain comparison and `ballot`." },
  { names: /^mbcnt/, link: GUIDE, parameters: "mask=-1 addend=0", text: "Counts the mask's bits for lanes below this one, among lanes 0 to 31 (`lo`) or 32 to 63 (`hi`). With -1, the two give the lane's index." },
  { names: /^ds\.bpermute/, link: GUIDE, parameters: "address value", text: "Reads the value of the lane whose index is `address` / 4. It uses LDS hardware, but no LDS memory." },
  { names: /^ds\.permute/, link: GUIDE, parameters: "address value", text: "Sends the value to the lane whose index is `address` / 4. It uses LDS hardware, but no LDS memory." },
  { names: /^ds\.swizzle/, link: GUIDE, parameters: "value pattern", text: "Exchanges values among groups of 32 lanes in a fixed pattern." },
  { names: /^update\.dpp/, link: GUIDE, parameters: "old value control rowmask=15 bankmask=15 boundctrl", text: "Reads a nearby lane's value in the pattern that `control` names. A lane that is masked off keeps `old`." },
  { names: /^mov\.dpp/, link: GUIDE, parameters: "value control rowmask=15 bankmask=15 boundctrl", text: "Reads a nearby lane's value in a fixed pattern. `update.dpp` also says what masked lanes get." },
  { names: /^permlane/, link: GUIDE, text: "Exchanges values between lanes: within rows of 16, between rows, or between the halves of a wave." },
  { names: /^wave\.reduce\.(\w+)/, link: GUIDE, parameters: "value strategy", text: "Reduces a value over the active lanes with `$1`. Strategy 0 leaves the method to LLVM." },
  { names: /^wave\.shuffle/, link: GUIDE, parameters: "value lane", text: "Reads the value of another lane. Each lane may name its own." },
  { names: /^wave\.barrier/, link: GUIDE, text: "Keeps the compiler from moving memory accesses across this point. It makes no code." },
  { names: /^wave\.id/, link: LAUNCH, text: "The wave's index in its workgroup." },
  { names: /^wavefrontsize/, link: "amdgpu#target-features", text: "The number of lanes in a wave: 32 or 64." },
  { names: /^cluster\.(id|workgroup)/, link: LAUNCH, text: "Reads where this workgroup lies in its cluster, where that lies in the grid, or the cluster's extent." },
  { names: /^(kernarg\.segment|queue|implicit\.buffer)\.ptr|^dispatch\.id|^lds\.kernel\.id/, link: LAUNCH, text: "Reads a value that the kernel is given at launch." },
  { names: /^groupstaticsize/, link: "amdgpu#memory-spaces", text: "How many bytes of LDS the kernel declares." },
  { names: /^mfma\.scale/, link: GUIDE, overloads: "v8i32 v8i32", parameters: "a b c …", text: "The wave computes A × B + C on matrix cores, with 4-, 6- or 8-bit floats and a scale for each block." },
  { names: /^mfma\./, link: GUIDE, parameters: "a b c cbsz abid blgp", text: "The wave computes A × B + C on matrix cores, each lane holding a part. The name gives the result's type, M×N×K and the inputs' type." },
  { names: /^(smfmac|swmmac)\./, link: GUIDE, text: "The wave computes A × B + C on matrix cores, where half of A is zero and an index operand says which." },
  { names: /^wmma\./, link: GUIDE, overloads: wmmaOverloads, text: "The wave computes A × B + C, each lane holding a part. The vectors' lengths depend on the GPU's generation and the wave's size." },
  { names: /^make\.buffer\.rsrc/, link: "amdgpu#address-spaces", overloads: "p8 p1", parameters: "base stride=0 records flags", text: "Builds a buffer descriptor from an address, a stride, an extent and format flags." },
  { names: /^raw\.(ptr\.)?(atomic\.)?buffer\.load$/, link: GUIDE, overloads: "f32|i32|v4f32", parameters: "buffer offset soffset=0 policy", text: "Loads from a buffer at a byte offset. Out of bounds it gives zero. The descriptor and `soffset` should be uniform." },
  { names: /^raw\.(ptr\.)?buffer\.store$/, link: GUIDE, overloads: "f32|i32|v4f32", parameters: "value buffer offset soffset=0 policy", text: "Stores to a buffer at a byte offset. Out of bounds it does nothing. The descriptor and `soffset` should be uniform." },
  { names: /^struct\.(ptr\.)?(atomic\.)?buffer\.load$/, link: GUIDE, overloads: "f32|i32|v4f32", parameters: "buffer index offset=0 soffset=0 policy", text: "Loads from a buffer, by a record's index and an offset in it. Out of bounds it gives zero." },
  { names: /^struct\.(ptr\.)?buffer\.store$/, link: GUIDE, overloads: "f32|i32|v4f32", parameters: "value buffer index offset=0 soffset=0 policy", text: "Stores to a buffer, by a record's index and an offset in it. Out of bounds it does nothing." },
  { names: /^(raw|struct)\.(ptr\.)?buffer\.(load|store)\.format/, link: GUIDE, overloads: "v4f32|f32", text: "Loads from or stores to a buffer, converting by the format in its descriptor." },
  { names: /^(global\.load\.lds|load\.to\.lds)/, link: GUIDE, overloads: "p1", parameters: "source destination bytes=4 offset policy", text: "Copies from global memory straight to LDS. The LDS address is uniform, and each lane's data lands after the last lane's." },
  { names: /buffer\.load\.lds|async\.(to|from)\.lds|^tensor\./, link: GUIDE, text: "Copies between global memory and LDS without passing through the lanes' own storage." },
  { names: /buffer\.atomic\.f/, link: GUIDE, overloads: "f32", parameters: "value buffer … policy", text: "A floating-point atomic on a buffer, which gives the old value." },
  { names: /buffer\.atomic/, link: GUIDE, parameters: "value … policy", text: "An atomic operation on a buffer, which gives the old value." },
  { names: /^buffer\.wb|^s\.dcache/, link: MEMORY, text: "Writes back or invalidates a cache. A `fence` does this where it is needed." },
  { names: /tbuffer\./, link: GUIDE, overloads: "f32", text: "Loads from or stores to a buffer, converting by the format that the call gives." },
  { names: /^s\.buffer\.load/, link: GUIDE, parameters: "buffer offset policy", text: "Loads a uniform value from a buffer through the scalar cache." },
  { names: /^buffer\./, link: GUIDE, text: "An old form of buffer access. The `raw` and `struct` intrinsics have taken its place." },
  { names: /^image\.gather4/, link: IMAGES, overloads: "v4f32 … v8i32 v4i32", parameters: "dmask=1 … image sampler unorm texfail policy", text: "Fetches one channel, which `dmask` picks, of the four texels that bilinear filtering would blend." },
  { names: /^image\.(sample|getlod)(?!.*nortn)/, link: IMAGES, overloads: "v4f32 … v8i32 v4i32", parameters: "dmask=15 … image sampler unorm texfail policy", text: "Reads an image through a sampler. `dmask` picks the channels; the name lists the extra operands and the image's shape." },
  { names: /^image\.sample.*nortn/, link: IMAGES, overloads: "… v8i32 v4i32", parameters: "dmask=15 … image sampler unorm texfail policy", text: "Samples an image only to bring its texels into the cache." },
  { names: /^image\.(load|msaa|getresinfo)/, link: IMAGES, overloads: "v4f32 … v8i32", parameters: "dmask=15 … image texfail policy", text: "Reads a texel at integer coordinates, or the image's size (`getresinfo`). `dmask` picks the channels." },
  { names: /^image\.store/, link: IMAGES, overloads: "v4f32 … v8i32", parameters: "value dmask=15 … image texfail policy", text: "Writes a texel at integer coordinates. `dmask` picks the channels." },
  { names: /^image\.atomic/, link: IMAGES, overloads: "… v8i32", parameters: "value … image texfail policy", text: "An atomic operation on a texel, which gives the old value." },
  { names: /^(image|ds)\.bvh/, link: GUIDE, text: "A step of ray tracing: tests a ray against a node of a bounding-volume hierarchy, or keeps the stack of nodes." },
  { names: /^ds\.(read|load)\.tr/, link: GUIDE, overloads: "v2i32", parameters: "address", text: "Loads a tile from LDS and transposes it across lanes, for a matrix multiplication." },
  { names: /^global\.load\.tr/, link: GUIDE, overloads: "v2i32", parameters: "address", text: "Loads a tile from global memory and transposes it across lanes, for a matrix multiplication." },
  { names: /^ds\.gws/, link: GUIDE, text: "Synchronises waves across the whole GPU, with a hardware barrier or semaphore." },
  { names: /^ds\.(append|consume)/, link: GUIDE, overloads: "p3", text: "Adds the number of active lanes to a counter in LDS or GDS, or takes it away." },
  { names: /^cooperative\.atomic/, link: "amdgpu#llvm-amdgcn-cooperative-atomic-intrinsics", overloads: "p1|p0", text: "Several lanes load or store 128 bytes as one atomic access." },
  { names: /^ds\.|^((global|flat)\.)?atomic/, link: MEMORY, text: "A hardware atomic operation. Prefer `atomicrmw` where it has the operation." },
  { names: /prefetch/, link: GUIDE, text: "Asks for data or code to be brought into a cache." },
  { names: /^(global|flat|cluster)\.load/, link: GUIDE, text: "A load that also watches the address for changes (`monitor`), or that workgroups of a cluster share." },
  { names: /^sched\.barrier/, link: GUIDE, parameters: "mask", text: "Keeps the scheduler from moving instructions across this point, but for the kinds in the mask. It makes no code." },
  { names: /^sched\.group/, link: GUIDE, parameters: "mask size=1 id", text: "Asks the scheduler for a group of this many instructions of the kinds in the mask. Groups with one id keep their order." },
  { names: /^iglp/, link: GUIDE, parameters: "strategy", text: "Picks a built-in way of interleaving matrix and other instructions in this region." },
  { names: /^s\.wait/, link: MEMORY, parameters: "count", text: "Stalls the wave until no more than the given number of operations of a kind are outstanding." },
  { names: /^s\.\w*\.?(named\.)?barrier/, link: "amdgpu#named-barriers", text: "Part of a split barrier: a wave signals that it has arrived, and waits later for the others." },
  { names: /^s\.setprio/, link: GUIDE, parameters: "priority", text: "Sets how strongly the hardware favours this wave over others, from 0 to 3." },
  { names: /^s\.(sleep|nop|monitor)/, link: GUIDE, text: "Idles the wave for a short time." },
  { names: /^s\.mem(real)?time/, link: GUIDE, text: "Reads a 64-bit counter: of clock cycles (`memtime`), or at a fixed rate (`memrealtime`)." },
  { names: /^s\.([gs]etreg|getpc|get\.)/, link: GUIDE, text: "Reads or writes a piece of the wave's hardware state." },
  { names: /^s\.(\w+)/, link: "amdgpu#instructions", text: "The scalar instruction of this name, which runs once for the whole wave." },
  { names: /^is\.(shared|private)/, link: "amdgpu#address-spaces", parameters: "pointer", text: "Tells whether a flat pointer points into $1 memory." },
  { names: /^addrspacecast/, link: "amdgpu#address-spaces", overloads: "p0 p3", text: "An `addrspacecast` of a pointer that is known not to be null, which spares the test." },
  { names: /^(f|s|u|su)?dot\d/, link: GUIDE, text: "The dot product of small packed numbers, plus an addend." },
  { names: /^(log|exp2)$/, link: GUIDE, text: "The hardware's base-2 logarithm or power of two. It does not handle `float` denormals." },
  { names: /^(sin|cos)$/, link: GUIDE, text: "The hardware's `$1`. Its operand counts whole turns, not radians." },
  { names: /^(rcp|rsq|sqrt|tanh|log|fdiv)\b/, link: GUIDE, text: "The hardware's fast `$1`, which is not correctly rounded." },
  { names: /^div\.|^trig\.preop/, link: GUIDE, text: "One step of the sequence for an exact division, or for reducing a large angle." },
  { names: /^class/, link: GUIDE, parameters: "value mask", text: "Tells whether a float is in one of the classes in the mask, such as NaN or denormal." },
  { names: /^fmed3/, link: GUIDE, text: "The middle one of three floats, which clamps in one instruction." },
  { names: /^(fract|frexp|ldexp)/, link: GUIDE, text: "Takes a float's fractional part, mantissa or exponent, or scales it by a power of two." },
  { names: /^(fma|fmad|fmul)\./, link: GUIDE, text: "A multiplication in which zero times anything is zero (`legacy`), or that flushes denormals (`ftz`)." },
  { names: /^cvt\./, link: GUIDE, text: "Converts between the formats in its name. `pk` packs several values, `sr` rounds at random, and `scale` applies a factor." },
  { names: /^[su]bfe/, link: GUIDE, parameters: "value offset width", text: "Extracts a field of bits, extended with its sign (`sbfe`) or with zeros (`ubfe`)." },
  { names: /^(perm|alignb\w+|bitop3|sffbh|lerp|prng|ashr|sat|add|pk|mul|mulhi|m?q?sad)\b/, link: "amdgpu#valu", text: "The vector instruction of this name, which works on each lane's integers or packed bytes." },
  { names: /^cube/, link: IMAGES, text: "Finds the face of a cube map that a direction points at, or the coordinates on it." },
  { names: /^(interp|lds\.(param|direct))/, link: GUIDE, text: "Reads or interpolates a pixel shader's input attribute." },
  { names: /^exp\b/, link: GUIDE, text: "Exports a shader's output, such as a colour or a position." },
  { names: /^(kill|wqm\.demote|live\.mask|ps\.live|pops)/, link: GUIDE, text: "Discards pixels, or asks about the state of a pixel shader's lanes." },
  { names: /^(soft|strict\.)?w[qw]m|^set\.inactive|^init\.|^call\.whole/, link: GUIDE, text: "Changes which lanes run a computation: whole quads, or the whole wave with its inactive lanes." },
  { names: /^(if|else|loop|end\.cf|unreachable)\b/, link: GUIDE, overloads: "wave wave", text: "The back end's own mark for divergent control flow. It inserts these itself." },
  { names: /^(endpgm|cs\.chain)/, link: "amdgpu#calling-conventions", text: "Ends the wave's program, or hands the wave on to another shader." },
  { names: /^(dead|reloc)/, link: GUIDE, text: "A placeholder: a value that is never read (`dead`), or a constant that the linker fills in (`reloc`)." },
];

export const AMDGPU_MANUAL: Manual = {
  addressSpaces: "amdgpu#address-spaces",
  syncScopes: "amdgpu#memory-scopes",
  conventions: [
    [
      "amdgpu#calling-conventions",
      {
        amdgpu_kernel: "A kernel: the host launches it, it returns `void`, and GPU code cannot call it.",
        amdgpu_cs: "A compute shader, for Mesa or PAL. Its `inreg` parameters come in SGPRs and the rest in VGPRs.",
        amdgpu_ps: "A pixel shader. Its `inreg` parameters come in SGPRs and the rest in VGPRs.",
        amdgpu_vs: "The last shader before rasterisation, usually the vertex shader.",
        amdgpu_gs: "A geometry shader.",
        amdgpu_hs: "A hull (tessellation control) shader.",
        amdgpu_es: "The shader before a geometry shader.",
        amdgpu_ls: "The vertex shader, when tessellation follows it.",
        amdgpu_gfx: "A function that graphics shaders can call.",
        amdgpu_gfx_whole_wave:
          "A graphics function that runs with every lane on. Its first parameter tells which were active.",
        amdgpu_cs_chain: "A compute shader that `llvm.amdgcn.cs.chain` jumps to. It never returns.",
        amdgpu_cs_chain_preserve: "Like `amdgpu_cs_chain`, but it preserves the active lanes of the VGPRs from v8 on.",
      },
    ],
  ],
  attributes: [
    [
      "amdgpu#llvm-ir-attributes",
      {
        "amdgpu-flat-work-group-size":
          "The least and most work-items in a workgroup; `1,1024` by default. A lower maximum leaves each more VGPRs.",
        "amdgpu-waves-per-eu": "The least and most waves to aim for on each SIMD. More waves leave each fewer VGPRs.",
        "amdgpu-max-num-workgroups": "The most workgroups that a launch has, as `x,y,z`.",
        "amdgpu-num-vgpr": "How many VGPRs the function may use.",
        "amdgpu-num-sgpr": "How many SGPRs the function may use.",
        "amdgpu-agpr-alloc": "The least, and optionally the most, AGPRs to set aside. 0 says that none are needed.",
        "amdgpu-cluster-dims": "The size of a cluster in workgroups, as `x,y,z`.",
        "amdgpu-lds-size": "The bytes of LDS that are already allocated when the function starts.",
        "amdgpu-implicitarg-num-bytes": "The size of the hidden arguments after the kernel's own.",
        "amdgpu-ieee": "Whether the function expects the hardware's IEEE mode, which quiets signalling NaNs.",
        "amdgpu-dx10-clamp": "Whether the function expects clamping to turn NaN into zero.",
        "amdgpu-unroll-threshold": "The cost up to which this function's loops are unrolled.",
        "amdgpu-memory-bound": "The back end's own note that memory limits this function's speed.",
        "amdgpu-wave-limiter": "The back end's own note that fewer waves may run this kernel faster.",
        "uniform-work-group-size": "Whether the grid is a whole number of workgroups, so that none is partly filled.",
        "amdgpu-no-*":
          "Promises that the function never needs this input, so it is not set up. Using it anyway is undefined behaviour.",
      },
    ],
    [
      "amdgpu#amdgpu-no-fine-grained-memory-metadata",
      {
        "amdgpu-unsafe-fp-atomics":
          "Allows hardware float atomics where they might be wrong. Newer LLVM has metadata on each `atomicrmw` instead.",
      },
    ],
  ],
  attributeValues: {
    "amdgpu-flat-work-group-size": "1,256",
    "amdgpu-waves-per-eu": "1,8",
    "amdgpu-max-num-workgroups": "1024,1,1",
    "amdgpu-num-vgpr": "128",
    "amdgpu-num-sgpr": "96",
    "amdgpu-agpr-alloc": "0",
    "amdgpu-cluster-dims": "2,1,1",
    "amdgpu-lds-size": "0",
    "amdgpu-implicitarg-num-bytes": "256",
    "amdgpu-ieee": "true",
    "amdgpu-dx10-clamp": "true",
    "amdgpu-unroll-threshold": "300",
    "amdgpu-memory-bound": "true",
    "amdgpu-wave-limiter": "true",
    "uniform-work-group-size": "true",
    "amdgpu-unsafe-fp-atomics": "true",
  },
  attachments: [
    [
      "amdgpu#amdgpu-no-fine-grained-memory-metadata",
      {
        "!amdgpu.no.fine.grained.memory":
          "The address is not in fine-grained memory, which lets more atomics be one instruction.",
      },
    ],
    [
      "amdgpu#amdgpu-no-remote-memory-metadata",
      {
        "!amdgpu.no.remote.memory":
          "The address is not in the host's or another GPU's memory, which lets more atomics be one instruction.",
      },
    ],
    [
      "amdgpu#amdgpu-ignore-denormal-mode-metadata",
      { "!amdgpu.ignore.denormal.mode": "This atomic may flush denormals whatever the function's mode is." },
    ],
    [
      "amdgpu#amdgpu-last-use-metadata",
      { "!amdgpu.last.use": "The loaded data will not be read again, so the cache may drop it." },
    ],
  ],
  annotations: [],
  families: FAMILIES,
};
