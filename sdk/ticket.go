package vane

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/market"
	"github.com/vane/vane/internal/marketindex"
	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/sdk/remedy"
)

const defaultSlippage Price = 20_000

// Ticket finds an order's market, price and quantity. With [Client.Prepare], [Client.Broadcast],
// [Client.Wait] and [Agent.Traded] it is Trade in steps, for a caller that must store the signed
// transaction before it is sent. It takes two round trips, and more only on a client that is new or has been idle.
func (a *Agent) Ticket(ctx context.Context, order Order) (*Ticket, error) {
	ticket, _, err := a.ticket(ctx, order)
	return ticket, err
}

func (a *Agent) ticket(ctx context.Context, o Order) (t *Ticket, owner common.Address, err error) {
	if o, err = o.checked(); err != nil {
		return nil, owner, err
	}
	d, err := a.Deployment(ctx)
	if err == nil && (o.Op == Buy || o.Op == Mint) {
		err = d.needPresent(string(o.Op))
	}
	if err != nil {
		return nil, owner, err
	}
	b := new(rpc.Batch)
	status, search := d.askStatus(b, a.Address), a.client.index.Begin(a.client.conn, b, d.marketSource())
	if err := a.client.conn.Do(ctx, b); err != nil {
		return nil, owner, err
	}
	s := &status.Value
	search.Books = map[uint64]func() *Book{}
	t = &Ticket{Agent: a.Address, Order: o, Decimals: d.Decimals, Release: d.Release}
	if t.Market, err = a.client.chooseMarket(ctx, search, seriesOfPolicy(s.Policy), s, o); err != nil {
		return nil, owner, err
	}
	if o.Op == Buy || o.Op == Sell {
		b = new(rpc.Batch)
		book := search.Books[t.Market.ID]
		if book == nil {
			book = search.Book(b, t.Market.Pool)
		}
		if err := a.client.conn.Do(ctx, b); err != nil {
			return nil, owner, err
		}
		if t.Market.Book = book(); t.Market.Book == nil {
			return nil, owner, remedy.Doctor.For(errs.Errorf(ErrNetwork, "the order book of market %d cannot be read", t.Market.ID))
		}
	}
	return t, s.State.Owner, t.fit(d, s)
}

// checked refuses an order that contradicts itself, and fills in its type.
func (o Order) checked() (_ Order, err error) {
	if o.Op, err = errs.Choice("the operation", string(o.Op), ops); err != nil {
		return o, err
	}
	o.Asset = strings.ToUpper(o.Asset)
	if o.Op == Buy || o.Op == Sell {
		if o.Side, err = ParseSide(string(o.Side)); err != nil {
			return o, err
		}
		if o.Type, err = ParseOrderType(string(cmp.Or(o.Type, ImmediateOrCancel))); err != nil {
			return o, err
		}
	}
	sizes := 0
	for _, given := range []bool{!o.Quantity.IsZero(), !o.Cash.IsZero(), o.All} {
		if given {
			sizes++
		}
	}
	id, isID := new(big.Int).SetString(cmp.Or(o.OrderID, "1"), 10)
	switch {
	case !isID || id.Sign() <= 0 || id.BitLen() > 128:
		return o, errs.BadInput("%.50q is not an order id", o.OrderID)
	case max(o.Price, o.Slippage, o.SlippageShare) >= Par:
		return o, errs.BadInput("a price or a slippage must be below 1")
	case o.Quantity.Sign() < 0 || o.Cash.Sign() < 0 || o.Life < 0:
		return o, errs.BadInput("an order's size and life cannot be negative")
	case o.Op == Cancel:
	case sizes != 1:
		return o, errs.BadInput("to %s, give exactly one size above 0: contracts, cash for a purchase, or all for a sale or merge", o.Op)
	case !o.Cash.IsZero() && o.Op != Buy && o.Op != Mint, o.All && o.Op != Sell && o.Op != Merge:
		return o, errs.BadInput("to %s, give the size in contracts", o.Op)
	}
	return o, nil
}

func positionIn(s *bindings.VaneLensStatus, id uint64) bindings.VaneLensPositionStatus {
	for _, p := range s.Positions {
		if p.MarketId.Uint64() == id {
			return p
		}
	}
	return bindings.VaneLensPositionStatus{Held: [2]*big.Int{new(big.Int), new(big.Int)}}
}

// chooseMarket finds the one market that an order can mean.
func (c *Client) chooseMarket(ctx context.Context, search *marketindex.Search, series []Series, s *bindings.VaneLensStatus, o Order) (Market, error) {
	wanted := Series{Asset: o.Asset, Window: o.Window}
	open, err := search.Open(ctx, series, 0)
	if err != nil {
		return Market{}, err
	}
	var fits []Market
	if o.Op == Buy || o.Op == Mint {
		if o.Market != 0 {
			if i := slices.IndexFunc(open, func(m Market) bool { return m.ID == o.Market }); i >= 0 {
				return open[i], nil
			}
			return Market{}, c.whyNotOffered(ctx, o.Market)
		}
		covered := false
		for i, one := range series {
			if !wanted.Includes(Market{Asset: one.Asset, Window: one.Window}) {
				continue
			}
			covered = true
			// Of two markets for one window, the hub's choice is the one that the strategy trades too.
			at := slices.IndexFunc(open, func(m Market) bool { return m.ID == s.Windows[i].MarketId.Uint64() && one.Includes(m) })
			if at < 0 {
				at = slices.IndexFunc(open, one.Includes)
			}
			if at >= 0 && !slices.Contains(fits, open[at]) {
				fits = append(fits, open[at])
			}
		}
		if !covered {
			return Market{}, &RefusedError{Reason: ReasonNotInPolicy}
		}
	} else {
		fits = heldMarkets(s, open, o)
	}
	switch len(fits) {
	case 0:
		reasons := map[Op]Reason{Buy: ReasonNoMarket, Mint: ReasonNoMarket, Cancel: ReasonUnknownOrder}
		return Market{}, &RefusedError{Reason: cmp.Or(reasons[o.Op], ReasonNotHeld)}
	case 1:
		return fits[0], nil
	}
	var names []string
	for _, m := range fits {
		names = append(names, fmt.Sprintf("%d (%s %s)", m.ID, m.Asset, m.Window))
	}
	return Market{}, errs.Errorf(ErrAmbiguous, "several markets fit, so name one, or its asset and window: %s", strings.Join(names, ", "))
}

