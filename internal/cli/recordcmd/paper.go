package recordcmd

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/localnet"
	"github.com/vane/vane/internal/cli/policyflags"
	"github.com/vane/vane/internal/cli/settings"
	"github.com/vane/vane/internal/cli/show"
	"github.com/vane/vane/internal/cli/ui"
	"github.com/vane/vane/internal/console"
	"github.com/vane/vane/internal/paper"
	vane "github.com/vane/vane/sdk"
)

type paperCommand struct {
	*app.App
	policy  *policyflags.Flags
	options paper.Options
	port    string
	console bool
	// span is nil without --for.
	span *vane.Duration
	// lastStatusLine is the last line that was printed about the agent.
	lastStatusLine string
}

// NewPaper returns `vane paper`.
func NewPaper(a *app.App) *cobra.Command {
	c := &paperCommand{App: a}
	cmd := &cobra.Command{
		Use:     "paper --policy FILE",
		GroupID: app.GroupStart,
		Short:   "Trade a network's live order books with no money",
		Long: `Run the real contracts on a chain inside this program, which follows the selected network's markets, order
books and prices as they happen. It needs no key or coins, and sends the network nothing.

While it runs, status, history, watch, console and mcp work on it with --network paper. Ctrl-C prints the
backtest's report, and running the same command again resumes the session.`,
		Example: `vane paper --network mainnet --policy policy.toml --console
vane paper --network shannon --asset BTC --window 5m --stake 5 --for 2h
vane status --network paper   # in another terminal`,
		RunE: func(cmd *cobra.Command, _ []string) error { return c.run(cmd.Context()) },
	}
	c.policy = policyflags.Add(cmd, "days", "ends_at")
	flags := cmd.Flags()
	flags.Var(app.Parsed(&c.span, parseSpan), "for", "stop after `TIME` by the network's clock (default: at Ctrl-C)")
	flags.Var(app.Parsed(&c.options.Backtest.Amount, app.Positive), "amount", "the `CASH` to start with (default: the policy's reserve and drawdown limit)")
	flags.Var(app.Parsed(&c.options.Backtest.CoinPrice, app.Positive), "coin-price", "the `CASH` that one coin of gas costs, for the result after gas")
	flags.StringVarP(&c.port, "port", "p", app.PaperPort(), "serve the paper chain on port `N` of 127.0.0.1; 0 picks a free one [VANE_PAPER_PORT]")
	flags.BoolVar(&c.console, "console", false, "also serve the console")
	flags.Var(app.Parsed(&c.options.StateFile, app.NotEmpty), "state", "keep the session in `FILE` (default: one for each network and policy, with the settings)")
	flags.BoolVar(&c.options.Restart, "restart", false, "begin a new session, and keep the saved one beside it as FILE.old")
	return cmd
}

func (c *paperCommand) run(ctx context.Context) (err error) {
	if c.options.Backtest.Policy, err = c.policy.Apply(vane.Policy{}); err != nil {
		return err
	}
	client, err := dialSource(ctx, c.App)
	if err != nil {
		return err
	}
	defer client.Close()
	session, err := c.open(ctx, client)
	if errors.Is(err, paper.ErrOtherSession) {
		return c.WithHint(err, "--restart begins a new one")
	} else if err != nil {
		return err
	}
	ctx, release := app.OutliveSignals(ctx)
	defer release()
	served, err := c.follow(ctx, session, client.Network().Name)
	c.Progressf("")
	if !served {
		return errors.Join(err, session.Close())
	}
	report, reportErr := session.Report(context.WithoutCancel(ctx))
	if err = errors.Join(err, reportErr, session.Close()); report == nil {
		return err
	}
	defer c.Next("the same command resumes this session, and --restart begins another")
	return errors.Join(err, c.Result(report, func() { show.Report(c.App, report) }))
}

func (c *paperCommand) open(ctx context.Context, client *vane.Client) (*paper.Session, error) {
	if c.options.StateFile == "" {
		home, err := settings.Home()
		if err != nil {
			return nil, app.Usagef("%w", err)
		}
		if c.options.StateFile, err = paper.StateFileFor(filepath.Join(home, "paper"), client.Network(), c.options.Backtest); err != nil {
			return nil, err
		}
	}
	c.options.Notify = notifier(c.App)
	return paper.Open(ctx, client, c.options)
}

// follow serves the chain, and the console if asked to, for as long as the session follows the network.
func (c *paperCommand) follow(ctx context.Context, session *paper.Session, network string) (served bool, err error) {
	rpcURL, err := localnet.ServeDevnet(session.Devnet(), c.port)
	if err != nil {
		return false, err
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	tasks, ctx := errgroup.WithContext(ctx)
	var consoleURL string
	if c.console {
		var serve func(context.Context) error
		if consoleURL, serve, err = localnet.OpenConsole(ctx, c.App, session.Devnet(), rpcURL, console.Home{Agent: session.Agent().Address}); err != nil {
			return false, err
		}
		tasks.Go(func() error { return serve(ctx) })
	}
	c.announce(session, network, rpcURL, consoleURL)
	tasks.Go(func() error {
		defer stop()
		return session.Follow(ctx, until(session.Now(), c.span), func(now time.Time) { c.showProgress(ctx, session.Agent(), now) })
	})
	return true, tasks.Wait()
}

// announce writes to standard error unless it writes JSON, so that the report is all of the output.
func (c *paperCommand) announce(session *paper.Session, network, rpcURL, consoleURL string) {
	started := app.Object{
		"event": "started", "network": network, "rpc_url": rpcURL, "agent": session.Agent().Address, "operator": paper.Operator(),
		"state": c.options.StateFile, "resumed": session.Resumed,
	}
	if consoleURL != "" {
		started["url"] = consoleURL
	}
	c.Event(started, func() {
		verb := "Paper trading"
		if session.Resumed {
			verb = "Resuming paper trading"
		}
		c.Remarkf("%s on the order books of %s. No money is real, and nothing is sent there. Ctrl-C stops it.", verb, network)
		c.Remarkf("RPC URL  %s\nSession  %s", rpcURL, c.options.StateFile)
		if consoleURL != "" {
			c.Remarkf("Console  %s", consoleURL)
		}
		target := "--network paper"
		if !strings.HasSuffix(rpcURL, ":"+app.PaperPort()) {
			target += " --rpc-url " + rpcURL
		}
		c.Next("in another terminal, vane status %s --agent %s", target, session.Agent().Address)
	})
}

// showProgress prints a line whenever the agent's status changes.
func (c *paperCommand) showProgress(ctx context.Context, agent *vane.Agent, now time.Time) {
	if s, err := agent.Status(ctx); err == nil {
		line := fmt.Sprintf("%s, %s, %d open, result %s", s.State, ui.Count(int(s.Fills), "fill"), len(s.Open), show.Signed(s.RealizedPnL))
		if line != c.lastStatusLine {
			c.lastStatusLine = line
			c.Progressf("")
			c.Remarkf("%s  %s", ui.Time(now), line)
		}
	}
	c.Progressf("Following at %s", ui.Time(now))
}
