package node

import (
	"context"
	"encoding/json"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/vane/vane/sdk/devnet/somnia"
)

// History serves the blocks that a forked chain shares with its origin.
type History interface {
	Head() somnia.OriginHead
	Logs(ctx context.Context, filter any) ([]*types.Log, error)
	Block(ctx context.Context, number uint64, full bool) (json.RawMessage, error)
}

// ServeHistory passes requests for old logs and blocks on to the origin. Call it before the node is used.
func (n *Node) ServeHistory(history History) {
	n.forked = true
	n.methods["eth_getLogs"] = n.forkedLogs(history, n.methods["eth_getLogs"])
	n.methods["eth_getBlockByNumber"] = forkedBlock(history, n.methods["eth_getBlockByNumber"])
}

// prefetch has a batch's calls fetch their state from the origin together, and not each in turn.
func (n *Node) prefetch(batch []json.RawMessage) {
	var calls []somnia.Msg
	for _, message := range batch {
		var r request
		var p params
		var args callArgs
		if json.Unmarshal(message, &r) != nil || r.Method != "eth_call" || json.Unmarshal(r.Params, &p) != nil || p[:min(len(p), 1)].decode(1, &args) != nil {
			continue
		}
		if args.To != nil {
			if len(args.Data) == 0 {
				args.Data = args.Input
			}
			calls = append(calls, somnia.Msg{From: args.From, To: args.To, Data: args.Data})
		}
	}
	if len(calls) > 1 {
		n.chain.View(func(s *somnia.System) { s.Prefetch(calls) })
	}
}

func (n *Node) forkedLogs(history History, ownLogs method) method {
	forkedAt := history.Head().Block
	return func(ctx context.Context, p params) (any, error) {
		own, err := ownLogs(ctx, p)
		if err != nil {
			return nil, err
		}
		var (
			f           filter
			first, last uint64
		)
		_, err = n.locked(func(s view, p params) (_ any, err error) {
			if err = p.decode(1, &f); err == nil {
				first, last, err = n.logRange(s, &f)
			}
			return nil, err
		})(ctx, p)
		if err != nil || first > forkedAt {
			return own, err
		}
		query := object{"fromBlock": hexutil.Uint64(first), "toBlock": hexutil.Uint64(min(last, forkedAt))}
		if len(f.Address) > 0 {
			query["address"] = f.Address
		}
		if len(f.Topics) > 0 {
			query["topics"] = f.Topics
		}
		inherited, err := history.Logs(ctx, query)
		return append(append([]*types.Log{}, inherited...), own.([]*types.Log)...), err
	}
}

func forkedBlock(history History, ownBlock method) method {
	return func(ctx context.Context, p params) (any, error) {
		var (
			number hexutil.Uint64
			full   bool
		)
		if p.decode(1, &number, &full) == nil && uint64(number) < history.Head().Block {
			return history.Block(ctx, uint64(number), full)
		}
		return ownBlock(ctx, p)
	}
}
