package forkcheck

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"sync"

	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/vm"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/vane/vane/bindings/venue"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/internal/send"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/sdk/devnet/somnia"
)

// venueCalls names the venue's functions by selector.
var venueCalls = sync.OnceValue(func() map[[4]byte]string {
	names := map[[4]byte]string{}
	for contract, metadata := range map[string]*bind.MetaData{
		"pool": &venue.BinaryPoolMetaData, "module": &venue.BinaryModuleMetaData, "market": &venue.BinaryMarketMetaData,
		"settlement": &venue.BinarySettlementMetaData, "outcomeToken": &venue.OutcomeTokenMetaData, "collateral": &venue.CollateralMetaData,
	} {
		for _, method := range errs.Must(metadata.ParseABI()).Methods {
			if !method.IsConstant() {
				names[[4]byte(method.ID)] = contract + "." + method.RawName
			}
		}
	}
	return names
})

// life is one agent on a fork.
type life struct {
	*target
	net *devnet.Devnet
	// owner and counterparty have keys of their own: on a live network, the well-known test accounts often have
	// code that sweeps them.
	owner, counterparty vane.Signer
	// client signs as the owner.
	client      *vane.Client
	hub, finder common.Address
	agent       *vane.Agent

	// unit is the contracts in each order, and side what is bought.
	unit vane.Amount
	side vane.Side
	tick vane.Price
	// finderKnows says that the hub's finder has the market.
	finderKnows bool

	// trace is what the chain has done since the present step began.
	trace trace
}

type trace struct {
	gas uint64
	// voidGas is the part of it that voided the market, or zero if nothing did.
	voidGas uint64
	// failed is the last of the venue's calls to have failed, and failedWake why the last wake to fail did.
	failed     somnia.Frame
	failedWake string
}

func startLife(ctx context.Context, network vane.Network, t *target, cacheDir string) (*life, error) {
	if len(network.RPCURLs) == 0 {
		return nil, errs.BadInput("the network %s has no URL to fork", network.Name)
	}
	fork := devnet.Fork{URL: network.RPCURLs[0], Fallbacks: network.RPCURLs[1:], Block: t.head.Block, CacheDir: cacheDir}
	net, err := devnet.Start(ctx, devnet.Options{Fork: fork})
	if err != nil {
		return nil, err
	}
	l := &life{target: t, net: net}
	l.owner, l.counterparty = l.newAccount(), l.newAccount()
	l.connect(vane.Network{Name: "the fork", ChainID: vane.DevnetChainID, Coin: network.Coin, Venue: t.venue})
	net.Chain().OnFrames(l.observe)
	return l, nil
}

func (l *life) newAccount() vane.Signer {
	signer := vane.NewKeySigner(errs.Must(crypto.GenerateKey()))
	l.net.Chain().SetBalance(signer.Address(), somnia.Coins(100_000))
	return signer
}

func (l *life) connect(network vane.Network) {
	l.client = vane.NewClient(l.net.Client().Client(), network, vane.WithSigner(l.owner))
}

func (l *life) observe(receipt *somnia.Receipt, frames []somnia.Frame) {
	l.trace.gas += receipt.GasUsed
	if receipt.Kind == somnia.KindWake && receipt.Failure != "" {
		l.trace.failedWake = receipt.Failure
	}
	for _, frame := range frames {
		name := venueCalls()[frame.Selector]
		if frame.Op != vm.CALL || name == "" {
			continue
		}
		if name == "market.voidExpired" && !frame.Failed {
			l.trace.voidGas = frame.GasUsed
		}
		if frame.Failed && (frame.Depth == 0 || l.agent != nil && frame.From == l.agent.Address) {
			l.trace.failed = frame
		}
	}
}

// take runs a step, and says how it went.
func (l *life) take(ctx context.Context, s step) Step {
	if !s.continues {
		l.trace = trace{}
	}
	before := l.trace.gas
	detail, err := s.run(l, ctx)
	result := Step{Name: s.name, Result: vane.CheckOK, Detail: detail, Gas: l.trace.gas - before}
	if s.gas != nil {
		result.Gas = s.gas(l.trace)
	}
	if skip, ok := errors.AsType[skipped](err); ok {
		return Step{Name: s.name, Result: vane.CheckSkip, Detail: string(skip)}
	}
	if err == nil {
		return result
	}
	result.Result, result.Call, result.Error, result.Assumption = vane.CheckFail, s.call, err.Error(), s.assumption
	if s.consequence != "" {
		result.Result, result.Detail = vane.CheckWarn, s.consequence
	}
	if failed := l.trace.failed; failed.Failed {
		result.Call = fmt.Sprintf("%s at %s", venueCalls()[failed.Selector], failed.To)
	}
	if l.trace.failedWake != "" {
		result.Error += "; a wake failed: " + l.trace.failedWake
	}
	return result
}

// skipped says why a step has nothing to try.
type skipped string

func (s skipped) Error() string { return string(s) }

func (l *life) decode(revertData []byte) string {
	if len(revertData) == 0 {
		return "failed with no data, or ran out of gas"
	}
	decoded := send.Of(l.client).Explain(&rpc.Revert{Data: revertData})
	if revert, ok := errors.AsType[*vane.RevertError](decoded); ok && revert.Name != "" {
		return fmt.Sprintf("reverted with %s%v", revert.Name, revert.Args)
	}
	return fmt.Sprintf("reverted with %#.68x", revertData)
}

// sendAs sends a transaction from any address, and returns its output.
func (l *life) sendAs(from, to common.Address, value *big.Int, data []byte) ([]byte, error) {
	chain := l.net.Chain()
	held := chain.Balance(from)
	chain.SetBalance(from, new(big.Int).Add(held, somnia.Coins(1_000)))
	defer chain.SetBalance(from, held)
	receipt, err := chain.Send(somnia.Msg{From: from, To: &to, Value: value, Data: data, Gas: 200_000_000})
	switch {
	case err != nil:
		return nil, err
	case receipt.Failure != "":
		return nil, errors.New("it " + l.decode(receipt.Return))
	}
	return receipt.Return, nil
}

func (l *life) units(a vane.Amount) *big.Int { return a.Decimal().Shift(int32(l.decimals)).BigInt() }
