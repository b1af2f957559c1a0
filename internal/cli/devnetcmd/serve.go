// Package devnetcmd runs the local chain and steers it.
package devnetcmd

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/spf13/cobra"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/localnet"
	"github.com/vane/vane/internal/cli/ui"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/sdk/devnet/somnia"
)

type serveOptions struct {
	devnet.Options
	port          string
	manual, quiet bool
	speed         float64
}

// New returns `vane devnet`.
func New(a *app.App) *cobra.Command {
	var opts serveOptions
	cmd := &cobra.Command{
		Use:     "devnet",
		GroupID: app.GroupStart,
		Short:   "Run a local, simulated Somnia with DreamDEX on it",
		Long: `Run a local, simulated Somnia with DreamDEX on it, until interrupted. It has Somnia's gas prices and
reactivity, listens on 127.0.0.1 only, and reports each wake with its gas and revert reason.`,
		Example: `vane devnet --manual            # then, in another terminal:
vane devnet advance 1h
vane devnet --speed 60 --fault drop-wakes=0.5 --state chain.gz`,
		RunE: func(cmd *cobra.Command, _ []string) error { return serve(cmd.Context(), a, opts) },
	}
	flags := cmd.Flags()
	localnet.PortFlag(cmd, &opts.port)
	localnet.ProfileFlag(cmd, &opts.Profile)
	flags.Uint64Var(&opts.Seed, "seed", 0, "`N` drives every random choice")
	flags.BoolVar(&opts.manual, "manual", false, "stop the clock, so that only advance and transactions move it")
	flags.BoolVar(&opts.Bare, "bare", false, "leave out Vane's own contracts")
	flags.Float64Var(&opts.speed, "speed", 1, "run the clock at `X` times real time")
	flags.StringVar(&opts.StateFile, "state", "", "load `FILE` if it exists, and write it on exit")
	flags.StringArrayVar(&opts.Faults, "fault", nil, "put the fault `NAME[=VALUE]` in force; may be repeated (see: vane devnet faults)")
	flags.BoolVarP(&opts.quiet, "quiet", "q", false, "do not report wakes")
	cmd.MarkFlagsMutuallyExclusive("manual", "speed")
	_ = cmd.RegisterFlagCompletionFunc("fault", completeFaults) // fails only for an unknown flag
	cmd.AddCommand(newAdvance(a), newSetBalance(a), newSnapshot(a), newRevert(a), newFault(a), newFaults(a))
	return cmd
}

func serve(ctx context.Context, a *app.App, opts serveOptions) (err error) {
	if valid := opts.speed > 0 && opts.speed <= devnet.MaxSpeed; !valid {
		return app.Usagef("--speed must be above 0 and at most %d", devnet.MaxSpeed).Hintf("--manual stops the clock")
	}
	net, err := devnet.New(opts.Options)
	if errors.Is(err, somnia.ErrBadFault) {
		return app.Usagef("%w", err).Hintf(faultsHint)
	}
	if err != nil {
		return app.Usagef("%w", err)
	}
	if !opts.quiet {
		defer reportWakes(a, net)()
	}
	defer func() { err = errors.Join(err, net.Close()) }()
	url, err := localnet.ServeDevnet(net, opts.port)
	if err != nil {
		return err
	}
	announce(a, net, url, opts)
	if opts.manual {
		<-ctx.Done()
		return nil
	}
	return net.Run(ctx, opts.speed)
}

func announce(a *app.App, net *devnet.Devnet, url string, opts serveOptions) {
	venue, vane := net.Venue().Addresses(), net.Deployment()
	deployed := func(address common.Address) any {
		if address == (common.Address{}) {
			return nil
		}
		return address
	}
	a.Event(map[string]any{
		"rpc_url": url, "chain_id": somnia.ChainID, "profile": opts.Profile, "seed": opts.Seed, "time": net.Now().Unix(),
		"hub": deployed(vane.Hub), "factory": deployed(vane.Factory), "lens": deployed(vane.Lens),
		"module": venue.Module, "collateral": venue.Collateral, "decimals": net.Venue().Decimals(),
		"venue_id": net.Venue().VenueID(), "account": net.Accounts()[0].Address,
	}, func() {
		a.Printf("A simulated Somnia is running, with the markets of %s and seed %d.\n", opts.Profile, opts.Seed)
		t := ui.NewTable()
		t.Rowf("RPC URL", "%s (chain id %d)", url, somnia.ChainID)
		if opts.manual {
			t.Rowf("Clock", "%s, stopped; `vane devnet advance 1h` moves it", ui.Time(net.Now()))
		} else {
			t.Rowf("Clock", "%s, at %vx real time", ui.Time(net.Now()), opts.speed)
		}
		t.Rowf("Account", "%s, the first of Foundry's ten test accounts", net.Accounts()[0].Address)
		t.Row("Module", venue.Module)
		t.Rowf("Collateral", "%s (%d decimals)", venue.Collateral, net.Venue().Decimals())
		if deployed(vane.Factory) == nil {
			t.Row("Vane", "not deployed; `vane deploy` does that")
		} else {
			t.Row("Factory", vane.Factory)
			t.Row("Hub", vane.Hub)
		}
		if len(opts.Faults) > 0 {
			t.Row("Faults", strings.Join(opts.Faults, ", "))
		}
		a.Table(t)
		a.Printf("")
		if !strings.HasSuffix(url, ":"+app.DevnetPort()) {
			a.Remarkf("To reach it from another terminal: export ETH_RPC_URL=%s", url)
		}
	})
}

// reportWakes prints each wake and eviction. Lines wait in a queue, and are counted instead when it
// is full, so that a slow or absent reader never stops the chain. The result waits briefly for the rest.
func reportWakes(a *app.App, net *devnet.Devnet) (flush func()) {
	type report struct {
		receipt *somnia.Receipt
		missed  int
	}
	queue, done, missed := make(chan report, 1<<14), make(chan struct{}), 0
	net.Chain().OnReceipt(func(r *somnia.Receipt) {
		if r.Kind != somnia.KindWake && r.Kind != somnia.KindEviction {
			return
		}
		select {
		case queue <- report{r, missed}:
			missed = 0
		default:
			missed++
		}
	})
	go func() {
		defer close(done)
		for next := <-queue; next.receipt != nil; next = <-queue {
			if next.missed > 0 {
				a.Remarkf("(%s not shown)", ui.Count(next.missed, "wake"))
			}
			printWake(a, next.receipt)
		}
	}()
	return func() {
		go func() { queue <- report{} }()
		select {
		case <-done:
		case <-time.After(time.Second):
		}
	}
}

func printWake(a *app.App, r *somnia.Receipt) {
	when := r.Time.UTC().Format("Jan 02 15:04:05.0")
	if r.Kind == somnia.KindEviction {
		a.Remarkf("%s  block %d  evicted subscription %d of %s", when, r.Block, r.Subscription, r.From)
		return
	}
	outcome := "ok"
	if r.Failure != "" {
		outcome = "FAILED: " + r.Failure
	}
	a.Remarkf("%s  block %d  woke %s  %9s gas  %s", when, r.Block, r.To, ui.Group(r.GasUsed), outcome)
}
