package host

import (
	"context"
	"io"
	"net/http"
	"slices"
	"strings"

	"github.com/scopegate/scopegate/internal/gate/router"
	"github.com/scopegate/scopegate/sdk/api"
)

// Check is the handler for a gateway that sends a copy of each request for authorization, as Envoy's HTTP ext_authz filter does.
// r.RequestURI must be the URI of the client's request.
//
// Status 200 tells the gateway to forward the request with the response's x-scope-* headers. The gateway must send any
// other response to the client; a refusal has status 203. A forward-auth gateway would treat 203 as approval, so Check
// delegates its requests to HandleForwardAuth.
func (g *Gate) Check(w http.ResponseWriter, r *http.Request) {
	if isForwardAuthRequest(r) {
		g.HandleForwardAuth(w, r)
		return
	}
	shouldForward := g.checkRequestCopy(w, r, http.StatusNonAuthoritativeInfo)
	if !shouldForward {
		return
	}
	// Envoy overwrites only the headers that this response sets. It must remove the others, which a client may have spoofed.
	unsetNames := slices.DeleteFunc(slices.Clone(api.Headers), func(name string) bool { return w.Header().Get(name) != "" })
	w.Header().Set("x-envoy-auth-headers-to-remove", strings.Join(unsetNames, ","))
	w.WriteHeader(http.StatusOK)
}

// checkRequestCopy decides on a gateway's copy of a request. If the request should be forwarded to the bot, it only sets
// the verdict headers on w. Otherwise it writes the client's response, with refusalStatus instead of 200.
func (g *Gate) checkRequestCopy(w http.ResponseWriter, r *http.Request, refusalStatus int) (shouldForward bool) {
	request, skipReason := g.readRequestCopy(r)
	if g.router.Config().Mode == router.Shadow {
		g.decideInBackground(context.WithoutCancel(r.Context()), request, skipReason)
		return true
	}
	outcome := g.decideRequest(r.Context(), request, skipReason)
	g.reportOutcome(request, outcome)
	if response := outcome.Response; response != nil {
		if response.Status == http.StatusOK {
			response.Status = refusalStatus
		}
		writeResponse(w, response)
		return false
	}
	// The gateway does not send the bot's response here, so the turn is recorded without it, and no body can be rewritten.
	if action := outcome.ResponseAction; action != nil && !action.RewritesBody() {
		g.engine.processResponse(r.Context(), action, router.BotResponse{})
	}
	outcome.ResponseAction = nil // Otherwise BuildHeaders would add an Accept-Encoding header for the rewrite.
	setHeaders(w.Header(), outcome.BuildHeaders())
	return true
}

// readRequestCopy converts r and reads its body, or returns the reason to skip it. It clones the strings of r, because
// the server may reuse their memory while a shadow mode decision is still running.
func (g *Gate) readRequestCopy(r *http.Request) (router.Request, api.Reason) {
	cloneHeader := func(name string) string { return strings.Clone(r.Header.Get(name)) }
	request := newRouterRequest(r, strings.Clone(r.RequestURI), cloneHeader)
	if skipReason := g.router.FilterRequest(request); skipReason != "" {
		return request, skipReason
	}
	if r.Header.Get("x-envoy-auth-partial-body") == "true" {
		return request, api.ReasonTooLarge
	}
	maxBodyBytes := int64(g.router.Config().MaxBodyBytes)
	body, err := io.ReadAll(io.LimitReader(r.Body, maxBodyBytes+1))
	request.Body = body
	if err != nil {
		return request, api.ReasonMalformed
	}
	return request, ""
}
