// The page's one engine, and what has gone wrong with it, if anything.
import { signal } from "@preact/signals";
import { createPageEngine, type Engine, EngineError } from "../engine/page";
import { plainText } from "../ui";

export const engine = signal<Engine | undefined>(undefined);
/** Why the engine could not be loaded. */
export const loadFailure = signal<string | undefined>(undefined);
/** The last call that failed through no fault of the program, such as when the worker died. */
export const mishap = signal<EngineError | undefined>(undefined);

let loading = false;
let arrive: (loaded: Engine) => void;
const arrival = new Promise<Engine>((resolve) => {
  arrive = resolve;
});

/** Loads the engine, or tries again after a failure. */
export async function loadEngine() {
  if (loading || engine.peek()) return;
  loading = true;
  loadFailure.value = undefined;
  try {
    engine.value = await createPageEngine();
    arrive(engine.value);
  } catch (error) {
    loadFailure.value = reasonOf(error);
  } finally {
    loading = false;
  }
}

/** The engine, once it has loaded. It waits through failures for a retry that works. */
export function whenEngine(): Promise<Engine> {
  if (loadFailure.peek() === undefined) loadEngine();
  return arrival;
}

/** Handles a rejected call to the engine: one that was called off is dropped, and any other is shown. */
export function reportFailure(error: unknown): undefined {
  if (error instanceof DOMException && error.name === "AbortError") return;
  if (!(error instanceof EngineError)) throw error;
  if (error.kind !== "closed") mishap.value = error;
}

/** Why something failed, in the reader's language where the engine has it. */
export function reasonOf(error: unknown): string {
  if (error instanceof EngineError && error.text) return plainText(error.text);
  return error instanceof Error ? error.message : String(error);
}
