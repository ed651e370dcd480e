package sidecar

import (
	"context"
	"encoding/json"
	"net/http"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/valyala/fasthttp"

	"github.com/scopegate/scopegate/internal/gate/protocol"
	"github.com/scopegate/scopegate/internal/httpserver"
	"github.com/scopegate/scopegate/sdk/api"
	"github.com/scopegate/scopegate/sidecar/internal/decisionlog"
)

// maxRequestTimeout is the default and maximum timeout of a request. It exceeds the largest allowed LLM timeout.
const maxRequestTimeout = 2 * time.Hour

// These limits are far above what the router sends. They prevent another client from monopolizing the LLM or filling the turn store.
const (
	maxPromptBytes = 128 << 10
	maxAnswerCount = 26
	maxTurnBytes   = 64
)

var problemInvalidRequest = api.Problem{Error: "the request is not a valid plugin request"}

// endpointHandler handles a request within the deadline of ctx, and returns the status and the value of its response.
type endpointHandler func(ctx context.Context, request *fasthttp.RequestCtx) (status int, response any)

// MountEndpoints adds the endpoints that the plugins call to server.
func (s *Sidecar) MountEndpoints(server *httpserver.Server) {
	server.MountHandler(api.ScorePath, wrapEndpoint(s.handleScore))
	server.MountHandler(api.CompletePath, wrapEndpoint(s.handleComplete))
	server.MountHandler(api.RecordPath, wrapEndpoint(s.handleRecord))
	server.MountHandler(api.LogPath, wrapEndpoint(s.handleLog))
}

// wrapEndpoint returns a handler that rejects requests from browsers, applies the request's timeout and writes the response.
func wrapEndpoint(handleRequest endpointHandler) fasthttp.RequestHandler {
	return func(request *fasthttp.RequestCtx) {
		// Browsers send Origin with every POST. Without this check, any web page could post to a sidecar on the same machine.
		if request.Request.Header.Peek("Origin") != nil {
			httpserver.WriteResponse(request, http.StatusForbidden, problemInvalidRequest)
			return
		}
		ctx, cancel := context.WithTimeout(context.Background(), readTimeout(request))
		defer cancel()
		status, response := handleRequest(ctx, request)
		httpserver.WriteResponse(request, status, response)
	}
}

func readTimeout(request *fasthttp.RequestCtx) time.Duration {
	milliseconds, err := request.QueryArgs().GetUint(api.TimeoutParameter)
	if err != nil {
		return maxRequestTimeout
	}
	return time.Duration(min(int64(milliseconds), maxRequestTimeout.Milliseconds())) * time.Millisecond
}

func readEnvelope(request *fasthttp.RequestCtx) api.Envelope {
	return api.Envelope{
		Bundle:    string(request.QueryArgs().Peek(api.BundleParameter)),
		Trace:     httpserver.ReadTrace(request),
		IsContext: request.QueryArgs().Has(api.ContextParameter),
	}
}

// buildResponse returns result with status 200, or the status and problem that correspond to err.
func buildResponse(result any, err error) (status int, response any) {
	if err != nil {
		return protocol.MapErrorToStatus(err), api.Problem{Error: err.Error()}
	}
	return http.StatusOK, result
}

func (s *Sidecar) handleScore(ctx context.Context, request *fasthttp.RequestCtx) (status int, response any) {
	var intents []string
	for _, intent := range request.QueryArgs().PeekMulti(api.IntentParameter) {
		intents = append(intents, string(intent))
	}
	text := request.PostBody()
	switch {
	case len(text) > api.MaxTextBytes:
		return http.StatusRequestEntityTooLarge, api.ProblemTooLong
	case !utf8.Valid(text):
		return http.StatusBadRequest, api.ProblemNotUTF8
	case len(intents) > maxAnswerCount:
		return http.StatusBadRequest, problemInvalidRequest
	}
	return buildResponse(s.Score(ctx, readEnvelope(request), string(text), intents...))
}

func (s *Sidecar) handleComplete(ctx context.Context, request *fasthttp.RequestCtx) (status int, response any) {
	body := request.PostBody()
	if len(body) > maxPromptBytes {
		return http.StatusBadRequest, problemInvalidRequest
	}
	var prompt api.Prompt
	if err := json.Unmarshal(body, &prompt); err != nil || len(prompt.Answers) == 0 || len(prompt.Answers) > maxAnswerCount {
		return http.StatusBadRequest, problemInvalidRequest
	}
	return buildResponse(s.Complete(ctx, readEnvelope(request), &prompt))
}

func (s *Sidecar) handleRecord(ctx context.Context, request *fasthttp.RequestCtx) (status int, response any) {
	var record api.Record
	if err := json.Unmarshal(request.PostBody(), &record); err != nil || isInvalidRecord(&record) {
		return http.StatusBadRequest, problemInvalidRequest
	}
	return buildResponse(s.Record(ctx, &record))
}

func isInvalidRecord(record *api.Record) bool {
	return record.Conversation == "" ||
		len(record.User)+len(record.Bot) > maxTurnBytes ||
		max(len(record.UserSketch), len(record.BotSketch)) > api.MaxSketchBytes ||
		len(record.ReplyText) > api.MaxTextBytes
}

func (s *Sidecar) handleLog(ctx context.Context, request *fasthttp.RequestCtx) (status int, response any) {
	var entries []api.LogEntry
	if err := json.Unmarshal(request.PostBody(), &entries); err != nil || slices.ContainsFunc(entries, isInvalidLogEntry) {
		return http.StatusBadRequest, problemInvalidRequest
	}
	_ = s.Log(ctx, entries...) // Log never fails: it counts dropped entries in a metric.
	return http.StatusOK, struct{}{}
}

func isInvalidLogEntry(entry api.LogEntry) bool {
	return !slices.Contains(api.Verdicts, entry.Verdict) || decisionlog.EstimateEntryBytes(entry) > decisionlog.MaxEntryBytes
}
