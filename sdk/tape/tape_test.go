package tape_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/internal/testenv"
	"github.com/vane/vane/sdk/tape"
)

const (
	markets = "market,asset,window,start,expiry,strike,winner,close\n7,BTC,5m,1793708101,1793708400,77084.75,up,77139.63\n"
	header  = "time,market,asset,window,expiry,feed_price,feed_time,bids,asks\n"
	books   = header + "2026-11-03T12:19:01.326Z,7,BTC,5m,1793708400,77143.55,1793708340,0.851@50 0.835@82.5,0.96@50\n"
)

var (
	btc    = tape.Series{Asset: "BTC", Window: 5 * time.Minute}
	expiry = time.Unix(1793708400, 0).UTC()
	market = tape.Market{ID: 7, Series: btc, Start: expiry.Add(-299 * time.Second), Expiry: expiry, Strike: tape.FromFloat(77084.75)}
	result = tape.Result{Market: market, Winner: tape.Up, Close: tape.FromFloat(77139.63)}
	book   = tape.Book{
		Time: expiry.Add(-58674 * time.Millisecond), Market: 7, Series: btc, Expiry: expiry,
		FeedPrice: tape.FromFloat(77143.55), FeedTime: expiry.Add(-time.Minute),
		Bids: []tape.Level{level(0.851, 50), level(0.835, 82.5)}, Asks: []tape.Level{level(0.96, 50)},
	}
)

func level(price, size float64) tape.Level {
	return tape.Level{Price: tape.FromFloat(price), Size: tape.FromFloat(size)}
}

func folder(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	return dir
}

func readAll(dir string) (rows []tape.Row, err error) {
	recording, err := tape.Open(dir)
	if err != nil {
		return nil, err
	}
	reader, err := recording.Read()
	if err != nil {
		return nil, err
	}
	defer reader.Close()
	for {
		row, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return rows, nil
		} else if err != nil {
			return nil, err
		}
		rows = append(rows, row)
	}
}

func TestTheRealTapeReadsInOrderOfTime(t *testing.T) {
	rows, err := readAll(testenv.Need(t, "../shared/captured/tape-mainnet"))
	require.NoError(t, err)
	assert.Len(t, rows, 288+50+2*12, "books, prices, and the start and result of each resolved market")
	assert.True(t, slices.IsSortedFunc(rows, func(a, b tape.Row) int { return a.At().Compare(b.At()) }))
}

func TestATapeReadsTheSameHoweverItIsSaved(t *testing.T) {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err := packer.Write([]byte(books))
	require.NoError(t, errors.Join(err, packer.Close()))
	european := strings.NewReplacer(",", ";", "01.326", "01.326", "0.851@50 0.835@82.5", "0.851@50 0.835@82.5", "0.96@", "0.96@", ".", ",")
	for name, files := range map[string]map[string]string{
		"plain":           {"markets.csv": markets, "books.csv": books},
		"gzipped":         {"markets.csv": markets, "books.csv.gz": packed.String()},
		"upper case":      {"markets.csv": strings.ToUpper(markets), "books.csv": strings.ToUpper(books)},
		"decimal commas":  {"markets.csv": european.Replace(markets), "books.csv": european.Replace(books)},
		"title and CRLF":  {"markets.csv": "\ufeffMy markets\r\n\r\n" + strings.ReplaceAll(markets, "\n", "\r\n,,\r\n"), "books.csv": books},
		"another column":  {"markets.csv": "note," + strings.Replace(markets, "\n", "\nquiet,", 1), "books.csv": books},
		"listed, then up": {"markets.csv": strings.Replace(markets, "\n", "\n7,BTC,5m,1793708101,1793708400,77084.75,,\n", 1), "books.csv": books},
		"no winner":       {"markets.csv": markets + "8,BTC,5m,1793708400,1793708700,77139.63,,\n", "books.csv": books},
	} {
		rows, err := readAll(folder(t, files))
		require.NoError(t, err, name)
		assert.Equal(t, []tape.Row{market, book, result}, rows, name)
	}
}

