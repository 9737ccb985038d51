import type { Call } from "../engine/calls.gen";
import { formatCount } from "../ui";
import { t } from "./messages";
import "./stack.css";

/** The calls that led to an error, if it came inside any. */
export function Backtrace({ calls }: { calls: readonly Call[] }) {
  if (calls.length < 2) return null;
  return (
    <ol class="backtrace">
      {calls.map(({ name, at, times }, index) => (
        <li key={index}>
          {t.calledFrom(name, at.line)} {times > 1 && <strong>{t.times(formatCount(times))}</strong>}
        </li>
      ))}
    </ol>
  );
}
