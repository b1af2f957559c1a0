package vane

import (
	"fmt"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/vane/vane/internal/errs"
)

// The classes of error, for errors.Is.
var (
	// ErrInput means that an argument or a file was wrong. Nothing was sent.
	ErrInput = errs.ErrInput
	// ErrRefused means that the policy, a contract or the chain said no. The refused step changed nothing.
	ErrRefused = errs.ErrRefused
	// ErrNetwork means that no node gave a usable answer.
	ErrNetwork = errs.ErrNetwork
	// ErrUnknownOutcome means that a transaction was sent and may or may not have taken effect.
	ErrUnknownOutcome = errs.ErrUnknownOutcome
)

// Particular kinds of bad input. Each also matches ErrInput.
var (
	// ErrNotDeployed means that the network has no Vane factory where the client looked.
	ErrNotDeployed = errs.ErrNotDeployed
	// ErrNoAgent means that no agent has the name or address given.
	ErrNoAgent = errs.ErrNoAgent
	// ErrNoMarket means that no market has the id given.
	ErrNoMarket = errs.ErrNoMarket
	// ErrAmbiguous means that several agents, venues or markets fit, and the caller must name one.
	ErrAmbiguous = errs.ErrAmbiguous
)

// RefusedError is an agent's refusal to act. It matches ErrRefused.
type RefusedError struct {
	Reason Reason `json:"reason"`
	// Limit is the setting that was met and Room what it still allows, where the reason has them.
	// They are in the setting's own unit: cash, contracts, a price, seconds, coins, gas or a count.
	Limit Amount `json:"limit"`
	Room  Amount `json:"room"`
}

func (e *RefusedError) Error() string {
	about := e.Reason.about()
	text := fmt.Sprintf("refused (%s): %s", e.Reason, about.meaning)
	if about.figures != "" && (!e.Limit.IsZero() || !strings.Contains(about.figures, "LIMIT")) {
		text += " (" + strings.NewReplacer("LIMIT", e.Limit.String(), "ROOM", e.Room.String()).Replace(about.figures) + ")"
	}
	return withStep(text, about.step)
}

func (e *RefusedError) Unwrap() error { return ErrRefused }

// RevertError is any other revert, of Vane's contracts or the venue's. It matches ErrRefused.
type RevertError struct {
	// Name is empty if the error is not a known one.
	Name string `json:"name"`
	// Args are written name=value.
	Args []string      `json:"args"`
	Data hexutil.Bytes `json:"data"`
	// Advice says what the error means and what to do.
	Advice string `json:"advice"`
}

func (e *RevertError) Error() string {
	text := fmt.Sprintf("reverted with %s(%s)", e.Name, strings.Join(e.Args, ", "))
	switch {
	case len(e.Data) == 0:
		text = "reverted with no data"
	case e.Name == "":
		text = fmt.Sprintf("reverted with the unknown error %.522s", e.Data.String())
	}
	return withStep(text, e.Advice)
}

func (e *RevertError) Unwrap() error { return ErrRefused }

// ShortfallError means that an account holds too little, so nothing was sent. It matches ErrRefused.
type ShortfallError struct {
	Account common.Address `json:"account"`
	// Asset is the coin's symbol, "collateral" or "gas credit".
	Asset   string `json:"asset"`
	Have    Amount `json:"have"`
	Need    Amount `json:"need"`
	Purpose string `json:"purpose"`
	Advice  string `json:"advice,omitempty"`
}

func (e *ShortfallError) Error() string {
	return withStep(fmt.Sprintf("%s is %s %s short: it has %s and needs %s to %s",
		e.Account, e.Need.Sub(e.Have), e.Asset, e.Have, e.Need, e.Purpose), e.Advice)
}

func (e *ShortfallError) Unwrap() error { return ErrRefused }

// RejectedError means that the node would not take a transaction, which therefore cost nothing.
// It matches ErrRefused.
type RejectedError struct {
	// Code is Somnia's reason byte, or zero if the node gave none.
	Code    byte   `json:"code"`
	Message string `json:"message"`
}

func (e *RejectedError) Error() string {
	return withStep("the node rejected the transaction: "+e.Message, rejectionAdvice[e.Code])
}

func (e *RejectedError) Unwrap() error { return ErrRefused }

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
// operation could do it twice; [Client.Wait] can look again. It matches ErrUnknownOutcome.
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

func (e *UnknownOutcomeError) Unwrap() error { return ErrUnknownOutcome }

// UnsignedError is what every write returns when the signer is [Unsigned]: the transactions that
// would do it, to be signed elsewhere and sent in order. It matches none of the classes.
type UnsignedError struct {
	Transactions []Transaction `json:"transactions"`
}

func (e *UnsignedError) Error() string {
	return fmt.Sprintf("nothing was sent: %d transaction(s) wait for a signature", len(e.Transactions))
}

func withStep(text, step string) string {
	if step == "" {
		return text
	}
	return text + "; " + step
}
