package dreamdex

import (
	"errors"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"time"

	"github.com/vane/vane/bindings/venue"
	"github.com/vane/vane/sdk/devnet/somnia"
	"github.com/vane/vane/sdk/tape"
)

// The values of these constants in VenueTypes.sol.
const (
	buyYes, sellYes, buyNo uint8 = 0, 1, 2
	immediateOrCancel      uint8 = 2
)

// replay is the source that takes markets, results, books and prices from the rows of a tape.
//
// The house maker places the recorded levels as its own orders, so a trader pays the recorded
// prices, and a resting order fills when a recorded level crosses it.
type replay struct{ *Venue }

// replayState is what a replay saves with the chain.
type replayState struct {
	// Queue holds the rows whose time has not come, in order of time.
	Queue []queuedRow
	// Feed is the newest price of each asset, and Published whether the chain has them all.
	Feed      map[string]tape.Price
	Published bool

	scheduled time.Time // of the earliest callback that plays the queue
}

// queuedRow has one field set, so that it can be saved as JSON.
type queuedRow struct {
	At     time.Time
	Market *tape.Market `json:",omitempty"`
	Result *tape.Result `json:",omitempty"`
	Book   *tape.Book   `json:",omitempty"`
	Price  *tape.Price  `json:",omitempty"`
	Trade  *tape.Trade  `json:",omitempty"`
}

func queued(row tape.Row) queuedRow {
	q := queuedRow{At: row.At()}
	switch r := row.(type) {
	case tape.Market:
		q.Market = &r
	case tape.Result:
		q.Result = &r
	case tape.Book:
		q.Book = &r
	case tape.Price:
		q.Price = &r
	case tape.Trade:
		q.Trade = &r
	}
	return q
}

// recording is what the tape has said of a market.
type recording struct {
	tape.Market
	Book              book
	FirstBook, BookAt time.Time
	// Covered is the total time that the order books before the present one were valid for.
	Covered time.Duration
}

func (r *recording) coveredUntil(end time.Time) time.Duration {
	if r.FirstBook.IsZero() {
		return 0
	}
	return r.Covered + min(end.Sub(r.BookAt), tape.BookLifetime)
}

// Play gives rows to a venue that was made with Config.Replay. It does not move the clock. A row
// takes effect in the first later block whose time is at least the row's, and nothing on the chain
// depends on it before then. A market or a result that the venue already has is ignored.
func (v *Venue) Play(rows ...tape.Row) (err error) {
	for _, row := range rows {
		if err := row.Validate(); err != nil {
			return fmt.Errorf("the row from %s: %w", row.At().Format(time.RFC3339), err)
		}
	}
	v.chain.View(func(*somnia.System) {
		state := v.state.Replay
		if state == nil {
			err = errors.New("the venue is simulated, and replays no tape")
			return
		}
		for _, row := range rows {
			q, i := queued(row), len(state.Queue)
			for i > 0 && state.Queue[i-1].At.After(q.At) {
				i--
			}
			state.Queue = slices.Insert(state.Queue, i, q)
		}
		replay{v}.schedule()
	})
	return err
}

// Unresolved lists the markets that were played and whose results were not.
func (v *Venue) Unresolved() (markets []tape.Market) {
	v.chain.View(func(*somnia.System) {
		for _, m := range slices.Concat(v.state.Overdue, v.state.Open) {
			if m.Recorded != nil {
				markets = append(markets, m.Recorded.Market)
			}
		}
	})
	return markets
}

func (r replay) schedule() {
	state := r.state.Replay
	if len(state.Queue) > 0 && (state.scheduled.IsZero() || state.Queue[0].At.Before(state.scheduled)) {
		state.scheduled = state.Queue[0].At
		r.system.At(state.scheduled, r.playDue)
	}
}

func (r replay) playDue(s *somnia.System) {
	state, now := r.state.Replay, s.Now()
	if !state.scheduled.After(now) {
		state.scheduled = time.Time{}
	}
	r.tick(now.Unix())
	for len(state.Queue) > 0 && !state.Queue[0].At.After(now) {
		row := state.Queue[0]
		state.Queue = state.Queue[1:]
		switch {
		case row.Market != nil:
			r.list(*row.Market, now)
		case row.Result != nil:
			r.resolve(*row.Result, now)
		case row.Book != nil:
			r.show(*row.Book, now)
		case row.Price != nil:
			r.notePrice(*row.Price)
		case row.Trade != nil:
			r.trade(*row.Trade, now)
		}
	}
	r.schedule()
}

func (r replay) tick(now int64) {
	if now >= r.state.NextRoll {
		r.state.Overdue = append(r.state.Overdue, r.closeMarkets(now)...)
		r.releasePools(now)
		r.state.NextRoll = now - now%minute + minute
	}
}

func (r replay) nextDue(int64) int64 { return r.state.NextRoll }

