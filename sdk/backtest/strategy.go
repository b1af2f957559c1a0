package backtest

import (
	"strings"

	"github.com/ethereum/go-ethereum/common"

	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet/somnia"
)

// StrategyAddress gives the address by which a policy names its strategy, if it does. To backtest such a policy,
// read the strategy with [vane.Client.StrategyCode] into Options.StrategyCode.
func StrategyAddress(p vane.Policy) (address common.Address, ok bool) {
	ok = strings.HasPrefix(p.Strategy, "0x") && common.IsHexAddress(p.Strategy)
	return common.HexToAddress(p.Strategy), ok
}

// installStrategy puts a copied strategy at its own address on the session's chain.
func (s *Session) installStrategy() error {
	address, ok := StrategyAddress(s.options.Policy)
	if !ok {
		return nil
	}
	return s.net.Chain().Do(func(system *somnia.System) error {
		system.SetCode(address, s.options.StrategyCode)
		return nil
	})
}

// failureOf says how a strategy failed, to follow the word "it".
func failureOf(r *Report) string {
	if r.StrategyError != "" {
		return "reverted, the last time with: " + r.StrategyError
	}
	return "reverted, ran out of gas or returned something that is not a plan"
}
