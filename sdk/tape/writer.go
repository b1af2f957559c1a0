package tape

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/vane/vane/internal/csvfile"
)

// ErrLocked reports a tape that another Writer has open.
var ErrLocked = errors.New("another program is writing to this tape")

// Writer appends rows to a tape. It writes whole lines only, so the tape is valid at every moment,
// even if the program is killed. It is not safe for concurrent use.
//
// A market gets its line once it has a result, or else when the Writer is closed.
type Writer struct {
	lock       *flock.Flock
	files      map[*layout]*appender
	unresolved map[uint64]Market
	// listed holds the unresolved markets that already have a line.
	listed map[uint64]bool
}

// appender is one file, with the lines that are waiting for it.
type appender struct {
	*os.File
	lines  []byte
	newest time.Time
}

// Append opens the tape in a folder for writing, and creates it if there is none.
func Append(dir string) (*Writer, error) {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(dir, ".lock"))
	if locked, err := lock.TryLock(); err != nil {
		return nil, err
	} else if !locked {
		return nil, fmt.Errorf("%s: %w", dir, ErrLocked)
	}
	w := &Writer{lock: lock, files: map[*layout]*appender{}, unresolved: map[uint64]Market{}, listed: map[uint64]bool{}}
	if err := w.open(dir); err != nil {
		return nil, errors.Join(err, w.Close())
	}
	return w, nil
}

func (w *Writer) open(dir string) error {
	for _, l := range layouts {
		if path, err := locate(dir, l); err != nil {
			return err
		} else if strings.HasSuffix(path, ".gz") {
			return invalid("%s is gzipped: unpack it, or record into another folder", path)
		}
		file, err := os.OpenFile(filepath.Join(dir, l.name), os.O_RDWR|os.O_CREATE, 0o644)
		if err != nil {
			return err
		}
		w.files[l] = &appender{File: file}
		if err := w.files[l].resume(l); err != nil {
			return err
		}
	}
	t, err := Open(dir)
	if err != nil {
		return err
	}
	for _, m := range t.markets {
		w.unresolved[m.ID], w.listed[m.ID] = m, true
	}
	for _, r := range t.results {
		delete(w.unresolved, r.ID)
		delete(w.listed, r.ID)
	}
	return nil
}

// resume writes the header of a new file, or finds the end of an old one. A last line with no
// newline was cut short by a power failure or a full disk, and is removed.
func (a *appender) resume(l *layout) error {
	header := strings.Join(l.columns, ",") + "\n"
	start, err := io.ReadAll(io.LimitReader(a, int64(len(header))))
	switch {
	case err != nil:
		return err
	case !strings.HasPrefix(header, string(start)):
		return invalid("%s does not begin with the header that a recording writes: record into another folder", a.Name())
	case len(start) < len(header):
		_, err := a.WriteString(header[len(start):])
		return err
	}
	size, err := a.Seek(0, io.SeekEnd)
	if err != nil {
		return err
	}
	tail := make([]byte, min(size, 2*csvfile.MaxLine))
	if _, err := a.ReadAt(tail, size-int64(len(tail))); err != nil {
		return err
	}
	whole := bytes.LastIndexByte(tail, '\n') + 1
	for line := range strings.Lines(string(tail[:whole])) {
		cell, _, _ := strings.Cut(line, ",")
		if at, err := time.Parse(time.RFC3339, cell); err == nil && at.After(a.newest) {
			a.newest = at
		}
	}
	return a.cut(int64(len(tail) - whole))
}

// cut removes the last bytes before the file's offset.
func (a *appender) cut(length int64) error {
	end, err := a.Seek(-length, io.SeekCurrent)
	if err != nil {
		return err
	}
	return a.Truncate(end)
}

// End is the time of the newest book, price or trade. It is zero for a new tape.
func (w *Writer) End() (end time.Time) {
	for _, a := range w.files {
		if a.newest.After(end) {
			end = a.newest
		}
	}
	return end
}

// Unresolved lists the markets that have no result yet, those of earlier recordings included.
func (w *Writer) Unresolved() (markets []Market) {
	for _, id := range slices.Sorted(maps.Keys(w.unresolved)) {
		markets = append(markets, w.unresolved[id])
	}
	return markets
}

// Write appends rows to the tape's files. If any row is invalid, or is older than its file's newest
// by more than MaxDisorder, it writes none. Markets and results may come in any order.
func (w *Writer) Write(rows ...Row) error {
	newest := map[*layout]time.Time{}
	for l, a := range w.files {
		a.lines, newest[l] = a.lines[:0], a.newest
	}
	for _, row := range rows {
		if err := row.Validate(); err != nil {
			return invalid("cannot write a row from %s: %w", formatTime(row.At()), err)
		}
		l, cells := format(row)
		if at := row.At(); l != marketsFile && newest[l].Sub(at) > MaxDisorder {
			return invalid("cannot write a row from %s: %s already reaches %s", formatTime(at), w.files[l].Name(), formatTime(newest[l]))
		} else if l != marketsFile && at.After(newest[l]) {
			newest[l] = at
		}
		if _, waits := row.(Market); !waits {
			w.files[l].add(cells)
		}
	}
	for l, a := range w.files {
		if err := a.flush(); err != nil {
			return err
		}
		a.newest = newest[l]
	}
	for _, row := range rows {
		switch r := row.(type) {
		case Market:
			w.unresolved[r.ID] = r
		case Result:
			delete(w.unresolved, r.ID)
			delete(w.listed, r.ID)
		}
	}
	return nil
}

func (a *appender) add(cells []string) {
	a.lines = append(append(a.lines, strings.Join(cells, ",")...), '\n')
}

// flush writes the waiting lines in one call, and takes them back if only some fit on the disk.
func (a *appender) flush() error {
	if len(a.lines) == 0 {
		return nil
	}
	written, err := a.Write(a.lines)
	if a.lines = a.lines[:0]; err != nil {
		return errors.Join(err, a.cut(int64(written)))
	}
	return nil
}

// Close writes the markets that have no result, and puts everything on the disk.
func (w *Writer) Close() (err error) {
	for _, a := range w.files {
		a.lines = nil
	}
	for _, m := range w.Unresolved() {
		if l, cells := format(m); !w.listed[m.ID] {
			w.files[l].add(cells)
		}
	}
	for _, a := range w.files {
		err = errors.Join(err, a.flush(), a.Sync(), a.Close())
	}
	w.files, w.unresolved = nil, nil
	return errors.Join(err, w.lock.Unlock())
}
