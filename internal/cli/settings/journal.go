package settings

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"
)

// Journal is a file in which one process keeps the progress of a job, so that another can resume it.
type Journal struct {
	Path string
	lock *flock.Flock
}

type journalFile struct {
	Version  int `json:"version"`
	Progress any `json:"progress"`
}

// OpenJournal locks a job's journal, and reads any progress in it into progress.
func OpenJournal(home, job string, progress any) (*Journal, error) {
	if err := os.MkdirAll(home, 0o700); err != nil {
		return nil, err
	}
	path := filepath.Join(home, job+".json")
	j := &Journal{path, flock.New(path + ".lock")}
	if locked, err := j.lock.TryLock(); err != nil {
		return nil, err
	} else if !locked {
		return nil, fmt.Errorf("another vane is working on %s", path)
	}
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return j, nil
	}
	file := journalFile{Progress: progress}
	if err == nil {
		err = json.Unmarshal(data, &file)
	}
	if err == nil {
		err = checkVersion(file.Version)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), j.Close())
	}
	return j, nil
}

// Save replaces the progress whole or not at all.
func (j *Journal) Save(progress any) error {
	data, err := json.Marshal(journalFile{version, progress})
	if err != nil {
		return err
	}
	return atomic.WriteFile(j.Path, bytes.NewReader(data))
}

// Finish forgets the job.
func (j *Journal) Finish() error { return os.RemoveAll(j.Path) }

// Close lets another process have the journal.
func (j *Journal) Close() error { return j.lock.Close() }