// heldMarkets lists the agent's positions that a sale, a cancel or a merge can mean.
func heldMarkets(s *bindings.VaneLensStatus, open []Market, o Order) (fits []Market) {
	for _, p := range s.Positions {
		m := Market{ID: p.MarketId.Uint64(), Expiry: amount.Time(p.Expiry), Address: p.Market, Pool: p.Pool}
		if i := slices.IndexFunc(open, func(known Market) bool { return known.ID == m.ID }); i >= 0 {
			m = open[i]
		}
		ok := m.Expiry.After(amount.Time(s.Time))
		if o.Op == Cancel {
			ok = slices.ContainsFunc(p.Orders, func(r bindings.VaneLensOrderStatus) bool { return o.OrderID == "" || r.Id.String() == o.OrderID })
		}
		if m.ID == o.Market || o.Market == 0 && ok && (Series{Asset: o.Asset, Window: o.Window}).Includes(m) {
			fits = append(fits, m)
		}
	}
	return fits
}

// fit works out the order's price and quantity.
func (t *Ticket) fit(d *Deployment, s *bindings.VaneLensStatus) (err error) {
	o, book := &t.Order, t.Market.Book
	o.Market, o.Asset, o.Window = t.Market.ID, t.Market.Asset, t.Market.Window
	held, side := positionIn(s, o.Market).Held, max(slices.Index(market.Sides, o.Side), 0)
	if book != nil {
		sets := d.cash(held[1-side]).Sub(o.promised)
		breaksSet := sets.Sign() > 0 && (o.All || o.Quantity.Add(sets).Cmp(d.cash(held[side])) > 0)
		if o.Price, err = o.limitPrice(book, s.Policy.Limits, breaksSet); err != nil {
			return err
		}
	}
	if _, err := amount.Within("cash", o.Cash, d.Decimals, amount.BalanceBits); err != nil {
		return err
	}
	switch {
	case o.Op == Mint:
		o.Quantity = cmp.Or(o.Quantity, o.Cash)
	case o.Op == Buy && !o.Cash.IsZero():
		o.Quantity = book.Quantity(o.Cash, o.Price)
	case o.Op == Sell && o.All:
		o.Quantity = book.Quantity(d.cash(held[side]).Sub(o.promised), Par)
	case o.Op == Merge && o.All:
		o.Quantity = amount.Min(d.cash(held[0]), d.cash(held[1]))
	}
	if o.All && o.Quantity.IsZero() {
		return &RefusedError{Reason: ReasonNotHeld}
	}
	if o.Life > 0 {
		t.LapsesAt = amount.Time(s.Time).Add(time.Duration(o.Life))
	}
	_, err = amount.Within("quantity", o.Quantity, d.Decimals, amount.BalanceBits)
	return err
}

// limitPrice allows the order's slippage, as far as the policy does. max_price also binds a sale that breaks up a set.
func (o Order) limitPrice(book *Book, limits bindings.Limits, breaksSet bool) (Price, error) {
	if o.Price != 0 {
		if o.Price%book.Tick != 0 {
			return 0, &RefusedError{Reason: ReasonOffGrid, Limit: book.Tick.Amount()}
		}
		return o.Price, nil
	}
	// A sale is a purchase of the other side, so one rule serves both.
	best, bound := book.Ask(o.Side), amount.PriceOf(limits.MaxPrice)
	if o.Op == Sell {
		best, bound = book.Bid(o.Side).Opposite(), Par-1
	}
	if best == 0 {
		return 0, &RefusedError{Reason: ReasonEmptyBook}
	}
	floor := amount.PriceOf(limits.MinSalePrice).Opposite()
	if breaksSet {
		floor = min(floor, amount.PriceOf(limits.MaxPrice))
	}
	if o.Op == Sell && best <= floor {
		bound = floor
	}
	worst := min(best+o.slippage(book), bound)
	price := max(best, worst-worst%book.Tick)
	if o.Op == Sell {
		return price.Opposite(), nil
	}
	return price, nil
}

func (o Order) slippage(book *Book) Price {
	best := book.Ask(o.Side)
	if o.Op == Sell {
		best = book.Bid(o.Side)
	}
	var bounds []uint64
	if o.Slippage != 0 {
		bounds = append(bounds, uint64(o.Slippage))
	}
	if o.SlippageShare != 0 {
		bounds = append(bounds, uint64(best)*uint64(o.SlippageShare)/uint64(Par))
	}
	if o.SlippageTicks != 0 {
		bounds = append(bounds, uint64(book.Tick)*uint64(o.SlippageTicks))
	}
	if len(bounds) == 0 {
		return defaultSlippage
	}
	return Price(min(slices.Min(bounds), uint64(Par)))
}

// whyNotOffered explains an id that is not among the open markets of a policy's windows.
func (c *Client) whyNotOffered(ctx context.Context, id uint64) error {
	m, err := c.Market(ctx, id)
	if err != nil {
		return err
	}
	if m.Open {
		return &RefusedError{Reason: ReasonNotInPolicy}
	}
	return &RefusedError{Reason: ReasonMarketClosed}
}
