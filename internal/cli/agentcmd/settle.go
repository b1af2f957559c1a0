package agentcmd

import (
	"github.com/spf13/cobra"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/show"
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
