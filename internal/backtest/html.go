package backtest

import (
	_ "embed"
	"html/template"
	"io"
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
	return template.Must(template.New("report").Parse(pageSource)).Execute(w, p)
}
