package cli_test

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/internal/cli"
	"github.com/vane/vane/internal/cli/ui"
	"github.com/vane/vane/internal/send"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/test/testworld"
)

// terminal runs commands against a world, with one home directory. Each is a new client, as a new process is.
type terminal struct{ *testworld.World }

func newTerminal(t *testing.T, faults ...string) terminal {
	t.Setenv("VANE_HOME", t.TempDir())
	term := terminal{testworld.NewQuoted(t, devnet.Options{})}
	term.Fault(faults...)
	return term
}

func (term terminal) try(ctx context.Context, line string) (code int, output string) {
	var out strings.Builder
	code = cli.Run(ctx, &ui.Streams{Out: &out, Err: &out}, strings.Fields(line+" --network devnet --rpc-url "+term.Node.URL))
	return code, out.String()
}

func (term terminal) run(line string) string {
	term.Helper()
	code, output := term.try(term.Context(), line)
	require.Zero(term, code, "%s: %s", line, output)
	return output
}

// interrupt runs a command, and stops it as soon as its nth transaction has reached the chain, or just before.
func (term terminal) interrupt(line string, nth int64, delivered bool) {
	term.Helper()
	ctx, cancel := context.WithCancel(term.Context())
	defer cancel()
	var sends atomic.Int64
	term.Node.Answer(func(calls []testworld.Call, forward func() []testworld.Reply) []testworld.Reply {
		if !testworld.Has(calls, "eth_sendRawTransaction") || sends.Add(1) < nth {
			return forward()
		}
		if delivered {
			forward()
		}
		cancel()
		return nil
	})
	defer term.Node.Restore()
	code, output := term.try(ctx, line)
	require.NotZero(term, code, output)
}

func (term terminal) status() *vane.Status {
	term.Helper()
	require.NoError(term, send.Of(term.Owner).CatchUp(term.Context()))
	s, err := term.Owner.Status(term.Context(), common.Address{}, "default")
	require.NoError(term, err)
	return s
}

func TestAnAgentsLifeIsRightOnNodesThatLagAndLimit(t *testing.T) {
	for _, faults := range []string{"lagging-state=1s", "max-batch=10", "max-batch=0", "max-batch=0 lagging-state=1s", "rate-limit=100"} {
		t.Run(faults, func(t *testing.T) {
			term := newTerminal(t, strings.Fields(faults)...)
			term.run("faucet")
			term.run("create --asset BTC --window 5m --stake 5 --strategy none --max-price 0.95")
			term.run("fund --amount 100 --gas 5")
			require.Contains(t, term.run("history"), "deposited 100")
			for _, limit := range []string{"10", "11", "12"} {
				term.run("policy set --max-daily-loss " + limit)
				term.run("policy set --reserve " + limit)
				require.Equal(t, limit, term.status().Policy.MaxDailyLoss.String())
			}
			term.run("arm")
			term.run("trade buy --side up --amount 2")
			require.Contains(t, term.run("markets"), "BTC")
			term.run("doctor")

			// Nothing tells this command what the others have seen.
			t.Setenv("VANE_HOME", t.TempDir())
			term.run("exit --sell")
			s := term.status()
			require.False(t, s.Armed)
			require.Zero(t, s.Cash)
			require.Empty(t, s.Open)
		})
	}
}

func TestAnInterruptedCommandFinishesWhenRunAgainAndPaysOnce(t *testing.T) {
	term := newTerminal(t)
	term.run("create --asset BTC --window 5m --stake 5")
	var rounds int64
	// The steps are an approval, the deposit and the gas credit.
	for step := range int64(3) {
		for _, delivered := range []bool{false, true} {
			term.run("faucet --amount 10")
			term.interrupt("fund --amount 10 --gas 1", step+1, delivered)
			term.run("faucet --amount 0.000001")
			term.run("fund --amount 10 --gas 1")
			rounds++
			s := term.status()
			require.Equal(t, vane.MustAmount("10").Times(rounds), s.Cash, "step %d, delivered %t", step, delivered)
			require.Equal(t, vane.MustAmount("1").Times(rounds), s.GasCredit, "step %d, delivered %t", step, delivered)
		}
	}

	term.interrupt("withdraw --amount 40 --gas 1", 2, false)
	require.Contains(t, term.run("withdraw --amount 40 --gas 1"), "Withdrew 40 of collateral and 1 STT")
	s := term.status()
	require.Equal(t, "20 5", fmt.Sprint(s.Cash, s.GasCredit))

	operator := common.HexToAddress("0x0b")
	line := fmt.Sprintf("operator add %s --gas 2", operator)
	term.interrupt(line, 2, true)
	require.Contains(t, term.run(line), "already signed")
	held, err := term.Owner.Balances(t.Context(), operator)
	require.NoError(t, err)
	require.Equal(t, vane.MustAmount("2"), held.Coins)
}

func TestCommandsThatShareAKeyAreAllRight(t *testing.T) {
	term := newTerminal(t, "lagging-state=1s")
	term.run("faucet")
	term.run("create --asset BTC --window 5m --stake 5")
	var group sync.WaitGroup
	for _, line := range []string{
		"fund --amount 10 --gas 1", "fund --amount 10 --gas 1", "fund --amount 7", "policy set --max-daily-loss 10", "policy set --max-price 0.55",
	} {
		group.Go(func() {
			code, output := term.try(t.Context(), line)
			assert.Zero(t, code, output)
		})
	}
	group.Wait()
	s := term.status()
	require.Equal(t, "27 2 10 0.55", fmt.Sprint(s.Cash, s.GasCredit, s.Policy.MaxDailyLoss, s.Policy.MaxPrice))
}

func TestAnUnsignedWithdrawalFindsWhatALaggingNodeDoesNotShow(t *testing.T) {
	term := newTerminal(t, "lagging-state=1s")
	term.run("faucet")
	term.run("create --asset BTC --window 5m --stake 5")
	for _, size := range []string{"10", "all", "10", "all"} {
		term.run("fund --amount 10")
		require.Contains(t, term.run("withdraw --unsigned --json --amount "+size), "withdraw collateral")
		term.run("withdraw --amount all")
	}
}
