package node

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"

	"github.com/ethereum/go-ethereum/rpc"
	"github.com/gorilla/websocket"
)

// ServeHTTP answers JSON-RPC by POST or WebSocket on any path, for pages of any origin.
func (n *Node) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Access-Control-Allow-Origin", "*")
	switch {
	case websocket.IsWebSocketUpgrade(r):
		n.serveSocket(w, r)
	case r.Method == http.MethodPost:
		n.servePost(w, r)
	case r.Method == http.MethodOptions:
		header.Set("Access-Control-Allow-Methods", "POST")
		header.Set("Access-Control-Allow-Headers", "*")
		w.WriteHeader(http.StatusNoContent)
	default:
		header.Set("Allow", "POST, OPTIONS")
		http.Error(w, "this is a JSON-RPC endpoint: send requests by POST", http.StatusMethodNotAllowed)
	}
}

func (n *Node) servePost(w http.ResponseWriter, r *http.Request) {
	message, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBodyBytes))
	if err != nil {
		http.Error(w, fmt.Sprintf("%v: the limit is %d bytes", err, maxBodyBytes), http.StatusRequestEntityTooLarge)
		return
	}
	if !steersDevnet(message) && n.overRateLimit() {
		w.Header().Set("Retry-After", "1")
		w.Header().Set("Access-Control-Expose-Headers", "Retry-After")
		http.Error(w, "too many requests", http.StatusTooManyRequests)
		return
	}
	if reply := n.answer(r.Context(), n.methods, message); reply != nil {
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(reply) // it fails only if the caller has gone
	}
}

// steersDevnet reports whether a message is one of the devnet's own calls, which no rate limit may block.
func steersDevnet(message []byte) bool {
	var r request
	return bytes.Contains(message, []byte("devnet_")) && json.Unmarshal(message, &r) == nil && strings.HasPrefix(r.Method, "devnet_")
}

// Dial returns a client that behaves as one over HTTP does, without a socket.
func (n *Node) Dial() (*rpc.Client, error) {
	return rpc.DialOptions(context.Background(), "http://devnet.invalid", rpc.WithHTTPClient(&http.Client{Transport: inProcess{n}}))
}

type inProcess struct{ node *Node }

func (t inProcess) RoundTrip(r *http.Request) (*http.Response, error) {
	defer r.Body.Close()
	if err := r.Context().Err(); err != nil {
		return nil, err
	}
	w := httptest.NewRecorder()
	t.node.ServeHTTP(w, r)
	return w.Result(), nil
}
