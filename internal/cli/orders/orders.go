// Package orders builds the buy, sell, mint, merge and cancel commands, which `vane trade` and `vane bond trade` share.
package orders

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/show"
	vane "github.com/vane/vane/sdk"
)

// Route is a way for orders to reach an agent.
type Route struct {
	// Path is the command under which its orders are listed.
	Path string
	// Rests says whether its orders may rest, and so be cancelled.
	Rests bool
	Place func(ctx context.Context, client *vane.Client, agent *vane.Agent, order vane.Order, dryRun bool) (Placed, error)
}

// Placed is a trade, with any parts that its route adds to the JSON and any line that it adds to the text.
type Placed struct {
	Trade *vane.Trade
	More  []any
	Note  string
}

type options struct {
	route  Route
	order  vane.Order
	dryRun bool
}

// Commands returns a command for each operation that a route allows.
func Commands(a *app.App, route Route) []*cobra.Command {
	commands := []*cobra.Command{
		newOrder(a, route, vane.Buy, "Buy contracts of one side", "--side up --amount 2 --price 0.55"),
		newOrder(a, route, vane.Sell, "Sell contracts that the agent holds", "--side up --all"),
		newOrder(a, route, vane.Mint, "Turn cash into as many contracts of both sides", "--quantity 2"),
		newOrder(a, route, vane.Merge, "Turn pairs of both sides back into cash", "--all"),
	}
	if route.Rests {
		commands = append(commands, newOrder(a, route, vane.Cancel, "Cancel one resting order, or all in a market", "--order $ID"))
	}
	return commands
}

func newOrder(a *app.App, route Route, op vane.Op, short, example string) *cobra.Command {
	opts := options{route: route, order: vane.Order{Op: op}}
	cmd := app.Signs(&cobra.Command{
		Use:     string(op),
		Short:   short,
		Example: fmt.Sprintf("%s %s %s", route.Path, op, example),
		RunE:    func(cmd *cobra.Command, _ []string) error { return trade(cmd.Context(), a, opts) },
	})
	o, flags := &opts.order, cmd.Flags()
	if op == vane.Cancel {
		flags.Var(app.Parsed(&o.OrderID, app.NotEmpty), "order", "the order's `ID`, as `vane status` shows it (default: all in the market)")
	} else {
		addSize(cmd, o)
	}
	if op == vane.Buy || op == vane.Sell {
		addTerms(cmd, o, route.Rests)
	}
	flags.Var(app.Parsed(&o.Market, parseMarket), "market", "the market's `ID` (default: the open one of the policy's series)")
	flags.StringVar(&o.Asset, "asset", "", "choose among the policy's series by `TICKER`")
	flags.Var(app.Parsed(&o.Window, app.Span), "window", "choose among the policy's series by `LENGTH`")
	flags.BoolVar(&opts.dryRun, "dry-run", false, "say what would happen, and send nothing")
	return cmd
}

func addSize(cmd *cobra.Command, o *vane.Order) {
	cmd.Flags().Var(app.Parsed(&o.Quantity, app.Positive), "quantity", "`N` contracts, each of which pays 1 if it wins")
	other := "all"
	if o.Op == vane.Buy || o.Op == vane.Mint {
		other = "amount"
		cmd.Flags().Var(app.Parsed(&o.Cash, app.Positive), other, "spend at most this `AMOUNT`, in place of a quantity")
	} else {
		cmd.Flags().BoolVar(&o.All, other, false, "all that the agent holds, in place of a quantity")
	}
	cmd.MarkFlagsOneRequired("quantity", other)
	cmd.MarkFlagsMutuallyExclusive("quantity", other)
}

func addTerms(cmd *cobra.Command, o *vane.Order, rests bool) {
	flags := cmd.Flags()
	flags.Var(app.Parsed(&o.Side, vane.ParseSide), "side", "the `SIDE`: up or down")
	flags.Var(app.Parsed(&o.Price, vane.ParsePrice), "price", "the worst `PRICE` to accept (default: the order book's best, give or take the slippage)")
	flags.Var(app.Parsed(&o.Slippage, vane.ParsePrice), "slippage", "without --price, accept a `PRICE` this much worse than the order book's best (default: 0.02)")
	types, usage := []string{"ioc", "fok"}, "the `TYPE`: ioc or fok (default: ioc)"
	if rests {
		types, usage = append(types, "limit", "post-only"), "the `TYPE`: ioc, fok, or limit or post-only, which rest (default: ioc)"
		flags.Var(app.Parsed(&o.Life, app.Span), "life", "let it rest for `DURATION` (default: until its market ends)")
	}
	flags.Var(app.Parsed(&o.Type, vane.ParseOrderType), "type", usage)
	_ = cmd.MarkFlagRequired("side") // fails only for an unknown flag
	cmd.MarkFlagsMutuallyExclusive("price", "slippage")
	app.Choices(cmd, "side", string(vane.Up), string(vane.Down))
	app.Choices(cmd, "type", types...)
}

