package gateway

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync/atomic"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// ServeStdio serves MCP over a pair of streams, until the input or ctx ends.
func (s *Solo) ServeStdio(ctx context.Context, in io.Reader, out io.Writer) error {
	connection, err := (&mcp.IOTransport{Reader: io.NopCloser(in), Writer: unclosed{out}}).Connect(ctx)
	if err == nil {
		err = s.mcpServer().Run(context.WithValue(ctx, callerKey{}, caller{account: s.account}), &draining{Connection: connection})
	}
	if err == nil || errors.Is(err, context.Canceled) {
		return nil
	}
	return fmt.Errorf("the MCP session broke off; its input must be JSON-RPC, one message a line: %w", err)
}

type unclosed struct{ io.Writer }

func (unclosed) Close() error { return nil }

// draining holds back the end of the input until every call has been answered. Left alone, the MCP SDK drops
// those answers, and whoever piped in an order would not learn what became of it.
type draining struct {
	mcp.Connection
	unanswered atomic.Int64
}

func (d *draining) Connect(context.Context) (mcp.Connection, error) { return d, nil }

func (d *draining) Read(ctx context.Context) (jsonrpc.Message, error) {
	message, err := d.Connection.Read(ctx)
	// A subscription is answered only when it ends.
	if request, ok := message.(*jsonrpc.Request); ok && request.IsCall() && request.Method != "subscriptions/listen" {
		d.unanswered.Add(1)
	}
	for until := time.Now().Add(callTimeout); err != nil && d.unanswered.Load() > 0 && ctx.Err() == nil && time.Now().Before(until); {
		time.Sleep(10 * time.Millisecond)
	}
	return message, err
}

func (d *draining) Write(ctx context.Context, message jsonrpc.Message) error {
	if _, ok := message.(*jsonrpc.Response); ok {
		defer d.unanswered.Add(-1)
	}
	return d.Connection.Write(ctx, message)
}
