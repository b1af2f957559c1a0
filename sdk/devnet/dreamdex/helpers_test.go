package dreamdex_test

import (
	"math/big"
	"slices"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/math"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/bindings/venue"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/sdk/devnet/dreamdex"
	"github.com/vane/vane/sdk/devnet/somnia"
	"github.com/vane/vane/test/testworld"
)

const (
	buyYes, buyNo    = 0, 2
	limit, immediate = 0, 2
	window           = 5 * time.Minute
)

var (
	adapterABI    = venue.NewOracleAdapter()
	collateralABI = venue.NewCollateral()
	feedABI       = venue.NewPriceFeed()
	marketABI     = venue.NewBinaryMarket()
	moduleABI     = venue.NewBinaryModule()
	poolABI       = venue.NewBinaryPool()
	tokenABI      = venue.NewOutcomeToken()

	trader = somnia.Accounts()[0].Address
)

func ok[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// fixture is a world without Vane's contracts, in which one funded trader deals with the venue.
type fixture struct {
	*testworld.World
	at    dreamdex.Addresses
	milli *big.Int
}

func newFixture(tb testing.TB, config dreamdex.Config, faults ...string) *fixture {
	w := &fixture{World: testworld.New(tb, devnet.Options{
		Profile: config.Profile, Seed: config.Seed, Prices: config.Prices, Replay: config.Replay, Faults: faults, Bare: true, KeepReceipts: 1000,
	})}
	w.at, w.milli = w.Venue().Addresses(), math.BigPow(10, int64(w.Venue().Decimals()-3))
	require.NoError(tb, w.Venue().Mint(trader, w.amount(1e9)))
	w.send(w.at.OutcomeToken, tokenABI.PackSetOperator(w.at.Module, true))
	return w
}

func (w *fixture) amount(thousandths int64) *big.Int {
	return new(big.Int).Mul(w.milli, big.NewInt(thousandths))
}

func (w *fixture) thousandths(amount *big.Int) int64 {
	return new(big.Int).Div(amount, w.milli).Int64()
}

func (w *fixture) call(to common.Address, data []byte) []byte {
	return ok(w.Chain().Call(somnia.Msg{From: trader, To: &to, Data: data}))
}

func (w *fixture) try(to common.Address, data []byte) *somnia.Receipt {
	return ok(w.Chain().Send(somnia.Msg{From: trader, To: &to, Data: data}))
}

func (w *fixture) send(to common.Address, data []byte) {
	require.NoError(w, w.try(to, data).Err())
}

// advanceTo stops at the first block after a time.
func (w *fixture) advanceTo(t time.Time) {
	w.Advance((t.Sub(w.Now()) + somnia.BlockTime).Truncate(somnia.BlockTime))
}

// next moves to some way into the next five-minute window, and returns its BTC market.
func (w *fixture) next(into time.Duration) dreamdex.Market {
	w.advanceTo(w.Now().Truncate(window).Add(window + into))
	return w.open("BTC", window)
}

func (w *fixture) open(asset string, length time.Duration) dreamdex.Market {
	markets, id := w.Venue().Markets(), w.Venue().VenueID()
	i := slices.IndexFunc(markets, func(m dreamdex.Market) bool {
		return m.Asset == asset && m.Window == length && m.VenueID == id
	})
	require.GreaterOrEqual(w, i, 0, "no %s %s market is open", asset, length)
	return markets[i]
}

func (w *fixture) record(m dreamdex.Market) venue.MarketRegistryMarketRecord {
	return ok(moduleABI.UnpackMarkets(w.call(w.at.Module, moduleABI.PackMarkets(m.ID))))
}

// book is one side's levels as price and quantity, in thousandths.
func (w *fixture) book(m dreamdex.Market, bids bool) (levels [][2]int64) {
	for _, l := range ok(poolABI.UnpackGetBookLevels(w.call(m.Pool, poolABI.PackGetBookLevels(bids, 10)))) {
		levels = append(levels, [2]int64{w.thousandths(l.Price), w.thousandths(l.Quantity)})
	}
	return levels
}

func (w *fixture) payouts(m dreamdex.Market) (vector []int64) {
	for _, n := range ok(marketABI.UnpackPayoutNumerators(w.call(w.record(m).Market, marketABI.PackPayoutNumerators()))) {
		vector = append(vector, n.Int64())
	}
	return vector
}

// order sends an order for one contract that lasts until a second before expiry.
func (w *fixture) order(m dreamdex.Market, kind uint8, price int64, orderType uint8) *somnia.Receipt {
	w.send(w.at.Collateral, collateralABI.PackApprove(m.Pool, w.amount(10_000)))
	return w.try(m.Pool, poolABI.PackPlaceBinaryOrder(kind, w.amount(price), w.amount(1000),
		uint64(m.Expiry.Add(-time.Second).UnixNano()), orderType, 0, common.Address{}, new(big.Int), 0))
}

func (w *fixture) redeemUp(m dreamdex.Market) *somnia.Receipt {
	return w.try(w.at.Module, moduleABI.PackRedeem(0, [32]byte{}, m.ID, 0, w.amount(1000)))
}

func (w *fixture) cash() int64 {
	return w.thousandths(ok(collateralABI.UnpackBalanceOf(w.call(w.at.Collateral, collateralABI.PackBalanceOf(trader)))))
}

func (w *fixture) feed(asset string) venue.LatestOutput {
	return ok(feedABI.UnpackLatest(w.call(w.at.Feed, feedABI.PackLatest(asset+"/USDC"))))
}

// receipts returns those of all transactions made while the clock moves on.
func (w *fixture) receipts(d time.Duration) (all []*somnia.Receipt) {
	listening := true
	w.Chain().OnReceipt(func(r *somnia.Receipt) {
		if listening {
			all = append(all, r)
		}
	})
	w.Advance(d)
	listening = false
	return all
}

// events decodes the logs that are of one event.
func events[T any](receipts []*somnia.Receipt, unpack func(*types.Log) (*T, error)) (found []*T) {
	for _, r := range receipts {
		for _, log := range r.Logs {
			if event, err := unpack(log); err == nil {
				found = append(found, event)
			}
		}
	}
	return found
}

func (w *fixture) creations(d time.Duration) []*venue.BinaryModuleMarketCreated {
	return events(w.receipts(d), moduleABI.UnpackMarketCreatedEvent)
}

// path is a price source from a function of the time since the chain began.
type path func(time.Duration) float64

func (p path) Price(_ string, at time.Time) float64 {
	if at.Before(somnia.DefaultGenesis) {
		return 0
	}
	return p(at.Sub(somnia.DefaultGenesis))
}

// jump stands at 80,000 and then, from a time on, at another price.
func jump(at time.Duration, to float64) path {
	return func(elapsed time.Duration) float64 {
		if elapsed < at {
			return 80_000
		}
		return to
	}
}
