// Paints cells, wherever a kind of picture has put them.
import type { ComponentChildren } from "preact";
import { Label, translate } from "../draw/marks";
import type { DataCell, Touch } from "../engine/calls.gen";
import type { Size } from "../ui";
import { type Box, boxPath, centreOf, discPath, interests, Layers, type Target, typeSize } from "./scene";

export interface PlacedCell extends Target {
  cell: DataCell;
  mark?: Touch;
}

interface ContentsProps {
  cells: PlacedCell[];
  /** Between walls, pieces are pale and round, so that the walls stand out. */
  isMaze: boolean;
}

/** With more cells than this, values jump to their new places. */
const mostSliding = 64;
const smallestDotted = 20;
const smallestToken = 16;

/** `rowMark` is what the step does to the cell's whole row. */
export function placeCell(cell: DataCell, box: Box, where: string, rowMark?: Touch): PlacedCell {
  // A write that empties a cell shows what it took away.
  const isEmptied = cell.mark === "written" && cell.look === "blank" && cell.was && cell.was !== cell.text;
  const mark = isEmptied ? "undone" : (cell.mark ?? rowMark);
  const { x, y, width, height } = box;
  return {
    x,
    y,
    width,
    height,
    where,
    text: cell.text,
    place: cell.place,
    interest: mark && interests[mark],
    cell,
    mark,
  };
}

function Token({ width, height, class: name }: Size & { class: string }) {
  const inset = Math.max(1, Math.round(height / 11));
  const [across, down] = [width - 2 * inset, height - 2 * inset];
  return <rect class={name} x={-across / 2} y={-down / 2} width={across} height={down} rx={height / 8} />;
}

/** What stands in a cell, drawn about its centre. */
function Content({ placed: { cell, mark, width, height }, isMaze }: { placed: PlacedCell; isMaze: boolean }) {
  const isGone = mark === "removed" || (mark === "undone" && cell.look === "blank");
  const isTrail = isMaze && cell.look === "piece";
  const isPiece = !isMaze && cell.look === "piece";
  const text = isGone && mark === "undone" ? (cell.was ?? "") : cell.text;
  const size =
    (isPiece || (isGone && mark === "undone")) && text.length === 1
      ? Math.max(typeSize(height), height * 0.4)
      : typeSize(height);
  const look = isGone ? "gone" : isTrail ? "trail" : (cell.look ?? (cell.link ? "link" : "plain"));
  return (
    <g class={`data-cell data-cell-${look} ${mark ? `data-${mark}` : ""} ${cell.outside ? "data-faint" : ""}`}>
      {isTrail && !isGone && <circle class="data-piece" r={height * 0.33} />}
      {isPiece && !isGone && <Token width={width} height={height} class="data-piece" />}
      {(isGone || mark === "undone") && <Token width={width} height={height} class="data-ghost" />}
      <Label x={0} y={0} text={text} width={width - (isPiece ? 4 : 2)} size={size} face="mono" />
    </g>
  );
}

/** A piece that is too small to bear its text only shades its cell. */
const isShaded = ({ cell, height }: PlacedCell) => cell.look === "piece" && height < smallestToken;

function hasContent(placed: PlacedCell): boolean {
  const {
    cell: { look },
    mark,
  } = placed;
  return (
    mark === "removed" ||
    mark === "undone" ||
    (!isShaded(placed) && look !== "wall" && look !== "blank" && look !== "absent")
  );
}

function groundOf({ cell, mark }: PlacedCell) {
  if (mark === "removed") return undefined;
  return cell.outside || cell.look === "absent" || cell.look === "given" ? "sunken" : "ground";
}

/** A value that only one cell holds is known by its text, so that it slides when it moves. */
function Sliding({ cells, isMaze }: ContentsProps) {
  const keyed = cells.map((placed) => {
    const isAlone = placed.mark !== "undone" && cells.every((other) => other === placed || other.text !== placed.text);
    return { placed, key: isAlone ? `=${placed.text}` : `@${placed.x} ${placed.y}` };
  });
  return (
    <g>
      {keyed
        .sort((a, b) => (a.key < b.key ? -1 : 1))
        .map(({ placed, key }) => {
          const { x, y } = centreOf(placed);
          return (
            <g key={key} class="mark-moving" style={translate(x, y)}>
              <Content placed={placed} isMaze={isMaze} />
            </g>
          );
        })}
    </g>
  );
}

function Still({ cells, isMaze }: ContentsProps) {
  return (
    <g>
      {cells.map((placed) => {
        const { x, y } = centreOf(placed);
        return (
          <g key={`${x} ${y}`} transform={`translate(${x} ${y})`}>
            <Content placed={placed} isMaze={isMaze} />
          </g>
        );
      })}
    </g>
  );
}

export function Paths({ layers }: { layers: Layers<string> }) {
  return (
    <g>
      {layers.drawn().map(([name, path]) => (
        <path key={name} class={`data-paint-${name}`} d={path} />
      ))}
    </g>
  );
}

interface CellsProps {
  cells: PlacedCell[];
  /** The box that they fill, if they do: one ground then serves for all. */
  whole?: Box;
  /** Drawn on the bare cells, and over their walls but under their text. */
  bands?: ComponentChildren;
  overlays?: ComponentChildren;
}

export function Cells({ cells, whole, bands, overlays }: CellsProps) {
  const grounds = new Layers(whole ? ["ground", "sunken"] : ["sunken", "ground"]);
  if (whole) grounds.add("ground", boxPath(whole));
  const fills = new Layers(["wall", "shaded", "lit", "stored", "felt", "blank", "blank-stored"]);
  const isMaze = cells.some(({ cell }) => cell.look === "wall");
  for (const placed of cells) {
    const { mark, cell, height } = placed;
    const outline = boxPath(placed);
    const ground = groundOf(placed);
    if (ground === "sunken" || (ground && !whole)) grounds.add(ground, outline);
    const isStored = mark === "written" && (cell.look !== "piece" || isShaded(placed));
    if (isShaded(placed)) fills.add("shaded", outline);
    if (cell.look === "wall") fills.add("wall", outline);
    if (isStored) fills.add("stored", outline);
    else if (mark === "read") fills.add(cell.look === "wall" ? "felt" : "lit", outline);
    if (cell.look === "blank" && height >= smallestDotted && !isMaze && !hasContent(placed))
      fills.add(isStored ? "blank-stored" : "blank", discPath(centreOf(placed), 1.3));
  }
  const Contents = cells.length > mostSliding ? Still : Sliding;
  return (
    <>
      <Paths layers={grounds} />
      {bands}
      <Paths layers={fills} />
      {overlays}
      <Contents cells={cells.filter(hasContent)} isMaze={isMaze} />
    </>
  );
}
