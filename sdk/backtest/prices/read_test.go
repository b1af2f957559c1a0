package prices_test

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/vane/vane/internal/testenv"
	"github.com/vane/vane/sdk/backtest/prices"
)

var noon = time.Date(2024, time.January, 31, 12, 0, 0, 0, time.UTC)

func read(t *testing.T, text string) *prices.History {
	t.Helper()
	history, err := prices.Read(t.Context(), strings.NewReader(text), "")
	require.NoError(t, err)
	return history
}

// assertPrice expects a price at some seconds after noon, to within the path's nudge.
func assertPrice(t *testing.T, history *prices.History, seconds int, want float64) {
	t.Helper()
	path := history.Path(1)
	assert.InEpsilon(t, want, path.Price("BTC", noon.Add(time.Duration(seconds)*time.Second))/path.Scale, 4e-6)
}

func TestCandlesReadTheSameHoweverTheyAreSaved(t *testing.T) {
	const plain = "time,open,high,low,close\n2024-01-31 12:00:00,42000,42020,41990,42010.5\n2024-01-31 12:01:00,42010.5,42030,42000,42025\n"
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(plain, ",", "\t"))
	require.NoError(t, err)
	timed := func(first, second string) string {
		return strings.NewReplacer("2024-01-31 12:00:00", first, "2024-01-31 12:01:00", second).Replace(plain)
	}
	_, rows, _ := strings.Cut(plain, "\n")
	for name, text := range map[string]string{
		"plain":             plain,
		"two files joined":  strings.Replace(plain, "\n2024-01-31 12:01", "\ntime,open,high,low,close\n2024-01-31 12:01", 1),
		"no header":         rows,
		"Windows":           "\ufeff" + strings.ReplaceAll(plain, "\n", "\r\n"),
		"UTF-16 with tabs":  wide,
		"title, empty rows": "BTC prices, January\n\n" + strings.ReplaceAll(plain, "\n", "\n,,,,\n"),
		"seconds":           timed("1706702400", "1706702460"),
		"milliseconds":      timed("1706702400000", "1706702460000"),
		"microseconds":      timed("1706702400000000", "1706702460000000"),
		"a zone":            timed("2024-01-31T07:00:00-05:00", "2024-01-31T12:01:00Z"),
		"month first":       timed("1/31/24 12:00 PM", "1/31/24 12:01 PM"),
		"day first":         timed("31/01/2024 12:00", "31/01/2024 12:01"),
		"month names":       timed(`"Jan 31, 2024 12:00"`, "31 January 2024 12:01 UTC"),
		"a sheet's days":    timed("45322.5", "45322.500694444"),
		"German sheet":      "Date;Time;Open;Close\n31.01.2024;12:00;42.000,00;42.010,50\n31.01.2024;12:01;42.010,50;42.025,00\n",
		"currency":          "Open Time (UTC),Open,Close\n1706702400,\"$42,000\",\"$42,010.50\"\n1706702460,\"$42,010.50\",\"$42,025\"\n",
		"old Mac":           strings.ReplaceAll(plain, "\n", "\r"),
		"yfinance": "Price,Close,High,Low,Open,Volume\nTicker,BTC-USD,BTC-USD,BTC-USD,BTC-USD,BTC-USD\nDatetime,,,,,\n" +
			"2024-01-31 12:00:00+00:00,42010.5,42020,41990,42000,0\n2024-01-31 12:01:00+00:00,42025,42030,42000,42010.5,0\n",
		"pandas":              ",volume,open,close\n2024-01-31 12:00,100,42000,42010.5\n2024-01-31 12:01,104,42010.5,42025\n",
		"Coinbase, no header": "1706702460,42000,42030,42010.5,42025,9\n1706702400,41990,42020,42000,42010.5,8\n",
		"Bitfinex, no header": "1706702400000,42000,42010.5,42020,41990,8\n1706702460000,42010.5,42025,42030,42000,9\n",
		"MetaTrader":          "<DATE>\t<TIME>\t<OPEN>\t<CLOSE>\n2024.01.31\t12:00:00\t42000\t42010.5\n2024.01.31\t12:01:00\t42010.5\t42025\n",
		"closing times":       "close_time,o,c\n1706702459999,42000,42010.5\n1706702519999,42010.5,42025\n",
		"JSON":                `[[1706702400000,42000,42020,41990,42010.5,8], [1706702460000,"42010.5","42030","42000","42025",9]]`,
		"newest first":        "unix,symbol,open,close\n1706702460,BTC,42010.5,42025\n1706702400,BTC,42000,42010.5\n",
	} {
		t.Run(name, func(t *testing.T) {
			history := read(t, text)
			assert.Equal(t, noon, history.Start())
			assert.Equal(t, time.Minute, history.Interval)
			assertPrice(t, history, 0, 42000)
			assertPrice(t, history, 60, 42010.5)
			assertPrice(t, history, 120, 42025)
		})
	}
}

