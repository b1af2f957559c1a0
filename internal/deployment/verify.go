package deployment

import (
	"bytes"
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/rpc"
)

// simulator runs constructors in calls. It has sent nothing, so what it creates has a known address.
var simulator = common.HexToAddress("0x766572696679")

// Verify returns an error that names each step whose contract is not what the step deploys.
func Verify(ctx context.Context, conn *rpc.Conn, steps []Step) error {
	matches, err := Compare(ctx, conn, steps)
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
		return errs.Errorf(errs.ErrRefused, "the code of %s is not this build's; use the release that deployed it, or do not trust it", strings.Join(differing, ", "))
	}
	return nil
}

// Compare runs each step's constructor in a call, and compares the result with what is deployed.
func Compare(ctx context.Context, conn *rpc.Conn, steps []Step) ([]bool, error) {
	b := new(rpc.Batch)
	var checks []func() (bool, error)
	for _, step := range steps {
		got := b.Code(*step.Address)
		want := rpc.Simulate(b, rpc.Message{From: simulator, Data: step.Code()}, rpc.Raw).Optional()
		var launcher *rpc.Answer[common.Address]
		if step.Launched {
			launcher = rpc.View(b, *step.Address, codec.Hub().PackLauncher(), codec.Hub().UnpackLauncher).Optional()
		}
		checks = append(checks, func() (bool, error) {
			if slices.Contains(step.Released, crypto.Keccak256Hash(got.Value)) {
				return true, nil
			}
			if rpc.Missing(want.Err) {
				return false, nil
			}
			if launcher != nil && launcher.Err != nil && !rpc.Missing(launcher.Err) {
				return false, launcher.Err
			}
			if launcher != nil && step.AddressAfter(launcher.Value) != *step.Address {
				return false, nil
			}
			// A contract may hold its own address.
			simulated := crypto.CreateAddress(simulator, 0)
			return bytes.Equal(got.Value, bytes.ReplaceAll(want.Value, simulated[:], step.Address[:])), want.Err
		})
	}
	err := conn.Do(ctx, b)
	matches := make([]bool, len(steps))
	for i := 0; i < len(steps) && err == nil; i++ {
		var failure error
		matches[i], failure = checks[i]()
		matches[i] = matches[i] && *steps[i].Address != common.Address{}
		err = cmp.Or(err, failure)
	}
	return matches, err
}
