package origin

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"time"

	"github.com/ethereum/go-ethereum/common"
)

const (
	cacheSuffix   = ".fork.jsonl"
	cacheLifetime = 7 * 24 * time.Hour
)

// cache is one block's fetched state on disk, with a line of JSON for each fetch. All of it can be
// fetched again, so a file that cannot be read or written only costs time, and is not an error.
type cache struct{ path string }

// openCache also deletes the files of blocks that nobody has used for a week.
func openCache(dir string, id common.Hash) *cache {
	_ = os.MkdirAll(dir, 0o700)
	path := filepath.Join(dir, id.Hex()+cacheSuffix)
	_ = os.Chtimes(path, time.Time{}, time.Now())
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		ours, _ := filepath.Match("0x*"+cacheSuffix, entry.Name())
		if info, err := entry.Info(); ours && err == nil && time.Since(info.ModTime()) > cacheLifetime {
			_ = os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
	return &cache{path}
}

// load skips a line that a crash cut short.
func (c *cache) load(add func(contents)) {
	data, _ := os.ReadFile(c.path)
	for line := range bytes.Lines(data) {
		var fetched contents
		if json.Unmarshal(line, &fetched) == nil {
			add(fetched)
		}
	}
}

func (c *cache) append(fetched contents) {
	file, err := os.OpenFile(c.path, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		return
	}
	defer file.Close()
	_ = json.NewEncoder(file).Encode(fetched)
}
