package vane

import (
	"cmp"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/market"
)

// The contracts' bounds on a policy.
const (
	maxSeries = 4
	maxOpen   = 8
	maxDays   = 3650
	limitBits = 96
)

var (
	leastLimit = MustAmount("0.01")
)

func seriesBinding(s Series) bindings.Series {
	series := bindings.Series{VenueId: s.Venue, Creator: s.Creator, Window: uint32(s.Window.Seconds())}
	copy(series.Asset[:], s.Asset)
	return series
}

func seriesOf(s bindings.Series) Series {
	return Series{Venue: s.VenueId, Creator: s.Creator, Asset: unpad(s.Asset[:]), Window: amount.Seconds(s.Window)}
}

// Policy is what an agent trades and the limits that bind every order. Only Series and Stake are needed.
// A field left zero takes its default; zero never means unlimited.
type Policy struct {
	Series []Series `json:"series"`
	// Stake is the cash for one window, from which the loss limits default.
	Stake Amount `json:"stake"`
	// Strategy is a name, an address or the path of a forge artifact. The default is fixed.
	Strategy string `json:"strategy"`
	// Params are the strategy's settings, by name.
	Params map[string]string `json:"params"`

	// PerWindow is the most at risk in one series and expiry. The default is the stake, or 4 stakes with roll on.
	PerWindow Amount `json:"per_window,omitzero"`
	// MaxDailyLoss is the most below the best result of the last 24 hours. The default is 10 stakes.
	MaxDailyLoss Amount `json:"max_daily_loss,omitzero"`
	// MaxDrawdown is the most below the best result ever; reaching it halts the agent. The default is 30 stakes.
	MaxDrawdown Amount `json:"max_drawdown,omitzero"`
	// MaxPrice is the most paid for a contract. The default is 0.60.
	MaxPrice Price `json:"max_price,omitzero"`
	// MinSalePrice is the least accepted for one. The default is 1 - MaxPrice, or 0.01 for ladder.
	MinSalePrice Price `json:"min_sale_price,omitzero"`
	// Reserve is cash that is never spent.
	Reserve Amount `json:"reserve"`
	// Cooldown is the time between entries. The default is 5 s.
	Cooldown *Duration `json:"cooldown,omitempty"`
	// MaxOpen is the most markets held at once. The default is 4.
	MaxOpen int `json:"max_open,omitzero"`
	// GasPerDay is the coins after which entries stop for the UTC day. The default is twice the estimate.
	GasPerDay Amount `json:"gas_per_day,omitzero"`
	// Days is how long entries go on, from when the policy is set. The default is 30.
	Days int `json:"days,omitzero"`
	// EndsAt, if set, takes the place of Days.
	EndsAt time.Time `json:"ends_at,omitzero"`
}

// NewPolicy returns the default policy for one series.
func NewPolicy(asset string, window time.Duration, stake Amount) Policy {
	return Policy{Series: []Series{{Asset: strings.ToUpper(asset), Window: Duration(window)}}, Stake: stake}
}

// Clone returns a copy that shares nothing with p.
func (p Policy) Clone() Policy {
	p.Series, p.Params = slices.Clone(p.Series), maps.Clone(p.Params)
	if p.Cooldown != nil {
		p.Cooldown = new(*p.Cooldown)
	}
	return p
}

// Validate makes every check that needs no chain. [Client.Review] makes the rest.
func (p Policy) Validate() error {
	p = p.WithDefaults()
	if len(p.Series) == 0 || len(p.Series) > maxSeries {
		return errs.BadInput("a policy needs from 1 to %d series, each with an asset and a window", maxSeries)
	}
	for i, s := range p.Series {
		switch {
		case !market.Ticker.MatchString(s.Asset):
			return errs.BadInput("asset: %.50q is not a ticker of up to 8 capitals or digits, such as BTC", s.Asset)
		case s.Window <= 0 || s.Window > market.MaxWindow || time.Duration(s.Window)%time.Minute != 0:
			return errs.BadInput("window: %s is not a whole number of minutes from 1m to %s", s.Window, market.MaxWindow)
		case slices.Contains(p.Series[:i], s):
			return errs.BadInput("the series %s is listed twice", s)
		}
	}
	for _, limit := range []struct {
		key   string
		value Amount
	}{{"stake", p.Stake}, {"per_window", p.PerWindow}, {"max_daily_loss", p.MaxDailyLoss}, {"max_drawdown", p.MaxDrawdown}} {
		if limit.value.Cmp(leastLimit) < 0 {
			return errs.BadInput("%s must be at least %s, not %s", limit.key, leastLimit, limit.value)
		}
	}
	switch {
	case p.MaxPrice >= Par || p.MinSalePrice >= Par:
		return errs.BadInput("max_price and min_sale_price must be below 1")
	case p.MaxOpen < 1 || p.MaxOpen > maxOpen:
		return errs.BadInput("max_open must be from 1 to %d, not %d", maxOpen, p.MaxOpen)
	case *p.Cooldown < 0 || *p.Cooldown > market.MaxWindow:
		return errs.BadInput("cooldown must be from 0s to %s", market.MaxWindow)
	case p.Days < 0 || p.Days > maxDays:
		return errs.BadInput("days must be from 1 to %d, not %d", maxDays, p.Days)
	case p.Days != 0 && !p.EndsAt.IsZero():
		return errs.BadInput("give days or ends_at, not both")
	}
	return nil
}

