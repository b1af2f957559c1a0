package tape

import (
	"cmp"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// Tape is a folder whose markets have been read. It does not change, so many readers can share it.
type Tape struct {
	dir string
	// markets are in order of start, and results in order of expiry.
	markets []Market
	results []Result
	// byID holds indexes of markets.
	byID map[uint64]int
}

// Open reads a tape's markets. Its other files are read by a [Reader], as streams.
func Open(dir string) (*Tape, error) {
	if info, err := os.Stat(dir); err != nil {
		return nil, invalidError{err}
	} else if !info.IsDir() {
		return nil, invalid("%s is a file, and a tape is the folder that holds %s and %s", dir, marketsFile.name, booksFile.name)
	}
	t := &Tape{dir: dir, byID: map[uint64]int{}}
	f, err := t.open(marketsFile)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	if err := t.readMarkets(f); err != nil {
		return nil, err
	}
	slices.SortFunc(t.markets, func(a, b Market) int { return cmp.Or(a.Start.Compare(b.Start), cmp.Compare(a.ID, b.ID)) })
	slices.SortFunc(t.results, func(a, b Result) int { return cmp.Or(a.Expiry.Compare(b.Expiry), cmp.Compare(a.ID, b.ID)) })
	for i, m := range t.markets {
		t.byID[m.ID] = i
	}
	return t, nil
}

// open returns nil for an optional file that the tape does not have.
func (t *Tape) open(l *layout) (*file, error) {
	path, err := locate(t.dir, l)
	switch {
	case err != nil:
		return nil, err
	case path != "":
		return openFile(path, l)
	case l.optional:
		return nil, nil
	}
	return nil, invalid("%s is not a tape: it has no %s", t.dir, l.name)
}

// readMarkets lets a market have several rows, such as one from before its result and one with it.
func (t *Tape) readMarkets(f *file) error {
	resultOf := map[uint64]int{}
	for {
		row, err := f.next()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		result, resolved := row.(Result)
		if !resolved {
			result.Market = row.(Market)
		}
		if i, seen := t.byID[result.ID]; !seen {
			t.byID[result.ID], t.markets = len(t.markets), append(t.markets, result.Market)
		} else if earlier := t.markets[i]; earlier.Series != result.Series || !earlier.Expiry.Equal(result.Expiry) {
			return f.errorf("an earlier row gives market %d another series or expiry", result.ID)
		}
		if i, seen := resultOf[result.ID]; resolved && !seen {
			resultOf[result.ID], t.results = len(t.results), append(t.results, result)
		} else if resolved && t.results[i].Winner != result.Winner {
			return f.errorf("an earlier row gives market %d another winner", result.ID)
		}
	}
}

// Paths lists every file that is part of the tape, or would be if it existed.
func (t *Tape) Paths() (paths []string) {
	for _, l := range layouts {
		paths = append(paths, filepath.Join(t.dir, l.name), filepath.Join(t.dir, l.name+".gz"))
	}
	return paths
}

// Markets lists every market, with a result or without, in order of start. The caller must not change the list.
func (t *Tape) Markets() []Market { return t.markets }

// Results lists the results in order of expiry. The caller must not change the list.
func (t *Tape) Results() []Result { return t.results }

// Reader is a tape's rows as one stream, in order of time. A market with no result is left out.
type Reader struct {
	// sources are in the order that rows of one instant take.
	sources []*source
	files   []*file
}

// source is one kind of row.
type source struct {
	next func() (Row, error)
	// head is the earliest row that has not been returned, or nil at the end.
	head Row
	at   time.Time
}

// Read starts at the beginning of the tape.
func (t *Tape) Read() (*Reader, error) {
	r := &Reader{}
	resolved := make([]bool, len(t.markets))
	for _, result := range t.results {
		resolved[t.byID[result.ID]] = true
	}
	streams := []func() (Row, error){
		each(t.results, func(int) bool { return true }),
		each(t.markets, func(i int) bool { return resolved[i] }),
	}
	for _, l := range []*layout{feedFile, tradesFile, booksFile} {
		f, err := t.open(l)
		if err != nil {
			return nil, errors.Join(err, r.Close())
		}
		if f != nil {
			r.files, streams = append(r.files, f), append(streams, (&sorter{file: f, tape: t}).next)
		}
	}
	for _, next := range streams {
		s := &source{next: next}
		if err := s.advance(); err != nil {
			return nil, errors.Join(err, r.Close())
		}
		r.sources = append(r.sources, s)
	}
	return r, nil
}

// each streams the rows of a list whose indexes are wanted.
func each[T Row](rows []T, wanted func(index int) bool) func() (Row, error) {
	i := -1
	return func() (Row, error) {
		for i++; i < len(rows); i++ {
			if wanted(i) {
				return rows[i], nil
			}
		}
		return nil, io.EOF
	}
}

func (s *source) advance() (err error) {
	if s.head, err = s.next(); err == nil {
		s.at = s.head.At()
	} else if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

// Next returns the next row, or io.EOF after the last. An error about a row names its file and line.
func (r *Reader) Next() (Row, error) {
	var earliest *source
	for _, s := range r.sources {
		if s.head != nil && (earliest == nil || s.at.Before(earliest.at)) {
			earliest = s
		}
	}
	if earliest == nil {
		return nil, io.EOF
	}
	row := earliest.head
	if err := earliest.advance(); err != nil {
		return nil, err
	}
	return row, nil
}

// Close closes the tape's files.
func (r *Reader) Close() (err error) {
	for _, f := range r.files {
		err = errors.Join(err, f.Close())
	}
	return err
}

// sorter puts a file's rows in order of time, by holding back the last MaxDisorder of them.
type sorter struct {
	*file
	tape  *Tape
	held  []Row
	ended bool
}

// maxHeld bounds a sorter's memory. Twenty series sampled ten times a second stay below it.
const maxHeld = 100_000

func (s *sorter) next() (Row, error) {
	for !s.ended && (len(s.held) == 0 || s.held[len(s.held)-1].At().Sub(s.held[0].At()) <= MaxDisorder) {
		row, err := s.file.next()
		if s.ended = errors.Is(err, io.EOF); s.ended {
			break
		} else if err != nil {
			return nil, err
		}
		if err := s.hold(row); err != nil {
			return nil, err
		}
	}
	if len(s.held) == 0 {
		return nil, io.EOF
	}
	row := s.held[0]
	s.held = s.held[1:]
	return row, nil
}

func (s *sorter) hold(row Row) error {
	at, i := row.At(), len(s.held)
	if i > 0 && s.held[i-1].At().Sub(at) > MaxDisorder {
		return s.errorf("the row is from %s, and an earlier one is from %s: sort the file by time, oldest first", formatTime(at), formatTime(s.held[i-1].At()))
	}
	if i == maxHeld {
		return s.errorf("the file has more than %d rows in %s", maxHeld, formatWindow(MaxDisorder))
	}
	if book, ok := row.(Book); ok {
		if m, listed := s.tape.byID[book.Market]; listed && (s.tape.markets[m].Series != book.Series || !s.tape.markets[m].Expiry.Equal(book.Expiry)) {
			return s.errorf("%s gives market %d another series or expiry", marketsFile.name, book.Market)
		}
	}
	for i > 0 && s.held[i-1].At().After(at) {
		i--
	}
	s.held = slices.Insert(s.held, i, row)
	return nil
}
