package api

import "errors"

const (
	// ScorePath accepts a POST of a message as plain UTF-8 text, and responds with a binary Score.
	ScorePath = "/v1/score"
	// IntentParameter is the repeatable query parameter for the intents to describe to the LLM, instead of the score's candidates.
	IntentParameter = "intent"
	// TimeoutParameter is the query parameter for the caller's timeout in milliseconds. The sidecar
	// needs it because it cannot detect that a caller has disconnected.
	TimeoutParameter = "timeout_ms"
	// MaxTextBytes is the size of the longest message that is scored.
	MaxTextBytes = 32 << 10
)

// ErrOverloaded means that the sidecar's queue was full. Its HTTP status is 429, which distinguishes
// it from the 503 that Envoy returns for an unreachable sidecar.
var ErrOverloaded = errors.New("the sidecar's queue is full")

// ErrUnknownBundle means that the sidecar has no bundle with the requested name. Its HTTP status is 422.
var ErrUnknownBundle = errors.New(Remediations[ReasonUnknownBundle])

// Score is the sidecar's first-stage result for a message, with the bundle's thresholds.
type Score struct {
	Uncertainty float64
	// Candidates are the most probable intents, by descending score.
	Candidates []Candidate
	// HasNoIntents is true for a bundle that was trained without intents. Its scores have no Candidates and an Uncertainty of 0.
	HasNoIntents bool
	// RefusesRepeats is true if the bundle allows consecutive refusals regardless of the gate's configuration.
	RefusesRepeats bool
	// Truncated is true if the message exceeded the encoder's window, so that only its start and end were encoded.
	Truncated bool
	Topic     TopicScore
	// IsIntentOverridden is true if the never-refuse list overrides the top candidate, because the message is
	// more similar to a protected example than to the examples of that intent.
	IsIntentOverridden bool
	// IsIntentNegated is true if the message declines the top candidate, as "don't cancel my order" does.
	IsIntentNegated bool
	Thresholds      Thresholds
	// Bundle is the ID of the bundle that scored the message.
	Bundle string
	// LLM is nil if the sidecar has no LLM.
	LLM *SecondStage
	// Logging is the sidecar's logging mode, which determines whether the router sends log entries.
	Logging Logging
}

// Thresholds holds the decision thresholds, each in [0, 1]. A threshold of 1 is disabled, because no score exceeds it.
type Thresholds struct {
	// OutOfScope is the uncertainty above which a message has that verdict.
	OutOfScope float64 `json:"out_of_scope"`
	// Refuse is the uncertainty above which a message is safe to refuse. It is 1 unless the operator sets a lower value.
	Refuse float64 `json:"refuse"`
	// OffTopic is the off-topic score above which an out-of-scope message is safe to refuse.
	OffTopic float64 `json:"off_topic"`
	// Veto is the off-topic score above which a message is out of scope regardless of its uncertainty.
	Veto float64 `json:"veto"`
	// Sentence is the off-topic score above which one sentence makes the whole message off topic.
	// It is 0 for a bundle whose verdicts depend only on the whole message.
	Sentence float64 `json:"sentence"`
}

// IsOutOfScope reports whether a message has the verdict OutOfScope. offTopicScore must be 0 for an exempt message.
func (t Thresholds) IsOutOfScope(uncertainty, offTopicScore float64) bool {
	return uncertainty > t.OutOfScope || offTopicScore > max(t.Veto, t.OffTopic)
}

// HasRefusalEvidence reports whether the off-topic score or the uncertainty exceeds its refusal threshold.
func (t Thresholds) HasRefusalEvidence(uncertainty, offTopicScore float64) bool {
	return offTopicScore > t.OffTopic || uncertainty > t.Refuse
}

// IsRefusable reports whether the scored text, with no context, is out of scope under thresholds, has evidence for a refusal, and is not exempt.
func (s Score) IsRefusable(thresholds Thresholds) bool {
	offTopicScore := s.Topic.ComputeEvidence()
	isOutOfScope := thresholds.IsOutOfScope(s.Uncertainty, offTopicScore)
	return s.Topic.Exemption == "" && isOutOfScope && thresholds.HasRefusalEvidence(s.Uncertainty, offTopicScore)
}
