package statement

import (
	"encoding/csv"
	"io"
	"strconv"
	"time"

	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/csvfile"
)

var columns = []string{
	"market", "asset", "window", "expiry", "line", "side", "quantity", "cost", "proceeds", "result", "winner",
	"entry_price", "opened", "closed",
}

// Writer writes rows as CSV, under a header. Times are in RFC 3339, in UTC.
type Writer struct{ csv *csv.Writer }

// NewWriter starts a file. Nothing is sure to have been written until Flush.
func NewWriter(w io.Writer) *Writer {
	writer := &Writer{csv.NewWriter(w)}
	_ = writer.csv.Write(columns) // Flush reports any error
	return writer
}

// Write adds a row.
func (w *Writer) Write(r Row) {
	var result string
	if r.Result != nil {
		result = r.Result.String()
	}
	_ = w.csv.Write([]string{ // Flush reports any error
		strconv.FormatUint(r.ID, 10), csvfile.Text(r.Asset), r.Window.String(), stamp(r.Expiry), r.Line.String(), string(r.Side),
		r.Quantity.String(), r.Cost.String(), r.Proceeds.String(), result, r.Winner,
		r.EntryPrice().String(), stamp(r.Opened), stamp(r.Closed),
	})
}

// Flush writes what is buffered, and returns the first error of any write.
func (w *Writer) Flush() error {
	w.csv.Flush()
	return w.csv.Error()
}

func stamp(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return amount.Stamp(t)
}
