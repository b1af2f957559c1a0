// Package bonds holds the codecs and bytecode of the optional bond contracts. scripts/generate writes it.
package bonds

//go:generate go run ../../internal/bindgen -enums contracts/bonds -root ../.. -artifacts ../../out/release VaneBonds VaneQuestions
