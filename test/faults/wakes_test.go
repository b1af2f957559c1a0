package faults

import (
	"math/big"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/sdk/devnet/somnia"
	"github.com/vane/vane/test/rig"
)

// topics lists what the hub is subscribed to.
func (w *fixture) topics() (topics []common.Hash) {
	for _, sub := range w.subscriptions() {
		topics = append(topics, sub.EventTopics[0])
	}
	return topics
}

// loseNextTimer drops the next wake of a Schedule, and no other.
func (w *fixture) loseNextTimer() {
	lost := false
	w.Chain().DropWakes(func(wake somnia.Wake) bool {
		drop := !lost && wake.Topics[0] == somnia.Schedule
		lost = lost || drop
		return drop
	})
}

var timerAndWatchdog = []common.Hash{somnia.Schedule, somnia.EpochTick}

func TestArmingIsRefusedWhenTheChainWouldNotWakeTheAgent(t *testing.T) {
	for name, spoil := range map[string]func(*fixture){
		"under 32 coins": func(w *fixture) { w.Chain().SetBalance(w.Hub, rig.Coins(31.99)) },
		"no precompile":  func(w *fixture) { w.Fault("no-precompile") },
		"no watchdog":    func(w *fixture) { w.Fault("owner-cap=1") },
	} {
		t.Run(name, func(t *testing.T) {
			w := start(t)
			a := w.create(w.Policy(w.eth), credit)
			spoil(w)
			assert.Equal(t, "HubStalled", refusal(w.Try(a.Owner, a.Address, nil, rig.AgentABI.PackArm(nil))))
			assert.False(t, a.Status().State.Armed)
		})
	}
}

func TestATimerThatCannotBeSetDoesNotUndoTheWake(t *testing.T) {
	w := start(t)
	a := w.create(w.Policy(w.eth), credit)
	w.pass(0)
	w.Chain().SetBalance(w.Hub, rig.Coins(32))
	a.Arm()

	w.pass(3)
	assert.Len(t, a.Stakes, 1)
	assert.NotContains(t, w.topics(), somnia.Schedule)

	w.supply(12)
	w.pass(2)
	assert.Greater(t, len(a.Stakes), 1)
	a.comesHome()
}

func TestMoneyIsWithinReachAfterEvictionAndATopUpRestarts(t *testing.T) {
	w := start(t, upWins)
	a := w.taker(w.eth)
	w.pass(0)
	w.Chain().SetBalance(w.Hub, rig.Coins(0.03))
	w.pass(3)
	require.Empty(t, w.subscriptions())
	require.Positive(t, w.watch.Evictions)

	assert.Len(t, a.Status().Positions, 1)
	a.settle()
	a.isHome()
	a.Send(rig.AgentABI.PackWithdraw(w.Cash(500)))
	w.equalCash(500, w.Collateral(a.Owner))

	w.supply(33 + credit)
	w.pass(2)
	assert.Greater(t, len(a.Stakes), 1)
	a.comesHome()
}

func TestTheHubSubscribesAgainWhateverAsksItAfterRemoval(t *testing.T) {
	for name, nudge := range map[string]func(*agent){
		"disarm and arm": func(a *agent) { a.Send(rig.AgentABI.PackDisarm()); a.Arm() },
		"arm twice":      func(a *agent) { a.Arm(); a.Arm() },
		"revive":         func(a *agent) { a.w.Send(stranger, a.w.Hub, nil, rig.HubABI.PackRevive()) },
		"a top-up":       func(a *agent) { a.topUp(0.001) },
		"settle":         (*agent).settle,
	} {
		t.Run(name, func(t *testing.T) {
			w := start(t)
			a := w.taker(w.eth)
			w.pass(1)
			w.Fault("evict=all")
			nudge(a)
			assert.ElementsMatch(t, timerAndWatchdog, w.topics())
			w.pass(3)
			assert.Len(t, a.Stakes, 5)
		})
	}
}

func TestARevivalShortOfGasIsNotTakenForARefusal(t *testing.T) {
	w := start(t)
	w.taker(w.eth)
	w.pass(1)
	w.Fault("evict=all")
	w.sendWithLeastGas(somnia.Msg{From: stranger, To: &w.Hub, Data: rig.HubABI.PackRevive()}, func() {})
	assert.ElementsMatch(t, timerAndWatchdog, w.topics())
}

func TestAFailedLookUpNeverLeavesTwoOfASubscription(t *testing.T) {
	w := start(t, "info-gas=50000000")
	a := w.taker(w.eth)
	for range 3 {
		a.settle()
		w.pass(1)
		assert.ElementsMatch(t, timerAndWatchdog, w.topics())
	}
	assert.Len(t, a.Stakes, 4)
}

func TestFiredTimersDoNotPileUpOnAChainThatKeepsThemAndLosesSome(t *testing.T) {
	w := start(t, "keep-one-shots", "owner-cap=4", "drop-wakes=0.4")
	a := w.taker(w.eth)
	w.pass(24)
	w.Fault("drop-wakes=off")
	w.pass(2)
	entered := len(a.Stakes)
	w.pass(3)
	assert.Len(t, a.Stakes, entered+3)
	assert.ElementsMatch(t, timerAndWatchdog, w.topics())
}

