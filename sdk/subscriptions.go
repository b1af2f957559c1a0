package vane

import (
	"bytes"
	"fmt"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/rpc"
)

// leastWakeGas is below what any of a hub's subscriptions asks for.
const leastWakeGas = 2_000_000

var (
	// subscriberFloor is what Somnia wants an account to hold each time it subscribes.
	subscriberFloor = MustAmount("32")

	precompile = common.HexToAddress("0x0100")
	onEvent    = crypto.Keccak256([]byte("onEvent(address,bytes32[],bytes)"))[:4]
	blockTick  = crypto.Keccak256Hash([]byte("BlockTick(uint64)"))
	epochTick  = crypto.Keccak256Hash([]byte("EpochTick(uint64,uint64)"))
	schedule   = crypto.Keccak256Hash([]byte("Schedule(uint256)"))
)

// Subscription is one of a hub's subscriptions that the node has.
type Subscription struct {
	ID uint64 `json:"id"`
	// Purpose is timer, watchdog, or other for a spare timer or one made since the block read.
	Purpose  string `json:"purpose"`
	GasLimit uint64 `json:"gas_limit,omitzero"`
}

type subscriptionJSON struct {
	ID       hexutil.Uint64
	Topics   []common.Hash
	Emitter  common.Address
	Owner    common.Address
	Handler  common.Address `json:"handler_contract_address"`
	Selector hexutil.Bytes  `json:"handler_function_selector"`
	GasLimit hexutil.Uint64 `json:"gas_limit"`
}

// subscriptionQuery asks the node about what a hub believes that it has.
type subscriptionQuery struct {
	hub  bindings.VaneLensHubStatus
	ids  *rpc.Answer[[]hexutil.Uint64]
	rows *rpc.Answer[[]subscriptionJSON]
	// now is the hub's clock after the node has answered, since those answers cannot be pinned to a block.
	now *rpc.Answer[bindings.Clock]
}

func askSubscriptions(b *rpc.Batch, d *Deployment, hub bindings.VaneLensHubStatus) *subscriptionQuery {
	q := &subscriptionQuery{hub: hub, rows: new(rpc.Answer[[]subscriptionJSON])}
	q.ids = rpc.Ask[[]hexutil.Uint64](b, "somnia_reactivityGetSubscriptions", hub.Hub).Optional()
	var ids []any
	for _, id := range []uint64{hub.Clock.TimerId, hub.Clock.WatchdogId} {
		if id != 0 {
			ids = append(ids, hexutil.Uint64(id))
		}
	}
	if len(ids) > 0 {
		q.rows = rpc.Ask[[]subscriptionJSON](b, "somnia_reactivityGetSubscriptionInfo", ids...).Optional()
	}
	q.now = view(b, d, hub.Hub, codec.Hub().PackClock(), codec.Hub().UnpackClock, "clock").Optional()
	return q
}

// audit is how the node's record compares with the hub's.
type audit struct {
	listed []Subscription
	// dead says that the hub has neither a timer nor a watchdog.
	dead   bool
	faults []string
}

func (q *subscriptionQuery) audit() (a audit) {
	for _, err := range []error{q.ids.Err, q.rows.Err} {
		if err != nil {
			return audit{faults: []string{fmt.Sprintf("the subscriptions could not be checked (%v); try another endpoint", err)}}
		}
	}
	a.listed = []Subscription{}
	clock := q.hub.Clock
	// A clock that has moved on is that of a hub that has just been woken.
	a.dead = q.now.Err != nil || q.now.Value.TimerId == clock.TimerId && q.now.Value.WatchdogId == clock.WatchdogId
	for _, id := range q.ids.Value {
		s := Subscription{ID: uint64(id), Purpose: "other"}
		topics := []common.Hash{schedule, blockTick}
		switch s.ID {
		case clock.TimerId:
			s.Purpose = "timer"
			a.dead = false
		case clock.WatchdogId:
			s.Purpose, topics, a.dead = "watchdog", []common.Hash{epochTick}, false
		}
		if i := slices.IndexFunc(q.rows.Value, func(row subscriptionJSON) bool { return row.ID == id }); i >= 0 {
			row := q.rows.Value[i]
			s.GasLimit = uint64(row.GasLimit)
			if field := row.differs(q.hub, topics); field != "" {
				a.faults = append(a.faults, fmt.Sprintf("the node's record of the %s, subscription %d, has the wrong %s", s.Purpose, s.ID, field))
			}
		}
		a.listed = append(a.listed, s)
	}
	return a
}

// differs names the first field that is not what the hub asked for.
func (row subscriptionJSON) differs(hub bindings.VaneLensHubStatus, topics []common.Hash) string {
	switch {
	case row.Owner != hub.Hub:
		return "owner"
	case row.Handler != hub.Hub:
		return "handler"
	case !bytes.Equal(row.Selector, onEvent):
		return "selector"
	case row.Emitter != precompile:
		return "emitter"
	case len(row.Topics) < 2 || !slices.Contains(topics, row.Topics[0]):
		return "topic"
	case row.Topics[0] == schedule && row.Topics[1].Big().Cmp(new(big.Int).Mul(hub.Clock.TimerAt, big.NewInt(1000))) != 0:
		return "time"
	case row.GasLimit < leastWakeGas:
		return "gas limit"
	}
	return ""
}
