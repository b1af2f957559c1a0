// Package origin reads a live network's state at one block, for a devnet that forks it. It only ever
// reads: the network is sent no transaction.
package origin

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/vane/vane/sdk/devnet/somnia"
)

// ErrUnreadable is wrapped by every failure to read the network.
var ErrUnreadable = errors.New("cannot read the forked network")

// Node fills in the result or error of each call. It returns an error only if it got no answer.
type Node func(ctx context.Context, calls []rpc.BatchElem) error

// Origin is a [somnia.Origin] over JSON-RPC. Only Head, ID and Logs are safe for concurrent use.
type Origin struct {
	ctx     context.Context // for fetches, which the EVM causes and cannot pass one to
	node    Node
	head    somnia.OriginHead
	id      common.Hash
	fetched contents
	wanted  contents // its values are still zero
	cache   *cache
}

// contents is a part of the network's state.
type contents struct {
	Accounts map[common.Address]*account                     `json:"accounts"`
	Slots    map[common.Address]map[common.Hash]*storageWord `json:"slots"`
}

type account struct {
	Balance hexutil.Big    `json:"balance"`
	Nonce   hexutil.Uint64 `json:"nonce"`
	Code    hexutil.Bytes  `json:"code"`
}

// storageWord is a slot's value. Somnia writes an empty one as "0x".
type storageWord = hexutil.Bytes

func newContents() contents {
	return contents{map[common.Address]*account{}, map[common.Address]map[common.Hash]*storageWord{}}
}

func (c contents) slotsOf(address common.Address) map[common.Hash]*storageWord {
	if c.Slots[address] == nil {
		c.Slots[address] = map[common.Hash]*storageWord{}
	}
	return c.Slots[address]
}

func (c contents) add(more contents) {
	maps.Copy(c.Accounts, more.Accounts)
	for address, slots := range more.Slots {
		maps.Copy(c.slotsOf(address), slots)
	}
}

// Open pins a block, or the newest if block is zero. What is fetched is also kept in cacheDir. Ending ctx
// fails every later fetch.
func Open(ctx context.Context, node Node, block uint64, cacheDir string) (*Origin, error) {
	var (
		chainID hexutil.Uint64
		header  *struct {
			Number, Timestamp, BaseFeePerGas hexutil.Uint64
			Hash, StateRoot                  common.Hash
		}
		tag any = "latest"
	)
	if block != 0 {
		tag = hexutil.Uint64(block)
	}
	o := &Origin{ctx: ctx, node: node, fetched: newContents(), wanted: newContents()}
	if err := o.ask(ctx, call(&chainID, "eth_chainId"), call(&header, "eth_getBlockByNumber", tag, false)); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrUnreadable, err)
	}
	if header == nil {
		return nil, fmt.Errorf("%w: it has no block %d", ErrUnreadable, block)
	}
	o.head = somnia.OriginHead{
		ChainID: uint64(chainID), Block: uint64(header.Number),
		Time: time.Unix(int64(header.Timestamp), 0).UTC(), BaseFee: uint64(header.BaseFeePerGas),
	}
	o.id = crypto.Keccak256Hash([]byte(chainID.String()), header.Hash[:], header.StateRoot[:])
	o.cache = openCache(cacheDir, o.id)
	o.cache.load(o.fetched.add)
	return o, nil
}

// Head is the pinned block.
func (o *Origin) Head() somnia.OriginHead { return o.head }

// ID is the same for two origins only if their state is.
func (o *Origin) ID() common.Hash { return o.id }

// Account implements [somnia.Origin].
func (o *Origin) Account(address common.Address) (somnia.OriginAccount, bool) {
	a := o.fetched.Accounts[address]
	if a == nil {
		o.wanted.Accounts[address] = new(account)
		return somnia.OriginAccount{}, false
	}
	return somnia.OriginAccount{Balance: (*big.Int)(&a.Balance), Nonce: uint64(a.Nonce), Code: a.Code}, true
}

// Slot implements [somnia.Origin].
func (o *Origin) Slot(address common.Address, key common.Hash) (common.Hash, bool) {
	word := o.fetched.Slots[address][key]
	if word == nil {
		o.wanted.slotsOf(address)[key] = new(storageWord)
		return common.Hash{}, false
	}
	return common.BytesToHash(*word), true
}

// Fetch implements [somnia.Origin].
func (o *Origin) Fetch() error {
	block := hexutil.Uint64(o.head.Block)
	var calls []rpc.BatchElem
	for address, a := range o.wanted.Accounts {
		calls = append(calls,
			call(&a.Balance, "eth_getBalance", address, block),
			call(&a.Nonce, "eth_getTransactionCount", address, block),
			call(&a.Code, "eth_getCode", address, block))
	}
	for address, slots := range o.wanted.Slots {
		for key, word := range slots {
			calls = append(calls, call(word, "eth_getStorageAt", address, key, block))
		}
	}
	err := o.ask(o.ctx, calls...)
	if _, answered := errors.AsType[rpc.Error](err); answered {
		return fmt.Errorf("%w: its node does not serve block %d (%w); fork a newer block, or use a node that keeps old state", ErrUnreadable, block, err)
	}
	if err != nil {
		return fmt.Errorf("%w: %w", ErrUnreadable, err)
	}
	o.fetched.add(o.wanted)
	o.cache.append(o.wanted)
	o.wanted = newContents()
	return nil
}

// Logs answers eth_getLogs for blocks up to the pinned one.
func (o *Origin) Logs(ctx context.Context, filter any) (logs []*types.Log, err error) {
	err = o.ask(ctx, call(&logs, "eth_getLogs", filter))
	return logs, err
}

// Block answers eth_getBlockByNumber for blocks up to the pinned one.
func (o *Origin) Block(ctx context.Context, number uint64, full bool) (block json.RawMessage, err error) {
	err = o.ask(ctx, call(&block, "eth_getBlockByNumber", hexutil.Uint64(number), full))
	return block, err
}

func call(result any, method string, args ...any) rpc.BatchElem {
	return rpc.BatchElem{Method: method, Args: args, Result: result}
}

// ask fails if any of the calls does.
func (o *Origin) ask(ctx context.Context, calls ...rpc.BatchElem) error {
	if err := o.node(ctx, calls); err != nil {
		return err
	}
	for _, c := range calls {
		if c.Error != nil {
			return fmt.Errorf("%s: %w", c.Method, c.Error)
		}
	}
	return nil
}
