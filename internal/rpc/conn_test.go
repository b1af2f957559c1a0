package rpc_test

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/internal/chains"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/rpc"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/test/testworld"
)

var someone = common.HexToAddress("0x0b")

func dial(t *testing.T, w *testworld.World) *rpc.Conn {
	conn, err := rpc.Dial(chains.Devnet, w.Node.URL)
	require.NoError(t, err)
	return conn
}

// balances reads one balance so many times in one batch.
func balances(t *testing.T, conn *rpc.Conn, count int) (*big.Int, error) {
	b := new(rpc.Batch)
	var answers []*rpc.Answer[*big.Int]
	for range count {
		answers = append(answers, b.Balance(someone))
	}
	if err := conn.Do(t.Context(), b); err != nil {
		return nil, err
	}
	for _, answer := range answers {
		require.Equal(t, answers[0].Value, answer.Value)
	}
	return answers[0].Value, nil
}

func pay(w *testworld.World) *vane.Receipt {
	receipt, err := w.Owner.Send(w.Context(), vane.Call{Purpose: "pay", To: &someone, Value: vane.MustAmount("0.000000000000000001")})
	require.NoError(w, err)
	return receipt
}

func TestEveryWayOfRefusingABatchIsAdaptedTo(t *testing.T) {
	for name, refuse := range map[string]func(out http.ResponseWriter){
		"one error object": func(out http.ResponseWriter) {
			fmt.Fprint(out, `{"jsonrpc":"2.0","id":null,"error":{"code":-32600,"message":"no"}}`)
		},
		"status 413": func(out http.ResponseWriter) { out.WriteHeader(http.StatusRequestEntityTooLarge) },
		"status 400": func(out http.ResponseWriter) { http.Error(out, "Batch size too large", http.StatusBadRequest) },
	} {
		for _, limit := range []int{0, 1, 7, 10} {
			t.Run(fmt.Sprint(name, limit), func(t *testing.T) {
				w := testworld.New(t, devnet.Options{NoVenue: true})
				var refusals atomic.Int64
				w.Node.Intercept(func(out http.ResponseWriter, _ *http.Request, body string) bool {
					tooLarge := body[0] == '[' && strings.Count(body, `"method"`) > limit
					if tooLarge {
						refusals.Add(1)
						refuse(out)
					}
					return tooLarge
				})
				conn := dial(t, w)
				_, err := balances(t, conn, 30)
				require.NoError(t, err)
				refusals.Store(0)
				_, err = balances(t, conn, 30)
				require.NoError(t, err)
				require.Zero(t, refusals.Load(), "the limit is remembered")
			})
		}
	}
}

func TestNoAnswerIsOlderThanABlockThatWasSeen(t *testing.T) {
	for _, maxBatch := range []string{"max-batch=100", "max-batch=0"} {
		w := testworld.New(t, devnet.Options{NoVenue: true})
		w.Fault("lagging-state=1h", maxBatch)
		conn := dial(t, w)
		for paid := range int64(10) {
			conn.Saw(pay(w).Block)
			balance, err := balances(t, conn, 3)
			require.NoError(t, err)
			require.Equal(t, paid+1, balance.Int64())
		}
	}
}

func TestADevnetThatWasPutBackIsFollowed(t *testing.T) {
	w := testworld.New(t, devnet.Options{NoVenue: true})
	conn := dial(t, w)
	conn.Saw(1_000_000)
	_, err := balances(t, conn, 1)
	require.NoError(t, err)
	require.Equal(t, w.Chain().Block(), conn.Seen())
}

func TestASendIsRepeatedAfterTheWaitThatARateLimitAsksFor(t *testing.T) {
	w := testworld.New(t, devnet.Options{NoVenue: true})
	var until atomic.Pointer[time.Time]
	var early atomic.Int64
	w.Node.Intercept(func(out http.ResponseWriter, _ *http.Request, body string) bool {
		if !strings.Contains(body, "eth_sendRawTransaction") {
			return false
		}
		until.CompareAndSwap(nil, new(time.Now().Add(2*time.Second)))
		limited := time.Now().Before(*until.Load())
		if limited {
			early.Add(1)
			out.Header().Set("Retry-After", "2")
			out.WriteHeader(http.StatusTooManyRequests)
		}
		return limited
	})
	pay(w)
	require.Equal(t, []int64{1, 1}, []int64{early.Load(), w.Node.Sent.Load()})
}

func TestATransactionThatNeverArrivedIsSentAgain(t *testing.T) {
	w := testworld.New(t, devnet.Options{NoVenue: true})
	var attempts atomic.Int64
	w.Node.Intercept(func(out http.ResponseWriter, _ *http.Request, body string) bool {
		down := strings.Contains(body, "eth_sendRawTransaction") && attempts.Add(1) <= 3
		if down {
			out.WriteHeader(http.StatusBadGateway)
		}
		return down
	})
	pay(w)
	require.EqualValues(t, 1, w.Node.Sent.Load())
}

func TestALongRateLimitIsReportedWithoutTheNodesPage(t *testing.T) {
	w := testworld.New(t, devnet.Options{NoVenue: true})
	w.Node.Intercept(func(out http.ResponseWriter, _ *http.Request, _ string) bool {
		out.Header().Set("Retry-After", "3600")
		http.Error(out, "SECRET", http.StatusTooManyRequests)
		return true
	})
	_, err := balances(t, dial(t, w), 1)
	require.ErrorIs(t, err, errs.ErrNetwork)
	require.ErrorContains(t, err, "a wait of 1h")
	require.NotContains(t, err.Error(), "SECRET")
}

func TestJobsThatRunTogetherShareRoundTripsAndFailAlone(t *testing.T) {
	w := testworld.New(t, devnet.Options{NoVenue: true})
	conn := dial(t, w)
	reads := func(rounds int, account common.Address) func(context.Context) error {
		return func(ctx context.Context) error {
			for range rounds {
				b := new(rpc.Batch)
				balance := b.Balance(account)
				if err := conn.Do(ctx, b); err != nil {
					return err
				}
				assert.Equal(t, account == w.Address(0), balance.Value.Sign() > 0)
			}
			return nil
		}
	}
	nested := func(ctx context.Context) error {
		return cmp.Or(conn.Together(ctx, reads(1, someone), reads(2, w.Address(0))), reads(1, someone)(ctx))
	}
	require.Equal(t, 3, w.Node.Count(func() {
		require.NoError(t, conn.Together(t.Context(), reads(0, someone), reads(3, w.Address(0)), nested, reads(2, someone)))
	}))

	w.Node.Intercept(func(out http.ResponseWriter, _ *http.Request, body string) bool {
		fails := strings.Contains(body, strings.ToLower(someone.Hex()))
		if fails {
			out.WriteHeader(http.StatusBadGateway)
		}
		return fails
	})
	var other error
	require.ErrorIs(t, conn.Together(t.Context(), reads(1, someone), func(ctx context.Context) error {
		other = reads(2, w.Address(0))(ctx)
		return nil
	}), errs.ErrNetwork)
	require.NoError(t, other)
}
