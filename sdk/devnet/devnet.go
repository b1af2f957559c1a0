// Package devnet is a local Somnia network with a model of DreamDEX on it, embedded in the calling
// program. It needs nothing installed and reaches no other network, unless it is a [Fork].
//
// Its clock stands still until [Devnet.Advance] or [Devnet.Run] moves it, apart from the one block
// that each transaction takes. The chain itself is package somnia, and the venue package dreamdex.
package devnet

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"strconv"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/ethclient"

	"github.com/vane/vane/sdk/devnet/dreamdex"
	"github.com/vane/vane/sdk/devnet/internal/multicall"
	"github.com/vane/vane/sdk/devnet/internal/node"
	"github.com/vane/vane/sdk/devnet/internal/origin"
	"github.com/vane/vane/sdk/devnet/somnia"
)

// MaxSpeed is the fastest that Run drives the clock, as a multiple of real time.
const MaxSpeed = 100_000

// Options sets up a devnet. The zero value is ready to use.
type Options struct {
	// Profile is the network whose markets are imitated: "shannon", the default, or "mainnet".
	Profile string
	// Seed drives every random choice.
	Seed uint64
	// Faults are in force from the start. Each is NAME or NAME=VALUE; see [Faults].
	Faults []string
	// Bare leaves out Vane's own contracts, as on a network where nobody has deployed them.
	Bare bool
	// NoVenue leaves out the venue too, so that the chain starts empty.
	NoVenue bool
	// Prices replaces the venue's seeded random walk.
	Prices dreamdex.PriceSource
	// Replay makes a venue that plays the rows of a tape, given to its Play method, and simulates nothing.
	Replay bool
	// Lean makes the venue much cheaper to run for long, if it names the series that will be traded.
	Lean dreamdex.Lean
	// Untraced charges the same gas in less time; see [somnia.Config].
	Untraced bool
	// Plugins are saved and restored with the chain, under their names.
	Plugins map[string]somnia.Plugin
	// Genesis is when the chain starts. The default is somnia.DefaultGenesis.
	Genesis time.Time
	// KeepReceipts bounds how many receipts of transactions and wakes are kept. The default is all.
	KeepReceipts int
	// StateFile is loaded if it exists, and written by Save, KeepSaving and Close.
	StateFile string
	// Paper, if set, is the network that a paper-trading chain follows. The node tells its clients so, and
	// refuses the methods that move the clock or change the state by hand.
	Paper string
	// Fork starts from a live network's state, with neither the model of the venue nor a deployment of Vane added.
	Fork Fork
}

// Devnet is a running network. It is safe for concurrent use.
type Devnet struct {
	deployment Deployment

	options Options
	chain   *somnia.Chain
	venue   *dreamdex.Venue
	origin  *origin.Origin // nil unless it is a fork
	node    *node.Node
	client  *ethclient.Client

	mu      sync.Mutex // guards the servers and the state file
	servers []*http.Server
}

// New starts a devnet.
func New(options Options) (*Devnet, error) { return Start(context.Background(), options) }

// Start is New for a fork, which stops reading the forked network when ctx ends.
func Start(ctx context.Context, options Options) (*Devnet, error) {
	options.Profile = cmp.Or(options.Profile, dreamdex.Profiles()[0])
	d := &Devnet{options: options}
	if err := d.startChain(ctx); err != nil {
		return nil, err
	}
	chain := d.chain
	if !options.NoVenue && d.origin == nil {
		venue, err := dreamdex.New(chain, dreamdex.Config{Profile: options.Profile, Seed: options.Seed, Prices: options.Prices, Replay: options.Replay, Lean: options.Lean})
		if err != nil {
			return nil, err
		}
		d.venue = venue
		chain.AddFaults(venue.Faults()...)
		if !options.Bare {
			if err := d.deploy(); err != nil {
				return nil, err
			}
		}
	}
	for name, plugin := range options.Plugins {
		chain.Attach(name, plugin)
	}
	if err := d.load(); err != nil {
		return nil, err
	}
	if err := multicall.Install(chain); err != nil {
		return nil, err
	}
	for _, fault := range options.Faults {
		if err := chain.SetFault(fault); err != nil {
			return nil, err
		}
	}
	client, err := d.node.Dial()
	if err != nil {
		return nil, err
	}
	d.client = ethclient.NewClient(client)
	// Saving now finds a path that cannot be written while there is still nothing to lose.
	if err := d.Save(); err != nil {
		return nil, err
	}
	return d, nil
}

