package vane_test

import (
	"fmt"
	"testing"
	"time"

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
			w := newWorld(t, devnet.Options{Faults: []string{fault, "longest-window=1h"}})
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
