// The markets on offer. No view gives a market's asset, so they are found by their creation logs, which lie
// just after the boundaries of their windows.
import { type Hex, parseEventLogs, type RpcLog, stringToHex, toHex, zeroAddress } from "viem";
import { finderAbi, lensAbi, moduleAbi } from "../abi.gen";
import { deployment } from "../config";
import { DAY, seriesName } from "../format";
import { CHAIN } from "../tables.gen";
import type { Series } from "./agent";
import { type Head, header, logsUpTo, optional, read, same } from "./rpc";

/** The windows that DreamDEX lists, in seconds. */
const USUAL_WINDOWS = [60, 300, 900, 3600, 4 * 3600, DAY];
const BLOCK_SEARCHES = 6;
/** How near, in seconds, a block must be to a boundary, and how many blocks before it are read. */
const NEAR_SECONDS = 10;
const LEAD_BLOCKS = 200;
/** A log gives a market's line in cents. */
const CENT = 10n ** 16n;

export interface Market {
  series: Series;
  marketId: number;
  expiry: number;
  /** Rounded down to the cent. */
  line: bigint;
}

/** Guesses from the usual block time, and corrects the guess by that block's own time. */
async function blockNear(time: number, head: Head): Promise<number> {
  let known = head;
  for (let i = 0; i < BLOCK_SEARCHES && Math.abs(known.time - time) > NEAR_SECONDS; i++) {
    const blockTime = known.time < head.time ? (head.time - known.time) / (head.block - known.block) : CHAIN.blockTime;
    const guess = Math.min(Math.max(Math.round(known.block - (known.time - time) / blockTime), 0), head.block);
    const found = guess === known.block ? undefined : await optional(header(guess));
    if (!found) break;
    known = found;
  }
  return known.block;
}

/** The markets of the present and the previous window of each length, newest first. */
async function recentMarkets(windows: number[], head: Head): Promise<Market[]> {
  const starts = windows.flatMap((window) => [0, 1].map((back) => (Math.floor(head.time / window) - back) * window));
  const blocks = await Promise.all([...new Set(starts)].map((start) => blockNear(start, head)));
  const ends = blocks.map((block) => Math.min(block - LEAD_BLOCKS + CHAIN.logSpan, head.block));
  const logs = await Promise.all(ends.map((end) => logsUpTo(deployment.module, end, CHAIN.marketCreated)));
  return marketsIn(logs.flat())
    .filter(({ expiry, series }) => expiry - series.window <= head.time && expiry + series.window > head.time)
    .sort((a, b) => b.expiry - a.expiry);
}

function marketsIn(logs: RpcLog[]): Market[] {
  return parseEventLogs({ abi: moduleAbi, logs })
    .map(({ args }) => args)
    .filter(({ collateral, asset }) => same(collateral, deployment.collateral) && /^[A-Z0-9]{1,8}$/.test(asset))
    .map(({ marketId, venueId, creator, asset, tradingStart, expiry, strike }) => {
      const window = Math.ceil(Number(expiry - tradingStart) / 60) * 60;
      const series = { venueId, creator, asset: stringToHex(asset, { size: 8 }), window };
      return { series, marketId: Number(marketId), expiry: Number(expiry), line: strike * CENT };
    });
}

/** The markets of some window lengths that are open, or have just ended and not yet been followed. */
export const openMarkets = async (windows: number[]) => recentMarkets(windows, await header("latest"));

/** Every series that has listed a market lately, for any creator. */
export async function seriesOnOffer(): Promise<Series[]> {
  const all = (await openMarkets(USUAL_WINDOWS)).map(({ series }): Series => ({ ...series, creator: zeroAddress }));
  const distinct = new Map(all.map((series) => [series.venueId + seriesName(series), series]));
  return [...distinct.values()].sort((a, b) => a.venueId.localeCompare(b.venueId) || a.asset.localeCompare(b.asset) || a.window - b.window);
}

export const NO_PROOF = { marketId: 0, line: 0n };

/** For each series, the proof of its newest market, or NO_PROOF. With none, the agent starts with the next market. */
export async function proofsFor(wanted: readonly Series[]): Promise<(typeof NO_PROOF)[]> {
  const markets = (await optional(openMarkets(wanted.map(({ window }) => window)))) ?? [];
  return Promise.all(
    wanted.map(async (series) => {
      const { marketId, line } = markets.find((market) => includes(series, market.series)) ?? NO_PROOF;
      const [exact = 0n, expiry] = (await optional(read(deployment.finder, finderAbi, "prove", [series, { marketId, line }]))) ?? [];
      return expiry ? { marketId, line: exact } : NO_PROOF;
    }),
  );
}

export interface Described {
  asset: Hex;
  window: number;
  expiry: number;
  line: bigint;
}

/** Describes a past market from its creation log, given a block from while it was open. */
export async function describeMarket(id: bigint, during: Head): Promise<Described | undefined> {
  const [record] = await read(deployment.lens, lensAbi, "records", [id, 1n]);
  const block = await blockNear(Number(record?.start), during);
  const end = Math.min(block - LEAD_BLOCKS + CHAIN.logSpan, during.block);
  const [market] = marketsIn(await logsUpTo(deployment.module, end, CHAIN.marketCreated, toHex(id, { size: 32 })));
  if (!market) return undefined;
  const [line] = await read(deployment.finder, finderAbi, "prove", [market.series, market]);
  return { ...market.series, expiry: market.expiry, line };
}

export function includes(wanted: Series, listed: Series): boolean {
  const creator = wanted.creator === zeroAddress || same(wanted.creator, listed.creator);
  return creator && wanted.venueId === listed.venueId && wanted.asset === listed.asset && wanted.window === listed.window;
}
