package agentcmd

import (
	"context"
	"errors"

	"github.com/ethereum/go-ethereum/common"
	"github.com/spf13/cobra"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/show"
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
	cmd.AddCommand(newAddOperator(a), newRemoveOperator(a), newListOperators(a))
	return cmd
}

// onOperator makes a command whose one argument is an operator's address.
func onOperator(a *app.App, cmd *cobra.Command, run func(context.Context, *vane.Client, *vane.Agent, common.Address) error) *cobra.Command {
	cmd.Args = app.Args("ADDRESS")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		operator, err := vane.ParseAddress(args[0])
		if err != nil {
			return err
		}
		client, agent, err := a.SigningAgent(cmd.Context())
		if err != nil {
			return err
		}
		return run(cmd.Context(), client, agent, operator)
	}
	return app.Signs(cmd)
}

func newAddOperator(a *app.App) *cobra.Command {
	var gas vane.Amount
	cmd := &cobra.Command{
		Use:     "add ADDRESS",
		Short:   "Let an account trade within the policy",
		Example: "vane operator add 0x70997970C51812dc3A010C7d01b50e0d17dc79C8 --gas 1",
	}
	cmd.Flags().Var(app.Parsed(&gas, app.Positive), "gas", "also send it these `COINS`, to pay for its own transactions")
	return onOperator(a, cmd, func(ctx context.Context, client *vane.Client, agent *vane.Agent, operator common.Address) error {
		err := agent.AddOperator(ctx, operator)
		if !gas.IsZero() {
			err = thenSend(ctx, client, err, vane.Call{Purpose: "send the operator coins", To: &operator, Value: gas})
		}
		if err != nil {
			return err
		}
		return a.Sent(func() {
			a.Printf("%s may now trade for %s.", operator, show.Label(agent))
			if !gas.IsZero() {
				a.Printf("It was sent %s %s.", gas, client.Network().Coin)
			}
		}, agent, app.Object{"operator": operator, "gas": gas})
	})
}

// thenSend follows a write that ended with err by one more call.
func thenSend(ctx context.Context, client *vane.Client, err error, call vane.Call) error {
	if _, unsigned := errors.AsType[*vane.UnsignedError](err); err != nil && !unsigned {
		return err
	}
	_, next := client.Send(ctx, call)
	return joinUnsigned(err, next)
}

// joinUnsigned is the error of the later of two writes. If both were unsigned, it lists the transactions of both.
func joinUnsigned(first, second error) error {
	earlier, both := errors.AsType[*vane.UnsignedError](first)
	if later, ok := errors.AsType[*vane.UnsignedError](second); ok && both {
		for i := range later.Transactions {
			later.Transactions[i].Nonce += uint64(len(earlier.Transactions))
		}
		later.Transactions = append(earlier.Transactions, later.Transactions...)
	}
	return second
}

func newRemoveOperator(a *app.App) *cobra.Command {
	cmd := &cobra.Command{Use: "remove ADDRESS", Short: "Dismiss an operator", Example: "vane operator remove 0x70997970C51812dc3A010C7d01b50e0d17dc79C8"}
	return onOperator(a, cmd, func(ctx context.Context, _ *vane.Client, agent *vane.Agent, operator common.Address) error {
		if err := agent.RemoveOperator(ctx, operator); err != nil {
			return err
		}
		return a.Sent(func() { a.Printf("%s may no longer trade for %s.", operator, show.Label(agent)) }, agent, app.Object{"operator": operator})
	})
}

func newListOperators(a *app.App) *cobra.Command {
	return &cobra.Command{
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
					a.Remarkf("%s has no operators.", show.Label(agent))
				}
			})
		},
	}
}
