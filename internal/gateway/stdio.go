package gateway

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// maxLineBytes is far above maxBodyBytes, so that a call whose arguments are too large can be answered by its id.
const maxLineBytes = 1 << 20

// ServeStdio serves MCP over a pair of streams, until the input or ctx ends.
func (s *Solo) ServeStdio(ctx context.Context, in io.Reader, out io.Writer) error {
	c := &lineConnection{out: out, messages: make(chan jsonrpc.Message), closed: make(chan struct{})}
	go c.readLines(bufio.NewReaderSize(in, maxLineBytes))
	err := s.mcpServer().Run(context.WithValue(ctx, callerKey{}, caller{account: s.account}), c)
	if err == nil || errors.Is(err, context.Canceled) {
		return nil
	}
	return fmt.Errorf("the MCP session broke off: %w", err)
}

// lineConnection is an MCP transport with one message on each line. Unlike the MCP SDK's own, it answers a bad line
// and goes on. It also holds back the end of the input until every call has been answered, so that whoever piped
// in an order learns what became of it.
type lineConnection struct {
	messages   chan jsonrpc.Message
	readErr    error // set before messages is closed
	unanswered atomic.Int64

	writing sync.Mutex
	out     io.Writer

	closeOnce sync.Once
	closed    chan struct{}
}

func (c *lineConnection) Connect(context.Context) (mcp.Connection, error) { return c, nil }

func (*lineConnection) SessionID() string { return "" }

func (c *lineConnection) Close() error {
	c.closeOnce.Do(func() { close(c.closed) })
	return nil
}

func (c *lineConnection) readLines(in *bufio.Reader) {
	defer close(c.messages)
	for c.readErr == nil {
		var line []byte
		if line, c.readErr = in.ReadSlice('\n'); !errors.Is(c.readErr, bufio.ErrBufferFull) {
			c.receive(bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\ufeff"))))
			continue
		}
		for errors.Is(c.readErr, bufio.ErrBufferFull) {
			_, c.readErr = in.ReadSlice('\n')
		}
		c.reject(jsonrpc.CodeInvalidRequest, fmt.Sprintf("a line may have up to %d bytes", maxLineBytes))
	}
	for until := time.Now().Add(callTimeout); c.unanswered.Load() > 0 && time.Now().Before(until); {
		time.Sleep(10 * time.Millisecond)
	}
}

func (c *lineConnection) receive(line []byte) {
	message, err := jsonrpc.DecodeMessage(bytes.Clone(line))
	switch {
	case len(line) == 0:
	case !json.Valid(line):
		c.reject(jsonrpc.CodeParseError, "the line is not JSON: send one JSON-RPC message on each line")
	case err != nil:
		c.reject(jsonrpc.CodeInvalidRequest, "the line is not one JSON-RPC 2.0 message")
	default:
		// A subscription is answered only when it ends.
		if request, ok := message.(*jsonrpc.Request); ok && request.IsCall() && request.Method != "subscriptions/listen" {
			c.unanswered.Add(1)
		}
		select {
		case c.messages <- message:
		case <-c.closed:
		}
	}
}

// reject answers a line whose id cannot be read. If that fails, so will the next answer, which ends the session.
func (c *lineConnection) reject(code int, why string) {
	_ = c.writeLine(fmt.Appendf(nil, `{"jsonrpc":"2.0","id":null,"error":{"code":%d,"message":%q}}`, code, why))
}

func (c *lineConnection) Read(ctx context.Context) (jsonrpc.Message, error) {
	select {
	case message, open := <-c.messages:
		if !open {
			return nil, c.readErr
		}
		return message, nil
	case <-c.closed:
		return nil, io.EOF
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (c *lineConnection) Write(_ context.Context, message jsonrpc.Message) error {
	if _, ok := message.(*jsonrpc.Response); ok {
		defer c.unanswered.Add(-1)
	}
	line, err := jsonrpc.EncodeMessage(message)
	if err != nil {
		return err
	}
	return c.writeLine(line)
}

func (c *lineConnection) writeLine(line []byte) error {
	c.writing.Lock()
	defer c.writing.Unlock()
	_, err := c.out.Write(append(line, '\n'))
	return err
}
