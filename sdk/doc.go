// Package vane is the Go client for Vane, a trading agent for DreamDEX Event Contracts that the
// Somnia chain itself wakes.
//
// [Dial] a [Network], give the client a [Signer] with [Client.As], and [Client.Create] an agent from a
// [Policy]. [Agent.Fund] and [Agent.Arm] start it; [Agent.Status] and [Agent.History] read it; and
// [Agent.Exit] brings everything back. Reading needs no key.
//
// Money is never a float: an [Amount] is exact, and is decimal text in JSON. Times are the chain's.
//
// An error matches at most one of [ErrInput], [ErrRefused], [ErrNetwork] and [ErrUnknownOutcome]
// under [errors.Is], and package remedy names the next step, if there is one.
//
// Package devnet runs a local network for all of this. None of it has yet run on a live one.
package vane
