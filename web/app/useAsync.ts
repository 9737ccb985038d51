import { useEffect, useState } from "preact/hooks";
import { reasonOf } from "./engine";

interface Outcome<T> {
  value?: T;
  failure?: string;
}

/**
 * The outcome of work that is begun again whenever `inputs`, which must be plain data, changes.
 * It is empty meanwhile, so that a link to something else can never be copied.
 */
export function useAsync<T>(work: (signal: AbortSignal) => Promise<T>, inputs: unknown = null): Outcome<T> {
  const key = JSON.stringify(inputs);
  const [latest, setLatest] = useState<Outcome<T> & { key?: string }>({});
  useEffect(() => {
    const life = new AbortController();
    const settle = (outcome: Outcome<T>) => life.signal.aborted || setLatest({ ...outcome, key });
    work(life.signal).then(
      (value) => settle({ value }),
      (error) => settle({ failure: reasonOf(error) }),
    );
    return () => life.abort();
  }, [key]);
  return latest.key === key ? latest : {};
}
