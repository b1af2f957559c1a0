package app

import (
	"errors"
	"io/fs"
	"syscall"

	"github.com/vane/vane/internal/cli/settings"
	"github.com/vane/vane/internal/send"
	vane "github.com/vane/vane/sdk"
)

// dial connects to a network. The client reads no state older than the last command saw, so one command's changes
// are never missed by the next, whichever of an endpoint's nodes answers.
func (a *App) dial(network vane.Network, options ...vane.Option) (*vane.Client, settings.ChainState, error) {
	home, err := settings.Home()
	if err != nil {
		return nil, "", Usagef("%w", err)
	}
	client, err := vane.Dial(network, options...)
	if err != nil {
		return nil, "", err
	}
	state, conn := settings.StateOf(home, network.ChainID), send.Of(client).Conn
	before := state.Block()
	conn.Saw(before)
	a.onFinish = append(a.onFinish, func(error) {
		// A devnet's block can go down. Failing to write only leaves the next command to ask the nodes.
		if seen, now := conn.Seen(), state.Block(); seen > now || seen < now && now == before {
			_ = state.SetBlock(seen)
		}
	})
	return client, state, nil
}

// dialSigning is dial for a command that sends. It waits for any other command that is using the same key,
// and journals its payments until it has finished, so that running it again never pays twice.
func (a *App) dialSigning(network vane.Network, signer vane.Signer) (*vane.Client, error) {
	client, state, err := a.dial(network, vane.WithSigner(signer), vane.OnReceipt(a.noteReceipt))
	if err != nil || a.unsigned {
		return client, err
	}
	account, err := state.LockAccount(a.Context, signer.Address(), func() {
		a.Remarkf("Waiting for another command that sends from %s.", signer.Address())
	})
	if errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EROFS) {
		// A read-only disk must not keep an owner from the money.
		a.Remarkf("Warning: %v, so if this command is interrupted, check what it did before you repeat it.", err)
		return client, nil
	}
	if err != nil {
		return nil, err
	}
	account.OnResume = func(earlier *vane.Signed) {
		a.Remarkf("An unfinished command already signed the step to %s, so that one is used (%s).", earlier.Purpose, earlier.Hash)
	}
	send.Of(client).Journal = account
	send.Of(client).Saw(state.Block())
	a.onFinish = append(a.onFinish, func(outcome error) {
		if err := account.Release(outcome == nil); err != nil {
			a.Remarkf("Warning: %v", err)
		}
	})
	return client, nil
}
