// What a policy costs in gas, by the SDK's model. The tests hold the two to the same answers.
import { zeroAddress } from "viem";
import { strategyAbi } from "../abi.gen";
import { GAS } from "../conventions.gen";
import { DAY } from "../format";
import type { Policy } from "./agent";
import { optional, read } from "./rpc";

/** In wei. `perDay` allows for the agents that share the hub's wakes, and `kept` is never spent on trading. */
export interface Estimate {
  perDay: bigint;
  perDayAlone: bigint;
  kept: bigint;
}

type Work = Pick<Policy, "series" | "strategy" | "params">;

/** The gas that an agent alone pays for one window. A strategy that will not say is taken to look and order once. */
async function windowGas({ strategy, params }: Work, window: number): Promise<number> {
  if (strategy === zeroAddress) return GAS.look + GAS.settle;
  const claimed = await optional(read(strategy, strategyAbi, "workload", [params, BigInt(window)]));
  const looks = Math.max(Math.min(Number(claimed?.[0] ?? 1), GAS.mostWork), 1);
  const orders = Math.min(Number(claimed?.[1] ?? 100), GAS.mostWork);
  const first = Math.min(orders, 100);
  return looks * GAS.look + (looks - 1) * GAS.wake + (first * (GAS.firstOrder + GAS.settle) + (orders - first) * GAS.order) / 100;
}

/** Prices a policy on a hub where `activeAgents` agents, this one included, have work. */
export async function estimate(work: Work, activeAgents: number, basePrice: bigint): Promise<Estimate> {
  const daily = await Promise.all(work.series.map(async ({ window }) => (DAY / window) * (await windowGas(work, window))));
  const windows = work.series.map(({ window }) => DAY / window);
  const searches = work.strategy === zeroAddress ? 0 : sum(windows) * GAS.search;
  const shared = GAS.watchdogPerDay + searches + Math.max(...windows) * GAS.wake;
  const cost = (gas: number) => BigInt(Math.floor(gas)) * (basePrice + BigInt(GAS.tip));
  return { perDay: cost(sum(daily) + shared / Math.max(activeAgents, 1)), perDayAlone: cost(sum(daily) + shared), kept: cost(GAS.kept) };
}

/** This and `creditFor` count on no other agent, since they may stop. */
export const runwayDays = (e: Estimate, credit: bigint) => Math.max(Number((100n * (credit - e.kept)) / e.perDayAlone) / 100, 0);

export const creditFor = (e: Estimate, days: number) => roundUp(BigInt(Math.ceil(Number(e.perDayAlone) * days)) + e.kept);

/** Rounds wei up to a hundredth of a coin. */
export function roundUp(wei: bigint): bigint {
  const step = 10n ** 16n;
  return ((wei + step - 1n) / step) * step;
}

const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);
