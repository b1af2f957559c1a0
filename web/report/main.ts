// Draws the plots of a backtest's report. The page's text and tables are written by Go.
import { type Chart, type ChartOptions, drawChart } from "../shared/charts";

/** The JSON of Plot in sdk/backtest. */
interface Plot {
  /** The first time and the step between times, in Unix seconds. */
  from: number;
  stride: number;
  equity: number[];
  drawdown: number[];
  /** Zero where there is none. */
  prices: number[];
  /** A bit for each kind of trade between this time and the next. */
  trades: number[];
}

const BOUGHT_UP = 1;
const BOUGHT_DOWN = 2;

function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

const plot: Plot = JSON.parse(element("plot").textContent ?? "");
const times = plot.equity.map((_, i) => plot.from + i * plot.stride);
const prices = plot.prices.map((price) => price || null);
const charts: Chart[] = [];

function draw(id: string, options: Omit<ChartOptions, "times">): void {
  charts.push(drawChart(element(id), { ...options, times, group: "report" }));
}

function pricesWhere(trades: number): (number | null)[] {
  return prices.map((price, i) => (plot.trades[i] === trades ? price : null));
}

draw("equity", {
  description: "Equity over time, before gas",
  series: [{ label: "Equity", values: plot.equity, tone: "accent", mark: "steps" }],
});
draw("drawdown", {
  description: "The fall from the highest result so far",
  height: 160,
  series: [{ label: "Drawdown", values: plot.drawdown.map((fall) => 0 - fall), tone: "bad", mark: "area" }],
});
draw("price", {
  description: "The asset's price, with a dot where the agent bought",
  height: 300,
  series: [
    { label: "Price", values: prices, tone: "muted" },
    { label: "Bought Up", values: pricesWhere(BOUGHT_UP), tone: "good", mark: "dots" },
    { label: "Bought Down", values: pricesWhere(BOUGHT_DOWN), tone: "bad", mark: "dots" },
    { label: "Bought both", values: pricesWhere(BOUGHT_UP | BOUGHT_DOWN), tone: "accent", mark: "dots" },
  ],
});

/** Scales the span shown about its middle, and moves it by a share of itself, within the run. */
function changeSpan(zoom: number, move: number): void {
  const [first, last] = [plot.from, times.at(-1) ?? plot.from];
  const [from, to] = charts[0]?.span() ?? [first, last];
  const length = Math.min(Math.max((to - from) * zoom, 2 * plot.stride), last - first);
  const start = Math.min(Math.max((from + to - length) / 2 + move * length, first), last - length);
  for (const chart of charts) chart.showSpan(start, start + length);
}

for (const button of document.querySelectorAll<HTMLButtonElement>(".plots button")) {
  button.addEventListener("click", () => changeSpan(Number(button.dataset.zoom ?? 1), Number(button.dataset.move ?? 0)));
}
