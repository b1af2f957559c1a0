package vane

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/deployment"
	"github.com/vane/vane/internal/errs"
)

// What Somnia charges to deploy. A step cannot be estimated by the node until those before it are mined.
const (
	gasPerCodeByte = 3125 + 160
	gasPerContract = 1_500_000
)

// DeployProgress is how far a deployment has got. Stored as JSON and passed back, it resumes one.
type DeployProgress struct {
	// Contracts holds, by name, the address that each step's transaction has created so far.
	Contracts map[string]common.Address `json:"contracts"`
	// Pending is a transaction that may have been sent.
	Pending *Signed `json:"pending,omitempty"`
}

// DeployOptions says what to deploy. The zero value deploys everything and supplies the usual float.
type DeployOptions struct {
	// HubOnly deploys one more hub for the client's deployment, for an owner who would rather run alone.
	HubOnly bool
	// Float is supplied to the hub by the signer, who can take it back. The default is [Float].
	Float Amount
	// Progress is what Save was last given by an attempt that did not finish.
	Progress DeployProgress
	// Save is called before and after each transaction. If it fails, nothing more is sent.
	Save func(DeployProgress) error
}

// DeployStep is one contract of a plan.
type DeployStep struct {
	Name string `json:"name"`
	// Gas and Cost are upper estimates, and zero for a step that is Done.
	Gas  uint64 `json:"gas"`
	Cost Amount `json:"cost"`
	Done bool   `json:"done"`
}

// DeployPlan is what is left of a deployment, and its price in coins.
type DeployPlan struct {
	Steps []DeployStep `json:"steps"`
	// Cost is spent on gas. Float goes to the hub, and can be reclaimed.
	Cost  Amount `json:"cost"`
	Float Amount `json:"float"`
	// Need is what the signer must hold to start, which includes a margin that is not spent.
	Need    Amount `json:"need"`
	Balance Amount `json:"balance"`

	addresses *deployment.Addresses
	steps     []deployment.Step
}

// Deployed is a finished deployment.
type Deployed struct {
	Factory common.Address `json:"factory"`
	Hub     common.Address `json:"hub"`
	// Network is the client's, with the factory filled in.
	Network Network `json:"network"`
}

// PlanDeploy prices a deployment, and sends nothing. It trusts no part of Progress that the chain does not bear out.
func (c *Client) PlanDeploy(ctx context.Context, options DeployOptions) (*DeployPlan, error) {
	plan := &DeployPlan{addresses: new(deployment.Addresses), Float: cmp.Or(options.Float, Float())}
	if plan.Float.Cmp(Float()) < 0 {
		return nil, errs.BadInput("a hub needs a float of at least %s", Float())
	}
	if options.HubOnly {
		d, err := c.Deployment(ctx)
		if err != nil {
			return nil, err
		}
		plan.addresses = d.addresses()
		plan.steps = []deployment.Step{deployment.Hub(plan.addresses)}
	} else {
		d, err := c.findVenue(ctx)
		if err != nil {
			return nil, err
		}
		plan.steps = deployment.Plan(d.binding(), plan.addresses)
	}
	done := 0
	for _, step := range plan.steps {
		*step.Address = common.Address{}
		if created := options.Progress.Contracts[step.Name]; created != (common.Address{}) {
			step.Created(created)
			done++
		}
	}
	matches, err := c.compareCode(ctx, plan.steps[:done])
	if err != nil {
		return nil, err
	}
	done = slices.Index(append(matches, false), false)

	b := new(batch)
	price, balance, float := b.quantity("eth_gasPrice"), b.balance(c.Account()), &answer[*big.Int]{value: new(big.Int)}
	if slices.ContainsFunc(plan.steps[:done], func(s deployment.Step) bool { return s.Address == &plan.addresses.Hub }) {
		float = view(b, plan.addresses.Hub, hubABI().PackFloat(), hubABI().UnpackFloat)
	}
	if err := c.do(ctx, b); err != nil {
		return nil, err
	}
	var largest uint64
	for i, step := range plan.steps {
		s := DeployStep{Name: step.Name, Done: i < done}
		if !s.Done {
			s.Gas = gasPerContract + gasPerCodeByte*uint64(len(step.Transaction()))
			s.Cost = amount.Coins(price.value).Times(int64(s.Gas))
		}
		plan.Steps, plan.Cost, largest = append(plan.Steps, s), plan.Cost.Add(s.Cost), max(largest, s.Gas)
	}
	plan.Float = plan.Float.Sub(amount.Min(plan.Float, amount.Coins(float.value)))
	// The float is sent last, so until then it is also the margin that each transaction must hold.
	margin := mostFee(largest+largest/2+spareGas, price.value)
	plan.Need = plan.Cost.Add(slices.MaxFunc([]Amount{margin, plan.Float.Add(mostFee(fundingGas, price.value))}, Amount.Cmp))
	plan.Balance = amount.Coins(balance.value)
	return plan, nil
}

