// Package localnet serves and steers the local devnet and console, for each command that runs one.
package localnet

import (
	"net"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/sdk/devnet/dreamdex"
)

// PortFlag adds --port to a command that serves a devnet.
func PortFlag(cmd *cobra.Command, port *string) {
	cmd.Flags().StringVarP(port, "port", "p", app.DevnetPort(), "listen on port `N` of 127.0.0.1; 0 picks a free one [VANE_DEVNET_PORT]")
}

// ProfileFlag adds --profile to a command that starts a devnet.
func ProfileFlag(cmd *cobra.Command, profile *string) {
	names := dreamdex.Profiles()
	cmd.Flags().StringVar(profile, "profile", names[0], "imitate the markets of `NETWORK`: "+strings.Join(names, " or "))
	app.Choices(cmd, "profile", names...)
}

// ServeDevnet serves a devnet on the value of --port, and returns its URL.
func ServeDevnet(chain *devnet.Devnet, port string) (string, error) {
	number, err := strconv.ParseUint(port, 10, 16)
	if err != nil {
		return "", app.Usagef("--port: %q is not a number from 0 to 65535", port)
	}
	url, err := chain.Serve(int(number))
	if err != nil {
		return "", app.Errorf(app.ExitFailed, "%w", err).Hintf("is a devnet already running? --port picks another port")
	}
	return url, nil
}

// ListenConsole opens a loopback port for a console, and returns its URL.
func ListenConsole(port uint16) (net.Listener, string, error) {
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(int(port))))
	if err != nil {
		return nil, "", app.Errorf(app.ExitFailed, "%w", err).Hintf("is a console already running? --port picks another port")
	}
	return listener, "http://" + listener.Addr().String(), nil
}
