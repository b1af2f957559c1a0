package rpc

import (
	"context"
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common/hexutil"
	gethrpc "github.com/ethereum/go-ethereum/rpc"
)

// An endpoint that takes no batches cannot be asked for its head together with a request, and may hand each request
// to another node. So each request names the block that it wants, and a node that lacks the block fails it.

// recentBlocks is how far behind a lagging node is taken to be, at most.
const recentBlocks = 600

// pin gives a request's arguments with a block's number in place of the newest block.
func pin(r gethrpc.BatchElem, block uint64) []any {
	args := slices.Clone(r.Args)
	if r.Method == "eth_estimateGas" && len(args) == 1 {
		return append(args, hexutil.Uint64(block))
	}
	for i, arg := range args {
		if _, isLatest := arg.(latest); isLatest || arg == "pending" {
			args[i] = hexutil.Uint64(block)
		}
	}
	return args
}

// missingBlock matches what nodes say of a block that they do not have yet.
var missingBlock = regexp.MustCompile(`(?i)(block|header).*(not found|not exist|unknown|not available)|unknown block`)

func lacksBlock(r gethrpc.BatchElem) bool {
	if r.Error != nil {
		return missingBlock.MatchString(r.Error.Error())
	}
	result, ok := r.Result.(*json.RawMessage)
	return ok && r.Method == "eth_getBlockByNumber" && string(*result) == "null"
}

// mayBeShort reports whether a request names no block that a node must have, so that a lagging one answers it
// with less instead of failing.
func mayBeShort(r gethrpc.BatchElem, answer json.RawMessage, newest uint64) bool {
	if r.Method == "eth_getLogs" {
		filter, _ := r.Args[0].(map[string]any)
		last, _ := filter["toBlock"].(hexutil.Uint64)
		return uint64(last)+recentBlocks >= newest
	}
	return r.Method == "eth_getTransactionReceipt" && string(answer) == "null" || strings.HasPrefix(r.Method, "somnia_reactivity")
}

// complete asks such a request several times, and keeps the longest answer.
func (e *endpoint) complete(ctx context.Context, r gethrpc.BatchElem, newest uint64) error {
	longest, ok := r.Result.(*json.RawMessage)
	for i := 0; i < headSamples && ok && r.Error == nil && mayBeShort(r, *longest, newest); i++ {
		var again json.RawMessage
		if err := unanswered(e.client.CallContext(ctx, &again, r.Method, r.Args...)); err != nil {
			return err
		}
		if len(again) > len(*longest) {
			*longest = again
		}
	}
	return nil
}
