package cli_test

import (
	"fmt"
	"math/big"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/internal/send"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/sdk/devnet/somnia"
	"github.com/vane/vane/test/testworld"
)

// armed gives a shell whose one agent has been armed for a window.
func armed(t *testing.T, strategy string) shell {
	s := newShell(t, devnet.Options{})
	s.Armed("strategy", strategy)
	s.NextWindow(testworld.Quoted)
	return s
}

func TestStatusSaysThatAWakeFailed(t *testing.T) {
	s := armed(t, "fixed")
	require.NotContains(t, s.vane("status"), "woken and failed")
	swap := func(code []byte) (old []byte) {
		require.NoError(t, s.Chain().Do(func(chain *somnia.System) error {
			old = chain.Code(s.Deployment().Implementation)
			chain.SetCode(s.Deployment().Implementation, code)
			return nil
		}))
		return old
	}
	working := swap(common.FromHex("0x5f5ffd")) // reverts
	s.Advance(5 * time.Minute)
	swap(working)
	require.Regexp(t, `so far, the last .*; woken and failed; the next is`, s.vane("status"))
}

func TestWithdrawTakesEveryTokenIDGiven(t *testing.T) {
	s := armed(t, "none")
	s.vane("trade mint --quantity 3")
	client, codec := vane.NewClient(s.Client().Client(), vane.Devnet()), bindings.NewVaneAgent()
	agent, err := client.FindAgent(t.Context(), s.Accounts()[0].Address, "")
	require.NoError(t, err)
	position, err := rpc.Read(t.Context(), send.Of(client).Conn, agent.Address, codec.PackPosition(common.Big0), codec.UnpackPosition)
	require.NoError(t, err)
	up, down := position.UpId, new(big.Int).Add(position.UpId, common.Big1)

	line := fmt.Sprintf("withdraw --token-id %d --token-id %#x", up, down)
	require.Contains(t, s.vane("%s", line), fmt.Sprintf("Withdrew 3 of the outcome token %d.\nWithdrew 3 of the outcome token %d.", up, down))
	require.Contains(t, s.vane("%s", line), "There was nothing to withdraw.")
}
