package vane_test

import (
	"encoding/json"
	"math/big"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	vane "github.com/vane/vane/sdk"
)

func TestAmountsAreExactAtEitherScale(t *testing.T) {
	for decimals, want := range map[uint8]string{6: "727000", 18: "727000000000000000"} {
		units, err := amount("0.727").Units(decimals)
		require.NoError(t, err)
		require.Equal(t, want, units.String())
		require.Equal(t, amount(".7270"), vane.NewAmount(units, decimals))
	}
	require.Equal(t, amount("0.3"), amount("0.1").Add(amount("0.2")))
	require.ErrorContains(t, errOf(amount("1.0000001").Units(6)), "more than 6 decimal places")
}

func TestBadNumbersAreRefused(t *testing.T) {
	for _, text := range []string{"", "five", "NaN", "Inf", "-1", "+1", "1e3", "1,5", "1 000", "0x10", "1.2.3", "0." + strings.Repeat("1", 19), strings.Repeat("9", 80)} {
		require.ErrorIs(t, errOf(vane.ParseAmount(text)), vane.ErrInput, text)
	}
	for _, text := range []string{"0", "1", "55", "0.1234567", "-0.5"} {
		require.ErrorIs(t, errOf(vane.ParsePrice(text)), vane.ErrInput, text)
	}
	for _, text := range []string{"", "5", "five", "-5m", "1.5s", "99999999999d"} {
		require.ErrorIs(t, errOf(vane.ParseDuration(text)), vane.ErrInput, text)
	}
}

func TestNumbersAreTextInJSON(t *testing.T) {
	type values struct {
		Loss   vane.Amount
		Price  vane.Price
		Window vane.Duration
	}
	const text = `{"Loss":"-0.000000000000000001","Price":"0.05","Window":"30d1h30m"}`
	var v values
	require.NoError(t, json.Unmarshal([]byte(text), &v))
	encoded, err := json.Marshal(v)
	require.NoError(t, err)
	require.JSONEq(t, text, string(encoded))
}

func TestAMistypedAddressIsRefusedAndAKeyIsNotEchoed(t *testing.T) {
	require.NoError(t, errOf(vane.ParseAddress("0xf39fd6e51aad88f6f4ce6ab8827279cfffb92266")))
	require.ErrorContains(t, errOf(vane.ParseAddress("0xf39Fd6e51aad88F6F4ce6aB8827279cffFb92267")), "checksum")
	key := "0x" + strings.Repeat("ab", 32)
	err := errOf(vane.ParseAddress(key))
	require.ErrorIs(t, err, vane.ErrInput)
	require.NotContains(t, err.Error(), "abab")
}

func TestAStakeIsRoundedDownToTheGrid(t *testing.T) {
	for lot, want := range map[string]string{"0.001": "22.222", "1": "22", "100": "0"} {
		book := vane.Book{Lot: amount(lot)}
		require.Equal(t, amount(want), book.Quantity(amount("10"), price("0.45")))
	}
}

func TestAnAmountFromUnitsEqualsItsText(t *testing.T) {
	for units, text := range map[int64]string{0: "0", 1: "0.000001", 10: "0.00001", 1_000_000: "1", 120_000_000: "120", 1_500_000: "1.5", -2_500_000: "-2.5"} {
		require.Equal(t, text, vane.NewAmount(big.NewInt(units), 6).String())
	}
	require.Equal(t, amount("100"), vane.NewAmount(big.NewInt(100), 0))
}
