package settings

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"

	"github.com/vane/vane/internal/send"
)

const (
	// blockLife is how long a block that one command saw binds the next. No usable node lags by more.
	blockLife = 10 * time.Minute
	// paymentLife is how long an interrupted command can be finished by running it again.
	paymentLife = 24 * time.Hour
)

// ChainState is a directory in which commands leave what the next ones need to know about one chain.
type ChainState string

// StateOf names a chain's directory.
func StateOf(home string, chainID uint64) ChainState {
	return ChainState(filepath.Join(home, "chains", strconv.FormatUint(chainID, 10)))
}

// Path is that of a file in the directory.
func (c ChainState) Path(name string) string { return filepath.Join(string(c), name) }

// Write replaces a file in the directory whole or not at all.
func (c ChainState) Write(name string, data []byte) error {
	if err := os.MkdirAll(string(c), 0o700); err != nil {
		return err
	}
	return atomic.WriteFile(c.Path(name), bytes.NewReader(data))
}

// Block is the newest block that a command has lately seen, or zero.
func (c ChainState) Block() uint64 {
	if info, err := os.Stat(c.Path("block")); err != nil || time.Since(info.ModTime()) > blockLife {
		return 0
	}
	text, _ := os.ReadFile(c.Path("block"))
	block, _ := strconv.ParseUint(string(text), 10, 64)
	return block
}

// SetBlock records the newest block that has been seen.
func (c ChainState) SetBlock(block uint64) error {
	return c.Write("block", strconv.AppendUint(nil, block, 10))
}

// Account is one command's exclusive use of a key on a chain. It implements send.Journal.
type Account struct {
	// OnResume is called with each payment of an interrupted command that this one takes over.
	OnResume func(*send.Signed)

	state ChainState
	name  string
	lock  *flock.Flock
	// others are the payments of interrupted commands, and own those of this one.
	others, own []payment
}

type payment struct {
	At          time.Time    `json:"at"`
	Transaction *send.Signed `json:"transaction"`
}

// LockAccount waits until no other command is using an account, and calls waiting first if one is.
func (c ChainState) LockAccount(ctx context.Context, account common.Address, waiting func()) (*Account, error) {
	if err := os.MkdirAll(string(c), 0o700); err != nil {
		return nil, err
	}
	a := &Account{state: c, name: account.Hex() + ".json", lock: flock.New(c.Path(account.Hex() + ".lock"))}
	locked, err := a.lock.TryLock()
	if err == nil && !locked {
		waiting()
		_, err = a.lock.TryLockContext(ctx, 20*time.Millisecond)
	}
	if err != nil {
		return nil, err
	}
	data, err := os.ReadFile(c.Path(a.name))
	if err == nil {
		err = json.Unmarshal(data, &a.others)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, errors.Join(fmt.Errorf("%s: %w", c.Path(a.name), err), a.lock.Close())
	}
	a.others = slices.DeleteFunc(a.others, func(p payment) bool { return p.Transaction == nil || time.Since(p.At) > paymentLife })
	return a, nil
}

// Earlier implements send.Journal.
func (a *Account) Earlier(same func(*send.Signed) bool) *send.Signed {
	i := slices.IndexFunc(a.others, func(p payment) bool { return same(p.Transaction) })
	if i < 0 {
		return nil
	}
	found := a.others[i]
	a.own, a.others = append(a.own, found), slices.Delete(a.others, i, i+1)
	a.OnResume(found.Transaction)
	return found.Transaction
}

// Record implements send.Journal.
func (a *Account) Record(signed *send.Signed) error {
	a.own = append(a.own, payment{time.Now(), signed})
	return a.save(slices.Concat(a.others, a.own))
}

// Release lets another command use the account. If this one finished, its payments are forgotten.
func (a *Account) Release(finished bool) (err error) {
	if finished && len(a.own) > 0 {
		err = a.save(a.others)
	}
	return errors.Join(err, a.lock.Close())
}

func (a *Account) save(payments []payment) error {
	if len(payments) == 0 {
		return os.Remove(a.state.Path(a.name))
	}
	data, err := json.Marshal(payments)
	if err != nil {
		return err
	}
	return a.state.Write(a.name, data)
}
