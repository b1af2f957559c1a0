package gateway

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/internal/gateway/store"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/bonds"
)

// bonded is a call that acts under the terms of the wallet's agent.
type bonded struct {
	*operator
	gate *bonds.Gate
}

// bond defines a tool that needs the terms in force, and the account's lock if it writes.
func bond[In, Out any](t tool, handle func(*bonded, context.Context, In) (*Out, error)) *tool {
	return operate(t, func(o *operator, ctx context.Context, in In) (*Out, error) {
		if !t.readOnly {
			release, err := o.lockAccount(ctx)
			if err != nil {
				return nil, err
			}
			defer release()
		}
		gate, err := o.openGate(ctx, o.wallet.Agent, common.Address{})
		if err != nil {
			return nil, err
		}
		return handle(&bonded{o, gate}, ctx, in)
	})
}

// asValidationError gives a bond tool's argument errors the code that AgentGate gives them.
func asValidationError(r *reader) error {
	if r.failure != nil {
		r.failure.Reason = string(bonds.ValidationError)
	}
	return r.err()
}

// cents reads a required whole number of hundredths of the collateral.
func (r *reader) cents(name string, s scalar) vane.Amount {
	r.require(name, s.given)
	return vane.NewAmount(new(big.Int).SetUint64(r.whole(name, s, 1, 1_000_000_000)), 2)
}

func (r *reader) id(name string, s scalar) uint64 {
	r.require(name, s.given)
	return r.whole(name, s, 1, maxID)
}

func (b *bonded) done(ctx context.Context, outcome, format string, args ...any) {
	b.record(ctx, store.Entry{OK: true, Outcome: outcome, Summary: fmt.Sprintf(format, args...)})
}

type identityResult struct {
	IdentityID common.Address  `json:"identityId"`
	BondID     uint64          `json:"bondId"`
	Reputation *bonds.Identity `json:"reputation"`
	Terms      bonds.Terms     `json:"terms"`
}

func (b *bonded) identityResult(identity *bonds.Identity, err error) (*identityResult, error) {
	if err != nil {
		return nil, err
	}
	return &identityResult{identity.Address, identity.Bond.ID, identity, b.gate.Terms()}, nil
}

func (b *bonded) identity(ctx context.Context, _ noArguments) (*identityResult, error) {
	out, err := b.identityResult(b.gate.Identity(ctx, b.wallet.Address))
	if code := bonds.CodeOf(err); code == bonds.IdentityNotFound {
		return nil, refuse(string(code), "no tool can admit an identity, so tell the agent's owner to run `%s`", b.appointment(b.wallet))
	}
	return out, err
}

type reputationArguments struct {
	IdentityID string `json:"identityId,omitempty" jsonschema:"an operator's address; the default is the caller's"`
}

func (b *bonded) reputation(ctx context.Context, in reputationArguments) (*identityResult, error) {
	var r reader
	address := r.address("identityId", in.IdentityID)
	if err := asValidationError(&r); err != nil {
		return nil, err
	}
	return b.identityResult(b.gate.Identity(ctx, address))
}

type lockArguments struct {
	AmountCents scalar `json:"amount_cents" jsonschema:"hundredths of the collateral, taken from the wallet's own balance"`
	TTLSeconds  scalar `json:"ttl_seconds,omitzero" jsonschema:"for how long the bond takes actions; the default is 30 days"`
	Reason      string `json:"reason,omitempty" jsonschema:"a note for the trade log"`
}

func (b *bonded) lock(ctx context.Context, in lockArguments) (*identityResult, error) {
	var r reader
	amount := r.cents("amount_cents", in.AmountCents)
	ttl := time.Duration(r.whole("ttl_seconds", in.TTLSeconds, 1, 1<<32)) * time.Second
	r.text("reason", in.Reason, 280)
	if err := asValidationError(&r); err != nil {
		return nil, err
	}
	out, err := b.identityResult(b.gate.Lock(ctx, amount, vane.Duration(ttl)))
	if err == nil {
		b.done(ctx, "LOCKED", "locked %s in bond %d, for the reason %q", amount, out.BondID, in.Reason)
	}
	return out, err
}

type executeArguments struct {
	BondID        scalar          `json:"bondId,omitzero" jsonschema:"if given, must be the caller's only bond"`
	ActionType    string          `json:"actionType" jsonschema:"market.position takes a side on a question, market.http posts to a URL that the gateway allows, and any other type is only recorded"`
	Payload       json.RawMessage `json:"payload,omitempty" jsonschema:"up to 4096 bytes: {marketId, side} for market.position, {url, body} for market.http"`
	ExposureCents scalar          `json:"exposure_cents"`
}

type executed struct {
	ActionID uint64        `json:"actionId"`
	Status   bonds.Verdict `json:"status"`
	Action   *bonds.Action `json:"action"`
	Result   *httpResult   `json:"result,omitempty"`
}

