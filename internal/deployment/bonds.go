package deployment

import (
	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/bindings/bonds"
)

// Bonds is the step that makes the VaneBonds which all agents of an implementation can share.
// Bonds are optional, so they are no step of a [Plan].
func Bonds(deployer, implementation common.Address) Step {
	code := append(common.FromHex(bonds.VaneBondsMetaData.Bin), words(implementation)...)
	return Step{bonds.VaneBondsMetaData.ID, AddressOf(deployer, code), code}
}
