// An agent's statement: a row for each market and side that it held, as `vane history --trades` writes it.
import { formatUnits } from "viem";
import { deployment } from "../config";
import { max, min, named, PAR, PRICE_DECIMALS, unpad } from "../format";
import { formatDuration, formatTimestamp } from "../policy/values";
import { ENUMS } from "../tables.gen";
import type { Entry, JournalLog } from "./journal";
import { type Described, describeMarket } from "./markets";

const COLUMNS = "market,asset,window,expiry,line,side,quantity,cost,proceeds,result,winner,entry_price,opened,closed";
const MARKETS_PER_BATCH = 100;
/** Amounts are held with 18 decimals, so that half of a set's cash is exact. */
const DECIMALS = 18;
const SCALE = 10n ** BigInt(DECIMALS - deployment.decimals);

class Holding {
  bought = 0n;
  held = 0n;
  cost = 0n;
  proceeds = 0n;
  opened = 0;
  changed = 0;

  acquire(time: number, quantity: bigint, cost: bigint): void {
    this.opened ||= time;
    this.bought += quantity;
    this.held += quantity;
    this.cost += cost;
  }

  dispose(time: number, quantity: bigint, proceeds: bigint): void {
    if (quantity === 0n && proceeds === 0n) return;
    this.held -= quantity;
    this.proceeds += proceeds;
    this.changed = time;
  }
}

const divideRounding = (a: bigint, b: bigint) => (2n * a + b) / (2n * b);

class Position {
  readonly sides = [new Holding(), new Holding()] as const;
  winner = "";

  /** `first` is the log in which the market was first named. */
  constructor(readonly first: JournalLog) {}

  add(time: number, entry: Entry): void {
    const [size, cash] = [entry.size * SCALE, entry.cash * SCALE];
    const side = this.sides[entry.detail === 1 ? 1 : 0];
    // The journal does not say how the cash of a set is shared between its sides, so each gets half.
    const half = divideRounding(cash, 2n);
    if (entry.kind === "bought") side.acquire(time, size, cash);
    if (entry.kind === "sold" || entry.kind === "tokens_withdrawn") side.dispose(time, size, cash);
    if (entry.kind === "minted") for (const each of this.sides) each.acquire(time, size, half);
    if (entry.kind === "merged") for (const each of this.sides) each.dispose(time, size, half);
    if (entry.kind === "settled") this.settle(time, named(ENUMS.Winner, entry.detail), size);
  }

  private settle(time: number, winner: string, payout: bigint): void {
    const [up, down] = this.sides;
    this.winner = winner === "up" || winner === "down" ? winner : "void";
    const toUp = winner === "up" ? payout : winner === "down" ? 0n : this.voidShareOfUp(payout);
    up.dispose(time, up.held, toUp);
    down.dispose(time, down.held, payout - toUp);
  }

  /** A void pays each Up contract some price, and each Down contract the rest of 1. */
  private voidShareOfUp(payout: bigint): bigint {
    const [{ held: up }, { held: down }] = this.sides;
    if (up === 0n || down === 0n) return up === 0n ? 0n : payout;
    if (up === down) return divideRounding(payout, 2n);
    const millionth = 10n ** BigInt(DECIMALS) / PAR;
    const sign = up > down ? 1n : -1n;
    return min(max(divideRounding(sign * up * (payout - down), sign * (up - down) * millionth) * millionth, 0n), payout);
  }
}

function rows(id: bigint, { sides, winner }: Position, market?: Described): string[] {
  const amount = (units: bigint) => formatUnits(units, DECIMALS);
  const about = market
    ? [unpad(market.asset), formatDuration(market.window), formatTimestamp(market.expiry), amount(market.line)]
    : ["", "", "", ""];
  return sides.flatMap(({ bought, held, cost, proceeds, opened, changed }, side) => {
    if (bought === 0n) return [];
    const [result, closed] = held > 0n ? ["", ""] : [amount(proceeds - cost), formatTimestamp(changed)];
    const entryPrice = formatUnits(divideRounding(cost * PAR, bought), PRICE_DECIMALS);
    return [
      id,
      ...about,
      ENUMS.Side[side],
      ...[bought, cost, proceeds].map(amount),
      result,
      winner,
      entryPrice,
      formatTimestamp(opened),
      closed,
    ].join();
  });
}

/** Writes CSV from a journal, given newest first. No cell needs quoting: an asset is only ever capitals and digits. */
export async function writeStatement(logs: JournalLog[]): Promise<string> {
  const positions = new Map<bigint, Position>();
  for (const log of [...logs].reverse()) {
    for (const entry of log.entries) {
      const position = positions.get(entry.market) ?? new Position(log);
      positions.set(entry.market, position);
      position.add(log.time, entry);
    }
  }
  const entered = [...positions].filter(([, { sides }]) => sides.some(({ bought }) => bought > 0n));
  const lines = [COLUMNS];
  for (let i = 0; i < entered.length; i += MARKETS_PER_BATCH) {
    const batch = entered
      .slice(i, i + MARKETS_PER_BATCH)
      .map(async ([id, position]) => rows(id, position, await describeMarket(id, position.first)));
    lines.push(...(await Promise.all(batch)).flat());
  }
  return `${lines.join("\n")}\n`;
}
