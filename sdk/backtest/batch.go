package backtest

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	vane "github.com/vane/vane/sdk"
)

// batch is some backtests that share the cores and one measure of progress.
type batch struct {
	progress func(float64)
	jobs     []*job

	mu         sync.Mutex
	done, work float64 // in seconds of trading
}

// job is one policy over one period, with each of its seeds.
type job struct {
	Options
	span period
	// label, if set, says in an error which of a sweep's settings it is about.
	label   string
	reports []*Report // by seed
}

func newBatch(options Options) *batch { return &batch{progress: options.Progress} }

func (b *batch) add(j *job) {
	j.reports = make([]*Report, max(j.Seeds, 1))
	b.jobs, b.work = append(b.jobs, j), b.work+float64(len(j.reports))*j.span.length().Seconds()
}

// run runs the jobs that were added since the last call.
func (b *batch) run(ctx context.Context) error {
	// A chain's live heap is a few MB, so the collector would run thirty times a second. This spaces it out, and
	// changes no setting of the caller's process.
	defer runtime.KeepAlive(make([]byte, 32<<20))
	// The longer ones go first, so that no core is left waiting at the end.
	jobs := slices.SortedStableFunc(slices.Values(b.jobs), func(x, y *job) int { return cmp.Compare(y.span.length(), x.span.length()) })
	b.jobs = nil
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, j := range jobs {
		for i := range j.reports {
			group.Go(func() (err error) {
				if err = ctx.Err(); err == nil {
					j.reports[i], err = b.runSeed(ctx, j, i)
				}
				return j.explain(err)
			})
		}
	}
	return group.Wait()
}

func (j *job) explain(err error) error {
	if err == nil || j.label == "" {
		return err
	}
	return fmt.Errorf("with %s: %w", j.label, err)
}

func (b *batch) runSeed(ctx context.Context, j *job, index int) (_ *Report, err error) {
	// The run has a goroutine of its own, so no caller could recover from a panic in it.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the backtest panicked: %v\n%s", cause, debug.Stack())
		}
	}()
	options := j.Options
	if options.Seed += uint64(index); index > 0 {
		options.OnTrade = nil
	}
	s, err := start(ctx, options, j.span)
	if err != nil {
		return nil, err
	}
	defer s.Close()
	return s.run(ctx, b.advance)
}

func (b *batch) advance(traded time.Duration) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.done += traded.Seconds(); b.progress != nil {
		b.progress(min(b.done/b.work, 1))
	}
}

// report is that of the first seed, with the results of all. It is nil if the job did not get that far.
func (j *job) report() *Report {
	first := j.reports[0]
	switch {
	case first == nil:
	case len(j.reports) > 1:
		first.Seeds = spreadOver(j.reports)
		if j.Tape != nil && j.Stress.LateWake == 0 {
			first.note("On a tape the seed changes only how late the wakes are, and none was late. That the seeds agree does not show that the result is more than luck.")
		} else if first.Seeds.Low.Sign() < 0 && first.Seeds.High.Sign() > 0 {
			first.note("The seed alone changes the sign of the result, so neither a gain nor a loss has been shown.")
		}
	case first.drawsSeconds && first.Traded > 0 && !first.Interval.excludesZero():
		first.note("The seconds between the file's rows are drawn from the seed, which alone could change the sign of this result. Compare several seeds.")
	}
	return first
}

// SeedSpread is how the result varies with the seed. It is after gas if a coin's price is known.
type SeedSpread struct {
	// Results has one for each seed, from the report's own upwards.
	Results   []vane.Amount `json:"results"`
	Mean      vane.Amount   `json:"mean"`
	Deviation vane.Amount   `json:"deviation"`
	Low       vane.Amount   `json:"low"`
	High      vane.Amount   `json:"high"`
}

func spreadOver(reports []*Report) *SeedSpread {
	spread := new(SeedSpread)
	var results samples
	for _, r := range reports {
		spread.Results = append(spread.Results, r.Result())
		results.add(r.Result().Float())
	}
	spread.Mean, spread.Deviation = fromFloat(results.Mean), fromFloat(math.Sqrt(results.variance()))
	spread.Low, spread.High = slices.MinFunc(spread.Results, vane.Amount.Cmp), slices.MaxFunc(spread.Results, vane.Amount.Cmp)
	return spread
}
