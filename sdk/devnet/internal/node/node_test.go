package node_test

import (
	"bytes"
	"encoding/json"
	"maps"
	"math/big"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/core/vm"
	"github.com/ethereum/go-ethereum/core/vm/program"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/internal/testenv"
	"github.com/vane/vane/sdk/devnet/internal/node"
	"github.com/vane/vane/sdk/devnet/somnia"
)

type object = map[string]any

var (
	alice = somnia.Accounts()[0]
	other = common.HexToAddress("0xc0de")
	ping  = common.HexToHash("0x9199")
)

type rig struct {
	*ethclient.Client
	t     *testing.T
	chain *somnia.Chain
	node  *node.Node
}

func newRig(t *testing.T) *rig {
	chain := somnia.New(somnia.Config{})
	n := node.New(chain)
	client, err := n.Dial()
	require.NoError(t, err)
	return &rig{ethclient.NewClient(client), t, chain, n}
}

func (r *rig) post(body []byte) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	r.node.ServeHTTP(w, httptest.NewRequest(http.MethodPost, "/", bytes.NewReader(body)))
	return w
}

type reply struct {
	Result any
	Error  object
}

func (r *rig) ask(method string, params ...any) (got reply) {
	body, err := json.Marshal(object{"jsonrpc": "2.0", "id": 1, "method": method, "params": params})
	require.NoError(r.t, err)
	require.NoError(r.t, json.Unmarshal(r.post(body).Body.Bytes(), &got))
	return got
}

func (r *rig) result(method string, params ...any) any {
	r.t.Helper()
	got := r.ask(method, params...)
	require.Nil(r.t, got.Error)
	return got.Result
}

func (r *rig) do(fn func(*somnia.System)) {
	require.NoError(r.t, r.chain.Do(func(s *somnia.System) error { fn(s); return nil }))
}

func (r *rig) emit(from common.Address, topics ...common.Hash) {
	r.do(func(s *somnia.System) { s.Emit(from, topics, nil) })
}

func sign(account somnia.Account, chainID int64, edit func(*types.DynamicFeeTx)) *types.Transaction {
	tx := &types.DynamicFeeTx{ChainID: big.NewInt(chainID), To: &other, Gas: 2_000_000, GasFeeCap: big.NewInt(20e9), GasTipCap: big.NewInt(1e9)}
	edit(tx)
	return types.MustSignNewTx(account.Key, types.LatestSignerForChainID(tx.ChainID), tx)
}

func (r *rig) send(edit func(*types.DynamicFeeTx)) common.Hash {
	tx := sign(alice, somnia.ChainID, edit)
	require.NoError(r.t, r.SendTransaction(r.t.Context(), tx))
	return tx.Hash()
}

func (r *rig) subscribe() {
	data, err := somnia.ABI.Pack("subscribe", somnia.SubscriptionData{Emitter: other, HandlerContractAddress: other, GasLimit: 100_000, PriorityFeePerGas: 2e9})
	require.NoError(r.t, err)
	r.send(func(tx *types.DynamicFeeTx) { tx.To, tx.Data = &somnia.Precompile, data })
}

func TestRepliesMatchTheCapturedQuirks(t *testing.T) {
	var capture struct {
		Calls []struct {
			reply
			Method string
			Params []any
		}
	}
	testenv.Capture(t, "rpc-quirks.json", &capture)
	require.NotEmpty(t, capture.Calls)
	for _, call := range capture.Calls {
		if call.Params == nil {
			call.Params = []any{other, object{"blockHash": ping}}
		}
		require.Equal(t, call.reply, newRig(t).ask(call.Method, call.Params...), call.Method)
	}
}

func TestSubscriptionsAreListedWithTheCapturedKeys(t *testing.T) {
	var capture struct{ Rows []object }
	testenv.Capture(t, "rpc-subscription-info.json", &capture)
	r := newRig(t)
	require.Equal(t, []any{}, r.result("somnia_reactivityGetSubscriptions", alice.Address))
	r.subscribe()
	require.Equal(t, []any{"0x1"}, r.result("somnia_reactivityGetSubscriptions", alice.Address))
	rows := r.result("somnia_reactivityGetSubscriptionInfo", "0x1", "0x2").([]any)
	require.Len(t, rows, 1)
	row := rows[0].(object)
	require.Equal(t, slices.Sorted(maps.Keys(capture.Rows[0])), slices.Sorted(maps.Keys(row)))
	require.Equal(t, strings.ToLower(alice.Address.Hex()), row["owner"])
	require.Equal(t, "0x186a0", row["gas_limit"])
}

