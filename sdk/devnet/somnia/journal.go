package somnia

import (
	"slices"
	"sort"
)

// journal lists recent changes, oldest first. It undoes failed frames and serves past blocks.
type journal struct {
	changes []change
	oldest  uint64 // the oldest block whose state can still be rebuilt
}

type changeKind uint8

const (
	accountChange changeKind = iota
	balanceChange
	nonceChange
	codeChange
	usedChange
	slotChange
	subscriptionChange
	lastIDChange
)

// change holds the version of one item that is not in the state: the new one until it is
// applied, the old one after. Swapping the two therefore both does and undoes it.
type change struct {
	kind         changeKind
	exists       bool
	block        uint64
	account      *account
	code         *code
	subscription *Subscription
	key, value   [32]byte
	number       uint64
}

func (s *state) apply(c change) {
	c.block = s.block
	s.swap(&c)
	s.journal.changes = append(s.journal.changes, c)
}

func (s *state) swap(c *change) {
	a := c.account
	switch c.kind {
	case accountChange:
		if s.accounts[a.address] == a {
			delete(s.accounts, a.address)
		} else {
			s.accounts[a.address] = a
		}
		s.recent = nil
	case balanceChange:
		old := a.balance.Bytes32()
		a.balance.SetBytes32(c.value[:])
		c.value = old
	case nonceChange:
		a.nonce, c.number = c.number, a.nonce
	case codeChange:
		a.code, c.code = c.code, a.code
	case usedChange:
		a.used, c.number = c.number, a.used
	case slotChange:
		old, existed := a.slots.get(c.key)
		if c.exists {
			a.slots.put(c.key, slot{c.value, c.number})
		} else {
			a.slots.remove(c.key)
		}
		c.value, c.number, c.exists = old.Value, old.Used, existed
	case subscriptionChange:
		if i, found := s.findSubscription(c.subscription.ID); found {
			s.subscriptions = slices.Delete(s.subscriptions, i, i+1)
		} else {
			s.subscriptions = slices.Insert(s.subscriptions, i, c.subscription)
		}
	case lastIDChange:
		s.lastID, c.number = c.number, s.lastID
	}
}

// undo discards every change after the first n.
func (s *state) undo(n int) {
	s.rewind(n)
	s.journal.changes = s.journal.changes[:n]
}

func (s *state) rewind(n int) {
	for i := len(s.journal.changes) - 1; i >= n; i-- {
		s.swap(&s.journal.changes[i])
	}
}

// asOf runs fn on the state as it was at the end of a block. Whatever fn changes is discarded.
func (s *state) asOf(block uint64, fn func()) {
	changes := s.journal.changes
	n := sort.Search(len(changes), func(i int) bool { return changes[i].block > block })
	s.rewind(n)
	defer func() {
		s.undo(len(changes))
		for i := n; i < len(changes); i++ {
			s.swap(&s.journal.changes[i])
		}
	}()
	fn()
}

// lastBlock is the newest block that changed anything.
func (j *journal) lastBlock() uint64 {
	if len(j.changes) == 0 {
		return j.oldest
	}
	return j.changes[len(j.changes)-1].block
}

// trim forgets all but at least so many changes. It must not run during a transaction.
func (j *journal) trim(keep int) {
	if len(j.changes) < keep*5/4 {
		return
	}
	n := len(j.changes) - keep
	j.oldest = j.changes[n-1].block
	j.changes = slices.Delete(j.changes, 0, n)
}
