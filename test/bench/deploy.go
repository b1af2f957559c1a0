package bench

import (
	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/deployment"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/sdk/devnet/somnia"
	"github.com/vane/vane/test/rig"
)

// Contract is one of a deployment's, with its size in bytes and the gas that deploying it takes.
type Contract struct {
	Name string `json:"name"`
	Size int    `json:"size"`
	Gas  uint64 `json:"gas"`
}

// Deploy deploys Vane in transactions that are charged at Somnia's prices.
func Deploy() (contracts []Contract) {
	net := rig.Must(devnet.New(devnet.Options{Bare: true}))
	defer net.Close()
	at := net.Venue().Addresses()
	dex := bindings.Venue{Module: at.Module, Outcomes: at.OutcomeToken, Collateral: at.Collateral, Feed: at.Feed}
	for _, step := range deployment.Plan(dex, new(deployment.Addresses)) {
		receipt := rig.Must(net.Chain().Send(somnia.Msg{From: net.Accounts()[0].Address, Data: step.Transaction()}))
		step.Created(rig.Must(receipt.Created, receipt.Err()))
		net.Chain().View(func(s *somnia.System) {
			contracts = append(contracts, Contract{step.Name, len(s.Code(*step.Address)), receipt.GasUsed})
		})
	}
	return contracts
}
