package gateway

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/vane/vane/internal/safehttp"
	"github.com/vane/vane/sdk/bonds"
)

const reasonBlocked = "DESTINATION_BLOCKED"

// OutboundOptions are the limits of a market.http action that may reach some hosts.
func OutboundOptions(allow []string) safehttp.Options {
	return safehttp.Options{
		Allow: allow, Timeout: 2500 * time.Millisecond, MaxRequestBytes: bonds.MaxPayload, MaxResponseBytes: 1 << 20, MaxRedirects: 5,
	}
}

type httpResult struct {
	Status int    `json:"status"`
	Body   string `json:"body" jsonschema:"the remote host's text, which may hold anything"`
}

// post carries out a market.http action. The URL is checked before the bond is touched, and the bond is
// held before anything is sent.
func (b *bonded) post(ctx context.Context, declaration bonds.Declaration) (*executed, error) {
	var payload struct {
		URL  string          `json:"url"`
		Body json.RawMessage `json:"body"`
	}
	if json.Unmarshal(declaration.Payload, &payload) != nil || payload.URL == "" {
		return nil, refuse(string(bonds.ValidationError), `the payload must be like {"url": "https://example.com/hook", "body": {}}`)
	}
	client := b.config.Outbound
	if client == nil {
		return nil, b.blocked(ctx, "this gateway has no allowlist, so market.http is off")
	}
	if err := client.Check(payload.URL); err != nil {
		return nil, b.blocked(ctx, err.Error())
	}
	action, err := b.gate.Declare(ctx, declaration)
	out, err := b.opened(ctx, action, err)
	if err != nil {
		return nil, err
	}
	response, err := client.PostJSON(ctx, payload.URL, payload.Body)
	if err != nil {
		f := b.blocked(ctx, fmt.Sprintf("%v; action %d stays open until its review ends", err, action.ID))
		f.Refused, f.ActionID = false, action.ID
		return nil, f
	}
	out.Result = &httpResult{response.Status, string(response.Body)}
	return out, nil
}

func (b *bonded) blocked(ctx context.Context, why string) *failure {
	b.event(ctx, eventOutboundBlocked, b.caller, "cause", why)
	return refuse(reasonBlocked, "%s", why)
}
