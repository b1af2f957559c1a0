package vane_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/sdk/devnet/somnia"
	"github.com/vane/vane/test/rig"
	"github.com/vane/vane/test/testworld"
)

func TestAStrategysErrorReachesTheHistory(t *testing.T) {
	message := func(text string) []byte {
		arguments := abi.Arguments{{Type: rig.Must(abi.NewType("string", "", nil))}}
		return append(common.FromHex("08c379a0"), rig.Must(arguments.Pack(text))...)
	}
	// Code that reverts with whatever follows it.
	revertWithRest := common.FromHex("600b380380600b5f395ffd")
	long := strings.Repeat("0123456789", 20)

	w := testworld.NewQuoted(t, devnet.Options{})
	agent := w.Armed()
	for want, data := range map[string][]byte{
		"no feed today":    message("no feed today"),
		long[:96] + "...":  message(long),
		"0xfeedbeef":       common.FromHex("feedbeef"),
		"0xfeedbeef(0xff)": common.FromHex("feedbeefff"),
		"":                 nil,
	} {
		require.NoError(t, w.Chain().Do(func(s *somnia.System) error {
			s.SetCode(w.Strategies[0], slices.Concat(revertWithRest, data))
			return nil
		}))
		w.Advance(5 * time.Minute)
		entries := readHistory(w, agent, vane.HistoryOptions{}).Entries
		entries = slices.DeleteFunc(entries, func(e vane.Entry) bool { return e.Kind == vane.EntryGas })
		last := entries[len(entries)-1]
		require.Equal(t, []any{vane.ReasonStrategyFailed, want}, []any{last.Reason, last.StrategyError})
	}
}
