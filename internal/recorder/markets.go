package recorder

import (
	"context"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/bindings/venue"
	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/market"
	"github.com/vane/vane/internal/marketindex"
	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/sdk/remedy"
	"github.com/vane/vane/sdk/tape"
)

const (
	// listingDelay is how long after a window's end the next has usually been listed. If no log has announced it
	// by then, it is searched for, and again after each searchInterval.
	listingDelay   = 4 * time.Second
	searchInterval = 10 * time.Second
	// gapReach is how far back into a gap markets and results are still collected.
	gapReach = 6 * time.Hour
)

// markets is the markets that the recorder knows of.
type markets struct {
	index marketindex.Index
	// followed holds each market from its listing to its result.
	followed []*followed
	// searched is the block of the last search, and searchAt the time of the next unless a log prompts one.
	searched     uint64
	searchAt     time.Time
	justSearched bool
}

type followed struct {
	tape.Market
	address, pool, adapter common.Address
	question               *big.Int
	// book is the newest row of the market's order book.
	book tape.Book
	// askAt is when its result is next asked for.
	askAt time.Time
}

func (m *followed) isOpen(at time.Time) bool { return !at.Before(m.Start) && at.Before(m.Expiry) }

func (r *Recorder) records(m market.Market) bool {
	return slices.ContainsFunc(r.options.Series, func(s market.Series) bool { return s.Includes(m) })
}

// search lists the markets that are open at a block, or ended within a time before it.
func (r *Recorder) search(ctx context.Context, block uint64, grace, reach time.Duration) (*marketindex.Search, []market.Market, error) {
	b := &rpc.Batch{Block: block}
	s := r.markets.index.Begin(r.conn, b, r.source)
	s.Grace = grace
	if err := r.conn.Do(ctx, b); err != nil {
		return nil, nil, err
	}
	open, err := s.Open(ctx, r.options.Series, reach)
	return s, open, err
}

// chooseVenues gives each series the one venue that lists it.
func (r *Recorder) chooseVenues(ctx context.Context) error {
	if len(r.options.Series) == 0 {
		return errs.BadInput("there is no series to record")
	}
	s, open, err := r.search(ctx, 0, marketindex.ListingGap, 0)
	if err != nil {
		return err
	}
	r.head, r.options.Series = s.Head(), slices.Clone(r.options.Series)
	for i, series := range r.options.Series {
		listed := slices.DeleteFunc(slices.Clone(open), func(m market.Market) bool { return !series.Includes(m) })
		if len(listed) == 0 {
			if _, open, err = r.search(ctx, 0, marketindex.ListingGap, amount.Day); err != nil {
				return err
			}
			return errs.Errorf(errs.ErrNoMarket, "no market of %s is open: %s", series, market.Describe(open))
		}
		if listed[0].Venue != listed[len(listed)-1].Venue {
			return remedy.ChooseVenue.For(errs.Errorf(errs.ErrAmbiguous, "several venues list %s: %s", series, market.Describe(listed)))
		}
		r.options.Series[i].Venue = listed[0].Venue
	}
	return nil
}

// searchAt finds the markets at a sample's block, where listings has the blocks of any creation logs.
func (r *Recorder) searchAt(ctx context.Context, s sample, listings []uint64) error {
	known := len(r.markets.followed)
	if err := r.findMarkets(ctx, rpc.Head{Block: s.block, Time: s.aim}); err != nil {
		return err
	}
	if len(listings) == 0 && len(r.markets.followed) > known {
		r.notifyOnce("logs", "The node gave no log of a market that began near %s, so trades may be missing too.", amount.Stamp(s.aim))
	}
	return nil
}

// findMarkets follows the markets that are open at a block, and those that ended unseen since the last sample.
func (r *Recorder) findMarkets(ctx context.Context, at rpc.Head) error {
	var gap time.Duration
	if !r.last.time.IsZero() {
		gap = min(max(at.Time.Sub(r.last.time), 0), gapReach)
	}
	s, open, err := r.search(ctx, at.Block, gap, 0)
	if err != nil {
		return err
	}
	for _, m := range open {
		isFollowed := slices.ContainsFunc(r.markets.followed, func(f *followed) bool { return f.ID == m.ID })
		if isFollowed || !r.records(m) || !m.Expiry.After(r.last.time) {
			continue
		}
		listing := s.Listing(m.ID)
		row := tape.Market{
			ID: m.ID, Series: tape.Series{Asset: m.Asset, Window: time.Duration(m.Window)}, Start: m.Start, Expiry: m.Expiry,
			Strike: tape.FromUnits(lineOf(listing), market.LineDecimals),
		}
		r.markets.followed = append(r.markets.followed, &followed{
			Market: row, address: m.Address, pool: m.Pool, adapter: listing.Adapter, question: listing.Question,
		})
		r.add(row)
	}
	r.markets.searched, r.markets.searchAt, r.markets.justSearched = at.Block, r.nextSearch(at.Time), true
	return nil
}

// lineOf is the proved line, or else the creation log's, which is cut to cents and may be zero.
func lineOf(l marketindex.Listing) *big.Int {
	line := l.Line
	if line.IsZero() && l.Strike != nil {
		line = amount.New(l.Strike, 2)
	}
	return line.Decimal().Shift(market.LineDecimals).BigInt()
}

// nextSearch is when the first series will have been without a market for too long.
func (r *Recorder) nextSearch(now time.Time) time.Time {
	var due []time.Time
	for _, series := range r.options.Series {
		next := now.Add(searchInterval)
		for _, m := range r.markets.followed {
			if m.Asset == series.Asset && m.Window == time.Duration(series.Window) && m.Expiry.After(now) {
				next = m.Expiry.Add(listingDelay)
			}
		}
		due = append(due, next)
	}
	return slices.MinFunc(due, time.Time.Compare)
}

// adopt follows the markets of an earlier recording again.
func (r *Recorder) adopt(ctx context.Context, unresolved []tape.Market) error {
	records, err := r.lookUp(ctx, unresolved)
	for i, record := range records {
		r.markets.followed = append(r.markets.followed, &followed{
			Market: unresolved[i], address: record.Market, pool: record.Pool, adapter: record.OracleAdapter, question: record.OracleQuestionId,
		})
	}
	return err
}

// lookUp fails unless the network has the markets of an earlier recording.
func (r *Recorder) lookUp(ctx context.Context, recorded []tape.Market) (records []venue.MarketRegistryMarketRecord, err error) {
	b, module := new(rpc.Batch), codec.Module()
	var answers []*rpc.Answer[venue.MarketRegistryMarketRecord]
	for _, m := range recorded {
		id := common.BigToHash(new(big.Int).SetUint64(m.ID))
		answers = append(answers, rpc.View(b, r.source.Module, module.PackMarkets(id), module.UnpackMarkets))
	}
	if err := r.conn.Do(ctx, b); err != nil {
		return nil, err
	}
	for i, answer := range answers {
		if m := recorded[i]; int64(answer.Value.TradingStart) != m.Start.Unix() || int64(answer.Value.Expiry) != m.Expiry.Unix() {
			return nil, errs.BadInput("the recording is from another network: its market %d is not this network's", m.ID)
		}
		records = append(records, answer.Value)
	}
	return records, nil
}
