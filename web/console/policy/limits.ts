// A policy's limits and series: from their text, with defaults, to what an agent stores, and back.
import { formatUnits, isHash, parseEther, parseUnits, stringToHex, zeroAddress, zeroHash } from "viem";
import type { Policy, Series } from "../chain/agent";
import { roundUp } from "../chain/estimate";
import { deployment } from "../config";
import { UserError } from "../errors";
import { COIN_DECIMALS, DAY, max, PAR, PRICE_DECIMALS, parseAddress, parseAmount, unpad } from "../format";
import { POLICY } from "../tables.gen";
import type { Key, Settings } from "./file";
import { formatDuration, formatTimestamp, parseCount, parseDuration, parseTime } from "./values";

export type Limits = Policy["limits"];
type KeyName = (typeof POLICY.keys)[number]["name"];

const LIMIT_BITS = 96n;

/** What the defaults need to know of the chain. */
export interface Facts {
  /** The per_window that the strategy needs, or 0. */
  perWindow: bigint;
  /** The wei that a day is expected to cost an agent alone on its hub. */
  gasPerDay: bigint;
  now: number;
}

/** A key's text, or its default if that is a constant. */
export function textOf(settings: Settings, name: KeyName): string {
  return settings[name] ?? POLICY.keys.find((key): key is typeof key & Key => key.name === name)?.default ?? "";
}

function amount(name: KeyName, text: string, decimals: number, smallest: string): bigint {
  const units = parseAmount(name, text, decimals);
  if (units < parseUnits(smallest, decimals)) throw new UserError(`${name} must be at least ${smallest}`);
  if (units >> LIMIT_BITS > 0n) throw new UserError(`${name} is too large`);
  return units;
}

export function stakeOf({ stake }: Settings): bigint {
  if (!stake) throw new UserError("give a stake, which is the cash for one window");
  return amount("stake", stake, deployment.decimals, POLICY.smallestLimit);
}

export function priceOf(settings: Settings, name: "max_price" | "min_sale_price" | "max_spread"): number {
  const highest = name === "max_spread" ? PAR : PAR - 1n;
  const text = textOf(settings, name);
  const millionths = text.startsWith("-") ? 0n : parseAmount(name, text, PRICE_DECIMALS);
  if (millionths > 0n && millionths <= highest) return Number(millionths);
  throw new UserError(`${name} must be above 0 and ${highest === PAR ? "at most" : "below"} 1, as in ${textOf({}, name)}`);
}

function endOf(settings: Settings, now: number): number {
  if (!settings.ends_at) return now + parseCount("days", textOf(settings, "days"), POLICY.maxDays) * DAY;
  if (settings.days) throw new UserError("give days or ends_at, not both");
  const end = parseTime("ends_at", settings.ends_at);
  if (end > now + POLICY.maxDays * DAY) throw new UserError(`ends_at must be within ${POLICY.maxDays} days`);
  return end;
}

export function resolveLimits(settings: Settings, facts: Facts): Limits {
  const stake = stakeOf(settings);
  const cash = (name: KeyName, otherwise: bigint) =>
    amount(name, settings[name] ?? formatUnits(otherwise, deployment.decimals), deployment.decimals, POLICY.smallestLimit);
  const cooldown = parseDuration("cooldown", textOf(settings, "cooldown"));
  if (cooldown > POLICY.maxWindow) throw new UserError(`cooldown must be from 0s to ${formatDuration(POLICY.maxWindow)}`);
  return {
    perWindow: cash("per_window", max(stake, facts.perWindow)),
    dailyLoss: cash("max_daily_loss", stake * BigInt(POLICY.dailyLossStakes)),
    drawdown: cash("max_drawdown", stake * BigInt(POLICY.drawdownStakes)),
    maxPrice: priceOf(settings, "max_price"),
    minSalePrice: priceOf(settings, "min_sale_price"),
    maxSpread: priceOf(settings, "max_spread"),
    reserve: amount("reserve", textOf(settings, "reserve"), deployment.decimals, "0"),
    cooldown,
    maxOpen: parseCount("max_open", textOf(settings, "max_open"), POLICY.maxOpen),
    gasPerDay: settings.gas_per_day
      ? amount("gas_per_day", settings.gas_per_day, COIN_DECIMALS, formatUnits(1n, COIN_DECIMALS))
      : max(roundUp(2n * facts.gasPerDay), parseEther(POLICY.smallestGasPerDay)),
    endsAt: endOf(settings, facts.now),
  };
}

/** Its type fails the build if the table of keys gains one that is not here. */
export function describeLimits(limits: Limits): Record<Exclude<KeyName, "stake" | "strategy" | "days">, string> {
  const cash = (units: bigint) => formatUnits(units, deployment.decimals);
  const price = (millionths: number) => formatUnits(BigInt(millionths), PRICE_DECIMALS);
  return {
    per_window: cash(limits.perWindow),
    max_daily_loss: cash(limits.dailyLoss),
    max_drawdown: cash(limits.drawdown),
    max_price: price(limits.maxPrice),
    min_sale_price: price(limits.minSalePrice),
    max_spread: price(limits.maxSpread),
    reserve: cash(limits.reserve),
    cooldown: formatDuration(limits.cooldown),
    max_open: `${limits.maxOpen}`,
    gas_per_day: formatUnits(limits.gasPerDay, COIN_DECIMALS),
    ends_at: formatTimestamp(limits.endsAt),
  };
}

/** A series that names no venue gets the zero id, for the caller to fill in. */
export function parseSeries(tables: Settings[]): Series[] {
  if (tables.length === 0 || tables.length > POLICY.maxSeries || tables.some(({ asset, window }) => !asset || !window)) {
    throw new UserError(`choose a market: a policy needs from 1 to ${POLICY.maxSeries} series, each with an asset and a window`);
  }
  return tables.map(({ asset = "", window: length = "", venue, creator }) => {
    if (!/^[A-Z0-9]{1,8}$/i.test(asset)) throw new UserError("asset must be a ticker of up to 8 letters or digits, such as BTC");
    const window = parseDuration("window", length);
    if (window === 0 || window > POLICY.maxWindow || window % 60 !== 0) {
      throw new UserError(`window must be a whole number of minutes from 1m to ${formatDuration(POLICY.maxWindow)}`);
    }
    const venueId = venue?.toLowerCase() ?? zeroHash;
    if (!isHash(venueId) || (venue && venueId === zeroHash)) throw new UserError("venue must be 0x and 64 hex digits");
    return {
      venueId,
      creator: creator ? parseAddress(creator) : zeroAddress,
      asset: stringToHex(asset.toUpperCase(), { size: 8 }),
      window,
    };
  });
}

export function describeSeries({ asset, window, venueId, creator }: Series): Settings {
  return { asset: unpad(asset), window: formatDuration(window), venue: venueId, ...(creator === zeroAddress ? {} : { creator }) };
}
