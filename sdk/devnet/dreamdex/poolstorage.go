package dreamdex

import (
	"github.com/ethereum/go-ethereum/common"
	"github.com/holiman/uint256"

	"github.com/vane/vane/sdk/devnet/somnia"
)

// field is some bits of a slot, counted from a struct's first.
type field struct {
	slot         uint64
	shift, width uint
}

// The fields of a pool in PoolLedger.sol, of a Trader there, and of an Entry in OrderBook.sol.
var (
	poolNonce, poolBacking                = field{0, 160, 64}, field{2, 0, 128}
	bookSerial, bookSlots, bookFirstFree  = field{7, 0, 64}, field{7, 64, 24}, field{7, 88, 24}
	bidQueue, askQueue                    = queue{field{8, 0, 24}, field{8, 24, 24}}, queue{field{9, 0, 24}, field{9, 24, 24}}
	traderResting                         = field{0, 8, 32}
	entryOwner, entrySerial               = field{0, 0, 160}, field{0, 160, 64}
	entryKind, entrySlot                  = field{0, 224, 8}, field{0, 232, 24}
	entryPrice, entryExpiry               = field{1, 0, 64}, field{1, 64, 64}
	entryPrevious, entryNext              = field{1, 192, 24}, field{1, 216, 24}
	entryFullQuantity, entryRemaining     = field{2, 0, 128}, field{2, 128, 128}
	entryLocked, entryNonce, wholeOfASlot = field{3, 0, 128}, field{3, 128, 64}, field{0, 0, 256}
)

const firstEntrySlot, entrySize = 10, 4

type queue struct{ first, last field }

// record is a struct in a contract's storage.
type record struct {
	system  *somnia.System
	address common.Address
	base    common.Hash
}

func (f field) mask() (ones uint256.Int) {
	ones.SetAllOne().Rsh(&ones, 256-f.width).Lsh(&ones, f.shift)
	return ones
}

func (r record) load(f field) (value uint256.Int) {
	stored, mask := r.system.Storage(r.address, offset(r.base, f.slot)), f.mask()
	value.SetBytes32(stored[:]).And(&value, &mask).Rsh(&value, f.shift)
	return value
}

// update is a new value for a field.
type update struct {
	field
	value *uint256.Int
}

// store writes fields that share a slot.
func (r record) store(updates ...update) {
	key := offset(r.base, updates[0].slot)
	stored := r.system.Storage(r.address, key)
	bits := new(uint256.Int).SetBytes32(stored[:])
	for _, u := range updates {
		others := u.mask()
		bits.And(bits, others.Not(&others)).Or(bits, new(uint256.Int).Lsh(u.value, u.shift))
	}
	r.system.SetStorage(r.address, key, bits.Bytes32())
}

func (f field) to(value uint64) update { return update{f, uint256.NewInt(value)} }

func (r record) get(f field) uint64        { return r.load(f)[0] }
func (r record) set(f field, value uint64) { r.store(f.to(value)) }
func (r record) add(f field, n *uint256.Int) {
	sum := r.load(f)
	r.store(update{f, sum.Add(&sum, n)})
}

// poolStorage places and removes the house maker's orders as OrderBook.sol does, without running the
// pool's code. Their escrow is created for them and never taken back, which no trader can tell.
type poolStorage struct {
	record
	profile *profile
}

var houseNumber = new(uint256.Int).SetBytes(houseMaker[:])

func (v *Venue) storageOf(pool common.Address) poolStorage {
	return poolStorage{record{system: v.system, address: pool}, &v.profile}
}

func (p poolStorage) entry(slot uint64) record {
	return record{p.system, p.address, word(firstEntrySlot + entrySize*slot)}
}

// link makes two entries neighbours. Slot 0 stands for an end of the queue.
func (p poolStorage) link(q queue, ahead, behind uint64) {
	if ahead == 0 {
		p.set(q.first, behind)
	} else {
		p.entry(ahead).set(entryNext, behind)
	}
	if behind == 0 {
		p.set(q.last, ahead)
	} else {
		p.entry(behind).set(entryPrevious, ahead)
	}
}

