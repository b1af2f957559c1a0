package safehttp

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// destination is an entry of the allowlist. An empty port stands for 80 and 443.
type destination struct{ host, port string }

var hostName = regexp.MustCompile(`^[a-z0-9_]([a-z0-9_.-]*[a-z0-9])?$`)

func parseDestination(entry string) (destination, error) {
	host, port, err := net.SplitHostPort(entry)
	if err != nil {
		host, port = strings.Trim(entry, "[]"), ""
	}
	host = canonical(host)
	_, notAddress := netip.ParseAddr(host)
	number, _ := strconv.ParseUint(port, 10, 32)
	if notAddress != nil && !hostName.MatchString(host) || port != "" && port != "*" && (number == 0 || number > 65535) {
		return destination{}, fmt.Errorf("%q is not host, host:port or host:*", entry)
	}
	return destination{host, port}, nil
}

func canonical(host string) string {
	if ip, err := netip.ParseAddr(host); err == nil {
		return ip.Unmap().String()
	}
	return strings.TrimSuffix(strings.ToLower(host), ".")
}

func (c *Client) check(target *url.URL) error {
	usualPort, ok := map[string]string{"http": "80", "https": "443"}[target.Scheme]
	if !ok {
		return fmt.Errorf("%w: the URL must start with http:// or https://", ErrForbidden)
	}
	host, port := canonical(target.Hostname()), cmp.Or(target.Port(), usualPort)
	if !slices.ContainsFunc(c.allowed, func(d destination) bool {
		return d.host == host && (d.port == port || d.port == "*" || d.port == "" && (port == "80" || port == "443"))
	}) {
		return fmt.Errorf("%w: %q is not on the allowlist", ErrForbidden, net.JoinHostPort(host, port))
	}
	if ip, err := netip.ParseAddr(host); err == nil && scopeOf(ip) == barred {
		return fmt.Errorf("%w: %s is a reserved address", ErrForbidden, ip)
	}
	return nil
}

// resolve returns the addresses of a listed host, or an error if any of them may not be reached.
func (c *Client) resolve(ctx context.Context, host string) ([]netip.Addr, error) {
	if ip, err := netip.ParseAddr(host); err == nil {
		return []netip.Addr{ip}, nil
	}
	addresses, err := c.options.Resolver.LookupNetIP(ctx, "ip", host)
	if err != nil {
		return nil, err
	}
	for _, ip := range addresses {
		inside := c.options.PrivateNames || host == "localhost" && ip.Unmap().IsLoopback()
		if scope := scopeOf(ip); scope == barred || scope == private && !inside {
			return nil, fmt.Errorf("%w: %s resolves to %s, which is not a public address", ErrForbidden, host, ip.Unmap())
		}
	}
	return addresses, nil
}

type scope int

const (
	public scope = iota
	private
	barred
)

var (
	carrierNAT = netip.MustParsePrefix("100.64.0.0/10")
	globalV6   = netip.MustParsePrefix("2000::/3")
	// Ranges that are never a server: reserved ones, tunnels that wrap an IPv4 address, and the
	// metadata services that are not link-local.
	reserved = prefixes("0.0.0.0/8", "192.0.0.0/24", "198.18.0.0/15", "240.0.0.0/4", "2001::/23", "2002::/16",
		"100.100.100.200/32", "168.63.129.16/32", "fd00:ec2::/32", "fd20:ce::254/128")
)

func prefixes(texts ...string) (list []netip.Prefix) {
	for _, text := range texts {
		list = append(list, netip.MustParsePrefix(text))
	}
	return list
}

func scopeOf(ip netip.Addr) scope {
	ip = ip.Unmap()
	switch {
	case ip.Zone() != "" || slices.ContainsFunc(reserved, func(p netip.Prefix) bool { return p.Contains(ip) }):
		return barred
	case ip.IsLoopback() || ip.IsPrivate() || carrierNAT.Contains(ip):
		return private
	case !ip.IsGlobalUnicast() || ip.Is6() && !globalV6.Contains(ip):
		return barred
	}
	return public
}
