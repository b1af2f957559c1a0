package faults

import (
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/sdk/devnet/dreamdex"
	"github.com/vane/vane/sdk/devnet/somnia"
	"github.com/vane/vane/test/audit"
	"github.com/vane/vane/test/rig"
)

// What every agent starts with, in whole tokens and coins.
const (
	deposit = 1000
	credit  = 10
)

// agent is an agent under audit.
type agent struct {
	*rig.Agent
	*audit.Account
	w *fixture
}

func (w *fixture) create(policy bindings.Policy, coins float64) *agent {
	created := w.Create(policy, deposit, coins)
	return &agent{Agent: created, Account: w.watch.Follow(created), w: w}
}

func (w *fixture) run(policy bindings.Policy) *agent {
	a := w.create(policy, credit)
	a.Arm()
	return a
}

// taker is armed, and buys Up for 5 in every window.
func (w *fixture) taker(series ...bindings.Series) *agent { return w.run(w.Policy(series...)) }

// fixed is the taker's policy with some of its strategy's parameters changed.
func (w *fixture) fixed(changes map[string]uint64, series ...bindings.Series) bindings.Policy {
	policy := w.Policy(series...)
	if changes["max_price"] == 0 {
		changes["max_price"] = 990_000
	}
	policy.Params = w.Catalogue()[0].Params(changes)
	return policy
}

// byHand is a policy without a strategy, and with room for large orders.
func (w *fixture) byHand(series ...bindings.Series) bindings.Policy {
	policy := w.Policy(series...)
	policy.Strategy, policy.Params = common.Address{}, [8]uint64{}
	policy.Limits.PerWindow, policy.Limits.Cooldown, policy.Limits.MaxOpen = w.Cash(200), new(big.Int), 8
	return policy
}

// manual is armed, and trades only when told to.
func (w *fixture) manual(series ...bindings.Series) *agent { return w.run(w.byHand(series...)) }

func (a *agent) setPolicy(policy bindings.Policy) {
	a.Send(rig.AgentABI.PackSetPolicy(policy, a.Status().State.PolicyVersion))
	a.w.watch.Follow(a.Agent)
}

func (a *agent) cash() *big.Int { return a.w.Collateral(a.Address) }

// idle is the reason that status gives for the last chance not taken.
func (a *agent) idle() string { return reasons[a.Status().State.Reason] }

// settle is a stranger's call.
func (a *agent) settle() { a.w.Send(stranger, a.Address, nil, rig.AgentABI.PackSettle()) }

func (a *agent) topUp(coins float64) {
	a.w.Send(stranger, a.w.Hub, rig.Coins(coins), rig.HubABI.PackFund(a.Address))
}

// comesHome disarms the agent, and requires that wakes alone then leave nothing for the audit to find.
func (a *agent) comesHome() {
	a.w.t.Helper()
	a.Send(rig.AgentABI.PackDisarm())
	for deadline := a.w.Now().Add(36 * time.Hour); len(a.Status().Positions) != 0 && a.w.Now().Before(deadline); {
		a.w.Advance(3 * window)
	}
	a.isHome()
}

func (a *agent) isHome() {
	a.w.t.Helper()
	assert.Empty(a.w.t, a.Findings())
	assert.Empty(a.w.t, a.w.watch.FailedWakes)
}

// order is an action, with its price and quantity in whole tokens. The zero side is Up, and the zero type Limit.
type order struct {
	op, side, kind  uint8
	price, quantity float64
	lapse           time.Time
}

func bid(price, quantity float64) order { return order{op: buy, price: price, quantity: quantity} }

func take(price, quantity float64) order {
	return order{op: buy, kind: immediate, price: price, quantity: quantity}
}

func sets(quantity float64) order { return order{op: mint, quantity: quantity} }

func (o order) until(lapse time.Time) order {
	o.lapse = lapse
	return o
}

func (w *fixture) pack(m dreamdex.Market, o order) []byte {
	return rig.AgentABI.PackTrade(bindings.Proof{MarketId: m.ID.Big(), Line: m.Line}, bindings.Action{
		Op: o.op, Side: o.side, OrderType: o.kind, Price: big.NewInt(int64(o.price*1e6 + 0.5)),
		Quantity: w.Cash(o.quantity), ExpiresAt: big.NewInt(max(o.lapse.Unix(), 0)), OrderId: new(big.Int),
	})
}

// try sends an order, and names why it was refused. The name is empty if it was not.
func (a *agent) try(from common.Address, m dreamdex.Market, o order) string {
	return refusal(a.w.Try(from, a.Address, nil, a.w.pack(m, o)))
}

// trade sends the owner's order, which must succeed.
func (a *agent) trade(m dreamdex.Market, o order) bindings.Fill {
	a.w.t.Helper()
	receipt := a.w.Try(a.Owner, a.Address, nil, a.w.pack(m, o))
	require.Empty(a.w.t, refusal(receipt))
	return rig.Must(rig.AgentABI.UnpackTrade(receipt.Return))
}

// call is the owner's message to the agent.
func (a *agent) call(data []byte) somnia.Msg {
	return somnia.Msg{From: a.Owner, To: &a.Address, Data: data}
}
