package tape

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

// layout describes one of a tape's files.
type layout struct {
	name string
	// columns are in the order in which they are written. A file must have the first so many.
	columns  []string
	required int
	optional bool // whether a tape may lack the file
	parse    func(*record) Row
}

var (
	marketsFile = &layout{
		name: "markets.csv", required: 7, parse: parseMarket,
		columns: []string{"market", "asset", "window", "start", "expiry", "strike", "winner", "close", "up_payout"},
	}
	booksFile = &layout{
		name: "books.csv", required: 9, parse: parseBook,
		columns: []string{"time", "market", "asset", "window", "expiry", "feed_price", "feed_time", "bids", "asks"},
	}
	feedFile = &layout{
		name: "feed.csv", required: 3, parse: parsePrice, optional: true,
		columns: []string{"time", "asset", "price"},
	}
	tradesFile = &layout{
		name: "trades.csv", required: 5, parse: parseTrade, optional: true,
		columns: []string{"time", "market", "price", "quantity", "taker"},
	}
	layouts = []*layout{marketsFile, booksFile, feedFile, tradesFile}
)

// parseMarket returns a Result, or a Market if the row has no winner.
func parseMarket(r *record) Row {
	market := Market{ID: r.id(), Series: r.series(), Start: r.time("start"), Expiry: r.time("expiry"), Strike: r.number("strike")}
	winner := Winner(strings.ToLower(r.text("winner")))
	if winner == "" {
		return market
	}
	result := Result{Market: market, Winner: winner}
	if r.text("close") != "" {
		result.Close = r.number("close")
	}
	if winner == Void {
		result.UpPayout = r.number("up_payout")
	}
	return result
}

func parseBook(r *record) Row {
	book := Book{Time: r.time("time"), Market: r.id(), Series: r.series(), Expiry: r.time("expiry")}
	if r.text("feed_price") != "" {
		book.FeedPrice = r.number("feed_price")
	}
	if book.FeedPrice != 0 {
		book.FeedTime = r.time("feed_time")
	}
	book.Bids, book.Asks = r.levels("bids"), r.levels("asks")
	return book
}

func parsePrice(r *record) Row {
	return Price{Time: r.time("time"), Asset: r.asset(), Price: r.number("price")}
}

func parseTrade(r *record) Row {
	return Trade{
		Time: r.time("time"), Market: r.id(), Price: r.number("price"), Quantity: r.number("quantity"),
		Taker: Taker(strings.ToLower(r.text("taker"))),
	}
}

// format returns the file that a row belongs in, and its cells. None of them needs quoting.
func format(row Row) (*layout, []string) {
	id := func(market uint64) string { return strconv.FormatUint(market, 10) }
	switch r := row.(type) {
	case Market:
		return format(Result{Market: r})
	case Result:
		var upPayout string
		if r.Winner == Void {
			upPayout = r.UpPayout.String()
		}
		return marketsFile, []string{
			id(r.ID), r.Asset, formatWindow(r.Window), formatUnix(r.Start), formatUnix(r.Expiry),
			r.Strike.String(), string(r.Winner), formatKnown(r.Close), upPayout,
		}
	case Book:
		return booksFile, []string{
			formatTime(r.Time), id(r.Market), r.Asset, formatWindow(r.Window), formatUnix(r.Expiry),
			formatKnown(r.FeedPrice), formatUnix(r.FeedTime), formatLevels(r.Bids), formatLevels(r.Asks),
		}
	case Price:
		return feedFile, []string{formatTime(r.Time), r.Asset, r.Price.String()}
	case Trade:
		return tradesFile, []string{formatTime(r.Time), id(r.Market), r.Price.String(), r.Quantity.String(), string(r.Taker)}
	}
	panic(fmt.Sprintf("tape: %T is not a kind of row", row))
}

func formatTime(t time.Time) string { return t.UTC().Format("2006-01-02T15:04:05.000Z") }

// formatUnix writes Unix seconds, with milliseconds if there are any.
func formatUnix(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return (Decimal(t.UnixMilli()) * (One / 1000)).String()
}

func formatKnown(d Decimal) string {
	if d == 0 {
		return ""
	}
	return d.String()
}

func formatWindow(window time.Duration) string {
	const day = 24 * time.Hour
	switch {
	case window%day == 0:
		return fmt.Sprintf("%dd", window/day)
	case window%time.Hour == 0:
		return fmt.Sprintf("%dh", window/time.Hour)
	}
	return fmt.Sprintf("%dm", window/time.Minute)
}

func formatLevels(levels []Level) string {
	cells := make([]string, len(levels))
	for i, level := range levels {
		cells[i] = level.Price.String() + "@" + level.Size.String()
	}
	return strings.Join(cells, " ")
}
