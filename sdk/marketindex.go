package vane

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"math/big"
	"slices"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/market"
)

const (
	// recordPage keeps a call within a node's gas cap even if every record has gone cold.
	recordPage = 48
	// probes is how many ids one round trip tries in the search for the newest.
	probes = 48
	// mostRecords bounds one search back. Shannon lists about 3,000 markets a day.
	mostRecords = 100_000
	// listingGap covers the time between a window's end and the listing of the next.
	listingGap = 30 * time.Second
)

// marketIndex remembers the module's recent records, which never change. Ids are a counter with no getter.
type marketIndex struct {
	mu sync.Mutex
	// The ids from oldest to newest have been read. Both are zero before the first search.
	oldest, newest uint64
	oldestStart    time.Time
	markets        map[uint64]*listed
}

// listed is a market, and what is needed to prove its asset.
type listed struct {
	Market
	question *big.Int
	adapter  common.Address
	tradable bool
	// triedFor is the assets for which a search for this market's has already failed.
	triedFor []string
}

// onOffer lists the markets that began within reach, or within the longest of the series, and are open or
// have only just ended. They have no books, and are in order of venue, asset, window and id.
func (c *Client) onOffer(ctx context.Context, series []Series, reach time.Duration) ([]Market, time.Time, error) {
	n, err := c.news(ctx)
	if err != nil {
		return nil, time.Time{}, err
	}
	n.grace = listingGap
	markets, err := n.markets(ctx, series, reach)
	return markets, n.head.value.Time, err
}

func (c *Client) news(ctx context.Context) (*news, error) {
	d, err := c.Deployment(ctx)
	if errors.Is(err, ErrNotDeployed) {
		d, err = c.findVenue(ctx)
	}
	if err != nil {
		return nil, err
	}
	b := new(batch)
	n := c.askNews(b, d)
	return n, c.do(ctx, b)
}

// news is the answer to what has been listed since the index last looked.
type news struct {
	client *Client
	d      *Deployment
	head   *answer[Head]
	from   uint64
	page   *answer[[]bindings.Record]
	// grace keeps a market in the list for a while after its end.
	grace time.Duration
	// books, if not nil, collects the books of new markets, which can share a round trip with their logs.
	books map[uint64]func() *Book
}

func (c *Client) askNews(b *batch, d *Deployment) *news {
	c.index.mu.Lock()
	from := max(c.index.newest, 1)
	c.index.mu.Unlock()
	return &news{client: c, d: d, head: b.header("latest"), from: from, page: b.records(d, from, recordPage)}
}

func (b *batch) records(d *Deployment, first, count uint64) *answer[[]bindings.Record] {
	if d.Lens != (common.Address{}) {
		return view(b, d.Lens, lensABI().PackRecords(new(big.Int).SetUint64(first), new(big.Int).SetUint64(count)), lensABI().UnpackRecords)
	}
	// With no lens each record is a call of its own, whose answer is an element of the lens's.
	page := new(answer[[]bindings.Record])
	listOfOne := slices.Concat(common.BigToHash(common.Big32).Bytes(), common.BigToHash(common.Big1).Bytes())
	for id := first; id < first+count; id++ {
		view(b, d.Module, moduleABI().PackMarkets(common.BigToHash(new(big.Int).SetUint64(id))), func(output []byte) (any, error) {
			one, err := lensABI().UnpackRecords(slices.Concat(listOfOne, output))
			page.value = append(page.value, one...)
			return nil, err
		})
	}
	return page
}

func used(r bindings.Record) bool { return r.Market != (common.Address{}) }

