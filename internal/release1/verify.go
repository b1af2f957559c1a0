package release1

import (
	"bytes"
	"context"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/rpc"
)

// Verify checks that each known contract of the deployment has this release's code, wired to the others. The addresses
// of the hub and the factory must also show that their real constructors ran.
func (d *Deployment) Verify(ctx context.Context, conn *rpc.Conn) error {
	v := verification{batch: new(rpc.Batch)}
	v.sameCode("SettlingDesk", d.SettlingDesk, d.Venue.arguments()...)
	v.sameCode("TradingDesk", d.TradingDesk, d.Venue.arguments(d.SettlingDesk)...)
	v.sameCode("VaneAgent", d.Implementation, d.TradingDesk)
	if d.Factory != (common.Address{}) {
		b := new(rpc.Batch)
		finder := View[common.Address](b, d.Hub, "FINDER").Optional()
		if err := conn.Do(ctx, b); err != nil {
			return err
		}
		v.sameCode("VaneFinder", finder.Value, d.Venue.Module, d.Venue.Collateral)
		v.sameCode("VaneLens", d.Lens, d.TradingDesk)
		v.launched("VaneHub", d.Hub, d.Implementation, finder.Value)
		// The list of strategies is encoded as its offset, its length and its items.
		offset, length := common.BytesToAddress([]byte{4 * common.HashLength}), common.BytesToAddress([]byte{byte(len(d.Strategies))})
		v.launched("VaneFactory", d.Factory, append([]common.Address{d.Implementation, d.Hub, d.Lens, offset, length}, d.Strategies...)...)
		for _, strategy := range d.Strategies {
			code := v.batch.Code(strategy)
			v.add("the strategy", strategy, func() (bool, error) { return StrategyName(code.Value) != "", nil })
		}
	}
	return v.run(ctx, conn)
}

// verification is some checks whose requests travel together. Each gives the contract that fails it, or "".
type verification struct {
	batch  *rpc.Batch
	checks []func() (string, error)
}

func (v *verification) add(contract string, address common.Address, passes func() (bool, error)) {
	v.checks = append(v.checks, func() (string, error) {
		ok, err := passes()
		if ok || err != nil && !rpc.Missing(err) {
			return "", err
		}
		return contract + " at " + address.Hex(), nil
	})
}

func (v *verification) sameCode(contract string, address common.Address, arguments ...common.Address) {
	got, want := v.batch.Code(address), construct(v.batch, creation(contract, arguments...)).Optional()
	v.add(contract, address, func() (bool, error) {
		// A contract may hold its own address.
		simulated := crypto.CreateAddress(simulator, 0)
		return want.Err == nil && bytes.Equal(got.Value, bytes.ReplaceAll(want.Value, simulated[:], address[:])), want.Err
	})
}

func (v *verification) launched(contract string, address common.Address, arguments ...common.Address) {
	launcher := View[common.Address](v.batch, address, "launcher").Optional()
	v.add(contract, address, func() (bool, error) {
		return launched(launcher.Value, creation(contract, arguments...)) == address, launcher.Err
	})
}

func (v *verification) run(ctx context.Context, conn *rpc.Conn) error {
	if err := conn.Do(ctx, v.batch); err != nil {
		return err
	}
	var differing []string
	for _, check := range v.checks {
		if contract, err := check(); err != nil {
			return err
		} else if contract != "" {
			differing = append(differing, contract)
		}
	}
	if len(differing) > 0 {
		return errs.Errorf(errs.ErrRefused, "the code of %s is not that of release 1; do not trust it", strings.Join(differing, ", "))
	}
	return nil
}
