package marketindex

import (
	"cmp"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/bindings/venue"
	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/market"
	"github.com/vane/vane/internal/rpc"
)

const bookDepth = 8

// Book asks for a pool's order book. The function that it returns gives nil if the pool did not answer.
func (s Source) Book(b *rpc.Batch, pool common.Address) func() *market.Book {
	book := codec.Pool()
	bids := rpc.View(b, pool, book.PackGetBookLevels(true, bookDepth), book.UnpackGetBookLevels).Optional()
	asks := rpc.View(b, pool, book.PackGetBookLevels(false, bookDepth), book.UnpackGetBookLevels).Optional()
	grid := rpc.View(b, pool, book.PackGetOrderBookParameters(), book.UnpackGetOrderBookParameters).Optional()
	price := func(units *big.Int) amount.Price {
		return amount.Price(amount.New(units, s.Decimals).Decimal().Shift(amount.PriceDecimals).Ceil().IntPart())
	}
	levels := func(quoted []venue.BookLevel) []market.Level {
		all := []market.Level{}
		for _, level := range quoted {
			all = append(all, market.Level{Price: price(level.Price), Quantity: amount.New(level.Quantity, s.Decimals)})
		}
		return all
	}
	return func() *market.Book {
		if cmp.Or(bids.Err, asks.Err, grid.Err) != nil {
			return nil
		}
		return &market.Book{
			Bids: levels(bids.Value), Asks: levels(asks.Value),
			Tick: max(price(grid.Value.TickSize), 1), Lot: amount.New(grid.Value.LotSize, s.Decimals), MinQuantity: amount.New(grid.Value.MinQuantity, s.Decimals),
		}
	}
}
