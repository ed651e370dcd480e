//go:build integration

package e2e

import (
	"fmt"
	"io"
	"maps"
	"net/http"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"

	"github.com/scopegate/scopegate/host"
	"github.com/scopegate/scopegate/internal/guardrail"
	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

// The requests must produce every status that docs/openapi.yaml documents for each path, and no other status.
func TestServerConformsToOpenAPISpec(t *testing.T) {
	t.Parallel()
	spec, err := openapi3.NewLoader().LoadFromFile(testkit.ResolvePath(t, "docs/openapi.yaml"))
	require.NoError(t, err)
	require.NoError(t, spec.Validate(t.Context()))

	healthySidecar := startSidecar(t,
		"--mode", "reply", "--timeout", "1m", "--llm-timeout", "1m", "--routing", "low", "--llm", startConstantLLM(t, testkit.NoneLetter))
	authenticatedSidecar := startSidecar(t, "--token", sidecarToken, "--fail-closed")
	// failingSidecar is draining, has full body buffers, and has a score timeout that a long text exceeds.
	failingSidecar := startSidecar(t, "--timeout", "1ms", "--fail-closed", "--drain-delay", "1m")
	failingSidecar.SendSignal(t, syscall.SIGTERM)
	waitUntil(t, "the sidecar is draining", func() bool { return getURL(t, failingSidecar.URL()+"/readyz").status != http.StatusOK })
	fillBodyBuffers(t, failingSidecar)

	actualResponses := map[string]bool{}
	sendBodies := func(sidecar *testkit.Server, path string, bodies ...string) {
		for _, body := range bodies {
			status := sendAndValidateRequest(t, spec, sidecar, path, body)
			actualResponses[fmt.Sprint(path, status)] = true
		}
	}
	const (
		checkPath = "/v1/check/{path}"
		query     = `{"text":"hi","candidates":[{"intent":"a","score":1}]}`
	)
	longText := strings.Repeat("no cheap word ", 1000)
	paddedQuery := query + strings.Repeat(" ", 200<<10)
	oversizedQuery := buildQueryBody(strings.Repeat("a", api.MaxTextBytes+1))
	oversizedBatch := `{"queries":[` + strings.Repeat(query+",", api.MaxBatchSize) + query + `]}`
	inScopeBody := buildRasaBody(inScopeText)

	// On a loaded CPU a score can complete before its expired deadline is detected, so three uncached texts are sent.
	sendBodies(failingSidecar, api.DecidePath, buildQueryBody("1 "+longText), buildQueryBody("2 "+longText), buildQueryBody("3 "+longText))
	sendBodies(failingSidecar, api.DecidePath, paddedQuery)
	sendBodies(failingSidecar, api.BatchPath, paddedQuery)
	sendBodies(failingSidecar, checkPath, buildRasaBody(longText))
	sendBodies(failingSidecar, "/readyz", "")

	sendBodies(healthySidecar, api.DecidePath, query, buildQueryBody(" "), buildQueryBody(offTopicText), oversizedQuery)
	sendBodies(healthySidecar, api.DecidePath, `{"text":"hi","candidates":[{"intent":"a","score":2}]}`, `{"text":"hi","bundle":"missing"}`)
	sendBodies(healthySidecar, api.DecidePath, buildChatBody(confidentText, "Done.", offTopicText), `{"messages":[{"role":"human"}]}`)
	sendBodies(healthySidecar, api.BatchPath, `{"queries":[`+query+`]}`, `{"queries":[]}`, `{"queries":[{}]}`, oversizedBatch)
	sendBodies(healthySidecar, checkPath, inScopeBody, buildRasaBody("/affirm"), buildFirstTurnBody(offTopicText))
	sendBodies(healthySidecar, checkPath, strings.Repeat(" ", api.MaxBodyBytes+1))
	sendBodies(healthySidecar, host.ForwardAuthPath, inScopeBody, buildFirstTurnBody(offTopicText))
	for _, path := range []string{"/healthz", "/readyz", "/metrics"} {
		sendBodies(healthySidecar, path, "")
	}

	sendBodies(authenticatedSidecar, api.DecidePath, query)
	sendBodies(authenticatedSidecar, api.BatchPath, query)
	sendBodies(authenticatedSidecar, host.ForwardAuthPath, inScopeBody)

	for path, bodyFormat := range map[string]string{
		guardrail.LiteLLMPath: `{"input_type":"request","structured_messages":[{"role":"user","content":%q}]}`,
		guardrail.DifyPath:    `{"point":"app.moderation.input","params":{"query":%q}}`,
	} {
		sendBodies(healthySidecar, path, fmt.Sprintf(bodyFormat, inScopeText), fmt.Sprintf(bodyFormat, offTopicText), "{}")
		sendBodies(authenticatedSidecar, path, "{}")
		for attempt := range 3 {
			sendBodies(failingSidecar, path, fmt.Sprintf(bodyFormat, fmt.Sprint(path, attempt, longText)))
		}
	}

	assert.ElementsMatch(t, listDocumentedResponses(spec), slices.Collect(maps.Keys(actualResponses)))
}

// listDocumentedResponses returns the concatenated path and status of each response in spec.
func listDocumentedResponses(spec *openapi3.T) (responses []string) {
	for path, pathItem := range spec.Paths.Map() {
		for _, operation := range pathItem.Operations() {
			for status := range operation.Responses.Map() {
				responses = append(responses, path+status)
			}
		}
	}
	return responses
}

// sendAndValidateRequest sends body to a path of spec, validates the response against spec, and returns the status.
// It also asserts that spec accepts a request whose status is 200, and rejects one whose status is 400.
func sendAndValidateRequest(t *testing.T, spec *openapi3.T, sidecar *testkit.Server, path, body string) int {
	route := &routers.Route{Spec: spec, PathItem: spec.Paths.Value(path)}
	for method, operation := range route.PathItem.Operations() { // Each path has exactly one operation.
		route.Method = method
		route.Operation = operation
	}
	request := newRequest(t, route.Method, sidecar.URL()+strings.Replace(path, "/{path}", rasaPath, 1), strings.NewReader(body))
	request.Header.Set("X-Forwarded-Uri", rasaPath)
	response := sendRequest(t, request)

	request.Body = io.NopCloser(strings.NewReader(body))
	requestInput := &openapi3filter.RequestValidationInput{
		Request:    request,
		Route:      route,
		PathParams: map[string]string{"path": rasaPath},
		Options:    &openapi3filter.Options{AuthenticationFunc: openapi3filter.NoopAuthenticationFunc},
	}
	switch response.status {
	case http.StatusOK:
		assert.NoError(t, openapi3filter.ValidateRequest(t.Context(), requestInput), "%s %.100s", path, body)
	case http.StatusBadRequest:
		assert.Error(t, openapi3filter.ValidateRequest(t.Context(), requestInput), "%s %.100s", path, body)
	}
	responseInput := &openapi3filter.ResponseValidationInput{
		RequestValidationInput: requestInput,
		Status:                 response.status,
		Header:                 response.header,
		Body:                   io.NopCloser(strings.NewReader(response.body)),
	}
	assert.NoError(t, openapi3filter.ValidateResponse(t.Context(), responseInput), "%s %.100s", path, body)
	return response.status
}
