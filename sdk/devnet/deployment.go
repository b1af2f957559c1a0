package devnet

import (
	"fmt"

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
	err := d.chain.Do(func(s *somnia.System) (err error) {
		for _, step := range deployment.Plan(venue, &d.deployment) {
			if *step.Address, err = s.Deploy(deployment.DevnetDeployer, step.Code()); err != nil {
				return fmt.Errorf("deploy %s: %w", step.Name, err)
			}
		}
		if _, err := s.Deploy(deployment.DevnetBondsDeployer, deployment.BondsLauncher(d.deployment.Implementation)); err != nil {
			return fmt.Errorf("deploy VaneBonds: %w", err)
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
