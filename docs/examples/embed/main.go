// Command embed runs a devnet inside a Go program, and has it wake a handler at the end of each epoch.
package main

import (
	"fmt"
	"log"
	"time"

	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/sdk/devnet/somnia"
)

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	net, err := devnet.New(devnet.Options{NoVenue: true})
	if err != nil {
		return err
	}
	defer net.Close()
	net.Chain().OnReceipt(func(r *somnia.Receipt) {
		if r.Kind == somnia.KindWake {
			fmt.Printf("woken in block %d for %d gas\n", r.Block, r.GasUsed)
		}
	})

	owner := net.Accounts()[0].Address
	subscribe, err := somnia.ABI.Pack("subscribe", somnia.SubscriptionData{
		EventTopics: [4][32]byte{somnia.EpochTick}, Emitter: somnia.Precompile,
		HandlerContractAddress: owner, HandlerFunctionSelector: somnia.OnEvent, GasLimit: 3_000_000,
	})
	if err != nil {
		return err
	}
	receipt, err := net.Chain().Send(somnia.Msg{From: owner, To: &somnia.Precompile, Data: subscribe})
	if err != nil {
		return err
	}
	net.Advance(10 * time.Minute)
	return receipt.Err()
}
