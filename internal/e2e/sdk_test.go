//go:build integration

package e2e

import (
	"context"
	"errors"
	"fmt"
	"math"
	"net/http"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/host"
	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk"
	"github.com/scopegate/scopegate/sdk/api"
)

func newSDKClient(t testing.TB, url string) *sdk.Client {
	client, err := sdk.New(url)
	require.NoError(t, err)
	return client
}

func TestSDKSplitsQueriesIntoBatches(t *testing.T) {
	t.Parallel()
	client := newSDKClient(t, startSidecar(t, "--timeout", "1m").URL()+"/")
	decision, err := client.Decide(t.Context(), inScopeText)
	require.NoError(t, err)
	assert.Equal(t, classifyTexts(t, testkit.GetBundlePath(t), inScopeText)[0], decision)

	// After JSON escaping, the large queries exceed the size limit of one batch. The small ones exceed its count limit.
	const largeQueryCount = 25
	queries := slices.Repeat([]api.Query{{Text: strings.Repeat("<", api.MaxTextBytes)}}, largeQueryCount)
	for index := range 2*api.MaxBatchSize + 1 {
		queries = append(queries, api.Query{Text: confidentText, Candidates: []api.Candidate{{Intent: fmt.Sprint(index), Score: 1}}})
	}
	decisions, err := client.DecideAll(t.Context(), queries)
	require.NoError(t, err)
	require.Len(t, decisions, len(queries))
	for index, decision := range decisions[largeQueryCount:] {
		assert.Equal(t, fmt.Sprint(index), decision.Intent)
	}

	invalidQuery := api.Query{Text: "a", Candidates: []api.Candidate{{Intent: "a", Score: math.NaN()}}}
	decisions, err = client.DecideAll(t.Context(), []api.Query{{Text: confidentText}, invalidQuery})
	assert.ErrorContains(t, err, "query 1")
	assert.Equal(t, api.InScope, decisions[0].Verdict)
	assert.Equal(t, api.Unavailable, decisions[1].Verdict)
}

func TestSDKAppliesTextLimitToQuestionAndNotToRetrievedContext(t *testing.T) {
	t.Parallel()
	client := newSDKClient(t, startSidecar(t, "--timeout", "1m").URL())
	longText := strings.Repeat("Parcels take three days. ", api.MaxTextBytes/20)
	templatedText := "<context>\n" + longText + "\n</context>\n" + inScopeText

	decisions, err := client.DecideAll(t.Context(), []api.Query{{Text: inScopeText}, {Text: templatedText}, {Text: longText}})

	requestError, isRequestError := errors.AsType[*sdk.RequestError](err)
	require.True(t, isRequestError, err)
	assert.Equal(t, http.StatusRequestEntityTooLarge, requestError.Status)
	assert.Equal(t, api.InScope, decisions[0].Verdict)
	assert.Equal(t, decisions[0], decisions[1])
	assert.Equal(t, api.Unavailable, decisions[2].Verdict)
}

func TestSDKReturnsRequestErrorForInvalidQuery(t *testing.T) {
	t.Parallel()
	sidecarURL := startSidecar(t).URL()
	var requestError *sdk.RequestError

	_, err := newSDKClient(t, sidecarURL).Decide(t.Context(), "hi \xff")
	require.ErrorAs(t, err, &requestError)

	_, err = newSDKClient(t, sidecarURL).Decide(t.Context(), "hi", api.Candidate{Intent: "a", Score: 7})
	require.ErrorAs(t, err, &requestError)
	assert.Regexp(t, "scores from 0 to 1.*status 400", requestError.Error())

	_, err = newSDKClient(t, sidecarURL).Decide(t.Context(), strings.Repeat("a", 9<<20))
	require.ErrorAs(t, err, &requestError)
	assert.Equal(t, http.StatusRequestEntityTooLarge, requestError.Status)
}

