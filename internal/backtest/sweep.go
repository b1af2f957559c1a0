package backtest

import (
	"context"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/vane/vane/internal/backtest/prices"
	vane "github.com/vane/vane/sdk"
)

// MaxTrials is the most combinations that one sweep tries.
const MaxTrials = 100

// Axis is a setting and the values to try for it.
type Axis struct {
	// Name is a key of a policy file, or else one of the strategy's parameters.
	Name   string
	Values []string
}

// ParseAxis reads NAME=VALUE,VALUE.
func ParseAxis(text string) (Axis, error) {
	name, list, _ := strings.Cut(text, "=")
	axis := Axis{Name: strings.ReplaceAll(strings.ToLower(strings.TrimSpace(name)), "-", "_")}
	for value := range strings.SplitSeq(list, ",") {
		axis.Values = append(axis.Values, strings.TrimSpace(value))
	}
	if axis.Name == "" || slices.Contains(axis.Values, "") {
		return Axis{}, badInput("cannot sweep %.50q: write a setting and its values, as in stake=1,5", text)
	}
	return axis, nil
}

// Comparison is the outcome of a sweep.
type Comparison struct {
	SimulatedBooks bool   `json:"simulated_books"`
	Notice         string `json:"notice"`
	// Trials are ranked by their results in sample, the best first.
	Trials []*Trial `json:"sweep"`
}

// Trial is one combination of settings, run by one agent on the first two thirds of the prices and
// by a new one on the last third. Choosing by the first leaves the second a fair test.
type Trial struct {
	Settings map[string]string `json:"settings"`
	InSample *Report           `json:"in_sample"`
	HeldOut  *Report           `json:"held_out"`

	label  string
	policy vane.Policy
}

