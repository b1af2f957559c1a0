package csvfile

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// Dialect is how one file writes numbers and dates. It learns from each cell that can be read only
// one way, and refuses a cell that could be read two ways until it has seen such a cell.
type Dialect struct {
	// DateOrder is empty until it is learned, unless the caller sets it.
	DateOrder DateOrder

	// decimalMark is "." or ",", once it is learned. The other of the two groups thousands.
	decimalMark    string
	commaSeparated bool
}

// ErrAmbiguousNumber reports a number in which a mark could begin the decimals or group thousands.
var ErrAmbiguousNumber = errors.New("save the file with commas between columns and points before decimals")

var (
	// ornaments are what a spreadsheet's formats add to a number without changing its meaning.
	ornaments = strings.NewReplacer(" ", "", "\u00a0", "", "\u202f", "", "'", "", "’", "", "$", "", "€", "", "£", "")
	grouped   = regexp.MustCompile(`^[1-9]\d{0,2}([.,]\d{2,3})*[.,]\d{3}$`)
)

// Number reads a cell that holds a finite number.
func (d *Dialect) Number(cell string) (float64, error) {
	if d.decimalMark != "" {
		value, ok := parseNumber(cell, d.decimalMark)
		if !ok {
			return 0, fmt.Errorf("%.40q is not a number", cell)
		}
		return value, nil
	}
	asPoint, pointOK := parseNumber(cell, ".")
	asComma, commaOK := parseNumber(cell, ",")
	switch {
	case !pointOK && !commaOK:
		return 0, fmt.Errorf("%.40q is not a number", cell)
	case !commaOK:
		d.decimalMark = "."
	case !pointOK:
		d.decimalMark = ","
		return asComma, nil
	case asPoint != asComma && !d.commaSeparated: // where the comma marks decimals, spreadsheets use another separator
		return 0, fmt.Errorf("%.40q could be %v or %v: %w", cell, asPoint, asComma, ErrAmbiguousNumber)
	}
	return asPoint, nil
}

func parseNumber(cell, decimalMark string) (float64, bool) {
	grouping := ","
	if decimalMark == "," {
		grouping = "."
	}
	if strings.Contains(cell, grouping) || strings.ContainsFunc(cell, func(r rune) bool { return r != '.' && (r < '0' || r > '9') }) {
		whole, fraction, _ := strings.Cut(ornaments.Replace(cell), decimalMark)
		if strings.Contains(whole, grouping) && !grouped.MatchString(whole) {
			return 0, false
		}
		if cell = strings.ReplaceAll(whole, grouping, ""); fraction != "" {
			cell += "." + fraction
		}
	}
	value, err := strconv.ParseFloat(cell, 64)
	return value, err == nil && !math.IsNaN(value) && !math.IsInf(value, 0)
}
