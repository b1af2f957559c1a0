package bondcmd

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/orders"
	"github.com/vane/vane/internal/cli/ui"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/bonds"
)

// trust is said wherever an operator is about to accept terms.
const trust = `Locking a bond means trusting the terms' resolvers, whom the owner chose. Any two can take what a losing order
cost the agent, or all that a declared action holds, and there is no appeal.`

func (g *group) newLock() *cobra.Command {
	var amount vane.Amount
	var ttl vane.Duration
	cmd := app.Signs(&cobra.Command{
		Use:     "lock",
		Short:   "Accept the terms by locking a bond, or top it up or renew it",
		Long:    "Lock the sender's collateral as a bond, or add to it. With --ttl alone it only renews.\n\n" + trust,
		Example: "vane bond lock --agent $AGENT --amount 60\nvane bond lock --agent $AGENT --ttl 90d",
		RunE: g.signing(func(ctx context.Context, gate *bonds.Gate, _ []string) error {
			g.Remarkf("The resolvers are %s.", list(gate.Terms().Resolvers))
			g.Remarkf(trust)
			identity, err := gate.Lock(ctx, amount, ttl)
			if err != nil {
				return err
			}
			bond, contract := identity.Bond, gate.Terms().Contract
			return g.Sent(func() {
				g.Printf("Bond %d is %s, of which %s is free. It takes actions until %s.", bond.ID, bond.Amount, bond.Free, ui.Time(bond.ExpiresAt))
			}, identity, app.Object{"contract": contract})
		}),
	})
	cmd.Flags().Var(app.Parsed(&amount, app.Positive), "amount", "the `AMOUNT` of collateral to add")
	cmd.Flags().Var(app.Parsed(&ttl, app.Span), "ttl", "take actions for `DURATION` from now, at most 365d (default: 30d)")
	cmd.MarkFlagsOneRequired("amount", "ttl")
	return cmd
}

func (g *group) newUnlock() *cobra.Command {
	return app.Signs(&cobra.Command{
		Use:     "unlock",
		Short:   "Take back a bond once nothing is under review",
		Example: "vane bond unlock --agent $AGENT",
		RunE: g.signing(func(ctx context.Context, gate *bonds.Gate, _ []string) error {
			amount, err := gate.Unlock(ctx)
			if err != nil {
				return err
			}
			return g.Sent(func() { g.Printf("Unlocked %s.", amount) }, app.Object{"unlocked": amount})
		}),
	})
}

func (g *group) newTrade() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "trade",
		Short: "Buy, sell, mint or merge through a bond",
		Long: `Trade as a bonded operator. The policy binds every order, and the bond holds 1.2 times the most that the agent can
lose by what filled. Orders cannot rest.`,
		Example: "vane bond trade buy --agent $AGENT --side up --amount 5",
	}
	cmd.AddCommand(orders.Commands(g.App, orders.Route{Path: "vane bond trade", Place: g.place})...)
	return cmd
}

func (g *group) place(ctx context.Context, client *vane.Client, agent *vane.Agent, order vane.Order, dryRun bool) (orders.Placed, error) {
	gate, err := g.open(ctx, client, agent)
	if err != nil {
		return orders.Placed{}, err
	}
	place := gate.Trade
	if dryRun {
		place = gate.DryRun
	}
	trade, err := place(ctx, order)
	if trade == nil {
		return orders.Placed{}, err
	}
	placed := orders.Placed{Trade: trade.Trade}
	if trade.Action != nil {
		placed.More, placed.Note = []any{app.Object{"action": trade.Action}}, held(trade.Action)
	}
	return placed, err
}

func (g *group) newDeclare() *cobra.Command {
	var d bonds.Declaration
	var payload string
	cmd := app.Signs(&cobra.Command{
		Use:     "declare",
		Short:   "Hold part of a bond for something done elsewhere",
		Long:    "Declare an action that the chain cannot measure. It holds 1.2 times its exposure, all of which two resolvers can slash.",
		Example: `vane bond declare --agent $AGENT --type report --payload '{"week":35}' --exposure 2`,
		RunE: g.signing(func(ctx context.Context, gate *bonds.Gate, _ []string) error {
			d.Payload = []byte(payload)
			return g.opened(gate.Declare(ctx, d))
		}),
	})
	cmd.Flags().StringVar(&d.Type, "type", "", "what kind of action it is, as `TEXT` that is published")
	cmd.Flags().StringVar(&payload, "payload", "", "its details, as `TEXT` of which only the hash is published")
	cmd.Flags().Var(app.Parsed(&d.Exposure, app.Positive), "exposure", "the `AMOUNT` of harm that it could do")
	return require(cmd, "type", "exposure")
}

func (g *group) opened(action *bonds.Action, err error) error {
	if err != nil {
		return err
	}
	return g.Sent(func() { g.Printf("%s", held(action)) }, action)
}

func held(a *bonds.Action) string {
	return fmt.Sprintf("Action %d holds %s of the bond until %s.", a.ID, a.Hold, ui.Time(a.ReviewEndsAt))
}
