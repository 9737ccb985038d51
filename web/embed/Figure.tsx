// The bare figure: the panes that its author chose, over a small transport.
import { useLayoutEffect, useState } from "preact/hooks";
import { source } from "../app/document";
import { loadEngine, loadFailure } from "../app/engine";
import { EngineNotice } from "../app/Notices";
import { about, session } from "../app/run";
import { documentTitle } from "../app/title";
import { workspace } from "../app/workspace";
import { ByHand } from "../hanoi/ByHand";
import { panes as allPanes, offeredPanes, type PaneName, paneNames, usualPanes } from "../panes";
import { Play } from "../play";
import { clock } from "../transport/clock";
import { t as transport } from "../transport/messages";
import { Narration } from "../transport/Narration";
import { PlayUnitSelect } from "../transport/PlayUnit";
import { keepGoing, run, step } from "../transport/player";
import { Timeline } from "../transport/Timeline";
import { PlayButton } from "../transport/Transport";
import { Button, Tabs, useSize } from "../ui";
import { AnswerGauge } from "./AnswerGauge";
import { connectHeight } from "./host";
import { arrange, heightOf, isCramped, playHeight, type Row, withAnswer } from "./layout";
import { t } from "./messages";
import { OpenInAmbler } from "./OpenInAmbler";
import { caption, script } from "./script";
import { address, refusal, scouting, startFigure } from "./start";
import "./figure.css";

function shownLines(): [number, number] | undefined {
  const [, first, dash, last] = /^\s*(\d*)\s*([-–]?)\s*(\d*)\s*$/.exec(address.value.lines ?? "") ?? [];
  if (!first && !last) return undefined;
  return [Number(first) || 1, dash ? Number(last) || Number.MAX_SAFE_INTEGER : Number(first)];
}

function shownPanes(): PaneName[] {
  const offered = about.value ? offeredPanes.value : paneNames;
  const chosen = address.value.panes?.flatMap((name) => offered.filter((each) => each === name));
  const panes = chosen?.length ? chosen : usualPanes.value;
  // A comparison brings the clock that the transport drives.
  return workspace.mode.value === "compare" && !panes.includes("compare") ? [...panes, "compare"] : panes;
}

function Pane({ name }: { name: PaneName }) {
  const { View } = allPanes[name];
  return (
    <div class={`figure-pane figure-${name}`}>
      <View editable={address.value.edit} lines={shownLines()} />
    </div>
  );
}

function Rows({ rows }: { rows: Row[] }) {
  return (
    <>
      {rows.map(({ panes, height, stretches }) => (
        <div
          key={panes.join()}
          class="figure-row"
          style={{ flex: `${Number(stretches)} ${Number(stretches)} ${height}px` }}
        >
          {panes.map((name) => (
            <Pane key={name} name={name} />
          ))}
        </div>
      ))}
    </>
  );
}

function Turns({ panes }: { panes: PaneName[] }) {
  const [picked, setPicked] = useState<PaneName>();
  const front = panes.find((name) => name === (picked ?? "board")) ?? panes[0];
  const options = panes.map((value) => ({ value, label: allPanes[value].words.name }));
  return (
    <>
      <Tabs label={t.panes} options={options} value={front} onChange={setPicked} />
      <div class="figure-row figure-turn" role="tabpanel" aria-label={allPanes[front].words.name}>
        <Pane key={front} name={front} />
      </div>
    </>
  );
}

/** All the captions lie in one place, so the figure is as high as the longest needs. */
function Captions() {
  return (
    <div class="figure-captions" aria-live="polite">
      {script.value.captions.map((each) => (
        <p key={each} style={{ visibility: each === caption.value ? "visible" : "hidden" }}>
          {each.text}
        </p>
      ))}
    </div>
  );
}

function Controls() {
  return (
    <div class="figure-controls">
      <PlayButton />
      <Button icon="back" label={transport.back} onClick={() => step(-1)} />
      <Button icon="step" onClick={() => step(1)}>
        {transport.step}
      </Button>
      <Button variant="quiet" icon="run" label={transport.run} disabled={clock.value.busy.value} onClick={run} />
      <Timeline />
      {workspace.mode.value === "watch" && <PlayUnitSelect />}
      <OpenInAmbler />
    </div>
  );
}

/** Leaves the reader the program, if there is one. */
function Trouble({ reason }: { reason: string }) {
  return (
    <div class="figure-trouble">
      <p role="alert">{reason}</p>
      {!refusal.value && <Button onClick={loadEngine}>{t.retry}</Button>}
      {!refusal.value && source.value && <pre>{source.value}</pre>}
    </div>
  );
}

function Content({ askHeight }: { askHeight: (height: number) => void }) {
  const [stage, size] = useSize();
  const [answerHeight, setAnswerHeight] = useState(0);
  const isPlay = workspace.mode.value === "play";
  const isHanoi = workspace.subject.value === "hanoi";
  const panes = shownPanes();
  const [first, last] = shownLines() ?? [1, Number.POSITIVE_INFINITY];
  const rows = arrange(panes, innerWidth, source.value.split("\n").slice(first - 1, last));
  const wanted = isPlay ? playHeight(about.value?.clues.length ?? 0) : heightOf(withAnswer(rows, answerHeight));
  const takeTurns = isCramped(rows, size.height);
  // What a reader must know is said even where the author left the narration out.
  const isNarrated = panes.includes("narration") || keepGoing.value || (session.error.value && !panes.includes("code"));

  useLayoutEffect(() => {
    const around = document.body.offsetHeight - (stage.current?.offsetHeight ?? 0);
    if (about.value) askHeight(around + wanted);
  });

  return (
    <>
      <EngineNotice />
      <div ref={stage} class="figure-stage">
        {isPlay && (isHanoi ? <ByHand key={workspace.opening.value} /> : <Play />)}
        {!isPlay &&
          (takeTurns ? (
            <Turns panes={rows.flatMap((row) => row.panes)} />
          ) : (
            <Rows rows={withAnswer(rows, answerHeight, size.height)} />
          ))}
        {!isPlay && panes.includes("answer") && <AnswerGauge width={size.width} onHeight={setAnswerHeight} />}
      </div>
      {script.value.captions.length > 0 && <Captions />}
      {!isPlay && isNarrated && <Narration />}
      {isPlay ? (
        <div class="figure-controls">
          <OpenInAmbler />
        </div>
      ) : (
        <Controls />
      )}
    </>
  );
}

export function Figure() {
  const [askHeight] = useState(connectHeight);
  useLayoutEffect(() => {
    document.documentElement.dataset.embed = "";
    startFigure();
  }, []);
  const trouble = refusal.value ?? (loadFailure.value && t.cannotLoad(loadFailure.value));
  return (
    <main class="figure">
      <h1 class="visually-hidden">{documentTitle() || t.figure}</h1>
      {trouble ? (
        <Trouble reason={trouble} />
      ) : (
        workspace.opening.value && !scouting.value && <Content askHeight={askHeight} />
      )}
    </main>
  );
}
