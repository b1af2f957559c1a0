package recorder

import (
	"math/big"
	"slices"
	"time"

	"github.com/vane/vane/bindings/venue"
	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/sdk/tape"
)

const (
	// abandonAfter bounds the wait for a result. Markets have hung for two days. A rerun asks again.
	abandonAfter = 7 * amount.Day
	// defaultPriceDecimals is the scale of an oracle that has no PRICE_DECIMALS.
	defaultPriceDecimals = 2
)

type resultAnswer struct {
	market   *followed
	payouts  *rpc.Answer[[]*big.Int]
	close    *rpc.Answer[venue.PullNumericAnswerOutput]
	decimals *rpc.Answer[*big.Int]
}

// askResults asks for the result of each market that has expired by a time, at the batch's block.
func (r *Recorder) askResults(b *rpc.Batch, now time.Time) (answers []resultAnswer) {
	contract, oracle := codec.Market(), codec.Adapter()
	for _, m := range r.markets.followed {
		if !now.Before(amount.Later(m.Expiry, m.askAt)) {
			answers = append(answers, resultAnswer{
				market:   m,
				payouts:  rpc.View(b, m.address, contract.PackPayoutNumerators(), contract.UnpackPayoutNumerators).Optional(),
				close:    rpc.View(b, m.adapter, oracle.PackPullNumericAnswer(m.question), oracle.UnpackPullNumericAnswer).Optional(),
				decimals: rpc.View(b, m.adapter, oracle.PackPRICEDECIMALS(), oracle.UnpackPRICEDECIMALS).Optional(),
			})
		}
	}
	return answers
}

// addResults adds the results of markets whose last sample has been taken, and stops following those.
func (r *Recorder) addResults(answers []resultAnswer) {
	for _, answer := range answers {
		m := answer.market
		overdue := r.last.time.Sub(m.Expiry)
		result, known := answer.result()
		switch {
		case overdue < 0:
			continue
		case known:
			r.add(result)
		case overdue < abandonAfter:
			// The later a result is, the less often it is asked for.
			m.askAt = r.last.time.Add(min(overdue/10, time.Minute))
			continue
		}
		r.markets.followed = slices.DeleteFunc(r.markets.followed, func(other *followed) bool { return other == m })
	}
}

func (a resultAnswer) result() (result tape.Result, known bool) {
	if len(a.payouts.Value) != 2 {
		return result, false
	}
	result.Market = a.market.Market
	switch up, down := a.payouts.Value[0], a.payouts.Value[1]; {
	case up.Sign() == 0 && down.Sign() == 0:
		return result, false
	case down.Sign() == 0:
		result.Winner = tape.Up
	case up.Sign() == 0:
		result.Winner = tape.Down
	default:
		share := new(big.Int).Mul(up, big.NewInt(int64(tape.One)))
		result.Winner, result.UpPayout = tape.Void, tape.Decimal(share.Quo(share, new(big.Int).Add(up, down)).Int64())
	}
	if closing := a.close.Value; a.close.Err == nil && !closing.Voided && closing.NumericValue.Sign() > 0 {
		decimals := uint8(defaultPriceDecimals)
		if a.decimals.Err == nil {
			decimals = uint8(a.decimals.Value.Uint64())
		}
		result.Close = tape.FromUnits(closing.NumericValue, decimals)
	}
	return result, true
}
