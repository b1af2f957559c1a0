package amount

import (
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/internal/errs"
)

// ParseAddress reads a 0x address. It refuses the zero address, and mixed case that fails its checksum.
func ParseAddress(text string) (common.Address, error) {
	text = strings.TrimSpace(text)
	address := common.HexToAddress(text)
	if !strings.HasPrefix(text, "0x") || !common.IsHexAddress(text) || address == (common.Address{}) {
		// The text is left out, since it may be a private key in the wrong place.
		return common.Address{}, errs.BadInput("not an address: give 0x and 40 hex digits, not all zero")
	}
	if digits := text[2:]; digits != strings.ToLower(digits) && digits != strings.ToUpper(digits) && text != address.Hex() {
		return common.Address{}, errs.BadInput("the address %s fails its checksum: look for a typing mistake", text)
	}
	return address, nil
}
