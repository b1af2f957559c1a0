package console_test

import (
	"bytes"
	"compress/gzip"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/vane/vane/internal/console"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
)

func TestSite(t *testing.T) {
	w := newFixture(t, devnet.Options{})
	get := func(site *console.Site, url string) *httptest.ResponseRecorder {
		answer := httptest.NewRecorder()
		site.ServeHTTP(answer, httptest.NewRequest(http.MethodGet, url, nil))
		return answer
	}
	build := func(name, endpoint string) (*console.Site, error) {
		network := vane.Devnet()
		network.Name, network.RPCURLs = name, []string{endpoint}
		return console.New(t.Context(), vane.NewClient(w.Client().Client(), network), console.Home{})
	}

	t.Run("is under 200 KB gzipped", func(t *testing.T) {
		dir := t.TempDir()
		require.NoError(t, w.site.Write(dir))
		var packed bytes.Buffer
		zip := gzip.NewWriter(&packed)
		files, err := filepath.Glob(dir + "/*")
		require.NoError(t, err)
		for _, file := range files {
			_, err = zip.Write(get(w.site, "http://localhost/"+filepath.Base(file)).Body.Bytes())
			require.NoError(t, err)
		}
		require.NoError(t, zip.Close())
		t.Log(packed.Len(), "bytes")
		require.Less(t, packed.Len(), 200_000)
	})
	t.Run("may reach its endpoint alone, and cannot be framed", func(t *testing.T) {
		answer := get(w.site, "http://127.0.0.1:8640/")
		require.Regexp(t, "^default-src 'none'; .*connect-src "+w.Node.URL+";.*frame-ancestors 'none'$", answer.Header().Get("Content-Security-Policy"))
		require.Contains(t, answer.Body.String(), "connect-src "+w.Node.URL+";", "a static host sends no such header")
		require.NotContains(t, answer.Body.String(), "unsafe-")
	})
	t.Run("answers only under a loopback name", func(t *testing.T) {
		require.Equal(t, http.StatusForbidden, get(w.site, "http://rebound.invalid:8640/").Code)
	})
	t.Run("keeps a network's name inside its settings", func(t *testing.T) {
		site, err := build("</script><h1>", w.Node.URL)
		require.NoError(t, err)
		require.NotContains(t, get(site, "http://localhost/").Body.String(), "<h1>")
	})
	t.Run("refuses endpoints that a page cannot use", func(t *testing.T) {
		for _, endpoint := range []string{"ws://127.0.0.1:1", "http://me:secret@127.0.0.1:1", "http://a;script-src", "http://[::1]:1"} {
			_, err := build("devnet", endpoint)
			require.ErrorIs(t, err, console.ErrEndpoint, endpoint)
		}
	})
	t.Run("replaces an earlier console but no other page", func(t *testing.T) {
		dir := t.TempDir()
		require.NoError(t, w.site.Write(dir))
		require.NoError(t, w.site.Write(dir))
		require.NoError(t, os.WriteFile(dir+"/index.html", []byte("mine"), 0o600))
		require.ErrorContains(t, w.site.Write(dir), "is not a console")
	})
}
