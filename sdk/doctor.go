package vane

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/vane/vane/bindings/venue"
	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/market"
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
	// Advice says what to do about a warning or a failure.
	Advice string `json:"advice,omitempty"`
}

// Passed reports whether no check failed.
func Passed(checks []Check) bool {
	return !slices.ContainsFunc(checks, func(c Check) bool { return c.Result == CheckFail })
}

// doctor holds what earlier checks found for later ones.
type doctor struct {
	*Client
	head    Head
	markets []Market
}

// skipError says why a check has nothing to go on.
type skipError string

func (e skipError) Error() string { return string(e) }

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
	examinations := []examination{
		{"chain", CheckFail, "check --network and --rpc-url", d.chain},
		{"rpc methods", CheckFail, "use one of Somnia's own endpoints", d.methods},
		{"precompile", CheckFail, "agents cannot be woken on this chain: use a Somnia network", d.precompile},
		{"live series", CheckFail, "try again after the next five-minute boundary; if it stays so, the venue has stopped or moved", d.series},
		{"venue abi", CheckFail, report, d.venueABI},
		{"question ids", CheckWarn, "agents will start at the next window, and pay to listen for each market's creation log", d.questions},
		{"window chaining", CheckWarn, "agents will pay to listen for each market's creation log, which costs more than the estimate", d.chaining},
		{"price feed", CheckWarn, "the oracle strategy will not trade until it is fresh", d.feed},
		{"deployed code", CheckFail, "join a deployment of this release with `vane network add`, or make one with `vane deploy`", d.code},
		{"hub", CheckFail, "`vane hub show` has the details", d.hub},
	}
	for _, address := range agents {
		examinations = append(examinations, examination{"agent " + address.Hex(), CheckFail, "`vane status` has the details",
			func(ctx context.Context) (string, error) { return d.agent(ctx, c.Agent(address)) }})
	}
	var checks []Check
	for i, e := range examinations {
		detail, err := "", error(errSkipped)
		if i == 0 || checks[0].Result == CheckOK {
			detail, err = e.run(ctx)
		}
		switch _, skipped := errors.AsType[skipError](err); {
		case err == nil:
			checks = append(checks, Check{e.name, CheckOK, detail, ""})
		case skipped:
			checks = append(checks, Check{e.name, CheckSkip, err.Error(), ""})
		default:
			checks = append(checks, Check{e.name, e.otherwise, err.Error(), e.advice})
		}
	}
	return checks
}

func (d *doctor) chain(ctx context.Context) (_ string, err error) {
	d.head, err = d.Head(ctx)
	return fmt.Sprintf("chain %d, block %d at %s", d.transport.ChainID(), d.head.Block, amount.Stamp(d.head.Time)), err
}

func (d *doctor) methods(ctx context.Context) (string, error) {
	b := &batch{block: max(d.head.Block, 2) - 1}
	b.quantity("eth_gasPrice")
	b.balance(simulatedAddress)
	b.quantity("eth_getTransactionCount", simulatedAddress, "pending")
	b.logs(simulatedAddress, 0, d.head.Block)
	ask[[]hexutil.Uint64](b, "somnia_reactivityGetSubscriptions", simulatedAddress)
	ask[[]subscriptionJSON](b, "somnia_reactivityGetSubscriptionInfo", hexutil.Uint64(1))
	return "batches, past state, 1,000 blocks of logs and both subscription methods answer", d.do(ctx, b)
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
	b := new(batch)
	id := simulate(b, message{From: simulatedAddress, To: &precompile, Data: data}, raw, map[common.Address]any{simulatedAddress: subscriber})
	if err := d.do(ctx, b); err != nil {
		return "", fmt.Errorf("a trial subscription failed: %w", err)
	}
	if len(id.value) != common.HashLength {
		return "", fmt.Errorf("a trial subscription gave %d bytes in place of an id", len(id.value))
	}
	return "0x0100 accepts a trial subscription", nil
}

func (d *doctor) series(ctx context.Context) (_ string, err error) {
	if d.markets, _, err = d.onOffer(ctx, nil, day); err == nil && len(d.markets) == 0 {
		err = errors.New(market.Describe(nil))
	}
	return market.Describe(d.markets), err
}

