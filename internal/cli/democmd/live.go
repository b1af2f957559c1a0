package democmd

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/localnet"
	"github.com/vane/vane/internal/cli/ui"
	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/internal/survey"
	vane "github.com/vane/vane/sdk"
)

const (
	livePoll = 2 * time.Second
	// liveWait bounds each of the two waits, in chain time: for a fill, and for the money to return.
	liveWait = 4 * window
)

var (
	minStake = vane.MustAmount("0.01")
	// liveCredit pays for a new agent's storage and a few wakes. What is left comes back.
	liveCredit = vane.MustAmount("0.5")
	// liveCoins covers that credit and the owner's own transactions.
	liveCoins = vane.MustAmount("0.75")
)

// proof is one real window on a network that somebody else runs.
type proof struct {
	*app.App
	client *vane.Client
	agent  *vane.Agent
	stake  vane.Amount
	// findings are the open questions about the network that have been asked so far.
	findings []survey.Finding
}

func proveLive(ctx context.Context, a *app.App, series vane.Series) error {
	if a.Unsigned() {
		return app.Usagef("the demo needs a key, since each step waits for the one before")
	}
	client, err := a.SigningClient()
	if err != nil {
		return err
	}
	p := &proof{App: a, client: client}
	kept, err := p.create(ctx, series)
	if err != nil {
		return err
	}
	outside, failure := p.run(ctx)
	// Whatever went wrong, and even if interrupted, the money should come back.
	r, err := exitAndCheck(context.WithoutCancel(ctx), client, p.agent, kept, p.stake, liveCredit)
	if ctx.Err() == nil {
		p.findings = append(p.findings, survey.New(client, p.agent).AfterSettlement(ctx)...)
	}
	if err != nil || failure != nil {
		printFindings(a.Remarkf, p.findings)
	} else {
		r.TransactionsWhileArmed, r.Questions = outside, p.findings
		err = cmp.Or(a.Result(r, func() {
			printTimeline(a, r.Timeline)
			r.printAccounts(a, client.Network().Coin)
			a.Printf("The chain placed the order and settled it. Between arm and disarm this run sent %s.", ui.Count(outside, "transaction"))
			printFindings(a.Printf, p.findings)
		}), r.fault)
	}
	if err = errors.Join(failure, err); err != nil {
		return a.WithHint(err, "`vane exit --agent %s` takes out whatever is left, and `vane doctor` examines the network", p.agent.Name)
	}
	return nil
}

func printFindings(write func(format string, args ...any), findings []survey.Finding) {
	if len(findings) > 0 {
		write("\nWhat this run shows of the network:")
	}
	for _, f := range findings {
		if f.Settled {
			write("- %s: %s", f.Question, f.Answer)
		} else {
			write("- %s: not settled, as %s", f.Question, f.Answer)
		}
	}
}

// create makes an agent for the smallest stake, and returns the collateral that the owner will keep.
func (p *proof) create(ctx context.Context, series vane.Series) (kept vane.Amount, err error) {
	series.Asset, series.Window = "BTC", vane.Duration(window)
	markets, err := p.client.Markets(ctx, series)
	if err != nil {
		return kept, err
	}
	p.stake = minStake
	for _, m := range markets {
		if m.Book != nil {
			p.stake = slices.MaxFunc([]vane.Amount{p.stake, m.Book.MinQuantity}, vane.Amount.Cmp)
		}
	}
	// The stake is too small for the spread to matter, and mainnet's is wider than the default allows.
	policy := vane.Policy{Series: []vane.Series{series}, Stake: p.stake, MaxPrice: vane.MustPrice("0.9"), MaxSpread: amount.Par, Days: 1}
	if _, err := p.client.Review(ctx, policy); err != nil {
		return kept, err
	}
	head, err := p.client.Head(ctx)
	if err != nil {
		return kept, err
	}
	if kept, err = p.afford(ctx); err != nil {
		return kept, err
	}
	p.agent, _, err = p.client.Create(ctx, app.DemoName(head.Block), policy)
	return kept, err
}

// afford checks the owner's balances before anything is sent, and draws test collateral if it must.
func (p *proof) afford(ctx context.Context) (kept vane.Amount, err error) {
	network, owner := p.client.Network(), p.client.Account()
	held, err := p.client.Balances(ctx, owner)
	if err != nil {
		return kept, err
	}
	short := &vane.ShortfallError{Account: owner, Asset: network.Coin, Have: held.Coins, Need: liveCoins, Purpose: "run the demo"}
	if held.Coins.Cmp(liveCoins) < 0 {
		return kept, short
	}
	p.Remarkf("This stakes %s on one BTC 5m window of %s, and puts up %s %s of gas credit.", p.stake, network.Name, liveCredit, network.Coin)
	if held.Collateral.Cmp(p.stake) >= 0 {
		return held.Collateral.Sub(p.stake), nil
	}
	if network.RealMoney() {
		short.Asset, short.Have, short.Need = "collateral", held.Collateral, p.stake
		return kept, short
	}
	return held.Collateral, p.client.Faucet(ctx, p.stake)
}

// run arms the agent, waits for a fill, disarms it and waits for the money. It returns how many
// transactions it sent while the agent was armed.
func (p *proof) run(ctx context.Context) (outside int, err error) {
	if err := p.agent.Fund(ctx, p.stake, liveCredit); err != nil {
		return 0, err
	}
	if err := p.agent.Arm(ctx); err != nil {
		return 0, err
	}
	sent := len(p.Receipts())
	err = p.await(ctx, "the chain to place an order", func(s *vane.Status) bool { return s.Fills > 0 })
	if ctx.Err() == nil {
		p.findings = survey.New(p.client, p.agent).WhileArmed(ctx)
	}
	if err != nil {
		return 0, err
	}
	outside = len(p.Receipts()) - sent
	if err := p.agent.Disarm(ctx); err != nil {
		return 0, err
	}
	return outside, p.await(ctx, "the window to end and the chain to settle it", func(s *vane.Status) bool { return len(s.Open) == 0 })
}

// await polls until done. On a devnet it moves the clock instead of waiting.
func (p *proof) await(ctx context.Context, what string, done func(*vane.Status) bool) error {
	p.Remarkf("Waiting for %s...", what)
	var deadline time.Time
	ctx, cancel := context.WithTimeout(ctx, 2*liveWait) // in case the chain's clock stands still
	defer cancel()
	for {
		status, err := p.agent.Status(ctx)
		if err != nil || done(status) {
			return err
		}
		if deadline = cmp.Or(deadline, status.Time.Add(liveWait)); status.Time.After(deadline) {
			return fmt.Errorf("waited %s for %s; the agent is %s: %s", ui.Span(liveWait), what, status.State, status.Reason)
		}
		if p.client.Network().ChainID == vane.DevnetChainID {
			if _, err := localnet.Advance(ctx, p.App, vane.Duration(window/10)); err != nil {
				return err
			}
			continue
		}
		if err := rpc.Sleep(ctx, livePoll); err != nil {
			return err
		}
	}
}
