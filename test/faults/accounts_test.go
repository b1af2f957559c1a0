package faults

import (
	"math/big"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/sdk/devnet/dreamdex"
	"github.com/vane/vane/sdk/devnet/somnia"
	"github.com/vane/vane/test/rig"
)

func (a *agent) allowance(pool common.Address) *big.Int {
	return a.w.Number(a.w.Venue().Addresses().Collateral, rig.TokenABI.PackAllowance(a.Address, pool))
}

// removeLapsed has a stranger take a lapsed order off the order book, which refunds it without telling the agent.
func (w *fixture) removeLapsed(m dreamdex.Market, id *big.Int) {
	w.Send(stranger, m.Pool, nil, rig.PoolABI.PackCancelExpiredOrders([]*big.Int{id}))
}

// creditVault simulates an upgraded pool that advances the agent an order's cost, meaning to collect it later.
func (a *agent) creditVault(pool common.Address, amount *big.Int) {
	w := a.w
	require.NoError(w.t, w.Venue().Mint(pool, amount))
	withdrawable := rig.PoolABI.PackGetWithdrawableBalance(a.Address, w.Venue().Addresses().Collateral)
	for slot := range int64(16) {
		key := crypto.Keccak256Hash(common.LeftPadBytes(a.Address[:], 32), common.BigToHash(big.NewInt(slot)).Bytes())
		for _, value := range []common.Hash{common.BigToHash(amount), {}} {
			require.NoError(w.t, w.Chain().Do(func(s *somnia.System) error { s.SetStorage(pool, key, value); return nil }))
			if w.Number(pool, withdrawable).Sign() != 0 {
				return
			}
		}
	}
	w.t.Fatal("the pool's vault was not found")
}

func TestAPoolThatTakesLessThanItMayKeepsNoAllowance(t *testing.T) {
	for name, o := range map[string]order{"buy": take(0.5, 10), "resting bid": bid(0.4, 10), "mint": sets(5)} {
		t.Run(name, func(t *testing.T) {
			w := start(t, noHouse, "collateral-strict-approve")
			a, m := w.manual(w.btc), w.market(w.btc)
			w.quote(m, offerUp, 0.5, 10)
			a.creditVault(m.Pool, w.Cash(3))
			a.trade(m, o)
			w.equalCash(0, a.allowance(m.Pool))
		})
	}
}

func TestAnOrderInTheSecondThatAnotherLapsesIsRecordedAtItsOwnCost(t *testing.T) {
	for _, reading := range []string{"payouts-fall-to-vault", "orders-live-at-expiry", "payouts-fall-to-vault=off"} {
		t.Run(reading, func(t *testing.T) {
			w := start(t, noHouse, "orders-sweep-own-expired", reading)
			a, m := w.manual(w.btc), w.market(w.btc)
			lapse := w.Now().Truncate(time.Second).Add(22 * time.Second)
			a.trade(m, bid(0.3, 20).until(lapse))
			w.quote(m, offerUp, 0.6, 10)
			w.until(lapse)
			w.equalCash(6, a.trade(m, take(0.6, 10)).Cash)
			w.equalCash(0, a.allowance(m.Pool))
			a.comesHome()
		})
	}
}

func TestNoOrderGoesToAPoolInWhichAnotherIsStuck(t *testing.T) {
	w := start(t, noHouse, "orders-sweep-own-expired", "cancels-revert-unknown")
	a, m := w.manual(w.btc), w.market(w.btc)
	a.trade(m, bid(0.3, 20).until(w.Now().Add(20*time.Second)))
	w.quote(m, offerUp, 0.6, 10)
	w.Advance(30 * time.Second)
	assert.Equal(t, "VenueError", a.try(a.Owner, m, take(0.6, 10)))

	w.Fault("cancels-revert-unknown=off")
	a.settle()
	w.equalCash(6, a.trade(m, take(0.6, 10)).Cash)
}

func TestABidThatFillsAfterAHigherOneHasLapsedIsRecordedAtItsOwnPrice(t *testing.T) {
	for name, fills := range map[string]struct{ high, low float64 }{"all of it": {0, 10}, "part of each": {4, 10}} {
		t.Run(name, func(t *testing.T) {
			w := start(t, noHouse, upWins)
			a, m := w.manual(w.btc), w.market(w.btc)
			high := a.trade(m, bid(0.5, 10).until(m.Expiry.Add(-50*time.Second)))
			a.trade(m, bid(0.3, 10))
			if fills.high != 0 {
				w.quote(m, offerUp, 0.5, fills.high)
			}
			w.until(m.Expiry.Add(-40 * time.Second))
			w.removeLapsed(m, high.OrderId)
			w.quote(m, offerUp, 0.3, fills.low)
			w.pass(2)

			money := a.Status().Money
			w.equalCash(0.5*fills.high+0.7*fills.low, money.Result)
			w.equalCash(0, money.Gifts)
			a.isHome()
		})
	}
}

