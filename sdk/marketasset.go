package vane

import (
	"context"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/bindings/venue"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/market"
)

// No view gives a market's asset. Its creation log does, while the node keeps it; and its question id is a
// hash of asset, line and expiry, which a close of the window before can be tried against.

const (
	// linesPerCent are tried above a price that is known only to the cent.
	linesPerCent = 100
	blockTime    = 100 * time.Millisecond
	// blockSearches bounds the search for the block of a time.
	blockSearches = 6
)

var (
	marketCreated = common.HexToHash("0xb5ec75cdb7dbcd28a5f50d152d8833334525a902ef5332ebc19bcf5c0011f8cd")
	usualAssets   = []string{"BTC", "ETH"}

	longQuestion  = arguments("uint256", "address", "string", "uint256", "uint256")
	shortQuestion = longQuestion[2:]
)

func arguments(kinds ...string) (all abi.Arguments) {
	for _, kind := range kinds {
		all = append(all, abi.Argument{Type: errs.Must(abi.NewType(kind, "", nil))})
	}
	return all
}

// identify finds the asset and line of the markets that lack them, by each route in turn.
func (n *news) identify(ctx context.Context, markets []*listed, series []Series) error {
	assets := slices.Clone(usualAssets)
	for _, s := range series {
		if s.Asset != "" && !slices.Contains(assets, s.Asset) {
			assets = append(assets, s.Asset)
		}
	}
	unknown := slices.DeleteFunc(slices.Clone(markets), func(m *listed) bool { return slices.Equal(m.triedFor, assets) })
	for _, route := range []func(context.Context, []*listed, []string) error{n.fromLogs, n.fromCloses, n.fromHub} {
		if unknown = slices.DeleteFunc(unknown, func(m *listed) bool { return m.Asset != "" }); len(unknown) == 0 {
			return nil
		}
		if err := route(ctx, unknown, assets); err != nil {
			return err
		}
	}
	for _, m := range unknown {
		// A node's logs can trail its state, so a young market is tried again.
		if n.head.value.Time.Sub(m.Start) > time.Minute {
			m.triedFor = assets
		}
	}
	return nil
}

// fromLogs reads the logs around each market's start. It guesses the block from the usual pace, and corrects
// the guess by that block's own time.
func (n *news) fromLogs(ctx context.Context, markets []*listed, _ []string) error {
	head := n.head.value
	nearest := map[time.Time]Head{}
	for _, m := range markets {
		nearest[m.Start] = head
	}
	for round := 0; round < blockSearches && len(nearest) > 0; round++ {
		b := new(batch)
		headers := map[time.Time]*answer[Head]{}
		var pages []*answer[[]Log]
		for _, m := range markets {
			if n.books != nil && round == 0 {
				n.books[m.ID] = b.book(n.d, m.Pool)
			}
		}
		for start, known := range nearest {
			pace := blockTime
			if known.Block < head.Block {
				pace = max(head.Time.Sub(known.Time)/time.Duration(head.Block-known.Block), time.Millisecond)
			}
			block := uint64(min(max(int64(known.Block)-int64(known.Time.Sub(start)/pace), 0), int64(head.Block)))
			headers[start] = b.header(hexutil.EncodeUint64(block)).optional()
			pages = append(pages, b.logs(n.d.Module, 0, min(block+logSpan/2, head.Block), marketCreated).optional())
		}
		if err := n.client.do(ctx, b); err != nil {
			return err
		}
		for _, page := range pages {
			for _, log := range page.value {
				n.hear(log)
			}
		}
		clear(nearest)
		for _, m := range markets {
			if h := headers[m.Start]; m.Asset == "" && h != nil && h.err == nil && h.value.Time.Sub(m.Start).Abs() > logSpan/5*blockTime {
				nearest[m.Start] = h.value
			}
		}
	}
	return nil
}

