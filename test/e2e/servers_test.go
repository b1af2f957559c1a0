package e2e_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math/big"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strings"
	"sync/atomic"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	gethrpc "github.com/ethereum/go-ethereum/rpc"
	"github.com/rogpeppe/go-internal/testscript"

	"github.com/vane/vane/internal/rpc"
	vane "github.com/vane/vane/sdk"
)

// record starts a server that appends each request's body to a file, one to a line, before handling it.
func record(ts *testscript.TestScript, file string, handle func(http.ResponseWriter, []byte)) string {
	log, err := os.Create(ts.MkAbs(file))
	ts.Check(err)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body) // a short body shows in the file
		fmt.Fprintf(log, "%s\n", bytes.TrimSpace(body))
		handle(w, body)
	}))
	ts.Defer(func() {
		server.Close()
		log.Close()
	})
	return server.URL
}

// webhook [fail-once] starts a server at $WEBHOOK that logs to webhook.log.
func cmdWebhook(ts *testscript.TestScript, _ bool, args []string) {
	var requests atomic.Int64
	ts.Setenv("WEBHOOK", record(ts, "webhook.log", func(w http.ResponseWriter, _ []byte) {
		if requests.Add(1) == 1 && len(args) > 0 {
			w.WriteHeader(http.StatusInternalServerError)
		}
	}))
}

// proxy [MODE PATTERN [N]] starts a server at $PROXY in front of the devnet, which logs to proxy.log.
// It misbehaves from the Nth request (the first by default) that matches the pattern:
//
//	fail     answers that and every later match with an HTTP error, without passing it on
//	lose     passes that one on and loses the answer
//	die      passes that one on, and answers nothing from then on
//	chain-id takes the pattern as the chain id to report, in hex
func cmdProxy(ts *testscript.TestScript, _ bool, args []string) {
	args = append(args, []string{"", "$^", "1"}[len(args):]...)
	mode, pattern, first, upstream := args[0], regexp.MustCompile(args[1]), sum(args[2]).Num().Int64(), ts.Getenv("RPC_URL")
	var matches atomic.Int64
	ts.Setenv("PROXY", record(ts, "proxy.log", func(w http.ResponseWriter, body []byte) {
		dead, nth := mode == "die" && matches.Load() >= first, int64(0)
		if pattern.Match(body) {
			nth = matches.Add(1)
		}
		if dead || mode == "fail" && nth >= first {
			w.WriteHeader(http.StatusBadGateway)
			return
		}
		response, err := http.Post(upstream, "application/json", bytes.NewReader(body)) //nolint:bodyclose // readAll does
		answer, err := readAll(response, err)
		if err == nil && response.StatusCode == http.StatusTooManyRequests {
			matches.Add(-min(nth, 1)) // the devnet has not read it, so it does not count
			w.Header().Set("Retry-After", response.Header.Get("Retry-After"))
			w.WriteHeader(response.StatusCode)
			return
		}
		if err != nil || nth == first && (mode == "lose" || mode == "die") {
			w.WriteHeader(http.StatusBadGateway)
			return
		}
		if mode == "chain-id" {
			answer = strings.ReplaceAll(answer, `"0x7a69"`, `"`+args[1]+`"`)
		}
		fmt.Fprint(w, answer)
	}))
}

func readAll(response *http.Response, err error) (string, error) {
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	return string(body), err
}

// get URL prints a page.
func cmdGet(ts *testscript.TestScript, _ bool, args []string) {
	page, err := readAll(http.Get(args[0])) //nolint:bodyclose // readAll does
	ts.Check(err)
	fmt.Fprint(ts.Stdout(), page)
}

// rpc METHOD [params] calls the devnet and prints {"result": ...}. A parameter is JSON, or else text.
func cmdRPC(ts *testscript.TestScript, negated bool, args []string) {
	conn, err := rpc.Dial(0, ts.Getenv("RPC_URL"))
	ts.Check(err)
	defer conn.Close()
	ctx := context.Background()
	var params []any
	for _, arg := range args[1:] {
		if json.Valid([]byte(arg)) {
			params = append(params, json.RawMessage(arg))
		} else {
			params = append(params, arg)
		}
	}
	var result json.RawMessage
	// A read is repeated until a node that does not lag answers it. Nothing else may be.
	if strings.HasPrefix(args[0], "eth_get") || args[0] == "eth_call" {
		read := []gethrpc.BatchElem{{Method: args[0], Args: params, Result: &result}}
		ts.Check(conn.CatchUp(ctx))
		ts.Check(conn.Forward(ctx, read))
		err = read[0].Error
	} else {
		_, err = conn.Call(ctx, &result, args[0], params...)
	}
	if (err != nil) != negated {
		ts.Fatalf("%s: error %v", args[0], err)
	}
	fmt.Fprintf(ts.Stdout(), "{\"result\":%s}\n", result)
}

// sign FILE KEY plays a wallet: it signs and sends the transactions that --unsigned --json printed.
func cmdSign(ts *testscript.TestScript, _ bool, args []string) {
	var printed struct{ Transactions []vane.Transaction }
	ts.Check(json.Unmarshal([]byte(ts.ReadFile(args[0])), &printed))
	key, err := crypto.ToECDSA(hexutil.MustDecode(args[1]))
	ts.Check(err)
	for _, t := range printed.Transactions {
		raw, err := types.MustSignNewTx(key, types.LatestSignerForChainID(new(big.Int).SetUint64(t.ChainID)), &types.DynamicFeeTx{
			Nonce: t.Nonce, GasFeeCap: t.MaxFeePerGas.ToInt(), Gas: t.Gas, To: t.To, Value: t.Value.ToInt(), Data: t.Data,
		}).MarshalBinary()
		ts.Check(err)
		cmdRPC(ts, false, []string{"eth_sendRawTransaction", hexutil.Encode(raw)})
	}
}
