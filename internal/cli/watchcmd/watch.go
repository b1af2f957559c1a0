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
	"github.com/vane/vane/internal/rpc"
	vane "github.com/vane/vane/sdk"
)

const (
	// maxFailedPolls is how many polls in a row must fail before that is an alert.
	maxFailedPolls = 3
	// stuckAfter is how long a node may show one block before it counts as stuck. On a stuck
	// node every agent seems healthy, since nothing ever becomes overdue.
	stuckAfter = 5 * time.Minute
	// onceTimeout is how long --once waits for a webhook's rate limit.
	onceTimeout = 10 * time.Minute
)

type options struct {
	interval         vane.Duration
	webhook, metrics string
	private, once    bool
	fills, summary   bool
	loss             vane.Amount
}

// New returns `vane watch`.
func New(a *app.App) *cobra.Command {
	opts := options{interval: vane.Duration(30 * time.Second)}
	cmd := a.AgentFlags(&cobra.Command{
		Use:     "watch",
		GroupID: app.GroupRead,
		Short:   "Follow agents, and send alerts, fills and summaries to a chat",
		Long: `Follow one agent, or all of an owner's, and raise an alert for anything that fails ` + "`vane status --check`" + `.
Each alert is sent once, and again when it is resolved. The agents run just as well without it.`,
		Example: `vane watch
vane watch --owner $ADDRESS --webhook $URL --fills --daily-summary --loss-alert 20
vane watch --webhook "https://api.telegram.org/bot$TOKEN/sendMessage?chat_id=$CHAT"
vane watch --metrics 9464`,
		RunE: func(cmd *cobra.Command, _ []string) error {
			opts.webhook = cmp.Or(opts.webhook, os.Getenv("VANE_WEBHOOK"))
			if err := app.Refuse(cmd, "has no use with --once", "interval", "metrics", "fills"); opts.once && err != nil {
				return err
			}
			if opts.private && opts.webhook == "" {
				return app.Usagef("--webhook-private needs a webhook")
			}
			return watch(cmd.Context(), a, opts)
		},
	})
	flags := cmd.Flags()
	flags.Var(app.Parsed(&opts.interval, app.Span), "interval", "read the chain every `DURATION` (default: 30s)")
	flags.Var(app.Parsed(&opts.webhook, app.NotEmpty), "webhook", "also POST each message to `URL`: Slack's, Discord's, Telegram's or your own [VANE_WEBHOOK]")
	flags.BoolVar(&opts.private, "webhook-private", false, "let the webhook's name resolve to a private address")
	flags.BoolVar(&opts.fills, "fills", false, "also report each fill")
	flags.BoolVar(&opts.summary, "daily-summary", false, "also report each UTC day as it ends; with --once, yesterday")
	flags.Var(app.Parsed(&opts.loss, app.Positive), "loss-alert", "also alert once an agent has lost `AMOUNT` in 24 hours")
	flags.Var(app.Parsed(&opts.metrics, app.NotEmpty), "metrics", "serve Prometheus metrics on `[HOST:]PORT`; the host is 127.0.0.1 unless given")
	flags.BoolVar(&opts.once, "once", false, "check once, send any alerts, and exit with 6 if there were some")
	return cmd
}

