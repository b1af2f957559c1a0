// Package multicall puts Multicall3 on a chain, at the address where clients such as viem expect it.
package multicall

//go:generate go run ../../../../internal/bindgen -artifacts ../../../../out Multicall3

import (
	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/sdk/devnet/somnia"
)

// Address is the same on nearly every EVM chain.
var Address = common.HexToAddress("0xcA11bde05977b3631167028862bE2a173976CA11")

// Install does nothing if the chain has the contract already. It mines no block.
func Install(chain *somnia.Chain) (err error) {
	chain.View(func(s *somnia.System) {
		if len(s.Code(Address)) == 0 {
			err = s.Install(common.Address{}, Address, common.FromHex(Multicall3MetaData.Bin))
		}
	})
	return err
}
