package vane_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"time"

	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
)

// An agent's whole life, on a chain inside the program.
func Example() {
	check := func(err error) {
		if err != nil {
			log.Fatal(err)
		}
	}
	ctx := context.Background()
	chain, err := devnet.New(devnet.Options{})
	check(err)
	client := vane.NewClient(chain.Client().Client(), vane.Devnet(), vane.WithSigner(vane.NewKeySigner(chain.Accounts()[0].Key)))
	chain.Advance(time.Minute)

	agent, review, err := client.Create(ctx, "btc", vane.NewPolicy("BTC", 5*time.Minute, vane.MustAmount("5")))
	check(err)
	fmt.Println("the most it can lose in a day:", review.WorstCase.Day)

	check(client.Faucet(ctx, vane.MustAmount("100")))
	check(agent.Fund(ctx, vane.MustAmount("100"), vane.MustAmount("5")))
	check(agent.Arm(ctx))
	chain.Advance(time.Hour) // nothing of ours runs: the chain wakes the agent

	status, err := agent.Status(ctx)
	check(err)
	fmt.Println(status.State, "and has traded:", status.Fills > 0)

	_, err = agent.Trade(ctx, vane.Order{Op: vane.Buy, Side: vane.Up, Price: vane.MustPrice("0.9"), Quantity: vane.MustAmount("1")})
	if refusal, ok := errors.AsType[*vane.RefusedError](err); ok {
		fmt.Println("refused:", refusal.Reason, refusal.Limit)
	}

	check(agent.Disarm(ctx))
	chain.Advance(10 * time.Minute)
	exit, err := agent.Exit(ctx, vane.ExitOptions{})
	check(err)
	fmt.Println("everything is back:", exit.Done)
	// Output:
	// the most it can lose in a day: 50
	// armed and has traded: true
	// refused: price_limit 0.6
	// everything is back: true
}
