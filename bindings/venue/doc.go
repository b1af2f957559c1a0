// Package venue holds generated bindings, with bytecode, for the devnet's model of DreamDEX.
package venue

//go:generate go run ../../internal/bindgen -artifacts ../../out BinaryMarket BinaryModule BinaryPool BinarySettlement Collateral HouseMaker OracleAdapter OutcomeToken PriceFeed Switchboard
