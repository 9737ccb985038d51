// The board of the page's main run, with "Why not?" on its squares.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { AtLine } from "../app/AtLine";
import { useReply } from "../app/ask";
import { about, session, state } from "../app/run";
import { workspace } from "../app/workspace";
import type { About, Layout, Search, State, WhyNot } from "../engine/calls.gen";
import { playing, speed } from "../transport/player";
import { Button, formatCount, Icon, Message } from "../ui";
import { BoardView } from "./BoardView";
import { browsed } from "./browsed";
import { ClueList, ClueText } from "./ClueList";
import { t } from "./messages";
import { keyOf, type Scene, type Square, strikeAt, valueOn } from "./scene";

/** In steps a second. */
const fastestFollowed = 50;

function sceneOf({ search, event }: State): Scene {
  return {
    cells: search?.cells ?? [],
    mood: event === "solution" ? "solution" : "search",
    failedClue: search?.test?.held === false ? search.test.clue : undefined,
    litClue: workspace.selectedClue.value,
  };
}

/** What the marks on the board mean just now: the clue that failed, or those that struck values. */
function Caption({ search, clues }: { search: Search | undefined; clues: About["clues"] }) {
  if (search?.test?.held === false && search.test.filled) {
    return (
      <p class="board-caption board-caption-failing">
        <Icon name="failure" />
        <span>
          <code>{search.test.filled}</code> {search.test.clue < 0 ? t.deadEnd : t.isFalse}
        </span>
      </p>
    );
  }
  const strikes = search?.cells.flatMap((cell) => cell.struck?.filter((strike) => strike.fresh) ?? []) ?? [];
  const strikers = [...new Set(strikes.map((strike) => strike.clue))].filter((clue) => clue >= 0);
  if (strikers.length > 0) {
    return (
      <p class="board-caption board-caption-striking">
        <span>
          {t.struckBy}{" "}
          {strikers.map((clue, index) => (
            <span key={clue}>
              {index > 0 && " · "}
              <ClueText clue={clues[clue]} />
            </span>
          ))}
        </span>
      </p>
    );
  }
  return (
    <p class="board-caption" data-picture-skip>
      {clues.length > 0 && <span>{t.askWhyNot}</span>}
    </p>
  );
}

interface WhyNotProps {
  square: Square;
  layout: Layout;
  clues: About["clues"];
  onClose: () => void;
}

function questionOn(layout: Layout, square: Square): string {
  if ("a" in square) {
    const [first, second] = [square.a, square.b].sort((a, b) => a - b).map((choice) => layout.choices[choice].label);
    return t.whyApart(first, second);
  }
  const [{ name, label, values }, shown = ""] = [layout.choices[square.choice], valueOn(layout, square)];
  const isItem = layout.kind === "logic" || shown !== values[square.position];
  return isItem ? t.whyApart(label, shown) : t.whyNot(name, shown);
}

function WhyNotCard({ square, layout, clues, onClose }: WhyNotProps) {
  const program = session.program.value;
  const { value, refusal, fresh } = useReply<WhyNot>(
    (engine, { signal }) =>
      program &&
      ("a" in square
        ? engine.call("whyApart", { ...program, ...square }, { signal })
        : engine.call(
            "whyNot",
            { ...program, cell: { choice: square.choice, position: square.position } },
            { signal },
          )),
    [program?.source, square],
  );
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // The card keeps to the half of the board that the square is not in.
    const board = card.current?.parentElement;
    const [whole, ring] = [board, board?.querySelector(".board-ring")].map((element) =>
      element?.getBoundingClientRect(),
    );
    if (whole && ring) card.current?.toggleAttribute("data-above", ring.top + ring.bottom > whole.top + whole.bottom);
  }, [square]);
  const fault = session.fault.value;
  const sentence = fresh && (value?.sentence ?? refusal?.text);
  const strike = "choice" in square && strikeAt(state.value?.search?.cells[square.choice], square.position);
  return (
    <div ref={card} class="board-why">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <div class="board-why-text" role="status" tabIndex={0}>
        <strong>{questionOn(layout, square)}</strong>
        {fault ? (
          <p>
            {t.mendFirst} <AtLine line={fault.line} reason={fault.text} />
          </p>
        ) : (
          <p>{sentence ? <Message text={sentence} /> : (fresh && refusal?.message) || t.thinking}</p>
        )}
        {fresh && value && <ClueList clues={clues} indexes={value.clues} />}
        {strike && strike.clue >= 0 && (
          <p class="muted">
            {t.struckBy} <ClueText clue={clues[strike.clue]} />
          </p>
        )}
      </div>
      <Button variant="quiet" icon="close" label={t.close} onClick={onClose} />
    </div>
  );
}

export function Board() {
  const [asked, setAsked] = useState<{ square: Square; layout: Layout }>();
  const { layout, clues = [] } = about.value ?? {};
  const now = state.value;
  if (!now) return <div class="board" />;
  if (!layout || layout.choices.length === 0) return <p class="board-fallback">{t.noChoices}</p>;

  const solution = browsed.value?.over === now ? browsed.value.solution : undefined;
  const scene: Scene = solution ? { cells: solution.picks, mood: "solution" } : sceneOf(now);
  const differences = solution?.picks.flatMap(({ differs, position }, choice) =>
    differs ? [{ choice, position }] : [],
  );
  const square = asked?.layout === layout ? asked.square : undefined;

  function onPick(picked: Square) {
    const again = square && keyOf(square) === keyOf(picked);
    setAsked(again || !layout ? undefined : { square: picked, layout });
    return false;
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: Escape reaches here from the squares and the card
    <div class="board" onKeyDown={(event) => event.key === "Escape" && setAsked(undefined)}>
      {layout.why && (
        <p class="board-fallback">
          <Icon name="warning" /> <Message text={layout.why} />
        </p>
      )}
      <BoardView
        racing={playing.value && speed.value > fastestFollowed}
        layout={layout}
        scene={scene}
        ringed={square ? [square] : differences}
        onPick={onPick}
      />
      {solution ? (
        <p class="board-caption">
          <Icon name="solution" />
          {t.solution(formatCount(solution.index + 1))}
        </p>
      ) : (
        <Caption search={now.search} clues={clues} />
      )}
      {square && <WhyNotCard square={square} layout={layout} clues={clues} onClose={() => setAsked(undefined)} />}
    </div>
  );
}
