package hostile

import (
	"flag"
	"maps"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// TestMain makes the default run short and repeatable. Flags on the command line come later, and so win.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "12", "rapid.steps": "15", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

// machine runs one story on two chains with the same seed. What the owner, traders and the venue do happens
// on both. The hub's other users exist on the crowded chain alone, so any difference is their doing.
type machine struct {
	crowded, alone *world
	// last is the neighbours' latest action, which they may repeat in every block.
	last func(*world)
}

type actions = map[string]func(*machine, *rapid.T)

var (
	trading = actions{
		"order": (*machine).order, "quote": (*machine).quote, "sweep": (*machine).sweep, "transfer": (*machine).transfer,
	}
	troubles = actions{
		"top up": (*machine).topUp, "dust": (*machine).dust, "fee spike": (*machine).feeSpike,
		"long logs": (*machine).longLogs, "venue fault": (*machine).venueFault,
	}
	neighbours = actions{
		"join": (*machine).join, "manage": (*machine).manage, "settle": (*machine).settle,
		"supply": (*machine).supply, "offer": (*machine).offer, "repeat": (*machine).repeat, "forge": (*machine).forge,
	}
)

// The first two tests each press on one contract. The third lets everything happen.

func TestAnHonestAgentAmongTraders(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		story := drawSetting(t)
		story.Strategy, story.Credit, story.Series = "", 20, story.Series[:1]
		play(t, story, actions{"wait": (*machine).pause, "order": (*machine).order}, trading)
	})
}

func TestAnHonestAgentAmongNeighbours(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		story := drawSetting(t)
		story.Strategy = "fixed"
		play(t, story, actions{"wait": (*machine).wait, "join": (*machine).join}, neighbours, troubles)
	})
}

func TestAnHonestAgentAmongEverybody(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		play(t, drawSetting(t), actions{"pause": (*machine).pause, "wait": (*machine).wait}, trading, neighbours, troubles)
	})
}

// play runs one story. It uses only some of the optional actions, so that rare combinations come up often.
func play(t *rapid.T, story setting, always actions, optional ...actions) {
	m := &machine{crowded: newWorld(story), alone: newWorld(story)}
	steps := map[string]func(*rapid.T){"": m.checkRunning}
	for i, group := range append([]actions{always}, optional...) {
		for _, name := range slices.Sorted(maps.Keys(group)) {
			if i == 0 || rapid.Bool().Draw(t, "uses "+name) {
				steps[name] = func(t *rapid.T) { group[name](m, t) }
			}
		}
	}
	t.Repeat(steps)

	m.both((*world).windDown)
	m.checkRunning(t)
	m.checkEnded(t)
}

func (m *machine) both(action func(*world)) {
	action(m.crowded)
	action(m.alone)
	m.alignClocks()
}

func (m *machine) asNeighbour(action func(*world)) {
	m.last = action
	action(m.crowded)
	m.alignClocks()
}

// alignClocks is needed because each transaction takes a block.
func (m *machine) alignClocks() {
	m.alone.until(m.crowded.Now())
	m.crowded.until(m.alone.Now())
}

func oneOf[T any](t *rapid.T, label string, values ...T) T {
	t.Helper()
	return rapid.SampledFrom(values).Draw(t, label)
}
