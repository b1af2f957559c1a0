package cli_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/common/math"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/internal/testenv"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/test/saved"
	"github.com/vane/vane/test/testworld"
)

func TestAStatementNamesEachMarketAndAddsUpOverConsecutivePeriods(t *testing.T) {
	s := newShell(t, devnet.Options{})
	policy := testworld.Policy(t, "max_price", "0.95")
	policy.Series = append(policy.Series, vane.Series{Asset: "ETH", Window: vane.Duration(15 * time.Minute)})
	s.Advance(15 * time.Minute) // the chain's first markets follow no other
	agent := s.Launch("both", policy, "500", "20")
	markets := map[string][]string{}
	for range 9 {
		before := s.Venue().Markets()
		s.NextWindow(testworld.Quoted)
		for _, m := range append(before, s.Venue().Markets()...) {
			markets[m.ID.Big().String()] = []string{m.Asset, vane.Duration(m.Window).String(), m.Expiry.UTC().Format(time.RFC3339), vane.NewAmount(m.Line, 18).String()}
		}
	}
	s.vane("policy set --policy %s", write(t, "stake = 5\nmax_price = 0.95\n[[series]]\nasset = \"BTC\"\nwindow = \"5m\"\n"))
	s.Node.Rewrite("eth_getLogs", func(call testworld.Call, reply testworld.Reply) {
		if strings.Contains(string(call.Params[0]), hexutil.Encode(s.Venue().Addresses().Module.Bytes())) {
			reply["result"] = []any{} // the venue's creation logs are gone
		}
	})

	all, assets := s.rows("history --trades"), map[string]int{}
	for _, row := range all {
		got := []string{row["asset"], row["window"], row["expiry"], row["line"]}
		assert.Equal(t, markets[row["market"]], got)
		assets[row["asset"]]++
	}
	require.Greater(t, assets["BTC"], 5)
	require.Greater(t, assets["ETH"], 1)
	for _, row := range s.rows("history --csv") {
		if want := markets[row["market"]]; want != nil {
			got := []string{row["asset"], row["window"]}
			assert.Equal(t, want[:2], got)
		}
	}

	middle := s.Now().Add(-20 * time.Minute).UTC().Format(time.RFC3339)
	first, second := s.rows("history --trades --until %s", middle), s.rows("history --trades --since %s", middle)
	require.NotEmpty(t, first)
	require.ElementsMatch(t, all, append(first, second...))
	var result vane.Amount
	for _, row := range all {
		if row["result"] != "" {
			var one vane.Amount
			require.NoError(t, one.UnmarshalText([]byte(row["result"])))
			result = result.Add(one)
		}
	}
	require.Equal(t, s.Status(agent).RealizedPnL, result)
	require.Len(t, s.rows("history --csv"), len(s.rows("history --csv --until %s", middle))+len(s.rows("history --csv --since %s", middle)))
	s.exits(2, "history --since 2026-09-01 --until 2026-09-01")
}

func TestAStatementIsRefusedWhereTheNodeLacksLogs(t *testing.T) {
	s := newShell(t, devnet.Options{})
	s.Armed("max_price", "0.95")
	s.Advance(20 * time.Minute)
	oldest := s.Chain().Block()
	s.Advance(30 * time.Minute)
	s.Node.Rewrite("eth_getLogs", func(_ testworld.Call, reply testworld.Reply) {
		logs, _ := reply["result"].([]any)
		reply["result"] = slices.DeleteFunc(logs, func(log any) bool {
			return hexutil.MustDecodeUint64(log.(map[string]any)["blockNumber"].(string)) < oldest
		})
	})
	_, remarks := s.exits(4, "history --trades")
	require.Contains(t, remarks, "would be incomplete")
	require.NotEmpty(t, s.rows("history --trades --since 15m"))
}

