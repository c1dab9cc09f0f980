package workbench

import (
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// guard keeps other web sites away. A foreign Host is how DNS rebinding reaches a
// local server, and a foreign Origin is another site's page calling it.
//
// A server that listens beyond loopback answers to any IP address, since an
// address cannot be rebound.
func guard(next http.Handler, hosts []string, anyAddress bool) http.Handler {
	isOurs := func(hostPort string) bool {
		host := (&url.URL{Host: hostPort}).Hostname()
		if address, err := netip.ParseAddr(host); err == nil && (address.IsLoopback() || anyAddress) {
			return true
		}
		return slices.ContainsFunc(append([]string{"localhost"}, hosts...), func(name string) bool { return strings.EqualFold(name, host) })
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", // the editor makes its own style sheet
			"default-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:; "+
				"frame-ancestors 'none'; base-uri 'none'; form-action 'none'")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-store")
		switch {
		case !isOurs(r.Host):
			refuse(w, statusError(http.StatusForbidden, "this server does not answer to that host name"))
		case isCrossOrigin(r):
			refuse(w, statusError(http.StatusForbidden, "requests from other sites are refused"))
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// isCrossOrigin is the standard check, which lets a GET through. Here one that a script
// of another site makes is refused as well, and only a followed link is not.
func isCrossOrigin(r *http.Request) bool {
	checked := *r
	if r.Header.Get("Origin") != "" {
		checked.Method = http.MethodPost
	}
	return new(http.CrossOriginProtection).Check(&checked) != nil
}
