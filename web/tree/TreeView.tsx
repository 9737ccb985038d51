// The one view of a tree, for searches and for calls. It draws the nodes it is given and asks for others.
import "./tree.css";
import type { ComponentChildren } from "preact";
import { useId, useMemo, useState } from "preact/hooks";
import { translate } from "../draw/marks";
import { clamp } from "../draw/text";
import type { Node } from "../engine/calls.gen";
import { isTouch, touchSize, typeScale, useSize } from "../ui";
import { type Bounds, type Camera, closest, isInView, showing, useCamera } from "./camera";
import { arrangeCalls, arrangeSearch, blankMemory, type Placed, placesOf } from "./layout";
import { describe } from "./messages";
import { reachesOf } from "./reach";
import { classOf, Shape, type Style } from "./shapes";
import { Tools } from "./Tools";

/** Where the rows of a tree fall on the screen, for whatever is drawn level with them. */
export interface Rows {
  pitch: number;
  height: number;
  /** The height of the row at a depth, unless it is left out. Rows not reached yet have one. */
  at: (depth: number) => number | undefined;
}

export interface TreeViewProps {
  label: string;
  nodes: readonly Node[];
  /** The tree as it will end, where that is known. */
  foreseen?: readonly Node[];
  style: Style;
  /** The scale at which it is drawn where it has room; by default, the type's. */
  largest?: number;
  /** In pixels, the distance between rows, given the height of the view. */
  rowHeight: (height: number) => number;
  /** Draws a column to the left of the tree. */
  beside?: (rows: Rows) => ComponentChildren;
  /** Says whether the reader has unfolded a node. */
  opened: (id: string) => boolean;
  onGo: (step: string) => void;
  onFold: (id: string, folded: boolean) => void;
  /** Undoes the reader's folding and unfolding, if there has been any. */
  onTidy?: () => void;
}

const zoomStep = 1.4;
const smallestFollowed = 0.72;
const drawnBeyond = 60;
const narrowestWithZoom = 230;
const margin = 3;
/** A node this near to a finger's size is not worth magnifying. */
const slack = 1.05;

function isFolded({ node, thinned }: Placed): boolean {
  return node.folded === true || thinned === true || node.kind === "gap";
}

function canFold(entry: Placed): boolean {
  return entry.children.length > 0 && entry.node.status !== "current" && entry.parent !== undefined;
}

function edgePath(from: Placed, to: Placed, y: (row: number) => number): string {
  const [top, bottom] = [y(from.row), y(to.row) - (to.node.folded ? 7 : 3)];
  const bend = (bottom - top) * 0.62;
  return `M${from.x} ${top}C${from.x} ${top + bend} ${to.x} ${bottom - bend * 0.8} ${to.x} ${bottom}`;
}

/** The node that an arrow key leads to. Left and right go along the row. */
function moved(placed: Placed[], from: Placed, key: string): Placed | undefined {
  if (key === "Home") return placed[0];
  if (key === "End") return placed.findLast(({ node }) => node.status === "current");
  if (key === "ArrowUp") return from.parent ?? from;
  if (key === "ArrowDown")
    return from.children.find(({ node }) => node.status === "current") ?? from.children[0] ?? from;
  const row = placed.filter((entry) => entry.row === from.row);
  if (key === "ArrowLeft" || key === "ArrowRight")
    return row[row.indexOf(from) + (key === "ArrowLeft" ? -1 : 1)] ?? from;
  return undefined;
}

