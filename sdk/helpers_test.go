package vane_test

import (
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/test/testworld"
)

var (
	amount = vane.MustAmount
	price  = vane.MustPrice
	policy = testworld.Policy
	zero   vane.Amount
)

func problems(s *vane.Status) (kinds []vane.ProblemKind) {
	for _, p := range s.Problems {
		kinds = append(kinds, p.Kind)
	}
	return kinds
}

func errOf[T any](_ T, err error) error { return err }

func buy(side vane.Side, cash string) vane.Order {
	return vane.Order{Op: vane.Buy, Side: side, Cash: amount(cash)}
}

// bid is an order for 10 Up that is too low to trade.
var bid = vane.Order{Op: vane.Buy, Side: vane.Up, Type: vane.Limit, Price: price("0.05"), Quantity: amount("10")}
