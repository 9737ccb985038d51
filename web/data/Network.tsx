// Paints the nodes and edges of a linked list, a tree or a graph.
import { colourNamed } from "../boards/colours";
import { Label } from "../draw/marks";
import type { DataEdge, DataNode, Picture } from "../engine/calls.gen";
import type { Size } from "../ui";
import { Paths } from "./cells";
import { arrowheadPath, type Curve, curvePath, edgeCurve, middleOf, pointerCurve, straight } from "./edges";
import { useGlide } from "./glide";
import { laneHeight, spreadTags, type Tag, Tags, tagHeight, tagWidth } from "./labels";
import { discPath, Layers, type Point, smallType, typeSize } from "./scene";

/** The width of the part of a linked node that its arrow starts from. */
export const pointerWidth = 18;
export const noteHeight = 18;
const dot = { width: 3, height: 3 };
const widestNote = 120;
const tints = ["blue", "orange", "green", "purple", "yellow", "cyan", "pink", "brown"];

export interface NetworkProps {
  picture: Picture;
  places: ReadonlyMap<string, Point>;
  /** The size of a node, the distance between neighbours, and the width of the whole. */
  node: Size;
  pitch: number;
  width: number;
  /** The nodes that are not in play are only dots. */
  isOverview?: boolean;
}

export function isInPlay({ held, current, mark, names }: DataNode): boolean {
  return Boolean(held || current || mark || names?.length);
}

function roundedPath({ x, y }: Point, { width, height }: Size, radius: number): string {
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  const turn = (right: number, fall: number) => `a${radius} ${radius} 0 0 1 ${right * radius} ${fall * radius}`;
  return `M${x - across / 2} ${y - height / 2}h${across}${turn(1, 1)}v${down}${turn(-1, 1)}h${-across}${turn(-1, -1)}v${-down}${turn(1, -1)}z`;
}

/** The nodes that overlays name, and the edges that their routes take. */
function overlaid({ overlays = [] }: Picture) {
  const [visited, onRoute, taken] = [new Set<number>(), new Set<number>(), new Set<string>()];
  for (const { path, spots } of overlays) {
    const kept = spots.filter(({ mark }) => mark !== "removed").map(({ column }) => column);
    for (const [rank, at] of kept.entries()) {
      (path ? onRoute : visited).add(at);
      if (path && rank) taken.add(`${kept[rank - 1]} ${at}`).add(`${at} ${kept[rank - 1]}`);
    }
  }
  return { visited, onRoute, taken };
}

function edgeLook({ mark, held }: DataEdge, isTaken: boolean) {
  if (mark === "removed" || mark === "undone") return "lost";
  return mark === "written" || held || isTaken ? "held" : mark ? "read" : "plain";
}

/** Names go under the boxes of a list. Beside a round node, they take whichever side is clear. */
function nameTags({ picture, node, width }: NetworkProps, points: Point[]) {
  const { nodes = [], kind } = picture;
  if (kind === "linked") {
    const below = node.height / 2 + laneHeight - tagHeight / 2;
    const tags = nodes.flatMap(({ names = [], current }, at) =>
      names.map((text): Tag => ({ id: text, text, active: current, x: points[at].x, y: points[at].y + below })),
    );
    return spreadTags(tags, width);
  }
  return nodes.flatMap(({ names = [], current, detail }, at): Tag[] => {
    if (names.length === 0) return [];
    const [text, { x, y }] = [names.join(", "), points[at]];
    const half = tagWidth(text) / 2;
    const reach = node.width / 2 + 4 + half;
    const within = Math.max(half, Math.min(width - half, x));
    const sides = [x + reach, x - reach].filter((side) => side >= half && side <= width - half);
    const below = { x: within, y: y + (node.height + tagHeight) / 2 + 2 };
    const spots = [...sides.map((side) => ({ x: side, y })), ...(detail && sides.length ? [] : [below])];
    const clearance = (spot: Point) =>
      points
        .filter((other) => other !== points[at] && Math.abs(other.y - spot.y) < (node.height + tagHeight) / 2)
        .reduce((least, other) => Math.min(least, Math.abs(other.x - spot.x) - half - node.width / 2), tagHeight);
    const spot = spots.reduce((best, each) => (clearance(each) > clearance(best) ? each : best));
    return [{ id: names[0], text, active: current, ...spot }];
  });
}

