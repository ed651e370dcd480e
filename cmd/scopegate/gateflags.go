package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/scopegate/scopegate/host"
	"github.com/scopegate/scopegate/internal/gate/router"
)

// gateFlags are the plugins' settings.
type gateFlags struct {
	Config string `group:"Gate" help:"A JSON file of settings, the same as for the plugins. Flags override it." placeholder:"FILE"`
	settingFlags
	decisionFlags
}

// settingFlags are encoded as JSON and merged over the config file. They have no defaults, so an omitted flag
// keeps the file's value. Boolean flags are pointers, so that an explicit false overrides the file.
type settingFlags struct {
	Mode             router.Mode       `json:"mode,omitzero" group:"Gate" help:"shadow, annotate or reply (default: ${mode})."`
	Channel          string            `json:"channel,omitzero" group:"Gate" help:"The chat format: ${channels} (default: ${channel})." placeholder:"NAME"`
	TextPath         string            `json:"text_path,omitzero" group:"Gate" help:"For the json channel: the JSON path of a request's text, as in message.text." placeholder:"PATH"`
	ConversationPath string            `json:"conversation_path,omitzero" group:"Gate" help:"For the json channel: the JSON path of a request's conversation id." placeholder:"PATH"`
	ReplyPath        string            `json:"reply_path,omitzero" group:"Gate" help:"For the json channel: the JSON path of a response's text." placeholder:"PATH"`
	TextPattern      string            `json:"text_pattern,omitzero" group:"Gate" help:"A regular expression whose capture group extracts the user's text from a prompt template that is not recognised." placeholder:"REGEXP"`
	ExcludePaths     []string          `json:"exclude_paths,omitzero" group:"Gate" help:"Paths that pass unscored, including their subpaths." placeholder:"PATH"`
	BundleName       string            `json:"bundle,omitzero" group:"Gate" help:"The bundle for requests that match no route (default: the first)." placeholder:"NAME"`
	Route            map[string]string `json:"routes,omitempty" group:"Gate" help:"The bundle for a /path, a host or a host/path; one route per flag." placeholder:"ROUTE=NAME"`
	ReplyText        string            `json:"reply_text,omitzero" group:"Gate" help:"The text of a refusal in reply mode (default: ${reply_text})" placeholder:"TEXT"`
	RefuseRepeats    *bool             `json:"refuse_repeats,omitzero" group:"Gate" help:"Allow two refusals in a row, and refusals with no conversation id."`
	RefuseWithError  *bool             `json:"refuse_with_error,omitzero" group:"Gate" help:"In reply mode, refuse an LLM call that needs JSON, a tool call or a stored response with that API's error 400."`
	ResponseHeaders  *bool             `json:"response_headers,omitzero" group:"Gate" help:"Copy the verdict, the reason and safe-to-refuse to the headers of every response."`
	Remember         *bool             `json:"remember,omitzero" group:"Gate" help:"In annotate mode, remember each conversation's last turn, so that answers to the bot are not safe to refuse."`
	FallbackIntent   string            `json:"fallback_intent,omitzero" group:"Gate" help:"For rasa-nlu: the intent of an out-of-scope message (default: ${fallback_intent})." placeholder:"NAME"`
	LLMCorrections   *bool             `json:"llm_corrections,omitzero" group:"Gate" help:"For rasa-nlu: let an intent that the LLM chose replace Rasa's."`
	Timeout          milliseconds      `json:"timeout_ms,omitzero" group:"Gate" help:"Timeout for a score (default: ${timeout}, and longer in shadow mode)." placeholder:"TIME"`
	BodyTimeout      milliseconds      `json:"body_timeout_ms,omitzero" group:"Gate" help:"Timeout for a request's body, after which it passes unscored (default: ${body_timeout})." placeholder:"TIME"`
	MaxBodyBytes     int               `json:"max_body_bytes,omitzero" group:"Gate" help:"Larger requests pass unscored (default: ${max_body_bytes})." placeholder:"N"`
	MaxBufferedBytes int               `json:"max_buffered_bytes,omitzero" group:"Gate" help:"Maximum total size of the buffered bodies (default: 16 MiB)." placeholder:"N"`
	Token            string            `json:"token,omitzero" group:"Gate" help:"The sidecar's bearer token. Prefer the environment variable, which other users cannot see." placeholder:"TOKEN"`
	FailClosed       *bool             `json:"fail_closed,omitzero" group:"Gate" help:"Answer 503 when scoring fails, instead of forwarding the request."`
}

// loadConfig merges, in increasing precedence, the --config file, commandConfig and the flags.
func (f gateFlags) loadConfig(commandConfig host.Config) (host.Config, error) {
	var fileJSON []byte
	if f.Config != "" {
		content, err := os.ReadFile(f.Config)
		if err != nil {
			return host.Config{}, fmt.Errorf("--config: %w", err)
		}
		fileJSON = content
	}
	commandJSON, err := json.Marshal(f.applyToConfig(commandConfig))
	if err != nil { // a threshold is NaN or infinite
		return host.Config{}, errors.New("--threshold, --refuse-threshold and --off-topic-threshold must be between 0 and 1")
	}
	flagJSON, _ := json.Marshal(f.settingFlags) // none of its field types can fail to encode
	configuredRouter, err := router.NewFromJSON(fileJSON, commandJSON, flagJSON)
	switch {
	case err == nil:
		return configuredRouter.Config(), nil
	case f.Config != "":
		return host.Config{}, fmt.Errorf("in %s or the flags: %w", f.Config, err)
	}
	return host.Config{}, err
}

// milliseconds is a duration flag that encodes as a JSON number of milliseconds.
type milliseconds int

// UnmarshalText maps a duration under 1 ms to -1, which the router rejects, because 0 would select the default.
func (m *milliseconds) UnmarshalText(text []byte) error {
	duration, err := time.ParseDuration(string(text))
	if err != nil {
		return fmt.Errorf("expected a duration such as 500ms or 2s, not %q", text)
	}
	*m = milliseconds(cmp.Or(duration.Milliseconds(), -1))
	return nil
}
