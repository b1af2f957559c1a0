// Draws the plots of a backtest's report. The page's text and tables are written by Go.
import { type ChartOptions, drawChart } from "../shared/charts";

/** The JSON of Plot in internal/backtest. */
interface Plot {
  times: number[];
  equity: number[];
  drawdown: number[];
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

function draw(id: string, options: Omit<ChartOptions, "times">): void {
  drawChart(element(id), { ...options, times: plot.times, group: "report" });
}

function pricesWhere(trades: number): (number | null)[] {
  return plot.prices.map((price, i) => (plot.trades[i] === trades ? price : null));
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
    { label: "Price", values: plot.prices, tone: "muted" },
    { label: "Bought Up", values: pricesWhere(BOUGHT_UP), tone: "good", mark: "dots" },
    { label: "Bought Down", values: pricesWhere(BOUGHT_DOWN), tone: "bad", mark: "dots" },
    { label: "Bought both", values: pricesWhere(BOUGHT_UP | BOUGHT_DOWN), tone: "accent", mark: "dots" },
  ],
});