func TestTheHubLearnsWhatASubscriptionCosts(t *testing.T) {
	w := start(t)
	a := w.taker(w.eth)
	for _, gas := range []string{"900000", "3000000"} {
		w.Fault("subscribe-gas=" + gas)
		w.pass(2)
	}
	assert.Len(t, a.Stakes, 5)
	w.floatIsWhole()
}

func TestAnyLaterWakeFinishesWhatLostOnesLeft(t *testing.T) {
	w := start(t, noHouse, upWins, noWakes)
	a := w.manual(w.btc)
	a.trade(a.holdUp(w.btc), bid(0.2, 10))
	w.pass(12)
	w.equalCash(-6, a.Net)

	w.Fault("drop-wakes=0.5")
	w.Advance(6 * time.Hour)
	w.equalCash(6, a.Net)
	a.isHome()
}

func TestALostTimerCostsOneWindow(t *testing.T) {
	w := start(t)
	a := w.taker(w.eth)
	const losses = 8
	for range losses {
		w.pass(1)
		w.loseNextTimer()
		w.pass(3)
	}
	assert.GreaterOrEqual(t, len(a.Stakes), 1+losses*3)
	a.comesHome()
}

func TestALateTimerDoesWhatIsDue(t *testing.T) {
	for _, delay := range []string{"100ms", "1500ms", "30s"} {
		t.Run(delay, func(t *testing.T) {
			w := start(t, "late-wakes="+delay)
			a := w.taker(w.eth)
			w.pass(12)
			w.Advance(time.Minute)
			assert.Len(t, a.Stakes, 13)
			a.comesHome()
		})
	}
}

func TestEverySubscriptionIsNarrowTippedAndHandledByItsOwner(t *testing.T) {
	w := start(t, "unchained", "require-erc165")
	w.taker(w.eth)
	seen := map[common.Hash]bool{}
	for range 200 {
		w.Advance(5 * time.Second)
		for _, sub := range append(w.subscriptions(), w.Chain().Subscriptions(w.Finder)...) {
			seen[sub.EventTopics[0]] = true
			require.NotZero(t, sub.EventTopics[0])
			require.Contains(t, []common.Address{somnia.Precompile, w.Venue().Addresses().Module}, sub.Emitter)
			require.Equal(t, sub.Owner, sub.HandlerContractAddress)
			require.Equal(t, somnia.OnEvent, sub.HandlerFunctionSelector)
			require.Positive(t, sub.PriorityFeePerGas)
		}
	}
	assert.Len(t, seen, 3, "a timer, the watchdog and the creation log")
}

func TestAStrangersSubscriptionCausesNoOrderAndCostsNoCredit(t *testing.T) {
	w := start(t)
	a := w.taker(w.eth)
	w.Chain().DropWakes(func(wake somnia.Wake) bool { return wake.Subscription.Owner == w.Hub })
	before := a.Status().Gas.Credit
	for _, handler := range []common.Address{w.Hub, w.Finder, a.Address} {
		w.Send(stranger, somnia.Precompile, nil, rig.Must(somnia.ABI.Pack("subscribe", somnia.SubscriptionData{
			EventTopics: [4][32]byte{somnia.Schedule, common.BigToHash(big.NewInt(w.Now().Add(time.Minute).UnixMilli()))},
			Emitter:     somnia.Precompile, HandlerContractAddress: handler, HandlerFunctionSelector: somnia.OnEvent,
			GasLimit: 50_000_000,
		})))
	}
	w.Advance(2 * time.Minute)
	assert.Len(t, w.watch.FailedWakes, 3)

	wake := rig.AgentABI.PackWake([]bindings.Listing{}, bindings.Budget{Credit: rig.Coins(1), Price: big.NewInt(1)}, new(big.Int))
	assert.Equal(t, "Unauthorized", refusal(w.Try(stranger, a.Address, nil, wake)))
	a.settle()
	assert.Empty(t, a.Stakes)
	assert.Equal(t, before, a.Status().Gas.Credit)
}

func TestAFeeSpikeEvictsNothingForGood(t *testing.T) {
	for _, reading := range []string{"drop", "delay", "fail"} {
		for _, fee := range []string{"48", "6144"} {
			t.Run(reading+" at "+fee, func(t *testing.T) {
				w := start(t, "over-fee-cap="+reading)
				a := w.taker(w.eth)
				w.pass(1)
				w.Fault("base-fee=" + fee)
				w.pass(6)
				w.Fault("base-fee=off")
				entered := len(a.Stakes)
				w.pass(4)
				assert.GreaterOrEqual(t, len(a.Stakes), entered+2)
				w.watch.FailedWakes = nil // the chain's own, under the last reading
				a.comesHome()
			})
		}
	}
}

func TestDisarmingOneAgentLeavesTheOthersRunning(t *testing.T) {
	w := start(t)
	stopped, running := w.taker(w.eth), w.taker(w.eth)
	w.pass(1)
	stopped.Send(rig.AgentABI.PackDisarm())
	w.pass(4)
	assert.Len(t, stopped.Stakes, 2)
	assert.Len(t, running.Stakes, 6)
	stopped.isHome()
}
