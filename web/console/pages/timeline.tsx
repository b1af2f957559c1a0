// What an agent has done, one call at a time.

import { useEffect, useMemo, useState } from "preact/hooks";
import { type Address, type Hex, stringify, toHex } from "viem";
import { formatTime } from "../../shared/time";
import type { Status } from "../chain/agent";
import { type Entry, type History, Journal, type JournalLog } from "../chain/journal";
import { meaning, reasonOf } from "../chain/reasons";
import { describeError, request, same } from "../chain/rpc";
import { ENUMS } from "../conventions.gen";
import { UserError } from "../errors";
import { capital, cash, contracts, count, named, PAR, price, short, timeOfDay, words } from "../format";
import { type Polled, usePolled } from "../ui/live";
import { Card, Hash, Signed, type Tone } from "../ui/parts";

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

export function Timeline({ journal: { data, error, shown, showMore }, totals }: { journal: JournalView; totals: Status["totals"] }) {
  const hidden = data !== undefined && (data.logs.length > shown || data.before === "more");
  return (
    <Card
      title="Timeline"
      aside={`${count(totals.fills, "fill")}, ${count(totals.redemptions, "redemption")}, ${count(totals.reclaims, "reclaim")}`}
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
          const { label, tone, text, result } = describe(entry);
          return (
            <li class={`dot-${tone ?? "muted"}`}>
              <strong>{label}</strong> {text} {result !== undefined && <Signed amount={result} />}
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

function describe(e: Entry): { label: string; text?: string; tone?: Tone; result?: bigint } {
  const label = words(e.kind);
  const holding = `${contracts(e.size)} ${capital(named(ENUMS.side, e.detail))}`;
  const actor = named(ENUMS.actor, e.code);
  const by = actor === "strategy" ? "" : actor === "book" ? ", as a resting order filled" : `, by the ${actor}`;
  switch (e.kind) {
    case "deposited":
    case "withdrawn":
      return { label, text: cash(e.cash) };
    case "gift":
      return { label: "Unsolicited transfer", text: cash(e.cash) };
    case "tokens_withdrawn":
      return { label, text: `${holding}, which cost ${cash(e.cash)}` };
    case "bought":
    case "sold":
      return { label, tone: "accent", text: `${holding} at ${price((e.cash * PAR) / (e.size || 1n))} for ${cash(e.cash)}${by}` };
    case "bid_rested":
    case "offer_rested":
      return { label, text: `${holding} at ${price(e.cash)}${by}` };
    case "reclaimed":
      return { label, text: `${cash(e.cash)} from an order with ${holding} unfilled` };
    case "minted":
    case "merged":
      return { label, tone: "accent", text: `${contracts(e.size)} sets for ${cash(e.cash)}${by}` };
    case "settled": {
      const winner = named(ENUMS.winner, e.detail);
      const outcome = winner === "split" ? "the market was void" : winner ? `${capital(winner)} won` : "it closed";
      const tone = e.cash < 0n ? "bad" : "good";
      return e.size > 0n
        ? { label: "Redeemed", tone, text: `${cash(e.size)} as ${outcome}`, result: e.cash }
        : { label, tone, text: `as ${outcome}`, result: e.cash };
    }
    case "realised":
      return { label, result: e.cash };
    case "refused":
    case "skipped": {
      const venueError = e.cash > 0n ? ` (${toHex(e.cash)})` : "";
      return { label, tone: e.kind === "refused" ? "warn" : "muted", text: `as ${meaning(reasonOf(e.code))}${venueError}` };
    }
    default:
      return { label, tone: e.kind === "halted" ? "bad" : "muted" };
  }
}
