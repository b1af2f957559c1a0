package vane

import (
	"cmp"
	"strings"
	"time"
)

const (
	defaultMaxPrice Price = 600_000
	defaultCooldown       = Duration(5 * time.Second)
	defaultMaxOpen        = 4
	defaultDays           = 30
	dailyLossStakes       = 10
	drawdownStakes        = 30
	// rolledStakes fits two wins in a row at even odds, and losing it leaves most of the day's limit.
	rolledStakes = 4
)

// flatteningPrices has the lowest sale price of each strategy that sells out before expiry.
// What it has left by then is mostly the losing side, far under 1 - max_price.
var flatteningPrices = map[string]Price{"ladder": 10_000}

// WithDefaults fills in every default that does not depend on the chain.
func (p Policy) WithDefaults() Policy {
	p = p.Clone()
	p.Strategy = cmp.Or(p.Strategy, DefaultStrategy)
	p.PerWindow = cmp.Or(p.PerWindow, p.defaultPerWindow())
	p.MaxDailyLoss = cmp.Or(p.MaxDailyLoss, p.Stake.Times(dailyLossStakes))
	p.MaxDrawdown = cmp.Or(p.MaxDrawdown, p.Stake.Times(drawdownStakes))
	p.MaxPrice = cmp.Or(p.MaxPrice, defaultMaxPrice)
	p.MinSalePrice = cmp.Or(p.MinSalePrice, p.defaultMinSalePrice())
	p.Cooldown = cmp.Or(p.Cooldown, new(defaultCooldown))
	p.MaxOpen = cmp.Or(p.MaxOpen, defaultMaxOpen)
	if p.EndsAt.IsZero() {
		p.Days = cmp.Or(p.Days, defaultDays)
	}
	return p
}

// Unpinned returns a copy in which PerWindow and MinSalePrice are unset if they are at their defaults, so that
// they follow a change of stake, highest price or strategy. A policy that is read from an agent has every limit set.
func (p Policy) Unpinned() Policy {
	p = p.Clone()
	if p.PerWindow == p.defaultPerWindow() {
		p.PerWindow = Amount{}
	}
	if p.MinSalePrice == p.defaultMinSalePrice() {
		p.MinSalePrice = 0
	}
	return p
}

func (p Policy) defaultPerWindow() Amount {
	if p.rolls() {
		return p.Stake.Times(rolledStakes)
	}
	return p.Stake
}

func (p Policy) defaultMinSalePrice() Price {
	price := cmp.Or(p.MaxPrice, defaultMaxPrice).Opposite()
	if floor, flattens := p.flattensAt(); flattens {
		return min(price, floor)
	}
	return price
}

// rolls reports whether the strategy stakes its winnings, and so needs more room than the stake.
func (p Policy) rolls() bool {
	return strings.EqualFold(cmp.Or(p.Strategy, DefaultStrategy), "fixed") && strings.EqualFold(p.Params["roll"], "on")
}

func (p Policy) flattensAt() (floor Price, flattens bool) {
	floor, flattens = flatteningPrices[strings.ToLower(p.Strategy)]
	return floor, flattens
}
