package app

import (
	"cmp"
	"os"

	vane "github.com/vane/vane/sdk"
)

// PaperNetwork names the chain that `vane paper` serves.
const PaperNetwork = "paper"

// PaperPort is where `vane paper` listens, and where the network paper is looked for.
func PaperPort() string { return cmp.Or(os.Getenv("VANE_PAPER_PORT"), "8645") }

func paperNetwork() vane.Network {
	network := vane.Devnet()
	network.Name, network.RPCURLs = PaperNetwork, []string{"http://127.0.0.1:" + PaperPort()}
	return network
}

// markPaper says, once, that the command has read a paper chain. It goes by what the chain says of itself, so that
// it does not matter how the chain was named.
func (a *App) markPaper() {
	if a.dialled == nil || a.markedPaper {
		return
	}
	if followed := a.dialled.Network().Paper; followed != "" {
		a.markedPaper = true
		a.Remarkf("PAPER TRADING on the order books of %s: no money here is real.", followed)
	}
}