func write(t *testing.T, content string) string {
	path := filepath.Join(t.TempDir(), "file")
	require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func TestTheSavedAgentServesOnlyTheAccountThatChoseIt(t *testing.T) {
	s := newShell(t, devnet.Options{})
	for _, line := range []string{"--name one", "--name two", "--name theirs --from " + s.Address(1).Hex()} {
		s.vane("create --asset BTC --window 5m --stake 5 %s", line)
	}
	_, remarks := s.exits(2, "status")
	require.Contains(t, remarks, "vane agents use")
	s.exits(2, "agents use three")
	s.vane("agents use two")
	require.Contains(t, s.vane("fund --gas 1"), "Funded two")
	require.Contains(t, s.vane("status --agent one"), "one is idle")
	require.Contains(t, s.vane("fund --gas 1 --from %s", s.Address(1)), "Funded theirs")
	require.Regexp(t, `two .* current`, s.vane("agents"))
	require.Contains(t, s.vane("watch --once"), "one: idle", "commands for all agents stay so")
	s.vane("agents use --none")
	s.exits(2, "status")
}

func TestANewWalletOpensInVaneAndCastAndIsNeverReplaced(t *testing.T) {
	testenv.Need(t, "node_modules/@foundry-rs")
	cast := testenv.Need(t, "scripts/cast")
	s, password := newShell(t, devnet.Options{Bare: true}), write(t, "open sesame\n")
	t.Setenv("HOME", t.TempDir())
	s.exits(2, "wallet new me --password-file %s", write(t, "\n"))
	s.exits(2, "wallet new ../me --password-file %s", password)
	address, _ := s.exits(0, "wallet new me --password-file %s", password)
	byCast, err := exec.Command(cast, "wallet", "address", "--account", "me", "--password-file", password).Output()
	require.NoError(t, err)
	require.Equal(t, string(byCast), address)
	_, remarks := s.exits(2, "wallet new me --password-file %s", password)
	require.Contains(t, remarks, "already a keystore")

	require.NoError(t, s.Venue().Mint(common.HexToAddress(strings.TrimSpace(address)), s.Cash(7)))
	require.Contains(t, s.vane("wallet balance --account me"), strings.TrimSpace(address)+" holds 0 STT and 7 of collateral")
}

func TestASafeBatchFundsTheAgentWhenItsCallsAreMade(t *testing.T) {
	s := newShell(t, devnet.Options{})
	agent, file := s.Funded(), filepath.Join(t.TempDir(), "batch.json")
	s.exits(2, "fund --amount 5 --safe-batch %s", file)
	s.vane("fund --amount 5 --gas 1.5 --unsigned --from %s --safe-batch %s", s.Address(0), file)
	var batch struct {
		Version, ChainID string
		CreatedAt        int64
		Meta             struct{ Name string }
		Transactions     []struct {
			To    common.Address
			Value string
			Data  hexutil.Bytes
		}
	}
	data, err := os.ReadFile(file)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(data, &batch))
	require.Equal(t, []string{"1.0", "31337", "1500000000000000000"}, []string{batch.Version, batch.ChainID, batch.Transactions[2].Value})
	require.Equal(t, vane.MustAmount("500"), s.Status(agent).Cash)
	for _, tx := range batch.Transactions {
		s.Send(s.Address(0), tx.To, math.MustParseBig256(tx.Value), tx.Data)
	}
	require.Equal(t, []vane.Amount{vane.MustAmount("505"), vane.MustAmount("21.5")}, []vane.Amount{s.Status(agent).Cash, s.Status(agent).GasCredit})
}

func TestFundSaysWhenTheLimitsExceedTheMoney(t *testing.T) {
	s := newShell(t, devnet.Options{})
	s.vane("faucet")
	s.vane("create --asset BTC --window 5m --stake 5")
	require.Contains(t, s.vane("fund --amount 20"), "allow 150 to be lost, and it has only 20")
	require.NotContains(t, s.vane("fund --amount 130"), "Warning")
}

func TestSellingAllMentionsWhatOffersHold(t *testing.T) {
	s := newShell(t, devnet.Options{})
	s.Manual()
	s.vane("trade buy --side up --quantity 10")
	s.vane("trade sell --side up --quantity 4 --price 0.98 --type limit")
	require.Regexp(t, `(?s)sold 6 up.*4 up in market \d+ are held in resting offers`, s.vane("trade sell --side up --all"))
	_, remarks := s.exits(3, "trade sell --side up --all")
	require.Contains(t, remarks, "4 up in market")
	s.vane("trade cancel")
	require.NotContains(t, s.vane("trade sell --side up --all"), "resting offers")
}

// outcome decodes a command's JSON.
func outcome[T any](s shell, format string, args ...any) (value T) {
	s.Helper()
	data, _ := s.exits(0, format+" --json", args...)
	require.NoError(s, json.Unmarshal([]byte(data), &value))
	return value
}

func TestADryRunOfAnExitSaysWhatTheExitThenDoes(t *testing.T) {
	for _, flag := range []string{"", "--sell"} {
		s := newShell(t, devnet.Options{})
		agent := s.Manual()
		s.vane("trade buy --side up --quantity 10")
		s.vane("trade mint --quantity 3")
		s.vane("trade buy --side down --quantity 5 --price 0.05 --type limit")
		s.Advance(s.Now().Truncate(time.Second).Add(2 * time.Second).Sub(s.Now())) // quotes stand for the rest of this second
		sent := s.Node.Sent.Load()
		predicted := outcome[vane.Exit](s, "exit %s --dry-run --agent %s --from %s", flag, agent.Address, s.Address(5))
		require.Equal(t, sent, s.Node.Sent.Load())
		done := outcome[vane.Exit](s, "exit %s", flag)
		require.Equal(t, []any{done.Withdrawn.Cash, done.Done, len(done.Out)}, []any{predicted.Withdrawn.Cash, predicted.Done, len(predicted.Out)})
		require.Equal(t, done.Withdrawn.Gas.Round(1), predicted.Withdrawn.Gas.Round(1))
	}
}

