package vane

import (
	"fmt"
	"strings"

	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/send"
	"github.com/vane/vane/sdk/remedy"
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

// ErrUnauthorized means that the signer may not do that to the agent. It also matches ErrRefused.
var ErrUnauthorized = fmt.Errorf("%w: unauthorized", ErrRefused)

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
	return errs.WithStep(text, about.step)
}

// Next implements remedy.Error.
func (e *RefusedError) Next() (remedy.Remedy, string) { return e.Reason.Remedy(), "" }

func (e *RefusedError) Unwrap() error { return ErrRefused }

// RevertError is any other revert, of Vane's contracts or the venue's. It matches ErrRefused.
type RevertError struct {
	// Name is empty if the error is not a known one.
	Name string `json:"name"`
	// Args are written name=value.
	Args []string      `json:"args"`
	Data hexutil.Bytes `json:"data"`
	// Advice says what the error means and what to do, unless Remedy does.
	Advice string        `json:"advice"`
	Remedy remedy.Remedy `json:"remedy,omitempty"`
}

func (e *RevertError) Error() string {
	text := fmt.Sprintf("reverted with %s(%s)", e.Name, strings.Join(e.Args, ", "))
	switch {
	case len(e.Data) == 0:
		text = "reverted with no data"
	case e.Name == "":
		text = fmt.Sprintf("reverted with the unknown error %.522s", e.Data.String())
	}
	return errs.WithStep(text, e.Advice)
}

// Next implements remedy.Error.
func (e *RevertError) Next() (remedy.Remedy, string) { return e.Remedy, "" }

func (e *RevertError) Unwrap() error {
	if e.Name == "Unauthorized" {
		return ErrUnauthorized
	}
	return ErrRefused
}

type (
	// ShortfallError means that an Account would Need more of an Asset than it has, so nothing was sent.
	// It matches ErrRefused.
	ShortfallError = send.ShortfallError
	// RejectedError means that the node would not take a transaction, which therefore cost nothing.
	// It matches ErrRefused.
	RejectedError = send.RejectedError
	// UnknownOutcomeError means that a Transaction was sent but no receipt was seen. Repeating the
	// operation could do it twice; [Client.Wait] can look again. It matches ErrUnknownOutcome.
	UnknownOutcomeError = send.UnknownOutcomeError
	// UnsignedError is what every write returns when the signer is [Unsigned]: the Transactions that
	// would do it, to be signed elsewhere and sent in order. It matches none of the classes.
	UnsignedError = send.UnsignedError
)

// The Asset of a [ShortfallError] is one of these, or else the symbol of the network's coin.
const (
	AssetCollateral = send.AssetCollateral
	AssetGasCredit  = send.AssetGasCredit
)
