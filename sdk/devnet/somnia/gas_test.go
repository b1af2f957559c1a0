package somnia_test

import (
	"bytes"
	"math/big"
	"slices"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/core/vm"
	"github.com/ethereum/go-ethereum/core/vm/program"
	"github.com/holiman/uint256"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/internal/testenv"
	"github.com/vane/vane/sdk/devnet/somnia"
)

func TestTransactionsCostWhatTheyDidOnSomnia(t *testing.T) {
	b := newBench(t)
	gas := func(m somnia.Msg) uint64 { return b.send(m).GasUsed }
	require.EqualValues(t, 21_000, gas(somnia.Msg{To: &bob, Value: big.NewInt(1)}))
	require.EqualValues(t, 26_760, gas(somnia.Msg{To: &nobody, Data: make([]byte, 36), Gas: 61_000}))
	require.EqualValues(t, 421_000, gas(somnia.Msg{To: &nobody, Value: big.NewInt(1), Gas: 700_000}))
	require.EqualValues(t, 303_320, b.trySubscribe(alice, onPing()).GasUsed)
	require.EqualValues(t, 26_760, b.unsubscribe(alice, big.NewInt(1)).GasUsed)

	delegate := b.contract(program.New().Op(slices.Repeat([]vm.OpCode{vm.JUMPDEST}, 67)...))
	authorization, err := types.SignSetCode(somnia.Accounts()[1].Key, types.SetCodeAuthorization{Address: delegate})
	require.NoError(t, err)
	require.EqualValues(t, 1_191_067, gas(somnia.Msg{To: &bob, Authorizations: []types.SetCodeAuthorization{authorization}}))
}

type operationCounts struct {
	Creation                                                    bool
	DataBytes, CodeBytes, Sload, Sstore, NewSlots, ClearedSlots int
	Keccak, KeccakWords, Logs, LogTopics, LogBytes, Calls       int
	OtherGasAtEthereumPrices                                    int
}

// replay builds code that performs the counted operations, padded to the counted remaining gas.
// Slots 1 and 2 must exist unless the code is a constructor, which writes slot 100 first.
func (c operationCounts) replay() []byte {
	p, other, memory := program.New(), 0, 0
	push := func(values ...int) {
		for _, value := range values {
			p.Op(vm.PUSH2).Append([]byte{byte(value >> 8), byte(value)})
			other += 3
		}
	}
	for i := range c.Sstore {
		switch {
		case i < c.NewSlots:
			push(1, 100+i)
		case i < c.NewSlots+c.ClearedSlots:
			push(0, 2)
		default:
			push(5+i, 1)
		}
		p.Op(vm.SSTORE)
	}
	for range c.Sload {
		push(100)
		p.Op(vm.SLOAD)
	}
	// The first operation of a kind takes all the bytes, and the topics are spread evenly.
	for i, size := 0, 32*c.KeccakWords; i < c.Keccak; i, size = i+1, 0 {
		push(size, 0)
		p.Op(vm.KECCAK256)
		memory = max(memory, size)
	}
	for i, size := 0, c.LogBytes; i < c.Logs; i, size = i+1, 0 {
		push(make([]int, c.LogTopics/c.Logs)...)
		push(size, 0)
		p.Op(vm.LOG0 + vm.OpCode(c.LogTopics/c.Logs))
		memory = max(memory, size)
	}
	for range c.Calls {
		push(0, 0, 0, 0, 0)
		p.Op(vm.CALLER, vm.GAS, vm.CALL)
		other += 4
	}
	push(c.CodeBytes, 0)
	words := (max(memory, c.CodeBytes) + 31) / 32
	other += 3*words + words*words/512
	return p.Append(bytes.Repeat([]byte{byte(vm.JUMPDEST)}, c.OtherGasAtEthereumPrices-other)).Op(vm.RETURN).Bytes()
}

func TestCapturedOperationCountsCostTheCapturedGas(t *testing.T) {
	var capture struct {
		Txs []struct {
			What    string
			GasUsed uint64
			Counts  operationCounts
		}
	}
	testenv.Capture(t, "gas-vectors.json", &capture)
	require.Len(t, capture.Txs, 9)
	for _, tx := range capture.Txs {
		t.Run(tx.What, func(t *testing.T) {
			b := newBench(t)
			m := somnia.Msg{Data: make([]byte, tx.Counts.DataBytes)}
			if code := tx.Counts.replay(); tx.Counts.Creation {
				require.Len(t, code, copy(m.Data, code))
			} else {
				to := b.contract(program.New().Append(code))
				b.do(func(s *somnia.System) { s.SetStorage(to, word(1), word(1)); s.SetStorage(to, word(2), word(1)) })
				m.To = &to
			}
			receipt := b.send(m)
			require.NoError(t, receipt.Err())
			require.Equal(t, tx.GasUsed, receipt.GasUsed)
		})
	}
}

