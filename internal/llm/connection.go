package llm

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/scopegate/scopegate/sdk/api"
)

// identityTTL bounds how long a change of the server's model can go undetected. Any failure also invalidates the identity.
const identityTTL = 30 * time.Second

// backend is the implementation of one server API.
type backend interface {
	// getAnswerMethod sends the probe prompt until a reply has been classified, and then returns the cached result.
	getAnswerMethod(ctx context.Context) (AnswerMethod, error)
	completePrompt(ctx context.Context, prompt *api.Prompt) ([]api.Token, error)
	generateText(ctx context.Context, task GenerationRequest) (Reply, error)
}

// connection is the result of detecting a server's API and model.
type connection struct {
	backend
	identity Identity
	// chatTemplate is the source of llama.cpp's chat template. The backend's cached state depends on it.
	chatTemplate string
	// detectedAt is the zero time if the identity must be verified before the next call.
	detectedAt time.Time
}

// callWithConnection calls sendRequest with a current connection, unless calls are suspended.
func (c *Client) callWithConnection[T any](ctx context.Context, sendRequest func(context.Context, *connection) (T, error)) (T, error) {
	var result T
	err := c.suspension.getError()
	if err == nil {
		result, err = c.overdueSlot.runCall(ctx, func(ctx context.Context) (result T, err error) {
			conn, err := c.getConnection(ctx)
			if err != nil {
				return result, err
			}
			return sendRequest(ctx, conn)
		})
		c.recordError(err)
	}
	if err != nil {
		return result, fmt.Errorf("the LLM at %s: %w", c.URL(), err)
	}
	return result, nil
}

// recordError makes the next call verify the server's identity if err is not nil. After a rejected request,
// it also discards the negotiated dialect, because a hosted model can change under the same name.
func (c *Client) recordError(err error) {
	c.suspension.recordError(err)
	previous := c.connection.Load()
	if err == nil || previous == nil || errors.Is(err, ErrFiltered) {
		return
	}
	if isRejection(err) {
		c.connection.CompareAndSwap(previous, nil)
		return
	}
	expired := *previous
	expired.detectedAt = time.Time{}
	c.connection.CompareAndSwap(previous, &expired)
}

// getConnection returns the cached connection, or detects and verifies the server's LLM again after identityTTL.
func (c *Client) getConnection(ctx context.Context) (*connection, error) {
	previous := c.connection.Load()
	if previous != nil && time.Since(previous.detectedAt) <= identityTTL {
		return previous, nil
	}
	conn, err := c.detectAPI(ctx, previous)
	if err != nil {
		return nil, err
	}
	if c.expectedIdentity != nil && conn.identity != *c.expectedIdentity {
		message := fmt.Sprintf("it runs %s, but the bundle was measured with %s", conn.identity, c.expectedIdentity)
		return nil, &Error{Reason: api.ReasonLLMMismatch, message: message}
	}
	// Another call may have connected in the meantime. Its backend has state that is still valid, such as the negotiated dialect.
	previous = c.connection.Load()
	if previous != nil && previous.identity == conn.identity && previous.chatTemplate == conn.chatTemplate {
		conn.backend = previous.backend
	}
	conn.detectedAt = time.Now()
	c.connection.Store(conn)
	return conn, nil
}

// detectAPI tries llama.cpp's native API if the settings allow it, and falls back to the OpenAI API. previous may be nil.
func (c *Client) detectAPI(ctx context.Context, previous *connection) (*connection, error) {
	openAIEndpoint := c.endpoint
	openAIEndpoint.baseURL = c.address.openAIBaseURL
	// A named model is native only behind llama.cpp's router, and a bundle may have been measured through the router's OpenAI API.
	isKnownOpenAI := previous != nil && !previous.identity.IsNative || c.expectedIdentity != nil && !c.expectedIdentity.IsNative
	if c.address.selectsOpenAIAPI() || c.model != "" && isKnownOpenAI {
		return connectOpenAI(ctx, openAIEndpoint, c.model)
	}
	var properties llamaProperties
	err := c.endpoint.sendRequest(ctx, "/props", nil, &properties)
	if err == nil && properties.Role == "router" {
		return connectLlamaRouter(ctx, c.endpoint, c.model)
	}
	var conn *connection
	if err == nil && c.model == "" {
		conn, err = connectLlama(ctx, c.endpoint, properties)
	}
	if conn != nil || err != nil && !c.shouldFallBackToOpenAI(err) {
		return conn, err
	}
	return connectOpenAI(ctx, openAIEndpoint, c.model)
}

// shouldFallBackToOpenAI reports whether err, from the native API, suggests that the server is not llama.cpp.
// Any status below 500 counts, because gateways differ in how they respond to an unknown path.
func (c *Client) shouldFallBackToOpenAI(err error) bool {
	status := unwrapError(err).status
	expectsNativeAPI := c.expectedIdentity != nil && c.expectedIdentity.IsNative
	if c.model != "" {
		// llama.cpp's router has its properties even while it loads a model, so a 5xx status also counts.
		return status != 0 && !expectsNativeAPI
	}
	if status == 0 || status >= http.StatusInternalServerError {
		return false
	}
	// llama.cpp lists its models even with an incorrect key, so a fallback would misreport that key as a model mismatch.
	return status != http.StatusUnauthorized || !expectsNativeAPI
}
