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
func (w *world) topics() (topics []common.Hash) {
	for _, sub := range w.subscriptions() {
		topics = append(topics, sub.EventTopics[0])
	}
	return topics
}

func (w *world) isCreationLog(wake *somnia.Receipt) bool {
	emitter := common.BytesToAddress(wake.Data[4:36])
	return emitter == w.Venue().Addresses().Module
}

// loseNextTimer drops the next wake of a Schedule, and no other.
func (w *world) loseNextTimer() {
	lost := false
	w.Chain().DropWakes(func(wake somnia.Wake) bool {
		drop := !lost && wake.Topics[0] == somnia.Schedule
		lost = lost || drop
		return drop
	})
}

var timerAndWatchdog = []common.Hash{somnia.Schedule, somnia.EpochTick}

func TestArmingIsRefusedWhenTheChainWouldNotWakeTheAgent(t *testing.T) {
	for name, spoil := range map[string]func(*world){
		"under 32 coins": func(w *world) { w.Chain().SetBalance(w.Hub, rig.Coins(31.99)) },
		"no precompile":  func(w *world) { w.Fault("no-precompile") },
		"no watchdog":    func(w *world) { w.Fault("owner-cap=1") },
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

func TestATimerThatCannotBeBookedDoesNotUndoTheWake(t *testing.T) {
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

func TestAMarketsLogRevivesALostTimer(t *testing.T) {
	w := start(t, "unchained")
	a := w.taker(w.eth)
	w.pass(3)
	entered, timerLost := len(a.Stakes), false
	w.Chain().DropWakes(func(wake somnia.Wake) bool {
		if wake.Topics[0] == somnia.Schedule && !timerLost && w.isCreationLog(w.wakes[len(w.wakes)-1]) {
			timerLost = true
			return true
		}
		return wake.Topics[0] == somnia.EpochTick
	})
	w.pass(6)
	require.True(t, timerLost)
	assert.GreaterOrEqual(t, len(a.Stakes), entered+4)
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

func TestOtherVenuesMarketsWakeNobody(t *testing.T) {
	wakes := func(faults ...string) int {
		w := start(t, faults...)
		a := w.taker(w.eth)
		w.pass(12)
		assert.Len(t, a.Stakes, 13)
		return len(w.wakes)
	}
	assert.Equal(t, wakes(), wakes("foreign-venue=5"))
}

func TestUnwantedLogsCreateNoStorage(t *testing.T) {
	const newSlot = 200_000
	w := start(t, "unchained", "foreign-venue=2")
	w.taker(w.eth)
	w.pass(3)
	w.wakes = nil
	w.pass(6)

	var logs int
	for _, wake := range w.wakes {
		if w.isCreationLog(wake) {
			logs++
			assert.Less(t, wake.GasUsed-160*uint64(len(wake.Data)), uint64(newSlot))
		}
	}
	assert.Greater(t, logs, 50)
}

func TestEverySubscriptionIsNarrowTippedAndHandledByTheHub(t *testing.T) {
	w := start(t, "unchained", "require-erc165")
	w.taker(w.eth)
	seen := map[common.Hash]bool{}
	for range 200 {
		w.Advance(5 * time.Second)
		for _, sub := range w.subscriptions() {
			seen[sub.EventTopics[0]] = true
			require.NotZero(t, sub.EventTopics[0])
			require.Contains(t, []common.Address{somnia.Precompile, w.Venue().Addresses().Module}, sub.Emitter)
			require.Equal(t, w.Hub, sub.HandlerContractAddress)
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
	for _, handler := range []common.Address{w.Hub, a.Address} {
		w.Send(stranger, somnia.Precompile, nil, rig.Must(somnia.ABI.Pack("subscribe", somnia.SubscriptionData{
			EventTopics: [4][32]byte{somnia.Schedule, common.BigToHash(big.NewInt(w.Now().Add(time.Minute).UnixMilli()))},
			Emitter:     somnia.Precompile, HandlerContractAddress: handler, HandlerFunctionSelector: somnia.OnEvent,
			GasLimit: 50_000_000,
		})))
	}
	w.Advance(2 * time.Minute)
	assert.Len(t, w.watch.FailedWakes, 2)

	wake := rig.AgentABI.PackWake([]bindings.Listing{}, big.NewInt(1e9), false, new(big.Int))
	assert.Equal(t, "Unauthorized", refusal(w.Try(stranger, a.Address, nil, wake)))
	a.settle()
	assert.Empty(t, a.Stakes)
	assert.Equal(t, before, a.Status().Gas.Credit)
}

func TestAFeeSpikeEvictsNothingForGood(t *testing.T) {
	for _, reading := range []string{"drop", "delay", "fail"} {
		for _, fee := range []string{"96", "6144"} {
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