func TestABadRowIsRefusedWithItsFileAndLine(t *testing.T) {
	const start = "1793708345,7,BTC,5m,1793708400,77143.55,1793708340,"
	for _, c := range []struct{ file, text, cause string }{
		{"books.csv", books + start + "0.5@1,0.5@1\n", "books.csv, line 3: the best bid 0.5 is not below the best ask 0.5"},
		{"books.csv", books + start + "0.4@1 0.5@1,\n", "line 3: the bids are not best first"},
		{"books.csv", books + start + ",85@1\n", "line 3: in the asks, the price 85 is not between 0 and 1"},
		{"books.csv", books + start + "0.5@NaN,\n", `line 3: bids: "NaN" is not a number`},
		{"books.csv", books + start + "0.5,\n", `line 3: bids: "0.5" is not a level`},
		{"books.csv", books + start + "0.5@5", "line 3: the row has 8 columns, and the header has 9"},
		{"books.csv", books + "1793700000,7,BTC,5m,1793708400,,,,\n", "line 3: the row is from 2026-11-03T10:00:00.000Z"},
		{"books.csv", books + "1793708345,7,ETH,5m,1793708400,,,,\n", "line 3: markets.csv gives market 7 another series"},
		{"books.csv", books + strings.Repeat("9", 1<<20), "books.csv: the row after line 2 is longer than 64 KB"},
		{"books.csv", strings.Replace(books, "asks", "offers", 1), "books.csv: the header has no column asks"},
		{"markets.csv", markets + "8,BTC,5m,1793708400,1793708700,1,yes,1\n", `markets.csv, line 3: the winner "yes"`},
		{"markets.csv", markets + "8,BTC,5m,1793708400,1793708700,1,void,\n", `line 3: up_payout: "" is not a number`},
		{"markets.csv", markets + "7,BTC,5m,1793708101,1793708400,1,down,1\n", "line 3: an earlier row gives market 7 another winner"},
		{"feed.csv", "time,asset,price\nnoon,BTC,1\n", `feed.csv, line 2: time: "noon" is not a time`},
		{"trades.csv", "time,market,price,quantity,taker\n1793708345,7,0.5,1,up\n", `trades.csv, line 2: the taker "up"`},
	} {
		files := map[string]string{"markets.csv": markets, "books.csv": books}
		files[c.file] = c.text
		_, err := readAll(folder(t, files))
		require.ErrorIs(t, err, tape.ErrInvalid, c.cause)
		assert.ErrorContains(t, err, c.cause)
	}
}

func TestAWriterResumesATapeThatWasCutShort(t *testing.T) {
	dir := t.TempDir()
	first, err := tape.Append(dir)
	require.NoError(t, err)
	price := tape.Price{Time: book.FeedTime, Asset: "BTC", Price: book.FeedPrice}
	require.NoError(t, first.Write(market, price, book))
	_, err = tape.Append(dir)
	require.ErrorIs(t, err, tape.ErrLocked)
	rows, err := readAll(dir)
	require.NoError(t, err, "the tape is valid while it is being written")
	assert.Equal(t, []tape.Row{price, book}, rows)
	require.NoError(t, first.Close())

	torn, err := os.OpenFile(filepath.Join(dir, "books.csv"), os.O_APPEND|os.O_WRONLY, 0)
	require.NoError(t, err)
	_, err = torn.WriteString("2026-11-03T12:19:03.826Z,7,BTC,5m,179")
	require.NoError(t, errors.Join(err, torn.Close()))

	second, err := tape.Append(dir)
	require.NoError(t, err)
	assert.Equal(t, book.Time, second.End())
	assert.Equal(t, []tape.Market{market}, second.Unresolved())
	trade := tape.Trade{Time: expiry.Add(-time.Second), Market: 7, Price: tape.One / 2, Quantity: tape.One, Taker: tape.Sell}
	old := book
	old.Time = book.Time.Add(-time.Hour)
	require.ErrorContains(t, second.Write(trade, old), "already reaches")
	void := tape.Result{Market: market, Winner: tape.Void, UpPayout: tape.FromFloat(0.9295)}
	require.NoError(t, second.Write(trade, void))
	require.NoError(t, second.Close())

	rows, err = readAll(dir)
	require.NoError(t, err)
	assert.Equal(t, []tape.Row{market, price, book, trade, void}, rows)
}
