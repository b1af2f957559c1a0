package gateway

import (
	"context"

	"github.com/vane/vane/internal/gateway/store"
	vane "github.com/vane/vane/sdk"
)

// operator is a call by an account that has a wallet.
type operator struct {
	*call
	wallet *store.Wallet
	key    vane.Signer
	// client and agent sign with key.
	client *vane.Client
	agent  *vane.Agent
	// decimals are the collateral's.
	decimals uint8
}

// operate defines a tool that needs the caller's wallet.
func operate[In, Out any](t tool, handle func(*operator, context.Context, In) (*Out, error)) *tool {
	return define(t, func(c *call, ctx context.Context, in In) (*Out, error) {
		o, err := c.operator(ctx)
		if err != nil {
			return nil, err
		}
		return handle(o, ctx, in)
	})
}

// currentWallet is nil if the account has none yet.
func (c *call) currentWallet(ctx context.Context) (*store.Wallet, error) {
	wallets, err := c.tenancy.wallets(ctx, c.account.ID)
	if len(wallets) == 0 {
		return nil, err
	}
	return &wallets[0], nil
}

func (c *call) operator(ctx context.Context) (*operator, error) {
	wallet, err := c.currentWallet(ctx)
	if err != nil {
		return nil, err
	}
	if wallet == nil {
		return nil, refuse(reasonNoWallet, "this account has no wallet: call generate_wallet with the agent's address")
	}
	signer, err := c.tenancy.signer(wallet)
	if err != nil {
		return nil, err
	}
	client := c.chain.As(signer)
	deployment, err := client.Deployment(ctx)
	if err != nil {
		return nil, err
	}
	return &operator{c, wallet, signer, client, client.Agent(wallet.Agent), deployment.Decimals}, nil
}

// lockAccount waits until no other call of the account's is writing, so that each sees what the last one did.
func (c *call) lockAccount(ctx context.Context) (release func(), err error) {
	found, _ := c.accountLocks.LoadOrStore(c.account.ID, make(chan struct{}, 1))
	lock := found.(chan struct{})
	select {
	case lock <- struct{}{}:
	case <-ctx.Done():
		return nil, refuse("busy", "the account's earlier calls have not finished, so this one did nothing: repeat it in a few seconds")
	}
	unclaim, err := c.tenancy.claimStore(ctx)
	if err != nil {
		<-lock
		return nil, err
	}
	return func() { unclaim(); <-lock }, nil
}
