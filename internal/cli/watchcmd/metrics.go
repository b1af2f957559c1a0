package watchcmd

import (
	"cmp"
	"net"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/ui"
	vane "github.com/vane/vane/sdk"
)

// metrics is a Prometheus collector of the last poll. An agent that could not be read has no series.
type metrics struct {
	last atomic.Pointer[poll]
}

type poll struct {
	statuses []*vane.Status
	complete bool
}

func (m *metrics) record(statuses []*vane.Status, complete bool) {
	m.last.Store(&poll{statuses, complete})
}

// Describe implements prometheus.Collector. The series vary, so it describes none.
func (*metrics) Describe(chan<- *prometheus.Desc) {}

// Collect implements prometheus.Collector.
func (m *metrics) Collect(out chan<- prometheus.Metric) {
	last := cmp.Or(m.last.Load(), &poll{})
	emit := func(name, help string, value float64, labels prometheus.Labels) {
		kind := prometheus.GaugeValue
		if strings.HasSuffix(name, "_total") {
			kind = prometheus.CounterValue
		}
		out <- prometheus.MustNewConstMetric(prometheus.NewDesc("vane_"+name, help, nil, labels), kind, value)
	}
	emit("up", "Whether the last poll read every agent.", flag(last.complete), nil)
	for _, s := range last.statuses {
		agent := prometheus.Labels{"agent": s.Agent.Hex(), "name": ui.Safe(s.Name)}
		for _, series := range []struct {
			name, help string
			value      float64
		}{
			{"healthy", "Whether the agent needs no attention.", flag(s.Healthy())},
			{"cash", "Collateral held.", s.Cash.Float()},
			{"escrow", "Collateral in resting orders.", s.Escrow.Float()},
			{"positions", "Open positions, at cost.", s.Positions.Float()},
			{"equity", "Cash, escrow and positions.", s.Equity.Float()},
			{"realized_pnl", "The realised result.", s.RealizedPnL.Float()},
			{"gas_credit", "Coins of gas credit.", s.GasCredit.Float()},
			{"runway_seconds", "How long the gas credit lasts.", s.RunwayDays * 24 * 60 * 60},
			{"chain_time_seconds", "The time of the block that was read.", float64(s.Time.Unix())},
			{"last_wake_seconds", "The time of the last wake.", float64(max(s.LastWake.Unix(), 0))},
			{"gas_spent_total", "Coins spent on wakes.", s.GasSpent.Float()},
			{"wakes_total", "Wakes.", float64(s.Wakes)},
			{"fills_total", "Fills.", float64(s.Fills)},
			{"redemptions_total", "Redemptions.", float64(s.Redemptions)},
		} {
			emit(series.name, series.help, series.value, agent)
		}
		for _, state := range []vane.State{vane.StateIdle, vane.StateArmed, vane.StateWindingDown, vane.StateHalted, vane.StateStalled} {
			emit("state", "Whether the agent is in this state.", flag(s.State == state),
				prometheus.Labels{"agent": agent["agent"], "name": agent["name"], "state": string(state)})
		}
	}
}

func flag(set bool) float64 {
	if set {
		return 1
	}
	return 0
}

// serve answers /metrics until stop is called.
func (m *metrics) serve(address string) (url string, stop func(), err error) {
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		host, port = "", address
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(cmp.Or(host, "127.0.0.1"), port))
	if err != nil {
		return "", nil, app.Usagef("--metrics: %w", err)
	}
	registry, mux := prometheus.NewRegistry(), http.NewServeMux()
	registry.MustRegister(m)
	mux.Handle("GET /metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{}))
	server := &http.Server{Handler: mux, ReadTimeout: 10 * time.Second, WriteTimeout: 10 * time.Second}
	go func() { _ = server.Serve(listener) }() // it returns when stopped
	return "http://" + listener.Addr().String() + "/metrics", func() { _ = server.Close() }, nil
}
