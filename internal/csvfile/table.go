// Package csvfile reads CSV files as people save them: under a title, with any usual separator,
// and with times and numbers written in the local way. It reads them as streams.
package csvfile

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
)

const (
	// MaxLine is the longest row that is read, in bytes.
	MaxLine = 64 << 10
	// maxPreamble is how many lines may come before the table.
	maxPreamble = 50
)

// ErrNoTable reports a file in whose first lines no table begins.
var ErrNoTable = errors.New("no table found")

// Table is the rows of a file.
type Table struct {
	// Dialect reads the table's cells.
	Dialect
	// Preamble holds the lines before the table, split at its separator.
	Preamble [][]string

	rows *csv.Reader
	// rowEnd is the offset at which the last whole row ended.
	rowEnd int64
	line   int
}

// Find looks for the first line that begins the table, trying each separator. That line is the
// first that Next returns.
func Find(file io.Reader, begins func(cells []string) bool) (*Table, error) {
	text := bufio.NewReaderSize(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), MaxLine)
	start, err := text.Peek(MaxLine)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	if format := foreignFormat(start); format != "" {
		return nil, fmt.Errorf("the file is %s: save it as CSV", format)
	}
	if first := bytes.IndexAny(start, "\r\n"); first < 0 && len(start) == MaxLine {
		return nil, fmt.Errorf("line 1 is longer than %d KB", MaxLine>>10)
	} else if first >= 0 && !bytes.ContainsRune(start, '\n') {
		return Find(transform.NewReader(text, runes.Map(carriageReturnToNewline)), begins)
	}
	lines := bytes.SplitAfterN(start, []byte("\n"), maxPreamble+1)
	for i, line := range lines[:min(len(lines), maxPreamble)] {
		for _, separator := range "\t;|," {
			if !begins(split(line, separator)) {
				continue
			}
			t := &Table{Dialect: Dialect{commaSeparated: separator == ','}}
			for _, before := range lines[:i] {
				t.Preamble = append(t.Preamble, split(before, separator))
			}
			_, err := text.Discard(len(bytes.Join(lines[:i], nil)))
			t.rows = newReader(&rowLimiter{text: text, table: t}, separator)
			return t, err
		}
	}
	return nil, ErrNoTable
}

// carriageReturnToNewline is for the line ends of Excel's "CSV (Macintosh)".
func carriageReturnToNewline(r rune) rune {
	if r == '\r' {
		return '\n'
	}
	return r
}

// foreignFormat names the format of a file that is not CSV, from its first bytes.
func foreignFormat(start []byte) string {
	for _, format := range []struct{ magic, name string }{
		{"PK\x03\x04", "a workbook or an archive"}, {"\xd0\xcf\x11\xe0", "an Excel workbook"}, {"%PDF", "a PDF"},
		{"PAR1", "Parquet"}, {"ARROW1", "Feather"}, {"\x89HDF", "HDF5"}, {"SQLite format", "an SQLite database"},
		{"\x1f\x8b", "gzipped twice"}, {"7z\xbc\xaf", "a 7-Zip archive"}, {"Rar!", "a RAR archive"},
		{"BZh", "compressed with bzip2"}, {"\xfd7zXZ", "compressed with xz"}, {"\x28\xb5\x2f\xfd", "compressed with zstd"},
		{"[[", "JSON"}, {"[{", "JSON"}, {"[\n", "JSON"}, {"[\r", "JSON"}, {"{", "JSON"}, {"<!", "HTML"}, {"<html", "HTML"}, {"<?xml", "XML"},
	} {
		if bytes.HasPrefix(start, []byte(format.magic)) {
			return format.name
		}
	}
	return ""
}

func split(line []byte, separator rune) []string {
	cells, _ := newReader(bytes.NewReader(line), separator).Read() // a line that does not parse has no cells
	return trim(cells)
}

func trim(cells []string) []string {
	for i, cell := range cells {
		cells[i] = strings.TrimSpace(cell)
	}
	return cells
}

func newReader(text io.Reader, separator rune) *csv.Reader {
	r := csv.NewReader(text)
	r.Comma, r.FieldsPerRecord, r.LazyQuotes, r.ReuseRecord = separator, -1, true, true
	r.TrimLeadingSpace = separator != '\t'
	return r
}

// Next returns the next row, or io.EOF. It passes over empty rows and comments, and trims each
// cell. The slice is valid until the next call.
func (t *Table) Next() ([]string, error) {
	for {
		cells, err := t.rows.Read()
		if err != nil {
			return nil, err
		}
		t.rowEnd = t.rows.InputOffset()
		t.line, _ = t.rows.FieldPos(0)
		if cells = trim(cells); AnyFilled(cells) && !strings.HasPrefix(cells[0], "#") {
			return cells, nil
		}
	}
}

// Line is the line of the file on which the last row began, counted from 1.
func (t *Table) Line() int { return len(t.Preamble) + t.line }

// AnyFilled reports whether any of the cells holds text.
func AnyFilled(cells []string) bool {
	return slices.ContainsFunc(cells, func(cell string) bool { return cell != "" })
}

// rowLimiter fails once the row being read has grown past MaxLine, so that no file can fill the memory.
type rowLimiter struct {
	text  io.Reader
	table *Table
	read  int64
}

func (l *rowLimiter) Read(p []byte) (int, error) {
	if l.read-l.table.rowEnd > MaxLine {
		return 0, fmt.Errorf("the row after line %d is longer than %d KB", l.table.Line(), MaxLine>>10)
	}
	n, err := l.text.Read(p)
	l.read += int64(n)
	return n, err
}
