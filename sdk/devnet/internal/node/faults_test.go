package node_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/sdk/devnet/somnia"
)

func TestALaggingReplicaAnswersHalfOfAllRequestsFromThePast(t *testing.T) {
	r := newRig(t)
	r.result("devnet_fault", "lagging-state=1s")
	r.result("devnet_advance", 60)
	r.subscribe()
	hash := r.send(func(tx *types.DynamicFeeTx) { tx.Nonce, tx.Value = 1, somnia.Coins(1) })
	newest := hexutil.EncodeUint64(r.chain.Block())

	for name, isStale := range map[string]func() bool{
		"head":         func() bool { return r.result("eth_blockNumber") == hexutil.EncodeUint64(r.chain.Block()-10) },
		"latest state": func() bool { return r.result("eth_getBalance", other, "latest") == "0x0" },
		"named block":  func() bool { return r.ask("eth_getBalance", other, newest).Error != nil },
		"header":       func() bool { return r.result("eth_getBlockByNumber", newest, false) == nil },
		"receipt":      func() bool { return r.result("eth_getTransactionReceipt", hash) == nil },
		"logs": func() bool {
			return len(r.result("eth_getLogs", object{"fromBlock": "0x0", "toBlock": newest}).([]any)) == 0
		},
		"subscriptions": func() bool { return len(r.result("somnia_reactivityGetSubscriptions", alice.Address).([]any)) == 0 },
	} {
		var stale int
		for range 200 {
			if isStale() {
				stale++
			}
		}
		require.InDelta(t, 100, stale, 30, name)
	}
}

func TestABatchOverTheLimitIsRefusedWhole(t *testing.T) {
	r := newRig(t)
	const call = `{"id":1,"method":"net_version"}`
	r.result("devnet_fault", "max-batch=1")
	require.Contains(t, r.post([]byte("["+call+"]")).Body.String(), `"result"`)
	require.JSONEq(t, `{"jsonrpc":"2.0","id":null,"error":{"code":-32600,"message":"a batch may hold at most 1 requests","data":null}}`,
		r.post([]byte("["+call+","+call+"]")).Body.String())
	r.result("devnet_fault", "max-batch=0")
	require.Contains(t, r.post([]byte("["+call+"]")).Body.String(), `"error"`)
	require.Contains(t, r.post([]byte(call)).Body.String(), `"result"`)
}

func TestRequestsOverTheRateLimitAreToldWhenToRetry(t *testing.T) {
	r := newRig(t)
	r.result("devnet_fault", "rate-limit=2")
	ask := []byte(`{"id":1,"method":"net_version"}`)
	require.Equal(t, http.StatusOK, r.post(ask).Code)
	require.Eventually(t, func() bool {
		reply := r.post(ask)
		return reply.Code == http.StatusTooManyRequests && reply.Header().Get("Retry-After") == "1"
	}, time.Minute, time.Millisecond)
	r.result("devnet_fault", "rate-limit=off")
	require.Equal(t, http.StatusOK, r.post(ask).Code)
}

func TestANearNonceWaitsForThoseBeforeIt(t *testing.T) {
	r := newRig(t)
	withNonce := func(nonce uint64) func(*types.DynamicFeeTx) { return func(tx *types.DynamicFeeTx) { tx.Nonce = nonce } }
	third, fifth := r.send(withNonce(2)), r.send(withNonce(4))
	r.send(withNonce(1))
	require.Nil(t, r.result("eth_getTransactionReceipt", third))
	r.send(withNonce(0))
	require.Subset(t, r.result("eth_getTransactionReceipt", third), object{"blockNumber": "0x3"})
	require.Nil(t, r.result("eth_getTransactionReceipt", fifth))

	r.result("devnet_fault", "nonce-queue=0")
	require.ErrorContains(t, r.SendTransaction(t.Context(), sign(alice, somnia.ChainID, withNonce(5))), "nonce too far ahead")
}

func TestHardhatsAndAnvilsMethodsSteerTheChain(t *testing.T) {
	r := newRig(t)
	start := r.chain.Now().Unix()
	id := r.result("evm_snapshot")
	r.result("anvil_setBalance", other, "0x5")
	require.Equal(t, "0x5", r.result("eth_getBalance", other))
	require.EqualValues(t, 60, r.result("evm_increaseTime", "0x3c"))
	r.result("evm_mine")
	require.EqualValues(t, 602, r.chain.Block())
	r.result("evm_mine", start+3600)
	require.Equal(t, start+3600, r.chain.Now().Unix())
	require.NotNil(t, r.ask("evm_mine", start).Error)
	require.Equal(t, true, r.result("evm_revert", id))
	require.Equal(t, "0x0", r.result("eth_getBalance", other))
}

func TestALogWithoutTopicsKeepsAnEmptyListAfterARevert(t *testing.T) {
	r := newRig(t)
	r.emit(other)
	r.result("devnet_revert", r.result("devnet_snapshot"))
	logs := r.result("eth_getLogs", object{"fromBlock": "0x0"}).([]any)
	require.Equal(t, []any{}, logs[0].(object)["topics"])
}
