package llm

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"strings"

	"github.com/scopegate/scopegate/sdk/api"
)

const (
	// maxResponseBytes is far above the size of the largest expected response, which is a list of models.
	maxResponseBytes = 8 << 20
	// jwtPrefix is the base64 encoding of the start of a JSON Web Token's header.
	jwtPrefix = "eyJ"
)

type traceKey struct{}

// WithTrace returns a context that makes LLM requests carry the request ID and tracing headers in trace.
func WithTrace(ctx context.Context, trace api.Trace) context.Context {
	return context.WithValue(ctx, traceKey{}, trace)
}

// endpoint is an HTTP client for the JSON API at baseURL.
type endpoint struct {
	baseURL string
	// query is appended to every URL. It is empty, or begins with a question mark.
	query       string
	authHeaders map[string]string
	// model, if not empty, is added to every request body.
	model string
	// options holds the fields of --llm-options. Each backend decides how they combine with its own.
	options    fields
	httpClient *http.Client
}

func newHTTPClient() *http.Client {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConnsPerHost = transport.MaxIdleConns
	// Following a redirect would send users' messages to a URL that the operator did not configure.
	rejectRedirect := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &http.Client{Transport: transport, CheckRedirect: rejectRedirect}
}

// buildAuthHeaders returns the headers that carry apiKey. Azure's versioned API reads a key from api-key,
// and a Microsoft Entra access token, which is a JWT, from Authorization.
func buildAuthHeaders(apiKey string, isAzure bool) map[string]string {
	if apiKey == "" {
		return nil
	}
	headers := map[string]string{"Authorization": "Bearer " + apiKey}
	if isAzure && !strings.HasPrefix(apiKey, jwtPrefix) {
		headers["Api-Key"] = apiKey
	}
	return headers
}

// sendRequest posts payload to path as JSON, or sends a GET if payload is nil. It decodes the JSON response into result.
func (e endpoint) sendRequest(ctx context.Context, path string, payload fields, result any) error {
	request, err := e.buildRequest(ctx, path, payload)
	if err != nil {
		return err
	}
	var body []byte
	response, err := e.httpClient.Do(request)
	if err == nil {
		defer response.Body.Close()
		body, err = io.ReadAll(io.LimitReader(response.Body, maxResponseBytes))
	}
	switch {
	case ctx.Err() != nil:
		return errTimeout
	case err != nil:
		return newUnreachableError(err)
	case response.StatusCode != http.StatusOK:
		return newResponseError(path, payload, response, body)
	}
	if err := json.Unmarshal(body, result); err != nil {
		return newInvalidResponseError(path)
	}
	return nil
}

func (e endpoint) buildRequest(ctx context.Context, path string, payload fields) (*http.Request, error) {
	method := http.MethodGet
	var body []byte
	if payload != nil {
		method = http.MethodPost
		if e.model != "" {
			payload = mergeFields(payload, fields{"model": e.model})
		}
		body, _ = json.Marshal(payload) // This package's payloads contain no value that can fail to encode.
	}
	request, err := http.NewRequestWithContext(ctx, method, e.baseURL+path+e.query, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	// A nil Idempotency-Key is not sent, but lets net/http retry a POST if the server has closed the reused connection.
	request.Header["Idempotency-Key"] = nil
	trace, _ := ctx.Value(traceKey{}).(api.Trace)
	for _, header := range trace {
		request.Header.Set(header[0], header[1])
	}
	for name, value := range e.authHeaders {
		request.Header.Set(name, value)
	}
	return request, nil
}
