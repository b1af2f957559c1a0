package cli_test

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/cli"
	"github.com/vane/vane/internal/cli/ui"
	"github.com/vane/vane/internal/release1"
	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/internal/send"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/sdk/devnet/somnia"
	"github.com/vane/vane/test/saved"
	"github.com/vane/vane/test/testworld"
)

// onRelease1 opens the chain that release 1 saved, and reads one of its agents.
func onRelease1(t *testing.T, name string) (sh shell, old *vane.Status) {
	sh = shellIn(testworld.New(t, devnet.Options{Seed: saved.Release1Seed, StateFile: filepath.Join(saved.Release1(t), "chain.gz")}))
	return sh, sh.statusOf(name)
}

func (sh shell) statusOf(ref string) *vane.Status {
	sh.Helper()
	s, err := sh.Owner.Status(sh.Context(), common.Address{}, ref)
	require.NoError(sh, err)
	return s
}

func (sh shell) wallet() vane.Amount {
	held, err := sh.Owner.Balances(sh.Context(), sh.Owner.Account())
	require.NoError(sh, err)
	return held.Collateral
}

// migratedWhole checks that everything of an old agent's has reached its successor.
func (sh shell) migratedWhole(before *vane.Status, name string, wallet vane.Amount) *vane.Status {
	sh.Helper()
	old, s := sh.statusOf(before.Agent.Hex()), sh.statusOf(name)
	require.Equal(sh, []any{vane.Release, true, false}, []any{s.Release, s.Armed, old.Armed})
	require.Equal(sh, []vane.Amount{{}, {}, wallet}, []vane.Amount{old.Equity, old.GasCredit, sh.wallet()})
	require.Equal(sh, old.Withdrawn, s.Deposited)
	require.Equal(sh, vane.MustAmount("10"), s.GasCredit.Add(s.GasSpent).Add(old.GasSpent))
	changes := slices.DeleteFunc(before.Policy.Diff(s.Policy), func(c vane.Change) bool { return c.From == "" }) // new parameters
	require.Equal(sh, []vane.Change{{Key: "max_spread", From: "1", To: "0.06"}}, changes)
	return s
}

func TestMigrateMovesEverything(t *testing.T) {
	sh, _ := onRelease1(t, "fixed")
	wallet, olds := sh.wallet(), map[string]*vane.Status{}
	code, output := sh.try(t.Context(), "arm --agent fixed")
	require.Equal(t, 3, code)
	require.Contains(t, output, "vane migrate --agent fixed")

	for _, name := range []string{"fixed", "ladder", "manual"} {
		olds[name] = sh.statusOf(name)
		var printed struct{ Agent common.Address }
		require.NoError(t, json.Unmarshal([]byte(sh.vane("migrate --json --agent %s", olds[name].Agent.Hex())), &printed))
		require.Equal(t, sh.statusOf(name).Agent, printed.Agent)
	}
	sh.Advance(20 * time.Minute)
	for name, old := range olds {
		require.Contains(t, sh.vane("migrate --agent %s", name), "stopped and empty")
		sh.migratedWhole(old, name, wallet)
	}
	require.Positive(t, sh.statusOf("fixed").Fills)
	// The bonds contract is the one operator that stays behind.
	require.Equal(t, []common.Address{olds["manual"].Operators[0], olds["manual"].Operators[2]}, sh.statusOf("manual").Operators)

	// Repeating it undoes nothing that the owner has done since.
	sh.vane("disarm --agent manual")
	sh.vane("operator remove --agent manual %s", olds["manual"].Operators[0].Hex())
	sent := sh.Node.Sent.Load()
	require.Contains(t, sh.vane("migrate --agent manual"), "not armed")
	require.Equal(t, sent, sh.Node.Sent.Load())
}

func TestMigrateSurvivesAnInterruptionAtEveryTransaction(t *testing.T) {
	for _, delivered := range []bool{false, true} {
		sh, old := onRelease1(t, "manual")
		wallet, line := sh.wallet(), "migrate --agent manual"
		// Each attempt first sends the last one's transaction again, and is stopped at the next.
		sh.interrupt(line, 1, delivered)
		for range 9 {
			sh.interrupt(line, 2, delivered)
		}
		sh.vane("%s", line)
		sh.Advance(20 * time.Minute)
		sh.vane("%s", line)
		require.Len(t, sh.migratedWhole(old, "manual", wallet).Operators, 2)
	}
}

