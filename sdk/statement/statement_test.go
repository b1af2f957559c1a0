package statement_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/statement"
)

func TestAJournalBecomesOneRowForEachSideHeld(t *testing.T) {
	start := time.Date(2026, time.November, 3, 12, 0, 0, 0, time.UTC)
	var journal []vane.Entry
	add := func(market uint64, kind vane.EntryKind, side vane.Side, quantity, cash, winner string) {
		journal = append(journal, vane.Entry{
			Time: start.Add(time.Duration(len(journal)) * time.Second), Market: market, Kind: kind, Side: side,
			Quantity: vane.MustAmount(quantity), Cash: vane.MustAmount(cash), Winner: winner,
		})
	}
	add(0, vane.EntryDeposited, "", "0", "100", "")
	// Two purchases, a part sold, and the rest wins.
	add(1, vane.EntryBought, vane.Down, "6", "3", "")
	add(1, vane.EntryBought, vane.Down, "4", "2.4", "")
	add(1, vane.EntrySold, vane.Down, "2", "1.5", "")
	add(1, vane.EntrySettled, "", "0", "8", "down")
	// Both sides, with some merged and a void that pays Up 0.75.
	add(2, vane.EntryMinted, "", "10", "10", "")
	add(2, vane.EntryBought, vane.Up, "4", "1", "")
	add(2, vane.EntryMerged, "", "2", "2", "")
	add(2, vane.EntrySettled, "", "0", "11", "split")
	// A bid that never filled, and a position that is still open.
	add(3, vane.EntryBidRested, vane.Up, "5", "0", "")
	add(4, vane.EntryBought, vane.Up, "5", "2", "")

	var out strings.Builder
	w := statement.NewWriter(&out)
	for _, row := range statement.Rows(journal, func(id uint64) statement.Market {
		return statement.Market{ID: id, Asset: "=BTC", Window: vane.Duration(5 * time.Minute), Expiry: start, Line: vane.MustAmount("7.5")}
	}) {
		w.Write(row)
	}
	require.NoError(t, w.Flush())
	assert.Equal(t, `market,asset,window,expiry,line,side,quantity,cost,proceeds,result,winner,entry_price,opened,closed
1,'=BTC,5m,2026-11-03T12:00:00Z,7.5,down,10,5.4,9.5,4.1,down,0.54,2026-11-03T12:00:01Z,2026-11-03T12:00:04Z
2,'=BTC,5m,2026-11-03T12:00:00Z,7.5,up,14,6,10,4,void,0.428571,2026-11-03T12:00:05Z,2026-11-03T12:00:08Z
2,'=BTC,5m,2026-11-03T12:00:00Z,7.5,down,10,5,3,-2,void,0.5,2026-11-03T12:00:05Z,2026-11-03T12:00:08Z
4,'=BTC,5m,2026-11-03T12:00:00Z,7.5,up,5,2,0,,,0.4,2026-11-03T12:00:10Z,
`, out.String())
}
