package marketindex

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/market"
	"github.com/vane/vane/internal/rpc"
)

const (
	// recordPage keeps a call within a node's gas cap even if every record has gone cold.
	recordPage = 48
	// probes is how many ids one round trip tries in the search for the newest.
	probes = 96
	// mostPages bounds the pages of one round trip.
	mostPages = 96
	// mostRecords bounds one search back. Shannon lists about 3,000 markets a day.
	mostRecords = 100_000
	// mostIDs is above every id that the contracts can trade.
	mostIDs = 1 << 40
)

// readRecords makes the search's own copy of the index, with every market that began since a time.
func (s *Search) readRecords(ctx context.Context, since time.Time) error {
	if s.page != nil && len(s.page.Value) != recordPage {
		return errs.Errorf(errs.ErrNetwork, "the lens gave %d records for %d ids", len(s.page.Value), recordPage)
	}
	// A devnet can be reverted to an earlier state, and a client can be left alone for a long time.
	anchor := s.known.markets[s.first]
	if anchor != nil && anchor.Question.Cmp(s.page.Value[0].QuestionId) == 0 && !used(s.page.Value[recordPage-1]) {
		s.known.markets = maps.Clone(s.known.markets)
		s.add(s.first, s.page.Value)
		return s.searchBack(ctx, since)
	}
	low, high, err := s.findNewest(ctx)
	if err != nil {
		return err
	}
	s.known = snapshot{oldest: high, markets: map[uint64]*Listing{}}
	// A short search is usually done with these, and a long one learns the pace from them.
	older := min(2+3*uint64(s.Head().Time.Sub(since)/time.Hour), 8) * recordPage
	if err := s.readOlder(ctx, high-low+older); err != nil {
		return err
	}
	return s.searchBack(ctx, since)
}

func (s *Search) add(first uint64, records []bindings.Record) {
	for i, r := range records {
		id := first + uint64(i)
		if !used(r) || s.known.markets[id] != nil {
			continue
		}
		m := marketOf(id, r)
		s.known.markets[id] = &Listing{
			Market: m, Question: r.QuestionId, Adapter: r.Adapter, Collateral: r.Collateral,
			tradable: r.Collateral == cmp.Or(s.Collateral, r.Collateral) && m.Window > 0,
		}
		s.known.newest = max(s.known.newest, id)
	}
}

func (s Source) records(b *rpc.Batch, first, count uint64) *rpc.Answer[[]bindings.Record] {
	if s.Lens != (common.Address{}) {
		return rpc.View(b, s.Lens, codec.Lens().PackRecords(new(big.Int).SetUint64(first), new(big.Int).SetUint64(count)), codec.Lens().UnpackRecords)
	}
	// With no lens each record is a call of its own, whose answer is an element of the lens's.
	page := new(rpc.Answer[[]bindings.Record])
	listOfOne := slices.Concat(common.BigToHash(common.Big32).Bytes(), common.BigToHash(common.Big1).Bytes())
	for id := first; id < first+count; id++ {
		rpc.View(b, s.Module, codec.Module().PackMarkets(common.BigToHash(new(big.Int).SetUint64(id))), func(output []byte) (any, error) {
			one, err := codec.Lens().UnpackRecords(slices.Concat(listOfOne, output))
			page.Value = append(page.Value, one...)
			return nil, err
		})
	}
	return page
}

func used(r bindings.Record) bool { return r.Market != (common.Address{}) }

func marketOf(id uint64, r bindings.Record) market.Market {
	return market.Market{
		ID: id, Venue: r.VenueId, Creator: r.Creator, Address: r.Market, Pool: r.Pool,
		Window: WindowOf(r.Start.Int64(), r.Expiry.Int64()), Start: amount.Time(r.Start), Expiry: amount.Time(r.Expiry),
	}
}

// WindowOf gives the series that a market fits as the contracts judge it: markets open a little late, and end
// on a multiple of their window. It is zero if there is none.
func WindowOf(start, expiry int64) amount.Duration {
	length := expiry - start
	for window := (length + 59) / 60 * 60; length > 0 && window-window/4 <= length && window <= market.MaxWindow.Seconds(); window += 60 {
		if expiry%window == 0 {
			return amount.Seconds(window)
		}
	}
	return 0
}

// probe is the question whether each of some ids is used.
type probe struct {
	ids     []uint64
	answers []*rpc.Answer[[]bindings.Record]
}

// askProbe spreads ids between two others: evenly or, if high is zero, over every likely magnitude.
func (s *Search) askProbe(b *rpc.Batch, low, high uint64) *probe {
	p := new(probe)
	for id := low + 1; id < cmp.Or(high, mostIDs); {
		p.ids, p.answers = append(p.ids, id), append(p.answers, s.records(b, id, 1))
		switch {
		case high != 0:
			id += (high - low + probes - 1) / probes
		case id < 1<<12 || id >= 1<<20:
			id *= 16
		default:
			id += id / 4
		}
	}
	return p
}

// findNewest brackets the last id, for which the module has no getter, between a used id and an unused one.
// It stops when the ids between them are few enough to read.
func (s *Search) findNewest(ctx context.Context) (low, high uint64, err error) {
	low, high = 0, mostIDs
	for p, bound := s.probe, uint64(0); high-low > 6*recordPage; p, bound = nil, high {
		if p == nil {
			b := s.batch()
			p = s.askProbe(b, low, bound)
			if err := s.conn.Do(ctx, b); err != nil {
				return 0, 0, err
			}
		}
		for i, a := range slices.Backward(p.answers) {
			if slices.ContainsFunc(a.Value, used) {
				low = p.ids[i]
				break
			}
			high = p.ids[i]
		}
	}
	return low, high, nil
}

// searchBack reads older records until most of a page began before a time. It guesses how many that takes from the
// pace of those that it has.
func (s *Search) searchBack(ctx context.Context, until time.Time) error {
	for x := &s.known; x.oldest > 1 && x.oldestStart.After(until); {
		read := x.newest + 1 - x.oldest
		if read > mostRecords && len(x.markets) > mostRecords {
			return errors.New("the venue lists too many markets to search")
		}
		covered := max(s.Head().Time.Sub(x.oldestStart), time.Minute)
		wanted := 1.1 * float64(read) * float64(x.oldestStart.Sub(until)) / float64(covered)
		if err := s.readOlder(ctx, uint64(min(wanted+recordPage, mostPages*recordPage))); err != nil {
			return err
		}
	}
	return nil
}

// readOlder reads at least so many of the ids below those that the index has, in one round trip.
func (s *Search) readOlder(ctx context.Context, count uint64) error {
	x, b := &s.known, s.batch()
	pages := map[uint64]*rpc.Answer[[]bindings.Record]{}
	first := x.oldest
	for first > 1 && x.oldest-first < count {
		size := min(recordPage, first-1)
		first -= size
		pages[first] = s.records(b, first, size)
	}
	if err := s.conn.Do(ctx, b); err != nil || len(pages) == 0 {
		return err
	}
	for id, page := range pages {
		s.add(id, page.Value)
	}
	// Anyone may list a market with any start, so one record must not end the search.
	starts := []time.Time{}
	for _, r := range pages[first].Value {
		starts = append(starts, amount.Time(r.Start))
	}
	x.oldest, x.oldestStart = first, time.Time{}
	if slices.SortFunc(starts, time.Time.Compare); len(starts) > 0 {
		x.oldestStart = starts[len(starts)*3/4]
	}
	return nil
}
