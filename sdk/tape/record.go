package tape

import (
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"
	"time"

	"github.com/xhit/go-str2duration/v2"

	"github.com/vane/vane/internal/csvfile"
)

// record is one line of a file, read by column name. It keeps the first error.
type record struct {
	dialect *csvfile.Dialect
	// levelDialect is separate, since a spreadsheet rewrites its numbers and leaves a list of levels as text.
	levelDialect csvfile.Dialect
	columns      map[string]int
	cells        []string
	err          error
}

func (r *record) fail(column string, err error) {
	if r.err == nil && err != nil {
		r.err = fmt.Errorf("%s: %w", column, err)
	}
}

// text is empty for a column that the file does not have.
func (r *record) text(column string) string {
	if i, ok := r.columns[column]; ok {
		return r.cells[i]
	}
	return ""
}

// id reads the market's number, in decimal or as the chain writes it.
func (r *record) id() uint64 {
	cell := r.text("market")
	if id, err := strconv.ParseUint(cell, 10, 64); err == nil {
		return id
	}
	if id, ok := new(big.Int).SetString(cell, 0); ok && id.IsUint64() {
		return id.Uint64()
	}
	id := r.number("market")
	if id < 0 || id%One != 0 {
		r.fail("market", fmt.Errorf("%.40q is not a market's number", cell))
	}
	return uint64(id / One)
}

func (r *record) asset() string { return strings.ToUpper(r.text("asset")) }

func (r *record) series() Series {
	cell := r.text("window")
	window, err := str2duration.ParseDuration(strings.ToLower(cell))
	if err != nil {
		r.fail("window", fmt.Errorf("%.40q is not a length such as 5m or 1h", cell))
	}
	return Series{Asset: r.asset(), Window: window}
}

func (r *record) time(column string) time.Time {
	at, err := r.dialect.Time(r.text(column))
	r.fail(column, err)
	return at
}

func (r *record) number(column string) Decimal { return r.decimal(r.dialect, column, r.text(column)) }

func (r *record) decimal(dialect *csvfile.Dialect, column, text string) Decimal {
	value, err := dialect.Number(text)
	if math.Abs(value) > MaxDecimal.Float() {
		value, err = 0, fmt.Errorf("%.40q is larger than %s", text, MaxDecimal)
	}
	r.fail(column, err)
	return FromFloat(value)
}

func (r *record) levels(column string) []Level {
	cell := r.text(column)
	if cell == "" {
		return nil
	}
	levels := make([]Level, 0, strings.Count(cell, "@"))
	for text := range strings.FieldsSeq(cell) {
		price, size, ok := strings.Cut(text, "@")
		if !ok {
			r.fail(column, fmt.Errorf("%.40q is not a level, written PRICE@SIZE", text))
		}
		levels = append(levels, Level{r.decimal(&r.levelDialect, column, price), r.decimal(&r.levelDialect, column, size)})
	}
	return levels
}
