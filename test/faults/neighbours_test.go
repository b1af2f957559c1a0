package faults

import (
	"math/big"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/vm"
	"github.com/ethereum/go-ethereum/core/vm/program"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/sdk/devnet/somnia"
	"github.com/vane/vane/test/rig"
)

// rogue is an agent whose calls to the hub the test chooses. A constructor can plant any storage under an
// agent's code, so the hub may be told anything.
func (w *fixture) rogue(coins float64) *agent {
	a := w.create(w.byHand(w.btc), coins)
	w.Chain().SetBalance(a.Address, rig.Coins(1000))
	return a
}

// request is a rogue's message that asks for a wake at a time. The zero time cancels it.
func (a *agent) request(due time.Time) somnia.Msg {
	request := bindings.Request{Due: big.NewInt(max(due.Unix(), 0)), Reserve: new(big.Int), WakeAtCredit: new(big.Int)}
	return somnia.Msg{From: a.Address, To: &a.w.Hub, Data: rig.HubABI.PackSchedule(request)}
}

// requestMarkets is a rogue's message that asks for its series' markets at a time, and names a reserve in coins.
func (a *agent) requestMarkets(due time.Time, reserve float64) somnia.Msg {
	const needMarkets = 1
	request := bindings.Request{Due: big.NewInt(due.Unix()), Need: needMarkets, Reserve: rig.Coins(reserve), WakeAtCredit: new(big.Int)}
	return somnia.Msg{From: a.Address, To: &a.w.Hub, Data: rig.HubABI.PackSchedule(request)}
}

// block sends messages in one block, ahead of its wakes.
func (w *fixture) block(messages ...somnia.Msg) {
	require.NoError(w.t, w.Chain().Do(func(s *somnia.System) error {
		for _, m := range messages {
			if err := rig.Must(s.Send(m)).Err(); err != nil {
				return err
			}
		}
		return nil
	}))
}

func (a *agent) spent() float64 { return inCoins(a.Status().Gas.Spent) }

func inCoins(wei *big.Int) float64 {
	coins, _ := wei.Float64()
	return coins / 1e18
}

func (a *agent) enteredOnTime() {
	a.w.t.Helper()
	require.Greater(a.w.t, len(a.Stakes), 1)
	for _, stake := range a.Stakes[1:] {
		assert.WithinDuration(a.w.t, stake.Expiry.Add(quoted-window), stake.EnteredAt, time.Second)
	}
}

func TestARogueCannotEnrolASeriesThatWouldStopTheHub(t *testing.T) {
	w := start(t)
	rogue := w.rogue(1)
	endless := w.btc
	endless.Window = 0
	refused := w.Try(rogue.Address, w.Hub, nil, rig.HubABI.PackEnrol(rogue.Owner, []bindings.Series{endless}))
	assert.Equal(t, bindings.VaneFinderBadSeriesErrorID().Bytes()[:4], refused.Return)
}

func TestADueTimeInThePastGoesBehindThoseAlreadyDue(t *testing.T) {
	w := start(t)
	honest, rogue, failing := w.taker(w.eth), w.rogue(50), w.rogue(50)
	w.setCode(failing.Address, []byte{byte(vm.PUSH0), byte(vm.PUSH0), byte(vm.REVERT)})
	w.until(w.Now().Truncate(window).Add(window + 8*time.Second))
	for range 100 {
		w.block(rogue.request(time.Unix(1, 0)), failing.request(time.Unix(1, 0)))
	}
	honest.enteredOnTime()
}

func TestPokingAnAgentInEveryBlockDoesNotPutItsWakeOff(t *testing.T) {
	w := start(t)
	a := w.taker(w.eth)
	w.until(w.Now().Truncate(window).Add(window + 12*time.Second))
	for range 50 {
		w.block(
			somnia.Msg{From: stranger, To: &a.Address, Data: rig.AgentABI.PackSettle()},
			somnia.Msg{From: stranger, To: &w.Hub, Value: big.NewInt(1), Data: rig.HubABI.PackFund(a.Address)},
			somnia.Msg{From: stranger, To: &w.Hub, Data: rig.HubABI.PackRevive()},
		)
	}
	a.enteredOnTime()
}

func TestAProofOfAnOldMarketCausesNoWake(t *testing.T) {
	w := start(t)
	var old []bindings.Proof
	for range 4 {
		old = append(old, w.Proof(w.eth))
		w.pass(1)
	}
	w.Fault("stalled-series=ETH/5m")
	w.Advance(2 * time.Hour)
	a := w.taker(w.eth)
	for _, proof := range old {
		w.Send(stranger, w.Hub, nil, rig.HubABI.PackOffer(w.eth, proof))
		a.settle()
		w.pass(1)
		assert.Greater(t, a.Status().Gas.DueAt.Int64(), w.Now().Unix())
	}
	assert.LessOrEqual(t, a.Status().Totals.Wakes, uint32(len(old)+3), "one a window, and the first window's own")
}

