// The clues, each held, broken or open.
import { useLayoutEffect, useRef } from "preact/hooks";
import { ClueText } from "../boards/ClueList";
import { nameOnBoard } from "../boards/names";
import type { About, Layout, Position } from "../engine/calls.gen";
import { Icon, scrollInside } from "../ui";
import { t } from "./messages";

interface StandingsProps {
  clues: About["clues"];
  layout: Layout;
  position: Position | undefined;
  /** The newest marks have not been judged yet. */
  busy: boolean;
  /** The clues that a hint rests on. */
  lit: readonly number[];
}

export function Standings({ clues, layout, position, busy, lit }: StandingsProps) {
  const list = useRef<HTMLOListElement>(null);
  const broken = position?.clues.findIndex(({ status }) => status === "broken") ?? -1;
  const foremost = lit[0] ?? broken;
  useLayoutEffect(() => scrollInside(list.current?.parentElement, list.current?.children[foremost]), [foremost]);

  return (
    <ol ref={list} class="play-clues" aria-label={t.clues} aria-busy={busy}>
      {clues.map((clue, index) => {
        const { status = "open", waiting = [] } = position?.clues[index] ?? {};
        const needs = status === "open" && waiting.length === 1 && nameOnBoard(layout, waiting[0]);
        return (
          <li key={index} class={`play-clue play-clue-${status} ${lit.includes(index) ? "play-clue-lit" : ""}`}>
            <Icon name={({ held: "check", broken: "failure", open: "minus" } as const)[status]} />
            <span class="play-wording">
              <ClueText clue={clue} />
            </span>
            <span class="play-status">{needs ? t.needs(needs) : t[status]}</span>
          </li>
        );
      })}
    </ol>
  );
}