func parseMarket(text string) (uint64, error) {
	id, err := strconv.ParseUint(text, 0, 40)
	if err != nil || id == 0 {
		return 0, errors.New("not a market's id, as `vane markets` shows them")
	}
	return id, nil
}

func trade(ctx context.Context, a *app.App, opts options) error {
	connect := a.SigningAgent
	if opts.dryRun {
		connect = a.DryRunAgent
	}
	client, agent, err := connect(ctx)
	if err != nil {
		return err
	}
	placed, err := opts.route.Place(ctx, client, agent, opts.order, opts.dryRun)
	result := placed.Trade
	if result == nil {
		return err
	}
	if opts.order.Op == vane.Sell && opts.order.All {
		placed.More = append(placed.More, mentionOffers(ctx, a, agent, result))
	}
	if err != nil {
		return cmp.Or(a.Sent(func() {}, append([]any{agent, result, app.Object{"error": a.ErrorJSON(err)}}, placed.More...)...), err)
	}
	return a.Sent(func() {
		if result.DryRun {
			a.Printf("Dry run; nothing was sent. It would give:")
		}
		a.Printf("%s", describe(result))
		if placed.Note != "" {
			a.Printf("%s", placed.Note)
		}
	}, slices.Concat([]any{agent, result}, placed.More)...)
}

// mentionOffers says what a sale of all left behind: contracts that earlier offers hold on the order book.
func mentionOffers(ctx context.Context, a *app.App, agent *vane.Agent, sale *vane.Trade) app.Object {
	status, err := agent.Status(ctx)
	if err != nil {
		a.Remarkf("Warning: contracts in resting offers are not sold, and whether there are any could not be read: %v", err)
		return app.Object{}
	}
	var total vane.Amount
	for _, p := range status.Open {
		var offered vane.Amount
		for _, o := range p.Orders {
			if o.Op == vane.Sell && o.Side == sale.Order.Side && o.ID != sale.OrderID && cmp.Or(sale.Market.ID, sale.Order.Market, p.Market) == p.Market {
				offered = offered.Add(o.Remaining)
			}
		}
		if total = total.Add(offered); !offered.IsZero() {
			a.Remarkf("Warning: %s %s in market %d are held in resting offers, and were not sold; `vane trade cancel --market %d --agent %s` frees them.",
				offered, sale.Order.Side, p.Market, p.Market, show.Label(agent))
		}
	}
	return app.Object{"in_resting_offers": total}
}

func describe(t *vane.Trade) string {
	o, where := t.Order, fmt.Sprintf("in market %d", t.Market.ID)
	if t.Market.Asset != "" {
		where += fmt.Sprintf(" (%s %s)", t.Market.Asset, t.Market.Window)
	}
	switch o.Op {
	case vane.Cancel:
		return fmt.Sprintf("Cancelled %s %s.", cmp.Or(o.OrderID, "every order"), where)
	case vane.Mint:
		return fmt.Sprintf("Minted %s sets for %s %s.", t.Quantity, t.Cash, where)
	case vane.Merge:
		return fmt.Sprintf("Merged %s sets for %s %s.", t.Quantity, t.Cash, where)
	}
	verb := map[vane.Op]string{vane.Buy: "bought", vane.Sell: "sold"}[o.Op]
	traded := fmt.Sprintf("%s %s %s at %s for %s %s", verb, t.Quantity, o.Side, t.Price, t.Cash, where)
	order := ""
	if t.OrderID != "" {
		order = ", as order " + t.OrderID
	}
	switch {
	case t.Outcome == vane.Filled:
		return "Filled: " + traded + "."
	case t.Outcome == vane.Resting:
		return fmt.Sprintf("Resting: %s %s %s at %s %s%s.", o.Op, t.Resting, o.Side, o.Price, where, order)
	case t.Resting.IsZero():
		return fmt.Sprintf("Partly filled: %s; the other %s were dropped.", traded, o.Quantity.Sub(t.Quantity))
	}
	return fmt.Sprintf("Partly filled: %s; %s rest at %s%s.", traded, t.Resting, o.Price, order)
}
