package host

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"time"

	"golang.org/x/time/rate"

	"github.com/scopegate/scopegate/internal/gate/protocol"
	"github.com/scopegate/scopegate/internal/gate/router"
	"github.com/scopegate/scopegate/sdk"
	"github.com/scopegate/scopegate/sdk/api"
)

const (
	// defaultRemoteTimeout is sent to the sidecar for a call whose context has no deadline.
	defaultRemoteTimeout = time.Minute
	// connectionWarningInterval is the minimum time between two log messages about a connection failure.
	connectionWarningInterval = time.Minute
)

// Remote is a Sidecar that is called over HTTP. Set its exported fields before the first call.
type Remote struct {
	// Token is the bearer token that the sidecar requires, or "" if it requires none.
	Token string
	// Transport sends the requests. Its TLSClientConfig selects the trusted certificate authorities.
	Transport *http.Transport

	baseURL        string
	warningLimiter rate.Sometimes
}

// remoteError wraps the failure reason of a remote call as an error.
type remoteError api.Reason

func (e remoteError) Error() string { return string(e) }

// NewRemote returns a client for scopegate serve at address, such as http://127.0.0.1:8710 or unix:/run/scopegate.sock.
func NewRemote(address string) (*Remote, error) {
	baseURL, transport, err := sdk.NewTransport(address)
	if err != nil {
		return nil, err
	}
	return &Remote{Transport: transport, baseURL: baseURL, warningLimiter: rate.Sometimes{Interval: connectionWarningInterval}}, nil
}

// Score implements Sidecar.
func (r *Remote) Score(ctx context.Context, envelope api.Envelope, text string, intents ...string) (api.Score, error) {
	result, err := r.sendCall(ctx, &protocol.Call{Envelope: envelope, Text: text, Intents: intents})
	return result.Score, err
}

// Complete implements Sidecar.
func (r *Remote) Complete(ctx context.Context, envelope api.Envelope, prompt *api.Prompt) (api.Completion, error) {
	result, err := r.sendCall(ctx, &protocol.Call{Envelope: envelope, Prompt: prompt})
	return result.Completion, err
}

// Record implements Sidecar.
func (r *Remote) Record(ctx context.Context, record *api.Record) (api.Turn, error) {
	result, err := r.sendCall(ctx, &protocol.Call{Record: record})
	return result.Turn, err
}

// Log implements Sidecar.
func (r *Remote) Log(ctx context.Context, entries ...api.LogEntry) error {
	_, err := r.sendCall(ctx, router.NewLogCall(entries...))
	return err
}

// sendCall posts call to the sidecar. It sets call.Timeout from the deadline of ctx.
func (r *Remote) sendCall(ctx context.Context, call *protocol.Call) (protocol.Result, error) {
	call.Timeout = defaultRemoteTimeout
	if deadline, hasDeadline := ctx.Deadline(); hasDeadline {
		call.Timeout = time.Until(deadline) + time.Millisecond // The encoding truncates to milliseconds, so round up.
	}
	target, requestBody := call.EncodeRequest()
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, r.baseURL+target, bytes.NewReader(requestBody))
	if err != nil {
		return protocol.Result{}, err
	}
	// A nil Idempotency-Key is not sent, but lets net/http retry if the sidecar has closed a reused connection.
	request.Header["Idempotency-Key"] = nil
	setHeaders(request.Header, call.AppendHeaders(nil, r.Token))
	response, err := r.Transport.RoundTrip(request)
	if err != nil {
		if ctx.Err() == nil {
			// Log the error, because the reason sidecar_down does not distinguish a stopped sidecar from an invalid certificate.
			r.warningLimiter.Do(func() { slog.Warn("the sidecar cannot be reached", "address", r.baseURL, "error", err) })
		}
		return protocol.Result{}, fmt.Errorf("%w: %w", remoteError(api.ReasonSidecarDown), err)
	}
	defer response.Body.Close()
	responseBody, err := io.ReadAll(io.LimitReader(response.Body, protocol.MaxResultBytes+1))
	if err != nil {
		return protocol.Result{}, fmt.Errorf("%w: %w", remoteError(api.ReasonSidecarDown), err)
	}
	result := call.ParseResult(response.StatusCode, responseBody)
	if result.Failure != "" {
		return result, remoteError(result.Failure)
	}
	return result, nil
}