func TestATickIsKnownOnlyOnceItsSecondHasEnded(t *testing.T) {
	for _, text := range []string{
		"timestamp,price\n1706702400000,100\n1706702400200,101\n1706702400900,102\n1706702401001,110\n",
		"7,100,1,100,1706702400000,true,true\n8,102,1,102,1706702400900,false,true\n9,110,1,110,1706702401001,true,true\n",
	} {
		history := read(t, text)
		assertPrice(t, history, 0, 100)
		assertPrice(t, history, 1, 102)
		assertPrice(t, history, 2, 110)
	}
}

func TestAGapIsNamed(t *testing.T) {
	var rows string
	for _, minute := range []int{0, 1, 2, 5, 6} {
		rows += fmt.Sprintf("2024-01-31 12:%02d,10%d\n", minute, minute)
	}
	assert.Len(t, read(t, "time,price\n"+rows).Gaps, 1)
	history := read(t, "time,close\n"+rows)
	assert.Equal(t, []prices.Gap{{From: noon.Add(3 * time.Minute), To: noon.Add(5 * time.Minute), Line: 5}}, history.Gaps)
	assert.Contains(t, history.Notes[0], "a gap from 2024-01-31 12:03:00 to 2024-01-31 12:05:00 UTC, next to line 5")
}

func TestARowWithNoPriceIsAGap(t *testing.T) {
	for _, blank := range []string{"", "NaN", "null"} {
		history := read(t, "time,close\n1706702400,100\n1706702460,101\n1706702520,"+blank+"\n1706702580,102\n1706702640,103\n")
		assert.Equal(t, []prices.Gap{{From: noon.Add(2 * time.Minute), To: noon.Add(3 * time.Minute), Line: 5}}, history.Gaps)
	}
}

func TestTheColumnsUsedAreNamed(t *testing.T) {
	for text, want := range map[string]prices.Columns{
		"Date,Open,Close\n1706702400,1,1.1\n1706702460,1.1,1.2\n": {Time: `"Date"`, Open: `"Open"`, Price: `"Close"`},
		",volume,close\n1706702400,9,1.1\n1706702460,8,1.2\n":     {Time: "column 1", Price: `"close"`},
		"1706702400,1.1,0.01\n1706702460,1.2,5\n":                 {Time: "column 1", Price: "column 2"},
	} {
		assert.Equal(t, want, read(t, text).Columns)
	}
}

