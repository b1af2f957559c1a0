package rpc

import (
	"cmp"
	"context"
	"encoding/json"
	"sync"
	"sync/atomic"

	gethrpc "github.com/ethereum/go-ethereum/rpc"
)

// Together runs jobs side by side, and makes their batches share round trips: a batch waits until every other job has
// one ready too, or has ended. Equal requests are sent once. A job must pass its context to [Conn.Do], may itself
// call Together, and must not wait for another job in any other way. The error is that of the first job that has one.
func (c *Conn) Together(ctx context.Context, jobs ...func(context.Context) error) error {
	if len(jobs) == 0 {
		return nil
	}
	g, nested := ctx.Value(c).(*lockstep)
	if !nested {
		g = &lockstep{conn: c, ctx: ctx, running: 1}
		ctx = context.WithValue(ctx, c, g)
	}
	// The jobs run in the caller's place, and the last to end hands it back.
	g.mu.Lock()
	g.running += len(jobs) - 1
	g.mu.Unlock()
	var left atomic.Int64
	left.Store(int64(len(jobs)))
	failures := make([]error, len(jobs))
	var all sync.WaitGroup
	for i, job := range jobs {
		all.Go(func() {
			failures[i] = job(ctx)
			if left.Add(-1) > 0 {
				g.pause(nil)
			}
		})
	}
	all.Wait()
	return cmp.Or(failures...)
}

// lockstep is the jobs of one call of Together, and of those within it.
type lockstep struct {
	conn *Conn
	ctx  context.Context

	mu      sync.Mutex
	running int
	waiting []waiter
}

type waiter struct {
	batch *Batch
	sent  chan error
}

// send waits until a job's batch has been answered.
func (g *lockstep) send(b *Batch) error {
	w := waiter{b, make(chan error, 1)}
	g.pause(&w)
	return <-w.sent
}

// pause notes that a job waits for a batch or, given none, has ended. The last to do so sends for all.
func (g *lockstep) pause(w *waiter) {
	var ready []waiter
	g.mu.Lock()
	if w != nil {
		g.waiting = append(g.waiting, *w)
	}
	if g.running--; g.running == 0 {
		ready, g.waiting, g.running = g.waiting, nil, len(g.waiting)
	}
	g.mu.Unlock()

	err := g.sendMerged(ready)
	for _, w := range ready {
		if err == nil || len(ready) == 1 {
			w.sent <- err
		} else {
			// One job's request may have spoilt the exchange for all.
			go func() { w.sent <- g.conn.send(g.ctx, w.batch) }()
		}
	}
}

func (g *lockstep) sendMerged(waiters []waiter) error {
	merged, places := new(Batch), map[string]int{}
	copies := map[*gethrpc.BatchElem]int{}
	for _, w := range waiters {
		merged.newest = max(merged.newest, w.batch.newest)
		for i, r := range w.batch.requests {
			args, err := json.Marshal(r.Args)
			if err != nil {
				return err
			}
			key := r.Method + string(args)
			if _, seen := places[key]; !seen {
				places[key] = len(merged.requests)
				merged.requests = append(merged.requests, r)
			}
			copies[&w.batch.requests[i]] = places[key]
		}
	}
	if err := g.conn.send(g.ctx, merged); err != nil {
		return err
	}
	for r, place := range copies {
		answered := merged.requests[place]
		*r.Result.(*json.RawMessage), r.Error = *answered.Result.(*json.RawMessage), answered.Error
	}
	return nil
}
