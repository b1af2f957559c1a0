// Package survey answers the questions about a network that no documentation settles. It only reads, and the
// answers about wakes come from an agent that is running there.
package survey

import (
	"context"
	"fmt"
	"math/big"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/marketindex"
	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/internal/send"
	vane "github.com/vane/vane/sdk"
)

// Finding is one question, with its answer or the reason that it has none.
type Finding struct {
	Question string `json:"question"`
	Settled  bool   `json:"settled"`
	Answer   string `json:"answer"`
}

type question struct {
	text string
	ask  func(context.Context) (string, error)
}

func answer(ctx context.Context, questions ...question) (findings []Finding) {
	for _, q := range questions {
		text, err := q.ask(ctx)
		if err != nil {
			text = err.Error()
		}
		findings = append(findings, Finding{q.text, err == nil, text})
	}
	return findings
}

// Survey asks about the network of one agent.
type Survey struct {
	client *vane.Client
	conn   *rpc.Conn
	agent  *vane.Agent
}

// New returns a survey. It sends nothing until it is used.
func New(client *vane.Client, agent *vane.Agent) *Survey {
	return &Survey{client, send.Of(client).Conn, agent}
}

// WhileArmed asks what needs the agent's hub to have subscriptions.
func (s *Survey) WhileArmed(ctx context.Context) []Finding {
	return answer(ctx,
		question{"the gas price inside a wake", s.wakePrice},
		question{"subscribe under 250,000 gas", s.subscribeUnderCap},
		question{"getSubscriptionInfo under 250,000 gas", s.lookUpUnderCap},
		question{"isGuaranteed: true", s.guaranteed})
}

// AfterSettlement asks the rest, some of which needs the agent's market to have ended.
func (s *Survey) AfterSettlement(ctx context.Context) []Finding {
	return answer(ctx,
		question{"today's venue ids", s.venues},
		question{"the layout of MarketCreated", s.creationLogs},
		question{"pullNumericAnswer and PRICE_DECIMALS", s.oracle},
		question{"the largest batch", s.largestBatch},
		question{"the request rate", requestRate},
		question{"the gas cap of eth_call", s.callGas},
		question{"how far back state can be read", s.stateDepth},
		question{"the code size limit", s.codeSize})
}

// firstFill is the agent's first purchase in a wake.
func (s *Survey) firstFill(ctx context.Context) (vane.Entry, error) {
	history, err := s.agent.History(ctx, vane.HistoryOptions{})
	if err != nil {
		return vane.Entry{}, err
	}
	for _, e := range history.Entries {
		if e.Kind == vane.EntryBought && e.Actor == "strategy" {
			return e, nil
		}
	}
	return vane.Entry{}, errNoFill
}

var errNoFill = errs.BadInput("no wake placed an order")

func (s *Survey) wakePrice(ctx context.Context) (string, error) {
	fill, err := s.firstFill(ctx)
	if err != nil {
		return "", err
	}
	status, err := s.agent.Status(ctx)
	if err != nil {
		return "", err
	}
	b := new(rpc.Batch)
	clock := rpc.View(b, status.Hub.Address, codec.Hub().PackClock(), codec.Hub().UnpackClock)
	receipt := rpc.Ask[struct{ GasUsed, EffectiveGasPrice hexutil.Big }](b, "eth_getTransactionReceipt", fill.Transaction)
	if err := s.conn.Do(ctx, b); err != nil {
		return "", err
	}
	price, seen := receipt.Value.EffectiveGasPrice.ToInt(), "tx.gasprice or block.basefee gives it"
	if clock.Value.HidesPrice {
		seen = "neither tx.gasprice nor block.basefee gives it, so the hub bills the usual price"
	}
	cost := amount.Coins(new(big.Int).Mul(price, receipt.Value.GasUsed.ToInt()))
	return fmt.Sprintf("%s; the order's wake cost %s coins at %s gwei, and the agent has been billed %s in all",
		seen, cost.Round(6), amount.New(price, 9), status.GasSpent.Round(6)), nil
}

func (s *Survey) venues(ctx context.Context) (string, error) {
	venues, err := s.client.Venues(ctx)
	var lines []string
	for _, v := range venues {
		lines = append(lines, fmt.Sprintf("%s, with %d markets and %d fills in %s", v.ID, v.Markets, v.Fills, vane.Duration(vane.ActivitySpan)))
	}
	return strings.Join(lines, "; "), err
}

// search reads the markets with a new index, so that it must use their creation logs.
func (s *Survey) search(ctx context.Context) (*marketindex.Search, error) {
	d, err := s.client.Deployment(ctx)
	if err != nil {
		return nil, err
	}
	b := new(rpc.Batch)
	search := new(marketindex.Index).Begin(s.conn, b, marketindex.Source{Module: d.Module, Collateral: d.Collateral, Lens: d.Lens})
	search.Grace = marketindex.ListingGap
	return search, s.conn.Do(ctx, b)
}

func (s *Survey) creationLogs(ctx context.Context) (string, error) {
	search, err := s.search(ctx)
	if err != nil {
		return "", err
	}
	open, err := search.Open(ctx, nil, vane.ActivitySpan)
	var parsed, proved int
	for _, m := range open {
		if search.Listing(m.ID).Created != nil {
			parsed++
		}
		if !m.Line.IsZero() {
			proved++
		}
	}
	return fmt.Sprintf("of %d open markets, %d have a log in the known layout, and %d a question id that proves their line", len(open), parsed, proved), err
}

func (s *Survey) oracle(ctx context.Context) (string, error) {
	fill, err := s.firstFill(ctx)
	if err != nil {
		return "", err
	}
	d, err := s.client.Deployment(ctx)
	if err != nil {
		return "", err
	}
	id := common.BigToHash(new(big.Int).SetUint64(fill.Market))
	record, err := rpc.Read(ctx, s.conn, d.Module, codec.Module().PackMarkets(id), codec.Module().UnpackMarkets)
	if err != nil {
		return "", err
	}
	b, adapter := new(rpc.Batch), codec.Adapter()
	closing := rpc.View(b, record.OracleAdapter, adapter.PackPullNumericAnswer(record.OracleQuestionId), adapter.UnpackPullNumericAnswer).Optional()
	decimals := rpc.View(b, record.OracleAdapter, adapter.PackPRICEDECIMALS(), adapter.UnpackPRICEDECIMALS).Optional()
	if err := s.conn.Do(ctx, b); err != nil {
		return "", err
	}
	describe := func(value any, err error) string {
		if err != nil {
			return "fails"
		}
		return fmt.Sprint("gives ", value)
	}
	return fmt.Sprintf("on %s, the first %s for market %d, and the second %s",
		record.OracleAdapter, describe(closing.Value.NumericValue, closing.Err), fill.Market, describe(decimals.Value, decimals.Err)), nil
}
