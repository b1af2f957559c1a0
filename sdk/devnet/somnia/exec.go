package somnia

import (
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/tracing"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/core/vm"
	"github.com/holiman/uint256"
)

// System transactions are those of everyone whom the devnet simulates. They are free, are not metered at Somnia's
// prices and fire no watcher, but their logs are real and wake subscribers.

// Exec runs a system transaction from any address and returns its output.
func (s *System) Exec(from, to common.Address, data []byte) ([]byte, error) {
	receipt := s.exec(Msg{From: from, To: &to, Data: data})
	return receipt.Return, receipt.Err()
}

// Apply is Exec with no receipt and no logs.
func (s *System) Apply(from, to common.Address, data []byte) error {
	return s.enterFree(&Msg{From: from, To: &to, Data: data}).failure()
}

// Deploy creates a contract in a system transaction.
func (s *System) Deploy(from common.Address, initCode []byte) (common.Address, error) {
	receipt := s.exec(Msg{From: from, Data: initCode})
	return receipt.Created, receipt.Err()
}

// Read makes a view call as cheaply as Exec runs a transaction, and keeps nothing.
func (s *System) Read(to common.Address, data []byte) ([]byte, error) {
	defer s.state.undo(len(s.state.journal.changes))
	result := s.enterFree(&Msg{To: &to, Data: data})
	return result.output, result.failure()
}

// Install runs a constructor at a chosen address and leaves the code that it returns there,
// whatever its size.
func (s *System) Install(from, at common.Address, initCode []byte) error {
	snapshot := s.state.Snapshot()
	s.prepare(s.free, from, new(uint256.Int))
	s.state.SetNonce(at, max(s.Nonce(at), 1), tracing.NonceChangeNewContract)
	constructor := vm.NewContract(from, at, new(uint256.Int), vm.NewGasBudget(BlockGasLimit, 0), nil)
	constructor.SetCallCode(common.Hash{}, initCode)
	output, err := s.free.Run(constructor, nil, false)
	if err == nil {
		s.SetCode(at, output)
	} else {
		s.state.RevertToSnapshot(snapshot)
	}
	result := outcome{output: output, err: err, created: at, logs: s.state.endTx()}
	return s.record(&transaction{kind: KindSystem, Msg: Msg{From: from, Data: initCode}}, result).Err()
}

// Emit records a system transaction that holds one log, without running any code.
func (s *System) Emit(emitter common.Address, topics []common.Hash, data []byte) {
	s.record(&transaction{kind: KindSystem, Msg: Msg{From: emitter, To: &emitter}},
		outcome{logs: []*types.Log{{Address: emitter, Topics: slices.Clone(topics), Data: slices.Clone(data)}}})
}

func (s *System) exec(m Msg) *Receipt {
	result := s.enterFree(&m)
	result.gasUsed = 0
	return s.record(&transaction{kind: KindSystem, Msg: m}, result)
}

func (s *System) enterFree(m *Msg) outcome {
	return s.batchingReads(func() outcome {
		s.prepare(s.free, m.From, new(uint256.Int))
		return s.enter(s.free, m.From, m, BlockGasLimit)
	})
}
