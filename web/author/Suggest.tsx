// True clues that bring a puzzle with several solutions nearer to one.
import { useRef } from "preact/hooks";
import { useExplanation, verdictOf } from "../answer/explanation";
import { useReply } from "../app/ask";
import { workspace } from "../app/workspace";
import type { Authored, Narrowing, Proposal } from "../engine/calls.gen";
import type { Engine } from "../engine/page";
import { Button, Dialog, formatCount, plainText } from "../ui";
import { Refusal, useAttempt } from "./form";
import { t } from "./messages";
import { authored, changeClue } from "./sheet";

const mostShown = 5;

/** A clue, and how many solutions it would leave. */
type Suggestion = Proposal & Narrowing;

function effectOf({ left, sampled }: Narrowing): string {
  const count = formatCount(left.solutions);
  return left.exact ? t.leaves(count) : t.leavesOfFirst(count, formatCount(sampled));
}

async function suggestionsFor(engine: Engine, program: Authored & { seed: number }, signal: AbortSignal) {
  const proposals = await engine.call(
    "candidateClues",
    { source: program.source, choices: program.choices },
    { signal },
  );
  const candidates = proposals.map((proposal) => proposal.code);
  const ranked = await engine.call("narrow", { source: program.source, seed: program.seed, candidates }, { signal });
  const all = ranked.map((narrowing) => ({ ...proposals[narrowing.candidate], ...narrowing }));
  // The best of each kind come first, since a list of giveaways makes a dull puzzle.
  const varied = all.filter((one, index) => all.findIndex(({ relation }) => relation === one.relation) === index);
  return [...new Set([...varied, ...all])].slice(0, mostShown);
}

export function Suggest({ onClose }: { onClose: () => void }) {
  const program = { ...authored(), seed: Number(workspace.seed.value ?? 0) };
  const reply = useReply<Suggestion[]>(
    (engine, { signal }) => suggestionsFor(engine, program, signal),
    [JSON.stringify(program)],
  );
  const { value: suggestions, refusal } = reply.fresh ? reply : {};
  const explanation = useExplanation();
  const adding = useAttempt();
  const count = explanation.fresh ? explanation.value?.count : undefined;

  const status = useRef<HTMLParagraphElement>(null);

  function add(code: string, wording: string) {
    if (adding.busy) return;
    // The button is about to go, and the focus would fall out of the dialog with it.
    status.current?.focus();
    adding.attempt(() => changeClue({ action: "add", code, wording }));
  }

  function whyNone() {
    if (!count?.exact || count.solutions > 1) return t.noSuggestion;
    return count.solutions === 1 ? t.alreadyUnique : t.alreadyImpossible;
  }

  return (
    <Dialog title={t.suggest} onClose={onClose}>
      <div class="author-form">
        <p ref={status} class="author-status" role="status" tabIndex={-1}>
          <strong>{verdictOf(explanation.fresh ? explanation.value : undefined)}</strong>
          <br />
          <span class="muted">
            {!suggestions && !refusal && t.looking}
            {suggestions && (suggestions.length > 0 ? t.suggestionsAre : whyNone())}
          </span>
        </p>
        <ul class="author-suggestions">
          {suggestions?.map(({ code, wording, ...narrowing }) => (
            <li key={code}>
              <span>
                {plainText(wording)}
                <span class="muted small">{effectOf(narrowing)}</span>
              </span>
              <Button
                icon="plus"
                aria-label={t.addNamed(plainText(wording))}
                onClick={() => add(code, plainText(wording))}
              >
                {t.add}
              </Button>
            </li>
          ))}
        </ul>
        <Refusal failure={refusal ?? adding.failure} />
      </div>
    </Dialog>
  );
}
