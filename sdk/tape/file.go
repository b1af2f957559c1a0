package tape

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/vane/vane/internal/csvfile"
)

// ErrInvalid is matched by every error that says what is wrong with a tape.
var ErrInvalid = errors.New("invalid tape")

type invalidError struct{ error }

func (invalidError) Is(target error) bool { return target == ErrInvalid }

func invalid(format string, args ...any) error { return invalidError{fmt.Errorf(format, args...)} }

// file reads the rows of one of a tape's files, in the order in which they are written.
type file struct {
	io.Closer
	*layout
	path   string
	table  *csvfile.Table
	header []string
	record record
}

// locate returns the path of a tape's file, plain or gzipped, or "" if the tape has neither.
func locate(dir string, l *layout) (path string, err error) {
	for _, name := range []string{l.name, l.name + ".gz"} {
		candidate := filepath.Join(dir, name)
		switch _, err := os.Stat(candidate); {
		case errors.Is(err, fs.ErrNotExist):
		case err != nil:
			return "", invalidError{err}
		case path != "":
			return "", invalid("%s holds both %s and %s: keep one", dir, l.name, name)
		default:
			path = candidate
		}
	}
	return path, nil
}

func openFile(path string, l *layout) (*file, error) {
	content, err := csvfile.Open(path)
	if err != nil {
		return nil, invalidError{err}
	}
	f := &file{Closer: content, layout: l, path: path}
	if err := f.readHeader(content); err != nil {
		return nil, errors.Join(invalid("%s: %w", path, err), content.Close())
	}
	return f, nil
}

func (f *file) readHeader(content io.Reader) (err error) {
	// A line that names half of the columns is the header, so that the error can name one that is missing.
	f.table, err = csvfile.Find(content, func(cells []string) bool {
		named := slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return !slices.Contains(f.columns, columnName(cell)) })
		return 2*len(named) >= f.required
	})
	if errors.Is(err, csvfile.ErrNoTable) {
		return fmt.Errorf("no header found: the file must begin with %s", strings.Join(f.columns, ","))
	} else if err != nil {
		return err
	}
	cells, err := f.table.Next()
	if err != nil {
		return err
	}
	f.header, f.record = slices.Clone(cells), record{dialect: &f.table.Dialect, columns: map[string]int{}}
	for i, cell := range cells {
		name := columnName(cell)
		if _, twice := f.record.columns[name]; twice {
			return fmt.Errorf("the header has the column %s twice", name)
		}
		if slices.Contains(f.columns, name) {
			f.record.columns[name] = i
		}
	}
	for _, name := range f.columns[:f.required] {
		if _, ok := f.record.columns[name]; !ok {
			return fmt.Errorf("the header has no column %s", name)
		}
	}
	return nil
}

var wordSeparators = strings.NewReplacer(" ", "_", "-", "_")

func columnName(cell string) string { return wordSeparators.Replace(strings.ToLower(cell)) }

// next returns the next row, or io.EOF. It passes over the header of a file that was joined on.
func (f *file) next() (Row, error) {
	cells, err := f.table.Next()
	for err == nil && slices.Equal(cells, f.header) {
		cells, err = f.table.Next()
	}
	if errors.Is(err, io.EOF) {
		return nil, io.EOF
	} else if err != nil {
		return nil, invalid("%s: %w", f.path, err)
	}
	if err := f.fit(cells); err != nil {
		return nil, err
	}
	row := f.parse(&f.record)
	if f.record.err != nil {
		return nil, f.errorf("%w", f.record.err)
	}
	if err := row.Validate(); err != nil {
		return nil, f.errorf("%w", err)
	}
	return row, nil
}

// fit makes a line's cells the record. The line may leave out only columns that a file need not have.
func (f *file) fit(cells []string) error {
	width := len(f.header)
	missing := func(name string) bool { return f.record.columns[name] >= len(cells) }
	if len(cells) < width && slices.ContainsFunc(f.columns[:f.required], missing) || len(cells) > width && csvfile.AnyFilled(cells[width:]) {
		return f.errorf("the row has %d columns, and the header has %d", len(cells), width)
	}
	cells = append(cells, make([]string, max(width-len(cells), 0))...)
	f.record.cells = cells
	return nil
}

// errorf is about the row that was read last.
func (f *file) errorf(format string, args ...any) error {
	return invalid("%s, line %d: %w", f.path, f.table.Line(), fmt.Errorf(format, args...))
}
