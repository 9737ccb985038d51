import { Fragment } from "preact";
import type { Frame, Variable } from "../engine/calls.gen";
import { Message } from "../ui";
import { t } from "./messages";
import "./stack.css";

export function Variables({ variables }: { variables: readonly Variable[] }) {
  if (variables.length === 0) return null;
  return (
    <span class="frame-variables">
      {variables.map(({ name, value, changed }) => (
        <span key={name} title={value} class={changed ? "frame-variable frame-changed" : "frame-variable"}>
          {name} = {value}
          {changed && <span class="visually-hidden"> ({t.changed})</span>}
        </span>
      ))}
    </span>
  );
}

/** Where a frame is: the engine's note on it, or else its line of code. */
export function FramePlace({ frame }: { frame: Frame }) {
  return <span class="frame-code">{frame.note ? <Message text={frame.note} /> : frame.code}</span>;
}

interface FramesProps {
  frames: readonly Frame[];
  look?: "running" | "discarded" | "restored";
  /** What the newest frame has just returned. */
  returned?: string;
  /** Asks for the frames that are folded away, from a depth. */
  onUnfold?: (from: number, count: number) => void;
}

/** A stack as cards, outermost first, with a row wherever frames are folded away. */
export function Frames({ frames, look = "running", returned, onUnfold }: FramesProps) {
  return (
    <ol class={`frames frames-${look}`}>
      {frames.map((frame, index) => {
        const expected = index > 0 ? frames[index - 1].depth + 1 : 0;
        const folded = frame.depth - expected;
        const label = folded > 0 && t.folded(folded);
        return (
          <Fragment key={frame.depth}>
            {label && (
              <li class="frame-fold">
                {onUnfold ? (
                  <button type="button" onClick={() => onUnfold(expected, folded)}>
                    {label}
                  </button>
                ) : (
                  label
                )}
              </li>
            )}
            <li class="frame">
              <div class="frame-row">
                <strong class="frame-name">{frame.name}</strong>
                {returned && index === frames.length - 1 && (
                  <span class="frame-returned">
                    {t.returns} {returned}
                  </span>
                )}
                {frame.at.line > 0 && <span class="frame-line">{t.line(frame.at.line)}</span>}
              </div>
              <div class="frame-row frame-detail">
                <FramePlace frame={frame} />
                <Variables variables={frame.variables} />
              </div>
            </li>
          </Fragment>
        );
      })}
    </ol>
  );
}
