// Package gateway lets a model or a program trade a Vane agent as its operator. One table of tools is
// served over MCP, on stdio or HTTP, and over REST.
//
// The gateway guards no money. The agent's policy binds every order on chain, and an operator's key
// cannot withdraw. What the gateway adds is accounts, retries that never buy twice, and a log.
package gateway

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/netip"
	"slices"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/internal/gateway/ratelimit"
	"github.com/vane/vane/internal/gateway/store"
	"github.com/vane/vane/internal/safehttp"
	vane "github.com/vane/vane/sdk"
)

// soloName is the account of a gateway that serves one person.
const soloName = "local"

// Config sets up a gateway. It needs Connect, a store, and either Solo or MasterKey.
type Config struct {
	// Connect returns a client with some options, as [vane.Dial] does. It needs no signer.
	Connect func(...vane.Option) (*vane.Client, error)
	Store   *store.Store
	// Solo serves one person, who needs no account.
	Solo *Solo
	// MasterKey seals the operator keys of a gateway with accounts.
	MasterKey *store.MasterKey
	// Bonds adds the bond tools, and sends orders through the operator's bond.
	Bonds bool
	// Outbound, if set, carries out actions of the type market.http.
	Outbound *safehttp.Client
	// Demo, if set, adds advance_clock and gives each new wallet an agent.
	Demo Demo
	// Limits that are left zero take their defaults.
	Limits Limits
	// Log receives security events and faults. The default discards them.
	Log     *slog.Logger
	Version string
	// Now is the clock of rate limits and signatures. The default is the system's.
	Now func() time.Time
}

// Solo is one agent and the key of one of its operators.
type Solo struct {
	Agent    common.Address
	Operator vane.Signer
}

// Demo is an embedded devnet.
type Demo interface {
	Advance(time.Duration)
	// Provision makes a funded, armed agent that an operator may trade.
	Provision(ctx context.Context, operator common.Address) (agent common.Address, err error)
}

// Limits are the rates that a gateway with accounts allows.
type Limits struct {
	// Accounts is for create_account, by address.
	Accounts ratelimit.Rule
	// Tools is for all of an account's calls, and Backtests for those of that tool.
	Tools, Backtests ratelimit.Rule
	// Requests is for HTTP requests of every kind: by account, or by address if they prove none.
	Requests ratelimit.Rule
}

// Gateway is safe for concurrent use.
type Gateway struct {
	config Config
	chain  *vane.Client
	tools  []*tool
	solo   *store.Account

	signups, strangers         *ratelimit.Limiter[netip.Prefix]
	calls, backtests, requests *ratelimit.Limiter[int64]

	turns      sync.Map      // a chan struct{} by account id
	gates      sync.Map      // a *bonds.Gate by agent
	contracts  sync.Map      // a *bonds.Gate by its contract, to read receipts with
	rehearsing chan struct{} // full while a backtest runs
}

// New checks the chain, the store and the keys against each other. It refuses the key of an agent's owner.
func New(ctx context.Context, config Config) (*Gateway, error) {
	if (config.Solo == nil) == (config.MasterKey == nil) {
		return nil, errors.New("a gateway needs either one operator's key or a master key")
	}
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	if config.Now == nil {
		config.Now = time.Now
	}
	limits := config.Limits
	requests := cmp.Or(limits.Requests, ratelimit.Rule{Calls: 600, Window: time.Minute})
	g := &Gateway{
		config:     config,
		signups:    ratelimit.New[netip.Prefix](cmp.Or(limits.Accounts, ratelimit.Rule{Calls: 5, Window: 10 * time.Minute})),
		calls:      ratelimit.New[int64](cmp.Or(limits.Tools, ratelimit.Rule{Calls: 120, Window: time.Minute})),
		backtests:  ratelimit.New[int64](cmp.Or(limits.Backtests, ratelimit.Rule{Calls: 10, Window: 10 * time.Minute})),
		requests:   ratelimit.New[int64](requests),
		strangers:  ratelimit.New[netip.Prefix](requests),
		rehearsing: make(chan struct{}, 1),
	}
	g.tools = g.table()
	var err error
	if g.chain, err = config.Connect(vane.OnReceipt(g.noteSlashes)); err != nil {
		return nil, err
	}
	if _, err := g.chain.Deployment(ctx); err != nil {
		return nil, err
	}
	if err := config.Store.PinChain(ctx, g.chain.Network().ChainID); err != nil {
		return nil, err
	}
	if config.Solo == nil {
		return g, config.Store.UseMasterKey(ctx, config.MasterKey)
	}
	return g, g.seatSolo(ctx)
}

// ErrUnsafeKey means that a key could do more than the gateway promises.
var ErrUnsafeKey = errors.New("that key is not safe to give to a model")

func (g *Gateway) seatSolo(ctx context.Context) error {
	solo := g.config.Solo
	status, err := g.chain.Agent(solo.Agent).Status(ctx)
	if err != nil {
		return err
	}
	switch operator := solo.Operator.Address(); {
	case operator == status.Owner:
		return fmt.Errorf("%w: %s owns the agent, and can withdraw from it and change its limits", ErrUnsafeKey, operator)
	case g.config.Bonds && slices.Contains(status.Operators, operator):
		return fmt.Errorf("%w: %s is a direct operator, and can trade without a bond", ErrUnsafeKey, operator)
	}
	if _, _, err := g.config.Store.CreateAccount(ctx, soloName, "", nil); err != nil && !errors.Is(err, store.ErrExists) {
		return err
	}
	g.solo, err = g.config.Store.AccountByName(ctx, soloName)
	return err
}

// event logs something that whoever runs the gateway should be able to alert on.
func (g *Gateway) event(ctx context.Context, name string, c caller, attributes ...any) {
	if c.account != nil {
		attributes = append(attributes, "account", c.account.Name)
	}
	if c.source.IsValid() {
		attributes = append(attributes, "source", c.source.String())
	}
	g.config.Log.WarnContext(ctx, "security event", append([]any{"event", name}, attributes...)...)
}
