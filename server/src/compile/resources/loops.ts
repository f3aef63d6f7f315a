// The loops of a function's assembly, as llc's comments mark them, with a count of what is in each.
import type { Place } from "../../ir/place";
import type { VendorName } from "../../targets/target";
import { kindOfLine } from "../reading";
import type { AssemblyLine } from "../result";

/** Each counts the loops inside it too. */
export interface LoopCounts {
  instructions: number;
  matrix: number;
  /** Global, generic, constant and local memory, but for spills. */
  memory: number;
  shared: number;
  /** Spills and reloads. Undefined in PTX, where registers are not allocated yet, until ptxas's are added. */
  spills: number | undefined;
}

export interface MachineLoop {
  readonly label: string;
  readonly depth: number;
  readonly counts: LoopCounts;
  /** The loops around it. */
  outer: readonly MachineLoop[];
  /** The IR instructions behind its own blocks. */
  readonly sources: Place[];
}

type Kinds = readonly (readonly ["matrix" | "shared" | "memory" | "spills", RegExp])[];

/** The first match counts. */
const KINDS: Record<VendorName, Kinds> = {
  nvptx: [
    ["matrix", /^(mma|wmma\.mma|wgmma\.mma_async|tcgen05\.mma)\b/],
    ["memory", /^cp\.(reduce\.)?async\.\S*global/],
    ["shared", /^((ld|st)matrix|(ld|st|atom|red|wmma)\.\S*shared)/],
    ["memory", /^(ldu?|st|atom|red|tex|tld4|suld|sust|sured|wmma)\.(?!param)/],
  ],
  amdgpu: [
    ["spills", /; .*(Spill|Reload)/],
    ["matrix", /^v_(mfma|smfmac|wmma|swmmac)_/],
    ["shared", /^ds_(?!b?permute|swizzle)/],
    ["memory", /^(global|flat|t?buffer|scratch|image|tensor|s|s_buffer)_(load|store|atomic|sample|gather)/],
  ],
};

const BLOCK = /^(?:(?:\.L|\$L__|L)(BB\d+_\d+):|(?:;|\/\/) %bb\.\d+:)/;
const HEADER = /This (?:Inner )?Loop Header: Depth=(\d+)/;
const MEMBER = /in Loop: Header=(BB\d+_\d+) Depth=(\d+)/;
const PARENT = /Parent Loop (BB\d+_\d+) Depth=(\d+)/;
/** SGPRs spill to the lanes of a VGPR. llc names that register once, and does not mark the moves. */
const SPILL_LANES = /implicit-def: \$vgpr(\d+) : SGPR spill to VGPR lane/;
const LANE_MOVE = /^v_(?:writelane_b32 v(\d+), [^,]+|readlane_b32 [^,]+, v(\d+)), \d+/;
const END = /^[.$]?L_*func_end|-- End function/;

/** Inline PTX puts several statements on a line, and llc spreads a call over several lines. */
function instructionsIn(text: string, vendor: VendorName): string[] {
  if (vendor === "amdgpu") return kindOfLine(text) === "instruction" ? [text.trim()] : [];
  const statements = text.replace(/\/\/.*/, "").split(";");
  return statements
    .map((each) => each.replace(/^[\s{}]*(?:[\w$]+:\s)?\s*(?:@!?\S+\s+)?/, ""))
    .filter((each) => /^[a-z][a-z\d]*(\.|\s+\S|$)/.test(each) && !/^(param|retval)\d/.test(each));
}

export function machineLoops(lines: readonly AssemblyLine[], vendor: VendorName): MachineLoop[] {
  const loops = new Map<string, MachineLoop>();
  const loopAt = (label: string, depth: string): MachineLoop => {
    const counts = { instructions: 0, matrix: 0, memory: 0, shared: 0, spills: vendor === "amdgpu" ? 0 : undefined };
    if (!loops.has(label)) loops.set(label, { label, depth: Number(depth), counts, outer: [], sources: [] });
    return loops.get(label)!;
  };
  const inside: [MachineLoop, string][] = [];
  let label = "";
  let outer: MachineLoop[] = [];
  let current: MachineLoop | undefined;
  for (const { text, source } of lines) {
    if (END.test(text)) break;
    const block = BLOCK.exec(text);
    if (block) [label, outer, current] = [block[1] ?? "", [], undefined];
    const [parent, member, header] = text.includes("Loop") ? [PARENT, MEMBER, HEADER].map((is) => is.exec(text)) : [];
    if (parent) outer.push(loopAt(parent[1]!, parent[2]!));
    if (member) current = loopAt(member[1]!, member[2]!);
    if (header) (current = loopAt(label, header[1]!)).outer = outer;
    if (!current) continue;
    if (source) current.sources.push(source);
    for (const instruction of instructionsIn(text, vendor)) inside.push([current, instruction]);
  }
  const spillLanes = new Set(lines.flatMap(({ text }) => SPILL_LANES.exec(text)?.[1] ?? []));
  // A loop's blocks may come before its header, which alone names the loops around it.
  for (const [loop, instruction] of inside) {
    const lane = LANE_MOVE.exec(instruction);
    const isSpill = lane && spillLanes.has(lane[1] ?? lane[2]!);
    const kind = isSpill ? "spills" : KINDS[vendor].find(([, pattern]) => pattern.test(instruction))?.[0];
    for (const { counts } of [loop, ...loop.outer]) {
      counts.instructions++;
      if (kind) counts[kind] = (counts[kind] ?? 0) + 1;
    }
  }
  return [...loops.values()];
}
