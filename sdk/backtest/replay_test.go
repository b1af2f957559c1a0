package backtest_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/backtest"
	"github.com/vane/vane/sdk/statement"
	"github.com/vane/vane/sdk/tape"
)

const window = 5 * time.Minute

var (
	noon = time.Date(2026, time.November, 3, 12, 0, 0, 0, time.UTC)
	btc  = tape.Series{Asset: "BTC", Window: window}
)

func opening(index int) time.Time { return noon.Add(time.Duration(index) * window) }

func level(thousandths, contracts int) []tape.Level {
	return []tape.Level{{Price: tape.Decimal(thousandths) * tape.Tick, Size: tape.Decimal(contracts) * tape.One}}
}

// edgeRows are windows in which Up is offered at 0.50 against a bid of 0.46, and wins three times in four.
func edgeRows(indexes ...int) (rows []tape.Row) {
	for _, i := range indexes {
		m := tape.Market{ID: uint64(700 + i), Series: btc, Start: opening(i).Add(time.Second), Expiry: opening(i + 1), Strike: edgeStrike(i)}
		rows = append(rows, m)
		for at := opening(i).Add(10 * time.Second); at.Before(opening(i).Add(time.Minute)); at = at.Add(5 * time.Second) {
			rows = append(rows, tape.Book{Time: at, Market: m.ID, Series: btc, Expiry: m.Expiry, Bids: level(460, 100), Asks: level(500, 100)})
		}
		result := tape.Result{Market: m, Winner: tape.Up, Close: edgeStrike(i + 1)}
		if result.Close < m.Strike {
			result.Winner = tape.Down
		}
		rows = append(rows, result)
	}
	return rows
}

func edgeStrike(index int) tape.Decimal { return tape.Decimal(80_000+index%4) * tape.One }

func upTo(count int) (indexes []int) {
	for i := range count {
		indexes = append(indexes, i)
	}
	return indexes
}

func record(t testing.TB, rows []tape.Row) (*tape.Tape, string) {
	t.Helper()
	dir := t.TempDir()
	w, err := tape.Append(dir)
	require.NoError(t, err)
	require.NoError(t, w.Write(rows...))
	require.NoError(t, w.Close())
	recorded, err := tape.Open(dir)
	require.NoError(t, err)
	return recorded, dir
}

func onTape(t testing.TB, rows []tape.Row, settings ...string) backtest.Options {
	recorded, _ := record(t, rows)
	return backtest.Options{Policy: policy(t, settings...), Tape: recorded}
}

func TestAKnownEdgeIsFoundToTheUnit(t *testing.T) {
	for _, profile := range []string{"shannon", "mainnet"} {
		options := onTape(t, edgeRows(upTo(40)...))
		var trades []statement.Row
		options.Profile, options.OnTrade = profile, func(row statement.Row) { trades = append(trades, row) }
		r := run(t, options)
		// Each window buys 10 contracts for 5, which is 0.02 each above the mid.
		assert.Equal(t, []string{"100", "8", "108"}, []string{r.RealizedPnL.String(), r.SpreadPaid.String(), r.RestPnL.String()})
		assert.Equal(t, []int{40, 40, 30}, []int{r.Windows, r.Traded, r.Wins})
		assert.False(t, r.SimulatedBooks)
		assert.Equal(t, []backtest.Group{{Label: "0.5 to 0.6", Positions: 40, Wins: 30, Cost: vane.MustAmount("200"), Result: r.RealizedPnL}}, r.ByEntryPrice)
		assert.Equal(t, backtest.Group{Label: "15:00", Positions: 4, Wins: 3, Cost: vane.MustAmount("20"), Result: vane.MustAmount("10")}, r.ByHour[3])
		require.Len(t, trades, 40)
		assert.Equal(t, statement.Market{ID: 703, Asset: "BTC", Window: vane.Duration(window), Expiry: opening(4), Line: vane.MustAmount("80003")}, trades[3].Market)
		assert.Equal(t, "down", trades[3].Winner)
	}
}

func TestStressCostsWhatItSays(t *testing.T) {
	options := onTape(t, edgeRows(upTo(4)...), "max_price=0.7", "max_spread=0.5")
	options.Stress.ExtraSpread = vane.MustAmount("0.25")
	assert.Equal(t, "4", run(t, options).RealizedPnL.String(), "at an ask of 0.625, each window buys 8 contracts")

	options.Stress.Fee, options.Stress.LateWake = vane.MustAmount("0.01"), vane.Duration(20*time.Second)
	r := run(t, options)
	assert.InDelta(t, 4-0.01*(20+24), number(r.RealizedPnL), 0.06, "a hundredth of each purchase and each payout")
	assert.True(t, slices.ContainsFunc(r.Trades, func(row statement.Row) bool { return row.Opened.Sub(row.Expiry.Add(-window)) > 20*time.Second }))
}

