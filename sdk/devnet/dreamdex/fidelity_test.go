package dreamdex_test

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"math/big"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/bindings/venue"
	"github.com/vane/vane/internal/testenv"
	"github.com/vane/vane/sdk/devnet/dreamdex"
	"github.com/vane/vane/sdk/devnet/somnia"
)

// The rows of published-abi.csv come from the venue's SDK and docs. Each has a contract, a kind, a
// signature, its selector or topic, and what a function returns or how many topics an event indexes.
func TestTheModelHasThePublishedABI(t *testing.T) {
	have := map[string]string{}
	for _, contract := range []*bind.MetaData{
		&venue.BinaryMarketMetaData, &venue.BinaryModuleMetaData, &venue.BinaryPoolMetaData, &venue.BinarySettlementMetaData,
		&venue.CollateralMetaData, &venue.OracleAdapterMetaData, &venue.OutcomeTokenMetaData, &venue.PriceFeedMetaData,
	} {
		parsed := ok(contract.ParseABI())
		for _, method := range parsed.Methods {
			have[contract.ID+" function "+method.Sig] = hexutil.Encode(method.ID) + " " + returns(method)
		}
		for _, event := range parsed.Events {
			have[contract.ID+" event "+event.Sig] = fmt.Sprint(event.ID, " ", len(event.Inputs)-len(event.Inputs.NonIndexed()))
		}
		for _, e := range parsed.Errors {
			have[contract.ID+" error "+e.Sig] = hexutil.Encode(e.ID[:4]) + " "
		}
	}
	for _, row := range ok(csv.NewReader(strings.NewReader(string(ok(os.ReadFile("testdata/published-abi.csv"))))).ReadAll()) {
		switch name := strings.Join(row[:3], " "); name {
		case "BinaryModule error OracleNotAnswered()", "BinaryModule error UnknownOracleQuestion()",
			"BinarySettlement error AlreadyFinalized()", "BinaryPool event OrderCancelledPreFill(uint128)",
			"BinaryPool error InvalidPrice()":
			// Nothing says when the venue uses these, so the model never does.
		case "BinaryModule error MarketNotSettled(bytes32)":
			// A parsed ABI keeps only one error of a name.
			assert.Contains(t, venue.BinaryModuleMetaData.ABI, `"name":"MarketNotSettled","inputs":[{"name":"marketId","type":"bytes32"`)
		default:
			assert.Equal(t, row[3]+" "+row[4], have[name], name)
		}
	}
}

func returns(method abi.Method) string {
	var types []string
	for _, output := range method.Outputs {
		types = append(types, output.Type.String())
	}
	if method.Name == "markets" {
		// A static struct is encoded exactly as its fields are.
		return strings.Trim(types[0], "()")
	}
	return strings.Join(types, ",")
}

type capturedLog struct {
	Address common.Address
	Topics  []common.Hash
	Data    hexutil.Bytes
}

type capturedReceipt struct {
	From, To common.Address
	GasUsed  uint64
	Logs     []capturedLog
}

func capture[T any](t *testing.T, name string) (value T) {
	require.NoError(t, json.Unmarshal(ok(os.ReadFile(testenv.Need(t, "../shared/captured/venue/"+name+".json"))), &value))
	return value
}

// shapes describes logs by emitter, event, size, and the part that each address in them plays.
func shapes(r capturedReceipt, at dreamdex.Addresses) (all []string) {
	roles := map[common.Hash]string{}
	for address, role := range map[common.Address]string{
		at.Module: "module", at.Settlement: "settlement", at.OutcomeToken: "token", at.Collateral: "collateral",
		r.From: "sender", r.To: "callee",
	} {
		roles[common.BytesToHash(address[:])] = role
	}
	for _, log := range r.Logs {
		shape := []string{roles[common.BytesToHash(log.Address[:])], log.Topics[0].Hex(), strconv.Itoa(len(log.Data))}
		for _, topic := range log.Topics[1:] {
			shape = append(shape, roles[topic])
		}
		for i := 0; i < len(log.Data); i += 32 {
			shape = append(shape, roles[common.BytesToHash(log.Data[i:i+32])])
		}
		all = append(all, strings.Join(shape, "|"))
	}
	return all
}

