// Package api defines the wire types: the Query and Decision of the public HTTP API, the headers
// that a bot receives, and the messages between a gate and its sidecar.
package api

// Verdict is the gate's classification of a message.
type Verdict string

// The values of Verdict.
const (
	InScope    Verdict = "in_scope"
	OutOfScope Verdict = "out_of_scope"
	// Skipped means that the request has no typed message, or that the message could not be parsed.
	Skipped Verdict = "skipped"
	// Unavailable means that a failure of the sidecar or the plugin prevented a decision.
	Unavailable Verdict = "unavailable"
)

// Verdicts lists every verdict.
var Verdicts = []Verdict{InScope, OutOfScope, Skipped, Unavailable}

// The values of Decision.DecidedBy. ByLLM means that the decision includes the LLM's answer.
const (
	ByClassifier = "classifier"
	ByLLM        = "llm"
)

// Reason states why a message was skipped, denied, exempted from refusal or not scored.
type Reason string

// Reasons for the verdict Skipped.
const (
	ReasonEmpty        Reason = "empty"
	ReasonNotAMessage  Reason = "not_a_message"
	ReasonButton       Reason = "button"
	ReasonMalformed    Reason = "malformed_body"
	ReasonInvalidUTF8  Reason = "invalid_utf8"
	ReasonDuplicateKey Reason = "duplicate_key"
	ReasonEncoded      Reason = "encoded_body"
	ReasonTooLarge     Reason = "too_large"
	ReasonTooDeep      Reason = "too_deep"
	ReasonSlowBody     Reason = "slow_body"
	ReasonBatch        Reason = "batch"
	ReasonExcluded     Reason = "excluded"
	ReasonBuffersFull  Reason = "buffers_full"
	// ReasonGeneratedPrompt means that the application wrote the message, for example to request a title for the chat.
	ReasonGeneratedPrompt Reason = "generated_prompt"
)

// ReasonDenied means that the message matches a topic that the bot's owner denied, and is therefore safe to refuse.
const ReasonDenied Reason = "denied"

// Reasons for which a scored message is not refused. Only ReasonCannotReply and ReasonNoConversation leave SafeToRefuse set.
const (
	ReasonTruncated           Reason = "truncated"
	ReasonAttachment          Reason = "attachment"
	ReasonProtected           Reason = "protected"
	ReasonConversational      Reason = "conversational"
	ReasonUnsupportedLanguage Reason = "unsupported_language"
	ReasonAnswer              Reason = "answer"
	ReasonFollowUp            Reason = "follow_up"
	ReasonNegated             Reason = "negated"
	ReasonRepeated            Reason = "repeated"
	ReasonContextUnavailable  Reason = "context_unavailable"
	ReasonCannotReply         Reason = "cannot_reply"
	ReasonNoConversation      Reason = "no_conversation"
)

// Reasons for the verdict Unavailable.
const (
	ReasonSidecarDown         Reason = "sidecar_down"
	ReasonSidecarTimeout      Reason = "sidecar_timeout"
	ReasonSidecarOverloaded   Reason = "sidecar_overloaded"
	ReasonSidecarError        Reason = "sidecar_error"
	ReasonSidecarUnauthorized Reason = "sidecar_unauthorized"
	ReasonUnknownBundle       Reason = "unknown_bundle"
	ReasonPluginBusy          Reason = "plugin_busy"
	ReasonPluginError         Reason = "plugin_error"
)

// Remediations maps each failure that requires a configuration change to a message that describes the fix.
var Remediations = map[Reason]string{
	ReasonSidecarUnauthorized: "the sidecar rejected the token; set the same SCOPEGATE_TOKEN for the gate and the sidecar",
	ReasonUnknownBundle: "the sidecar has no bundle of that name; " +
		"a bundle's name is its file name without the extension, unless it is given as NAME=FILE",
}

// Reasons for which a message that was routed to the LLM falls back to the first-stage decision.
const (
	ReasonLLMDown        Reason = "llm_down"
	ReasonLLMLoading     Reason = "llm_loading"
	ReasonLLMTimeout     Reason = "llm_timeout"
	ReasonLLMError       Reason = "llm_error"
	ReasonLLMUnreadable  Reason = "llm_unreadable"
	ReasonLLMMismatch    Reason = "llm_mismatch"
	ReasonLLMBusy        Reason = "llm_busy"
	ReasonLLMCircuitOpen Reason = "llm_circuit_open"
	ReasonLLMBudget      Reason = "llm_budget"
)

// LLMFailures lists every reason for a failed LLM call.
var LLMFailures = []Reason{
	ReasonLLMDown, ReasonLLMLoading, ReasonLLMTimeout, ReasonLLMError, ReasonLLMUnreadable,
	ReasonLLMMismatch, ReasonLLMBusy, ReasonLLMCircuitOpen, ReasonLLMBudget,
}

// Decision is the gate's result for one message.
type Decision struct {
	Verdict Verdict `json:"verdict"`
	// Intent is set only if Verdict is InScope and the bundle has intents. It has the same spelling as in the training data.
	Intent string `json:"intent,omitempty"`
	// SafeToRefuse is set for an OutOfScope message if there is evidence that it is off topic or denied, and no exemption applies.
	SafeToRefuse bool `json:"safe_to_refuse"`
	// Uncertainty is the intent classifier's uncertainty, from 0 to 1. It is nil if the message was not scored,
	// or if the bundle has no intents.
	Uncertainty *float64 `json:"uncertainty,omitempty"`
	// OffTopicScore, from 0 to 1, is the evidence that the message is about another topic. It is nil if the message was not scored.
	OffTopicScore *float64 `json:"off_topic_score,omitempty"`
	// DecidedBy is ByClassifier or ByLLM. It is empty if the message was not scored.
	DecidedBy string `json:"decided_by,omitempty"`
	// Candidates are the most probable intents, by descending score.
	Candidates []Candidate `json:"candidates,omitempty"`
	// Bundle is the ID of the bundle that scored the message.
	Bundle string `json:"bundle,omitempty"`
	Reason Reason `json:"reason,omitempty"`
}

// Candidate is an intent with a score between 0 and 1.
type Candidate struct {
	Intent string  `json:"intent"`
	Score  float64 `json:"score"`
}

// The headers that carry a Decision to the bot. The intent is percent-encoded.
const (
	HeaderPrefix        = "x-scope-"
	HeaderVerdict       = HeaderPrefix + "verdict"
	HeaderIntent        = HeaderPrefix + "intent"
	HeaderUncertainty   = HeaderPrefix + "uncertainty"
	HeaderOffTopicScore = HeaderPrefix + "off-topic-score"
	HeaderDecidedBy     = HeaderPrefix + "decided-by"
	HeaderSafeToRefuse  = HeaderPrefix + "safe-to-refuse"
	HeaderReason        = HeaderPrefix + "reason"
)

// Headers lists the names of all decision headers.
var Headers = []string{
	HeaderVerdict, HeaderIntent, HeaderUncertainty, HeaderOffTopicScore, HeaderDecidedBy, HeaderSafeToRefuse, HeaderReason,
}
