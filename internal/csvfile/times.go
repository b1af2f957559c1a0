package csvfile

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// DateOrder says how to read a date such as 01/02/2024.
type DateOrder string

// The two orders that a file cannot always tell apart.
const (
	DayFirst   DateOrder = "dmy"
	MonthFirst DateOrder = "mdy"
)

// ErrAmbiguousDate reports a date in which either the day or the month could come first.
var ErrAmbiguousDate = errors.New("could have the day or the month first")

var (
	earliest = time.Date(2001, time.January, 1, 0, 0, 0, 0, time.UTC)
	latest   = time.Date(2100, time.January, 1, 0, 0, 0, 0, time.UTC)
	// spreadsheetEpoch is the day from which spreadsheets count.
	spreadsheetEpoch = time.Date(1899, time.December, 30, 0, 0, 0, 0, time.UTC)

	// spelling removes what no layout needs. Other zone names are left to fail, since they are not unique.
	spelling = strings.NewReplacer(" UTC", "", " GMT", "", "UTC", "", "GMT", "", ", ", " ", "\u00a0", " ", "\u202f", " ")
	// timeParts splits a time into its date, its clock and its zone.
	timeParts = regexp.MustCompile(`^(.+?)(?:[T ](\d{1,2}:[\d:.,]+(?: ?[AP]M)?|\d{6}) ?(Z|[+-][\d:]+)?)?$`)
	yearLast  = regexp.MustCompile(`^(\d{1,2})([/.-])(\d{1,2})[/.-](\d\d|\d{4})$`)

	dateLayouts = []string{
		"2006-1-2", "2006/1/2", "2006.1.2", "20060102", "2-Jan-2006", "2-Jan-06", "2 Jan 2006", "2 January 2006",
		"Jan 2 2006", "January 2 2006", "Mon 2 Jan 2006", "Mon Jan 2 2006", "Monday 2 January 2006", "Monday January 2 2006",
	}
	clockLayouts = []string{"", "15:04:05", "15:04", "3:04:05 PM", "3:04 PM", "3:04:05PM", "3:04PM", "150405"}
	zoneLayouts  = []string{"", "Z07:00", "Z0700", "Z07"}
)

// Time reads a cell that holds a date, a date and a time of day, or Unix time. With no zone it is UTC.
func (d *Dialect) Time(cell string) (time.Time, error) {
	at, err := d.parseTime(cell)
	switch {
	case err == nil && !at.Before(earliest) && at.Before(latest):
		return at.UTC(), nil
	case errors.Is(err, ErrAmbiguousDate):
		return at, fmt.Errorf("the date %.40q %w", cell, err)
	case strings.Contains(cell, "E+"):
		return at, fmt.Errorf("a spreadsheet has rounded the time to %.40q: format the column as a whole number and save it again", cell)
	}
	return at, fmt.Errorf("%.40q is not a time from %d to %d: write it as 2024-01-31 23:59:00, or in Unix time", cell, earliest.Year(), latest.Year())
}

func (d *Dialect) parseTime(cell string) (time.Time, error) {
	if len(cell) >= len(time.DateTime) && cell[4] == '-' {
		if at, err := time.Parse(time.RFC3339, strings.Replace(cell, " ", "T", 1)); err == nil {
			return at, nil
		}
	} else if at, ok := fromCount(cell); ok {
		return at, nil
	}
	parts := timeParts.FindStringSubmatch(spelling.Replace(strings.ToUpper(cell)))
	if parts == nil {
		return time.Time{}, errors.New("no date")
	}
	date, dateErr := d.parseDate(parts[1])
	clock, clockErr := parseAny(clockLayouts, parts[2])
	zone, zoneErr := parseAny(zoneLayouts, parts[3])
	// A clock and a zone each parse as a time on the first day of year 0.
	midnight := time.Date(0, time.January, 1, 0, 0, 0, 0, time.UTC)
	return date.Add(clock.Sub(midnight) + zone.Sub(midnight)), errors.Join(dateErr, clockErr, zoneErr)
}

func (d *Dialect) parseDate(text string) (time.Time, error) {
	parts := yearLast.FindStringSubmatch(text)
	if parts == nil {
		return parseAny(dateLayouts, text)
	}
	first, _ := strconv.Atoi(parts[1])
	second, _ := strconv.Atoi(parts[3])
	switch {
	case d.DateOrder != "":
	case second > 12:
		d.DateOrder = MonthFirst
	case first > 12 || parts[2] == ".":
		d.DateOrder = DayFirst
	case first != second:
		return time.Time{}, ErrAmbiguousDate
	}
	if d.DateOrder == MonthFirst {
		first, second = second, first
	}
	return parseAny([]string{"2/1/2006", "2/1/06"}, fmt.Sprintf("%d/%d/%s", first, second, parts[4]))
}

func parseAny(layouts []string, text string) (at time.Time, err error) {
	for _, layout := range layouts {
		if at, err = time.Parse(layout, text); err == nil {
			break
		}
	}
	return at, err
}

// fromCount reads Unix time in seconds, or thousandths of them down to nanoseconds, or a spreadsheet's
// count of days. No number is a time between earliest and latest in two of these.
func fromCount(cell string) (time.Time, bool) {
	count, ok := parseNumber(cell, ".")
	if !ok {
		count, ok = parseNumber(cell, ",")
	}
	if !ok || strings.Contains(cell, "E+") {
		return time.Time{}, false
	}
	if seconds := count*86400 + float64(spreadsheetEpoch.Unix()); inRange(seconds) {
		return time.Unix(int64(math.Round(seconds)), 0), true
	}
	for perSecond := 1.0; perSecond <= 1e9; perSecond *= 1000 {
		if inRange(count / perSecond) {
			return time.UnixMicro(int64(math.Round(count * (1e6 / perSecond)))), true
		}
	}
	return time.Time{}, false
}

func inRange(unix float64) bool {
	return unix >= float64(earliest.Unix()) && unix < float64(latest.Unix())
}
