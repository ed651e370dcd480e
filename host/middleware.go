package host

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/scopegate/scopegate/internal/gate/router"
	"github.com/scopegate/scopegate/sdk/api"
)

// Middleware returns a handler that runs the gate before bot. bot receives each request with its complete body, and with
// the verdict in the x-scope-* headers except in shadow mode. In reply mode, bot is not called for a refused message.
func (g *Gate) Middleware(bot http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, original *http.Request) {
		r := cloneWithoutScopeHeaders(original)
		request := newRouterRequest(r, r.URL.RequestURI(), r.Header.Get)
		var outcome router.Outcome
		if g.router.Config().Mode == router.Shadow {
			g.scheduleShadowDecision(r, request)
		} else {
			outcome = g.decideAndSetHeaders(r, request)
		}
		if outcome.Response != nil {
			writeResponse(w, outcome.Response)
			return
		}
		if r.Trailer != nil {
			copyTrailersAtEOF(r, original)
		}
		if verdictHeaders := g.router.BuildResponseHeaders(outcome.Decision); verdictHeaders != nil {
			writer := &verdictHeaderWriter{ResponseWriter: w, verdictHeaders: verdictHeaders}
			defer writer.setVerdictHeaders() // The server sends the headers after bot returns, if bot wrote nothing.
			w = writer
		}
		if outcome.ResponseAction != nil {
			g.serveWithResponseAction(w, r, bot, outcome.ResponseAction)
		} else {
			bot.ServeHTTP(w, r)
		}
	})
}

// newRouterRequest converts r, without its body, to the router's type. target is the request path with its query string.
func newRouterRequest(r *http.Request, target string, getHeader func(name string) string) router.Request {
	request := router.NewRequest(r.Method, target, getHeader, r.ContentLength, time.Now())
	request.Host = strings.Clone(r.Host) // The server may reuse the memory of r before a shadow mode decision finishes.
	return request
}

// decideAndSetHeaders buffers the body of r, decides on it, and sets the x-scope-* headers of r.
func (g *Gate) decideAndSetHeaders(r *http.Request, request router.Request) router.Outcome {
	skipReason := g.router.FilterRequest(request)
	if skipReason == "" {
		reservation := g.router.NewBufferReservation(request)
		defer reservation.ReleaseBytes()
		r.Body, request.Body, skipReason = prefetchBody(r.Body, reservation.ReserveBytes, g.router.GetBodyTimeout())
	}
	outcome := g.decideRequest(r.Context(), request, skipReason)
	if errors.Is(r.Context().Err(), context.Canceled) {
		// The client has disconnected. A normal return would make the server send status 200 although the bot was not called.
		panic(http.ErrAbortHandler)
	}
	g.reportOutcome(request, outcome)
	setHeaders(r.Header, outcome.BuildHeaders())
	return outcome
}

// scheduleShadowDecision wraps the body of r, so that the gate decides on a copy after the bot has read the body to EOF.
func (g *Gate) scheduleShadowDecision(r *http.Request, request router.Request) {
	if skipReason := g.router.FilterRequest(request); skipReason != "" {
		g.reportOutcome(request, router.NewSkippedOutcome(skipReason))
		return
	}
	reservation := g.router.NewBufferReservation(request)
	body := &observedBody{ReadCloser: r.Body, reserve: reservation.ReserveBytes}
	bodyTimer := time.AfterFunc(g.router.GetBodyTimeout(), func() {
		body.abortBuffering(api.ReasonSlowBody)
		reservation.ReleaseBytes()
	})
	ctx := context.WithoutCancel(r.Context())
	body.onEOF = func(content []byte, skipReason api.Reason) {
		bodyTimer.Stop()
		reservation.ReleaseBytes() // decideInBackground makes a new reservation.
		request.Body = content
		g.decideInBackground(ctx, request, skipReason)
	}
	r.Body = body
}

// decideInBackground decides on request in a new goroutine, and only reports the outcome.
func (g *Gate) decideInBackground(ctx context.Context, request router.Request, skipReason api.Reason) {
	reservation := g.router.NewBufferReservation(request)
	skipReason = cmp.Or(skipReason, reservation.ReserveBytes(len(request.Body)))
	g.backgroundTasks.Go(func() {
		defer reservation.ReleaseBytes()
		g.reportOutcome(request, g.decideRequest(ctx, request, skipReason))
	})
}

func writeResponse(w http.ResponseWriter, response *router.Response) {
	setHeaders(w.Header(), response.Headers)
	w.WriteHeader(response.Status)
	_, _ = w.Write(response.Body) // Write fails only if the client has disconnected.
}
