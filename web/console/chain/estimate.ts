// What a policy costs in gas. The lens has the model, and this prices its answer.
import type { lensAbi } from "../abi.gen";
import { max } from "../format";
import type { View } from "./rpc";

/** What a wake pays above the base fee, in wei. */
const WAKE_TIP = 1_000_000_000n;

/** In wei. `perDay` allows for the agents that share the hub's wakes, and `reserved` is never spent on trading. */
export interface Estimate {
  perDay: bigint;
  perDayAlone: bigint;
  reserved: bigint;
}

export function priceGas({ gasPerDay, gasPerDayAlone, keptCredit }: View<typeof lensAbi, "estimateWith">, basePrice: bigint): Estimate {
  const millionth = 10n ** 12n;
  const cost = (gas: bigint) => ((gas * (basePrice + WAKE_TIP) + millionth / 2n) / millionth) * millionth;
  return { perDay: cost(gasPerDay), perDayAlone: cost(gasPerDayAlone), reserved: keptCredit };
}

/** Rounded down to a hundredth. This and `creditFor` count on no other agent, since they may stop. */
export const runwayDays = (e: Estimate, credit: bigint) => Number((100n * max(credit - e.reserved, 0n)) / max(e.perDayAlone, 1n)) / 100;

export const creditFor = (e: Estimate, days: number) => roundUp(BigInt(Math.ceil(Number(e.perDayAlone) * days)) + e.reserved);

/** The default step is a hundredth of a coin. */
export const roundUp = (units: bigint, step = 10n ** 16n) => ((units + step - 1n) / step) * step;