func TestMigrateMovesNothingUntilItCanFinish(t *testing.T) {
	sh, old := onRelease1(t, "fixed")
	sh.vane("create --name fixed --asset BTC --window 5m --stake 1")
	line, sent := "migrate --agent "+old.Agent.Hex(), sh.Node.Sent.Load()
	code, output := sh.try(t.Context(), line)
	require.Equal(t, 3, code)
	require.Contains(t, output, "--name")

	// Give the old agent a strategy that is not one of its factory's.
	b := new(rpc.Batch)
	stored := release1.View[bindings.Policy](b, old.Agent, "policy")
	require.NoError(t, send.Of(sh.Owner).Do(t.Context(), b))
	require.NoError(t, sh.Chain().Do(func(s *somnia.System) error {
		own := common.HexToAddress("0x57")
		s.SetCode(own, append(slices.Clone(s.Code(stored.Value.Strategy)), 0))
		selector := crypto.Keccak256([]byte("setPolicy(((bytes32,address,bytes8,uint32)[],address,uint64[8],(uint96,uint96,uint24,uint24,uint8,uint96,uint96,uint40,uint24,uint96)))"))
		encoded, err := s.Call(somnia.Msg{To: &old.Agent, Data: release1.Pack("policy")})
		if err == nil {
			_, err = s.Exec(old.Owner, old.Agent, slices.Concat(selector[:4], bytes.ReplaceAll(encoded, stored.Value.Strategy[:], own[:])))
		}
		return err
	}))
	code, output = sh.try(t.Context(), line+" --name other")
	require.Equal(t, 3, code)
	require.Contains(t, output, "--strategy")
	require.Equal(t, sent, sh.Node.Sent.Load())

	sh.vane("%s --name other --strategy none", line)
	require.Equal(t, "none", sh.statusOf("other").Policy.Strategy)
}

func TestMigrateListsItsTransactionsForAnotherSigner(t *testing.T) {
	sh, old := onRelease1(t, "fixed")
	var printed struct{ Transactions []vane.Transaction }
	require.NoError(t, json.Unmarshal([]byte(sh.vane("migrate --agent fixed --unsigned --json")), &printed))
	for _, tx := range printed.Transactions {
		receipt, err := sh.Chain().Send(somnia.Msg{From: tx.From, To: tx.To, Data: tx.Data, Value: tx.Value.ToInt(), Gas: tx.Gas})
		require.NoError(t, err)
		require.NoError(t, receipt.Err(), tx.Purpose)
	}
	s := sh.statusOf("fixed")
	require.Equal(t, []any{vane.Release, true, old.Cash}, []any{s.Release, s.Armed, s.Deposited})
}

func TestAGatewaysDatabaseOfRelease1StillServesItsAccount(t *testing.T) {
	sh, old := onRelease1(t, "manual")
	files := saved.Release1(t)
	token, err := os.ReadFile(filepath.Join(files, "token"))
	require.NoError(t, err)
	ctx, stop := context.WithCancel(t.Context())
	log, out := io.Pipe()
	go func() {
		defer out.Close()
		cli.Run(ctx, &ui.Streams{Out: out, Err: out}, []string{
			"mcp", "--http=127.0.0.1:0", "--rpc-url", sh.Node.URL,
			"--store", filepath.Join(files, "gateway.db"), "--master-key-file", filepath.Join(files, "master.key"),
		})
	}()
	var address string
	for lines := bufio.NewScanner(log); address == "" && lines.Scan(); {
		address = regexp.MustCompile(`http://127.0.0.1:\d+`).FindString(lines.Text())
	}
	var drained sync.WaitGroup
	drained.Go(func() { _, _ = io.Copy(io.Discard, log) })
	defer drained.Wait()
	defer stop()
	call := func(tool, arguments string) string {
		request, err := http.NewRequestWithContext(ctx, http.MethodPost, address+"/v1/"+tool, strings.NewReader(arguments))
		require.NoError(t, err)
		request.Header.Set("Authorization", "Bearer "+strings.TrimSpace(string(token)))
		request.Header.Set("Content-Type", "application/json")
		response, err := http.DefaultClient.Do(request)
		require.NoError(t, err)
		defer response.Body.Close()
		body, err := io.ReadAll(response.Body)
		require.NoError(t, err)
		return string(body)
	}

	const order = `{"direction":"YES","stake_units":1,"asset":"BTC"`
	require.Contains(t, call("place_order", order+`,"idempotency_key":"first"}`), `"replayed":true`)
	require.Contains(t, call("place_order", order+"}"), "vane migrate")
	require.Contains(t, call("get_trade_log", "{}"), "bought 1 of 1 YES")
	require.Contains(t, call("sell", fmt.Sprintf(`{"market_id":%d,"direction":"YES","stake_units":1}`, old.Open[0].Market)), `"FILLED"`)

	// The account follows the agent with a new wallet.
	sh.vane("migrate --agent manual")
	require.Contains(t, call("generate_wallet", fmt.Sprintf(`{"agent":%q,"force_new":true}`, sh.statusOf("manual").Agent)), `"ok":true`)
}
