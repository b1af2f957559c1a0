package prices

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"sort"
	"time"
)

const (
	// maxJump is the ratio between one row's price and the next above which one must be misread.
	maxJump = 5
	// usualWindow is in seconds. Nearly every window starts on a multiple of it.
	usualWindow = 300
	// quietest is the longest silence between uneven ticks that is never a gap.
	quietest = 5 * time.Minute
)

// History is the prices of a file. It is not changed after Read, so runs can share it.
type History struct {
	// Rows is how many rows held a price.
	Rows int
	// Interval is the usual time from one row to the next.
	Interval time.Duration
	// Gaps are the spans for which the file has no rows.
	Gaps []Gap
	// Columns are those from which the times and prices were read.
	Columns Columns
	// Notes name what was unusual about the file and how it was read.
	Notes []string

	points []point
}

// Gap is a span with no prices.
type Gap struct {
	From time.Time `json:"from"`
	To   time.Time `json:"to"`
	// Line is the line of the file on which prices resume.
	Line int `json:"line"`
}

// point is a price, and the Unix second from which it is known.
type point struct {
	at    int64
	price float64
}

type row struct {
	line   int
	micros int64
	// values are the numbers as they were read, and open and close what the layout makes of them.
	values      [4]float64
	open, close float64
}

// Start is the time of the first price.
func (h *History) Start() time.Time { return utc(h.points[0].at) }

// End is the time of the last price.
func (h *History) End() time.Time { return utc(h.points[len(h.points)-1].at) }

// HasGap reports whether any of the time between from and to is in a gap.
func (h *History) HasGap(from, to time.Time) bool {
	i := sort.Search(len(h.Gaps), func(i int) bool { return h.Gaps[i].To.After(from) })
	return i < len(h.Gaps) && h.Gaps[i].From.Before(to)
}

// take turns rows, oldest first, into prices.
func (h *History) take(rows []row, l layout) error {
	rows, err := h.checkOrder(rows, l.candles)
	if err != nil {
		return err
	}
	if !l.candles {
		h.takeTicks(rows)
	} else if err := h.takeCandles(rows, l.timedAtEnd); err != nil {
		return err
	}
	return h.check()
}

func (h *History) putOldestFirst(rows []row) {
	var falls int
	for i := 1; i < len(rows); i++ {
		falls += cmp.Compare(rows[i-1].micros, rows[i].micros)
	}
	if falls > 0 {
		slices.Reverse(rows)
		h.Notes = append(h.Notes, "The file runs from newest to oldest, and was read backwards.")
	}
}

// checkOrder leaves out repeated candles, and refuses rows that do not follow from one another.
func (h *History) checkOrder(rows []row, candles bool) ([]row, error) {
	if candles {
		rows = slices.CompactFunc(rows, func(a, b row) bool { return a.micros == b.micros && a.close == b.close })
		if repeats := h.Rows - len(rows); repeats > 0 {
			h.Notes = append(h.Notes, fmt.Sprintf("Rows that repeat the candle before them were left out: %d.", repeats))
		}
	}
	if len(rows) < 2 {
		return nil, errors.New("the file has fewer than two different rows of prices")
	}
	for i, r := range rows[1:] {
		switch before := rows[i]; {
		case r.micros < before.micros:
			return nil, fmt.Errorf("line %d (%s) is out of order with line %d (%s): sort the file by time, in UTC",
				r.line, r.when(), before.line, before.when())
		case r.micros == before.micros && candles:
			return nil, fmt.Errorf("lines %d and %d are different candles with the same time, %s: keep one asset, and write times in full",
				before.line, r.line, r.when())
		case math.Abs(math.Log(r.close/before.close)) > math.Log(maxJump):
			return nil, fmt.Errorf("the price jumps from %v on line %d to %v on line %d: correct the one that is wrong",
				before.close, before.line, r.close, r.line)
		}
	}
	return rows, nil
}