func asCaptured(r *somnia.Receipt) capturedReceipt {
	c := capturedReceipt{From: r.From, To: *r.To, GasUsed: r.GasUsed}
	for _, log := range r.Logs {
		c.Logs = append(c.Logs, capturedLog{log.Address, log.Topics, log.Data})
	}
	return c
}

func TestReceiptsMatchTheCapturedInLogsAndWithinAFifthInGas(t *testing.T) {
	w := newFixture(t, dreamdex.Config{Prices: jump(14*time.Minute, 81_000)})
	matches := func(name string, receipt *somnia.Receipt) {
		require.NoError(t, receipt.Err())
		want := capture[capturedReceipt](t, name)
		assert.Equal(t, shapes(want, w.at), shapes(asCaptured(receipt), w.at), name)
		assert.InEpsilon(t, want.GasUsed, receipt.GasUsed, 0.2, name)
		t.Logf("%s: %d gas, against %d captured", name, receipt.GasUsed, want.GasUsed)
	}
	tagged := func(m dreamdex.Market, kind uint8, price int64) *somnia.Receipt {
		return w.try(m.Pool, poolABI.PackPlaceBinaryOrder(kind, w.amount(price), w.amount(1000),
			uint64(m.Expiry.UnixNano()), immediate, 0, common.HexToAddress("0xb5ec"), new(big.Int), 0))
	}

	m := w.next(20 * time.Second)
	ask := w.book(m, false)[0][0]
	matches("receipt-buy-yes-ioc", w.order(m, buyYes, ask, immediate))
	matches("receipt-buy-yes-ioc-builder", tagged(m, buyYes, ask))

	m = w.next(20 * time.Second)
	matches("receipt-buy-yes-ioc-refund", w.order(m, buyYes, 700, immediate))
	matches("receipt-buy-no-mint-pair", tagged(m, buyNo, 300))

	w.next(20 * time.Second)
	matches("receipt-redeem-winner", w.redeemUp(m))
}

func TestCreationLogsMatchTheCaptured(t *testing.T) {
	for name, fault := range map[string]string{
		"logs-created-reference-btc-5m": "reference-markets",
		"logs-created-fixed-strike-60s": "foreign-venue",
	} {
		w := newFixture(t, dreamdex.Config{}, fault, "stalled-series=BTC/1m")
		want := capture[capturedReceipt](t, name)
		if fault == "foreign-venue" {
			want.Logs = want.Logs[:1]
		}
		var got []string
		for _, r := range w.receipts(window + 5*time.Second) {
			got = append(got, shapes(capturedReceipt{Logs: asCaptured(r).Logs}, w.at)...)
		}
		assert.Contains(t, strings.Join(got, "\n"), strings.Join(shapes(want, w.at), "\n"), name)
	}
}

func TestADayListsTheCapturedSeriesAtTheirRates(t *testing.T) {
	type week struct {
		Networks []struct {
			Series []struct {
				Asset                                            string
				IntervalSec, DistinctExpiries, DuplicateExpiries int
			}
		}
	}
	for i, network := range capture[week](t, "series-counts-7-days").Networks {
		got := map[string]int{}
		for _, c := range newFixture(t, dreamdex.Config{Profile: dreamdex.Profiles()[i]}).creations(24*time.Hour + 5*time.Second) {
			late := c.TradingStart % 60
			require.LessOrEqual(t, late, uint64(3))
			got[fmt.Sprint(c.Asset, c.Expiry-c.TradingStart+late)]++
		}
		assert.Len(t, got, len(network.Series))
		for _, s := range network.Series {
			name := fmt.Sprint(s.Asset, s.IntervalSec)
			assert.InEpsilon(t, float64(s.DistinctExpiries-1+s.DuplicateExpiries)/7, got[name], 0.15, name)
		}
	}
}
