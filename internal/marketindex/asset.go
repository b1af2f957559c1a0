package marketindex

import (
	"context"
	"maps"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/bindings/venue"
	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/market"
	"github.com/vane/vane/internal/rpc"
)

// No view gives a market's asset. Its creation log does, while the node keeps it. Failing that, its question id is a
// hash of asset, line and expiry, so each candidate asset is hashed with the previous close until the id matches.

const (
	// linesPerCent are tried above a price that is known only to the cent.
	linesPerCent = 100
	// blockSearches bounds the search for the block of a time.
	blockSearches = 6
)

var (
	// MarketCreated is the topic of the module's creation log.
	MarketCreated = common.HexToHash("0xb5ec75cdb7dbcd28a5f50d152d8833334525a902ef5332ebc19bcf5c0011f8cd")
	// UsualAssets are tried for every market, besides those that a search asks for.
	UsualAssets = []string{"BTC", "ETH"}

	// returnChainID is creation code that returns block.chainid. On a fork that is the forked network's id,
	// and not the devnet's.
	returnChainID = common.FromHex("0x4660005260206000f3")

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
func (s *Search) identify(ctx context.Context, markets []*Listing, series []market.Series) error {
	assets := assetsOf(series)
	unknown := slices.DeleteFunc(slices.Clone(markets), func(m *Listing) bool { return slices.Equal(m.triedFor, assets) })
	for _, route := range []func(context.Context, []*Listing, []string) error{s.fromLogs, s.fromCloses, s.fromFinder} {
		if unknown = slices.DeleteFunc(unknown, func(m *Listing) bool { return m.Asset != "" }); len(unknown) == 0 {
			return nil
		}
		if err := route(ctx, unknown, assets); err != nil {
			return err
		}
	}
	for _, m := range unknown {
		// A node's logs can trail its state, so a young market is tried again.
		if s.Head().Time.Sub(m.Start) > time.Minute {
			m.triedFor = assets
		}
	}
	return nil
}

// assetsOf lists the assets to try for a search of some series.
func assetsOf(series []market.Series) []string {
	assets := slices.Clone(UsualAssets)
	for _, one := range series {
		if one.Asset != "" && !slices.Contains(assets, one.Asset) {
			assets = append(assets, one.Asset)
		}
	}
	return assets
}

// fromLogs reads the logs around each market's start. It guesses the block from the usual pace, and corrects
// the guess by that block's own time.
func (s *Search) fromLogs(ctx context.Context, markets []*Listing, _ []string) error {
	head := s.Head()
	nearest := map[time.Time]rpc.Head{}
	for _, m := range markets {
		nearest[m.Start] = head
	}
	for round := 0; round < blockSearches && len(nearest) > 0; round++ {
		b := s.batch()
		headers := map[time.Time]*rpc.Answer[rpc.Head]{}
		var pages []*rpc.Answer[[]rpc.Log]
		for _, m := range markets {
			if s.Books != nil && round == 0 {
				s.Books[m.ID] = s.Book(b, m.Pool)
			}
		}
		for start, known := range nearest {
			pace := rpc.BlockTime
			if known.Block < head.Block {
				pace = max(head.Time.Sub(known.Time)/time.Duration(head.Block-known.Block), time.Millisecond)
			}
			block := uint64(min(max(int64(known.Block)-int64(known.Time.Sub(start)/pace), 0), int64(head.Block)))
			headers[start] = b.Header(block).Optional()
			pages = append(pages, b.Logs(0, min(block+rpc.LogSpan/2, head.Block), []common.Address{s.Module}, MarketCreated).Optional())
		}
		if err := s.conn.Do(ctx, b); err != nil {
			return err
		}
		for _, page := range pages {
			for _, log := range page.Value {
				s.readCreation(markets, log)
			}
		}
		clear(nearest)
		for _, m := range markets {
			if h := headers[m.Start]; m.Asset == "" && h != nil && h.Err == nil && h.Value.Time.Sub(m.Start).Abs() > rpc.LogSpan/5*rpc.BlockTime {
				nearest[m.Start] = h.Value
			}
		}
	}
	return nil
}

// readCreation takes a market's asset from its creation log, if the log agrees with the module's record.
func (s *Search) readCreation(markets []*Listing, log rpc.Log) {
	for _, created := range rpc.Events([]rpc.Log{log}, s.Module, codec.Module().UnpackMarketCreatedEvent) {
		id := common.Hash(created.MarketId).Big().Uint64()
		for _, m := range markets {
			if m.ID == id && m.Asset == "" && m.Question.Cmp(created.OracleQuestionId) == 0 && market.Ticker.MatchString(created.Asset) {
				m.Asset, m.Strike, m.Created = created.Asset, created.Strike, &log
				s.prove(m, m.Asset, created.Strike, linesPerCent)
			}
		}
	}
}

// fromCloses tries the closing prices of the markets that ended as each of these began.
func (s *Search) fromCloses(ctx context.Context, markets []*Listing, assets []string) error {
	type closing struct {
		of       *Listing
		price    *rpc.Answer[venue.PullNumericAnswerOutput]
		decimals *rpc.Answer[*big.Int]
	}
	var closings []closing
	followers := map[boundary][]*Listing{}
	for _, m := range markets {
		followers[m.begins()] = append(followers[m.begins()], m)
	}
	b, oracle := s.batch(), codec.Adapter()
	decimals := map[common.Address]*rpc.Answer[*big.Int]{}
	for _, ended := range s.known.markets {
		if len(followers[ended.ends()]) > 0 {
			if decimals[ended.Adapter] == nil {
				decimals[ended.Adapter] = rpc.View(b, ended.Adapter, oracle.PackPRICEDECIMALS(), oracle.UnpackPRICEDECIMALS).Optional()
			}
			price := rpc.View(b, ended.Adapter, oracle.PackPullNumericAnswer(ended.Question), oracle.UnpackPullNumericAnswer).Optional()
			closings = append(closings, closing{ended, price, decimals[ended.Adapter]})
		}
	}
	if err := s.conn.Do(ctx, b); err != nil {
		return err
	}
	// Nearly every line is on a quarter of a cent, so all markets try those first.
	for _, lines := range []int64{4, linesPerCent} {
		for _, c := range closings {
			if c.price.Err != nil || c.price.Value.Voided {
				continue
			}
			cents := c.price.Value.NumericValue
			if c.decimals.Err == nil {
				cents = amount.New(cents, uint8(c.decimals.Value.Uint64())).Decimal().Shift(2).BigInt()
			}
			for _, m := range followers[c.of.ends()] {
				for _, asset := range assets {
					if m.Asset == "" {
						s.prove(m, asset, cents, lines)
					}
				}
			}
		}
	}
	return nil
}

// boundary is a time at which some of a venue's windows end, and the next ones begin.
type boundary struct {
	venue common.Hash
	time  int64
}

func (m *Listing) begins() boundary { return boundary{m.Venue, m.Expiry.Unix() - m.Window.Seconds()} }
func (m *Listing) ends() boundary   { return boundary{m.Venue, m.Expiry.Unix()} }

func (m *Listing) precedes(next *Listing) bool { return m.ends() == next.begins() }

// fromFinder trusts the shared hub's finder, which has identified each market that it tracks.
func (s *Search) fromFinder(ctx context.Context, markets []*Listing, assets []string) error {
	if s.Finder == (common.Address{}) {
		return nil
	}
	b := s.batch()
	var tracks []*rpc.Answer[bindings.Track]
	for _, m := range markets {
		for _, asset := range assets {
			series := market.Series{Venue: m.Venue, Asset: asset, Window: m.Window}
			tracks = append(tracks, rpc.View(b, s.Finder, codec.Finder().PackTrackOf(codec.Series(series)), codec.Finder().UnpackTrackOf).Optional())
		}
	}
	if err := s.conn.Do(ctx, b); err != nil {
		return err
	}
	for i, track := range tracks {
		m, asset := markets[i/len(assets)], assets[i%len(assets)]
		if track.Err != nil {
			continue
		}
		id, line := track.Value.Market.MarketId, track.Value.Market.Line
		if id.Uint64() != m.ID {
			id, line = track.Value.HintId, track.Value.HintLine
		}
		if id.Uint64() == m.ID {
			m.Asset = asset
			s.prove(m, asset, amount.New(line, market.LineDecimals).Decimal().Shift(2).BigInt(), linesPerCent)
		}
	}
	return nil
}

// prove sets a market's asset and line if its question id is that of one of so many lines within the cent given.
func (s *Search) prove(m *Listing, asset string, cents *big.Int, lines int64) {
	if cents.Sign() <= 0 || cents.BitLen() > 64 {
		return
	}
	chainID, pair := new(big.Int).SetUint64(s.conn.ChainID()), market.Pair(asset)
	if s.chainID != nil && s.chainID.Err == nil {
		chainID.SetBytes(s.chainID.Value)
	}
	expiry, question := big.NewInt(m.Expiry.Unix()), common.BigToHash(m.Question)
	line := new(big.Int).Mul(cents, big.NewInt(1e16))
	// Encoding costs more than hashing, so each form is encoded once, and only the line's word is rewritten.
	long, short := errs.Must(longQuestion.Pack(chainID, m.Adapter, pair, line, expiry)), errs.Must(shortQuestion.Pack(pair, line, expiry))
	for range lines {
		line.FillBytes(long[3*common.HashLength:][:common.HashLength])
		line.FillBytes(short[common.HashLength:][:common.HashLength])
		if crypto.Keccak256Hash(long) == question || crypto.Keccak256Hash(short) == question {
			m.Asset, m.Line = asset, amount.New(line, market.LineDecimals)
			return
		}
		line.Add(line, big.NewInt(1e16/lines))
	}
}

// Chained says how many of some open markets have a window before them, and how many of those a hub could find from
// that window's close.
func (s *Search) Chained(ctx context.Context, open []market.Market) (possible, found int, err error) {
	all := slices.Collect(maps.Values(s.known.markets))
	var blanks []*Listing
	for _, m := range open {
		blank := s.known.markets[m.ID].unidentified()
		if slices.ContainsFunc(all, func(ended *Listing) bool { return ended.precedes(blank) }) {
			blanks = append(blanks, blank)
		}
	}
	err = s.fromCloses(ctx, blanks, UsualAssets)
	for _, m := range blanks {
		// A hub tries only the four quarters of a cent.
		if !m.Line.IsZero() && m.Line.Times(400).Decimal().IsInteger() {
			found++
		}
	}
	return len(blanks), found, err
}