func (b *bonded) execute(ctx context.Context, in executeArguments) (*executed, error) {
	var r reader
	exposure, bondID := r.cents("exposure_cents", in.ExposureCents), r.whole("bondId", in.BondID, 1, maxID)
	if err := asValidationError(&r); err != nil {
		return nil, err
	}
	if bondID != 0 {
		own, err := b.gate.Identity(ctx, b.wallet.Address)
		if err != nil {
			return nil, err
		}
		if own.Bond.ID != bondID {
			return nil, refuse(string(bonds.BondIdentityMismatch), "this identity's bond is %d, not %d", own.Bond.ID, bondID)
		}
	}
	declaration := bonds.Declaration{Type: in.ActionType, Payload: in.Payload, Exposure: exposure}
	switch in.ActionType {
	case "market.http":
		return b.post(ctx, declaration)
	case "market.position":
		var position struct {
			MarketID scalar `json:"marketId"`
			Side     string `json:"side"`
		}
		unread := json.Unmarshal(in.Payload, &position)
		side, err := bonds.ParseAnswer(position.Side)
		question := r.id("marketId", position.MarketID)
		if cmp.Or(unread, err, r.err()) != nil {
			return nil, refuse(string(bonds.InvalidPositionPayload), `the payload must be like {"marketId": 1, "side": "yes"}`)
		}
		action, err := b.gate.Take(ctx, question, side, exposure)
		return b.opened(ctx, action, err)
	}
	action, err := b.gate.Declare(ctx, declaration)
	return b.opened(ctx, action, err)
}

func (b *bonded) opened(ctx context.Context, action *bonds.Action, err error) (*executed, error) {
	if err != nil {
		return nil, err
	}
	b.done(ctx, "OPENED", "action %d, of the type %q, holds %s", action.ID, action.Type, action.Hold)
	return &executed{ActionID: action.ID, Status: action.Status, Action: action}, nil
}

type resolveArguments struct {
	ActionID   scalar `json:"actionId"`
	Outcome    string `json:"outcome" jsonschema:"success, failed or malicious"`
	ResolverID string `json:"resolverId,omitempty" jsonschema:"if given, must be the caller's own wallet"`
}

type ruling struct {
	ActionID               uint64        `json:"actionId"`
	Finalized              bool          `json:"finalized"`
	ActionStatus           bonds.Verdict `json:"actionStatus"`
	MaliciousVotes         int           `json:"maliciousVotes"`
	MaliciousVotesRequired int           `json:"maliciousVotesRequired"`
	bonds.Ruling
}

func (b *bonded) resolveAction(ctx context.Context, in resolveArguments) (*ruling, error) {
	var r reader
	id, resolver := r.id("actionId", in.ActionID), r.address("resolverId", in.ResolverID)
	vote, err := bonds.ParseVote(in.Outcome)
	if err := cmp.Or(asValidationError(&r), err); err != nil {
		return nil, err
	}
	if cmp.Or(resolver, b.wallet.Address) != b.wallet.Address {
		return nil, refuse(string(bonds.NotResolver), "an account votes only as its own wallet, %s", b.wallet.Address)
	}
	decided, err := b.gate.Vote(ctx, id, vote)
	if err != nil {
		return nil, err
	}
	action := decided.Action
	if action.MaliciousVotes >= bonds.VotesToSlash && action.Status == bonds.Undecided {
		// The bond is slashed, but what an order forfeits waits for its market's result.
		b.event(ctx, eventBondSlashed, b.caller, "contract", b.gate.Terms().Contract, "action", id, "hold", action.Hold)
	}
	b.done(ctx, "VOTED", "voted action %d %s, and it is now %s", id, vote, action.Status)
	return &ruling{id, action.Status != bonds.Undecided, action.Status, action.MaliciousVotes, bonds.VotesToSlash, *decided}, nil
}

type askArguments struct {
	Question string `json:"question" jsonschema:"up to 500 characters"`
	Deadline string `json:"resolution_deadline" jsonschema:"such as 2026-09-02T12:00:00Z, by the chain's clock and within a year"`
}

type question struct {
	MarketID uint64 `json:"marketId"`
	bonds.Question
}

func (b *bonded) ask(ctx context.Context, in askArguments) (*question, error) {
	deadline, err := time.Parse(time.RFC3339, in.Deadline)
	if err != nil {
		return nil, refuse(string(bonds.InvalidDeadline), "resolution_deadline must be a time with its zone, such as 2026-09-02T12:00:00Z")
	}
	asked, err := b.gate.Ask(ctx, in.Question, deadline)
	if err != nil {
		return nil, err
	}
	b.done(ctx, "ASKED", "posted question %d", asked.ID)
	return &question{asked.ID, *asked}, nil
}

type answerArguments struct {
	MarketID scalar `json:"marketId"`
	Outcome  string `json:"outcome" jsonschema:"yes or no"`
}

func (b *bonded) answer(ctx context.Context, in answerArguments) (*question, error) {
	var r reader
	id := r.id("marketId", in.MarketID)
	answer, err := bonds.ParseAnswer(in.Outcome)
	if err := cmp.Or(asValidationError(&r), err); err != nil {
		return nil, err
	}
	resolved, err := b.gate.Resolve(ctx, id, answer)
	if err != nil {
		return nil, err
	}
	b.done(ctx, "ANSWERED", "answered question %d %s, which settled %d positions", id, answer, resolved.Settled)
	return &question{id, *resolved}, nil
}
