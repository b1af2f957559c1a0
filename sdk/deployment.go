package vane

import (
	"context"
	"errors"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/release1"
)

// Deployment is where Vane's contracts are on a network. None of it can change.
type Deployment struct {
	// Release is that of the contracts. One before the package's own [Release] can only be read and left.
	Release        int            `json:"release"`
	Factory        common.Address `json:"factory"`
	Hub            common.Address `json:"hub"`
	Lens           common.Address `json:"lens"`
	Implementation common.Address `json:"implementation"`
	TradingDesk    common.Address `json:"trading_desk"`
	SettlingDesk   common.Address `json:"settling_desk"`
	PolicyDesk     common.Address `json:"policy_desk"`
	// Finder is the shared hub's.
	Finder common.Address `json:"finder"`
	// Deployer puts any creation code at an address that follows from that code alone.
	Deployer common.Address `json:"deployer"`
	Venue
	// Decimals are those of the collateral, and of contracts.
	Decimals uint8 `json:"decimals"`
	// Strategies are those that the factory offers by name.
	Strategies []Strategy `json:"strategies"`
	// EarlierFactory is the network's factory of an earlier release, if it has one beside this deployment.
	EarlierFactory common.Address `json:"earlier_factory,omitzero"`

	// release1 is nil for the present release.
	release1 *release1.Deployment
}

func (d *Deployment) cash(units *big.Int) Amount { return NewAmount(units, d.Decimals) }

// Deployment finds the network's contracts from its factory. If that is of an earlier release, the shared
// deployment of the present one takes its place as soon as there is one. The caller must not change the result.
func (c *Client) Deployment(ctx context.Context) (*Deployment, error) {
	return c.discover().finish(ctx)
}

// deploymentOrVenue is for what works where Vane is not deployed too.
func (c *Client) deploymentOrVenue(ctx context.Context) (*Deployment, error) {
	d, err := c.Deployment(ctx)
	if errors.Is(err, ErrNotDeployed) {
		return c.findVenue(ctx)
	}
	return d, err
}

func (v Venue) binding() bindings.Venue { return bindings.Venue(v) }
