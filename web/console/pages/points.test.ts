import { expect, test } from "vitest";
import type { Entry } from "../chain/journal";
import { DAY } from "../format";
import { dailyPoints, recentPoints } from "./points";

const entry = (kind: Entry["kind"], cash: bigint) => ({ kind, cash }) as Entry;

test("the daily chart starts from the first day's deposit", () => {
  const present = { time: 3.5 * DAY, equity: 1539n, result: 39n };
  const checkpoints = [
    { day: 1, equity: 0n, result: 0n },
    { day: 2, equity: 0n, result: 0n },
    { day: 3, equity: 1413n, result: -87n },
  ];
  expect(dailyPoints(present, checkpoints)).toEqual([
    { time: 2 * DAY, equity: 1500n, result: 0n },
    { time: 3 * DAY, equity: 1413n, result: -87n },
    present,
  ]);
});

test("an agent that was never funded has no daily chart", () => {
  expect(dailyPoints({ time: 1.5 * DAY, equity: 0n, result: 0n }, [{ day: 1, equity: 0n, result: 0n }])).toEqual([]);
});

test("a withdrawal moves equity and not the result", () => {
  const logs = [
    { time: 30, entries: [entry("withdrawn", 40n)] },
    { time: 20, entries: [entry("settled", -5n), entry("bought", 5n)] },
    { time: 10, entries: [entry("deposited", 100n)] },
    { time: 5, entries: [entry("policy_set", 0n)] },
  ];
  const points = recentPoints({ time: 40, equity: 55n, result: -5n }, logs);
  expect(points.map(({ time, equity, result }) => [time, equity, result])).toEqual([
    [10, 100n, 0n],
    [20, 95n, -5n],
    [30, 55n, -5n],
    [40, 55n, -5n],
  ]);
});
