// Package release1 is the first release of the contracts, frozen. Deployed contracts cannot change, so this keeps
// what later clients need to recognise and verify them and to get their users out. It must not import the generated
// bindings, which follow the present contracts.
package release1

import (
	"cmp"
	"context"
	"errors"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/internal/rpc"
)

// ErrOther means that a contract is not of this release.
var ErrOther = errors.New("not a contract of release 1")

// simulator runs constructors in calls. It has sent nothing, so what it creates has a known address.
var simulator = common.HexToAddress("0x72656c6561736531")

// Venue is where DreamDEX's contracts are.
type Venue struct{ Module, Outcomes, Collateral, Feed common.Address }

func (v Venue) arguments(more ...common.Address) []common.Address {
	return append([]common.Address{v.Module, v.Outcomes, v.Collateral, v.Feed}, more...)
}

// Deployment is where one deployment's contracts are.
type Deployment struct {
	Implementation, TradingDesk, SettlingDesk common.Address
	Venue                                     Venue
	// These are known only from a factory, since an agent does not name its own.
	Factory, Hub, Lens common.Address
	Strategies         []common.Address

	// lensCode stands in for a lens whose address is not known.
	lensCode []byte
}

// FromFactory finds the deployment of a factory for which [IsFactory] holds.
func FromFactory(ctx context.Context, conn *rpc.Conn, factory common.Address) (*Deployment, error) {
	b := new(rpc.Batch)
	implementation, hub := View[common.Address](b, factory, "IMPLEMENTATION"), View[common.Address](b, factory, "HUB")
	lens, offered := View[common.Address](b, factory, "LENS"), View[[]common.Address](b, factory, "strategies")
	if err := conn.Do(ctx, b); err != nil {
		return nil, err
	}
	d := &Deployment{Factory: factory, Implementation: implementation.Value, Hub: hub.Value, Lens: lens.Value, Strategies: offered.Value}
	return d, d.findDesks(ctx, conn)
}

// FromImplementation finds the deployment of the contract that an agent is a clone of, by way of a factory if that
// names it. The error is ErrOther if the contract is not of this release.
func FromImplementation(ctx context.Context, conn *rpc.Conn, implementation, factory common.Address) (*Deployment, error) {
	b := new(rpc.Batch)
	code, named := b.Code(factory), View[common.Address](b, factory, "IMPLEMENTATION").Optional()
	if err := conn.Do(ctx, b); err != nil {
		return nil, err
	}
	if IsFactory(code.Value) && named.Value == implementation {
		return FromFactory(ctx, conn, factory)
	}
	d := &Deployment{Implementation: implementation}
	return d, d.findDesks(ctx, conn)
}

func (d *Deployment) findDesks(ctx context.Context, conn *rpc.Conn) error {
	b := new(rpc.Batch)
	code := b.Code(d.Implementation)
	trading := View[common.Address](b, d.Implementation, "TRADING_DESK").Optional()
	settling := View[common.Address](b, d.Implementation, "SETTLING_DESK").Optional()
	if err := conn.Do(ctx, b); err != nil {
		return err
	}
	if fingerprint(code.Value) != AgentFingerprint {
		return ErrOther
	}
	if err := cmp.Or(trading.Err, settling.Err); err != nil {
		return err
	}
	d.TradingDesk, d.SettlingDesk = trading.Value, settling.Value

	b = new(rpc.Batch)
	venue, lens := View[Venue](b, d.TradingDesk, "venue"), new(rpc.Answer[[]byte])
	if d.Lens == (common.Address{}) {
		lens = construct(b, creation("VaneLens", d.TradingDesk))
	}
	err := conn.Do(ctx, b)
	d.Venue, d.lensCode = venue.Value, lens.Value
	return err
}

// construct runs a constructor in a call, and gives the runtime code.
func construct(b *rpc.Batch, creation []byte) *rpc.Answer[[]byte] {
	return rpc.Simulate(b, rpc.Message{From: simulator, Data: creation}, rpc.Raw)
}

// Bonds picks out the addresses that hold this deployment's VaneBonds.
func (d *Deployment) Bonds(ctx context.Context, conn *rpc.Conn, candidates []common.Address) (genuine []common.Address, err error) {
	b := new(rpc.Batch)
	launchers := make([]*rpc.Answer[common.Address], len(candidates))
	for i, candidate := range candidates {
		launchers[i] = View[common.Address](b, candidate, "LAUNCHER").Optional()
	}
	if err := conn.Do(ctx, b); err != nil {
		return nil, err
	}
	for i, launcher := range launchers {
		if launcher.Err != nil && !rpc.Missing(launcher.Err) {
			return nil, launcher.Err
		}
		// Anything may claim a launcher. Only VaneBonds can be at the address that follows from it.
		if bondsAddress(launcher.Value, d.Implementation) == candidates[i] {
			genuine = append(genuine, candidates[i])
		}
	}
	return genuine, nil
}
