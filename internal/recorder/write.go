package recorder

import (
	"context"
	"errors"
	"io"
	"time"

	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/sdk/tape"
)

// Summary is what one run added to a tape.
type Summary struct {
	From    time.Time `json:"from,omitzero"`
	To      time.Time `json:"to,omitzero"`
	Markets int       `json:"markets"`
	Results int       `json:"results"`
	Books   int       `json:"books"`
	Prices  int       `json:"prices"`
	Trades  int       `json:"trades"`
}

// WriteTape appends the rows between two times to the tape in a folder, which it creates if there is none. Either
// time may be zero, as in a [Span]. It calls progress after each write. The end of ctx stops it, and is not an error.
func (r *Recorder) WriteTape(ctx context.Context, dir string, from, until time.Time, progress func(Summary, Update)) (summary Summary, err error) {
	writer, err := tape.Append(dir)
	if err != nil {
		return summary, errs.BadInput("%w", err)
	}
	defer func() { err = errors.Join(err, writer.Close()) }()
	if err := r.checkTape(ctx, dir); err != nil {
		return summary, err
	}
	if end := writer.End(); !from.IsZero() && from.Before(end) {
		r.notify("The tape already reaches %s, and goes on from there.", amount.Stamp(end))
	}
	if err := r.Start(ctx, Span{From: from, Until: until, After: writer.End(), Unresolved: writer.Unresolved()}); err != nil {
		return summary, err
	}
	for {
		update, err := r.Next(ctx)
		if errors.Is(err, io.EOF) || err != nil && ctx.Err() != nil {
			return summary, nil
		} else if err != nil {
			return summary, err
		}
		if err := writer.Write(update.Rows...); err != nil {
			return summary, err
		}
		summary.add(update)
		progress(summary, update)
	}
}

// checkTape keeps two networks out of one tape, where their markets' numbers would collide.
func (r *Recorder) checkTape(ctx context.Context, dir string) error {
	existing, err := tape.Open(dir)
	if err != nil {
		return err
	}
	markets := existing.Markets()
	_, err = r.lookUp(ctx, markets[max(len(markets)-1, 0):])
	return err
}

func (s *Summary) add(update Update) {
	s.To = update.Time
	for _, row := range update.Rows {
		switch row.(type) {
		case tape.Market:
			s.Markets++
		case tape.Result:
			s.Results++
		case tape.Book:
			if s.Books++; s.From.IsZero() {
				s.From = row.At()
			}
		case tape.Price:
			s.Prices++
		case tape.Trade:
			s.Trades++
		}
	}
}
