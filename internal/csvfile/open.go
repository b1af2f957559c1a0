package csvfile

import (
	"archive/zip"
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
)

// Open opens a file, and unpacks it if it is gzipped or is a zip archive of one file.
func Open(path string) (io.ReadCloser, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	content, err := unpack(file)
	if err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), file.Close())
	}
	return struct {
		io.Reader
		io.Closer
	}{content, file}, nil
}

func unpack(file *os.File) (io.Reader, error) {
	content := bufio.NewReader(file)
	magic, err := content.Peek(4)
	switch {
	case err != nil && !errors.Is(err, io.EOF):
		return nil, err
	case bytes.HasPrefix(magic, []byte("\x1f\x8b")):
		return gzip.NewReader(content)
	case bytes.Equal(magic, []byte("PK\x03\x04")):
		return unzip(file)
	}
	return content, nil
}

func unzip(file *os.File) (io.Reader, error) {
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	archive, err := zip.NewReader(file, info.Size())
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(archive.File, func(f *zip.File) bool { return f.Name == "[Content_Types].xml" || f.Name == "mimetype" }) {
		return nil, errors.New("the file is a workbook: save it as CSV")
	}
	files := slices.DeleteFunc(archive.File, func(f *zip.File) bool {
		return f.FileInfo().IsDir() || strings.HasPrefix(f.Name, "__MACOSX/")
	})
	if len(files) != 1 {
		return nil, fmt.Errorf("the archive holds %d files: unpack the one that is wanted", len(files))
	}
	return files[0].Open()
}
