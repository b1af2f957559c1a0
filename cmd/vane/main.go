// Vane sets up and reads trading agents that the Somnia chain wakes by itself.
package main

import (
	"os"

	"github.com/vane/vane/internal/cli"
)

func main() {
	os.Exit(cli.Main())
}
