package somnia

import (
	"cmp"
	"math/big"

	"github.com/ethereum/go-ethereum/common"
)

// Limits on a call or an estimate, which nobody pays for. Gas alone would let a runaway loop of
// inner calls, nearly free on Somnia, hold the chain for a long time.
const (
	callGasCap    = 1_000_000_000
	callAccessCap = 1_000_000 // accesses to accounts
)

// Override replaces parts of an account for the length of one call. Nil fields are left alone.
type Override struct {
	Balance *big.Int
	Code    []byte
	Storage map[common.Hash]common.Hash
}

func (s *System) override(overrides map[common.Address]Override) {
	for address, o := range overrides {
		if o.Balance != nil {
			s.SetBalance(address, o.Balance)
		}
		if o.Code != nil {
			s.SetCode(address, o.Code)
		}
		for key, value := range o.Storage {
			s.SetStorage(address, key, value)
		}
	}
}

// Call runs a message at Somnia's prices, charges nobody and keeps nothing, as eth_call does.
func (s *System) Call(m Msg) ([]byte, error) {
	result := s.simulate(m, m.Gas)
	s.reportRefusals(result)
	return result.output, result.failure()
}

// EstimateGas answers as Somnia's nodes do: one and a half times the gas used, and a million more
// if the message fails with that. A failure that the contract catches goes unnoticed.
func (s *System) EstimateGas(m Msg) (uint64, error) {
	ample := s.simulate(m, m.Gas)
	s.reportRefusals(ample)
	if ample.err != nil {
		return 0, ample.failure()
	}
	padded := ample.gasUsed * 3 / 2
	// A contract's own demand for spare gas can exceed the chain's, so the million may have to grow.
	for extra := uint64(0); padded+extra < callGasCap; extra = max(2*extra, gasReserve) {
		if s.simulate(m, padded+extra).err == nil {
			return padded + extra, nil
		}
	}
	return callGasCap, nil
}

func (s *System) simulate(m Msg, gas uint64) outcome {
	if err := m.checkValue(); err != nil {
		return outcome{err: err}
	}
	m.Gas = min(cmp.Or(gas, callGasCap), callGasCap)
	result := s.run(&transaction{Msg: m, simulated: true})
	s.state.undo(result.start)
	return result
}