export function Network(props: NetworkProps) {
  const { picture, node, pitch, isOverview } = props;
  const { nodes = [], edges = [] } = picture;
  const isLinked = picture.kind === "linked";
  const places = useGlide(props.places);
  const points = nodes.map(({ id }) => places.get(id) ?? { x: 0, y: 0 });
  const { visited, onRoute, taken } = overlaid(picture);
  const pointerOf = ({ x, y }: Point) => ({ x: x + (node.width - pointerWidth) / 2, y });

  const joined = new Set(edges.map(({ from, to }) => `${from} ${to}`));
  function curveOf({ from, to }: DataEdge): Curve {
    const [start, end] = [points[from], points[to]];
    if (isLinked) return pointerCurve(pointerOf(start), end, node, pitch);
    const curve = edgeCurve(start, end, isOverview ? dot : node, joined.has(`${to} ${from}`) ? 9 : 0);
    // A tree's branches start under the words below their node.
    const foot = { x: start.x, y: start.y + node.height / 2 + noteHeight };
    const hasNote = picture.kind === "tree" && nodes[from].detail && !isOverview && curve[3].y > foot.y;
    return hasNote ? straight(foot, curve[3]) : curve;
  }
  const lines = new Layers(["edge-plain", "edge-lost", "edge-read", "edge-held"]);
  const heads = new Layers(["head-plain", "head-lost", "head-read", "head-held"]);
  const edgeLabels = edges.map((edge, index) => {
    const curve = curveOf(edge);
    const look = edgeLook(edge, taken.has(`${edge.from} ${edge.to}`));
    lines.add(`edge-${look}`, curvePath(curve));
    if (edge.arrow || isLinked) heads.add(`head-${look}`, arrowheadPath(curve));
    if (isLinked && look !== "lost") heads.add(`head-${look}`, discPath(curve[0], 2.5));
    const label = (!isOverview || edge.held) && edge.label;
    return (
      label && (
        <Label
          key={index}
          {...middleOf(curve)}
          text={label}
          width={64}
          size={smallType}
          face="mono"
          class="data-note mark-haloed"
        />
      )
    );
  });

  const lookOf = ({ mark, current, held }: DataNode, at: number) => {
    if (mark === "removed") return "lost";
    if (!isLinked && (current || mark === "written")) return "current";
    if (current || mark || onRoute.has(at) || (held && !isLinked)) return "held";
    return held ? "waiting" : visited.has(at) ? "visited" : "plain";
  };
  const bodies = new Layers([
    "node-dot",
    "node-plain",
    "node-visited",
    "node-waiting",
    "node-lost",
    "node-held",
    "node-current",
    "node-rule",
  ]);
  const leading = new Set(edges.filter(({ mark }) => mark !== "removed").map(({ from }) => from));
  const noted = points.filter((_, at) => nodes[at].detail && (!isOverview || isInPlay(nodes[at])));
  const noteWidth = (own: Point) =>
    noted.reduce(
      (most, { x, y }) =>
        x !== own.x && Math.abs(y - own.y) < smallType ? Math.min(most, Math.abs(x - own.x) - 4) : most,
      widestNote,
    );
  const inset = isLinked ? pointerWidth : 0;
  const faces = nodes.map((each, at) => {
    const { id, text, detail, tint, more } = each;
    const { x, y } = points[at];
    if (isOverview && !isInPlay(each)) {
      bodies.add("node-dot", discPath(points[at], dot.width / 2));
      return [];
    }
    const look = lookOf(each, at);
    const radius = isLinked ? 6 : node.height / 2;
    bodies.add(`node-${look}`, roundedPath(points[at], node, radius));
    if (isLinked) {
      const [left, top] = [x + node.width / 2 - pointerWidth, y - node.height / 2];
      const isEnd = !leading.has(at) && !more;
      bodies.add(
        "node-rule",
        `M${left} ${top}v${node.height}${isEnd ? `l${pointerWidth - 2} ${2 - node.height}` : ""}`,
      );
    }
    const paint =
      tint && (colourNamed(detail?.replace(/[:"']/g, "") ?? "") ?? colourNamed(tints[(tint - 1) % tints.length]));
    const note = [detail, more && "…"].filter(Boolean).join(" ");
    // In a graph it goes on the outer side, where there are fewest edges.
    const isAbove = isLinked || (picture.kind === "graph" && each.y < picture.height / 2 - 0.1);
    const noteAt = { x, y: y + ((isAbove ? -1 : 1) * (node.height + noteHeight)) / 2 };
    const face = `data-node data-node-${paint ? "tinted" : look}`;
    return [
      paint && (
        <path
          key={`tint ${id}`}
          fill={paint}
          d={roundedPath(points[at], { width: node.width - 5, height: node.height - 5 }, radius - 2.5)}
        />
      ),
      <Label
        key={id}
        x={x - inset / 2}
        y={y}
        text={text}
        width={node.width - inset - 3}
        size={typeSize(node.height)}
        face="mono"
        class={face}
      />,
      note && (
        <Label
          key={`note ${id}`}
          {...noteAt}
          text={note}
          width={noteWidth(points[at])}
          size={smallType}
          face="mono"
          class="data-note mark-haloed"
        />
      ),
    ];
  });

  return (
    <>
      {/* A list's arrows start inside its boxes. */}
      <Paths layers={isLinked ? bodies : lines} />
      <Paths layers={isLinked ? lines : bodies} />
      <Paths layers={heads} />
      <g>{edgeLabels}</g>
      <g>{faces.flat().filter(Boolean)}</g>
      <Tags
        tags={nameTags(
          props,
          nodes.map(({ id }, at) => props.places.get(id) ?? points[at]),
        )}
      />
    </>
  );
}
