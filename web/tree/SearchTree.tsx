import { useMemo } from "preact/hooks";
import { about, session } from "../app/run";
import { valueOn } from "../boards/scene";
import { smallestText } from "../draw/marks";
import { clamp, textWidth } from "../draw/text";
import type { About, ChoicePoint, Search } from "../engine/calls.gen";
import type { Stepper } from "../engine/page";
import { isPhone, isTouch, touchSize, typeScale, useSize } from "../ui";
import { ChoicePoints, narrowestValues } from "./ChoicePoints";
import type { Rows } from "./framing";
import { type Key, Legend } from "./Legend";
import { t } from "./messages";
import { TreeView } from "./TreeView";
import { useTree } from "./useTree";

const narrowestWithPoints = 280;
const roomyWithPoints = 330;
const namesWidth = 60;
const pointsGap = 10;
const shownAhead = 24;

/** The choices that lie ahead on this path, where their order is known. */
function upcoming(about: About, search: Search): ChoicePoint[] {
  const inOrder = about.strategy !== "propagate" && search.points.every((point) => point.choice === point.depth - 1);
  const { layout } = about;
  if (!inOrder || !layout) return [];
  return layout.choices.slice(search.depth, search.depth + shownAhead).map(({ name, line, values, total }, index) => {
    const choice = search.depth + index;
    const struck = new Set(search.cells[choice]?.struck?.map(({ position }) => position));
    const open = values.flatMap((_, position) =>
      struck.has(position) ? [] : (valueOn(layout, { choice, position }) ?? []),
    );
    return { depth: choice + 1, choice, name, line, values: open, total: total - struck.size, first: 0, current: -1 };
  });
}

function widestFamily(about: About | undefined): number {
  return about?.layout?.choices.reduce((most, { total }) => Math.max(most, total), 0) ?? 0;
}

/** The choice points shrink to their names where that lets a whole family of nodes fit beside them. */
function widthOfPoints(room: number, family: number): number {
  if (room < narrowestWithPoints) return 0;
  const usual = Math.round(clamp(room * 0.3, 128, 260));
  const left = Math.floor(room - family);
  return left < usual && left >= namesWidth ? left : usual;
}

interface SearchingProps {
  stepper: Stepper;
  about: About;
  scale: number;
  pointsWidth: number;
}

function Searching({ stepper, about, scale, pointsWidth }: SearchingProps) {
  const { view, state } = useTree(stepper, "search");
  const levels = Math.max(1, about.layout?.choices.length ?? 0);

  // Where a name would be cut, all give way to the board's: `pet["zebra"]` to zebra.
  const choices = about.layout?.choices ?? [];
  const isBrief = useMemo(() => {
    const labels = new Set(choices.map(({ label }) => label).filter((label) => /\D/.test(label)));
    const isCut = choices.some(({ name }) => textWidth(name, smallestText, "mono") > pointsWidth - pointsGap);
    return isCut && labels.size === choices.length;
  }, [about, pointsWidth]);
  const named = (point: ChoicePoint) =>
    isBrief && choices[point.choice]?.name === point.name ? { ...point, name: choices[point.choice].label } : point;

  function drawPoints({ at, pitch, height }: Rows) {
    const points = state?.search ? [...state.search.points, ...upcoming(about, state.search)] : [];
    const placed = points.flatMap((point) => {
      const y = at(point.depth);
      return y !== undefined && y > -pitch && y < height + pitch ? [{ point: named(point), y }] : [];
    });
    return (
      <div class="tree-beside" style={{ width: `${pointsWidth * scale}px` }}>
        <svg
          role="presentation"
          width={pointsWidth * scale}
          height={height * scale}
          viewBox={`0 0 ${pointsWidth} ${height}`}
        >
          <ChoicePoints points={placed} width={pointsWidth - pointsGap} pitch={pitch} />
        </svg>
        {state && points.length === 0 && <p class="muted small">{t.nothingChosen}</p>}
      </div>
    );
  }

  return (
    <TreeView
      {...view}
      label={t.searchTree}
      style="search"
      largest={scale}
      rowHeight={(height) => clamp((height - 44 * scale) / (levels - 0.25), 50 * scale, 100 * scale)}
      beside={pointsWidth > 0 ? drawPoints : undefined}
    />
  );
}

/** The main run's search, with each choice point level with its row. */
export function SearchTree() {
  const [panel, { width }] = useSize<HTMLElement>();
  const stepper = session.stepper.value;
  // Large type gives way before the choice points do.
  const scale = clamp(width / roomyWithPoints, 1, typeScale.value);
  const room = width / scale;
  const pointsWidth = widthOfPoints(room, isTouch.value ? (widestFamily(about.value) * touchSize) / scale + 8 : 0);
  const showsValues = pointsWidth >= narrowestValues + pointsGap;
  const plainKeys: Key[] = [
    [t.current, "circle", "now"],
    [t.untried, "circle", "dashed"],
    [t.choice, "circle", "hollow"],
  ];
  return (
    <section ref={panel} class="tree-panel" data-picture="tree" aria-label={t.searchTree}>
      <div class="tree-heads" style={{ "--shrink": scale / typeScale.value }}>
        {showsValues && <h2 style={{ width: `${pointsWidth * scale}px` }}>{t.choicePoints}</h2>}
        {/* On a phone the tab has said it, and the tools need the room. */}
        {(!isPhone.value || !showsValues || room >= roomyWithPoints) && <h2>{t.searchTree}</h2>}
      </div>
      {stepper && about.value ? (
        <Searching key={stepper} stepper={stepper} about={about.value} scale={scale} pointsWidth={pointsWidth} />
      ) : (
        <div class="tree" />
      )}
      <Legend
        keys={[
          ...(isPhone.value ? [] : plainKeys),
          [t.failure, "square", "dark"],
          [t.solution, "diamond", "dark"],
          [isPhone.value ? t.folded : t.dead, "triangle", "grey"],
        ]}
      />
    </section>
  );
}
