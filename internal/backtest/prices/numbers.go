package prices

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// decimalMark is the character before a number's fraction. The other of the two groups thousands.
type decimalMark string

const (
	decimalPoint decimalMark = "."
	decimalComma decimalMark = ","
)

var (
	// ornaments are what a spreadsheet's formats add to a number without changing its meaning.
	ornaments = strings.NewReplacer(" ", "", "\u00a0", "", "\u202f", "", "'", "", "’", "", "$", "", "€", "", "£", "")
	grouped   = regexp.MustCompile(`^[1-9]\d{0,2}([.,]\d{2,3})*[.,]\d{3}$`)
)

func (m decimalMark) parse(cell string) (float64, bool) {
	grouping := ","
	if m == decimalComma {
		grouping = "."
	}
	whole, fraction, _ := strings.Cut(ornaments.Replace(cell), string(m))
	if strings.Contains(whole, grouping) {
		if !grouped.MatchString(whole) {
			return 0, false
		}
		whole = strings.ReplaceAll(whole, grouping, "")
	}
	if fraction != "" {
		whole += "." + fraction
	}
	value, err := strconv.ParseFloat(whole, 64)
	return value, err == nil
}

func (m decimalMark) price(cell string) (float64, error) {
	value, ok := m.parse(cell)
	if usable := ok && value > 1e-30 && value < 1e30; !usable {
		return 0, fmt.Errorf("%.40q is not a price above zero", cell)
	}
	return value, nil
}

// findDecimalMark takes the mark from the first price that can be read only one way.
func (t *table) findDecimalMark() (decimalMark, error) {
	var mark decimalMark
	var doubt error
	err := t.each(func(line int, cells []string) (bool, error) {
		cell := cells[t.close]
		asPoint, pointOK := decimalPoint.parse(cell)
		asComma, commaOK := decimalComma.parse(cell)
		switch {
		case pointOK && !commaOK:
			mark = decimalPoint
		case commaOK && !pointOK:
			mark = decimalComma
		case pointOK && asPoint != asComma && doubt == nil:
			doubt = fmt.Errorf("line %d: %.40q could be %v or %v: save the file with commas between columns and points before decimals",
				line, cell, asPoint, asComma)
		}
		return mark != "", nil
	})
	switch {
	case err != nil || mark != "":
		return mark, err
	case t.separator == ',': // where the comma marks decimals, spreadsheets use another separator
		return decimalPoint, nil
	}
	return decimalPoint, doubt
}
