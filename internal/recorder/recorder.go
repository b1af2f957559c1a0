// Package recorder reads a network's markets, order books, price feed and trades as the rows of a tape.
// It needs no key and no Vane deployment, and makes only calls that the real venue answers.
//
// Every sample reads one numbered block, a moment after that block was made. A sample is therefore consistent,
// and following the present is the same work as filling in the past.
package recorder

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/market"
	"github.com/vane/vane/internal/marketindex"
	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/internal/send"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/tape"
)

const (
	// DefaultEvery is the usual time between samples.
	DefaultEvery = time.Second
	// MaxEvery is the longest time between samples, and between two rows of an unchanged order book.
	MaxEvery = 5 * time.Second
	// longestRetry is the longest pause between attempts during an outage, in polls.
	longestRetry = 10
)

// Options says what to record.
type Options struct {
	// Series may leave the venue zero while only one lists the series.
	Series []market.Series
	// Every is the chain time between samples: a whole number of blocks, up to MaxEvery. The default is DefaultEvery.
	Every time.Duration
	// Poll is the real time between requests once the recorder has caught up. The default is Every.
	Poll time.Duration
	// Notify, if set, is told of outages, gaps and limits of the node.
	Notify func(message string)
}

// Span is the chain time to record.
type Span struct {
	// From may be in the past. The zero time is the present.
	From time.Time
	// Until is the time of the last sample. The zero time is never.
	Until time.Time
	// After is where an earlier recording ended, if this one continues it. Unresolved is that recording's markets
	// that have no result yet.
	After      time.Time
	Unresolved []tape.Market
}

// Update is the rows that one request brought, in order of time.
type Update struct {
	Rows []tape.Row
	// Time is that of the newest sample, and Head that of the chain.
	Time, Head time.Time
}

// Recorder follows one network. It is not safe for concurrent use.
type Recorder struct {
	options Options
	conn    *rpc.Conn
	source  marketindex.Source
	// feed is zero if the network has none.
	feed common.Address
	span Span
	head rpc.Head

	clock clock
	// next is the time of the next sample, and last the newest sample that was turned into rows.
	next time.Time
	last moment
	// positioned says that the clock and the open markets are known for next. A failure clears it.
	positioned bool
	// live says that the recorder has reached the present, after which an outage is left as a gap.
	live      bool
	requested time.Time
	failures  int

	markets   markets
	feedTimes map[string]time.Time
	// pending holds rows for the next update.
	pending  []tape.Row
	notified map[string]bool
}

// CheckEvery fails for a time between samples that a recorder cannot keep.
func CheckEvery(every time.Duration) error {
	if every <= 0 || every > MaxEvery || every%rpc.BlockTime != 0 {
		return errs.BadInput("the time between samples must be a multiple of %s, up to %s, not %s", rpc.BlockTime, MaxEvery, every)
	}
	return nil
}

// New checks that the client's network lists each series now.
func New(ctx context.Context, client *vane.Client, options Options) (*Recorder, error) {
	options.Every = cmp.Or(options.Every, DefaultEvery)
	options.Poll = cmp.Or(options.Poll, options.Every)
	if err := CheckEvery(options.Every); err != nil {
		return nil, err
	}
	r := &Recorder{options: options, conn: send.Of(client).Conn, feedTimes: map[string]time.Time{}, notified: map[string]bool{}}
	venue, decimals, err := client.FindVenue(ctx)
	if errors.Is(err, vane.ErrNoFeed) {
		r.notify("No prices will be recorded: %v", err)
	} else if err != nil {
		return nil, err
	}
	r.source, r.feed = marketindex.Source{Module: venue.Module, Collateral: venue.Collateral, Decimals: decimals}, venue.Feed
	return r, r.chooseVenues(ctx)
}

// Head is the newest block that the recorder has seen.
func (r *Recorder) Head() rpc.Head { return r.head }

// Decimals are those of the network's collateral.
func (r *Recorder) Decimals() uint8 { return r.source.Decimals }

// StopAt changes the end of the span.
func (r *Recorder) StopAt(until time.Time) { r.span.Until = until }

// Start sets the span to record. Call it once, before Next.
func (r *Recorder) Start(ctx context.Context, span Span) error {
	if span.After.After(r.head.Time.Add(MaxEvery)) {
		return errs.BadInput("the recording reaches %s, and the network's clock is only at %s: it is from another network",
			amount.Stamp(span.After), amount.Stamp(r.head.Time))
	}
	r.span, r.last.time, r.live = span, span.After, span.From.IsZero()
	r.next = cmp.Or(span.From, r.head.Time)
	if !r.next.After(span.After) {
		r.next = span.After.Truncate(time.Second).Add(time.Second)
	}
	return r.adopt(ctx, span.Unresolved)
}

