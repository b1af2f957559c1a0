// Package rig drives Vane's contracts straight on a devnet, with no SDK between, for tests and benchmarks.
// Its methods panic on what a test cannot go on from; Try returns the receipt of a call that may revert.
package rig

import (
	"fmt"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/params"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/bindings/venue"
	"github.com/vane/vane/internal/deployment"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/sdk/devnet/somnia"
)

// The contracts' codecs.
var (
	AgentABI   = bindings.NewVaneAgent()
	HubABI     = bindings.NewVaneHub()
	FinderABI  = bindings.NewVaneFinder()
	FactoryABI = bindings.NewVaneFactory()
	LensABI    = bindings.NewVaneLens()
	TokenABI   = venue.NewCollateral()
)

// Rig is a devnet with Vane deployed.
type Rig struct {
	*devnet.Devnet
	deployment.Addresses
	owners int64
}

// Agent is an agent on a rig.
type Agent struct {
	rig            *Rig
	Address, Owner common.Address
}

// New starts a devnet.
func New(options devnet.Options) *Rig {
	net := Must(devnet.New(options))
	return &Rig{Devnet: net, Addresses: net.Deployment()}
}

// Plan is the plan that the devnet's deployment followed.
func (r *Rig) Plan() *deployment.Plan {
	at := r.Venue().Addresses()
	return deployment.NewPlan(r.Deployer, bindings.Venue{Module: at.Module, Outcomes: at.OutcomeToken, Collateral: at.Collateral, Feed: at.Feed})
}

// Must panics on an error.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Coins is an amount of the native coin in wei, to the nearest gwei.
func Coins(coins float64) *big.Int {
	return new(big.Int).Mul(big.NewInt(int64(coins*1e9+0.5)), big.NewInt(params.GWei))
}

// Cash is an amount of collateral in its smallest unit, to the nearest millionth.
func (r *Rig) Cash(tokens float64) *big.Int {
	scale := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(r.Venue().Decimals())-6), nil)
	return scale.Mul(scale, big.NewInt(int64(tokens*1e6+0.5)))
}

// Try sends a transaction, which may revert.
func (r *Rig) Try(from, to common.Address, value *big.Int, data []byte) *somnia.Receipt {
	return Must(r.Chain().Send(somnia.Msg{From: from, To: &to, Value: value, Data: data}))
}

// Send sends a transaction that must succeed.
func (r *Rig) Send(from, to common.Address, value *big.Int, data []byte) *somnia.Receipt {
	receipt := r.Try(from, to, value, data)
	if err := receipt.Err(); err != nil {
		panic(fmt.Errorf("call %x to %s: %w (%x)", data[:min(4, len(data))], to, err, receipt.Return))
	}
	return receipt
}

// Read makes a view call that must succeed.
func (r *Rig) Read(to common.Address, data []byte) []byte {
	return Must(r.Chain().Call(somnia.Msg{To: &to, Data: data}))
}

// Series is one of the devnet's own venue.
func (r *Rig) Series(asset string, window time.Duration) bindings.Series {
	series := bindings.Series{VenueId: r.Venue().VenueID(), Window: uint32(window / time.Second)}
	copy(series.Asset[:], asset)
	return series
}

// Policy buys Up for 5 in every window, under limits too wide to be met.
func (r *Rig) Policy(series ...bindings.Series) bindings.Policy {
	return bindings.Policy{
		Series:   series,
		Strategy: r.Strategies[0],
		Params:   [8]uint64{0, 5e6, 990_000, 0, 3},
		Limits: bindings.Limits{
			PerWindow:    r.Cash(5),
			DailyLoss:    r.Cash(1e5),
			Drawdown:     r.Cash(1e5),
			MaxPrice:     big.NewInt(990_000),
			MinSalePrice: big.NewInt(10_000),
			MaxSpread:    big.NewInt(1_000_000),
			MaxOpen:      4,
			Reserve:      new(big.Int),
			Cooldown:     big.NewInt(5),
			GasPerDay:    Coins(1000),
			EndsAt:       big.NewInt(r.Now().AddDate(10, 0, 0).Unix()),
		},
	}
}

// Create makes an agent with an owner of its own, and funds it with collateral and gas credit.
func (r *Rig) Create(policy bindings.Policy, cash, coins float64) *Agent {
	r.owners++
	a := &Agent{rig: r, Owner: common.BigToAddress(big.NewInt(0xa0000 + r.owners))}
	r.Chain().SetBalance(a.Owner, Coins(coins+100))
	created := r.Send(a.Owner, r.Factory, nil, FactoryABI.PackCreate([32]byte{'a'}, policy))
	a.Address = Must(FactoryABI.UnpackCreate(created.Return))
	if cash > 0 {
		amount := r.Cash(cash)
		Must(0, r.Venue().Mint(a.Owner, amount))
		r.Send(a.Owner, r.Venue().Addresses().Collateral, nil, TokenABI.PackApprove(a.Address, amount))
		a.Send(AgentABI.PackDeposit(amount))
	}
	if coins > 0 {
		r.Send(a.Owner, r.Hub, Coins(coins), HubABI.PackFund(a.Address))
	}
	return a
}

// Proof names a series' current market, or nothing if it has none.
func (r *Rig) Proof(series bindings.Series) bindings.Proof {
	for _, m := range r.Venue().Markets() {
		listed := r.Series(m.Asset, m.Window)
		listed.VenueId, listed.Creator = m.VenueID, series.Creator
		if listed == series && m.Expiry.After(r.Now()) {
			return bindings.Proof{MarketId: m.ID.Big(), Line: m.Line}
		}
	}
	return bindings.Proof{MarketId: new(big.Int), Line: new(big.Int)}
}

func (r *Rig) proves(series bindings.Series, proof bindings.Proof) bool {
	return Must(FinderABI.UnpackProve(r.Read(r.Finder, FinderABI.PackProve(series, proof)))).Expiry.Sign() != 0
}

// Send calls the agent as its owner.
func (a *Agent) Send(data []byte) *somnia.Receipt { return a.rig.Send(a.Owner, a.Address, nil, data) }

// Arm arms the agent with the current market of each of its series, where that can be proved.
func (a *Agent) Arm() *somnia.Receipt { return a.Send(a.PackArm()) }

// PackArm is the calldata that Arm sends.
func (a *Agent) PackArm() []byte {
	var proofs []bindings.Proof
	for _, series := range Must(AgentABI.UnpackPolicy(a.rig.Read(a.Address, AgentABI.PackPolicy()))).Series {
		proof := a.rig.Proof(series)
		if !a.rig.proves(series, proof) {
			proof.MarketId = new(big.Int)
		}
		proofs = append(proofs, proof)
	}
	return AgentABI.PackArm(proofs)
}

// Status is what the lens says of the agent.
func (a *Agent) Status() bindings.VaneLensStatus {
	return Must(LensABI.UnpackStatus(a.rig.Read(a.rig.Lens, LensABI.PackStatus(a.Address))))
}
