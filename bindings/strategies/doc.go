// Package strategies holds the bytecode of the strategies that a deployment offers by name.
// scripts/generate writes it.
package strategies

//go:generate go run ../../internal/bindgen -artifacts ../../out/release FixedStrategy PassiveStrategy MakerStrategy LadderStrategy OracleStrategy
