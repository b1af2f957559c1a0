// Package watchcmd follows agents and raises alerts. No agent depends on it.
package watchcmd

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/spf13/cobra"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/show"
	"github.com/vane/vane/internal/cli/ui"
	vane "github.com/vane/vane/sdk"
)

const (
	// maxFailedPolls is how many polls in a row must fail before that is an alert.
	maxFailedPolls = 3
	// frozenAfter is how long a node may show one block before it counts as stuck. Against a stuck
	// node every agent looks well, since nothing ever becomes overdue.
	frozenAfter = 5 * time.Minute
)

type options struct {
	interval         vane.Duration
	webhook, metrics string
	private, once    bool
}

// New returns `vane watch`.
func New(a *app.App) *cobra.Command {
	opts := options{interval: vane.Duration(30 * time.Second)}
	cmd := a.AgentFlags(&cobra.Command{
		Use:     "watch",
		GroupID: app.GroupRead,
		Short:   "Follow agents, and alert on silence, a halt, low runway or overdue money",
		Long: `Follow one agent, or all of an owner's, and alert on silence, a halt, low runway, overdue money or a hub's
notice to reclaim. Each alert is sent once, and again when it is resolved. The agents run just as well without it.`,
		Example: "vane watch\nvane watch --owner $ADDRESS --webhook $URL --metrics 9464",
		RunE:    func(cmd *cobra.Command, _ []string) error { return watch(cmd.Context(), a, opts) },
	})
	flags := cmd.Flags()
	flags.Var(app.Parsed(&opts.interval, app.Span), "interval", "read the chain every `DURATION` (default: 30s)")
	flags.Var(app.Parsed(&opts.webhook, app.NotEmpty), "webhook", "also POST each alert to `URL`, as JSON that Slack and Discord accept [VANE_WEBHOOK]")
	flags.BoolVar(&opts.private, "webhook-private", false, "let the webhook's name resolve to a private address")
	flags.Var(app.Parsed(&opts.metrics, app.NotEmpty), "metrics", "serve Prometheus metrics on `[HOST:]PORT`; the host is 127.0.0.1 unless given")
	flags.BoolVar(&opts.once, "once", false, "check once, send any alerts, and exit with 6 if there were some")
	return cmd
}

// watcher holds what one poll hands to the next.
type watcher struct {
	*app.App
	client  *vane.Client
	hook    *webhook // nil if there is none
	metrics metrics
	alerts  alerts

	lines    map[common.Address]string
	failures int
	block    uint64
	blockAt  time.Time // by this machine's clock
	stuck    bool
}

func watch(ctx context.Context, a *app.App, opts options) error {
	client, err := a.Client()
	if err != nil {
		return err
	}
	w := &watcher{App: a, client: client, alerts: alerts{}, lines: map[common.Address]string{}}
	if w.hook, err = newWebhook(cmp.Or(opts.webhook, os.Getenv("VANE_WEBHOOK")), opts.private); err != nil {
		return err
	}
	if opts.metrics != "" {
		url, stop, err := w.metrics.serve(opts.metrics)
		if err != nil {
			return err
		}
		defer stop()
		a.Remarkf("Metrics are at %s", url)
	}
	// A first poll that fails is most likely a mistake in the command, so it is not waited out.
	if err := w.poll(ctx); err != nil {
		return err
	}
	if len(w.lines) == 0 {
		a.Remarkf("The owner has no agents yet.")
	}
	for {
		err := w.hook.flush(ctx)
		if opts.once {
			if err == nil && len(w.alerts) > 0 {
				err = app.Errorf(app.ExitUnhealthy, "%s", ui.Count(len(w.alerts), "alert"))
			}
			return err
		}
		if err != nil && ctx.Err() == nil {
			a.Remarkf("Warning: %v; it will be tried again", err)
		}
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(time.Duration(opts.interval)):
		}
		if err := w.poll(ctx); err != nil && ctx.Err() == nil {
			a.Remarkf("Warning: %v", err)
		}
	}
}

// poll reads the agents, and reports what has changed. An agent that cannot be read keeps its alerts.
func (w *watcher) poll(ctx context.Context) error {
	var statuses []*vane.Status
	agents, err := w.Agents(ctx, w.client)
	if err == nil {
		statuses, err = app.Statuses(ctx, agents)
	}
	if errors.Is(err, context.Canceled) {
		return err
	}
	statuses = slices.DeleteFunc(statuses, func(s *vane.Status) bool { return s == nil })
	for _, s := range statuses {
		if s.Block > w.block {
			w.block, w.blockAt = s.Block, time.Now()
		}
		w.report(s)
		w.raise(w.alerts.update(subject{s.Agent, s.Name}, s.Time, s.Problems))
	}
	w.metrics.record(statuses, err == nil)
	w.raise(w.alerts.update(subject{}, time.Now().UTC().Truncate(time.Second), w.blindness(err, len(statuses))))
	return err
}

// blindness is what is wrong, if anything, with the watcher's own view of the chain.
func (w *watcher) blindness(err error, read int) (problems []vane.Problem) {
	if w.failures++; err == nil {
		w.failures = 0
	}
	// A poll that read nothing does not show that the node has moved on.
	if read > 0 {
		w.stuck = time.Since(w.blockAt) > frozenAfter
	}
	if w.failures >= maxFailedPolls {
		problems = append(problems, vane.Problem{Kind: "unreachable", Message: fmt.Sprintf("the chain cannot be read, so nothing is being watched: %v", err)})
	}
	if w.stuck {
		problems = append(problems, vane.Problem{Kind: "node_stuck", Message: fmt.Sprintf("the node is stuck at block %d; try another with --rpc-url", w.block)})
	}
	return problems
}

// report prints a line for an agent whenever that line changes.
func (w *watcher) report(s *vane.Status) {
	line := fmt.Sprintf("%s: %s; equity %s, result %s, %s, %s, gas for %.1f days", show.Name(s), s.State, s.Equity,
		show.Signed(s.RealizedPnL), ui.Count(int(s.Wakes), "wake"), ui.Count(int(s.Fills), "fill"), s.RunwayDays)
	if w.lines[s.Agent] != line {
		w.lines[s.Agent] = line
		w.Event(app.Object{"event": "status", "time": s.Time, "agent": s.Agent, "status": s}, func() { w.Printf("%s  %s", ui.Time(s.Time), line) })
	}
}

func (w *watcher) raise(events []event) {
	for _, e := range events {
		e.Network = w.client.Network().Name
		w.Event(e, func() { w.Printf("%s  %s", ui.Time(e.Time), e) })
		w.hook.queue(e)
	}
}
