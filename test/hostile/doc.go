// Package hostile is a seeded, shrinking state-machine test of the shipped contracts on the devnet. An honest
// agent runs beside hostile agents, suppliers, traders, an operator and the venue's faults, and every promise
// to it is checked. docs/security.md says how to run it for longer.
package hostile
