import "./compare.css";
import { useSignalEffect } from "@preact/signals";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useLatest } from "../app/ask";
import { source } from "../app/document";
import { t as appWords } from "../app/messages";
import { about, session } from "../app/run";
import { Session } from "../app/session";
import { type Strategy, strategies, workspace } from "../app/workspace";
import { drive } from "../transport/clock";
import { Legend } from "../tree/Legend";
import { t as treeWords } from "../tree/messages";
import { formatCount, Icon, isFigure, Menu, MenuItem, Message, Segmented } from "../ui";
import { t } from "./messages";
import { RadialTree } from "./RadialTree";
import { Race, triedBy } from "./race";
import { type Wheel, wheelOf } from "./rings";
import { Totals } from "./Totals";

const outlineLimit = 6000;
/** A search that is still growing is redrawn each time it has grown by this factor. */
const redrawGrowth = 1.25;

function useWheel(side: Session): Wheel | undefined {
  const stepper = side.stepper.value;
  const extent = side.extent.value;
  const size = Math.floor(Math.log(1 + (extent?.counts.choices ?? 0)) / Math.log(redrawGrowth));
  const reply = useLatest(
    async (signal) => ({ stepper, wheel: await stepper?.call("outline", outlineLimit, { signal }).then(wheelOf) }),
    [stepper, size, extent?.complete],
  );
  return reply?.stepper === stepper ? reply?.wheel : undefined;
}

interface SideProps {
  side: Session;
  /** Which text it runs, when the two differ. */
  version?: string;
  strategy: Strategy;
  onStrategy: (strategy: Strategy) => void;
  wheel: Wheel | undefined;
  rings: number;
  /** The larger of the two totals, which both bars are measured against. */
  longest: number;
}

function Side({ side, version, strategy, onStrategy, wheel, rings, longest }: SideProps) {
  const { done = false, search } = side.state.value ?? {};
  const extent = side.extent.value;
  const error = side.error.value;
  const tried = triedBy(side);
  const name = version ? `${version} · ${appWords.strategies[strategy]}` : appWords.strategies[strategy];
  return (
    <section class={done ? "compare-side compare-done" : "compare-side"} aria-label={name}>
      <div class="compare-head">
        <Menu variant="quiet" text={name}>
          {strategies.map((other) => (
            <MenuItem key={other} checked={other === strategy} onSelect={() => onStrategy(other)}>
              {appWords.strategies[other]}
            </MenuItem>
          ))}
        </Menu>
        <span class="compare-status">
          {(done || tried > 0) && <Icon name={error ? "failure" : done ? "check" : "dot"} />}
          {error ? t.stopped : done ? t.finished : tried > 0 ? t.searching : t.ready}
        </span>
      </div>
      <p class="compare-count numeric">
        <strong>{formatCount(tried)}</strong>{" "}
        {extent?.complete && !done ? t.triedOf(formatCount(extent.counts.choices)) : t.tried}
      </p>
      <div class={done ? "compare-bar" : "compare-bar compare-track"}>
        <div style={{ width: `${(100 * tried) / Math.max(1, longest)}%` }} />
      </div>
      <p class="compare-tests numeric">
        {error ? <Message text={error.text} /> : t.tests(search?.counts.tests ?? 0, search?.counts.solutions ?? 0)}
      </p>
      <div class="compare-tree">
        {wheel && (
          <RadialTree
            label={`${treeWords.searchTree}: ${name}`}
            spokes={wheel.spokes}
            rings={rings}
            tried={tried}
            done={done}
          />
        )}
      </div>
      {wheel?.spread && <p class="compare-spread">{t.spread}</p>}
    </section>
  );
}

