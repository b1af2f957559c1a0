package somnia

import (
	"slices"

	"github.com/ethereum/go-ethereum/common"
)

// Watcher keeps a contract up to date lazily, only when somebody is about to read it.
//
// When a metered transaction, wake or call reaches a stale contract, it is rolled back, Refresh
// runs, and it starts again. What Refresh does is therefore kept even if the caller reverts.
// Refreshing for a call adds to the block that the call reads, and mines no new one.
type Watcher interface {
	// Stale is asked in the middle of execution, before a call of any kind with this input. It
	// must not run code, write state or keep the input.
	Stale(s *System, address common.Address, input []byte) bool
	// Refresh runs at most once for each address and transaction.
	Refresh(s *System, address common.Address)
}

// Watch sets the watcher of an address. Nil removes it.
func (s *System) Watch(address common.Address, w Watcher) {
	if w == nil {
		delete(s.watch.watchers, address)
		return
	}
	if s.watch.watchers == nil {
		s.watch.watchers = map[common.Address]Watcher{}
	}
	s.watch.watchers[address] = w
}

// WatchPast sets the watcher of every address for calls at past blocks. Its Refresh must change nothing
// but the chain's state, through [System.Apply], and that is discarded after the call.
func (s *System) WatchPast(w Watcher) { s.watch.past = w }

// BeforeWakes calls fn before each block's wakes. It can refresh a contract that they are likely to
// reach, which saves starting one again.
func (s *System) BeforeWakes(fn func(*System)) { s.watch.beforeWakes = fn }

type watch struct {
	beforeWakes func(*System)
	watchers    map[common.Address]Watcher
	past        Watcher
	inPast      bool
	off         bool
	refreshed   []common.Address // for the running transaction
	stale       *common.Address  // what interrupted it
}

func (w *watch) of(address common.Address) Watcher {
	if w.inPast {
		return w.past
	}
	return w.watchers[address]
}

// interrupts reports whether the running transaction must stop for a refresh.
func (w *watch) interrupts(s *System, address common.Address, input []byte) bool {
	watcher := w.of(address)
	if watcher == nil || w.off || slices.Contains(w.refreshed, address) || !watcher.Stale(s, address, input) {
		return false
	}
	stale := address
	w.stale = &stale
	return true
}

func (w *watch) paused(fn func()) {
	defer func(off bool) { w.off = off }(w.off)
	w.off = true
	fn()
}

// run executes a metered transaction, starting again each time it reaches a stale contract. The
// caller keeps its changes, or discards them by undoing to the outcome's start.
func (s *System) run(t *transaction) outcome {
	var refreshed []common.Address
	s.meter.untraced = s.untraced
	for {
		s.watch.refreshed = refreshed
		result := s.batchingReads(func() outcome { return s.attempt(t) })
		stale, abandoned := s.watch.stale, s.meter.abandoned
		if stale == nil && !abandoned {
			return result
		}
		s.watch.stale, s.meter.abandoned = nil, false
		if s.state.undo(result.start); stale == nil {
			continue
		}
		s.meter.untraced = s.untraced
		refreshed = append(refreshed, *stale)
		s.watch.paused(func() { s.watch.of(*stale).Refresh(s, *stale) })
	}
}
