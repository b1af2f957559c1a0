package somnia

import (
	"bytes"
	"math/big"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/tracing"
	"github.com/ethereum/go-ethereum/core/vm"
	"github.com/ethereum/go-ethereum/params"
)

// Frame is one call or creation inside a transaction.
type Frame struct {
	Op       vm.OpCode // CALL, STATICCALL, DELEGATECALL, CREATE and so on
	Depth    int       // 0 for the transaction's own frame
	From, To common.Address
	Selector [4]byte
	GasUsed  uint64 // includes the frames below it, and never the intrinsic gas
	Failed   bool
}

// meter makes go-ethereum's unmodified EVM charge Somnia's prices. It is the EVM's tracer, which
// runs after an opcode's Ethereum price is taken and adds the difference. It is also the EVM's
// state, because a call's price must be settled before the EVM works out how much gas to forward,
// and the access-list query is the only moment at which that can be done.
type meter struct {
	*state
	system       *System
	stack        []activation
	top          *activation
	record       bool    // whether anybody wants frames
	frames       []Frame // in order of entry
	accessesLeft uint64  // before the whole transaction is starved
	halt         []byte  // code that is all JUMPDEST; see starve

	// These serve untraced.go.
	tracer    *tracing.Hooks
	untraced  bool                   // whether the running transaction's frames may run untraced
	abandoned bool                   // whether it must start again, traced
	trapped   map[common.Hash][]byte // by code hash
}

// activation is a frame that is still running.
type activation struct {
	scope            *vm.ScopeContext // nil until its first opcode
	pc               uint64           // of the last opcode that began
	static, untraced bool
	frame            int
}

func (m *meter) hooks() *tracing.Hooks {
	return &tracing.Hooks{OnEnter: m.onEnter, OnExit: m.onExit, OnOpcodeV2: m.onOpcode}
}

func (m *meter) static() bool { return m.top != nil && m.top.static }

func (m *meter) onEnter(_ int, op byte, from, to common.Address, input []byte, _ uint64, _ *big.Int) {
	if m.top != nil && m.top.untraced && m.system.watch.interrupts(m.system, to, input) {
		m.starveAll()
	}
	frame := Frame{Op: vm.OpCode(op), Depth: len(m.stack), From: from, To: to}
	copy(frame.Selector[:], input)
	m.stack = append(m.stack, activation{static: m.static() || frame.Op == vm.STATICCALL, frame: len(m.frames)})
	m.top = &m.stack[len(m.stack)-1]
	if m.record {
		m.frames = append(m.frames, frame)
	}
}

func (m *meter) onExit(_ int, _ []byte, gasUsed uint64, err error, _ bool) {
	if m.record {
		frame := &m.frames[m.top.frame]
		frame.GasUsed, frame.Failed = gasUsed, err != nil
	}
	m.stack, m.top = m.stack[:len(m.stack)-1], nil
	if len(m.stack) > 0 {
		m.top = &m.stack[len(m.stack)-1]
	}
}

func (m *meter) onOpcode(pc uint64, op byte, _, _ tracing.Gas, scope tracing.OpContext, _ []byte, _ int, err error) {
	a := m.top
	a.pc = pc
	if a.scope == nil {
		a.scope = scope.(*vm.ScopeContext)
		if code := m.untracedCode(a.scope.Contract, vm.OpCode(op)); code != nil && err == nil {
			m.runUntraced(code)
			return
		}
	}
	if surcharge := surcharges[op]; surcharge != nil && err == nil && !surcharge(m, a) {
		m.starve(a)
	}
}

// surcharges holds, for each repriced opcode, a function that takes what Somnia charges beyond
// Ethereum's price and reports whether the frame could pay.
var surcharges = [256]func(*meter, *activation) bool{
	vm.SLOAD:       func(m *meter, a *activation) bool { return m.chargeSlot(a, a.word(0), false) },
	vm.SSTORE:      func(m *meter, a *activation) bool { return m.chargeSlot(a, a.word(0), !a.zero(1)) },
	vm.ADDMOD:      flat(gasModular - vm.GasMidStep),
	vm.MULMOD:      flat(gasModular - vm.GasMidStep),
	vm.SELFBALANCE: flat(selfBalanceSurcharge),
	vm.KECCAK256:   func(_ *meter, a *activation) bool { return a.charge(keccakSurcharge(a.size(1))) },
	vm.LOG0:        logging(0), vm.LOG1: logging(1), vm.LOG2: logging(2), vm.LOG3: logging(3), vm.LOG4: logging(4),
	vm.CREATE:  creating,
	vm.CREATE2: creating,
	vm.RETURN: func(_ *meter, a *activation) bool {
		return !a.scope.Contract.IsDeployment || a.charge((gasCodeByte-params.CreateDataGas)*a.size(1))
	},
}

func flat(gas uint64) func(*meter, *activation) bool {
	return func(_ *meter, a *activation) bool { return a.charge(gas) }
}

func logging(topics uint64) func(*meter, *activation) bool {
	return func(_ *meter, a *activation) bool { return a.charge(logSurcharge(topics, a.size(1))) }
}

const selfBalanceSurcharge = gasSelfBalance - vm.GasFastStep

func keccakSurcharge(size uint64) uint64 {
	return gasKeccak - params.Keccak256Gas + (gasKeccakWord-params.Keccak256WordGas)*words(size)
}

