package survey

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"math/big"
	"net/http"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	gethrpc "github.com/ethereum/go-ethereum/rpc"

	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/rpc"
)

const batchTimeout = 20 * time.Second

// largestBatch talks to the first endpoint directly, since a connection would split what the node refuses.
func (s *Survey) largestBatch(ctx context.Context) (string, error) {
	urls := s.client.Network().RPCURLs
	if len(urls) == 0 {
		return "", errors.New("the network has no URL")
	}
	ctx, cancel := context.WithTimeout(ctx, batchTimeout)
	defer cancel()
	node, err := gethrpc.DialContext(ctx, urls[0])
	if err != nil {
		return "", errors.New("the endpoint cannot be dialled")
	}
	defer node.Close()
	accepted := 1
	for _, size := range []int{2, 10, 20, 50, 100, 500, 1000} {
		batch := make([]gethrpc.BatchElem, size)
		for i := range batch {
			batch[i] = gethrpc.BatchElem{Method: "eth_chainId", Result: new(string)}
		}
		err := node.BatchCallContext(ctx, batch)
		if status, _ := errors.AsType[gethrpc.HTTPError](err); status.StatusCode == http.StatusTooManyRequests || ctx.Err() != nil {
			return "", fmt.Errorf("it is at least %d, and then a rate limit or a timeout cut the trial short", accepted)
		}
		if err != nil || slices.ContainsFunc(batch, func(call gethrpc.BatchElem) bool { return call.Error != nil }) {
			return fmt.Sprintf("at least %d, and under %d", accepted, size), nil //nolint:nilerr // the refusal is the finding
		}
		accepted = size
	}
	return fmt.Sprintf("at least %d", accepted), nil
}

func requestRate(context.Context) (string, error) {
	return "", errors.New("finding it would mean flooding the node")
}

func (s *Survey) callGas(ctx context.Context) (string, error) {
	b, returnGasLeft := new(rpc.Batch), common.FromHex("0x5a60005260206000f3")
	left := rpc.Simulate(b, rpc.Message{Data: returnGasLeft}, rpc.Raw)
	err := s.conn.Do(ctx, b)
	return fmt.Sprintf("a call that names no limit starts with %s gas", new(big.Int).SetBytes(left.Value)), err
}

func (s *Survey) stateDepth(ctx context.Context) (string, error) {
	head, err := s.client.Head(ctx)
	if err != nil {
		return "", err
	}
	var reached amount.Duration
	for _, age := range []time.Duration{10 * time.Second, time.Minute, 10 * time.Minute, time.Hour, amount.Day, 7 * amount.Day, 30 * amount.Day} {
		back := uint64(age / rpc.BlockTime)
		if back >= head.Block {
			return fmt.Sprintf("at least %s, and the chain is not %s old", reached, amount.Duration(age)), nil //nolint:nilerr // the refusal is the finding
		}
		b := &rpc.Batch{Block: head.Block - back}
		balance := b.Balance(s.agent.Address).Optional()
		if err := s.conn.Do(ctx, b); err != nil {
			return "", err
		}
		if balance.Err != nil {
			return fmt.Sprintf("at least %s, and under %s", reached, amount.Duration(age)), nil //nolint:nilerr // the refusal is the finding
		}
		reached = amount.Duration(age)
	}
	return fmt.Sprintf("at least %s", reached), nil
}

// codeSize simulates deployments of Ethereum's largest code, and of some larger.
func (s *Survey) codeSize(ctx context.Context) (string, error) {
	var accepted uint32
	for _, size := range []uint32{24_576, 24_577, 49_152, 65_536} {
		b, returnZeros := new(rpc.Batch), slices.Concat(binary.BigEndian.AppendUint32([]byte{0x63}, size), common.FromHex("6000f3"))
		code := rpc.Simulate(b, rpc.Message{Data: returnZeros}, rpc.Raw).Optional()
		if err := s.conn.Do(ctx, b); err != nil {
			return "", err
		}
		if code.Err != nil && accepted == 0 {
			return "", fmt.Errorf("a deployment cannot be simulated: %w", code.Err)
		} else if code.Err != nil {
			return fmt.Sprintf("a simulated deployment takes %d bytes, and not %d", accepted, size), nil //nolint:nilerr // the refusal is the finding
		}
		accepted = size
	}
	return fmt.Sprintf("a simulated deployment takes at least %d bytes", accepted), nil
}
