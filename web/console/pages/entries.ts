// A journal entry in words.
import { BaseError, decodeErrorResult, type Hex } from "viem";
import { errorsAbi } from "../abi.gen";
import type { Entry } from "../chain/journal";
import { meaning, reasonOf } from "../chain/reasons";
import { capital, cash, contracts, named, PAR, price, printable, words } from "../format";
import { describeSkip } from "../policy/rules";
import { ENUMS } from "../tables.gen";
import type { Tone } from "../ui/parts";

export interface Described {
  label: string;
  text?: string;
  tone?: Tone;
  /** The change in the result. */
  result?: bigint;
}

function describeRevert(data: Hex): string {
  try {
    const { errorName, args = [] } = decodeErrorResult({ abi: errorsAbi, data }) as { errorName: string; args?: readonly unknown[] };
    return printable(errorName === "Error" ? String(args[0]) : `${errorName}(${args.join(", ")})`);
  } catch (error) {
    if (error instanceof BaseError) return data.slice(0, 10);
    throw error;
  }
}

function describeSettlement({ detail, size, cash: result }: Entry): Described {
  const winner = named(ENUMS.Winner, detail);
  const outcome = winner === "split" ? "the market was void" : winner ? `${capital(winner)} won` : "it closed";
  const tone = result < 0n ? "bad" : "good";
  return size > 0n
    ? { label: "Redeemed", tone, text: `${cash(size)} as ${outcome}`, result }
    : { label: "Settled", tone, text: `as ${outcome}`, result };
}

export function describeEntry(e: Entry): Described {
  const label = words(e.kind);
  const holding = `${contracts(e.size)} ${capital(named(ENUMS.Side, e.detail))}`;
  const actor = named(ENUMS.Actor, e.code);
  const by = actor === "strategy" ? "" : actor === "book" ? ", as a resting order filled" : `, by the ${actor}`;
  const because = (cause?: string) => `as ${meaning(reasonOf(e.code))}${cause ? ` (${cause})` : ""}`;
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
    case "settled":
      return describeSettlement(e);
    case "realised":
      return { label, result: e.cash };
    case "refused":
      return { label, tone: "warn", text: because(e.revert && describeRevert(e.revert)) };
    case "skipped":
      return { label, text: because(describeSkip(reasonOf(e.code), Number(e.size))) };
    case "policy_set":
      return { label, text: `version ${e.size}` };
    default:
      return { label, tone: e.kind === "halted" ? "bad" : "muted" };
  }
}
