package show

import (
	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/ui"
	"github.com/vane/vane/sdk/backtest"
)

// Report prints the report of a backtest or of paper trading.
func Report(a *app.App, r *backtest.Report) {
	a.Printf("%s", r.Title())
	for _, line := range r.Setting() {
		a.Printf("%s", line)
	}
	figures := ui.NewTable()
	for _, f := range r.Figures() {
		figures.Row(f.Label, f.Value, f.Detail)
	}
	a.Printf("")
	a.Table(figures)
	if len(r.Rules) > 0 {
		table := ui.NewTable("Rule", "Tried", "True", "Filled", "", "")
		for _, c := range r.Rules {
			table.Row(c.Rule, c.Tried, c.True, c.Filled, c.Text, c.Faults())
		}
		a.Printf("")
		a.Table(table)
	}
	if obstacles := r.Obstacles(); len(obstacles) > 0 {
		table := ui.NewTable("Times", "What", "Reason", "Meaning")
		for _, o := range obstacles {
			table.Row(o.Count, o.Kind, o.Reason, o.Reason.Meaning())
		}
		a.Printf("")
		a.Table(table)
	}
	notes(a, r.Notice, r.Notes)
}

// Comparison prints the outcome of a sweep.
func Comparison(a *app.App, c *backtest.Comparison) {
	a.Printf("%s\n", c.Method())
	for _, rows := range [][][]string{c.Table(), c.FoldTable()} {
		if rows == nil {
			continue
		}
		table := ui.NewTable()
		for _, row := range rows {
			cells := make([]any, len(row))
			for i, cell := range row {
				cells[i] = cell
			}
			table.Row(cells...)
		}
		a.Table(table)
		a.Printf("")
	}
	for _, line := range c.Conclusion() {
		a.Printf("%s", line)
	}
	notes(a, c.Notice, c.Notes())
}

func notes(a *app.App, notice string, notes []string) {
	a.Printf("\n%s", notice)
	for _, note := range notes {
		a.Printf("Note: %s", note)
	}
}
