package dreamdex

import (
	"slices"
	"time"

	"github.com/vane/vane/sdk/devnet/somnia"
	"github.com/vane/vane/sdk/tape"
)

// Lean sets up a venue for long backtests. It saves work in four ways that leave a trader in its
// series with the same fills and nearly the same gas:
//
//   - A market of another series is a stub: a record in the module, which searches must still read
//     past, and a claim on a pool, so that pools are reused in the same order. No contract runs for it.
//   - The house maker's quotes are written straight into the pool's storage, with no logs, and it takes orders
//     without reading the book first.
//   - The storage of old markets is forgotten, so memory does not grow.
//   - A book or the feed is refreshed before a wake that is likely to read it, which saves starting the wake again.
type Lean struct {
	// Series are those that will be traded.
	Series []tape.Series
	// LongestPause is how long a trader may go without looking for markets. A hub then searches on from the
	// last one that it knew, so no market is forgotten sooner.
	LongestPause time.Duration
}

// lean is the state of a lean venue.
type lean struct {
	// finished holds the markets whose pools were released and whose storage is still kept, oldest first.
	finished []*market
	// reads remembers what wakes have read at each point of a window.
	reads map[readPoint]bool
}

// readPoint names something that a wake may read, and when: a series' order book or, with no series, the
// price feed, at some second of a window.
type readPoint struct {
	series tape.Series
	second int64
}

// keptWindows of the longest series are kept beyond the longest pause, to cover the closes that a strategy may ask for.
const keptWindows = 40

func (v *Venue) isLean() bool { return len(v.config.Lean.Series) > 0 }

func (m *market) series() tape.Series {
	return tape.Series{Asset: m.Asset, Window: time.Duration(m.Window) * time.Second}
}

func (v *Venue) isTraded(m *market) bool { return slices.Contains(v.config.Lean.Series, m.series()) }

func (v *Venue) longestTraded() (window int64) {
	for _, s := range v.config.Lean.Series {
		window = max(window, int64(s.Window.Seconds()))
	}
	return window
}

// createStub reports whether it has made a market a stub. That takes a free pool, since only the module can make one.
func (v *Venue) createStub(m *market) bool {
	if !v.isLean() || v.isTraded(m) {
		return false
	}
	from := v.originOf(m)
	registry := registry{v.system}
	pool, free := registry.takePool(from.Creator, v.profile.Collateral)
	if !free {
		return false
	}
	m.Stub, m.Pool, m.VenueID, m.Creator = true, pool, from.VenueID, from.Creator
	m.ID = registry.add(m, v.originNumber(from))
	return true
}

func (v *Venue) releaseStub(m *market) {
	registry{v.system}.freePool(m.Creator, v.profile.Collateral, m.Pool)
}

// retire notes a market whose pool has been released, and forgets those that are old enough.
func (v *Venue) retire(m *market) {
	if !v.isLean() {
		return
	}
	l, oldest := &v.lean, m.expiry()-keptWindows*v.longestTraded()-int64(v.config.Lean.LongestPause.Seconds())
	for l.finished = append(l.finished, m); l.finished[0].expiry() < oldest; l.finished = l.finished[1:] {
		registry{v.system}.forget(l.finished[0])
	}
}

func (v *Venue) bookReadPoint(m *market, now time.Time) readPoint {
	return readPoint{m.series(), now.Unix() - m.Opening}
}

func (v *Venue) feedReadPoint(now time.Time) readPoint {
	return readPoint{second: now.Unix() % v.longestTraded()}
}

// refreshAhead refreshes whatever a wake at this point of an earlier window read.
func (v *Venue) refreshAhead(s *somnia.System) {
	now := s.Now()
	for _, m := range v.state.Open {
		if !m.Stub && v.lean.reads[v.bookReadPoint(m, now)] && v.quotesAreStale(m, now) {
			v.quote(m, now)
		}
	}
	if v.lean.reads[v.feedReadPoint(now)] && (feed{v}).isStale(s) {
		feed{v}.publish(s)
	}
}
