// The clock of a comparison. It counts values tried, so both runs always have had the same chances.
import { computed, type Signal, signal } from "@preact/signals";
import type { Session } from "../app/session";
import type { Clock } from "../transport/clock";
import { unasked } from "../transport/player";

/** Run goes in strides of about this many milliseconds, so that both sides are seen to move. */
const strideTime = 50;

export function triedBy(side: Session): number {
  return side.state.value?.search?.counts.choices ?? 0;
}

function totalOf(side: Session): number {
  return Math.max(triedBy(side), side.extent.value?.counts.choices ?? 0);
}

/** Takes a run to its nth value, or to its end if that is its last. */
function bring(side: Session, count: number): Promise<unknown> {
  if (count <= 0) return side.seek(0n);
  const extent = side.extent.peek();
  if (!extent?.complete || count < extent.counts.choices) return side.run({ until: "choice", number: String(count) });
  return side.state.peek()?.done ? Promise.resolve() : side.seek(extent.steps);
}

export class Race implements Clock {
  readonly position = computed(() => BigInt(Math.max(...this.sides.map(triedBy))));
  readonly total = computed(() => BigInt(Math.max(...this.sides.map(totalOf))));
  readonly complete = computed(() => this.sides.every((side) => side.extent.value?.complete));
  readonly marks = signal<readonly bigint[]>([]);
  readonly busy = computed(() => this.running.value || this.sides.some((side) => side.busy.value));
  /** Where the rival is once the main run has ended. Until then, the main run's step says where both are. */
  readonly rivalStep = computed(() => {
    const [main, rival] = this.sides.map((side) => side.state.value);
    return this.linkedStep.value ?? (main?.done ? rival?.place : undefined);
  });

  /** The rival's step in the document that was opened, until it is there. */
  private readonly linkedStep: Signal<string | undefined>;
  private resuming: Promise<void> | undefined;
  private readonly running = signal(false);
  private wanted: number | undefined;
  private travelling: Promise<void> | undefined;

  constructor(
    private readonly sides: readonly [main: Session, rival: Session],
    rivalStep: string | undefined,
  ) {
    this.linkedStep = signal(rivalStep);
  }

  forgetRivalStep() {
    this.linkedStep.value = undefined;
  }

  step(count: number) {
    return this.goTo((this.wanted ?? Number(this.position.peek())) + count);
  }

  async advance(count: number) {
    const before = this.position.peek();
    await this.step(count);
    return this.position.peek() > before && !this.sides.every((side) => side.state.peek()?.done);
  }

  seek(position: bigint) {
    return this.goTo(Number(position));
  }

  async run() {
    this.running.value = true;
    for (let stride = 1000; this.running.peek(); ) {
      const started = performance.now();
      if (!(await this.advance(stride))) break;
      stride = Math.ceil(stride * (performance.now() - started < strideTime ? 2 : 0.7));
    }
    this.running.value = false;
  }

  stop() {
    const interrupted = this.sides.some((side) => side.busy.peek());
    this.running.value = false;
    if (!interrupted) return;
    for (const side of this.sides) side.stop();
    Promise.resolve(this.travelling).then(() => this.level());
  }

  /** Brings the rival level with the main run, which an edit, a link or a jump has moved by itself. */
  level() {
    const [main, rival] = this.sides;
    if (this.travelling) return;
    const hasEnded = main.state.peek()?.done;
    const step = this.linkedStep.peek();
    if (hasEnded && step) {
      this.resuming ??= unasked(() => rival.seek(step)).then(() => this.forgetRivalStep());
    } else if (!hasEnded || triedBy(rival) <= triedBy(main)) {
      const isAtLast = rival.extent.peek()?.complete && triedBy(main) >= totalOf(rival);
      if (isAtLast || triedBy(rival) !== triedBy(main)) bring(rival, triedBy(main));
    }
  }

  /** Of the positions asked for during a move, only the last is visited. */
  private goTo(position: number): Promise<void> {
    const last = this.complete.peek() ? Number(this.total.peek()) : Number.MAX_SAFE_INTEGER;
    this.wanted = Math.max(0, Math.min(position, last));
    this.forgetRivalStep();
    this.travelling ??= this.travel();
    return this.travelling;
  }

  private async travel() {
    for (let reached: number | undefined; reached !== this.wanted; ) {
      const count = this.wanted ?? 0;
      await Promise.all(this.sides.map((side) => bring(side, count)));
      reached = count;
    }
    this.wanted = undefined;
    this.travelling = undefined;
  }
}
