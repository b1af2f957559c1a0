package gateway

import (
	"context"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/internal/gateway/store"
	vane "github.com/vane/vane/sdk"
)

// soloName is the name under which the store keeps a [Solo] gateway's orders and log.
const soloName = "local"

// ErrUnsafeKey means that a key could do more than the gateway promises.
var ErrUnsafeKey = errors.New("that key is not safe to give to a model")

// Solo serves one person, who needs no credentials, with one operator's key. It is safe for concurrent use.
type Solo struct {
	*gateway
	account *store.Account
	wallet  store.Wallet
	key     vane.Signer
}

// NewSolo refuses the key of the agent's owner, and one that could trade without the bond that Config.Bonds asks for.
func NewSolo(ctx context.Context, config Config, agent common.Address, key vane.Signer) (_ *Solo, err error) {
	s := &Solo{wallet: store.Wallet{Address: key.Address(), Agent: agent}, key: key}
	if s.gateway, err = newGateway(ctx, config, s); err != nil {
		return nil, err
	}
	status, err := s.chain.Agent(agent).Status(ctx)
	if err != nil {
		return nil, err
	}
	if key.Address() == status.Owner {
		return nil, fmt.Errorf("%w: %s owns the agent, and can withdraw from it and change its limits", ErrUnsafeKey, key.Address())
	}
	if s.route.canBeBypassed(key.Address(), status) {
		return nil, fmt.Errorf("%w: %s is a direct operator, and can trade without a bond", ErrUnsafeKey, key.Address())
	}
	if _, _, err := config.Store.CreateAccount(ctx, soloName, "", nil); err != nil && !errors.Is(err, store.ErrExists) {
		return nil, err
	}
	s.account, err = config.Store.AccountByName(ctx, soloName)
	return s, err
}

func (*Solo) admit(_ context.Context, c *call) *failure {
	if c.tool.issuesToken {
		return refuse(reasonSingleAccount, "this gateway serves one person, who needs no account or API key: go on to list_markets")
	}
	return nil
}

func (s *Solo) wallets(context.Context, int64) ([]store.Wallet, error) {
	return []store.Wallet{s.wallet}, nil
}

func (*Solo) addWallet(context.Context, int64, common.Address, string, bool) (*store.Wallet, error) {
	return nil, refuse(reasonSingleAccount, "this gateway was started with one key for one agent, and makes no others: list_wallets shows it")
}

func (s *Solo) signer(*store.Wallet) (vane.Signer, error) { return s.key, nil }

// One person's MCP clients may each start a process on the same store, so each write claims it.
func (s *Solo) claimStore(ctx context.Context) (func(), error) { return s.config.Store.Claim(ctx) }
