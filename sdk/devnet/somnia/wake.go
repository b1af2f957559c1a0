package somnia

import (
	"cmp"
	"errors"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/holiman/uint256"
)

// reorderBlocks is the longest that the reorder-wakes fault holds a wake back.
const reorderBlocks = 10

// Wake is a match between a subscription and an event, waiting to be delivered.
type Wake struct {
	Subscription Subscription
	Emitter      common.Address
	Topics       []common.Hash
	Data         []byte
	OneShot      bool

	Block uint64 // the first block in which it may run
	Draw  uint64 // breaks ties between equal fees
}

func byPriority(a, b Wake) int {
	return cmp.Or(cmp.Compare(b.Subscription.PriorityFeePerGas, a.Subscription.PriorityFeePerGas), cmp.Compare(a.Draw, b.Draw))
}

func (s *System) matchLog(origin common.Address, log *types.Log) {
	var matched []Wake
	for _, sub := range s.state.subscriptions {
		if sub.Due != never && sub.matches(origin, log.Address, log.Topics) {
			matched = append(matched, Wake{Subscription: *sub, Emitter: log.Address, Topics: log.Topics, Data: log.Data})
		}
	}
	for _, w := range matched {
		s.enqueue(w)
	}
}

func (s *System) enqueue(w Wake) {
	if s.chance(s.rules.dropWakes) || s.drop != nil && s.drop(w) {
		s.lose(&w)
		return
	}
	w.Block, w.Draw = s.Block(), s.random.Uint64()
	if late := uint64(s.rules.lateWakes / BlockTime); late > 0 {
		w.Block += 1 + s.random.Uint64N(late)
	}
	if s.chance(s.rules.reorderWakes) {
		w.Block += 1 + s.random.Uint64N(reorderBlocks)
	}
	s.queue = append(s.queue, w)
}

func (s *System) chance(share float64) bool { return share > 0 && s.random.Float64() < share }

// lose discards a wake. A one-shot goes with it.
func (s *System) lose(w *Wake) {
	if w.OneShot {
		s.state.removeSubscription(w.Subscription.ID)
	}
}

func (s *System) overFeeCap(w *Wake) bool {
	feeCap := w.Subscription.MaxFeePerGas
	return feeCap != 0 && feeCap < s.BaseFee()
}

// readyAt is the first block in which a wake can run at the present base fee.
func (s *System) readyAt(w *Wake) uint64 {
	if s.rules.overFeeCap == capDelay && s.overFeeCap(w) {
		return never
	}
	return w.Block
}

func (s *System) nextWake() uint64 {
	next := uint64(never)
	for i := range s.queue {
		next = min(next, s.readyAt(&s.queue[i]))
	}
	return next
}

// deliverWakes runs the queue, highest fee first, until it is empty or the block is full. Wakes
// that handlers cause form a further round in the same block.
func (s *System) deliverWakes() {
	var gas, count uint64
	room := func() bool { return gas < s.rules.blockWakeGas && count < s.rules.blockWakes }
	if s.watch.beforeWakes != nil && s.nextWake() <= s.Block() {
		s.watch.beforeWakes(s)
	}
	for room() && s.nextWake() <= s.Block() {
		round := s.takeQueue()
		for _, w := range round {
			if !room() || s.readyAt(&w) > s.Block() {
				s.queue = append(s.queue, w)
			} else if receipt := s.deliver(&w); receipt != nil {
				gas, count = gas+receipt.GasUsed, count+1
			}
		}
	}
	if uint64(len(s.queue)) > s.rules.wakeQueue {
		s.queue = s.takeQueue()
	}
}

// takeQueue empties the queue and returns it in order of priority, less what overflows it.
func (s *System) takeQueue() []Wake {
	queue := s.queue
	s.queue = nil
	slices.SortFunc(queue, byPriority)
	kept := min(uint64(len(queue)), s.rules.wakeQueue)
	for _, w := range queue[kept:] {
		s.lose(&w)
	}
	return queue[:kept]
}

// deliver runs one wake. It returns nil if no transaction came of it.
func (s *System) deliver(w *Wake) *Receipt {
	sub := &w.Subscription
	listed := s.state.subscription(sub.ID) != nil
	if !listed && s.rules.unsubscribeCancels || s.overFeeCap(w) && s.rules.overFeeCap == capDrop {
		s.lose(w)
		return nil
	}
	t := transaction{kind: KindWake, subscription: sub.ID, price: s.wakePrice(sub), feeCap: sub.MaxFeePerGas, Msg: Msg{
		From: sub.Owner, To: &sub.HandlerContractAddress, Gas: sub.GasLimit, Data: s.calldata(w),
	}}
	balance := s.state.GetBalance(sub.Owner)
	if balance.Lt(t.cost(t.Gas)) || s.rules.evictBelowFloor && balance.Lt(ownerFloor) {
		if !listed {
			return nil
		}
		return s.evict(sub)
	}
	if w.OneShot && !s.rules.keepOneShots {
		s.state.removeSubscription(sub.ID)
	}
	if s.overFeeCap(w) {
		return s.record(&t, outcome{err: errors.New("the base price is above the subscription's fee cap")})
	}
	return s.record(&t, s.run(&t))
}

func (s *System) wakePrice(sub *Subscription) (price uint256.Int) {
	base := s.BaseFee() - uint64(float64(s.BaseFee())*s.rules.wakeDiscount)
	price.AddUint64(price.SetUint64(base), sub.PriorityFeePerGas)
	if sub.MaxFeePerGas != 0 && price.GtUint64(sub.MaxFeePerGas) {
		price.SetUint64(sub.MaxFeePerGas)
	}
	return price
}

// disguisePrices changes what a wake's handler reads as tx.gasprice and block.basefee. The bill stays the same.
func (s *System) disguisePrices(t *transaction) {
	switch {
	case t.kind != KindWake:
		return
	case s.rules.wakeGasPrice == readsZero:
		s.metered.GasPrice = new(uint256.Int)
	case s.rules.wakeGasPrice == readsCap:
		s.metered.GasPrice = uint256.NewInt(t.feeCap)
	}
	if s.rules.wakeBaseFee == readsZero {
		s.metered.Context.BaseFee.SetUint64(0)
	}
}

func (s *System) calldata(w *Wake) []byte {
	topics := slices.Clone(w.Topics)
	if w.OneShot && topics[0] == Schedule {
		topics[1] = word(uint64(s.Now().UnixMilli()))
	}
	for s.rules.padTopics && len(topics) < 4 {
		topics = append(topics, common.Hash{})
	}
	args, err := ABI.Methods["onEvent"].Inputs.Pack(w.Emitter, topics, w.Data)
	if err != nil {
		panic(err) // the types are fixed
	}
	return slices.Concat(w.Subscription.HandlerFunctionSelector[:], args)
}

// evict removes a subscription as the chain does: in a transaction from its owner, who is not called.
func (s *System) evict(sub *Subscription) *Receipt {
	s.state.removeSubscription(sub.ID)
	s.queue = slices.DeleteFunc(s.queue, func(w Wake) bool { return w.Subscription.ID == sub.ID })
	data := slices.Concat(ABI.Methods["unsubscribe"].ID, word(sub.ID).Bytes())
	t := transaction{kind: KindEviction, subscription: sub.ID, Msg: Msg{From: sub.Owner, To: &Precompile, Data: data}}
	return s.record(&t, outcome{logs: []*types.Log{sub.log("SubscriptionRemoved")}})
}
