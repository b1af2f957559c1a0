package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"os"
	"strings"
	"sync"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/vane/vane/internal/advice"
	"github.com/vane/vane/internal/cli/keys"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet/somnia"
)

const keyHint = "give --account, --keystore or PRIVATE_KEY; or --unsigned --from ADDRESS to sign elsewhere"

// Client connects to the selected network, for reading. It needs no key.
func (a *App) Client() (*vane.Client, error) {
	network, err := a.Network()
	if err != nil {
		return nil, err
	}
	client, _, err := a.dial(network)
	return client, err
}

// SigningClient connects to the selected network as the sender, and reports each transaction that is
// mined. Where money is real it asks before it signs the first. Under --unsigned its writes return an error that
// a command need only pass on: the transactions in it are printed, and the command succeeds.
func (a *App) SigningClient() (*vane.Client, error) {
	network, err := a.Network()
	if err != nil {
		return nil, err
	}
	signer, err := a.Signer(network)
	if err != nil {
		return nil, err
	}
	if a.WillAsk(network) {
		if !a.CanAsk() {
			return nil, Usagef("%s needs confirmation, and there is no terminal to ask on", network.Name).Hintf("--yes gives it")
		}
		from := signer.Address()
		signer = confirmed{signer, sync.OnceValue(func() error { return a.confirm(network, from) })}
	}
	return a.dialSigning(network, signer)
}

// Signer opens the key that the flags name, and never asks for confirmation. On a devnet the default
// is the first test account; the client checks the chain id, so that key signs for no other chain.
func (a *App) Signer(network vane.Network) (vane.Signer, error) {
	from, err := optionalAddress("--from", cmp.Or(a.from, os.Getenv("ETH_FROM")))
	if err != nil {
		return nil, err
	}
	if a.unsigned {
		if from, err = a.Account(network); err == nil && from == (common.Address{}) {
			err = Usagef("--unsigned needs the sender's address").Hintf("give --from ADDRESS")
		}
		return vane.Unsigned(from), err
	}
	key, err := a.keys.Key(a.Secret)
	if errors.Is(err, keys.ErrNone) {
		for _, account := range somnia.Accounts() {
			if network.ChainID == vane.DevnetChainID && cmp.Or(from, account.Address) == account.Address {
				return vane.NewKeySigner(account.Key), nil
			}
		}
		return nil, Usagef("%w", err).Hintf(keyHint)
	}
	if err != nil {
		return nil, Usagef("%w", err)
	}
	signer := vane.NewKeySigner(key)
	if cmp.Or(from, signer.Address()) != signer.Address() {
		return nil, Usagef("the key is that of %s, but --from or ETH_FROM names %s", signer.Address(), from)
	}
	return signer, nil
}

// Account is the address that would send: --from, the key's, or on a devnet the first test account.
// It is zero if there is none.
func (a *App) Account(network vane.Network) (common.Address, error) {
	if from := cmp.Or(a.from, os.Getenv("ETH_FROM")); from != "" {
		return optionalAddress("--from", from)
	}
	address, err := a.keyAddress()
	switch {
	case err == nil:
	case !errors.Is(err, keys.ErrNone):
		return address, Usagef("%w", err).Hintf("reading needs no key: --owner ADDRESS will do")
	case network.ChainID == vane.DevnetChainID:
		address = somnia.Accounts()[0].Address
	}
	return address, nil
}

func optionalAddress(flag, text string) (common.Address, error) {
	if text == "" {
		return common.Address{}, nil
	}
	address, err := vane.ParseAddress(text)
	if err != nil {
		return address, Usagef("%s: %w", flag, err)
	}
	return address, nil
}

// ErrNoOwner means that no flag, variable or key gives an owner's address.
var ErrNoOwner = errors.New("nothing says whose agents are meant")

// Owner is whose agents are meant: --owner, or else the sender.
func (a *App) Owner(client *vane.Client) (owner common.Address, err error) {
	if owner = cmp.Or(a.owner, client.Account()); owner == (common.Address{}) {
		owner, err = a.Account(client.Network())
	}
	if err == nil && owner == (common.Address{}) {
		err = Usagef("%w", ErrNoOwner).Hintf("give --owner ADDRESS or set ETH_FROM; --agent ADDRESS needs neither")
	}
	return owner, err
}

// AgentRef is --agent or VANE_AGENT: a name, an address or nothing.
func (a *App) AgentRef() string { return cmp.Or(a.agent, os.Getenv("VANE_AGENT")) }

