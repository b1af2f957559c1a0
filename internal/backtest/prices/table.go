package prices

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
)

const (
	absent = -1
	// preamble is how many lines may come before the table.
	preamble = 50
)

// The headings of each column, in order of preference, in lower case and without spaces or units.
var (
	timeHeadings = []string{
		"opentime", "timeopen", "starttime", "timeperiodstart", "unix", "unixtimestamp", "unixtime", "timestamp", "datetime",
		"transacttime", "tradetime", "gmttime", "date", "time", "ts", "epoch", "snappedat",
	}
	closeHeadings = []string{"close", "closeprice", "priceclose", "closelast"}
	priceHeadings = []string{"price", "last", "lastprice", "tradeprice", "mid", "midprice"}

	headingNoise = regexp.MustCompile(`\(.*\)|\[.*\]|[ _](utc|usd|ms|us|s)$|[^a-z]`)
)

// table is where a file's rows and columns are.
type table struct {
	text      []byte // from the first row on
	firstLine int
	separator rune
	width     int

	candles bool
	// A time is in one column, or has its clock in a second.
	time, clock, open, high, low, close int
}

// findTable looks for a header, or failing that a first row, under each separator.
func findTable(text []byte) (*table, error) {
	if bytes.HasPrefix(text, []byte("PK\x03\x04")) || bytes.HasPrefix(text, []byte("\x1f\x8b")) {
		return nil, errors.New("the file is an archive or a workbook: unpack it, or save it as CSV")
	}
	if !bytes.ContainsRune(text, '\n') {
		text = bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))
	}
	var headerless *table
	for number, rest := 1, text; number <= preamble && len(rest) > 0; number++ {
		line, after, _ := bytes.Cut(rest, []byte("\n"))
		for _, separator := range "\t;|," {
			cells, _ := newReader(line, separator).Read()
			if t := fromHeader(cells); t != nil {
				t.text, t.firstLine, t.separator = after, number+1, separator
				return t, nil
			}
			if t := fromFirstRow(cells); t != nil && headerless == nil {
				t.text, t.firstLine, t.separator = rest, number, separator
				headerless = t
			}
		}
		rest = after
	}
	if headerless != nil {
		return headerless, nil
	}
	return nil, errors.New("no prices found: the file needs a header that names a time column and a close or price column, " +
		"or rows of time,open,high,low,close or of time,price")
}

func fromHeader(cells []string) *table {
	names := make([]string, len(cells))
	for i, cell := range cells {
		names[i] = headingNoise.ReplaceAllString(strings.ToLower(strings.TrimSpace(cell)), "")
	}
	find := func(headings ...string) int {
		for _, heading := range headings {
			if i := slices.Index(names, heading); i >= 0 {
				return i
			}
		}
		return absent
	}
	t := &table{
		width: len(cells), time: find(timeHeadings...), clock: absent, close: find(closeHeadings...),
		open: find("open", "openprice", "priceopen"), high: find("high"), low: find("low"),
	}
	t.candles = t.close != absent || t.open != absent
	if t.close == absent {
		t.close = find(priceHeadings...)
	}
	if t.time == absent || t.close == absent {
		return nil
	}
	if names[t.time] == "date" {
		t.clock = find("time")
	}
	return t
}

// fromFirstRow knows the layouts that exchanges publish without a header.
func fromFirstRow(cells []string) *table {
	t := &table{width: len(cells), clock: absent, open: absent, high: absent, low: absent, close: 1}
	flag := slices.IndexFunc(cells, func(c string) bool { return strings.EqualFold(c, "true") || strings.EqualFold(c, "false") })
	switch {
	case len(cells) < 2:
		return nil
	case flag > 2: // Binance's trades: id, price, quantities, time, flags
		t.time = flag - 1
	case len(cells) >= 6 && clockOnly.MatchString(cells[1]): // MetaTrader's bars
		t.candles, t.clock, t.open, t.high, t.low, t.close = true, 1, 2, 3, 4, 5
	case len(cells) >= 5:
		t.candles, t.open, t.high, t.low, t.close = true, 1, 2, 3, 4
	}
	if !isTime(t.timeCell(cells)) {
		return nil
	}
	return t
}

func newReader(text []byte, separator rune) *csv.Reader {
	r := csv.NewReader(bytes.NewReader(text))
	r.Comma, r.FieldsPerRecord, r.LazyQuotes, r.ReuseRecord = separator, -1, true, true
	r.TrimLeadingSpace = separator != '\t'
	return r
}

// each visits the rows until visit fails or says that it is done. It passes over comments, and over rows
// with no digit, such as a row of units or the header of a file that was joined on.
func (t *table) each(visit func(line int, cells []string) (done bool, err error)) error {
	r := newReader(t.text, t.separator)
	needed := max(t.time, t.clock, t.open, t.high, t.low, t.close) + 1
	filled := func(cell string) bool { return strings.TrimSpace(cell) != "" }
	hasDigit := func(cell string) bool { return strings.ContainsAny(cell, "0123456789") }
	for {
		cells, err := r.Read()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if !slices.ContainsFunc(cells, hasDigit) || strings.HasPrefix(cells[0], "#") {
			continue
		}
		line, _ := r.FieldPos(0)
		line += t.firstLine - 1
		// Spare cells are most often the halves of numbers with unquoted commas.
		if len(cells) < needed || slices.ContainsFunc(cells[min(t.width, len(cells)):], filled) {
			return fmt.Errorf("line %d has %d columns, and the table has %d", line, len(cells), t.width)
		}
		if done, err := visit(line, cells); err != nil {
			return fmt.Errorf("line %d: %w", line, err)
		} else if done {
			return nil
		}
	}
}

func (t *table) timeCell(cells []string) string {
	cell := strings.TrimSpace(cells[t.time])
	if t.clock == absent {
		return cell
	}
	clock := strings.TrimSpace(cells[t.clock])
	if !clockOnly.MatchString(clock) {
		return clock
	}
	return cell + " " + clock
}

func (t *table) read(order DateOrder) (rows []row, err error) {
	times, err := t.findCalendar(order)
	if err != nil {
		return nil, err
	}
	mark, err := t.findDecimalMark()
	if err != nil {
		return nil, err
	}
	err = t.each(func(line int, cells []string) (bool, error) {
		at, err := times.parse(t.timeCell(cells))
		if err != nil {
			return true, err
		}
		var values [4]float64
		for i, column := range [...]int{t.open, t.high, t.low, t.close} {
			if column == absent {
				continue
			}
			if values[i], err = mark.price(cells[column]); err != nil {
				return true, err
			}
		}
		high, low, closing := values[1], values[2], values[3]
		if t.candles && t.high != absent && (closing > high || closing < low) {
			return true, fmt.Errorf("the close %v is not between the low %v and the high %v: correct it, or name the columns in a header", closing, low, high)
		}
		rows = append(rows, row{line, at.UnixMicro(), values[0], closing})
		return false, nil
	})
	return rows, err
}
