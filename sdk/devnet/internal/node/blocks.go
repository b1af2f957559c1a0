package node

import (
	"encoding/binary"
	"encoding/json"
	"maps"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/common/math"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/vane/vane/sdk/devnet/somnia"
)

const (
	maxFeeHistory = 1_024
	unknownTxType = 0x7e
)

// findBlock resolves a number, tag or hash to a block that exists.
func (n *Node) findBlock(s view, ref string) (number uint64, found bool, err error) {
	var hash common.Hash
	if hash.UnmarshalText([]byte(ref)) == nil {
		number = binary.BigEndian.Uint64(hash[24:])
		return number, number <= s.head && s.BlockHash(number) == hash, nil
	}
	number, err = n.blockNumber(s, ref)
	return number, err == nil && number <= s.head, err
}

func (n *Node) block(render func(s view, number uint64, full bool) any) method {
	return n.locked(func(s view, p params) (any, error) {
		var (
			ref  string
			full bool
		)
		if err := p.decode(1, &ref, &full); err != nil {
			return nil, err
		}
		number, found, err := n.findBlock(s, ref)
		if !found {
			return nil, err
		}
		return render(s, number, full), nil
	})
}

func (n *Node) transaction(render func(view, *somnia.Receipt) object) method {
	return n.locked(func(s view, p params) (any, error) {
		var hash common.Hash
		if err := p.decode(1, &hash); err != nil {
			return nil, err
		}
		if r := s.Receipt(hash); r != nil && r.Block <= s.head {
			return render(s, r), nil
		}
		return nil, nil
	})
}

func transactionCount(s view, number uint64, _ bool) any {
	return hexutil.Uint(len(s.Receipts(number, number)))
}

func (n *Node) blockReceipts(s view, number uint64, _ bool) any {
	receipts := []object{}
	for _, r := range s.Receipts(number, number) {
		receipts = append(receipts, n.receiptJSON(s, r))
	}
	return receipts
}

// blockJSON renders a block. There are no tries, so its hash is not that of its header, and the roots
// are placeholders. Equal state roots do mean equal state, which the cache of a fork relies on. Every
// block shows today's base price.
func (n *Node) blockJSON(s view, number uint64, full bool) any {
	var (
		parent       common.Hash
		gasUsed      uint64
		logs         []*types.Log
		root         = types.EmptyRootHash
		transactions = []any{}
	)
	if number > 0 {
		parent = s.BlockHash(number - 1)
	}
	for _, r := range s.Receipts(number, number) {
		root, gasUsed, logs = r.Hash, r.CumulativeGasUsed, append(logs, r.Logs...)
		if full {
			transactions = append(transactions, n.transactionJSON(s, r))
		} else {
			transactions = append(transactions, r.Hash)
		}
	}
	return object{
		"number": hexutil.Uint64(number), "hash": s.BlockHash(number), "parentHash": parent,
		"timestamp": hexutil.Uint64(s.TimeOf(number).Unix()), "baseFeePerGas": hexutil.Uint64(s.BaseFee()),
		"gasLimit": hexutil.Uint64(somnia.BlockGasLimit), "gasUsed": hexutil.Uint64(gasUsed),
		"transactions": transactions, "logsBloom": bloom(logs),
		"transactionsRoot": root, "receiptsRoot": root, "stateRoot": crypto.Keccak256Hash([]byte(n.timeline), parent[:], root[:]),
		"sha3Uncles": types.EmptyUncleHash, "uncles": []common.Hash{}, "miner": common.Address{},
		"difficulty": "0x0", "totalDifficulty": "0x0", "size": "0x0", "extraData": "0x",
		"mixHash": common.Hash{}, "nonce": types.BlockNonce{},
	}
}

func bloom(logs []*types.Log) types.Bloom { return types.CreateBloom(&types.Receipt{Logs: logs}) }

// placement holds the fields that a transaction and its receipt share.
func placement(s view, r *somnia.Receipt) object {
	return object{
		"blockHash": s.BlockHash(r.Block), "blockNumber": hexutil.Uint64(r.Block),
		"transactionIndex": hexutil.Uint(r.Index), "from": r.From, "to": r.To,
	}
}

func (n *Node) txType(r *somnia.Receipt) hexutil.Uint {
	switch {
	case r.Raw == nil && n.quirks.unknownType:
		return unknownTxType
	case r.Raw != nil && r.Raw[0] < 0x80: // EIP-2718: a higher byte opens a legacy transaction
		return hexutil.Uint(r.Raw[0])
	}
	return types.LegacyTxType
}

func (n *Node) transactionJSON(s view, r *somnia.Receipt) object {
	fields := object{
		"nonce": hexutil.Uint64(r.Nonce), "gas": hexutil.Uint64(r.Gas), "gasPrice": (*hexutil.Big)(r.GasPrice),
		"value": (*hexutil.Big)(r.Value), "input": hexutil.Bytes(r.Data), "v": "0x1b", "r": "0x1", "s": "0x1",
	}
	for key, value := range signedFields(r.Raw) {
		if value != nil {
			fields[key] = value
		}
	}
	maps.Copy(fields, placement(s, r))
	fields["hash"], fields["type"] = r.Hash, n.txType(r)
	return fields
}

// signedFields is go-ethereum's rendering of a signed transaction, or nil if there is none.
func signedFields(raw []byte) (fields object) {
	var tx types.Transaction
	if tx.UnmarshalBinary(raw) != nil {
		return nil
	}
	encoded, err := tx.MarshalJSON()
	if err != nil || json.Unmarshal(encoded, &fields) != nil {
		return nil
	}
	return fields
}

func (n *Node) receiptJSON(s view, r *somnia.Receipt) object {
	fields := placement(s, r)
	maps.Copy(fields, object{
		"transactionHash": r.Hash, "type": n.txType(r), "status": "0x1", "contractAddress": nil,
		"gasUsed": hexutil.Uint64(r.GasUsed), "cumulativeGasUsed": hexutil.Uint64(r.CumulativeGasUsed),
		"effectiveGasPrice": (*hexutil.Big)(r.GasPrice), "logs": append([]*types.Log{}, r.Logs...), "logsBloom": bloom(r.Logs),
	})
	if r.Failure != "" {
		fields["status"] = "0x0"
	}
	if r.Created != (common.Address{}) {
		fields["contractAddress"] = r.Created
	}
	// Two things in which Somnia differs from Ethereum.
	if r.To == nil {
		fields["to"] = common.Address{}
	}
	if r.Index == 0 {
		fields["cumulativeGasUsed"] = "0x0"
	}
	return fields
}

func (n *Node) feeHistory(s view, p params) (any, error) {
	var (
		wanted      math.HexOrDecimal64
		tag         string
		percentiles []float64
	)
	if err := p.decode(2, &wanted, &tag, &percentiles); err != nil {
		return nil, err
	}
	newest, found, err := n.findBlock(s, tag)
	if err != nil || !found || len(percentiles) > 100 {
		return nil, errParams
	}
	count := min(uint64(wanted), newest+1, maxFeeHistory)
	return object{
		"oldestBlock": hexutil.Uint64(newest + 1 - count), "gasUsedRatio": make([]float64, count),
		"baseFeePerGas": slices.Repeat([]hexutil.Uint64{hexutil.Uint64(s.BaseFee())}, int(count)+1),
		"reward":        slices.Repeat([][]hexutil.Uint64{make([]hexutil.Uint64, len(percentiles))}, int(count)),
	}, nil
}
