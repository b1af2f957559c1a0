package vane

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/market"
	"github.com/vane/vane/internal/marketindex"
	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/sdk/remedy"
)

const (
	// staleFeed is the age at which the price feed is of no use to a strategy.
	staleFeed = time.Minute
)

// Result is how a check came out.
type Result string

// The results. A warning is about something that Vane works without, at a cost.
const (
	CheckOK   Result = "ok"
	CheckWarn Result = "warn"
	CheckFail Result = "fail"
	CheckSkip Result = "skip"
)

// Check is one thing that Vane assumes of a network, and whether it holds.
type Check struct {
	Name   string `json:"name"`
	Result Result `json:"result"`
	Detail string `json:"detail"`
	// Advice, in words, or Remedy says what to do about a warning or a failure.
	Advice string        `json:"advice,omitempty"`
	Remedy remedy.Remedy `json:"remedy,omitempty"`
}

// doctor holds what earlier checks found for later ones.
type doctor struct {
	*Client
	head    Head
	venue   *Deployment
	search  *marketindex.Search
	markets []Market
}

// skipError says why a check has nothing to go on.
type skipError string

func (e skipError) Error() string { return string(e) }

// simulatedAddress stands for an account in calls that change nothing.
var simulatedAddress = common.HexToAddress("0x7374726174656779")

const errSkipped = skipError("an earlier check failed")

// examination is a check yet to be run.
type examination struct {
	name      string
	otherwise Result
	advice    string
	run       func(context.Context) (detail string, err error)
}

// Doctor checks each thing that Vane assumes of the network, then the deployment, then each agent given.
// It only reads, and the network's checks need no deployment.
func (c *Client) Doctor(ctx context.Context, agents ...common.Address) []Check {
	const report = "the venue has changed: do not arm an agent, and report this output"
	d := &doctor{Client: c}
	chain := examination{"chain", CheckFail, "", d.chain}
	node := []examination{
		{"rpc methods", CheckFail, "use one of Somnia's own endpoints", d.methods},
		{"precompile", CheckFail, "agents cannot be woken on this chain: use a Somnia network", d.precompile},
	}
	series := examination{"live series", CheckFail, "try again after the next five-minute boundary; if it stays so, the venue has stopped or moved", d.series}
	venue := []examination{
		{"venue abi", CheckFail, report, d.venueABI},
		{"question ids", CheckWarn, "agents will start at the next window, and pay to listen for each market's creation log", d.questions},
		{"window chaining", CheckWarn, "agents will pay to listen for each market's creation log, which costs more than the estimate", d.chaining},
		{"price feed", CheckWarn, "the oracle strategy will not trade until it is fresh", d.feed},
	}
	deployed := []examination{
		{"deployed code", CheckFail, "", d.code},
		{"hub", CheckFail, "", d.hub},
	}
	for _, address := range agents {
		deployed = append(deployed, examination{"agent " + address.Hex(), CheckFail, "",
			func(ctx context.Context) (string, error) { return d.agent(ctx, c.Agent(address)) }})
	}

	var results sync.Map // Check by name
	run := func(examinations ...examination) (jobs []func(context.Context) error) {
		for _, e := range examinations {
			jobs = append(jobs, func(ctx context.Context) error {
				results.Store(e.name, e.judge(e.run(ctx)))
				return nil
			})
		}
		return jobs
	}
	// A failure to find the deployment is reported by the checks that need it.
	_ = c.conn.Together(ctx, run(chain)[0], func(ctx context.Context) error {
		_, err := c.Deployment(ctx)
		return err
	})
	if !d.head.Time.IsZero() {
		// The venue's checks need the list of markets, which the check of the series finds.
		_ = c.conn.Together(ctx, append(run(slices.Concat(node, deployed)...), func(ctx context.Context) error {
			return cmp.Or(run(series)[0](ctx), c.conn.Together(ctx, run(venue...)...))
		})...)
	}
	var checks []Check
	for _, e := range slices.Concat([]examination{chain}, node, []examination{series}, venue, deployed) {
		check, _ := results.LoadOrStore(e.name, e.judge("", errSkipped))
		checks = append(checks, check.(Check))
	}
	return checks
}

func (e examination) judge(detail string, err error) Check {
	if err == nil {
		return Check{Name: e.name, Result: CheckOK, Detail: detail}
	}
	if _, skipped := errors.AsType[skipError](err); skipped {
		return Check{Name: e.name, Result: CheckSkip, Detail: err.Error()}
	}
	return Check{e.name, e.otherwise, err.Error(), e.advice, remedy.Of(err)}
}

