// The durations and times of a policy file.
import { UserError } from "../errors";
import { DAY } from "../format";

const UNITS: Record<string, number> = { w: 7 * DAY, d: DAY, h: 3600, m: 60, s: 1 };
const PART = /(\d+\.?\d*|\.\d+)([wdhms])/g;

/** Gives seconds. */
export function parseDuration(label: string, typed: string): number {
  const text = typed.trim().toLowerCase();
  const seconds = [...text.matchAll(PART)].reduce((total, [, n, unit = ""]) => total + Number(n) * (UNITS[unit] ?? 0), 0);
  if (text === "0" || (text !== "" && text.replace(PART, "") === "" && Number.isSafeInteger(seconds))) return seconds;
  throw new UserError(`${label} must be whole seconds with a unit, as in 90s, 5m or 1d`);
}

export function formatDuration(seconds: number): string {
  const parts = { d: Math.floor(seconds / DAY), h: Math.floor(seconds / 3600) % 24, m: Math.floor(seconds / 60) % 60, s: seconds % 60 };
  return (
    Object.entries(parts)
      .map(([unit, n]) => (n > 0 ? n + unit : ""))
      .join("") || "0s"
  );
}

/** Gives Unix seconds. A time without a zone is refused, since the browser would read it as local. */
export function parseTime(label: string, text: string): number {
  const [, date] = /^(\d{4}-\d\d-\d\d)([T ]\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d))?$/.exec(text) ?? [];
  const seconds = Math.floor(Date.parse(text.replace(" ", "T")) / 1000);
  // Date.parse would turn 30 February into a day of March.
  if (date && seconds > 0 && new Date(date).toISOString().startsWith(date)) return seconds;
  throw new UserError(`${label} must be a date or a time, as in 2027-03-31 or 2027-03-31T12:00:00Z`);
}

export const formatTimestamp = (seconds: number) => new Date(seconds * 1000).toISOString().replace(".000", "");

export function parseCount(label: string, text: string, max: number): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= max) return Number(text);
  throw new UserError(`${label} must be a whole number from 1 to ${max}`);
}
