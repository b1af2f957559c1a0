// Package mcpcmd is `vane mcp`: the gateway, and the commands that manage its store.
package mcpcmd

import (
	"context"
	"crypto/rand"
	"encoding/hex"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/spf13/cobra"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/gateway"
	"github.com/vane/vane/internal/gateway/demo"
	"github.com/vane/vane/internal/gateway/store"
	"github.com/vane/vane/internal/safehttp"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/sdk/tape"
)

const newOperatorHint = "make a key for the model with `vane wallet new model`, appoint it with `vane %s ADDRESS --gas 1`, " +
	"and give it here with --account, --keystore or PRIVATE_KEY; or try `vane mcp --demo`"

type options struct {
	*app.App
	storePath, masterKeyFile, tape string

	address        string
	hosts, proxies []string
	calls, signups uint16
	retention      vane.Duration
	demo, bonds    bool
	allow          []string
	chain          devnet.Options
}

// New returns `vane mcp`.
func New(a *app.App) *cobra.Command {
	o := &options{App: a}
	cmd := &cobra.Command{
		Use:     "mcp",
		GroupID: app.GroupMore,
		Short:   "Let an AI model trade an agent, without being able to take the money",
		Long: `Serve the Model Context Protocol. The model trades as an operator: the owner's limits bind it on chain,
and the funds can go only to the owner.

By default this serves one person on stdio, with an operator's key. With --http it serves many accounts,
over MCP and REST, and keeps their operator keys sealed under a master key.`,
		Example: `vane mcp --demo                               # try it: no key, no network
vane mcp --agent 0xAGENT --account model --password-file ~/.model-password
VANE_MASTER_KEY=$(cat master.key) vane mcp --http`,
		Args: o.takeAddress,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := o.check(cmd); err != nil {
				return err
			}
			return o.serve(cmd.Context())
		},
	}
	flags := cmd.Flags()
	flags.BoolVar(&o.demo, "demo", false, "embed a devnet and a funded agent, and add the tool advance_clock")
	flags.StringVar(&o.chain.Profile, "profile", "", "with --demo, imitate the markets of `NETWORK`: shannon or mainnet")
	flags.Uint64Var(&o.chain.Seed, "seed", 0, "with --demo, the seed `N` of its prices")
	flags.Var(app.Parsed(&o.tape, app.NotEmpty), "tape", "let the tool backtest trade the order books recorded in `DIR`")
	flags.BoolVar(&o.bonds, "bonds", false, "add the bond tools, and send orders through the operator's bond")
	flags.StringSliceVar(&o.allow, "allow-http", nil, "with --bonds, let market.http actions reach `HOST[:PORT]`")
	flags.StringVar(&o.address, "http", "", "serve many accounts at `ADDRESS`; a port alone is on loopback")
	flags.Lookup("http").NoOptDefVal = defaultAddress
	flags.StringSliceVar(&o.hosts, "host", nil, "with --http, answer to the host `NAME` as well as to loopback")
	flags.StringSliceVar(&o.proxies, "trusted-proxy", nil, "with --http, believe X-Forwarded-For from this `ADDRESS` or CIDR range")
	flags.Uint16Var(&o.calls, "rate-limit", 120, "with --http, the `N` tool calls that an account may make in a minute")
	flags.Uint16Var(&o.signups, "signup-limit", 5, "with --http, the `N` accounts that an address may ask for in ten minutes; 0 allows none")
	flags.Var(app.Parsed(&o.retention, app.Span), "log-retention", "delete trade log entries that are older than `DURATION` (default: keep all)")
	shared := cmd.PersistentFlags()
	shared.StringVar(&o.storePath, "store", "", "the gateway's database `FILE` (default: one for each network, under VANE_HOME)")
	shared.StringVar(&o.masterKeyFile, "master-key-file", "", "read the master key, 64 hex digits, from `FILE` (default: the text of VANE_MASTER_KEY)")
	cmd.AddCommand(o.accountCommand(), o.backupCommand(), o.rekeyCommand(), o.exportCommand())
	return app.Without(app.Signs(a.AgentFlags(cmd)), "unsigned", "safe-batch")
}

// takeAddress lets `--http ADDRESS` be written with a space, which a flag whose value is optional cannot be.
func (o *options) takeAddress(cmd *cobra.Command, args []string) error {
	if len(args) == 1 && o.address == defaultAddress {
		o.address = args[0]
		return nil
	}
	return cobra.NoArgs(cmd, args)
}

// check refuses a flag that would do nothing, since whoever gave it believes that it does.
func (o *options) check(cmd *cobra.Command) error {
	overHTTP := o.address != ""
	keyFlags := slices.Concat([]string{"agent", "owner"}, app.KeyFlags)
	for _, rule := range []struct {
		met   bool
		why   string
		flags []string
	}{
		{o.demo, "needs --demo", []string{"profile", "seed"}},
		{o.bonds, "needs --bonds", []string{"allow-http"}},
		{overHTTP, "needs --http and an address", []string{"http", "host", "trusted-proxy", "rate-limit", "signup-limit", "master-key-file"}},
		{!overHTTP, "has no use with --http, where each account makes a wallet of its own", keyFlags},
		{!o.demo, "has no use with --demo, which has a chain and keys of its own and keeps nothing", slices.Concat(keyFlags, []string{"store", "master-key-file", "network", "rpc-url", "yes"})},
	} {
		if err := app.Refuse(cmd, rule.why, rule.flags...); err != nil && !rule.met {
			return err
		}
	}
	if o.calls == 0 {
		return app.Usagef("--rate-limit must be above 0")
	}
	return nil
}

