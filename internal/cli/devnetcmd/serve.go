// Package devnetcmd runs the local chain and steers it.
package devnetcmd

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/localnet"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/sdk/devnet/somnia"
)

// saveEvery bounds what a crash loses of a chain that has a state file.
const saveEvery = 30 * time.Second

type serveOptions struct {
	devnet.Options
	port          string
	manual, quiet bool
	speed         float64
}

// New returns `vane devnet`.
func New(a *app.App) *cobra.Command {
	var opts serveOptions
	cmd := &cobra.Command{
		Use:     "devnet",
		GroupID: app.GroupStart,
		Short:   "Run a local, simulated Somnia with DreamDEX on it",
		Long: `Run a local, simulated Somnia with DreamDEX on it, until interrupted. It has Somnia's gas prices and
reactivity, listens on 127.0.0.1 only, and reports each wake with its gas and revert reason, and why a
subscription was refused.`,
		Example: `vane devnet --manual            # then, in another terminal:
vane devnet advance 1h
vane devnet --speed 60 --fault drop-wakes=0.5 --state chain.gz
vane devnet --fork https://api.infra.testnet.somnia.network`,
		RunE: func(cmd *cobra.Command, _ []string) error { return serve(cmd.Context(), a, opts) },
	}
	flags := cmd.Flags()
	localnet.PortFlag(cmd, &opts.port)
	localnet.ProfileFlag(cmd, &opts.Profile)
	flags.Uint64Var(&opts.Seed, "seed", 0, "`N` drives every random choice")
	flags.BoolVar(&opts.manual, "manual", false, "stop the clock, so that only advance and transactions move it")
	flags.BoolVar(&opts.Bare, "bare", false, "leave out Vane's own contracts")
	flags.Float64Var(&opts.speed, "speed", 1, "run the clock at `X` times real time")
	flags.StringVar(&opts.StateFile, "state", "", "load `FILE` if it exists, and write it every 30 seconds and on exit")
	flags.Var(app.Parsed(&opts.Genesis, parseStart), "start", "start the clock at `WHEN`: now, a date or an RFC 3339 time (default 2026-09-01)")
	flags.Var(app.Parsed(&opts.Fork.URL, app.NotEmpty), "fork", "start from the code and state of the network at `URL`, which is sent nothing")
	flags.Uint64Var(&opts.Fork.Block, "fork-block", 0, "fork at block `N` instead of the newest")
	flags.StringArrayVar(&opts.Faults, "fault", nil, "put the fault `NAME[=VALUE]` in force; may be repeated (see: vane devnet faults)")
	flags.BoolVarP(&opts.quiet, "quiet", "q", false, "do not report wakes")
	cmd.MarkFlagsMutuallyExclusive("manual", "speed")
	for _, ofTheModel := range []string{"profile", "bare", "start"} {
		cmd.MarkFlagsMutuallyExclusive("fork", ofTheModel)
	}
	_ = cmd.RegisterFlagCompletionFunc("fault", completeFaults) // fails only for an unknown flag
	cmd.AddCommand(newAdvance(a), newSetBalance(a), newSnapshot(a), newRevert(a), newFault(a), app.Offline(newFaults(a)))
	return app.Offline(cmd)
}

// parseStart reads the value of --start.
func parseStart(text string) (time.Time, error) {
	if text == "now" {
		return time.Now().Truncate(time.Second), nil
	}
	start, err := app.ParseTime(text)
	if err != nil || start.Year() < 2000 || start.Year() > 2100 {
		return start, errors.New("want now, or a time from 2000 to 2100 such as 2027-01-31 or 2027-01-31T12:00:00Z")
	}
	return start.Truncate(time.Second), nil
}

func serve(ctx context.Context, a *app.App, opts serveOptions) (err error) {
	if valid := opts.speed > 0 && opts.speed <= devnet.MaxSpeed; !valid {
		return app.Usagef("--speed must be above 0 and at most %d", devnet.MaxSpeed).Hintf("--manual stops the clock")
	}
	if opts.Fork.Block != 0 && opts.Fork.URL == "" {
		return app.Usagef("--fork-block needs --fork")
	}
	if opts.StateFile != "" {
		var release func()
		ctx, release = app.OutliveSignals(ctx)
		defer release()
	}
	net, err := devnet.Start(ctx, opts.Options)
	if err != nil {
		return explain(err, app.ExitUsage)
	}
	if !opts.quiet {
		defer reportReactivity(a, net.Chain())()
	}
	defer func() { err = explain(cmp.Or(err, net.Close()), app.ExitFailed) }()
	url, err := localnet.ServeDevnet(net, opts.port)
	if err != nil {
		return err
	}
	announce(a, net, url, opts)
	tasks, ctx := errgroup.WithContext(ctx)
	tasks.Go(func() error { return net.KeepSaving(ctx, saveEvery) })
	if !opts.manual {
		tasks.Go(func() error { return net.Run(ctx, opts.speed) })
	}
	return tasks.Wait()
}

// explain gives a devnet's error its exit code and hint.
func explain(err error, otherwise app.Exit) error {
	_, explained := errors.AsType[*app.Error](err)
	switch {
	case err == nil || explained:
		return err
	case errors.Is(err, somnia.ErrBadFault):
		return app.Usagef("%w", err).Hintf(faultsHint)
	case errors.Is(err, devnet.ErrForkUnreadable):
		return app.Errorf(app.ExitNetwork, "%w", err)
	}
	return app.Errorf(otherwise, "%w", err)
}
