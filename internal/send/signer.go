package send

import (
	"crypto/ecdsa"
	"math/big"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/vane/vane/internal/errs"
)

// Signer signs for one account.
type Signer interface {
	Address() common.Address
	SignTx(tx *types.Transaction, chainID *big.Int) (*types.Transaction, error)
}

// NewKeySigner signs with a key held in memory. Printing the signer does not show the key.
func NewKeySigner(key *ecdsa.PrivateKey) Signer {
	return keySigner{crypto.PubkeyToAddress(key.PublicKey), func() *ecdsa.PrivateKey { return key }}
}

type keySigner struct {
	address common.Address
	key     func() *ecdsa.PrivateKey
}

func (s keySigner) Address() common.Address { return s.address }

func (s keySigner) SignTx(tx *types.Transaction, chainID *big.Int) (*types.Transaction, error) {
	return types.SignTx(tx, types.LatestSignerForChainID(chainID), s.key())
}

// Unsigned stands for an account whose key is elsewhere, as in a hardware wallet or a Safe. With it
// a write makes its usual checks, sends nothing, and returns an [*UnsignedError].
func Unsigned(account common.Address) Signer { return unsigned(account) }

type unsigned common.Address

func (u unsigned) Address() common.Address { return common.Address(u) }

func (u unsigned) SignTx(*types.Transaction, *big.Int) (*types.Transaction, error) {
	return nil, errs.BadInput("there is no key for %s", u.Address())
}

// Keyless reports whether the signer is [Unsigned].
func (s *Sender) Keyless() bool {
	_, ok := s.signer.(unsigned)
	return ok
}

// NeedSigner returns an error if there is no signer.
func (s *Sender) NeedSigner() error {
	if s.signer == nil {
		return errs.BadInput("this needs a key to sign with")
	}
	return nil
}

// Account is the signer's address, or zero if there is no signer.
func (s *Sender) Account() common.Address {
	if s.signer == nil {
		return common.Address{}
	}
	return s.signer.Address()
}