// newest is the market whose logs a node is likeliest to have, and whose predecessor is freshest.
func (d *doctor) newest(ctx context.Context) (Market, *news, error) {
	if len(d.markets) == 0 {
		return Market{}, nil, errSkipped
	}
	n, err := d.news(ctx)
	return slices.MaxFunc(d.markets, func(a, b Market) int { return cmp.Compare(a.ID, b.ID) }), n, err
}

func (d *doctor) venueABI(ctx context.Context) (string, error) {
	m, n, err := d.newest(ctx)
	if err != nil {
		return "", err
	}
	b, codec := new(batch), marketABI()
	book := b.book(n.d, m.Pool)
	served := view(b, m.Pool, poolABI().PackMarket(), poolABI().UnpackMarket)
	view(b, m.Pool, poolABI().PackGetBinaryPoolParams(), poolABI().UnpackGetBinaryPoolParams)
	view(b, m.Pool, poolABI().PackGetWithdrawableBalance(simulatedAddress, n.d.Collateral), poolABI().UnpackGetWithdrawableBalance)
	view(b, m.Address, codec.PackPayoutNumerators(), codec.UnpackPayoutNumerators)
	view(b, m.Address, codec.PackSettlementWindow(), codec.UnpackSettlementWindow)
	view(b, n.d.Module, moduleABI().PackSettlement(), moduleABI().UnpackSettlement)
	view(b, n.d.Outcomes, outcomesABI().PackBalanceOf(simulatedAddress, common.Big1), outcomesABI().UnpackBalanceOf)
	if err := d.do(ctx, b); err != nil {
		return "", err
	}
	if book() == nil {
		return "", fmt.Errorf("the pool %s does not show its book and grid", m.Pool)
	}
	if served.value != m.Address && n.head.value.Time.Before(m.Expiry) {
		return "", fmt.Errorf("the pool of market %d says that it serves %s", m.ID, served.value)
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
	_, n, err := d.newest(ctx)
	if err != nil {
		return "", err
	}
	d.index.mu.Lock()
	defer d.index.mu.Unlock()
	all := slices.Collect(maps.Values(d.index.markets))
	var blanks []*listed
	for _, m := range d.markets {
		known := d.index.markets[m.ID]
		if known != nil && slices.ContainsFunc(all, func(ended *listed) bool { return ended.precedes(known) }) {
			blank := *known
			blank.Asset, blank.Line = "", Amount{}
			blanks = append(blanks, &blank)
		}
	}
	if len(blanks) == 0 {
		return "", skipError("cannot tell yet: no open market has a window before it; try again in the next window")
	}
	if err := n.fromCloses(ctx, blanks, usualAssets); err != nil {
		return "", err
	}
	found := len(slices.DeleteFunc(blanks, func(m *listed) bool {
		// A hub tries only the four quarters of a cent.
		return m.Line.IsZero() || !m.Line.Times(400).Decimal().IsInteger()
	}))
	detail := fmt.Sprintf("%d of %d markets follow from the close of the window before", found, len(d.markets))
	if found == 0 {
		return "", errors.New(detail)
	}
	return detail, nil
}

func (d *doctor) feed(ctx context.Context) (string, error) {
	m, n, err := d.newest(ctx)
	if err != nil {
		return "", err
	}
	pair, feed := cmp.Or(m.Asset, usualAssets[0])+"/USDC", venue.NewPriceFeed()
	latest, err := read(ctx, d.Client, n.d.Feed, feed.PackLatest(pair), feed.UnpackLatest)
	if err != nil {
		return "", err
	}
	age := n.head.value.Time.Sub(time.UnixMilli(latest.UpdatedAtMs.Int64()))
	detail := fmt.Sprintf("%s is %s, %s old", pair, NewAmount(latest.Price, market.LineDecimals), Duration(age))
	if latest.Price.Sign() == 0 || age > staleFeed {
		return "", errors.New(detail)
	}
	return detail, nil
}

func (d *doctor) code(ctx context.Context) (string, error) {
	return fmt.Sprintf("the factory %s and all that it names are genuine", d.network.Factory), d.Verify(ctx)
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
	v := d.deployment.Load()
	approved, err := read(ctx, d.Client, v.Outcomes, outcomesABI().PackIsOperator(a.Address, v.Module), outcomesABI().UnpackIsOperator)
	if err != nil {
		return "", err
	}
	if !approved {
		return "", errors.New("the module may not move the agent's tokens, so it cannot redeem; take them out with `vane withdraw --tokens`")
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
	return errors.New(strings.Join(messages, ". "))
}
