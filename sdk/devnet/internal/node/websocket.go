package node

import (
	"context"
	"maps"
	"net/http"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/gorilla/websocket"

	"github.com/vane/vane/sdk/devnet/somnia"
)

const (
	maxStreams   = 100
	maxHeads     = 100 // after a jump of the clock, only this many of the newest heads are sent
	writeTimeout = 10 * time.Second
)

// socket is one WebSocket connection. One goroutine owns it.
type socket struct {
	node    *Node
	streams map[hexutil.Uint64]*stream
	lastID  hexutil.Uint64
}

// stream is one eth_subscribe. Without a filter it carries heads.
type stream struct {
	filter *filter
	block  uint64 // of the last head or transaction sent
	sent   uint   // how many of that block's transactions have been
}

func (n *Node) serveSocket(w http.ResponseWriter, r *http.Request) {
	upgrader := websocket.Upgrader{CheckOrigin: func(*http.Request) bool { return true }}
	conn, err := upgrader.Upgrade(w, r, nil)
	if err != nil {
		return // Upgrade has replied
	}
	defer conn.Close()
	ctx, cancel := context.WithCancel(r.Context())
	defer cancel()
	messages := make(chan []byte)
	go func() {
		defer cancel()
		receive(ctx, conn, messages)
	}()

	c := &socket{node: n, streams: map[hexutil.Uint64]*stream{}}
	methods := maps.Clone(n.methods)
	methods["eth_subscribe"], methods["eth_unsubscribe"] = n.locked(c.subscribe), c.unsubscribe
	ticker := time.NewTicker(somnia.BlockTime)
	defer ticker.Stop()
	for {
		var replies []any
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			n.chain.View(func(s *somnia.System) { replies = c.notifications(n.viewFrom(replica{}, s)) })
		case message := <-messages:
			if reply := n.answer(ctx, methods, message); reply != nil {
				replies = []any{reply}
			}
		}
		for _, reply := range replies {
			if conn.SetWriteDeadline(time.Now().Add(writeTimeout)) != nil || conn.WriteJSON(reply) != nil {
				return
			}
		}
	}
}

func receive(ctx context.Context, conn *websocket.Conn, messages chan<- []byte) {
	conn.SetReadLimit(maxBodyBytes)
	for {
		_, message, err := conn.ReadMessage()
		if err != nil {
			return
		}
		select {
		case messages <- message:
		case <-ctx.Done():
			return
		}
	}
}

func (c *socket) subscribe(s view, p params) (any, error) {
	var (
		kind string
		f    filter
	)
	if p.decode(1, &kind, &f) != nil || kind != "logs" && kind != "newHeads" {
		return nil, errParams
	}
	if len(c.streams) == maxStreams {
		return nil, usage("a connection may hold at most %d subscriptions", maxStreams)
	}
	st := &stream{}
	if kind == "logs" {
		st.filter = &f
	}
	st.startAtHead(s)
	c.lastID++
	c.streams[c.lastID] = st
	return c.lastID, nil
}

func (c *socket) unsubscribe(_ context.Context, p params) (any, error) {
	var id hexutil.Uint64
	if err := p.decode(1, &id); err != nil {
		return nil, err
	}
	_, found := c.streams[id]
	delete(c.streams, id)
	return found, nil
}

func (c *socket) notifications(s view) (messages []any) {
	for id, st := range c.streams {
		for _, result := range st.pending(c.node, s) {
			messages = append(messages, object{"jsonrpc": "2.0", "method": "eth_subscription", "params": object{"subscription": id, "result": result}})
		}
	}
	return messages
}

func (st *stream) startAtHead(s view) {
	st.block, st.sent = s.Block(), uint(len(s.Receipts(s.Block(), s.Block())))
}

// pending returns what the stream has not sent yet.
func (st *stream) pending(n *Node, s view) (results []any) {
	head := s.Block()
	if st.block > head { // the chain was reverted
		st.startAtHead(s)
	}
	if st.filter == nil {
		for block := max(st.block, head-min(head, maxHeads)) + 1; block <= head; block++ {
			results = append(results, n.blockJSON(s, block, false))
		}
		st.block = head
		return results
	}
	fresh := slices.DeleteFunc(s.Receipts(st.block, head), func(r *somnia.Receipt) bool {
		return r.Block == st.block && r.Index < st.sent
	})
	if len(fresh) > 0 {
		last := fresh[len(fresh)-1]
		st.block, st.sent = last.Block, last.Index+1
	}
	for _, log := range st.filter.apply(fresh) {
		results = append(results, log)
	}
	return results
}