func TestSeedsThatCannotDifferOnATapeAreNotShownAsCertainty(t *testing.T) {
	options := onTape(t, edgeRows(upTo(2)...))
	options.Seeds = 2
	require.Contains(t, strings.Join(run(t, options).Notes, " "), "That the seeds agree does not show")
	options.Stress.LateWake = vane.Duration(time.Second)
	require.NotContains(t, strings.Join(run(t, options).Notes, " "), "That the seeds agree")
}

func TestGapsAreCountedAndCostNoOtherWindow(t *testing.T) {
	// Window 1 has no books, and eight hours are missing after window 2.
	rows := slices.DeleteFunc(edgeRows(0, 1, 2, 100, 101), func(row tape.Row) bool {
		book, ok := row.(tape.Book)
		return ok && book.Market == 701
	})
	r := run(t, onTape(t, rows))
	assert.Equal(t, [2]int{4, 4}, [2]int{r.Windows, r.Traded})
	assert.Equal(t, []backtest.Coverage{{
		Series: "BTC 5m", Windows: 4, Lost: 98, Mean: 0.1833, Least: 0.1833, Most: 0.1833, FirstBook: vane.Duration(10 * time.Second),
	}}, r.Coverage)
}

func TestMarketsAreFoundWhetherOrNotTheirClosesAreOnTheTape(t *testing.T) {
	rows := edgeRows(upTo(4)...)
	chained := run(t, onTape(t, rows))
	for i, row := range rows {
		if result, ok := row.(tape.Result); ok {
			result.Close = 0
			rows[i] = result
		}
	}
	assert.Equal(t, chained.Trades, run(t, onTape(t, rows)).Trades)
}

func TestATapeMayHoldAnySeriesAndVoids(t *testing.T) {
	sol := tape.Series{Asset: "SOL", Window: 3 * time.Minute}
	m := tape.Market{ID: 1, Series: sol, Start: noon, Expiry: noon.Add(sol.Window), Strike: tape.FromFloat(151.2345)}
	r := run(t, onTape(t, []tape.Row{
		tape.Book{Time: noon.Add(10 * time.Second), Market: 1, Series: sol, Expiry: m.Expiry, Bids: level(460, 100), Asks: level(500, 100)},
		tape.Result{Market: m, Winner: tape.Void, UpPayout: tape.FromFloat(0.746)},
	}, "asset=SOL", "window=3m"))
	require.Len(t, r.Trades, 1)
	assert.Equal(t, []string{"151.2345", "void", "2.46"}, []string{r.Trades[0].Line.String(), r.Trades[0].Winner, r.RealizedPnL.String()})
}

func TestSinceAndUntilKeepWholeWindows(t *testing.T) {
	options := onTape(t, edgeRows(upTo(8)...))
	options.Since, options.Until = opening(2).Add(-time.Second), opening(6).Add(-time.Second)
	r := run(t, options)
	assert.Equal(t, [2]time.Time{opening(2), opening(5)}, [2]time.Time{r.From, r.To})
	assert.Equal(t, []any{3, "5"}, []any{r.Traded, r.RealizedPnL.String()})
	options.Since, options.Until = opening(9), time.Time{}
	_, err := backtest.Run(t.Context(), options)
	require.ErrorIs(t, err, vane.ErrInput)
	assert.ErrorContains(t, err, "the tape goes from 2026-11-03 12:00 to 2026-11-03 12:40")
}

func TestABadRowFailsTheRunEvenAfterTheLastWindow(t *testing.T) {
	later := func(minutes time.Duration) tape.Row {
		return tape.Price{Time: noon.Add(minutes * time.Minute), Asset: "BTC", Price: tape.One}
	}
	recorded, dir := record(t, append(edgeRows(0), later(10), later(20), later(30), later(40)))
	feed, err := os.OpenFile(filepath.Join(dir, "feed.csv"), os.O_APPEND|os.O_WRONLY, 0)
	require.NoError(t, err)
	_, err = feed.WriteString("2026-11-03T13:00:00Z,BTC,cheap\n")
	require.NoError(t, err)
	require.NoError(t, feed.Close())
	_, err = backtest.Run(t.Context(), backtest.Options{Policy: policy(t), Tape: recorded})
	require.ErrorIs(t, err, vane.ErrInput)
	assert.ErrorContains(t, err, "feed.csv, line 6")
}

