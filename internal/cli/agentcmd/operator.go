package agentcmd

import (
	"context"

	"github.com/ethereum/go-ethereum/common"
	"github.com/spf13/cobra"

	"github.com/vane/vane/internal/cli/app"
	vane "github.com/vane/vane/sdk"
)

// NewOperator returns `vane operator`.
func NewOperator(a *app.App) *cobra.Command {
	cmd := a.AgentFlags(&cobra.Command{
		Use:     "operator",
		GroupID: app.GroupAgent,
		Short:   "Appoint accounts that may trade and do nothing else",
		Long:    "An operator may trade within the policy, and cannot withdraw or change anything.\nIt can still trade badly on purpose, and so lose as much as the policy allows.",
		Example: "vane operator add $ADDRESS\nvane operator list",
	})
	cmd.AddCommand(
		newAppointment(a, "add", "Let an account trade within the policy", "may now trade for", (*vane.Agent).AddOperator),
		newAppointment(a, "remove", "Dismiss an operator", "may no longer trade for", (*vane.Agent).RemoveOperator),
		&cobra.Command{
			Use:     "list",
			Short:   "List an agent's operators",
			Example: "vane operator list",
			RunE: func(cmd *cobra.Command, _ []string) error {
				_, agent, err := a.Agent(cmd.Context())
				if err != nil {
					return err
				}
				operators, err := agent.Operators(cmd.Context())
				if err != nil {
					return err
				}
				return a.Result(append([]common.Address{}, operators...), func() {
					for _, operator := range operators {
						a.Printf("%s", operator)
					}
					if len(operators) == 0 {
						a.Remarkf("%s has no operators.", app.Label(agent))
					}
				})
			},
		},
	)
	return cmd
}

func newAppointment(a *app.App, verb, short, outcome string, act func(*vane.Agent, context.Context, common.Address) error) *cobra.Command {
	return app.Signs(&cobra.Command{
		Use:     verb + " ADDRESS",
		Short:   short,
		Example: "vane operator " + verb + " 0x70997970C51812dc3A010C7d01b50e0d17dc79C8",
		Args:    app.Args("ADDRESS"),
		RunE: func(cmd *cobra.Command, args []string) error {
			operator, err := vane.ParseAddress(args[0])
			if err != nil {
				return err
			}
			_, agent, err := a.SigningAgent(cmd.Context())
			if err != nil {
				return err
			}
			if err := act(agent, cmd.Context(), operator); err != nil {
				return err
			}
			return a.Sent(func() { a.Printf("%s %s %s.", operator, outcome, app.Label(agent)) }, agent, app.Object{"operator": operator})
		},
	})
}
