package vane

import (
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/internal/chains"
	"github.com/vane/vane/internal/deployment"
)

// The chains that have presets.
const (
	DevnetChainID       = chains.Devnet
	ShannonChainID      = chains.Shannon
	MainnetChainID      = chains.Mainnet
	TokyoChainID        = chains.Tokyo
	TokyoTestnetChainID = chains.TokyoTestnet
)

// DreamDEX's published addresses. The module and the outcome token are the same on every network.
var (
	dreamDEXModule   = common.HexToAddress("0x3ecC694Cef705358864a646142ac17A90E29e388")
	dreamDEXOutcomes = common.HexToAddress("0xB52c5934113Af5c0Bb20eb3C72290C8215f755b9")
	shannonFeed      = common.HexToAddress("0x7ccAE31E45693475be1e4BAa2360D6997eB2D32B")
	mainnetFeed      = common.HexToAddress("0x1998C88D54a240b8C671493f27f58eC416b81D7F")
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
	// Explorer is the URL of a block explorer, if there is one.
	Explorer string `json:"explorer,omitempty"`
	// Factory is enough to find the rest of a deployment. Zero stands for the network's shared deployment of
	// this release, whose addresses follow from the chain and the venue.
	Factory common.Address `json:"factory,omitzero"`
	// Venue says where DreamDEX is. [Client.FindVenue] finds the addresses that are left zero.
	Venue Venue `json:"venue,omitzero"`
	// Paper is the name of the network that a paper-trading chain follows, and empty on any other chain.
	// [Client.Network] fills it in once the client has read the deployment.
	Paper string `json:"paper,omitempty"`
}

// RealMoney is true unless the network is a known test chain: a devnet, Shannon or the Tokyo testnet.
func (n Network) RealMoney() bool { return chains.RealMoney(n.ChainID) }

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
		Name: "shannon", ChainID: ShannonChainID, Coin: "STT", Explorer: "https://explorer.testnet.somnia.network",
		RPCURLs: []string{"https://api.infra.testnet.somnia.network", "https://dream-rpc.somnia.network"},
		Venue:   dreamDEX(common.HexToAddress("0x70a86D8842FB63C4Ad2b7cdddF530eBf1BB25d8E"), shannonFeed),
	}
}

// Mainnet is Somnia's main network.
func Mainnet() Network {
	return Network{
		Name: "mainnet", ChainID: MainnetChainID, Coin: "SOMI", Explorer: "https://explorer.somnia.network",
		RPCURLs: []string{"https://api.infra.mainnet.somnia.network"},
		Venue:   dreamDEX(common.HexToAddress("0x00000022dA000002656c64D9eA6011ea952D008A"), mainnetFeed),
	}
}

// Tokyo is Somnia's Tokyo subchain, whose money is real. Its price feed's address is not published.
func Tokyo() Network {
	return Network{
		Name: "tokyo", ChainID: TokyoChainID, Coin: "SOMI", Explorer: "https://explorer.somnia.network/tokyo",
		RPCURLs: []string{"https://api.tokyo.infra.mainnet.somnia.network"},
		Venue:   dreamDEX(common.HexToAddress("0xcEa80aEb6ed4Ed526d71f34EfED047904C0e387a"), common.Address{}),
	}
}

// TokyoTestnet is the Tokyo subchain's testnet, Hideki. Its collateral's address is not published.
func TokyoTestnet() Network {
	return Network{
		Name: "tokyo-testnet", ChainID: TokyoTestnetChainID, Coin: "STT", Explorer: "https://explorer.testnet.somnia.network/tokyo",
		RPCURLs: []string{"https://api.hideki.infra.testnet.somnia.network"},
		Venue:   dreamDEX(common.Address{}, mainnetFeed),
	}
}

// Networks lists the presets, the default first.
func Networks() []Network { return []Network{Devnet(), Shannon(), Mainnet(), Tokyo(), TokyoTestnet()} }

func dreamDEX(collateral, feed common.Address) Venue {
	return Venue{Module: dreamDEXModule, Outcomes: dreamDEXOutcomes, Collateral: collateral, Feed: feed}
}

// hasTokens reports whether all but the feed is known.
func (v Venue) hasTokens() bool {
	return !slices.Contains([]common.Address{v.Module, v.Outcomes, v.Collateral}, common.Address{})
}

// SharedFactory is where the factory of the network's shared deployment is, once anybody has deployed it.
// It is zero for a network that does not name its chain and all of its venue.
func (n Network) SharedFactory() common.Address {
	if n.ChainID == 0 || !n.Venue.hasTokens() || n.Venue.Feed == (common.Address{}) {
		return common.Address{}
	}
	return deployment.Shared(n.ChainID, n.Venue.binding()).Factory
}

// venues lists where DreamDEX may be. A devnet imitates Shannon or mainnet, or is a fork of any network.
func (n Network) venues() []Venue {
	if n.Venue != (Venue{}) {
		return []Venue{n.Venue}
	}
	return []Venue{Shannon().Venue, Mainnet().Venue, Tokyo().Venue}
}
