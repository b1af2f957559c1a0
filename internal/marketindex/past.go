package marketindex

import (
	"context"
	"slices"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/market"
	"github.com/vane/vane/internal/rpc"
)

// A node may have dropped an old market's creation log, but never the records and closes in the chain's state. The
// close that was a market's line belongs to one that ended as it began, whose id is only a little lower.

const (
	// lookbackPage records are read at a time, up to lookbackPages times, below each market that is unidentified.
	lookbackPage  = 12
	lookbackPages = 6
	// logsAtOnce bounds the markets of one search of the logs, whose work is quadratic.
	logsAtOnce = 100
)

// Past reads markets of any age, with their assets and lines where the chain still shows them. Besides the usual
// assets it tries those of the series. It leaves out an id that is not a market's, and keeps nothing in the index.
func (s *Search) Past(ctx context.Context, ids []uint64, series []market.Series) (map[uint64]market.Market, error) {
	return s.past(ctx, ids, series, nil)
}

// past is Past, given some records that it need not read again.
func (s *Search) past(ctx context.Context, ids []uint64, series []market.Series, read map[uint64]*Listing) (map[uint64]market.Market, error) {
	past := *s
	past.known, past.Books = snapshot{markets: map[uint64]*Listing{}}, nil
	for id, m := range read {
		past.known.markets[id] = m.unidentified()
	}
	if err := past.readIDs(ctx, ids); err != nil {
		return nil, err
	}
	var unknown []*Listing
	for _, id := range ids {
		if m := past.known.markets[id]; m != nil {
			unknown = append(unknown, m)
		}
	}
	wanted := slices.Clone(unknown)
	identified := func(m *Listing) bool { return m.Asset != "" }
	// Markets that follow one another identify each other, before any other record is read.
	for page := uint64(0); page <= lookbackPages && len(unknown) > 0; page++ {
		var below []uint64
		for _, m := range unknown {
			for id := m.ID - min(m.ID-1, page*lookbackPage); id < m.ID; id++ {
				below = append(below, id)
			}
		}
		if err := past.readIDs(ctx, below); err != nil {
			return nil, err
		}
		if err := past.fromCloses(ctx, unknown, assetsOf(series)); err != nil {
			return nil, err
		}
		unknown = slices.DeleteFunc(unknown, identified)
	}
	for some := range slices.Chunk(unknown, logsAtOnce) {
		if err := past.fromLogs(ctx, some, nil); err != nil {
			return nil, err
		}
	}
	markets := map[uint64]market.Market{}
	for _, m := range wanted {
		markets[m.ID] = m.Market
	}
	return markets, nil
}

// readIDs reads the records that are not yet known, with one call for each run of ids.
func (s *Search) readIDs(ctx context.Context, ids []uint64) error {
	ids = slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(ids))), func(id uint64) bool { return s.known.markets[id] != nil })
	b, pages := s.batch(), map[uint64]*rpc.Answer[[]bindings.Record]{}
	for len(ids) > 0 {
		run := 1
		for run < min(len(ids), lookbackPage) && ids[run] == ids[0]+uint64(run) {
			run++
		}
		pages[ids[0]], ids = s.records(b, ids[0], uint64(run)), ids[run:]
	}
	if err := s.conn.Do(ctx, b); err != nil {
		return err
	}
	for first, page := range pages {
		s.add(first, page.Value)
	}
	return nil
}