// markets brings the index up to date. It needs no request unless there is a new market of interest.
func (n *news) markets(ctx context.Context, series []Series, reach time.Duration) ([]Market, error) {
	x, now, page := &n.client.index, n.head.value.Time, n.page.value
	x.mu.Lock()
	defer x.mu.Unlock()
	if len(page) != recordPage {
		return nil, errs.Errorf(ErrNetwork, "the lens gave %d records for %d ids", len(page), recordPage)
	}
	// A devnet can be put back to an earlier state, and a client can be left alone for a long time.
	anchor := x.markets[n.from]
	if anchor == nil || anchor.question.Cmp(page[0].QuestionId) != 0 || used(page[recordPage-1]) {
		newest, err := n.findNewest(ctx)
		if err != nil {
			return nil, err
		}
		x.oldest, x.newest, x.oldestStart, x.markets = newest+1, newest, now, map[uint64]*listed{}
	} else {
		x.add(n.d, n.from, page)
	}

	wanted := func(m *listed) bool {
		return reach > 0 || slices.ContainsFunc(series, func(s Series) bool { return s.Window == m.Window })
	}
	longest := reach
	for _, s := range series {
		longest = max(longest, time.Duration(s.Window))
	}
	// The markets that ended as the oldest open one began can prove its asset.
	if err := n.searchBack(ctx, now.Add(-n.grace-longest-min(longest, time.Hour))); err != nil {
		return nil, err
	}
	var open []*listed
	for _, m := range x.markets {
		if m.tradable && wanted(m) && !m.Start.After(now) && m.Expiry.After(now.Add(-n.grace)) {
			open = append(open, m)
		}
	}
	if err := n.identify(ctx, open, series); err != nil {
		return nil, err
	}
	maps.DeleteFunc(x.markets, func(id uint64, m *listed) bool { return id != x.newest && now.Sub(m.Expiry) > day })

	markets := []Market{}
	for _, m := range open {
		m.SecondsLeft = Duration(m.Expiry.Sub(now)).Seconds()
		markets = append(markets, m.Market)
	}
	slices.SortFunc(markets, func(a, b Market) int {
		return cmp.Or(a.Venue.Cmp(b.Venue), cmp.Compare(a.Asset, b.Asset), cmp.Compare(a.Window, b.Window), cmp.Compare(a.ID, b.ID))
	})
	return markets, nil
}

func (x *marketIndex) add(d *Deployment, first uint64, records []bindings.Record) {
	for i, r := range records {
		id := first + uint64(i)
		if !used(r) || x.markets[id] != nil {
			continue
		}
		m := marketOf(id, r)
		x.markets[id] = &listed{Market: m, question: r.QuestionId, adapter: r.Adapter, tradable: r.Collateral == d.Collateral && m.Window > 0}
		x.newest = max(x.newest, id)
	}
}

func marketOf(id uint64, r bindings.Record) Market {
	return Market{
		ID: id, Venue: r.VenueId, Creator: r.Creator, Address: r.Market, Pool: r.Pool,
		Window: windowOf(r.Start.Int64(), r.Expiry.Int64()), Start: amount.Time(r.Start), Expiry: amount.Time(r.Expiry),
	}
}

// windowOf gives the series that a market fits as the contracts judge it: markets open a little late, and end
// on a multiple of their window. It is zero if there is none.
func windowOf(start, expiry int64) Duration {
	length := expiry - start
	for window := (length + 59) / 60 * 60; length > 0 && window-window/4 <= length && window <= market.MaxWindow.Seconds(); window += 60 {
		if expiry%window == 0 {
			return amount.Seconds(window)
		}
	}
	return 0
}

// findNewest narrows the range between a used id and an unused one.
func (n *news) findNewest(ctx context.Context) (uint64, error) {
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
		b := new(batch)
		var answers []*answer[[]bindings.Record]
		for _, id := range ids {
			answers = append(answers, b.records(n.d, id, 1))
		}
		if err := n.client.do(ctx, b); err != nil {
			return 0, err
		}
		for i, a := range slices.Backward(answers) {
			if slices.ContainsFunc(a.value, used) {
				low = ids[i]
				break
			}
			high = ids[i]
		}
	}
	return low, nil
}

// searchBack reads older records, ever more at a time, until most of a page began before a time.
func (n *news) searchBack(ctx context.Context, until time.Time) error {
	x := &n.client.index
	for pages := 2; x.oldest > 1 && x.oldestStart.After(until); pages = min(pages*3, 36) {
		if x.newest+1-x.oldest > mostRecords && len(x.markets) > mostRecords {
			return errors.New("the venue lists too many markets to search")
		}
		b := new(batch)
		answers := map[uint64]*answer[[]bindings.Record]{}
		first := x.oldest
		for len(answers) < pages && first > 1 {
			count := min(recordPage, first-1)
			first -= count
			answers[first] = b.records(n.d, first, count)
		}
		if err := n.client.do(ctx, b); err != nil {
			return err
		}
		for id, a := range answers {
			x.add(n.d, id, a.value)
		}
		// Anyone may list a market with any start, so one record must not end the search.
		x.oldest, x.oldestStart = first, time.Time{}
		starts := []time.Time{}
		for _, r := range answers[first].value {
			starts = append(starts, amount.Time(r.Start))
		}
		if slices.SortFunc(starts, time.Time.Compare); len(starts) > 0 {
			x.oldestStart = starts[len(starts)*3/4]
		}
	}
	return nil
}