func TestOpcodesCostSomniasPrices(t *testing.T) {
	zeros := func(n int) *program.Program { return program.New().Op(slices.Repeat([]vm.OpCode{vm.PUSH0}, n)...) }
	precompile := func(address int) *program.Program { return zeros(4).Push(address).Op(vm.GAS, vm.STATICCALL) }
	for name, c := range map[string]struct {
		code *program.Program
		gas  uint64
	}{
		"ADDMOD":                  {zeros(3).Op(vm.ADDMOD), 6 + 358},
		"MULMOD":                  {zeros(3).Op(vm.MULMOD), 6 + 358},
		"SELFBALANCE":             {zeros(0).Op(vm.SELFBALANCE), 305},
		"TSTORE and TLOAD":        {zeros(3).Op(vm.TSTORE, vm.TLOAD), 6 + 200},
		"BALANCE":                 {zeros(0).Op(vm.CALLER, vm.BALANCE), 2},
		"EXTCODESIZE of nobody":   {zeros(0).Push(nobody).Op(vm.EXTCODESIZE), 3},
		"EXTCODECOPY":             {zeros(3).Op(vm.ADDRESS, vm.EXTCODECOPY), 8},
		"DELEGATECALL":            {zeros(4).Op(vm.CALLER, vm.GAS, vm.DELEGATECALL), 12},
		"CALL with value":         {zeros(4).Push(1).Op(vm.CALLER, vm.GAS, vm.CALL), 15 + 9_000 - 2_300},
		"CALL making an account":  {zeros(4).Push(1).Push(nobody).Op(vm.GAS, vm.CALL), 16 + 9_000 - 2_300 + 400_000},
		"CREATE":                  {zeros(0).Push(32).Op(vm.PUSH0, vm.PUSH0, vm.CREATE), 7 + 3 + 432_000},
		"SSTORE of zero, missing": {zeros(2).Op(vm.SSTORE), 4 + 100},
		"ecrecover":               {precompile(1), 13 + 150_000},
		"SHA-256":                 {precompile(2), 13 + 60*50},
		"identity":                {precompile(4), 13 + 15},
		"ecMul":                   {precompile(7), 13 + 6_000*10},
		"ecPairing":               {precompile(8), 13 + 45_000*250},
	} {
		t.Run(name, func(t *testing.T) {
			b := newBench(t)
			to := b.contract(c.code)
			b.SetBalance(to, big.NewInt(1))
			receipt := b.call(to, 0)
			require.NoError(t, receipt.Err())
			require.Equal(t, 21_000+c.gas, receipt.GasUsed)
		})
	}
}

func TestAFrameFailsOneGasShortEvenIfOnlySTOPFollows(t *testing.T) {
	store := program.New().Push(1).Push(1).Op(vm.SSTORE)
	for name, c := range map[string]struct {
		code  *program.Program
		needs uint64
		fault string
	}{
		"a surcharge":                {program.New().Op(vm.SELFBALANCE), 305, ""},
		"writing a missing slot":     {store, 6 + 100 + 1_000_001, ""},
		"the reserve tested earlier": {store, 6 + 1_000_001, "reserve-before-opcode"},
		"reading a missing slot":     {program.New().Op(vm.PUSH0, vm.SLOAD), 2 + 100 + 1_000_001, ""},
		"reading a missing account":  {program.New().Push(nobody).Op(vm.BALANCE), 3 + 1_000_001, ""},
	} {
		t.Run(name, func(t *testing.T) {
			b := newBench(t, c.fault)
			to := b.contract(c.code)
			short := b.call(to, 21_000+c.needs-1)
			require.ErrorIs(t, short.Err(), vm.ErrOutOfGas)
			require.Equal(t, short.Gas, short.GasUsed)
			require.Zero(t, b.storage(to, 1))
			require.NoError(t, b.call(to, 21_000+c.needs).Err())
		})
	}
}

func TestADeploymentThatCannotPayForItsCodeBurnsItsLimit(t *testing.T) {
	b := newBench(t)
	initCode := program.New().Return(0, 1_000).Bytes()
	needs := b.send(somnia.Msg{Data: initCode}).GasUsed
	require.Greater(t, needs, uint64(453_000+3_125_000))
	short := b.send(somnia.Msg{Data: initCode, Gas: needs - 1})
	require.ErrorIs(t, short.Err(), vm.ErrOutOfGas)
	require.Equal(t, needs-1, short.GasUsed)
}

