// What the spread costs a policy, from the order books as they stand now.
import { lensAbi } from "../abi.gen";
import type { Policy, Series } from "../chain/agent";
import { includes, type Market } from "../chain/markets";
import { optional, read } from "../chain/rpc";
import { deployment } from "../config";
import { DAY, max, min, PAR } from "../format";
import type { Requirements } from "./strategy";

export interface Spread {
  series: Series;
  /** In millionths. A missing bid counts as 0, and a missing offer as 1. */
  spread: bigint;
  /** False if the bid or the offer is missing, as in a window's first and last seconds. */
  quoted: boolean;
}

/** What a policy with no edge is expected to lose, at the present spreads, or at max_spread if that is less or a side is missing. */
export interface SpreadCost {
  spreads: Spread[];
  perDay: bigint;
  /** To the policy's end, though the drawdown limit may halt the agent sooner. */
  total: bigint;
}

async function spreadOf(series: Series, markets: Market[], now: number): Promise<Spread> {
  const market = markets.find((m) => m.expiry > now && includes(series, m.series));
  const { bid = 0n, ask = 0n } =
    (market && (await optional(read(deployment.lens, lensAbi, "quote", [BigInt(market.marketId), series.asset])))) ?? {};
  return { series, spread: max((ask || PAR) - bid, 0n), quoted: bid > 0n && ask > 0n };
}

export async function spreadCost(
  { series, limits }: Policy,
  stake: bigint,
  needs: Requirements[],
  markets: Market[],
  now: number,
): Promise<SpreadCost> {
  const spreads = await Promise.all(series.map((one) => spreadOf(one, markets, now)));
  let perDay = 0;
  for (const [
    i,
    {
      series: { window },
      spread,
      quoted,
    },
  ] of spreads.entries()) {
    const { orders = 0n, takers = 0n } = needs[i] ?? {};
    const shareOfWindowsThatTake = Number(min(orders * min(takers, 100n), 10_000n)) / 10_000;
    const staked = Number(min(stake, limits.perWindow)) * (DAY / window) * shareOfWindowsThatTake;
    // A contract that is worth 0.50 costs half the spread more, so this share of what is paid is lost.
    const paid = min(quoted ? spread : PAR, BigInt(limits.maxSpread));
    perDay += (staked * Number(paid)) / Number(PAR + paid);
  }
  const cent = 10n ** BigInt(deployment.decimals - 2);
  const rounded = (units: number) => BigInt(Math.round(units / Number(cent))) * cent;
  return { spreads, perDay: rounded(perDay), total: rounded((perDay * Math.max(limits.endsAt - now, 0)) / DAY) };
}
