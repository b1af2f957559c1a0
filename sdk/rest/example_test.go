package rest_test

import (
	"context"
	"crypto/ed25519"
	"errors"
	"fmt"
	"log"

	"github.com/vane/vane/sdk/rest"
)

// This registers with the gateway that `vane mcp --demo --http` serves, and places an order.
func Example() {
	ctx := context.Background()
	_, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		log.Fatal(err)
	}
	client := &rest.Client{URL: "http://127.0.0.1:8787", Key: key}
	if err := errors.Join(client.Register(ctx, "alice"), client.Call(ctx, "generate_wallet", nil, nil)); err != nil {
		log.Fatal(err)
	}

	var order struct{ Summary string }
	err = client.Call(ctx, "place_order", map[string]any{
		"asset": "ETH", "direction": "YES", "targetDollarAmount": "2", "idempotency_key": "first",
	}, &order)
	if refusal, ok := errors.AsType[*rest.Error](err); ok {
		log.Fatal(refusal.Reason)
	} else if err != nil {
		log.Fatal(err)
	}
	fmt.Println(order.Summary)
}
