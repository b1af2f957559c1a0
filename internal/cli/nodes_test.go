package cli_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/internal/send"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
)

func (sh shell) status() *vane.Status {
	sh.Helper()
	require.NoError(sh, send.Of(sh.Owner).CatchUp(sh.Context()))
	s, err := sh.Owner.Status(sh.Context(), common.Address{}, "default")
	require.NoError(sh, err)
	return s
}

func TestAnAgentsLifeIsRightOnNodesThatLagAndLimit(t *testing.T) {
	for _, faults := range []string{"lagging-state=1s", "max-batch=10", "max-batch=0", "max-batch=0 lagging-state=1s", "rate-limit=100"} {
		t.Run(faults, func(t *testing.T) {
			sh := newShell(t, devnet.Options{})
			sh.Fault(strings.Fields(faults)...)
			sh.vane("faucet")
			sh.vane("create --asset BTC --window 5m --stake 5 --strategy none --max-price 0.95")
			sh.vane("fund --amount 100 --gas 5")
			require.Contains(t, sh.vane("history"), "deposited 100")
			for _, limit := range []string{"10", "11", "12"} {
				sh.vane("policy set --max-daily-loss %s", limit)
				sh.vane("policy set --reserve %s", limit)
				require.Equal(t, limit, sh.status().Policy.MaxDailyLoss.String())
			}
			sh.vane("arm")
			sh.vane("trade buy --side up --amount 2")
			require.Contains(t, sh.vane("markets"), "BTC")
			sh.vane("doctor")

			// Nothing tells this command what the others have seen.
			t.Setenv("VANE_HOME", t.TempDir())
			sh.vane("exit --sell")
			s := sh.status()
			require.False(t, s.Armed)
			require.Zero(t, s.Cash)
			require.Empty(t, s.Open)
		})
	}
}

func TestAnInterruptedCommandFinishesWhenRunAgainAndPaysOnce(t *testing.T) {
	sh := newShell(t, devnet.Options{})
	sh.vane("create --asset BTC --window 5m --stake 5")
	var rounds int64
	// The steps are an approval, the deposit and the gas credit.
	for step := range int64(3) {
		for _, delivered := range []bool{false, true} {
			sh.vane("faucet --amount 10")
			sh.interrupt("fund --amount 10 --gas 1", step+1, delivered)
			sh.vane("faucet --amount 0.000001")
			sh.vane("fund --amount 10 --gas 1")
			rounds++
			s := sh.status()
			require.Equal(t, vane.MustAmount("10").Times(rounds), s.Cash, "step %d, delivered %t", step, delivered)
			require.Equal(t, vane.MustAmount("1").Times(rounds), s.GasCredit, "step %d, delivered %t", step, delivered)
		}
	}

	sh.interrupt("withdraw --amount 40 --gas 1", 2, false)
	require.Contains(t, sh.vane("withdraw --amount 40 --gas 1"), "Withdrew 40 of collateral and 1 STT")
	s := sh.status()
	require.Equal(t, "20 5", fmt.Sprint(s.Cash, s.GasCredit))

	operator := common.HexToAddress("0x0b")
	line := fmt.Sprintf("operator add %s --gas 2", operator)
	sh.interrupt(line, 2, true)
	require.Contains(t, sh.vane("%s", line), "already signed")
	held, err := sh.Owner.Balances(t.Context(), operator)
	require.NoError(t, err)
	require.Equal(t, vane.MustAmount("2"), held.Coins)
}

func TestCommandsThatShareAKeyAreAllRight(t *testing.T) {
	sh := newShell(t, devnet.Options{})
	sh.Fault("lagging-state=1s")
	sh.vane("faucet")
	sh.vane("create --asset BTC --window 5m --stake 5")
	var group sync.WaitGroup
	for _, line := range []string{
		"fund --amount 10 --gas 1", "fund --amount 10 --gas 1", "fund --amount 7", "policy set --max-daily-loss 10", "policy set --max-price 0.55",
	} {
		group.Go(func() {
			code, output := sh.try(t.Context(), line)
			assert.Zero(t, code, output)
		})
	}
	group.Wait()
	s := sh.status()
	require.Equal(t, "27 2 10 0.55", fmt.Sprint(s.Cash, s.GasCredit, s.Policy.MaxDailyLoss, s.Policy.MaxPrice))
}