// limits converts a policy that has all its defaults.
func (p Policy) limits(decimals uint8) (limits bindings.Limits, err error) {
	units := func(key string, a Amount, decimals uint8) *big.Int {
		n, bad := amount.Within(key, a, decimals, limitBits)
		err = cmp.Or(err, bad)
		return n
	}
	units("stake", p.Stake, decimals)
	limits = bindings.Limits{
		PerWindow: units("per_window", p.PerWindow, decimals), DailyLoss: units("max_daily_loss", p.MaxDailyLoss, decimals),
		Drawdown: units("max_drawdown", p.MaxDrawdown, decimals), Reserve: units("reserve", p.Reserve, decimals),
		GasPerDay: units("gas_per_day", p.GasPerDay, amount.CoinDecimals),
		MaxPrice:  amount.Millionths(p.MaxPrice), MinSalePrice: amount.Millionths(p.MinSalePrice), MaxOpen: uint8(p.MaxOpen),
		EndsAt: big.NewInt(p.EndsAt.Unix()), Cooldown: big.NewInt(p.Cooldown.Seconds()),
	}
	return limits, err
}

// policyOf converts an agent's policy, given its strategy.
func (d *Deployment) policyOf(stored bindings.Policy, strategy Strategy) Policy {
	l := stored.Limits
	p := Policy{
		Stake: d.cash(l.PerWindow), Strategy: StrategyNone,
		PerWindow: d.cash(l.PerWindow), MaxDailyLoss: d.cash(l.DailyLoss), MaxDrawdown: d.cash(l.Drawdown),
		MaxPrice: amount.PriceOf(l.MaxPrice), MinSalePrice: amount.PriceOf(l.MinSalePrice), Reserve: d.cash(l.Reserve),
		Cooldown: new(amount.Seconds(l.Cooldown.Int64())), MaxOpen: int(l.MaxOpen), GasPerDay: amount.Coins(l.GasPerDay), EndsAt: amount.Time(l.EndsAt),
	}
	for _, s := range stored.Series {
		p.Series = append(p.Series, seriesOf(s))
	}
	if d.offers(stored.Strategy) {
		p.Strategy = strategy.Name
	} else if stored.Strategy != (common.Address{}) {
		p.Strategy = stored.Strategy.Hex()
	}
	strategy.decode(stored.Params, &p)
	return p
}

// WorstCase is the most that a policy lets an agent lose, whatever its strategy and operators do.
// The cash that the agent holds bounds it too.
type WorstCase struct {
	// Window counts one window of every series.
	Window Amount `json:"window"`
	Day    Amount `json:"day"`
	// Total is the fall from the best result at which the agent halts.
	Total Amount `json:"total"`
	// GasPerDay is in coins. Bringing open positions home can add to it.
	GasPerDay Amount `json:"gas_per_day"`
}

// WorstCase works out the most that the policy can lose.
func (p Policy) WorstCase() WorstCase {
	p = p.WithDefaults()
	daily := amount.Min(p.MaxDailyLoss, p.MaxDrawdown)
	return WorstCase{Window: amount.Min(p.PerWindow.Times(int64(len(p.Series))), daily), Day: daily, Total: p.MaxDrawdown, GasPerDay: p.GasPerDay}
}

// Change is one difference between two policies. An empty value is one that is not set.
type Change struct {
	Key  string `json:"key"`
	From string `json:"from"`
	To   string `json:"to"`
}

// Diff lists what differs in next, in the order of a policy file.
func (p Policy) Diff(next Policy) []Change {
	p, next = p.WithDefaults(), next.WithDefaults()
	changes := []Change{}
	note := func(key, from, to string) {
		if from != to {
			changes = append(changes, Change{key, from, to})
		}
	}
	for _, key := range policyKeys {
		note(key.name, key.get(&p), key.get(&next))
	}
	note("series", describeSeries(p.Series), describeSeries(next.Series))
	params := map[string]string{}
	maps.Copy(params, p.Params)
	maps.Copy(params, next.Params)
	for _, name := range slices.Sorted(maps.Keys(params)) {
		note("params."+name, p.Params[name], next.Params[name])
	}
	return changes
}

func describeSeries(all []Series) string {
	var texts []string
	for _, s := range all {
		text := s.String()
		if s.Venue != (common.Hash{}) {
			text += fmt.Sprintf(" on %s", s.Venue)
		}
		if s.Creator != (common.Address{}) {
			text += fmt.Sprintf(" by %s", s.Creator)
		}
		texts = append(texts, text)
	}
	return strings.Join(texts, ", ")
}
