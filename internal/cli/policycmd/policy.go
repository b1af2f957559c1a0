// Package policycmd writes, shows and changes policies.
package policycmd

import (
	"cmp"
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/policyflags"
	"github.com/vane/vane/internal/cli/show"
	"github.com/vane/vane/internal/cli/ui"
	"github.com/vane/vane/internal/send"
	vane "github.com/vane/vane/sdk"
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

func printFile(a *app.App, file []byte) {
	for line := range strings.Lines(string(file)) {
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
			return a.Result(policy, func() { printFile(a, policy.TOML(described)) })
		},
	})
}

func newSet(a *app.App) *cobra.Command {
	var dryRun bool
	cmd := a.AgentFlags(app.Signs(&cobra.Command{
		Use:   "set",
		Short: "Change an agent's policy, and show the new worst case",
		Long: `Change an agent's policy, and show the new worst case. Flags change what they name, and --policy replaces
everything. The limit for one window, if it is at its default, moves with the stake and the strategy.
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
	// From a lagging node, an older policy could seem to need no change.
	if err := send.Of(client).CatchUp(ctx); err != nil {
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
		if err := agent.SetReviewed(ctx, review); err != nil {
			return err
		}
	}
	return a.Sent(func() {
		a.Printf("%s", outcome)
		show.Warnings(a, review)
	}, agent, review, app.Object{"changes": changes, "dry_run": dryRun})
}
