package bonds

import (
	"context"
	"math/big"
	"math/bits"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/vane/vane/bindings"
	bondbindings "github.com/vane/vane/bindings/bonds"
	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/rpc"
	vane "github.com/vane/vane/sdk"
)

const (
	// MaxPayload is the most bytes that a declared action's payload may have.
	MaxPayload = 4096
	// VotesToSlash is how many resolvers must vote an action malicious.
	VotesToSlash = 2
)

// Kind says what an action is.
type Kind string

// The kinds of action.
const (
	KindOrder    Kind = "order"
	KindDeclared Kind = "declared"
	KindPosition Kind = "position"
)

// Verdict is a resolver's vote, or what became of an action.
type Verdict string

// The verdicts. A resolver votes Success, Failed or Malicious.
const (
	// Undecided means that the action is open.
	Undecided Verdict = "open"
	Success   Verdict = "success"
	Failed    Verdict = "failed"
	Malicious Verdict = "malicious"
	// Lapsed means released because nobody judged it in time.
	Lapsed Verdict = "lapsed"
)

// verdicts is in the order of the contract's enum.
var verdicts = bindings.Members(bondbindings.Enums.Verdict, map[string]Verdict{"": Undecided})

// ParseVote reads success, failed or malicious.
func ParseVote(text string) (Verdict, error) {
	vote := Verdict(strings.ToLower(strings.TrimSpace(text)))
	if vote != Success && vote != Failed && vote != Malicious {
		return "", badInput(InvalidVerdict, "%.50q is not a vote: choose success, failed or malicious", text)
	}
	return vote, nil
}

// Action is something done against a bond.
type Action struct {
	ID       uint64         `json:"action_id"`
	BondID   uint64         `json:"bond_id"`
	TermsID  uint64         `json:"terms_id"`
	Operator common.Address `json:"operator"`
	Kind     Kind           `json:"kind"`
	// Type is an order's operation, "market.position", or the operator's own text, which may hold anything.
	Type     string      `json:"type"`
	Status   Verdict     `json:"status"`
	Exposure vane.Amount `json:"exposure"`
	// Hold is what the action holds of the bond while it is open, and Forfeited what it lost of that.
	Hold         vane.Amount `json:"hold"`
	Forfeited    vane.Amount `json:"forfeited"`
	OpenedAt     time.Time   `json:"opened_at"`
	ReviewEndsAt time.Time   `json:"review_ends_at"`
	Votes        []Vote      `json:"votes"`
	// MaliciousVotes can reach VotesToSlash while an order is open, if its market has no result yet.
	MaliciousVotes int `json:"malicious_votes"`
	// Due is what settling would decide now, if the action is open and due.
	Due Verdict `json:"due,omitempty"`

	Order *Order `json:"order,omitempty"`
	// PayloadHash is the Keccak-256 of a declared action's payload.
	PayloadHash common.Hash `json:"payload_hash,omitzero"`
	// Question and Side are a position's.
	Question uint64 `json:"question_id,omitzero"`
	Side     Answer `json:"side,omitempty"`
}

// Order is what a bonded order filled.
type Order struct {
	Market   uint64      `json:"market"`
	Side     vane.Side   `json:"side,omitempty"`
	Quantity vane.Amount `json:"quantity"`
	Cash     vane.Amount `json:"cash"`
	// Harm is the most that the order can be made to forfeit. It is set while it is open, once its market has a result.
	Harm *vane.Amount `json:"harm,omitempty"`
}

// Vote is one resolver's.
type Vote struct {
	Resolver common.Address `json:"resolver"`
	Verdict  Verdict        `json:"verdict"`
}

// Declaration is an action taken elsewhere, which the chain cannot measure.
type Declaration struct {
	// Type has 1 to 128 bytes, and is published. Of Payload only the hash is.
	Type     string
	Payload  []byte
	Exposure vane.Amount
}