// setup is what a gateway starts from. It has masterKey with --http, and otherwise agent and operator.
type setup struct {
	gateway.Config
	masterKey *store.MasterKey
	agent     common.Address
	operator  vane.Signer
}

func (o *options) serve(ctx context.Context) (err error) {
	s := &setup{Config: gateway.Config{
		Bonds: o.bonds, Profile: o.chain.Profile, LogRetention: time.Duration(o.retention), Version: app.Version(), Log: slog.New(slog.NewJSONHandler(o.Err, nil)),
	}}
	if o.tape != "" {
		if s.Tape, err = tape.Open(o.tape); err != nil {
			return app.Usagef("--tape: %w", err)
		}
	}
	if len(o.allow) > 0 {
		if s.Outbound, err = safehttp.New(gateway.OutboundOptions(o.allow)); err != nil {
			return app.Usagef("--allow-http: %w", err)
		}
	}
	site, err := o.site()
	if err != nil {
		return err
	}
	if o.demo {
		err = o.embed(ctx, s)
	} else {
		err = o.connect(ctx, s)
	}
	if err != nil {
		return err
	}
	defer s.Store.Close()
	if o.address != "" {
		return o.listen(ctx, s, site)
	}

	solo, err := gateway.NewSolo(ctx, s.Config, s.agent, s.operator)
	if errors.Is(err, gateway.ErrUnsafeKey) {
		return app.Usagef("%w", err).Hintf(newOperatorHint, map[bool]string{false: "operator add", true: "bond admit"}[o.bonds])
	} else if err != nil {
		return err
	}
	o.Remarkf("Serving MCP on stdio for the agent %s, as the operator %s.", s.agent, s.operator.Address())
	return solo.ServeStdio(ctx, o.In, o.Out)
}

// connect sets a gateway up on the selected network.
func (o *options) connect(ctx context.Context, s *setup) error {
	network, err := o.Network()
	if err != nil {
		return err
	}
	if o.WillAsk(network) {
		return app.Usagef("on %s a model would trade real money, and nobody is asked before each order", network.Name).Hintf("--yes agrees to that")
	}
	s.Connect = func(options ...vane.Option) (*vane.Client, error) { return vane.Dial(network, options...) }
	name := network.Name
	if o.address != "" {
		s.masterKey, err = readMasterKey(o.masterKeyFile)
	} else if err = o.findOperator(ctx, network, s); err == nil {
		name = fmt.Sprintf("%s-%s-%s", name, s.agent, s.operator.Address())
	}
	if err != nil {
		return err
	}
	path, err := o.path(name)
	if err == nil {
		s.Store, err = store.Open(ctx, path)
	}
	return err
}

// findOperator opens the operator's key, and finds the agent that it trades.
func (o *options) findOperator(ctx context.Context, network vane.Network, s *setup) (err error) {
	if s.operator, err = o.Signer(network); err != nil {
		return err
	}
	_, agent, err := o.Agent(ctx)
	if errors.Is(err, vane.ErrNoAgent) && o.AgentRef() == "" {
		return app.Usagef("nothing says which agent to trade").Hintf("give --agent ADDRESS, or try `vane mcp --demo`")
	} else if err != nil {
		return err
	}
	s.agent = agent.Address
	return nil
}

// embed sets a gateway up on a devnet of its own, with keys that last as long as the process.
func (o *options) embed(ctx context.Context, s *setup) error {
	world, err := demo.New(o.chain)
	if err != nil {
		return app.Usagef("%w", err)
	}
	if accounts := world.Accounts(); o.bonds {
		world.Resolvers = []common.Address{accounts[2].Address, accounts[3].Address}
	}
	s.Connect, s.Demo = world.Connect, world
	if o.address != "" {
		secret := make([]byte, 32)
		_, _ = rand.Read(secret) // it never fails
		s.masterKey, err = store.ParseMasterKey(hex.EncodeToString(secret))
	} else {
		s.operator = vane.NewKeySigner(world.Accounts()[1].Key)
		s.agent, err = world.Provision(ctx, s.operator.Address())
	}
	if err == nil {
		s.Store, err = store.InMemory(ctx)
	}
	return err
}

func readMasterKey(file string) (*store.MasterKey, error) {
	text, source := os.Getenv("VANE_MASTER_KEY"), "VANE_MASTER_KEY"
	if file != "" {
		data, err := os.ReadFile(file)
		if err != nil {
			return nil, app.Usagef("the master key cannot be read: %w", err)
		}
		text, source = string(data), file
	} else if text == "" {
		return nil, app.Usagef("there is no master key to seal operator keys with").
			Hintf("make one with `openssl rand -hex 32`, keep it, and give it in --master-key-file or VANE_MASTER_KEY")
	}
	key, err := store.ParseMasterKey(text)
	if err != nil {
		return nil, app.Usagef("%s: %w", source, err)
	}
	return key, nil
}
