package node

import (
	"encoding/json"
	"errors"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/vane/vane/sdk/devnet/somnia"
)

const maxLogRange = 1_000

// anyOf is one value or a list of them. Empty, it matches everything.
type anyOf[T comparable] []T

func (a *anyOf[T]) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		data = slices.Concat([]byte("["), data, []byte("]"))
	}
	return json.Unmarshal(data, (*[]T)(a))
}

func (a anyOf[T]) matches(value T) bool { return len(a) == 0 || slices.Contains(a, value) }

type filter struct {
	FromBlock, ToBlock string
	BlockHash          *common.Hash
	Address            anyOf[common.Address]
	Topics             []anyOf[common.Hash]
}

func (f *filter) matches(log *types.Log) bool {
	if !f.Address.matches(log.Address) || len(f.Topics) > len(log.Topics) {
		return false
	}
	for i, topic := range f.Topics {
		if !topic.matches(log.Topics[i]) {
			return false
		}
	}
	return true
}

func (f *filter) apply(receipts []*somnia.Receipt) []*types.Log {
	logs := []*types.Log{}
	for _, r := range receipts {
		for _, log := range r.Logs {
			if f.matches(log) {
				logs = append(logs, log)
			}
		}
	}
	return logs
}

func (n *Node) logs(s view, p params) (any, error) {
	var f filter
	if err := p.decode(1, &f); err != nil {
		return nil, err
	}
	first, last, err := n.logRange(s, &f)
	if err != nil {
		return nil, err
	}
	if kept := n.quirks.logHistory; kept > 0 {
		first = max(first, s.head-min(kept, s.head))
	}
	return f.apply(s.Receipts(first, min(last, s.head))), nil
}

func (n *Node) logRange(s view, f *filter) (first, last uint64, err error) {
	if f.BlockHash != nil {
		number, found, _ := n.findBlock(s, f.BlockHash.Hex())
		if !found {
			return 0, 0, errors.New("unknown block")
		}
		return number, number, nil
	}
	if first, err = n.blockNumber(s, f.FromBlock); err != nil {
		return 0, 0, err
	}
	if last, err = n.blockNumber(s, f.ToBlock); err != nil || first > last {
		return 0, 0, errParams
	}
	if span := last - first; span > maxLogRange || span == maxLogRange && n.quirks.inclusiveLogRange {
		return 0, 0, errors.New("block range exceeds 1000")
	}
	return first, last, nil
}
