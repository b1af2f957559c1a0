package somnia

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"sort"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/tracing"
	"github.com/ethereum/go-ethereum/core/vm"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/holiman/uint256"
)

// blockOffset keeps blocks off round times, as on Somnia, so that a Schedule set for a whole
// second is never delivered with the time that it was set for.
const blockOffset = 41 * time.Millisecond

// System is the chain as seen from inside its lock. It may be used only during a callback.
type System struct {
	state       state
	rules       rules
	receiptLog  receiptLog
	keepChanges int
	queue       []Wake
	timers      []timer // in order of block, then of scheduling
	watch       watch

	seed    uint64
	chainID uint64 // as contracts read it
	epoch   int64  // of block 0, in Unix milliseconds
	entropy *rand.PCG
	random  *rand.Rand

	metered, free *vm.EVM
	meter         meter
	untraced      bool
	reactivity    reactivity
	precompiles   vm.PrecompiledContracts

	observers        []func(*Receipt, []Frame)
	refusalObservers []func(Refusal)
	drop             func(Wake) bool
}

type timer struct {
	block uint64
	fn    func(*System)
}

func newSystem(config Config) *System {
	s := &System{
		keepChanges: cmp.Or(config.KeepChanges, 100_000),
		untraced:    config.Untraced,
		state:       newState(),
		rules:       defaultRules(),
		receiptLog:  newReceiptLog(config.KeepReceipts, cmp.Or(config.KeepSystemReceipts, 5_000)),
		seed:        config.Seed,
		chainID:     ChainID,
		epoch:       cmp.Or(config.Genesis, DefaultGenesis).Add(blockOffset).UnixMilli(),
		entropy:     rand.NewPCG(config.Seed, ChainID),
	}
	s.random = rand.New(s.entropy)
	if config.Origin != nil {
		s.startFrom(config.Origin)
	}
	s.buildEVMs()
	return s
}

// Block is the number of the block being mined or, between blocks, of the newest.
func (s *System) Block() uint64 { return s.state.block }

// Now is the time of Block.
func (s *System) Now() time.Time { return s.TimeOf(s.Block()) }

// TimeOf is the time of any block.
func (s *System) TimeOf(block uint64) time.Time {
	return time.UnixMilli(s.epoch + int64(block)*BlockTime.Milliseconds()).UTC()
}

// blockAt is the first block whose time is at least the given Unix milliseconds.
func (s *System) blockAt(millis int64) uint64 {
	if millis <= s.epoch {
		return 0
	}
	return uint64((millis-s.epoch-1)/BlockTime.Milliseconds() + 1)
}

// BlockHash is a block's hash. Its last eight bytes are the block's number.
func (s *System) BlockHash(block uint64) common.Hash {
	hash := s.digest(block, never)
	binary.BigEndian.PutUint64(hash[24:], block)
	return hash
}

func (s *System) digest(block, index uint64) common.Hash {
	var preimage [24]byte
	for i, n := range [...]uint64{s.seed, block, index} {
		binary.BigEndian.PutUint64(preimage[8*i:], n)
	}
	return crypto.Keccak256Hash(preimage[:])
}

// BaseFee is the base price of gas in wei.
func (s *System) BaseFee() uint64 { return s.rules.baseFee }

// At runs fn at the start of the first later block whose time is at least t. Callbacks that fall
// in one block run in the order in which they were scheduled.
func (s *System) At(t time.Time, fn func(*System)) {
	block := max(s.blockAt(t.UnixMilli()), s.Block()+1)
	i := sort.Search(len(s.timers), func(i int) bool { return s.timers[i].block > block })
	s.timers = slices.Insert(s.timers, i, timer{block, fn})
}

// mine runs a block, with body, if there is one, in the place of its user transactions.
func (s *System) mine(block uint64, body func()) {
	s.state.block = block
	for len(s.timers) > 0 && s.timers[0].block <= block {
		fn := s.timers[0].fn
		s.timers = s.timers[1:]
		fn(s)
	}
	if body != nil {
		body()
	}
	s.matchSystemEvents()
	s.deliverWakes()
	s.state.journal.trim(s.keepChanges)
}

// nextBusyBlock is the first later block in which anything is due.
func (s *System) nextBusyBlock() uint64 {
	next := min(s.nextSystemEvent(), s.nextWake())
	if len(s.timers) > 0 {
		next = min(next, s.timers[0].block)
	}
	return max(next, s.Block()+1)
}

// OldestBlock is the oldest block whose state AsOf can still rebuild.
func (s *System) OldestBlock() uint64 { return s.state.journal.oldest }

// AsOf runs fn, which must only read and call, on the chain as it was at the end of a block. The
// last Config.KeepChanges changes to the state can be undone for it, however many blocks they span.
func (s *System) AsOf(block uint64, fn func()) error {
	head := s.Block()
	if block > head {
		return fmt.Errorf("block %d does not exist yet: the newest is %d", block, head)
	}
	if oldest := s.OldestBlock(); block < oldest {
		return fmt.Errorf("the state of block %d is no longer kept: the oldest is %d", block, oldest)
	}
	s.state.block = block
	defer func() { s.state.block = head }()
	if block >= max(s.state.journal.lastBlock(), s.receiptLog.lastBlock()) {
		// Nothing has happened since, so watchers can still bring that block up to date.
		fn()
	} else {
		s.watch.inPast = true
		defer func() { s.watch.inPast = false }()
		s.state.asOf(block, fn)
	}
	return nil
}

// Balance returns an account's balance in wei.
func (s *System) Balance(address common.Address) *big.Int { return s.state.GetBalance(address).ToBig() }

// SetBalance sets an account's balance. It panics if wei does not fit 256 bits.
func (s *System) SetBalance(address common.Address, wei *big.Int) {
	s.state.setBalance(address, uint256.MustFromBig(wei))
}

// Nonce returns an account's nonce.
func (s *System) Nonce(address common.Address) uint64 { return s.state.GetNonce(address) }

// Code returns an account's code, which the caller must not modify.
func (s *System) Code(address common.Address) []byte { return s.state.GetCode(address) }

// SetCode replaces an account's code.
func (s *System) SetCode(address common.Address, code []byte) {
	s.state.SetCode(address, code, tracing.CodeChangeUnspecified)
}

// Storage reads a slot without warming it.
func (s *System) Storage(address common.Address, key common.Hash) common.Hash {
	stored, _ := s.state.slot(address, key)
	return stored.Value
}

// SetStorage writes a slot.
func (s *System) SetStorage(address common.Address, key, value common.Hash) {
	s.state.SetState(address, key, value)
}
