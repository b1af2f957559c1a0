// What differs between two policies that are written out in full.
import { short } from "../format";
import type { Written } from "./file";
import { describeRule } from "./rules";

export interface Change {
  key: string;
  /** Empty if it is not set. */
  from: string;
  to: string;
}

function flatten({ settings, series, params, rules }: Written): Map<string, string> {
  const markets = series.map(
    ({ asset, window, venue = "", creator }) => `${asset} ${window} on ${venue}${creator ? ` by ${creator}` : ""}`,
  );
  return new Map([
    ...Object.entries(settings),
    ["series", markets.join(", ")],
    ...Object.entries(params).map(([name, value]) => [`params.${name}`, value] as const),
    ...rules.map((rule, i) => [`rules.${i + 1}`, describeRule(rule)] as const),
  ]);
}

export function diffPolicies(before: Written, after: Written): Change[] {
  const [old, next] = [flatten(before), flatten(after)];
  const keys = [...new Set([...old.keys(), ...next.keys()])];
  return keys.map((key) => ({ key, from: old.get(key) ?? "", to: next.get(key) ?? "" })).filter(({ from, to }) => from !== to);
}

/** Venue ids are shortened. */
export function describeChange({ from, to }: Change): string {
  return `${from || "not set"} → ${to || "not set"}`.replace(/0x[0-9a-f]{64}/g, short);
}
