// Charts over time that follow the page's colours and their container's width. Times are shown in UTC.
import uPlot from "uplot";
import { DAY, formatTime } from "./time";

/** The name of a colour in style.css. */
export type Tone = "accent" | "good" | "bad" | "muted";

export interface Series {
  label: string;
  /** One for each time. Null leaves a gap. */
  values: (number | null)[];
  tone: Tone;
  /** A line by default. Steps hold each value until the next, and an area is steps filled to zero. */
  mark?: "line" | "steps" | "area" | "dots";
}

export interface ChartOptions {
  /** What a screen reader says in place of the picture. */
  description: string;
  /** Unix seconds, ascending. */
  times: number[];
  series: Series[];
  height?: number;
  /** Charts of one group share their cursor and zoom. */
  group?: string;
}

export interface Chart {
  /** Replaces the data, with values for each series in order. A reader's zoom is kept. */
  update(times: number[], values: Series["values"][]): void;
  /** The first and last times that are shown. */
  span(): [number, number];
  showSpan(from: number, to: number): void;
  destroy(): void;
}

const FONT = "12px system-ui, sans-serif";
const darkScheme = matchMedia("(prefers-color-scheme: dark)");
const numbers = new Intl.NumberFormat("en-US", {
  maximumFractionDigits: 2,
  maximumSignificantDigits: 5,
  roundingPriority: "morePrecision",
} as Intl.NumberFormatOptions);

/** Draws a chart in `container`. Dragging zooms in, and a double click zooms out. Touch and the arrow keys move the cursor. */
export function drawChart(container: HTMLElement, options: ChartOptions): Chart {
  const size = () => ({ width: container.clientWidth, height: options.height ?? 240 });
  const line = { stroke: colour("border"), width: 1 };
  const axis: uPlot.Axis = { font: FONT, stroke: colour("muted"), grid: line, ticks: line };
  container.classList.add("chart");
  container.role = "group";
  container.ariaLabel = options.description;

  const plot = new uPlot(
    {
      ...size(),
      padding: [12, 40, 0, 0],
      tzDate: (seconds) => uPlot.tzDate(new Date(seconds * 1000), "Etc/UTC"),
      cursor: options.group ? { y: false, sync: { key: options.group } } : { y: false },
      axes: [
        { ...axis, space: 90, size: 32, values: (_, ticks, _axis, _space, step) => ticks.map((t) => formatTick(t, step)) },
        { ...axis, size: 76, values: (_, ticks) => ticks.map((tick) => numbers.format(tick)) },
      ],
      series: [{ label: "UTC", value: (_, time) => (time == null ? "–" : formatTime(time)) }, ...options.series.map(style)],
    },
    [options.times, ...options.series.map((series) => series.values)],
    container,
  );

  const inputs = new AbortController();
  followTouchAndKeys(container, plot, inputs.signal);
  zoomByTouch(plot, options.group);
  const repaint = () => plot.redraw(false, true);
  const resizer = new ResizeObserver(() => plot.setSize(size()));
  darkScheme.addEventListener("change", repaint);
  resizer.observe(container);
  return {
    update(times, values) {
      const { min = 0, max = 0 } = plot.scales.x ?? {};
      const zoomed = min > (plot.data[0][0] ?? min) || max < (plot.data[0].at(-1) ?? max);
      plot.setData([times, ...values]);
      if (zoomed) plot.setScale("x", { min, max });
    },
    span: () => [plot.scales.x?.min ?? 0, plot.scales.x?.max ?? 0],
    showSpan: (min, max) => plot.setScale("x", { min, max }),
    destroy() {
      darkScheme.removeEventListener("change", repaint);
      inputs.abort();
      resizer.disconnect();
      plot.destroy();
    },
  };
}

/** uPlot follows only a mouse. The legend, which gives the values under the cursor, is read out as it changes. */
function followTouchAndKeys(container: HTMLElement, plot: uPlot, signal: AbortSignal): void {
  container.tabIndex = 0;
  container.querySelector(".u-legend")?.setAttribute("aria-live", "polite");
  const touch = (event: PointerEvent) => {
    if (event.pointerType !== "mouse") plot.setCursor({ left: event.clientX - plot.over.getBoundingClientRect().left, top: 0 });
  };
  const key = (event: KeyboardEvent) => {
    const times = plot.data[0];
    const last = times.length - 1;
    const at = plot.cursor.idx ?? times.length;
    const moves: Record<string, number> = { ArrowLeft: Math.max(at - 1, 0), ArrowRight: Math.min(at + 1, last), Home: 0, End: last };
    const time = times[moves[event.key] ?? -1];
    if (time === undefined) return;
    event.preventDefault();
    plot.setCursor({ left: plot.valToPos(time, "x"), top: 0 });
  };
  plot.over.addEventListener("pointerdown", touch, { signal });
  plot.over.addEventListener("pointermove", touch, { signal });
  container.addEventListener("keydown", key, { signal });
}

/** uPlot zooms only under a mouse. This makes a finger's drag across the plot do the same. */
function zoomByTouch(plot: uPlot, group?: string): void {
  const leastDrag = 20;
  const offset = (event: PointerEvent) => event.clientX - plot.over.getBoundingClientRect().left;
  let start = 0;
  plot.over.style.touchAction = "pan-y pinch-zoom";
  plot.over.addEventListener("pointerdown", (event) => {
    start = offset(event);
  });
  plot.over.addEventListener("pointerup", (event) => {
    const end = Math.min(Math.max(offset(event), 0), plot.over.clientWidth);
    if (event.pointerType !== "touch" || Math.abs(end - start) < leastDrag) return;
    const [min, max] = [plot.posToVal(Math.min(start, end), "x"), plot.posToVal(Math.max(start, end), "x")];
    for (const each of group ? uPlot.sync(group).plots : [plot]) each.setScale("x", { min, max });
  });
}

function style({ label, tone, mark = "line", values }: Series): uPlot.Series {
  const stroke = colour(tone);
  const base: uPlot.Series = {
    label,
    stroke,
    width: 1.5,
    points: { show: false },
    value: (_, value) => (value == null ? "–" : numbers.format(value)),
  };
  const steps = uPlot.paths.stepped?.({ align: 1 });
  switch (mark) {
    case "line":
      return base;
    case "steps":
      return { ...base, paths: steps };
    case "area":
      return { ...base, paths: steps, fill: () => `${stroke()}30` };
    case "dots": {
      const crowded = values.filter((value) => value != null).length > 500;
      return { ...base, paths: () => null, points: { show: true, size: crowded ? 3 : 6, width: 0, fill: stroke } };
    }
  }
}

function formatTick(seconds: number, step: number): string {
  const text = formatTime(seconds);
  return step >= DAY || seconds % DAY === 0 ? text.slice(0, 10) : text.slice(11);
}

/** A canvas cannot use the stylesheet, so each colour is looked up when it is painted. */
function colour(name: Tone | "border"): () => string {
  return () => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}
