package gateway_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/vane/vane/test/testworld"
)

func TestAShortTradeLogIsTheEndOfALongOneInFewRoundTrips(t *testing.T) {
	w := newFixture(t, roomy)
	u := w.trader()
	for range 12 {
		u.must("place_order", buy("YES", "0.1"))
		w.NextWindow(testworld.Quoted + time.Second/2) // between two requotes
	}
	all := u.must("get_trade_log", object{"limit": 500}).get("entries").([]any)
	for _, limit := range []int{1, 2, 5} {
		var last any
		trips := w.Node.Count(func() { last = u.must("get_trade_log", object{"limit": limit}).get("entries") })
		require.Equal(t, all[len(all)-limit:], last)
		if limit == 1 {
			require.LessOrEqual(t, trips, 4)
		}
	}
}
