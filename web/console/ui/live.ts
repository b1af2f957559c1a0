// Keeps a page's data fresh, and knows when it is not.
import { createContext } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { checkChain, type Head, header } from "../chain/rpc";

const REFRESH_MS = 2000;
/** Data is stale after this long even if no request has failed yet. */
const STALE_MS = 8000;
const REFRESH_EVENT = "vane:refresh";

export interface Polled<T> {
  /** The last that was read, which outlasts a failure. */
  data?: T;
  /** Of the last attempt. */
  error?: unknown;
}

/** Makes everything on the page read the chain again now. */
export const refresh = () => dispatchEvent(new Event(REFRESH_EVENT));

/** Loads now and again, and sooner when `inputs` change: one load at a time, and only while the page is in view. */
export function usePolled<T>(load: () => Promise<T>, inputs: unknown[] = []): Polled<T> {
  const [polled, setPolled] = useState<Polled<T>>({});
  const latest = useRef({ load, poll: () => {} });
  latest.current.load = load;
  useEffect(() => {
    const stop = new AbortController();
    let timer: number;
    let busy = false;
    async function poll() {
      if (busy || document.hidden) return;
      clearTimeout(timer);
      busy = true;
      const next: Polled<T> = await latest.current.load().then(
        (data) => ({ data }),
        (error) => ({ error }),
      );
      busy = false;
      if (stop.signal.aborted) return;
      setPolled(({ data }) => ({ data, ...next }));
      timer = setTimeout(poll, REFRESH_MS);
    }
    addEventListener(REFRESH_EVENT, poll, { signal: stop.signal });
    document.addEventListener("visibilitychange", poll, { signal: stop.signal });
    latest.current.poll = poll;
    return () => {
      stop.abort();
      clearTimeout(timer);
    };
  }, []);
  useEffect(() => void latest.current.poll(), inputs);
  return polled;
}

/** The chain as one refresh saw it. The browser's own clock only measures how long ago that was. */
export interface Observation extends Head {
  seenAt: number;
  /** When the chain was first seen at this block. */
  unchangedSince: number;
  /** The chain's seconds in one of the browser's, since a devnet's clock may race or stand still. */
  speed: number;
}

/** Polls a page's data together with the head of the chain. */
export function useLive<T>(load: () => Promise<T>): Polled<{ value: T; observation: Observation }> {
  const [memory] = useState<{ last?: Observation }>({});
  return usePolled(async () => {
    const checked = Promise.all([header("latest"), checkChain()]);
    // On the wrong chain, that is the error to show.
    const [[head], value] = await Promise.all([checked, load().catch((error) => checked.then(() => Promise.reject(error)))]);
    const { last } = memory;
    const seenAt = performance.now();
    memory.last = {
      ...head,
      seenAt,
      unchangedSince: last?.block === head.block ? last.unchangedSince : seenAt,
      speed: !last ? 0 : seenAt - last.seenAt < REFRESH_MS ? last.speed : (1000 * (head.time - last.time)) / (seenAt - last.seenAt),
    };
    return { value, observation: memory.last };
  });
}

export const isOld = (observation: Observation) => performance.now() - observation.seenAt > STALE_MS;

/** The chain's time, carried forward for at most one refresh. */
export function chainTime({ time, seenAt, speed }: Observation): number {
  return time + (Math.max(speed, 0) * Math.min(performance.now() - seenAt, REFRESH_MS)) / 1000;
}

export const Freshness = createContext({ stale: false, now: 0 });

/** Draws a component again every second. */
export function useTick(): void {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((n) => n + 1), 1000);
    return () => clearInterval(timer);
  }, []);
}
