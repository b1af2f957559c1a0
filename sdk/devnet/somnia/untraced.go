package somnia

import (
	"encoding/binary"
	"errors"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/core/vm"
	"github.com/holiman/uint256"
)

// go-ethereum runs code nearly twice as fast with no tracer. Under Config.Untraced the meter uses
// its tracer only to get hold of a frame's gas, runs the frame with the tracer off, and takes
// Somnia's surcharges in the calls that the EVM makes to its state. The gas is the same.
//
// That cannot price everything. A transaction that meets anything rare is started again with every
// frame traced: a missing account, a frame that fails, or an opcode that the state's calls do not
// identify. Code that has reached such an opcode is traced from then on.

// maxUntracedDepth keeps well under the EVM's limit, since an untraced frame takes two of its levels.
const maxUntracedDepth = 100

// trapped is a copy of code in which the opcodes that need the tracer are INVALID. It is nil if one could be reached
// beyond the INVALID with which solc ends a contract's code, since the bytes there may be data, and must stay as they are.
func trapped(code []byte) []byte {
	code = slices.Clone(code)
	inCode, reachable := true, true
	for pc := 0; pc < len(code); pc++ {
		switch op := vm.OpCode(code[pc]); op {
		case vm.ADDMOD, vm.MULMOD, vm.BALANCE, vm.CREATE, vm.CREATE2, vm.SELFDESTRUCT:
			if reachable && !inCode {
				return nil
			} else if reachable {
				code[pc] = byte(vm.INVALID)
			}
		case vm.STOP, vm.JUMP, vm.RETURN, vm.REVERT, vm.INVALID:
			inCode, reachable = inCode && op != vm.INVALID, false
		case vm.JUMPDEST:
			reachable = true
		default:
			if op.IsPush() {
				pc += int(op - vm.PUSH0)
			}
		}
	}
	return code
}

// untracedCode is asked at a frame's first opcode. It is nil if the frame must be traced.
func (m *meter) untracedCode(contract *vm.Contract, first vm.OpCode) []byte {
	if !m.untraced || contract.IsDeployment || len(m.stack) > maxUntracedDepth || first != vm.PUSH1 {
		return nil
	}
	code, known := m.trapped[contract.CodeHash]
	if !known {
		code = trapped(contract.Code)
		m.trapped[contract.CodeHash] = code
	}
	return code
}

// runUntraced runs the whole of a frame whose first opcode, a PUSH1, has been paid for and not executed.
// It then leaves the traced interpreter a few opcodes that end the frame with the same result.
func (m *meter) runUntraced(code []byte) {
	evm, scope := m.system.metered, m.top.scope
	m.top.untraced, scope.Contract.Code = true, code
	m.top.refund(vm.GasFastestStep)
	evm.Config.Tracer = nil // until the frame next reaches an account, or ends
	output, err := evm.Run(scope.Contract, scope.Contract.Input, false)
	evm.Config.Tracer = m.tracer

	end := vm.RETURN
	if errors.Is(err, vm.ErrExecutionReverted) {
		end = vm.REVERT
	} else if err != nil {
		if _, sprung := errors.AsType[*vm.ErrInvalidOpCode](err); sprung {
			m.trapped[scope.Contract.CodeHash] = nil
		}
		m.startAgainTraced()
		return
	}
	scope.Memory.Resize(32 * words(uint64(len(output))))
	scope.Memory.Set(0, uint64(len(output)), output)
	ending := binary.BigEndian.AppendUint32([]byte{byte(vm.PUSH1), 0, byte(vm.PUSH4)}, uint32(len(output)))
	ending = append(ending, byte(vm.SWAP1), byte(end))
	scope.Contract.Code = ending
	m.top.refund(2 * vm.GasFastestStep)
}

func (m *meter) startAgainTraced() {
	m.untraced, m.abandoned = false, true
	m.starveAll()
}

// surcharge takes a price from the running frame if it is untraced. A traced one has paid already.
func (m *meter) surcharge(pay func(*activation) bool) {
	if m.top != nil && m.top.untraced && !pay(m.top) {
		m.starve(m.top)
	}
}

func (m *meter) GetState(address common.Address, key common.Hash) common.Hash {
	stored, exists := m.slot(address, key)
	m.surcharge(func(a *activation) bool { return m.chargeStored(a, stored, exists, false) })
	return m.use(address, key, stored, exists, stored.Value)
}

func (m *meter) SetState(address common.Address, key, value common.Hash) common.Hash {
	stored, exists := m.slot(address, key)
	m.surcharge(func(a *activation) bool { return m.chargeStored(a, stored, exists, value != common.Hash{}) })
	return m.use(address, key, stored, exists, value)
}

// GetBalance is SELFBALANCE, since BALANCE is trapped.
func (m *meter) GetBalance(address common.Address) *uint256.Int {
	m.surcharge(func(a *activation) bool { return a.charge(selfBalanceSurcharge) })
	return m.state.GetBalance(address)
}

// AddPreimage is KECCAK256.
func (m *meter) AddPreimage(_ common.Hash, data []byte) {
	m.surcharge(func(a *activation) bool { return a.charge(keccakSurcharge(uint64(len(data)))) })
}

func (m *meter) AddLog(log *types.Log) {
	m.surcharge(func(a *activation) bool {
		return a.charge(logSurcharge(uint64(len(log.Topics)), uint64(len(log.Data))))
	})
	m.state.AddLog(log)
}

// reachAccount is AddressInAccessList for an untraced frame. It comes before any call, whose frame must be traced at first.
func (m *meter) reachAccount(address common.Address) bool {
	m.system.metered.Config.Tracer = m.tracer
	if _, precompile := m.system.precompiles[address]; m.accessesLeft == 0 || !precompile && m.account(address) == nil {
		m.startAgainTraced()
		return false
	}
	m.accessesLeft--
	m.surcharge(func(a *activation) bool { return m.chargeAccount(a, vm.STATICCALL, address) })
	return m.state.AddressInAccessList(address)
}
