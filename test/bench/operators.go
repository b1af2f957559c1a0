package bench

import (
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/bindings/bonds"
	"github.com/vane/vane/internal/deployment"
	"github.com/vane/vane/test/rig"
)

// DirectOperator is one agent with no strategy, whose operator buys Up for about 5 in every window.
func DirectOperator(r *rig.Rig, window time.Duration) Fleet {
	operator := r.Accounts()[1].Address
	return operated(r, window, operator, func(agent *rig.Agent) sendOrder {
		return func(proof bindings.Proof, order bindings.Action) {
			r.Send(operator, agent.Address, nil, rig.AgentABI.PackTrade(proof, order))
		}
	})
}

// BondedOperator is [DirectOperator] trading through a bond. Reviews last a day, as they do by default, so
// from the second day each order walks a day's open ones and releases the oldest.
func BondedOperator(r *rig.Rig, window time.Duration) Fleet {
	accounts, codec, contract := r.Accounts(), bonds.NewVaneBonds(), deployment.Bonds(r.Deployer, r.Implementation).Address
	operator, first, amount := accounts[1].Address, big.NewInt(1), r.Cash(cash)
	return operated(r, window, contract, func(agent *rig.Agent) sendOrder {
		r.Send(agent.Owner, contract, nil, codec.PackPublish(agent.Address, bonds.Terms{
			Resolvers:    []common.Address{accounts[2].Address, accounts[3].Address},
			ReviewPeriod: uint32(day.Seconds()), QualifyingExposure: r.Cash(1),
			Tiers: [3]bonds.Tier{{Cap: amount}, {Cap: amount, Successes: 5}, {Cap: amount, Successes: 20}},
		}))
		r.Send(agent.Owner, contract, nil, codec.PackAdmit(first, operator, [32]byte{}))
		rig.Must(0, r.Venue().Mint(operator, amount))
		r.Send(operator, r.Venue().Addresses().Collateral, nil, rig.TokenABI.PackApprove(contract, amount))
		r.Send(operator, contract, nil, codec.PackLock(first, amount, big.NewInt(int64(365*day.Seconds()))))
		return func(proof bindings.Proof, order bindings.Action) {
			r.Send(operator, contract, nil, codec.PackTrade(first, bonds.Proof(proof), bonds.Action(order)))
		}
	})
}

type sendOrder func(bindings.Proof, bindings.Action)

func operated(r *rig.Rig, window time.Duration, appointed common.Address, setUp func(*rig.Agent) sendOrder) Fleet {
	const immediateOrCancel = 2
	series := r.Series("BTC", window)
	policy := r.Policy(series)
	policy.Strategy, policy.Limits.PerWindow = common.Address{}, r.Cash(10)
	agent := r.Create(policy, cash, credit)
	agent.Send(rig.AgentABI.PackSetOperator(appointed, true))
	send := setUp(agent)
	return Fleet{Agents: []common.Address{agent.Address}, Arm: func() { agent.Arm() }, SendEachWindow: func() {
		r.Advance(2 * dueAfter)
		send(r.Proof(series), bindings.Action{
			OrderType: immediateOrCancel, Price: policy.Limits.MaxPrice, Quantity: r.Cash(10),
			ExpiresAt: new(big.Int), OrderId: new(big.Int),
		})
	}}
}