// Next waits for the next samples and returns their rows, or io.EOF at the end of the span. It outlasts any outage.
func (r *Recorder) Next(ctx context.Context) (Update, error) {
	for !r.finished() {
		if err := rpc.Sleep(ctx, r.pause()); err != nil {
			return Update{}, err
		}
		before := r.last
		err := r.step(ctx)
		switch {
		case ctx.Err() != nil:
			return Update{}, ctx.Err()
		case errors.Is(err, errs.ErrInput):
			return Update{}, err
		case err != nil:
			r.fail(err)
		case r.last != before:
			return r.update(), nil
		}
	}
	if len(r.pending) > 0 {
		return r.update(), nil
	}
	return Update{}, io.EOF
}

func (r *Recorder) finished() bool { return !r.span.Until.IsZero() && r.next.After(r.span.Until) }

// pause is how long to wait before the next request.
func (r *Recorder) pause() time.Duration {
	switch {
	case r.failures > 0 && !r.positioned:
		return r.options.Poll * time.Duration(min(r.failures, longestRetry))
	case !r.positioned, r.markets.justSearched, r.clock.blockAt(r.next.Add(r.options.Every)) <= r.head.Block:
		return 0
	}
	return time.Until(r.requested.Add(r.options.Poll))
}

func (r *Recorder) step(ctx context.Context) error {
	if !r.positioned {
		return r.position(ctx)
	}
	r.requested, r.markets.justSearched = time.Now(), false
	if err := r.sample(ctx); err != nil {
		return err
	}
	if r.failures > 0 {
		r.notify("The network answers again.")
	}
	r.failures = 0
	r.live = r.live || r.head.Time.Sub(r.next) <= MaxEvery
	return nil
}

func (r *Recorder) fail(err error) {
	if r.failures == 0 {
		r.notify("Reading the network failed, and will be tried until it works: %v", err)
	}
	r.failures++
	r.positioned = false
}

// position finds the block of the next sample and the markets that are open there, at the start and after a failure.
func (r *Recorder) position(ctx context.Context) error {
	b := new(rpc.Batch)
	head := b.Head()
	if err := r.conn.Do(ctx, b); err != nil {
		return err
	}
	if err := r.setHead(head.Value); err != nil {
		return err
	}
	from := amount.Earlier(r.next, r.head.Time)
	if r.live && r.failures > 0 && r.head.Time.Sub(from) > MaxEvery {
		from = amount.Earlier(r.head.Time, cmp.Or(r.span.Until, r.head.Time))
	}
	first, err := r.firstReadable(ctx, from.Truncate(time.Second))
	if err != nil {
		return err
	}
	if err := r.findMarkets(ctx, first); err != nil {
		return err
	}
	if first.Time.Sub(from) > time.Second {
		r.notify("The node's state goes back only to %s, %s ago.", amount.Stamp(first.Time), amount.Duration(r.head.Time.Sub(first.Time)))
	}
	if first.Time.After(r.next) {
		if !r.last.time.IsZero() {
			r.notify("Nothing is recorded from %s to %s.", amount.Stamp(r.last.time), amount.Stamp(first.Time))
		}
		r.next, r.last.block = first.Time, 0
	}
	r.clock, r.positioned = clock{first.Time, first.Block}, true
	return nil
}

func (r *Recorder) setHead(head rpc.Head) error {
	if head.Block < r.last.block {
		return errs.BadInput("the chain has gone back from block %d to %d: it was restarted or reverted", r.last.block, head.Block)
	}
	r.head = head
	return nil
}

// add keeps a row for the next update. Anyone may list a market or quote in it, so a row that no tape can hold
// is dropped and does not end the recording.
func (r *Recorder) add(row tape.Row) {
	if err := row.Validate(); err != nil {
		r.notifyOnce("invalid row", "Rows that a tape cannot hold are left out. The first is from %s: %v", amount.Stamp(row.At()), err)
		return
	}
	r.pending = append(r.pending, row)
}

func (r *Recorder) update() Update {
	slices.SortStableFunc(r.pending, func(a, b tape.Row) int { return a.At().Compare(b.At()) })
	u := Update{Rows: r.pending, Time: r.last.time, Head: r.head.Time}
	r.pending = nil
	return u
}

func (r *Recorder) notify(format string, args ...any) {
	if r.options.Notify != nil {
		r.options.Notify(fmt.Sprintf(format, args...))
	}
}

func (r *Recorder) notifyOnce(topic, format string, args ...any) {
	if !r.notified[topic] {
		r.notified[topic] = true
		r.notify(format, args...)
	}
}
