package somnia

import (
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/holiman/uint256"
)

// firstForkedID keeps a fork's subscription ids apart from those that the origin's contracts have stored.
const firstForkedID = 1 << 31

// prefetchGas, at Ethereum's prices, bounds the work spent on guessing what one call will read.
const prefetchGas = 30_000_000

// Origin is another network's state at one block, which a forked chain starts from. The chain calls
// it with its lock held.
//
// Account and Slot answer only from what has been fetched. Otherwise they return false and note the
// request for the next Fetch, so that many travel together.
type Origin interface {
	Head() OriginHead
	Account(address common.Address) (account OriginAccount, fetched bool)
	Slot(address common.Address, key common.Hash) (value common.Hash, fetched bool)
	Fetch() error
}

// OriginHead is the block at which a network was forked.
type OriginHead struct {
	// ChainID is what contracts on the fork read as block.chainid. Transactions are still signed for
	// the devnet's own [ChainID], so none can be replayed on the origin.
	ChainID uint64
	Block   uint64
	Time    time.Time
	BaseFee uint64
}

// OriginAccount is an account without its storage. The zero value is one that does not exist.
type OriginAccount struct {
	Balance *big.Int
	Nonce   uint64
	Code    []byte
}

// fork reads the origin for whatever the chain's own state does not hold.
type fork struct {
	Origin
	// While guessing, what has not been fetched reads as empty, and missed records that.
	guessing, missed bool
	err              error // the fetch that failed, after which the chain's state cannot be trusted
}

// Err is why a forked chain can no longer read its origin. Such a chain has stopped for good.
func (c *Chain) Err() (err error) {
	c.View(func(s *System) { err = s.Err() })
	return err
}

// Err is [Chain.Err].
func (s *System) Err() error {
	if s.state.fork == nil {
		return nil
	}
	return s.state.fork.err
}

// startFrom puts a new chain at its origin's block.
func (s *System) startFrom(origin Origin) {
	head := origin.Head()
	s.state.fork, s.state.lastID = &fork{Origin: origin}, firstForkedID
	s.state.block, s.state.journal.oldest = head.Block, head.Block
	// A header gives whole seconds. The second's last block is never earlier than the real one.
	s.epoch = head.Time.Add(time.Second-BlockTime+blockOffset).UnixMilli() - int64(head.Block)*BlockTime.Milliseconds()
	s.chainID, s.rules.baseFee = head.ChainID, max(head.BaseFee, minBaseFee)
}

// batchingReads runs execute until it has read nothing that was not yet fetched. Each run takes such state
// to be empty, and is undone if it met any. That costs one request for each level of dependent reads,
// where waiting for every read would cost one for each slot.
func (s *System) batchingReads(execute func() outcome) outcome {
	f := s.state.fork
	if f == nil {
		return execute()
	}
	start := len(s.state.journal.changes)
	for f.err == nil {
		f.guessing, f.missed = true, false
		result := execute()
		f.guessing = false
		if !f.missed {
			return result
		}
		s.state.undo(start)
		s.watch.stale = nil
		f.err = f.Fetch()
	}
	return outcome{start: start, err: f.err}
}

// Prefetch fetches what some calls will read from the origin, so that they share their requests. It changes nothing.
func (s *System) Prefetch(calls []Msg) {
	s.batchingReads(func() outcome {
		for _, m := range calls {
			start := len(s.state.journal.changes)
			s.prepare(s.free, m.From, new(uint256.Int))
			s.enter(s.free, m.From, &m, prefetchGas)
			s.state.undo(start)
		}
		return outcome{}
	})
}

// read calls lookUp, and again after a fetch if that is needed and allowed.
func (f *fork) read(lookUp func() (fetched bool)) {
	switch {
	case lookUp() || f.err != nil:
	case f.guessing:
		f.missed = true
	default:
		f.err = f.Fetch()
		lookUp()
	}
}

func (f *fork) account(address common.Address) (account OriginAccount) {
	f.read(func() (fetched bool) {
		account, fetched = f.Account(address)
		return fetched
	})
	return account
}

// inheritAccount copies an account from the origin. That is no change, so the journal does not list it.
func (s *state) inheritAccount(address common.Address) *account {
	from := s.fork.account(address)
	a := &account{address: address, nonce: from.Nonce, code: noCode}
	if from.Balance != nil {
		a.balance = *uint256.MustFromBig(from.Balance)
	}
	if len(from.Code) > 0 {
		a.code = s.intern(from.Code)
	}
	if a.balance.IsZero() && a.nonce == 0 && a.code == noCode {
		return nil
	}
	s.accounts[address] = a
	return a
}

// slot reads the origin's storage. A slot that was cleared there looks like one never written, and so
// is charged the higher price.
func (f *fork) slot(address common.Address, key common.Hash) (stored slot, exists bool) {
	if len(f.account(address).Code) > 0 {
		f.read(func() (fetched bool) {
			stored.Value, fetched = f.Slot(address, key)
			return fetched
		})
	}
	return stored, stored.Value != common.Hash{}
}
