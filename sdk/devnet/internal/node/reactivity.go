package node

import (
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/vane/vane/sdk/devnet/somnia"
)

func (n *Node) subscriptions(s view, p params) (any, error) {
	if n.quirks.noSubscriptions {
		return nil, errNotFound
	}
	var owner common.Address
	if err := p.decode(1, &owner); err != nil {
		return nil, err
	}
	ids := []hexutil.Uint64{}
	err := s.AsOf(s.head, func() {
		for _, sub := range s.Subscriptions(owner) {
			ids = append(ids, hexutil.Uint64(sub.ID))
		}
	})
	return ids, err
}

// subscriptionInfo takes the ids as the parameter list itself, and omits those it does not know.
func (n *Node) subscriptionInfo(s view, p params) (any, error) {
	if n.quirks.noSubscriptions {
		return nil, errNotFound
	}
	ids := make([]hexutil.Uint64, len(p))
	for i := range p {
		if err := p[i:i+1].decode(1, &ids[i]); err != nil {
			return nil, err
		}
	}
	rows := []object{}
	err := s.AsOf(s.head, func() {
		for _, id := range ids {
			if sub, found := s.Subscription(uint64(id)); found {
				rows = append(rows, subscriptionJSON(&sub))
			}
		}
	})
	return rows, err
}

func subscriptionJSON(sub *somnia.Subscription) object {
	var topics []common.Hash
	for _, topic := range sub.EventTopics {
		topics = append(topics, topic)
	}
	return object{
		"id": hexutil.Uint64(sub.ID), "owner": sub.Owner,
		"topics": topics, "origin": sub.Origin, "caller": sub.Caller, "emitter": sub.Emitter,
		"handler_contract_address":  sub.HandlerContractAddress,
		"handler_function_selector": hexutil.Bytes(sub.HandlerFunctionSelector[:]),
		"gas_limit":                 hexutil.Uint64(sub.GasLimit),
		"priority_fee_per_gas":      hexutil.Uint64(sub.PriorityFeePerGas),
		"max_fee_per_gas":           hexutil.Uint64(sub.MaxFeePerGas),
	}
}
