// Equity and result over time: lately from the journal, and by day from the agent's checkpoints.
import { useEffect, useRef, useState } from "preact/hooks";
import { formatUnits } from "viem";
import { type Chart, drawChart } from "../../shared/charts";
import { CHECKPOINT_DAYS, type Checkpoint, type Status } from "../chain/agent";
import type { Entry, Page } from "../chain/journal";
import { deployment } from "../config";
import { DAY } from "../format";
import { Card } from "../ui/parts";
import type { JournalView } from "./timeline";

interface Point {
  time: number;
  equity: bigint;
  result: bigint;
}

const MEASURES = { equity: "Equity", result: "Result" } as const;
const RANGES = { recent: "Recent", daily: "By day" } as const;

/** How each kind of entry moves equity, as a multiple of its cash. */
const FLOWS: Partial<Record<Entry["kind"], bigint>> = {
  deposited: 1n,
  gift: 1n,
  withdrawn: -1n,
  tokens_withdrawn: -1n,
  settled: 1n,
  realised: 1n,
};

const pointOf = ({ time, money }: Status): Point => ({ time: Number(time), equity: money.equity, result: money.result });

/** Walks back from the lens's figures, undoing one page at a time. The time before the first deposit is left out. */
function recentPoints(status: Status, pages: Page[]): Point[] {
  const points = [pointOf(status)];
  let { equity, result } = status.money;
  for (const { time, entries } of pages) {
    if (time < (points[0]?.time ?? 0)) points.unshift({ time, equity, result });
    for (const { kind, cash } of entries) {
      equity -= (FLOWS[kind] ?? 0n) * cash;
      if (kind === "settled" || kind === "realised") result -= cash;
    }
    if (equity === 0n && result === 0n) break;
  }
  return points;
}

function dailyPoints(status: Status, checkpoints: readonly Checkpoint[]): Point[] {
  const days = checkpoints.map(({ day, equity, result }) => ({ time: day * DAY, equity, result }));
  return [...days.filter(({ time, equity, result }) => time < status.time && (equity !== 0n || result !== 0n)), pointOf(status)];
}

export function Charts({ status, checkpoints, journal }: { status: Status; checkpoints?: readonly Checkpoint[]; journal: JournalView }) {
  const [measure, setMeasure] = useState<keyof typeof MEASURES>("result");
  const [range, setRange] = useState<keyof typeof RANGES>((checkpoints?.length ?? 0) > 3 ? "daily" : "recent");
  const { data, error } = journal;
  const points = range === "daily" ? checkpoints && dailyPoints(status, checkpoints) : data && recentPoints(data.status, data.pages);
  const choices = (
    <>
      <Choice options={MEASURES} value={measure} onChange={setMeasure} />
      <Choice options={RANGES} value={range} onChange={setRange} />
    </>
  );
  const absent = points
    ? "There is nothing to draw yet."
    : range === "recent" && !error
      ? "Reading the journal…"
      : "This history cannot be read.";
  return (
    <Card title="Over time" aside={choices}>
      {points && points.length > 1 ? (
        <Plot key={measure + range} points={points} measure={measure} daily={range === "daily"} />
      ) : (
        <p class="muted unplotted">{absent}</p>
      )}
    </Card>
  );
}

function Plot({ points, measure, daily }: { points: Point[]; measure: keyof typeof MEASURES; daily: boolean }) {
  const container = useRef<HTMLDivElement>(null);
  const chart = useRef<Chart | null>(null);
  useEffect(() => () => chart.current?.destroy(), []);
  useEffect(() => {
    const times = points.map(({ time }) => time);
    const values = points.map((point) => Number(formatUnits(point[measure], deployment.decimals)));
    const label = MEASURES[measure];
    if (chart.current) chart.current.update(times, [values]);
    else if (container.current) {
      chart.current = drawChart(container.current, {
        description: daily ? `${label} at the start of each of the last ${CHECKPOINT_DAYS} active days` : `${label} after each recent wake`,
        height: 210,
        times,
        series: [{ label, values, tone: "accent", mark: daily ? "line" : measure === "result" ? "area" : "steps" }],
      });
    }
  }, [points]);
  return <div ref={container} />;
}

function Choice<Key extends string>({
  options,
  value,
  onChange,
}: {
  options: Record<Key, string>;
  value: Key;
  onChange: (key: Key) => void;
}) {
  return (
    <fieldset class="choice">
      {(Object.keys(options) as Key[]).map((key) => (
        <button type="button" aria-pressed={key === value} onClick={() => onChange(key)}>
          {options[key]}
        </button>
      ))}
    </fieldset>
  );
}