// hear takes a market's asset from its creation log, if the log agrees with the module's record.
func (n *news) hear(log Log) {
	created, err := moduleABI().UnpackMarketCreatedEvent(&types.Log{Topics: log.Topics, Data: log.Data})
	if err != nil || log.Address != n.d.Module || created.OracleQuestionId == nil {
		return
	}
	m := n.client.index.markets[common.Hash(created.MarketId).Big().Uint64()]
	if m != nil && m.Asset == "" && m.question.Cmp(created.OracleQuestionId) == 0 && market.Ticker.MatchString(created.Asset) {
		m.Asset = created.Asset
		n.prove(m, m.Asset, created.Strike)
	}
}

// fromCloses tries the closing prices of the markets that ended as each of these began.
func (n *news) fromCloses(ctx context.Context, markets []*listed, assets []string) error {
	type closing struct {
		of       *listed
		price    *answer[venue.PullNumericAnswerOutput]
		decimals *answer[*big.Int]
	}
	var closings []closing
	b, codec := new(batch), adapterABI()
	for _, ended := range n.client.index.markets {
		if slices.ContainsFunc(markets, ended.precedes) {
			closings = append(closings, closing{
				ended,
				view(b, ended.adapter, codec.PackPullNumericAnswer(ended.question), codec.UnpackPullNumericAnswer).optional(),
				view(b, ended.adapter, codec.PackPRICEDECIMALS(), codec.UnpackPRICEDECIMALS).optional(),
			})
		}
	}
	if err := n.client.do(ctx, b); err != nil {
		return err
	}
	for _, c := range closings {
		if c.price.err != nil || c.price.value.Voided {
			continue
		}
		cents := c.price.value.NumericValue
		if c.decimals.err == nil {
			cents = NewAmount(cents, uint8(c.decimals.value.Uint64())).Decimal().Shift(2).BigInt()
		}
		for _, m := range markets {
			for _, asset := range assets {
				if m.Asset == "" && c.of.precedes(m) {
					n.prove(m, asset, cents)
				}
			}
		}
	}
	return nil
}

func (m *listed) precedes(next *listed) bool {
	return m.Venue == next.Venue && m.Expiry.Equal(next.Expiry.Add(-time.Duration(next.Window)))
}

// fromHub takes the word of the deployment's hub, which has proved or heard each market that it tracks.
func (n *news) fromHub(ctx context.Context, markets []*listed, assets []string) error {
	if n.d.Hub == (common.Address{}) {
		return nil
	}
	b := new(batch)
	var tracks []*answer[bindings.Track]
	for _, m := range markets {
		for _, asset := range assets {
			series := Series{Venue: m.Venue, Asset: asset, Window: m.Window}
			tracks = append(tracks, view(b, n.d.Hub, hubABI().PackTrackOf(seriesBinding(series)), hubABI().UnpackTrackOf))
		}
	}
	if err := n.client.do(ctx, b); err != nil {
		return err
	}
	for i, track := range tracks {
		m, asset := markets[i/len(assets)], assets[i%len(assets)]
		if found := track.value.Market; found.MarketId.Uint64() == m.ID {
			m.Asset = asset
			n.prove(m, asset, NewAmount(found.Line, market.LineDecimals).Decimal().Shift(2).BigInt())
		}
	}
	return nil
}

// prove sets a market's asset and line if its question id is that of a line within the cent given.
func (n *news) prove(m *listed, asset string, cents *big.Int) {
	if cents.Sign() <= 0 || cents.BitLen() > 64 {
		return
	}
	chainID, pair := new(big.Int).SetUint64(n.client.transport.ChainID()), asset+"/USDC"
	expiry, question := big.NewInt(m.Expiry.Unix()), common.BigToHash(m.question)
	line := new(big.Int).Mul(cents, big.NewInt(1e16))
	for range linesPerCent {
		if crypto.Keccak256Hash(errs.Must(longQuestion.Pack(chainID, m.adapter, pair, line, expiry))) == question ||
			crypto.Keccak256Hash(errs.Must(shortQuestion.Pack(pair, line, expiry))) == question {
			m.Asset, m.Line = asset, NewAmount(line, market.LineDecimals)
			return
		}
		line.Add(line, big.NewInt(1e16/linesPerCent))
	}
}
