package dreamdex

import (
	"encoding/binary"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/holiman/uint256"

	"github.com/vane/vane/sdk/devnet/somnia"
)

// registry reads and writes the storage of the venue's contracts directly, as Solidity lays it out.
type registry struct{ *somnia.System }

// The slots of variables in MarketRegistry.sol, OracleAdapter.sol, BinarySettlement.sol, OutcomeToken.sol,
// Collateral.sol and PoolLedger.sol.
var (
	marketIDsSlot   = word(0)
	recordsSlot     = word(2)
	freePoolsSlot   = word(3)
	marketCountSlot = word(4 + 4<<16 + 1)
	answersSlot     = word(1)
	payoutsSlot     = word(1)
	balancesSlot    = word(0)
	collateralSlot  = word(2)
	allowancesSlot  = word(3)
	tradersSlot     = word(6)
)

func (r registry) freePools(creator, collateral common.Address) (length common.Hash, count uint64) {
	length = entry(freePoolsSlot, padded(creator), padded(collateral))
	return length, low64(r.Storage(module, length))
}

func (r registry) takePool(creator, collateral common.Address) (pool common.Address, free bool) {
	length, count := r.freePools(creator, collateral)
	if count == 0 {
		return pool, false
	}
	r.SetStorage(module, length, word(count-1))
	return common.BytesToAddress(r.Storage(module, element(length, count-1)).Bytes()), true
}

func (r registry) freePool(creator, collateral, pool common.Address) {
	length, count := r.freePools(creator, collateral)
	r.SetStorage(module, length, word(count+1))
	r.SetStorage(module, element(length, count), padded(pool))
}

// add writes a stub's record, and returns its id. Its market is the code that real ones are clones of.
func (r registry) add(m *market, origin uint16) uint64 {
	counts := r.Storage(module, marketCountSlot)
	id := low64(counts) + 1
	r.SetStorage(module, marketCountSlot, offset(counts, 1))

	terms := big.NewInt(int64(origin))
	terms.Lsh(terms, 40).Or(terms, big.NewInt(m.expiry())).Lsh(terms, 40).Or(terms, big.NewInt(m.Start)).Lsh(terms, 160).Or(terms, marketLogic.Big())
	record := entry(recordsSlot, word(id))
	r.SetStorage(module, record, record) // any question id will do
	r.SetStorage(module, offset(record, 1), common.BigToHash(terms))
	r.SetStorage(module, offset(record, 2), padded(m.Pool))
	return id
}

// forget removes all that a finished market left on the chain.
func (r registry) forget(m *market) {
	record := entry(recordsSlot, m.id())
	question, terms, hosting := r.Storage(module, record), r.Storage(module, offset(record, 1)), r.Storage(module, offset(record, 2))
	r.ForgetSlots(module, record, offset(record, 1), offset(record, 2))
	if m.Stub {
		return
	}
	address, nonce := common.BytesToAddress(terms[12:]), binary.BigEndian.Uint64(hosting[4:12])
	key := common.BytesToHash(outcomeID(m.Pool, nonce, 0).Bytes()[:31])
	r.ForgetAccount(address)
	r.ForgetSlots(module, entry(marketIDsSlot, padded(address)))
	r.ForgetSlots(adapter, entry(answersSlot, question))
	r.ForgetSlots(settlement, entry(payoutsSlot, key))
	for _, holder := range append(m.Traders, houseMaker, m.Pool) {
		r.ForgetSlots(m.Pool, entry(tradersSlot, word(nonce), padded(holder)))
		balances := entry(balancesSlot, padded(holder))
		for side := range byte(2) {
			r.ForgetSlots(outcomeToken, entry(balances, outcomeID(m.Pool, nonce, side)))
		}
	}
}

func outcomeID(pool common.Address, nonce uint64, side byte) common.Hash {
	return common.BytesToHash(slices.Concat(pool[:], binary.BigEndian.AppendUint64(nil, nonce), []byte{side}))
}

func word(n uint64) common.Hash { return uint256.NewInt(n).Bytes32() }

func padded(address common.Address) common.Hash { return common.BytesToHash(address[:]) }

func low64(h common.Hash) uint64 { return binary.BigEndian.Uint64(h[24:]) }

func offset(h common.Hash, n uint64) common.Hash {
	sum := new(uint256.Int).SetBytes32(h[:])
	return sum.AddUint64(sum, n).Bytes32()
}

// entry is the slot of a mapping's value, or of a nested mapping's.
func entry(slot common.Hash, keys ...common.Hash) common.Hash {
	for _, key := range keys {
		slot = crypto.Keccak256Hash(key[:], slot[:])
	}
	return slot
}

// element is the slot of a dynamic array's element.
func element(slot common.Hash, index uint64) common.Hash {
	return offset(crypto.Keccak256Hash(slot[:]), index)
}
