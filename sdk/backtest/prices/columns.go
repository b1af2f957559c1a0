package prices

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/vane/vane/internal/csvfile"
)

const (
	absent       = -1
	wantedHeader = "the file needs a header that names a time column and a close or price column"
)

// The headings of each column, in order of preference, in lower case and without spaces or units.
var (
	timeHeadings = []string{
		"opentime", "timeopen", "opentimestamp", "starttime", "start", "timeperiodstart", "candlebegintime", "unix", "unixtimestamp",
		"unixtime", "timestamp", "datetime", "transacttime", "tradetime", "gmttime", "localtime", "date", "time", "ts", "mts", "t",
		"epoch", "snappedat",
	}
	endHeadings   = []string{"closetime", "timeclose", "endtime", "timeperiodend"}
	openHeadings  = []string{"open", "openprice", "priceopen", "o"}
	closeHeadings = []string{"close", "closeprice", "priceclose", "closelast", "c", "adjclose"}
	priceHeadings = []string{"price", "last", "lastprice", "tradeprice", "mid", "midprice"}

	headingNoise = regexp.MustCompile(`\(.*\)|\[.*\]|[ _](utc|usd[tc]?|ms|us|s)$|[^a-z]`)
	clockOnly    = regexp.MustCompile(`^\d{1,2}:\d\d`)
)

// Columns names the columns from which a file was read: by their headings, or else by their places.
type Columns struct {
	Time string `json:"time"`
	// Open is empty if the file has no opening prices.
	Open  string `json:"open,omitempty"`
	Price string `json:"price"`
}

func (c Columns) String() string {
	text := fmt.Sprintf("the time from %s, the price from %s", c.Time, c.Price)
	if c.Open != "" {
		text += ", and opening prices from " + c.Open
	}
	return text
}

// layout is what each of a table's columns holds.
type layout struct {
	width int
	// A time is in one column, or has its clock in a second.
	time, clock, open, high, low, close int
	// timedAtEnd is for candles whose time is when they close.
	candles, timedAtEnd bool
}

func (l layout) timeCell(cells []string) string {
	switch {
	case l.clock == absent:
		return cells[l.time]
	case clockOnly.MatchString(cells[l.clock]):
		return cells[l.time] + " " + cells[l.clock]
	}
	return cells[l.clock]
}

func (t *table) names() Columns {
	name := func(column int) string {
		switch {
		case column == absent:
			return ""
		case t.header == nil || column == 0 && !slices.Contains(slices.Concat(timeHeadings, endHeadings), heading(t.header[0])) && column == t.time:
			return fmt.Sprintf("column %d", column+1)
		}
		return fmt.Sprintf("%.40q", t.header[column])
	}
	columns := Columns{Time: name(t.time), Open: name(t.open), Price: name(t.close)}
	if t.clock != absent {
		columns.Time += " and " + name(t.clock)
	}
	return columns
}

func heading(cell string) string { return headingNoise.ReplaceAllString(strings.ToLower(cell), "") }

// headed reads a line as a header. With no heading for the time, it is the first column, as pandas writes its index.
func headed(cells []string) layout {
	names := make([]string, len(cells))
	for i, cell := range cells {
		names[i] = heading(cell)
	}
	find := func(headings ...string) int {
		for _, heading := range headings {
			if i := slices.Index(names, heading); i >= 0 {
				return i
			}
		}
		return absent
	}
	l := layout{
		width: len(cells), time: find(timeHeadings...), clock: absent, close: find(closeHeadings...),
		open: find(openHeadings...), high: find("high", "h"), low: find("low", "l"),
	}
	if l.candles = l.close != absent || l.open != absent; l.close == absent {
		l.close = find(priceHeadings...)
	}
	switch end := find(endHeadings...); {
	case l.time == absent && end != absent:
		l.time, l.timedAtEnd = end, true
	case l.time == absent:
		l.time = 0
	case names[l.time] == "date":
		l.clock = find("time")
	}
	return l
}

func isHeader(cells []string) bool {
	l := headed(cells)
	return l.close != absent && l.close != l.time
}

func (t *table) useHeader(header []string) error {
	t.header, t.layout = header, headed(header)
	if slices.ContainsFunc(header[t.close+1:], func(cell string) bool { return heading(cell) == heading(header[t.close]) }) {
		return fmt.Errorf("the header has more than one column %.40q: keep one asset in a file", header[t.close])
	}
	t.numbers = slices.DeleteFunc([]int{t.open, t.high, t.low, t.close}, func(column int) bool { return column == absent })
	return nil
}

// headless finds the time in a row of a file that has no header, and the columns that may hold prices.
func headless(cells []string) (l layout, numbers []int) {
	l = layout{width: len(cells), clock: absent, open: absent, high: absent, low: absent, close: 1}
	flag := slices.IndexFunc(cells, func(c string) bool { return strings.EqualFold(c, "true") || strings.EqualFold(c, "false") })
	switch {
	case flag > 2: // Binance's trades: id, price, quantities, time, flags
		l.time = flag - 1
		return l, []int{1}
	case len(cells) > 2 && clockOnly.MatchString(cells[1]): // MetaTrader's bars
		l.clock, l.close = 1, 2
	}
	for column := l.close; column < len(cells) && len(numbers) < len(row{}.values); column++ {
		numbers = append(numbers, column)
	}
	for len(numbers) > 1 && cells[numbers[len(numbers)-1]] == "" {
		numbers = numbers[:len(numbers)-1]
	}
	l.candles = len(numbers) == len(row{}.values)
	return l, numbers
}