func TestAnOfferThatFillsAfterALowerOneHasLapsedIsRecordedAtItsOwnPrice(t *testing.T) {
	w := start(t, noHouse, upWins)
	a, m := w.manual(w.btc), w.market(w.btc)
	a.trade(m, sets(20))
	low := a.trade(m, order{op: sell, price: 0.5, quantity: 10}.until(m.Expiry.Add(-50*time.Second)))
	a.trade(m, order{op: sell, price: 0.7, quantity: 10})
	w.until(m.Expiry.Add(-40 * time.Second))
	w.removeLapsed(m, low.OrderId)
	w.quote(m, bidUp, 0.7, 10)
	w.pass(2)

	w.equalCash(-3, a.Status().Money.Result)
	w.equalCash(0, a.Status().Money.Gifts)
}

func TestAPlainTransferLeavesTheResultAlone(t *testing.T) {
	for name, c := range map[string]struct {
		fill, result float64
	}{"the bids fill": {20, 12}, "one fills": {10, 5}, "one fills in part": {4, 2}, "none fills": {0, 0}} {
		t.Run(name, func(t *testing.T) {
			w := start(t, noHouse, upWins)
			a, m := w.manual(w.btc), w.market(w.btc)
			a.trade(m, bid(0.5, 10))
			a.trade(m, bid(0.3, 10))
			if c.fill != 0 {
				w.quote(m, offerUp, 0.3, c.fill)
			}
			require.NoError(t, w.Venue().Mint(a.Address, w.Cash(20)))
			w.pass(2)

			status := a.Status()
			w.equalCash(c.result, status.Money.Result)
			w.equalCash(20, status.Money.Gifts)
			w.equalCash(0, status.Usage.DailyLoss)
			w.equalCash(deposit+20+c.result, a.cash())
		})
	}
}

// sendTokens has the counterparty mint sets now. The function that it returns gives the agent their Up half.
func (a *agent) sendTokens(m dreamdex.Market, quantity float64) func() {
	w, amount := a.w, a.w.Cash(quantity)
	require.NoError(w.t, w.Venue().Mint(counterparty, amount))
	w.Send(counterparty, w.Venue().Addresses().Collateral, nil, rig.TokenABI.PackApprove(m.Pool, amount))
	w.Send(counterparty, m.Pool, nil, rig.PoolABI.PackMintSet(counterparty, counterparty, amount))
	transfer := rig.OutcomeABI.PackTransfer(a.Address, w.Record(m.ID).YesId, amount)
	return func() { w.Send(counterparty, w.Venue().Addresses().OutcomeToken, nil, transfer) }
}

func TestLosingTokensSentToTheAgentInventNoLoss(t *testing.T) {
	const downWins = "split-payouts=0"
	t.Run("after a bid is removed", func(t *testing.T) {
		w := start(t, noHouse, downWins)
		a, m := w.manual(w.btc), w.market(w.btc)
		id, send := a.trade(m, bid(0.5, 10)).OrderId, a.sendTokens(m, 10)
		w.until(m.Expiry.Add(5 * time.Second))
		w.removeLapsed(m, id)
		send()
		require.NoError(t, w.Venue().Mint(a.Address, big.NewInt(1)))
		w.pass(1)
		w.equalCash(0, a.Status().Money.Result)
		assert.Equal(t, big.NewInt(1), a.Status().Money.Gifts)
	})
	t.Run("after a bid has filled a little", func(t *testing.T) {
		w := start(t, noHouse, downWins)
		a, m := w.manual(w.btc), w.market(w.btc)
		id, send := a.trade(m, bid(0.5, 10)).OrderId, a.sendTokens(m, 9)
		w.quote(m, offerUp, 0.5, 1)
		w.until(m.Expiry.Add(5 * time.Second))
		w.removeLapsed(m, id)
		send()
		w.pass(1)
		w.equalCash(-0.5, a.Status().Money.Result)
		w.equalCash(0, a.Status().Money.Gifts)
	})
	for name, readAt := range map[string]time.Duration{"after an offer fills": 5 * time.Second, "before it lapses": -time.Minute, "as it lapses": -time.Second} {
		t.Run(name, func(t *testing.T) {
			w := start(t, noHouse, downWins)
			a, m := w.manual(w.btc), w.market(w.btc)
			a.trade(m, sets(10))
			a.trade(m, order{op: sell, price: 0.6, quantity: 10})
			send := a.sendTokens(m, 10)
			w.quote(m, bidUp, 0.6, 10)
			w.until(m.Expiry.Add(readAt))
			send()
			a.settle()
			w.pass(1)
			w.equalCash(6, a.Status().Money.Result)
			w.equalCash(0, a.Status().Money.Gifts)
		})
	}
}
