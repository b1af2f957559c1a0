package somnia

import (
	"math/big"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/tracing"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/core/vm"
	"github.com/ethereum/go-ethereum/params"
	"github.com/holiman/uint256"
)

// buildEVMs makes the chain's two EVMs. They last as long as it does, so each analyses a
// contract's jump destinations once.
func (s *System) buildEVMs() {
	zero, genesis := new(big.Int), new(uint64)
	prague := &params.ChainConfig{
		ChainID:        new(big.Int).SetUint64(s.chainID),
		HomesteadBlock: zero, EIP150Block: zero, EIP155Block: zero, EIP158Block: zero,
		ByzantiumBlock: zero, ConstantinopleBlock: zero, PetersburgBlock: zero, IstanbulBlock: zero,
		BerlinBlock: zero, LondonBlock: zero,
		ShanghaiTime: genesis, CancunTime: genesis, PragueTime: genesis,
	}
	context := vm.BlockContext{
		CanTransfer: func(db vm.StateDB, from common.Address, value *uint256.Int) bool {
			return !db.GetBalance(from).Lt(value)
		},
		Transfer: s.transfer, GetHash: s.BlockHash, GasLimit: BlockGasLimit,
		BlockNumber: new(big.Int), BaseFee: new(big.Int), Random: new(common.Hash),
		Difficulty: zero, BlobBaseFee: zero,
	}
	s.meter = meter{state: &s.state, system: s, trapped: map[common.Hash][]byte{}}
	s.meter.tracer = s.meter.hooks()
	s.reactivity = reactivity{system: s}
	s.metered = vm.NewEVM(context, &s.meter, prague, vm.Config{Tracer: s.meter.tracer, EnablePreimageRecording: s.untraced})
	s.free = vm.NewEVM(context, &s.state, prague, vm.Config{})
	s.installPrecompiles()
}

func (s *System) installPrecompiles() {
	s.precompiles = standardPrecompiles()
	if !s.rules.noPrecompile {
		s.precompiles[Precompile] = &s.reactivity
	}
	s.metered.SetPrecompiles(s.precompiles)
	s.free.SetPrecompiles(s.precompiles)
}

// transfer runs at the start of every CALL, which is how the precompile learns who is calling.
func (s *System) transfer(db vm.StateDB, from, to common.Address, value *uint256.Int, _ *params.Rules) {
	if value.IsZero() {
		if to == Precompile {
			caller := from
			s.reactivity.entering = &caller
		}
		return
	}
	db.SubBalance(from, value, tracing.BalanceChangeTransfer)
	db.AddBalance(to, value, tracing.BalanceChangeTransfer)
}

// prepare points an EVM at the current block and a new transaction.
func (s *System) prepare(evm *vm.EVM, origin common.Address, price *uint256.Int) {
	evm.Context.BlockNumber.SetUint64(s.Block())
	evm.Context.BaseFee.SetUint64(s.BaseFee())
	evm.Context.Time = uint64(s.Now().Unix())
	evm.SetTxContext(vm.TxContext{Origin: origin, GasPrice: price})
	s.reactivity.evm, s.reactivity.entering, s.reactivity.refusals = evm, nil, nil
	s.meter.frames = s.meter.frames[:0]
}

// outcome is the result of running a transaction.
type outcome struct {
	start    int // the journal's length before it ran
	gasUsed  uint64
	output   []byte
	created  common.Address
	logs     []*types.Log
	frames   []Frame // valid until the next transaction
	refusals []Refusal
	err      error
}

// enter runs a transaction's outermost frame.
func (s *System) enter(evm *vm.EVM, caller common.Address, m *Msg, gas uint64) (result outcome) {
	value := new(uint256.Int)
	if m.Value != nil {
		value.SetFromBig(m.Value)
	}
	budget := vm.NewGasBudget(gas, 0)
	if m.To == nil {
		result.output, result.created, budget, result.err = evm.Create(caller, m.Data, budget, value)
	} else {
		s.state.warmAccount(s.state.account(*m.To))
		result.output, budget, result.err = evm.Call(caller, *m.To, m.Data, budget, value)
	}
	result.gasUsed, result.logs, result.frames = gas-budget.ExecutionGas, s.state.endTx(), s.meter.frames
	result.refusals = s.reactivity.refusals
	return result
}

// attempt runs a transaction once at Somnia's prices and bills it.
func (s *System) attempt(t *transaction) outcome {
	start := len(s.state.journal.changes)
	if t.To != nil && s.watch.interrupts(s, *t.To, t.Data) {
		return outcome{start: start}
	}
	s.override(t.Overrides)
	s.prepare(s.metered, t.From, &t.price)
	s.disguisePrices(t)
	s.meter.accessesLeft = never
	if t.simulated {
		s.meter.accessesLeft = callAccessCap
	}
	intrinsic := s.intrinsicGas(&t.Msg)

	var prepaid uint64
	if t.kind != KindWake || !s.rules.noPrepay {
		prepaid = t.Gas
	}
	s.state.SubBalance(t.From, t.cost(prepaid), tracing.BalanceDecreaseGasBuy)
	caller := t.From
	if t.kind == KindWake {
		caller = Precompile
	} else if t.To != nil {
		s.state.SetNonce(t.From, s.Nonce(t.From)+1, tracing.NonceChangeEoACall)
	}
	s.state.warmAccount(s.state.account(t.From))
	s.authorize(t.Authorizations)

	result := outcome{gasUsed: t.Gas, err: vm.ErrOutOfGas}
	if intrinsic <= t.Gas {
		result = s.enter(s.metered, caller, &t.Msg, t.Gas-intrinsic)
		result.gasUsed += intrinsic
	}
	result.start = start

	bill := t.cost(result.gasUsed)
	if t.kind == KindWake && s.rules.billLimit {
		bill = t.cost(t.Gas)
	}
	s.state.AddBalance(t.From, t.cost(prepaid), tracing.BalanceIncreaseGasReturn)
	if balance := s.state.GetBalance(t.From); balance.Lt(bill) {
		bill = balance // a handler that was not made to prepay has spent the rest
	}
	s.state.SubBalance(t.From, bill, tracing.BalanceDecreaseGasBuy)
	return result
}

// authorize applies EIP-7702 delegations, skipping invalid ones as the EIP says.
func (s *System) authorize(list []types.SetCodeAuthorization) {
	for _, authorization := range list {
		authority, err := authorization.Authority()
		code := s.Code(authority)
		_, delegated := types.ParseDelegation(code)
		forThisChain := authorization.ChainID.IsZero() || authorization.ChainID.CmpUint64(ChainID) == 0
		if err != nil || !forThisChain || len(code) > 0 && !delegated || authorization.Nonce != s.Nonce(authority) {
			continue
		}
		s.state.SetNonce(authority, authorization.Nonce+1, tracing.NonceChangeAuthorization)
		if authorization.Address == (common.Address{}) {
			s.SetCode(authority, nil)
		} else {
			s.SetCode(authority, types.AddressToDelegation(authorization.Address))
		}
	}
}
