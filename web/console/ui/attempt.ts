import { useEffect, useState } from "preact/hooks";
import { describeError } from "../chain/rpc";

/** Runs the work that a control starts. Its failure is kept, in words, until the next try or the next page. */
export function useAttempt(): [error: string | undefined, attempt: (work: () => Promise<unknown>) => Promise<void>] {
  const [error, setError] = useState<string>();
  useEffect(() => {
    const clear = () => setError(undefined);
    addEventListener("hashchange", clear);
    return () => removeEventListener("hashchange", clear);
  }, []);

  async function attempt(work: () => Promise<unknown>) {
    setError(undefined);
    try {
      await work();
    } catch (failure) {
      setError(describeError(failure));
    }
  }
  return [error, attempt];
}
