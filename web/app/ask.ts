// Two ways for a view to ask the engine something.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Engine, EngineError } from "../engine/page";
import { engine, reportFailure } from "./engine";

interface Asking<T> {
  signal: AbortSignal;
  onProgress: (partial: T) => void;
}

interface Reply<T> {
  value?: T;
  /** Why the engine would not answer, or could not. */
  refusal?: EngineError;
  /** False while `value` still answers an earlier question. */
  fresh: boolean;
}

/** Asks again whenever an input changes, calling off the question before. `ask` may decline with undefined. */
export function useReply<T>(
  ask: (engine: Engine, options: Asking<T>) => Promise<T> | undefined,
  inputs: unknown[],
): Reply<T> {
  const [reply, setReply] = useState<Omit<Reply<T>, "fresh"> & { inputs: unknown[] }>();
  const current = engine.value;
  useLayoutEffect(() => {
    if (!current) return undefined;
    const call = new AbortController();
    const receive = (value?: T) => {
      if (!call.signal.aborted) setReply({ value, inputs });
    };
    const refuse = (error: unknown) => {
      const refusal = error instanceof EngineError ? error : undefined;
      if (!refusal?.text) reportFailure(error);
      if (!call.signal.aborted) setReply({ refusal, inputs });
    };
    const asked = ask(current, { signal: call.signal, onProgress: receive });
    if (asked) asked.then(receive, refuse);
    else receive();
    return () => call.abort();
  }, [current, ...inputs]);
  return {
    value: reply?.value,
    refusal: reply?.refusal,
    fresh: reply?.inputs.every((input, index) => input === inputs[index]) ?? false,
  };
}

/** Keeps up with inputs that change every frame: one question at a time, skipping all but the newest. */
export function useLatest<T>(ask: (signal: AbortSignal) => Promise<T>, inputs: unknown[]): T | undefined {
  const [value, setValue] = useState<T>();
  const line = useRef({ life: new AbortController(), busy: false, next: undefined as typeof ask | undefined }).current;

  async function drain() {
    line.busy = true;
    while (line.next && !line.life.signal.aborted) {
      const question = line.next;
      line.next = undefined;
      await question(line.life.signal).then(setValue, reportFailure);
    }
    line.busy = false;
  }

  useLayoutEffect(() => {
    line.next = ask;
    if (!line.busy) drain();
  }, inputs);
  useEffect(() => () => line.life.abort(), []);
  return value;
}