// Deploy deploys Vane and supplies its hub's float. It sends nothing unless the signer can pay for all of it.
func (c *Client) Deploy(ctx context.Context, options DeployOptions) (*Deployed, error) {
	if c.signer == nil || c.keyless() {
		return nil, errs.BadInput("deploying needs a key, since each contract names those before it")
	}
	progress := DeployProgress{Contracts: map[string]common.Address{}}
	maps.Copy(progress.Contracts, options.Progress.Contracts)
	save := func(pending *Signed) error {
		if options.Save == nil {
			return nil
		}
		return options.Save(DeployProgress{maps.Clone(progress.Contracts), pending})
	}
	if err := c.finishPending(ctx, options.Progress.Pending, progress.Contracts); err != nil {
		return nil, err
	}
	options.Progress = progress
	plan, err := c.PlanDeploy(ctx, options)
	if err != nil {
		return nil, err
	}
	if err := c.afford(plan.Balance, plan.Need, "deploy and supply the hub's float"); err != nil {
		return nil, err
	}
	for i, step := range plan.steps {
		if plan.Steps[i].Done {
			continue
		}
		receipt, err := c.SendKept(ctx, Call{Purpose: deployPurpose + step.Name, Data: step.Transaction()}, save)
		if err != nil {
			return nil, err
		}
		step.Created(receipt.Contract)
		progress.Contracts[step.Name] = receipt.Contract
		if err := save(nil); err != nil {
			return nil, err
		}
	}
	if !plan.Float.IsZero() {
		if _, err := c.SendKept(ctx, supplyCall(plan.addresses.Hub, plan.Float), save); err != nil {
			return nil, err
		}
	}
	deployed := &Deployed{Factory: plan.addresses.Factory, Hub: plan.addresses.Hub, Network: c.Network()}
	deployed.Network.Factory = deployed.Factory
	return deployed, save(nil)
}

const deployPurpose = "deploy "

// finishPending sees an interrupted transaction through, so that its step is not paid for twice.
func (c *Client) finishPending(ctx context.Context, pending *Signed, contracts map[string]common.Address) error {
	if pending == nil {
		return nil
	}
	// The stored transaction may be another process's, and may be in already.
	again := &Signed{Transaction: pending.Transaction, Hash: pending.Hash, Raw: pending.Raw}
	if err := c.Broadcast(ctx, again); err != nil && !errors.Is(err, ErrUnknownOutcome) {
		return err
	}
	receipt, err := c.Wait(ctx, again)
	if unknown, ok := errors.AsType[*UnknownOutcomeError](err); ok && !unknown.NonceUsed {
		return err
	}
	// Any other failure is final, and the plan, which reads the chain, takes that step again.
	if err == nil && pending.To == nil && len(pending.Purpose) > len(deployPurpose) {
		contracts[pending.Purpose[len(deployPurpose):]] = receipt.Contract
	}
	return ctx.Err()
}
