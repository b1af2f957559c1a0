package vane

import (
	"bytes"
	"fmt"
	"math/big"
	"sync"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/bindings/venue"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/sdk/remedy"
)

var knownErrors = sync.OnceValue(func() map[[4]byte]abi.Error {
	known := map[[4]byte]abi.Error{}
	for _, contract := range []*bind.MetaData{
		&bindings.VaneAgentMetaData, &bindings.PolicyDeskMetaData, &bindings.VaneFinderMetaData,
		&bindings.VaneHubMetaData, &bindings.VaneFactoryMetaData, &bindings.IStrategyMetaData,
		&venue.BinaryModuleMetaData, &venue.BinaryPoolMetaData, &venue.BinaryMarketMetaData,
		&venue.BinarySettlementMetaData, &venue.OutcomeTokenMetaData, &venue.CollateralMetaData,
	} {
		for _, e := range errs.Must(contract.ParseABI()).Errors {
			// That one is the model's stand-in for an error that nobody has a name for.
			if e.Name != "Unpublished" {
				known[[4]byte(e.ID[:4])] = e
			}
		}
	}
	return known
})

// errorSelector is that of Error(string), which require and revert raise.
var errorSelector = common.FromHex("08c379a0")

// routine lists the venue's errors that only mean that the order book had nothing for an order.
var routine = map[string]Reason{
	"ImmediateOrCancelNoFill": ReasonNoFill,
	"FillOrKillNotFillable":   ReasonNoFill,
	"PostOnlyWouldCross":      ReasonWouldCross,
}

var revertAdvice = map[string]string{
	"Unauthorized":     "this account may not do that: sign as the agent's owner, or as an operator to trade",
	"BadPolicy":        "correct that key of the policy",
	"StalePolicy":      "the policy has changed since it was read: read it again",
	"BadParameter":     "correct that parameter of the strategy",
	"BadAddress":       "that address cannot be used here",
	"BadAmount":        "the agent does not have that amount",
	"TooManyOperators": "remove one first",
	"NameTaken":        "this owner already has an agent of that name",
	"UnknownAgent":     "the agent has never been on this hub",
	"NotProven":        "the market is not the series' current one: try again",
	"NothingSupplied":  "only an account that supplied the float can reclaim it",
	"NoticeRunning":    "reclaim again when the notice has run out",
	"TooLittleGas":     "send it again with more gas",

	"SelfMatchCancelTaker":       "the order met one of the agent's own: cancel that first",
	"TradingNotActive":           "the window is not open",
	"OrderAlreadyExpired":        "give the order a longer life",
	"OrderExpiryBeyondMarket":    "give the order a shorter life",
	"InvalidPrice":               "use a price on the pool's tick",
	"PriceOutOfBounds":           "use a price above 0 and below 1",
	"InvalidQuantity":            "use a multiple of the pool's lot",
	"QuantityBelowMinimum":       "trade more",
	"ERC20InsufficientAllowance": "the token was not approved: try again",
	"ERC20InsufficientBalance":   "the account has too little collateral",
	"IncorrectOrder":             "the order has filled or been removed",
	"IncorrectSender":            "the order has filled or been removed",
	"OrderIdMismatch":            "the order has filled or been removed",
	"CloseNotCaptured":           "the order still rests, and can be removed once the market has a result",
	"InsufficientGasForPayout":   "the order still rests: send it again with more gas",
	"SettlementWindowOpen":       "it is too early to void the market",
	"MarketNotSettled":           "wait for the oracle",
	"FaucetCapExceeded":          "ask for at most 10000 at a time",
}

var revertRemedies = map[string]remedy.Remedy{
	"BadAmount": remedy.ShowStatus, "TooManyOperators": remedy.ListOperators, "NameTaken": remedy.ChooseName,
	"StalePolicy": remedy.ShowPolicy, "NoticeRunning": remedy.ShowHub, "TradingNotActive": remedy.ListMarkets,
}

// errorName names a selector, or gives it in hex.
func errorName(selector [4]byte) string {
	if e, ok := knownErrors()[selector]; ok {
		return e.Name
	}
	return hexutil.Encode(selector[:])
}

// strategyError describes the start of what a strategy reverted with. Anyone can write a strategy, so it is only text.
func strategyError(data []byte) string {
	const messageAt = 4 + 2*32 // after the selector, an offset and a length
	if text, err := abi.UnpackRevert(data); err == nil {
		return errs.Printable(text)
	}
	switch {
	case len(data) == 0:
		return ""
	case len(data) > messageAt && bytes.HasPrefix(data, errorSelector):
		return errs.Printable(string(data[messageAt:])) + "..."
	case len(data) > 4:
		return fmt.Sprintf("%s(%#x)", errorName([4]byte(data)), data[4:])
	}
	return errorName([4]byte(common.RightPadBytes(data, 4)))
}

// explain turns a failed call into a typed error.
func (s *shared) explain(revert *rpc.Revert) error {
	if revert.OutOfGas {
		return &RefusedError{Reason: ReasonOutOfGas}
	}
	var decimals uint8
	if d := s.deployment.Load(); d != nil {
		decimals = d.Decimals
	}
	return decodeRevert(revert.Data, decimals)
}

func decodeRevert(data []byte, decimals uint8) error {
	revert := &RevertError{Data: data, Advice: "the venue may have been upgraded", Remedy: remedy.Doctor}
	if len(data) < 4 {
		revert.Advice = "it may have run out of gas, or called something that is not there"
		return revert
	}
	if text, err := abi.UnpackRevert(data); err == nil {
		return &RevertError{Name: "Error", Args: []string{fmt.Sprintf("%.200q", text)}, Data: data}
	}
	known, ok := knownErrors()[[4]byte(data)]
	values, err := known.Inputs.Unpack(data[4:])
	if !ok || err != nil {
		return revert
	}
	if reason, ok := routine[known.Name]; ok {
		return &RefusedError{Reason: reason}
	}
	if known.Name == "Refused" {
		reason := reasonOf(values[0].(uint8))
		return &RefusedError{reason, reason.figure(values[1].(*big.Int), decimals), reason.figure(values[2].(*big.Int), decimals)}
	}
	revert.Name, revert.Advice, revert.Remedy = known.Name, revertAdvice[known.Name], revertRemedies[known.Name]
	for i, value := range values {
		switch word := value.(type) {
		case [32]byte:
			value = hexutil.Bytes(word[:])
			if known.Name == "NameTaken" {
				value = fmt.Sprintf("%q", unpad(word[:]))
			}
		case string:
			value = fmt.Sprintf("%.200q", word)
		}
		revert.Args = append(revert.Args, fmt.Sprintf("%s=%v", known.Inputs[i].Name, value))
	}
	return revert
}

// unpad reads a contract's fixed-size text.
func unpad(text []byte) string { return errs.Printable(string(bytes.TrimRight(text, "\x00"))) }
