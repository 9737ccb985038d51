// Hanoi played by hand. The engine knows the rules and the best way on; the workspace keeps the moves made.
import { batch, computed, signal } from "@preact/signals";
import { reportFailure, whenEngine } from "../app/engine";
import { keptMoves } from "../app/games";
import { workspace } from "../app/workspace";
import type { HanoiGame, Move } from "../engine/calls.gen";
import { reducedMotion } from "../ui";
import type { Point } from "./geometry";

interface Turn {
  position: HanoiGame;
  moves: number;
  /** How many of the moves "Finish from here" made. The workspace spells those in lower case. */
  helped: number;
}

/** Finishing by itself, the game takes about this long over what is left, within the limits of a move's time. */
const finishingTime = 12_000;
const quickestMove = 16;
const slowestMove = 520;

export class Game {
  readonly turn = signal<Turn | undefined>(undefined);
  readonly position = computed(() => this.turn.value?.position);
  readonly refusal = signal<Move | undefined>(undefined);
  /** The peg whose top disk is in hand, and where it has been dragged to. */
  readonly held = signal<{ peg: number; at?: Point } | undefined>(undefined);
  readonly hinting = signal(false);
  /** The time that each move takes while the game finishes by itself. */
  readonly pace = signal<number | undefined>(undefined);

  private queue: Promise<unknown> = Promise.resolve();
  private finishing: object | undefined;
  private made = "";
  private readonly opening = workspace.opening.peek();

  constructor(private readonly disks: number) {
    // Moves from a link may be illegal, and the reader's own game then goes on.
    for (const made of new Set([workspace.moves.peek() ?? "", keptMoves(disks) ?? "", ""])) {
      this.enqueue(() => this.turn.peek() ?? this.resume(made));
    }
  }

  /** Makes a move after those before it, or shows why it cannot be made. */
  move(from: string, to: string) {
    this.stop();
    this.enqueue(() => this.goTo(this.made + from + to));
  }

  undo() {
    this.stop();
    this.enqueue(() => this.goTo(this.made.slice(0, -2)));
  }

  restart() {
    this.stop();
    this.enqueue(() => this.goTo(""));
  }

  hint() {
    this.stop();
    this.enqueue(() => this.show(this.turn.peek(), true));
  }

  /** Follows the hints to the end, until stopped. */
  async finish() {
    const own = {};
    this.stop();
    this.finishing = own;
    await this.queue;
    const pace = Math.max(quickestMove, Math.min(slowestMove, finishingTime / Number(this.position.peek()?.left)));
    for (let next = this.position.peek()?.hint; next && this.finishing === own; next = this.position.peek()?.hint) {
      const { from, to } = next;
      this.pace.value = pace;
      await this.enqueue(() => this.goTo(this.made + (from + to).toLowerCase()));
      await new Promise((resolve) => setTimeout(resolve, pace));
    }
    if (this.finishing === own) this.stop();
  }

  /** Ends whatever is under way: finishing, or a move with its disk still in hand. */
  stop() {
    this.held.value = undefined;
    this.finishing = undefined;
    this.pace.value = undefined;
  }

  /** How long a disk takes to fly. */
  readonly travelTime = computed(() => {
    const pace = this.pace.value ?? slowestMove;
    return reducedMotion.value || pace < 100 ? 0 : pace * 0.9;
  });

  private enqueue(action: () => unknown) {
    this.queue = this.queue.then(action).catch(reportFailure);
    return this.queue;
  }

  /** It rejects, naming the move, if one is illegal. The engine takes a last move as an attempt, so one is added. */
  private async resume(made: string) {
    await (await whenEngine()).call("playHanoi", { disks: this.disks, moves: `${made}AB` });
    await this.goTo(made);
  }

  private async goTo(made: string) {
    const position = await (await whenEngine()).call("playHanoi", { disks: this.disks, moves: made });
    // Another game may have opened meanwhile.
    if (this.opening !== workspace.opening.peek() || this.disks !== workspace.disks.peek()) return;
    if (position.move?.refused) {
      this.refusal.value = position.move;
      return;
    }
    this.made = made;
    workspace.moves.value = made || undefined;
    this.show({ position, moves: made.length / 2, helped: made.replace(/[A-C]/g, "").length / 2 });
  }

  private show(turn: Turn | undefined, hinting = false) {
    batch(() => {
      this.turn.value = turn;
      this.refusal.value = undefined;
      this.hinting.value = hinting;
    });
  }
}
