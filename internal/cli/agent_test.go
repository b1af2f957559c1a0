package cli_test

import (
	"fmt"
	"math/big"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/cli"
	"github.com/vane/vane/internal/cli/ui"
	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/internal/send"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/sdk/devnet/somnia"
)

// armed serves a devnet with one armed agent, for tests that must reach into the chain between commands.
// run wants a command line to succeed, and returns what it printed.
func armed(t *testing.T, strategy string) (net *devnet.Devnet, run func(line string) string) {
	net, err := devnet.New(devnet.Options{})
	require.NoError(t, err)
	url, err := net.Serve(0)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, net.Close()) })
	t.Setenv("VANE_HOME", t.TempDir())
	run = func(line string) string {
		var out strings.Builder
		code := cli.Run(t.Context(), &ui.Streams{Out: &out, Err: &out}, strings.Fields(line+" --network devnet --rpc-url "+url))
		require.Zero(t, code, out.String())
		return out.String()
	}
	run("faucet")
	run("create --asset BTC --window 5m --stake 5 --strategy " + strategy)
	run("fund --amount 100 --gas 20")
	run("arm")
	net.Advance(5*time.Minute + 20*time.Second)
	return net, run
}

func TestStatusSaysThatAWakeFailed(t *testing.T) {
	net, run := armed(t, "fixed")
	require.NotContains(t, run("status"), "woken and failed")
	swap := func(code []byte) (old []byte) {
		require.NoError(t, net.Chain().Do(func(s *somnia.System) error {
			old = s.Code(net.Deployment().Implementation)
			s.SetCode(net.Deployment().Implementation, code)
			return nil
		}))
		return old
	}
	working := swap(common.FromHex("0x5f5ffd")) // reverts
	net.Advance(5 * time.Minute)
	swap(working)
	require.Regexp(t, `so far, the last .*; woken and failed; the next is`, run("status"))
}

func TestWithdrawTakesEveryTokenIDGiven(t *testing.T) {
	net, run := armed(t, "none")
	run("trade mint --quantity 3")
	client, codec := vane.NewClient(net.Client().Client(), vane.Devnet()), bindings.NewVaneAgent()
	agent, err := client.FindAgent(t.Context(), net.Accounts()[0].Address, "")
	require.NoError(t, err)
	position, err := rpc.Read(t.Context(), send.Of(client).Conn, agent.Address, codec.PackPosition(common.Big0), codec.UnpackPosition)
	require.NoError(t, err)
	up, down := position.UpId, new(big.Int).Add(position.UpId, common.Big1)

	line := fmt.Sprintf("withdraw --token-id %d --token-id %#x", up, down)
	require.Contains(t, run(line), fmt.Sprintf("Withdrew 3 of the outcome token %d.\nWithdrew 3 of the outcome token %d.", up, down))
	require.Contains(t, run(line), "There was nothing to withdraw.")
}
