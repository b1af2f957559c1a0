package agentcmd

import (
	"github.com/spf13/cobra"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/show"
	"github.com/vane/vane/internal/cli/ui"
	vane "github.com/vane/vane/sdk"
)

// NewSettle returns `vane settle`.
func NewSettle(a *app.App) *cobra.Command {
	return a.AgentFlags(app.Signs(&cobra.Command{
		Use:     "settle",
		GroupID: app.GroupAgent,
		Short:   "Collect what is owed now: reclaim, void if due, and redeem",
		Long: `Reclaim lapsed orders, void markets that the oracle has left unanswered, and redeem. The agent's wakes do
the same by themselves. Anyone may run it for any agent, and the money goes only to the agent.`,
		Example: "vane settle\nvane settle --agent $AGENT --account anyone",
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, agent, err := a.SigningAgent(cmd.Context())
			if err != nil {
				return err
			}
			entries, err := agent.Settle(cmd.Context())
			if err != nil {
				return err
			}
			result, status := app.Object{"entries": entries}, statusAfterSending(cmd.Context(), a, agent)
			if status != nil {
				result["out"] = status.Open
			}
			return a.Sent(func() {
				if len(entries) == 0 {
					a.Printf("Nothing was due.")
				} else {
					show.Entries(a, entries)
				}
				if status != nil && len(status.Open) > 0 {
					a.Printf("\nStill out:")
					show.Positions(a, status.Open)
				}
			}, agent, result)
		},
	}))
}

// NewExit returns `vane exit`.
func NewExit(a *app.App) *cobra.Command {
	var options vane.ExitOptions
	cmd := a.AgentFlags(app.Signs(&cobra.Command{
		Use:     "exit",
		GroupID: app.GroupAgent,
		Short:   "Stop an agent and take everything out",
		Long: `Stop an agent and take everything out, in one transaction: disarm, cancel, merge, redeem, and withdraw the
collateral. The chain finishes it. When the last position is home, the rest of the collateral and the unused gas
credit go to the owner. It is safe to repeat, and arming again calls it off.`,
		Example: "vane exit\nvane exit --sell",
		RunE: func(cmd *cobra.Command, _ []string) error {
			client, agent, err := a.SigningAgent(cmd.Context())
			if err != nil {
				return err
			}
			exit, err := agent.Exit(cmd.Context(), options)
			if err != nil {
				return err
			}
			return a.Sent(func() {
				printWithdrawn(a, client, exit.Withdrawn)
				for _, note := range exit.Notes {
					a.Remarkf("Warning: %s", note)
				}
				if exit.Done {
					a.Printf("%s is stopped, and nothing is still out.", show.Label(agent))
				}
				if len(exit.Out) > 0 {
					a.Printf("\nStill out, with %s %s of gas credit kept to settle it:", exit.GasKept.Round(4), client.Network().Coin)
					show.Positions(a, exit.Out)
					if exit.Repeat {
						a.Printf("\nRun this again after %s, to take the rest and the unused credit.", ui.Time(exit.DueAt))
					} else {
						a.Printf("\nThe chain sends you the rest, and the unused credit, at about %s.", ui.Time(exit.DueAt))
					}
				}
			}, agent, exit)
		},
	}))
	cmd.Flags().BoolVar(&options.Sell, "sell", false, "sell open positions, down to 0.05 below the best bid, instead of waiting for their result")
	return cmd
}
