// Package hubcmd shows and supplies a hub, and moves agents between hubs.
package hubcmd

import (
	"context"

	"github.com/ethereum/go-ethereum/common"
	"github.com/spf13/cobra"

	"github.com/vane/vane/internal/advice"
	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/show"
	"github.com/vane/vane/internal/cli/ui"
	vane "github.com/vane/vane/sdk"
)

// New returns `vane hub`.
func New(a *app.App) *cobra.Command {
	cmd := a.AgentFlags(&cobra.Command{
		Use:     "hub",
		GroupID: app.GroupNetwork,
		Short:   "Show, supply or leave the hub that holds the subscriptions",
		Long: `Somnia wants 32 coins in the account of whoever subscribes. A hub holds that float for many agents, and
each agent prepays only its own gas. These commands act on the network's hub, unless --hub or --agent names another.`,
		Example: "vane hub show\nvane hub fund --amount 33\nvane hub move $HUB",
	})
	cmd.AddCommand(newShow(a), newFund(a), newReclaim(a), newRevive(a), newMove(a))
	return cmd
}

// onHub gives a command --hub, and runs it on that hub, on the hub of --agent, or on the network's.
func onHub(a *app.App, cmd *cobra.Command, run func(context.Context, *vane.Client, *vane.Hub) error) *cobra.Command {
	var address common.Address
	cmd.Flags().Var(app.Parsed(&address, vane.ParseAddress), "hub", "the hub's `ADDRESS`")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if address != (common.Address{}) {
			if err := app.Refuse(cmd, "has no use with --hub", "agent", "owner"); err != nil {
				return err
			}
		}
		client, err := a.WritingClient(!app.IsSigning(cmd))
		if err != nil {
			return err
		}
		if address == (common.Address{}) && a.AgentRef() != "" {
			status, err := a.Status(cmd.Context(), client)
			if err != nil {
				return err
			}
			address = status.Hub.Address
		}
		hub, err := client.Hub(cmd.Context(), address)
		if err != nil {
			return err
		}
		return run(cmd.Context(), client, hub)
	}
	return cmd
}

func newShow(a *app.App) *cobra.Command {
	cmd := &cobra.Command{Use: "show", Short: "Show a hub's float, agents and subscriptions", Example: "vane hub show\nvane hub show --agent slow"}
	return onHub(a, cmd, func(ctx context.Context, client *vane.Client, hub *vane.Hub) error {
		s, err := hub.Status(ctx)
		if err != nil {
			return err
		}
		advice.AddToProblems(s.Problems, advice.Target{Agent: a.AgentRef()}, advice.Command)
		return a.Result(s, func() {
			coin, t := client.Network().Coin, ui.NewTable()
			t.Row("Hub", s.Address)
			t.Rowf("Float", "%s %s, of which Somnia wants 32 left", s.Float.Round(4), coin)
			t.Rowf("Agents", "%d, %d with work; their gas credit is %s %s", s.Agents, s.Working, s.TotalCredit.Round(4), coin)
			t.Row("Subscriptions", show.Subscriptions(s.Subscriptions))
			if !s.Supplied.IsZero() {
				t.Rowf("Your share", "%s %s", s.Supplied.Round(4), coin)
			}
			if !s.ReclaimAt.IsZero() {
				t.Rowf("Your notice", "runs out at %s", ui.Time(s.ReclaimAt))
			}
			a.Table(t)
			for _, problem := range s.Problems {
				a.Printf("! %s", problem.Message)
			}
		})
	})
}

func newFund(a *app.App) *cobra.Command {
	var amount vane.Amount
	cmd := app.Signs(&cobra.Command{
		Use:     "fund",
		Short:   "Supply coins to a hub's float",
		Long:    "Supply coins to a hub's float. They stay yours, and `vane hub reclaim` takes them back.\nSupplying also withdraws your notice to reclaim, and restores lost subscriptions.",
		Example: "vane hub fund --amount 33",
	})
	cmd.Flags().Var(app.Parsed(&amount, app.Positive), "amount", "the `COINS` to supply")
	_ = cmd.MarkFlagRequired("amount") // fails only for an unknown flag
	return onHub(a, cmd, func(ctx context.Context, client *vane.Client, hub *vane.Hub) error {
		if err := hub.Supply(ctx, amount); err != nil {
			return err
		}
		return a.Sent(func() { a.Printf("Supplied %s %s to the hub %s.", amount, client.Network().Coin, hub.Address) },
			app.Object{"hub": hub.Address, "amount": amount})
	})
}

func newReclaim(a *app.App) *cobra.Command {
	cmd := app.Signs(&cobra.Command{
		Use:   "reclaim",
		Short: "Take back your share of a hub's float",
		Long: `Take back your share of a hub's float: at once if no agent depends on it, and otherwise after two days'
notice, during which the hub's agents open nothing. The first call gives the notice, and a second takes the coins.`,
		Example: "vane hub reclaim",
	})
	return onHub(a, cmd, func(ctx context.Context, client *vane.Client, hub *vane.Hub) error {
		out, err := hub.Reclaim(ctx)
		if err != nil {
			return err
		}
		return a.Sent(func() {
			if out.ReclaimAt.IsZero() {
				a.Printf("Reclaimed %s %s.", out.Amount, client.Network().Coin)
				return
			}
			a.Printf("Agents depend on the float, so notice is given. They open nothing from now on.")
			a.Next("run `vane hub reclaim` again after %s, or once none has work", ui.Time(out.ReclaimAt))
		}, out)
	})
}

func newRevive(a *app.App) *cobra.Command {
	cmd := app.Signs(&cobra.Command{Use: "revive", Short: "Restore a hub's lost subscriptions; anyone may", Example: "vane hub revive"})
	return onHub(a, cmd, func(ctx context.Context, _ *vane.Client, hub *vane.Hub) error {
		if err := hub.Revive(ctx); err != nil {
			return err
		}
		return a.Sent(func() { a.Printf("Revived the hub %s.", hub.Address) }, app.Object{"hub": hub.Address})
	})
}

func newMove(a *app.App) *cobra.Command {
	var to common.Address
	cmd := app.Signs(&cobra.Command{
		Use:     "move ADDRESS",
		Short:   "Move an agent and its gas credit to another hub",
		Long:    "Move an agent and its gas credit to another hub. The move needs nothing of the old one.\n`vane deploy --hub-only` makes a hub of your own.",
		Example: "vane hub move $HUB --agent slow",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if (len(args) == 0) == (to == common.Address{}) {
				return app.Usagef("give the new hub's address, once")
			}
			if len(args) > 0 {
				if to, err = vane.ParseAddress(args[0]); err != nil {
					return err
				}
			}
			client, agent, err := a.SigningAgent(cmd.Context())
			if err != nil {
				return err
			}
			credit, err := agent.MoveHub(cmd.Context(), to)
			if err != nil {
				return err
			}
			return a.Sent(func() {
				a.Printf("Moved %s to the hub %s, with %s %s of gas credit.", show.Label(agent), to, credit.Round(4), client.Network().Coin)
			}, agent, app.Object{"hub": to, "gas_credit": credit})
		},
	})
	cmd.Flags().Var(app.Parsed(&to, vane.ParseAddress), "hub", "the new hub's `ADDRESS`, in place of the argument")
	return cmd
}