func TestSDKReturnsUnavailableErrorForSidecarFailure(t *testing.T) {
	t.Parallel()
	suspendedSidecar := startSidecar(t)
	suspendedSidecar.SendSignal(t, syscall.SIGSTOP)
	overloadedHandler := newFixedHandler(http.StatusServiceUnavailable, `{"verdict":"unavailable","reason":"sidecar_overloaded"}`)
	for expectedReason, url := range map[api.Reason]string{
		api.ReasonSidecarTimeout:    suspendedSidecar.URL(),
		api.ReasonSidecarDown:       "http://" + testkit.AllocateAddress(t),
		api.ReasonSidecarError:      "http://" + startEchoBot(t).address,
		api.ReasonSidecarOverloaded: testkit.StartHTTPServer(t, overloadedHandler),
	} {
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		decision, err := newSDKClient(t, url).Decide(ctx, "hi")
		cancel()
		var unavailableError *sdk.UnavailableError
		require.ErrorAs(t, err, &unavailableError)
		assert.Equal(t, expectedReason, unavailableError.Reason)
		assert.Equal(t, api.Decision{Verdict: api.Unavailable, Reason: expectedReason}, decision)
		if expectedReason == api.ReasonSidecarTimeout {
			assert.ErrorIs(t, err, context.DeadlineExceeded)
		}
	}
}

func TestLLMSelectsAmongCallerCandidates(t *testing.T) {
	t.Parallel()
	questions := make(chan testkit.Question, 2)
	llmURL := testkit.StartHTTPServer(t, testkit.NewMockLLM(t, func(question testkit.Question) string {
		questions <- question
		return "B"
	}))
	client := newSDKClient(t, startSidecar(t, "--llm", llmURL, "--routing", "full").URL())
	defaultDecision, err := client.Decide(t.Context(), confidentText)
	require.NoError(t, err)
	<-questions

	candidates := []api.Candidate{{Intent: "opening_hours", Score: 0.7}, {Intent: "new & unknown", Score: 0.3}}
	decision, err := client.Decide(t.Context(), confidentText, candidates...)
	require.NoError(t, err)
	assert.Equal(t, "new & unknown", decision.Intent)
	assert.Equal(t, candidates, decision.Candidates)
	assert.Equal(t, defaultDecision.Uncertainty, decision.Uncertainty)
	assert.Regexp(t, `(?i)^A. opening_hours, as in .*(open|close|hours).*\nB. new & unknown\nD. None`, (<-questions).Text)
}

func TestConversationIsDecidedInContext(t *testing.T) {
	t.Parallel()
	sidecar := startSidecar(t, "--timeout", "1m")
	client := newSDKClient(t, sidecar.URL())
	messages := []api.Message{
		{Role: "system", Content: offTopicText},
		{Role: api.RoleUser, Content: retrievedContext + confidentText},
		{Role: api.RoleAssistant, Content: followUpContext},
		{Role: api.RoleUser, Content: []map[string]string{{"type": "text", "text": followUpText}}},
	}
	decision, err := client.DecideConversation(t.Context(), messages)
	require.NoError(t, err)
	assert.Equal(t, api.ReasonFollowUp, decision.Reason)
	assert.False(t, decision.SafeToRefuse)

	decisions, err := client.DecideAll(t.Context(), []api.Query{{Messages: messages}, {Messages: messages[3:]}})
	require.NoError(t, err)
	assert.Equal(t, decision, decisions[0])
	assert.True(t, decisions[1].SafeToRefuse)

	config, remote := buildMiddlewareConfig(t, gateOptions{sidecarAddress: sidecar.Address, settings: gateSettings{"timeout_ms": 60_000}})
	gate, err := host.NewWasm(t.Context(), host.Wasm{Plugin: testkit.ReadExtismPlugin(t), TimeLimit: -1}, config, remote, nil)
	require.NoError(t, err)
	defer gate.Close()
	pluginDecision, err := gate.DecideConversation(t.Context(), messages)
	require.NoError(t, err)
	assert.Equal(t, decision, pluginDecision)
}