func (p poolStorage) removeQuotes() {
	for _, q := range []queue{bidQueue, askQueue} {
		for slot, next := p.get(q.first), uint64(0); slot != 0; slot = next {
			e := p.entry(slot)
			if next = e.get(entryNext); e.load(entryOwner) != *houseNumber {
				continue
			}
			p.link(q, e.get(entryPrevious), next)
			e.store(entryOwner.to(0), entrySerial.to(0))
			if slot == p.get(bookSlots) {
				p.set(bookSlots, slot-1)
			} else {
				e.set(entryNext, p.get(bookFirstFree))
				p.set(bookFirstFree, slot)
			}
		}
	}
}

// placeQuotes is for a book that crosses no resting order.
func (p poolStorage) placeQuotes(b book, expiryNs uint64) {
	nonce, milli := p.get(poolNonce), uint256.NewInt(p.profile.milli())
	collateral, offered := new(uint256.Int), new(uint256.Int)
	for i, l := range append(b.Bids[:len(b.Bids):len(b.Bids)], b.Asks...) {
		quantity := new(uint256.Int).Mul(milli, uint256.NewInt(uint64(l.Size)))
		q, kind, locked := askQueue, sellYes, new(uint256.Int)
		if i < len(b.Bids) {
			q, kind = bidQueue, buyYes
			collateral.Add(collateral, locked.Div(locked.Mul(quantity, uint256.NewInt(uint64(l.Price))), uint256.NewInt(par)))
		} else {
			offered.Add(offered, quantity)
		}
		price := uint64(l.Price) * milli.Uint64()
		slot := p.insert(q, price)
		e, serial := p.entry(slot), p.get(bookSerial)+1
		p.set(bookSerial, serial)
		e.store(update{entryOwner, houseNumber}, entrySerial.to(serial), entryKind.to(uint64(kind)), entrySlot.to(slot))
		e.store(entryPrice.to(price), entryExpiry.to(expiryNs))
		e.store(update{entryFullQuantity, quantity}, update{entryRemaining, quantity})
		e.store(update{entryLocked, locked}, entryNonce.to(nonce))
	}
	record{p.system, p.address, entry(tradersSlot, word(nonce), padded(houseMaker))}.set(traderResting, uint64(len(b.Bids)+len(b.Asks)))
	// The house maker gets as many sets as it offers, since a trader would otherwise pay to create its balances.
	backing := new(uint256.Int).Add(offered, offered)
	p.add(poolBacking, backing)
	record{p.system, p.profile.Collateral, entry(collateralSlot, padded(p.address))}.add(wholeOfASlot, collateral.Add(collateral, backing))
	for _, held := range []struct {
		by   common.Address
		side byte
	}{{p.address, 0}, {houseMaker, 0}, {houseMaker, 1}} {
		record{p.system, outcomeToken, entry(balancesSlot, padded(held.by), outcomeID(p.address, nonce, held.side))}.add(wholeOfASlot, offered)
	}
}

// insert takes a slot, and puts it behind every order with the same or a better price.
func (p poolStorage) insert(q queue, price uint64) uint64 {
	slot := p.get(bookFirstFree)
	if slot == 0 {
		slot = p.get(bookSlots) + 1
		p.set(bookSlots, slot)
	} else {
		p.set(bookFirstFree, p.entry(slot).get(entryNext))
	}
	ahead, behind := p.get(q.last), uint64(0)
	for ; ahead != 0; ahead, behind = p.entry(ahead).get(entryPrevious), ahead {
		if other := p.entry(ahead).get(entryPrice); q == bidQueue && other >= price || q == askQueue && other <= price {
			break
		}
	}
	p.link(q, ahead, slot)
	p.link(q, slot, behind)
	return slot
}