func TestWakesThatANeighbourCancelsAtTheLastMomentAreItsOwnCost(t *testing.T) {
	bill := func(cancelled int) float64 {
		w := start(t)
		a, rogue := w.taker(w.eth), w.rogue(5)
		w.pass(1)
		before := a.spent()
		for range cancelled {
			due := w.Now().Truncate(5 * time.Second).Add(10 * time.Second)
			w.block(rogue.request(due))
			w.until(due.Add(-somnia.BlockTime))
			w.block(rogue.request(time.Time{}))
		}
		w.pass(1)
		return a.spent() - before
	}
	assert.LessOrEqual(t, bill(20), bill(0))
}

func TestNeighboursThatBurnGasNeitherBillNorHoldUpAnAgent(t *testing.T) {
	run := func(neighbours int) *agent {
		w := start(t)
		var rogues []*agent
		for range neighbours {
			rogues = append(rogues, w.rogue(credit))
			w.setCode(rogues[len(rogues)-1].Address, []byte{byte(vm.INVALID)})
		}
		a := w.taker(w.eth)
		w.pass(1)
		for _, rogue := range rogues {
			w.block(rogue.request(w.Now().Truncate(window).Add(window + 15*time.Second)))
		}
		w.pass(3)
		w.floatIsWhole()
		return a
	}
	alone, crowded := run(0), run(8)
	require.Len(t, crowded.Stakes, len(alone.Stakes))
	crowded.enteredOnTime()
	assert.LessOrEqual(t, crowded.spent(), 1.01*alone.spent())
}

// A contract can enrol in the transaction that destroys it, and come back with any code or none.
func TestNoReplyOfAnAgentCanRevertAWake(t *testing.T) {
	reply := func(need, size int) []byte {
		return program.New().Push(need).Push(32).Op(vm.MSTORE).Return(0, size).Bytes()
	}
	for name, code := range map[string][]byte{
		"no code": nil, "nothing": {byte(vm.STOP)}, "too short": reply(0, 127), "a megabyte": reply(0, 1<<20), "an unknown need": reply(len(bindings.Enums.Need), 128),
	} {
		t.Run(name, func(t *testing.T) {
			w := start(t)
			honest, rogue := w.taker(w.eth), w.rogue(5)
			w.block(rogue.request(w.Now().Truncate(window).Add(window + 15*time.Second)))
			w.setCode(rogue.Address, code)
			w.pass(2)
			assert.Len(t, honest.Stakes, 3)
			honest.enteredOnTime()
			assert.Empty(t, w.watch.FailedWakes)
			assert.Positive(t, w.watch.FailedCalls)
			w.floatIsWhole()
		})
	}
}

func TestASleeperPaysNoMoreOnACrowdedHub(t *testing.T) {
	sleep := func(neighbours int) float64 {
		w := start(t, "drop-wakes=0.05")
		for range neighbours {
			w.block(w.rogue(1).request(w.Now().Add(time.Duration(w.Now().Unix()%600) * time.Minute)))
			w.Advance(7 * time.Second)
		}
		for range neighbours / 8 {
			w.taker(w.Series("BTC", time.Minute))
		}
		a := w.create(w.Policy(w.Series("BTC", 24*time.Hour)), 1)
		a.Arm()
		w.Advance(6 * time.Minute)
		require.Len(t, a.Stakes, 1)
		before := a.spent()
		w.Advance(time.Hour)
		assert.EqualValues(t, 1, a.Status().Totals.Wakes)
		return a.spent() - before
	}
	assert.Less(t, sleep(24), sleep(0)/10)
}

func TestACrowdIsServedOverSeveralBlocksAndNobodyTwice(t *testing.T) {
	w := start(t, "book-depth=100")
	var agents []*agent
	for range 80 {
		agents = append(agents, w.taker(w.eth))
	}
	w.pass(2)
	for _, a := range agents {
		assert.Len(t, a.Stakes, 3)
		a.enteredOnTime()
	}
}

func TestANeighboursWithdrawalDoesNotStopTheHubSettingItsNextTimer(t *testing.T) {
	w := start(t, "base-fee=24")
	rich := w.rogue(100)
	a := w.create(w.Policy(w.eth), 0.7)
	a.Arm()
	w.pass(1)
	w.Send(rich.Owner, w.Hub, nil, rig.HubABI.PackWithdrawCredit(rich.Address, abi.MaxUint256))
	w.pass(1)
	assert.ElementsMatch(t, timerAndWatchdog, w.topics())
}

