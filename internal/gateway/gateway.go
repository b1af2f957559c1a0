// Package gateway lets a model or a program trade a Vane agent as its operator. One table of tools is
// served over MCP, on stdio or HTTP, and over REST.
//
// The gateway guards no money. The agent's policy binds every order on chain, and an operator's key
// cannot withdraw. What the gateway adds is accounts, retries that never buy twice, and a log.
package gateway

import (
	"cmp"
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/internal/gateway/store"
	"github.com/vane/vane/internal/safehttp"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/tape"
)

// Config sets up a gateway. It needs Connect and a store.
type Config struct {
	// Connect returns a client with some options, as [vane.Dial] does. It needs no signer.
	Connect func(...vane.Option) (*vane.Client, error)
	Store   *store.Store
	// Bonds adds the bond tools, and sends orders through the operator's bond.
	Bonds bool
	// Outbound, if set, carries out actions of the type market.http.
	Outbound *safehttp.Client
	// Demo, if set, adds advance_clock and gives each new wallet an agent.
	Demo Demo
	// Tape, if set, is what backtests trade. Profile is the network that they imitate; the default is the gateway's own.
	Tape    *tape.Tape
	Profile string
	// LogRetention is how long the trade log keeps an entry. Zero keeps it for ever.
	LogRetention time.Duration
	// Log receives security events and faults. The default discards them.
	Log     *slog.Logger
	Version string
	// Now is the clock of rate limits and signatures. The default is the system's.
	Now func() time.Time
}

// Demo is an embedded devnet.
type Demo interface {
	Advance(time.Duration)
	// Provision makes a funded, armed agent that an operator may trade.
	Provision(ctx context.Context, operator common.Address) (agent common.Address, err error)
}

// gateway is the part that [Solo] and [Shared] have in common.
type gateway struct {
	config  Config
	chain   *vane.Client
	tools   []*tool
	tenancy tenancy
	route   route

	accountLocks sync.Map      // a chan struct{} by account id
	gates        sync.Map      // a *bonds.Gate by agent
	contracts    sync.Map      // a *bonds.Gate by its contract, to read receipts with
	backtestSlot chan struct{} // full while a backtest runs
}

// newGateway connects to the chain, and checks that the store belongs to it. It prunes the log until ctx ends.
func newGateway(ctx context.Context, config Config, t tenancy) (_ *gateway, err error) {
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	if config.Now == nil {
		config.Now = time.Now
	}
	g := &gateway{config: config, tenancy: t, route: directRoute{}, tools: tradingTools(), backtestSlot: make(chan struct{}, 1)}
	if config.Bonds {
		g.route, g.tools = bondedRoute{}, append(g.tools, bondTools()...)
	}
	if config.Demo != nil {
		g.tools = append(g.tools, clockTool())
	}
	if g.chain, err = config.Connect(vane.OnReceipt(g.logSlashes)); err != nil {
		return nil, err
	}
	if _, err := g.chain.Deployment(ctx); err != nil {
		return nil, err
	}
	if err := config.Store.PinChain(ctx, g.chain.Network().ChainID); err != nil || config.LogRetention == 0 {
		return g, err
	}
	go g.keepPruning(ctx)
	return g, g.pruneLogs(ctx)
}

// event logs something that whoever runs the gateway should be able to alert on.
func (g *gateway) event(ctx context.Context, name string, c caller, attributes ...any) {
	if c.account != nil {
		attributes = append(attributes, "account", c.account.Name)
	}
	if c.source.IsValid() {
		attributes = append(attributes, "source", c.source.String())
	}
	g.config.Log.WarnContext(ctx, "security event", append([]any{"event", name}, attributes...)...)
}
