package backtest

import (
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
	Times []int64 `json:"times"`
	// Equity is at the end of each span, and Drawdown the worst within it.
	Equity   []float64 `json:"equity"`
	Drawdown []float64 `json:"drawdown"`
	Prices   []float64 `json:"prices"`
	Trades   []int     `json:"trades"`

	from         time.Time
	stride       time.Duration
	result, fall float64
}

func newPlot(p period, step time.Duration) *Plot {
	return &Plot{from: p.from, stride: step * (1 + p.length()/step/mostPoints)}
}

// reach adds points up to the one that covers a time, and returns that one's index.
func (p *Plot) reach(at time.Time) int {
	index := int(at.Sub(p.from) / p.stride)
	for len(p.Times) <= index {
		p.Times = append(p.Times, p.from.Add(time.Duration(len(p.Times))*p.stride).Unix())
		p.Equity, p.Drawdown = append(p.Equity, p.result), append(p.Drawdown, p.fall)
		p.Prices, p.Trades = append(p.Prices, 0), append(p.Trades, 0)
	}
	return index
}

func (p *Plot) notePrice(at time.Time, price float64) {
	if i := p.reach(at); p.Prices[i] == 0 {
		p.Prices[i], _ = strconv.ParseFloat(strconv.FormatFloat(price, 'g', 7, 64), 64)
	}
}

func (p *Plot) noteResult(at time.Time, result, fall float64) {
	i := p.reach(at)
	p.result, p.fall = result, fall
	p.Equity[i], p.Drawdown[i] = result, max(p.Drawdown[i], fall)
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
func (p *Plot) finish(amount float64) *Plot {
	for i := range p.Times {
		p.Equity[i], p.Drawdown[i] = math.Round(1e4*(amount+p.Equity[i]))/1e4, math.Round(1e4*p.Drawdown[i])/1e4
	}
	return p
}
