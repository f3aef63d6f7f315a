// A control-flow graph as SVG. Every name goes through `escaped`.
import { graphlib, layout } from "@dagrejs/dagre";
import type { Graph, GraphBlock } from "../../../server/src/features/workbench/protocol";
import { counted } from "../../../server/src/prose";

interface Point {
  readonly x: number;
  readonly y: number;
}

/** The point is its centre. */
interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** The font is monospace at 12px, and the notes at 11px. */
const CHARACTER = 7.3;
const LINE = 16;
const PADDING = 8;
const LONGEST_NAME = 36;
const SELF_LOOP = 36;

const escaped = (text: string): string => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** The text of a block's box, with each line's class. */
function linesOf({ id, instructions, branch, barriers, isLoopHeader, hidden }: GraphBlock): [string, string][] {
  const lines: [boolean, string, string][] = [
    [true, "name", id.length > LONGEST_NAME ? `${id.slice(0, 20)}…${id.slice(-15)}` : id],
    [true, "note", `${isLoopHeader ? "loop, " : ""}${counted(instructions, "instruction")}`],
    [barriers > 0, "barrier", counted(barriers, "barrier")],
    [branch === "divergent", "divergent", "divergent branch"],
    [branch === "unknown", "note", "branch may diverge"],
    [hidden > 0, "more", `${counted(hidden, "more block")}…`],
  ];
  return lines.filter(([isShown]) => isShown).map(([, kind, text]) => [kind, text]);
}

/** Rounds the corners of the line that the layout gives. */
function pathThrough(points: readonly Point[]): string {
  const curves = points.slice(1, -1).map(({ x, y }, index) => {
    const next = points[index + 2]!;
    return index + 3 === points.length
      ? `Q${x},${y} ${next.x},${next.y}`
      : `Q${x},${y} ${(x + next.x) / 2},${(y + next.y) / 2}`;
  });
  return `M${points[0]!.x},${points[0]!.y} ${curves.join(" ")}`;
}

export function drawing({ blocks, edges }: Graph): string {
  const graph = new graphlib.Graph({ multigraph: true }).setGraph({
    nodesep: 28,
    ranksep: 40,
    marginx: 16,
    marginy: 16,
  });
  const texts = blocks.map(linesOf);
  texts.forEach((lines, index) => {
    const width = Math.max(...lines.map(([, text]) => text.length)) * CHARACTER + 2 * PADDING;
    graph.setNode(`${index}`, { width, height: lines.length * LINE + 2 * PADDING });
  });
  // A back edge is laid out from its header, so that a loop's body stays below it.
  const ends = edges.map(({ from, to, isBack }) =>
    isBack ? { v: `${to}`, w: `${from}` } : { v: `${from}`, w: `${to}` },
  );
  const loops = new Set(edges.filter(({ from, to }) => from === to).map(({ from }) => from));
  edges.forEach(({ from, to, label }, index) => {
    const size = { width: label.length * CHARACTER, height: label ? LINE : 0, labelpos: "c" };
    if (from !== to) graph.setEdge({ ...ends[index]!, name: `${index}` }, size);
  });
  // A block that branches to itself needs room for the arrow.
  for (const index of loops) graph.node(`${index}`).width += 2 * SELF_LOOP;
  layout(graph);

  const boxOf = (index: number): Box => {
    const { x, y, width, height } = graph.node(`${index}`) as Box;
    return { x, y, height, width: width - (loops.has(index) ? 2 * SELF_LOOP : 0) };
  };
  const arrows = edges.map(({ from, to, label, isBack }, index) => {
    const kind = `edge${isBack ? " back" : ""}${blocks[from]!.branch === "divergent" ? " divergent" : ""}`;
    const arrow = (path: string, { x, y }: Partial<Point>): string =>
      `<g class="${kind}"><path d="${path}"/>${label && `<text x="${x}" y="${y}">${escaped(label)}</text>`}</g>`;
    if (from === to) {
      const { x, y, width } = boxOf(from);
      const [side, out] = [x + width / 2, x + width / 2 + SELF_LOOP];
      return arrow(`M${side},${y + 12} C${out},${y + 24} ${out},${y - 24} ${side},${y - 12}`, {
        x: out - 14,
        y: y + 26,
      });
    }
    const edge = graph.edge({ ...ends[index]!, name: `${index}` }) as Partial<Point> & { points: Point[] };
    const onBox = (point: Point, block: number): Point => {
      const { x, width } = boxOf(block);
      return { x: Math.min(Math.max(point.x, x - width / 2), x + width / 2), y: point.y };
    };
    const points = isBack ? edge.points.toReversed() : edge.points;
    return arrow(pathThrough([onBox(points[0]!, from), ...points.slice(1, -1), onBox(points.at(-1)!, to)]), edge);
  });
  const boxes = blocks.map(({ id, branch, barriers }, index) => {
    const { x, y, width, height } = boxOf(index);
    const kind = `block${branch === "divergent" ? " divergent" : ""}${barriers > 0 ? " barrier" : ""}`;
    const lines = texts[index]!.map(
      ([style, text], row) =>
        `<text class="${style}" x="${width / 2}" y="${PADDING + (row + 0.5) * LINE}">${escaped(text)}</text>`,
    );
    return `<g class="${kind}" data-id="${escaped(id)}" tabindex="0" role="button" transform="translate(${x - width / 2},${y - height / 2})"><title>${escaped(id)}</title><rect width="${width}" height="${height}" rx="4"/>${lines.join("")}</g>`;
  });
  const { width, height } = graph.graph() as { width: number; height: number };
  const head = `<marker id="head" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="8" markerHeight="8" markerUnits="userSpaceOnUse" orient="auto"><path d="M0,0 L8,4 L0,8 z"/></marker>`;
  return `<svg viewBox="0 0 ${width} ${height}" width="${width}">${head}${arrows.join("")}${boxes.join("")}</svg>`;
}
