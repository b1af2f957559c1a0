package vane

import (
	"context"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/internal/deployment"
	"github.com/vane/vane/internal/errs"
)

type (
	// DeployOptions says what to deploy. The zero value deploys everything and supplies the usual float. HubOnly
	// deploys one more hub, Float is what to supply it with, and Save and Progress let a failed attempt be resumed.
	DeployOptions = deployment.Options
	// DeployProgress is how far a deployment has got. Stored as JSON and passed back, it resumes one.
	DeployProgress = deployment.Progress
	// DeployPlan is the Steps of a deployment, with their Cost in coins, the Float, and what the signer will Need.
	DeployPlan = deployment.Quote
	// DeployStep is one contract of a plan.
	DeployStep = deployment.StepCost
)

// Deployed is a finished deployment.
type Deployed struct {
	Factory common.Address `json:"factory"`
	Hub     common.Address `json:"hub"`
	// Network is the client's, with the factory filled in.
	Network Network `json:"network"`
}

// PlanDeploy prices a deployment, and sends nothing. It trusts no part of Progress that the chain does not bear out.
func (c *Client) PlanDeploy(ctx context.Context, options DeployOptions) (*DeployPlan, error) {
	job, err := c.deployJob(ctx, options)
	if err != nil {
		return nil, err
	}
	return job.Price(ctx, c.sender())
}

// Deploy deploys Vane and supplies its hub's float. It sends nothing unless the signer can pay for all of it.
func (c *Client) Deploy(ctx context.Context, options DeployOptions) (*Deployed, error) {
	job, err := c.deployJob(ctx, options)
	if err == nil {
		err = job.Run(ctx, c.sender())
	}
	if err != nil {
		return nil, err
	}
	deployed := &Deployed{Factory: job.Addresses.Factory, Hub: job.Addresses.Hub, Network: c.Network()}
	deployed.Network.Factory = deployed.Factory
	return deployed, nil
}

func (c *Client) deployJob(ctx context.Context, options DeployOptions) (job deployment.Job, err error) {
	job = deployment.Job{Options: options, Addresses: new(deployment.Addresses)}
	var d *Deployment
	if options.HubOnly {
		if d, err = c.Deployment(ctx); err == nil {
			job.Addresses = d.addresses()
			job.Steps = []deployment.Step{deployment.Hub(job.Addresses)}
		}
	} else if d, err = c.findVenue(ctx); err == nil {
		job.Steps = deployment.Plan(d.binding(), job.Addresses)
	}
	return job, err
}

func (d *Deployment) addresses() *deployment.Addresses {
	a := &deployment.Addresses{
		SettlingDesk: d.SettlingDesk, TradingDesk: d.TradingDesk, Implementation: d.Implementation,
		Finder: d.Finder, Hub: d.Hub, Lens: d.Lens, Factory: d.Factory,
	}
	for _, s := range d.Strategies {
		a.Strategies = append(a.Strategies, s.Address)
	}
	return a
}

// Verify checks that every contract of the deployment has the code that this build would deploy, wired to
// the others and to the network's DreamDEX. A strategy may also be an earlier release's. The addresses of the
// hub and the factory must show that their real constructors ran, since another could have planted credits,
// markets or agents in their storage.
func (c *Client) Verify(ctx context.Context) error {
	d, err := c.Deployment(ctx)
	if err != nil {
		return err
	}
	if !slices.Contains(c.network.venues(), d.Venue) {
		return errs.Errorf(ErrRefused, "the factory %s is for other venue contracts than this network's (module %s, collateral %s); do not fund its agents",
			d.Factory, d.Module, d.Collateral)
	}
	addresses := d.addresses()
	offered := len(addresses.Strategies)
	steps := deployment.Plan(d.binding(), addresses)
	if offered != len(addresses.Strategies) {
		return errs.Errorf(ErrRefused, "the factory %s offers %d strategies and this build %d; use the release that deployed it", d.Factory, offered, len(addresses.Strategies))
	}
	return deployment.Verify(ctx, c.conn, steps)
}

// verifyHub checks another hub for the deployment, as Verify does its first.
func (c *Client) verifyHub(ctx context.Context, d *Deployment, hub common.Address) error {
	addresses := d.addresses()
	addresses.Hub = hub
	return deployment.Verify(ctx, c.conn, []deployment.Step{deployment.Hub(addresses)})
}
