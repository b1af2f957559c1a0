package testworld

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync/atomic"
)

// Node is an HTTP endpoint in front of a devnet. It answers on every path, as providers that put an access token
// there do.
type Node struct {
	URL string
	// Trips counts HTTP requests, and Calls the JSON-RPC calls in them. Sent counts the requests that passed a
	// transaction on to the devnet.
	Trips, Calls, Sent atomic.Int64

	devnet      http.Handler
	interceptor atomic.Pointer[Interceptor]
}

// Interceptor sees each request before the devnet does, and reports whether it has answered it.
type Interceptor func(out http.ResponseWriter, in *http.Request, body string) bool

// Call is one JSON-RPC call.
type Call struct {
	ID     json.RawMessage
	Method string
	Params []json.RawMessage
}

// Reply is the answer to one [Call].
type Reply map[string]any

// Fail turns a reply into an error.
func (r Reply) Fail(code int, message string, data any) {
	delete(r, "result")
	r["error"] = map[string]any{"code": code, "message": message, "data": data}
}

// Has says whether a batch calls a method.
func Has(calls []Call, method string) bool {
	return slices.ContainsFunc(calls, func(c Call) bool { return c.Method == method })
}

func (n *Node) ServeHTTP(out http.ResponseWriter, in *http.Request) {
	body, _ := io.ReadAll(in.Body)
	in.Body, in.URL.Path = io.NopCloser(bytes.NewReader(body)), "/"
	if in.Method == http.MethodPost {
		n.Trips.Add(1)
		n.Calls.Add(int64(len(decode[Call](body))))
	}
	if intercept := n.interceptor.Load(); intercept == nil || !(*intercept)(out, in, string(body)) {
		n.forward(out, in, body)
	}
}

func (n *Node) forward(out http.ResponseWriter, in *http.Request, body []byte) {
	if Has(decode[Call](body), "eth_sendRawTransaction") {
		n.Sent.Add(1)
	}
	in.Body = io.NopCloser(bytes.NewReader(body))
	n.devnet.ServeHTTP(out, in)
}

// decode reads a batch, or a single message as a batch of one. Anything else gives none.
func decode[T any](body []byte) (batch []T) {
	if bytes.HasPrefix(body, []byte("{")) {
		body = slices.Concat([]byte("["), body, []byte("]"))
	}
	_ = json.Unmarshal(body, &batch)
	return batch
}

// Intercept replaces the interceptor, and returns a function that removes it.
func (n *Node) Intercept(intercept Interceptor) (restore func()) {
	n.interceptor.Store(&intercept)
	return n.Restore
}

// Restore removes the interceptor.
func (n *Node) Restore() { n.interceptor.Store(nil) }

// Answer has answer reply to each request. It may call forward for the devnet's replies. If it returns nil, the
// client gets HTTP 502.
func (n *Node) Answer(answer func(calls []Call, forward func() []Reply) []Reply) {
	n.Intercept(func(out http.ResponseWriter, in *http.Request, body string) bool {
		if in.Method != http.MethodPost {
			return false // a browser's CORS preflight
		}
		out.Header().Set("Access-Control-Allow-Origin", "*")
		replies := answer(decode[Call]([]byte(body)), func() []Reply {
			recorder := httptest.NewRecorder()
			n.forward(recorder, in, []byte(body))
			return decode[Reply](recorder.Body.Bytes())
		})
		switch {
		case replies == nil:
			badGateway(out)
		case body[0] == '{':
			_ = json.NewEncoder(out).Encode(replies[0])
		default:
			_ = json.NewEncoder(out).Encode(replies)
		}
		return true
	})
}

// Rewrite changes the devnet's reply to each call of one method.
func (n *Node) Rewrite(method string, change func(Call, Reply)) {
	n.Answer(func(calls []Call, forward func() []Reply) []Reply {
		replies := forward()
		for i, call := range calls {
			if call.Method == method {
				change(call, replies[i])
			}
		}
		return replies
	})
}

// FailAfter answers some more requests, and then every one with HTTP 502.
func (n *Node) FailAfter(trips int64) {
	last := n.Trips.Load() + trips
	n.Intercept(func(out http.ResponseWriter, in *http.Request, _ string) bool {
		down := in.Method == http.MethodPost && n.Trips.Load() > last
		if down {
			badGateway(out)
		}
		return down
	})
}

// Count is the number of round trips that fn makes.
func (n *Node) Count(fn func()) int {
	before := n.Trips.Load()
	fn()
	return int(n.Trips.Load() - before)
}

func badGateway(out http.ResponseWriter) {
	out.Header().Set("Access-Control-Allow-Origin", "*") // so that a browser sees the status
	http.Error(out, "bad gateway", http.StatusBadGateway)
}
