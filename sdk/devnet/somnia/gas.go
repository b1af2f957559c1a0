package somnia

import (
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/vm"
	"github.com/ethereum/go-ethereum/params"
)

// Somnia's prices, where they differ from Ethereum's.
const (
	gasCalldataByte  = 160
	gasAuthorization = 1_570_000 // less gasNewAccount if the authority exists
	gasNewAccount    = 400_000
	gasNewSlot       = 200_000
	gasCold          = 1_000_000
	gasCodeByte      = 3_125
	gasKeccak        = 1_250
	gasKeccakWord    = 300
	gasLog           = 3_200
	gasLogTopic      = 5_120
	gasLogByte       = 160
	gasModular       = 358
	gasSelfBalance   = 305
	gasSubscribe     = 210_000

	// gasReserve must be exceeded by what a frame has left when it touches state that does not exist.
	gasReserve = 1_000_000
)

// precompileFactors multiplies Ethereum's price for the precompile at each address.
var precompileFactors = map[byte]uint64{1: 50, 2: 50, 3: 10, 4: 1, 5: 10, 6: 50, 7: 10, 8: 250, 9: 10, 10: 50}

type repriced struct {
	vm.PrecompiledContract
	factor uint64
}

func (r repriced) RequiredGas(input []byte) uint64 {
	return min(r.PrecompiledContract.RequiredGas(input), BlockGasLimit) * r.factor
}

// standardPrecompiles leaves out Prague's BLS contracts, which nothing shows Somnia to have.
func standardPrecompiles() vm.PrecompiledContracts {
	contracts := vm.PrecompiledContracts{}
	for number, factor := range precompileFactors {
		address := common.BytesToAddress([]byte{number})
		contracts[address] = repriced{vm.PrecompiledContractsPrague[address], factor}
	}
	return contracts
}

// intrinsicGas is what a transaction costs before any code runs.
func (s *System) intrinsicGas(m *Msg) uint64 {
	gas := params.TxGas + gasCalldataByte*uint64(len(m.Data))
	switch {
	case m.To == nil:
		gas += params.CreateGas + gasNewAccount
	case m.Value != nil && m.Value.Sign() > 0 && !s.state.Exist(*m.To):
		gas += gasNewAccount
	}
	gas += uint64(len(m.AccessList))*params.TxAccessListAddressGas + uint64(m.AccessList.StorageKeys())*params.TxAccessListStorageKeyGas
	for _, authorization := range m.Authorizations {
		gas += gasAuthorization
		if authority, err := authorization.Authority(); err == nil && s.state.Exist(authority) {
			gas -= gasNewAccount
		}
	}
	return gas
}

func words(bytes uint64) uint64 { return (bytes + 31) / 32 }