// Sweep runs every combination of the axes' values over the same prices, on all cores.
func Sweep(ctx context.Context, options Options, axes []Axis) (*Comparison, error) {
	trials, err := combine(options.Policy, axes)
	if err != nil {
		return nil, err
	}
	var policies []vane.Policy
	for _, trial := range trials {
		policies = append(policies, trial.policy)
	}
	options.Policy = policies[0]
	whole, err := options.period(cycleOf(policies...))
	if err != nil {
		return nil, err
	}
	first, last := whole, whole
	last.from = whole.to.Add(-whole.length() / whole.cycle / 3 * whole.cycle)
	first.to = last.from
	if last.length() == 0 {
		return nil, badInput("a sweep needs at least three windows of %s, so that it can hold one out", vane.Duration(whole.cycle))
	}

	s := &sweep{Options: options, path: options.path(), work: float64(len(trials)) * whole.length().Seconds()}
	// A bad value is found before any trial has had its time.
	for _, t := range trials {
		r, err := s.prepare(t, first)
		if err != nil {
			return nil, err
		}
		r.close()
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	// The longer runs go first, so that no core is left waiting at the end.
	var runs []func(context.Context) error
	for _, t := range trials {
		runs = slices.Insert(runs, 0, s.runner(t, first, &t.InSample))
		runs = append(runs, s.runner(t, last, &t.HeldOut))
	}
	if err := inParallel(ctx, runs); err != nil {
		return nil, err
	}
	slices.SortStableFunc(trials, func(a, b *Trial) int { return b.InSample.Result().Cmp(a.InSample.Result()) })
	return &Comparison{SimulatedBooks: true, Notice: Notice, Trials: trials}, nil
}

func combine(base vane.Policy, axes []Axis) ([]*Trial, error) {
	// Setting a strategy drops the parameters of the one before, so it must come first.
	axes = slices.Clone(axes)
	if i := slices.IndexFunc(axes, func(a Axis) bool { return a.Name == "strategy" }); i > 0 {
		axes[0], axes[i] = axes[i], axes[0]
	}
	trials := []*Trial{{Settings: map[string]string{}, policy: base}}
	for _, axis := range axes {
		switch _, twice := trials[0].Settings[axis.Name]; {
		case twice:
			return nil, badInput("%.50s is swept twice: list its values together", axis.Name)
		case slices.Contains([]string{"days", "ends_at", "venue", "creator"}, axis.Name):
			return nil, badInput("%s makes no difference to a backtest", axis.Name)
		case len(axis.Values) == 0 || len(trials)*len(axis.Values) > MaxTrials:
			return nil, badInput("a sweep tries from 1 to %d combinations", MaxTrials)
		}
		var wider []*Trial
		for _, t := range trials {
			for _, value := range axis.Values {
				next, err := t.with(axis.Name, value)
				if err != nil {
					return nil, err
				}
				wider = append(wider, next)
			}
		}
		trials = wider
	}
	return trials, nil
}

func (t *Trial) with(name, value string) (*Trial, error) {
	next := &Trial{Settings: maps.Clone(t.Settings), label: strings.TrimSpace(t.label + " " + name + "=" + value), policy: t.policy.Clone()}
	next.Settings[name] = value
	if slices.Contains(vane.PolicyKeys(), name) {
		// A parameter of the same name would otherwise hide the change from the strategy.
		delete(next.policy.Params, name)
	} else if !strings.HasPrefix(name, "params.") {
		name = "params." + name
	}
	return next, next.policy.Set(name, value)
}

// sweep is what the runs of a sweep share.
type sweep struct {
	Options
	path *prices.Path

	mu         sync.Mutex
	done, work float64 // in seconds of trading
}

func (s *sweep) prepare(t *Trial, p period) (*rehearsal, error) {
	options := s.Options
	options.Policy = t.policy
	var before float64
	options.Progress = func(share float64) {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.done, before = s.done+(share-before)*p.length().Seconds(), share
		if s.Progress != nil {
			s.Progress(s.done / s.work)
		}
	}
	if err := options.check(); err != nil {
		return nil, fmt.Errorf("with %s: %w", t.label, err)
	}
	r, err := prepare(options, s.path, p)
	if err != nil {
		return nil, fmt.Errorf("with %s: %w", t.label, err)
	}
	return r, nil
}

// runner returns a job that puts the report of one run in into.
func (s *sweep) runner(t *Trial, p period, into **Report) func(context.Context) error {
	return func(ctx context.Context) error {
		r, err := s.prepare(t, p)
		if err != nil {
			return err
		}
		defer r.close()
		*into, err = r.run(ctx)
		return err
	}
}

func inParallel(ctx context.Context, jobs []func(context.Context) error) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, job := range jobs {
		group.Go(func() error {
			if err := ctx.Err(); err != nil {
				return err
			}
			return job(ctx)
		})
	}
	return group.Wait()
}

// Table sets the trials side by side, under a row of headings.
func (c *Comparison) Table() [][]string {
	when := "before gas"
	if c.Trials[0].InSample.NetPnL != nil {
		when = "after gas"
	}
	rows := [][]string{{"Settings", "In sample, " + when, "Fills", "Held out, " + when, "Fills", "95% interval before gas", "Drawdown", "Coins a day"}}
	result := func(r *Report) string {
		if r.Halts > 0 {
			return signed(r.Result()) + " (halted)"
		}
		return signed(r.Result())
	}
	for _, t := range c.Trials {
		in, out := t.InSample, t.HeldOut
		rows = append(rows, []string{
			t.label, result(in), fmt.Sprint(in.Fills), result(out), fmt.Sprint(out.Fills),
			out.Interval.String(), cents(out.MaxDrawdown), out.CoinsPerDay.Round(3).String(),
		})
	}
	return rows
}

// Method says how the trials were compared.
func (c *Comparison) Method() string {
	best := c.Trials[0]
	return fmt.Sprintf("Ranked on %s to %s UTC. The last five columns are for a new agent on the held-out third, up to %s.",
		minute(best.InSample.From), minute(best.InSample.To), minute(best.HeldOut.To))
}

// Notes are those of all the trials, each once.
func (c *Comparison) Notes() (notes []string) {
	for _, t := range c.Trials {
		for _, note := range t.InSample.Notes {
			if !slices.Contains(notes, note) {
				notes = append(notes, note)
			}
		}
	}
	return notes
}
