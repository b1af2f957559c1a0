// Package rpc reads a Somnia chain over JSON-RPC. Requests are collected in a [Batch], and a [Conn] sends them
// with a deadline, retries and failover. It adapts to a node's batch size and rate limit, and never accepts state
// older than a block that it has already seen.
package rpc

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"
	gethrpc "github.com/ethereum/go-ethereum/rpc"
	"golang.org/x/sync/errgroup"

	"github.com/vane/vane/internal/chains"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/sdk/remedy"
)

const (
	// MaxBatch is the most requests that travel together, besides the two that check the node.
	MaxBatch = 100

	// MostInFlight bounds the HTTP requests that one batch has open at a time.
	MostInFlight = 8
	// attemptsEach is how often an endpoint may fail a request.
	attemptsEach = 3
	firstPause   = 100 * time.Millisecond
	// rateLimitPatience is the longest that a request waits for rate limits to lift.
	rateLimitPatience = time.Minute
	// staleAttempts is how many stale answers a request puts up with. The first half are retried at once, since
	// a load balancer may pick a better node. The rest wait for the node to catch up.
	staleAttempts = 40
	stalePause    = 250 * time.Millisecond
	// headSamples is how many answers are compared to find a fresh one. If half come from a lagging node, all do once in a thousand times.
	headSamples = 10
)

// Conn talks to whichever of its endpoints answered last. It is safe for concurrent use.
type Conn struct {
	// Timeout bounds each attempt at a request. Set it, and Explain, before first use.
	Timeout time.Duration
	// Explain turns a failed call into the error that callers see.
	Explain func(*Revert) error

	endpoints []*endpoint
	dialled   bool
	chainID   atomic.Uint64
	current   atomic.Int64
	seen      atomic.Uint64
}

// Dial returns a connection to HTTP endpoints, each of which is trusted only once it has shown chainID.
// A chainID of zero adopts that of the first to answer. Nothing is sent until the connection is used.
func Dial(chainID uint64, urls ...string) (*Conn, error) {
	c := newConn(chainID)
	c.dialled = true
	for _, raw := range urls {
		e, err := dialEndpoint(raw)
		if err != nil {
			return nil, err
		}
		c.endpoints = append(c.endpoints, e)
	}
	return c, nil
}

// Over returns a connection that uses an open client. Errors call it by the name given.
func Over(chainID uint64, name string, client *gethrpc.Client) *Conn {
	c := newConn(chainID)
	c.endpoints = []*endpoint{{name: name, client: client}}
	return c
}

func newConn(chainID uint64) *Conn {
	c := &Conn{Timeout: 10 * time.Second, Explain: func(r *Revert) error { return r }}
	c.chainID.Store(chainID)
	return c
}

// Close closes the connections that Dial opened.
func (c *Conn) Close() {
	if c.dialled {
		for _, e := range c.endpoints {
			e.client.Close()
		}
	}
}

// ChainID is zero until it is known.
func (c *Conn) ChainID() uint64 { return c.chainID.Load() }

// Seen is the newest block that the connection knows of. No later answer comes from an older one.
func (c *Conn) Seen() uint64 { return c.seen.Load() }

// Saw records that a block exists.
func (c *Conn) Saw(block uint64) {
	for seen := c.seen.Load(); block > seen && !c.seen.CompareAndSwap(seen, block); {
		seen = c.seen.Load()
	}
}

// CatchUp asks for the newest block several times at once, so that the reads after it are fresh even if some of
// the nodes behind an endpoint lag. Call it before a read that may show that there is nothing to do.
func (c *Conn) CatchUp(ctx context.Context) error {
	var group errgroup.Group
	for range headSamples {
		group.Go(func() error {
			var head hexutil.Uint64
			_, err := c.Call(ctx, &head, "eth_blockNumber")
			c.Saw(uint64(head))
			return err
		})
	}
	return unusable(ctx, group.Wait())
}

