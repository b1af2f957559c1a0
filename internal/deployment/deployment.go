// Package deployment lists what a Vane deployment is made of, in the order in which it is deployed.
// The devnet and the SDK both follow it, so that a rehearsal and a real deployment are the same code.
package deployment

import (
	"math/big"
	"sync"

	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/params"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/bindings/interpreter"
	"github.com/vane/vane/bindings/strategies"
)

// Float is what a hub needs supplied, in wei: Somnia's 32 coins and the hub's buffer of one.
func Float() *big.Int { return new(big.Int).Mul(big.NewInt(33), big.NewInt(params.Ether)) }

// Addresses says where each contract of a deployment is.
type Addresses struct {
	SettlingDesk, TradingDesk, Implementation, Finder, Hub, Lens, Factory common.Address
	// Strategies are in the order in which the factory lists them.
	Strategies []common.Address
}

// Step deploys one contract.
type Step struct {
	// Name is the contract's name in Solidity.
	Name string
	// Address is where the contract's address must be put, by [Step.Created], before the next step is run.
	Address *common.Address
	// Code is the creation code with its arguments, which name the contracts of earlier steps.
	Code func() []byte
	// Launched says that the contract is made through a launcher, so that its address vouches for its storage.
	Launched bool
	// Released has the hashes of the code that earlier releases deployed in this step, where it differs.
	Released []common.Hash
}

// Transaction is the data of the creating transaction.
func (s Step) Transaction() []byte {
	if s.Launched {
		return launch(s.Code())
	}
	return s.Code()
}

// Created records that the step's transaction created the contract at an address.
func (s Step) Created(address common.Address) { *s.Address = s.AddressAfter(address) }

// AddressAfter is where the step's contract is, given the address that its transaction created.
func (s Step) AddressAfter(created common.Address) common.Address {
	if s.Launched {
		return launched(created, s.Code())
	}
	return created
}

// shipped lists the strategies that a factory offers by name.
var shipped = []*bind.MetaData{
	&strategies.FixedStrategyMetaData,
	&strategies.PassiveStrategyMetaData,
	&strategies.MakerStrategyMetaData,
	&strategies.LadderStrategyMetaData,
	&strategies.OracleStrategyMetaData,
	&interpreter.RulesStrategyMetaData,
}

// Plan returns the steps of a deployment on a venue. They fill in a as they are run.
func Plan(venue bindings.Venue, a *Addresses) []Step {
	steps := []Step{
		step(&bindings.SettlingDeskMetaData, &a.SettlingDesk, func() []byte {
			return bindings.NewSettlingDesk().PackConstructor(venue)
		}),
		step(&bindings.TradingDeskMetaData, &a.TradingDesk, func() []byte {
			return bindings.NewTradingDesk().PackConstructor(venue, a.SettlingDesk)
		}),
		step(&bindings.VaneAgentMetaData, &a.Implementation, func() []byte {
			return bindings.NewVaneAgent().PackConstructor(a.TradingDesk)
		}),
		step(&bindings.VaneFinderMetaData, &a.Finder, func() []byte {
			return bindings.NewVaneFinder().PackConstructor(venue.Module, venue.Collateral)
		}),
		Hub(a),
		step(&bindings.VaneLensMetaData, &a.Lens, func() []byte {
			return bindings.NewVaneLens().PackConstructor(a.TradingDesk)
		}),
	}
	if len(a.Strategies) != len(shipped) {
		a.Strategies = make([]common.Address, len(shipped))
	}
	for i, strategy := range shipped {
		steps = append(steps, step(strategy, &a.Strategies[i], func() []byte { return nil }))
	}
	factory := step(&bindings.VaneFactoryMetaData, &a.Factory, func() []byte {
		return bindings.NewVaneFactory().PackConstructor(a.Implementation, a.Hub, a.Lens, a.Strategies)
	})
	factory.Launched = true
	return append(steps, factory)
}

// Hub is the step that deploys a hub, which is all that an owner needs in order to run alone.
func Hub(a *Addresses) Step {
	hub := step(&bindings.VaneHubMetaData, &a.Hub, func() []byte {
		return bindings.NewVaneHub().PackConstructor(a.Implementation, a.Finder)
	})
	hub.Launched = true
	return hub
}

func step(contract *bind.MetaData, address *common.Address, arguments func() []byte) Step {
	return Step{
		Name:     contract.ID,
		Address:  address,
		Released: released[contract.ID],
		Code:     func() []byte { return append(common.FromHex(contract.Bin), arguments()...) },
	}
}

// DevnetDeployer deploys on every devnet. It has no key, so the addresses are always the same.
var DevnetDeployer = common.HexToAddress("0x76616e65")

// DevnetFactory is where every devnet of this build has its factory, whatever its venue.
var DevnetFactory = sync.OnceValue(func() common.Address {
	var a Addresses
	for nonce, step := range Plan(bindings.Venue{}, &a) {
		step.Created(crypto.CreateAddress(DevnetDeployer, uint64(nonce)))
	}
	return a.Factory
})
