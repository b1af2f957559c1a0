package rpc

import (
	"context"
	"encoding/json"
	"fmt"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	gethrpc "github.com/ethereum/go-ethereum/rpc"

	"github.com/vane/vane/internal/errs"
)

const (
	// LogSpan is the most blocks that one eth_getLogs may cover.
	LogSpan = 1000
	// BlockTime is Somnia's usual time between blocks.
	BlockTime = 100 * time.Millisecond
)

// Batch collects requests that travel together. Their answers are filled in by [Conn.Do].
type Batch struct {
	// Block is the block that the requests added next will read. Zero is the newest.
	Block uint64

	requests []gethrpc.BatchElem
	readers  []func(c *Conn, failure error) error
	// newest is the highest block that a request names, which the node must have.
	newest uint64
}

// Answer is the result of one request in a batch.
type Answer[T any] struct {
	Value T
	Err   error

	optional bool
}

// Optional lets the request fail without failing its batch. The caller must then look at Err.
func (a *Answer[T]) Optional() *Answer[T] {
	a.optional = true
	return a
}

// Request adds a request whose JSON result is read as Raw and then converted.
func Request[Raw, T any](b *Batch, convert func(Raw) (T, error), method string, params ...any) *Answer[T] {
	a, reply := new(Answer[T]), new(json.RawMessage)
	b.requests = append(b.requests, gethrpc.BatchElem{Method: method, Args: params, Result: reply})
	b.readers = append(b.readers, func(c *Conn, failure error) error {
		if a.Err = failure; failure == nil {
			var raw Raw
			if a.Err = json.Unmarshal(*reply, &raw); a.Err == nil {
				a.Value, a.Err = convert(raw)
			}
			if a.Err != nil {
				a.Err = errs.Errorf(errs.ErrNetwork, "the answer to %s cannot be read: %w", method, a.Err)
			}
		}
		if head, ok := any(a.Value).(Head); ok {
			c.Saw(head.Block)
		}
		if a.optional {
			return nil
		}
		return a.Err
	})
	return a
}

// Ask adds a request whose JSON result is a T.
func Ask[T any](b *Batch, method string, params ...any) *Answer[T] {
	return Request(b, func(value T) (T, error) { return value, nil }, method, params...)
}

// Message is the argument of eth_call and eth_estimateGas. Some nodes read only data, never input.
type Message struct {
	From  common.Address  `json:"from,omitzero"`
	To    *common.Address `json:"to,omitempty"`
	Data  hexutil.Bytes   `json:"data"`
	Value *hexutil.Big    `json:"value,omitempty"`
}

// Simulate adds an eth_call, with state overrides if any are given. Output that is empty or
// does not unpack is ErrNoCode.
func Simulate[T any](b *Batch, m Message, unpack func([]byte) (T, error), overrides ...any) *Answer[T] {
	return Request(b, func(output hexutil.Bytes) (value T, err error) {
		if len(output) == 0 {
			return value, fmt.Errorf("%w at %s", ErrNoCode, m.To)
		}
		if value, err = unpack(output); err != nil {
			err = fmt.Errorf("%w as expected at %s: %w", ErrNoCode, m.To, err)
		}
		return value, err
	}, "eth_call", append([]any{m, b.Tag()}, overrides...)...)
}

// View adds a call of a contract's view function.
func View[T any](b *Batch, to common.Address, data []byte, unpack func([]byte) (T, error)) *Answer[T] {
	return Simulate(b, Message{To: &to, Data: data}, unpack)
}

// Read makes one view call at once.
func Read[T any](ctx context.Context, c *Conn, to common.Address, data []byte, unpack func([]byte) (T, error)) (T, error) {
	b := new(Batch)
	a := View(b, to, data, unpack)
	err := c.Do(ctx, b)
	return a.Value, err
}

// Raw is the unpack function that keeps a call's output as it is.
func Raw(output []byte) ([]byte, error) { return output, nil }