func TestBadParametersAreRefused(t *testing.T) {
	r := newRig(t)
	for _, call := range [][]any{
		{"somnia_reactivityGetSubscriptionInfo", 1}, {"somnia_reactivityGetSubscriptionInfo", []string{"0x1"}},
		{"eth_getBalance", other, 0}, {"eth_getBalance", other, "safe"}, {"eth_getBalance", "0x12"}, {"eth_getBalance", nil},
		{"eth_call"}, {"eth_getLogs", object{"fromBlock": "0x2", "toBlock": "0x1"}},
		{"devnet_advance", -1}, {"devnet_advance", "2h"}, {"devnet_advance", 1.5}, {"devnet_advance", 1e12},
		{"devnet_setBalance", other, "-5"}, {"devnet_revert", "0x9"}, {"devnet_fault", "nonsense"},
	} {
		require.EqualValues(t, -32602, r.ask(call[0].(string), call[1:]...).Error["code"], call)
	}
	require.Zero(t, r.chain.Block())
}

func TestReceiptsAndWakesLookAsTheyDoOnSomnia(t *testing.T) {
	r := newRig(t)
	r.subscribe()
	hash := r.send(func(tx *types.DynamicFeeTx) { tx.Nonce, tx.To = 1, nil })
	require.Subset(t, r.result("eth_getTransactionReceipt", hash), object{
		"to": common.Address{}.Hex(), "cumulativeGasUsed": "0x0", "gasUsed": "0x6e988", "effectiveGasPrice": "0x165a0bc00", "type": "0x2",
		"contractAddress": strings.ToLower(crypto.CreateAddress(alice.Address, 1).Hex()),
	})
	tx, _, err := r.TransactionByHash(t.Context(), hash)
	require.NoError(t, err)
	require.Equal(t, hash, tx.Hash())

	r.emit(other, ping)
	block := r.result("eth_getBlockByNumber", "latest", true).(object)
	require.Equal(t, block, r.result("eth_getBlockByHash", block["hash"], true))
	wake := block["transactions"].([]any)[1].(object)
	require.Subset(t, wake, object{"type": "0x0", "r": "0x1", "s": "0x1", "from": strings.ToLower(alice.Address.Hex()), "gasPrice": "0x1dcd65000"})
	require.Nil(t, r.result("eth_getBlockByNumber", "0xffff", false))

	_, err = r.BlockByNumber(t.Context(), nil)
	require.NoError(t, err)
	r.result("devnet_fault", "unknown-tx-type")
	_, err = r.BlockByNumber(t.Context(), big.NewInt(3))
	require.ErrorIs(t, err, types.ErrTxTypeNotSupported)
}

func TestARejectionCarriesItsByte(t *testing.T) {
	r := newRig(t)
	r.send(func(*types.DynamicFeeTx) {})
	key, err := crypto.GenerateKey()
	require.NoError(t, err)
	for want, tx := range map[string]*types.Transaction{
		"0x02": sign(somnia.Account{Key: key}, somnia.ChainID, func(*types.DynamicFeeTx) {}),
		"0x03": sign(alice, somnia.ChainID, func(tx *types.DynamicFeeTx) { tx.Nonce, tx.Value = 1, somnia.Coins(10_000) }),
		"0x04": sign(alice, somnia.ChainID, func(*types.DynamicFeeTx) {}),
		"0x05": sign(alice, somnia.ChainID, func(tx *types.DynamicFeeTx) { tx.Nonce = 66 }),
		"0x08": sign(alice, somnia.ChainID, func(tx *types.DynamicFeeTx) { tx.Nonce, tx.Gas = 1, 0 }),
		"0x09": sign(alice, 1, func(*types.DynamicFeeTx) {}),
		"0x0c": sign(alice, somnia.ChainID, func(tx *types.DynamicFeeTx) { tx.Nonce, tx.GasFeeCap = 1, big.NewInt(5e9) }),
	} {
		raw, err := tx.MarshalBinary()
		require.NoError(t, err)
		require.Subset(t, r.ask("eth_sendRawTransaction", hexutil.Bytes(raw)).Error, object{"code": -32000.0, "data": want})
	}
}

func TestCallsTakeOverridesAndReturnRevertData(t *testing.T) {
	r := newRig(t)
	echo := program.New().Op(vm.CALLDATASIZE, vm.PUSH0, vm.PUSH0, vm.CALLDATACOPY, vm.CALLDATASIZE, vm.PUSH0, vm.REVERT)
	r.do(func(s *somnia.System) { s.SetCode(other, echo.Bytes()) })
	_, err := r.EstimateGas(t.Context(), ethereum.CallMsg{To: &other, Data: []byte{7}})
	data, _ := ethclient.RevertErrorData(err)
	require.Equal(t, []byte{7}, data)

	r.result("devnet_fault", "ignore-input")
	r.result("devnet_fault", "catch-all-reverts")
	require.Subset(t, r.ask("eth_call", object{"to": other, "input": "0x07"}).Error, object{"code": -1.0, "data": "0x"})

	balance := hexutil.Bytes(program.New().Op(vm.SELFBALANCE, vm.PUSH0, vm.MSTORE).Return(31, 1).Bytes())
	require.Equal(t, "0x2a", r.result("eth_call", object{"to": other}, "latest", object{other.Hex(): object{"balance": "0x2a", "code": balance}}))
	require.Equal(t, "0x0", r.result("eth_getBalance", other))
}

