package market

import "github.com/vane/vane/internal/amount"

// Level is the contracts quoted at one price.
type Level struct {
	Price    amount.Price  `json:"price"`
	Quantity amount.Amount `json:"quantity"`
}

// Book is a market's best quotes, in Up's prices and best first, and its pool's grid.
type Book struct {
	Bids        []Level       `json:"bids"`
	Asks        []Level       `json:"asks"`
	Tick        amount.Price  `json:"tick"`
	Lot         amount.Amount `json:"lot"`
	MinQuantity amount.Amount `json:"min_quantity"`
}

// Ask is the best price at which a side can be bought, or zero.
func (b *Book) Ask(side Side) amount.Price {
	if side == Down {
		return b.Bid(Up).Opposite()
	}
	if b == nil || len(b.Asks) == 0 {
		return 0
	}
	return b.Asks[0].Price
}

// Bid is the best price at which a side can be sold, or zero.
func (b *Book) Bid(side Side) amount.Price {
	if side == Down {
		return b.Ask(Up).Opposite()
	}
	if b == nil || len(b.Bids) == 0 {
		return 0
	}
	return b.Bids[0].Price
}

// Quantity is the most contracts, on the pool's grid, that cash buys at a price.
func (b *Book) Quantity(cash amount.Amount, price amount.Price) amount.Amount {
	lotCost := b.Lot.Decimal().Mul(price.Amount().Decimal())
	if lotCost.IsZero() {
		return amount.Amount{}
	}
	lots, _ := cash.Decimal().QuoRem(lotCost, 0)
	return amount.FromDecimal(lots.Mul(b.Lot.Decimal()))
}
