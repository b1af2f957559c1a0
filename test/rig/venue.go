package rig

import (
	"math/big"

	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/bindings/venue"
)

// The venue's codecs.
var (
	ModuleABI     = venue.NewBinaryModule()
	MarketABI     = venue.NewBinaryMarket()
	PoolABI       = venue.NewBinaryPool()
	OutcomeABI    = venue.NewOutcomeToken()
	SettlementABI = venue.NewBinarySettlement()
)

// Topic is the first topic of a contract's event.
func Topic(contract *bind.MetaData, event string) common.Hash {
	return Must(contract.ParseABI()).Events[event].ID
}

// Number makes a view call that returns one word.
func (r *Rig) Number(to common.Address, data []byte) *big.Int {
	return new(big.Int).SetBytes(r.Read(to, data))
}

// Collateral is an account's balance of the collateral.
func (r *Rig) Collateral(account common.Address) *big.Int {
	return r.Number(r.Venue().Addresses().Collateral, TokenABI.PackBalanceOf(account))
}

// Tokens is an account's balance of one outcome token.
func (r *Rig) Tokens(account common.Address, id *big.Int) *big.Int {
	return r.Number(r.Venue().Addresses().OutcomeToken, OutcomeABI.PackBalanceOf(account, id))
}

// Record is what the venue's module says of a market.
func (r *Rig) Record(marketID common.Hash) venue.MarketRegistryMarketRecord {
	return Must(ModuleABI.UnpackMarkets(r.Read(r.Venue().Addresses().Module, ModuleABI.PackMarkets(marketID))))
}

// Fault puts faults in force, each written NAME or NAME=VALUE.
func (r *Rig) Fault(specs ...string) {
	for _, spec := range specs {
		Must(0, r.SetFault(spec))
	}
}
