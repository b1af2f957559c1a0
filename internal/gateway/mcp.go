package gateway

import (
	"context"
	"errors"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

const instructions = "Trade DreamDEX Up/Down markets for a Vane agent, as its operator. The owner's limits are enforced on chain, " +
	"no tool changes them, and the funds can go only to the owner. The usual path is list_markets, parse_intent, then place_order " +
	"with the arguments that it returns. The chain redeems winnings by itself. Amounts are decimal text in whole tokens. " +
	"A reply with ok false has a stable reason; a `vane` command in its detail is for the owner to run."

// callerKey is where a request's context holds its caller.
type callerKey struct{}

func (g *gateway) mcpServer() *mcp.Server {
	server := mcp.NewServer(&mcp.Implementation{Name: "vane", Title: "Vane", Version: g.config.Version}, &mcp.ServerOptions{Instructions: instructions})
	for _, t := range g.tools {
		server.AddTool(&mcp.Tool{
			Name: t.name, Description: t.about, InputSchema: inputSchemaOf(t.arguments),
			Annotations: &mcp.ToolAnnotations{ReadOnlyHint: t.readOnly, DestructiveHint: &t.destructive},
		}, func(ctx context.Context, request *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
			who, ok := ctx.Value(callerKey{}).(caller)
			if !ok {
				return nil, errors.New("the transport named no caller")
			}
			r := g.invoke(ctx, who, t, request.Params.Arguments)
			return &mcp.CallToolResult{
				Content: []mcp.Content{&mcp.TextContent{Text: string(r.body)}}, StructuredContent: r.body, IsError: r.failure != nil,
			}, nil
		})
	}
	return server
}
