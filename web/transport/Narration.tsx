import { engine, loadFailure } from "../app/engine";
import { preview } from "../app/preview";
import { session, state } from "../app/run";
import type { State } from "../engine/calls.gen";
import { Button, formatCount, Icon, type IconName, Message } from "../ui";
import { t } from "./messages";
import { keepGoing, playing } from "./player";
import "./transport.css";

const eventIcons: Record<State["event"], IconName> = {
  start: "dot",
  statement: "right",
  call: "call",
  return: "return",
  move: "move",
  choice: "circle",
  held: "check",
  failure: "failure",
  capture: "circle",
  resume: "undo",
  solution: "solution",
  end: "stop",
  error: "failure",
};

function iconOf({ event, change }: State): IconName {
  if (change?.takeBack) return "undo";
  return change && event === "statement" ? "edit" : eventIcons[event];
}

function Sentence() {
  if (!engine.value) return loadFailure.value ? null : <span>{t.loading}</span>;
  if (keepGoing.value) {
    return (
      <span>
        {t.overBudget} <Button onClick={keepGoing.value}>{t.keepGoing}</Button>
      </span>
    );
  }
  const progress = session.busy.value ? session.progress.value : undefined;
  if (progress) {
    const { fraction, step } = progress;
    return (
      <span class="numeric">{fraction < 0 ? t.working(formatCount(step)) : t.seeking(Math.round(fraction * 100))}</span>
    );
  }
  const fault = session.fault.value;
  if (!state.value) return null;
  return (
    <>
      <Icon name={fault || state.value.move?.refused ? "failure" : iconOf(state.value)} />
      <span>{fault ? t.cannotStart(fault.line) : <Message text={state.value.narration} />}</span>
    </>
  );
}

/** The sentence for this step. A screen reader hears it while stepping, but not through Play. */
export function Narration() {
  return (
    <p
      class="narration"
      role="status"
      aria-live={playing.value || preview.value || session.busy.value ? "off" : "polite"}
    >
      <Sentence />
    </p>
  );
}
