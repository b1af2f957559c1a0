package bonds

import (
	"cmp"
	"context"
	"slices"
	"time"

	codec "github.com/vane/vane/bindings/bonds"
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
	// Owed is what the agent would not take of its forfeits, under any of its terms. See [Gate.Repay].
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
	r, contract := new(reads), g.terms.Contract
	terms := want(r, contract, bondsABI().PackGetTerms(word(g.terms.ID)), bondsABI().UnpackGetTerms)
	newest, questionIDs, owed := g.wantActions(r, 0, recent), g.wantQuestionIDs(r, 0, recent), g.wantOwed(r)
	if err := g.read(ctx, r); err != nil {
		return nil, err
	}
	r = new(reads)
	bonds := wantEach(r, contract, terms.BondIds, bondsABI().PackGetBond, bondsABI().UnpackGetBond)
	open := wantEach(r, contract, terms.BondIds, bondsABI().PackOpenActions, bondsABI().UnpackOpenActions)
	questions := g.wantQuestions(r, *questionIDs)
	if err := g.read(ctx, r); err != nil {
		return nil, err
	}

	o := &Overview{
		Time: r.head.Time, Terms: g.termsOf(contract, uint32(g.terms.ID), terms), Appointed: g.appointed, Owed: g.cash(*owed),
		OtherTerms: []uint64{}, Identities: []Identity{}, Open: []Action{},
		Recent: g.actionsOf(*newest), ActionCount: terms.ActionCount.Uint64(), Questions: questions(),
	}
	for _, other := range g.published {
		if other.ID != g.terms.ID {
			o.OtherTerms = append(o.OtherTerms, other.ID)
		}
	}
	for i, id := range terms.BondIds {
		o.Identities = append(o.Identities, g.identityOf(uint64(id), bonds[i], o.Time))
		o.Open = append(o.Open, g.actionsOf(*open[i])...)
	}
	slices.SortFunc(o.Open, func(a, b Action) int { return cmp.Compare(b.ID, a.ID) })
	return o, nil
}

// Actions lists a page of the actions under the gate's terms, newest first.
func (g *Gate) Actions(ctx context.Context, skip, limit int) ([]Action, error) {
	if err := checkPage(skip, limit); err != nil {
		return nil, err
	}
	r := new(reads)
	page := g.wantActions(r, skip, limit)
	if err := g.read(ctx, r); err != nil {
		return nil, err
	}
	return g.actionsOf(*page), nil
}

func (g *Gate) wantActions(r *reads, skip, limit int) *[]codec.ActionView {
	return want(r, g.terms.Contract, bondsABI().PackActionsUnder(word(g.terms.ID), word(skip), word(limit)), bondsABI().UnpackActionsUnder)
}

func (g *Gate) actionsOf(views []codec.ActionView) []Action {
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