// Declare holds 1.2 times a declared exposure of the signer's bond. Two votes for malice take all of that.
func (g *Gate) Declare(ctx context.Context, d Declaration) (*Action, error) {
	if err := needPresent(g.deployment); err != nil {
		return nil, err
	}
	if len(d.Payload) > MaxPayload {
		return nil, badInput(PayloadTooLarge, "a payload can have at most %d bytes", MaxPayload)
	}
	if len(d.Type) == 0 || len(d.Type) > 128 {
		return nil, badInput(InvalidActionType, "%s", messages[InvalidActionType])
	}
	exposure, err := g.exposure(d.Exposure)
	if err != nil {
		return nil, err
	}
	id, err := g.bondID(ctx, g.client.Account())
	if err != nil {
		return nil, err
	}
	receipt, err := g.send(ctx, "declare the action", g.terms.Contract, codec.Bonds().PackDeclare(id, d.Type, crypto.Keccak256Hash(d.Payload), exposure))
	if err != nil {
		return nil, err
	}
	return g.opened(ctx, receipt)
}

// Ruling is an action and its operator after a vote.
type Ruling struct {
	Action   Action   `json:"action"`
	Operator Identity `json:"operator"`
	// Owed is the total of the forfeits that could not be deposited in the agent. See [Gate.Repay].
	Owed vane.Amount `json:"owed"`
}

// Vote casts the signer's one vote on an action. The second for malice slashes the bond at once. Any other
// outcome waits for the end of the review, where a failure outweighs a success.
func (g *Gate) Vote(ctx context.Context, actionID uint64, verdict Verdict) (*Ruling, error) {
	verdict, err := ParseVote(string(verdict))
	if err != nil {
		return nil, err
	}
	// Ids run through all the agents that share the contract, so a mistyped one could be another agent's.
	action, err := g.Action(ctx, actionID)
	if err != nil {
		return nil, err
	}
	receipt, err := g.send(ctx, "vote", g.terms.Contract, codec.Bonds().PackVote(word(actionID), uint8(slices.Index(verdicts, verdict))))
	if err != nil {
		return nil, err
	}
	rulings, err := g.rulings(ctx, []Action{*action})
	if err != nil {
		return nil, unreadableResult(receipt, err)
	}
	return &rulings[0], nil
}

// Sweep settles every action under the gate's terms that is due, and returns them. Anyone may call it, but nobody has to:
// an operator's own calls do it too.
func (g *Gate) Sweep(ctx context.Context) ([]Ruling, error) {
	if err := g.sender().CatchUp(ctx); err != nil {
		return nil, err
	}
	overview, err := g.Overview(ctx, 0)
	if err != nil {
		return nil, err
	}
	due := slices.DeleteFunc(overview.Open, func(a Action) bool { return a.Due == "" })
	var calls []vane.Call
	for _, identity := range overview.Identities {
		if id := identity.Bond.ID; slices.ContainsFunc(due, func(a Action) bool { return a.BondID == id }) {
			calls = append(calls, vane.Call{Purpose: "sweep a bond", To: &g.terms.Contract, Data: codec.Bonds().PackSweep(word(id))})
		}
	}
	if err := g.sender().SendAll(ctx, calls...); err != nil {
		return nil, g.Explain(err)
	}
	return g.rulings(ctx, due)
}

// Action reads one of the agent's actions, under any of its terms.
func (g *Gate) Action(ctx context.Context, id uint64) (*Action, error) {
	view, err := one(ctx, g, g.terms.Contract, codec.Bonds().PackGetAction(word(id)), codec.Bonds().UnpackGetAction)
	if err != nil {
		return nil, err
	}
	if _, ours := g.termsByID(uint64(view.TermsId)); !ours {
		return nil, refusal(ActionNotFound, "actionId", id)
	}
	return new(g.actionOf(view)), nil
}

