package ui_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/vane/vane/internal/cli/ui"
)

func TestTextCannotSteerTheTerminal(t *testing.T) {
	var out strings.Builder
	streams := &ui.Streams{Out: &out}
	streams.Printf("%s %v %d", "a\x1b[2Jb\u202e", errors.New("x\ny"), 7)
	table := ui.NewTable("NAME", "STATE")
	table.Row("é\r\t", "idle")
	streams.Table(table)
	require.Equal(t, `a\x1b[2Jb\u202e x\ny 7`+"\nNAME   STATE\n"+`é\r\t  idle`+"\n", out.String())
}

func TestCSVKeepsNumbersAndDefusesFormulas(t *testing.T) {
	var out strings.Builder
	table := ui.NewTable()
	table.Row("-4.5", "=1+1", " @SUM(A1)", "-1+2", "\t=2", `a,"b"`, "")
	require.NoError(t, (&ui.Streams{Out: &out}).CSV(table))
	require.Equal(t, `-4.5,'=1+1,' @SUM(A1),'-1+2,\t=2,"a,""b""",`+"\n", out.String())
}

func TestSpansKeepTheirTwoLargestUnits(t *testing.T) {
	for want, span := range map[string]time.Duration{
		"0s": 0, "59s": 59 * time.Second, "5m": 5 * time.Minute, "4m15s": 255 * time.Second,
		"1h": time.Hour + time.Second, "3d2h": 74*time.Hour + time.Minute,
	} {
		require.Equal(t, want, ui.Span(span))
	}
}

func TestQuestionsNeedATerminal(t *testing.T) {
	streams := &ui.Streams{In: strings.NewReader("yes\n")}
	_, err := streams.Confirm("Go on?")
	require.ErrorIs(t, err, ui.ErrNoTerminal)
	_, err = streams.Secret("Password")
	require.ErrorIs(t, err, ui.ErrNoTerminal)
}
