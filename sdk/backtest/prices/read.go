// Package prices reads candles and ticks from files as people download them, and draws a price for
// every second between their rows.
package prices

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/vane/vane/internal/csvfile"
	"github.com/vane/vane/internal/errs"
)

// MaxBytes is the largest file that is read, once it is unpacked.
const MaxBytes = 256 << 20

// DateOrder says how to read a date such as 01/02/2024.
type DateOrder = csvfile.DateOrder

// The two orders that a file cannot always tell apart.
const (
	DayFirst   = csvfile.DayFirst
	MonthFirst = csvfile.MonthFirst
)

var (
	// ErrTooLarge reports a file of more than MaxBytes.
	ErrTooLarge = fmt.Errorf("the file is larger than %d MB: split it, or use candles in place of ticks", MaxBytes>>20)
	// ErrAmbiguousDate reports a file that can be read only with a [DateOrder].
	ErrAmbiguousDate = csvfile.ErrAmbiguousDate
)

// Load is [Read] for the file at a path, which may be gzipped or zipped. Its errors name the file.
func Load(ctx context.Context, path string, order DateOrder) (*History, error) {
	file, err := csvfile.Open(path)
	if err != nil {
		return nil, errs.BadInput("%w", err)
	}
	defer file.Close()
	history, err := Read(ctx, file, order)
	if err != nil && ctx.Err() == nil {
		return nil, errs.BadInput("%s: %w", path, err)
	}
	return history, err
}

// Read reads candles or ticks, from CSV or from a JSON list of rows. A candle's time is when it opens,
// and times without a zone are UTC. The order may be left empty unless the file's dates can be read two ways.
func Read(ctx context.Context, file io.Reader, order DateOrder) (*History, error) {
	if order != "" && order != DayFirst && order != MonthFirst {
		return nil, fmt.Errorf("the date order is %q: use %s or %s", order, DayFirst, MonthFirst)
	}
	t, err := findTable(bufio.NewReader(&guardedReader{ctx: ctx, file: file}))
	if err != nil {
		return nil, err
	}
	t.dialect.DateOrder = order
	rows, err := t.read()
	if err != nil {
		return nil, err
	}
	h := &History{Rows: len(rows)}
	if t.unpriced > 0 {
		h.Notes = append(h.Notes, fmt.Sprintf("Rows with no price were left out: %d.", t.unpriced))
	}
	if h.putOldestFirst(rows); t.header == nil {
		if err := t.chooseLayout(rows); err != nil {
			return nil, err
		}
	}
	if err := t.applyLayout(rows); err != nil {
		return nil, err
	}
	h.Columns = t.names()
	return h, h.take(rows, t.layout)
}

// guardedReader fails once its context has ended, or past MaxBytes.
type guardedReader struct {
	ctx  context.Context
	file io.Reader
	read int
}

func (r *guardedReader) Read(p []byte) (int, error) {
	if r.read > MaxBytes {
		return 0, ErrTooLarge
	}
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	n, err := r.file.Read(p)
	r.read += n
	return n, err
}

// rowSource is a CSV table, or a JSON list of rows.
type rowSource interface {
	Next() ([]string, error)
	Line() int
}

// table is a file's rows, and what is known of its columns.
type table struct {
	layout
	rows    rowSource
	dialect *csvfile.Dialect
	// header is nil for a file that has none. Then first is its first row, which has yet to be read.
	header, first []string
	// numbers are the columns that fill a row's values.
	numbers  []int
	unpriced int
}

var jsonRows = regexp.MustCompile(`^\s*\[\s*\[`)

func findTable(file *bufio.Reader) (*table, error) {
	t := new(table)
	var preamble [][]string
	if start, _ := file.Peek(64); jsonRows.Match(start) { // an error comes again with the next read
		t.rows, t.dialect = &jsonTable{decoder: json.NewDecoder(file)}, new(csvfile.Dialect)
	} else if found, err := csvfile.Find(file, func(cells []string) bool { return isHeader(cells) || isRow(cells) }); err == nil {
		t.rows, t.dialect, preamble = found, &found.Dialect, found.Preamble
	} else if errors.Is(err, csvfile.ErrNoTable) {
		return nil, errors.New("no prices found: " + wantedHeader)
	} else {
		return nil, err
	}
	cells, err := t.rows.Next()
	if err != nil {
		return nil, err
	}
	if isHeader(cells) {
		return t, t.useHeader(slices.Clone(cells))
	}
	return t, t.useFirstRow(slices.Clone(cells), preamble)
}

