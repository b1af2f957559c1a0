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
// the others and to the network's DreamDEX. It cannot see what a constructor left in storage.
func (c *Client) Verify(ctx context.Context) error {
	d, err := c.Deployment(ctx)
	if err != nil {
		return err
	}
	if !slices.Contains(c.network.venues(), d.Venue) {
		return failf(ErrRefused, "the factory %s is for other venue contracts than this network's (module %s, collateral %s); do not fund its agents",
			d.Factory, d.Module, d.Collateral)
	}
	addresses := d.addresses()
	offered := len(addresses.Strategies)
	steps := deployment.Plan(d.binding(), addresses)
	if offered != len(addresses.Strategies) {
		return failf(ErrRefused, "the factory %s offers %d strategies and this build %d; use the release that deployed it", d.Factory, offered, len(addresses.Strategies))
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
		return failf(ErrRefused, "the code of %s is not this build's; use the release that deployed it, or do not trust it", strings.Join(differing, ", "))
	}
	return nil
}

// compareCode runs each step's constructor in a call, and compares the result with what is deployed.
func (c *Client) compareCode(ctx context.Context, steps []deployment.Step) ([]bool, error) {
	b := new(batch)
	var checks []func() (bool, error)
	for _, step := range steps {
		got := b.code(*step.Address)
		want := simulate(b, message{From: rehearsalAddress, Data: step.Code()}, raw).optional()
		checks = append(checks, func() (bool, error) {
			if missing(want.err) {
				return false, nil
			}
			// A contract may hold its own address.
			rehearsed := crypto.CreateAddress(rehearsalAddress, 0)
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
