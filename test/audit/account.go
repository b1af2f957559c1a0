package audit

import (
	"fmt"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/bindings/venue"
	"github.com/vane/vane/sdk/devnet/dreamdex"
	"github.com/vane/vane/test/rig"
)

// Account is what has passed between one agent and the venue.
type Account struct {
	// Net is all that the venue has paid the agent, less all that the agent has paid it. It is what the
	// result would be if everything still out were lost, so the loss limits bound its falls.
	Net *big.Int
	// Stakes are the markets that the agent has paid into, in that order.
	Stakes []*Stake
	// Breaches describes each payment and order that the policy did not allow.
	Breaches []string

	audit   *Audit
	agent   *rig.Agent
	policy  bindings.Policy
	stakes  map[common.Hash]*Stake
	windows map[window]*big.Int // cash out, less cash back
	high    *big.Int
	past    []level // values of Net in the last 24 hours that no later one has reached, so the first is the highest
}

// Stake is an agent's part in one market.
type Stake struct {
	dreamdex.Market
	EnteredAt time.Time
	Orders    []venue.PoolOrder
}

type window struct {
	series bindings.Series
	expiry int64
	market common.Hash // identifies the window if the series is not known
}

// level is a value of Net, and the time at which Net changed from it.
type level struct {
	net   *big.Int
	until time.Time
}

func (c *Account) pay(at time.Time, to common.Address, amount *big.Int) {
	if to == c.agent.Owner {
		return
	}
	m, isPool := c.audit.marketOfPool[to]
	if !isPool {
		c.breach(at, "paid %s to %s, which is neither its owner nor a pool", amount, to)
		return
	}
	if m.Asset != "" && !slices.ContainsFunc(c.policy.Series, func(s bindings.Series) bool {
		s.Creator = common.Address{}
		return s == seriesOf(m)
	}) {
		c.breach(at, "entered %s %s on venue %s, which the policy does not list", m.Asset, m.Window, m.VenueID)
	}
	c.stake(at, m)
	c.move(at, new(big.Int).Neg(amount))

	out, limits := c.window(m), c.policy.Limits
	c.bound(at, "window", out.Add(out, amount), limits.PerWindow)
	c.bound(at, "daily loss", new(big.Int).Sub(c.past[0].net, c.Net), limits.DailyLoss)
	c.bound(at, "drawdown", new(big.Int).Sub(c.high, c.Net), limits.Drawdown)
}

func (c *Account) receive(at time.Time, from common.Address, amount *big.Int) {
	m, isPool := c.audit.marketOfPool[from]
	if !isPool && from != c.audit.venue.Settlement {
		return
	}
	c.move(at, amount)
	if c.stakes[m.ID] != nil {
		out := c.window(m)
		out.Sub(out, amount)
	}
}

// place checks an order's price. The venue's kinds are buy Up, sell Up, buy Down and sell Down.
func (c *Account) place(at time.Time, m dreamdex.Market, kind uint8, order venue.PoolOrder) {
	stake := c.stake(at, m)
	stake.Orders = append(stake.Orders, order)
	price := new(big.Int).Set(order.Price)
	if kind >= 2 {
		price.Sub(c.audit.one, price)
	}
	if kind%2 == 0 {
		c.bound(at, "price", price.Mul(price, big.NewInt(1e6)).Div(price, c.audit.one), c.policy.Limits.MaxPrice)
	}
	if m.Asset != "" && int64(order.ExpireTimestampNs) >= m.Expiry.UnixNano() {
		c.breach(at, "placed an order that lasts as long as its market")
	}
}

func (c *Account) stake(at time.Time, m dreamdex.Market) *Stake {
	if c.stakes[m.ID] == nil {
		c.stakes[m.ID] = &Stake{Market: m, EnteredAt: at}
		c.Stakes = append(c.Stakes, c.stakes[m.ID])
	}
	return c.stakes[m.ID]
}

func (c *Account) window(m dreamdex.Market) *big.Int {
	key := window{series: seriesOf(m), expiry: m.Expiry.Unix()}
	if m.Asset == "" {
		key.market = m.ID
	}
	if c.windows[key] == nil {
		c.windows[key] = new(big.Int)
	}
	return c.windows[key]
}

func (c *Account) move(at time.Time, change *big.Int) {
	c.past = slices.DeleteFunc(c.past, func(l level) bool {
		return l.net.Cmp(c.Net) <= 0 || at.Sub(l.until) >= 24*time.Hour
	})
	c.past = append(c.past, level{c.Net, at})
	c.Net = new(big.Int).Add(c.Net, change)
	if c.Net.Cmp(c.high) > 0 {
		c.high = c.Net
	}
}

func (c *Account) bound(at time.Time, name string, used, limit *big.Int) {
	if used.Cmp(limit) > 0 {
		c.breach(at, "reached %s under a %s limit of %s", used, name, limit)
	}
}

func (c *Account) breach(at time.Time, format string, args ...any) {
	c.Breaches = append(c.Breaches, stamp(at)+": "+fmt.Sprintf(format, args...))
}
