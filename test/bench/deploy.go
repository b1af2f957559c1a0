package bench

import (
	"github.com/ethereum/go-ethereum/common"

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
	plan, keyless := deployment.Shared(somnia.ChainID, dex), deployment.KeylessFor(somnia.ChainID)
	record := func(name string, address common.Address, message somnia.Msg) {
		receipt := rig.Must(net.Chain().Send(message))
		net.Chain().View(func(s *somnia.System) {
			contracts = append(contracts, Contract{name, len(s.Code(address)), rig.Must(receipt.GasUsed, receipt.Err())})
		})
	}
	net.Chain().SetBalance(keyless.Sender, keyless.Cost())
	record("Deployer", plan.Deployer, somnia.Msg{From: keyless.Sender, Data: keyless.Data(), Gas: keyless.Gas()})
	for _, step := range plan.Steps {
		call := deployment.Call(plan.Deployer, step.Name, step.Code)
		record(step.Name, step.Address, somnia.Msg{From: net.Accounts()[0].Address, To: call.To, Data: call.Data})
	}
	return contracts
}
