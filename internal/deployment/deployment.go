// Package deployment lists what a Vane deployment is made of, works out its addresses, deploys it and verifies it.
// Every address follows from the chain's id and the venue alone. The devnet and the SDK follow the same plan.
package deployment

import (
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/params"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/bindings/interpreter"
	"github.com/vane/vane/bindings/strategies"
	"github.com/vane/vane/internal/codec"
)

// Float is what a hub needs supplied, in wei: Somnia's 32 coins and the hub's buffer of one.
func Float() *big.Int { return new(big.Int).Mul(big.NewInt(33), big.NewInt(params.Ether)) }

// Addresses says where each contract of a deployment is.
type Addresses struct {
	Deployer, Factory, Lens common.Address
	// Implementation is the code of agents, which delegate to the desks.
	Implementation, SettlingDesk, TradingDesk, PolicyDesk common.Address
	// Hub is the shared hub and Finder its finder. Each is a clone of an implementation.
	Hub, Finder, HubImplementation, FinderImplementation common.Address
	// Strategies are in the order in which the factory lists them.
	Strategies []common.Address
}

// Step deploys one contract.
type Step struct {
	// Name is the contract's name in Solidity.
	Name    string
	Address common.Address
	// Code is the creation code with its arguments.
	Code []byte
}

// Plan is a deployment: its addresses, and the steps that make it, each after those whose contracts it names.
type Plan struct {
	Addresses
	Steps []Step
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

// Shared returns the one deployment of this release that a chain and a venue have.
func Shared(chainID uint64, venue bindings.Venue) *Plan { return NewPlan(Deployer(chainID), venue) }

// NewPlan returns the deployment that a deployer makes for a venue.
func NewPlan(deployer common.Address, venue bindings.Venue) *Plan {
	p := &Plan{Addresses: Addresses{Deployer: deployer}}
	dex := []common.Address{venue.Module, venue.Outcomes, venue.Collateral, venue.Feed}
	p.SettlingDesk = p.add(&bindings.SettlingDeskMetaData, words(dex...))
	p.TradingDesk = p.add(&bindings.TradingDeskMetaData, words(append(dex, p.SettlingDesk)...))
	p.PolicyDesk = p.add(&bindings.PolicyDeskMetaData, words(dex...))
	p.Implementation = p.add(&bindings.VaneAgentMetaData, words(p.TradingDesk, p.PolicyDesk))
	p.FinderImplementation = p.add(&bindings.VaneFinderMetaData, words(venue.Module, venue.Collateral))
	p.HubImplementation = p.add(&bindings.VaneHubMetaData, words(p.Implementation, p.FinderImplementation))
	p.Lens = p.add(&bindings.VaneLensMetaData, words(p.TradingDesk))
	for _, strategy := range shipped {
		p.Strategies = append(p.Strategies, p.add(strategy, nil))
	}
	p.Factory = p.add(&bindings.VaneFactoryMetaData, codec.Factory().PackConstructor(p.HubImplementation, p.Lens, p.Strategies))
	p.Hub = p.hubAt(common.Hash{})
	p.Finder = crypto.CreateAddress(p.Hub, 1)
	return p
}

// PrivateHub is where the factory puts the hub that an account asks for with an empty name.
func (a *Addresses) PrivateHub(account common.Address) common.Address {
	return a.hubAt(crypto.Keccak256Hash(words(account, common.Address{})))
}

func (a *Addresses) hubAt(salt common.Hash) common.Address {
	// The creation code of an ERC-1167 clone, as the factory builds it.
	clone := slices.Concat(common.FromHex("61002d3d81600a3d39f3363d3d373d3d3d363d73"), a.HubImplementation[:], common.FromHex("5af43d82803e903d91602b57fd5bf3"))
	return crypto.CreateAddress2(a.Factory, salt, crypto.Keccak256(clone))
}

func (p *Plan) add(contract *bind.MetaData, arguments []byte) common.Address {
	code := append(common.FromHex(contract.Bin), arguments...)
	p.Steps = append(p.Steps, Step{contract.ID, AddressOf(p.Deployer, code), code})
	return p.Steps[len(p.Steps)-1].Address
}

// words encodes arguments that are all addresses. Every client works out a plan as it starts, and the generated
// encoders would first parse each contract's whole ABI.
func words(addresses ...common.Address) (encoded []byte) {
	for _, address := range addresses {
		encoded = append(encoded, common.LeftPadBytes(address[:], 32)...)
	}
	return encoded
}
