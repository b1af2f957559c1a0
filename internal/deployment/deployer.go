package deployment

import (
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/params"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/send"
)

// The keyless transaction can be sent only once, and can never be changed. So its gas limit is three times
// what it needs, and its price allows for one doubling of Somnia's base fee.
const (
	keylessGas   = 8_000_000
	keylessPrice = 12 * params.GWei
)

// Keyless is the transaction that makes a chain's Deployer. Its signature is a fixed pattern, so nobody has the
// key of its sender, and it is the only transaction that the sender can ever make.
type Keyless struct {
	*types.Transaction
	Sender common.Address
}

// KeylessFor returns the keyless transaction of a chain.
func KeylessFor(chainID uint64) Keyless {
	id := new(big.Int).SetUint64(chainID)
	pattern := new(big.Int).SetBytes(slices.Repeat([]byte{0x22}, 32))
	tx := types.NewTx(&types.LegacyTx{
		GasPrice: big.NewInt(keylessPrice), Gas: keylessGas, Data: common.FromHex(bindings.DeployerMetaData.Bin),
		V: new(big.Int).Add(new(big.Int).Lsh(id, 1), big.NewInt(35)), R: pattern, S: pattern,
	})
	sender, err := types.NewEIP155Signer(id).Sender(tx)
	if err != nil {
		panic(err) // the pattern is the x coordinate of a point on the curve, so every message has a sender
	}
	return Keyless{tx, sender}
}

// Deployer is the address of a chain's Deployer contract, whether or not it is there yet.
func Deployer(chainID uint64) common.Address {
	return crypto.CreateAddress(KeylessFor(chainID).Sender, 0)
}

// AddressOf is where a deployer puts the contract of some creation code. No other code can put a contract there.
func AddressOf(deployer common.Address, creationCode []byte) common.Address {
	return crypto.CreateAddress2(deployer, [32]byte{}, crypto.Keccak256(creationCode))
}

// Call has a deployer run some creation code. It does nothing if that has been done before.
func Call(deployer common.Address, name string, creationCode []byte) send.Call {
	return send.Call{Purpose: "deploy " + name, To: &deployer, Data: codec.Deployer().PackDeploy(creationCode)}
}
