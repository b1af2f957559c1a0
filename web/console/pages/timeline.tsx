// What an agent has done, one call at a time.

import { useEffect, useMemo, useState } from "preact/hooks";
import { type Address, type Hex, stringify } from "viem";
import { formatTime } from "../../shared/time";
import type { Agent, Status } from "../chain/agent";
import { type History, Journal, type JournalLog } from "../chain/journal";
import { describeError, request, same } from "../chain/rpc";
import { writeStatement } from "../chain/statement";
import { UserError } from "../errors";
import { count, short, timeOfDay } from "../format";
import { useAttempt } from "../ui/attempt";
import { type Polled, usePolled } from "../ui/live";
import { Alert, Card, Hash, Signed } from "../ui/parts";
import { saveFile } from "../ui/save";
import { describeEntry } from "./entries";

/** The timeline grows by this many logs. Once it has them, more are read for the chart. */
const STEP = 8;
const CHARTED = 48;

export interface JournalView extends Polled<History & { status: Status }> {
  shown: number;
  showMore(): void;
}

export function useJournal(status: Status): JournalView {
  const version = stringify([status.totals, status.state, status.money]);
  const journal = useMemo(() => new Journal(status.agent, Number(status.totals.lastBlock)), [version]);
  const [shown, setShown] = useState(STEP);
  const [loaded, setLoaded] = useState(false);
  const wanted = Math.max(shown, loaded ? CHARTED : 0);
  const polled = usePolled(async () => {
    const history = await journal.read(wanted);
    // A node's logs can trail its state. What was read before is then better than nothing.
    if (loaded && history.logs.length === 0 && history.before === "missing") throw new UserError("the node has not given their logs");
    return { ...history, status };
  }, [wanted, journal]);
  useEffect(() => setLoaded((polled.data?.logs.length ?? 0) > 0), [polled.data]);
  return { ...polled, shown, showMore: () => setShown(shown + 2 * STEP) };
}

export function Timeline({ journal: { data, error, shown, showMore }, agent }: { journal: JournalView; agent: Agent }) {
  const { fills, redemptions, reclaims } = agent.status.totals;
  const counts = [count(fills, "fill"), count(redemptions, "redemption"), count(reclaims, "reclaim")].join(", ");
  const hidden = data !== undefined && (data.logs.length > shown || data.before === "more");
  return (
    <Card
      title="Timeline"
      aside={
        <>
          {counts}
          {fills > 0 && <StatementButton agent={agent} />}
        </>
      }
    >
      {error !== undefined && <p class="warn">The newest entries cannot be read: {describeError(error)}.</p>}
      {!data && !error && <p class="muted">Reading the journal…</p>}
      <ol class="timeline">
        {data?.logs.slice(0, shown).map((log) => (
          <Call key={`${log.block} ${log.index}`} log={log} />
        ))}
      </ol>
      {hidden && (
        <button type="button" onClick={showMore}>
          Show older
        </button>
      )}
      {!hidden && data?.before === "missing" && (
        <p class="warn">This node does not give the agent's logs from here back. The totals still count them.</p>
      )}
    </Card>
  );
}

function Call({ log }: { log: JournalLog }) {
  return (
    <li>
      <time dateTime={new Date(log.time * 1000).toISOString()}>
        {timeOfDay(log.time)} <span class="muted">{formatTime(log.time).slice(0, 10)}</span>
      </time>
      <ul>
        {log.entries.map((entry) => {
          const { label, tone, text, result } = describeEntry(entry);
          return (
            <li class={`dot-${tone ?? "muted"}`}>
              <strong>{label}</strong> {text} {result !== undefined && <Signed amount={result} />}
              {entry.tag > 0 && <span class="muted"> · rule {entry.tag}</span>}
              {entry.market > 0n && <span class="muted"> · market {`${entry.market}`}</span>}
            </li>
          );
        })}
      </ul>
      {log.transaction && <Origin hash={log.transaction} />}
    </li>
  );
}

/** Says who sent a transaction, once the node has told. A wake is one that the chain sends from a hub to that same hub. */
function Origin({ hash }: { hash: Hex }) {
  const [sent, setSent] = useState<{ from: Address; to: Address | null } | null>(null);
  useEffect(() => void request<typeof sent>("eth_getTransactionByHash", hash).then(setSent, () => setSent(null)), [hash]);
  const origin = sent && (same(sent.from, sent.to ?? "") ? "woken by the chain" : `sent by ${short(sent.from)}`);
  return (
    <span class="origin">
      <Hash value={hash} kind="tx" /> <span class="muted">{origin}</span>
    </span>
  );
}

function StatementButton({ agent: { name, status } }: { agent: Agent }) {
  const [reading, setReading] = useState(false);
  const [error, attempt] = useAttempt();

  async function download() {
    const { logs, before } = await new Journal(status.agent, Number(status.totals.lastBlock)).read(Number.POSITIVE_INFINITY);
    if (before === "missing")
      throw new UserError("this node no longer has all the agent's logs, so the statement would be incomplete; use an archive node");
    saveFile(`${name}-statement.csv`, await writeStatement(logs));
  }

  async function start() {
    setReading(true);
    await attempt(download);
    setReading(false);
  }
  return (
    <>
      <button type="button" disabled={reading} onClick={start}>
        {reading ? "Reading…" : "Download statement"}
      </button>
      <Alert text={error} />
    </>
  );
}
