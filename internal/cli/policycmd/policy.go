// Package policycmd writes, shows and changes policies, and holds the flags that describe one.
package policycmd

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/policyflags"
	"github.com/vane/vane/internal/cli/show"
	"github.com/vane/vane/internal/cli/ui"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
)

// New returns `vane policy`.
func New(a *app.App) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "policy",
		GroupID: app.GroupAgent,
		Short:   "Write, show or change what an agent trades and its limits",
		Example: "vane policy init > policy.toml\nvane create --policy policy.toml\nvane policy set --max-daily-loss 20",
	}
	cmd.AddCommand(app.Offline(newInit(a)), newShow(a), newSet(a))
	return cmd
}

func newInit(a *app.App) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "init",
		Short:   "Print a commented policy file that runs as it is",
		Long:    "Print a commented policy file that runs as it is: BTC 5m with a stake of 5, unless flags say otherwise.\nIt needs no network.",
		Example: "vane policy init --asset ETH --window 15m --stake 2 > policy.toml",
	}
	flags := policyflags.Add(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		policy, err := flags.Apply(vane.NewPolicy("BTC", 5*time.Minute, vane.MustAmount("5")))
		if err != nil {
			return err
		}
		if strings.HasPrefix(policy.Strategy, "0x") && !vane.IsArtifact(policy.Strategy) {
			// Only its own network could describe this strategy.
			if _, err := vane.ParseAddress(policy.Strategy); err != nil {
				return err
			}
			return a.Result(policy.WithDefaults(), func() { printFile(a, policy, nil) })
		}
		review, err := reviewOffline(cmd.Context(), policy)
		if err != nil {
			return err
		}
		policy.Needs = review.Policy.Needs
		filled := policy.WithDefaults()
		filled.PerWindow, filled.MinSalePrice = review.Policy.PerWindow, review.Policy.MinSalePrice
		return a.Result(filled, func() { printFile(a, policy, &review.Strategy) })
	}
	return cmd
}

// reviewOffline has the policy's strategy check its parameters and describe itself, on a devnet of its own.
func reviewOffline(ctx context.Context, policy vane.Policy) (*vane.Review, error) {
	net, err := devnet.New(devnet.Options{Profile: "mainnet"}) // its collateral has the most decimals
	if err != nil {
		return nil, err
	}
	defer net.Close()
	if err := policy.Set("venue", net.Venue().VenueID().Hex()); err != nil {
		return nil, err
	}
	return vane.NewClient(net.Client().Client(), vane.Devnet()).Review(ctx, policy)
}

func printFile(a *app.App, policy vane.Policy, strategy *vane.Strategy) {
	for line := range strings.Lines(string(policy.TOML(strategy))) {
		a.Printf("%s", strings.TrimSuffix(line, "\n"))
	}
}

func newShow(a *app.App) *cobra.Command {
	return a.AgentFlags(&cobra.Command{
		Use:     "show",
		Short:   "Print an agent's policy as a file",
		Example: "vane policy show > policy.toml\nvane policy show --json",
		RunE: func(cmd *cobra.Command, _ []string) error {
			client, agent, err := a.Agent(cmd.Context())
			if err != nil {
				return err
			}
			policy, err := agent.Policy(cmd.Context())
			if err != nil {
				return err
			}
			var described *vane.Strategy
			if strategy, err := client.Strategy(cmd.Context(), policy.Strategy); err == nil {
				described = &strategy // without it the file only lacks some comments
			}
			return a.Result(policy, func() { printFile(a, policy, described) })
		},
	})
}

func newSet(a *app.App) *cobra.Command {
	var dryRun bool
	cmd := a.AgentFlags(app.Signs(&cobra.Command{
		Use:   "set",
		Short: "Change an agent's policy, and show the new worst case",
		Long: `Change an agent's policy, and show the new worst case. Flags change what they name, and --policy replaces
everything. The limit for one window and the lowest sale price, if they are at their defaults, move with them.
Losses so far still count against the new limits.`,
		Example: "vane policy set --max-daily-loss 20 --days 60\nvane policy set --policy policy.toml --dry-run",
	}))
	flags := policyflags.Add(cmd)
	cmd.Flags().BoolVar(&dryRun, "dry-run", false, "show the change, and send nothing")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if !flags.Given() {
			return app.Usagef("there is nothing to set").Hintf("give a flag such as --max-daily-loss, or --policy FILE")
		}
		return set(cmd.Context(), a, flags, dryRun)
	}
	return cmd
}

func set(ctx context.Context, a *app.App, flags *policyflags.Flags, dryRun bool) error {
	connect := a.SigningAgent
	if dryRun {
		connect = a.Agent
	}
	client, agent, err := connect(ctx)
	if err != nil {
		return err
	}
	current, err := agent.Policy(ctx)
	if err != nil {
		return err
	}
	next, err := flags.Apply(current.Unpinned())
	if err != nil {
		return err
	}
	next.Origin = current.Origin // the changes shown are from this version
	review, err := agent.Review(ctx, next)
	if err != nil {
		return err
	}
	changes := current.Diff(review.Policy)
	if !a.WantJSON && len(changes) > 0 {
		t := ui.NewTable()
		for _, change := range changes {
			t.Rowf(change.Key, "%s -> %s", cmp.Or(change.From, "(unset)"), cmp.Or(change.To, "(unset)"))
		}
		show.AddCosts(t, review, client.Network().Coin)
		a.Table(t)
	}
	outcome := "The policy is set."
	switch {
	case len(changes) == 0:
		outcome = "The policy already says that, so nothing was sent."
	case dryRun:
		outcome = "This was a dry run, so nothing was sent."
	default:
		if review, err = agent.SetPolicy(ctx, next); err != nil {
			return err
		}
	}
	return a.Sent(func() {
		a.Printf("%s", outcome)
		show.Warnings(a, review)
	}, agent, review, app.Object{"changes": changes, "dry_run": dryRun})
}
