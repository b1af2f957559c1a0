package bonds

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"math/big"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/ethereum/go-ethereum/common"

	bondbindings "github.com/vane/vane/bindings/bonds"
	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/rpc"
	vane "github.com/vane/vane/sdk"
)

// DefaultTTL is how long a bond takes actions unless Lock is told otherwise.
const DefaultTTL = 30 * day

// Status is the state of a bond.
type Status string

// The states of a bond.
const (
	// Released means that nothing is locked.
	Released Status = "released"
	Active   Status = "active"
	// Occupied is active, with open actions.
	Occupied Status = "occupied"
	// Expired and Slashed bonds take no actions. Lock renews the first; the second must be unlocked.
	Expired Status = "expired"
	Slashed Status = "slashed"
)

// Identity is an operator under one set of terms, with its only bond there.
type Identity struct {
	Address common.Address `json:"address"`
	// Name is the owner's text, and may hold anything.
	Name    string `json:"name,omitempty"`
	TermsID uint64 `json:"terms_id"`
	Tier    int    `json:"tier"`
	// Score is for display: 2 a lock, 3 an action, 10 a success, -5 a failure and -20 for malice.
	Score  int64 `json:"score"`
	Banned bool  `json:"banned"`
	Stats  Stats `json:"stats"`
	Bond   Bond  `json:"bond"`
}

// Stats is an identity's history. An action counts towards a verdict once it has been settled.
type Stats struct {
	Locks      uint32      `json:"locks"`
	Actions    uint32      `json:"actions"`
	Successes  uint32      `json:"successes"`
	Qualifying uint32      `json:"qualifying_successes"`
	Failures   uint32      `json:"failures"`
	Malicious  uint32      `json:"malicious"`
	Forfeited  vane.Amount `json:"forfeited"`
}

// Bond is an identity's collateral.
type Bond struct {
	// ID stays the same through every lock and unlock.
	ID     uint64      `json:"bond_id"`
	Status Status      `json:"status"`
	Amount vane.Amount `json:"amount"`
	// Held is the sum over the open actions. Free also counts what those that are due will release.
	Held        vane.Amount `json:"held"`
	Free        vane.Amount `json:"free"`
	OpenActions int         `json:"open_actions"`
	ExpiresAt   time.Time   `json:"expires_at,omitzero"`
	// LockedUntil is set while an action that was slashed early is still within its review period.
	LockedUntil time.Time `json:"locked_until,omitzero"`
}

// Identity reads an operator's record and bond. The zero address is the signer.
func (g *Gate) Identity(ctx context.Context, operator common.Address) (*Identity, error) {
	id, err := g.bondID(ctx, cmp.Or(operator, g.client.Account()))
	if err != nil {
		return nil, err
	}
	return g.identity(ctx, id)
}

// Admit lets an operator lock a bond. Only the owner may. The name is a label of up to 32 bytes.
func (g *Gate) Admit(ctx context.Context, operator common.Address, name string) (*Identity, error) {
	if err := needPresent(g.deployment); err != nil {
		return nil, err
	}
	var padded [32]byte
	if copy(padded[:], name) < len(name) || !utf8.ValidString(name) {
		return nil, badInput(ValidationError, "a name is text of at most %d bytes", len(padded))
	}
	admit := codec.Bonds().PackAdmit(word(g.terms.ID), operator, padded)
	receipt, err := g.client.Send(ctx, vane.Call{Purpose: "admit the operator", To: &g.terms.Contract, Data: admit, Once: true})
	if err != nil {
		return nil, g.Explain(err)
	}
	identity, err := g.Identity(ctx, operator)
	return identity, unreadableResult(receipt, err)
}

// SetBanned bans or unbans an operator. Only the owner may. A ban takes nothing from the bond.
func (g *Gate) SetBanned(ctx context.Context, operator common.Address, banned bool) (*Identity, error) {
	id, err := g.bondID(ctx, operator)
	if err != nil {
		return nil, err
	}
	receipt, err := g.send(ctx, "set the ban", g.terms.Contract, codec.Bonds().PackSetBanned(id, banned))
	if err != nil {
		return nil, err
	}
	identity, err := g.identity(ctx, id)
	return identity, unreadableResult(receipt, err)
}

