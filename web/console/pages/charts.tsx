// Equity and result over time.
import { useEffect, useRef, useState } from "preact/hooks";
import { formatUnits } from "viem";
import { type Chart, drawChart } from "../../shared/charts";
import { CHECKPOINT_DAYS, type Checkpoint, type Status } from "../chain/agent";
import { deployment } from "../config";
import { Choice } from "../ui/fields";
import { Card } from "../ui/parts";
import { dailyPoints, type Point, recentPoints } from "./points";
import type { JournalView } from "./timeline";

const MEASURES = { equity: "Equity", result: "Result" } as const;
const RANGES = { recent: "Recent", daily: "By day" } as const;

const pointOf = ({ time, money }: Status): Point => ({ time: Number(time), equity: money.equity, result: money.result });

export function Charts({ status, checkpoints, journal }: { status: Status; checkpoints?: readonly Checkpoint[]; journal: JournalView }) {
  const [measure, setMeasure] = useState<keyof typeof MEASURES>("result");
  const [range, setRange] = useState<keyof typeof RANGES>((checkpoints?.length ?? 0) > 3 ? "daily" : "recent");
  const { data, error } = journal;
  const points =
    range === "daily" ? checkpoints && dailyPoints(pointOf(status), checkpoints) : data && recentPoints(pointOf(data.status), data.logs);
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
