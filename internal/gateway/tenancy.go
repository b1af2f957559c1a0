package gateway

import (
	"context"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/internal/gateway/store"
	vane "github.com/vane/vane/sdk"
)

// tenancy is what differs between a gateway for one person, [Solo], and one with accounts, [Shared].
type tenancy interface {
	// admit refuses a call that its caller may not make now.
	admit(context.Context, *call) *failure
	// wallets lists an account's wallets, with the one in use first.
	wallets(ctx context.Context, account int64) ([]store.Wallet, error)
	// addWallet makes a wallet for an agent. It archives the one in use only if replace is set.
	addWallet(ctx context.Context, account int64, agent common.Address, label string, replace bool) (*store.Wallet, error)
	signer(*store.Wallet) (vane.Signer, error)
	// claimStore keeps other processes from sending the store's orders until release is called.
	claimStore(context.Context) (release func(), err error)
}
