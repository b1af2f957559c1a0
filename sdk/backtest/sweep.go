package backtest

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/vane/vane/internal/errs"
	vane "github.com/vane/vane/sdk"
)

const (
	// MaxTrials is the most combinations that one sweep tries.
	MaxTrials = 100
	// MaxFolds is the most folds that a sweep walks through.
	MaxFolds = 20
)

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
		return Axis{}, errs.BadInput("cannot sweep %.50q: write a setting and its values, as in stake=1,5", text)
	}
	return axis, nil
}

// Comparison is the outcome of a sweep.
type Comparison struct {
	SimulatedBooks bool   `json:"simulated_books"`
	Notice         string `json:"notice"`
	// Tried is the number of combinations, and RankedBy "after gas" or "before gas".
	Tried    int    `json:"tried"`
	RankedBy string `json:"ranked_by"`
	// Best is the settings that led the last fold in sample. It is nil if none traded there.
	Best map[string]string `json:"best"`
	// Trials are those of the last fold, ranked by their results in sample, the best first. Those that did not trade come last.
	Trials []*Trial `json:"sweep"`
	// Folds holds the leader of each fold in which any setting traded, if there are several folds. WalkForward
	// is the sum of their held-out results: what following the sweep's advice would have made.
	Folds       []*Trial     `json:"folds,omitempty"`
	WalkForward *vane.Amount `json:"walk_forward_result,omitempty"`
}

// Trial is one combination of settings, run by one agent in sample and by a new one on the time that
// follows. Choosing by the first leaves the second a fair test.
type Trial struct {
	Settings map[string]string `json:"settings"`
	InSample *Report           `json:"in_sample"`
	HeldOut  *Report           `json:"held_out"`

	label  string
	policy vane.Policy
}

// Sweep is [WalkForward] with one fold: it ranks on the first two thirds, and holds out the last.
func Sweep(ctx context.Context, options Options, axes []Axis) (*Comparison, error) {
	return WalkForward(ctx, options, axes, 1)
}

// WalkForward runs every combination of the axes' values over the same markets, on all cores. It cuts the
// period into folds+2 equal parts. Each fold ranks the combinations on two parts and holds out the next.
func WalkForward(ctx context.Context, options Options, axes []Axis, folds int) (*Comparison, error) {
	options.OnTrade = nil
	trials, err := combine(options.Policy, axes)
	if err != nil {
		return nil, err
	}
	s := &sweep{Options: options, batch: newBatch(options)}
	if err := s.plan(ctx, trials, folds); err != nil {
		return nil, err
	}
	ranked := make([][]*Trial, folds)
	for fold := range folds {
		for _, t := range trials {
			ranked[fold] = append(ranked[fold], new(*t))
			s.queue(ranked[fold][len(ranked[fold])-1], fold, inSample)
		}
	}
	last := ranked[folds-1]
	for _, t := range last {
		s.queue(t, folds-1, heldOut)
	}
	if err := s.run(ctx); err != nil {
		return nil, err
	}

	c := &Comparison{Tried: len(trials), Trials: last}
	for fold, trials := range ranked {
		slices.SortStableFunc(trials, func(a, b *Trial) int {
			return cmp.Or(min(b.InSample.Traded, 1)-min(a.InSample.Traded, 1), b.InSample.Result().Cmp(a.InSample.Result()))
		})
		if leader := trials[0]; leader.InSample.Traded > 0 && folds > 1 {
			if c.Folds = append(c.Folds, leader); leader.HeldOut == nil {
				s.queue(leader, fold, heldOut)
			}
		}
	}
	if err := s.run(ctx); err != nil {
		return nil, err
	}
	c.summarize()
	return c, nil
}

func (c *Comparison) summarize() {
	leader := c.Trials[0]
	c.SimulatedBooks, c.Notice, c.RankedBy = leader.InSample.SimulatedBooks, leader.InSample.Notice, leader.InSample.basis()
	if leader.InSample.Traded > 0 {
		c.Best = leader.Settings
	}
	for _, fold := range c.Folds {
		c.WalkForward = new(cmp.Or(c.WalkForward, new(vane.Amount)).Add(fold.HeldOut.Result()))
	}
}

// sweep is what the runs of a sweep share.
type sweep struct {
	Options
	batch *batch
	whole period
	// bounds are the ends of the period's parts.
	bounds []time.Time
	// queued holds where each waiting job's report goes.
	queued map[*job]**Report
}

// plan cuts the period into parts, and finds a bad value before any trial has had its time.
func (s *sweep) plan(ctx context.Context, trials []*Trial, folds int) (err error) {
	if folds < 1 || folds > MaxFolds {
		return errs.BadInput("a sweep has from 1 to %d folds", MaxFolds)
	}
	var policies []vane.Policy
	all := s.Options
	all.Policy.Series = nil
	for _, t := range trials {
		if j := s.job(t, period{}); j.check() != nil {
			return j.explain(j.check())
		}
		policies, all.Policy.Series = append(policies, t.policy), append(all.Policy.Series, t.policy.Series...)
	}
	if s.whole, err = all.period(cycleOf(policies...)); err != nil {
		return err
	}
	end, cycle := floor(s.whole.To, s.whole.Cycle), s.whole.Cycle
	part := end.Sub(s.whole.From) / cycle / time.Duration(folds+2) * cycle
	if part <= 0 {
		return errs.BadInput("this sweep needs at least %d windows of %s, so that it can hold some out", folds+2, vane.Duration(cycle))
	}
	s.bounds = []time.Time{s.whole.From}
	for i := folds + 1; i > 0; i-- {
		s.bounds = append(s.bounds, end.Add(-time.Duration(i)*part))
	}
	s.bounds = append(s.bounds, s.whole.To)
	for _, t := range trials {
		j := s.job(t, s.whole)
		session, err := start(ctx, j.Options, j.span)
		if err != nil {
			return j.explain(err)
		}
		if err := cmp.Or(session.Close(), ctx.Err()); err != nil {
			return err
		}
	}
	return nil
}

func (s *sweep) job(t *Trial, p period) *job {
	options := s.Options
	options.Policy = t.policy
	return &job{Options: options, span: p, label: t.label}
}

// The two runs of a trial.
const (
	inSample = iota
	heldOut
)

func (s *sweep) queue(t *Trial, fold, run int) {
	p, into := s.whole.part(s.bounds[fold], s.bounds[fold+2]), &t.InSample
	if run == heldOut {
		p, into = s.whole.part(s.bounds[fold+2], s.bounds[fold+3]), &t.HeldOut
	}
	if s.queued == nil {
		s.queued = map[*job]**Report{}
	}
	j := s.job(t, p)
	s.batch.add(j)
	s.queued[j] = into
}

func (s *sweep) run(ctx context.Context) error {
	if err := s.batch.run(ctx); err != nil {
		return err
	}
	for j, into := range s.queued {
		*into = j.report()
	}
	s.queued = nil
	return nil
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
			return nil, errs.BadInput("%.50s is swept twice: list its values together", axis.Name)
		case slices.Contains([]string{"days", "ends_at", "venue", "creator"}, axis.Name):
			return nil, errs.BadInput("%s makes no difference to a backtest", axis.Name)
		case len(axis.Values) == 0 || len(trials)*len(axis.Values) > MaxTrials:
			return nil, errs.BadInput("a sweep tries from 1 to %d combinations", MaxTrials)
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
