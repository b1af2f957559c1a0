// Package console holds the web page that shows agents from the chain alone. The page's source is in
// web/console; this package gives it a network, and serves it or writes it out.
package console

//go:generate go run ./generate ../../web/console

import (
	"bytes"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"html/template"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/internal/deployment"

	vane "github.com/vane/vane/sdk"
)

const indexName = "index.html"

var (
	//go:embed assets/index.html
	indexTemplate string
	//go:embed assets/console.gen.js
	script []byte
	//go:embed assets/console.gen.css
	stylesheet []byte
	//go:embed assets/icon.svg
	icon []byte
)

// policyHost is what a Content-Security-Policy can name, which leaves out IPv6 addresses.
var policyHost = regexp.MustCompile(`^[A-Za-z0-9.-]+(:\d+)?$`)

// ErrEndpoint is an RPC URL that a browser could not use.
var ErrEndpoint = errors.New("a page can use only an http or https endpoint at a name or an IPv4 address, with no password in it")

// Home is what the page shows when its address names nothing: the agent, else the owner's agents, else the hub.
type Home struct {
	Agent common.Address `json:"agent,omitzero"`
	Owner common.Address `json:"owner,omitzero"`
}

// config is Config in web/console/config.ts. It holds only what cannot change on the chain.
type config struct {
	Network    vane.Network     `json:"network"`
	RealMoney  bool             `json:"real_money"`
	Deployment *vane.Deployment `json:"deployment"`
	Bonds      common.Address   `json:"bonds"`

	Home Home `json:"home"`
}

// Site is the console for one network.
type Site struct {
	files  map[string][]byte
	policy string
}

// New makes the console for a client's network. The addresses of the deployment are found now and written
// into the page, which saves every visitor the round trips.
func New(ctx context.Context, client *vane.Client, home Home) (*Site, error) {
	network := client.Network()
	policy, err := contentPolicy(network.RPCURLs)
	if err != nil {
		return nil, err
	}
	found, err := client.Deployment(ctx)
	if err != nil {
		return nil, err
	}
	var index bytes.Buffer
	err = template.Must(template.New(indexName).Parse(indexTemplate)).Execute(&index, map[string]any{
		"Policy": policy,
		"Config": config{
			Network: client.Network(), RealMoney: client.Network().RealMoney(), Deployment: found, Home: home,
			Bonds: deployment.Bonds(found.Deployer, found.Implementation).Address,
		},
	})
	files := map[string][]byte{indexName: index.Bytes(), "console.js": script, "console.css": stylesheet, "icon.svg": icon}
	return &Site{files, policy}, err
}

// contentPolicy lets the page load its own files and reach the endpoints, and do nothing else.
func contentPolicy(endpoints []string) (string, error) {
	var origins []string
	for _, endpoint := range endpoints {
		u, err := url.Parse(endpoint)
		if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.User != nil || !policyHost.MatchString(u.Host) {
			return "", ErrEndpoint
		}
		origins = append(origins, u.Scheme+"://"+u.Host)
	}
	return "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src " + strings.Join(origins, " ") +
		"; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'", nil
}

// Write puts the site's files in a directory, which it makes if need be. It replaces an earlier console,
// but not another page.
func (s *Site) Write(dir string) error {
	index := filepath.Join(dir, indexName)
	if old, err := os.ReadFile(index); err == nil && !bytes.Contains(old, []byte(`<script type="application/json" id="config">{"network":`)) {
		return fmt.Errorf("%s is not a console, so it is left as it is; choose another directory", index)
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	for name, content := range s.files {
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o644); err != nil {
			return err
		}
	}
	return nil
}
