package recorder

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/bindings/venue"
	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/market"
	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/sdk/tape"
)

const (
	// bookDepth is the most levels recorded on each side. The house maker quotes three.
	bookDepth = 32
	// mostCalls bounds the calls of the samples that are read together while catching up.
	mostCalls = 5 * rpc.MaxBatch
)

// sample is the feed and the order books at one block.
type sample struct {
	timing
	prices []priceAnswer
	books  []bookAnswer
}

type priceAnswer struct {
	asset string
	*rpc.Answer[venue.LatestOutput]
}

type bookAnswer struct {
	market     *followed
	bids, asks *rpc.Answer[[]venue.BookLevel]
}

// sample reads, in one batch, the chain's head and every sample that was due at the head before.
func (r *Recorder) sample(ctx context.Context) error {
	b := new(rpc.Batch)
	head := b.Head()
	samples := r.askSamples(b)
	var logs spanLogs
	var results []resultAnswer
	if len(samples) > 0 {
		first, last := samples[0], samples[len(samples)-1]
		logs = r.askLogs(b, cmp.Or(r.last.block, first.block-1)+1, last.block)
		results = r.askResults(b, last.aim)
	}
	if err := r.conn.Do(ctx, b); err != nil {
		return err
	}
	if err := cmp.Or(r.setHead(head.Value), unanswered(samples)); err != nil {
		return err
	}
	trades, listings := logs.trades(r.source.Decimals), r.newListings(logs)
	for _, s := range samples {
		at, corrected := s.result()
		if len(listings) > 0 && listings[0] <= at.block || !s.aim.Before(r.markets.searchAt) {
			// This sample and those after it may lack a new market, and are read again.
			r.addResults(results)
			return r.searchAt(ctx, s, listings)
		}
		at.time = amount.Later(at.time, r.last.time)
		trades = r.addTrades(trades, at)
		r.addSample(s, at)
		reached := corrected.second.Add(s.aim.Sub(s.aim.Truncate(time.Second)))
		r.last, r.clock, r.next = at, corrected, reached.Truncate(r.options.Every).Add(r.options.Every)
	}
	r.addResults(results)
	return nil
}

// askSamples adds the samples that are due, and leaves the batch at the block of the last.
func (r *Recorder) askSamples(b *rpc.Batch) (samples []sample) {
	for r.clock.blockAt(r.next) <= r.last.block {
		r.next = r.next.Add(r.options.Every)
	}
	until := cmp.Or(r.span.Until, r.head.Time.Add(time.Hour))
	lastBlock := min(r.head.Block, cmp.Or(r.last.block, r.clock.blockAt(r.next)-1)+rpc.LogSpan)
	for aim, calls := r.next, 0; calls < mostCalls && !aim.After(until) && r.clock.blockAt(aim) <= lastBlock; aim = aim.Add(r.options.Every) {
		s := r.askSample(b, aim)
		samples, calls = append(samples, s), calls+2+len(s.prices)+2*len(s.books)
		if !aim.Before(r.markets.searchAt) {
			break
		}
	}
	return samples
}

func (r *Recorder) askSample(b *rpc.Batch, aim time.Time) sample {
	s, pool, feed := sample{timing: r.clock.askTiming(b, aim)}, codec.Pool(), codec.Feed()
	b.Block = s.block
	for _, asset := range r.pricedAssets() {
		price := rpc.View(b, r.feed, feed.PackLatest(market.Pair(asset)), feed.UnpackLatest)
		s.prices = append(s.prices, priceAnswer{asset, price.Optional()})
	}
	for _, m := range r.markets.followed {
		if m.isOpen(aim) {
			bids := rpc.View(b, m.pool, pool.PackGetBookLevels(true, bookDepth), pool.UnpackGetBookLevels)
			asks := rpc.View(b, m.pool, pool.PackGetBookLevels(false, bookDepth), pool.UnpackGetBookLevels)
			s.books = append(s.books, bookAnswer{m, bids.Optional(), asks.Optional()})
		}
	}
	return s
}

func (r *Recorder) pricedAssets() (assets []string) {
	for _, s := range r.options.Series {
		if r.feed != (common.Address{}) && !slices.Contains(assets, s.Asset) {
			assets = append(assets, s.Asset)
		}
	}
	return assets
}

// unanswered is the first failure of the node, as opposed to that of a contract, which costs only its own rows.
func unanswered(samples []sample) error {
	var failures []error
	for _, s := range samples {
		for _, price := range s.prices {
			failures = append(failures, price.Err)
		}
		for _, book := range s.books {
			failures = append(failures, book.bids.Err, book.asks.Err)
		}
	}
	for _, err := range failures {
		if errors.Is(err, errs.ErrNetwork) && !errors.Is(err, rpc.ErrNoCode) {
			return err
		}
	}
	return nil
}

func (r *Recorder) addSample(s sample, at moment) {
	prices := map[string]tape.Price{}
	for _, answer := range s.prices {
		if answer.Err != nil || answer.Value.Price.Sign() == 0 {
			r.notifyOnce("feed", "The price feed does not answer for %s, so rows will have no price until it does.", answer.asset)
			continue
		}
		updated := time.UnixMilli(answer.Value.UpdatedAtMs.Int64()).UTC()
		price := tape.Price{Time: amount.Earlier(updated, at.time), Asset: answer.asset, Price: tape.FromUnits(answer.Value.Price, market.LineDecimals)}
		prices[price.Asset] = price
		// A stalled feed's last update may be too old for a file that is in order of time. The books still carry it.
		if !updated.Equal(r.feedTimes[price.Asset]) && price.Time.After(r.span.After) && at.time.Sub(updated) < tape.MaxDisorder {
			r.add(price)
		}
		r.feedTimes[price.Asset] = updated
	}
	for _, answer := range s.books {
		if err := cmp.Or(answer.bids.Err, answer.asks.Err); err != nil {
			r.notifyOnce("book", "The order book of market %d cannot be read, and is left as a gap: %v", answer.market.ID, err)
		} else if answer.market.isOpen(at.time) {
			r.addBook(answer, prices[answer.market.Asset], at.time)
		}
	}
}

// addBook adds a book that has changed, or whose last row would otherwise grow older than MaxEvery.
func (r *Recorder) addBook(answer bookAnswer, price tape.Price, at time.Time) {
	m := answer.market
	book := tape.Book{
		Time: at, Market: m.ID, Series: m.Series, Expiry: m.Expiry, FeedPrice: price.Price, FeedTime: price.Time,
		Bids: r.levels(answer.bids.Value), Asks: r.levels(answer.asks.Value),
	}
	unchanged := slices.Equal(book.Bids, m.book.Bids) && slices.Equal(book.Asks, m.book.Asks)
	if !unchanged || at.Add(r.options.Every).Sub(m.book.Time) > MaxEvery {
		m.book = book
		r.add(book)
	}
}

func (r *Recorder) levels(quoted []venue.BookLevel) (levels []tape.Level) {
	decimals := r.source.Decimals
	for _, level := range quoted {
		levels = append(levels, tape.Level{Price: tape.FromUnits(level.Price, decimals), Size: tape.FromUnits(level.Quantity, decimals)})
	}
	return levels
}
