package deployment

import (
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/vane/vane/bindings"
)

// launch is the creation code of a launcher that makes one contract.
func launch(code []byte) []byte {
	return append(common.FromHex(bindings.LauncherMetaData.Bin), bindings.NewLauncher().PackConstructor(code)...)
}

// launched is where a launcher puts its contract. No other creation code can put a contract there.
func launched(launcher common.Address, code []byte) common.Address {
	return crypto.CreateAddress2(launcher, [32]byte{}, crypto.Keccak256(code))
}
