package democmd

import (
	"context"
	"errors"
	"time"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/localnet"
	"github.com/vane/vane/internal/console"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/bonds"
)

const (
	// consoleSpeed passes a five-minute window in half a minute.
	consoleSpeed = 10
	// consolePast is how long the agents have run when the page opens.
	consolePast = 3 * time.Hour
)

// showConsole serves the console on a sped-up devnet, where a few agents trade and one has bonded operators.
func showConsole(ctx context.Context, a *app.App, opts options) error {
	s, err := newDemoChain(ctx, opts.devnet, demoPolicy())
	if err != nil {
		return err
	}
	defer s.net.Close()
	rpcURL, err := localnet.ServeDevnet(s.net, opts.port)
	if err != nil {
		return err
	}
	if err := s.populate(ctx); err != nil {
		return err
	}
	url, serve, err := localnet.OpenConsole(ctx, a, s.net, rpcURL, console.Home{Owner: s.client.Account()})
	if err != nil {
		return err
	}
	a.Event(map[string]any{"url": url, "rpc_url": rpcURL, "owner": s.client.Account(), "agent": s.agent.Address}, func() {
		a.Printf("A simulated Somnia is running a few agents at %d times real time, until you press Ctrl-C.\n", consoleSpeed)
		a.Printf("Console  %s\nRPC URL  %s\nOwner    %s, the first of Foundry's test accounts", url, rpcURL, s.client.Account())
	})

	ctx, stop := context.WithCancel(ctx)
	served := make(chan error)
	go func() {
		err := serve(ctx)
		stop()
		served <- err
	}()
	err = s.net.Run(ctx, consoleSpeed)
	stop()
	return errors.Join(err, <-served)
}

// populate adds agents with other strategies, and runs them all for a while.
func (s *demoChain) populate(ctx context.Context) error {
	oracle, passive, bonded := vane.NewPolicy("ETH", window, stake), vane.NewPolicy("BTC", 3*window, stake), vane.NewPolicy("ETH", window, stake)
	oracle.Strategy, passive.Strategy, bonded.Strategy = "oracle", "passive", vane.StrategyNone
	var last *vane.Agent
	for _, other := range []struct {
		name   string
		policy vane.Policy
	}{{"eth-oracle", oracle}, {"btc-passive", passive}, {"bonded", bonded}} {
		var err error
		if last, _, err = launch(ctx, s.client, other.name, other.policy); err != nil {
			return err
		}
	}
	f := &selfDealing{Agent: last.Address, chain: s, reviewPeriod: vane.Duration(consolePast)}
	if err := f.bond(ctx); err != nil {
		return err
	}
	if err := errors.Join(f.declare(ctx, "report.publish", bonds.Success), f.declare(ctx, "signal.share", bonds.Failed)); err != nil {
		return err
	}
	s.net.Advance(consolePast + time.Minute)
	return f.leaveOpen(ctx)
}

// declare has the operator declare an action, and one resolver vote on it.
func (f *selfDealing) declare(ctx context.Context, actionType string, verdict bonds.Verdict) error {
	action, err := f.gate.As(f.signer(operatorAccount)).Declare(ctx, bonds.Declaration{Type: actionType, Exposure: stake})
	if err == nil {
		_, err = f.gate.As(f.signer(firstResolver)).Vote(ctx, action.ID, verdict)
	}
	return err
}

// leaveOpen leaves a vote, a question and an order pending. Its first step settles the earlier actions.
func (f *selfDealing) leaveOpen(ctx context.Context) error {
	if err := f.declare(ctx, "feed.switch", bonds.Malicious); err != nil {
		return err
	}
	operator := f.gate.As(f.signer(operatorAccount))
	question, err := f.gate.Ask(ctx, "Will this agent end the week with more than it was given?", f.chain.net.Now().Add(7*24*time.Hour))
	if err != nil {
		return err
	}
	if _, err := operator.Take(ctx, question.ID, bonds.Yes, stake); err != nil {
		return err
	}
	// One of the two sides is within the policy's price, unless the order book is empty.
	for _, side := range []vane.Side{vane.Up, vane.Down} {
		_, err = operator.Trade(ctx, vane.Order{Op: vane.Buy, Side: side, Cash: stake})
		if !errors.Is(err, vane.ErrRefused) {
			return err
		}
	}
	return nil
}
