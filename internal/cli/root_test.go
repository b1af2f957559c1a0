package cli_test

import (
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/internal/cli"
	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/ui"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/test/testworld"
)

func commands(parent *cobra.Command) (all []*cobra.Command) {
	for _, cmd := range parent.Commands() {
		if cmd.Name() != "completion" && cmd.Name() != "help" {
			all = append(append(all, cmd), commands(cmd)...)
		}
	}
	return all
}

func TestEveryCommandHasHelpWithAnExample(t *testing.T) {
	for _, cmd := range commands(cli.NewRoot(app.New(&ui.Streams{}, nil))) {
		var help strings.Builder
		args := strings.Fields(cmd.CommandPath() + " --help")[1:]
		require.Zero(t, cli.Run(t.Context(), &ui.Streams{Out: &help, Err: &help}, args))
		assert.Contains(t, help.String(), "--json", cmd.CommandPath())
		assert.Contains(t, cmd.Example, cmd.CommandPath())
	}
}

func TestTheReferenceListsEveryCommand(t *testing.T) {
	reference, err := os.ReadFile("../../docs/cli.md")
	require.NoError(t, err)
	for _, cmd := range cli.NewRoot(app.New(&ui.Streams{}, nil)).Commands() {
		assert.Regexp(t, "`(vane )?"+cmd.Name()+"[ `]", string(reference))
	}
}

// run returns a command line's exit code, and all that it printed.
func run(t *testing.T, args ...string) (int, string) {
	var out strings.Builder
	return cli.Run(t.Context(), &ui.Streams{Out: &out, Err: &out}, args), out.String()
}

// Each shared flag is given a value that cannot work, so a command that neither refuses nor fails on it ignores it.
func TestNoCommandIgnoresASharedFlag(t *testing.T) {
	w := testworld.New(t, devnet.Options{})
	t.Setenv("VANE_HOME", t.TempDir())
	t.Setenv("ETH_RPC_URL", w.Node.URL)
	t.Chdir(t.TempDir())
	placeholders := regexp.MustCompile(`\$[A-Z_]+|0x[A-Z]+\b`)
	for _, cmd := range commands(cli.NewRoot(app.New(&ui.Streams{}, nil))) {
		example, _, _ := strings.Cut(cmd.Example, "\n")
		example = placeholders.ReplaceAllString(regexp.MustCompile(` *[#|>].*`).ReplaceAllString(example, ""), w.Address(1).Hex())
		if found, _, _ := cmd.Root().Find(strings.Fields(example)[1:]); found != cmd {
			continue // a group, or a command whose first example prepares its input
		}
		for flag, value := range map[string]string{"network": "nosuch", "from": "2022-01-10"} {
			code, said := run(t, append(strings.Fields(example)[1:], "--"+flag, value)...)
			if cmd.CommandPath() != "vane network list" || flag != "network" { // it only marks the selected one
				assert.Equal(t, 2, code, "%s --%s: %s", example, flag, said)
			}
		}
	}
}

func TestAMistakeInAGroupOfFlagsIsAPlainSentence(t *testing.T) {
	t.Setenv("VANE_HOME", t.TempDir())
	for line, want := range map[string]string{
		"history --trades --daily":       "give --daily or --trades, not both",
		"demo --bonds --serve --console": "give --bonds or --console, not both",
		"trade buy --side up":            "give --quantity or --amount",
		"withdraw":                       "give --amount, --gas, --tokens or --token-id",
	} {
		code, said := run(t, strings.Fields(line)...)
		assert.Equal(t, 2, code, line)
		assert.Contains(t, said, want)
	}
}

func TestFlagsWithNoUseAreRefusedByName(t *testing.T) {
	t.Setenv("VANE_HOME", t.TempDir())
	for line, want := range map[string]string{
		"backtest --policy p.toml --from 2022-01-10":   "`vane backtest` has no use for --from",
		"--network shannon version":                    "`vane version` has no use for --network",
		"markets --account me":                         "has no use for --account",
		"status --unsigned":                            "has no use for --unsigned",
		"history --yes":                                "has no use for --yes",
		"mcp backup x.db --agent slow":                 "has no use for --agent",
		"mcp backup x.db --account me":                 "has no use for --account",
		"demo --account me":                            "--account needs --network",
		"trade mint --quantity 1 --dry-run --unsigned": "--unsigned has no use with --dry-run",
		"arm --password x":                             "a password has no use without",
		"stauts --agent slow":                          `unknown command "stauts"; did you mean status?`,
		"--json stauts --help":                         `unknown command "stauts"`,
		"trade by --side up":                           `unknown command "by"; did you mean buy?`,
		"mcp acount list --label x":                    `unknown command "acount"; did you mean account?`,
	} {
		code, said := run(t, strings.Fields(line)...)
		assert.Equal(t, 2, code, line)
		assert.Contains(t, said, want, line)
	}
}

func TestErrorsQuoteNoURLPathAndNoErrorPage(t *testing.T) {
	w := testworld.New(t, devnet.Options{})
	t.Setenv("VANE_HOME", t.TempDir())
	w.Node.Intercept(func(out http.ResponseWriter, _ *http.Request, _ string) bool {
		http.Error(out, "cannot POST /v2/t0ken "+strings.Repeat("<p>Forbidden</p>", 1000), http.StatusForbidden)
		return true
	})
	closed := httptest.NewServer(nil)
	closed.Close()
	for _, line := range []string{
		"devnet advance 1m --rpc-url " + w.Node.URL, "devnet advance 1m --rpc-url " + closed.URL, "version " + closed.URL,
		"markets --rpc-url " + w.Node.URL, "status --json --rpc-url " + closed.URL,
	} {
		code, said := run(t, strings.Fields(line+"/v2/t0ken?key=s3cret")...)
		assert.NotZero(t, code)
		assert.NotRegexp(t, "t0ken|s3cret", said)
		assert.Less(t, len(said), 1000, said)
	}
}
