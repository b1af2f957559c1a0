// Package democmd runs an agent through its whole life, on an embedded devnet or on a real network.
// Nothing in it is scripted: it sets an agent going, waits, and reports what the chain recorded.
package democmd

import (
	"github.com/spf13/cobra"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/localnet"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
)

type options struct {
	devnet  devnet.Options
	serve   bool
	bonds   bool
	console bool
	port    string
	series  vane.Series
}

// New returns `vane demo`.
func New(a *app.App) *cobra.Command {
	var opts options
	cmd := app.Signs(&cobra.Command{
		Use:     "demo",
		GroupID: app.GroupStart,
		Short:   "Watch the chain run an agent through its whole life",
		Long: `Run an agent through its whole life on an embedded, simulated chain, with the real contracts. Nothing is
scripted: it runs until the chain has recorded a fill, a lapsed order reclaimed, a win redeemed, a loss and a
refusal by the policy, and fails if it has not within 14 simulated days.

With --network it is the live proof instead: one real window at the smallest stake, from create to exit.`,
		Example: "vane demo\nvane demo --seed 7 --json\nvane demo --serve\nvane demo --console\nvane demo --bonds\nvane demo --network shannon --account me",
		RunE: func(cmd *cobra.Command, _ []string) error {
			// Only a flag makes the demo spend: a saved default or a variable never does.
			live := cmd.Flags().Changed("network") || cmd.Flags().Changed("rpc-url")
			if err := opts.check(cmd, live); err != nil {
				return err
			}
			switch {
			case live:
				return proveLive(cmd.Context(), a, opts.series)
			case opts.bonds:
				return playBonds(cmd.Context(), a, opts)
			case opts.console:
				return showConsole(cmd.Context(), a, opts)
			case opts.serve:
				return serve(cmd.Context(), a, opts)
			}
			return play(cmd.Context(), a, opts)
		},
	})
	flags := cmd.Flags()
	flags.Uint64Var(&opts.devnet.Seed, "seed", 0, "`N` changes the prices, and so the run")
	localnet.ProfileFlag(cmd, &opts.devnet.Profile)
	flags.BoolVar(&opts.serve, "serve", false, "play an hour, then leave the agent armed and serve the chain")
	flags.BoolVar(&opts.bonds, "bonds", false, "show a bonded operator self-dealing, two votes, and the agent repaid")
	flags.BoolVar(&opts.console, "console", false, "open the console on a few agents, with the clock sped up")
	cmd.MarkFlagsMutuallyExclusive("bonds", "serve", "console")
	localnet.PortFlag(cmd, &opts.port)
	flags.Var(app.Parsed(&opts.series.Venue, vane.ParseVenue), "venue", "with --network, the venue's `ID` if there are several")
	return cmd
}

// check refuses the flags that the chosen kind of demo would ignore.
func (o options) check(cmd *cobra.Command, live bool) error {
	if live {
		return app.Refuse(cmd, "is for the embedded chain, and cannot go with --network or --rpc-url", "seed", "profile", "serve", "port", "bonds", "console")
	}
	if !o.serve && !o.console && cmd.Flags().Changed("port") {
		return app.Usagef("--port needs --serve or --console")
	}
	return app.Refuse(cmd, "needs --network", append([]string{"venue", "unsigned", "yes"}, app.KeyFlags...)...)
}