func isRow(cells []string) bool {
	l, numbers := headless(cells)
	if len(numbers) == 0 {
		return false
	}
	cell := l.timeCell(cells)
	_, timeErr := new(csvfile.Dialect).Time(cell)
	_, priceErr := new(csvfile.Dialect).Number(cells[l.close])
	isTime := timeErr == nil || errors.Is(timeErr, csvfile.ErrAmbiguousDate) || strings.Contains(cell, "E+")
	return isTime && (priceErr == nil || errors.Is(priceErr, csvfile.ErrAmbiguousNumber))
}

// useFirstRow refuses a table that has a header which is not understood, since its columns could be in any order.
func (t *table) useFirstRow(cells []string, preamble [][]string) error {
	for i, line := range preamble {
		if len(line) > 1 && len(line) >= len(cells)-1 && csvfile.AnyFilled(line[1:]) && !strings.HasPrefix(line[0], "#") {
			return fmt.Errorf("the header on line %d, %.100q, names no price column: call that column close, or price for ticks", i+1, strings.Join(line, ","))
		}
	}
	if t.layout, t.numbers = headless(cells); len(t.numbers) == 0 {
		return errors.New("no prices found: the first row has no time and price")
	}
	t.first = cells
	return nil
}

// candleOrders are the places of open, high, low and close among the four prices of a candle.
var candleOrders = [][4]int{
	{0, 1, 2, 3}, // Binance, Kraken, Freqtrade and most others
	{2, 1, 0, 3}, // Coinbase
	{0, 2, 3, 1}, // Bitfinex and KuCoin
	{3, 1, 2, 0}, // yfinance
}

// chooseLayout finds the prices in a file that has no header, if the numbers fit one layout and no other.
func (t *table) chooseLayout(rows []row) error {
	if !t.candles {
		for i := 1; i < len(t.numbers); i++ {
			if couldBePrices(rows, i) || !couldBePrices(rows, 0) {
				return errors.New("there is no header, and the numbers do not show which column holds the price: " + wantedHeader)
			}
		}
		return nil
	}
	fitting := slices.DeleteFunc(slices.Clone(candleOrders), func(order [4]int) bool { return !fitsCandles(rows, order) })
	if len(fitting) != 1 && len(rows) > 1 {
		return errors.New("there is no header, and the numbers do not show which columns are open, high, low and close: " + wantedHeader)
	}
	order := append(fitting, candleOrders[0])[0]
	t.open, t.high, t.low, t.close = t.numbers[order[0]], t.numbers[order[1]], t.numbers[order[2]], t.numbers[order[3]]
	return nil
}

// couldBePrices reports whether one of the rows' values changes, and never by half from one row to the next.
func couldBePrices(rows []row, value int) (changes bool) {
	for i := 1; i < len(rows); i++ {
		ratio := rows[i].values[value] / rows[i-1].values[value]
		if calm := ratio > 1/1.5 && ratio < 1.5; !calm {
			return false
		}
		changes = changes || ratio != 1
	}
	return changes
}

// fitsCandles reports whether each candle lies between its high and low, and candles tend to open where the one before closed.
func fitsCandles(rows []row, order [4]int) bool {
	var forwards, backwards float64
	for i, r := range rows {
		open, high, low, closing := r.values[order[0]], r.values[order[1]], r.values[order[2]], r.values[order[3]]
		if max(open, closing) > high || min(open, closing) < low {
			return false
		}
		if i > 0 {
			forwards += math.Abs(open - rows[i-1].values[order[3]])
			backwards += math.Abs(closing - rows[i-1].values[order[0]])
		}
	}
	return forwards <= backwards
}

// applyLayout sets each row's open and close from its values.
func (t *table) applyLayout(rows []row) error {
	for i := range rows {
		r := &rows[i]
		value := func(column int) float64 {
			if i := slices.Index(t.numbers, column); i >= 0 {
				return r.values[i]
			}
			return 0
		}
		r.open, r.close = value(t.open), value(t.close)
		switch high, low := value(t.high), value(t.low); {
		case r.close < 1e-30 || r.close > 1e30:
			return fmt.Errorf("line %d: %v is not a price above zero", r.line, r.close)
		case r.open != 0 && (r.open < r.close/maxJump || r.open > r.close*maxJump):
			return fmt.Errorf("line %d: the open %v is far from the close %v", r.line, r.open, r.close)
		case t.candles && high != 0 && (r.close > high || r.close < low):
			return fmt.Errorf("line %d: the close %v is not between the low %v and the high %v", r.line, r.close, low, high)
		}
	}
	return nil
}
