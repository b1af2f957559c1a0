package faults

import (
	"math/big"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/test/rig"
)

// loser buys the side that never wins, under upWins.
func (w *fixture) loser() bindings.Policy { return w.fixed(map[string]uint64{"side": 1}, w.eth) }

func TestTheWindowLimitBindsStrategyOwnerAndOperatorTogether(t *testing.T) {
	w := start(t, noHouse)
	policy := w.fixed(map[string]uint64{"stake": 1e6}, w.eth)
	policy.Limits.Cooldown = new(big.Int)
	a, m := w.run(policy), w.market(w.eth)
	a.Send(rig.AgentABI.PackSetOperator(operator, true))
	w.quote(m, offerUp, 0.5, 100)
	w.pass(0)

	assert.Empty(t, a.try(a.Owner, m, take(0.5, 4)))
	assert.Empty(t, a.try(operator, m, bid(0.2, 10)))
	assert.Equal(t, "WindowLimit", a.try(operator, m, take(0.5, 4)))
	assert.Equal(t, "WindowLimit", a.try(a.Owner, m, sets(2)))
	w.equalCash(-5, a.Net)
	a.comesHome()
}

func TestBeingWokenAgainAndAgainSpendsOneWindowsStake(t *testing.T) {
	w := start(t)
	a := w.taker(w.eth)
	for range 8 {
		w.Advance(10 * time.Second)
		a.Arm()
		a.setPolicy(w.Policy(w.eth))
	}
	assert.GreaterOrEqual(t, a.Status().Totals.Wakes, uint32(8))
	assert.Len(t, a.Stakes[0].Orders, 1)
	a.comesHome()
}

func TestTwoMarketsForOneWindowShareItsLimit(t *testing.T) {
	w := start(t, noHouse)
	policy := w.byHand(w.btc)
	policy.Limits.PerWindow = w.Cash(5)
	a := w.run(policy)
	for range 50 {
		w.pass(1)
		var refusals []string
		for _, m := range w.Venue().Markets() {
			if m.Asset == "BTC" && m.Window == window {
				refusals = append(refusals, a.try(a.Owner, m, sets(3)))
			}
		}
		if len(refusals) == 2 {
			assert.Equal(t, []string{"", "WindowLimit"}, refusals)
			return
		}
	}
	t.Fatal("no window had two markets")
}

func TestALosingRunStopsAtTheDailyLimitAndResumesByItself(t *testing.T) {
	w := start(t, upWins)
	policy := w.loser()
	policy.Limits.DailyLoss = w.Cash(22)
	a := w.run(policy)

	w.Advance(23 * time.Hour)
	assert.Equal(t, "DailyLoss", a.idle())
	assert.InDelta(t, -22e6, a.Net.Int64(), 1e4)
	w.Advance(4 * time.Hour)
	assert.InDelta(t, -44e6, a.Net.Int64(), 2e4)
	a.comesHome()
}

func TestDrawdownHaltsUntilTheOwnerResumes(t *testing.T) {
	w := start(t, upWins)
	policy := w.loser()
	policy.Limits.Drawdown = w.Cash(12)
	a := w.run(policy)
	w.Advance(2 * time.Hour)
	a.topUp(1)
	a.setPolicy(policy)
	w.Advance(48 * time.Hour)

	assert.Equal(t, "Halted", phases[a.Status().Phase])
	assert.InDelta(t, -12e6, a.Net.Int64(), 1e4)
	assert.Empty(t, w.subscriptions())
	a.isHome()

	a.Send(rig.AgentABI.PackResume())
	w.Advance(2 * time.Hour)
	assert.InDelta(t, -24e6, a.Net.Int64(), 2e4)
}

func TestAnOfferAboveMaxPriceIsLeftOnTheOrderBook(t *testing.T) {
	w := start(t, noHouse)
	policy := w.Policy(w.eth)
	policy.Limits.MaxPrice = big.NewInt(600_000)
	a := w.run(policy)
	w.quote(w.market(w.eth), offerUp, 0.95, 100)
	w.Advance(time.Minute)
	assert.Equal(t, "PriceLimit", a.idle())
	assert.Empty(t, a.Stakes)
}