// randomRows are windows of restless books, prices and trades. Every value that becomes known after
// a time is drawn from a second seed.
func randomRows(windows int, divergeAfter time.Time, secondSeed uint64) (rows []tape.Row) {
	draw := func(at time.Time, purpose uint64, count int) int {
		var seed uint64
		if at.After(divergeAfter) {
			seed = secondSeed
		}
		return rand.New(rand.NewPCG(seed<<8|purpose, uint64(at.UnixMilli()))).IntN(count)
	}
	price := func(at time.Time) tape.Decimal { return tape.Decimal(79_980+draw(at, 0, 40)) * tape.One }
	for i := range windows {
		m := tape.Market{ID: uint64(i), Series: btc, Start: opening(i), Expiry: opening(i + 1), Strike: price(opening(i))}
		rows = append(rows, m)
		// Books come just before and just after the first block of each second, in which wakes run.
		for second := m.Start; second.Before(m.Expiry); second = second.Add(5 * time.Second) {
			for _, at := range []time.Time{second, second.Add(50 * time.Millisecond)} {
				bid := 380 + draw(at, 1, 160)
				rows = append(rows,
					tape.Book{Time: at, Market: m.ID, Series: btc, Expiry: m.Expiry, FeedPrice: price(at), FeedTime: at, Bids: level(bid, 3), Asks: level(bid+30, 3)},
					tape.Trade{Time: at, Market: m.ID, Price: tape.Decimal(bid) * tape.Tick, Quantity: tape.One, Taker: tape.Sell})
			}
		}
		rows = append(rows, tape.Result{Market: m, Winner: []tape.Winner{tape.Up, tape.Down}[draw(m.Expiry, 2, 2)], Close: price(m.Expiry)})
	}
	return rows
}

func startLive(t *testing.T, p vane.Policy, stateFile string) *backtest.Session {
	t.Helper()
	s, err := backtest.Start(t.Context(), backtest.Options{Policy: p}, backtest.Live{Start: noon, StateFile: stateFile})
	require.NoError(t, err)
	return s
}

// journalOf hands the venue all the rows before the clock starts, which is the most that could leak.
func journalOf(t *testing.T, p vane.Policy, rows []tape.Row) []vane.Entry {
	s := startLive(t, p, "")
	defer s.Close()
	require.NoError(t, s.Devnet().Venue().Play(rows...))
	require.NoError(t, s.Play(t.Context(), rows[0]))
	require.NoError(t, s.AdvanceTo(t.Context(), opening(3).Add(time.Minute)))
	history, err := s.Agent().History(t.Context(), vane.HistoryOptions{})
	require.NoError(t, err)
	return history.Entries
}

func TestChangingLaterRowsChangesNoEarlierOrder(t *testing.T) {
	for _, settings := range [][]string{{"params.side=follow"}, {"strategy=maker"}, {"strategy=oracle", "params.edge=0.001"}} {
		p := policy(t, settings...)
		original := journalOf(t, p, randomRows(3, noon, 0))
		// The rows change from just after the agent's first call in a window, from just before a result, and from a later call.
		for _, cut := range []time.Time{opening(1).Add(15041 * time.Millisecond), opening(2).Add(-time.Millisecond), opening(1).Add(75041 * time.Millisecond)} {
			changed := journalOf(t, p, randomRows(3, cut, 1))
			earlier := func(entries []vane.Entry) []vane.Entry {
				return slices.DeleteFunc(slices.Clone(entries), func(e vane.Entry) bool { return e.Time.After(cut) })
			}
			require.True(t, slices.ContainsFunc(earlier(original), func(e vane.Entry) bool { return e.Kind == vane.EntryBought }), settings)
			assert.Equal(t, earlier(original), earlier(changed), settings)
			assert.NotEqual(t, original, changed, settings)
		}
	}
}

func TestALiveSessionThatIsStoppedAndResumedMakesTheTapesTrades(t *testing.T) {
	rows, p := randomRows(3, noon, 0), policy(t, "strategy=maker")
	recorded, _ := record(t, rows)
	want := run(t, backtest.Options{Policy: p, Tape: recorded})
	require.Positive(t, want.Traded)

	// A tape's reader gives a trade before the book of the same instant.
	isBook := func(row tape.Row) int { _, ok := row.(tape.Book); return map[bool]int{true: 1}[ok] }
	slices.SortStableFunc(rows, func(a, b tape.Row) int { return 2*a.At().Compare(b.At()) + isBook(a) - isBook(b) })
	stateFile := filepath.Join(t.TempDir(), "paper.state")
	for part := range slices.Chunk(rows, len(rows)/2+1) {
		s := startLive(t, p, stateFile)
		require.NoError(t, s.Play(t.Context(), part...))
		soFar, err := s.Report(t.Context())
		require.NoError(t, err)
		assert.Positive(t, soFar.Traded)
		require.NoError(t, s.Close())
	}
	_, err := backtest.Start(t.Context(), backtest.Options{Policy: policy(t)}, backtest.Live{Start: noon, StateFile: stateFile})
	require.ErrorContains(t, err, "another policy")

	s := startLive(t, p, stateFile)
	defer s.Close()
	require.NoError(t, s.AdvanceTo(t.Context(), opening(3).Add(time.Minute)))
	got, err := s.Report(t.Context())
	require.NoError(t, err)
	assert.Equal(t, []any{want.RealizedPnL, want.SpreadPaid, want.Orders, want.Traded, want.Coverage}, []any{got.RealizedPnL, got.SpreadPaid, got.Orders, got.Traded, got.Coverage})
}
