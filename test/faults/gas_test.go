package faults

import (
	"fmt"
	"math/big"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/vm"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/sdk/devnet/somnia"
	"github.com/vane/vane/test/rig"
)

// sendWithLeastGas raises a message's gas limit until it succeeds, as the meanest estimator would, and
// requires that every failure on the way blames gas. It returns their names.
func (w *fixture) sendWithLeastGas(m somnia.Msg, afterFailure func()) (failures []string) {
	w.t.Helper()
	for m.Gas = 200_000; m.Gas < 30_000_000; m.Gas += 100_000 {
		failure := refusal(rig.Must(w.Chain().Send(m)))
		if failure == "" {
			return failures
		}
		blamesGas := []string{"OutOfGas", "TooLittleGas", "InsufficientGasForPayout", vm.ErrOutOfGas.Error()}
		// An inner call that runs out reverts with no data.
		require.Contains(w.t, append(blamesGas, vm.ErrExecutionReverted.Error()), failure, "with %d gas", m.Gas)
		failures = append(failures, failure)
		afterFailure()
	}
	require.FailNow(w.t, "no limit was enough")
	return nil
}

func TestAnOrderThatNoGasCanPayForLeavesATraceAndFailsNoWake(t *testing.T) {
	w := start(t, "order-gas=1000000000")
	policy := w.Policy(w.eth)
	policy.Limits.GasPerDay = rig.Coins(2)
	a := w.run(policy)
	w.pass(24)

	assert.Contains(t, a.excuses(), "OutOfGas")
	assert.Equal(t, "GasLimit", a.idle())
	assert.Negative(t, a.Status().Gas.Spent.Cmp(rig.Coins(3)), "the daily gas limit ends it")
	a.isHome()
}

func TestEveryAmountOfCreditGivesATradeOrBlamesGas(t *testing.T) {
	outcomes := map[string]int{}
	for _, cost := range []int{1, 4, 9, 12, 20, 40} {
		for _, coins := range []float64{0.36, 0.42, 0.8} {
			w := start(t, fmt.Sprintf("gas-per-level=%d000000", cost))
			a := w.create(w.Policy(w.eth), coins)
			a.Arm()
			w.Advance(time.Minute)
			if len(a.Stakes) != 0 {
				outcomes["traded"]++
				continue
			}
			outcomes["starved"]++
			assert.Contains(t, a.excuses(), "OutOfGas", "%d million gas on %v coins", cost, coins)
			assert.Subset(t, []string{"OutOfGas", "LowCredit"}, a.excuses())
			assert.Empty(t, w.watch.FailedWakes)
		}
	}
	assert.Len(t, outcomes, 2)
}

func TestAPersonsCallDoesItsWorkOrReverts(t *testing.T) {
	t.Run("trade", func(t *testing.T) {
		w := start(t, "gas-per-level=1000000")
		a := w.manual(w.eth)
		w.pass(0)
		w.sendWithLeastGas(a.call(w.pack(w.market(w.eth), take(0.9, 10))), func() {})
		w.equalCash(10, a.Status().Positions[0].Held[0])
		assert.ElementsMatch(t, timerAndWatchdog, w.topics())
	})
	t.Run("arm", func(t *testing.T) {
		w := start(t)
		a := w.create(w.Policy(w.eth), credit)
		w.sendWithLeastGas(a.call(rig.AgentABI.PackArm(nil)), func() {})
		assert.ElementsMatch(t, timerAndWatchdog, w.topics())
	})
	t.Run("disarm", func(t *testing.T) {
		w := start(t, noHouse)
		a := w.manual(w.eth)
		a.trade(w.market(w.eth), bid(0.4, 10))
		w.sendWithLeastGas(a.call(rig.AgentABI.PackDisarm()), func() {})
		a.isHome()
	})
	for _, oracle := range []string{upWins, "silent-oracle"} {
		t.Run("settle under "+oracle, func(t *testing.T) {
			w := start(t, noHouse, noWakes, "redeem-needs-reserve", oracle)
			a := w.manual(w.btc, w.eth)
			a.trade(a.holdUp(w.btc), bid(0.2, 10))
			a.holdUp(w.eth)
			w.pass(3)
			w.sendWithLeastGas(a.call(rig.AgentABI.PackSettle()), func() {})
			a.isHome()
		})
	}
}

