// The markets on offer. No view gives a market's asset, so they are found by their creation logs, which lie
// just after the boundaries of their windows. VaneFinder reads and proves each log.
import { type Hex, zeroAddress } from "viem";
import { finderAbi } from "../abi.gen";
import { deployment } from "../config";
import { CHAIN } from "../conventions.gen";
import { DAY, seriesName } from "../format";
import type { Series } from "./agent";
import { type Head, header, logsUpTo, optional, read, same } from "./rpc";

/** The windows that DreamDEX lists, in seconds. */
const USUAL_WINDOWS = [60, 300, 900, 3600, 4 * 3600, DAY];
const BLOCK_SEARCHES = 6;
/** How near, in seconds, a block must be to a boundary, and how many blocks before it are read. */
const NEAR = 10;
const LEAD = 200;
/** A line is a whole number of quarter cents, and its log gives only the cents. */
const QUARTER_CENT = 10n ** 16n / 4n;

interface Market {
  series: Series;
  marketId: number;
  expiry: number;
  line: bigint;
}

/** Guesses from the usual pace, and corrects the guess by that block's own time. */
async function blockNear(time: number, head: Head): Promise<number> {
  let known = head;
  for (let i = 0; i < BLOCK_SEARCHES && Math.abs(known.time - time) > NEAR; i++) {
    const pace = known.time < head.time ? (head.time - known.time) / (head.block - known.block) : CHAIN.blockTime;
    const guess = Math.min(Math.max(Math.round(known.block - (known.time - time) / pace), 0), head.block);
    const found = guess === known.block ? undefined : await optional(header(guess));
    if (!found) break;
    known = found;
  }
  return known.block;
}

/** The markets of the present and the previous window of each length, newest first. */
async function recentMarkets(windows: number[]): Promise<Market[]> {
  const head = await header("latest");
  const starts = windows.flatMap((window) => [0, 1].map((back) => (Math.floor(head.time / window) - back) * window));
  const blocks = await Promise.all([...new Set(starts)].map((start) => blockNear(start, head)));
  const pages = await Promise.all(
    blocks.map((block) => logsUpTo(deployment.module, Math.min(block - LEAD + CHAIN.logSpan, head.block), CHAIN.marketCreated)),
  );
  const logs = new Map<Hex, Hex>(pages.flat().map((log) => [log.topics[1] ?? "0x0", log.data]));
  const markets = await Promise.all(
    [...logs].map(([id, data]) => optional(read(deployment.finder, finderAbi, "read", [BigInt(id), data]))),
  );
  return markets
    .flatMap((answer) => (answer ? { series: answer[0], ...answer[1] } : []))
    .filter(({ marketId, expiry, series }) => marketId !== 0 && expiry + series.window > head.time)
    .sort((a, b) => b.expiry - a.expiry);
}

/** Every series that has listed a market lately, for any creator. */
export async function seriesOnOffer(): Promise<Series[]> {
  const all = (await recentMarkets(USUAL_WINDOWS)).map(({ series }): Series => ({ ...series, creator: zeroAddress }));
  const distinct = new Map(all.map((series) => [series.venueId + seriesName(series), series]));
  return [...distinct.values()].sort((a, b) => a.venueId.localeCompare(b.venueId) || a.asset.localeCompare(b.asset) || a.window - b.window);
}

export const NO_PROOF = { marketId: 0, line: 0n };

/** For each series, the proof of its newest market, or NO_PROOF. With none the hub waits for the next market's log. */
export async function proofsFor(wanted: readonly Series[]): Promise<(typeof NO_PROOF)[]> {
  const markets = (await optional(recentMarkets(wanted.map(({ window }) => window)))) ?? [];
  return Promise.all(
    wanted.map(async (series) => {
      const market = markets.find((m) => includes(series, m.series));
      const claims = market
        ? [0n, 1n, 2n, 3n].map((quarters) => ({ marketId: market.marketId, line: market.line + quarters * QUARTER_CENT }))
        : [];
      const answers = await Promise.all(claims.map((claim) => optional(read(deployment.finder, finderAbi, "prove", [series, claim]))));
      return claims.find((_, i) => answers[i]?.marketId) ?? NO_PROOF;
    }),
  );
}

function includes(wanted: Series, listed: Series): boolean {
  const creator = wanted.creator === zeroAddress || same(wanted.creator, listed.creator);
  return creator && wanted.venueId === listed.venueId && wanted.asset === listed.asset && wanted.window === listed.window;
}
