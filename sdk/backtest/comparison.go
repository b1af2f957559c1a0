package backtest

import (
	"fmt"
	"slices"
)

// Table sets the last fold's trials side by side, under a row of headings.
func (c *Comparison) Table() [][]string {
	rows := [][]string{{"Settings", "In sample", "Fills", "Drawdown", "Held out", "Fills", "Drawdown", "Held-out 95% interval", "Coins a day"}}
	for _, t := range c.Trials {
		in, out := t.InSample, t.HeldOut
		rows = append(rows, []string{
			t.label, outcome(in), fmt.Sprint(in.Fills), cents(in.MaxDrawdown), outcome(out), fmt.Sprint(out.Fills), cents(out.MaxDrawdown),
			out.Interval.String(), out.CoinsPerDay.Round(3).String(),
		})
	}
	return rows
}

// FoldTable shows the leader of each fold, under a row of headings. It is nil for a sweep of one fold.
func (c *Comparison) FoldTable() [][]string {
	if len(c.Folds) == 0 {
		return nil
	}
	rows := [][]string{{"Held out from", "Best in sample", "In sample", "Drawdown", "Held out", "Drawdown"}}
	for _, t := range c.Folds {
		in, out := t.InSample, t.HeldOut
		rows = append(rows, []string{minute(out.From), t.label, outcome(in), cents(in.MaxDrawdown), outcome(out), cents(out.MaxDrawdown)})
	}
	return rows
}

func outcome(r *Report) string {
	switch {
	case r.Traded == 0:
		return "no trades"
	case r.Halts > 0:
		return signed(r.Result()) + " (halted)"
	}
	return signed(r.Result())
}

// Method says how the trials were compared.
func (c *Comparison) Method() string {
	leader, measure := c.Trials[0], "result"
	if seeds := leader.InSample.Seeds; seeds != nil {
		measure = fmt.Sprintf("mean result of %d seeds", len(seeds.Results))
	}
	return fmt.Sprintf("%s tried, and ranked by the %s %s from %s to %s UTC. Held out is a new agent from then to %s.",
		plural(c.Tried, "setting"), measure, c.RankedBy, minute(leader.InSample.From), minute(leader.InSample.To), minute(leader.HeldOut.To))
}

// Conclusion names the best setting, and says how far it can be trusted.
func (c *Comparison) Conclusion() []string {
	leader := c.Trials[0]
	lines := []string{"No setting traded in sample, so none is best."}
	if c.Best != nil {
		lines[0] = fmt.Sprintf("Best in sample: %s, with %s. Held out: %s.", leader.label, outcome(leader.InSample), outcome(leader.HeldOut))
		if c.Tried > 1 {
			lines[0] += fmt.Sprintf(" The best of %d is partly the luckiest, so judge it by the held-out result.", c.Tried)
		}
	}
	if c.WalkForward != nil {
		lines = append(lines, fmt.Sprintf("Walking forward with the best of each fold made %s %s, over %s.", signed(*c.WalkForward), c.RankedBy, plural(len(c.Folds), "fold")))
	}
	return lines
}

// Notes are those of all the trials, each once.
func (c *Comparison) Notes() (notes []string) {
	for _, t := range c.Trials {
		for _, note := range slices.Concat(t.InSample.sources(), t.InSample.Notes) {
			if !slices.Contains(notes, note) {
				notes = append(notes, note)
			}
		}
	}
	return notes
}
