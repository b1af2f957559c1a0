// Package bindings encodes calls to Vane's contracts and holds their bytecode, so that building needs Go alone.
// scripts/generate writes it.
package bindings

//go:generate go run ../internal/bindgen -enums contracts -artifacts ../out/release VaneAgent PolicyDesk TradingDesk SettlingDesk VaneHub VaneFinder VaneFactory VaneLens IStrategy Deployer