func (d *Devnet) startChain(ctx context.Context) (err error) {
	config := somnia.Config{Seed: d.options.Seed, Genesis: d.options.Genesis, KeepReceipts: d.options.KeepReceipts, Untraced: d.options.Untraced}
	if len(d.options.Lean.Series) > 0 { // a venue that forgets its markets has no past worth keeping
		config.KeepSystemReceipts, config.KeepChanges = 100, 2_000
	}
	if d.options.Fork.URL != "" {
		if d.origin, err = d.options.Fork.open(ctx); err != nil {
			return err
		}
		config.Origin = d.origin
	}
	d.chain = somnia.New(config)
	d.node = node.New(d.chain)
	if d.options.Paper != "" {
		d.node.MarkAsPaper(d.options.Paper)
	}
	if d.origin != nil {
		d.node.ServeHistory(d.origin)
	}
	return d.chain.Err()
}

// Faults lists every fault and switch of the chain, its node and the venue.
func Faults() []somnia.Fault {
	chain := somnia.New(somnia.Config{})
	node.New(chain)
	return append(chain.Faults(), new(dreamdex.Venue).Faults()...)
}

// Chain gives direct access to the chain: sending as any address, observing wakes, snapshots.
func (d *Devnet) Chain() *somnia.Chain { return d.chain }

// Venue gives direct access to the venue. It is nil under Options.NoVenue, and on a fork.
func (d *Devnet) Venue() *dreamdex.Venue { return d.venue }

// Accounts returns Foundry's ten test accounts, with their keys.
func (d *Devnet) Accounts() []somnia.Account { return somnia.Accounts() }

// Client speaks JSON-RPC to the devnet without a socket. Its own Client method gives the raw
// *rpc.Client. Like a client over HTTP, it cannot subscribe.
func (d *Devnet) Client() *ethclient.Client { return d.client }

// Handler serves JSON-RPC over HTTP and WebSocket.
func (d *Devnet) Handler() http.Handler { return d.node }

// Now is the chain's time.
func (d *Devnet) Now() time.Time { return d.chain.Now() }

// Advance moves the clock forward and runs everything that falls due.
func (d *Devnet) Advance(duration time.Duration) { d.chain.Advance(duration) }

// SetFault changes a fault, written NAME or NAME=VALUE, while the devnet runs.
func (d *Devnet) SetFault(spec string) error { return d.chain.SetFault(spec) }

// Run moves the clock at a multiple of real time until ctx is done, and then returns nil. It ends
// early, with the cause, if a fork can no longer read its network.
func (d *Devnet) Run(ctx context.Context, speed float64) error {
	if valid := speed > 0 && speed <= MaxSpeed; !valid {
		return fmt.Errorf("speed %v is not above 0 and at most %d", speed, MaxSpeed)
	}
	ticker := time.NewTicker(somnia.BlockTime)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-ticker.C:
			d.Advance(time.Duration(speed * float64(somnia.BlockTime)))
			if err := d.chain.Err(); err != nil && ctx.Err() == nil {
				return err
			}
		}
	}
}

// Serve answers JSON-RPC on a loopback port until Close, and returns the URL. Port 0 picks a free one.
func (d *Devnet) Serve(port int) (url string, err error) {
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
	if err != nil {
		return "", err
	}
	ctx, cancel := context.WithCancel(context.Background())
	server := &http.Server{
		Handler: d.node, ReadTimeout: time.Minute,
		BaseContext: func(net.Listener) context.Context { return ctx },
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.servers = append(d.servers, server)
	go func() {
		defer cancel() // ends the WebSockets, which closing the server does not
		_ = server.Serve(listener)
	}()
	return "http://" + listener.Addr().String(), nil
}

// Close stops serving and writes the state file, if there is one.
func (d *Devnet) Close() (err error) {
	d.mu.Lock()
	for _, server := range d.servers {
		err = errors.Join(err, server.Close())
	}
	d.servers = nil
	d.mu.Unlock()
	return errors.Join(err, d.Save())
}
