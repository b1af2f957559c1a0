package backtest

import (
	"cmp"
	"math"
	"strconv"
	"time"

	vane "github.com/vane/vane/sdk"
)

// mostPoints is enough to plot every five-minute window of a month.
const mostPoints = 10_000

// The bits of Plot.Trades.
const (
	boughtUp = 1 << iota
	boughtDown
)

// Plot is a run's course at evenly spaced times. Each point stands for the span up to the next.
type Plot struct {
	// From is the first point's time and Stride the time between points, both in Unix seconds.
	From   int64 `json:"from"`
	Stride int64 `json:"stride"`
	// Equity is at the end of each span, and Drawdown the worst within it.
	Equity   []float64 `json:"equity"`
	Drawdown []float64 `json:"drawdown"`
	// Prices are the lines of the policy's first series, or 0 where none opened.
	Prices []float64 `json:"prices"`
	Trades []int     `json:"trades"`
	// Fall is the drawdown at the end.
	Fall float64 `json:"fall"`
}

func newPlot(p period) *Plot {
	return &Plot{From: p.From.Unix(), Stride: int64(gcd(p.Cycle, 5*time.Minute).Seconds())}
}

// reach adds points up to the one that covers a time, and returns that one's index.
func (p *Plot) reach(at time.Time) int {
	elapsed := max(at.Unix()-p.From, 0)
	for elapsed/p.Stride >= mostPoints {
		p.halve()
	}
	index := int(elapsed / p.Stride)
	for len(p.Equity) <= index {
		var equity float64
		if len(p.Equity) > 0 {
			equity = p.Equity[len(p.Equity)-1]
		}
		p.Equity, p.Drawdown = append(p.Equity, equity), append(p.Drawdown, p.Fall)
		p.Prices, p.Trades = append(p.Prices, 0), append(p.Trades, 0)
	}
	return index
}

// halve joins each pair of points.
func (p *Plot) halve() {
	count := (len(p.Equity) + 1) / 2
	for i := range count {
		first, last := 2*i, min(2*i+1, len(p.Equity)-1)
		p.Equity[i], p.Drawdown[i] = p.Equity[last], max(p.Drawdown[first], p.Drawdown[last])
		p.Prices[i], p.Trades[i] = cmp.Or(p.Prices[first], p.Prices[last]), p.Trades[first]|p.Trades[last]
	}
	p.Equity, p.Drawdown, p.Prices, p.Trades = p.Equity[:count], p.Drawdown[:count], p.Prices[:count], p.Trades[:count]
	p.Stride *= 2
}

func (p *Plot) notePrice(at time.Time, price float64) {
	if i := p.reach(at); p.Prices[i] == 0 {
		p.Prices[i], _ = strconv.ParseFloat(strconv.FormatFloat(price, 'g', 7, 64), 64)
	}
}

func (p *Plot) noteResult(at time.Time, result, fall float64) {
	i := p.reach(at)
	p.Equity[i], p.Drawdown[i], p.Fall = result, max(p.Drawdown[i], fall), fall
}

// notePurchase takes a purchase with no side for a set of both.
func (p *Plot) notePurchase(at time.Time, side vane.Side) {
	i := p.reach(at)
	if side != vane.Down {
		p.Trades[i] |= boughtUp
	}
	if side != vane.Up {
		p.Trades[i] |= boughtDown
	}
}

// finish turns results into equity.
func (p *Plot) finish(end time.Time, deposit float64) *Plot {
	p.reach(end)
	for i := range p.Equity {
		p.Equity[i], p.Drawdown[i] = math.Round(1e4*(deposit+p.Equity[i]))/1e4, math.Round(1e4*p.Drawdown[i])/1e4
	}
	return p
}
