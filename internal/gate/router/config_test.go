package router

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/scopegate/scopegate/sdk/api"
)

func TestEmptyConfigEqualsDefaults(t *testing.T) {
	assert.Equal(t, Defaults, newTestRouter(t, "").Config())
}

func TestShadowModeHasLongerDefaultTimeout(t *testing.T) {
	assert.Equal(t, 5*time.Second, newTestRouter(t, `{"mode": "shadow"}`).GetScoreTimeout())
	assert.Equal(t, 20*time.Millisecond, newTestRouter(t, `{"mode": "shadow", "timeout_ms": 20}`).GetScoreTimeout())
}

func TestConfigErrorListsEveryInvalidSetting(t *testing.T) {
	_, err := NewFromJSON([]byte(`{
		"mdoe": "reply", "mode": "block", "channel": "irc", "threshold": 2, "timeout_ms": "1s", "max_body_bytes": -1, "routing": "some",
		"text_pattern": "(", "exclude_paths": ["admin"], "sidecar": "localhost:8710", "llm_corrections": true
	}`))
	for _, key := range []string{
		"mdoe", "mode", "channel", "threshold", "timeout_ms", "max_body_bytes", "routing",
		"text_pattern", "exclude_paths", "sidecar", "llm_corrections",
	} {
		assert.ErrorContains(t, err, key+":")
	}

	_, err = NewFromJSON([]byte(`{"mode":"reply","channel":"json","text_path":"q","reply_path":"a","text_pattern":"no group"}`))
	assert.Regexp(t, "(?s)conversation_path:.*text_pattern: must have one group", err)

	_, err = NewFromJSON([]byte(`{"exclude_paths":"/a","threshold":"1","reply_text":" ","mode":"shadow","remember":true}`))
	assert.Regexp(t, "(?s)exclude_paths: must be a list.*threshold: must be a number.*remember:.*reply_text:", err)
}

func TestConfigRejectsRefuseThresholdBelowThreshold(t *testing.T) {
	_, err := NewFromJSON([]byte(`{"threshold":0.868,"refuse_threshold":0.75}`))
	assert.ErrorContains(t, err, "refuse_threshold: 0.75 is below threshold 0.868")
}

func TestConfigRejectsNonJSONInput(t *testing.T) {
	_, err := NewFromJSON([]byte("mode: reply"))
	assert.ErrorContains(t, err, "JSON object")
}

func TestConfigRejectsExcessiveJSONDepth(t *testing.T) {
	const depth = api.MaxJSONDepth + 1
	_, err := NewFromJSON([]byte(strings.Repeat(`{"a":`, depth) + "0" + strings.Repeat("}", depth)))
	assert.EqualError(t, err, api.ProblemTooDeep.Error)
}
