// Package baseline holds generated bindings, with bytecode, for the agent that Vane's cost is compared with.
package baseline

//go:generate go run ../../../internal/bindgen -artifacts ../../../out Baseline
