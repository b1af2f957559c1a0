// What surrounds every page's data: whether it has loaded, and whether it can still be believed.
import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { describeError } from "../chain/rpc";
import { NotFound } from "../errors";
import { capital, span, timeOfDay, when, whole } from "../format";
import { chainTime, Freshness, isOld, useLive, useTick } from "./live";
import { Empty } from "./parts";

/** Somnia makes ten blocks a second, so a node that shows one for this long has stopped following it. */
const NO_BLOCK_MS = 15_000;

export function Live<T>({ load, children }: { load: () => Promise<T>; children: (value: T) => ComponentChildren }) {
  const { data, error } = useLive(load);
  const content = useMemo(() => data && children(data.value), [data]);
  useTick();
  // An agent's address is enough, whichever release it is of.
  const redirect = error instanceof NotFound && error.route?.startsWith("#/release1/") && error.route;
  useEffect(() => void (redirect && location.replace(redirect)), [redirect]);
  if (error instanceof NotFound)
    return (
      <Empty title="Nothing here">
        {capital(error.message)}. {error.route && <a href={error.route}>Show it</a>}
      </Empty>
    );
  if (!data && !error)
    return (
      <p class="muted loading" role="status">
        Reading the chain…
      </p>
    );
  if (!data)
    return (
      <p class="notice alarm" role="alert">
        <strong>The chain cannot be read:</strong> {describeError(error)}. Trying again.
      </p>
    );

  const { observation } = data;
  const stale = error !== undefined || isOld(observation);
  const noNewBlock = !stale && observation.seenAt - observation.unchangedSince > NO_BLOCK_MS;
  const asOf = `block ${whole(observation.block)}, ${when(observation.time)}`;
  return (
    <Freshness.Provider value={{ stale, now: stale ? observation.time : chainTime(observation) }}>
      {stale && (
        <p class="notice alarm pinned" role="alert">
          <strong>Stale:</strong> {error ? describeError(error) : "waiting for the RPC endpoint"}. What follows is from {asOf}. Trying
          again.
        </p>
      )}
      {noNewBlock && (
        <p class="notice" role="status">
          <strong>No new block:</strong> the node still shows {asOf}. A paused devnet does that; on any other network, what follows is out
          of date.
        </p>
      )}
      <div class={stale ? "stack stale" : "stack"}>{content}</div>
      <footer class="muted">
        {stale ? `Last read ${span((performance.now() - observation.seenAt) / 1000)} ago` : "Read from the chain alone"} · block{" "}
        {whole(observation.block)} · chain time {when(observation.time).slice(0, 10)} {timeOfDay(observation.time)} UTC
      </footer>
    </Freshness.Provider>
  );
}
