// Package llm is the client for llama.cpp and OpenAI-compatible servers. It negotiates the request fields that a server accepts,
// and requests the probabilities of a prompt's answers or generated text. It also owns the timeouts, retries, circuit breaker,
// cache and call budget that isolate callers from a slow or failing server.
package llm

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"strings"
	"sync/atomic"

	"github.com/scopegate/scopegate/sdk/api"
)

// maxAnswerTokens is the token limit of GenerateAnswer.
const maxAnswerTokens = 100

// ServerConfig holds the address and credentials of an LLM server.
type ServerConfig struct {
	URL string
	// Model is required only if the server has several models. Setting it selects the OpenAI API, unless the server is
	// llama.cpp in router mode. A URL that ends in /v1 always selects the OpenAI API.
	Model  string
	APIKey string
	// Options is empty, or a JSON object whose fields are merged into each request.
	Options string
}

// GenerationRequest is a text generation request. A server may interpret control tokens in any of its strings,
// so the caller must escape untrusted text.
type GenerationRequest struct {
	Instruction string
	// FewShotMessages holds few-shot examples, as alternating user and assistant messages.
	FewShotMessages []string
	Question        string
	MaxTokens       int
	Temperature     float64
}

// Reply is the result of text generation, without any reasoning.
type Reply struct {
	Text string
	// IsTruncated is true if generation was truncated at the request's MaxTokens.
	IsTruncated bool
}

// Client calls one LLM server, whose API it detects on first use. It is safe for concurrent use.
type Client struct {
	address serverAddress
	// endpoint has the base URL of llama.cpp's native API.
	endpoint endpoint
	model    string
	// suspension is shared by the clients that WithExpectedIdentity returns.
	suspension *suspension
	// expectedIdentity, if not nil, makes calls fail when the server runs another model.
	expectedIdentity *Identity
	connection       atomic.Pointer[connection]
	overdueSlot      overdueSlot
}

// New validates server and returns a client. It does not call the server.
func New(server ServerConfig) (*Client, error) {
	address, err := parseServerAddress(server.URL)
	if err != nil {
		return nil, fmt.Errorf("--llm: %w", err)
	}
	options, err := parseOptions(server.Options)
	if err != nil {
		return nil, fmt.Errorf("--llm-options: %w", err)
	}
	serverEndpoint := endpoint{
		baseURL:     address.baseURL,
		query:       address.formatQuery(),
		authHeaders: buildAuthHeaders(strings.TrimSpace(server.APIKey), address.apiVersion != ""),
		options:     options,
		httpClient:  newHTTPClient(),
	}
	return &Client{address: address, endpoint: serverEndpoint, model: cmp.Or(server.Model, address.deployment), suspension: &suspension{}}, nil
}

// WithExpectedIdentity returns a new client of the same server, whose calls fail unless the server's LLM equals identity.
// A nil identity accepts any LLM.
func (c *Client) WithExpectedIdentity(identity *Identity) *Client {
	return &Client{address: c.address, endpoint: c.endpoint, model: c.model, suspension: c.suspension, expectedIdentity: identity}
}

// URL returns the server's base URL, which contains no credentials.
func (c *Client) URL() string { return c.address.baseURL + c.address.formatQuery() }

// FormatServerKey returns a string that differs if the URL, identity or --llm-options differs, and the answers therefore may.
// The options may hold a secret, so the caller must store only a hash of it.
func (c *Client) FormatServerKey(identity Identity) string {
	return fmt.Sprint(c.URL(), " ", identity, " ", c.endpoint.options)
}

// CheckServer returns the identity of the server's LLM. It returns an error with the reason api.ReasonLLMUnreadable if the LLM
// does not answer the probe prompt with one of its options. The client remains usable, and an incorrect option is not an error.
// If the check outlasts the deadline of ctx, it continues in the background and logs its result.
func (c *Client) CheckServer(ctx context.Context) (Identity, error) {
	return c.callWithConnection(ctx, func(callCtx context.Context, conn *connection) (Identity, error) {
		method, err := conn.getAnswerMethod(callCtx)
		if err == nil && method == AnswerUnreadable {
			err = errUnreadableProbe
		}
		isOverdue := ctx.Err() != nil && callCtx.Err() == nil
		switch {
		case method == AnswerWithForcedLetter:
			slog.Warn("the LLM did not begin its reply to a test question with an option letter, so its answers may be unreliable")
		case isOverdue && err != nil:
			slog.Warn("the LLM failed its startup check", "error", err)
		case isOverdue:
			slog.Info("the LLM is ready", "answers", method.String())
		}
		return conn.identity, err
	})
}

// GetAnswerMethod returns the way in which the LLM answered the probe prompt.
func (c *Client) GetAnswerMethod(ctx context.Context) (AnswerMethod, error) {
	return c.callWithConnection(ctx, func(ctx context.Context, conn *connection) (AnswerMethod, error) { return conn.getAnswerMethod(ctx) })
}

// CompletePrompt returns the most likely first tokens of the answer to prompt, with their probabilities.
// If the server has no log probabilities, they are derived from a confidence that the model states.
func (c *Client) CompletePrompt(ctx context.Context, prompt *api.Prompt) ([]api.Token, error) {
	return c.callWithConnection(ctx, func(ctx context.Context, conn *connection) ([]api.Token, error) {
		return conn.completePrompt(ctx, prompt)
	})
}

// GenerateText returns the reply of the base model, with its LoRA adapters disabled.
func (c *Client) GenerateText(ctx context.Context, task GenerationRequest) (Reply, error) {
	return c.callWithConnection(ctx, func(ctx context.Context, conn *connection) (Reply, error) { return conn.generateText(ctx, task) })
}

// GenerateAnswer returns a reply of at most 100 tokens, generated at temperature 0.
func (c *Client) GenerateAnswer(ctx context.Context, instruction, question string) (string, error) {
	reply, err := c.GenerateText(ctx, GenerationRequest{Instruction: instruction, Question: question, MaxTokens: maxAnswerTokens})
	return reply.Text, err
}
