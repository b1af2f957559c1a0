// Package interpreter holds the bytecode, codec and instruction numbers of RulesStrategy, which runs an
// owner's rules. scripts/generate writes it.
package interpreter

//go:generate go run ../../internal/bindgen -artifacts ../../out/release -enums contracts/strategies/rules -root ../.. RulesStrategy
