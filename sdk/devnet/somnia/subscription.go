package somnia

import (
	"math"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/holiman/uint256"
)

// Precompile is the address of the reactivity precompile, and the emitter of system events.
var Precompile = common.HexToAddress("0x0100")

// Topic 0 of the three system events.
var (
	BlockTick = crypto.Keccak256Hash([]byte("BlockTick(uint64)"))
	EpochTick = crypto.Keccak256Hash([]byte("EpochTick(uint64,uint64)"))
	Schedule  = crypto.Keccak256Hash([]byte("Schedule(uint256)"))
)

// SubscriptionData is the argument of the precompile's subscribe. A zero filter field matches anything.
type SubscriptionData struct {
	EventTopics             [4][32]byte
	Origin, Caller, Emitter common.Address
	HandlerContractAddress  common.Address
	HandlerFunctionSelector [4]byte
	PriorityFeePerGas       uint64
	MaxFeePerGas            uint64
	GasLimit                uint64
	IsGuaranteed            bool
	IsCoalesced             bool
}

// Subscription is a subscription that the chain lists.
type Subscription struct {
	SubscriptionData
	ID    uint64
	Owner common.Address
	// Due is the block in which a one-shot fires. It is 0 for a recurring subscription, and the
	// largest uint64 for a one-shot that has fired or never will.
	Due uint64
}

// Subscriptions lists an owner's subscriptions, oldest first.
func (s *System) Subscriptions(owner common.Address) (list []Subscription) {
	for _, sub := range s.state.subscriptions {
		if sub.Owner == owner {
			list = append(list, *sub)
		}
	}
	return list
}

// Subscription looks a subscription up by id.
func (s *System) Subscription(id uint64) (Subscription, bool) {
	if sub := s.state.subscription(id); sub != nil {
		return *sub, true
	}
	return Subscription{}, false
}

func (d *SubscriptionData) matches(origin, emitter common.Address, topics []common.Hash) bool {
	if !d.accepts(origin, emitter) {
		return false
	}
	for i, want := range d.EventTopics {
		if want != [32]byte{} && (i >= len(topics) || topics[i] != want) {
			return false
		}
	}
	return true
}

func (d *SubscriptionData) accepts(origin, emitter common.Address) bool {
	var anyone common.Address
	return (d.Emitter == anyone || d.Emitter == emitter) && (d.Origin == anyone || d.Origin == origin)
}

func (d *SubscriptionData) matchesSystemEvents() bool { return d.accepts(common.Address{}, Precompile) }

// oneShotBlock returns the block that a filter names, if it names a single system event.
func (s *System) oneShotBlock(d *SubscriptionData) (block uint64, oneShot bool) {
	if !d.matchesSystemEvents() {
		return 0, false
	}
	// The cap is far beyond any reachable block, and keeps the arithmetic from overflowing.
	n := uint64(math.MaxInt64 / EpochBlocks)
	if named := new(uint256.Int).SetBytes32(d.EventTopics[1][:]); named.LtUint64(n) {
		n = named.Uint64()
	}
	switch common.Hash(d.EventTopics[0]) {
	case Schedule:
		return s.blockAt(int64(n)), true
	case BlockTick:
		return n, n != 0
	case EpochTick:
		return s.epochTickBlock(n), n != 0
	}
	return 0, false
}

func (s *System) epochTickBlock(epoch uint64) uint64 {
	if s.rules.epochTickNextBlock {
		return (epoch + 1) * EpochBlocks
	}
	return (epoch+1)*EpochBlocks - 1
}

// nextEpoch is the first epoch whose tick is not before the block.
func (s *System) nextEpoch(block uint64) uint64 {
	epoch := block / EpochBlocks
	if epoch > 0 && s.epochTickBlock(epoch-1) >= block {
		epoch--
	}
	return epoch
}

// nextSystemEvent is the first later block with a system event that somebody may be waiting for.
func (s *System) nextSystemEvent() uint64 {
	next, following := uint64(never), s.Block()+1
	for _, sub := range s.state.subscriptions {
		switch topic := sub.EventTopics[0]; {
		case sub.Due != 0:
			next = min(next, sub.Due)
		case !sub.matchesSystemEvents():
		case topic == BlockTick, sub.EventTopics == [4][32]byte{}:
			return following
		case topic == EpochTick:
			next = min(next, s.epochTickBlock(s.nextEpoch(following)))
		}
	}
	return next
}

// matchSystemEvents queues the wakes for the end of the current block.
func (s *System) matchSystemEvents() {
	block := s.Block()
	ticks := [][]common.Hash{{BlockTick, word(block)}}
	if epoch := s.nextEpoch(block); s.epochTickBlock(epoch) == block {
		ticks = append(ticks, []common.Hash{EpochTick, word(epoch), word(block)})
	}
	var fired []*Subscription
	for _, sub := range s.state.subscriptions {
		if sub.Due != 0 && sub.Due <= block {
			fired = append(fired, sub)
		}
		// A filter without topic 0 matches ticks only if it names no topic at all.
		if sub.Due != 0 || sub.EventTopics[0] == [32]byte{} && sub.EventTopics != [4][32]byte{} {
			continue
		}
		for _, topics := range ticks {
			if sub.matches(common.Address{}, Precompile, topics) {
				s.enqueue(Wake{Subscription: *sub, Emitter: Precompile, Topics: topics})
			}
		}
	}
	for _, sub := range fired {
		topics := []common.Hash{sub.EventTopics[0], sub.EventTopics[1]}
		if topics[0] == EpochTick {
			topics = append(topics, word(block))
		}
		sub.Due = never
		s.enqueue(Wake{Subscription: *sub, Emitter: Precompile, Topics: topics, OneShot: true})
	}
}

func word(n uint64) common.Hash { return uint256.NewInt(n).Bytes32() }
