package agentcmd

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/show"
	"github.com/vane/vane/internal/cli/ui"
	"github.com/vane/vane/internal/send"
	vane "github.com/vane/vane/sdk"
)

// NewExit returns `vane exit`.
func NewExit(a *app.App) *cobra.Command {
	var options vane.ExitOptions
	var all bool
	cmd := a.AgentFlags(app.Signs(&cobra.Command{
		Use:     "exit",
		GroupID: app.GroupAgent,
		Short:   "Stop an agent and take everything out",
		Long: `Stop an agent and take everything out, in one transaction: disarm, cancel, merge, redeem, and withdraw the
collateral. The chain finishes it. When the last position has settled, the rest of the collateral and the unused gas
credit go to the owner. It is safe to repeat, and arming again calls it off.`,
		Example: "vane exit\nvane exit --sell\nvane exit --all --dry-run",
		RunE: func(cmd *cobra.Command, _ []string) error {
			if all {
				return exitAll(cmd.Context(), a, options)
			}
			connect := a.SigningAgent
			if options.DryRun {
				connect = a.DryRunAgent
			}
			client, agent, err := connect(cmd.Context())
			if err != nil {
				return err
			}
			exit, err := agent.Exit(cmd.Context(), options)
			if err != nil {
				return err
			}
			return a.Sent(func() { printExit(a, client, agent, exit) }, agent, exit)
		},
	}))
	cmd.Flags().BoolVar(&all, "all", false, "exit each of the owner's agents that has not yet")
	cmd.Flags().BoolVar(&options.DryRun, "dry-run", false, "say what would come out now, and send nothing")
	cmd.MarkFlagsMutuallyExclusive("all", "agent")
	cmd.Flags().BoolVar(&options.Sell, "sell", false, "sell open positions, down to 0.05 below the best bid, instead of waiting for their result")
	return cmd
}

// exitAll goes on past an agent that fails, so that one cannot keep the owner from the others' money.
func exitAll(ctx context.Context, a *app.App, options vane.ExitOptions) error {
	client, err := a.WritingClient(options.DryRun)
	if err != nil {
		return err
	}
	owner, err := a.Owner(client)
	if err != nil {
		return err
	}
	if err := send.Of(client).CatchUp(ctx); err != nil {
		return err
	}
	agents, err := client.ActiveAgents(ctx, owner)
	if err != nil {
		return err
	}
	type outcome struct {
		*vane.Agent
		*vane.Exit
		Error app.Object `json:"error,omitempty"`
	}
	outcomes := []outcome{}
	var failed, unsigned error
	for _, agent := range agents {
		exit, err := agent.Exit(ctx, options)
		if _, ok := errors.AsType[*vane.UnsignedError](err); ok {
			unsigned = joinUnsigned(unsigned, err)
		} else if err != nil {
			outcomes, failed = append(outcomes, outcome{Agent: agent, Error: a.ErrorJSON(err)}), errors.Join(failed, fmt.Errorf("%s: %w", agent.Name, err))
		} else {
			outcomes = append(outcomes, outcome{Agent: agent, Exit: exit})
		}
	}
	if unsigned != nil {
		return cmp.Or(failed, unsigned)
	}
	return cmp.Or(a.Sent(func() {
		if len(agents) == 0 {
			a.Printf("%s has no agent left to exit.", owner)
		}
		for _, o := range outcomes {
			if o.Exit != nil {
				a.Printf("== %s", o.Name)
				printExit(a, client, o.Agent, o.Exit)
			}
		}
	}, app.Object{"agents": outcomes}), failed)
}

func printExit(a *app.App, client *vane.Client, agent *vane.Agent, exit *vane.Exit) {
	coin := client.Network().Coin
	if exit.DryRun {
		a.Printf("Dry run; nothing was sent. The owner would get %s now.", cmp.Or(both(exit.Withdrawn.Cash, exit.Withdrawn.Gas, coin), "nothing"))
	} else {
		printWithdrawn(a, client, exit.Withdrawn)
	}
	for _, note := range exit.Notes {
		a.Remarkf("Warning: %s", note)
	}
	if exit.Done && !exit.DryRun {
		a.Printf("%s is stopped, and nothing is still out.", show.Label(agent))
	}
	if len(exit.Out) > 0 {
		a.Printf("\nStill out, with %s %s of gas credit kept to settle it:", exit.GasKept.Round(4), coin)
		show.Positions(a, exit.Out)
		if exit.Repeat {
			a.Printf("\nRun this again after %s, to take the rest and the unused credit.", ui.Time(exit.DueAt))
		} else {
			a.Printf("\nThe chain sends you the rest, and the unused credit, at about %s.", ui.Time(exit.DueAt))
		}
	}
}
