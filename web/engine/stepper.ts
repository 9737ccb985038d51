import type { Calls, Progress, State, Target } from "./calls.gen.js";
import { abortable, type CallOptions, type Connection } from "./connection.js";
import { EngineError } from "./errors.js";

type Move = "step" | "seek" | "jump";
type OnStepper<Name> = Name extends `stepper.${infer Short}` ? Short : never;

/** What `stepper.call` can ask. */
export type QueryName = Exclude<OnStepper<keyof Calls>, Move>;
export type QueryArgs<Name extends QueryName> = Calls[`stepper.${Name}`]["args"]["args"];
export type QueryResult<Name extends QueryName> = Calls[`stepper.${Name}`]["result"];
export type MoveOptions = CallOptions<Progress>;
type Goal = Omit<Target, "number"> & { number?: number | bigint | string };

let lastNumber = 0;

/** An open run. Its moves happen in the order in which they were asked for. */
export class Stepper {
  /** The state after the last move. */
  state!: State;

  private readonly number = ++lastNumber;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly inFlight = new Set<AbortController>();
  private closed = false;
  /** The generation of the connection in which the engine last opened this run. */
  private generation: number;
  private reopening: Promise<void> | undefined;

  /** @internal */
  static async open(connection: Connection, name: "open" | "hanoi", args: object, options: MoveOptions) {
    const stepper = new Stepper(connection, name, args);
    try {
      stepper.state = await abortable(stepper.send<State>(name, args, options), options.signal);
      return stepper;
    } catch (error) {
      stepper.close();
      throw error;
    }
  }

  private constructor(
    private readonly connection: Connection,
    private readonly opener: string,
    private readonly openArgs: object,
  ) {
    this.generation = connection.generation;
  }

  /** Goes forward, stopping at the end. */
  step(count: number | bigint = 1, options?: MoveOptions): Promise<State> {
    const finite = count === Infinity || count === -Infinity ? Math.sign(count) * Number.MAX_SAFE_INTEGER : count;
    return this.move("step", { count: String(finite) }, options);
  }

  /** Goes back, stopping at the start. */
  back(count: number | bigint = 1, options?: MoveOptions): Promise<State> {
    return this.step(-count, options);
  }

  /** Goes to a step, or to the last one if there are fewer. */
  seek(step: number | bigint | string, options?: MoveOptions): Promise<State> {
    return this.move("seek", String(step), options);
  }

  /** Goes flat out to the next solution, or to another kind of step. If aborted, it stays where it got to. */
  run({ signal, onProgress, number, ...rest }: Goal & MoveOptions = {}, options?: MoveOptions): Promise<State> {
    const target: Target = { ...rest, number: number?.toString() };
    return this.move("jump", target, { signal, onProgress, ...options });
  }

  /** Asks about the run without moving it, and without waiting for moves under way. */
  call<Name extends QueryName>(name: Name, args?: QueryArgs<Name>, options?: MoveOptions): Promise<QueryResult<Name>> {
    return abortable(this.ask(name, args, options), options?.signal);
  }

  /** Frees the run, and rejects its calls that are under way. */
  close(): void {
    if (this.closed) return;
    this.closed = true;
    for (const call of this.inFlight) call.abort();
    if (this.generation === this.connection.generation)
      this.connection.send("closeStepper", this.number).catch(() => {});
  }

  private move(name: Move, args: unknown, options?: MoveOptions): Promise<State> {
    const moved = this.queue.then(async () => {
      this.state = await this.ask<State>(name, args, options);
      return this.state;
    });
    this.queue = moved.catch(() => {});
    return abortable(moved, options?.signal);
  }

  private async ask<Result>(name: string, args: unknown, options?: MoveOptions): Promise<Result> {
    if (this.generation !== this.connection.generation) {
      this.reopening ??= this.reopen().finally(() => {
        this.reopening = undefined;
      });
    }
    await this.reopening;
    return this.send(`stepper.${name}`, args, options);
  }

  /** Brings a new thread to the step that the dead one was at. */
  private async reopen(): Promise<void> {
    this.generation = this.connection.generation;
    await this.send(this.opener, this.openArgs);
    await this.send("stepper.seek", this.state.step);
  }

  /** Sends a call that either the caller's signal or `close` can stop. */
  private async send<Result>(name: string, args: unknown, { signal, onProgress }: MoveOptions = {}): Promise<Result> {
    const call = new AbortController();
    const abort = () => call.abort(signal?.reason);
    if (this.closed || signal?.aborted) abort();
    signal?.addEventListener("abort", abort);
    this.inFlight.add(call);
    try {
      const result = await this.connection.send<Result, Progress>(
        name,
        { stepper: this.number, args },
        { signal: call.signal, onProgress },
      );
      if (!this.closed) return result;
    } catch (error) {
      if (!this.closed) throw error;
    } finally {
      this.inFlight.delete(call);
      signal?.removeEventListener("abort", abort);
    }
    throw new EngineError("closed", "The stepper is closed.");
  }
}
