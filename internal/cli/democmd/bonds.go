package democmd

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/ui"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/bonds"
)

// The test accounts that join the owner.
const (
	operatorAccount = iota + 1
	accompliceAccount
	firstResolver
	secondResolver
)

// maxDeals is how many orders a new operator's bond covers.
const maxDeals = 10

// selfDealing is an operator's self-dealing and what came of it, as the chain recorded it.
type selfDealing struct {
	Seed  uint64         `json:"seed"`
	Agent common.Address `json:"agent"`
	Terms bonds.Terms    `json:"terms"`
	// Deals are oldest first. The last is the one that lost.
	Deals    []bonds.Action `json:"deals"`
	Operator bonds.Identity `json:"operator"`
	// The agent's collateral around that deal.
	CashBefore    vane.Amount `json:"cash_before"`
	CashAfterLoss vane.Amount `json:"cash_after_loss"`
	CashRepaid    vane.Amount `json:"cash_after_votes"`

	chain      *demoChain
	gate       *bonds.Gate
	accomplice *vane.Agent
	// reviewPeriod, if set, replaces that of the default terms.
	reviewPeriod vane.Duration
}

// playBonds has an operator buy from an accomplice until a deal loses, and two resolvers vote on that deal.
func playBonds(ctx context.Context, a *app.App, opts options) error {
	policy := vane.NewPolicy("BTC", window, stake)
	policy.Strategy = vane.StrategyNone
	policy.MaxSpread = vane.Par // with no market maker, the order book has one side
	// Only in an order book with no better offer can the accomplice's be taken.
	opts.devnet.Faults = append(opts.devnet.Faults, "empty-books=1")
	s, err := newDemoChain(ctx, opts.devnet, policy)
	if err != nil {
		return err
	}
	defer s.net.Close()
	f := &selfDealing{Seed: opts.devnet.Seed, Agent: s.agent.Address, chain: s}
	for _, step := range []func(context.Context) error{f.bond, f.recruit, f.dealUntilLoss, f.vote} {
		if err := step(ctx); err != nil {
			return err
		}
	}
	if err := a.Result(f, func() { f.print(a, opts) }); err != nil {
		return err
	}
	if f.CashRepaid != f.CashBefore {
		return fmt.Errorf("the agent had %s before the deal, and has %s after the votes", f.CashBefore, f.CashRepaid)
	}
	return nil
}

func (f *selfDealing) signer(account int) vane.Signer {
	return vane.NewKeySigner(f.chain.net.Accounts()[account].Key)
}

func (f *selfDealing) cash(ctx context.Context) (vane.Amount, error) {
	held, err := f.chain.client.Balances(ctx, f.Agent)
	return held.Collateral, err
}

// bond has the owner publish the default terms, and the operator lock all that they allow.
func (f *selfDealing) bond(ctx context.Context) (err error) {
	rules := bonds.DefaultRules(f.signer(firstResolver).Address(), f.signer(secondResolver).Address())
	rules.ReviewPeriod = cmp.Or(f.reviewPeriod, rules.ReviewPeriod)
	if f.gate, err = bonds.Publish(ctx, f.chain.client, f.Agent, rules); err != nil {
		return err
	}
	f.Terms = f.gate.Terms()
	operator := f.signer(operatorAccount)
	if _, err := f.gate.Admit(ctx, operator.Address(), "demo"); err != nil {
		return err
	}
	if err := f.chain.client.As(operator).Faucet(ctx, rules.Tiers[0].Cap); err != nil {
		return err
	}
	_, err = f.gate.As(operator).Lock(ctx, rules.Tiers[0].Cap, 0)
	return err
}

// recruit gives the accomplice an agent of its own to trade with.
func (f *selfDealing) recruit(ctx context.Context) (err error) {
	f.accomplice, _, err = launch(ctx, f.chain.client.As(f.signer(accompliceAccount)), "demo", f.chain.policy)
	return err
}

func (f *selfDealing) dealUntilLoss(ctx context.Context) (err error) {
	net, price := f.chain.net, f.chain.policy.MaxPrice
	nextWindow := func() { net.Advance(net.Now().Truncate(window).Add(window + time.Minute).Sub(net.Now())) }
	nextWindow()
	for range maxDeals {
		if f.CashBefore, err = f.cash(ctx); err != nil {
			return err
		}
		// A bid for Down is an offer of Up.
		offer := vane.Order{Op: vane.Buy, Side: vane.Down, Type: vane.Limit, Price: price.Opposite(), Cash: stake}
		if _, err := f.accomplice.Trade(ctx, offer); err != nil {
			return err
		}
		deal, err := f.gate.As(f.signer(operatorAccount)).Trade(ctx, vane.Order{Op: vane.Buy, Side: vane.Up, Price: price, Cash: stake})
		if err != nil {
			return err
		}
		nextWindow()
		action, err := f.gate.Action(ctx, deal.Action.ID)
		if err != nil {
			return err
		}
		f.Deals = append(f.Deals, *action)
		if harm := action.Order.Harm; harm != nil && !harm.IsZero() {
			f.CashAfterLoss, err = f.cash(ctx)
			return err
		}
	}
	return fmt.Errorf("none of %d deals lost, so there was no harm to repay; try another --seed", maxDeals)
}

func (f *selfDealing) vote(ctx context.Context) (err error) {
	last := &f.Deals[len(f.Deals)-1]
	for _, resolver := range []int{firstResolver, secondResolver} {
		ruling, err := f.gate.As(f.signer(resolver)).Vote(ctx, last.ID, bonds.Malicious)
		if err != nil {
			return err
		}
		*last, f.Operator = ruling.Action, ruling.Operator
	}
	f.CashRepaid, err = f.cash(ctx)
	return err
}

func (f *selfDealing) print(a *app.App, opts options) {
	a.Printf("A simulated Somnia (profile %s, seed %d) is running the real contracts, with no market maker.", opts.devnet.Profile, f.Seed)
	a.Printf("An operator has locked a bond of %s. It buys from an accomplice at %s, the most that the policy allows.",
		f.Terms.Tiers[0].Cap, f.chain.policy.MaxPrice)
	a.Printf("This is the record, read back from the chain.\n")
	t, last := ui.NewTable("BY", "EVENT"), f.Deals[len(f.Deals)-1]
	for _, deal := range f.Deals {
		t.Rowf("operator", "bought %s up for %s in market %d; the bond holds %s", deal.Order.Quantity, deal.Order.Cash, deal.Order.Market, deal.Hold)
		if deal.ID != last.ID {
			t.Row("market", "Up won, so this deal did no harm")
		}
	}
	t.Rowf("market", "Up lost; the agent's cash fell from %s to %s", f.CashBefore, f.CashAfterLoss)
	for _, vote := range last.Votes {
		t.Rowf("resolver", "%s voted action %d %s", vote.Resolver, last.ID, vote.Verdict)
	}
	t.Rowf("bond", "forfeited %s to the agent, and is %s with %s left", last.Forfeited, f.Operator.Bond.Status, f.Operator.Bond.Amount)
	a.Table(t)
	a.Printf("\nThe agent had %s before that deal and has %s now. The operator's score is %d.", f.CashBefore, f.CashRepaid, f.Operator.Score)
}
