package bonds

import (
	"cmp"
	"context"
	"slices"
	"time"

	bondbindings "github.com/vane/vane/bindings/bonds"
	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/rpc"
	vane "github.com/vane/vane/sdk"
)

// MaxPage is the most actions or questions that one call lists.
const MaxPage = 200

// Overview is everything under a gate's terms, read from storage in two round trips.
type Overview struct {
	Time  time.Time `json:"time"`
	Terms Terms     `json:"terms"`
	// Appointed says whether the contract was the agent's operator when the gate was opened. If not, orders fail.
	Appointed bool `json:"appointed"`
	// Owed is the total of the forfeits that could not be deposited in the agent, under any of its terms. See [Gate.Repay].
	Owed vane.Amount `json:"owed"`
	// OtherTerms are the ids of the agent's other terms, for [Under].
	OtherTerms []uint64   `json:"other_terms"`
	Identities []Identity `json:"identities"`
	// Open is every open action, with its votes so far. Recent and Questions are the newest. All are newest first.
	Open        []Action   `json:"open_actions"`
	Recent      []Action   `json:"recent_actions"`
	ActionCount uint64     `json:"action_count"`
	Questions   []Question `json:"questions"`
}

// Overview reads the identities, their bonds and open actions, and up to so many recent actions and questions.
func (g *Gate) Overview(ctx context.Context, recent int) (*Overview, error) {
	if err := checkPage(0, recent); err != nil {
		return nil, err
	}
	b, contract := new(rpc.Batch), g.terms.Contract
	terms := rpc.View(b, contract, codec.Bonds().PackGetTerms(word(g.terms.ID)), codec.Bonds().UnpackGetTerms)
	newest, questionIDs, owed := g.askActions(b, 0, recent), g.askQuestionIDs(b, 0, recent), g.askOwed(b)
	if err := g.read(ctx, b); err != nil {
		return nil, err
	}
	b = new(rpc.Batch)
	head := b.Head()
	bonds := viewEach(b, contract, terms.Value.BondIds, codec.Bonds().PackGetBond, codec.Bonds().UnpackGetBond)
	open := viewEach(b, contract, terms.Value.BondIds, codec.Bonds().PackOpenActions, codec.Bonds().UnpackOpenActions)
	questions := g.askQuestions(b, questionIDs.Value)
	if err := g.read(ctx, b); err != nil {
		return nil, err
	}

	o := &Overview{
		Time: head.Value.Time, Terms: g.termsOf(contract, uint32(g.terms.ID), &terms.Value), Appointed: g.appointed, Owed: g.cash(owed.Value),
		OtherTerms: []uint64{}, Identities: []Identity{}, Open: []Action{},
		Recent: g.actionsOf(newest.Value), ActionCount: terms.Value.ActionCount.Uint64(), Questions: questions(),
	}
	for _, other := range g.published {
		if other.ID != g.terms.ID {
			o.OtherTerms = append(o.OtherTerms, other.ID)
		}
	}
	for i, id := range terms.Value.BondIds {
		o.Identities = append(o.Identities, g.identityOf(uint64(id), &bonds[i].Value, o.Time))
		o.Open = append(o.Open, g.actionsOf(open[i].Value)...)
	}
	slices.SortFunc(o.Open, func(a, b Action) int { return cmp.Compare(b.ID, a.ID) })
	return o, nil
}

// Actions lists a page of the actions under the gate's terms, newest first.
func (g *Gate) Actions(ctx context.Context, skip, limit int) ([]Action, error) {
	if err := checkPage(skip, limit); err != nil {
		return nil, err
	}
	b := new(rpc.Batch)
	page := g.askActions(b, skip, limit)
	if err := g.read(ctx, b); err != nil {
		return nil, err
	}
	return g.actionsOf(page.Value), nil
}

func (g *Gate) askActions(b *rpc.Batch, skip, limit int) *rpc.Answer[[]bondbindings.ActionView] {
	return rpc.View(b, g.terms.Contract, codec.Bonds().PackActionsUnder(word(g.terms.ID), word(skip), word(limit)), codec.Bonds().UnpackActionsUnder)
}

func (g *Gate) actionsOf(views []bondbindings.ActionView) []Action {
	actions := make([]Action, len(views))
	for i, view := range views {
		actions[i] = g.actionOf(view)
	}
	return actions
}

func checkPage(skip, limit int) error {
	if skip < 0 || limit < 0 || limit > MaxPage {
		return badInput(ValidationError, "a page has at most %d entries, and neither its start nor its size can be negative", MaxPage)
	}
	return nil
}
