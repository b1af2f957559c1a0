package prices

import (
	"cmp"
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

var (
	earliest = time.Date(2001, time.January, 1, 0, 0, 0, 0, time.UTC)
	latest   = time.Date(2100, time.January, 1, 0, 0, 0, 0, time.UTC)
	// sheetEpoch is the day from which spreadsheets count.
	sheetEpoch = time.Date(1899, time.December, 30, 0, 0, 0, 0, time.UTC)

	clockOnly = regexp.MustCompile(`^\d{1,2}:\d\d`)
	yearLast  = regexp.MustCompile(`^(\d{1,2})([/.-])(\d{1,2})[/.-]\d\d`)
	// spelling removes what no layout needs. Other zone names are left to fail, since they are not unique.
	spelling = strings.NewReplacer(" UTC", "", " GMT", "", "UTC", "", "GMT", "", ", ", " ", "\u00a0", " ", "\u202f", " ")
)

// calendar reads the times of one file.
type calendar struct {
	layouts []string
	last    string // the layout of the row before, which is tried first
}

func newCalendar(order DateOrder) *calendar {
	dates := []string{"2006-1-2", "2006/1/2", "2006.1.2", "20060102", "2-Jan-2006", "2-Jan-06"}
	for _, month := range []string{"Jan", "January"} {
		dates = append(dates, "2 "+month+" 2006", month+" 2 2006", "Mon 2 "+month+" 2006", "Monday "+month+" 2 2006")
	}
	for _, mark := range []string{"/", ".", "-"} {
		start := "2" + mark + "1" + mark
		if order == MonthFirst {
			start = "1" + mark + "2" + mark
		}
		dates = append(dates, start+"2006", start+"06")
	}
	c := &calendar{layouts: dates}
	for _, date := range dates {
		for _, clock := range []string{" 15:04:05", "T15:04:05", " 15:04", "T15:04", " 3:04:05 PM", " 3:04 PM", " 150405", "T150405"} {
			for _, zone := range []string{"", "Z07:00", "Z0700", "Z07", " Z07:00", " Z0700"} {
				c.layouts = append(c.layouts, date+clock+zone)
			}
		}
	}
	return c
}

func (c *calendar) parse(cell string) (time.Time, error) {
	at, ok := fromCount(cell)
	if !ok {
		at, ok = c.fromText(spelling.Replace(strings.ToUpper(cell)))
	}
	switch {
	case ok && !at.Before(earliest) && at.Before(latest):
		return at, nil
	case strings.Contains(cell, "E+"):
		return at, fmt.Errorf("a spreadsheet has rounded the time to %.40q: format the column as a whole number and save it again", cell)
	}
	return at, fmt.Errorf("%.40q is not a time from %d to %d: write it as 2024-01-31 23:59:00, or in Unix time", cell, earliest.Year(), latest.Year())
}

func (c *calendar) fromText(text string) (time.Time, bool) {
	if at, err := time.Parse(c.last, text); err == nil {
		return at, true
	}
	for _, layout := range c.layouts {
		if at, err := time.Parse(layout, text); err == nil {
			c.last = layout
			return at, true
		}
	}
	return time.Time{}, false
}

// fromCount reads Unix time in seconds, or thousandths of them down to nanoseconds, or a spreadsheet's
// count of days. No number is a time between earliest and latest in two of these.
func fromCount(cell string) (time.Time, bool) {
	count, ok := decimalPoint.parse(cell)
	if !ok {
		count, ok = decimalComma.parse(cell)
	}
	if !ok || strings.Contains(cell, "E+") {
		return time.Time{}, false
	}
	if seconds := count*86400 + float64(sheetEpoch.Unix()); isRecent(seconds) {
		return utc(int64(math.Round(seconds))), true
	}
	for perSecond := 1.0; perSecond <= 1e9; perSecond *= 1000 {
		if isRecent(count / perSecond) {
			return time.UnixMicro(int64(math.Round(count * (1e6 / perSecond)))), true
		}
	}
	return time.Time{}, false
}

func isRecent(unix float64) bool {
	return unix >= float64(earliest.Unix()) && unix < float64(latest.Unix())
}

func isTime(cell string) bool {
	_, asDayFirst := newCalendar(DayFirst).parse(cell)
	_, asMonthFirst := newCalendar(MonthFirst).parse(cell)
	return asDayFirst == nil || asMonthFirst == nil || strings.Contains(cell, "E+")
}

// findCalendar takes the order of day and month from the first date that can be read only one way.
func (t *table) findCalendar(order DateOrder) (*calendar, error) {
	var doubt error
	err := t.each(func(line int, cells []string) (bool, error) {
		cell := t.timeCell(cells)
		parts := yearLast.FindStringSubmatch(cell)
		if order != "" || parts == nil {
			return true, nil
		}
		first, _ := strconv.Atoi(parts[1])
		second, _ := strconv.Atoi(parts[3])
		switch {
		case second > 12:
			order = MonthFirst
		case first > 12 || parts[2] == ".":
			order = DayFirst
		case first != second && doubt == nil:
			doubt = fmt.Errorf("line %d: the date %.40q is ambiguous, and no other row shows whether the day or the month comes first: pass --date-order %s or %s",
				line, cell, DayFirst, MonthFirst)
		}
		return order != "", nil
	})
	if order == "" {
		err = cmp.Or(err, doubt)
	}
	return newCalendar(order), err
}
