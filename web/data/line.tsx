// A list, a string or a set: one line of cells, which wraps as text does.
import { Label } from "../draw/marks";
import { clamp, widest } from "../draw/text";
import { Cells, placeCell } from "./cells";
import {
  Index,
  indexStride,
  laneHeight,
  markerText,
  Stubs,
  spreadTags,
  stub,
  stubSize,
  Tags,
  tagHeight,
} from "./labels";
import { t } from "./messages";
import { Overlays } from "./overlays";
import { type Box, cellWidth, centreOf, type Drawer, indexHeight, interests, latticePath, smallType } from "./scene";

const tallestCaller = 22;
const smallestIndexed = 28;
const lineGap = 6;
const callerGap = 3;
/** Room beyond the last cell for a marker that has run off the end. */
const overrun = 28;

export const line: Drawer = (picture, wanted, room) => {
  const {
    rows: [row] = [],
    columns = [],
    markers = [],
    overlays = [],
    callers = [],
    callerRoom = 0,
    markerChars,
  } = picture;
  const count = Math.max(1, Math.ceil(picture.width), row?.cells.length ?? 0);
  const margin = picture.partial ? stubSize : 0;
  const spare = room.width - 2 * margin - (markerChars ? overrun : 0) - 2;
  // Cells narrow somewhat to stay on one line.
  const narrowed = Math.floor(spare / count);
  const unit = Math.min(wanted, narrowed >= 26 ? narrowed : 32);
  const width = Math.min(cellWidth(picture, unit), spare);
  const lines = Math.ceil(count / clamp(Math.floor(spare / width), 1, count));
  const perLine = Math.ceil(count / lines);
  // Where room is short, the markers are enough.
  const top = picture.kind === "set" || wanted < smallestIndexed ? 0 : indexHeight;
  const pitch = top + unit + (markerChars ? laneHeight : 0) + lineGap;
  const callerHeight = Math.min(unit, tallestCaller);
  const callersHeight = (rows: number) => rows * (callerHeight + callerGap);
  const size = {
    width: room.width - spare + perLine * width,
    height: lines * pitch - lineGap + 2 + callersHeight(Math.max(callerRoom, callers.length)),
  };
  const boxAt = (at: number): Box => ({
    x: 1 + margin + (at % perLine) * width,
    y: 1 + callersHeight(callers.length) + top + Math.floor(at / perLine) * pitch,
    width,
    height: unit,
  });

  function draw() {
    const cells = (row?.cells ?? []).map((cell, at) =>
      placeCell(cell, boxAt(at), columns[at] ? `[${columns[at]}]` : "", row.mark),
    );
    // The lists of the calls that wait stand over this one, as their frames do in the stack.
    const waiting = callers.flatMap((caller, depth) =>
      caller.cells.slice(0, perLine).map((cell, at) => {
        const isCut = at === perLine - 1 && (caller.after || caller.cells.length > perLine);
        const box = { ...boxAt(at), y: 1 + callersHeight(depth), height: callerHeight };
        return placeCell({ ...(isCut ? { text: "…" } : cell), outside: true }, box, "");
      }),
    );
    const [first, last] = [boxAt(0), boxAt(Math.max(0, cells.length - 1))];
    const end = cells.length ? last.x + width : first.x;
    const stubs = [
      ...stub({ ...first, x: 0, width: stubSize }, row?.before),
      ...stub({ ...last, x: end, width: stubSize }, row?.after),
    ];
    const tags = markers.map((marker) => {
      const cell = cells[marker.at];
      if (cell) cell.interest ??= interests.marked;
      const { y } = cell ?? (marker.at < 0 ? first : last);
      const x = cell ? centreOf(cell).x : marker.at < 0 ? 0 : end + overrun / 2;
      const text = cell ? marker.name : markerText(marker);
      return { id: marker.name, text, active: marker.active, x, y: y + unit + laneHeight - tagHeight / 2 };
    });
    const stride = indexStride(widest(columns, smallType, "mono") + 6, width);
    const shapes = (
      <>
        {cells.map(
          ({ x, y }, at) =>
            top > 0 &&
            columns[at] &&
            at % stride === 0 && (
              <Index key={at} x={x + width / 2} y={y - indexHeight / 2} text={columns[at]} width={width * stride} />
            ),
        )}
        <Cells cells={waiting} />
        {row && cells.length === 0 && (
          <Label x={first.x} y={centreOf(first).y} text={t.empty} width={60} anchor="start" class="data-index" />
        )}
        <Cells
          cells={cells}
          overlays={
            <Overlays
              overlays={overlays}
              unit={unit}
              locate={({ column }) => centreOf(boxAt(column))}
              isTaken={({ column }) => cells[column]?.mark !== "written"}
            />
          }
        />
        <Stubs stubs={stubs} />
        <Tags tags={spreadTags(tags, size.width)} />
      </>
    );
    return { shapes, targets: [...cells, ...stubs, ...waiting] };
  }
  const outline = () => latticePath({ ...boxAt(0), width: perLine * width }, perLine, 1);
  return { ...size, draw, outline };
};
