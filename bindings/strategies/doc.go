// Package strategies holds the bytecode of the strategies that a deployment offers by name.
// FixedStrategy's codec serves for every strategy. scripts/generate writes it.
package strategies

//go:generate go run ../../internal/bindgen -artifacts ../../out/release -alike FixedStrategy PassiveStrategy MakerStrategy LadderStrategy OracleStrategy
