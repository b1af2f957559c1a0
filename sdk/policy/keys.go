package policy

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/market"
)

// The figures behind the defaults.
const (
	DefaultStrategy                  = "fixed"
	DefaultMaxPrice     amount.Price = 600_000
	DefaultMinSalePrice amount.Price = 10_000
	DefaultMaxSpread    amount.Price = 60_000
	DefaultCooldown                  = amount.Duration(5 * time.Second)
	DefaultMaxOpen                   = 4
	DefaultDays                      = 30
	DailyLossStakes                  = 10
	DrawdownStakes                   = 30
)

// SmallestGasPerDay is the least that gas_per_day defaults to. It covers the storage that an agent's first trades create.
var SmallestGasPerDay = amount.Must("0.25")

// policyKeys is the one list of a policy's keys, in the order of a policy file. A key's default may read the keys above it.
var policyKeys = table[Policy]{
	cash("stake", "Cash for one window; the loss limits default to multiples of it",
		func(p *Policy) *amount.Amount { return &p.Stake }).
		required().checked(isLargeEnough).row(),
	field("strategy", "NAME", "A strategy's name, its address, the path of a forge artifact, `rules`, or `none` for trading by hand",
		func(p *Policy) *string { return &p.Strategy }, parseText).
		derives(DefaultStrategy, defaultStrategy).row(),
	cash("per_window", "The most at risk in one window of one series",
		func(p *Policy) *amount.Amount { return &p.PerWindow }).
		resolvesTo("the stake, or more if the strategy needs it", func(p *Policy, f *Facts) amount.Amount {
			return slices.MaxFunc([]amount.Amount{f.Needs.PerWindow, p.Stake}, amount.Amount.Cmp)
		}).follows().checked(isLargeEnough).row(),
	cash("max_daily_loss", "The most lost in any 24 hours, with all that is open counted as lost",
		func(p *Policy) *amount.Amount { return &p.MaxDailyLoss }).
		derives(stakes(DailyLossStakes)).checked(isLargeEnough).row(),
	cash("max_drawdown", "The fall from the best result that halts the agent until its owner resumes it",
		func(p *Policy) *amount.Amount { return &p.MaxDrawdown }).
		derives(stakes(DrawdownStakes)).checked(isLargeEnough).row(),
	price("max_price", "The most to pay, in any way, for a contract that pays 1 if it wins",
		func(p *Policy) *amount.Price { return &p.MaxPrice }).
		defaultsTo(DefaultMaxPrice).row(),
	price("min_sale_price", "The least to accept in a sale that closes a position",
		func(p *Policy) *amount.Price { return &p.MinSalePrice }).
		defaultsTo(DefaultMinSalePrice).row(),
	field("max_spread", "PRICE", "The widest order book to take from; 1 takes from any",
		func(p *Policy) *amount.Price { return &p.MaxSpread }, parseSpread).
		defaultsTo(DefaultMaxSpread).checked(func(p amount.Price) error { return isWithin(p, 1, amount.Par) }).row(),
	field("reserve", "AMOUNT", "Cash that is never spent",
		func(p *Policy) *amount.Amount { return &p.Reserve }, amount.Parse).
		defaultsTo(amount.Amount{}).row(),
	field("cooldown", "DURATION", "The time between entries",
		func(p *Policy) **amount.Duration { return &p.Cooldown }, parseOptionalDuration).
		derives(DefaultCooldown.String(), func(*Policy) *amount.Duration { return new(DefaultCooldown) }).
		checked(func(d *amount.Duration) error { return isWithin(*d, 0, market.MaxWindow) }).row(),
	field("max_open", "N", fmt.Sprintf("The most markets held at once, up to %d", MaxOpen),
		func(p *Policy) *int { return &p.MaxOpen }, parseCount).
		defaultsTo(DefaultMaxOpen).checked(func(n int) error { return isWithin(n, 1, MaxOpen) }).row(),
	field("gas_per_day", "COINS", "Coins of gas after which entries stop until midnight UTC",
		func(p *Policy) *amount.Amount { return &p.GasPerDay }, parsePositive).
		resolvesTo("twice the estimate, and at least "+SmallestGasPerDay.String(), defaultGasPerDay).row(),
	field("days", "N", "How long entries go on, from when the policy is set",
		func(p *Policy) *int { return &p.Days }, parseCount).
		derives(fmt.Sprint(DefaultDays), defaultDays).checked(func(n int) error { return isWithin(n, 1, MaxDays) }).row(),
	field("ends_at", "TIME", "When entries stop, in place of `days`: a date such as 2027-03-31 (UTC), or a time",
		func(p *Policy) *time.Time { return &p.EndsAt }, parseTime).row(),
}

// seriesKeys are the keys of a [[series]] table.
var seriesKeys = table[market.Series]{
	field("asset", "TICKER", "The asset to trade, such as BTC",
		func(s *market.Series) *string { return &s.Asset }, func(text string) (string, error) { return parseText(strings.ToUpper(text)) }).
		required().checked(isTicker).row(),
	field("window", "LENGTH", "The length of its markets, such as 5m",
		func(s *market.Series) *amount.Duration { return &s.Window }, amount.ParseDuration).
		required().checked(isWindow).row(),
	field("venue", "ID", "The venue's id, needed if several are live or if none lists the series yet",
		func(s *market.Series) *common.Hash { return &s.Venue }, ParseVenue).row(),
	field("creator", "ADDRESS", "If given, only this creator's markets are traded",
		func(s *market.Series) *common.Address { return &s.Creator }, amount.ParseAddress).row(),
}

// Keys lists the keys that come before the first table of a policy file, in their order.
func Keys() []Key { return policyKeys.keys() }

// SeriesKeys lists the keys of a [[series]] table.
func SeriesKeys() []Key { return seriesKeys.keys() }

// KeyNames lists the keys that [Policy.Set] takes, apart from params.NAME.
func KeyNames() []string { return append(policyKeys.names(), seriesKeys.names()...) }

func cash(name, help string, at func(*Policy) *amount.Amount) builder[Policy, amount.Amount] {
	return field(name, "AMOUNT", help, at, parsePositive)
}

func price(name, help string, at func(*Policy) *amount.Price) builder[Policy, amount.Price] {
	return field(name, "PRICE", help, at, amount.ParsePrice).checked(isPrice)
}

func stakes(n int64) (string, func(*Policy) amount.Amount) {
	return fmt.Sprintf("%d stakes", n), func(p *Policy) amount.Amount { return p.Stake.Times(n) }
}

func defaultDays(p *Policy) int {
	if p.EndsAt.IsZero() {
		return DefaultDays
	}
	return 0
}

func defaultGasPerDay(_ *Policy, f *Facts) amount.Amount {
	if f.CoinsPerDay == nil {
		return amount.Amount{}
	}
	twice := amount.FromDecimal(f.CoinsPerDay.Times(2).Decimal().RoundUp(2))
	return slices.MaxFunc([]amount.Amount{twice, SmallestGasPerDay}, amount.Amount.Cmp)
}
