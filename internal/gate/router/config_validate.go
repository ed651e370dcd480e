package router

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/scopegate/scopegate/internal/gate/channel"
	"github.com/scopegate/scopegate/internal/gate/protocol"
	"github.com/scopegate/scopegate/sdk/api"
)

const (
	// maxTimeoutMS is the largest valid timeout_ms and body_timeout_ms.
	maxTimeoutMS = 60_000
	// maxBodyBytesLimit is the largest valid max_body_bytes.
	maxBodyBytesLimit = 64 << 20
)

// configValidator collects the errors of a Config, so that all of them are reported together.
type configValidator struct {
	errs []error
}

// addErrorf records an error for the setting with the given JSON key.
func (v *configValidator) addErrorf(key, format string, arguments ...any) {
	v.errs = append(v.errs, errors.New(key+": "+fmt.Sprintf(format, arguments...)))
}

// joinErrors returns the recorded errors, or nil if there are none.
func (v *configValidator) joinErrors() error { return errors.Join(v.errs...) }

// validateSettings checks the settings that the router uses without compiling them. config must have its defaults applied.
func (v *configValidator) validateSettings(config Config) {
	if config.Mode != Shadow && config.Mode != Annotate && config.Mode != Reply {
		v.addErrorf("mode", "must be shadow, annotate or reply, but is %q", config.Mode)
	}
	v.validateThresholds(config)
	v.validateRouting(config.Routing)
	v.validateLimits(config)
	v.validateToken(config.Token)
	v.validateShadowMode(config)
	if strings.TrimSpace(config.ReplyText) == "" {
		v.addErrorf("reply_text", "cannot be blank")
	}
	v.validateExcludePaths(config.ExcludePaths)
	v.validateChannelSettings(config)
	v.validateSidecarAddress(config.Sidecar)
}

func (v *configValidator) validateThresholds(config Config) {
	v.validateFraction("threshold", config.Threshold)
	v.validateFraction("refuse_threshold", config.RefuseThreshold)
	v.validateFraction("off_topic_threshold", config.OffTopicThreshold)
	if config.Threshold == nil || config.RefuseThreshold == nil {
		return
	}
	if *config.RefuseThreshold > 0 && *config.RefuseThreshold < *config.Threshold {
		v.addErrorf("refuse_threshold", "%v is below threshold %v, but only out-of-scope messages are refused",
			*config.RefuseThreshold, *config.Threshold)
	}
}

func (v *configValidator) validateFraction(key string, value *float64) {
	if value != nil && !protocol.IsFraction(*value) {
		v.addErrorf(key, "must be between 0 and 1, but is %v", *value)
	}
}

func (v *configValidator) validateRouting(routing api.Routing) {
	_, hasThreshold := routing.GetPresetThreshold(api.Presets{})
	if !hasThreshold && routing != "" && routing != api.RouteMeasured && routing != api.RouteOff {
		v.addErrorf("routing", "must be measured, off, low, moderate, high, full or an uncertainty between 0 and 1, but is %q", routing)
	}
}

func (v *configValidator) validateLimits(config Config) {
	v.validateTimeout("timeout_ms", config.TimeoutMS)
	v.validateTimeout("body_timeout_ms", config.BodyTimeoutMS)
	if config.MaxBodyBytes <= 0 || config.MaxBodyBytes > maxBodyBytesLimit {
		v.addErrorf("max_body_bytes", "must be between 1 byte and 64 MiB, but is %d bytes", config.MaxBodyBytes)
	}
	if config.MaxBufferedBytes < min(config.MaxBodyBytes, maxBodyBytesLimit) {
		v.addErrorf("max_buffered_bytes", "must be at least max_body_bytes (%d), but is %d", config.MaxBodyBytes, config.MaxBufferedBytes)
	}
}

func (v *configValidator) validateTimeout(key string, milliseconds int) {
	if milliseconds <= 0 || milliseconds > maxTimeoutMS {
		v.addErrorf(key, "must be between 1 and %d ms, but is %d ms", maxTimeoutMS, milliseconds)
	}
}

// validateToken checks that token is empty or a valid header value. The error omits token, which is a secret.
func (v *configValidator) validateToken(token string) {
	trimmedToken := strings.TrimSpace(token)
	if token != "" && (trimmedToken == "" || !api.IsHeaderText(trimmedToken)) {
		v.addErrorf("token", "must be one line of ASCII")
	}
}

func (v *configValidator) validateShadowMode(config Config) {
	if config.Mode != Shadow {
		return
	}
	if config.FailClosed {
		v.addErrorf("fail_closed", "cannot be set in shadow mode, which forwards every request")
	}
	if config.ResponseHeaders {
		v.addErrorf("response_headers", "cannot be set in shadow mode, in which a response does not wait for the verdict")
	}
	if config.Remember {
		v.addErrorf("remember", "cannot be set in shadow mode, which does not read the bot's replies")
	}
}

func (v *configValidator) validateExcludePaths(paths []string) {
	invalidIndex := slices.IndexFunc(paths, func(path string) bool {
		return !strings.HasPrefix(path, "/") || strings.ContainsAny(path, "*?")
	})
	if invalidIndex >= 0 {
		v.addErrorf("exclude_paths", "%q must start with / and have no wildcard; a path such as /admin includes its subpaths",
			paths[invalidIndex])
	}
}

// validateChannelSettings checks the settings that apply to only one channel.
func (v *configValidator) validateChannelSettings(config Config) {
	hasRasaSettings := config.LLMCorrections || config.FallbackIntent != Defaults.FallbackIntent
	if hasRasaSettings && config.Channel != channel.RasaNLU {
		v.addErrorf("fallback_intent, llm_corrections", "require the channel rasa-nlu, but channel is %q", config.Channel)
	}
	refusesOnJSONChannel := config.Mode == Reply && config.ReplyPath != ""
	if refusesOnJSONChannel && config.ConversationPath == "" && !config.RefuseRepeats {
		v.addErrorf("conversation_path",
			"is required in reply mode, so that answers to a form are not refused repeatedly; "+
				"if requests have no conversation ID, set refuse_repeats")
	}
}

func (v *configValidator) validateSidecarAddress(address string) {
	_, isSocket := api.ParseSocketPath(address)
	if address == "" || isSocket {
		return
	}
	if _, err := api.ParseAddress(address); err != nil {
		v.addErrorf("sidecar", "%v", err)
	}
}

func (v *configValidator) compileRoutes(bundlesByPattern map[string]string) []route {
	routes, err := parseRoutes(bundlesByPattern)
	if err != nil {
		v.addErrorf("routes", "%v", err)
	}
	return routes
}

func (v *configValidator) compileChannel(config Config) channel.Channel {
	paths := channel.Paths{Text: config.TextPath, Conversation: config.ConversationPath, Reply: config.ReplyPath}
	chatChannel, err := channel.New(config.Channel, paths)
	if err != nil {
		v.addErrorf("channel", "%v", err)
	}
	return chatChannel
}

// compileTextPattern returns nil if expression is empty or invalid.
func (v *configValidator) compileTextPattern(expression string) *regexp.Regexp {
	if expression == "" {
		return nil
	}
	pattern, err := regexp.Compile(expression)
	if err != nil {
		v.addErrorf("text_pattern", "%v", err)
		return nil
	}
	if pattern.NumSubexp() != 1 {
		v.addErrorf("text_pattern", "must have one group, which captures the user's text as in (?s)Question: (.*), but has %d",
			pattern.NumSubexp())
		return nil
	}
	return pattern
}
