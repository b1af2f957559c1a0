package deployment

import (
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/vane/vane/bindings/bonds"
)

// DevnetBondsDeployer is the keyless account whose first creation, on a devnet, launches VaneBonds.
var DevnetBondsDeployer = common.HexToAddress("0x626f6e6473")

// BondsLauncher is the creation code of a contract that makes the VaneBonds of an agent implementation.
// Bonds are optional, so they are no step of a [Plan].
func BondsLauncher(implementation common.Address) []byte {
	return launch(bondsCode(implementation))
}

// BondsAddress is where a launcher puts VaneBonds.
func BondsAddress(launcher, implementation common.Address) common.Address {
	return launched(launcher, bondsCode(implementation))
}

// BondsCodeHash is the hash of VaneBonds' creation code, to which its address commits.
func BondsCodeHash(implementation common.Address) common.Hash {
	return crypto.Keccak256Hash(bondsCode(implementation))
}

// DevnetBonds is where a devnet has VaneBonds from the start.
func DevnetBonds(implementation common.Address) common.Address {
	return BondsAddress(crypto.CreateAddress(DevnetBondsDeployer, 0), implementation)
}

func bondsCode(implementation common.Address) []byte {
	return append(common.FromHex(bonds.VaneBondsMetaData.Bin), bonds.NewVaneBonds().PackConstructor(implementation)...)
}
