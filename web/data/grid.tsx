// A grid or a table: rows of cells under a line of headings.
import { translate } from "../draw/marks";
import { clamp, widest } from "../draw/text";
import type { Marker, Spot } from "../engine/calls.gen";
import { Cells, placeCell } from "./cells";
import { Index, indexStride, markerText, Stubs, spreadTags, stub, stubSize, Tags, tagHeight, tagWidth } from "./labels";
import { Overlays } from "./overlays";
import { gutterOf, RowLabels, Sharing, sharingWidth } from "./rowLabels";
import { type Box, boxPath, cellWidth, centreOf, type Drawer, indexHeight, latticePath, smallType } from "./scene";

const tallestRecord = 30;
/** Walls and routes still read in cells too small for text. */
const smallestCell = { bare: 6, lettered: 20 };

export const grid: Drawer = (picture, wanted, room) => {
  const { rows = [], columns = [], markers = [], overlays = [], markerChars } = picture;
  const across = Math.max(1, Math.ceil(picture.width), columns.length);
  const down = Math.max(1, Math.ceil(picture.height), rows.length);
  const margin = picture.partial ? stubSize : 0;
  const left = gutterOf(picture);
  const top = (markerChars ? tagHeight + 6 : indexHeight) + 1;
  const around = {
    width: left + Math.max(margin, markerChars ? 10 : 1) + sharingWidth(picture),
    height: top + Math.max(margin, markerChars ? tagHeight : 1),
  };
  const spare = { width: (room.width - around.width) / across, height: (room.height - around.height) / down };
  const isRecords = columns.some((heading) => Number.isNaN(Number(heading))) && picture.kind === "table";
  const least = picture.kind === "grid" && picture.chars <= 1 ? smallestCell.bare : smallestCell.lettered;
  // The cells of a large grid shrink with those of the pictures around it, to leave them room.
  const share = Math.min(1, (wanted - 8) / 26);
  const fitting = Math.min(spare.width, spare.height * share);
  const unit = Math.floor(clamp(fitting, least, isRecords ? Math.min(wanted, tallestRecord) : wanted));
  const heading = widest(columns, smallType, "mono") + 8;
  const roomy = least === smallestCell.bare ? unit : Math.max(cellWidth(picture, unit), isRecords ? heading + 8 : 0);
  const width = Math.floor(Math.min(roomy, Math.max(spare.width, isRecords ? 44 : roomy * 0.85, unit)));
  const size = { width: around.width + across * width, height: around.height + down * unit };
  const boxAt = (row: number, column: number): Box => ({
    x: left + column * width,
    y: top + row * unit,
    width,
    height: unit,
  });

  function draw() {
    const cells = rows.flatMap((row, down) =>
      row.cells.map((cell, at) => placeCell(cell, boxAt(down, at), `[${row.label}][${columns[at]}]`, row.mark)),
    );
    const whole = { x: left, y: top, width: columns.length * width, height: rows.length * unit };
    const rowBox = (row: number) => ({ ...boxAt(row, 0), width: whole.width });
    const beyond = (count?: number, other?: number) => (count ?? 0) + (other ?? 0);
    const stubs = [
      ...stub({ ...whole, x: left + whole.width, width: stubSize }, beyond(rows[0]?.before, rows[0]?.after)),
      ...stub({ ...whole, y: top + whole.height, height: stubSize }, beyond(picture.rowsBefore, picture.rowsAfter)),
    ];
    const heads = spreadTags(
      markers
        .filter(({ onRows }) => !onRows)
        .map((marker) => {
          const { name: id, active, at } = marker;
          return { id, active, text: markerText(marker), x: centreOf(boxAt(0, at)).x, y: tagHeight / 2 + 1 };
        }),
      size.width,
    );
    const stride = isRecords ? 1 : indexStride(heading, width);
    const isInside = ({ onRows, at }: Marker) => at >= 0 && at < (onRows ? rows : columns).length;
    const bands = markers
      .filter((marker) => marker.active && isInside(marker))
      .map(({ name, onRows, at }) => {
        const box = onRows ? rowBox(at) : { ...boxAt(0, at), height: whole.height };
        const style = translate(box.x, box.y);
        return <rect key={name} class="data-band mark-moving" width={box.width} height={box.height} style={style} />;
      });
    const isTaken = ({ row, column }: Spot) => {
      const cell = rows[row]?.cells[column];
      return cell?.mark !== "written" && (cell?.look ?? "given") === "given";
    };
    const locate = ({ row, column }: Spot) => centreOf(boxAt(row, column));
    const shapes = (
      <g class="data-ruled">
        {columns.map((text, at) => {
          const { x } = centreOf(boxAt(0, at));
          const isCovered = heads.some((tag) => Math.abs(tag.x - x) < (tagWidth(tag.text) + heading) / 2);
          const y = top - indexHeight / 2 - 1;
          return at % stride === 0 && !isCovered && <Index key={at} x={x} y={y} text={text} width={width * stride} />;
        })}
        <Cells
          cells={cells}
          whole={whole}
          bands={
            <>
              <g>{bands}</g>
              <path class="data-rules" d={latticePath(whole, columns.length, rows.length)} />
              {picture.box && !picture.partial && (
                <path
                  class="data-boxes"
                  d={latticePath(whole, columns.length / picture.box, rows.length / picture.box)}
                />
              )}
              <path class="data-outline" d={boxPath(whole)} />
            </>
          }
          overlays={<Overlays overlays={overlays} unit={unit} locate={locate} isTaken={isTaken} />}
        />
        <Stubs stubs={stubs} />
        <Tags tags={heads.map((tag) => ({ ...tag, leadsTo: undefined }))} />
        <RowLabels picture={picture} boxOf={rowBox} stride={indexStride(smallType + 3, unit)} />
        <Sharing picture={picture} boxOf={rowBox} right={left + whole.width} limit={room.width} />
      </g>
    );
    return { shapes, targets: [...cells, ...stubs] };
  }
  const outline = () => latticePath({ x: left, y: top, width: across * width, height: down * unit }, across, down);
  return { ...size, draw, outline };
};
