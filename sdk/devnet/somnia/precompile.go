package somnia

import (
	"cmp"
	"errors"
	"math/big"
	"strings"
	"time"

	_ "embed" // the precompile's ABI

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/core/vm"
	"github.com/ethereum/go-ethereum/params"
	"github.com/holiman/uint256"
)

//go:embed precompile.abi.json
var precompileJSON string

// ABI describes the precompile's functions and events, and the handler's onEvent.
var ABI = func() abi.ABI {
	parsed, err := abi.JSON(strings.NewReader(precompileJSON))
	if err != nil {
		panic(err)
	}
	return parsed
}()

// OnEvent is the selector of the usual handler function, onEvent(address,bytes32[],bytes).
var OnEvent = [4]byte(ABI.Methods["onEvent"].ID)

const (
	maxWakeGas   = 200_000_000
	minBaseFee   = 6 * params.GWei
	gasInterface = 2_000_000 // given, free, to a handler's supportsInterface
)

// ownerFloor is what an owner must hold in order to subscribe.
var ownerFloor = uint256.MustFromBig(Coins(32))

// reactivity is the precompile. Its subscriptions live in the state, so they revert with a frame.
type reactivity struct {
	system *System
	evm    *vm.EVM
	// A plain CALL without value announces its sender in entering, and pricing the call moves that
	// to caller. For any other kind of call, caller is nil.
	entering, caller *common.Address
	refusals         []Refusal // of the running transaction
}

// Refusal is a call of subscribe that the precompile refused. The caller itself is told no reason.
type Refusal struct {
	Block  uint64
	Time   time.Time
	Owner  common.Address
	Reason string
}

// OnRefusal calls fn for each refused subscription from now on, in calls and gas estimates too.
func (c *Chain) OnRefusal(fn func(Refusal)) {
	c.View(func(s *System) { s.refusalObservers = append(s.refusalObservers, fn) })
}

func (s *System) reportRefusals(result outcome) {
	for _, refusal := range result.refusals {
		for _, observe := range s.refusalObservers {
			observe(refusal)
		}
	}
}

func (*reactivity) Name() string { return "REACTIVITY" }

func (p *reactivity) RequiredGas(input []byte) uint64 {
	p.caller, p.entering = p.entering, nil
	method, err := ABI.MethodById(input)
	switch {
	case err != nil:
		return 0
	case method.Name == "subscribe":
		return p.system.rules.subscribeGas
	case method.Name == "unsubscribe":
		return p.system.rules.unsubscribeGas
	}
	return p.system.rules.infoGas
}

// Run refuses with no return data. Any error but a revert makes the EVM burn the forwarded gas.
func (p *reactivity) Run(input []byte) ([]byte, error) {
	method, err := ABI.MethodById(input)
	var output []byte
	if err == nil {
		output, err = p.dispatch(method, input[4:])
		if err != nil && method.Name == "subscribe" {
			p.refusals = append(p.refusals, Refusal{p.system.Block(), p.system.Now(), *cmp.Or(p.caller, &p.evm.Origin), err.Error()})
		}
	}
	switch {
	case err == nil:
		return output, nil
	case p.system.rules.refusalKeepsGas && (method == nil || method.Name != "unsubscribe"):
		return nil, vm.ErrExecutionReverted
	}
	return nil, err
}

func (p *reactivity) dispatch(method *abi.Method, input []byte) ([]byte, error) {
	args, err := method.Inputs.Unpack(input)
	if err != nil {
		return nil, err
	}
	if !method.IsConstant() && (p.caller == nil || p.system.meter.static()) {
		return nil, errors.New("the precompile changes state only in a plain call without value")
	}
	if method.Name == "subscribe" {
		return p.subscribe(*p.caller, *abi.ConvertType(args[0], new(SubscriptionData)).(*SubscriptionData), input)
	}
	var sub *Subscription
	if id, ok := args[0].(*big.Int); ok && id.IsUint64() {
		sub = p.system.state.subscription(id.Uint64())
	}
	switch {
	case sub == nil:
		return nil, errors.New("no such subscription")
	case method.Name == "unsubscribe":
		return nil, p.unsubscribe(*p.caller, sub)
	}
	return method.Outputs.Pack(sub.SubscriptionData, sub.Owner)
}

