package paper

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"github.com/vane/vane/internal/errs"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/backtest"
)

// StateFileFor names a session's file in a folder. Another network, policy, strategy code, amount or stress gives
// another name, so that a command resumes only the session that the same command began.
func StateFileFor(dir string, network vane.Network, options backtest.Options) (string, error) {
	var artifact []byte
	if strategy := options.Policy.Strategy; vane.IsArtifact(strategy) {
		// Starting the session reports a file that cannot be read.
		artifact, _ = os.ReadFile(strategy)
	}
	identity, err := json.Marshal([]any{network.Name, options.Policy, artifact, options.Amount, options.Stress})
	digest := sha256.Sum256(identity)
	return filepath.Join(dir, fmt.Sprintf("%d-%x.state", network.ChainID, digest[:6])), err
}

// claim locks a state file, and says whether it holds a session. To restart, it moves that session aside.
func claim(path string, restart bool) (lock *flock.Flock, resumed bool, err error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, false, errs.BadInput("%w", err)
	}
	lock = flock.New(path + ".lock")
	if locked, err := lock.TryLock(); err != nil {
		return nil, false, errs.BadInput("%w", err)
	} else if !locked {
		return nil, false, errs.BadInput("the session in %s is already running", path)
	}
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return lock, false, nil
	case err == nil && !info.Mode().IsRegular():
		err = errs.BadInput("%s is not a file", path)
	case err == nil && restart:
		err = os.Rename(path, path+".old")
	}
	if err != nil {
		return nil, false, errors.Join(err, lock.Close())
	}
	return lock, !restart, nil
}
