// Package marketindex finds DreamDEX's markets from the chain alone. The module has no list of markets and no view
// of a market's asset, so an [Index] reads records by id and proves each asset in one of three ways.
package marketindex

import (
	"cmp"
	"context"
	"math/big"
	"slices"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/chains"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/market"
	"github.com/vane/vane/internal/rpc"
)

// ListingGap covers the time between a window's end and the listing of the next.
const ListingGap = 30 * time.Second

// Source says where markets are read from.
type Source struct {
	// Collateral may be left zero to list the markets in every token.
	Module, Collateral common.Address
	Decimals           uint8
	// Lens and Finder are a Vane deployment's. They save requests, and may be left zero.
	Lens, Finder common.Address
}

// Listing is a market, with what is needed to prove its asset.
type Listing struct {
	market.Market
	Question   *big.Int
	Adapter    common.Address
	Collateral common.Address
	// Created is the creation log, and Strike the line in cents as it gives it, unproved. Both are nil if it was not read.
	Created *rpc.Log
	Strike  *big.Int

	tradable bool
	// triedFor is the assets for which a search for this market's has already failed.
	triedFor []string
}

// unidentified is a copy that has no asset or line.
func (m *Listing) unidentified() *Listing {
	blank := *m
	blank.Asset, blank.Line = "", amount.Amount{}
	return &blank
}

// Index remembers the module's recent records, which never change. The zero value is empty, and it is safe for
// concurrent use: a search works on its own copy, and so holds no lock while it waits for the network.
type Index struct{ latest atomic.Pointer[snapshot] }

// snapshot is what an index knows. Once published, neither it nor its listings change.
type snapshot struct {
	// The ids from oldest to newest have been read. Both are zero before the first search.
	oldest, newest uint64
	oldestStart    time.Time
	markets        map[uint64]*Listing
}

// Search brings an index up to date, and answers questions about one block.
type Search struct {
	Source
	// Grace keeps a market in the list for a while after its end.
	Grace time.Duration
	// Books, if not nil, collects the order books of new markets, which can share a round trip with their logs.
	Books map[uint64]func() *market.Book

	index *Index
	conn  *rpc.Conn
	block uint64
	base  *snapshot
	known snapshot
	head  *rpc.Answer[rpc.Head]
	// chainID is what contracts read as block.chainid, if that may differ from the node's.
	chainID *rpc.Answer[[]byte]
	// A search begins with a probe if the index is empty, and otherwise with the page of records from the id first on.
	probe *probe
	first uint64
	page  *rpc.Answer[[]bindings.Record]
}

// Begin adds a search's first requests to a batch, which the caller must send before using the search.
// The search reads the batch's block throughout.
func (x *Index) Begin(conn *rpc.Conn, b *rpc.Batch, source Source) *Search {
	s := &Search{Source: source, index: x, conn: conn, block: b.Block, base: x.latest.Load(), head: b.Head()}
	if conn.ChainID() == chains.Devnet {
		s.chainID = rpc.Simulate(b, rpc.Message{Data: returnChainID}, rpc.Raw).Optional()
	}
	if s.base == nil {
		s.probe = s.askProbe(b, 0, 0)
		return s
	}
	s.known = *s.base
	s.first = max(s.known.newest, 1)
	s.page = s.records(b, s.first, recordPage)
	return s
}

// Head is the block that the search began at.
func (s *Search) Head() rpc.Head { return s.head.Value }

func (s *Search) batch() *rpc.Batch { return &rpc.Batch{Block: s.block} }

// Open lists the open markets that began within reach, or that have the window of one of the series. They have
// no books, and are in order of venue, asset, window and id. It needs no request unless one of them is new.
func (s *Search) Open(ctx context.Context, series []market.Series, reach time.Duration) ([]market.Market, error) {
	now, longest := s.Head().Time, reach
	for _, one := range series {
		longest = max(longest, time.Duration(one.Window))
	}
	// The markets that ended as the oldest open one began can prove its asset.
	if err := s.readRecords(ctx, now.Add(-s.Grace-longest-min(longest, time.Hour))); err != nil {
		return nil, err
	}
	var open []*Listing
	for id, m := range s.known.markets {
		wanted := reach > 0 || slices.ContainsFunc(series, func(one market.Series) bool { return one.Window == m.Window })
		if m.tradable && wanted && !m.Start.After(now) && m.Expiry.After(now.Add(-s.Grace)) {
			s.known.markets[id] = new(*m)
			open = append(open, s.known.markets[id])
		} else if id != s.known.newest && now.Sub(m.Expiry) > amount.Day {
			delete(s.known.markets, id)
		}
	}
	if err := s.identify(ctx, open, series); err != nil {
		return nil, err
	}
	s.publish()

	markets := []market.Market{}
	for _, m := range open {
		markets = append(markets, s.timed(m.Market))
	}
	slices.SortFunc(markets, func(a, b market.Market) int {
		return cmp.Or(a.Venue.Cmp(b.Venue), cmp.Compare(a.Asset, b.Asset), cmp.Compare(a.Window, b.Window), cmp.Compare(a.ID, b.ID))
	})
	return markets, nil
}

func (s *Search) timed(m market.Market) market.Market {
	m.SecondsLeft = amount.Duration(m.Expiry.Sub(s.Head().Time)).Seconds()
	return m
}

// publish gives the index what the search has learnt, unless another search has meanwhile read further back.
func (s *Search) publish() {
	known := new(s.known)
	if !s.index.latest.CompareAndSwap(s.base, known) && known.oldest <= s.index.latest.Load().oldest {
		s.index.latest.Store(known)
	}
	s.base = known
}

// Listing gives the details of a market that Open has returned.
func (s *Search) Listing(id uint64) Listing { return *s.known.markets[id] }

// Market reads one market of any age. Its asset and line are known only if the index has seen it open.
func (s *Search) Market(ctx context.Context, id uint64) (m market.Market, open bool, err error) {
	b := s.batch()
	records := s.records(b, id, 1)
	if err := s.conn.Do(ctx, b); err != nil {
		return m, false, err
	}
	if !slices.ContainsFunc(records.Value, used) {
		return m, false, errs.Errorf(errs.ErrNoMarket, "there is no market %d", id)
	}
	m = s.timed(marketOf(id, records.Value[0]))
	m.SecondsLeft = max(m.SecondsLeft, 0)
	if open = !m.Start.After(s.Head().Time) && m.Expiry.After(s.Head().Time); open {
		_, err = s.Open(ctx, []market.Series{{Window: m.Window}}, 0)
	}
	if known := s.known.markets[id]; known != nil && known.Address == m.Address {
		m.Asset, m.Line = known.Asset, known.Line
	}
	return m, open, err
}
