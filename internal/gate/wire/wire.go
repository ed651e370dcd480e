// Package wire owns the encoding of the Extism plugin's input and output. Both the plugin and package host use it.
package wire

// Names of the functions that the plugin exports.
const (
	// DecideFunction takes an api.Query and returns an api.Decision, both as JSON.
	DecideFunction = "decide"
	// WebhookFunction takes a request in the format of EncodeRequest, and returns an Outcome as JSON.
	WebhookFunction = "webhook"
	// ResponseFunction takes the bot's response in the format of EncodeResponse.
	// It returns the replacement for the response body, or no output if the body is unchanged.
	ResponseFunction = "conclude"
)

// ConfigKey is the Extism config key whose value is the gate's configuration as JSON.
const ConfigKey = "config"
