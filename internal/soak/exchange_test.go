//go:build soak

package soak

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/scopegate/scopegate/sdk/api"
)

// schedulingMargin is added to each request's maxGateDelay, because the clients, the bot and all servers use the same cores.
const schedulingMargin = 500 * time.Millisecond

// knownState contains what the test guarantees about the servers.
// An exchange is checked against it only if it did not change between the start and the end of that exchange.
type knownState struct {
	// isValkeyDown is set while Valkey is killed or suspended.
	isValkeyDown bool
	// versionByBot contains the bundle version that every sidecar serves. A bot has no entry while its bundle is being replaced.
	versionByBot map[string]string
}

// exchange is a request with its response and its deliveries to the bot.
type exchange struct {
	*testRequest
	startTime time.Time
	endTime   time.Time
	// knownState is nil if the state changed between startTime and endTime.
	knownState *knownState
	err        error
	wasRetried bool
	status     int
	// responseVerdict is the verdict header of the response to the client.
	responseVerdict api.Verdict
	responseBody    []byte
	deliveries      []delivery
}

// delivery describes a request as the bot received it.
type delivery struct {
	arrivalTime  time.Time
	isUnmodified bool
	header       http.Header
}

func (e *exchange) hasFailed() bool { return e.err != nil || e.status != http.StatusOK }

// computeGateDelay returns the time until the request reached the bot or, if it did not, until the exchange ended.
func (e *exchange) computeGateDelay() time.Duration {
	if len(e.deliveries) > 0 {
		return e.deliveries[0].arrivalTime.Sub(e.startTime)
	}
	return e.endTime.Sub(e.startTime)
}

func (e *exchange) formatDetails() string {
	return fmt.Sprintf("%s, %s %s %.200q, HTTP/2 %t, chunked %t, gate delay %s: error %v, status %d, body %.200q; deliveries %v",
		e.kind, e.method, e.requestURI, e.body, e.usesHTTP2, e.isChunked, e.computeGateDelay(), e.err, e.status, e.responseBody, e.deliveries)
}

// findViolation describes the first invariant that the exchange violates, or returns "" if there is none.
func (e *exchange) findViolation(isReplyMode bool) string {
	switch {
	case e.hasFailed():
		return "request failed"
	case len(e.deliveries) > 1:
		return "request reached the bot more than once"
	case e.computeGateDelay() > e.maxGateDelay+schedulingMargin:
		return "request was delayed beyond its timeouts"
	case len(e.deliveries) == 0 && !isReplyMode:
		return "request did not reach the bot"
	case len(e.deliveries) == 0:
		return e.findRefusalViolation()
	case !e.deliveries[0].isUnmodified:
		return "request was modified"
	case string(e.responseBody) != e.botReply:
		return "bot's response was modified"
	}
	return e.findVerdictViolation(e.deliveries[0].header, isReplyMode)
}

// findRefusalViolation checks a request that did not reach the bot, which is correct only for a valid refusal.
func (e *exchange) findRefusalViolation() string {
	hasRefusalText := e.format.extractRefusal != nil && e.format.extractRefusal(e.responseBody) == refusalText
	switch {
	case !hasRefusalText || e.responseVerdict != api.OutOfScope:
		return "request was lost, or refused in the wrong format"
	case e.isAnswer:
		return "answer to the bot's question was refused"
	case e.expectedSkipReason != "" || !e.expectedDecision.SafeToRefuse:
		return "request was refused, but is not safe to refuse with its route's bundle"
	case e.knownState != nil && e.knownState.isValkeyDown && !e.format.hasHistory:
		return "request was refused while Valkey was down"
	}
	return ""
}

// findVerdictViolation checks header, which is the request header that the bot received.
func (e *exchange) findVerdictViolation(header http.Header, isReplyMode bool) string {
	for _, values := range header {
		if slices.Contains(values, spoofedHeaderValue) {
			return "spoofed header reached the bot"
		}
	}
	verdict := api.Verdict(header.Get(api.HeaderVerdict))
	reason := api.Reason(header.Get(api.HeaderReason))
	version, intent, hasIntent := strings.Cut(header.Get(api.HeaderIntent), "/")
	switch {
	case e.expectedSkipReason != "":
		if verdict != api.Skipped || reason != e.expectedSkipReason {
			return "request was not skipped with reason " + string(e.expectedSkipReason)
		}
	case verdict == api.Unavailable:
		if !slices.Contains([]api.Reason{api.ReasonSidecarDown, api.ReasonSidecarTimeout, api.ReasonSidecarOverloaded}, reason) {
			return "verdict is unavailable with unexpected reason " + string(reason)
		}
	case verdict != api.InScope && verdict != api.OutOfScope:
		return "message was not scored"
	case hasIntent && !strings.HasPrefix(version, e.bot.name):
		return "intent is from the other route's bundle"
	case hasIntent && e.isStaleVersion(version):
		return "intent is from a bundle that had been replaced"
	case e.kind != kindUncertain && (verdict != e.expectedDecision.Verdict || intent != e.expectedDecision.Intent):
		return "decision differs from the output of scopegate classify"
	case isReplyMode && e.expectedDecision.SafeToRefuse && reason == "":
		return "refusable message reached the bot with no exemption reason"
	}
	return ""
}

// isStaleVersion reports whether all sidecars were known to serve a bundle version other than version during the exchange.
func (e *exchange) isStaleVersion(version string) bool {
	if e.knownState == nil {
		return false
	}
	expectedVersion := e.knownState.versionByBot[e.bot.name]
	return expectedVersion != "" && expectedVersion != version
}
