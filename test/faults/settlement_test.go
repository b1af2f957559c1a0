package faults

import (
	"encoding/csv"
	"encoding/hex"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/vm"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/sdk/devnet/dreamdex"
	"github.com/vane/vane/sdk/devnet/somnia"
	"github.com/vane/vane/test/rig"
)

// holdUp has the agent buy 10 Up for 4 in a series' current market.
func (a *agent) holdUp(series bindings.Series) dreamdex.Market {
	m := a.w.market(series)
	a.w.quote(m, offerUp, 0.4, 10)
	a.trade(m, take(0.4, 10))
	return m
}

func TestANeverAnsweredMarketIsVoidedAtItsOwnDeadline(t *testing.T) {
	for _, wait := range []time.Duration{300 * time.Second, 86_400 * time.Second} {
		t.Run(wait.String(), func(t *testing.T) {
			w := start(t, noHouse, "unanswered=1", "settlement-window="+wait.String())
			a := w.manual(w.btc)
			m := a.holdUp(w.btc)
			a.trade(m, bid(0.2, 10))

			w.until(m.Expiry.Add(wait - time.Second))
			w.equalCash(deposit-4, a.cash(), "the escrow is back")
			assert.Equal(t, "AwaitingOracle", reasons[a.Status().Positions[0].Trouble])

			w.Advance(10 * time.Second)
			w.equalCash(deposit-4+5, a.cash())
			assert.Less(t, a.Status().Totals.Wakes, uint32(20), "it backs off while it waits")
			a.isHome()
		})
	}
}

func TestPayoutsOfZeroAreNoResult(t *testing.T) {
	w := start(t, noHouse, upWins, "empty-payouts", "silent-oracle", "settlement-window=1h")
	a := w.manual(w.btc)
	m := a.holdUp(w.btc)

	w.pass(2)
	a.settle()
	status := a.Status()
	w.equalCash(0, status.Money.Result)
	w.equalCash(4, status.Money.Positions)
	w.equalCash(10, w.Tokens(a.Address, w.Record(m.ID).YesId))

	w.Fault("silent-oracle=off")
	a.comesHome()
	w.equalCash(6, a.Net)
}

func TestEverySideThatPaysIsRedeemed(t *testing.T) {
	for _, result := range []string{upWins, "voids=1", "split-payouts=0.5", "split-payouts=0.7"} {
		t.Run(result, func(t *testing.T) {
			w := start(t, result)
			a := w.manual(w.btc)
			a.trade(w.market(w.btc), sets(100))
			w.equalCash(deposit-100, a.cash())
			w.pass(1)
			w.equalCash(deposit, a.cash())
			a.isHome()
		})
	}
}

func TestCreatingFundingAndArmingIsAllItTakesToWinAndBePaid(t *testing.T) {
	w := start(t, upWins)
	a := w.taker(w.eth)
	sent := w.watch.Transactions
	w.pass(100)

	assert.Equal(t, sent, w.watch.Transactions)
	assert.Len(t, a.Stakes, 101)
	assert.Equal(t, uint32(100), a.Status().Totals.Redemptions)
	assert.Len(t, a.Stranded(), 1, "only the open window's tokens are out")
}

func TestALoserIsClosedAndAWinnerThatPaidNothingIsKept(t *testing.T) {
	w := start(t, noHouse, upWins, "redeem-does-nothing")
	a := w.manual(w.btc, w.eth)
	winner, loser := a.holdUp(w.btc), w.market(w.eth)
	w.quote(loser, bidUp, 0.7, 10)
	a.trade(loser, order{op: buy, side: down, kind: immediate, price: 0.3, quantity: 10})

	w.pass(2)
	status := a.Status()
	w.equalCash(-3, status.Money.Result)
	require.Len(t, status.Positions, 1)
	assert.Equal(t, winner.ID, common.BigToHash(status.Positions[0].MarketId))
	assert.Equal(t, "Unpaid", reasons[status.Positions[0].Trouble])

	w.Fault("redeem-does-nothing=off")
	a.comesHome()
	w.equalCash(3, a.Net)
}

