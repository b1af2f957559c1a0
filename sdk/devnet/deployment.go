package devnet

import (
	"errors"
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
		if _, err := s.Deploy(keyless.Sender, keyless.Data()); err != nil {
			return fmt.Errorf("deploy the Deployer: %w", err)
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

// checkDeployment refuses a loaded chain whose Vane contracts are another build's, and so at other addresses.
func (d *Devnet) checkDeployment() (err error) {
	d.chain.View(func(s *somnia.System) {
		if factory := d.deployment.Factory; factory != (common.Address{}) && len(s.Code(factory)) == 0 {
			err = errors.New("it holds the contracts of another release of Vane; use that release, or start a new file")
		}
	})
	return err
}