// Lock adds the signer's collateral to its bond, which then takes actions for ttl, or DefaultTTL if that is zero.
// An amount of zero only renews. Locking accepts the terms: any two of their resolvers can slash what is held.
func (g *Gate) Lock(ctx context.Context, amount vane.Amount, ttl vane.Duration) (*Identity, error) {
	if err := needPresent(g.deployment); err != nil {
		return nil, err
	}
	n, err := units(g.deployment, InvalidAmount, "the amount", amount)
	if err != nil {
		return nil, err
	}
	if ttl = cmp.Or(ttl, DefaultTTL); ttl.Seconds() <= 0 {
		return nil, badInput(ValidationError, "a bond must last at least 1s")
	}
	id, err := g.bondID(ctx, g.client.Account())
	if err != nil {
		return nil, err
	}
	lock := vane.Call{Purpose: fmt.Sprint("lock ", amount), To: &g.terms.Contract, Data: codec.Bonds().PackLock(id, n, word(ttl.Seconds())), Once: true}
	if paid, err := g.sender().Paid(ctx, lock); err != nil {
		return nil, err
	} else if paid != nil {
		return g.identity(ctx, id)
	}
	// The contract takes the collateral last, so any refusal of its own shows before anything is approved.
	b := new(rpc.Batch)
	trial := rpc.Simulate(b, rpc.Message{From: g.client.Account(), To: lock.To, Data: lock.Data}, rpc.Raw).Optional()
	approval := g.sender().Approval(b, g.deployment.Collateral, g.deployment.Decimals, g.terms.Contract, n, "lock the bond")
	if err := g.read(ctx, b); err != nil {
		return nil, err
	}
	if err := g.Explain(trial.Err); CodeOf(err) != "" {
		return nil, err
	}
	calls, err := approval()
	if err != nil {
		return nil, err
	}
	if err := g.sender().SendAll(ctx, append(calls, lock)...); err != nil {
		return nil, g.Explain(err)
	}
	identity, err := g.identity(ctx, id)
	if err != nil {
		return nil, fmt.Errorf("%w: the bond is locked, but cannot be read: %s", vane.ErrUnknownOutcome, err.Error())
	}
	return identity, nil
}

// Unlock returns all of the signer's bond, and says how much that was. If the signer has none locked under the
// gate's terms, it unlocks the newest under earlier ones.
func (g *Gate) Unlock(ctx context.Context) (vane.Amount, error) {
	if err := g.sender().CatchUp(ctx); err != nil {
		return vane.Amount{}, err
	}
	id, err := g.lockedBondID(ctx)
	if err != nil {
		return vane.Amount{}, err
	}
	receipt, err := g.send(ctx, "unlock the bond", g.terms.Contract, codec.Bonds().PackUnlock(id))
	if err != nil {
		return vane.Amount{}, err
	}
	unlocked, err := event(receipt, g.terms.Contract, codec.Bonds().UnpackUnlockedEvent)
	if err != nil {
		return vane.Amount{}, err
	}
	return g.cash(unlocked.Amount), nil
}

func (g *Gate) lockedBondID(ctx context.Context) (*big.Int, error) {
	for _, terms := range slices.Backward(g.published) {
		if terms.ID > g.terms.ID {
			continue
		}
		earlier := *g
		earlier.terms = terms
		identity, err := earlier.Identity(ctx, g.client.Account())
		if err == nil && identity.Bond.Status != Released {
			return word(identity.Bond.ID), nil
		}
		if err != nil && CodeOf(err) != IdentityNotFound {
			return nil, err
		}
	}
	return nil, &Error{Code: BondNotActive, Message: fmt.Sprint(g.client.Account(), " has no bond locked for this agent"), class: vane.ErrRefused}
}

type admission struct {
	termsID  uint64
	operator common.Address
}

func (g *Gate) bondID(ctx context.Context, operator common.Address) (*big.Int, error) {
	if operator == (common.Address{}) {
		return nil, badInput(ValidationError, "this needs an operator's address or key")
	}
	key := admission{g.terms.ID, operator}
	if id, known := g.bondIDs.Load(key); known {
		return id.(*big.Int), nil
	}
	id, err := one(ctx, g, g.terms.Contract, codec.Bonds().PackBondOf(word(g.terms.ID), operator), codec.Bonds().UnpackBondOf)
	if err != nil {
		return nil, err
	}
	if id.Sign() == 0 {
		return nil, refusal(IdentityNotFound, "operator", operator)
	}
	g.bondIDs.Store(key, id)
	return id, nil
}

func (g *Gate) identity(ctx context.Context, bondID *big.Int) (*Identity, error) {
	b := new(rpc.Batch)
	head := b.Head()
	view := rpc.View(b, g.terms.Contract, codec.Bonds().PackGetBond(bondID), codec.Bonds().UnpackGetBond)
	if err := g.read(ctx, b); err != nil {
		return nil, err
	}
	return new(g.identityOf(bondID.Uint64(), &view.Value, head.Value.Time)), nil
}

func (g *Gate) identityOf(bondID uint64, v *bondbindings.BondView, now time.Time) Identity {
	b := v.Bond
	bond := Bond{
		ID: bondID, Status: Status(bondbindings.Enums.BondStatus[b.Status]), Amount: g.cash(b.Amount),
		Held: g.cash(b.Held), Free: g.cash(v.Free), OpenActions: int(b.OpenCount),
	}
	if bond.Status != Released {
		bond.ExpiresAt = moment(b.ExpiresAt)
	}
	if moment(b.LockedUntil).After(now) {
		bond.LockedUntil = moment(b.LockedUntil)
	}
	if bond.Status == Active && !bond.ExpiresAt.After(now) {
		bond.Status = Expired
	} else if bond.Status == Active && b.OpenCount > 0 {
		bond.Status = Occupied
	}
	return Identity{
		Address: b.Operator, Name: string(bytes.TrimRight(b.Name[:], "\x00")), TermsID: uint64(b.TermsId),
		Tier: int(v.Tier.Int64()), Score: v.Score.Int64(), Banned: b.Banned, Bond: bond,
		Stats: Stats{b.Locks, b.Actions, b.Successes, b.Qualifying, b.Failures, b.Malicious, g.cash(b.Forfeited)},
	}
}

func moment(unix uint32) time.Time { return time.Unix(int64(unix), 0).UTC() }
