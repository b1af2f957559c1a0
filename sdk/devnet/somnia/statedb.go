package somnia

import (
	"slices"

	"github.com/ethereum/go-ethereum/common"
	gethstate "github.com/ethereum/go-ethereum/core/state"
	"github.com/ethereum/go-ethereum/core/stateless"
	"github.com/ethereum/go-ethereum/core/tracing"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/core/types/bal"
	"github.com/ethereum/go-ethereum/params"
	"github.com/holiman/uint256"
)

// This file makes state a vm.StateDB.

// txState is what lives only as long as one transaction.
type txState struct {
	logs       []*types.Log
	transient  map[transientKey]common.Hash
	overwrites []transientWrite
	created    []common.Address
	destructed []common.Address
	revisions  []revision
}

type transientKey struct {
	address common.Address
	key     common.Hash
}

type transientWrite struct {
	at  transientKey
	old common.Hash
}

type revision struct{ changes, logs, overwrites, destructed int }

// endTx deletes self-destructed contracts and returns the transaction's logs.
func (s *state) endTx() []*types.Log {
	for _, address := range s.tx.destructed {
		if a := s.account(address); a != nil {
			s.apply(change{kind: accountChange, account: a})
		}
	}
	logs := s.tx.logs
	s.tx = txState{revisions: s.tx.revisions[:0]}
	return logs
}

func (s *state) Snapshot() int {
	tx := &s.tx
	// Calls are nearly free on Somnia, so a runaway loop of them must not take memory for each.
	now := revision{len(s.journal.changes), len(tx.logs), len(tx.overwrites), len(tx.destructed)}
	if n := len(tx.revisions); n == 0 || tx.revisions[n-1] != now {
		tx.revisions = append(tx.revisions, now)
	}
	return len(tx.revisions) - 1
}

func (s *state) RevertToSnapshot(id int) {
	tx := &s.tx
	r := tx.revisions[id]
	s.undo(r.changes)
	for _, write := range slices.Backward(tx.overwrites[r.overwrites:]) {
		tx.transient[write.at] = write.old
	}
	tx.logs, tx.overwrites = tx.logs[:r.logs], tx.overwrites[:r.overwrites]
	tx.destructed, tx.revisions = tx.destructed[:r.destructed], tx.revisions[:id+1]
}

func (s *state) Exist(address common.Address) bool { return s.account(address) != nil }
func (s *state) Empty(address common.Address) bool { return s.account(address) == nil }

// CreateAccount has nothing to do: an account comes to exist when it is first written.
func (s *state) CreateAccount(common.Address) {}

func (s *state) CreateContract(address common.Address) { s.tx.created = append(s.tx.created, address) }

func (s *state) IsNewContract(address common.Address) bool {
	return slices.Contains(s.tx.created, address)
}

func (s *state) SelfDestruct(address common.Address) {
	s.tx.destructed = append(s.tx.destructed, address)
}

func (s *state) HasSelfDestructed(address common.Address) bool {
	return slices.Contains(s.tx.destructed, address)
}

func (s *state) GetBalance(address common.Address) *uint256.Int {
	if a := s.account(address); a != nil {
		return a.balance.Clone()
	}
	return new(uint256.Int)
}

func (s *state) AddBalance(address common.Address, amount *uint256.Int, _ tracing.BalanceChangeReason) uint256.Int {
	old := s.GetBalance(address)
	if !amount.IsZero() {
		s.setBalance(address, new(uint256.Int).Add(old, amount))
	}
	return *old
}

func (s *state) SubBalance(address common.Address, amount *uint256.Int, reason tracing.BalanceChangeReason) uint256.Int {
	return s.AddBalance(address, new(uint256.Int).Neg(amount), reason)
}

func (s *state) GetNonce(address common.Address) uint64 {
	if a := s.account(address); a != nil {
		return a.nonce
	}
	return 0
}

func (s *state) SetNonce(address common.Address, nonce uint64, _ tracing.NonceChangeReason) {
	s.apply(change{kind: nonceChange, account: s.ensureAccount(address), number: nonce})
}

func (s *state) GetCode(address common.Address) []byte {
	if a := s.account(address); a != nil {
		return a.code.bytes
	}
	return nil
}

func (s *state) GetCodeSize(address common.Address) int { return len(s.GetCode(address)) }

func (s *state) GetCodeHash(address common.Address) common.Hash {
	if a := s.account(address); a != nil {
		return a.code.hash
	}
	return common.Hash{}
}

func (s *state) SetCode(address common.Address, bytes []byte, _ tracing.CodeChangeReason) []byte {
	old := s.GetCode(address)
	s.apply(change{kind: codeChange, account: s.ensureAccount(address), code: s.intern(bytes)})
	return old
}

func (s *state) GetState(address common.Address, key common.Hash) common.Hash {
	stored, exists := s.slot(address, key)
	return s.use(address, key, stored, exists, stored.Value)
}

func (s *state) SetState(address common.Address, key, value common.Hash) common.Hash {
	stored, exists := s.slot(address, key)
	return s.use(address, key, stored, exists, value)
}

// use leaves a value in a slot that has just been looked up, marks the slot as used, and returns what it held.
func (s *state) use(address common.Address, key common.Hash, stored slot, exists bool, value common.Hash) common.Hash {
	if value != stored.Value || exists && s.needsStamp(stored.Used) {
		s.setSlot(address, key, value)
	}
	return stored.Value
}

func (s *state) GetTransientState(address common.Address, key common.Hash) common.Hash {
	return s.tx.transient[transientKey{address, key}]
}

func (s *state) SetTransientState(address common.Address, key, value common.Hash) {
	tx, at := &s.tx, transientKey{address, key}
	if tx.transient == nil {
		tx.transient = map[transientKey]common.Hash{}
	}
	tx.overwrites = append(tx.overwrites, transientWrite{at, tx.transient[at]})
	tx.transient[at] = value
}

func (s *state) AddLog(log *types.Log) { s.tx.logs = append(s.tx.logs, log) }

// The EVM asks the next three only to price an opcode. The answers (warm, already modified) make
// it charge its lowest price, 100 gas, to which the meter adds Somnia's.

func (s *state) AddressInAccessList(address common.Address) bool {
	s.warmAccount(s.account(address))
	return true
}

func (s *state) SlotInAccessList(common.Address, common.Hash) (bool, bool) { return true, true }

func (s *state) GetStateAndCommittedState(common.Address, common.Hash) (common.Hash, common.Hash) {
	return common.Hash{}, common.MaxHash
}

// Somnia has no refunds or access lists, and the devnet has no tries or witnesses.

func (s *state) AddRefund(uint64)                                       {}
func (s *state) SubRefund(uint64)                                       {}
func (s *state) GetRefund() uint64                                      { return 0 }
func (s *state) Touch(common.Address)                                   {}
func (s *state) AddAddressToAccessList(common.Address)                  {}
func (s *state) AddSlotToAccessList(common.Address, common.Hash)        {}
func (s *state) AddPreimage(common.Hash, []byte)                        {}
func (s *state) Witness() *stateless.Witness                            { return nil }
func (s *state) AccessEvents() *gethstate.AccessEvents                  { return nil }
func (s *state) Finalise(params.Rules) *bal.ConstructionBlockAccessList { return nil }
func (s *state) SetTxContext(common.Hash, int, uint32)                  {}
func (s *state) Prepare(params.Rules, common.Address, common.Address, *common.Address, []common.Address, types.AccessList) {
}
