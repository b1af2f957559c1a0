package gateway

import (
	"context"
	"errors"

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
	if solo := c.config.Solo; solo != nil {
		return &store.Wallet{Address: solo.Operator.Address(), Agent: solo.Agent}, nil
	}
	wallet, err := c.config.Store.Wallet(ctx, c.account.ID)
	if errors.Is(err, store.ErrNotFound) {
		return nil, nil
	}
	return wallet, err
}

func (c *call) operator(ctx context.Context) (*operator, error) {
	wallet, err := c.currentWallet(ctx)
	if err != nil {
		return nil, err
	}
	if wallet == nil {
		return nil, refuse(reasonNoWallet, "this account has no wallet: call generate_wallet with the agent's address")
	}
	signer, err := c.signer(wallet)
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

func (c *call) signer(wallet *store.Wallet) (vane.Signer, error) {
	if solo := c.config.Solo; solo != nil {
		return solo.Operator, nil
	}
	key, err := wallet.Key(c.config.MasterKey)
	if err != nil {
		return nil, err
	}
	return vane.NewKeySigner(key), nil
}

// takeTurn waits until no other call of the account's is writing, so that each sees what the last one did.
func (c *call) takeTurn(ctx context.Context) (release func(), err error) {
	found, _ := c.turns.LoadOrStore(c.account.ID, make(chan struct{}, 1))
	turn := found.(chan struct{})
	select {
	case turn <- struct{}{}:
	case <-ctx.Done():
		return nil, refuse("busy", "the account's earlier calls have not finished, so this one did nothing")
	}
	if c.solo == nil {
		return func() { <-turn }, nil
	}
	// One person's MCP clients may each start a process on the same store.
	unclaim, err := c.config.Store.Claim(ctx)
	if err != nil {
		<-turn
		return nil, err
	}
	return func() { unclaim(); <-turn }, nil
}
