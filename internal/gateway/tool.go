package gateway

import (
	"context"
	"crypto/ed25519"
	"encoding/json"
	"fmt"
	"net/netip"
	"reflect"
	"runtime/debug"
	"slices"
	"time"

	"github.com/vane/vane/internal/gateway/store"
	"github.com/vane/vane/internal/redact"
)

const (
	// maxBodyBytes bounds a request on every transport.
	maxBodyBytes = 64 << 10
	// callTimeout outlasts the wait for a receipt.
	callTimeout = 2 * time.Minute
)

// tool is one row of the table that MCP, REST and the OpenAPI description are all made from.
type tool struct {
	name, about string
	// kind is what the trade log files the tool's calls under. Without one they are not logged.
	kind string
	// public tools need no credentials.
	public bool
	// issuesToken is set on those that only a gateway with accounts can serve.
	issuesToken bool
	// expensive tools have a rate limit of their own.
	expensive bool
	// These are hints for MCP clients.
	readOnly, destructive bool

	arguments, result reflect.Type
	run               func(context.Context, *call) (any, error)
}

// define completes a tool with a typed handler.
func define[In, Out any](t tool, handle func(*call, context.Context, In) (*Out, error)) *tool {
	t.arguments, t.result = reflect.TypeFor[In](), reflect.TypeFor[Out]()
	t.run = func(ctx context.Context, c *call) (any, error) {
		var in In
		if err := decodeArguments(c.arguments, &in); err != nil {
			c.arguments = nil // they may hold a misplaced secret, so they stay out of the log
			return nil, err
		}
		return handle(c, ctx, in)
	}
	return &t
}

// caller is what the transport has established about whoever made a request.
type caller struct {
	// account is nil without credentials.
	account *store.Account
	source  netip.Prefix
	// newKey signed the request, and belongs to no account yet.
	newKey ed25519.PublicKey
}

// call is one use of a tool.
type call struct {
	*gateway
	caller
	tool      *tool
	arguments json.RawMessage
	// logFailed says that an entry could not be written, which never fails the call itself.
	logFailed bool
}

// reply is a tool's answer as JSON. Its failure is nil if the call succeeded.
type reply struct {
	body    json.RawMessage
	failure *failure
}

// invoke runs a tool for a caller, and logs a refusal as it would a success.
func (g *gateway) invoke(ctx context.Context, who caller, t *tool, arguments json.RawMessage) reply {
	c := &call{gateway: g, caller: who, tool: t, arguments: arguments}
	if f := g.tenancy.admit(ctx, c); f != nil {
		return f.reply()
	}
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	result, err := c.run(ctx)
	var body []byte
	if err == nil {
		body, err = json.Marshal(result)
	}
	var r reply
	if err == nil {
		r.body = withField(body, `"ok":true`)
	} else {
		f := c.explain(ctx, err)
		f.Detail = redact.Secrets(f.Detail, string(arguments))
		if t.kind != "" && !f.logged {
			c.record(ctx, f.entry(c.arguments))
		}
		r = f.reply()
	}
	if c.logFailed {
		r.body = withField(r.body, `"logError":"this call could not be written to the trade log"`)
	}
	return r
}

// run turns a panic into an error, so that one account's call cannot end the process that serves them all.
func (c *call) run(ctx context.Context) (result any, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return c.tool.run(ctx, c)
}

// withField puts a member first in a JSON object that has others.
func withField(object []byte, member string) []byte {
	return slices.Concat([]byte("{"+member+","), object[1:])
}