// Status reads the agent that is meant, in the fewest round trips.
func (a *App) Status(ctx context.Context, client *vane.Client) (*vane.Status, error) {
	owner, ref, err := a.target(client)
	if err != nil {
		return nil, err
	}
	return Advised(choose(ctx, client, owner, ref, client.Status))
}

// Advised passes on the result of reading a status, with the command for each remedy added to its texts.
func Advised(s *vane.Status, err error) (*vane.Status, error) {
	if err == nil {
		advice.AddToStatus(s, advice.Command)
	}
	return s, err
}

// target gives the arguments with which the SDK finds the agent that is meant: the one named, or else the saved one.
func (a *App) target(client *vane.Client) (owner common.Address, ref string, err error) {
	owner, ref, err = a.named(client)
	if current := a.CurrentAgent(owner); ref == "" && current.Agent != "" && (err == nil || errors.Is(err, ErrNoOwner)) {
		return current.Account, current.Agent, nil
	}
	return owner, ref, err
}

// named is target without the saved agent.
func (a *App) named(client *vane.Client) (owner common.Address, ref string, err error) {
	if ref = a.AgentRef(); !strings.HasPrefix(ref, "0x") {
		owner, err = a.Owner(client)
	}
	return owner, ref, err
}

// Agents finds the agent that --agent names or, without it, all of the owner's.
func (a *App) Agents(ctx context.Context, client *vane.Client) ([]*vane.Agent, error) {
	owner, ref, err := a.named(client)
	if err != nil {
		return nil, err
	}
	if ref == "" {
		return client.Agents(ctx, owner)
	}
	agent, err := client.FindAgent(ctx, owner, ref)
	if err != nil {
		return nil, err
	}
	return []*vane.Agent{agent}, nil
}

// Agent finds the agent that is meant, for reading.
func (a *App) Agent(ctx context.Context) (*vane.Client, *vane.Agent, error) {
	return a.find(ctx, a.Client)
}

// SigningAgent is Agent on a [App.SigningClient].
func (a *App) SigningAgent(ctx context.Context) (*vane.Client, *vane.Agent, error) {
	return a.find(ctx, a.SigningClient)
}

// DryRunAgent is Agent on a client that knows who would send, if anyone, and cannot sign.
func (a *App) DryRunAgent(ctx context.Context) (*vane.Client, *vane.Agent, error) {
	return a.find(ctx, a.DryRunClient)
}

// DryRunClient is a client that knows who would send, if anyone, and cannot sign.
func (a *App) DryRunClient() (*vane.Client, error) {
	client, err := a.Client()
	if err != nil {
		return nil, err
	}
	account, err := a.Account(client.Network())
	if account != (common.Address{}) {
		client = client.As(vane.Unsigned(account))
	}
	return client, err
}

// WritingClient is a [App.SigningClient], or for a dry run a [App.DryRunClient].
func (a *App) WritingClient(dryRun bool) (*vane.Client, error) {
	if dryRun {
		return a.DryRunClient()
	}
	return a.SigningClient()
}

func (a *App) find(ctx context.Context, connect func() (*vane.Client, error)) (*vane.Client, *vane.Agent, error) {
	client, err := connect()
	if err != nil {
		return nil, nil, err
	}
	owner, ref, err := a.target(client)
	if err != nil {
		return nil, nil, err
	}
	agent, err := choose(ctx, client, owner, ref, client.FindAgent)
	return client, agent, err
}

// WillAsk says whether sending on a network waits for the user's confirmation.
func (a *App) WillAsk(network vane.Network) bool {
	return network.RealMoney() && !a.yes && !a.unsigned
}

func (a *App) confirm(network vane.Network, from common.Address) error {
	agreed, err := a.Confirm(fmt.Sprintf("This spends real money on %s (chain %d), from %s. Go on?", network.Name, network.ChainID, from))
	if err == nil && !agreed {
		err = errors.New("not confirmed, so nothing was sent")
	}
	return err
}

// confirmed signs only once the user has agreed. By then every check that could stop the command has run.
type confirmed struct {
	vane.Signer
	ask func() error
}

func (c confirmed) SignTx(tx *types.Transaction, chainID *big.Int) (*types.Transaction, error) {
	if err := c.ask(); err != nil {
		return nil, err
	}
	return c.Signer.SignTx(tx, chainID)
}

// Statuses is [vane.Statuses] with the command for each remedy added.
func Statuses(ctx context.Context, agents []*vane.Agent) ([]*vane.Status, error) {
	statuses, err := vane.Statuses(ctx, agents)
	for _, s := range statuses {
		if s != nil {
			advice.AddToStatus(s, advice.Command)
		}
	}
	return statuses, err
}