// takeCandles makes each close known at the end of its candle.
func (h *History) takeCandles(rows []row, timedAtEnd bool) error {
	interval, _ := usualStep(rows)
	if interval < 1 {
		return errors.New("the candles are shorter than a second: name the close column price to read them as ticks")
	}
	h.Interval = time.Duration(interval) * time.Second
	if timedAtEnd {
		for i := range rows {
			rows[i].micros -= h.Interval.Microseconds()
		}
	}
	for i, r := range rows {
		opens := r.second()
		var closed int64
		if i > 0 {
			closed = rows[i-1].second() + interval
		}
		if opens < closed {
			return fmt.Errorf("line %d (%s) starts inside the candle of line %d: most candles are %s long",
				r.line, r.when(), rows[i-1].line, h.Interval)
		}
		if i > 0 && opens > closed {
			h.Gaps = append(h.Gaps, Gap{utc(closed), utc(opens), r.line})
		}
		// The first open is used only if it can start a window, so a file gives the same run without that column.
		if r.open != 0 && (i == 0 && opens%usualWindow == 0 || i > 0 && opens > closed) {
			h.points = append(h.points, point{opens, r.open})
		}
		h.points = append(h.points, point{opens + interval, r.close})
	}
	return nil
}

// takeTicks keeps the last price of each second, known from the end of that second.
func (h *History) takeTicks(rows []row) {
	step, even := usualStep(rows)
	h.Interval = time.Duration(step) * time.Second
	longest := max(int64(quietest.Seconds()), 10*step)
	if even && step > 1 {
		longest = 3 * step / 2
	}
	for _, r := range rows {
		at := (r.micros + 1e6 - 1) / 1e6
		if n := len(h.points); n > 0 {
			if last := h.points[n-1].at; last == at {
				h.points = h.points[:n-1]
			} else if at-last > longest {
				h.Gaps = append(h.Gaps, Gap{utc(last), utc(at), r.line})
			}
		}
		h.points = append(h.points, point{at, r.close})
	}
}

func (h *History) check() error {
	lowest, highest := h.extremes()
	if lowest == highest {
		return fmt.Errorf("the price is %v throughout, so no window has a winner", lowest)
	}
	if highest/lowest > widestRange {
		return fmt.Errorf("the prices range from %v to %v, too widely for one run: split the file", lowest, highest)
	}
	if len(h.Gaps) == 0 {
		return nil
	}
	var missing time.Duration
	for _, gap := range h.Gaps {
		missing += gap.length()
	}
	longest := slices.MaxFunc(h.Gaps, func(a, b Gap) int { return cmp.Compare(a.length(), b.length()) })
	where := fmt.Sprintf("from %s to %s UTC, next to line %d", longest.From.Format(time.DateTime), longest.To.Format(time.DateTime), longest.Line)
	if missing > h.End().Sub(h.Start())/2 {
		return fmt.Errorf("gaps make up more than half of the file's span; the longest is %s: check the dates, or split the file", where)
	}
	note := "The prices have a gap " + where
	if len(h.Gaps) > 1 {
		note = fmt.Sprintf("The prices have %d gaps, %s in all; the longest is %s", len(h.Gaps), missing, where)
	}
	h.Notes = append(h.Notes, note+". Windows that touch a gap had an empty book.")
	return nil
}

func (h *History) extremes() (lowest, highest float64) {
	lowest = math.Inf(1)
	for _, p := range h.points {
		lowest, highest = min(lowest, p.price), max(highest, p.price)
	}
	return lowest, highest
}

// usualStep is the median of the seconds from one row to the next, and whether most rows keep to it.
func usualStep(rows []row) (step int64, even bool) {
	steps := make([]int64, len(rows)-1)
	for i := range steps {
		steps[i] = rows[i+1].second() - rows[i].second()
	}
	slices.Sort(steps)
	step = steps[(len(steps)-1)/2]
	return step, steps[len(steps)/10] == step
}

// second rounds, since a spreadsheet's times are fractions of a day.
func (r row) second() int64 { return (r.micros + 5e5) / 1e6 }

func (r row) when() string {
	return time.UnixMicro(r.micros).UTC().Format("2006-01-02 15:04:05.999999")
}

func (g Gap) length() time.Duration { return g.To.Sub(g.From) }

func utc(second int64) time.Time { return time.Unix(second, 0).UTC() }
