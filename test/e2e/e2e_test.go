// Package e2e_test runs the real vane command against real devnets. Each file in testdata is a
// testscript, with the extra commands listed in commands.
package e2e_test

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/rogpeppe/go-internal/testscript"

	"github.com/vane/vane/internal/cli"
	"github.com/vane/vane/sdk/devnet/dreamdex"
	"github.com/vane/vane/sdk/devnet/somnia"
)

// fault runs the whole suite against a misbehaving node, as in: go test ./test/e2e -fault lagging-state=1s
var fault = flag.String("fault", "", "start every devnet with this fault")

// condition gives scripts [fault], which holds if the flag is set.
func condition(name string) (bool, error) {
	if name != "fault" {
		return false, fmt.Errorf("unknown condition %q", name)
	}
	return *fault != "", nil
}

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"vane": func() { os.Exit(cli.Main()) }})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata", Setup: setup, Cmds: commands, Condition: condition})
}

func TestAtSixAndEighteenDecimals(t *testing.T) {
	for _, profile := range dreamdex.Profiles() {
		t.Run(profile, func(t *testing.T) {
			testscript.Run(t, testscript.Params{Dir: "testdata/profiles", Cmds: commands, Setup: func(env *testscript.Env) error {
				env.Setenv("PROFILE", profile)
				return setup(env)
			}})
		})
	}
}

var commands = map[string]func(ts *testscript.TestScript, negated bool, args []string){
	"devnet":  cmdDevnet,
	"start":   cmdStart,
	"sign":    cmdSign,
	"exits":   cmdExits,
	"await":   cmdAwait,
	"json":    cmdJSON,
	"capture": cmdCapture,
	"proxy":   cmdProxy,
	"webhook": cmdWebhook,
	"rpc":     cmdRPC,
	"get":     cmdGet,
}

// setup gives a script the test accounts as $ADDRESSn and $KEYn. Until it starts a devnet, the default
// network is $DOWN, a server that fails every request, so that no script reaches anyone else's.
func setup(env *testscript.Env) error {
	down := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(http.StatusBadGateway)
	}))
	env.Defer(down.Close)
	env.Setenv("DOWN", down.URL)
	env.Setenv("VANE_DEVNET_PORT", portOf(down.URL))
	env.Setenv("VANE_HOME", filepath.Join(env.WorkDir, "home"))
	for i, account := range somnia.Accounts() {
		env.Setenv(fmt.Sprint("ADDRESS", i), hexutil.Encode(account.Address[:]))
		env.Setenv(fmt.Sprint("KEY", i), hexutil.Encode(crypto.FromECDSA(account.Key)))
	}
	return nil
}

func portOf(url string) string { return url[strings.LastIndex(url, ":")+1:] }

// launch starts a program that logs to a file, and returns what interrupts it and wants a clean exit.
// That is also done when the script ends.
func launch(ts *testscript.TestScript, file string, args ...string) (stop func()) {
	log, err := os.Create(ts.MkAbs(file))
	ts.Check(err)
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = ts.MkAbs("."), log, log
	cmd.Env = []string{"VANE_HOME=" + ts.Getenv("VANE_HOME"), "VANE_DEVNET_PORT=" + ts.Getenv("VANE_DEVNET_PORT")}
	ts.Check(cmd.Start())
	stop = sync.OnceFunc(func() { ts.Check(errors.Join(cmd.Process.Signal(os.Interrupt), cmd.Wait(), log.Close())) })
	ts.Defer(stop)
	return stop
}

// start FILE program [args] leaves a program running, with its output in a file.
func cmdStart(ts *testscript.TestScript, _ bool, args []string) { launch(ts, args[0], args[1:]...) }

// devnets maps each script to the function that stops its devnet.
var devnets sync.Map

// devnet [flags] starts `vane devnet --manual` as the default network, after stopping any earlier one.
// It sets $RPC_URL, $HUB, $FACTORY and the rest of the first line, and logs to devnet.log.
func cmdDevnet(ts *testscript.TestScript, _ bool, args []string) {
	if stop, ok := devnets.Load(ts); ok {
		stop.(func())()
	}
	if *fault != "" {
		args = append(args, "--fault", *fault)
	}
	devnets.Store(ts, launch(ts, "devnet.log", append([]string{"vane", "devnet", "--manual", "--port", "0", "--json"}, args...)...))
	cmdAwait(ts, false, []string{"devnet.log", `\n`})
	var ready map[string]any
	ts.Check(json.NewDecoder(strings.NewReader(ts.ReadFile("devnet.log"))).Decode(&ready))
	for key, value := range ready {
		ts.Setenv(strings.ToUpper(key), fmt.Sprint(value))
	}
	ts.Setenv("VANE_DEVNET_PORT", portOf(ts.Getenv("RPC_URL")))
}

// exits CODE program [args] runs a program that must end with that code.
func cmdExits(ts *testscript.TestScript, _ bool, args []string) {
	code := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		code, err = exit.ExitCode(), nil
	}
	ts.Check(err)
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("exit code %d, want %s", code, args[0])
	}
}

// await FILE PATTERN waits until a file that something else is writing matches.
func cmdAwait(ts *testscript.TestScript, _ bool, args []string) {
	pattern := regexp.MustCompile(args[1])
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(20 * time.Millisecond) {
		content, _ := os.ReadFile(ts.MkAbs(args[0])) // it may not exist yet
		if pattern.Match(content) {
			return
		}
		if time.Now().After(deadline) {
			ts.Fatalf("%s never matched %q:\n%s", args[0], pattern, content)
		}
	}
}

// capture VAR FILE PATTERN sets a variable to the pattern's first group. FILE may be stdout or stderr.
func cmdCapture(ts *testscript.TestScript, _ bool, args []string) {
	match := regexp.MustCompile("(?m)" + args[2]).FindStringSubmatch(ts.ReadFile(args[1]))
	if match == nil {
		ts.Fatalf("no match for %q", args[2])
	}
	ts.Setenv(args[0], match[1])
}
