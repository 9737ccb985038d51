// What stands at either end of a picture's rows.
import { Label } from "../draw/marks";
import type { DataRow, Picture } from "../engine/calls.gen";
import { Index, markerText, roomForTag, type Tag, Tags, tagHeight, tagWidth } from "./labels";
import { t } from "./messages";
import { type Box, centreOf, charsWidth, smallType } from "./scene";

const gap = 8;
const mostLabelChars = 16;

/** The width to keep left of the rows. */
export function gutterOf({ labelChars, markerChars }: Picture): number {
  const chars = Math.min(Math.max(labelChars, 1), mostLabelChars);
  return Math.ceil(markerChars ? roomForTag(markerChars + 1 + chars) : charsWidth(chars)) + gap;
}

/** The width to keep right of the rows. */
export function sharingWidth({ rows = [] }: Picture): number {
  return rows.some(({ shared }) => shared) ? 104 : 0;
}

interface RowsProps {
  picture: Picture;
  /** The cells of a row, which may be one before the first or after the last. */
  boxOf: (row: number) => Box;
}

/** Each row's index or key, or in its place the variables that are at that row. */
export function RowLabels({ picture, boxOf, stride = 1 }: RowsProps & { stride?: number }) {
  const { rows = [], markers = [] } = picture;
  const gutter = gutterOf(picture);
  const onRows = markers.filter((marker) => marker.onRows);
  const tags = [...new Set(onRows.map(({ at }) => at))].map((at): Tag => {
    const here = onRows.filter((marker) => marker.at === at);
    const text = markerText({ ...here[0], name: here.map(({ name }) => name).join(",") });
    const box = boxOf(at);
    const beyond = at < 0 ? box.y + box.height - tagHeight / 2 : box.y + tagHeight / 2;
    return {
      id: here[0].name,
      text,
      active: here.some(({ active }) => active),
      x: Math.max(box.x - gap + 2 - tagWidth(text) / 2, tagWidth(text) / 2),
      y: rows[at] ? centreOf(box).y : beyond,
    };
  });
  return (
    <>
      {rows.map(({ label }, at) => {
        const box = boxOf(at);
        const [x, y] = [box.x - gap, centreOf(box).y];
        const isCovered = tags.some((tag) => Math.abs(tag.y - y) < tagHeight * 0.8 && Math.abs(tag.x - x) < gutter);
        return (
          at % stride === 0 &&
          !isCovered && <Index key={at} x={x} y={y} text={label} width={gutter - gap} anchor="end" />
        );
      })}
      <Tags tags={tags} />
    </>
  );
}

/** Joins the rows that are one object, and gives rows the names of the variables that refer to them. */
export function Sharing({
  picture: { rows = [] },
  boxOf,
  right,
  limit,
}: RowsProps & Record<"right" | "limit", number>) {
  const endOf = (at: number) => ({ x: boxOf(at).x + boxOf(at).width + 4, y: centreOf(boxOf(at)).y });
  const groups = [...new Set(rows.flatMap(({ shared }) => shared || []))];
  const named = (row: DataRow, at: number, x: number): Tag[] => {
    const text = row.names?.join(", ");
    if (!text) return [];
    // With no room beside the row, it sits on the row's corner.
    const half = tagWidth(text) / 2;
    const y = x + 2 * half > limit ? boxOf(at).y : endOf(at).y;
    return [{ id: text, text, x: Math.min(x + half, limit - half), y }];
  };
  const textStart = right + 18 + 4 * Math.min(groups.length, 4);
  return (
    <>
      {groups.map((group, rank) => {
        const members = rows.flatMap(({ shared }, at) => (shared === group ? [at] : []));
        const spine = right + 14 + 4 * (rank % 4);
        const ends = members.map(endOf);
        const path = `${ends.map(({ x, y }) => `M${x} ${y}H${spine}`).join("")}V${ends[0].y}`;
        const { y } = ends[Math.min(1, ends.length - 1)];
        return (
          <g key={group} class="data-sharing">
            <path d={path} />
            <Label x={textStart} y={y} text={t.oneObject} width={80} size={smallType} anchor="start" />
          </g>
        );
      })}
      <Tags
        tags={rows.flatMap((row, at) => {
          if (!row.shared) return named(row, at, endOf(at).x + 2);
          return rows.findIndex(({ shared }) => shared === row.shared) === at ? named(row, at, textStart) : [];
        })}
      />
    </>
  );
}
