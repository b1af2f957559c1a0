package faults

import (
	"math/big"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/sdk/devnet/dreamdex"
	"github.com/vane/vane/sdk/devnet/somnia"
	"github.com/vane/vane/test/rig"
)

// litter fills the top of an order book with offers of the least size, each of which costs a taker gas.
func (w *fixture) litter(m dreamdex.Market, price float64, offers int) {
	require.NoError(w.t, w.Venue().Mint(counterparty, w.Cash(1)))
	w.Send(counterparty, w.Venue().Addresses().Collateral, nil, rig.TokenABI.PackApprove(m.Pool, w.Cash(1)))
	lapse := uint64(m.Expiry.Add(-time.Second).UnixNano())
	offer := rig.PoolABI.PackPlaceBinaryOrder(offerUp, w.Cash(price), w.Cash(0.001), lapse, 0, 0, common.Address{}, new(big.Int), 0)
	require.NoError(w.t, w.Chain().Do(func(s *somnia.System) (err error) {
		for i := 0; i < offers && err == nil; i++ {
			err = rig.Must(s.Send(somnia.Msg{From: counterparty, To: &m.Pool, Data: offer})).Err()
		}
		return err
	}))
}

func TestAnOrderThatBurnsGasCannotSpendWhatBringsOtherPositionsHome(t *testing.T) {
	for _, coins := range []float64{0.45, 0.6, 1} {
		w := start(t, noHouse, upWins)
		hourly := w.Series("BTC", time.Hour)
		w.quote(w.market(hourly), offerUp, 0.5, 100)
		a := w.create(w.Policy(hourly, w.eth), coins)
		a.Arm()
		w.until(w.Now().Truncate(window).Add(window + 10*time.Second))
		require.Len(t, a.Status().Positions, 1)
		w.litter(w.market(w.eth), 0.499, 400)

		w.Advance(time.Hour)
		assert.Subset(t, []string{"EmptyBook", "OutOfGas", "LowCredit"}, a.excuses())
		assert.NotSubset(t, []string{"EmptyBook"}, a.excuses())
		w.equalCash(5, a.Net, "with %v coins", coins)
		a.isHome()
	}
}

func TestAnOperatorsShortLivedOrdersCostTheAgentNoGas(t *testing.T) {
	w := start(t, noHouse)
	hourly := w.Series("BTC", time.Hour)
	a, m := w.operated(hourly), w.market(hourly)
	for range 50 {
		require.Empty(t, a.try(operator, m, bid(0.001, 0.001).until(w.Now().Add(2*time.Second))))
		w.Advance(6 * time.Second)
	}
	assert.Zero(t, a.Status().Totals.Wakes)
	w.until(m.Expiry.Add(quoted))
	a.isHome()
}

func TestADepositAfterArmingTradesTheOpenWindow(t *testing.T) {
	w := start(t)
	a := w.Create(w.Policy(w.Series("BTC", 24*time.Hour)), 0, 5)
	a.Arm()
	w.Advance(time.Minute)
	require.NoError(t, w.Venue().Mint(a.Owner, w.Cash(100)))
	w.Send(a.Owner, w.Venue().Addresses().Collateral, nil, rig.TokenABI.PackApprove(a.Address, w.Cash(100)))
	a.Send(rig.AgentABI.PackDeposit(w.Cash(100)))
	w.Advance(time.Minute)
	assert.EqualValues(t, 1, a.Status().Totals.Fills)
}