/** Runs the rival beside the main run, and puts both behind the transport. */
function useRace() {
  const [rival] = useState(() => new Session());
  const [race] = useState(() => new Race([session, rival], workspace.versusStep.peek()));
  const [opening] = useState(workspace.opening.peek());
  const program = session.program.value;
  const text = workspace.versus.value.source ?? program?.source;
  useLayoutEffect(() => {
    if (text === undefined) return undefined;
    rival.open({ source: text, seed: workspace.seed.value, strategy: workspace.versus.value.strategy }, { keep: true });
    return () => race.forgetRivalStep();
  }, [text, workspace.seed.value, workspace.versus.value.strategy]);
  useLayoutEffect(() => drive(race), []);
  useEffect(() => () => rival.close(), []);
  useSignalEffect(() => {
    void race.complete.value; // only a run whose length is known can be taken to its end
    if (session.state.value && rival.stepper.value) queueMicrotask(() => race.level());
  });
  useSignalEffect(() => {
    if (opening === workspace.opening.peek()) workspace.versusStep.value = race.rivalStep.value;
  });
  return { rival, race };
}

function compareWith(subject: "strategies" | "edit") {
  const other = strategies.find((candidate) => candidate !== workspace.strategy.value) ?? workspace.strategy.value;
  workspace.versus.value =
    subject === "edit" ? { strategy: workspace.strategy.value, source: source.value } : { strategy: other };
}

function Comparison() {
  const { rival, race } = useRace();
  const wheels = [useWheel(session), useWheel(rival)];
  const outlines = wheels.map((wheel) => wheel?.outline);
  useLayoutEffect(() => {
    const solved = outlines.flatMap(
      (outline) => outline?.tried.filter((_, node) => outline.kinds[node] === "solution") ?? [],
    );
    race.marks.value = [...new Set(solved)].sort((a, b) => a - b).map(BigInt);
  }, outlines);

  const before = workspace.versus.value.source;
  const edited = before !== undefined;
  // Why a strategy saves little or nothing. The main run's own note stands under the title.
  const note = !edited && !about.value?.note && rival.about.value?.note;
  const shared = {
    rings: Math.max(1, ...outlines.map((outline) => outline?.depth ?? 0)),
    longest: Number(race.total.value),
  };
  const sides = [
    <Side
      key="main"
      {...shared}
      side={session}
      version={edited ? t.after : undefined}
      strategy={workspace.strategy.value}
      onStrategy={(chosen) => {
        workspace.strategy.value = chosen;
      }}
      wheel={wheels[0]}
    />,
    <Side
      key="rival"
      {...shared}
      side={rival}
      version={edited ? t.before : undefined}
      strategy={workspace.versus.value.strategy}
      onStrategy={(chosen) => {
        workspace.versus.value = { ...workspace.versus.value, strategy: chosen };
      }}
      wheel={wheels[1]}
    />,
  ];
  const choices = about.value?.layout?.choices ?? [];
  const inOrder =
    choices.length === shared.rings &&
    ![workspace.strategy.value, workspace.versus.value.strategy].includes("propagate");
  return (
    <div class="compare">
      <div class="compare-subject">
        <Segmented
          label={t.compare}
          options={[
            { value: "strategies", label: t.twoStrategies },
            { value: "edit", label: t.beforeAndAfter },
          ]}
          value={edited ? "edit" : "strategies"}
          onChange={compareWith}
        />
        {before === source.value && <p class="small muted">{t.nowEdit}</p>}
        {note && (
          <p class="small muted">
            <Message text={note} />
          </p>
        )}
      </div>
      <div class="compare-figure" data-picture="compare">
        <div class="compare-sides">{edited ? sides.reverse() : sides}</div>
        <div class="compare-foot">
          <Legend
            keys={[
              [treeWords.choice, "circle", "hollow"],
              [treeWords.failure, "square", "dark"],
              [treeWords.solution, "diamond", "dark"],
            ]}
          />
          <span>
            {inOrder && choices.length > 1 ? t.ringsFrom(choices[0].name, choices[choices.length - 1].name) : t.rings}
            {outlines.some((outline) => outline?.pruned) && t.pruned}
          </span>
        </div>
      </div>
      {!isFigure() && <Totals />}
    </div>
  );
}

/** The main run and a rival: another strategy, or the program as it was before an edit. */
export function Compare() {
  return <Comparison key={workspace.opening.value} />;
}
