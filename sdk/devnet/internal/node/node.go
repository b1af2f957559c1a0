// Package node serves a chain over JSON-RPC as Somnia's nodes do. It does not use go-ethereum's
// server, because the wording and codes of Somnia's errors are among the things to be modelled.
package node

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"sync"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/vane/vane/sdk/devnet/somnia"
)

const maxBodyBytes = 5 << 20

// Node answers JSON-RPC requests about one chain.
type Node struct {
	chain   *somnia.Chain
	methods map[string]method
	mempool mempool
	forked  bool

	// These three are guarded by the chain's lock.
	timeline   string // changes whenever a block number could come to mean another state
	quirks     quirks
	staleReads map[common.Address]uint64 // nonce reads that are still to lag

	mu        sync.Mutex
	snapshots []snapshot
	lastID    uint64
}

// New returns a node for the chain, and adds the node's own faults to the chain's table.
func New(chain *somnia.Chain) *Node {
	n := &Node{
		chain: chain, timeline: rand.Text(), quirks: defaultQuirks(), staleReads: map[common.Address]uint64{},
		mempool: mempool{waiting: map[turn]*types.Transaction{}},
	}
	n.methods = n.table()
	chain.AddFaults(n.quirks.faults()...)
	return n
}

type (
	object = map[string]any
	params []json.RawMessage
	method func(context.Context, params) (any, error)
)

type request struct {
	ID     json.RawMessage `json:"id"`
	Method string          `json:"method"`
	Params json.RawMessage `json:"params"`
}

// rpcError always carries data, if only null, as Somnia's do.
type rpcError struct {
	Code    int    `json:"code"`
	Message string `json:"message"`
	Data    any    `json:"data"`
}

func (e *rpcError) Error() string { return e.Message }

var (
	errParse    = &rpcError{Code: -32700, Message: "parse error"}
	errRequest  = &rpcError{Code: -32600, Message: "invalid request"}
	errNotFound = &rpcError{Code: -32601, Message: "method not found"}
	errParams   = &rpcError{Code: -32602, Message: "invalid parameters"}
)

// decode reads positional parameters, of which the first few are required and may not be null.
func (p params) decode(required int, into ...any) error {
	if len(p) < required || len(p) > len(into) {
		return errParams
	}
	for i, raw := range p {
		if i < required && string(raw) == "null" || json.Unmarshal(raw, into[i]) != nil {
			return errParams
		}
	}
	return nil
}

// answer handles one message or batch. It returns nil if there is nothing to reply.
func (n *Node) answer(ctx context.Context, methods map[string]method, message []byte) any {
	if !json.Valid(message) {
		return failure(nil, errParse)
	}
	server := n.pickReplica()
	ctx = context.WithValue(ctx, replicaKey{}, server)
	if bytes.TrimSpace(message)[0] != '[' {
		return answerOne(ctx, methods, message)
	}
	var batch []json.RawMessage
	if err := json.Unmarshal(message, &batch); err != nil || len(batch) == 0 {
		return failure(nil, errRequest)
	}
	if uint64(len(batch)) > server.maxBatch {
		return failure(nil, &rpcError{Code: errRequest.Code, Message: fmt.Sprintf("a batch may hold at most %d requests", server.maxBatch)})
	}
	if n.forked {
		n.prefetch(batch)
	}
	var replies []any
	for _, one := range batch {
		if reply := answerOne(ctx, methods, one); reply != nil {
			replies = append(replies, reply)
		}
	}
	if replies == nil {
		return nil
	}
	return replies
}

func answerOne(ctx context.Context, methods map[string]method, message []byte) any {
	var r request
	if err := json.Unmarshal(message, &r); err != nil || r.Method == "" {
		return failure(r.ID, errRequest)
	}
	result, err := r.call(ctx, methods[r.Method])
	switch {
	case r.ID == nil:
		return nil
	case err != nil:
		return failure(r.ID, err)
	}
	return object{"jsonrpc": "2.0", "id": r.ID, "result": result}
}

