package send

import (
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/sdk/remedy"
)

// What a [ShortfallError] can be short of, besides the network's coin.
const (
	AssetCollateral = "collateral"
	AssetGasCredit  = "gas credit"
)

// ShortfallError means that an account holds too little, so nothing was sent. It matches ErrRefused.
type ShortfallError struct {
	Account common.Address `json:"account"`
	// Asset is the coin's symbol, AssetCollateral or AssetGasCredit.
	Asset   string        `json:"asset"`
	Have    amount.Amount `json:"have"`
	Need    amount.Amount `json:"need"`
	Purpose string        `json:"purpose"`
	Advice  string        `json:"advice,omitempty"`
	Remedy  remedy.Remedy `json:"remedy,omitempty"`
}

func (e *ShortfallError) Error() string {
	return errs.WithStep(fmt.Sprintf("%s is %s %s short: it has %s and needs %s to %s",
		e.Account, e.Need.Sub(e.Have), e.Asset, e.Have, e.Need, e.Purpose), e.Advice)
}

func (e *ShortfallError) Unwrap() error { return errs.ErrRefused }

// Next implements remedy.Error.
func (e *ShortfallError) Next() (remedy.Remedy, string) { return e.Remedy, "" }

// RejectedError means that the node would not take a transaction, which therefore cost nothing.
// It matches ErrRefused.
type RejectedError struct {
	// Code is Somnia's reason byte, or zero if the node gave none.
	Code    byte   `json:"code"`
	Message string `json:"message"`
}

func (e *RejectedError) Error() string {
	return errs.WithStep("the node rejected the transaction: "+e.Message, rejectionAdvice[e.Code])
}

func (e *RejectedError) Unwrap() error { return errs.ErrRefused }

// Stale reports whether the nonce was at fault, so that preparing the transaction again may succeed.
func (e *RejectedError) Stale() bool { return e.Code >= nonceTooLow && e.Code <= nonceFarAhead }

// Somnia's reason bytes for a bad nonce.
const (
	nonceTooLow   = 4
	nonceFarAhead = 6
)

var rejectionAdvice = map[byte]string{
	1:  "wait for the account's earlier transactions, then try again",
	2:  "send the account some coins first",
	3:  "send the account more coins",
	4:  "something else is sending from this account: try again",
	11: "the node is busy: try again",
	12: "the gas price has risen: try again",
	13: "the gas price has risen: try again",
}

// UnknownOutcomeError means that a transaction was sent but no receipt was seen. Repeating the
// operation could do it twice; [Sender.Wait] can look again. It matches ErrUnknownOutcome.
type UnknownOutcomeError struct {
	Transaction *Signed `json:"transaction"`
	// NonceUsed says that the account has moved past this nonce. Unless the node has lost the
	// receipt, another transaction took its place.
	NonceUsed bool  `json:"nonce_used"`
	Cause     error `json:"-"`
}

func (e *UnknownOutcomeError) Error() string {
	return fmt.Sprintf("transaction %s (%s) was sent, but its outcome is unknown: %v; look it up before you repeat anything",
		e.Transaction.Hash, e.Transaction.Purpose, e.Cause)
}

func (e *UnknownOutcomeError) Unwrap() error { return errs.ErrUnknownOutcome }

// UnsignedError is what every write returns when the signer is [Unsigned]: the transactions that
// would do it, to be signed elsewhere and sent in order. It matches none of the classes.
type UnsignedError struct {
	Transactions []Transaction `json:"transactions"`
}

func (e *UnsignedError) Error() string {
	return fmt.Sprintf("nothing was sent: %d transaction(s) wait for a signature", len(e.Transactions))
}
