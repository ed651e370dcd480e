package host

import (
	"bufio"
	"cmp"
	"context"
	"net"
	"net/http"
	"strconv"
	"sync"

	"github.com/scopegate/scopegate/internal/gate/router"
)

// serveWithResponseAction calls bot and applies action to its response, either to rewrite the body or to record the turn.
func (g *Gate) serveWithResponseAction(w http.ResponseWriter, r *http.Request, bot http.Handler, action *router.ResponseAction) {
	capture := &responseCapture{ResponseWriter: w, isBuffering: action.RewritesBody()}
	if action.Record != nil && !capture.isBuffering {
		capture.onComplete = sync.OnceFunc(func() { g.recordTurnInBackground(r.Context(), action, capture.getResponse()) })
		defer capture.onComplete() // The turn is recorded even if bot aborts the response.
	}
	bot.ServeHTTP(capture, r)
	if !capture.isBuffering {
		return
	}
	rewrittenBody := g.engine.processResponse(r.Context(), action, capture.getResponse())
	if rewrittenBody != nil {
		capture.body = rewrittenBody
		w.Header().Set("Content-Length", strconv.Itoa(len(rewrittenBody)))
	}
	_ = capture.stopBuffering() // The write fails only if the client has disconnected.
}

func (g *Gate) recordTurnInBackground(ctx context.Context, action *router.ResponseAction, response router.BotResponse) {
	ctx, releaseSlot := g.sidecar.reserveQueueSlot(context.WithoutCancel(ctx), action.Record)
	g.backgroundTasks.Go(func() {
		defer releaseSlot()
		g.engine.processResponse(ctx, action, response)
	})
}

// responseCapture is a ResponseWriter that stores a copy of the response, if its body has at most router.MaxReplyBytes.
type responseCapture struct {
	http.ResponseWriter
	// isBuffering is true while the response is only stored, and not yet sent to the client.
	isBuffering bool
	// onComplete, if not nil, is called before the last write of a response with a Content-Length is sent to the client.
	onComplete func()

	status     int
	body       []byte
	isTooLarge bool
}

func (c *responseCapture) getResponse() router.BotResponse {
	return router.BotResponse{
		Status:          cmp.Or(c.status, http.StatusOK),
		ContentEncoding: c.Header().Get("Content-Encoding"),
		Body:            c.body,
	}
}

func (c *responseCapture) WriteHeader(status int) {
	if status >= http.StatusOK {
		c.status = cmp.Or(c.status, status)
	}
	if !c.isBuffering {
		c.ResponseWriter.WriteHeader(status)
	}
}

func (c *responseCapture) Write(chunk []byte) (int, error) {
	if c.isTooLarge || len(c.body)+len(chunk) > router.MaxReplyBytes {
		c.isTooLarge = true
		if err := c.stopBuffering(); err != nil {
			return 0, err
		}
		c.body = nil
		return c.ResponseWriter.Write(chunk)
	}
	c.body = append(c.body, chunk...)
	if c.isBuffering {
		return len(chunk), nil
	}
	if c.onComplete != nil && c.Header().Get("Content-Length") == strconv.Itoa(len(c.body)) {
		c.onComplete()
	}
	return c.ResponseWriter.Write(chunk)
}

// stopBuffering sends the buffered status and body to the client. It does nothing if the response is not being buffered.
func (c *responseCapture) stopBuffering() error {
	if !c.isBuffering {
		return nil
	}
	c.isBuffering = false
	c.ResponseWriter.WriteHeader(cmp.Or(c.status, http.StatusOK))
	_, err := c.ResponseWriter.Write(c.body)
	return err
}

// Flush implements http.Flusher. It does nothing while the response is being buffered.
func (c *responseCapture) Flush() {
	if !c.isBuffering {
		_ = http.NewResponseController(c.ResponseWriter).Flush() // If this fails, the next Write returns the error.
	}
}

// Hijack implements http.Hijacker, for handlers that use a type assertion instead of http.ResponseController.
func (c *responseCapture) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	c.isBuffering = false
	return http.NewResponseController(c.ResponseWriter).Hijack()
}

// Unwrap lets http.ResponseController set the deadlines of the underlying writer.
func (c *responseCapture) Unwrap() http.ResponseWriter { return c.ResponseWriter }
