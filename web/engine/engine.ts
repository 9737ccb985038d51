import type { Calls, OpenArgs, Progress, Result, RunArgs } from "./calls.gen.js";
import { abortable, type CallOptions, Connection } from "./connection.js";
import { EngineError, loadError } from "./errors.js";
import type { Wasm } from "./load.js";
import { Stepper } from "./stepper.js";

/** What `engine.call` can ask. */
export type CallName = Exclude<keyof Calls, `stepper.${string}` | "open" | "hanoi" | "closeStepper">;
export type RunOptions = Omit<RunArgs, "source"> & CallOptions<Progress>;
export type OpenOptions = Omit<OpenArgs, "source"> & CallOptions<Progress>;

/** Runs programs off the main thread. Any number of calls may be under way at once. */
export class Engine {
  /** @internal */
  static async start(load: () => Promise<Wasm>): Promise<Engine> {
    const wasm = await load().catch((cause) => {
      throw loadError(cause);
    });
    const connection = new Connection(wasm);
    await connection.connect();
    return new Engine(connection);
  }

  private constructor(private readonly connection: Connection) {}

  /** Runs a program to its result. A fault in the program is in the result's `error`. */
  async run(source: string, { signal, onProgress, ...options }: RunOptions = {}): Promise<Result> {
    return this.call("run", { ...options, source: required(source) }, { signal, onProgress });
  }

  /** Opens a program at step 0. */
  async open(source: string, { signal, onProgress, ...options }: OpenOptions = {}): Promise<Stepper> {
    return Stepper.open(this.connection, "open", { ...options, source: required(source) }, { signal, onProgress });
  }

  /** Opens the Hanoi frame machine at step 0. */
  hanoi(disks: number): Promise<Stepper> {
    return Stepper.open(this.connection, "hanoi", { disks }, {});
  }

  /** Makes any of the engine's calls by name. */
  call<Name extends CallName>(
    name: Name,
    args: Calls[Name]["args"],
    options?: CallOptions<Calls[Name]["progress"]>,
  ): Promise<Calls[Name]["result"]> {
    return abortable(this.connection.send(name, args, options), options?.signal);
  }

  /** Ends the engine's thread, and rejects the calls that are under way. */
  close(): void {
    this.connection.close();
  }
}

/** A missing source would otherwise cross as an empty program, which has a solution. */
function required(source: string): string {
  if (typeof source !== "string") throw new EngineError("call", "source must be a string");
  return source;
}
