package gateway

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/vane/vane/internal/gateway/ratelimit"
	"github.com/vane/vane/internal/gateway/store"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/bonds"
)

// The reasons that more than one place needs. Like every reason, they never change.
const (
	reasonBadArguments   = "invalid_arguments"
	reasonNoCredentials  = "missing_credentials"
	reasonMalformedToken = "malformed_api_key"
	reasonInvalidToken   = "invalid_api_key"
	reasonBadSignature   = "INVALID_SIGNATURE"
	reasonMissingNonce   = "MISSING_NONCE"
	reasonDuplicateNonce = "DUPLICATE_NONCE"
	reasonUnknownKey     = "account_not_found"
	reasonForbidden      = "forbidden"
	reasonUnknownTool    = "unknown_tool"
	reasonTooLarge       = "body_too_large"
	reasonRateLimited    = "rate_limited"
	reasonSingleAccount  = "single_account"
	reasonNoWallet       = "wallet_required"
	reasonNotOperator    = "not_operator"
	reasonSlippage       = "slippage_exceeded"
	reasonNetwork        = "network_error"
	reasonUnknownOutcome = "outcome_unknown"
	reasonInternal       = "internal_error"
)

// The security events.
const (
	eventAuthFailed      = "auth_failed"
	eventSignatureFailed = "signature_failed"
	eventDuplicateNonce  = "duplicate_nonce"
	eventBondSlashed     = "bond_slashed"
	eventAutoBanned      = "identity_auto_banned"
	eventBannedCall      = "identity_banned"
	eventOutboundBlocked = "outbound_blocked"
)

// agentRailReasons gives AgentRail's names to the contracts' reasons. The rest keep their own.
var agentRailReasons = map[vane.Reason]string{
	vane.ReasonWindowLimit:  "max_stake_per_window_exceeded",
	vane.ReasonDailyLoss:    "max_daily_loss_exceeded",
	vane.ReasonEmptyBook:    "no_resting_liquidity",
	vane.ReasonMarketClosed: "status_gate_closed",
	vane.ReasonTooSmall:     "zero_quantity",
	vane.ReasonNoMarket:     "no_tradeable_market",
}

// failure is the answer to a call that did not succeed.
type failure struct {
	OK      bool   `json:"ok"`
	Refused bool   `json:"refused" jsonschema:"true if the call is known to have changed nothing"`
	Reason  string `json:"reason" jsonschema:"a stable code"`
	Detail  string `json:"detail"`

	Limit             vane.Amount  `json:"limit,omitzero" jsonschema:"the setting that was met"`
	Room              *vane.Amount `json:"room,omitempty" jsonschema:"what that setting still allows"`
	WindowSeconds     int64        `json:"windowSeconds,omitzero"`
	RetryAfterSeconds int64        `json:"retryAfterSeconds,omitzero"`
	Tx                string       `json:"tx,omitempty"`
	ActionID          uint64       `json:"actionId,omitzero"`

	// logged says that the trade log already has it.
	logged bool
}

func (f *failure) Error() string { return f.Reason + ": " + f.Detail }

func refuse(reason, format string, args ...any) *failure {
	return &failure{Refused: true, Reason: reason, Detail: fmt.Sprintf(format, args...)}
}

func (f *failure) reply() reply {
	body, _ := json.Marshal(f) // it holds only text and numbers
	return reply{body, f}
}

func (f *failure) entry(arguments json.RawMessage) store.Entry {
	e := store.Entry{Outcome: "ERROR", Reason: f.Reason, Tx: f.Tx, Summary: f.Detail}
	if f.Refused && f.Tx != "" {
		e.Outcome = "REVERTED"
	} else if f.Refused {
		e.Outcome = "REFUSED"
	}
	if compact, err := json.Marshal(arguments); err == nil && len(arguments) > 0 {
		e.Summary = fmt.Sprintf("%.300s: %s", compact, f.Detail)
	}
	return e
}

// throttle counts a call, and refuses it if it is one too many.
func throttle[K comparable](limiter *ratelimit.Limiter[K], key K, now time.Time) *failure {
	wait := limiter.Take(key, now)
	if wait == 0 {
		return nil
	}
	seconds := int64(math.Ceil(wait.Seconds()))
	f := refuse(reasonRateLimited, "the limit is %d in %s: try again in %d s", limiter.Calls, vane.Duration(limiter.Window), seconds)
	f.Limit, f.WindowSeconds, f.RetryAfterSeconds = vane.MustAmount("1").Times(int64(limiter.Calls)), int64(limiter.Window.Seconds()), seconds
	return f
}

// explain gives any error a stable reason. The text of a fault may name the node's URL or a path of the
// server's, so it goes to the server's log and not to the caller.
func (c *call) explain(ctx context.Context, err error) *failure {
	if f, ok := errors.AsType[*failure](err); ok {
		return f
	}
	if f := refusalOf(err); f != nil {
		if f.Reason == string(bonds.IdentityBanned) {
			c.event(ctx, eventBannedCall, c.caller, "tool", c.tool.name)
		}
		c.addNextStep(ctx, f, err)
		return f
	}
	c.config.Log.ErrorContext(ctx, "a tool failed", "tool", c.tool.name, "error", err)
	if unknown, ok := errors.AsType[*vane.UnknownOutcomeError](err); ok {
		return unknownOutcome(unknown.Transaction, "look it up before repeating the call")
	}
	if errors.Is(err, vane.ErrNetwork) || ctx.Err() != nil {
		return &failure{Reason: reasonNetwork, Detail: "the chain's node did not answer in time: try again"}
	}
	return internalFailure()
}

func tooLarge() *failure {
	return refuse(reasonTooLarge, "a request may have up to %d bytes", maxBodyBytes)
}

func internalFailure() *failure {
	return &failure{Reason: reasonInternal, Detail: "the gateway failed, and its log says why"}
}

func unknownOutcome(signed *vane.Signed, advice string) *failure {
	return &failure{Reason: reasonUnknownOutcome, Tx: signed.Hash.Hex(), Detail: "the transaction may or may not have run: " + advice}
}

// refusalOf converts the SDK's refusals and input errors. It is nil for any other error.
func refusalOf(err error) *failure {
	if refused, ok := errors.AsType[*vane.RefusedError](err); ok {
		f := refuse(cmp.Or(agentRailReasons[refused.Reason], string(refused.Reason)), "%v", refused)
		if f.Limit = refused.Limit; !refused.Limit.IsZero() || !refused.Room.IsZero() {
			f.Room = &refused.Room
		}
		return f
	}
	reason := string(bonds.CodeOf(err))
	short, isShort := errors.AsType[*vane.ShortfallError](err)
	_, rejected := errors.AsType[*vane.RejectedError](err)
	switch {
	case reason != "":
	case errors.Is(err, vane.ErrUnauthorized):
		return refuse(reasonNotOperator, "the agent's owner has not appointed this wallet")
	case isShort && (short.Asset == vane.AssetCollateral || short.Asset == vane.AssetGasCredit):
		reason = "insufficient_balance"
	case isShort:
		reason = "insufficient_gas"
	case rejected:
		reason = "send_error"
	case errors.Is(err, vane.ErrRefused):
		reason = "simulation_reverted"
	case errors.Is(err, vane.ErrNoAgent):
		reason = "agent_not_found"
	case errors.Is(err, vane.ErrNoMarket):
		reason = "market_not_found"
	case errors.Is(err, vane.ErrAmbiguous):
		reason = "market_id_required"
	case errors.Is(err, vane.ErrInput):
		reason = reasonBadArguments
	default:
		return nil
	}
	return refuse(reason, "%v", err)
}
