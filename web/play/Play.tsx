import "./play.css";
import { useMemo, useState } from "preact/hooks";
import { useExplanation, verdictOf } from "../answer/explanation";
import { t as answerWords } from "../answer/messages";
import { AtLine } from "../app/AtLine";
import { useReply } from "../app/ask";
import { reasonOf } from "../app/engine";
import { about, session } from "../app/run";
import { workspace } from "../app/workspace";
import { BoardView } from "../boards/BoardView";
import type { Scene } from "../boards/scene";
import type { About, Explanation, Layout, Position, ProgramArgs, Solution } from "../engine/calls.gen";
import { play, seek } from "../transport/player";
import { Button, Icon, isPhone, Message, Segmented } from "../ui";
import { Confetti } from "./Confetti";
import { useHints } from "./hints";
import { marksFor } from "./history";
import { erase, noMarks, sceneOf, squaresOf, type Tool, toggle } from "./marks";
import { t } from "./messages";
import { Standings } from "./Standings";
import { useWorksheet } from "./Worksheet";

async function watch() {
  workspace.mode.value = "watch";
  await seek(0n);
  play();
}

/** As written, even a small puzzle takes thousands of steps, so the computer is shown reasoning instead. */
function watchItReason() {
  if (workspace.strategy.value === "written") workspace.strategy.value = "propagate";
  // The player knows the clues, not the program that states them.
  if (!isPhone.value) workspace.pane.value ??= "clues";
  watch();
}

interface GameProps {
  program: ProgramArgs;
  about: About;
  layout: Layout;
  explanation: Explanation | undefined;
}

function Game({ program, about, layout, explanation }: GameProps) {
  const { marks, canUndo, change, undo } = marksFor(program.source);
  const { hint, thinking, refusal, ask } = useHints(program);
  const [tool, setTool] = useState<Tool>("place");
  const [revealed, setRevealed] = useState(false);
  useWorksheet(about, layout);

  const judged = useReply<Position>(
    (engine, { signal }) => engine.call("check", { ...program, marks }, { signal }),
    [marks],
  );
  const { value: solution } = useReply<Solution>(
    (engine, { signal }) =>
      revealed ? engine.call("solution", { ...program, index: 0, against: -1 }, { signal }) : undefined,
    [revealed],
  );
  const position = judged.value;
  const solved = judged.fresh && position?.solved === true;
  const scene = useMemo((): Scene => {
    if (!solution) return sceneOf(layout, marks, position);
    return { cells: solution.picks, mood: "solution" };
  }, [marks, position, solution]);
  const toolFor = (alternate: boolean): Tool => (alternate ? "cross" : tool);

  function message() {
    if (solution) return t.revealed;
    if (solved) return <strong>{t.solved}</strong>;
    if (thinking) return answerWords.working;
    if (refusal ?? judged.refusal) return reasonOf(refusal ?? judged.refusal);
    const clashes = position && position.clashes.length + position.clashingLinks.length > 0;
    if (!hint && clashes && position.clues.every(({ status }) => status !== "broken")) return t.clash;
    if (!hint) return t.instructions[layout.kind] ?? t.instructions.table;
    return (
      <>
        <Message text={hint.sentence} /> {hint.move === "erase" && t.askAgain}
      </>
    );
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key.toLowerCase() !== "z" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    if (!revealed) undo();
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the undo key reaches here from the controls inside
    <div class="play" onKeyDown={onKeyDown}>
      <div
        class="play-stage"
        style={{ "--board-height": layout.kind === "floors" ? `${36 + layout.axis.length * 46}px` : "100vw" }}
      >
        <div class="play-head">
          <h1>{about.title || t.untitled}</h1>
          <Segmented
            label={t.tool}
            options={[
              { value: "place", label: t.place },
              { value: "cross", label: t.cross },
            ]}
            value={tool}
            onChange={setTool}
          />
        </div>
        <BoardView
          layout={layout}
          scene={scene}
          playing
          ringed={hint && !solution ? squaresOf(hint) : []}
          onPick={(square, alternate) => {
            if (!solution) change((current) => toggle(layout, current, square, toolFor(alternate)));
            return toolFor(alternate) === "cross";
          }}
          onClear={(squares) => solution || change((current) => erase(current, squares))}
        />
        <p class={`play-message ${solved || hint ? "play-message-lit" : ""}`} role="status">
          {(solved || hint) && <Icon name={solved ? "solution" : "hint"} />}
          <span>{message()}</span>
        </p>
        {solved && <Confetti />}
      </div>
      <div class="play-side">
        <div class="play-text">
          {about.story && <p class="play-story">{about.story}</p>}
          <Standings
            clues={about.clues}
            layout={layout}
            position={position}
            busy={!judged.fresh}
            lit={hint?.clues ?? []}
          />
          <div class="play-extras">
            <Button variant="quiet" icon="restart" disabled={marks === noMarks} onClick={() => change(() => noMarks)}>
              {t.clear}
            </Button>
            <Button variant="quiet" icon="print" onClick={() => print()}>
              {t.print}
            </Button>
          </div>
          <section class="play-answer" aria-label={answerWords.answer}>
            <Icon name="solution" />
            <p>
              <strong>{verdictOf(explanation)}</strong>
              {!revealed && !solved && Boolean(explanation?.kept) && t.hidden}
              {solution && (
                <span class="visually-hidden">
                  {" "}
                  {solution.picks.map(({ name, value }) => `${name} = ${value}`).join(", ")}
                </span>
              )}
            </p>
            <Button variant="link" disabled={!explanation?.kept} onClick={() => setRevealed(!revealed)}>
              {revealed ? answerWords.hide : answerWords.reveal}
            </Button>
          </section>
        </div>
        <div class="play-actions">
          <Button icon="undo" aria-disabled={!canUndo || revealed} onClick={() => revealed || undo()}>
            {t.undo}
          </Button>
          <Button
            variant={solved ? "plain" : "primary"}
            icon="hint"
            aria-disabled={solved || revealed}
            onClick={() => solved || revealed || ask()}
          >
            {t.hint}
          </Button>
          <Button variant={solved ? "primary" : "plain"} onClick={watchItReason}>
            {t.watch}
          </Button>
        </div>
      </div>
    </div>
  );
}

/** The main run's puzzle, to be solved by hand. */
export function Play() {
  const { value: explanation, refusal, fresh } = useExplanation();
  const program = session.program.value;
  const layout = about.value?.layout;
  const error = session.fault.value;
  const read = fresh && (refusal || explanation?.done || explanation?.reading.whole || explanation?.reading.stop);
  if (!about.value || (about.value.searches && program && !read)) return <div class="play" />;
  if (program && layout && explanation?.reading.whole) {
    return <Game key={layout} program={program} about={about.value} layout={layout} explanation={explanation} />;
  }
  return (
    <div class="play-refusal">
      <h1>{t.cannotPlay}</h1>
      <p>
        {error ? <Message text={error.text} /> : explanation?.reading.stop && <AtLine {...explanation.reading.stop} />}
      </p>
      <Button variant="primary" onClick={watch}>
        {t.watch}
      </Button>
    </div>
  );
}
