// Package guardrail owns the webhooks with which AI gateways check a message: LiteLLM's generic guardrail API and Dify's
// moderation extension. Each one converts its request to an OpenAI chat request for the router, and the outcome to its response.
package guardrail

import (
	"context"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"sync"

	"github.com/valyala/fasthttp"

	"github.com/scopegate/scopegate/host"
	"github.com/scopegate/scopegate/internal/gate/router"
	"github.com/scopegate/scopegate/internal/httpserver"
	"github.com/scopegate/scopegate/sdk/api"
)

// maxBundleNameBytes is the limit that /v1/decide also applies.
const maxBundleNameBytes = 512

// format describes one gateway's webhook.
type format struct {
	gatewayName string
	path        string
	// tokenHeader is a header that may carry the token instead of Authorization, or "".
	tokenHeader string
	// parseCall parses a body whose nesting depth is within the limit. Its error is suitable for an HTTP response.
	parseCall func(body []byte) (call, error)
	// passResponse tells the gateway to forward the message.
	passResponse any
	// buildRefusal returns the response that tells the gateway to show replyText instead.
	// isError is true if the client accepts no text answer, so that the refusal must be an error.
	buildRefusal func(replyText string, isError bool) any
}

// call is a parsed webhook request.
type call struct {
	// fixedResponse is not nil if the call needs no decision, as for a ping or for the check of a model's output.
	fixedResponse any
	// chatRequest is the argument of router.StartGuardrail. It does not share memory with the body.
	chatRequest []byte
	bundleName  string
	// trace holds the tracing headers of the client's request, if the gateway passes them in the body.
	trace api.Trace
}

// webhook serves one format with a gate.
type webhook struct {
	format
	adapter host.Adapter
	// warnAboutMode logs once that annotate mode has no effect on this gateway.
	warnAboutMode func()
}

// MountWebhooks adds the webhook of each gateway to server.
func MountWebhooks(server *httpserver.Server, gate *host.Gate) {
	for _, gatewayFormat := range []format{liteLLMFormat, difyFormat} {
		hook := &webhook{format: gatewayFormat, adapter: host.NewAdapter(gate)}
		hook.warnAboutMode = sync.OnceFunc(func() {
			slog.Warn("a guardrail cannot add headers, so annotate mode only records decisions; use --mode reply to refuse messages",
				"gateway", hook.gatewayName)
		})
		server.MountWebhook(hook.path, httpserver.Webhook{TokenHeader: hook.tokenHeader, Handle: hook.handleCall, Skip: hook.skipCall})
	}
}

// handleCall returns the status and the JSON response for request.
func (w *webhook) handleCall(request *fasthttp.RequestCtx) (status int, response any) {
	body := request.PostBody()
	if api.ExceedsJSONDepth(body) { // The gateway's client controls the depth, for example with a tool's schema.
		return http.StatusOK, w.skipCall(request, api.ReasonTooDeep)
	}
	parsed, err := w.parseCall(body)
	if err != nil {
		return http.StatusBadRequest, api.Problem{Error: fmt.Sprintf("the body is not a valid request from %s: %s", w.gatewayName, err)}
	}
	if parsed.fixedResponse != nil {
		return http.StatusOK, parsed.fixedResponse
	}
	envelope := buildEnvelope(request, parsed)
	if len(envelope.Bundle) > maxBundleNameBytes {
		return http.StatusBadRequest, api.Problem{Error: fmt.Sprintf("the bundle name is over the limit of %d bytes", maxBundleNameBytes)}
	}
	// request is not used as the context: it is canceled when shutdown begins, which would fail the requests being drained.
	outcome := w.adapter.DecideGuardrail(context.Background(), envelope, parsed.chatRequest, "")
	return w.convertOutcome(outcome)
}

// skipCall reports a call that cannot be scored because of reason, and returns the response that forwards its message.
func (w *webhook) skipCall(request *fasthttp.RequestCtx, reason api.Reason) (response any) {
	w.adapter.DecideGuardrail(context.Background(), api.Envelope{Trace: httpserver.ReadTrace(request)}, nil, reason)
	request.Response.Header.Set(api.HeaderVerdict, string(api.Skipped))
	request.Response.Header.Set(api.HeaderReason, string(reason))
	return w.passResponse
}

// buildEnvelope returns the bundle name and the trace of parsed. It takes a missing name from the URL of request,
// and prefers the tracing headers of request.
func buildEnvelope(request *fasthttp.RequestCtx, parsed call) api.Envelope {
	envelope := api.Envelope{Bundle: parsed.bundleName, Trace: httpserver.ReadTrace(request)}
	if envelope.Bundle == "" {
		envelope.Bundle = string(request.QueryArgs().Peek(api.BundleParameter))
	}
	if envelope.Trace == nil {
		envelope.Trace = parsed.trace
	}
	return envelope
}

func (w *webhook) convertOutcome(outcome router.Outcome) (status int, response any) {
	config := w.adapter.GetRouter().Config()
	if config.Mode == router.Annotate {
		w.warnAboutMode()
	}
	switch {
	case outcome.Response == nil:
		return http.StatusOK, w.passResponse
	case outcome.Decision.Verdict == api.Unavailable:
		return outcome.Response.Status, api.Problem{Error: "the scope check is unavailable: " + string(outcome.Decision.Reason)}
	}
	return http.StatusOK, w.buildRefusal(config.ReplyText, outcome.Response.Status != http.StatusOK)
}

// decodeJSON decodes body into destination. It accepts invalid UTF-8 and duplicate keys, because those can come from the
// gateway's client; the router skips a message that they affect.
func decodeJSON(body []byte, destination any) error {
	err := json.Unmarshal(body, destination, jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true))
	typeError, isTypeError := errors.AsType[*json.SemanticError](err)
	switch {
	case err == nil:
		return nil
	case isTypeError && typeError.JSONPointer != "":
		return fmt.Errorf("the value at %.100s has the wrong JSON type", typeError.JSONPointer)
	}
	return errors.New("it is not a JSON object")
}
