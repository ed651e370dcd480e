package httpserver

import (
	"net/http"

	"github.com/valyala/fasthttp"

	"github.com/scopegate/scopegate/sdk/api"
)

// ForwardAuthGate is the gate behind the forward-auth endpoint. A host.Gate implements it.
type ForwardAuthGate interface {
	HandleForwardAuth(http.ResponseWriter, *http.Request)
	GetForwardAuthFallback(api.Decision) (headers [][2]string, shouldContinue bool)
}

// MountForwardAuth mounts gate at path. A request with a wrong token or an oversized body gets status 200 and
// an unscored verdict, because Traefik and APISIX would send any error status to the client.
func (s *Server) MountForwardAuth(path string, gate ForwardAuthGate) {
	s.mountSubtreeWithFallback(path, http.HandlerFunc(gate.HandleForwardAuth), func(request *fasthttp.RequestCtx, rejected *rejection) int {
		headers, shouldContinue := gate.GetForwardAuthFallback(convertRejection(rejected))
		if !shouldContinue {
			return http.StatusServiceUnavailable
		}
		for _, header := range headers {
			request.Response.Header.Set(header[0], header[1])
		}
		return http.StatusOK
	})
}

// convertRejection returns the decision that the other hosts report for the same cause.
func convertRejection(rejected *rejection) api.Decision {
	switch rejected {
	case rejectionUnauthorized:
		return api.Decision{Verdict: api.Unavailable, Reason: api.ReasonSidecarUnauthorized}
	case rejectionTooLarge:
		return api.Decision{Verdict: api.Skipped, Reason: api.ReasonTooLarge}
	case rejectionBuffersFull:
		return api.Decision{Verdict: api.Skipped, Reason: api.ReasonBuffersFull}
	}
	return api.Decision{Verdict: api.Skipped, Reason: api.ReasonMalformed}
}
