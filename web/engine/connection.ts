// The line to the engine: numbers the calls, routes their replies and progress, and replaces a dead thread.
import type { Failure, Piece, Result as RunResult } from "./calls.gen.js";
import { describe, EngineError, loadError } from "./errors.js";
import type { Wasm } from "./load.js";
import { startThread, type Thread } from "./thread.js";

export interface CallOptions<Progress> {
  /** Stops the call, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Hears, many times a second, how a long call is getting on. */
  onProgress?: (progress: Progress) => void;
}

/** A thread that has calls and says nothing for this long is taken for dead. */
const patienceSeconds = 15;

/** In Node, a timer keeps the process alive until it is told not to. */
type Timer = ReturnType<typeof setInterval> & { ref?(): void; unref?(): void };

interface Pending {
  reject(error: EngineError): void;
  report(progress: unknown): void;
  /** The parts of a long output, which come ahead of the reply. */
  printed: Piece[];
}

export class Connection {
  /** Rises each time the thread is lost, and with it every open stepper. */
  generation = 0;

  private thread: Promise<Thread> | undefined;
  private closed = false;
  private lastId = 0;
  private readonly pending = new Map<number, Pending>();
  private watchdog: Timer | undefined;
  private silentSeconds = 0;

  /** @internal */
  constructor(private wasm: Wasm) {}

  /** @internal Starts the thread, unless it is running. */
  connect(): Promise<Thread> {
    if (this.closed) return Promise.reject(new EngineError("closed", "The engine is closed."));
    const { generation } = this;
    this.thread ??= startThread(
      this.wasm,
      (id, news) => this.hear(id, news),
      (cause) => this.crash(generation, cause),
    ).then(
      ({ thread, module }) => {
        this.wasm = module;
        return thread;
      },
      (cause) => {
        this.thread = undefined;
        throw loadError(cause);
      },
    );
    return this.thread;
  }

  /** Settles when the engine has finished with the call, which for a cancelled one is a little after the signal. */
  async send<Result, Progress>(name: string, args: unknown, options: CallOptions<Progress> = {}): Promise<Result> {
    const { signal, onProgress } = options;
    const { generation } = this;
    const thread = await this.connect();
    if (generation !== this.generation) return this.send(name, args, options);
    signal?.throwIfAborted();

    const id = ++this.lastId;
    const cancel = () => thread.cancel(id);
    const printed: Piece[] = [];
    const report = (progress: Progress) => signal?.aborted || onProgress?.(progress);
    signal?.addEventListener("abort", cancel);
    try {
      const reply = await new Promise<string>((resolve, reject) => {
        this.track(id, { reject, report, printed });
        thread.call(id, name, args, onProgress !== undefined).then(resolve, (cause) => {
          if (cause?.name === "DataCloneError") reject(new EngineError("call", describe(cause)));
          else this.crash(generation, cause);
        });
      });
      const { value, failure }: { value: Result; failure?: Failure } = JSON.parse(reply);
      if (failure) throw new EngineError(failure.internal ? "crash" : "call", failure.message, failure.text);
      if (printed.length > 0) putInFront(printed, value as RunResult);
      return value;
    } finally {
      signal?.removeEventListener("abort", cancel);
      this.untrack(id);
    }
  }

  close(): void {
    this.closed = true;
    this.drop(new EngineError("closed", "The engine is closed."));
  }

  private track(id: number, call: Pending): void {
    this.pending.set(id, call);
    this.watchdog ??= setInterval(() => this.tick(), 1000);
    this.watchdog.ref?.();
  }

  private untrack(id: number): void {
    this.silentSeconds = 0;
    this.pending.delete(id);
    // The next tick stops the timer. To set one for every call would slow the short ones.
    if (this.pending.size === 0) this.watchdog?.unref?.();
  }

  /** Counting ticks rather than reading the clock forgives a tab that was asleep. */
  private tick(): void {
    if (this.pending.size === 0) {
      clearInterval(this.watchdog);
      this.watchdog = undefined;
    } else if (++this.silentSeconds > patienceSeconds) {
      this.crash(this.generation, "it stopped answering");
    }
  }

  private hear(id?: number, news?: string | Piece[]): void {
    this.silentSeconds = 0;
    if (id === undefined || news === undefined) return;
    const call = this.pending.get(id);
    if (typeof news === "string") call?.report(JSON.parse(news));
    else if (call) extend(call.printed, news);
  }

  private crash(generation: number, cause: unknown): void {
    if (generation === this.generation) this.drop(new EngineError("crash", `The engine failed: ${describe(cause)}`));
  }

  private drop(error: EngineError): void {
    this.generation++;
    this.thread?.then((thread) => thread.close()).catch(() => {});
    this.thread = undefined;
    for (const call of this.pending.values()) call.reject(error);
  }
}

function extend(pieces: Piece[], more: Piece[]): void {
  for (const piece of more) {
    const last = pieces[pieces.length - 1];
    if (last?.stderr === piece.stderr) last.text += piece.text;
    else if (piece.text) pieces.push(piece);
  }
}

/** Completes a result with the output that came ahead of it. Unlike `join`, `+` copies no text. */
function putInFront(pieces: Piece[], result: RunResult): void {
  extend(pieces, result.pieces ?? [{ text: result.output, stderr: false }]);
  const stream = (stderr: boolean) =>
    pieces.reduce((text, piece) => (piece.stderr === stderr ? text + piece.text : text), "");
  const stderr = stream(true);
  Object.assign(result, { output: stream(false) }, stderr && { stderr, pieces });
}

/** Follows `work`, but rejects as soon as the signal fires. */
export function abortable<T>(work: Promise<T>, signal?: AbortSignal): Promise<T> {
  if (!signal) return work;
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}
