package app

import (
	"cmp"
	"os"
)

// DevnetPort is where `vane devnet` listens, and where the network devnet is looked for.
func DevnetPort() string { return cmp.Or(os.Getenv("VANE_DEVNET_PORT"), "8545") }

// Endpoint is the URL of the selected network.
func (a *App) Endpoint() string {
	return cmp.Or(a.rpcURL, os.Getenv("ETH_RPC_URL"), "http://127.0.0.1:"+DevnetPort())
}
