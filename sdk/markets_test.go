package vane_test

import (
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/stretchr/testify/require"

	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
)

// markets checks a client's list against the venue's own, and returns it.
func (w *world) markets(c *vane.Client) []vane.Market {
	w.Helper()
	markets, err := c.Markets(w.Context())
	require.NoError(w, err)
	var got, want []string
	for _, m := range markets {
		got = append(got, fmt.Sprint(m.ID, m.Venue, m.Asset, time.Duration(m.Window)))
	}
	for _, m := range w.net.Venue().Markets() {
		want = append(want, fmt.Sprint(m.ID.Big(), m.VenueID, m.Asset, m.Window))
	}
	require.ElementsMatch(w, want, got)
	return markets
}

func TestEveryOpenMarketIsFoundWhateverTheVenueDoes(t *testing.T) {
	for _, fault := range []string{
		"foreign-venue", "short-question-ids", "unchained", "log-history=1", "creation-log-truncated", "creation-log-shifted", "creation-log-renamed",
	} {
		t.Run(fault, func(t *testing.T) {
			options := devnet.Options{Profile: "mainnet", Faults: []string{fault}}
			if fault == "foreign-venue" {
				options.Profile = "shannon"
			}
			w := newWorld(t, options)
			w.net.Advance(2*time.Hour + 7*time.Minute)
			for _, m := range w.markets(w.owner) {
				require.NotZero(t, m.Line)
				require.NotNil(t, m.Book)
			}
		})
	}
}

func TestMarketsNeedNoDeployment(t *testing.T) {
	w := newWorld(t, devnet.Options{Bare: true})
	require.NotEmpty(t, w.markets(w.owner))
}

func TestAnAssetThatTheChainDoesNotShowIsNotGuessed(t *testing.T) {
	w := newWorld(t, devnet.Options{Faults: []string{"unchained", "log-history=1"}})
	markets, err := w.owner.Markets(t.Context(), vane.Series{Window: vane.Duration(5 * time.Minute)})
	require.NoError(t, err)
	require.NotEmpty(t, markets)
	for _, m := range markets {
		require.Empty(t, m.Asset)
	}
}

func TestTheHubsTrackStandsInForPrunedLogs(t *testing.T) {
	w := newWorld(t, devnet.Options{Profile: "mainnet", Faults: []string{"reference-markets", "log-history=1"}})
	agent := w.armed("venue", w.net.Venue().VenueID().Hex(), "per_window", "20", "max_price", "0.99")
	w.toWindow(time.Second)
	w.toWindow(30 * time.Second)
	trade := w.trade(w.dial().Agent(agent.Address), buy(vane.Up, "1"))
	require.Equal(t, w.status(agent).Windows[0].Market, trade.Market.ID)
}

func TestAClientKeepsUpWithTheChain(t *testing.T) {
	w := newWorld(t, devnet.Options{})
	w.markets(w.owner)
	require.Equal(t, 2, w.count(func() { w.markets(w.owner) }), "only the news and the books are read again")
	for _, wait := range []time.Duration{5 * time.Minute, 26 * time.Hour} {
		w.net.Advance(wait)
		w.markets(w.owner)
	}
}

func TestOneMarketIsReadBeforeAndAfterItsResult(t *testing.T) {
	w := newWorld(t, devnet.Options{})
	agent := w.manual()
	id := w.trade(agent, buy(vane.Up, "1")).Market.ID
	m, err := w.dial().Market(t.Context(), id)
	require.NoError(t, err)
	require.Equal(t, []any{true, "BTC", ""}, []any{m.Open, m.Asset, m.Winner})

	w.toWindow(time.Minute)
	m, err = w.dial().Market(t.Context(), id)
	require.NoError(t, err)
	entries := w.history(agent, vane.HistoryOptions{Limit: 2}).Entries
	require.Equal(t, []any{false, entries[0].Winner}, []any{m.Open, m.Winner})
	require.NotEmpty(t, m.Winner)

	require.ErrorIs(t, errOf(w.owner.Market(t.Context(), id+1000)), vane.ErrNoMarket)
	w.refuses(vane.ErrRefused, "market_closed", func() error {
		return errOf(agent.Trade(t.Context(), vane.Order{Op: vane.Mint, Market: id, Quantity: amount("1")}))
	})
}

func TestLogsAreFoundOnAChainWithAnotherPace(t *testing.T) {
	w := newWorld(t, devnet.Options{Profile: "mainnet", Faults: []string{"unchained"}})
	w.net.Advance(40 * time.Minute)
	// Seen through this endpoint, the chain has made 15 blocks a second.
	scale := func(number any, by float64) hexutil.Uint64 {
		return hexutil.Uint64(float64(hexutil.MustDecodeUint64(number.(string))) * by)
	}
	w.meddle(func(calls []call, forward func() []reply) []reply {
		replies := forward()
		for i, c := range calls {
			var param any
			if c.Method == "eth_getLogs" || c.Method == "eth_getBlockByNumber" {
				require.NoError(t, json.Unmarshal(c.Params[0], &param))
			}
			var result any
			switch filter, isFilter := param.(map[string]any); {
			case isFilter:
				filter["fromBlock"], filter["toBlock"] = scale(filter["fromBlock"], 1/1.5), scale(filter["toBlock"], 1/1.5)
				require.NoError(t, w.net.Client().Client().Call(&result, c.Method, filter))
			case param != nil:
				if param != "latest" {
					param = scale(param, 1/1.5)
				}
				require.NoError(t, w.net.Client().Client().Call(&result, c.Method, param, false))
				result.(map[string]any)["number"] = scale(result.(map[string]any)["number"], 1.5)
			default:
				continue
			}
			replies[i] = reply{"jsonrpc": "2.0", "id": c.ID, "result": result}
		}
		return replies
	})
	w.markets(w.owner)
}
