//go:build soak

package soak

import (
	"net/http"
	"strings"

	"github.com/scopegate/scopegate/sdk/api"
)

// event is the name of a property of an exchange. The load generator counts the exchanges that have each property.
type event string

// These prefixes are followed by the value of a header that the bot received.
const (
	verdictEventPrefix event = "verdict "
	reasonEventPrefix  event = "reason "
	versionEventPrefix event = "intent from bundle "
)

// Tests wait for these events or assert on their counts.
const (
	eventSent                   event = "sent"
	eventDecidedByLLM           event = "decided by the LLM"
	eventRefusedUsingTurnStore  event = "refused using the turn store"
	eventExemptedUsingTurnStore event = "exempted using the turn store"

	eventInScope     = verdictEventPrefix + event(api.InScope)
	eventUnavailable = verdictEventPrefix + event(api.Unavailable)

	eventContextUnavailable = reasonEventPrefix + event(api.ReasonContextUnavailable)
	eventSidecarDown        = reasonEventPrefix + event(api.ReasonSidecarDown)
	eventSidecarTimeout     = reasonEventPrefix + event(api.ReasonSidecarTimeout)
	eventSidecarOverloaded  = reasonEventPrefix + event(api.ReasonSidecarOverloaded)
	eventLLMDown            = reasonEventPrefix + event(api.ReasonLLMDown)
	eventLLMTimeout         = reasonEventPrefix + event(api.ReasonLLMTimeout)
	eventLLMCircuitOpen     = reasonEventPrefix + event(api.ReasonLLMCircuitOpen)
)

// formatVersionEvent returns the event of a request whose intent is from the given bundle version.
func formatVersionEvent(version string) event { return versionEventPrefix + event(version) }

func (e *exchange) listEvents() []event {
	events := e.listRequestEvents()
	switch {
	case len(e.deliveries) > 0:
		return append(events, e.listDeliveryEvents(e.deliveries[0].header)...)
	case e.hasFailed():
		return events
	case e.format.hasHistory:
		return append(events, "refused using the request's history")
	default:
		return append(events, eventRefusedUsingTurnStore)
	}
}

// listRequestEvents returns the events that describe how the client sent the request.
func (e *exchange) listRequestEvents() []event {
	events := []event{eventSent, event("sent: " + e.kind)}
	for name, hasOccurred := range map[string]bool{
		"sent as " + e.format.name:  e.expectedSkipReason == "",
		"sent by HTTP/2":            e.usesHTTP2,
		"sent chunked":              e.isChunked,
		"retried after a GOAWAY":    e.wasRetried,
		"sent gzipped":              e.header.Get("Content-Encoding") != "",
		"sent with spoofed headers": e.header.Get(api.HeaderVerdict) != "",
	} {
		if hasOccurred {
			events = append(events, event(name))
		}
	}
	return events
}

// listDeliveryEvents returns the events that describe header, which is the request header that the bot received.
func (e *exchange) listDeliveryEvents(header http.Header) []event {
	events := []event{"reached the bot", verdictEventPrefix + event(header.Get(api.HeaderVerdict))}
	reason := api.Reason(header.Get(api.HeaderReason))
	if reason != "" {
		events = append(events, reasonEventPrefix+event(reason))
	}
	if version, _, hasIntent := strings.Cut(header.Get(api.HeaderIntent), "/"); hasIntent {
		events = append(events, formatVersionEvent(version))
	}
	if header.Get(api.HeaderDecidedBy) == api.ByLLM {
		events = append(events, eventDecidedByLLM)
	}
	// If neither the text nor the request's history explains the exemption, it came from the turn store.
	if e.isAnswer && e.expectedDecision.Reason == "" && !e.format.hasHistory && reason == api.ReasonAnswer {
		events = append(events, eventExemptedUsingTurnStore)
	}
	return events
}
