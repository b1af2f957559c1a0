package node

import (
	"context"
	"strings"

	"github.com/vane/vane/internal/chains"
)

// MarkAsPaper makes the node that of a paper-trading chain, which follows a network. Moving its clock or editing its
// state would falsify the result, so those methods are refused. Call it before the node serves.
func (n *Node) MarkAsPaper(network string) {
	n.methods["web3_clientVersion"] = constant(chains.PaperVersion + network)
	for name := range n.methods {
		if namespace, _, _ := strings.Cut(name, "_"); namespace == "devnet" || namespace == "evm" || namespace == "anvil" {
			n.methods[name] = func(context.Context, params) (any, error) {
				return nil, &rpcError{Code: errParams.Code, Message: "this paper-trading chain follows " + network + ", and cannot be steered"}
			}
		}
	}
}
