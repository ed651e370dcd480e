package llm

import (
	"encoding/json"
	"fmt"
	"io"
	"math"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/scopegate/scopegate/internal/testkit"
)

const (
	// The mock model answers every prompt with "B", at mockLogprobProbability or mockStatedConfidence.
	mockLogprobProbability = 0.75
	mockStatedConfidence   = 0.85
	mockText               = "They ask about an order."
	// mockReasoning begins with an option letter, so a client that reads its first token gets a wrong answer.
	mockReasoning       = "A user writes about something. Let me weigh the options."
	mockReasoningTokens = 300
)

// reasoningFormat is the way in which a server returns reasoning.
type reasoningFormat int

const (
	// reasoningInUsage is hidden and counted in usage. If it reaches the token limit, the response has status 400.
	reasoningInUsage reasoningFormat = iota
	// reasoningHidden is not reported at all.
	reasoningHidden
	reasoningInField
	reasoningInTags
	// reasoningWithoutStartTag is in the content, whose start tag the chat template supplied.
	reasoningWithoutStartTag
)

// mockServer is a chat completions server that enforces the documented rules of one provider and model.
type mockServer struct {
	// isRejected reports whether the server rejects request. Its error response does not name the field.
	isRejected func(request gjson.Result) bool
	// rejectsLogprobsAsForbidden makes a request for logprobs fail with status 403.
	rejectsLogprobsAsForbidden bool
	// doesReason reports whether the model reasons before it answers request. If it is nil, the model never does.
	doesReason      func(request gjson.Result) bool
	reasoningFormat reasoningFormat
	hasLogprobs     bool
	// ignoresConfidenceRequest makes the model answer with only a letter.
	ignoresConfidenceRequest bool

	mutex    sync.Mutex
	requests []gjson.Result
}

// startClient serves the mock, and returns a client with the given --llm-options.
func (m *mockServer) startClient(t *testing.T, options string) *Client {
	return newTestClient(t, ServerConfig{URL: testkit.StartHTTPServer(t, m) + "/v1", Model: "mock", Options: options})
}

func (m *mockServer) listRequests() []gjson.Result {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return slices.Clone(m.requests)
}

func (m *mockServer) getLastRequest() gjson.Result {
	requests := m.listRequests()
	return requests[len(requests)-1]
}

func (m *mockServer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	request := gjson.ParseBytes(body)
	m.mutex.Lock()
	m.requests = append(m.requests, request)
	m.mutex.Unlock()

	tokenLimit := max(request.Get("max_tokens").Int(), request.Get("max_completion_tokens").Int())
	doesReason := m.doesReason != nil && m.doesReason(request)
	isTruncated := doesReason && tokenLimit < mockReasoningTokens
	switch {
	case m.isRejected != nil && m.isRejected(request):
		http.Error(w, `{"error":{"message":"Request contains an invalid argument."}}`, http.StatusBadRequest)
	case m.rejectsLogprobsAsForbidden && request.Get("logprobs").Bool():
		http.Error(w, `{"error":{"message":"You are not allowed to request logprobs from this model"}}`, http.StatusForbidden)
	case isTruncated && m.reasoningFormat == reasoningInUsage:
		const message = "Could not finish the message because max_tokens or model output limit was reached."
		http.Error(w, fmt.Sprintf(`{"error":{"message":%q}}`, message), http.StatusBadRequest)
	default:
		_ = json.NewEncoder(w).Encode(m.buildResponse(request, doesReason, isTruncated)) // The client reports a failed write.
	}
}

func (m *mockServer) buildResponse(request gjson.Result, doesReason, isTruncated bool) fields {
	instruction := request.Get("messages.0.content").Str
	content := "B"
	switch {
	case isTruncated:
		content = ""
	case !strings.Contains(instruction, "letter"):
		content = mockText
	case strings.Contains(instruction, "confidence") && !m.ignoresConfidenceRequest:
		content = fmt.Sprint("B ", 100*mockStatedConfidence)
	}
	choice := fields{"finish_reason": "stop"}
	endTag := "</think>\n\n"
	if isTruncated {
		choice["finish_reason"] = "length"
		endTag = ""
	}
	message := fields{"content": content}
	response := fields{"choices": []fields{choice}}
	choice["message"] = message
	firstToken := "B"
	if doesReason {
		firstToken = "A"
		switch m.reasoningFormat {
		case reasoningInUsage:
			response["usage"] = fields{"completion_tokens_details": fields{"reasoning_tokens": mockReasoningTokens}}
		case reasoningInField:
			message["reasoning"] = mockReasoning
		case reasoningInTags:
			message["content"] = "<think>" + mockReasoning + endTag + content
		case reasoningWithoutStartTag:
			firstToken = "Okay"
			message["content"] = "Okay. " + mockReasoning + endTag + content
		}
	}
	if m.hasLogprobs && request.Get("logprobs").Bool() {
		alternatives := []fields{{"token": firstToken, "logprob": math.Log(mockLogprobProbability)}}
		if !doesReason {
			alternatives = append(alternatives, fields{"token": "A", "logprob": math.Log(1 - mockLogprobProbability)})
		}
		choice["logprobs"] = fields{"content": []fields{{"token": firstToken, "top_logprobs": alternatives}}}
	}
	return response
}

// hasAnyField reports whether request has one of the fields at paths.
func hasAnyField(request gjson.Result, paths ...string) bool {
	return slices.ContainsFunc(paths, func(path string) bool { return request.Get(path).Exists() })
}

// hasEffort reports whether the reasoning_effort of request is one of efforts.
func hasEffort(request gjson.Result, efforts ...string) bool {
	return slices.Contains(efforts, request.Get("reasoning_effort").Str)
}

func reasonAlways(gjson.Result) bool { return true }

func reasonUnlessEffortIsNone(request gjson.Result) bool { return !hasEffort(request, "none") }

// isRejectedByGPT51 holds the rules of GPT-5.1 and later, which accept a temperature and logprobs only without reasoning.
func isRejectedByGPT51(request gjson.Result) bool {
	return hasAnyField(request, "max_tokens", "thinking", "chat_template_kwargs") || hasEffort(request, "minimal") ||
		!hasEffort(request, "none") && hasAnyField(request, "temperature", "logprobs")
}

func newGPT51Server() *mockServer {
	return &mockServer{isRejected: isRejectedByGPT51, doesReason: reasonUnlessEffortIsNone, hasLogprobs: true}
}
