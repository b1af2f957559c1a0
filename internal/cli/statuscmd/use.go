package statuscmd

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/settings"
	"github.com/vane/vane/internal/cli/show"
)

func newUse(a *app.App) *cobra.Command {
	var none bool
	cmd := &cobra.Command{
		Use:     "use NAME|ADDRESS",
		Short:   "Choose the agent of commands that name none",
		Long:    "Choose the agent of commands that name none. The choice is saved for this network and this account,\nso it never directs another account's money. --agent and VANE_AGENT override it.",
		Example: "vane agents use slow\nvane agents use --none",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if none == (len(args) == 1) || len(args) == 1 && args[0] == "" {
				return app.Usagef("give an agent's name or address, or --none")
			}
			if none {
				if err := a.SetCurrentAgent(settings.CurrentAgent{}); err != nil {
					return err
				}
				return a.Result(app.Object{"agent": nil}, func() { a.Printf("No agent is chosen.") })
			}
			client, err := a.Client()
			if err != nil {
				return err
			}
			account, _ := a.Owner(client) // an address needs no owner, and for a name the search says what is missing
			status, err := client.Status(cmd.Context(), account, args[0])
			if err != nil {
				return err
			}
			if err := a.SetCurrentAgent(settings.CurrentAgent{Account: cmp.Or(account, status.Owner), Agent: show.Name(status)}); err != nil {
				return err
			}
			return a.Result(app.Object{"agent": status.Agent, "name": status.Name}, func() {
				a.Printf("Commands on %s now mean %s.", client.Network().Name, show.Name(status))
			})
		},
	}
	cmd.Flags().BoolVar(&none, "none", false, "forget the choice")
	return cmd
}
