package vane

import (
	"cmp"
	"context"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/internal/deployment"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/release1"
)

type (
	// DeployOptions says what to deploy. The zero value deploys what is missing of the network's shared deployment,
	// and then supplies its float. HubOnly makes a private hub instead. Float is the signer's part of the float, and
	// NoFloat leaves it all to others. Save and Progress let a failed attempt be resumed.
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

// PlanDeploy prices what is left of a deployment, and sends nothing.
func (c *Client) PlanDeploy(ctx context.Context, options DeployOptions) (*DeployPlan, error) {
	job, err := c.deployJob(ctx, options)
	if err != nil {
		return nil, err
	}
	return job.Price(ctx, c.sender())
}

// Deploy deploys what is missing of the network's shared deployment, and supplies its hub's float. The addresses are
// the same whoever deploys. It sends nothing if somebody already has, or unless the signer can pay for all of it.
func (c *Client) Deploy(ctx context.Context, options DeployOptions) (*Deployed, error) {
	job, err := c.deployJob(ctx, options)
	if err == nil {
		err = job.Run(ctx, c.sender())
	}
	if err != nil {
		return nil, err
	}
	deployed := &Deployed{Factory: job.Factory, Hub: job.Hub, Network: c.Network()}
	deployed.Network.Factory = deployed.Factory
	return deployed, nil
}

func (c *Client) deployJob(ctx context.Context, options DeployOptions) (deployment.Job, error) {
	// A lagging node would show steps as missing that are done, and the float would be supplied twice.
	d, err := new(Deployment), c.conn.CatchUp(ctx)
	if err != nil {
		return deployment.Job{}, err
	}
	if options.HubOnly {
		if d, err = c.Deployment(ctx); err == nil {
			err = d.needPresent("deploy a hub")
		}
	} else {
		d.Venue, _, err = c.FindVenue(ctx)
	}
	if err != nil {
		return deployment.Job{}, err
	}
	chainID := cmp.Or(c.network.ChainID, c.conn.ChainID())
	plan := deployment.NewPlan(cmp.Or(d.Deployer, deployment.Deployer(chainID)), d.binding())
	if options.HubOnly {
		err = plan.Verify(ctx, c.conn, d.Factory)
	}
	return deployment.NewJob(plan, chainID, c.Account(), options), err
}

// Verify checks that every contract of the deployment has the code of its release, wired to the
// others and to the network's DreamDEX, and that each began with its real constructor.
func (c *Client) Verify(ctx context.Context) error {
	d, err := c.Deployment(ctx)
	if err != nil {
		return err
	}
	if same, err := c.isNetworksVenue(ctx, d.Venue); err != nil {
		return err
	} else if !same {
		return errs.Errorf(ErrRefused, "the factory %s is for other venue contracts than this network's (module %s, collateral %s); do not fund its agents",
			d.Factory, d.Module, d.Collateral)
	}
	if d.release1 != nil {
		return d.release1.Verify(ctx, c.conn)
	}
	if d.EarlierFactory != (common.Address{}) {
		earlier, err := release1.FromFactory(ctx, c.conn, d.EarlierFactory)
		if err == nil {
			err = earlier.Verify(ctx, c.conn)
		}
		if err != nil {
			return err
		}
	}
	return deployment.NewPlan(d.Deployer, d.binding()).Verify(ctx, c.conn, d.Factory)
}
