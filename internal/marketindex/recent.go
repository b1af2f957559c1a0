package marketindex

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/vane/vane/internal/market"
)

// Recent lists the markets of a series that began since a time, newest first and one for each window.
func (s *Search) Recent(ctx context.Context, series market.Series, since time.Time) ([]market.Market, error) {
	if err := s.readRecords(ctx, since); err != nil {
		return nil, err
	}
	var ids []uint64
	for id, m := range s.known.markets {
		if m.tradable && m.Window == series.Window && !m.Start.Before(since) && !m.Start.After(s.Head().Time) {
			ids = append(ids, id)
		}
	}
	identified, err := s.past(ctx, ids, []market.Series{series}, s.known.markets)
	if err != nil {
		return nil, err
	}
	var markets []market.Market
	for _, m := range identified {
		if series.Includes(m) {
			markets = append(markets, m)
		}
	}
	slices.SortFunc(markets, func(a, b market.Market) int { return cmp.Or(b.Expiry.Compare(a.Expiry), cmp.Compare(a.ID, b.ID)) })
	return slices.CompactFunc(markets, func(a, b market.Market) bool { return a.Expiry.Equal(b.Expiry) }), nil
}
