package backtest

import (
	"context"
	"errors"
	"io"
	"slices"
	"time"

	"github.com/vane/vane/internal/amount"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/tape"
)

const (
	// readAhead is how long before its time a row is handed to the venue, which hides it until then.
	readAhead = time.Second
	// feedHistory is how far before the period a tape's prices are played.
	feedHistory = 5 * time.Minute
)

// Play gives the venue rows in order of time, and moves the clock to a second before the last of them.
func (s *Session) Play(ctx context.Context, rows ...tape.Row) error {
	for _, row := range rows {
		if err := s.AdvanceTo(ctx, row.At().Add(-readAhead)); err != nil {
			return err
		}
		if err := s.net.Venue().Play(row); err != nil {
			return err
		}
		switch r := row.(type) {
		case tape.Market:
			if s.options.trades(r.Series) {
				s.locked(func(state *sessionState) { state.Arming.expect(r, state.From) })
			}
		case tape.Result:
			s.locked(func(state *sessionState) { state.Arming.note(r) })
		}
	}
	return nil
}

// AdvanceTo moves the clock to the first block whose time is at least t. An earlier time does nothing.
func (s *Session) AdvanceTo(ctx context.Context, t time.Time) error {
	for {
		var due listing
		var needed, first bool
		s.locked(func(state *sessionState) {
			if a := &state.Arming; len(a.Listings) > 0 && !a.Listings[0].CheckAt.After(t) {
				due, a.Listings = a.Listings[0], a.Listings[1:]
				first = !state.Tally.EverArmed
				needed = first || state.Tally.Armed && !a.follows(due.Market)
			}
		})
		if due.CheckAt.IsZero() {
			s.reach(t)
			return nil
		}
		if !needed {
			continue
		}
		s.reach(due.CheckAt)
		// An agent that a limit has stopped refuses, and would not have traded the market anyway.
		if err := s.arm(ctx); err != nil && (first || !errors.Is(err, vane.ErrRefused)) {
			return err
		}
	}
}

// arming decides when the owner must show the agent a market.
//
// A hub finds each market from the close of the one before. On a live network that one always
// exists, but a tape may lack it or its close. Arming again hands the hub the present market.
type arming struct {
	// Listings are the policy's markets that have yet to be checked, in order of CheckAt.
	Listings []listing
	// Results holds the newest of each series.
	Results map[string]tape.Result
}

type listing struct {
	tape.Market
	CheckAt time.Time
}

func (a *arming) expect(m tape.Market, from time.Time) {
	// Markets that open together are checked together, so that one transaction serves them all.
	at := amount.Later(openingOf(m).Add(armAfter), amount.Later(m.Start, from).Add(time.Second))
	if at.Before(m.Expiry) {
		a.Listings = append(a.Listings, listing{m, at})
		slices.SortStableFunc(a.Listings, func(x, y listing) int { return x.CheckAt.Compare(y.CheckAt) })
	}
}

func (a *arming) note(r tape.Result) {
	if a.Results == nil {
		a.Results = map[string]tape.Result{}
	}
	if name := r.Series.String(); r.Expiry.After(a.Results[name].Expiry) {
		a.Results[name] = r
	}
}

// follows reports whether the tape leaves the hub as well placed to find a market as it was live.
func (a *arming) follows(m tape.Market) bool {
	const cent = tape.One / 100
	before := a.Results[m.Series.String()]
	chained := before.Close/cent == m.Strike/cent && m.Strike%(cent/4) == 0
	return before.Expiry.Equal(openingOf(m)) && (chained || before.Winner == tape.Void)
}

// tapeDriver plays the rows of a tape that belong to the session's period.
type tapeDriver struct {
	*Session
	reader *tape.Reader
	// next has been read and not played.
	next tape.Row
}

func (d *tapeDriver) trade(ctx context.Context, _, to time.Time) error {
	// A run to the end of the tape reads all of it, so that no bad row goes unnoticed.
	readsAll := to.Equal(d.state.To) && d.options.Until.IsZero() && d.options.Span == 0 && !d.hasMarketsAfter(to)
	for end := to.Add(listedAfter); ; d.next = nil {
		if d.next == nil {
			var err error
			if d.next, err = d.reader.Next(); errors.Is(err, io.EOF) {
				return d.AdvanceTo(ctx, end)
			} else if err != nil {
				return err
			}
		}
		switch beyond := d.next.At().After(end); {
		case beyond && !readsAll:
			return d.AdvanceTo(ctx, end)
		case !beyond && d.wants(d.next):
			if err := d.Play(ctx, d.next); err != nil {
				return err
			}
		}
	}
}

func (d *tapeDriver) hasMarketsAfter(t time.Time) bool {
	return slices.ContainsFunc(d.options.Tape.Results(), func(r tape.Result) bool { return r.Expiry.After(t) && d.options.trades(r.Series) })
}

func (d *tapeDriver) wants(row tape.Row) bool {
	p := d.state.period
	if m, ok := row.(tape.Market); ok {
		return p.holds(openingOf(m), m.Expiry) || !d.options.trades(m.Series) && m.Expiry.After(p.From)
	}
	return row.At().After(p.From.Add(-feedHistory))
}
