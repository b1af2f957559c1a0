package node

import (
	"errors"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/common/math"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/vane/vane/sdk/devnet/somnia"
)

// blockNumber resolves a block parameter. It is a string, so JSON numbers and the objects of
// EIP-1898 have already been refused, as Somnia refuses them.
func (n *Node) blockNumber(s view, tag string) (uint64, error) {
	switch {
	case tag == "" || tag == "latest" || tag == "pending":
		return s.head, nil
	case n.quirks.finalityTags && (tag == "safe" || tag == "finalized"):
		return s.head, nil
	case tag == "earliest":
		return 0, nil
	}
	number, err := hexutil.DecodeUint64(tag)
	if err != nil {
		return 0, errParams
	}
	return number, nil
}

func (n *Node) asOf(s view, tag string, read func() (any, error)) (result any, err error) {
	number, err := n.blockNumber(s, tag)
	if err != nil {
		return nil, err
	}
	if number > s.head {
		return nil, fmt.Errorf("block %d does not exist yet: the newest is %d", number, s.head)
	}
	if gone := s.AsOf(number, func() { result, err = read() }); gone != nil {
		return nil, gone
	}
	return result, err
}

func (n *Node) account(read func(view, common.Address) any) method {
	return n.locked(func(s view, p params) (any, error) {
		var (
			address common.Address
			tag     string
		)
		if err := p.decode(1, &address, &tag); err != nil {
			return nil, err
		}
		return n.asOf(s, tag, func() (any, error) { return read(s, address), nil })
	})
}

func (n *Node) nonce(s view, address common.Address) any {
	nonce := s.Nonce(address)
	if n.quirks.laggingNonce > 0 && n.staleReads[address] > 0 && nonce > 0 {
		n.staleReads[address]--
		nonce--
	}
	return hexutil.Uint64(nonce)
}

func (n *Node) storageAt(s view, p params) (any, error) {
	var (
		address common.Address
		key     math.HexOrDecimal256
		tag     string
	)
	if err := p.decode(2, &address, &key, &tag); err != nil {
		return nil, err
	}
	return n.asOf(s, tag, func() (any, error) {
		if value := s.Storage(address, common.BigToHash((*big.Int)(&key))); value != (common.Hash{}) {
			return value, nil
		}
		return "0x", nil
	})
}

type callArgs struct {
	From              common.Address
	To                *common.Address
	Data, Input       hexutil.Bytes
	Value             *hexutil.Big
	Gas               *hexutil.Uint64
	AccessList        types.AccessList
	AuthorizationList []types.SetCodeAuthorization
}

type overrideArgs struct {
	Balance   *hexutil.Big
	Code      hexutil.Bytes
	StateDiff map[common.Hash]common.Hash
	// These two are read only to refuse them, since ignoring them would give a wrong answer.
	Nonce, State any
}

func call(s view, m somnia.Msg) (any, error) {
	output, err := s.Call(m)
	return hexutil.Bytes(output), err
}

func estimate(s view, m somnia.Msg) (any, error) {
	gas, err := s.EstimateGas(m)
	return hexutil.Uint64(gas), err
}

func (n *Node) simulate(run func(view, somnia.Msg) (any, error)) method {
	return n.locked(func(s view, p params) (any, error) {
		var (
			args      callArgs
			tag       string
			overrides map[common.Address]overrideArgs
		)
		if err := p.decode(1, &args, &tag, &overrides); err != nil {
			return nil, err
		}
		m := n.message(&args)
		for address, o := range overrides {
			if o.Nonce != nil || o.State != nil {
				return nil, errors.New("only balance, code and stateDiff can be overridden")
			}
			m.Overrides[address] = somnia.Override{Balance: o.Balance.ToInt(), Code: o.Code, Storage: o.StateDiff}
		}
		result, err := n.asOf(s, tag, func() (any, error) { return run(s, m) })
		var revert *somnia.RevertError
		if errors.As(err, &revert) {
			reply := &rpcError{Code: 3, Message: "execution reverted", Data: hexutil.Bytes(revert.Data)}
			if n.quirks.catchAllReverts {
				reply.Code = -1
			}
			return nil, reply
		}
		return result, err
	})
}

func (n *Node) message(args *callArgs) somnia.Msg {
	m := somnia.Msg{
		From: args.From, To: args.To, Data: args.Data, Value: args.Value.ToInt(),
		AccessList: args.AccessList, Authorizations: args.AuthorizationList,
		Overrides: map[common.Address]somnia.Override{},
	}
	if len(args.Input) > 0 && !n.quirks.ignoreInput {
		m.Data = args.Input
	}
	if args.Gas != nil {
		m.Gas = uint64(*args.Gas)
	}
	return m
}
