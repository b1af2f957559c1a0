package devnet

import (
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/deployment"
	"github.com/vane/vane/sdk/devnet/somnia"
)

// Deployment says where Vane's contracts are.
type Deployment = deployment.Addresses

// Deployment is all zeros on a bare devnet. The last test account supplied the hub's float.
func (d *Devnet) Deployment() Deployment { return d.deployment }

func (d *Devnet) deploy() error {
	at := d.venue.Addresses()
	venue := bindings.Venue{Module: at.Module, Outcomes: at.OutcomeToken, Collateral: at.Collateral, Feed: at.Feed}
	keyless := deployment.KeylessFor(somnia.ChainID)
	plan := deployment.Shared(somnia.ChainID, venue)
	d.deployment = plan.Addresses
	err := d.chain.Do(func(s *somnia.System) error {
		if len(s.Code(plan.Deployer)) == 0 {
			if _, err := s.Deploy(keyless.Sender, keyless.Data()); err != nil {
				return fmt.Errorf("deploy the Deployer: %w", err)
			}
		}
		for _, step := range append(plan.Steps, deployment.Bonds(plan.Deployer, plan.Implementation)) {
			if _, err := s.Exec(keyless.Sender, plan.Deployer, deployment.Call(plan.Deployer, step.Name, step.Code).Data); err != nil {
				return fmt.Errorf("deploy %s: %w", step.Name, err)
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	accounts := d.Accounts()
	supply := somnia.Msg{From: accounts[len(accounts)-1].Address, To: &d.deployment.Hub, Value: deployment.Float()}
	receipt, err := d.chain.Send(supply)
	if err != nil {
		return err
	}
	return receipt.Err()
}

// deployIfMissing adds this build's contracts to a loaded chain that has an earlier release's. Those run on beside them.
func (d *Devnet) deployIfMissing() error {
	factory, missing := d.deployment.Factory, false
	d.chain.View(func(s *somnia.System) { missing = factory != common.Address{} && len(s.Code(factory)) == 0 })
	if !missing {
		return nil
	}
	return d.deploy()
}
