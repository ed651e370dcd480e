// Package sdk is the HTTP client for scopegate serve. To put the gate in front of a Go handler, use package host.
package sdk

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"unicode/utf8"

	"github.com/scopegate/scopegate/sdk/api"
)

// maxResponseBytes is the number of bytes that are read from a response body, at most.
const maxResponseBytes = 8 << 20

// Client requests decisions from a sidecar. It is safe for concurrent use, but its fields must not be
// changed after the first call. It has no timeout, so pass a context with a deadline to each call.
type Client struct {
	// HTTP sends the requests. The default client reuses connections and ignores HTTP_PROXY.
	HTTP *http.Client
	// Token is the bearer token, if the sidecar requires one.
	Token string
	// Bundle is the bundle name for queries whose Bundle is empty.
	Bundle  string
	baseURL string
}

// New returns a client for the sidecar at address, such as http://127.0.0.1:8710 or unix:/run/scopegate.sock.
// It does not open a connection.
func New(address string) (*Client, error) {
	baseURL, transport, err := NewTransport(address)
	if err != nil {
		return nil, err
	}
	return &Client{HTTP: &http.Client{Transport: transport}, baseURL: baseURL}, nil
}

// Decide returns the decision on text. candidates are optional, and come from the caller's classifier.
// If the error is not nil, the decision has the verdict api.Unavailable, so a caller that fails open can still use it.
func (c *Client) Decide(ctx context.Context, text string, candidates ...api.Candidate) (api.Decision, error) {
	return c.decideQuery(ctx, api.Query{Text: text, Candidates: candidates})
}

// DecideConversation is like Decide, for the last user turn of messages. The earlier turns are its context.
func (c *Client) DecideConversation(ctx context.Context, messages []api.Message) (api.Decision, error) {
	return c.decideQuery(ctx, api.Query{Messages: messages})
}

func (c *Client) decideQuery(ctx context.Context, query api.Query) (api.Decision, error) {
	body, err := c.encodeQuery(query)
	if err != nil {
		return newUnavailableDecision(err), err
	}
	var decision api.Decision
	if err := c.postJSON(ctx, api.DecidePath, body, &decision); err != nil {
		return newUnavailableDecision(err), err
	}
	if decision.Verdict == "" {
		return newUnavailableDecision(errInvalidResponse), errInvalidResponse
	}
	return decision, nil
}

// DecideAll returns one decision for each query, in order. It sends any number of queries in sequential batches.
// A query that the sidecar could not decide has the verdict api.Unavailable. If a batch fails, DecideAll
// returns the error, and that verdict for the queries of the failed batch and all later ones.
func (c *Client) DecideAll(ctx context.Context, queries []api.Query) ([]api.Decision, error) {
	decisions := make([]api.Decision, 0, len(queries))
	for len(decisions) < len(queries) {
		startIndex := len(decisions)
		batchDecisions, err := c.decideBatch(ctx, queries[startIndex:])
		if err != nil {
			failedDecisions := slices.Repeat([]api.Decision{newUnavailableDecision(err)}, len(queries)-startIndex)
			return append(decisions, failedDecisions...), fmt.Errorf("the batch that begins at query %d: %w", startIndex, err)
		}
		decisions = append(decisions, batchDecisions...)
	}
	return decisions, nil
}

// decideBatch returns the decisions on as many leading queries as fit in one request.
func (c *Client) decideBatch(ctx context.Context, queries []api.Query) ([]api.Decision, error) {
	body, queryCount, err := c.encodeBatch(queries)
	if err != nil {
		return nil, err
	}
	var response api.Decisions
	if err := c.postJSON(ctx, api.BatchPath, body, &response); err != nil {
		return nil, err
	}
	if len(response.Decisions) != queryCount {
		return nil, errInvalidResponse
	}
	return response.Decisions, nil
}

// encodeBatch encodes the first queryCount queries, within the limits api.MaxBatchSize and api.MaxBodyBytes. The batch ends
// before an invalid query, so the preceding queries are still decided. It returns an error only if queries[0] is invalid.
func (c *Client) encodeBatch(queries []api.Query) (body []byte, queryCount int, err error) {
	const (
		prefix    = `{"queries":[`
		separator = `,`
		suffix    = `]}`
	)
	var encodedQueries [][]byte
	bodyBytes := len(prefix + suffix)
	for i, query := range queries[:min(len(queries), api.MaxBatchSize)] {
		encodedQuery, err := c.encodeQuery(query)
		bodyBytes += len(encodedQuery) + len(separator)
		// Only the sidecar can tell whether the excess is retrieved context. If it is not, the whole batch fails.
		mayBeTooLong := len(query.Text) > api.MaxTextBytes
		if i > 0 && (err != nil || mayBeTooLong || bodyBytes > api.MaxBodyBytes) {
			break
		}
		if err != nil {
			return nil, 0, err
		}
		encodedQueries = append(encodedQueries, encodedQuery)
	}
	body = slices.Concat([]byte(prefix), bytes.Join(encodedQueries, []byte(separator)), []byte(suffix))
	return body, len(encodedQueries), nil //nolint:nilerr // An invalid query starts the next batch, which returns its error.
}

// encodeQuery validates query and returns its JSON, with c.Bundle as the default bundle name.
func (c *Client) encodeQuery(query api.Query) ([]byte, error) {
	if !utf8.ValidString(query.Text) { // json.Marshal would silently replace the invalid bytes.
		return nil, &RequestError{Status: http.StatusBadRequest, Message: api.ProblemNotUTF8.Error}
	}
	query.Bundle = cmp.Or(query.Bundle, c.Bundle)
	body, err := json.Marshal(query)
	if err != nil {
		return nil, &RequestError{Status: http.StatusBadRequest, Message: err.Error()}
	}
	if len(body) > api.MaxBodyBytes {
		message := fmt.Sprintf("the query is over the limit of %d bytes", api.MaxBodyBytes)
		return nil, &RequestError{Status: http.StatusRequestEntityTooLarge, Message: message}
	}
	return body, nil
}

// postJSON sends requestBody to path, and decodes the JSON response into result.
func (c *Client) postJSON(ctx context.Context, path string, requestBody []byte, result any) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.baseURL+path, bytes.NewReader(requestBody))
	if err != nil {
		return wrapTransportError(ctx, err)
	}
	// A nil Idempotency-Key is not sent, but it makes net/http retry the POST if the sidecar has closed an idle connection.
	request.Header = http.Header{"Content-Type": {"application/json"}, "Idempotency-Key": nil}
	if c.Token != "" {
		request.Header.Set("Authorization", api.FormatAuthorization(c.Token))
	}
	response, err := c.HTTP.Do(request)
	if err != nil {
		return wrapTransportError(ctx, err)
	}
	defer response.Body.Close()
	responseBody, err := io.ReadAll(io.LimitReader(response.Body, maxResponseBytes))
	if err != nil {
		return wrapTransportError(ctx, err)
	}
	if response.StatusCode != http.StatusOK {
		return parseErrorResponse(response.StatusCode, responseBody)
	}
	if api.ExceedsJSONDepth(responseBody) || json.Unmarshal(responseBody, result) != nil {
		return errInvalidResponse
	}
	return nil
}
