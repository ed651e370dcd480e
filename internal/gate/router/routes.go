package router

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/scopegate/scopegate/sdk/api"
)

// route assigns a bundle to the requests that match a host and a path prefix. An empty host or path matches any request.
type route struct {
	host       string
	path       string
	bundleName string
}

// parseRoutes parses Config.Routes. It returns the routes in matching order: routes with a host first, then by descending path length.
func parseRoutes(bundlesByPattern map[string]string) ([]route, error) {
	var routes []route
	for _, pattern := range slices.Sorted(maps.Keys(bundlesByPattern)) {
		host, path, _ := strings.Cut(pattern, "/")
		parsed := route{host: strings.ToLower(host), path: strings.TrimSuffix("/"+path, "/"), bundleName: bundlesByPattern[pattern]}
		isDuplicate := slices.ContainsFunc(routes, func(other route) bool { return other.host == parsed.host && other.path == parsed.path })
		switch {
		case pattern == "" || strings.ContainsAny(pattern, "*? ") || strings.Contains(host, ":"):
			return nil, fmt.Errorf("each pattern must be a /path, host or host/path with no port, space or wildcard, but one is %q", pattern)
		case parsed.bundleName == "":
			return nil, fmt.Errorf("the pattern %q has an empty bundle name", pattern)
		case isDuplicate:
			return nil, fmt.Errorf("the pattern %q has the same host and path as another pattern; remove one", pattern)
		}
		routes = append(routes, parsed)
	}
	slices.SortFunc(routes, func(left, right route) int {
		return cmp.Or(len(right.host)-len(left.host), len(right.path)-len(left.path))
	})
	return routes, nil
}

// BuildEnvelope returns the bundle name and the trace headers for the sidecar calls of request.
// The name comes from the first matching route, or else from Config.Bundle.
func (r *Router) BuildEnvelope(request Request) api.Envelope {
	host, _, _ := strings.Cut(request.Host, ":")
	host = strings.TrimSuffix(host, ".")
	for _, route := range r.routes {
		matchesHost := route.host == "" || strings.EqualFold(route.host, host)
		if matchesHost && hasPathPrefix(request.GetPath(), route.path) {
			return api.Envelope{Bundle: route.bundleName, Trace: request.Trace}
		}
	}
	return api.Envelope{Bundle: r.config.Bundle, Trace: request.Trace}
}

// BuildQueryEnvelope returns the bundle name and the trace headers for the sidecar calls of query.
func (r *Router) BuildQueryEnvelope(query api.Query) api.Envelope {
	return api.Envelope{Bundle: cmp.Or(query.Bundle, r.config.Bundle), Trace: query.Trace}
}

// hasPathPrefix reports whether path is prefix or one of its subpaths. It compares whole path segments.
func hasPathPrefix(path, prefix string) bool {
	subpath, hasPrefix := strings.CutPrefix(path, strings.TrimSuffix(prefix, "/"))
	return hasPrefix && (subpath == "" || subpath[0] == '/')
}
