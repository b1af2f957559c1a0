package bench

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"text/tabwriter"
)

// Report is the benchmark's figures for one seed.
type Report struct {
	Seed     uint64    `json:"seed"`
	Results  []Result  `json:"results"`
	Verdicts []Verdict `json:"targets"`
}

// Verdict says whether a target was met.
type Verdict struct {
	Claim  string  `json:"claim"`
	Figure float64 `json:"figure"`
	Bound  string  `json:"bound"`
	Met    bool    `json:"met"`
}

// Measure runs cases on a seed, and judges the targets whose cases are all among them.
func Measure(cases []Case, seed uint64) Report {
	report := Report{Seed: seed}
	measured := map[string]Period{}
	for _, c := range cases {
		result := c.Run(seed)
		report.Results, measured[c.Name] = append(report.Results, result), result.Measured
	}
	for _, target := range Targets {
		var periods []Period
		for _, name := range target.Cases {
			if period, ran := measured[name]; ran {
				periods = append(periods, period)
			}
		}
		if len(periods) == len(target.Cases) {
			report.Verdicts = append(report.Verdicts, target.Judge(periods...))
		}
	}
	return report
}

// Judge works out a target's figure from the periods of its cases.
func (t Target) Judge(periods ...Period) Verdict {
	figure, bound := t.Figure(periods...), fmt.Sprint("at most ", t.Most)
	if t.Most == unbounded {
		bound = fmt.Sprint("at least ", t.Least)
	}
	return Verdict{t.Claim, figure, bound, figure >= t.Least && figure <= t.Most}
}

// Print writes the report as tables. With detail, each case is broken down by transaction and by function.
func (r Report) Print(out io.Writer, detail bool) {
	table(out, fmt.Sprintf("seed %d\tfilled\toverhead\tvenue\tall in\tcoins a day\testimate\tbilled\thours\twarm-up: overhead\tvenue\thours", r.Seed), func(row rowFunc) {
		for _, result := range r.Results {
			p, first := result.Measured, result.WarmUp
			row("%s\t%.1f%%\t%d\t%d\t%d\t%.3f\t%.3f\t%.2f%%\t%.4g\t%d\t%d\t%.4g", result.Case, 100*p.Filled, p.Overhead, p.Venue,
				p.AllIn(), p.CoinsADay, result.Estimate, 100*p.Billed, p.Hours, first.Overhead, first.Venue, first.Hours)
		}
	})
	if detail {
		for _, result := range r.Results {
			result.printDetail(out)
		}
	}
	if len(r.Verdicts) == 0 {
		return
	}
	table(out, "target\tmeasured\tmust be\t", func(row rowFunc) {
		for _, v := range r.Verdicts {
			row("%s\t%.2f\t%s\t%s", v.Claim, v.Figure, v.Bound, map[bool]string{true: "met", false: "MISSED"}[v.Met])
		}
	})
}

// PrintDeployment writes what deploying costs.
func PrintDeployment(out io.Writer, contracts []Contract) {
	table(out, "deployment\tbytes\tgas", func(row rowFunc) {
		var total Contract
		for _, c := range contracts {
			row("%s\t%d\t%d", c.Name, c.Size, c.Gas)
			total.Size, total.Gas = total.Size+c.Size, total.Gas+c.Gas
		}
		row("all\t%d\t%d", total.Size, total.Gas)
	})
}

func (r Result) printDetail(out io.Writer) {
	printLargestFirst(out, r.Case+": once\tgas", r.Setup)
	table(out, r.Case+": transactions\tcount\toverhead each\tvenue each", func(row rowFunc) {
		for _, name := range slices.Sorted(maps.Keys(r.Measured.Paths)) {
			path := r.Measured.Paths[name]
			row("%s\t%d\t%d\t%d", name, path.Count, path.Overhead, path.Venue)
		}
	})
	printLargestFirst(out, r.Case+": functions\toverhead a window", r.Measured.Frames)
}

func printLargestFirst(out io.Writer, heading string, gas map[string]uint64) {
	table(out, heading, func(row rowFunc) {
		for _, name := range slices.SortedFunc(maps.Keys(gas), func(a, b string) int {
			return cmp.Or(cmp.Compare(gas[b], gas[a]), cmp.Compare(a, b))
		}) {
			row("%s\t%d", name, gas[name])
		}
	})
}

type rowFunc func(format string, cells ...any)

func table(out io.Writer, heading string, fill func(rowFunc)) {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, heading)
	fill(func(format string, cells ...any) { fmt.Fprintf(w, format+"\n", cells...) })
	fmt.Fprintln(w)
	w.Flush()
}
