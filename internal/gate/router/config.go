package router

import (
	"cmp"
	"maps"
	"slices"

	"github.com/scopegate/scopegate/internal/gate/channel"
	"github.com/scopegate/scopegate/sdk/api"
)

// Mode selects the effect of a verdict on a request.
type Mode string

// The values of Config.Mode.
const (
	// Shadow forwards the request immediately. The verdict appears only in the metrics and the decision log.
	Shadow Mode = "shadow"
	// Annotate adds the verdict to the request's headers.
	Annotate Mode = "annotate"
	// Reply works like Annotate, but responds to a message that is safe to refuse without calling the bot.
	Reply Mode = "reply"
)

// Config holds the gate's settings, which are the same in every host. A zero field takes its value from Defaults.
type Config struct {
	Mode    Mode   `json:"mode,omitzero"`
	Channel string `json:"channel,omitzero"`
	// TextPath, ConversationPath and ReplyPath are the JSON paths of the message, the conversation ID
	// and the reply in the json channel.
	TextPath         string `json:"text_path,omitzero"`
	ConversationPath string `json:"conversation_path,omitzero"`
	ReplyPath        string `json:"reply_path,omitzero"`
	// TextPattern is a regular expression with one capture group, which matches the user's text in a templated prompt.
	TextPattern string `json:"text_pattern,omitzero"`
	// ExcludePaths lists the URL paths whose requests are forwarded unscored. Each one includes its subpaths.
	ExcludePaths []string `json:"exclude_paths,omitzero"`

	// Bundle is the name of one of the sidecar's bundles. The default is the sidecar's first bundle.
	Bundle string `json:"bundle,omitzero"`
	// Routes maps a pattern to a bundle name. A pattern is a path (/shop, including its subpaths), a host,
	// or both (example.com/shop).
	Routes map[string]string `json:"routes,omitzero"`

	// ReplyText is the text of a refusal.
	ReplyText string `json:"reply_text,omitzero"`
	// RefuseRepeats allows consecutive refusals, and therefore also refusals of messages with no conversation ID.
	RefuseRepeats bool `json:"refuse_repeats,omitzero"`
	// RefuseWithError refuses an LLM API call that accepts no text response, such as a request for JSON, with that API's error.
	RefuseWithError bool `json:"refuse_with_error,omitzero"`
	// ResponseHeaders copies the verdict, the reason and safe-to-refuse to the headers of every response.
	ResponseHeaders bool `json:"response_headers,omitzero"`
	// Remember makes annotate mode store each conversation's last turn, as reply mode does.
	Remember bool `json:"remember,omitzero"`

	// FallbackIntent is the intent that the rasa-nlu channel returns for an out-of-scope message.
	FallbackIntent string `json:"fallback_intent,omitzero"`
	// LLMCorrections makes the rasa-nlu channel replace Rasa's intent with the one that the LLM selected.
	LLMCorrections bool `json:"llm_corrections,omitzero"`

	// OffTopicThreshold, Threshold and RefuseThreshold override the bundle's api.Thresholds.
	// A RefuseThreshold of 0 means the same value as the verdict threshold.
	OffTopicThreshold *float64 `json:"off_topic_threshold,omitzero"`
	Threshold         *float64 `json:"threshold,omitzero"`
	RefuseThreshold   *float64 `json:"refuse_threshold,omitzero"`
	// Routing overrides the sidecar's routing. It has no effect if the sidecar has no LLM.
	Routing api.Routing `json:"routing,omitzero"`

	// TimeoutMS is the timeout for a score, and BodyTimeoutMS the timeout for the request body, in milliseconds.
	TimeoutMS     int `json:"timeout_ms,omitzero"`
	BodyTimeoutMS int `json:"body_timeout_ms,omitzero"`
	// MaxBodyBytes is the size of the largest request body that is parsed.
	MaxBodyBytes int `json:"max_body_bytes,omitzero"`
	// MaxBufferedBytes limits the total size of the request bodies that are buffered until their verdict.
	MaxBufferedBytes int `json:"max_buffered_bytes,omitzero"`
	// FailClosed responds with status 503 when the gate is unavailable. The default is to forward the request.
	FailClosed bool `json:"fail_closed,omitzero"`

	// ExpectLog assumes that the sidecar has a decision log, until the first score reports its logging mode.
	ExpectLog bool `json:"expect_log,omitzero"`

	// Sidecar is the sidecar's address, for the Extism plugin and for a proxy that has no bundle.
	Sidecar string `json:"sidecar,omitzero"`
	// Token is the bearer token that the sidecar requires.
	Token string `json:"token,omitzero"`
	// Cluster is the Envoy cluster of the sidecar. LLMCluster is a second cluster with the same endpoints,
	// so that slow LLM calls cannot exhaust the connection pool of the other calls. Other hosts ignore both.
	Cluster    string `json:"cluster,omitzero"`
	LLMCluster string `json:"llm_cluster,omitzero"`
}

// Defaults holds the default value of each setting.
var Defaults = Config{
	Mode:             Annotate,
	Channel:          channel.Auto,
	ReplyText:        "Sorry, I can't help with that here. Is there something else I can do for you?",
	FallbackIntent:   "nlu_fallback",
	TimeoutMS:        500,
	BodyTimeoutMS:    2000,
	MaxBodyBytes:     1 << 20,
	MaxBufferedBytes: 16 << 20,
	Cluster:          "scopegate",
	LLMCluster:       "scopegate_llm",
}

// shadowTimeoutMS is the default TimeoutMS in shadow mode. It exceeds the delay of a full queue on a loaded machine,
// because no request waits for the score in that mode, and a timeout would discard completed work.
const shadowTimeoutMS = 5000

// applyDefaults returns config with each zero field set to its default.
func applyDefaults(config Config) Config {
	config.Mode = cmp.Or(config.Mode, Defaults.Mode)
	config.Channel = cmp.Or(config.Channel, Defaults.Channel)
	config.ReplyText = cmp.Or(config.ReplyText, Defaults.ReplyText)
	config.FallbackIntent = cmp.Or(config.FallbackIntent, Defaults.FallbackIntent)
	if config.Mode == Shadow {
		config.TimeoutMS = cmp.Or(config.TimeoutMS, shadowTimeoutMS)
	}
	config.TimeoutMS = cmp.Or(config.TimeoutMS, Defaults.TimeoutMS)
	config.BodyTimeoutMS = cmp.Or(config.BodyTimeoutMS, Defaults.BodyTimeoutMS)
	config.MaxBodyBytes = cmp.Or(config.MaxBodyBytes, Defaults.MaxBodyBytes)
	config.MaxBufferedBytes = cmp.Or(config.MaxBufferedBytes, max(Defaults.MaxBufferedBytes, config.MaxBodyBytes))
	config.Cluster = cmp.Or(config.Cluster, Defaults.Cluster)
	config.LLMCluster = cmp.Or(config.LLMCluster, Defaults.LLMCluster)
	return config
}

// ListBundleNames returns the sorted, distinct bundle names in Bundle and Routes. An empty name means the sidecar's first bundle.
func (c Config) ListBundleNames() []string {
	names := slices.AppendSeq([]string{c.Bundle}, maps.Values(c.Routes))
	slices.Sort(names)
	return slices.Compact(names)
}
