import { type ComponentChildren, Fragment } from "preact";
import type { Frame, FramesQuery, Stack, Variable } from "../engine/calls.gen";
import { Message } from "../ui";
import { useLeaving } from "./leaving";
import { t } from "./messages";
import { useUnfolding } from "./unfolding";
import "./stack.css";

/** Marks the words for a variable if this step has changed it. */
export function Changed({ variable, children }: { variable: Variable; children: ComponentChildren }) {
  return (
    <span class={variable.changed ? "frame-variable frame-changed" : "frame-variable"}>
      {children}
      {variable.changed && <span class="visually-hidden"> ({t.changed})</span>}
    </span>
  );
}

export function Variables({ variables }: { variables: readonly Variable[] }) {
  if (variables.length === 0) return null;
  return (
    <span class="frame-variables">
      {variables.map((variable) => (
        <Changed key={variable.name} variable={variable}>
          {variable.value ? `${variable.name} = ${variable.value}` : variable.name}
        </Changed>
      ))}
    </span>
  );
}

function Card({ frame, result }: { frame: Frame; result?: string }) {
  return (
    <>
      <div class="frame-row">
        <strong class="frame-name">{frame.name}</strong>
        {result && <span class="frame-returned">{result}</span>}
        {frame.at.line > 0 && <span class="frame-line">{t.line(frame.at.line)}</span>}
      </div>
      <div class="frame-row frame-detail">
        <span class="frame-code">{frame.note ? <Message text={frame.note} /> : frame.code}</span>
        <Variables variables={frame.variables} />
      </div>
    </>
  );
}

interface FramesProps {
  stack: Stack | undefined;
  /** Names the stack, unless it is the one that is running. */
  which?: Omit<FramesQuery, "from" | "count">;
  look?: "running" | "discarded" | "restored" | "saved";
  /** Words for the value that the newest frame has just been given. */
  given?: string;
}

/** A stack as cards, outermost first, with a button wherever frames are folded away. */
export function Frames({ stack, which, look = "running", given }: FramesProps) {
  const result = stack?.returned ? `${t.returns} ${stack.returned}` : given;
  const { frames, onUnfold } = useUnfolding(stack, which);
  const leaving = useLeaving(frames);
  return (
    <>
      <ol class={`frames frames-${look}`}>
        {frames.map((frame, index) => {
          const expected = index > 0 ? frames[index - 1].depth + 1 : 0;
          const folded = frame.depth - expected;
          return (
            <Fragment key={frame.depth}>
              {folded > 0 && (
                <li class="frame-fold">
                  <button type="button" onClick={() => onUnfold(expected, folded)}>
                    {t.folded(folded)}
                  </button>
                </li>
              )}
              <li class="frame">
                <Card frame={frame} result={index === frames.length - 1 ? result : undefined} />
              </li>
            </Fragment>
          );
        })}
      </ol>
      {leaving && look === "running" && (
        <div key={leaving} class="frame-leaving" aria-hidden="true" data-picture-skip>
          <div>
            <Card frame={leaving} />
          </div>
        </div>
      )}
    </>
  );
}
