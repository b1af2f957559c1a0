package console_test

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"

	"github.com/stretchr/testify/require"
)

var pageSettings = regexp.MustCompile(`id="config">(.*)</script>`)

// probe runs the page's TypeScript in Node, against the fixture's chain.
type probe struct {
	*fixture
	questions *json.Encoder
	answers   *json.Decoder
}

func (w *fixture) startProbe() *probe {
	const esbuild = "../../node_modules/.bin/esbuild"
	if _, err := exec.LookPath(esbuild); err != nil {
		require.NotEqual(w, "true", os.Getenv("CI"), "esbuild is missing")
		w.Skip("esbuild is missing: run scripts/install")
	}
	bundle := filepath.Join(w.TempDir(), "probe.cjs")
	output, err := exec.Command(esbuild, "../../web/console/testing/probe.ts", "--bundle", "--format=cjs", "--outfile="+bundle).CombinedOutput()
	require.NoError(w, err, "%s", output)

	index := httptest.NewRecorder()
	w.site.ServeHTTP(index, httptest.NewRequest(http.MethodGet, "http://localhost/", nil))
	node := exec.CommandContext(w.Context(), "node", "testdata/probe.cjs", bundle, pageSettings.FindStringSubmatch(index.Body.String())[1])
	node.Stderr = w.Output()
	in, err := node.StdinPipe()
	require.NoError(w, err)
	out, err := node.StdoutPipe()
	require.NoError(w, err)
	require.NoError(w, node.Start())
	w.Cleanup(func() { _ = node.Wait() }) // the end of the test's context has stopped it
	return &probe{w, json.NewEncoder(in), json.NewDecoder(out)}
}

// try puts one of the questions in probe.ts. It gives the answer as JSON, or the message that the page would show.
func (p *probe) try(question string, argument any) (answer, refusal string) {
	p.Helper()
	require.NoError(p, p.questions.Encode(map[string]any{"question": question, "argument": argument}))
	var reply struct {
		Answer  json.RawMessage
		Refusal string
	}
	require.NoError(p, p.answers.Decode(&reply))
	require.NotContains(p, reply.Refusal, "could not make sense", "%s of %v", question, argument)
	return string(reply.Answer), reply.Refusal
}

// text puts a question whose answer is a string.
func (p *probe) text(question string, argument any) (text string) {
	p.Helper()
	answer, refusal := p.try(question, argument)
	require.Empty(p, refusal)
	require.NoError(p, json.Unmarshal([]byte(answer), &text))
	return text
}
