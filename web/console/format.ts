// How figures are written and read. Amounts are integers throughout, and become floats only in charts.

import { type Address, formatUnits, getAddress, type Hex, hexToString, isAddress, parseUnits } from "viem";
import { DAY, formatTime } from "../shared/time";
import { deployment, network } from "./config";
import { UserError } from "./errors";

export { DAY };
export const COIN_DECIMALS = 18;
export const PRICE_DECIMALS = 6;
/** The price of a contract that is sure to win. */
export const PAR = 10n ** BigInt(PRICE_DECIMALS);

type Whole = bigint | number;

export const min = (...values: bigint[]) => values.reduce((a, b) => (b < a ? b : a));
export const max = (...values: bigint[]) => values.reduce((a, b) => (b > a ? b : a));

function decimal(units: Whole, decimals: number, minDigits: number, maxDigits: number): string {
  const text = formatUnits(BigInt(units), decimals);
  // Dust must not read as nothing.
  const dust = Math.abs(Number(text)) < 10 ** -maxDigits;
  const digits = { minimumFractionDigits: minDigits, maximumFractionDigits: dust ? decimals : maxDigits };
  // Given a string, Intl keeps every digit.
  return new Intl.NumberFormat("en-US", digits).format(text as unknown as number);
}

export const cash = (units: bigint) => decimal(units, deployment.decimals, 2, 2);
export const signedCash = (units: bigint) => (units > 0n ? "+" : "") + cash(units).replace("-", "−");
export const contracts = (units: bigint) => decimal(units, deployment.decimals, 0, 3);
export const coins = (wei: bigint) => `${decimal(wei, COIN_DECIMALS, 0, wei < 10n ** 19n ? 4 : 2)} ${network.coin}`;
export const price = (millionths: Whole) => decimal(millionths, PRICE_DECIMALS, 2, 3);
export const assetPrice = (units: bigint) => decimal(units, 18, 2, 2);
/** Rounds as Go's %.1f does. That differs from toFixed only at a quarter, the one exact tie that it rounds down. */
export const tenths = (n: number) => (n % 1 === 0.25 ? n - 0.05 : n).toFixed(1);
export const whole = (n: Whole) => n.toLocaleString("en-US");
export const count = (n: Whole, noun: string) => `${whole(n)} ${noun}${Number(n) === 1 ? "" : "s"}`;

/** These two are for what is about to be signed, which is never rounded. */
export const exactCash = (units: bigint) => decimal(units, deployment.decimals, 0, deployment.decimals);
export const exactCoins = (wei: bigint) => `${decimal(wei, COIN_DECIMALS, 0, COIN_DECIMALS)} ${network.coin}`;

/** Reads a decimal number that a person typed. It refuses rather than rounds. */
export function parseAmount(label: string, typed: string, decimals: number): bigint {
  const text = typed.trim();
  if (!/^(\d{1,30}\.?\d*|\.\d+)$/.test(text)) throw new UserError(`${label} must be a number such as 12.5, with no commas`);
  const places = text.split(".")[1]?.replace(/0+$/, "").length ?? 0;
  if (places > decimals) throw new UserError(`${label} can have at most ${decimals} decimal places`);
  return parseUnits(text, decimals);
}

export const ADDRESS_FORMAT = "an address is 0x and 40 hex digits, with any capitals matching its checksum";

export function parseAddress(typed: string): Address {
  if (!isAddress(typed.trim())) throw new UserError(ADDRESS_FORMAT);
  return getAddress(typed.trim());
}

/** Writes seconds in their two largest units, as in 4m 12s. */
export function span(seconds: Whole): string {
  const s = Math.max(Math.floor(Number(seconds)), 0);
  const parts = [
    [Math.floor(s / DAY), "d"],
    [Math.floor(s / 3600) % 24, "h"],
    [Math.floor(s / 60) % 60, "m"],
    [s % 60, "s"],
  ] as const;
  const first = parts.findIndex(([n]) => n > 0);
  return first < 0
    ? "0s"
    : parts
        .slice(first, first + 2)
        .flatMap(([n, unit]) => (n > 0 ? n + unit : []))
        .join(" ");
}

export const when = (seconds: Whole) => `${formatTime(Number(seconds))} UTC`;
export const timeOfDay = (seconds: Whole) => new Date(Number(seconds) * 1000).toISOString().slice(11, 19);
export const short = (hex: string) => `${hex.slice(0, 6)}…${hex.slice(-4)}`;
export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
export const words = (name: string) => capital(name.replaceAll("_", " "));

/** Replaces the characters with which somebody's text could hide or reorder the page's own. */
export const printable = (text: string) => text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "\ufffd");
export const unpad = (bytes: Hex) => printable(hexToString(bytes).replace(/\0+$/, ""));
export const seriesName = (series: { asset: Hex; window: number }) => `${unpad(series.asset)} ${span(series.window)}`;

/** The name of a value of a contract's enum. */
export function named<Name extends string>(names: readonly Name[], index: number): Name | "unknown" {
  return names[index] ?? "unknown";
}