func TestAWinIsRememberedAfterHundredsOfOtherMarkets(t *testing.T) {
	w := start(t, noHouse, upWins, noWakes)
	a := w.manual(w.btc)
	m := a.holdUp(w.btc)
	w.Advance(4 * time.Hour)
	require.Greater(t, w.market(w.btc).ID.Big().Int64()-m.ID.Big().Int64(), int64(300))

	w.equalCash(10, a.Status().Positions[0].Value)
	a.settle()
	w.equalCash(6, a.Net)
	a.isHome()
}

func TestOneBrokenMarketDoesNotHoldUpTheOthers(t *testing.T) {
	for name, code := range map[string][]byte{
		"no code":       nil,
		"a short reply": {byte(vm.PUSH1), 1, byte(vm.PUSH0), byte(vm.RETURN)},
		"burns all gas": {byte(vm.INVALID)},
	} {
		t.Run(name, func(t *testing.T) {
			w := start(t, noHouse, upWins)
			minute := w.Series("BTC", time.Minute)
			a := w.manual(w.btc, w.eth, minute)
			w.until(w.Now().Truncate(window).Add(4*time.Minute + quoted))
			broken := a.holdUp(w.btc)
			a.holdUp(w.eth)
			a.holdUp(minute)
			w.until(broken.Expiry.Add(5 * time.Second))
			restore := w.setCode(w.Record(broken.ID).Market, code)

			w.Advance(3 * time.Minute)
			w.equalCash(2*6-4, a.Net)
			positions := a.Status().Positions
			require.Len(t, positions, 1)
			assert.NotEqual(t, "None", reasons[positions[0].Trouble])

			restore()
			a.comesHome()
			w.equalCash(3*6, a.Net)
		})
	}
}

// The venue model is written apart from Vane's interfaces, and its own tests hold it to captured replies.
func TestEveryCallToTheVenueHasAPublishedSelector(t *testing.T) {
	file := rig.Must(os.Open("../../sdk/devnet/dreamdex/testdata/published-abi.csv"))
	defer file.Close()
	published := strings.Join(slices.Concat(rig.Must(csv.NewReader(file).ReadAll())...), " ")

	w := start(t, "void-needs-sync", "payouts-fall-to-owed", "payouts-fall-to-vault")
	a := w.taker(w.eth)
	byHand := w.manual(w.btc)
	vane := []common.Address{a.Address, byHand.Address, w.Hub, w.HubImplementation, w.Finder, w.FinderImplementation, w.Implementation, w.TradingDesk, w.SettlingDesk, w.PolicyDesk, w.Strategies[0]}
	tokens := []common.Address{w.Venue().Addresses().Collateral, somnia.Precompile}
	called := map[string]bool{}
	w.Chain().OnFrames(func(_ *somnia.Receipt, frames []somnia.Frame) {
		for _, f := range frames {
			if f.Depth > 0 && slices.Contains(vane, f.From) && !slices.Contains(vane, f.To) && !slices.Contains(tokens, f.To) {
				called[hex.EncodeToString(f.Selector[:])] = true
			}
		}
	})
	w.pass(1)
	w.Fault("silent-oracle")
	byHand.exercise(w.market(w.btc))
	a.comesHome()
	byHand.comesHome()

	assert.Greater(t, len(called), 15)
	for selector := range called {
		assert.Contains(t, published, selector)
	}
}

// exercise uses each kind of action once, and leaves tokens and a resting order of each direction.
func (a *agent) exercise(m dreamdex.Market) {
	a.w.t.Helper()
	a.trade(m, sets(20))
	a.trade(m, order{op: merge, quantity: 5})
	a.trade(m, order{op: sell, price: 0.01, quantity: 5})
	a.trade(m, order{op: buy, side: down, price: 0.02, quantity: 10})
	a.trade(m, order{op: cancel})
	a.trade(m, bid(0.02, 10).until(a.w.Now().Add(time.Minute)))
	a.trade(m, order{op: sell, side: down, price: 0.9, quantity: 5})
}
