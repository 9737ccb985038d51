// What there is to take a picture of: the views of a run, a comparison, a puzzle being solved, or a game of Hanoi.
import { computed, signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { source } from "../app/document";
import { whenEngine } from "../app/engine";
import { session, state } from "../app/run";
import { workspace } from "../app/workspace";
import { Listing } from "../editor/Listing";
import { runMarks } from "../editor/runMarks";
import type { HanoiGame } from "../engine/calls.gen";
import { t as hanoi } from "../hanoi/messages";
import { Pegs } from "../hanoi/Pegs";
import { type PaneName, panes, panesAt } from "../panes";
import { clock } from "../transport/clock";
import { Message, plainText } from "../ui";
import { t } from "./messages";
import type { Reel } from "./pictures";

/** A view that the dialog draws, or the selector of one whose state lives in the page behind it. */
export type View = FunctionComponent<{ lines?: readonly [number, number] }> | string;

export interface Subject {
  views: Partial<Record<PaneName, View>>;
  /** This moment in words, for the alt text. */
  describe: () => string;
  film?: { reel: Reel; unit: string; first: bigint; last: bigint };
}

const usualFilmLength = 20n;

const oneLine = (text: string) => text.replace(/\s+/g, " ").trim();

function wordsOnPage(selector: string): string {
  const elements = [...document.querySelectorAll(selector)];
  return elements.map((element) => `${oneLine(element.getAttribute("aria-label") ?? element.textContent)}.`).join(" ");
}

/** The clock behind the transport. */
function clockReel(sentence: () => string): Reel {
  const own = clock.peek();
  const { position, total, complete } = own;
  return { position, total, complete, seek: (to) => own.seek(to), stop: () => own.stop(), sentence };
}

const Code: View = ({ lines }) => (
  <div class="share-code">
    <Listing text={source.value.trimEnd()} marks={runMarks.value ?? { lines: [] }} lines={lines} whole />
    {session.error.value && (
      <p class="problem">
        <span>
          <Message text={session.error.value.text} />
        </span>
      </p>
    )}
  </div>
);

function run(): Subject {
  const describe = () => oneLine(state.value ? plainText(state.value.narration) : "");
  const reel = clockReel(describe);
  const here = reel.position.peek();
  // The steps from here on, or those that led here if the run is over.
  const from = state.peek()?.done ? here - usualFilmLength : here;
  const viewOf = (name: PaneName) =>
    name === "code" && workspace.subject.value === "program" ? Code : panes[name].View;
  return {
    views: Object.fromEntries(panesAt("picture").map((name) => [name, viewOf(name)])),
    describe,
    film: { reel, unit: t.steps, first: from < 0n ? 0n : from, last: from + usualFilmLength },
  };
}

function comparison(): Subject {
  const reel = clockReel(() => "");
  return {
    views: { compare: "[data-picture=compare]" },
    describe: () => wordsOnPage(".compare-head > button, .compare-status, .compare-count"),
    film: { reel, unit: t.tried, first: 0n, last: reel.total.peek() },
  };
}

function puzzle(): Subject {
  const board = ".play-stage [data-picture]";
  return { views: { board, clues: ".play-clues" }, describe: () => wordsOnPage(`${board} [role=img]`) };
}

/** Replays the moves on pegs of its own, so that the game itself is never touched. */
function game(): Subject {
  const [disks, moves = ""] = [workspace.disks.peek(), workspace.moves.peek()];
  const total = signal(BigInt(moves.length / 2));
  const turn = signal<{ made: bigint; game?: HanoiGame }>({ made: total.peek() });
  async function seek(count: bigint) {
    const made = moves.slice(0, 2 * Number(count));
    const game = await (await whenEngine()).call("playHanoi", { disks, moves: made });
    turn.value = { made: BigInt(made.length / 2), game };
  }
  function sentence() {
    const move = turn.value.game?.move;
    return move ? hanoi.moved(move.disk, move.from, move.to) : "";
  }
  function board() {
    const { game } = turn.value;
    return game && <Pegs pegs={game.pegs} move={game.move} duration={0} />;
  }
  void seek(total.peek());
  const position = computed(() => turn.value.made);
  const reel = { position, total, complete: signal(true), seek, stop() {}, sentence };
  const film = moves ? { reel, unit: t.moves, first: 0n, last: total.peek() } : undefined;
  return { views: { board }, describe: sentence, film };
}

export function subjectOnScreen(): Subject {
  if (workspace.mode.value === "play") return workspace.subject.value === "hanoi" ? game() : puzzle();
  return workspace.mode.value === "compare" ? comparison() : run();
}
