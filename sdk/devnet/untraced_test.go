package devnet_test

import (
	"encoding/hex"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/sdk/devnet/somnia"
	"github.com/vane/vane/test/testworld"
)

func TestAnUntracedChainGivesEveryTransactionTheSameGasAndOutcome(t *testing.T) {
	life := func(untraced bool) (outcomes []string) {
		w := testworld.New(t, devnet.Options{Seed: 2, Untraced: untraced})
		w.Chain().OnFrames(func(r *somnia.Receipt, frames []somnia.Frame) {
			outcomes = append(outcomes, fmt.Sprint(r.Block, r.GasUsed, r.Failure, hex.EncodeToString(r.Return), len(r.Logs), frames))
		})
		for _, strategy := range []string{"fixed", "ladder", "oracle"} {
			w.Launch(strategy, testworld.Policy(t, "strategy", strategy), "500", "20")
		}
		// The faults bring cold state, reverts, and frames that run out of gas.
		for _, fault := range []string{"voids=0.5", "cold-state", "orders-revert-unknown", "orders-revert-unknown=off", "order-gas=100000000"} {
			w.Fault(fault)
			w.Advance(10 * time.Minute)
		}
		return outcomes
	}
	traced, untraced := life(false), life(true)
	require.Len(t, untraced, len(traced))
	for i := range traced {
		require.Equal(t, traced[i], untraced[i], "transaction %d", i)
	}
	assert.Greater(t, len(traced), 200)
}
