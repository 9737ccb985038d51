// What the solver has found out about the clues.
import { ClueList, ClueText } from "../boards/ClueList";
import type { About, Explanation } from "../engine/calls.gen";
import { formatCount } from "../ui";
import { t } from "./messages";

interface FindingsProps {
  explanation: Explanation;
  clues: About["clues"];
}

function withoutText({ need, without }: Explanation["clues"][number], done: boolean): string {
  if (without.exact) return formatCount(without.solutions);
  if (without.solutions > 0) return t.atLeast(formatCount(without.solutions));
  return need === "pending" && !done ? "…" : t.unknown;
}

export function Conflict({ explanation: { conflict, minimal }, clues }: FindingsProps) {
  if (conflict.length === 0) return null;
  return (
    <div>
      <p>{conflict.length === 1 ? t.impossible : t.conflict(conflict.length, minimal)}</p>
      <ClueList clues={clues} indexes={conflict} />
    </div>
  );
}

/** The clues that could go, and how many solutions there would be without each. */
export function Needs({ explanation, clues }: FindingsProps) {
  if (explanation.count.solutions === 0 || explanation.clues.length === 0) return null;
  const redundant = explanation.clues.flatMap(({ need }, index) => (need === "redundant" ? [index] : []));
  const allNeeded = explanation.clues.every(({ need }) => need === "needed");
  const summary = redundant.length > 0 ? t.redundant(redundant.length) : allNeeded ? t.allNeeded : t.eachClue;
  return (
    <details class="answer-details">
      <summary>{summary}</summary>
      <table class="answer-needs">
        <thead>
          <tr>
            <th scope="col">{t.clue}</th>
            <th scope="col">{t.without}</th>
          </tr>
        </thead>
        <tbody>
          {explanation.clues.map((clue, index) => (
            <tr key={index}>
              <th scope="row">
                <ClueText clue={clues[index]} />{" "}
                {clue.need === "redundant" && <span class="answer-tag">{t.notNeeded}</span>}
              </th>
              <td>{withoutText(clue, explanation.done)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
