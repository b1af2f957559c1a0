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
	probes = 48
	// mostRecords bounds one search back. Shannon lists about 3,000 markets a day.
	mostRecords = 100_000
)

// readRecords makes the search's own copy of the index, with every market that began since a time.
func (s *Search) readRecords(ctx context.Context, since time.Time) error {
	page := s.page.Value
	if len(page) != recordPage {
		return errs.Errorf(errs.ErrNetwork, "the lens gave %d records for %d ids", len(page), recordPage)
	}
	// A devnet can be put back to an earlier state, and a client can be left alone for a long time.
	anchor := s.known.markets[s.first]
	if anchor == nil || anchor.Question.Cmp(page[0].QuestionId) != 0 || used(page[recordPage-1]) {
		newest, err := s.findNewest(ctx)
		if err != nil {
			return err
		}
		s.known = snapshot{oldest: newest + 1, newest: newest, oldestStart: s.Head().Time, markets: map[uint64]*Listing{}}
	} else {
		s.known.markets = maps.Clone(s.known.markets)
		s.add(s.first, page)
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

// findNewest finds the last id, for which the module has no getter. It narrows the range between a used id and an unused one.
func (s *Search) findNewest(ctx context.Context) (uint64, error) {
	low, high := uint64(0), uint64(1)<<40
	for first := true; high-low > 1; first = false {
		var ids []uint64
		for id := low + 1; id < high; {
			ids = append(ids, id)
			if first {
				id *= 2
			} else {
				id += (high - low + probes - 1) / probes
			}
		}
		b := s.batch()
		var answers []*rpc.Answer[[]bindings.Record]
		for _, id := range ids {
			answers = append(answers, s.records(b, id, 1))
		}
		if err := s.conn.Do(ctx, b); err != nil {
			return 0, err
		}
		for i, a := range slices.Backward(answers) {
			if slices.ContainsFunc(a.Value, used) {
				low = ids[i]
				break
			}
			high = ids[i]
		}
	}
	return low, nil
}

// searchBack reads older records, ever more at a time, until most of a page began before a time.
func (s *Search) searchBack(ctx context.Context, until time.Time) error {
	x := &s.known
	for pages := 2; x.oldest > 1 && x.oldestStart.After(until); pages = min(pages*3, 36) {
		if x.newest+1-x.oldest > mostRecords && len(x.markets) > mostRecords {
			return errors.New("the venue lists too many markets to search")
		}
		b := s.batch()
		answers := map[uint64]*rpc.Answer[[]bindings.Record]{}
		first := x.oldest
		for len(answers) < pages && first > 1 {
			count := min(recordPage, first-1)
			first -= count
			answers[first] = s.records(b, first, count)
		}
		if err := s.conn.Do(ctx, b); err != nil {
			return err
		}
		for id, a := range answers {
			s.add(id, a.Value)
		}
		// Anyone may list a market with any start, so one record must not end the search.
		x.oldest, x.oldestStart = first, time.Time{}
		starts := []time.Time{}
		for _, r := range answers[first].Value {
			starts = append(starts, amount.Time(r.Start))
		}
		if slices.SortFunc(starts, time.Time.Compare); len(starts) > 0 {
			x.oldestStart = starts[len(starts)*3/4]
		}
	}
	return nil
}
