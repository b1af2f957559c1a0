// Package tradecmd trades by hand, within an agent's policy.
package tradecmd

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/orders"
	vane "github.com/vane/vane/sdk"
)

// New returns `vane trade`.
func New(a *app.App) *cobra.Command {
	cmd := a.AgentFlags(&cobra.Command{
		Use:     "trade",
		GroupID: app.GroupAgent,
		Short:   "Buy, sell, cancel, mint or merge by hand, as owner or operator",
		Long: `Trade by hand, as the owner or an operator. The policy binds every order: one that does not fit is refused
whole, with the limit and the room left. Prices are the side's own, so Down at 0.30 costs 0.30.`,
		Example: `vane trade buy --side up --amount 2
vane trade buy --side down --quantity 10 --price 0.30 --type limit --dry-run
vane trade sell --side up --all`,
	})
	cmd.AddCommand(orders.Commands(a, orders.Route{Path: "vane trade", Rests: true, Place: placeDirectly})...)
	return cmd
}

func placeDirectly(ctx context.Context, _ *vane.Client, agent *vane.Agent, order vane.Order, dryRun bool) (orders.Placed, error) {
	place := agent.Trade
	if dryRun {
		place = agent.DryRun
	}
	trade, err := place(ctx, order)
	return orders.Placed{Trade: trade}, err
}
