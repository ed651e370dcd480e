//go:build integration

package e2e

import (
	"cmp"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/scopegate/scopegate/internal/testkit"
)

// Every scenario sends these tracing ids, which must reach the LLM and the decision log.
const (
	requestID   = "order-77"
	traceID     = "4bf92f3577b34da6a3ce929d0e0e4736"
	traceParent = "00-" + traceID + "-00f067aa0ba902b7-01"
)

const (
	// faultInjectionLLMTimeout is the --llm-timeout of startFaultInjectingSidecar. The mock LLM runs in the test process,
	// where compiling a plugin can delay it by over 300 ms on one core.
	faultInjectionLLMTimeout = time.Second
	// faultInjectionScoreTimeout is the timeout_ms that the fault "stall" exceeds. It leaves time to score a long text on a loaded machine.
	faultInjectionScoreTimeout = 2 * time.Second
)

// faultTagPattern matches #FAULT and #ENDPOINT:FAULT.
var faultTagPattern = regexp.MustCompile(`#(\w+)(?::(\w+))?`)

// startFaultInjectingSidecar runs a sidecar behind a fault-injecting proxy, and returns the proxy's address. By default the sidecar's
// LLM answers "none". The tag #FAULT in a message changes the LLM's response, and #ENDPOINT:FAULT changes that of /v1/ENDPOINT.
func startFaultInjectingSidecar(t *testing.T, flags ...string) string {
	var isSidecarStarted atomic.Bool
	llmURL := startFaultInjectingLLM(t, &isSidecarStarted)
	llmFlags := []string{"--llm", llmURL, "--routing", "low", "--llm-timeout", faultInjectionLLMTimeout.String(), "--cache", "0"}
	sidecar := startSidecar(t, slices.Concat(flags, llmFlags)...)
	isSidecarStarted.Store(true)

	proxyURL := testkit.StartInspectingProxy(t, sidecar.URL(), func(w http.ResponseWriter, path, body string) bool {
		match := faultTagPattern.FindStringSubmatch(body)
		if match == nil || path != "/v1/"+match[1] {
			return true
		}
		fault := match[2]
		if strings.HasPrefix(fault, "llm_") {
			fmt.Fprintf(w, `{"failure":%q}`, fault)
			return false
		}
		return injectFault(w, fault)
	})
	return strings.TrimPrefix(proxyURL, "http://")
}

// startFaultInjectingLLM returns the URL of a mock LLM that applies fault tags. Once isSidecarStarted is true, it asserts that each call
// has the tracing headers and no Authorization header. Earlier calls are the sidecar's start-up checks.
func startFaultInjectingLLM(t *testing.T, isSidecarStarted *atomic.Bool) string {
	mockLLM := testkit.NewMockLLM(t, func(question testkit.Question) string {
		repliesByTag := map[string]string{"#select": "B", "#invalid": "Certainly!"}
		return cmp.Or(repliesByTag[faultTagPattern.FindString(question.Message)], testkit.NoneLetter)
	})
	mockURL := testkit.StartHTTPServer(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if isSidecarStarted.Load() {
			assert.Equal(t, requestID, r.Header.Get("X-Request-Id"))
			assert.Equal(t, traceParent, r.Header.Get("Traceparent"))
			assert.Empty(t, r.Header.Get("Authorization"))
		}
		mockLLM.ServeHTTP(w, r)
	}))
	return testkit.StartInspectingProxy(t, mockURL, func(w http.ResponseWriter, _, body string) bool {
		return injectFault(w, strings.TrimPrefix(faultTagPattern.FindString(body), "#"))
	})
}

// injectFault responds as fault specifies. If fault is not a known name, it writes nothing and returns true.
func injectFault(w http.ResponseWriter, fault string) (shouldForward bool) {
	switch fault {
	case "sleep", "llmsleep":
		time.Sleep(faultInjectionLLMTimeout * 3 / 2)
	case "stall":
		time.Sleep(faultInjectionScoreTimeout + time.Second)
	case "abort", "llmabort":
		panic(http.ErrAbortHandler)
	case "overload":
		w.WriteHeader(http.StatusTooManyRequests)
	case "llm500":
		w.WriteHeader(http.StatusInternalServerError)
	case "llm503":
		w.WriteHeader(http.StatusServiceUnavailable)
	case "html":
		fmt.Fprint(w, "<html>")
	default:
		return true
	}
	return false
}