// pending is a row whose date or price cannot be read until a later row shows how the file writes them.
type pending struct {
	line  int
	cells []string
}

func (t *table) read() (rows []row, err error) {
	var waiting []pending
	var doubt error
	for cells, err := t.nextRow(); !errors.Is(err, io.EOF); cells, err = t.nextRow() {
		if err != nil {
			return nil, err
		}
		if len(waiting) > 0 {
			_, _ = t.parse(cells) // only to learn from it; it is parsed again in its turn
		}
		for waiting = append(waiting, pending{t.rows.Line(), slices.Clone(cells)}); len(waiting) > 0; waiting = waiting[1:] {
			r, err := t.parse(waiting[0].cells)
			if r.line = waiting[0].line; errors.Is(err, errNoPrice) {
				t.unpriced++
				continue
			} else if err == nil {
				rows = append(rows, r)
				continue
			}
			if doubt = fmt.Errorf("line %d: %w", r.line, err); !errors.Is(err, csvfile.ErrAmbiguousDate) && !errors.Is(err, csvfile.ErrAmbiguousNumber) {
				return nil, doubt
			}
			break
		}
	}
	if len(waiting) > 0 {
		return nil, doubt
	}
	return rows, nil
}

// nextRow passes over rows that are not data: units, tickers, or the header of a file that was joined on.
func (t *table) nextRow() (cells []string, err error) {
	if cells, t.first = t.first, nil; cells != nil {
		return cells, nil
	}
	hasDigit := func(cell string) bool { return strings.ContainsAny(cell, "0123456789") }
	for err == nil && (!slices.ContainsFunc(cells, hasDigit) || strings.EqualFold(cells[0], "ticker")) {
		cells, err = t.rows.Next()
	}
	return cells, err
}

var (
	errNoPrice = errors.New("the row has no price")
	blanks     = []string{"", "nan", "null", "none", "na", "n/a", "#n/a", "-"}
)

func (t *table) parse(cells []string) (r row, err error) {
	// Spare cells are most often the halves of numbers with unquoted commas.
	if len(cells) <= max(t.time, t.clock, slices.Max(t.numbers)) || csvfile.AnyFilled(cells[min(t.width, len(cells)):]) {
		return r, fmt.Errorf("the row has %d columns, and the table has %d", len(cells), t.width)
	}
	at, err := t.dialect.Time(t.timeCell(cells))
	r.micros = at.UnixMicro()
	for i, column := range t.numbers {
		if slices.Contains(blanks, strings.ToLower(cells[column])) {
			if t.header == nil || column == t.close {
				return r, errNoPrice
			}
			continue
		}
		value, numberErr := t.dialect.Number(cells[column])
		if r.values[i] = value; err == nil {
			err = numberErr
		}
	}
	return r, err
}

// jsonTable reads a list of rows, as Freqtrade saves candles and as exchanges serve them.
type jsonTable struct {
	decoder *json.Decoder
	row     int
}

// Line counts rows, since such a file is often one line.
func (j *jsonTable) Line() int { return j.row }

func (j *jsonTable) Next() ([]string, error) {
	if j.row == 0 {
		if _, err := j.decoder.Token(); err != nil {
			return nil, err
		}
	}
	if j.row++; !j.decoder.More() {
		if _, err := j.decoder.Token(); err != nil {
			return nil, fmt.Errorf("the JSON is cut short after row %d", j.row-1)
		}
		return nil, io.EOF
	}
	var values []json.RawMessage
	if err := j.decoder.Decode(&values); err != nil {
		return nil, fmt.Errorf("row %d of the JSON: %w", j.row, err)
	}
	cells := make([]string, len(values))
	for i, value := range values {
		cells[i] = strings.Trim(string(value), `"`)
	}
	return cells, nil
}
