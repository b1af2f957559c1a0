// Package transport sends batches of JSON-RPC requests with a deadline, retries and failover.
package transport

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/rpc"
)

const (
	// MaxBatch is the most requests that travel together.
	MaxBatch = 100

	attemptsEach = 3
	firstPause   = 100 * time.Millisecond
)

// busyCodes are the error codes with which nodes and their proxies ask for a retry.
var busyCodes = []int{-32005, -32603, 429}

// Endpoint is one node.
type Endpoint struct {
	// Name is shown in errors, so it must hold no credentials.
	Name   string
	Client *rpc.Client

	checked atomic.Bool
}

// WrongChainError means that an endpoint serves another chain.
type WrongChainError struct{ Got, Want uint64 }

func (e *WrongChainError) Error() string {
	return fmt.Sprintf("it serves chain %d, not %d", e.Got, e.Want)
}

// Transport talks to whichever of its endpoints answered last. It is safe for concurrent use.
type Transport struct {
	endpoints []*Endpoint
	timeout   time.Duration
	chainID   atomic.Uint64
	current   atomic.Int64
}

// New returns a transport that trusts an endpoint only once it has shown chainID.
// A chainID of zero adopts that of the first endpoint to answer.
func New(chainID uint64, timeout time.Duration, endpoints ...*Endpoint) *Transport {
	t := &Transport{endpoints: endpoints, timeout: timeout}
	t.chainID.Store(chainID)
	return t
}

// ChainID is zero until it is known.
func (t *Transport) ChainID() uint64 { return t.chainID.Load() }

// Do fills in each request's result or error. It returns an error only if no endpoint answered.
// retried says that a request may have reached a node more than once.
func (t *Transport) Do(ctx context.Context, requests []rpc.BatchElem) (retried bool, err error) {
	for chunk := range slices.Chunk(requests, MaxBatch) {
		again, err := t.persist(ctx, chunk)
		if retried = retried || again; err != nil {
			return retried, err
		}
	}
	return retried, nil
}

func (t *Transport) persist(ctx context.Context, requests []rpc.BatchElem) (retried bool, err error) {
	failures := make([]error, len(t.endpoints))
	first := int(t.current.Load())
	for round := range attemptsEach {
		if round > 0 && Sleep(ctx, firstPause<<(2*round-2)) != nil {
			break
		}
		for i := range t.endpoints {
			index := (first + i) % len(t.endpoints)
			endpoint := t.endpoints[index]
			err := t.attempt(ctx, endpoint, requests)
			if err == nil {
				t.current.Store(int64(index))
				return retried, nil
			}
			// The URL in such an error may hold an API key.
			if withURL, ok := errors.AsType[*url.Error](err); ok {
				err = withURL.Err
			}
			retried, failures[index] = true, fmt.Errorf("%s: %w", endpoint.Name, err)
		}
	}
	if ctx.Err() != nil {
		return retried, ctx.Err()
	}
	return retried, errors.Join(failures...)
}

func (t *Transport) attempt(ctx context.Context, endpoint *Endpoint, requests []rpc.BatchElem) error {
	ctx, cancel := context.WithTimeout(ctx, t.timeout)
	defer cancel()
	sent := slices.Clone(requests)
	var chainID hexutil.Uint64
	check := !endpoint.checked.Load()
	if check {
		sent = append(sent, rpc.BatchElem{Method: "eth_chainId", Result: &chainID})
	}
	if err := endpoint.Client.BatchCallContext(ctx, sent); err != nil {
		return err
	}
	for _, request := range sent {
		if unanswered(request.Error) {
			return request.Error
		}
	}
	if check {
		if err := sent[len(requests)].Error; err != nil {
			return fmt.Errorf("eth_chainId: %w", err)
		}
		t.chainID.CompareAndSwap(0, uint64(chainID))
		if want := t.chainID.Load(); uint64(chainID) != want {
			return &WrongChainError{Got: uint64(chainID), Want: want}
		}
		endpoint.checked.Store(true)
	}
	copy(requests, sent)
	return nil
}

// unanswered tells a failure to answer from an answer that is an error.
func unanswered(err error) bool {
	if reply, ok := errors.AsType[rpc.Error](err); ok {
		return slices.Contains(busyCodes, reply.ErrorCode())
	}
	return err != nil
}

// Sleep waits, unless ctx ends first.
func Sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(d):
		return nil
	}
}
