// The words around a picture: indexes, the variables that point into it, and what lies outside its window.
import { Label, translate } from "../draw/marks";
import { clamp, textWidth } from "../draw/text";
import type { Marker } from "../engine/calls.gen";
import { formatCount } from "../ui";
import { t } from "./messages";
import { type Box, centreOf, charsWidth, type Point, smallType, type Target } from "./scene";

export const tagHeight = 20;
/** The height of a row of tags with the lines that lead to them. */
export const laneHeight = 34;
/** The room that an ellipsis takes at an end of a window. */
export const stubSize = 20;
const tagPadding = 7;
const widestTag = 160;
const tagGap = 3;

export interface Tag extends Point {
  /** The same for as long as it is the same variable, so that it slides. */
  id: string;
  text: string;
  active?: boolean;
}

export function tagWidth(text: string): number {
  return Math.min(textWidth(text, smallType, "mono") + 2 * tagPadding, widestTag);
}

export function roomForTag(chars: number): number {
  return Math.ceil(Math.min(charsWidth(chars) + 2 * tagPadding, widestTag));
}

export function markerText({ name, value }: Marker): string {
  return `${name} ${value}`;
}

interface TagsProps {
  /** Each may have a line up to what it names, which is `leadsTo` to its right. */
  tags: (Tag & { leadsTo?: number })[];
}

export function Tags({ tags }: TagsProps) {
  // Moving an element in the document would cut its transition short.
  const inOrder = [...tags].sort((a, b) => (a.id < b.id ? -1 : 1));
  return (
    <g>
      {inOrder.map(({ id, x, y, text, active, leadsTo }) => {
        const width = tagWidth(text);
        return (
          <g key={id} class={`data-tag mark-moving ${active ? "data-tag-active" : ""}`} style={translate(x, y)}>
            {leadsTo !== undefined && <path d={`M0 ${-tagHeight / 2}L${leadsTo} ${tagHeight / 2 - laneHeight + 4}`} />}
            <rect x={-width / 2} y={-tagHeight / 2} width={width} height={tagHeight} rx={tagHeight / 2} />
            <Label x={0} y={0} text={text} width={width - tagPadding} size={smallType} face="mono" />
          </g>
        );
      })}
    </g>
  );
}

/** Moves the tags of each row apart, as little as keeps them off each other and within a width. */
export function spreadTags(tags: Tag[], width: number): (Tag & { leadsTo: number })[] {
  return [...new Set(tags.map(({ y }) => y))].flatMap((y) => {
    const runs: { tags: Tag[]; left: number; width: number }[] = [];
    for (const tag of tags.filter((each) => each.y === y).sort((a, b) => a.x - b.x)) {
      for (let members = [tag]; ; ) {
        const span = members.reduce((sum, { text }) => sum + tagWidth(text) + tagGap, 0);
        const middle = members.reduce((sum, { x }) => sum + x, 0) / members.length;
        const left = clamp(middle - span / 2, 0, width - span);
        const before = runs.at(-1);
        if (!before || before.left + before.width <= left) {
          runs.push({ tags: members, left, width: span });
          break;
        }
        members = [...before.tags, ...members];
        runs.pop();
      }
    }
    return runs.flatMap((run) => {
      let edge = run.left;
      return run.tags.map((tag) => {
        const span = tagWidth(tag.text) + tagGap;
        const x = edge + span / 2;
        edge += span;
        return { ...tag, x, leadsTo: tag.x - x };
      });
    });
  });
}

interface IndexProps extends Point {
  text: string;
  width: number;
  anchor?: "start" | "end";
}

export function Index(props: IndexProps) {
  return <Label {...props} size={smallType} face="mono" class="data-index" />;
}

/** How many places apart indexes must be for each to be written whole. */
export function indexStride(needed: number, pitch: number): number {
  return [1, 2, 5, 10, 20, 50].find((stride) => stride * pitch >= needed) ?? 100;
}

/** The end of a window, beyond which there are `count` more. */
export function stub(box: Box, count: number | undefined): Target[] {
  return count ? [{ ...box, where: "", text: t.notShown(formatCount(count)), opens: true }] : [];
}

export function Stubs({ stubs }: { stubs: Target[] }) {
  return (
    <g>
      {stubs.map((box, index) => (
        <Index key={index} {...centreOf(box)} text="…" width={stubSize} />
      ))}
    </g>
  );
}
