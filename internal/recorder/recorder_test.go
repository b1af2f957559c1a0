package recorder_test

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/internal/recorder"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/sdk/tape"
	"github.com/vane/vane/test/testworld"
)

var (
	btc = vane.Series{Asset: "BTC", Window: vane.Duration(testworld.Window)}
	eth = vane.Series{Asset: "ETH", Window: vane.Duration(testworld.Window)}
)

// world is a devnet with a recorder of it, and all that the recorder has given and said.
type world struct {
	*testworld.World
	recorder *recorder.Recorder
	rows     []tape.Row
	notices  []string
	// onNotice is called with each notice.
	onNotice func(string)
}

func newWorld(t *testing.T, faults ...string) *world {
	return &world{World: testworld.NewQuoted(t, devnet.Options{Profile: "mainnet", Faults: faults}), onNotice: func(string) {}}
}

func (w *world) open(every time.Duration, series ...vane.Series) (err error) {
	w.recorder, err = recorder.New(w.Context(), w.Dial(), recorder.Options{Series: series, Every: every, Poll: time.Millisecond, Notify: func(notice string) {
		w.notices = append(w.notices, notice)
		w.onNotice(notice)
	}})
	return err
}

func (w *world) start(span recorder.Span, series ...vane.Series) {
	require.NoError(w, w.open(time.Second, series...))
	require.NoError(w, w.recorder.Start(w.Context(), span))
}

// catchUp records up to the chain's present second.
func (w *world) catchUp() {
	for {
		update, err := w.recorder.Next(w.Context())
		require.NoError(w, err)
		if w.rows = append(w.rows, update.Rows...); !update.Time.Before(w.Now().Truncate(time.Second)) {
			return
		}
	}
}

// write records from a time to the present into a folder.
func (w *world) write(dir string, from time.Time, series ...vane.Series) (recorder.Summary, error) {
	require.NoError(w, w.open(time.Second, series...))
	return w.recorder.WriteTape(w.Context(), dir, from, w.recorder.Head().Time, func(recorder.Summary, recorder.Update) {})
}

func (w *world) said() string { return strings.Join(w.notices, "\n") }

func only[T tape.Row](rows []tape.Row) (found []T) {
	for _, row := range rows {
		if typed, ok := row.(T); ok {
			found = append(found, typed)
		}
	}
	return found
}

func readTape(t *testing.T, dir string) (rows []tape.Row) {
	opened, err := tape.Open(dir)
	require.NoError(t, err)
	reader, err := opened.Read()
	require.NoError(t, err)
	defer reader.Close()
	for {
		row, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return rows
		}
		require.NoError(t, err)
		rows = append(rows, row)
	}
}

func TestASampleIsOneRequestAndShowsWhatTheSDKSees(t *testing.T) {
	w := newWorld(t)
	w.start(recorder.Span{}, btc, eth, vane.Series{Asset: "BTC", Window: vane.Duration(time.Hour)})
	w.catchUp()
	require.Len(t, only[tape.Market](w.rows), 3)

	// Each request reads the head, and the sample that was due at the one before.
	const samples = 12
	w.Node.Answer(func(_ []testworld.Call, forward func() []testworld.Reply) []testworld.Reply {
		w.Advance(time.Second)
		return forward()
	})
	require.Equal(t, samples+1, w.Node.Count(func() {
		for range samples {
			update, err := w.recorder.Next(t.Context())
			require.NoError(t, err)
			w.rows = append(w.rows, update.Rows...)
		}
	}))
	w.Node.Restore()
	w.catchUp()

	markets, err := w.Owner.Markets(t.Context(), eth)
	require.NoError(t, err)
	books := slices.DeleteFunc(only[tape.Book](w.rows), func(b tape.Book) bool { return b.Market != markets[0].ID })
	newest := books[len(books)-1]
	require.Len(t, newest.Asks, len(markets[0].Book.Asks))
	for i, level := range markets[0].Book.Asks {
		require.Equal(t, level.Price.String()+"@"+level.Quantity.String(), newest.Asks[i].Price.String()+"@"+newest.Asks[i].Size.String())
	}
	require.Equal(t, newest.Time, newest.FeedTime)
	require.Equal(t, markets[0].Line.String(), only[tape.Market](w.rows)[2].Strike.String())
	require.Len(t, only[tape.Price](w.rows), 2*(samples+2))
}