func (d *doctor) chain(ctx context.Context) (_ string, err error) {
	d.head, err = d.Head(ctx)
	return fmt.Sprintf("chain %d, block %d at %s", d.conn.ChainID(), d.head.Block, amount.Stamp(d.head.Time)), err
}

func (d *doctor) methods(ctx context.Context) (string, error) {
	b := &rpc.Batch{Block: max(d.head.Block, 2) - 1}
	b.GasPrice()
	b.Balance(simulatedAddress)
	b.Quantity("eth_getTransactionCount", simulatedAddress, "pending")
	b.Logs(0, d.head.Block, []common.Address{simulatedAddress})
	rpc.Ask[[]hexutil.Uint64](b, "somnia_reactivityGetSubscriptions", simulatedAddress)
	rpc.Ask[[]subscriptionJSON](b, "somnia_reactivityGetSubscriptionInfo", hexutil.Uint64(1))
	return "batches, past state, 1,000 blocks of logs and both subscription methods answer", d.conn.Do(ctx, b)
}

// precompile subscribes in a call. It has no code, so only an answer shows that it is there.
func (d *doctor) precompile(ctx context.Context) (string, error) {
	number := func(n int64) []byte { return common.BigToHash(big.NewInt(n)).Bytes() }
	data := slices.Concat(
		common.FromHex("0xc5fca91e"), epochTick[:], make([]byte, 5*32), common.LeftPadBytes(precompile[:], 32),
		common.LeftPadBytes(simulatedAddress[:], 32), common.RightPadBytes(onEvent, 32),
		number(wakeTip), number(0), number(leastWakeGas), make([]byte, 2*32),
	)
	subscriber := map[string]any{"balance": (*hexutil.Big)(errs.Must(Float().Units(amount.CoinDecimals)))}
	b := new(rpc.Batch)
	id := rpc.Simulate(b, rpc.Message{From: simulatedAddress, To: &precompile, Data: data}, rpc.Raw, map[common.Address]any{simulatedAddress: subscriber})
	if err := d.conn.Do(ctx, b); err != nil {
		return "", fmt.Errorf("a trial subscription failed: %w", err)
	}
	if len(id.Value) != common.HashLength {
		return "", fmt.Errorf("a trial subscription gave %d bytes in place of an id", len(id.Value))
	}
	return "0x0100 accepts a trial subscription", nil
}

func (d *doctor) series(ctx context.Context) (_ string, err error) {
	if d.venue, err = d.deploymentOrVenue(ctx); err != nil {
		return "", err
	}
	if d.search, err = d.searchMarkets(ctx); err != nil {
		return "", err
	}
	d.search.Grace = marketindex.ListingGap
	if d.markets, err = d.search.Open(ctx, nil, day); err == nil && len(d.markets) == 0 {
		err = errors.New(market.Describe(nil))
	}
	return market.Describe(d.markets), err
}

// newest is the market whose pool is surest to be serving it still.
func (d *doctor) newest() (Market, error) {
	if len(d.markets) == 0 {
		return Market{}, errSkipped
	}
	return slices.MaxFunc(d.markets, func(a, b Market) int { return cmp.Compare(a.ID, b.ID) }), nil
}

func (d *doctor) venueABI(ctx context.Context) (string, error) {
	m, err := d.newest()
	if err != nil {
		return "", err
	}
	b := new(rpc.Batch)
	book := d.search.Book(b, m.Pool)
	now := b.Head()
	served := rpc.View(b, m.Pool, codec.Pool().PackMarket(), codec.Pool().UnpackMarket)
	rpc.View(b, m.Pool, codec.Pool().PackGetBinaryPoolParams(), codec.Pool().UnpackGetBinaryPoolParams)
	rpc.View(b, m.Pool, codec.Pool().PackGetWithdrawableBalance(simulatedAddress, d.venue.Collateral), codec.Pool().UnpackGetWithdrawableBalance)
	rpc.View(b, m.Address, codec.Market().PackPayoutNumerators(), codec.Market().UnpackPayoutNumerators)
	rpc.View(b, m.Address, codec.Market().PackSettlementWindow(), codec.Market().UnpackSettlementWindow)
	rpc.View(b, d.venue.Module, codec.Module().PackSettlement(), codec.Module().UnpackSettlement)
	rpc.View(b, d.venue.Outcomes, codec.Outcomes().PackBalanceOf(simulatedAddress, common.Big1), codec.Outcomes().UnpackBalanceOf)
	if err := d.conn.Do(ctx, b); err != nil {
		return "", err
	}
	if book() == nil {
		return "", fmt.Errorf("the pool %s does not show its book and grid", m.Pool)
	}
	if served.Value != m.Address && now.Value.Time.Before(m.Expiry) {
		return "", fmt.Errorf("the pool of market %d says that it serves %s", m.ID, served.Value)
	}
	return fmt.Sprintf("the module, market %d, its pool and the tokens answer the views that agents use", m.ID), nil
}

