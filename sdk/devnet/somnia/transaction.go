package somnia

import (
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/params"
	"github.com/holiman/uint256"
)

// Signer checks the signatures of this chain's transactions.
var Signer = types.LatestSignerForChainID(big.NewInt(ChainID))

// Msg is a transaction without a signature, or a call.
type Msg struct {
	From  common.Address
	To    *common.Address // nil creates a contract
	Data  []byte
	Value *big.Int
	Gas   uint64 // 0 means ample

	AccessList     types.AccessList
	Authorizations []types.SetCodeAuthorization
	Overrides      map[common.Address]Override // for calls and estimates only
}

// Rejection is the byte by which Somnia says why it did not accept a transaction.
type Rejection byte

// The rejections that the devnet makes.
const (
	RejectNoAccount    Rejection = 2
	RejectBalance      Rejection = 3
	RejectNonceTooLow  Rejection = 4
	RejectNonceTooHigh Rejection = 5
	RejectMalformed    Rejection = 8
	RejectSignature    Rejection = 9
	RejectMempoolFull  Rejection = 11
	RejectPrice        Rejection = 12
)

// RejectedError reports a transaction that was not accepted. Nothing was mined or charged.
type RejectedError struct {
	Code   Rejection
	Reason string
}

func (e *RejectedError) Error() string { return e.Reason }

func reject(code Rejection, format string, args ...any) error {
	return &RejectedError{code, fmt.Sprintf(format, args...)}
}

// transaction is a Msg with what the chain adds in order to run it.
type transaction struct {
	Msg
	kind         Kind
	price        uint256.Int
	nonce        uint64
	signed       *types.Transaction
	subscription uint64
	feeCap       uint64 // of a wake's subscription
	simulated    bool
}

func (t *transaction) cost(gas uint64) *uint256.Int {
	return new(uint256.Int).Mul(&t.price, uint256.NewInt(gas))
}

func (m *Msg) checkValue() error {
	if m.Value != nil && (m.Value.Sign() < 0 || m.Value.BitLen() > 256) {
		return reject(RejectMalformed, "value %v is out of range", m.Value)
	}
	return nil
}

func fromSigned(tx *types.Transaction) (transaction, error) {
	if tx.Type() == types.AccessListTxType || tx.Type() == types.BlobTxType {
		return transaction{}, reject(RejectMalformed, "transaction type %d is not accepted", tx.Type())
	}
	from, err := types.Sender(Signer, tx)
	if err != nil {
		return transaction{}, reject(RejectSignature, "invalid signature: %v", err)
	}
	return transaction{signed: tx, Msg: Msg{
		From: from, To: tx.To(), Data: tx.Data(), Value: tx.Value(), Gas: tx.Gas(),
		AccessList: tx.AccessList(), Authorizations: tx.SetCodeAuthorizations(),
	}}, nil
}

// Send runs a transaction from any address in the current block. It is metered at Somnia's prices
// and the sender pays. See [Chain.Send] for the results.
func (s *System) Send(m Msg) (*Receipt, error) { return s.submit(transaction{Msg: m}, false) }

func (s *System) submit(t transaction, ownBlock bool) (receipt *Receipt, err error) {
	execute := func() {
		// The block's callbacks may have changed the sender or the price since the first check.
		if t, err = s.admit(t); err == nil {
			receipt = s.record(&t, s.run(&t))
		}
	}
	if !ownBlock {
		execute()
	} else if _, err = s.admit(t); err == nil {
		s.mine(s.Block()+1, execute)
	}
	if s.Err() != nil {
		return nil, s.Err()
	}
	return receipt, err
}

// admit checks a transaction as a node does, and fills in its nonce, price and gas.
func (s *System) admit(t transaction) (transaction, error) {
	if err := t.checkValue(); err != nil {
		return t, err
	}
	t.nonce, t.Overrides = s.Nonce(t.From), nil
	t.price.SetUint64(s.BaseFee()) // Somnia takes no tip
	feeCap, intrinsic := t.price.ToBig(), s.intrinsicGas(&t.Msg)
	spare := s.Balance(t.From)
	if t.Value != nil {
		spare.Sub(spare, t.Value)
	}
	nonce := t.nonce
	if t.signed != nil {
		feeCap, nonce = t.signed.GasFeeCap(), t.signed.Nonce()
	} else if t.Gas == 0 {
		t.Gas = callGasCap
		if affordable := new(big.Int).Quo(spare, feeCap); affordable.IsUint64() {
			t.Gas = max(min(affordable.Uint64(), callGasCap), intrinsic)
		}
	}
	switch {
	case !s.state.Exist(t.From):
		return t, reject(RejectNoAccount, "account does not exist")
	case nonce < t.nonce:
		return t, reject(RejectNonceTooLow, "nonce too small: got %d, expected %d", nonce, t.nonce)
	case t.Gas < intrinsic || t.Gas > BlockGasLimit:
		return t, reject(RejectMalformed, "gas limit %d is not between the intrinsic %d and the block's %d", t.Gas, intrinsic, uint64(BlockGasLimit))
	case t.To == nil && len(t.Data) > params.MaxInitCodeSize:
		return t, reject(RejectMalformed, "init code of %d bytes exceeds %d", len(t.Data), params.MaxInitCodeSize)
	case feeCap.Cmp(t.price.ToBig()) < 0:
		return t, reject(RejectPrice, "gas price %v is below the base price %d", feeCap, s.BaseFee())
	case spare.Cmp(new(big.Int).Mul(feeCap, new(big.Int).SetUint64(t.Gas))) < 0:
		return t, reject(RejectBalance, "balance too low for the value and %d gas at %v wei", t.Gas, feeCap)
	case nonce > t.nonce: // last, so that a node queues only what is otherwise valid
		return t, reject(RejectNonceTooHigh, "nonce too far ahead: got %d, expected %d", nonce, t.nonce)
	}
	return t, nil
}
