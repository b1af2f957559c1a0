// Package contracts holds the Solidity sources that a strategy of one's own is built against.
package contracts

import "embed"

// StrategyKit has IStrategy, its base contract and the pricing library, with every file that they import.
//
//go:embed Types.sol interfaces/IStrategy.sol interfaces/IVenue.sol libraries/Markets.sol strategies/Pricing.sol strategies/Strategy.sol
var StrategyKit embed.FS
