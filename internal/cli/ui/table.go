package ui

import (
	"encoding/csv"
	"fmt"
	"strings"
	"text/tabwriter"
)

// Table is rows of text to be aligned or exported.
type Table struct {
	rows [][]string
}

// NewTable starts a table. Without headings it suits rows of a label and a value.
func NewTable(headings ...string) *Table {
	t := &Table{}
	if len(headings) > 0 {
		t.rows = append(t.rows, headings)
	}
	return t
}

// Row adds a row. Each cell is written as fmt.Sprint would.
func (t *Table) Row(cells ...any) {
	row := make([]string, len(cells))
	for i, cell := range cells {
		row[i] = fmt.Sprint(cell)
	}
	t.rows = append(t.rows, row)
}

// Rowf adds a label and a formatted value.
func (t *Table) Rowf(label, format string, args ...any) { t.Row(label, fmt.Sprintf(format, args...)) }

// Table writes a table with its columns aligned.
func (s *Streams) Table(t *Table) {
	var aligned strings.Builder
	columns := tabwriter.NewWriter(&aligned, 0, 0, 2, ' ', 0)
	for _, row := range t.rows {
		for _, cell := range row {
			fmt.Fprint(columns, Safe(cell), "\t")
		}
		fmt.Fprintln(columns)
	}
	_ = columns.Flush() // a strings.Builder does not fail
	for line := range strings.Lines(aligned.String()) {
		fmt.Fprintln(s.Out, strings.TrimRight(line, " \n"))
	}
}

// CSV writes a table for a spreadsheet.
func (s *Streams) CSV(t *Table) error {
	records := make([][]string, len(t.rows))
	for i, row := range t.rows {
		for _, cell := range row {
			records[i] = append(records[i], Cell(cell))
		}
	}
	return csv.NewWriter(s.Out).WriteAll(records)
}
