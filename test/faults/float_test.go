package faults

import (
	"math/big"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/sdk/devnet/somnia"
	"github.com/vane/vane/test/rig"
)

func (w *fixture) float() float64 { return inCoins(w.Number(w.Hub, rig.HubABI.PackFloat())) }

// floatIsWhole checks that the suppliers have neither paid for the agents nor gained from them.
func (w *fixture) floatIsWhole() {
	w.t.Helper()
	assert.GreaterOrEqual(w.t, w.float(), 33.0)
	assert.Less(w.t, w.float(), 33.02)
}

// sleeper waits two days for a wake, and pays for the watchdog meanwhile.
func (w *fixture) sleeper() *agent {
	a := w.rogue(2)
	w.block(a.request(w.Now().Add(48 * time.Hour)))
	return a
}

func TestWhatSleepersOweCountsTowardTheFloat(t *testing.T) {
	w := startOn(t, "mainnet")
	sleeper := w.sleeper()
	w.Advance(12 * time.Hour)
	require.Greater(t, sleeper.spent(), 0.06)
	w.floatIsWhole()

	w.Chain().SetBalance(stranger, rig.Coins(2000))
	w.supply(0)
	w.supply(1000)
	w.Send(sleeper.Owner, w.Hub, nil, rig.HubABI.PackWithdrawCredit(sleeper.Address, abi.MaxUint256))
	back := new(big.Int).SetBytes(w.Send(stranger, w.Hub, nil, rig.HubABI.PackReclaim()).Return)
	assert.InDelta(t, 1000, inCoins(back), 1e-9)
	w.floatIsWhole()
	assert.False(t, sleeper.Status().Hub.Closing)
}

func TestAgentsPayWhatTheChainChargedUnderEveryReadingOfThePrice(t *testing.T) {
	for _, reading := range []string{
		"voids=0.1 drop-wakes=0.1", "unchained pad-topics", "wake-discount=0.7", "wake-gasprice=zero", "wake-gasprice=cap", "wake-basefee=zero",
		"wake-gasprice=zero wake-basefee=zero", "wake-gasprice=cap wake-basefee=zero",
	} {
		t.Run(reading, func(t *testing.T) {
			t.Parallel()
			w := start(t, strings.Fields(reading)...)
			var paid float64
			w.Chain().OnReceipt(func(r *somnia.Receipt) {
				if r.Kind == somnia.KindWake {
					paid += float64(r.GasUsed) * inCoins(r.GasPrice)
				}
			})
			agents := []*agent{w.taker(w.btc), w.taker(w.eth), w.taker(w.Series("ETH", time.Hour))}
			for _, fee := range []string{"6", "24", "12", "6"} {
				w.Fault("base-fee=" + fee)
				w.pass(5)
			}
			assert.GreaterOrEqual(t, len(agents[0].Stakes), 9)

			var charged float64
			for _, a := range agents {
				a.comesHome()
			}
			for _, a := range agents {
				charged += a.spent()
			}
			// Spare timers that fire after the last agent has left are billed to the next.
			assert.InEpsilon(t, paid, charged, 0.05)
			w.floatIsWhole()
		})
	}
}

func TestAHubThatCannotReadItsPriceLosesNothingToASpikeInItsFirstWake(t *testing.T) {
	w := start(t, "wake-gasprice=zero", "wake-basefee=zero", "base-fee=24")
	a := w.taker(w.eth)
	w.pass(1)
	w.floatIsWhole()
	w.Fault("base-fee=6")
	w.pass(2)
	assert.NotEmpty(t, a.Stakes)
	w.floatIsWhole()
}

func TestAFeeSpikeCannotBurnTheCreditThatAPositionWaitsOn(t *testing.T) {
	for _, fee := range []string{"24", "96"} {
		t.Run(fee, func(t *testing.T) {
			w := start(t, noHouse, upWins)
			hourly := w.Series("BTC", time.Hour)
			a := w.create(w.byHand(hourly), 1)
			least := w.Number(a.Address, rig.AgentABI.PackEntryCredit())
			w.Send(a.Owner, w.Hub, nil, rig.HubABI.PackWithdrawCredit(a.Address, least.Sub(rig.Coins(1), least)))
			a.Arm()
			a.holdUp(hourly)
			w.Fault("base-fee=" + fee)
			w.Advance(3 * time.Hour)
			w.Fault("base-fee=6")
			w.pass(2)
			assert.Empty(t, a.Status().Positions)
			w.floatIsWhole()
		})
	}
}

func TestTheFloatCanBeSuppliedLateAndInParts(t *testing.T) {
	w := start(t)
	name := [32]byte{'p'}
	hub := rig.Must(rig.FactoryABI.UnpackCreateHub(w.Send(stranger, w.Factory, nil, rig.FactoryABI.PackCreateHub(name)).Return))
	a := w.create(w.Policy(w.eth), credit)
	a.Send(rig.AgentABI.PackMoveHub(hub))
	for _, supplier := range somnia.Accounts()[:3] {
		assert.Equal(t, "HubClosing", refusal(w.Try(a.Owner, a.Address, nil, rig.AgentABI.PackArm(nil))))
		w.Send(supplier.Address, hub, rig.Coins(11), nil)
	}
	a.Arm()
	w.pass(2)
	assert.Len(t, a.Stakes, 3)
}