func TestANeighboursRefundDoesNotStopTheHubSettingItsNextTimer(t *testing.T) {
	w := start(t, "base-fee=24")
	leaving := w.taker(w.btc)
	w.create(w.Policy(w.eth), 0.8).Arm()
	w.pass(1)
	leaving.Send(rig.AgentABI.PackExit())
	for range 2 {
		w.pass(1)
		assert.ElementsMatch(t, timerAndWatchdog, w.topics())
	}
	assert.Zero(t, leaving.Status().Gas.Credit.Sign())
	w.floatIsWhole()
}

func TestWithdrawalsJustBeforeAWakeLeaveNoTimersBehind(t *testing.T) {
	w := start(t)
	rich, rogue := w.rogue(3), w.rogue(0.2)
	due := w.Now().Truncate(5 * time.Second).Add(10 * time.Second)
	w.block(rogue.request(due))
	w.until(due.Add(-somnia.BlockTime))
	withdrawal := somnia.Msg{From: rich.Owner, To: &w.Hub, Data: rig.HubABI.PackWithdrawCredit(rich.Address, rig.Coins(0.5))}
	w.block(withdrawal, withdrawal, withdrawal, withdrawal, withdrawal, withdrawal, rogue.request(time.Time{}))
	w.Advance(time.Minute)
	assert.LessOrEqual(t, len(w.wakes), 1, "the one that the rogue has paid for")
}

func TestSearchesThatBurnGasStopAtTheCreditOfWhoeverAskedForThem(t *testing.T) {
	w := start(t, "base-fee=24")
	rogue := w.create(w.byHand(w.btc, w.eth, w.Series("BTC", time.Hour), w.Series("ETH", time.Hour)), 0.101)
	w.Chain().SetBalance(rogue.Address, rig.Coins(1))
	w.Send(rogue.Address, w.Hub, nil, rogue.requestMarkets(time.Unix(1, 0), 0).Data)
	w.setCode(w.Venue().Addresses().Module, []byte{byte(vm.INVALID)})
	w.Advance(10 * time.Second)
	assert.Greater(t, rogue.spent(), 0.07)
	w.floatIsWhole()
}

func TestAnOwnerThatRefusesItsRefundKeepsTheCreditAndHarmsNobody(t *testing.T) {
	w := start(t)
	leaving, staying := w.taker(w.eth), w.taker(w.eth)
	w.pass(1)
	leaving.Send(rig.AgentABI.PackExit())
	w.setCode(leaving.Owner, []byte{byte(vm.INVALID)})
	w.pass(2)
	staying.enteredOnTime()
	assert.Greater(t, inCoins(leaving.Status().Gas.Credit), credit-0.1)
	w.floatIsWhole()
}

func TestSettlingDoesNotCancelTheRestartAfterATopUp(t *testing.T) {
	w := start(t)
	a := w.create(w.Policy(w.Series("BTC", time.Hour), w.btc), 0.42)
	a.Arm()
	w.Advance(45 * time.Minute)
	require.Equal(t, "LowCredit", a.idle())
	entered := len(a.Stakes)
	w.block(
		somnia.Msg{From: stranger, To: &w.Hub, Value: rig.Coins(5), Data: rig.HubABI.PackFund(a.Address)},
		somnia.Msg{From: stranger, To: &a.Address, Data: rig.AgentABI.PackSettle()},
	)
	w.Advance(15 * time.Second)
	assert.Greater(t, len(a.Stakes), entered)
}

var marketCreated = common.HexToHash("0xb5ec75cdb7dbcd28a5f50d152d8833334525a902ef5332ebc19bcf5c0011f8cd")

func TestAFloodOfLogsCostsAListenerOneDepositAndNobodyElseAnything(t *testing.T) {
	w := start(t, "unchained")
	listener, other := w.taker(w.eth), w.manual(w.btc)
	w.pass(4)
	require.NotEmpty(t, w.Chain().Subscriptions(w.Finder))
	before := listener.spent()
	for range 5 {
		require.NoError(t, w.Chain().Do(func(s *somnia.System) error {
			for range 10 {
				s.Emit(w.Venue().Addresses().Module, []common.Hash{marketCreated, {31: 1}, {}, {}}, make([]byte, 100_000))
			}
			return nil
		}))
		listener.settle()
	}
	w.pass(1)
	assert.Less(t, listener.spent()-before, 0.16+0.01)
	assert.Zero(t, other.spent())
	w.floatIsWhole()

	entered := len(listener.Stakes)
	w.pass(3)
	assert.GreaterOrEqual(t, len(listener.Stakes), entered+2)
}
