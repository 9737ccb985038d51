// One open run, as signals. The page has one; a comparison has two.
import { batch, computed, signal } from "@preact/signals";
import type { About, Extent, ProgramArgs, Progress, State, Target } from "../engine/calls.gen";
import type { MoveOptions, Stepper } from "../engine/page";
import { reportFailure, whenEngine } from "./engine";

export type Runnable = { disks: number } | { source: string; strategy?: string; seed?: string };

/** How far a new run looks ahead to give the Timeline its range, and for how long at most. */
const lookAhead = { steps: 1_000_000, milliseconds: 3000 };
/** A move that takes longer than this, in milliseconds, shows its progress and can be stopped. */
const patience = 200;

function failsToStart(state: State): boolean {
  return state.step === "0" && state.error !== undefined;
}

export class Session {
  /** For queries, such as a tree. Move it only through the session. */
  readonly stepper = signal<Stepper | undefined>(undefined);
  readonly about = signal<About | undefined>(undefined);
  readonly state = signal<State | undefined>(undefined);
  readonly extent = signal<Extent | undefined>(undefined);
  /** What was last opened: the text that `error` and the state's spans point into. */
  readonly opened = signal<Runnable | undefined>(undefined);
  /** Why the text cannot start. The run before it, if kept, stays on show and does not move. */
  readonly fault = signal<State["error"]>(undefined);
  readonly error = computed(() => this.fault.value ?? this.state.value?.error);
  /** The program being run, unless it is the Hanoi machine or its text cannot start. */
  readonly program = computed<ProgramArgs | undefined>(() => {
    const opened = this.opened.value;
    if (!opened || "disks" in opened || this.fault.value) return undefined;
    return { source: opened.source, seed: Number(opened.seed ?? 0) };
  });
  /** True while a long move is under way. */
  readonly busy = signal(false);
  readonly progress = signal<Progress | undefined>(undefined);

  private life = new AbortController();
  private moves = new AbortController();
  private queue: Promise<unknown> = Promise.resolve();
  private wanted: string | undefined;
  private seeking = false;

  /** Opens a run at step 0. With `keep`, the last one stays on show until the new one can start. */
  open(runnable: Runnable, { keep = false } = {}): Promise<void> {
    this.callOff();
    if (!keep) this.show(undefined);
    const opened = this.start(runnable, this.life.signal).catch(reportFailure);
    this.queue = opened;
    return opened;
  }

  close() {
    this.callOff();
    this.show(undefined);
  }

  step(count = 1) {
    return this.move((stepper, options) => stepper.step(count, options));
  }

  back(count = 1) {
    return this.move((stepper, options) => stepper.back(count, options));
  }

  /** Goes flat out to the next solution, or to another target. */
  run(target: Target = {}) {
    return this.move((stepper, options) => stepper.run(target, options));
  }

  /** Goes to a step, or to a moment from a link. Of the seeks that are waiting, only the latest is made. */
  seek(moment: string | bigint) {
    const wanted = String(moment);
    this.wanted = wanted;
    if (this.seeking && this.busy.peek()) this.stop();
    return this.move(async (stepper, options) => {
      if (this.wanted !== wanted) return stepper.state;
      this.seeking = true;
      try {
        return await stepper.seek(wanted, options);
      } finally {
        this.seeking = false;
      }
    });
  }

  /** Stops the move under way wherever it has got to, and drops those that wait behind it. */
  stop() {
    this.moves.abort();
    this.moves = new AbortController();
  }

  private callOff() {
    this.stop();
    this.life.abort();
    this.life = new AbortController();
  }

  private async start(runnable: Runnable, signal: AbortSignal) {
    const engine = await whenEngine();
    signal.throwIfAborted();
    const stepper = await ("disks" in runnable
      ? engine.hanoi(runnable.disks)
      : engine.open(runnable.source, { strategy: runnable.strategy, seed: Number(runnable.seed ?? 0), signal }));
    try {
      const [about, extent] = await Promise.all([stepper.call("about"), stepper.call("extent")]);
      signal.throwIfAborted();
      const fault = failsToStart(stepper.state) ? stepper.state.error : undefined;
      batch(() => {
        if (!fault || !this.stepper.peek()) this.show({ stepper, about, extent });
        this.opened.value = runnable;
        this.fault.value = fault;
      });
      if (!fault && !extent.complete) this.explore(stepper);
    } finally {
      if (this.stepper.peek() !== stepper) stepper.close();
    }
  }

  private show(run: { stepper: Stepper; about: About; extent: Extent } | undefined) {
    this.stepper.peek()?.close();
    batch(() => {
      this.stepper.value = run?.stepper;
      this.about.value = run?.about;
      this.extent.value = run?.extent;
      this.state.value = run?.stepper.state;
      this.opened.value = undefined;
      this.fault.value = undefined;
    });
  }

  private explore(stepper: Stepper) {
    const signal = AbortSignal.timeout(lookAhead.milliseconds);
    const explored = stepper.call("explore", lookAhead.steps, { signal });
    this.measure(
      stepper,
      explored.catch((error) => (signal.aborted ? stepper.call("extent") : Promise.reject(error))),
    );
  }

  private measure(stepper: Stepper, answer: Promise<Extent>) {
    answer.then((extent) => {
      if (stepper === this.stepper.peek()) this.extent.value = extent;
    }, reportFailure);
  }

  /** Makes a move after those before it. It resolves to nothing if the move was stopped or failed. */
  private move(make: (stepper: Stepper, options: MoveOptions) => Promise<State>): Promise<State | undefined> {
    const { signal } = this.moves;
    const moved = this.queue.then(async () => {
      const stepper = this.stepper.peek();
      if (!stepper || signal.aborted || this.fault.peek()) return undefined;
      const onProgress = (progress: Progress) => {
        if (!signal.aborted) this.progress.value = progress;
      };
      const slow = setTimeout(() => {
        this.busy.value = true;
      }, patience);
      const state = await make(stepper, { signal, onProgress }).catch(reportFailure);
      if (!state && signal.aborted) await stepper.step(0).catch(reportFailure);
      clearTimeout(slow);
      this.arrive(stepper);
      return state;
    });
    this.queue = moved;
    return moved;
  }

  private arrive(stepper: Stepper) {
    const isCurrent = stepper === this.stepper.peek();
    batch(() => {
      this.busy.value = false;
      this.progress.value = undefined;
      if (isCurrent) this.state.value = stepper.state;
    });
    const extent = this.extent.peek();
    if (isCurrent && extent && !extent.complete && BigInt(stepper.state.step) >= BigInt(extent.steps)) {
      this.measure(stepper, stepper.call("extent"));
    }
  }
}
