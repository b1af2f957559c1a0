package survey_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/vane/vane/internal/survey"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/test/testworld"
)

func TestItTellsOneReadingOfEachQuestionFromTheOther(t *testing.T) {
	for _, c := range []struct {
		faults []string
		want   map[string]string
	}{{nil, map[string]string{
		"the gas price inside a wake":           "tx.gasprice or block.basefee gives it; .* at 7 gwei",
		"subscribe under 250,000 gas":           "it succeeds",
		"getSubscriptionInfo under 250,000 gas": "it succeeds",
		"isGuaranteed: true":                    "it is accepted",
		"today's venue ids":                     "^0x679795a0.* 2 fills",
		"the layout of MarketCreated":           `, [1-9]\d* have a log`,
		"pullNumericAnswer and PRICE_DECIMALS":  `the first gives \d{7} .* the second gives 2`,
		"the largest batch":                     "^at least 1000$",
		"the gas cap of eth_call":               `starts with 99\d{7} gas`,
		"how far back state can be read":        "at least 1m, and the chain is not 10m old",
		"the code size limit":                   "takes",
	}}, {
		[]string{"wake-gasprice=zero", "wake-basefee=zero", "subscribe-gas=400000", "refuse-guaranteed", "creation-log-renamed", "adapter-hides-decimals", "max-batch=30"},
		map[string]string{
			"the gas price inside a wake":          "neither",
			"subscribe under 250,000 gas":          "it needs more gas",
			"isGuaranteed: true":                   "it is refused",
			"pullNumericAnswer and PRICE_DECIMALS": "the second fails",
			"the largest batch":                    "at least 20, and under 50",
		},
	}} {
		w := testworld.New(t, devnet.Options{Faults: c.faults})
		agent := w.Armed("max_price", "0.9")
		w.Advance(testworld.Window + testworld.Quoted)
		s, sent := survey.New(w.Owner, agent), w.Node.Sent.Load()
		for _, finding := range slices.Concat(s.WhileArmed(t.Context()), s.AfterSettlement(t.Context())) {
			require.Equal(t, finding.Question != "the request rate", finding.Settled, "%+v", finding)
			require.Regexp(t, c.want[finding.Question], finding.Answer, finding.Question)
		}
		require.Equal(t, sent, w.Node.Sent.Load())
	}
}