func TestAnOperatorIsBoundByEveryLimitAndCanOnlyTrade(t *testing.T) {
	w := start(t, noHouse)
	policy := w.byHand(w.eth)
	policy.Limits.Reserve = w.Cash(deposit - 50)
	policy.Limits.MaxPrice, policy.Limits.MinSalePrice = big.NewInt(600_000), big.NewInt(400_000)
	a, m := w.create(policy, credit), w.market(w.eth)
	assert.Empty(t, a.Status().Operators)
	assert.Equal(t, "Unauthorized", a.try(operator, m, sets(1)))

	a.Send(rig.AgentABI.PackSetOperator(operator, true))
	assert.Equal(t, "NotArmed", a.try(operator, m, sets(1)))
	a.Arm()
	assert.Equal(t, "Reserve", a.try(operator, m, sets(51)))
	assert.Equal(t, "PriceLimit", a.try(operator, m, bid(0.95, 1)))
	assert.Empty(t, a.try(operator, m, sets(50)))
	assert.Equal(t, "PriceLimit", a.try(operator, m, order{op: sell, side: down, price: 0.05, quantity: 50}))

	for _, data := range [][]byte{
		rig.AgentABI.PackWithdraw(w.Cash(1)), rig.AgentABI.PackWithdrawTokens(w.Record(m.ID).YesId),
		rig.AgentABI.PackSetPolicy(w.Policy(w.eth), 1), rig.AgentABI.PackSetOperator(stranger, true),
		rig.AgentABI.PackMoveHub(w.Lens), rig.AgentABI.PackResume(), rig.AgentABI.PackArm(nil), rig.AgentABI.PackExit(),
	} {
		assert.Equal(t, "Unauthorized", refusal(w.Try(operator, a.Address, nil, data)))
	}
	a.comesHome()
}

func TestZeroNeverSwitchesALimitOff(t *testing.T) {
	w := start(t)
	a := w.create(w.Policy(w.eth), credit)
	for name, spoil := range map[string]func(*bindings.Limits){
		"window":           func(l *bindings.Limits) { l.PerWindow.SetInt64(0) },
		"daily loss":       func(l *bindings.Limits) { l.DailyLoss.SetInt64(0) },
		"drawdown":         func(l *bindings.Limits) { l.Drawdown.SetInt64(0) },
		"price":            func(l *bindings.Limits) { l.MaxPrice.SetInt64(0) },
		"price above one":  func(l *bindings.Limits) { l.MaxPrice.SetInt64(6_553_500) },
		"sale price":       func(l *bindings.Limits) { l.MinSalePrice.SetInt64(0) },
		"spread":           func(l *bindings.Limits) { l.MaxSpread.SetInt64(0) },
		"open markets":     func(l *bindings.Limits) { l.MaxOpen = 0 },
		"too many markets": func(l *bindings.Limits) { l.MaxOpen = 255 },
		"gas":              func(l *bindings.Limits) { l.GasPerDay.SetInt64(0) },
		"end date":         func(l *bindings.Limits) { l.EndsAt.SetInt64(0) },
	} {
		policy := w.Policy(w.eth)
		spoil(&policy.Limits)
		assert.Equal(t, "BadPolicy", refusal(w.Try(a.Owner, a.Address, nil, rig.AgentABI.PackSetPolicy(policy, 1))), name)
		assert.Equal(t, "BadPolicy", refusal(w.Try(stranger, w.Factory, nil, rig.FactoryABI.PackCreate([32]byte{'b'}, policy))), name)
	}
}

func TestAPolicyReplacesOnlyTheVersionThatItNames(t *testing.T) {
	w := start(t)
	a := w.create(w.Policy(w.eth), credit)
	tight, loose := w.Policy(w.eth), w.Policy(w.btc)
	tight.Limits.DailyLoss = w.Cash(10)
	a.Send(rig.AgentABI.PackSetPolicy(tight, 1))
	for _, version := range []uint32{0, 1, 3} {
		assert.Equal(t, "StalePolicy", refusal(w.Try(a.Owner, a.Address, nil, rig.AgentABI.PackSetPolicy(loose, version))))
	}
	w.equalCash(10, a.Status().Policy.Limits.DailyLoss)
}
