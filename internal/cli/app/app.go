// Package app is what every command shares: its streams, the global flags, the network, the signer,
// and the table of exit codes. Nothing connects or opens a key until a command asks for it.
//
// A command is a function from *App to *cobra.Command. Its RunE parses, calls the SDK, and hands the
// result to [App.Result]. It returns errors and never prints them.
package app

import (
	"context"
	"sync"

	"github.com/ethereum/go-ethereum/common"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/vane/vane/internal/cli/keys"
	"github.com/vane/vane/internal/cli/ui"
	vane "github.com/vane/vane/sdk"
)

// The groups under which the root lists its commands. Set one as a command's GroupID.
const (
	GroupStart   = "start"
	GroupAgent   = "agent"
	GroupRead    = "read"
	GroupNetwork = "network"
	GroupMore    = "more"
)

// App is one run of vane.
type App struct {
	*ui.Streams
	// WantJSON is --json.
	WantJSON bool
	// Context ends when the command is interrupted.
	Context context.Context

	args            []string
	network, rpcURL string
	agent           string
	owner           common.Address
	keys            keys.Source
	keyAddress      func() (common.Address, error) // asks for a password at most once
	from            string
	unsigned, yes   bool
	safeBatch       string

	dialled     *vane.Client // the last client
	markedPaper bool
	answered    bool // whether the JSON result has been written
	// onFinish is called, in order, with the command's outcome.
	onFinish []func(error)

	mu       sync.Mutex
	receipts []vane.Receipt
}

// New returns the App of one command line.
func New(streams *ui.Streams, args []string) *App {
	a := &App{Streams: streams, Context: context.Background(), args: args}
	a.keyAddress = sync.OnceValues(func() (common.Address, error) { return a.keys.Address(a.Secret) })
	return a
}

// GlobalFlags returns the flags of every command.
func (a *App) GlobalFlags() *pflag.FlagSet {
	flags := pflag.NewFlagSet("global", pflag.ContinueOnError)
	flags.BoolVar(&a.WantJSON, "json", false, "print the result, or the error, as JSON")
	flags.VarP(Parsed(&a.network, NotEmpty), "network", "n", "the network's `NAME`: devnet, shannon, mainnet, tokyo, tokyo-testnet, paper or a saved one [VANE_NETWORK]")
	flags.VarP(Parsed(&a.rpcURL, NotEmpty), "rpc-url", "r", "use `URL` instead of the network's endpoint; a second, after a comma, is a fallback [ETH_RPC_URL]")
	return flags
}

// SigningFlags returns the flags that say who signs. [Accepts] says which commands take them.
func (a *App) SigningFlags() *pflag.FlagSet {
	flags := pflag.NewFlagSet("signing", pflag.ContinueOnError)
	a.keys.Register(flags)
	flags.VarP(Parsed(&a.from, NotEmpty), "from", "f", "the sender's `ADDRESS`, which the key must match [ETH_FROM]")
	flags.BoolVar(&a.unsigned, "unsigned", false, "send nothing: print the transactions for --from to sign elsewhere")
	flags.Var(Parsed(&a.safeBatch, NotEmpty), "safe-batch", "with --unsigned, write them to `FILE` for Safe's Transaction Builder")
	flags.BoolVarP(&a.yes, "yes", "y", false, "do not ask before spending real money")
	return flags
}

// AgentFlags adds --agent and --owner to a command and its subcommands.
func (a *App) AgentFlags(cmd *cobra.Command) *cobra.Command {
	cmd.PersistentFlags().VarP(Parsed(&a.agent, NotEmpty), "agent", "a", "the agent's `NAME` or address, if the owner has several [VANE_AGENT]")
	return a.OwnerFlag(cmd)
}

// OwnerFlag adds --owner to a command and its subcommands.
func (a *App) OwnerFlag(cmd *cobra.Command) *cobra.Command {
	cmd.PersistentFlags().Var(Parsed(&a.owner, vane.ParseAddress), "owner", "the `ADDRESS` whose agents are meant (default: the sender)")
	return cmd
}

// Result prints a command's result: value under --json, and otherwise whatever show prints.
func (a *App) Result(value any, show func()) error {
	if !a.WantJSON {
		a.markPaper()
		show()
		return nil
	}
	a.answered = true
	return a.JSON(value)
}

// Event prints one item of a stream, such as an alert: value as a line of JSON, or what show prints.
func (a *App) Event(value any, show func()) {
	if a.WantJSON {
		_ = a.JSONLine(value) // as for any other line, there is nowhere to report a failed write
	} else {
		a.markPaper()
		show()
	}
}

// Next suggests what to do next. It is silent under --json.
func (a *App) Next(format string, args ...any) {
	if !a.WantJSON {
		a.Remarkf("Next: "+format, args...)
	}
}

// Unsigned is --unsigned.
func (a *App) Unsigned() bool { return a.unsigned }
