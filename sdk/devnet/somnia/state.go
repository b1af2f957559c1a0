package somnia

import (
	"cmp"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/holiman/uint256"
)

// state is the world state on flat maps. go-ethereum's own cannot tell a cleared slot from one
// never written, nor when either was last used, and Somnia's prices depend on both.
type state struct {
	accounts      map[common.Address]*account
	recent        *account              // the last account looked up, which is nearly always the next
	codes         map[common.Hash]*code // equal code is stored once
	subscriptions []*Subscription       // in order of id
	lastID        uint64
	coldness      coldness
	fork          *fork // nil unless the chain is a fork

	block   uint64 // the block being executed or, between blocks, the newest
	journal journal
	tx      txState
}

type account struct {
	address common.Address
	balance uint256.Int
	nonce   uint64
	code    *code
	slots   storage // every slot that has ever held a non-zero value
	used    uint64
}

type code struct {
	bytes []byte
	hash  common.Hash
}

var noCode = &code{hash: types.EmptyCodeHash}

// coldness decides which state is cold. Accounts and slots carry the block in which they were last used.
type coldness struct {
	coldBefore uint64 // whatever was last used before this block is cold
	idle       uint64 // blocks without use after which state goes cold; 0 for never
	idleFrom   uint64 // idleness is counted from this block
}

func newState() state {
	return state{accounts: map[common.Address]*account{}, codes: map[common.Hash]*code{}}
}

func (s *state) cold(used uint64) bool {
	c := &s.coldness
	return used < c.coldBefore || c.idle > 0 && max(used, c.idleFrom)+c.idle < s.block
}

// stamp is the mark that using an account or slot now leaves on it.
func (s *state) stamp() uint64 { return max(s.block, s.coldness.coldBefore) }

// needsStamp keeps reads from writing to the journal when their mark could never matter.
func (s *state) needsStamp(used uint64) bool {
	return used < s.coldness.coldBefore || s.coldness.idle > 0 && used < s.block
}

// account returns nil if the account does not exist.
func (s *state) account(address common.Address) *account {
	if s.recent == nil || s.recent.address != address {
		s.recent = s.accounts[address]
		if s.recent == nil && s.fork != nil {
			s.recent = s.inheritAccount(address)
		}
	}
	return s.recent
}

func (s *state) ensureAccount(address common.Address) *account {
	a := s.account(address)
	if a == nil {
		a = &account{address: address, code: noCode, used: s.stamp()}
		s.apply(change{kind: accountChange, account: a})
	}
	return a
}

func (s *state) warmAccount(a *account) {
	if a != nil && s.needsStamp(a.used) {
		s.apply(change{kind: usedChange, account: a, number: s.stamp()})
	}
}

func (s *state) slot(address common.Address, key common.Hash) (slot, bool) {
	a := s.account(address)
	if a == nil {
		return slot{}, false
	}
	stored, exists := a.slots.get(key)
	if !exists && s.fork != nil {
		return s.fork.slot(address, key)
	}
	return stored, exists
}

func (s *state) setSlot(address common.Address, key, value common.Hash) {
	s.apply(change{kind: slotChange, account: s.ensureAccount(address), key: key, value: value, number: s.stamp(), exists: true})
}

func (s *state) setBalance(address common.Address, balance *uint256.Int) {
	s.apply(change{kind: balanceChange, account: s.ensureAccount(address), value: balance.Bytes32()})
}

func (s *state) intern(bytes []byte) *code {
	hash := crypto.Keccak256Hash(bytes)
	if s.codes[hash] == nil {
		s.codes[hash] = &code{slices.Clone(bytes), hash}
	}
	return s.codes[hash]
}

func (s *state) findSubscription(id uint64) (index int, found bool) {
	return slices.BinarySearchFunc(s.subscriptions, id, func(sub *Subscription, id uint64) int {
		return cmp.Compare(sub.ID, id)
	})
}

// subscription returns nil if the id is not listed.
func (s *state) subscription(id uint64) *Subscription {
	if i, found := s.findSubscription(id); found {
		return s.subscriptions[i]
	}
	return nil
}

func (s *state) addSubscription(sub *Subscription) {
	sub.ID = s.lastID + 1
	s.apply(change{kind: lastIDChange, number: sub.ID})
	s.apply(change{kind: subscriptionChange, subscription: sub})
}

func (s *state) removeSubscription(id uint64) {
	if sub := s.subscription(id); sub != nil {
		s.apply(change{kind: subscriptionChange, subscription: sub})
	}
}