export function TreeView(props: TreeViewProps) {
  const {
    label,
    nodes,
    foreseen,
    style,
    largest = typeScale.value,
    rowHeight,
    beside,
    opened,
    onGo,
    onFold,
    onTidy,
  } = props;
  const id = useId();
  const [surface, size] = useSize();
  const [memory] = useState(blankMemory);
  const [picked, setPicked] = useState<Node>();
  const [hovered, setHovered] = useState<Node>();
  const places = useMemo(() => foreseen && placesOf(foreseen, style), [foreseen]);
  const placed = useMemo(() => {
    if (size.width === 0) return [];
    if (style !== "search") return arrangeCalls(nodes, style, memory, places);
    return arrangeSearch(nodes, size.width / largest - 8, isTouch.value ? touchSize / largest : 0, opened, memory);
  }, [nodes, places, style, size.width, largest, isTouch.value]);

  // Calls shrink a little to stay whole. Their rows keep their distance, since a stack may stand level with them.
  const { left, right } = memory.reach;
  const scale =
    style === "search"
      ? largest
      : clamp(size.width / (right - left + 2 * margin), smallestFollowed * (style === "calls" ? largest : 1), largest);
  const pitch = rowHeight(size.height) / scale;
  const y = (row: number) => (style === "search" ? 8 + Math.max(0, row - 0.25) * pitch : (row + 0.5) * pitch);
  const path = placed.filter(({ node }) => node.status === "current");
  const tip = path.at(-1) ?? placed[0];
  const active = placed.find(({ node }) => node.id === picked?.id) ?? tip;

  const around = (entries: Placed[]): Bounds => ({
    left: entries.reduce((least, entry) => Math.min(least, entry.x - entry.width / 2 - margin), Number.MAX_VALUE),
    right: entries.reduce((most, entry) => Math.max(most, entry.x + entry.width / 2 + margin), -Number.MAX_VALUE),
    top: y(entries[0].row) - (entries[0].parent ? 26 : y(0)),
    bottom: y(entries.reduce((most, entry) => Math.max(most, entry.row), 0)) + (style === "brief" ? 18 : 34),
  });

  function follow(last?: Camera): Camera {
    const start = { x: size.width / 2, y: 0, ...last, k: scale };
    if (!tip) return start;
    const whole = around(placed);
    const withPath = showing(start, size, whole, around(path.length > 0 ? path : [tip]));
    const camera = showing({ ...start, x: withPath.x }, size, whole, around([tip]));
    const isWhole = (right - left) * scale <= size.width;
    const centre = style === "search" ? 0 : isWhole ? (left + right) / 2 : undefined;
    return { k: scale, x: centre === undefined ? camera.x : size.width / 2 - centre * scale, y: Math.min(0, camera.y) };
  }
  const { camera, following, hold, zoomBy, resume } = useCamera(surface, size, follow);

  function fit() {
    if (!tip) return;
    const whole = around(placed);
    const k = clamp(Math.min(size.width / (whole.right - whole.left), size.height / whole.bottom), 0.1, scale);
    hold({ k, x: size.width / 2 - ((whole.left + whole.right) / 2) * k, y: 0 });
  }

  function choose(entry: Placed) {
    setPicked(entry.node);
    if (isFolded(entry)) onFold(entry.node.id, false);
    else if (entry.node.step) onGo(entry.node.step);
  }

  function moveTo(entry: Placed) {
    setPicked(entry.node);
    const part = around([entry]);
    if (!isInView(camera, size, part)) hold(showing(camera, size, around(placed), part));
  }

  function actionFor(key: string, entry: Placed): (() => void) | undefined {
    const { node } = entry;
    const next = moved(placed, entry, key);
    if (key === "ArrowDown" && isFolded(entry)) return () => choose(entry);
    if (next) return () => moveTo(next);
    if (key === "Enter") return () => (node.step && node.kind !== "gap" ? onGo(node.step) : choose(entry));
    if (key === " " && (isFolded(entry) || canFold(entry))) return () => onFold(node.id, !isFolded(entry));
    if (key === "+" || key === "=") return () => zoomBy(zoomStep);
    return key === "-" ? () => zoomBy(1 / zoomStep) : undefined;
  }

  function onKeyDown(event: KeyboardEvent) {
    const action = active && !(event.ctrlKey || event.metaKey || event.altKey) && actionFor(event.key, active);
    if (!action) return;
    event.preventDefault();
    action();
  }

  // Only what is near the screen is drawn, however much has been unfolded.
  const near = (left: number, right: number, row: number) =>
    camera.x + right * camera.k > -drawnBeyond &&
    camera.x + left * camera.k < size.width + drawnBeyond &&
    camera.y + y(row + 1) * camera.k > 0 &&
    camera.y + y(row - 1) * camera.k < size.height;
  const keyOf = (entry: Placed): string =>
    entry.parent && entry.node.kind !== "gap" ? `${entry.parent.node.id}/${entry.node.index}` : entry.node.id;
  const edges = placed.filter(
    ({ parent, x, row }) => parent && near(Math.min(x, parent.x), Math.max(x, parent.x), row),
  );
  const drawEdge = (entry: Placed) => {
    const d = edgePath(entry.parent ?? entry, entry, y);
    return <path key={keyOf(entry)} class={`tree-edge tree-edge-${entry.node.status}`} d={d} />;
  };

  const fingertip = touchSize / Math.min(scale, camera.k);
  const hitHeight = Math.min(fingertip, pitch);
  const reaches = useMemo(
    () => (isTouch.value ? reachesOf(placed, fingertip) : undefined),
    [placed, fingertip, isTouch.value],
  );

  /** Where nodes are too close for a finger to tell apart, it magnifies them before it selects one. */
  function tap(entry: Placed, width: number) {
    const k = Math.min(touchSize / Math.min(width, hitHeight), closest);
    if (!isTouch.value || k <= camera.k * slack) choose(entry);
    else zoomBy(k / camera.k, { x: camera.x + entry.x * camera.k, y: camera.y + y(entry.row) * camera.k });
  }

  function drawNode(entry: Placed) {
    const { node } = entry;
    const { left, width } = reaches?.get(entry) ?? { left: -entry.width / 2, width: entry.width };
    return (
      <g
        key={keyOf(entry)}
        id={entry === active ? id : undefined}
        class={classOf(node)}
        style={translate(entry.x, y(entry.row))}
        role="treeitem"
        aria-level={entry.row + 1}
        aria-current={entry === tip}
        aria-selected={entry === active}
        aria-expanded={isFolded(entry) ? false : entry.children.length > 0 || undefined}
        onClick={() => tap(entry, width)}
        onPointerEnter={() => setHovered(node)}
        onPointerLeave={() => setHovered(undefined)}
      >
        <title>{describe(node)}</title>
        <rect class="tree-hit" x={left} y={-hitHeight / 2} width={width} height={hitHeight} rx={8} />
        <Shape node={node} style={style} width={entry.width} />
      </g>
    );
  }

  function rowAt(depth: number): number | undefined {
    const beyond = tip && depth > tip.node.depth ? tip.row + depth - tip.node.depth : undefined;
    const row = path.find(({ node }) => node.depth === depth && node.kind !== "gap")?.row ?? beyond;
    return row === undefined ? undefined : (camera.y + y(row) * camera.k) / scale;
  }

  const told = hovered ?? picked;
  return (
    <div class="tree">
      <div class="tree-body">
        {beside?.({ pitch: (pitch * camera.k) / scale, height: size.height / scale, at: rowAt })}
        <div
          ref={surface}
          class="tree-surface"
          role="tree"
          aria-label={label}
          aria-activedescendant={active ? id : undefined}
          aria-busy={!active}
          tabIndex={0}
          onKeyDown={onKeyDown}
          onBlur={() => setPicked(undefined)}
        >
          <svg role="presentation" width={size.width} height={size.height}>
            <g
              class={following ? "mark-moving" : undefined}
              style={{ transform: `translate(${camera.x}px, ${camera.y}px) scale(${camera.k})` }}
            >
              <g>{edges.map(drawEdge)}</g>
              <g>{placed.filter((entry) => entry === active || near(entry.x, entry.x, entry.row)).map(drawNode)}</g>
            </g>
          </svg>
        </div>
        {told && (
          <p class="tree-told" data-picture-skip>
            {describe(told)}
          </p>
        )}
        <Tools
          following={following}
          onFold={picked && active && canFold(active) ? () => onFold(active.node.id, true) : undefined}
          onTidy={onTidy}
          onZoom={isTouch.value || size.width < narrowestWithZoom * scale ? undefined : (by) => zoomBy(zoomStep ** by)}
          onFit={fit}
          onFollow={() => (following ? hold(camera) : resume())}
        />
      </div>
    </div>
  );
}
