package recorder

import (
	"cmp"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/market"
	"github.com/vane/vane/internal/marketindex"
	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/sdk/tape"
)

// takers gives the way that each kind of order goes: buy Up, sell Up, buy Down and sell Down.
var takers = map[uint8]tape.Taker{0: tape.Buy, 1: tape.Sell, 2: tape.Sell, 3: tape.Buy}

// spanLogs is the logs of the blocks since the last sample.
type spanLogs struct {
	created *rpc.Answer[[]rpc.Log]
	pools   []poolLogs
}

// poolLogs has the orders beside the fills, because a fill's own log does not say which way its taker went.
type poolLogs struct {
	market         *followed
	placed, filled *rpc.Answer[[]rpc.Log]
}

// fill is a trade whose time is still to be worked out from its block.
type fill struct {
	tape.Trade
	market *followed
	block  uint64
}

// askLogs names one address and one topic in each filter, which is the only form seen to work on Somnia.
func (r *Recorder) askLogs(b *rpc.Batch, first, last uint64) spanLogs {
	logs := spanLogs{created: b.Logs(first, last, []common.Address{r.source.Module}, marketindex.MarketCreated)}
	for _, m := range r.markets.followed {
		if pool := []common.Address{m.pool}; m.Expiry.After(r.next.Add(-MaxEvery)) {
			logs.pools = append(logs.pools, poolLogs{m, b.Logs(first, last, pool, codec.BinaryOrderPlaced), b.Logs(first, last, pool, codec.OrderFilled)})
		}
	}
	return logs
}

// decode gives nil for a log that does not parse.
func decode[T any](log rpc.Log, unpack func(*types.Log) (*T, error)) *T {
	if len(log.Topics) == 0 || len(log.Data) == 0 {
		return nil
	}
	event, _ := unpack(&types.Log{Topics: log.Topics, Data: log.Data})
	return event
}

// trades lists the fills in order of block.
func (l spanLogs) trades(decimals uint8) (fills []fill) {
	for _, pool := range l.pools {
		takerOf := map[string]tape.Taker{}
		for _, log := range pool.placed.Value {
			if order := decode(log, codec.Pool().UnpackBinaryOrderPlacedEvent); order != nil {
				takerOf[order.OrderId.String()] = takers[order.Kind]
			}
		}
		for _, log := range pool.filled.Value {
			if f := decode(log, codec.Pool().UnpackOrderFilledEvent); f != nil {
				fills = append(fills, fill{market: pool.market, block: uint64(log.Block), Trade: tape.Trade{
					Market: pool.market.ID, Taker: takerOf[f.TakerOrderId.String()],
					Price: tape.FromUnits(f.FillPrice, decimals), Quantity: tape.FromUnits(f.QuantityFilled, decimals),
				}})
			}
		}
	}
	slices.SortStableFunc(fills, func(a, b fill) int { return cmp.Compare(a.block, b.block) })
	return fills
}

// addTrades adds the fills up to a sample, timed by their distance from its block, and returns the rest.
func (r *Recorder) addTrades(fills []fill, at moment) []fill {
	for ; len(fills) > 0 && fills[0].block <= at.block; fills = fills[1:] {
		f := fills[0]
		f.Time = amount.Later(at.time.Add(-time.Duration(at.block-f.block)*rpc.BlockTime), r.last.time)
		// Outside these times the pool serves another market.
		if f.market.isOpen(f.Time) {
			r.add(f.Trade)
		}
	}
	return fills
}

// newListings gives the blocks, in order, in which a market that may be of a recorded series was created
// since the last search.
func (r *Recorder) newListings(logs spanLogs) (blocks []uint64) {
	if logs.created == nil {
		return nil
	}
	for _, log := range logs.created.Value {
		created := decode(log, codec.Module().UnpackMarketCreatedEvent)
		if created == nil || uint64(log.Block) <= r.markets.searched {
			continue
		}
		listed := market.Market{
			Venue: created.VenueId, Creator: created.Creator, Asset: created.Asset,
			Window: marketindex.WindowOf(int64(created.TradingStart), int64(created.Expiry)),
		}
		if r.records(listed) {
			blocks = append(blocks, uint64(log.Block))
		}
	}
	slices.Sort(blocks)
	return blocks
}
