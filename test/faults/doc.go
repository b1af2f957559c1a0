// Package faults holds the tests that run Vane's shipped bytecode against everything that the devnet can
// make go wrong. Each ends, where it can, with an audit of the venue's own records.
package faults
