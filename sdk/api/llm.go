package api

import (
	"strconv"
	"strings"
)

// CompletePath accepts a POST of a Prompt, and responds with a Completion. The status is 200 even if the LLM failed.
const CompletePath = "/v1/complete"

// SecondStage is the part of a Score that holds the parameters for routing the message to the sidecar's LLM.
type SecondStage struct {
	Routing Routing `json:"routing"`
	Presets Presets `json:"presets"`
	// Fusion is zero, which routes no message, unless training measured a significant gain from this LLM on this bundle.
	Fusion Fusion `json:"fusion"`
	// TimeoutMS is the sidecar's timeout for an LLM call, in milliseconds.
	TimeoutMS int `json:"timeout_ms"`
	// Descriptions has one entry for each of the Score's candidates.
	Descriptions []Description `json:"descriptions"`
	// Topic is zero unless the bundle has no intents.
	Topic TopicStage `json:"topic,omitzero"`
}

// Routing selects the messages that are sent to the LLM. It is one of the Route constants, or an uncertainty threshold such as "0.15".
// RouteMeasured applies the rule of Fusion. With a preset or a threshold, the LLM's answer is final.
type Routing string

// The named values of Routing. RouteLow to RouteFull are the presets of the UDRIL paper.
const (
	RouteMeasured Routing = "measured"
	RouteOff      Routing = "off"
	RouteLow      Routing = "low"
	RouteModerate Routing = "moderate"
	RouteHigh     Routing = "high"
	RouteFull     Routing = "full"
)

// UnmarshalJSON accepts a JSON string or an unquoted number. It ignores null.
func (r *Routing) UnmarshalJSON(text []byte) error {
	if string(text) != "null" {
		*r = Routing(strings.Trim(string(text), `"`))
	}
	return nil
}

// GetPresetThreshold returns the uncertainty above which a message is sent to the LLM.
// hasThreshold is false for RouteMeasured, RouteOff and invalid values.
func (r Routing) GetPresetThreshold(presets Presets) (threshold float64, hasThreshold bool) {
	switch r {
	case RouteMeasured, RouteOff:
		return 0, false
	case RouteLow:
		return presets.Low, true
	case RouteModerate:
		return presets.Moderate, true
	case RouteHigh:
		return presets.High, true
	case RouteFull:
		return -1, true
	}
	threshold, err := strconv.ParseFloat(string(r), 64)
	return threshold, err == nil && threshold >= 0 && threshold <= 1
}

// Presets holds a bundle's uncertainty thresholds for RouteLow, RouteModerate and RouteHigh.
type Presets struct {
	Low      float64 `json:"low"`
	Moderate float64 `json:"moderate"`
	High     float64 `json:"high"`
}

// Fusion holds the routing band of RouteMeasured, and the conditions on which the LLM's answer replaces the first stage's.
type Fusion struct {
	// The LLM may decide a message if −BandBelow < uncertainty − threshold < BandAbove.
	BandBelow float64 `json:"below"`
	BandAbove float64 `json:"above"`
	// The LLM's most probable answer is final if its probability is at least IntentConfidence for an intent,
	// or NoneConfidence for "None of these". Otherwise the first stage's answer stands.
	IntentConfidence float64 `json:"intent_confidence"`
	NoneConfidence   float64 `json:"none_confidence"`
	// ConfirmThreshold is the uncertainty above which a confident "None of these" makes an out-of-scope message safe to refuse.
	// If it is 0, the LLM confirms no refusal.
	ConfirmThreshold float64 `json:"confirm_threshold"`
}

// MinConfidence is the lowest probability at which an LLM's answer counts as confident.
const MinConfidence = 0.8

// Description describes an intent in a prompt. Examples is used if the intent has no description Text.
type Description struct {
	Text     string   `json:"text,omitempty"`
	Examples []string `json:"examples,omitempty"`
}

// Prompt is a multiple-choice question for the LLM.
type Prompt struct {
	// Instruction is trusted, constant text. Question contains untrusted input, and is tokenized without control tokens.
	Instruction string `json:"instruction"`
	Question    string `json:"question"`
	// Answers lists the valid replies. Each is a single token.
	Answers []string `json:"answers"`
	// IsLowPriority is true if the answer cannot change the verdict. Such a call uses only the routing budget that others leave over.
	IsLowPriority bool `json:"low_priority,omitempty"`
}

// Completion holds the possible first tokens of the LLM's reply, or the reason why the call failed.
type Completion struct {
	Tokens  []Token `json:"tokens,omitempty"`
	Failure Reason  `json:"failure,omitempty"`
}

// Token is a possible first token of a reply, with its probability.
type Token struct {
	Text        string  `json:"text"`
	Probability float64 `json:"probability"`
}

// TopicStage holds the parameters with which a bundle without intents asks the LLM whether to allow or to refuse a message.
type TopicStage struct {
	Scope ScopeDescription `json:"scope"`
	Band  TopicBand        `json:"band"`
}

// MaxScopeBytes limits the total length of the fields of a ScopeDescription.
// It keeps an encoded Score within the plugins' limit of 32 KiB, even if JSON escapes every byte.
const MaxScopeBytes = 5 << 10

// ScopeDescription describes an assistant's scope in a prompt. Each field may be empty.
type ScopeDescription struct {
	// Purpose is the assistant's system prompt or, if that is long, its sentences about the scope.
	Purpose      string `json:"purpose,omitempty"`
	PageTitles   string `json:"page_titles,omitempty"`
	DeniedTopics string `json:"denied_topics,omitempty"`
}

// CountBytes returns the total length of the fields.
func (d ScopeDescription) CountBytes() int {
	return len(d.Purpose) + len(d.PageTitles) + len(d.DeniedTopics)
}

// TopicBand holds the limits of the scores at which a bundle without intents sends a message to the LLM.
type TopicBand struct {
	// A message is routed if its off-topic score, or that of one of its sentences, is above MinScore,
	// unless the score on which the first stage refuses it is above MaxScore.
	MinScore float64 `json:"min_score"`
	MaxScore float64 `json:"max_score"`
	// MinDenialLogOdds is the log-odds of a denied topic above which a message is routed too. It is not positive.
	MinDenialLogOdds float64 `json:"min_denial_log_odds"`
}