// watcher holds what one poll hands to the next.
type watcher struct {
	*app.App
	options options
	client  *vane.Client
	hook    *webhook // nil if there is none
	metrics metrics
	alerts  alerts

	agents   map[common.Address]*progress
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
	w := &watcher{App: a, options: opts, client: client, alerts: alerts{}, agents: map[common.Address]*progress{}}
	if w.hook, err = newWebhook(opts.webhook, opts.private); err != nil {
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
	if len(w.agents) == 0 {
		a.Remarkf("The owner has no agents yet.")
	}
	if opts.once {
		err := w.hook.flush(ctx, time.Now().Add(onceTimeout))
		if err == nil && len(w.alerts) > 0 {
			err = app.Errorf(app.ExitUnhealthy, "there are alerts for %s", ui.Count(len(w.alerts), "agent"))
		}
		return err
	}
	for {
		nextPoll := time.Now().Add(time.Duration(opts.interval))
		if err := w.hook.flush(ctx, nextPoll); err != nil && ctx.Err() == nil {
			a.Remarkf("Warning: %v; it will be tried again", err)
		}
		if rpc.Sleep(ctx, time.Until(nextPoll)) != nil {
			return nil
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
		w.printStatus(s)
		w.raise(w.alerts.update(subjectOf(s), s.Time, slices.Concat(s.Problems, lossProblem(s, w.options.loss))))
	}
	for _, s := range statuses {
		if err := w.sendReports(ctx, s); err != nil && ctx.Err() == nil {
			w.Remarkf("Warning: the reports of %s must wait for the next poll: %v", show.Name(s), err)
		}
	}
	w.metrics.record(statuses, err == nil)
	w.raise(w.alerts.update(subject{}, time.Now().UTC().Truncate(time.Second), w.ownProblems(err, len(statuses))))
	return err
}

// ownProblems lists what is wrong with the watcher's own view of the chain.
func (w *watcher) ownProblems(err error, read int) (problems []vane.Problem) {
	if w.failures++; err == nil {
		w.failures = 0
	}
	// A poll that read nothing does not show that the node has moved on.
	if read > 0 {
		w.stuck = time.Since(w.blockAt) > stuckAfter
	}
	if w.failures >= maxFailedPolls {
		problems = append(problems, vane.Problem{Kind: "unreachable", Message: fmt.Sprintf("the chain cannot be read, so nothing is being watched: %v", err)})
	}
	if w.stuck {
		problems = append(problems, vane.Problem{Kind: "node_stuck", Message: fmt.Sprintf("the node is stuck at block %d; try another with --rpc-url", w.block)})
	}
	return problems
}

// progressOf starts an agent's reports from the first status that is read of it.
func (w *watcher) progressOf(s *vane.Status) *progress {
	if w.agents[s.Agent] == nil {
		p := &progress{fills: s, nextSummary: s.Time.Truncate(day)}
		if w.options.once {
			p.nextSummary = p.nextSummary.Add(-day)
		}
		w.agents[s.Agent] = p
	}
	return w.agents[s.Agent]
}

// sendReports sends the fills and summaries that were asked for.
func (w *watcher) sendReports(ctx context.Context, s *vane.Status) error {
	var fills, summaries []event
	var fillsErr, summariesErr error
	p, agent := w.progressOf(s), w.client.Agent(s.Agent)
	if w.options.fills {
		fills, fillsErr = p.newFills(ctx, agent, s)
	}
	if w.options.summary {
		summaries, summariesErr = p.newSummaries(ctx, agent, s)
	}
	w.raise(append(fills, summaries...))
	return cmp.Or(fillsErr, summariesErr)
}

// printStatus prints a line for an agent whenever that line changes.
func (w *watcher) printStatus(s *vane.Status) {
	line := fmt.Sprintf("%s: %s; equity %s, result %s, %s, %s, gas for %.1f days", show.Name(s), s.State, s.Equity,
		show.Signed(s.RealizedPnL), ui.Count(int(s.Wakes), "wake"), ui.Count(int(s.Fills), "fill"), s.RunwayDays)
	if p := w.progressOf(s); p.line != line {
		p.line = line
		w.Event(app.Object{"event": "status", "time": s.Time, "agent": s.Agent, "status": s}, func() { w.Printf("%s  %s", ui.Time(s.Time), line) })
	}
}

func (w *watcher) raise(events []event) {
	for _, e := range events {
		e.Network, e.Paper = w.client.Network().Name, w.client.Network().Paper
		w.Event(e, func() { w.Printf("%s  %s", ui.Time(e.Time), e) })
		w.hook.enqueue(e)
	}
}
