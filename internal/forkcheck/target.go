package forkcheck

import (
	"cmp"
	"context"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/bindings/venue"
	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/market"
	"github.com/vane/vane/internal/marketindex"
	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/internal/send"
	vane "github.com/vane/vane/sdk"
)

const (
	// timeNeeded is how long the market must have left for every order to be placed in it.
	timeNeeded = 45 * time.Second
	// usualWindow is the shortest that every network has, and the one that Vane's estimates are made for.
	usualWindow = vane.Duration(5 * time.Minute)
	// ordersListed is how many orders of each side are read, to find holders of the collateral.
	ordersListed = 5
)

// target is the block to fork, and the market to trade there.
type target struct {
	venue    vane.Venue
	decimals uint8
	head     rpc.Head
	market   marketindex.Listing
	// previous is the series' market before it. Its ID is zero if there is none.
	previous vane.Market
	// holders may have collateral, the likeliest first.
	holders []common.Address
}

func findTarget(ctx context.Context, source *vane.Client, venueID common.Hash) (t *target, err error) {
	t = new(target)
	if t.venue, t.decimals, err = source.FindVenue(ctx); err != nil {
		return nil, err
	}
	conn, index := send.Of(source).Conn, new(marketindex.Index)
	if err := t.chooseMarket(ctx, conn, index, 0, venueID); err != nil {
		return nil, err
	}
	// Near a window's end, or before the next is listed, fork a little earlier.
	if late := t.head.Time.Add(timeNeeded).Sub(t.market.Expiry); late > 0 {
		back := uint64((late + 5*time.Second) / rpc.BlockTime)
		if err := t.chooseMarket(ctx, conn, index, t.head.Block-min(back, t.head.Block-1), venueID); err != nil {
			return nil, err
		}
	}
	return t, t.findHolders(ctx, conn)
}

// chooseMarket takes the newest market of one series at a block, which is the newest if zero.
func (t *target) chooseMarket(ctx context.Context, conn *rpc.Conn, index *marketindex.Index, block uint64, venueID common.Hash) error {
	b := &rpc.Batch{Block: block}
	search := index.Begin(conn, b, marketindex.Source{Module: t.venue.Module, Collateral: t.venue.Collateral, Decimals: t.decimals})
	search.Grace = time.Duration(usualWindow) + marketindex.ListingGap
	if err := conn.Do(ctx, b); err != nil {
		return err
	}
	all, err := search.Open(ctx, nil, time.Hour)
	if err != nil {
		return err
	}
	t.head = search.Head()
	listed := map[common.Hash]int{}
	live := slices.DeleteFunc(slices.Clone(all), func(m vane.Market) bool {
		listed[m.Venue]++
		return m.Asset == "" || m.Venue != cmp.Or(venueID, m.Venue) || t.head.Time.Sub(m.Expiry) > marketindex.ListingGap
	})
	if len(live) == 0 {
		return errs.Errorf(errs.ErrNoMarket, "there is no market to try, since none that is open shows its asset: %s", market.Describe(all))
	}
	best := slices.MinFunc(live, func(a, b vane.Market) int {
		distance := func(m vane.Market) time.Duration { return time.Duration(m.Window - usualWindow).Abs() }
		return cmp.Or(listed[b.Venue]-listed[a.Venue], cmp.Compare(distance(a), distance(b)), b.Expiry.Compare(a.Expiry), cmp.Compare(a.Asset, b.Asset))
	})
	t.market, t.previous = search.Listing(best.ID), vane.Market{}
	for _, m := range all {
		if t.series().Includes(m) && m.Expiry.Equal(best.Expiry.Add(-time.Duration(best.Window))) {
			t.previous = m
		}
	}
	return nil
}

func (t *target) series() vane.Series {
	return vane.Series{Venue: t.market.Venue, Asset: t.market.Asset, Window: t.market.Window}
}

// findHolders lists those who quote the market, and then the settlement contract, which holds what nobody has redeemed.
func (t *target) findHolders(ctx context.Context, conn *rpc.Conn) error {
	b, pool := &rpc.Batch{Block: t.head.Block}, codec.Pool()
	var sides []*rpc.Answer[venue.GetAllOpenOrdersOffChainOutput]
	for _, bids := range []bool{true, false} {
		list := pool.PackGetAllOpenOrdersOffChain(bids, big.NewInt(ordersListed), 0)
		sides = append(sides, rpc.View(b, t.market.Pool, list, pool.UnpackGetAllOpenOrdersOffChain).Optional())
	}
	settlement := rpc.View(b, t.venue.Module, codec.Module().PackSettlement(), codec.Module().UnpackSettlement).Optional()
	if err := conn.Do(ctx, b); err != nil {
		return err
	}
	for _, side := range sides {
		for _, order := range side.Value.Orders {
			if !slices.Contains(t.holders, order.Owner) {
				t.holders = append(t.holders, order.Owner)
			}
		}
	}
	if settlement.Err == nil {
		t.holders = append(t.holders, settlement.Value)
	}
	return nil
}
