package gateway

import (
	"cmp"
	"context"
	"net/netip"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/vane/vane/internal/gateway/ratelimit"
	"github.com/vane/vane/internal/gateway/store"
	vane "github.com/vane/vane/sdk"
)

// maxWallets bounds the keys that one account can have the gateway keep.
const maxWallets = 20

// Limits are the rates that a [Shared] gateway allows. Those left zero take their defaults.
type Limits struct {
	// Accounts is for create_account, by address.
	Accounts ratelimit.Rule
	// Tools is for all of an account's calls, and Backtests for those of that tool.
	Tools, Backtests ratelimit.Rule
	// Requests is for HTTP requests of every kind: by account, or by address if they have no valid credentials.
	Requests ratelimit.Rule
}

// Shared serves many accounts, and keeps their operator keys sealed under a master key. It is safe for
// concurrent use. Whoever serves it must hold the store's claim for as long as it runs.
type Shared struct {
	*gateway
	masterKey                  *store.MasterKey
	health                     healthCache
	signups, anonymous         *ratelimit.Limiter[netip.Prefix]
	calls, backtests, requests *ratelimit.Limiter[int64]
}

// NewShared refuses a master key that is not the store's.
func NewShared(ctx context.Context, config Config, masterKey *store.MasterKey, limits Limits) (_ *Shared, err error) {
	requests := cmp.Or(limits.Requests, ratelimit.Rule{Calls: 600, Window: time.Minute})
	s := &Shared{
		masterKey: masterKey,
		signups:   ratelimit.New[netip.Prefix](cmp.Or(limits.Accounts, ratelimit.Rule{Calls: 5, Window: 10 * time.Minute})),
		calls:     ratelimit.New[int64](cmp.Or(limits.Tools, ratelimit.Rule{Calls: 120, Window: time.Minute})),
		backtests: ratelimit.New[int64](cmp.Or(limits.Backtests, ratelimit.Rule{Calls: 10, Window: 10 * time.Minute})),
		requests:  ratelimit.New[int64](requests),
		anonymous: ratelimit.New[netip.Prefix](requests),
	}
	if s.gateway, err = newGateway(ctx, config, s); err != nil {
		return nil, err
	}
	return s, config.Store.UseMasterKey(ctx, masterKey)
}

func (s *Shared) admit(ctx context.Context, c *call) *failure {
	now := s.config.Now()
	switch {
	case c.tool.public:
		return throttle(s.signups, c.source, now)
	case c.account == nil:
		s.event(ctx, eventAuthFailed, c.caller, "reason", reasonNoCredentials)
		return refuse(reasonNoCredentials, "send the account's API key as a bearer token; create_account issues one")
	}
	f := throttle(s.calls, c.account.ID, now)
	if f == nil && c.tool.expensive {
		f = throttle(s.backtests, c.account.ID, now)
	}
	return f
}

func (s *Shared) wallets(ctx context.Context, account int64) ([]store.Wallet, error) {
	return s.config.Store.Wallets(ctx, account)
}

func (s *Shared) addWallet(ctx context.Context, account int64, agent common.Address, label string, replace bool) (*store.Wallet, error) {
	wallets, err := s.wallets(ctx, account)
	if err != nil {
		return nil, err
	}
	key, err := crypto.GenerateKey()
	switch {
	case err != nil:
	case len(wallets) > 0 && !replace:
		err = refuse("wallet_already_exists", "the account's wallet is for the agent %s: set force_new to replace it", wallets[0].Agent)
	case len(wallets) >= maxWallets:
		err = refuse("too_many_wallets", "an account may make up to %d wallets", maxWallets)
	case agent != (common.Address{}):
		_, err = s.chain.FindAgent(ctx, common.Address{}, agent.Hex())
	case s.config.Demo != nil:
		agent, err = s.config.Demo.Provision(ctx, crypto.PubkeyToAddress(key.PublicKey))
	default:
		err = refuse("agent_required", "agent is required: ask its owner for the address, which `vane agents` shows them")
	}
	if err != nil {
		return nil, err
	}
	return s.config.Store.AddWallet(ctx, s.masterKey, account, agent, label, key)
}

func (s *Shared) signer(wallet *store.Wallet) (vane.Signer, error) {
	key, err := wallet.Key(s.masterKey)
	if err != nil {
		return nil, err
	}
	return vane.NewKeySigner(key), nil
}

func (*Shared) claimStore(context.Context) (func(), error) { return func() {}, nil }
