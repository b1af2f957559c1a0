// Checks a written policy against the network, fills in its defaults and prices it, as the SDK's Review does.
import { type Address, zeroHash } from "viem";
import { lensAbi } from "../abi.gen";
import type { Policy, Series } from "../chain/agent";
import { type Estimate, priceGas } from "../chain/estimate";
import { includes, type Market, openMarkets } from "../chain/markets";
import { header, optional, quantity, read } from "../chain/rpc";
import { deployment } from "../config";
import { UserError } from "../errors";
import { coins, exactCash, min, price, seriesName, span, when } from "../format";
import type { Step } from "../wallet/transaction";
import { type SpreadCost, spreadCost } from "./cost";
import type { Written } from "./file";
import { parseSeries, priceOf, resolveLimits, stakeOf } from "./limits";
import { startOf } from "./rules";
import { describePolicy, neededPerWindow, offeredStrategy, prepareStrategy, RULES_STRATEGY } from "./strategy";

export interface Review {
  policy: Policy;
  /** The same as text, with every default filled in. */
  resolved: Written;
  estimate: Estimate;
  spread: SpreadCost;
  /** About settings that are valid, but will not trade as they seem to. */
  warnings: string[];
  /** What must be sent before the policy can be set. */
  steps: Step[];
  now: number;
}

/** Gives each series its venue. Anyone may run a venue, so none is chosen among several. */
function assignVenues(wanted: Series[], markets: Market[]): Series[] {
  const [only, ...others] = new Set(markets.map(({ series }) => series.venueId));
  const placed = wanted.map((series) => {
    if (series.venueId !== zeroHash) return series;
    if (others.length > 0) throw new UserError(`several venues are live, so the series ${seriesName(series)} must name its venue`);
    const assigned = { ...series, venueId: only ?? zeroHash };
    if (markets.some((market) => includes(assigned, market.series))) return assigned;
    throw new UserError(`no ${seriesName(series)} market is open; to wait for one, name its venue`);
  });
  const repeated = placed.find((series, i) => placed.slice(0, i).some((earlier) => JSON.stringify(earlier) === JSON.stringify(series)));
  if (repeated) throw new UserError(`the series ${seriesName(repeated)} is listed twice`);
  return placed;
}

function warningsFor(
  { policy: { series, limits }, resolved, estimate, spread, now }: Omit<Review, "warnings">,
  markets: Market[],
  needed: bigint,
) {
  const [stake, room] = [stakeOf(resolved.settings), min(limits.perWindow, limits.dailyLoss, limits.drawdown)];
  const sized = resolved.rules.findIndex(({ amount }) => amount);
  const closed = series.filter((one) => !markets.some((market) => includes(one, market.series)));
  const expressions = resolved.rules
    .flatMap((rule) => [rule.when, rule.amount, rule.price])
    .join(" ")
    .split(/\W+/);
  return [
    ...closed.map((one) => `no ${seriesName(one)} market is open on that venue, so it will not be traded until one is`),
    room < stake && `the limits leave room for ${exactCash(room)} in a window, so the stake of ${exactCash(stake)} will be trimmed`,
    room >= stake &&
      room < needed &&
      `the limits leave room for ${exactCash(room)} in a window and the strategy can use ${exactCash(needed)}, so its larger orders will be trimmed`,
    limits.minSalePrice > priceOf({}, "min_sale_price") &&
      resolved.rules.some(({ sell }) => sell) &&
      `no rule can sell under the min_sale_price of ${resolved.settings.min_sale_price}, so a stop-loss below it will not act`,
    sized >= 0 &&
      limits.perWindow === stake &&
      `rule ${sized + 1} will be trimmed to the per_window of ${exactCash(stake)} whenever its amount is more`,
    ...unreadNumbers(resolved, expressions),
    ...spread.spreads
      .filter((one) => one.quoted && one.spread > limits.maxSpread)
      .map(
        (one) =>
          `the spread on ${seriesName(one.series)} is ${price(one.spread)}, above the max_spread of ${price(limits.maxSpread)}, so no order would take from it now`,
      ),
    limits.gasPerDay < estimate.perDay &&
      `gas_per_day is ${coins(limits.gasPerDay)} and a day is expected to cost ${coins(estimate.perDay)}, so entries will stop early each day`,
    limits.endsAt <= now && `the policy ended at ${when(limits.endsAt)}, so it allows no entries: set days`,
  ].filter((warning) => warning !== false);
}

function unreadNumbers({ rules, params }: Written, read: string[]): string[] {
  const known = [...read, ...(offeredStrategy(RULES_STRATEGY)?.parameters.map(({ name }) => name) ?? [])];
  const unread = rules.length > 0 ? Object.keys(params).filter((name) => !known.includes(name)) : [];
  return unread.length > 0 ? [`no rule reads the parameter ${unread.join(" or ")}`] : [];
}

/** `counted` says that the agent is already among its hub's active agents. */
export async function reviewPolicy(written: Written, hub: Address = deployment.hub, counted = false): Promise<Review> {
  const wanted = parseSeries(written.series);
  const [head, basePrice, { working }, markets = [], strategy] = await Promise.all([
    header("latest"),
    quantity("eth_gasPrice"),
    read(deployment.lens, lensAbi, "hubStatus", [hub]),
    optional(openMarkets(wanted.map(({ window }) => window))),
    prepareStrategy(written, wanted),
  ]);
  const series = assignVenues(wanted, markets);
  for (const [i, rule] of written.rules.entries()) {
    const over = series.find(({ window }) => startOf(rule) >= window);
    if (over) throw new UserError(`rule ${i + 1}: at ${span(startOf(rule))}, a window of ${seriesName(over)} is over`);
  }

  const perWindow = neededPerWindow(strategy.requirements);
  const policyFor = (gasPerDay: bigint): Policy => {
    return {
      series,
      strategy: strategy.address,
      params: strategy.params,
      limits: resolveLimits(written.settings, { perWindow, gasPerDay, now: head.time }),
    };
  };
  const activeAgents = working + (counted ? 0n : 1n);
  const estimate = priceGas(
    await read(deployment.lens, lensAbi, "estimateWith", [policyFor(0n), strategy.requirements, activeAgents]),
    basePrice,
  );
  const policy = policyFor(estimate.perDayAlone);
  const resolved = await describePolicy(policy, strategy.source);
  const spread = await spreadCost(policy, stakeOf(resolved.settings), strategy.requirements, markets, head.time);
  const review = { policy, resolved, estimate, spread, steps: strategy.steps, now: head.time };
  return { ...review, warnings: warningsFor(review, markets, perWindow) };
}
