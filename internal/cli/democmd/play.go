package democmd

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/localnet"
	"github.com/vane/vane/internal/cli/ui"
	vane "github.com/vane/vane/sdk"
)

const (
	shortestRun = time.Hour
	longestRun  = 14 * 24 * time.Hour
	// lossStakes makes the daily loss limit tight enough to be met within hours.
	lossStakes = 6
)

// play runs the embedded demo from create to exit.
func play(ctx context.Context, a *app.App, opts options) error {
	policy := demoPolicy()
	policy.MaxDailyLoss = stake.Times(lossStakes)
	s, err := newDemoChain(ctx, opts.devnet, policy)
	if err != nil {
		return err
	}
	defer s.net.Close()
	missing, err := s.awaitMilestones(ctx)
	if err != nil {
		return err
	}
	if err := s.agent.Disarm(ctx); err != nil {
		return err
	}
	disarmed, err := s.client.Head(ctx)
	if err != nil {
		return err
	}
	s.net.Advance(2 * window) // the chain settles the last position
	r, err := exitAndCheck(ctx, s.client, s.agent, vane.Amount{}, deposit, credit)
	if err != nil {
		return err
	}
	traffic := s.trafficUntil(disarmed.Block - 1)
	r.Seed, r.TransactionsWhileArmed = &opts.devnet.Seed, traffic.outside
	if err := a.Result(r, func() {
		s.introduce(a, opts)
		printTimeline(a, r.Timeline)
		r.printAccounts(a, s.client.Network().Coin)
		a.Printf("In the %s between arm and disarm the chain woke the hub %s, and Vane got %s from anyone.",
			ui.Span(disarmed.Time.Sub(s.armed.Time)), ui.Count(traffic.wakes, "time"), ui.Count(traffic.outside, "transaction"))
	}); err != nil {
		return err
	}
	if len(missing) > 0 {
		return fmt.Errorf("after %s the chain had not recorded: %s", ui.Span(longestRun), strings.Join(missing, ", "))
	}
	if traffic.outside > 0 {
		return errors.New("somebody sent a transaction while the agent was armed")
	}
	return r.fault
}

// awaitMilestones only moves the clock and reads. It returns what had not happened when time ran out.
func (s *demoChain) awaitMilestones(ctx context.Context) (missing []string, err error) {
	left := slices.Clone(milestones)
	for step := shortestRun; len(left) > 0 && s.net.Now().Sub(s.armed.Time) < longestRun; step = 3 * window {
		since := s.net.Now().Truncate(time.Second)
		s.net.Advance(step)
		history, err := s.agent.History(ctx, vane.HistoryOptions{Since: since})
		if err != nil {
			return nil, err
		}
		left = slices.DeleteFunc(left, func(m milestone) bool { return slices.ContainsFunc(history.Entries, m.is) })
	}
	for _, m := range left {
		missing = append(missing, m.name)
	}
	return missing, nil
}

func (s *demoChain) introduce(a *app.App, opts options) {
	a.Printf("A simulated Somnia (profile %s, seed %d) is running the real contracts.", opts.devnet.Profile, opts.devnet.Seed)
	a.Printf("The agent stakes %s on Up in each %s window, at up to %s, and may lose %s in any 24 hours.",
		s.policy.Stake, s.policy.Series[0], s.policy.MaxPrice, s.policy.MaxDailyLoss)
	a.Printf("This is its record, read back from the chain.\n")
}

// serve plays an hour, and leaves the agent armed on a chain that runs in real time.
func serve(ctx context.Context, a *app.App, opts options) error {
	s, err := newDemoChain(ctx, opts.devnet, demoPolicy())
	if err != nil {
		return err
	}
	defer s.net.Close()
	s.net.Advance(shortestRun + time.Minute)
	r, err := newReport(ctx, s.agent)
	if err != nil {
		return err
	}
	r.Seed, r.TransactionsWhileArmed = &opts.devnet.Seed, s.trafficUntil(s.net.Chain().Block()).outside
	url, err := localnet.ServeDevnet(s.net, opts.port)
	if err != nil {
		return err
	}
	d := s.net.Deployment()
	a.Event(struct {
		*report
		RPCURL  string         `json:"rpc_url"`
		Factory common.Address `json:"factory"`
		Hub     common.Address `json:"hub"`
	}{r, url, d.Factory, d.Hub}, func() {
		s.introduce(a, opts)
		printTimeline(a, r.Timeline)
		a.Printf("\nThe agent is still armed, and this simulated chain now runs in real time until you press Ctrl-C.")
		a.Printf("Paste this into another terminal, and follow JUDGE-QUICKSTART.md:\n")
		a.Printf("export RPC_URL=%s\nexport FACTORY=%s\nexport HUB=%s\nexport AGENT=%s", url, d.Factory, d.Hub, s.agent.Address)
	})
	return s.net.Run(ctx, 1)
}
