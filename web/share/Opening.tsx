// What a link or an embed opens to. The choice holds across the dialog's tabs.
import { useExplanation } from "../answer/explanation";
import { AtLine } from "../app/AtLine";
import { about } from "../app/run";
import { currentDocument, type Document, freshPuzzle, workspace } from "../app/workspace";
import { Segmented } from "../ui";
import { Check, Setting, Warning } from "./controls";
import { t } from "./messages";

export interface Opening {
  play: boolean;
  /** Whether the sender's marks or moves go too. */
  played: boolean;
}

export interface OpeningProps {
  opening: Opening;
  onOpening: (opening: Opening) => void;
}

/** Whether this is someone's own logic puzzle, seen from its clues: one whose friend wants to solve it, not be told. */
function isPosed({ view, step, versusStrategy }: Document): boolean {
  const isLogic = ["logic", "houses"].includes(about.value?.layout?.kind ?? "");
  return isLogic && view === "clues" && !step && !versusStrategy && !workspace.opening.value?.example;
}

/** What is on screen, but for marks on a puzzle, which would give its answer away. */
export function usualOpening(): Opening {
  const current = currentDocument();
  return { play: current.play || isPosed(current), played: Boolean(current.disks) };
}

export function sharedDocument({ play, played }: Opening): Document {
  const { marks, moves, ...current } = currentDocument();
  return play ? { ...freshPuzzle(current), ...(played && { marks, moves }) } : { ...current, play };
}

const isPuzzle = () => about.value?.searches && about.value.clues.length > 0;

/** Tells the author now what the friend would find. */
export function PuzzleWarnings({ play }: Opening) {
  return isPuzzle() ? <Findings play={play} /> : null;
}

function Findings({ play }: { play: boolean }) {
  const { value, fresh } = useExplanation();
  if (!value || !fresh) return null;
  const { count, reading } = value;
  return (
    <>
      {count.solutions > 1 && <Warning>{t.notUnique}</Warning>}
      {count.solutions === 0 && count.exact && <Warning>{t.noSolution}</Warning>}
      {play && !reading.whole && reading.stop && (
        <Warning>
          <span>
            {t.unplayable} <AtLine {...reading.stop} />
          </span>
        </Warning>
      )}
    </>
  );
}

export function OpensTo({ opening, onOpening }: OpeningProps) {
  const { disks, marks, moves, play: isPlaying } = currentDocument();
  const { play, played } = opening;
  if (!isPuzzle() && !disks && !isPlaying) return null;
  return (
    <Setting name={t.opensTo}>
      <Segmented
        label={t.opensTo}
        options={[
          { value: "watch", label: t.watch },
          { value: "play", label: t.play },
        ]}
        value={play ? "play" : "watch"}
        onChange={(value) => onOpening({ played, play: value === "play" })}
      />
      {play && (marks || moves) && (
        <Check
          label={marks ? t.withMarks : t.withMoves}
          checked={played}
          onChange={(played) => onOpening({ play, played })}
        />
      )}
      {play && !disks && !played && <span class="muted small">{t.answerHidden}</span>}
    </Setting>
  );
}
