// A map, an object or a list of lists of any lengths: labelled rows, which go on in a new column when there are many.
import { Label } from "../draw/marks";
import { clamp } from "../draw/text";
import { Cells, placeCell } from "./cells";
import { Stubs, stub, stubSize } from "./labels";
import { t } from "./messages";
import { gutterOf, RowLabels, Sharing, sharingWidth } from "./rowLabels";
import { type Box, cellWidth, centreOf, type Drawer } from "./scene";

const tallestCell = 30;
const rowGap = 4;
const columnGap = 20;
const shortestColumn = 4;
const emptyWidth = 48;

export const rows: Drawer = (picture, wanted, room) => {
  const { rows: all = [] } = picture;
  const unit = clamp(wanted - 6, 22, tallestCell);
  const across = Math.max(1, Math.ceil(picture.width), ...all.map(({ cells }) => cells.length));
  const down = Math.max(1, Math.ceil(picture.height), all.length);
  const margin = picture.partial ? stubSize : 0;
  const [left, right] = [gutterOf(picture), sharingWidth(picture) + margin + 1];
  const width = Math.floor(Math.min(cellWidth(picture, unit), Math.max((room.width - left - right) / across, 36)));
  const body = Math.max(across * width, emptyWidth);
  const stride = left + body + right + columnGap;
  const fitting = sharingWidth(picture) ? 1 : Math.floor((room.width + columnGap) / stride);
  const perColumn = Math.ceil(down / clamp(fitting, 1, Math.max(1, Math.floor(down / shortestColumn))));
  const pitch = unit + rowGap;
  const rowBox = (at: number): Box => {
    const column = Math.floor(clamp(at, 0, down - 1) / perColumn);
    return {
      x: left + column * stride,
      y: 1 + (at - column * perColumn) * pitch,
      width: all[at]?.cells.length ? all[at].cells.length * width : emptyWidth,
      height: unit,
    };
  };

  function draw() {
    const cells = all.flatMap(({ label, cells, mark, before = 0 }, down) => {
      const { x, y } = rowBox(down);
      const where = (at: number) => (picture.ragged || cells.length > 1 ? `[${label}][${before + at}]` : `[${label}]`);
      return cells.map((cell, at) => placeCell(cell, { x: x + at * width, y, width, height: unit }, where(at), mark));
    });
    const last = rowBox(Math.max(0, all.length - 1));
    const stubs = [
      ...all.flatMap(({ before = 0, after = 0 }, at) => {
        const box = rowBox(at);
        return stub({ ...box, x: box.x + box.width, width: stubSize }, before + after);
      }),
      ...stub({ ...last, y: last.y + unit, height: stubSize }, (picture.rowsBefore ?? 0) + (picture.rowsAfter ?? 0)),
    ];
    const empty = (at: number, x: number) => (
      <Label
        key={at}
        x={x}
        y={centreOf(rowBox(at)).y}
        text={t.empty}
        width={emptyWidth}
        anchor="start"
        class={all[at]?.mark ? "data-now" : "data-index"}
      />
    );
    const shapes = (
      <>
        {all.length === 0 && empty(0, 1)}
        {all.map(({ cells }, at) => cells.length === 0 && empty(at, rowBox(at).x))}
        <Cells cells={cells} />
        <Stubs stubs={stubs} />
        <RowLabels picture={picture} boxOf={rowBox} />
        <Sharing picture={picture} boxOf={rowBox} right={left + body} limit={room.width} />
      </>
    );
    return { shapes, targets: [...cells, ...stubs] };
  }
  return {
    width: Math.ceil(down / perColumn) * stride - columnGap,
    height: perColumn * pitch - rowGap + 2 + margin,
    draw,
  };
};
