package bonds

import (
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"

	bondbindings "github.com/vane/vane/bindings/bonds"
	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/errs"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/remedy"
)

// Code names a refusal. Codes do not change, and are AgentGate's wherever it has the same refusal.
// As there, a question is called a market.
type Code string

// The codes.
const (
	ValidationError Code = "VALIDATION_ERROR"
	NoTerms         Code = "NO_TERMS"
	NotBonds        Code = "NOT_BONDS"
	NotOwner        Code = "NOT_OWNER"
	BadTerms        Code = "BAD_TERMS"
	TermsNotFound   Code = "TERMS_NOT_FOUND"
	TermsReplaced   Code = "TERMS_REPLACED"

	NotIndependent    Code = "NOT_INDEPENDENT"
	DuplicateIdentity Code = "DUPLICATE_IDENTITY"
	IdentityNotFound  Code = "IDENTITY_NOT_FOUND"
	IdentityBanned    Code = "IDENTITY_BANNED"
	DirectOperator    Code = "DIRECT_OPERATOR"

	BondNotFound         Code = "BOND_NOT_FOUND"
	BondIdentityMismatch Code = "BOND_IDENTITY_MISMATCH"
	BondNotActive        Code = "BOND_NOT_ACTIVE"
	BondExpired          Code = "BOND_EXPIRED"
	BondOccupied         Code = "BOND_OCCUPIED"
	InvalidAmount        Code = "INVALID_AMOUNT"
	TTLTooLong           Code = "TTL_TOO_LONG"
	TierBondCapExceeded  Code = "TIER_BOND_CAP_EXCEEDED"

	InvalidExposure          Code = "INVALID_EXPOSURE"
	InvalidActionType        Code = "INVALID_ACTION_TYPE"
	PayloadTooLarge          Code = "PAYLOAD_TOO_LARGE"
	InsufficientBondCapacity Code = "INSUFFICIENT_BOND_CAPACITY"
	RateLimitExceeded        Code = "RATE_LIMIT_EXCEEDED"
	TooManyOpenActions       Code = "TOO_MANY_OPEN_ACTIONS"
	OrderNotBondable         Code = "ORDER_NOT_BONDABLE"
	FillOutsideOrder         Code = "FILL_OUTSIDE_ORDER"
	NotAppointed             Code = "NOT_APPOINTED"

	ActionNotFound          Code = "ACTION_NOT_FOUND"
	InvalidVerdict          Code = "INVALID_VERDICT"
	SelfResolutionForbidden Code = "SELF_RESOLUTION_FORBIDDEN"
	NotResolver             Code = "NOT_RESOLVER"
	ActionAlreadyResolved   Code = "ACTION_ALREADY_RESOLVED"
	DuplicateMaliciousVote  Code = "DUPLICATE_MALICIOUS_VOTE"
	ReviewEnded             Code = "REVIEW_ENDED"
	PositionNotJudged       Code = "POSITION_NOT_JUDGED"

	NothingOwed    Code = "NOTHING_OWED"
	DepositRefused Code = "DEPOSIT_REFUSED"
	TooLittleGas   Code = "TOO_LITTLE_GAS"

	InvalidQuestion           Code = "INVALID_QUESTION"
	InvalidDeadline           Code = "INVALID_DEADLINE"
	InvalidPositionPayload    Code = "INVALID_POSITION_PAYLOAD"
	MarketNotFound            Code = "MARKET_NOT_FOUND"
	MarketClosed              Code = "MARKET_CLOSED"
	CreatorCannotTakePosition Code = "CREATOR_CANNOT_TAKE_POSITION"
	NotMarketCreator          Code = "NOT_MARKET_CREATOR"
	MarketNotYetResolvable    Code = "MARKET_NOT_YET_RESOLVABLE"
	MarketAlreadyResolved     Code = "MARKET_ALREADY_RESOLVED"
	MarketLapsed              Code = "MARKET_LAPSED"
)

