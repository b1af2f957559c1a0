// Package chains names the chains that Vane knows.
package chains

// The chain ids.
const (
	Devnet       = 31337
	Shannon      = 50312
	Mainnet      = 5031
	Tokyo        = 50321
	TokyoTestnet = 50383
)

// PaperVersion begins a paper-trading chain's answer to web3_clientVersion. The followed network's name comes next.
const PaperVersion = "vane-paper/"

// RealMoney reports whether a chain's coins and collateral must be taken to have value: it is true of every
// chain but the known test chains.
func RealMoney(id uint64) bool { return id != Devnet && id != Shannon && id != TokyoTestnet }