func (d *doctor) questions(context.Context) (string, error) {
	if len(d.markets) == 0 {
		return "", errSkipped
	}
	proved := len(slices.DeleteFunc(slices.Clone(d.markets), func(m Market) bool { return m.Line.IsZero() }))
	detail := fmt.Sprintf("%d of %d markets have an id that proves their asset and line", proved, len(d.markets))
	if proved == 0 {
		return "", errors.New(detail)
	}
	return detail, nil
}

// chaining looks for the open markets as a hub would: by the close of the window before.
func (d *doctor) chaining(ctx context.Context) (string, error) {
	if len(d.markets) == 0 {
		return "", errSkipped
	}
	possible, found, err := d.search.Chained(ctx, d.markets)
	detail := fmt.Sprintf("%d of %d markets follow from the close of the window before", found, len(d.markets))
	switch {
	case possible == 0:
		err = skipError("cannot tell yet: no open market has a window before it; try again in the next window")
	case err == nil && found == 0:
		err = errors.New(detail)
	}
	return detail, err
}

func (d *doctor) feed(ctx context.Context) (string, error) {
	m, err := d.newest()
	if err != nil {
		return "", err
	}
	pair, feed := cmp.Or(m.Asset, marketindex.UsualAssets[0])+"/USDC", codec.Feed()
	latest, err := rpc.Read(ctx, d.conn, d.venue.Feed, feed.PackLatest(pair), feed.UnpackLatest)
	if err != nil {
		return "", err
	}
	age := d.search.Head().Time.Sub(time.UnixMilli(latest.UpdatedAtMs.Int64()))
	detail := fmt.Sprintf("%s is %s, %s old", pair, NewAmount(latest.Price, market.LineDecimals), Duration(age))
	if latest.Price.Sign() == 0 || age > staleFeed {
		return "", errors.New(detail)
	}
	return detail, nil
}

func (d *doctor) code(ctx context.Context) (string, error) {
	if err := d.Verify(ctx); err != nil {
		return "", remedy.Deploy.For(err)
	}
	return fmt.Sprintf("the factory %s and all that it names are genuine", d.deployment.Load().Factory), nil
}

func (d *doctor) hub(ctx context.Context) (string, error) {
	if d.deployment.Load() == nil {
		return "", errSkipped
	}
	hub, err := d.Hub(ctx, common.Address{})
	if err != nil {
		return "", err
	}
	s, err := hub.Status(ctx)
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("float %s, %d agent(s) with work, %d subscription(s)", s.Float.Round(2), s.Working, len(s.Subscriptions)), joinProblems(s.Problems)
}

func (d *doctor) agent(ctx context.Context, a *Agent) (string, error) {
	s, err := a.Status(ctx)
	if err != nil {
		return "", err
	}
	v, err := a.Deployment(ctx)
	if err != nil {
		return "", err
	}
	approved, err := rpc.Read(ctx, d.conn, v.Outcomes, codec.Outcomes().PackIsOperator(a.Address, v.Module), codec.Outcomes().UnpackIsOperator)
	if err != nil {
		return "", err
	}
	if !approved {
		return "", remedy.WithdrawTokens.For(errors.New("the module may not move the agent's tokens, so it cannot redeem"))
	}
	return fmt.Sprintf("%s; the module is approved to redeem", s.State), joinProblems(s.Problems)
}

func joinProblems(problems []Problem) error {
	var messages []string
	for _, p := range problems {
		messages = append(messages, p.Message)
	}
	if len(messages) == 0 {
		return nil
	}
	return problems[0].Remedy.For(errors.New(strings.Join(messages, ". ")))
}