// messages has the text of each contract error, whose name in capitals is its code. A name in braces is replaced by that argument.
var messages = map[Code]string{
	NotOwner:      "only the agent's owner may do that, and the signer is {caller}",
	BadTerms:      "the terms' {field} cannot work",
	TermsNotFound: "there are no terms {termsId}",
	TermsReplaced: "the owner has replaced terms {termsId} with terms {current}",

	NotIndependent:    "{operator} is the owner or a resolver, and so cannot be an operator",
	DuplicateIdentity: "{operator} is already admitted, with bond {bondId}",
	IdentityNotFound:  "{operator} is not admitted under these terms",
	IdentityBanned:    "{operator} is banned: only the owner can lift that, but the bond can still be unlocked",
	DirectOperator:    "{operator} can trade without a bond, so the owner must first remove it as an operator",

	BondNotFound:         "there is no bond {bondId}",
	BondIdentityMismatch: "bond {bondId} is that of {operator}",
	BondNotActive:        "bond {bondId} is not locked, or was slashed: a slashed one must be unlocked before it is locked again",
	BondExpired:          "bond {bondId} expired at {expiredAt}",
	BondOccupied:         "the bond is still under review, with {openActions} open action(s)",
	InvalidAmount:        "a new bond needs an amount above 0",
	TTLTooLong:           "a bond can last at most 365d",
	TierBondCapExceeded:  "a bond in tier {tier} can be at most {cap}, and this would make it {total}",

	InvalidExposure:          "the exposure must be above 0",
	InvalidActionType:        "an action's type must have 1 to 128 bytes",
	InsufficientBondCapacity: "that would hold {needed} of the bond, and {free} is free",
	RateLimitExceeded:        "an identity may open 10 actions a minute: try again at {retryAt}",
	TooManyOpenActions:       "a bond can have {most} open actions: wait for a review to end",
	OrderNotBondable:         "a bonded order must be ioc or fok, and cannot cancel: the venue keeps no record of what became of a resting order",
	NotAppointed:             "the owner has dismissed the bonds contract, so no order can go through it",
	FillOutsideOrder: "the agent reported {quantity} contracts for {cash}, which is more or worse than the order allowed, so it was undone: " +
		"do not trade for this agent until you know why",

	ActionNotFound:          "this agent has no action {actionId}",
	SelfResolutionForbidden: "neither the operator nor the owner may judge an action",
	NotResolver:             "{caller} is not a resolver of the action's terms",
	ActionAlreadyResolved:   "action {actionId} is decided, or this resolver has voted on it",
	DuplicateMaliciousVote:  "{resolver} has already voted action {actionId} malicious: the second vote must be another resolver's",
	ReviewEnded:             "the review of action {actionId} ended at {endedAt}",
	PositionNotJudged:       "action {actionId} is a position, which only its question's answer decides",

	NothingOwed:    "the agent is owed nothing",
	DepositRefused: "the agent still cannot take a deposit, so its forfeits stay owed: {cause}",
	TooLittleGas:   "a call to the agent or the venue ran out of gas: send it again with a limit above 30,000,000",

	InvalidQuestion:           "a question must have 1 to 500 characters",
	InvalidDeadline:           "the deadline {deadline} must be after the chain's time, by at most 365d",
	MarketNotFound:            "this agent has no question {questionId}",
	MarketClosed:              "question {questionId} closed at {deadline}",
	CreatorCannotTakePosition: "whoever asked a question cannot take a side on it",
	NotMarketCreator:          "only {creator}, who asked the question, may answer it",
	MarketNotYetResolvable:    "it is too early: try again at {from}",
	MarketAlreadyResolved:     "question {questionId} has been answered",
	MarketLapsed:              "question {questionId} had to be answered by {answerBy}, and its positions are released",
}

