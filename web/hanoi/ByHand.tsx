import type { TargetedPointerEvent } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { documentTitle } from "../app/title";
import { workspace } from "../app/workspace";
import { Button, formatCount, Icon, Message } from "../ui";
import { DiskCount } from "./DiskCount";
import { Game } from "./game";
import type { Geometry, Point } from "./geometry";
import { t } from "./messages";
import { Pegs, pegNames } from "./Pegs";
import { tower } from "./RunPegs";
import "./game.css";

/** A press that travels further than this, in pixels, is a drag. */
const dragDistance = 8;
const pegKeys = [
  ["1", "a"],
  ["2", "b"],
  ["3", "c"],
];

function Table({ game }: { game: Game }) {
  const { held } = game;
  const press = useRef<{ start: Point; dragged: boolean } | undefined>(undefined);
  const position = game.position.value;
  const pegs = position?.pegs ?? tower(workspace.disks.value);

  function pick(peg: number) {
    const from = held.peek()?.peg;
    game.stop();
    if (from === undefined) held.value = { peg };
    else if (from !== peg) game.move(pegNames[from], pegNames[peg]);
  }

  useEffect(() => {
    function onKeyDown({ key, target, isComposing, ctrlKey, metaKey, altKey }: KeyboardEvent) {
      if (isComposing || altKey || (target instanceof Element && target.closest("input, dialog, .menu"))) return;
      const peg = pegKeys.findIndex((keys) => keys.includes(key.toLowerCase()));
      if (key === "Escape") held.value = undefined;
      else if (key.toLowerCase() === "z") game.undo();
      else if (peg >= 0 && !ctrlKey && !metaKey) pick(peg);
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [game]);

  function targets(geometry: Geometry) {
    const pointOf = ({ currentTarget, clientX, clientY }: TargetedPointerEvent<HTMLElement>): Point => {
      const box = currentTarget.getBoundingClientRect();
      return { x: clientX - box.left + currentTarget.offsetLeft, y: clientY - box.top };
    };
    return pegNames.map((name, peg) => (
      <button
        key={name}
        type="button"
        class="game-peg"
        style={{ left: `${geometry.left + (peg * geometry.width) / 3}px`, width: `${geometry.width / 3}px` }}
        aria-label={t.peg(name, pegs[peg].join(", "))}
        aria-pressed={held.value?.peg === peg}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          press.current = { start: pointOf(event), dragged: false };
        }}
        onPointerMove={(event) => {
          const at = pointOf(event);
          if (!press.current || event.buttons === 0 || pegs[peg].length === 0) return;
          press.current.dragged ||=
            Math.hypot(at.x - press.current.start.x, at.y - press.current.start.y) > dragDistance;
          if (press.current.dragged) held.value = { peg, at };
        }}
        onPointerUp={(event) => {
          if (press.current) pick(press.current.dragged ? geometry.nearestPeg(pointOf(event).x) : peg);
          press.current = undefined;
        }}
        onPointerCancel={() => {
          press.current = undefined;
          held.value = undefined;
        }}
        // Pointers are handled above; a click with no count comes from a key or a screen reader.
        onClick={(event) => event.detail === 0 && pick(peg)}
      />
    ));
  }

  const hint = game.hinting.value ? position?.hint : undefined;
  const move = held.value ? undefined : (game.refusal.value ?? hint ?? position?.move);
  return (
    <>
      <div class={position?.won ? "game-table game-won" : "game-table"}>
        <Pegs
          pegs={pegs}
          move={move}
          proposed={move === hint}
          held={held.value}
          duration={game.travelTime.value}
          overlay={targets}
        />
      </div>
      <p class="narration game-words" role="status" aria-live={game.pace.value ? "off" : "polite"}>
        <Sentence game={game} held={held.value?.peg} />
      </p>
    </>
  );
}

function Sentence({ game, held }: { game: Game; held?: number }) {
  const { position, moves = 0, helped = 0 } = game.turn.value ?? {};
  const refused = game.refusal.value?.refused;
  if (held !== undefined) {
    const disk = position?.pegs[held].at(-1);
    return <span>{disk ? t.holding(disk) : t.peg(pegNames[held], "")}</span>;
  }
  if (refused)
    return (
      <>
        <Icon name="failure" />
        <span>
          <Message text={refused} />
        </span>
      </>
    );
  if (position?.won) {
    const made = formatCount(moves);
    const praise = String(moves) === position.best ? t.perfect(made) : t.won(made, formatCount(position.best));
    return (
      <>
        <Icon name="solution" />
        {helped > 0 ? (
          <span>{t.finishedFor(formatCount(moves - helped), formatCount(helped))}</span>
        ) : (
          <strong>{praise}</strong>
        )}
      </>
    );
  }
  if (game.hinting.value && position?.hint) {
    const { disk, from, to } = position.hint;
    return (
      <>
        <Icon name="hint" />
        <span>{t.hinted(disk, from, to, formatCount(position.left))}</span>
      </>
    );
  }
  return <span>{position?.move ? t.moved(position.move.disk, position.move.from, position.move.to) : t.gameHelp}</span>;
}

/** Everything under the header while the reader moves the disks. */
export function ByHand() {
  const count = workspace.disks.value;
  const game = useMemo(() => new Game(count), [count]);
  useEffect(() => () => game.stop(), [game]);
  const { position, moves = 0 } = game.turn.value ?? {};
  return (
    <div class="game">
      <div class="stage-head">
        <div class="stage-title stage-title-long">
          <h1 class="numeric">
            {position ? t.score(formatCount(moves), formatCount(position.best)) : documentTitle()}
          </h1>
          <p>{t.gameRule}</p>
        </div>
        <div class="stage-tools">
          <DiskCount />
          <Button
            onClick={() => {
              workspace.mode.value = "watch";
            }}
          >
            {t.watch}
          </Button>
        </div>
      </div>
      <Table key={game} game={game} />
      <div class="game-buttons">
        <Button icon="undo" disabled={moves === 0 && !game.held.value} onClick={() => game.undo()}>
          {t.undo}
        </Button>
        <Button variant="primary" icon="hint" disabled={position?.won} onClick={() => game.hint()}>
          {t.hint}
        </Button>
        {game.pace.value ? (
          <Button icon="stop" onClick={() => game.stop()}>
            {t.stopFinishing}
          </Button>
        ) : (
          <Button icon="run" disabled={position?.won} onClick={() => game.finish()}>
            {t.finish}
          </Button>
        )}
        <Button icon="restart" disabled={moves === 0 && !game.held.value} onClick={() => game.restart()}>
          {t.again}
        </Button>
      </div>
    </div>
  );
}
