// The points of an agent's chart: recent ones from its journal, and daily ones from its checkpoints.
import type { Checkpoint } from "../chain/agent";
import type { Entry, JournalLog } from "../chain/journal";
import { DAY } from "../format";

export interface Point {
  time: number;
  equity: bigint;
  result: bigint;
}

/** How each kind of entry moves equity, as a multiple of its cash. */
const FLOWS: Partial<Record<Entry["kind"], bigint>> = {
  deposited: 1n,
  gift: 1n,
  withdrawn: -1n,
  tokens_withdrawn: -1n,
  settled: 1n,
  realised: 1n,
};

/** Walks back from the present, undoing one log at a time. The time before the first deposit is left out. */
export function recentPoints(present: Point, logs: Pick<JournalLog, "time" | "entries">[]): Point[] {
  const points = [present];
  let { equity, result } = present;
  for (const { time, entries } of logs) {
    if (time < (points[0]?.time ?? 0)) points.unshift({ time, equity, result });
    for (const { kind, cash } of entries) {
      equity -= (FLOWS[kind] ?? 0n) * cash;
      if (kind === "settled" || kind === "realised") result -= cash;
    }
    if (equity === 0n && result === 0n) break;
  }
  return points;
}

/** A checkpoint is the start of a day. The day of the first deposit starts empty, so it is drawn from what was paid in that day. */
export function dailyPoints(present: Point, checkpoints: readonly Pick<Checkpoint, "day" | "equity" | "result">[]): Point[] {
  const days = checkpoints.map(({ day, equity, result }) => ({ time: day * DAY, equity, result }));
  const points = [...days.filter(({ time }) => time < present.time), present];
  const funded = points.findIndex(({ equity, result }) => equity !== 0n || result !== 0n);
  const [empty, first] = [points[funded - 1], points[funded]];
  if (!first) return [];
  return [...(empty ? [{ ...empty, equity: first.equity - first.result }] : []), ...points.slice(funded)];
}