// open returns the trading market that has a number on the tape, or nil.
func (r replay) open(id uint64) *market {
	if i := slices.IndexFunc(r.state.Open, func(m *market) bool { return m.Recorded.ID == id }); i >= 0 {
		return r.state.Open[i]
	}
	return nil
}

func (r replay) list(row tape.Market, now time.Time) {
	if !row.Expiry.After(now) || r.open(row.ID) != nil {
		return
	}
	window := int64(row.Window.Seconds())
	r.create([]*market{{
		Asset: row.Asset, Window: window, Opening: row.Expiry.Unix() - window, Start: row.Start.Unix(), Recorded: &recording{Market: row},
	}})
}

func (r replay) resolve(row tape.Result, now time.Time) {
	up := map[tape.Winner]tape.Decimal{tape.Up: tape.One, tape.Void: row.UpPayout}[row.Winner]
	due := extract(&r.state.Overdue, func(m *market) bool { return m.Recorded.ID == row.ID })
	r.retryReleaseLater(r.deliver(due, func(m *market) venue.Verdict {
		yes := uint32(up * denominator / tape.One)
		return venue.Verdict{MarketId: m.id(), Close: row.Close.Units(18), Yes: yes, No: denominator - yes, Voided: row.Winner == tape.Void}
	}, true), now.Unix())
}

func (r replay) show(row tape.Book, now time.Time) {
	if row.FeedPrice != 0 {
		updated := row.FeedTime
		if updated.After(row.Time) {
			updated = row.Time
		}
		r.notePrice(tape.Price{Time: updated, Asset: row.Asset, Price: row.FeedPrice})
	}
	m := r.open(row.Market)
	if m == nil || m.Stub || row.Time.Before(m.Recorded.BookAt) {
		return
	}
	recorded := m.Recorded
	recorded.Book = book{levelsOf(row.Bids, recorded.Book.Bids, row.Time), levelsOf(row.Asks, recorded.Book.Asks, row.Time)}
	recorded.Covered, recorded.BookAt = recorded.coveredUntil(row.Time), row.Time
	if recorded.FirstBook.IsZero() {
		recorded.FirstBook = row.Time
	}
	if m.dropExpiredOrders(now.Unix()); len(m.Resting) > 0 && slices.ContainsFunc(m.Resting, r.offered(m, now).crosses) {
		r.quote(m, now)
	}
}

// levelsOf counts a level that has not changed as the same order, so that what was taken from it stays gone.
func levelsOf(recorded []tape.Level, before []level, at time.Time) []level {
	levels := make([]level, len(recorded))
	for i, l := range recorded {
		levels[i] = level{Price: thousandthsOf(l.Price), Size: thousandthsOf(l.Size), Since: at.UnixMilli()}
		if same := slices.IndexFunc(before, func(b level) bool { return b.Price == levels[i].Price && b.Size == levels[i].Size }); same >= 0 {
			levels[i] = before[same]
		}
	}
	return levels
}

func thousandthsOf(d tape.Decimal) int64 { return int64(d / (tape.One / par)) }

func (r replay) book(m *market, at time.Time) book {
	if at.Sub(m.Recorded.BookAt) > tape.BookLifetime || at.Unix() >= m.expiry() {
		return book{}
	}
	return m.Recorded.Book
}

// trade fills the resting orders that a recorded trade passed through, up to its quantity. An order
// at the trade's own price is left, since the recorded orders there were ahead of it.
func (r replay) trade(row tape.Trade, now time.Time) {
	m, size := r.open(row.Market), thousandthsOf(row.Quantity)
	if m == nil || size < m.minimumSize() {
		return
	}
	kind, limit := buyYes, thousandthsOf(row.Price)-1
	incoming := book{Bids: []level{{Price: limit}}}
	if row.Taker == tape.Sell {
		kind, limit = buyNo, limit+2
		incoming = book{Asks: []level{{Price: limit}}}
	}
	if m.dropExpiredOrders(now.Unix()); !slices.ContainsFunc(m.Resting, incoming.crosses) {
		return
	}
	r.pullQuotes(m)
	r.take(m, kind, limit, size)
}

func (r replay) notePrice(row tape.Price) {
	state := r.state.Replay
	if known := state.Feed[row.Asset]; !row.Time.Before(known.Time) && row != known {
		state.Feed[row.Asset], state.Published = row, false
	}
}

func (r replay) feedIsStale(int64) bool { return !r.state.Replay.Published }

func (r replay) publishFeed(_ int64, publish func(asset string, price *big.Int, millis int64)) {
	state := r.state.Replay
	state.Published = true
	for _, asset := range slices.Sorted(maps.Keys(state.Feed)) {
		publish(asset, state.Feed[asset].Price.Units(18), state.Feed[asset].Time.UnixMilli())
	}
}
