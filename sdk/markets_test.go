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
	"github.com/vane/vane/test/testworld"
)

// markets checks a client's list against the venue's own, and returns it.
func listMarkets(w *testworld.World, c *vane.Client) []vane.Market {
	w.Helper()
	markets, err := c.Markets(w.Context())
	require.NoError(w, err)
	var got, want []string
	for _, m := range markets {
		got = append(got, fmt.Sprint(m.ID, m.Venue, m.Asset, time.Duration(m.Window)))
	}
	for _, m := range w.Venue().Markets() {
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
			w := testworld.NewQuoted(t, options)
			w.Advance(2*time.Hour + 7*time.Minute)
			for _, m := range listMarkets(w, w.Owner) {
				require.NotZero(t, m.Line)
				require.NotNil(t, m.Book)
			}
		})
	}
}

func TestMarketsNeedNoDeployment(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{Bare: true})
	require.NotEmpty(t, listMarkets(w, w.Owner))
}

func TestAnAssetThatTheChainDoesNotShowIsNotGuessed(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{Faults: []string{"unchained", "log-history=1"}})
	markets, err := w.Owner.Markets(t.Context(), vane.Series{Window: vane.Duration(5 * time.Minute)})
	require.NoError(t, err)
	require.NotEmpty(t, markets)
	for _, m := range markets {
		require.Empty(t, m.Asset)
	}
}

func TestTheHubsTrackStandsInForPrunedLogs(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{Profile: "mainnet", Faults: []string{"reference-markets", "log-history=1"}})
	agent := w.Armed("venue", w.Venue().VenueID().Hex(), "per_window", "20", "max_price", "0.99", "max_spread", "0.5")
	w.NextWindow(time.Second)
	w.NextWindow(30 * time.Second)
	trade := w.Trade(w.Dial().Agent(agent.Address), buy(vane.Up, "1"))
	require.Equal(t, w.Status(agent).Windows[0].Market, trade.Market.ID)
}

func TestAClientKeepsUpWithTheChain(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	listMarkets(w, w.Owner)
	require.Equal(t, 2, w.Node.Count(func() { listMarkets(w, w.Owner) }), "only new markets and the order books are read again")
	for _, wait := range []time.Duration{5 * time.Minute, 26 * time.Hour} {
		w.Advance(wait)
		listMarkets(w, w.Owner)
	}
}

func TestOneMarketIsReadBeforeAndAfterItsResult(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	agent := w.Manual()
	id := w.Trade(agent, buy(vane.Up, "1")).Market.ID
	m, err := w.Dial().Market(t.Context(), id)
	require.NoError(t, err)
	require.Equal(t, []any{true, "BTC", ""}, []any{m.Open, m.Asset, m.Winner})

	w.NextWindow(time.Minute)
	m, err = w.Dial().Market(t.Context(), id)
	require.NoError(t, err)
	entries := readHistory(w, agent, vane.HistoryOptions{Limit: 2}).Entries
	require.Equal(t, []any{false, entries[0].Winner}, []any{m.Open, m.Winner})
	require.NotEmpty(t, m.Winner)

	require.ErrorIs(t, errOf(w.Owner.Market(t.Context(), id+1000)), vane.ErrNoMarket)
	w.Refuses(vane.ErrRefused, "market_closed", func() error {
		return errOf(agent.Trade(t.Context(), vane.Order{Op: vane.Mint, Market: id, Quantity: amount("1")}))
	})
}

func TestLogsAreFoundOnAChainWithAnotherPace(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{Profile: "mainnet", Faults: []string{"unchained"}})
	w.Advance(40 * time.Minute)
	// Seen through this endpoint, the chain has made 15 blocks a second.
	scale := func(number any, by float64) hexutil.Uint64 {
		return hexutil.Uint64(float64(hexutil.MustDecodeUint64(number.(string))) * by)
	}
	w.Node.Answer(func(calls []testworld.Call, forward func() []testworld.Reply) []testworld.Reply {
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
				require.NoError(t, w.Client().Client().Call(&result, c.Method, filter))
			case param != nil:
				if param != "latest" {
					param = scale(param, 1/1.5)
				}
				require.NoError(t, w.Client().Client().Call(&result, c.Method, param, false))
				result.(map[string]any)["number"] = scale(result.(map[string]any)["number"], 1.5)
			default:
				continue
			}
			replies[i] = testworld.Reply{"jsonrpc": "2.0", "id": c.ID, "result": result}
		}
		return replies
	})
	listMarkets(w, w.Owner)
}