func (p *reactivity) subscribe(owner common.Address, data SubscriptionData, encoded []byte) ([]byte, error) {
	s := p.system
	if err := p.check(owner, &data); err != nil {
		return nil, err
	}
	sub := &Subscription{SubscriptionData: data, Owner: owner}
	if block, oneShot := s.oneShotBlock(&data); oneShot {
		switch {
		case block > s.Block():
			sub.Due = block
		case s.rules.pastSchedule == pastFire:
			sub.Due = max(s.Block(), 1)
		case s.rules.pastSchedule == pastNever:
			sub.Due = never
		default:
			return nil, errors.New("the time or block has passed")
		}
	}
	s.state.addSubscription(sub)
	log := sub.log("SubscriptionCreated")
	log.Data = common.CopyBytes(encoded[:14*32])
	s.state.AddLog(log)
	return word(sub.ID).Bytes(), nil
}

func (p *reactivity) check(owner common.Address, d *SubscriptionData) error {
	var none common.Address
	s := p.system
	strict := !s.rules.laxSubscribe
	switch {
	case d.EventTopics == [4][32]byte{} && d.Origin == none && d.Emitter == none:
		return errors.New("the filter matches everything")
	case d.GasLimit == 0 || d.GasLimit > maxWakeGas:
		return errors.New("the gas limit is not between 1 and 200,000,000")
	case s.state.GetBalance(owner).Lt(ownerFloor):
		return errors.New("the owner holds less than 32 coins")
	case strict && d.HandlerContractAddress == none:
		return errors.New("the handler is the zero address")
	case strict && d.MaxFeePerGas != 0 && (d.MaxFeePerGas < minBaseFee || d.MaxFeePerGas-minBaseFee < d.PriorityFeePerGas):
		return errors.New("the fee cap is less than the priority fee plus 6 gwei")
	case strict && (d.Caller != none || d.IsCoalesced):
		return errors.New("caller or isCoalesced is set, and both are reserved")
	case s.rules.refuseGuaranteed && d.IsGuaranteed:
		return errors.New("isGuaranteed is set, and it is reserved")
	case s.rules.ownerCap > 0 && uint64(len(s.Subscriptions(owner))) >= s.rules.ownerCap:
		return errors.New("the owner has too many subscriptions")
	case s.rules.requireERC165 && !p.answersERC165(d.HandlerContractAddress):
		return errors.New("the handler does not answer ERC-165 for onEvent")
	}
	return nil
}

func (p *reactivity) answersERC165(handler common.Address) bool {
	query := append([]byte{0x01, 0xff, 0xc9, 0xa7}, common.RightPadBytes(OnEvent[:], 32)...)
	output, _, err := p.evm.StaticCall(Precompile, handler, query, vm.NewGasBudget(gasInterface, 0))
	return err == nil && common.BytesToHash(output) == word(1)
}

func (p *reactivity) unsubscribe(caller common.Address, sub *Subscription) error {
	s := p.system
	if caller != sub.Owner || s.rules.unsubscribeByOrigin && p.evm.Origin != sub.Owner {
		return errors.New("only the owner may unsubscribe")
	}
	s.state.removeSubscription(sub.ID)
	s.state.AddLog(sub.log("SubscriptionRemoved"))
	return nil
}

func (sub *Subscription) log(event string) *types.Log {
	return &types.Log{Address: Precompile, Topics: []common.Hash{ABI.Events[event].ID, word(sub.ID), common.BytesToHash(sub.Owner[:])}}
}