func TestAColdCallIsPaidForBeforeGasIsForwarded(t *testing.T) {
	b := newBench(t)
	callee := b.contract(program.New().Op(vm.GAS, vm.PUSH0, vm.MSTORE).Return(0, 32))
	caller := b.contract(program.New().Push(32).Op(vm.PUSH0, vm.PUSH0, vm.PUSH0, vm.PUSH0).Push(callee).Op(vm.GAS, vm.CALL).Return(0, 32))
	b.fault("cold-state")
	receipt := b.call(caller, 21_000+16+3+1_000_000+64_000)
	require.NoError(t, receipt.Err())
	require.Equal(t, word(63_000-2).Bytes(), receipt.Return)
}

func TestAnInnerCallCappedUnderTheReserveFailsAlone(t *testing.T) {
	b := newBench(t)
	callee := b.contract(counter())
	receipt := b.call(b.contract(program.New().Call(uint256.NewInt(1_000_000), callee, 0, 0, 0, 0, 0)), 0)
	require.NoError(t, receipt.Err())
	require.Greater(t, receipt.GasUsed, uint64(1_021_000))
	require.Zero(t, b.storage(callee, 0))
}

func TestAClearedSlotIsCheapToRewriteButStillNeedsTheReserve(t *testing.T) {
	for fault, want := range map[string]struct {
		gas     uint64
		reserve bool
	}{"": {0, true}, "recharge-cleared-slots": {200_000, true}, "no-cleared-slot-reserve": {0, false}} {
		b := newBench(t, fault)
		to := b.contract(program.New().Sstore(1, 1).Sstore(1, 0))
		first := b.call(to, 0).GasUsed
		require.Equal(t, first-200_000+want.gas, b.call(to, 0).GasUsed, fault)
		require.Equal(t, want.reserve, b.call(to, 500_000).Err() != nil, fault)
	}
}

func TestColdStateCostsAMillionOnceAndCallsDoNotWarmIt(t *testing.T) {
	b := newBench(t)
	to := b.contract(counter())
	b.call(to, 0)
	hot := b.call(to, 0).GasUsed

	b.fault("cold-state")
	_, err := b.Call(somnia.Msg{To: &to})
	require.NoError(t, err)
	require.Equal(t, hot+1_000_000, b.call(to, 0).GasUsed)
	require.Equal(t, hot, b.call(to, 0).GasUsed)

	b.fault("cold-after=1d")
	for range 2 {
		b.Advance(23 * time.Hour)
		require.Equal(t, hot, b.call(to, 0).GasUsed)
	}
	b.Advance(25 * time.Hour)
	require.Equal(t, hot+1_000_000, b.call(to, 0).GasUsed)
}

func TestEstimatesArePaddedAsOnSomnia(t *testing.T) {
	b := newBench(t)
	estimate := func(to common.Address, value int64) uint64 {
		gas, err := b.EstimateGas(somnia.Msg{From: alice, To: &to, Value: big.NewInt(value)})
		require.NoError(t, err)
		return gas
	}
	require.EqualValues(t, 631_500, estimate(nobody, 1))
	reader := b.contract(program.New().Op(vm.PUSH0, vm.SLOAD))
	require.EqualValues(t, 21_102*3/2+1_000_000, estimate(reader, 0))

	inner := b.contract(counter())
	catcher := b.contract(program.New().Call(nil, inner, 0, 0, 0, 0, 0))
	require.NoError(t, b.call(catcher, estimate(catcher, 0)).Err())
	require.Zero(t, b.storage(inner, 0), "the estimate settles on the path where the inner call fails")
}

func TestARunawayLoopOfCallsIsCutShort(t *testing.T) {
	b := newBench(t)
	// Two million calls would fit in the gas that a call is allowed.
	p, loop := program.New().Push(2_000_000).Jumpdest()
	to := b.contract(p.StaticCall(nil, bob, 0, 0, 0, 0).Op(vm.SWAP1, vm.SUB, vm.DUP1).Push(loop).Op(vm.JUMPI))
	_, err := b.Call(somnia.Msg{To: &to})
	require.ErrorIs(t, err, vm.ErrOutOfGas)
}

func TestFramesAddUpToTheReceipt(t *testing.T) {
	b := newBench(t)
	inner := b.contract(program.New().Sstore(1, 1))
	outer := b.contract(program.New().Mstore([]byte{1, 2, 3, 4}, 0).Call(nil, inner, 0, 0, 4, 0, 0))
	var frames []somnia.Frame
	b.OnFrames(func(_ *somnia.Receipt, f []somnia.Frame) { frames = slices.Clone(f) })
	receipt := b.call(outer, 0)
	require.Equal(t, []somnia.Frame{
		{Op: vm.CALL, From: alice, To: outer, GasUsed: receipt.GasUsed - 21_000},
		{Op: vm.CALL, Depth: 1, From: outer, To: inner, Selector: [4]byte{1, 2, 3, 4}, GasUsed: 200_106},
	}, frames)
}