// Call sends one request that reads no state, and returns the node's error as it is.
// repeated says that the request may have reached a node more than once.
func (c *Conn) Call(ctx context.Context, result any, method string, params ...any) (repeated bool, err error) {
	x := &exchange{requests: []gethrpc.BatchElem{{Method: method, Args: params, Result: result}}, stateless: true}
	if err := c.persist(ctx, x); err != nil {
		return true, err
	}
	return x.repeated, x.requests[0].Error
}

// Do sends a batch, and returns the first error of a request that is not optional.
func (c *Conn) Do(ctx context.Context, b *Batch) error {
	if g, together := ctx.Value(c).(*lockstep); together && len(b.requests) > 0 {
		if err := g.send(b); err != nil {
			return err
		}
	} else if err := c.send(ctx, b); err != nil {
		return err
	}
	var first error
	for i, r := range b.requests {
		if err := b.readers[i](c, c.classify(r.Method, r.Error)); first == nil {
			first = err
		}
	}
	return first
}

func (c *Conn) send(ctx context.Context, b *Batch) error {
	return unusable(ctx, c.split(ctx, b.requests, max(b.newest, c.Seen())))
}

// Forward sends requests in go-ethereum's form, and fills in each one's result or error as the node gave it.
func (c *Conn) Forward(ctx context.Context, requests []gethrpc.BatchElem) error {
	return unusable(ctx, c.split(ctx, requests, c.Seen()))
}

func unusable(ctx context.Context, err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(ctx.Err(), context.Canceled):
		return ctx.Err()
	}
	return remedy.ChooseEndpoint.For(errs.Errorf(errs.ErrNetwork, "cannot use %w", err))
}

// split sends requests side by side, in pieces of a size that the endpoint takes.
func (c *Conn) split(ctx context.Context, requests []gethrpc.BatchElem, floor uint64) error {
	size, pin := c.endpoints[c.current.Load()].capacity(), false
	if size == 0 && len(requests) > 0 {
		// No check of the node's head can travel with these requests, so they name the block that they want.
		if err := c.persist(ctx, &exchange{floor: floor}); err != nil {
			return err
		}
		size, pin, floor = 1, true, c.Seen()
	}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(MostInFlight)
	for piece := range slices.Chunk(requests, max(size, 1)) {
		group.Go(func() error {
			err := c.persist(ctx, &exchange{requests: piece, floor: floor, pinned: pin})
			if errors.Is(err, errTooLarge) {
				return c.split(ctx, piece, floor)
			}
			return err
		})
	}
	return group.Wait()
}

// persist tries the endpoints in turn until one gives a fresh answer.
func (c *Conn) persist(ctx context.Context, x *exchange) error {
	failures, deadline := make([]error, len(c.endpoints)), time.Now().Add(rateLimitPatience)
	first, failed, stale := int(c.current.Load()), 0, 0
	for failed < attemptsEach && stale < staleAttempts {
		var behind *staleError
		var limited *rateLimitError
		for i := range c.endpoints {
			index := (first + i) % len(c.endpoints)
			err := c.attempt(ctx, c.endpoints[index], x)
			if err == nil || errors.Is(err, errTooLarge) {
				c.current.Store(int64(index))
				return err
			}
			failures[index] = c.endpoints[index].describe(err)
			if !errors.As(err, &behind) && !errors.As(err, &limited) {
				x.repeated = true
			}
		}
		var pause time.Duration
		switch {
		case limited != nil && time.Now().Add(limited.wait).Before(deadline):
			pause = limited.wait
		case behind == nil:
			if failed++; failed < attemptsEach {
				pause = firstPause << (2*failed - 2)
			}
		case stale < staleAttempts/2:
			stale++
		case c.ChainID() == chains.Devnet && !x.pinned:
			// No node has the block, so the devnet has been reverted to a snapshot.
			x.floor, stale = behind.head, stale+1
			c.seen.Store(behind.head)
		default:
			pause, stale = stalePause, stale+1
		}
		if err := Sleep(ctx, pause); err != nil {
			return err
		}
	}
	return errors.Join(failures...)
}

// Sleep waits, unless ctx ends first.
func Sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
	return ctx.Err()
}