var remedies = map[Code]remedy.Remedy{
	NoTerms: remedy.PublishTerms, TermsReplaced: remedy.ShowTerms, IdentityNotFound: remedy.Admit, DirectOperator: remedy.RemoveOperator,
	BondNotActive: remedy.ShowBond, BondExpired: remedy.LockBond, BondOccupied: remedy.ShowBond, InsufficientBondCapacity: remedy.ShowBond,
}

// Error is a refusal by the bond contracts or by this package. It matches vane.ErrRefused or vane.ErrInput.
type Error struct {
	Code    Code   `json:"code"`
	Message string `json:"message"`
	// RetryAt is the chain's time at which a rate limit lifts.
	RetryAt time.Time `json:"retry_at,omitzero"`

	class    error
	operator string
}

// Next implements remedy.Error.
func (e *Error) Next() (remedy.Remedy, string) { return remedies[e.Code], e.operator }

func (e *Error) Error() string { return fmt.Sprintf("%s (%s)", e.Message, e.Code) }
func (e *Error) Unwrap() error { return e.class }

// CodeOf returns the code of an [*Error] in err's chain, or "".
func CodeOf(err error) Code {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Code
	}
	return ""
}

func badInput(code Code, format string, args ...any) error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...), class: vane.ErrInput}
}

// refusal makes the error for a code. The arguments are pairs of a name and its value.
func refusal(code Code, args ...any) error {
	e := &Error{Code: code, Message: messages[code], class: vane.ErrRefused}
	for i := 0; i < len(args); i += 2 {
		text := fmt.Sprint(args[i+1])
		e.Message = strings.ReplaceAll(e.Message, fmt.Sprint("{", args[i], "}"), text)
		switch args[i] {
		case "operator":
			e.operator = text
		case "retryAt":
			e.RetryAt = errs.Must(time.Parse(time.RFC3339, text))
		}
	}
	return e
}

var errNoEvent = errors.New("its receipt lacks the expected log")

// unreadableResult reports a failure to read what a transaction did. It must not look like one that is safe to repeat.
func unreadableResult(receipt *vane.Receipt, cause error) error {
	if cause == nil {
		return nil
	}
	return remedy.ShowBond.For(fmt.Errorf("%w: transaction %s (%s) was mined, but its result cannot be read: %s",
		vane.ErrUnknownOutcome, receipt.Hash, receipt.Purpose, cause.Error()))
}

var wordStart = regexp.MustCompile(`\B[A-Z]`)

// Explain turns a revert of the bond contracts into an [*Error], and returns any other error as it is.
// The gate's methods do this themselves. It is for errors from a [Ticket] that the caller sends.
func (g *Gate) Explain(err error) error {
	revert, ok := errors.AsType[*vane.RevertError](err)
	if !ok || len(revert.Data) < 4 {
		return err
	}
	if errors.Is(err, vane.ErrUnauthorized) {
		return refusal(NotAppointed)
	}
	for _, contract := range []*bind.MetaData{&bondbindings.VaneBondsMetaData, &bondbindings.VaneQuestionsMetaData} {
		described, _ := contract.ParseABI() // generated, and so valid
		known, unknown := described.ErrorByID([4]byte(revert.Data))
		if unknown != nil {
			continue
		}
		code := Code(strings.ToUpper(wordStart.ReplaceAllString(known.Name, "_$0")))
		values, malformed := known.Inputs.Unpack(revert.Data[4:])
		if malformed != nil || messages[code] == "" {
			break
		}
		var args []any
		for i, input := range known.Inputs {
			args = append(args, input.Name, g.formatArgument(input.Name, values[i]))
		}
		return refusal(code, args...)
	}
	return err
}

// formatArgument writes an error's argument in its own unit.
func (g *Gate) formatArgument(name string, value any) any {
	switch name {
	case "needed", "free", "cap", "total", "quantity", "cash":
		return g.cash(value.(*big.Int))
	case "expiredAt", "retryAt", "endedAt", "deadline", "from", "answerBy":
		return amount.Stamp(time.Unix(value.(*big.Int).Int64(), 0))
	}
	return value
}