// latest is the block tag "latest", as a type that a connection can replace with a block number.
type latest string

// Tag is the block parameter for a request of the batch.
func (b *Batch) Tag() any {
	if b.Block == 0 {
		return latest("latest")
	}
	b.newest = max(b.newest, b.Block)
	return hexutil.Uint64(b.Block)
}

// Quantity adds a request whose result is a number.
func (b *Batch) Quantity(method string, params ...any) *Answer[*big.Int] {
	return Request(b, func(n hexutil.Big) (*big.Int, error) { return n.ToInt(), nil }, method, params...)
}

// GasPrice asks for the base fee, in wei.
func (b *Batch) GasPrice() *Answer[*big.Int] { return b.Quantity("eth_gasPrice") }

// Balance asks for an account's coins, in wei.
func (b *Batch) Balance(account common.Address) *Answer[*big.Int] {
	return b.Quantity("eth_getBalance", account, b.Tag())
}

// Code asks for an account's code.
func (b *Batch) Code(account common.Address) *Answer[hexutil.Bytes] {
	return Ask[hexutil.Bytes](b, "eth_getCode", account, b.Tag())
}

// Head is a block's number and time.
type Head struct {
	Block uint64    `json:"block"`
	Time  time.Time `json:"time"`
}

// Head asks for the block that the batch reads.
func (b *Batch) Head() *Answer[Head] { return b.header(b.Tag()) }

// Header asks for any block.
func (b *Batch) Header(block uint64) *Answer[Head] { return b.header(hexutil.Uint64(block)) }

// header reads only two fields, because go-ethereum cannot decode the whole of one of Somnia's blocks.
func (b *Batch) header(tag any) *Answer[Head] {
	return Request(b, func(h *struct{ Number, Timestamp hexutil.Uint64 }) (Head, error) {
		if h == nil {
			return Head{}, fmt.Errorf("there is no block %v", tag)
		}
		return Head{uint64(h.Number), time.Unix(int64(h.Timestamp), 0).UTC()}, nil
	}, "eth_getBlockByNumber", tag, false)
}

// Log is one log of a transaction.
type Log struct {
	Address     common.Address `json:"address"`
	Topics      []common.Hash  `json:"topics"`
	Data        hexutil.Bytes  `json:"data"`
	Block       hexutil.Uint64 `json:"blockNumber"`
	Index       hexutil.Uint64 `json:"logIndex"`
	Transaction common.Hash    `json:"transactionHash"`
}

// Logs asks for the logs of up to LogSpan blocks that end at last, going no further back than floor.
// A log must be from one of the emitters and, if any events are given, have one of them as its first topic.
func (b *Batch) Logs(floor, last uint64, emitters []common.Address, events ...common.Hash) *Answer[[]Log] {
	filter := map[string]any{
		"address": emitters, "fromBlock": hexutil.Uint64(max(floor, last-min(last, LogSpan-1))), "toBlock": hexutil.Uint64(last),
	}
	// Only the single forms have been seen to work on Somnia.
	if len(emitters) == 1 {
		filter["address"] = emitters[0]
	}
	if len(events) == 1 {
		filter["topics"] = events
	} else if len(events) > 1 {
		filter["topics"] = [][]common.Hash{events}
	}
	b.newest = max(b.newest, last)
	return Ask[[]Log](b, "eth_getLogs", filter)
}

// Events decodes one contract's events of one kind from logs that may be anyone's.
func Events[T any](logs []Log, emitter common.Address, unpack func(*types.Log) (*T, error)) (found []*T) {
	for _, log := range logs {
		if log.Address != emitter || len(log.Topics) == 0 || len(log.Data) == 0 {
			continue
		}
		if event, err := unpack(&types.Log{Topics: log.Topics, Data: log.Data}); err == nil {
			found = append(found, event)
		}
	}
	return found
}