func TestAgentsThatHaveExitedAreLeftOutOfTheChoiceAndOfExitAll(t *testing.T) {
	s := newShell(t, devnet.Options{})
	for _, name := range []string{"one", "two", "three"} {
		s.Launch(name, testworld.Policy(t, "strategy", "none"), "10", "5")
	}
	s.vane("exit --agent one")
	_, remarks := s.exits(2, "status")
	require.Contains(t, remarks, "several agents: two, three")
	s.exits(2, "exit --all --agent two")
	unsigned := outcome[struct{ Transactions []vane.Transaction }](s, "exit --all --unsigned").Transactions
	require.Len(t, unsigned, 2)
	require.Equal(t, unsigned[0].Nonce+1, unsigned[1].Nonce)
	require.Equal(t, 2, strings.Count(s.vane("exit --all --dry-run"), "would get 10 of collateral"))
	require.Equal(t, 2, strings.Count(s.vane("exit --all"), "Withdrew 10 of collateral"))
	require.Contains(t, s.vane("exit --all"), "no agent left")
	require.Equal(t, 3, strings.Count(s.vane("agents"), "exited"))

	require.Contains(t, s.vane("create --asset BTC --window 5m --stake 5 --name four"), "Next: vane fund --amount")
	require.Contains(t, s.vane("status"), "four is idle")
}

func TestTheHistoryAccountsForAllGasCreditAcrossAMoveAndAnExit(t *testing.T) {
	s := newShell(t, devnet.Options{})
	s.Armed("max_price", "0.95")
	s.Advance(10 * time.Minute)
	s.vane("fund --gas 3")
	s.vane("withdraw --gas 1")
	s.vane("hub move %s", outcome[struct{ Hub string }](s, "deploy --hub-only").Hub)
	s.vane("fund --gas 2")
	require.Contains(t, s.vane("history --limit 2"), "added 2 of gas credit")
	s.vane("exit")
	s.Advance(15 * time.Minute)

	history := outcome[vane.History](s, "history")
	require.True(t, history.Complete)
	require.Equal(t, vane.MustAmount("25"), history.Totals.GasAdded)
	require.Equal(t, history.Totals.GasAdded, history.Totals.GasWithdrawn.Add(history.Totals.GasSpent))
	require.Contains(t, s.vane("history --trades"), "gas credit of 25 added")
}

func TestAgentsOfRelease1HaveStatementsDryRunsAndExitWithTheRest(t *testing.T) {
	s := newShell(t, devnet.Options{Seed: saved.Release1Seed, StateFile: filepath.Join(saved.Release1(t), "chain.gz")})
	require.NotEmpty(t, s.rows("history --trades --agent manual")[0]["asset"])
	type exits struct{ Agents []vane.Exit }
	predicted, done := outcome[exits](s, "exit --all --dry-run").Agents, outcome[exits](s, "exit --all").Agents
	require.Len(t, done, 3)
	for i := range done {
		assert.Equal(t, []any{done[i].Withdrawn.Cash, done[i].Repeat}, []any{predicted[i].Withdrawn.Cash, predicted[i].Repeat})
	}
	s.Advance(30 * time.Minute)
	s.vane("exit --all")
	require.Contains(t, s.vane("exit --all"), "no agent left")
}

func TestCachedMarketsAreReusedButNotOnAnotherChain(t *testing.T) {
	home, lines := t.TempDir(), map[string]bool{}
	for seed := range uint64(2) {
		s := newShell(t, devnet.Options{Seed: seed})
		t.Setenv("VANE_HOME", home)
		s.Armed("max_price", "0.99", "max_spread", "1", "max_daily_loss", "150")
		s.Advance(3 * time.Hour)
		calls := s.Node.Calls.Load()
		first := s.rows("history --trades")
		cold := s.Node.Calls.Load() - calls
		require.Equal(t, first, s.rows("history --trades"))
		require.Less(t, s.Node.Calls.Load()-calls-cold, cold*2/3)
		for _, row := range first {
			require.False(t, lines[row["line"]], "a line of the other chain")
			lines[row["line"]] = true
		}
	}
}