func TestTheNodesEstimatesServeAnOwnerWhoHasNeverBeenSeen(t *testing.T) {
	w := start(t, upWins)
	owner, collateral := common.HexToAddress("0xf4e54"), w.Venue().Addresses().Collateral
	w.Chain().SetBalance(owner, rig.Coins(20))
	send := func(to common.Address, value *big.Int, data []byte) []byte {
		m := somnia.Msg{From: owner, To: &to, Value: value, Data: data}
		m.Gas = rig.Must(w.Chain().EstimateGas(m))
		receipt := rig.Must(w.Chain().Send(m))
		require.Empty(t, refusal(receipt))
		return receipt.Return
	}

	agent := common.BytesToAddress(send(w.Factory, nil, rig.FactoryABI.PackCreate([32]byte{'a'}, w.Policy(w.eth))))
	send(collateral, nil, rig.TokenABI.PackFaucet(w.Cash(100)))
	send(collateral, nil, rig.TokenABI.PackApprove(agent, w.Cash(100)))
	send(agent, nil, rig.AgentABI.PackDeposit(w.Cash(100)))
	send(w.Hub, rig.Coins(5), rig.HubABI.PackFund(agent))
	send(agent, nil, rig.AgentABI.PackArm(nil))
	w.pass(2)
	send(agent, nil, rig.AgentABI.PackDisarm())
	w.pass(1)
	send(agent, nil, rig.AgentABI.PackWithdraw(abi.MaxUint256))
	send(w.Hub, nil, rig.HubABI.PackWithdrawCredit(agent, abi.MaxUint256))

	assert.Positive(t, w.Collateral(owner).Cmp(w.Cash(100)))
	assert.Zero(t, w.Number(w.Hub, rig.HubABI.PackTotalCredit()).Sign())
}

func TestAnAgentThatRunsDryBringsItsMoneyHomeSaysSoAndResumesOnATopUp(t *testing.T) {
	w := start(t)
	a := w.create(w.Policy(w.eth), 0.45)
	a.Arm()
	w.Advance(6 * time.Hour)

	status := a.Status()
	assert.Equal(t, "Stalled", phases[status.Phase])
	assert.Equal(t, "LowCredit", a.idle())
	assert.Empty(t, w.subscriptions())
	a.isHome()

	entered := len(a.Stakes)
	a.topUp(1)
	w.pass(3)
	assert.GreaterOrEqual(t, len(a.Stakes), entered+2)
}

func TestOneCoinBringsAPositionHomeFromCold(t *testing.T) {
	w := start(t, noHouse, upWins)
	a := w.create(w.byHand(w.btc), 1)
	a.Arm()
	a.trade(a.holdUp(w.btc), bid(0.2, 10))
	w.until(w.market(w.btc).Expiry.Add(10 * time.Second))
	w.Fault("cold-state")
	w.pass(2)
	w.equalCash(6, a.Net)
	a.isHome()
}

func TestAnAgentWithNothingToDoCostsNothing(t *testing.T) {
	w := start(t)
	unarmed, manual, stopped := w.create(w.Policy(w.eth), credit), w.manual(w.eth), w.taker(w.eth)
	w.pass(2)
	stopped.comesHome()
	assert.Empty(t, w.subscriptions())

	w.taker(w.btc)
	left := stopped.Status().Gas.Credit
	w.Advance(3 * time.Hour)
	assert.Equal(t, left, stopped.Status().Gas.Credit)
	assert.Equal(t, rig.Coins(credit), unarmed.Status().Gas.Credit)
	assert.Equal(t, rig.Coins(credit), manual.Status().Gas.Credit)
}

func TestShortWindowsLeaveTheCreditThatALongPositionWaitsOn(t *testing.T) {
	w := start(t)
	a := w.create(w.Policy(w.Series("BTC", 24*time.Hour), w.btc), 0.95)
	a.Arm()
	w.Advance(6 * time.Hour)
	require.Equal(t, "LowCredit", a.idle())
	require.Len(t, a.Status().Positions, 1)

	w.Advance(19 * time.Hour)
	assert.Empty(t, a.Status().Positions)
}