func (r *request) call(ctx context.Context, m method) (any, error) {
	if m == nil {
		return nil, errNotFound
	}
	var p params
	if r.Params != nil && json.Unmarshal(r.Params, &p) != nil {
		return nil, errParams
	}
	return m(ctx, p)
}

func failure(id json.RawMessage, err error) object {
	reply := &rpcError{Code: -1, Message: err.Error()}
	var rejected *somnia.RejectedError
	if errors.As(err, &rejected) {
		reply.Code, reply.Data = -32000, hexutil.Bytes{byte(rejected.Code)}
	} else {
		errors.As(err, &reply)
	}
	return object{"jsonrpc": "2.0", "id": id, "error": reply}
}

// locked makes a method that runs with the chain locked, and so sees one block throughout.
func (n *Node) locked(fn func(view, params) (any, error)) method {
	return func(ctx context.Context, p params) (result any, err error) {
		server, _ := ctx.Value(replicaKey{}).(replica)
		n.chain.View(func(s *somnia.System) {
			result, err = fn(n.viewFrom(server, s), p)
			err = cmp.Or(s.Err(), err)
		})
		return result, err
	}
}

func (n *Node) value(fn func(view) any) method {
	return n.locked(func(s view, _ params) (any, error) { return fn(s), nil })
}

func constant(result any) method {
	return func(context.Context, params) (any, error) { return result, nil }
}

func (n *Node) table() map[string]method {
	return map[string]method{
		"web3_clientVersion":       constant("vane-devnet"),
		"net_version":              constant(hexutil.Uint64(somnia.ChainID)),
		"net_listening":            constant(true),
		"eth_chainId":              constant(hexutil.Uint64(somnia.ChainID)),
		"eth_accounts":             constant([]common.Address{}),
		"eth_maxPriorityFeePerGas": constant(hexutil.Uint64(0)),
		"eth_syncing":              n.value(func(view) any { return n.quirks.syncing }),
		"eth_blockNumber":          n.value(func(s view) any { return hexutil.Uint64(s.head) }),
		"eth_gasPrice":             n.value(func(s view) any { return hexutil.Uint64(s.BaseFee()) }),
		"eth_feeHistory":           n.locked(n.feeHistory),

		"eth_getBalance":          n.account(func(s view, a common.Address) any { return (*hexutil.Big)(s.Balance(a)) }),
		"eth_getCode":             n.account(func(s view, a common.Address) any { return hexutil.Bytes(s.Code(a)) }),
		"eth_getTransactionCount": n.account(n.nonce),
		"eth_getStorageAt":        n.locked(n.storageAt),
		"eth_call":                n.simulate(call),
		"eth_estimateGas":         n.simulate(estimate),
		"eth_sendRawTransaction":  n.sendRawTransaction,

		"eth_getBlockByNumber":                 n.block(n.blockJSON),
		"eth_getBlockByHash":                   n.block(n.blockJSON),
		"eth_getBlockReceipts":                 n.block(n.blockReceipts),
		"eth_getBlockTransactionCountByNumber": n.block(transactionCount),
		"eth_getBlockTransactionCountByHash":   n.block(transactionCount),
		"eth_getTransactionByHash":             n.transaction(n.transactionJSON),
		"eth_getTransactionReceipt":            n.transaction(n.receiptJSON),
		"eth_getLogs":                          n.locked(n.logs),

		"somnia_reactivityGetSubscriptions":    n.locked(n.subscriptions),
		"somnia_reactivityGetSubscriptionInfo": n.locked(n.subscriptionInfo),

		"devnet_advance":    n.advance,
		"devnet_setBalance": n.setBalance,
		"devnet_snapshot":   n.snapshot,
		"devnet_revert":     n.revert,
		"devnet_fault":      n.fault,

		// What Hardhat and anvil call the same things.
		"evm_increaseTime": n.increaseTime,
		"evm_mine":         n.mine,
		"evm_snapshot":     n.snapshot,
		"evm_revert":       n.revert,
		"anvil_setBalance": n.setBalance,
	}
}
