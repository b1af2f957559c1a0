package vane

import (
	"context"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/release1"
	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/internal/strategy"
	"github.com/vane/vane/sdk/remedy"
)

// Release is the release of the contracts that this package deploys.
const Release = 2

// ErrEarlierRelease means that an agent, hub or deployment is of an earlier release of the contracts. Those can be
// read and left, but nothing new can be started on them. It also matches ErrRefused.
var ErrEarlierRelease = remedy.Migrate.For(fmt.Errorf("%w: earlier release", ErrRefused))

// needPresent refuses an action unless the deployment is of the present release.
func (d *Deployment) needPresent(action string) error {
	if d.Release == Release {
		return nil
	}
	return errs.Errorf(ErrEarlierRelease, "cannot %s: these contracts are of release %d, which can only be read and left", action, d.Release)
}

// earlierFactory is where the network may have a factory of release 1, or zero.
func (c *Client) earlierFactory() common.Address {
	if c.network.Factory == (common.Address{}) && c.conn.ChainID() == DevnetChainID {
		return release1.DevnetFactory
	}
	return c.network.Factory
}

// release1Of gives the release 1 deployment of an agent implementation. The error is release1.ErrOther if it has none.
func (c *Client) release1Of(ctx context.Context, implementation common.Address) (*Deployment, error) {
	if known, ok := c.earlier.Load(implementation); ok {
		return known.(*Deployment), nil
	}
	frozen, err := release1.FromImplementation(ctx, c.conn, implementation, c.earlierFactory())
	if err != nil {
		return nil, err
	}
	return c.describeRelease1(ctx, frozen)
}

func (c *Client) describeRelease1(ctx context.Context, frozen *release1.Deployment) (*Deployment, error) {
	d := &Deployment{
		Release: 1, Factory: frozen.Factory, Hub: frozen.Hub, Lens: frozen.Lens, Implementation: frozen.Implementation,
		TradingDesk: frozen.TradingDesk, SettlingDesk: frozen.SettlingDesk, Venue: Venue(frozen.Venue), release1: frozen,
	}
	b := new(rpc.Batch)
	decimals := rpc.View(b, d.Collateral, codec.Token().PackDecimals(), codec.Token().UnpackDecimals)
	var described []*rpc.Answer[Strategy]
	for _, address := range frozen.Strategies {
		described = append(described, strategy.Contract{Strategy: Strategy{Address: address}}.Describe(b))
	}
	if err := c.conn.Do(ctx, b); err != nil {
		return nil, err
	}
	d.Decimals = decimals.Value
	for _, s := range described {
		d.Strategies = append(d.Strategies, s.Value)
	}
	c.earlier.Store(d.Implementation, d)
	return d, nil
}

// These reads differ between releases. Each gives its answer in the present release's types.

func (d *Deployment) askStatus(b *rpc.Batch, agent common.Address) *rpc.Answer[bindings.VaneLensStatus] {
	if d.release1 != nil {
		return release1.ViewLens[bindings.VaneLensStatus](b, d.release1, "status", agent)
	}
	return rpc.View(b, d.Lens, codec.Lens().PackStatus(agent), codec.Lens().UnpackStatus)
}

func (d *Deployment) askCheckpoints(b *rpc.Batch, agent common.Address, most *big.Int) *rpc.Answer[[]bindings.Checkpoint] {
	if d.release1 != nil {
		return release1.ViewLens[[]bindings.Checkpoint](b, d.release1, "checkpoints", agent, most)
	}
	return rpc.View(b, d.Lens, codec.Lens().PackCheckpoints(agent, most), codec.Lens().UnpackCheckpoints)
}

func (d *Deployment) askHubStatus(b *rpc.Batch, hub common.Address) *rpc.Answer[bindings.VaneLensHubStatus] {
	if d.release1 != nil {
		return release1.ViewLens[bindings.VaneLensHubStatus](b, d.release1, "hubStatus", hub)
	}
	return rpc.View(b, d.Lens, codec.Lens().PackHubStatus(hub), codec.Lens().UnpackHubStatus)
}

// view calls an agent or a hub. For the present release it needs the call's data and decoder, and for release 1
// the function's name and arguments.
func view[T any](b *rpc.Batch, d *Deployment, to common.Address, data []byte, unpack func([]byte) (T, error), function string, args ...any) *rpc.Answer[T] {
	if d.release1 != nil {
		return release1.View[T](b, to, function, args...)
	}
	return rpc.View(b, to, data, unpack)
}

// creditWithdrawn is the gas credit that a hub paid out in a transaction.
func (d *Deployment) creditWithdrawn(receipt *Receipt, hub common.Address) (total Amount) {
	if d.release1 != nil {
		return amount.Coins(release1.CreditWithdrawn(receipt.Logs, hub))
	}
	for _, event := range rpc.Events(receipt.Logs, hub, codec.Hub().UnpackCreditWithdrawnEvent) {
		total = total.Add(amount.Coins(event.Amount))
	}
	return total
}