func TestLogsAreFilteredAndLimitedToAThousandBlocks(t *testing.T) {
	r := newRig(t)
	r.emit(other, ping)
	r.emit(other, common.MaxHash, ping)
	r.emit(alice.Address, ping)
	r.result("devnet_advance", 600)
	count := func(f object) int {
		f["fromBlock"], f["toBlock"] = "earliest", "0x3e8"
		return len(r.result("eth_getLogs", f).([]any))
	}
	require.Equal(t, 3, count(object{}))
	require.Equal(t, 2, count(object{"address": other}))
	require.Equal(t, 1, count(object{"topics": []any{nil, ping}}))
	require.Equal(t, 2, count(object{"address": []any{other}, "topics": []any{[]any{ping, common.MaxHash}}}))

	tooLong := object{"code": -1.0, "message": "block range exceeds 1000", "data": nil}
	require.Equal(t, tooLong, r.ask("eth_getLogs", object{"fromBlock": "0x0", "toBlock": "0x3e9"}).Error)
	r.result("devnet_fault", "log-history=5000")
	require.Zero(t, count(object{}))
	r.result("devnet_fault", "inclusive-log-range")
	require.Equal(t, tooLong, r.ask("eth_getLogs", object{"fromBlock": "0x0", "toBlock": "0x3e8"}).Error)
}

func TestNodeSwitchesChangeItsAnswers(t *testing.T) {
	r := newRig(t)
	for _, fault := range []string{"lagging-nonce=1", "syncing", "finality-tags", "no-reactivity-rpc"} {
		r.result("devnet_fault", fault)
	}
	r.send(func(*types.DynamicFeeTx) {})
	require.Equal(t, "0x0", r.result("eth_getTransactionCount", alice.Address, "pending"))
	require.Equal(t, "0x1", r.result("eth_getTransactionCount", alice.Address, "finalized"))
	require.Equal(t, true, r.result("eth_syncing"))
	require.EqualValues(t, -32601, r.ask("somnia_reactivityGetSubscriptions", other).Error["code"])
}

func TestRevertRestoresBalancesAndTheClock(t *testing.T) {
	r := newRig(t)
	r.result("devnet_setBalance", other, "0x5")
	id := r.result("devnet_snapshot")
	for range 2 {
		r.result("devnet_setBalance", other, "6")
		require.Subset(t, r.result("devnet_advance", 7200), object{"blockNumber": hexutil.EncodeUint64(72_002)})
		require.Equal(t, "0x5", r.result("eth_getBalance", other, "0x1"))
		require.Equal(t, "0x6", r.result("eth_getBalance", other, "latest"))
		r.result("devnet_revert", id)
		require.Equal(t, "0x5", r.result("eth_getBalance", other, "latest"))
	}
}

func TestBatchesAreAnsweredAndOversizedInputIsRefused(t *testing.T) {
	r := newRig(t)
	batch := r.post([]byte(`[{"id":1,"method":"net_version"},{"method":"net_version"},7]`))
	require.JSONEq(t, `[{"jsonrpc":"2.0","id":1,"result":"0x7a69"},
		{"jsonrpc":"2.0","id":null,"error":{"code":-32600,"message":"invalid request","data":null}}]`, batch.Body.String())
	require.Equal(t, "*", batch.Header().Get("Access-Control-Allow-Origin"))
	require.Contains(t, r.post(nil).Body.String(), "parse error")
	require.Contains(t, r.post([]byte("["+strings.Repeat("{},", 1_000)+"{}]")).Body.String(), "at most 1000")
	require.Equal(t, http.StatusRequestEntityTooLarge, r.post(make([]byte, 5<<20+1)).Code)

	preflight := httptest.NewRecorder()
	r.node.ServeHTTP(preflight, httptest.NewRequest(http.MethodOptions, "/", http.NoBody))
	require.Equal(t, http.StatusNoContent, preflight.Code)
}

func TestSubscriptionsStreamOverWebSocketOnly(t *testing.T) {
	r := newRig(t)
	require.EqualValues(t, -32601, r.ask("eth_subscribe", "newHeads").Error["code"])
	server := httptest.NewServer(r.node)
	defer server.Close()
	client, err := ethclient.Dial("ws" + strings.TrimPrefix(server.URL, "http") + "/ws")
	require.NoError(t, err)
	defer client.Close()

	r.emit(other, common.MaxHash)
	logs, heads := make(chan types.Log, 8), make(chan *types.Header, 8)
	_, err = client.SubscribeFilterLogs(t.Context(), ethereum.FilterQuery{Addresses: []common.Address{other}}, logs)
	require.NoError(t, err)
	_, err = client.SubscribeNewHead(t.Context(), heads)
	require.NoError(t, err)
	r.emit(alice.Address, common.MaxHash)
	r.emit(other, ping)
	require.Eventually(t, func() bool { return len(logs) == 1 && len(heads) == 2 }, 10*time.Second, 10*time.Millisecond)
	require.Equal(t, ping, (<-logs).Topics[0])
}
