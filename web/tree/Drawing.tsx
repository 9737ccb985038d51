// A scene's edges and nodes as SVG, with the areas that a pointer can hit.
import { useMemo } from "preact/hooks";
import { translate } from "../draw/marks";
import type { Node } from "../engine/calls.gen";
import { isTouch, touchSize } from "../ui";
import { type Camera, closest } from "./camera";
import { isFolded, type Placed } from "./layout";
import { describe } from "./messages";
import { reachesOf } from "./reach";
import type { Scene } from "./scene";
import { classOf, hasJustFailed, Shape } from "./shapes";

interface DrawingProps {
  scene: Scene;
  camera: Camera;
  /** Whether the camera glides, as it does when it follows the run. */
  glides: boolean;
  /** The node that the keys act on, and the id for its element. */
  active?: Placed;
  activeId: string;
  /** The node that the reader is asking about. */
  told?: Node;
  onChoose: (entry: Placed) => void;
  onHover: (node: Node | undefined) => void;
  onZoom: (factor: number, still: { x: number; y: number }) => void;
}

const drawnBeyond = 60;
/** A node this near to a finger's size is not worth magnifying. */
const slack = 1.05;

function edgePath(from: Placed, to: Placed, y: Scene["y"]): string {
  const [top, bottom] = [y(from.row), y(to.row) - (to.node.folded ? 7 : 3)];
  const bend = (bottom - top) * 0.62;
  return `M${from.x} ${top}C${from.x} ${top + bend} ${to.x} ${bottom - bend * 0.8} ${to.x} ${bottom}`;
}

/** An untried value keeps its element when it is tried. */
function keyOf({ parent, node }: Placed): string {
  return parent && node.kind !== "gap" ? `${parent.node.id}/${node.index}` : node.id;
}

export function Drawing({ scene, camera, glides, active, activeId, told, onChoose, onHover, onZoom }: DrawingProps) {
  const { style, size, placed, tip, scale, pitch, y } = scene;
  const fingertip = touchSize / Math.min(scale, camera.k);
  const hitHeight = Math.min(fingertip, pitch);
  const reaches = useMemo(
    () => (isTouch.value ? reachesOf(placed, fingertip) : undefined),
    [placed, fingertip, isTouch.value],
  );

  // Only what is near the screen is drawn, however much has been unfolded.
  const isNear = (left: number, right: number, row: number) =>
    camera.x + right * camera.k > -drawnBeyond &&
    camera.x + left * camera.k < size.width + drawnBeyond &&
    camera.y + y(row + 1) * camera.k > 0 &&
    camera.y + y(row - 1) * camera.k < size.height;

  /** Where nodes are too close for a finger to tell apart, it magnifies them before it selects one. */
  function tap(entry: Placed, width: number) {
    const k = Math.min(touchSize / Math.min(width, hitHeight), closest);
    if (!isTouch.value || k <= camera.k * slack) onChoose(entry);
    else onZoom(k / camera.k, { x: camera.x + entry.x * camera.k, y: camera.y + y(entry.row) * camera.k });
  }

  function drawEdge(entry: Placed) {
    const { parent, node, x, row } = entry;
    if (!parent || !isNear(Math.min(x, parent.x), Math.max(x, parent.x), row)) return [];
    return (
      <path
        key={keyOf(entry)}
        class={`tree-edge tree-edge-${hasJustFailed(node) ? "failing" : node.status}`}
        d={edgePath(parent, entry, y)}
      />
    );
  }

  function drawNode(entry: Placed) {
    const { node, x, row } = entry;
    if (entry !== active && !isNear(x, x, row)) return [];
    const { left, width } = reaches?.get(entry) ?? { left: -entry.width / 2, width: entry.width };
    return (
      <g
        key={keyOf(entry)}
        id={entry === active ? activeId : undefined}
        class={classOf(node, told)}
        style={translate(x, y(row))}
        role="treeitem"
        aria-level={row + 1}
        aria-current={entry === tip}
        aria-selected={entry === active}
        aria-expanded={isFolded(entry) ? false : entry.children.length > 0 || undefined}
        onClick={() => tap(entry, width)}
        onPointerEnter={() => onHover(node)}
        onPointerLeave={() => onHover(undefined)}
      >
        <title>{describe(node)}</title>
        <rect class="tree-hit" x={left} y={-hitHeight / 2} width={width} height={hitHeight} rx={8} />
        <Shape node={node} style={style} width={entry.width} />
      </g>
    );
  }

  return (
    <svg role="presentation" width={size.width} height={size.height}>
      <g
        class={glides ? "mark-moving" : undefined}
        style={{ transform: `translate(${camera.x}px, ${camera.y}px) scale(${camera.k})` }}
      >
        <g>{placed.flatMap(drawEdge)}</g>
        <g>{placed.flatMap(drawNode)}</g>
      </g>
    </svg>
  );
}
