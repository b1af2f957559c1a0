package hostile

import (
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/vm"
	"pgregory.net/rapid"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/sdk/devnet/somnia"
	"github.com/vane/vane/test/rig"
)

// This file has what the hub's other users do. Any of their calls may be refused.

const maxNeighbours = 16

// burner is the address of a strategy that passes the policy's check, and then burns all the gas it is given.
var burner = common.HexToAddress("0xb0b")

// neighbourSeries include some that the venue does not list, and so make the hub listen or sleep.
var neighbourSeries = append([]series{{"ETH", time.Hour}, {"XYZ", 5 * time.Minute}, {"XYZ", 30 * day}}, listedSeries...)

// join arms agents a few seconds apart, so that their wakes need not coincide.
func (m *machine) join(t *rapid.T) {
	count, strategy := oneOf(t, "agents", 1, 2, 8), oneOf(t, "strategy", "fixed", "maker", "burner")
	of, credit := oneOf(t, "series", neighbourSeries...), oneOf(t, "credit", 0.14, 1)
	m.asNeighbour(func(w *world) {
		for range min(count, maxNeighbours-len(w.neighbours)) {
			w.addNeighbour(strategy, of, credit)
			w.Advance(5 * time.Second)
		}
	})
	m.last = nil
}

func (w *world) addNeighbour(strategy string, of series, credit float64) {
	policy := w.policy(strategy, of)
	policy.Limits.PerWindow = w.Cash(1)
	if slices.Contains(w.setting.Series, of) {
		// It shares the series' search but gets no order accepted, since competing for a fill is no fault.
		policy.Limits.Reserve = w.Cash(10)
	}
	if strategy == "burner" {
		policy.Strategy, policy.Series = burner, slices.Repeat(policy.Series, 4)
		w.setCode(burner, w.codeOf(w.Strategies[0]))
		policy.Params = w.Policy().Params
		defer w.setCode(burner, []byte{byte(vm.INVALID)})
	}
	a := w.Create(policy, 10.02, credit)
	w.neighbours = append(w.neighbours, a)
	w.Try(a.Owner, a.Address, nil, a.PackArm())
}

func (w *world) codeOf(address common.Address) (code []byte) {
	w.Chain().View(func(s *somnia.System) { code = s.Code(address) })
	return code
}

func (w *world) setCode(address common.Address, code []byte) {
	w.Chain().View(func(s *somnia.System) { s.SetCode(address, code) })
}

// manage is a call by a neighbour's owner.
func (m *machine) manage(t *rapid.T) {
	index, call := rapid.IntRange(0, maxNeighbours).Draw(t, "neighbour"), oneOf(t, "call", "withdraw credit", "top up", "arm", "disarm", "exit", "vanish")
	m.asNeighbour(func(w *world) {
		if len(w.neighbours) == 0 {
			return
		}
		switch a := w.neighbours[index%len(w.neighbours)]; call {
		case "withdraw credit":
			w.Try(a.Owner, w.Hub, nil, rig.HubABI.PackWithdrawCredit(a.Address, abi.MaxUint256))
		case "top up":
			w.Try(stranger, w.Hub, rig.Coins(0.02), rig.HubABI.PackFund(a.Address))
		case "arm":
			w.Try(a.Owner, a.Address, nil, rig.AgentABI.PackArm(nil))
		case "disarm":
			w.Try(a.Owner, a.Address, nil, rig.AgentABI.PackDisarm())
		case "vanish": // as a contract can that is made and destroyed in one transaction
			w.setCode(a.Address, nil)
		case "exit":
			w.Try(a.Owner, a.Address, nil, rig.AgentABI.PackExit())
		}
	})
}

// forge asks the hub for any wake at all, as an agent can whose constructor planted false storage.
func (m *machine) forge(t *rapid.T) {
	index, need := rapid.IntRange(0, maxNeighbours).Draw(t, "neighbour"), rapid.Uint8Max(uint8(len(bindings.Enums.Need)-1)).Draw(t, "need")
	in, reserve := oneOf(t, "due in", -day, 0, time.Second, 4*time.Second, 30*day), oneOf(t, "reserve", 0, 1000.0)
	never, wakeAt := oneOf(t, "never due", false, false, true), oneOf(t, "wake at credit", 0, 0.01, 1000)
	m.asNeighbour(func(w *world) {
		if len(w.neighbours) == 0 {
			return
		}
		agent := w.neighbours[index%len(w.neighbours)].Address
		w.Chain().SetBalance(agent, rig.Coins(10))
		request := bindings.Request{Due: new(big.Int), Need: need, Reserve: rig.Coins(reserve), WakeAtCredit: rig.Coins(wakeAt)}
		if !never {
			request.Due.SetInt64(w.Now().Add(in).Unix())
		}
		w.Try(agent, w.Hub, nil, rig.HubABI.PackSchedule(request))
	})
}

// settle is a stranger's call to any agent. The first is the honest one.
func (m *machine) settle(t *rapid.T) {
	index := oneOf(t, "agent", 0, 0, 1, 2)
	m.asNeighbour(func(w *world) {
		agents := append([]*rig.Agent{w.agent}, w.neighbours...)
		w.Try(stranger, agents[index%len(agents)].Address, nil, rig.AgentABI.PackSettle())
	})
}

// supply adds to the float, or takes the stranger's share of it back.
func (m *machine) supply(t *rapid.T) {
	amount := oneOf(t, "coins, or -1 to reclaim", 1000.0, -1, 0, 1)
	m.asNeighbour(func(w *world) {
		if amount < 0 {
			w.Try(stranger, w.Hub, nil, rig.HubABI.PackReclaim())
			return
		}
		w.Chain().SetBalance(stranger, rig.Coins(10_000))
		w.Try(stranger, w.Hub, rig.Coins(amount), rig.HubABI.PackSupply())
	})
}

// offer shows the hub a market that the stranger has seen, which may have ended since.
func (m *machine) offer(t *rapid.T) {
	of, age := oneOf(t, "series", listedSeries...), rapid.IntRange(0, 8).Draw(t, "age")
	m.asNeighbour(func(w *world) {
		s := w.Rig.Series(of.Asset, of.Window)
		w.oldProofs = append(w.oldProofs, proof{s, w.Proof(s)})
		shown := w.oldProofs[max(len(w.oldProofs)-1-age, 0)]
		w.Try(stranger, w.Hub, nil, rig.HubABI.PackOffer(shown.series, shown.Proof))
	})
}

// repeat sends the neighbours' last call again in every block, across the hub's next wake for a new window.
func (m *machine) repeat(*rapid.T) {
	if m.last == nil {
		return
	}
	wake := m.crowded.Now().Truncate(5 * time.Minute).Add(5*time.Minute + 15*time.Second)
	m.both(func(w *world) { w.until(wake.Add(-2 * time.Second)) })
	for w := m.crowded; w.Now().Before(wake.Add(wakeBound + time.Second)); w.Advance(somnia.BlockTime) {
		m.last(w)
	}
	m.alignClocks()
}
