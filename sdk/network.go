package vane

import (
	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/internal/deployment"
	"github.com/vane/vane/internal/rpc"
)

// The chains that have presets.
const (
	DevnetChainID  = rpc.DevnetChainID
	ShannonChainID = 50312
	MainnetChainID = rpc.MainnetChainID
)

// Network says where a chain is, and where Vane is on it.
type Network struct {
	Name string `json:"name"`
	// ChainID is checked against every endpoint. Zero accepts that of the first to answer.
	ChainID uint64 `json:"chain_id"`
	// RPCURLs are tried in turn when one fails.
	RPCURLs []string `json:"rpc_urls"`
	// Coin is the symbol of the coin that pays for gas.
	Coin string `json:"coin"`
	// Factory is enough to find the rest of a deployment. Zero stands for the network's shared deployment of
	// this release, whose addresses follow from the chain and the venue.
	Factory common.Address `json:"factory,omitzero"`
	// Venue is needed only to deploy on a chain where DreamDEX is not at its published addresses.
	Venue Venue `json:"venue,omitzero"`
}

// Venue is where DreamDEX's contracts are.
type Venue struct {
	Module     common.Address `json:"module"`
	Outcomes   common.Address `json:"outcomes"`
	Collateral common.Address `json:"collateral"`
	Feed       common.Address `json:"feed"`
}

// Devnet is the network of a local devnet on its default port.
func Devnet() Network {
	return Network{
		Name: "devnet", ChainID: DevnetChainID, Coin: "STT", RPCURLs: []string{"http://127.0.0.1:8545"},
	}
}

// Shannon is Somnia's testnet.
func Shannon() Network {
	return Network{
		Name: "shannon", ChainID: ShannonChainID, Coin: "STT",
		RPCURLs: []string{"https://api.infra.testnet.somnia.network", "https://dream-rpc.somnia.network"},
		Venue:   dreamDEX("0x70a86D8842FB63C4Ad2b7cdddF530eBf1BB25d8E", "0x7ccAE31E45693475be1e4BAa2360D6997eB2D32B"),
	}
}

// Mainnet is Somnia's main network.
func Mainnet() Network {
	return Network{
		Name: "mainnet", ChainID: MainnetChainID, Coin: "SOMI",
		RPCURLs: []string{"https://api.infra.mainnet.somnia.network"},
		Venue:   dreamDEX("0x00000022dA000002656c64D9eA6011ea952D008A", "0x1998C88D54a240b8C671493f27f58eC416b81D7F"),
	}
}

// Networks lists the presets, the default first.
func Networks() []Network { return []Network{Devnet(), Shannon(), Mainnet()} }

func dreamDEX(collateral, feed string) Venue {
	return Venue{
		Module:     common.HexToAddress("0x3ecC694Cef705358864a646142ac17A90E29e388"),
		Outcomes:   common.HexToAddress("0xB52c5934113Af5c0Bb20eb3C72290C8215f755b9"),
		Collateral: common.HexToAddress(collateral),
		Feed:       common.HexToAddress(feed),
	}
}

// SharedFactory is where the factory of the network's shared deployment is, once anybody has deployed it.
// It is zero for a network that does not name both its chain and its venue.
func (n Network) SharedFactory() common.Address {
	if n.ChainID == 0 || n.Venue == (Venue{}) {
		return common.Address{}
	}
	return deployment.Shared(n.ChainID, n.Venue.binding()).Factory
}

// factories lists where the network's factory may be.
func (n Network) factories(chainID uint64) (factories []common.Address) {
	if n.Factory != (common.Address{}) {
		return []common.Address{n.Factory}
	}
	for _, venue := range n.venues() {
		factories = append(factories, deployment.Shared(chainID, venue.binding()).Factory)
	}
	return factories
}

// venues lists where DreamDEX may be. A devnet imitates either network.
func (n Network) venues() []Venue {
	if n.Venue != (Venue{}) {
		return []Venue{n.Venue}
	}
	return []Venue{Shannon().Venue, Mainnet().Venue}
}
