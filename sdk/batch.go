package vane

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/vane/vane/internal/errs"
)

// logSpan is the most blocks that one eth_getLogs may cover.
const logSpan = 1000

var errNoCode = errors.New("no contract answered")

// batch collects requests that travel together. Their answers are filled in by Client.do.
type batch struct {
	// block pins the batch's calls. Zero is the newest block.
	block    uint64
	requests []rpc.BatchElem
	readers  []func(failure error) error
}

// answer is the result of one request in a batch.
type answer[T any] struct {
	value   T
	err     error
	mayFail bool
}

// optional lets the request fail without failing its batch. The caller must then look at err.
func (a *answer[T]) optional() *answer[T] {
	a.mayFail = true
	return a
}

// request adds a request whose JSON result is read as Raw and then converted.
func request[Raw, T any](b *batch, convert func(Raw) (T, error), method string, params ...any) *answer[T] {
	a, reply := new(answer[T]), new(json.RawMessage)
	b.requests = append(b.requests, rpc.BatchElem{Method: method, Args: params, Result: reply})
	b.readers = append(b.readers, func(failure error) error {
		if a.err = failure; failure == nil {
			var raw Raw
			if a.err = json.Unmarshal(*reply, &raw); a.err == nil {
				a.value, a.err = convert(raw)
			}
			if a.err != nil {
				a.err = errs.Errorf(ErrNetwork, "the answer to %s cannot be read: %w", method, a.err)
			}
		}
		if a.mayFail {
			return nil
		}
		return a.err
	})
	return a
}

func ask[T any](b *batch, method string, params ...any) *answer[T] {
	return request(b, func(value T) (T, error) { return value, nil }, method, params...)
}

// message is the argument of eth_call and eth_estimateGas. Some nodes read only data, never input.
type message struct {
	From  common.Address  `json:"from,omitzero"`
	To    *common.Address `json:"to,omitempty"`
	Data  hexutil.Bytes   `json:"data"`
	Value *hexutil.Big    `json:"value,omitempty"`
}

func simulate[T any](b *batch, m message, unpack func([]byte) (T, error), overrides ...any) *answer[T] {
	return request(b, func(output hexutil.Bytes) (value T, err error) {
		if len(output) == 0 {
			return value, fmt.Errorf("%w at %s", errNoCode, m.To)
		}
		return unpack(output)
	}, "eth_call", append([]any{m, b.tag()}, overrides...)...)
}

func view[T any](b *batch, to common.Address, data []byte, unpack func([]byte) (T, error)) *answer[T] {
	return simulate(b, message{To: &to, Data: data}, unpack)
}

func raw(output []byte) ([]byte, error) { return output, nil }

func (b *batch) tag() string {
	if b.block == 0 {
		return "latest"
	}
	return hexutil.EncodeUint64(b.block)
}

func (b *batch) quantity(method string, params ...any) *answer[*big.Int] {
	return request(b, func(n hexutil.Big) (*big.Int, error) { return n.ToInt(), nil }, method, params...)
}

func (b *batch) balance(account common.Address) *answer[*big.Int] {
	return b.quantity("eth_getBalance", account, b.tag())
}

func (b *batch) collateral(d *Deployment, account common.Address) *answer[*big.Int] {
	return view(b, d.Collateral, tokenABI().PackBalanceOf(account), tokenABI().UnpackBalanceOf)
}

func (b *batch) code(account common.Address) *answer[hexutil.Bytes] {
	return ask[hexutil.Bytes](b, "eth_getCode", account, b.tag())
}

// header reads two fields of a block. go-ethereum cannot decode the whole of one of Somnia's.
func (b *batch) header(tag string) *answer[Head] {
	return request(b, func(h *struct{ Number, Timestamp hexutil.Uint64 }) (Head, error) {
		if h == nil {
			return Head{}, fmt.Errorf("there is no block %s", tag)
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

// logs reads the page of logs that ends at a block, going no further back than floor.
func (b *batch) logs(emitter common.Address, floor, last uint64, topics ...common.Hash) *answer[[]Log] {
	filter := map[string]any{
		"address": emitter, "fromBlock": hexutil.Uint64(max(floor, last-min(last, logSpan-1))), "toBlock": hexutil.Uint64(last),
	}
	if len(topics) > 0 {
		filter["topics"] = topics
	}
	return ask[[]Log](b, "eth_getLogs", filter)
}

// do sends a batch, and returns the first error of a request that is not optional.
func (c *Client) do(ctx context.Context, b *batch) error {
	if _, err := c.transport.Do(ctx, b.requests); err != nil {
		return c.unreachable(ctx, err)
	}
	var decimals uint8
	if d := c.deployment.Load(); d != nil {
		decimals = d.Decimals
	}
	var first error
	for i, r := range b.requests {
		if r.Error != nil {
			r.Error = explain(r.Method, r.Error, decimals)
		}
		if err := b.readers[i](r.Error); first == nil {
			first = err
		}
	}
	return first
}

func (c *Client) unreachable(ctx context.Context, err error) error {
	if errors.Is(ctx.Err(), context.Canceled) {
		return ctx.Err()
	}
	step := "check the RPC URL and the connection"
	if c.network.ChainID == DevnetChainID {
		step = "is `vane devnet` running there?"
	}
	return errs.Errorf(ErrNetwork, "cannot use %w; %s", err, step)
}

// read makes one call.
func read[T any](ctx context.Context, c *Client, to common.Address, data []byte, unpack func([]byte) (T, error)) (T, error) {
	b := new(batch)
	a := view(b, to, data, unpack)
	err := c.do(ctx, b)
	return a.value, err
}