// rulings reads some actions again, with their operators, in one round trip.
func (g *Gate) rulings(ctx context.Context, actions []Action) ([]Ruling, error) {
	b := new(rpc.Batch)
	head, owed := b.Head(), g.askOwed(b)
	views, bonds := make([]*rpc.Answer[bondbindings.ActionView], len(actions)), map[uint64]*rpc.Answer[bondbindings.BondView]{}
	for i, a := range actions {
		views[i] = rpc.View(b, g.terms.Contract, codec.Bonds().PackGetAction(word(a.ID)), codec.Bonds().UnpackGetAction)
		if bonds[a.BondID] == nil {
			bonds[a.BondID] = rpc.View(b, g.terms.Contract, codec.Bonds().PackGetBond(word(a.BondID)), codec.Bonds().UnpackGetBond)
		}
	}
	if err := g.read(ctx, b); err != nil {
		return nil, err
	}
	rulings := make([]Ruling, len(actions))
	for i, a := range actions {
		rulings[i] = Ruling{g.actionOf(views[i].Value), g.identityOf(a.BondID, &bonds[a.BondID].Value, head.Value.Time), g.cash(owed.Value)}
	}
	return rulings, nil
}

// opened reads the action that a mined transaction opened.
func (g *Gate) opened(ctx context.Context, receipt *vane.Receipt) (*Action, error) {
	opened, err := event(receipt, g.terms.Contract, codec.Bonds().UnpackOpenedEvent)
	if err != nil {
		return nil, err
	}
	action, err := g.Action(ctx, opened.ActionId.Uint64())
	return action, unreadableResult(receipt, err)
}

func (g *Gate) exposure(amount vane.Amount) (*big.Int, error) {
	if amount.Sign() <= 0 {
		return nil, badInput(InvalidExposure, "%s", messages[InvalidExposure])
	}
	return units(g.deployment, InvalidExposure, "the exposure", amount)
}

func (g *Gate) actionOf(v bondbindings.ActionView) Action {
	raw := v.Action
	a := Action{
		ID: v.Id.Uint64(), BondID: uint64(raw.BondId), TermsID: uint64(v.TermsId), Operator: v.Operator,
		Kind: Kind(bondbindings.Enums.Kind[raw.Kind]), Type: raw.ActionType, PayloadHash: raw.PayloadHash,
		Status: verdicts[raw.Verdict], Exposure: g.cash(raw.Exposure), Hold: g.cash(v.Hold), Forfeited: g.cash(raw.Forfeited),
		OpenedAt: moment(raw.OpenedAt), ReviewEndsAt: moment(raw.ReviewEndsAt), Votes: []Vote{},
	}
	if v.Due != 0 {
		a.Due = verdicts[v.Due]
	}
	terms, _ := g.termsByID(a.TermsID)
	for seat, resolver := range terms.Resolvers {
		for verdict, seats := range map[Verdict]uint8{Success: raw.SuccessVotes, Failed: raw.FailedVotes, Malicious: raw.MaliciousVotes} {
			if seats>>seat&1 == 1 {
				a.Votes = append(a.Votes, Vote{resolver, verdict})
			}
		}
	}
	a.MaliciousVotes = bits.OnesCount8(raw.MaliciousVotes)
	switch a.Kind {
	case KindPosition:
		a.Type, a.Question, a.Side = "market.position", raw.Subject.Uint64(), answers[raw.Side]
	case KindOrder:
		op := []vane.Op{vane.Buy, vane.Sell, vane.Cancel, vane.Mint, vane.Merge}[raw.Op]
		a.Type, a.Order = string(op), &Order{Market: raw.Subject.Uint64(), Quantity: g.cash(raw.Quantity), Cash: g.cash(raw.Cash)}
		if op == vane.Buy || op == vane.Sell {
			a.Order.Side = []vane.Side{vane.Up, vane.Down}[raw.Side]
		}
		if v.HarmKnown {
			a.Order.Harm = new(g.cash(v.Harm))
		}
	}
	return a
}
