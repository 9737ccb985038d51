// dist/engine.js: the package's JavaScript API, for browsers and Node.
import { Engine } from "./engine.js";

export type * from "./calls.gen.js";
export type { CallOptions } from "./connection.js";
export type { CallName, Engine, OpenOptions, RunOptions } from "./engine.js";
export { EngineError, type EngineErrorKind } from "./errors.js";
export type { MoveOptions, QueryArgs, QueryName, QueryResult, Stepper } from "./stepper.js";

/** Loads the engine and starts its thread. */
export function createEngine(): Promise<Engine> {
  return Engine.start(async () => ({ url: new URL("./ambler.wasm", import.meta.url).href }));
}
