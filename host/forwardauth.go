package host

import (
	"cmp"
	"net/http"

	"github.com/scopegate/scopegate/internal/gate/router"
	"github.com/scopegate/scopegate/sdk/api"
)

// ForwardAuthPath is the path at which scopegate serve mounts HandleForwardAuth.
const ForwardAuthPath = "/v1/forward-auth"

// A forward-auth gateway describes the client's request in these headers.
const (
	headerForwardedMethod = "X-Forwarded-Method"
	headerForwardedHost   = "X-Forwarded-Host"
	headerForwardedURI    = "X-Forwarded-Uri"
)

// HandleForwardAuth is the handler for a gateway that forwards a request after any 2xx response, such as Traefik or APISIX.
// request must have the client's body, with the client's method, host and URI in X-Forwarded-* headers. Status 200 tells
// the gateway to forward the request with the response's x-scope-* headers. A refusal has status 403.
func (g *Gate) HandleForwardAuth(writer http.ResponseWriter, request *http.Request) {
	original := request.WithContext(request.Context())
	original.Method = cmp.Or(request.Header.Get(headerForwardedMethod), request.Method)
	original.Host = cmp.Or(request.Header.Get(headerForwardedHost), request.Host)
	original.RequestURI = cmp.Or(request.Header.Get(headerForwardedURI), request.RequestURI)
	shouldForward := g.checkRequestCopy(writer, original, http.StatusForbidden)
	if shouldForward {
		writer.WriteHeader(http.StatusOK)
	}
}

func isForwardAuthRequest(request *http.Request) bool {
	return request.Header.Get(headerForwardedMethod) != "" && request.Header.Get(headerForwardedURI) != ""
}

// GetForwardAuthFallback returns the verdict headers for a forward-auth request that the server rejected before
// HandleForwardAuth could read it, and whether the request should be forwarded to the bot.
func (g *Gate) GetForwardAuthFallback(decision api.Decision) (headers [][2]string, shouldForward bool) {
	config := g.router.Config()
	if config.Mode == router.Shadow {
		return nil, true
	}
	if config.FailClosed && decision.Verdict == api.Unavailable {
		return nil, false
	}
	return router.Outcome{Decision: decision}.BuildHeaders(), true
}