func TestRealExportsGiveTheSamePricesPackedOrNot(t *testing.T) {
	dir := testenv.Need(t, "../shared/cases/prices")
	load := func(path string) *prices.History {
		history, err := prices.Load(t.Context(), path, "")
		require.NoError(t, err)
		return history
	}
	reference := filepath.Join(dir, "ref.csv")
	text, err := os.ReadFile(reference)
	require.NoError(t, err)
	var zipped, gzipped bytes.Buffer
	archive, packer := zip.NewWriter(&zipped), gzip.NewWriter(&gzipped)
	member, err := archive.Create("ref.csv")
	require.NoError(t, err)
	_, err = io.MultiWriter(member, packer).Write(text)
	packed := t.TempDir()
	require.NoError(t, errors.Join(err, archive.Close(), packer.Close()))
	require.NoError(t, os.WriteFile(filepath.Join(packed, "ref.zip"), zipped.Bytes(), 0o600))
	require.NoError(t, os.WriteFile(filepath.Join(packed, "ref.csv.gz"), gzipped.Bytes(), 0o600))

	want := load(reference)
	for _, folder := range []string{dir, packed} {
		files, err := os.ReadDir(folder)
		require.NoError(t, err)
		for _, file := range files {
			got := load(filepath.Join(folder, file.Name()))
			assert.Equal(t, [2]time.Time{want.Start(), want.End()}, [2]time.Time{got.Start(), got.End()}, file.Name())
			wantPath, gotPath := want.Path(1), got.Path(1)
			for at := want.Start(); !at.After(want.End()); at = at.Add(time.Minute) {
				if !got.HasGap(at.Add(-time.Second), at) {
					require.InDelta(t, wantPath.Price("BTC", at), gotPath.Price("BTC", at), 1e-6, "%s at %s", file.Name(), at)
				}
			}
		}
	}
}

func TestReadingStopsWhenItIsCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := prices.Read(ctx, strings.NewReader("time,close\n1706702400,100\n"), "")
	assert.ErrorIs(t, err, context.Canceled)
}

func TestAnAmbiguousDateNeedsAnOrder(t *testing.T) {
	const text = "date,price\n01/02/2024 00:00,100\n01/02/2024 00:01,101\n"
	_, err := prices.Read(t.Context(), strings.NewReader(text), "")
	require.ErrorContains(t, err, `line 2: the date "01/02/2024 00:00" could have the day or the month first`)
	for order, month := range map[prices.DateOrder]time.Month{prices.DayFirst: time.February, prices.MonthFirst: time.January} {
		history, err := prices.Read(t.Context(), strings.NewReader(text), order)
		require.NoError(t, err)
		assert.Equal(t, month, history.Start().Month())
	}
}

func TestABadFileIsRefusedWithItsCause(t *testing.T) {
	const start = "time,close\n1706702400,100\n1706702460,101\n"
	for text, cause := range map[string]string{
		"":                             "no prices found",
		"PK\x03\x04":                   "a workbook or an archive: save it as CSV",
		"time,close\n1706702400,100\n": "fewer than two",
		start + "1706702580,102\n1706702520,103\n":            "line 5 (2024-01-31 12:02:00) is out of order with line 4",
		start + "1706702460,102\n":                            "lines 3 and 4 are different candles",
		start + "1706702520,soon\n":                           `line 4: "soon" is not a number`,
		"PAR1":                                                "the file is Parquet",
		`{"prices": []}`:                                      "the file is JSON",
		"[[1706702400,100],[1706702460,101]":                  "the JSON is cut short after row 2",
		"when,volume,value\n1706702400,100,42000\n":           `the header on line 1, "when,volume,value", names no price column`,
		"1706702400,100,42000\n1706702460,104,42010\n":        "do not show which column holds the price",
		"Price,Close,Close\n1706702400,1,2\n":                 `more than one column "Close"`,
		strings.Repeat("1", 1<<20):                            "line 1 is longer than 64 KB",
		start + "1706702520,-3\n":                             "line 4: -3 is not a price",
		start + "1706702520,1,020\n":                          "line 4: the row has 3 columns",
		start + "1706702520,10200\n":                          "jumps from 101 on line 3 to 10200 on line 4",
		start + "2024-01-31 12:02 EST,102\n":                  "line 4: \"2024-01-31 12:02 EST\" is not a time",
		start + "1.7067E+09,102\n":                            "a spreadsheet has rounded the time",
		start + "1806702520,102\n":                            "gaps make up more than half",
		"time;close\n1706702400;1.234\n1706702460;1.235\n":    `"1.234" could be 1.234 or 1234`,
		"time,close\n1706702400,100\n1706702460,100\n":        "100 throughout",
		"1706702400,100,90,110,95\n1706702460,100,90,110,101": "do not show which columns are open, high, low and close",
	} {
		_, err := prices.Read(t.Context(), strings.NewReader(text), "")
		assert.ErrorContains(t, err, cause)
	}
}
