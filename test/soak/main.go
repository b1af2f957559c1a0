// Command soak runs ten agents on a devnet on which everything keeps going wrong, and checks from the
// chain's own records that no money was stranded and no limit passed.
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"time"
)

const (
	maxDays = 366
	// leastKept is the share of windows that an agent must still trade when 1% of wakes are lost. It is judged only on a
	// fairSample of windows, a week's, because one day in twelve falls short by chance.
	leastKept  = 0.98
	fairSample = 2000
)

var errFindings = errors.New("the soak found faults")

// Report is what the runs of one command add up to.
type Report struct {
	Runs []Run `json:"runs"`
	// Windows sums the runs'.
	Windows         Windows `json:"windows"`
	LongestRecovery Seconds `json:"longest_recovery_seconds"`
	// LightLoss compares a 5-minute taker that loses 1% of its wakes with one that loses none, on the first seed.
	LightLoss Windows  `json:"light_loss"`
	Findings  []string `json:"findings"`
}

// Seconds is a length of chain time.
type Seconds int64

func (s Seconds) String() string { return (time.Duration(s) * time.Second).String() }

// Windows is how many of the windows on offer were traded.
type Windows struct {
	Traded  int `json:"traded"`
	Offered int `json:"offered"`
}

func (w *Windows) add(other Windows) {
	w.Traded += other.Traded
	w.Offered += other.Offered
}

func (w Windows) share() float64 { return float64(w.Traded) / float64(w.Offered) }

func (w Windows) String() string {
	return fmt.Sprintf("%d of %d (%.1f%%)", w.Traded, w.Offered, 100*w.share())
}

func main() {
	switch err := command(os.Args[1:], os.Stdout, os.Stderr); {
	case errors.Is(err, errFindings):
		os.Exit(1)
	case err != nil && !errors.Is(err, flag.ErrHelp):
		fmt.Fprintln(os.Stderr, "soak:", err)
		os.Exit(2)
	}
}

func command(args []string, stdout, stderr io.Writer) error {
	flags := flag.NewFlagSet("soak", flag.ContinueOnError)
	flags.SetOutput(stderr)
	first := flags.Uint64("seed", 1, "the first seed")
	seeds := flags.Uint64("seeds", 1, "how many seeds to run, counting up")
	days := flags.Int("days", 1, "simulated days for each seed")
	asJSON := flags.Bool("json", false, "print the report as JSON")
	switch err := flags.Parse(args); {
	case err != nil:
		return err
	case flags.NArg() != 0:
		return fmt.Errorf("unexpected argument %q", flags.Arg(0))
	case *seeds == 0:
		return errors.New("--seeds must be at least 1")
	case *days < 1 || *days > maxDays:
		return fmt.Errorf("--days must be from 1 to %d", maxDays)
	}

	report := Report{Findings: []string{}}
	for i := range *seeds {
		run := soak(*first+i, *days)
		fmt.Fprintf(stderr, "seed %d: %d wakes, %d top-ups, traded %s\n", run.Seed, run.Wakes, run.TopUps, run.Windows)
		report.add(run)
	}
	report.LightLoss = lightLoss(*first, *days)
	if report.LightLoss.Offered >= fairSample && report.LightLoss.share() < leastKept {
		report.Findings = append(report.Findings, "with 1% of wakes lost, the taker kept under 98% of its windows")
	}
	if err := report.write(stdout, *asJSON); err != nil {
		return err
	}
	if len(report.Findings) != 0 {
		return errFindings
	}
	return nil
}

func (r *Report) add(run Run) {
	r.Runs = append(r.Runs, run)
	r.Windows.add(run.Windows)
	r.LongestRecovery = max(r.LongestRecovery, run.LongestRecovery)
	for _, finding := range run.findings {
		r.Findings = append(r.Findings, fmt.Sprintf("seed %d: %s", run.Seed, finding))
	}
}

func (r *Report) write(w io.Writer, asJSON bool) error {
	if asJSON {
		return json.NewEncoder(w).Encode(r)
	}
	text := fmt.Sprintf("Windows traded under all faults   %s\n", r.Windows) +
		fmt.Sprintf("Longest recovery                  %s\n", r.LongestRecovery) +
		fmt.Sprintf("Windows kept, 1%% of wakes lost    %s\n", r.LightLoss) +
		fmt.Sprintf("Findings                          %d\n", len(r.Findings))
	for _, finding := range r.Findings {
		text += "  " + finding + "\n"
	}
	_, err := io.WriteString(w, text)
	return err
}