func logSurcharge(topics, size uint64) uint64 {
	return gasLog - params.LogGas + (gasLogTopic-params.LogTopicGas)*topics + (gasLogByte-params.LogDataGas)*size
}

func creating(_ *meter, a *activation) bool {
	a.refund(params.InitCodeWordGas * words(a.size(2)))
	return a.left() > gasReserve && a.charge(gasNewAccount)
}

func (m *meter) chargeSlot(a *activation, key common.Hash, writesNonZero bool) bool {
	stored, exists := m.slot(a.scope.Address(), key)
	return m.chargeStored(a, stored, exists, writesNonZero)
}

func (m *meter) chargeStored(a *activation, stored slot, exists, writesNonZero bool) bool {
	rules := &m.system.rules
	cleared := exists && stored.Value == common.Hash{}
	if cleared && rules.rechargeClearedSlots {
		exists = false
	}
	if !exists || cleared && !rules.noClearedSlotReserve {
		left := a.left()
		if rules.reserveBeforeOpcode {
			left += params.WarmStorageReadCostEIP2929
		}
		if left <= gasReserve {
			return false
		}
	}
	switch {
	case !exists && writesNonZero:
		return a.charge(gasNewSlot)
	case exists && m.cold(stored.Used):
		return a.charge(gasCold)
	}
	return true
}

// AddressInAccessList prices an opcode's access to an account. Answering false makes the EVM add
// its own cold charge, which a starved frame cannot pay.
func (m *meter) AddressInAccessList(address common.Address) bool {
	if m.top.untraced {
		return m.reachAccount(address)
	}
	input, calling := m.top.callInput()
	if m.accessesLeft == 0 || calling && m.system.watch.interrupts(m.system, address, input) {
		m.starveAll()
		return false
	}
	m.accessesLeft--
	if !m.chargeAccount(m.top, m.top.pending(), address) {
		m.starve(m.top)
		return false
	}
	return m.state.AddressInAccessList(address)
}

func (m *meter) chargeAccount(a *activation, op vm.OpCode, address common.Address) bool {
	if op == vm.SELFDESTRUCT {
		return true
	}
	a.refund(params.WarmStorageReadCostEIP2929)
	if target := m.account(address); target != nil {
		return !m.cold(target.used) || a.charge(gasCold)
	}
	if _, precompile := m.system.precompiles[address]; precompile {
		return true
	}
	if a.left() <= gasReserve {
		return false
	}
	// The address may be the target of the callee's delegation, which receives no value.
	stack := a.scope.StackData()
	creates := op == vm.CALL && !a.zero(2) && stack[len(stack)-2].Bytes20() == address
	return !creates || a.charge(gasNewAccount-params.CallNewAccountGas)
}

func (m *meter) starveAll() {
	for i := range m.stack {
		m.starve(&m.stack[i])
	}
}

// starve makes a frame run out of gas. Taking its gas is not enough, since STOP is free, so its
// code is replaced by one in which every opcode has a price.
func (m *meter) starve(a *activation) {
	if a.scope == nil {
		return
	}
	contract := a.scope.Contract
	if len(m.halt) <= len(contract.Code) {
		m.halt = bytes.Repeat([]byte{byte(vm.JUMPDEST)}, len(contract.Code)+1)
	}
	contract.Gas.DrainExecution()
	contract.Code = m.halt[:len(contract.Code)+1]
}

// pending is the opcode being priced, which the tracer has not been told of yet. It follows the
// last one directly, because a jump lands only on JUMPDEST.
func (a *activation) pending() vm.OpCode {
	pc := a.pc + 1
	if last := a.scope.Contract.GetOp(a.pc); last.IsPush() {
		pc += uint64(last - vm.PUSH0)
	}
	return a.scope.Contract.GetOp(pc)
}

// callInput returns the calldata of the pending opcode, if it is a call. Memory has not been
// expanded yet, so trailing zeros may be missing.
func (a *activation) callInput() (input []byte, calling bool) {
	depth := 2
	switch a.pending() {
	case vm.CALL, vm.CALLCODE:
		depth = 3
	case vm.STATICCALL, vm.DELEGATECALL:
	default:
		return nil, false
	}
	input = a.scope.MemoryData()
	input = input[min(a.size(depth), uint64(len(input))):]
	return input[:min(a.size(depth+1), uint64(len(input)))], true
}

func (a *activation) left() uint64           { return a.scope.Contract.Gas.ExecutionGas }
func (a *activation) charge(gas uint64) bool { return a.scope.Contract.Gas.ChargeExecutionOnly(gas) }

func (a *activation) refund(gas uint64) {
	a.scope.Contract.Gas.ExecutionGas += gas
	a.scope.Contract.Gas.UsedExecutionGas -= gas
}

// size reads a length or offset from the stack. The EVM has already checked that it is small.
func (a *activation) size(depth int) uint64 {
	stack := a.scope.StackData()
	return stack[len(stack)-1-depth].Uint64()
}

func (a *activation) word(depth int) common.Hash {
	stack := a.scope.StackData()
	return stack[len(stack)-1-depth].Bytes32()
}

func (a *activation) zero(depth int) bool {
	stack := a.scope.StackData()
	return stack[len(stack)-1-depth].IsZero()
}
