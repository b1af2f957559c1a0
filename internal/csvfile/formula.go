package csvfile

import (
	"regexp"
	"strings"
)

var signedNumber = regexp.MustCompile(`^[+-]?\d+(\.\d+)?$`)

// Text keeps a spreadsheet from taking a cell for a formula. A plain number stays as it is.
func Text(cell string) string {
	formula := strings.IndexAny(strings.TrimSpace(cell), "=+-@") == 0 || strings.IndexAny(cell, "\t\r") == 0
	if formula && !signedNumber.MatchString(cell) {
		return "'" + cell
	}
	return cell
}
