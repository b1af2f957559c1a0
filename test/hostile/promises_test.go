package hostile

import (
	"flag"
	"fmt"
	"math/big"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/core/types"
	"pgregory.net/rapid"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/sdk/devnet/dreamdex"
	"github.com/vane/vane/test/rig"
)

const (
	// wakeBound is the longest that a due agent may wait while the chain delivers wakes.
	wakeBound = 15 * time.Second
	// spikeRecovery is how long the hub may take to resume after a fee spike: an epoch, and a second if that was missed.
	spikeRecovery = 11 * time.Minute
	// roundingCoins is what rounding and gas that cannot be metered may move, in a bill or in the float.
	roundingCoins = 0.005
)

var onlyPromise = flag.String("promise", "", "check only the promise of this name")

type brokenPromise struct{ name, how string }

// promise notes a broken promise, unless it holds.
func (w *world) promise(name string, holds bool, format string, args ...any) {
	if !holds && (*onlyPromise == "" || *onlyPromise == name) {
		w.broken = append(w.broken, brokenPromise{name, fmt.Sprintf(format, args...)})
	}
}

func (m *machine) report(t *rapid.T) {
	for _, broken := range append(m.crowded.broken, m.alone.broken...) {
		t.Fatalf("broken promise %q: %s", broken.name, broken.how)
	}
}

// checkRunning holds after every action.
func (m *machine) checkRunning(t *rapid.T) {
	w, now := m.crowded, m.crowded.Now()
	status := w.agent.Status()

	late := now.Sub(time.Unix(status.Gas.DueAt.Int64(), 0))
	w.promise("wake", status.Gas.DueAt.Sign() == 0 || status.Gas.Dry || late <= wakeBound, "the agent's wake is %v late", late)

	stopped := bindings.Enums.Reason[status.Reason] == "low_credit" && status.Gas.Dry
	w.promise("restart", !stopped || coins(status.Gas.Credit) < 4 || now.Sub(w.fundedAt) < time.Minute,
		"it is stopped for low credit with %.2f coins", coins(status.Gas.Credit))

	w.promise("float", !status.Hub.Closing, "the hub is closing, though its founder has given no notice")
	w.promise("limits", len(w.account.Breaches) == 0, "%s", w.account.Breaches)
	for _, stake := range w.account.Stakes[max(len(w.account.Stakes)-3, 0):] {
		allowance := w.Number(w.Venue().Addresses().Collateral, rig.TokenABI.PackAllowance(w.agent.Address, stake.Pool))
		w.promise("allowance", allowance.Sign() == 0, "a pool may still take %s", allowance)
	}
	m.report(t)
}

// checkFill compares what the agent reports of an order with the pool's own logs.
func (w *world) checkFill(o order, market dreamdex.Market, fill bindings.Fill, logs []*types.Log) {
	one, cash, fills := w.Cash(1), new(big.Int), int64(0)
	for _, log := range logs {
		if len(log.Topics) == 0 {
			continue
		}
		if filled, err := rig.PoolABI.UnpackOrderFilledEvent(log); err == nil {
			price := filled.FillPrice
			if o.Side == "down" {
				price = new(big.Int).Sub(one, price)
			}
			cash.Add(cash, new(big.Int).Div(new(big.Int).Mul(price, filled.QuantityFilled), one))
			fills++
		}
	}
	off := new(big.Int).Sub(fill.Cash, cash)
	w.promise("fills", off.CmpAbs(big.NewInt(fills+1)) <= 0, "it reports %s for fills worth %s", fill.Cash, cash)

	// Selling one side for p while holding more of the other is buying the other for 1 - p.
	record := w.Record(market.ID)
	sold, other := w.Tokens(w.agent.Address, record.YesId), w.Tokens(w.agent.Address, record.NoId)
	if o.Side == "down" {
		sold, other = other, sold
	}
	if o.Op == "sell" && fills > 0 && fill.Resting.Sign() == 0 && w.restsNothing(market) && other.Cmp(sold) > 0 {
		paid := 1 - coins(cash)/coins(fill.Quantity)
		w.promise("price", paid <= maxPrice+0.001, "a sale opened a position at %.2f, above max_price", paid)
	}
}

// restsNothing reports whether all the agent's tokens of a market are in its own hands.
func (w *world) restsNothing(market dreamdex.Market) bool {
	for _, position := range w.agent.Status().Positions {
		if position.MarketId.Cmp(market.ID.Big()) == 0 && len(position.Orders) > 0 {
			return false
		}
	}
	return true
}

// checkEnded holds once every agent has been disarmed and has had time to settle.
func (m *machine) checkEnded(t *rapid.T) {
	w := m.crowded
	status, alone := w.agent.Status(), m.alone.agent.Status()

	home := len(status.Positions) == 0
	w.promise("home", home, "%d positions are still out, with %.3f coins of credit", len(status.Positions), coins(status.Gas.Credit))
	if home {
		stranded := w.account.Stranded()
		w.promise("home", len(stranded) == 0, "%s", strings.Join(stranded, "; "))
		// Cash that is sent while a resting order's fill is unread may be matched to that order. It can only raise the result.
		matched := new(big.Int).Sub(status.Money.Result, w.account.Net)
		addsUp := (matched.Sign() == 0 || matched.Sign() > 0 && status.Totals.Reclaims > 0) &&
			new(big.Int).Add(status.Money.Gifts, matched).Cmp(w.transferred) == 0
		w.promise("accounts", addsUp,
			"its accounts show a result of %s and transfers of %s, and the token logs %s and %s",
			status.Money.Result, status.Money.Gifts, w.account.Net, w.transferred)
		owed := new(big.Int).Add(w.Cash(deposit), new(big.Int).Add(w.account.Net, w.transferred))
		paid := w.Collateral(w.agent.Owner)
		w.promise("exit", !w.Exits || paid.Cmp(owed) == 0 && status.Gas.Credit.Sign() == 0,
			"the exit paid %s of %s, and left %s wei of credit", paid, owed, status.Gas.Credit)
	}

	// A neighbour can help, by finding a market first. The agent then does more, and rightly pays for it.
	entered, enteredAlone := len(w.account.Stakes), len(m.alone.account.Stakes)
	bill, billAlone := coins(status.Gas.Spent), coins(alone.Gas.Spent)
	w.promise("bill", w.work > m.alone.work || bill <= 1.1*billAlone+roundingCoins, "it paid %.4f coins, and %.4f alone on the hub", bill, billAlone)
	w.promise("windows", 10*entered >= 9*enteredAlone-10, "it entered %d windows, and %d alone on the hub", entered, enteredAlone)

	for _, world := range []*world{m.crowded, m.alone} {
		world.checkFloat()
	}
	m.report(t)
}

// checkFloat lets everybody else take out all they can, and then looks at the founder's share.
func (w *world) checkFloat() {
	w.Try(stranger, w.Hub, nil, rig.HubABI.PackReclaim())
	for _, a := range append([]*rig.Agent{w.agent}, w.neighbours...) {
		w.Send(a.Owner, w.Hub, nil, rig.HubABI.PackWithdrawCredit(a.Address, abi.MaxUint256))
	}
	left := coins(rig.Must(rig.HubABI.UnpackSupplied(w.Read(w.Hub, rig.HubABI.PackSupplied(founder)))).Amount)
	w.promise("float", left >= 33-roundingCoins, "the founder supplied 33 coins, and has %.4f left", left)
}
