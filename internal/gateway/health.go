package gateway

import (
	"context"
	"encoding/json"
	"net/http"
	"sync/atomic"
	"time"

	"golang.org/x/sync/singleflight"
)

const (
	healthTimeout = 5 * time.Second
	// healthLifetime is how long one check answers all who ask. That bounds the cost of /health, so it needs no
	// rate limit, which others could use up.
	healthLifetime = time.Second
)

// healthCache shares one check between requests.
type healthCache struct {
	running singleflight.Group
	last    atomic.Pointer[healthReport]
}

type healthReport struct {
	checkedAt time.Time
	status    int
	body      []byte
}

func (s *Shared) serveHealth(w http.ResponseWriter, r *http.Request) {
	_, _, _ = s.health.running.Do("", func() (any, error) { // the result is in last
		if last := s.health.last.Load(); last == nil || s.config.Now().Sub(last.checkedAt) >= healthLifetime {
			s.health.last.Store(s.checkHealth(context.WithoutCancel(r.Context())))
		}
		return nil, nil
	})
	report := s.health.last.Load()
	write(w, report.status, report.body)
}

func (s *Shared) checkHealth(ctx context.Context) *healthReport {
	ctx, cancel := context.WithTimeout(ctx, healthTimeout)
	defer cancel()
	head, chainErr := s.chain.Head(ctx)
	storeCtx, cancel := context.WithTimeout(context.WithoutCancel(ctx), healthTimeout) // a slow node must not fail the store
	defer cancel()
	storeErr := s.config.Store.CheckWritable(storeCtx)

	health := map[string]any{"status": "ok", "version": s.config.Version, "block": head.Block, "timestamp": head.Time}
	report := &healthReport{checkedAt: s.config.Now(), status: http.StatusOK}
	for part, err := range map[string]error{"store": storeErr, "chain": chainErr} {
		if health[part] = "ok"; err != nil {
			s.config.Log.ErrorContext(ctx, "a health check failed", "part", part, "error", err)
			health[part], health["status"], report.status = "failing", "failing", http.StatusServiceUnavailable
		}
	}
	report.body, _ = json.Marshal(health) // it holds only text and numbers
	return report
}
