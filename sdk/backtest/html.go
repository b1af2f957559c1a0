package backtest

import (
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"slices"
)

var (
	//go:embed assets/report.html
	pageSource string
	// scripts/build-web bundles these two from web/report.
	//
	//go:embed assets/report.gen.js
	script string
	//go:embed assets/report.gen.css
	style string
)

// page shows one report, under the table of the sweep that it led if there was one.
type page struct {
	*Report
	Notes  []string
	Sweep  *Comparison
	Leader string
	Script template.JS
	Style  template.CSS
}

// WriteHTML writes the report as one page that needs no other file and no network.
func (r *Report) WriteHTML(w io.Writer) error { return page{Report: r, Notes: r.Notes}.write(w) }

// WriteHTML writes the table of trials, and the held-out report of the first, as one page.
func (c *Comparison) WriteHTML(w io.Writer) error {
	best := c.Trials[0]
	return page{Report: best.HeldOut, Notes: c.Notes(), Sweep: c, Leader: best.label}.write(w)
}

func (p page) write(w io.Writer) error {
	p.Script, p.Style = template.JS(script), template.CSS(style)
	functions := template.FuncMap{"groups": groupTable}
	return template.Must(template.New("report").Funcs(functions).Parse(pageSource)).Execute(w, p)
}

// groupTable sets groups out under a row of headings.
func groupTable(heading string, groups []Group) [][]string {
	rows := [][]string{{heading, "Positions", "Won", "Cost", "Result"}}
	for _, g := range groups {
		rows = append(rows, []string{g.Label, fmt.Sprint(g.Positions), percent(float64(g.Wins) / float64(g.Positions)), cents(g.Cost), signed(g.Result)})
	}
	return rows
}

// TradeTable lists the recent positions under a row of headings, the newest first.
func (p page) TradeTable() [][]string {
	rows := [][]string{{"Expiry, UTC", "Result", "Series", "Side", "Winner", "Contracts", "Price", "Cost", "Proceeds", "Line"}}
	for _, t := range slices.Backward(p.Trades) {
		result := "open"
		if t.Result != nil {
			result = signed(*t.Result)
		}
		rows = append(rows, []string{
			minute(t.Expiry), result, t.Asset + " " + t.Window.String(), string(t.Side), t.Winner, t.Quantity.String(),
			t.EntryPrice().Round(3).String(), cents(t.Cost), cents(t.Proceeds), t.Line.String(),
		})
	}
	return rows
}
