package vane

import (
	"bytes"
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/vane/vane/internal/deployment"
	"github.com/vane/vane/internal/errs"
)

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
	matches, err := c.compareCode(ctx, steps)
	if err != nil {
		return err
	}
	var differing []string
	for i, step := range steps {
		if !matches[i] {
			differing = append(differing, step.Name+" at "+step.Address.Hex())
		}
	}
	if len(differing) > 0 {
		return errs.Errorf(ErrRefused, "the code of %s is not this build's; use the release that deployed it, or do not trust it", strings.Join(differing, ", "))
	}
	return nil
}

// verifyHub checks another hub for the deployment, as Verify does its first.
func (c *Client) verifyHub(ctx context.Context, hub common.Address) error {
	d, err := c.Deployment(ctx)
	if err != nil {
		return err
	}
	addresses := d.addresses()
	addresses.Hub = hub
	matches, err := c.compareCode(ctx, []deployment.Step{deployment.Hub(addresses)})
	if err == nil && !matches[0] {
		err = errs.Errorf(ErrRefused, "the hub %s was not deployed by this build for this deployment; use the release that deployed it, or do not trust it", hub)
	}
	return err
}

// compareCode runs each step's constructor in a call, and compares the result with what is deployed.
func (c *Client) compareCode(ctx context.Context, steps []deployment.Step) ([]bool, error) {
	b := new(batch)
	var checks []func() (bool, error)
	for _, step := range steps {
		got := b.code(*step.Address)
		want := simulate(b, message{From: simulatedAddress, Data: step.Code()}, raw).optional()
		var launcher *answer[common.Address]
		if step.Launched {
			launcher = view(b, *step.Address, hubABI().PackLauncher(), hubABI().UnpackLauncher).optional()
		}
		checks = append(checks, func() (bool, error) {
			if slices.Contains(step.Released, crypto.Keccak256Hash(got.value)) {
				return true, nil
			}
			if missing(want.err) {
				return false, nil
			}
			if launcher != nil && launcher.err != nil && !missing(launcher.err) {
				return false, launcher.err
			}
			if launcher != nil && step.AddressAfter(launcher.value) != *step.Address {
				return false, nil
			}
			// A contract may hold its own address.
			rehearsed := crypto.CreateAddress(simulatedAddress, 0)
			return bytes.Equal(got.value, bytes.ReplaceAll(want.value, rehearsed[:], step.Address[:])), want.err
		})
	}
	err := c.do(ctx, b)
	matches := make([]bool, len(steps))
	for i := 0; i < len(steps) && err == nil; i++ {
		var failure error
		matches[i], failure = checks[i]()
		matches[i] = matches[i] && *steps[i].Address != common.Address{}
		err = cmp.Or(err, failure)
	}
	return matches, err
}