func TestAnUnchangedBookIsWrittenEveryFiveSeconds(t *testing.T) {
	for every, step := range map[time.Duration]time.Duration{time.Second: 5 * time.Second, 300 * time.Millisecond: 4800 * time.Millisecond, 3 * time.Second: 3 * time.Second} {
		w := newWorld(t, "empty-books=1")
		w.Advance(20 * time.Second)
		require.NoError(t, w.open(every, btc))
		dir := t.TempDir()
		_, err := w.recorder.WriteTape(t.Context(), dir, w.Now().Add(-20*time.Second), w.Now().Add(-time.Second), func(recorder.Summary, recorder.Update) {})
		require.NoError(t, err)
		books := only[tape.Book](readTape(t, dir))
		require.Greater(t, len(books), 3)
		for i := 2; i < len(books); i++ {
			require.Equal(t, step, books[i].Time.Sub(books[i-1].Time), "sampling every %s", every)
		}
	}
}

func TestFillsAndResultsAreRecorded(t *testing.T) {
	w := newWorld(t)
	agent := w.Manual()
	w.NextWindow(testworld.Quoted)
	from := w.Now()
	up := w.Trade(agent, vane.Order{Op: vane.Buy, Side: vane.Up, Quantity: vane.MustAmount("3")})
	upAt := w.Now()
	w.Advance(2500 * time.Millisecond)
	down := w.Trade(agent, vane.Order{Op: vane.Buy, Side: vane.Down, Quantity: vane.MustAmount("2")})
	w.NextWindow(testworld.Quoted)
	require.NoError(t, w.SetFault("voids=1"))
	w.NextWindow(testworld.Quoted)

	dir := t.TempDir()
	summary, err := w.write(dir, from, btc)
	require.NoError(t, err)
	require.Equal(t, []int{3, 2, 2}, []int{summary.Markets, summary.Results, summary.Trades})
	require.Empty(t, w.notices)
	rows := readTape(t, dir)

	trades := only[tape.Trade](rows)
	require.Equal(t, upAt.Truncate(100*time.Millisecond), trades[0].Time)
	require.Equal(t, []any{tape.Buy, "3", up.Price.String()}, []any{trades[0].Taker, trades[0].Quantity.String(), trades[0].Price.String()})
	require.Equal(t, []any{tape.Sell, "2", down.Price.Opposite().String()}, []any{trades[1].Taker, trades[1].Quantity.String(), trades[1].Price.String()})

	results := only[tape.Result](rows)
	state, err := w.Owner.Market(t.Context(), up.Market.ID)
	require.NoError(t, err)
	require.Equal(t, state.Winner, string(results[0].Winner))
	require.InDelta(t, results[1].Strike.Float(), results[0].Close.Float(), 0.01)
	require.Equal(t, tape.Void, results[1].Winner)
	require.True(t, results[1].UpPayout > 0 && results[1].UpPayout < tape.One)
}

func TestThePastIsRecordedAsThePresentWas(t *testing.T) {
	w := newWorld(t)
	w.NextWindow(-10 * time.Second)
	from := w.Now()
	w.start(recorder.Span{}, btc)
	for w.catchUp(); w.Now().Sub(from) < 30*time.Second; w.catchUp() {
		w.Advance(time.Second)
	}
	live := only[tape.Book](w.rows)
	require.NotEmpty(t, live[len(live)-1].Bids)

	// A twin whose books nobody has read, and whose node is as awkward as they come.
	twin := newWorld(t, "max-batch=10", "inclusive-log-range", "ignore-input", "lagging-state=300ms")
	twin.Advance(w.Now().Sub(twin.Now()))
	twin.start(recorder.Span{From: from}, btc)
	twin.catchUp()
	require.Equal(t, live, only[tape.Book](twin.rows))
	require.Equal(t, only[tape.Price](w.rows), only[tape.Price](twin.rows))
	require.Equal(t, only[tape.Result](w.rows), only[tape.Result](twin.rows))
	require.Empty(t, twin.notices)
}

func TestAnOutageIsLeftAsAGapWithItsMarketsAndResults(t *testing.T) {
	w := newWorld(t)
	w.start(recorder.Span{}, btc)
	w.catchUp()
	down := w.Now()
	w.Node.FailAfter(0)
	w.onNotice = func(notice string) {
		if strings.Contains(notice, "failed") {
			w.Advance(2 * testworld.Window)
			w.Node.Restore()
		}
	}
	w.Advance(time.Second)
	w.catchUp()

	require.Regexp(t, `(?s)failed.*502.*Nothing is recorded from .*00:05:19.* to .*00:15:20.*answers again`, w.said())
	for _, book := range only[tape.Book](w.rows) {
		require.False(t, book.Time.After(down) && book.Time.Before(w.Now().Add(-time.Second)), "a book from %s", book.Time)
	}
	require.Len(t, only[tape.Market](w.rows), 3)
	require.Len(t, only[tape.Result](w.rows), 2)
}

