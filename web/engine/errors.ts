import type { Text } from "./calls.gen.js";

/**
 * - `load`: the engine could not be fetched or started. Creating it again tries again.
 * - `call`: the call made no sense, such as an unknown strategy or 65 disks.
 * - `crash`: the engine failed during the call. The next call finds it working.
 * - `closed`: the engine or the stepper has been closed.
 */
export type EngineErrorKind = "load" | "call" | "crash" | "closed";

/** Why a call was rejected. A fault in a program is never one: it is part of the result. */
export class EngineError extends Error {
  override readonly name = "EngineError";

  constructor(
    readonly kind: EngineErrorKind,
    message: string,
    /** The message in English and Chinese, where the engine has both. */
    readonly text?: Text,
  ) {
    super(message);
  }
}

export function describe(cause: unknown): string {
  return cause instanceof Error ? cause.message : String(cause);
}

export function loadError(cause: unknown): EngineError {
  return Object.assign(new EngineError("load", `The engine could not be loaded: ${describe(cause)}`), { cause });
}
