// Command bench prints what it costs to stay armed. scripts/bench runs it, and docs/performance.md explains it.
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"time"

	"github.com/spf13/cobra"

	"github.com/vane/vane/test/bench"
)

type options struct {
	seeds              []uint
	pattern            string
	warmUp, span       time.Duration
	json, detail, list bool
}

func main() {
	var o options
	cmd := &cobra.Command{
		Use:   "scripts/bench",
		Short: "Measure Vane's gas beside the baseline's, on the devnet at Somnia's prices",
		Long: "Measure Vane's gas beside the baseline's, on the devnet at Somnia's prices.\n" +
			"Gas is for each window that filled. The exit code is 1 if a target is missed.",
		Example:      "  scripts/bench --case '/shannon$' --seed 1,2,3\n  scripts/bench --case vane/shannon/100-agents$ --warm-up 1h --span 2h --detail",
		Args:         cobra.NoArgs,
		SilenceUsage: true,
		RunE:         func(cmd *cobra.Command, _ []string) error { return o.run(cmd.OutOrStdout()) },
	}
	flags := cmd.Flags()
	flags.UintSliceVar(&o.seeds, "seed", []uint{1}, "seeds of the prices and the venue's traffic")
	flags.StringVar(&o.pattern, "case", "", "run only the cases whose names match this regular expression")
	flags.DurationVar(&o.warmUp, "warm-up", 0, "chain time between arming and measuring (default: the case's own, mostly 24h)")
	flags.DurationVar(&o.span, "span", 0, "chain time measured (default: the case's own, mostly 24h)")
	flags.BoolVar(&o.detail, "detail", false, "add one-time costs, and break each case down by transaction and by function")
	flags.BoolVar(&o.json, "json", false, "print every figure as JSON")
	flags.BoolVar(&o.list, "list", false, "name the cases without running them")
	if cmd.Execute() != nil {
		os.Exit(1)
	}
}

func (o options) run(out io.Writer) error {
	cases, err := o.cases()
	if err != nil {
		return err
	}
	if o.list {
		for _, c := range cases {
			fmt.Fprintln(out, c.Name)
		}
		return nil
	}

	var reports []bench.Report
	var missed error
	for _, seed := range o.seeds {
		report := bench.Measure(cases, uint64(seed))
		reports = append(reports, report)
		if !o.json {
			report.Print(out, o.detail)
		}
		for _, verdict := range report.Verdicts {
			if !verdict.Met {
				missed = errors.New("a target was missed")
			}
		}
	}
	if o.json {
		err = json.NewEncoder(out).Encode(map[string]any{"seeds": reports, "deployment": bench.Deploy()})
	} else if o.detail {
		bench.PrintDeployment(out, bench.Deploy())
	}
	return errors.Join(err, missed)
}

func (o options) cases() (chosen []bench.Case, err error) {
	if o.warmUp < 0 || o.span < 0 {
		return nil, errors.New("--warm-up and --span cannot be negative")
	}
	pattern, err := regexp.Compile(o.pattern)
	if err != nil {
		return nil, fmt.Errorf("--case: %w", err)
	}
	for _, c := range bench.Cases() {
		if pattern.MatchString(c.Name) {
			chosen = append(chosen, c.Over(o.warmUp, o.span))
		}
	}
	if len(chosen) == 0 {
		return nil, fmt.Errorf("no case matches %q: --list names them", o.pattern)
	}
	return chosen, nil
}