func TestItSaysHowFarBackTheNodeCanGo(t *testing.T) {
	w := newWorld(t, "log-history=100")
	oldest := w.Chain().Block() + 2_745
	w.NextWindow(testworld.Quoted)
	w.Node.Rewrite("eth_call", func(call testworld.Call, reply testworld.Reply) {
		if block, err := hexutil.DecodeUint64(strings.Trim(string(call.Params[1]), `"`)); err == nil && block < oldest {
			reply.Fail(-1, "state is pruned", nil)
		}
	})
	summary, err := w.write(t.TempDir(), w.Now().Add(-72*time.Hour), btc)
	require.NoError(t, err)
	require.Contains(t, w.said(), "goes back only to 2026-09-01T00:09:55")
	require.Contains(t, w.said(), "trades may be missing")
	require.Equal(t, []any{25 * time.Second, 2}, []any{summary.To.Sub(summary.From), summary.Markets})
}

func TestARerunAppendsAndCollectsWhatWasUnresolved(t *testing.T) {
	w, dir := newWorld(t), t.TempDir()
	began := w.Now().Add(-10 * time.Second)
	first, err := w.write(dir, began, btc)
	require.NoError(t, err)
	w.NextWindow(10 * time.Second)
	second, err := w.write(dir, time.Time{}, btc)
	require.NoError(t, err)
	w.Advance(10 * time.Second)
	third, err := w.write(dir, began, btc)
	require.NoError(t, err)

	require.Equal(t, []int{0, 1, 0}, []int{first.Results, second.Results, third.Results})
	require.Equal(t, time.Second, third.From.Sub(second.To))
	require.Len(t, only[tape.Book](readTape(t, dir)), first.Books+second.Books+third.Books)

	other := &world{World: testworld.NewQuoted(t, devnet.Options{}), onNotice: func(string) {}}
	other.Advance(time.Hour)
	_, err = other.write(dir, time.Time{}, btc)
	require.ErrorIs(t, err, vane.ErrInput)
	require.ErrorContains(t, err, "another network")
}

// The headers here say that every second has 9 blocks, so that no prediction holds for long.
func TestNoRowIsDatedBeforeItsBlockWhenBlocksDrift(t *testing.T) {
	w := newWorld(t)
	genesis := w.Now().Add(-time.Duration(w.Chain().Block()) * 100 * time.Millisecond).Truncate(time.Second)
	base := w.Chain().Block()
	timeOf := func(block uint64) time.Time {
		return genesis.Add(time.Duration(base)*100*time.Millisecond + time.Duration(int64(block)-int64(base))*time.Second/9)
	}
	w.Node.Rewrite("eth_getBlockByNumber", func(_ testworld.Call, reply testworld.Reply) {
		header := reply["result"].(map[string]any)
		header["timestamp"] = hexutil.Uint64(timeOf(hexutil.MustDecodeUint64(header["number"].(string))).Unix())
	})
	w.start(recorder.Span{}, btc)
	for range 30 {
		w.Advance(time.Second)
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		update, err := w.recorder.Next(ctx)
		cancel()
		require.NoError(t, err)
		for _, book := range only[tape.Book](update.Rows) {
			// The feed's own time tells the second in which the devnet really made the block.
			earliestBlock := uint64(book.FeedTime.Sub(genesis) / (100 * time.Millisecond))
			require.False(t, book.Time.Before(timeOf(earliestBlock).Add(-time.Second/9)), "a book from %s", book.Time)
		}
	}
}

func TestASeriesMustBeListedByOneVenue(t *testing.T) {
	w := newWorld(t, "foreign-venue")
	require.ErrorIs(t, w.open(time.Second, btc), vane.ErrAmbiguous)
	err := w.open(time.Second, vane.Series{Asset: "DOGE", Window: btc.Window})
	require.ErrorIs(t, err, vane.ErrNoMarket)
	require.ErrorContains(t, err, "ETH 15m")

	w.start(recorder.Span{}, vane.Series{Venue: w.Venue().VenueID(), Asset: "BTC", Window: btc.Window})
	w.catchUp()
	require.Len(t, only[tape.Market](w.rows), 1)
}

func TestAChainThatGoesBackEndsTheRecording(t *testing.T) {
	w := newWorld(t)
	var snapshot string
	require.NoError(t, w.Client().Client().Call(&snapshot, "devnet_snapshot"))
	w.Advance(time.Minute)
	w.start(recorder.Span{}, btc)
	w.catchUp()
	require.NoError(t, w.Client().Client().Call(new(any), "devnet_revert", snapshot))
	_, err := w.recorder.Next(t.Context())
	require.ErrorContains(t, err, "has gone back")
}
