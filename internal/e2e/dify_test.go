//go:build integration && gateways

package e2e

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/testkit"
)

// mockDify calls an API-based extension, and interprets its responses, as these files of Dify do:
// api_based_extension_requestor.py, api_based_extension_service.py, and api.py, base.py and input_moderation.py in core/moderation.
type mockDify struct {
	Endpoint string `json:"api_endpoint"`
	Key      string `json:"api_key"`
}

// newMockDify reads examples/dify/extension.json, with the given address and key.
func newMockDify(t *testing.T, address, key string) (dify mockDify) {
	path := copyExample(t, "dify/extension.json", "127.0.0.1:8702", address, "the value of SCOPEGATE_TOKEN", key)
	require.NoError(t, json.Unmarshal([]byte(testkit.ReadFile(t, path)), &dify))
	return dify
}

// callExtension decodes the response for an extension point into result. Any status but 200 is an error.
func (d mockDify) callExtension(t *testing.T, point string, parameters map[string]any, result any) error {
	request := newPostRequest(t, d.Endpoint, encodeJSON(t, map[string]any{"point": point, "params": parameters}))
	request.Header.Set("Authorization", "Bearer "+d.Key)
	response, err := (&http.Client{Timeout: time.Minute}).Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("status %d", response.StatusCode)
	}
	return json.NewDecoder(response.Body).Decode(result)
}

// saveExtension returns the error that an administrator would get on saving the extension.
func (d mockDify) saveExtension(t *testing.T) error {
	var response struct{ Result string }
	if err := d.callExtension(t, "ping", map[string]any{}, &response); err != nil {
		return err
	}
	if response.Result != "pong" {
		return errors.New("the result is not pong")
	}
	return nil
}

// moderateText returns the preset response that replaces the model's answer, or "" if the text passes.
func (d mockDify) moderateText(t *testing.T, point string, parameters map[string]any) (string, error) {
	var response struct {
		Flagged        bool   `json:"flagged"`
		Action         string `json:"action"`
		PresetResponse string `json:"preset_response"`
	}
	parameters["app_id"] = "application"
	switch err := d.callExtension(t, point, parameters, &response); {
	case err != nil:
		return "", err
	case response.Action != "direct_output": // Dify requires an action, and the other one would overwrite the query.
		return "", fmt.Errorf("unexpected action %q", response.Action)
	case !response.Flagged:
		return "", nil
	}
	return response.PresetResponse, nil
}

func (d mockDify) moderateQuery(t *testing.T, query string) (string, error) {
	return d.moderateText(t, "app.moderation.input", map[string]any{"inputs": map[string]string{"name": "Ana"}, "query": query})
}

func (d mockDify) assertPresetResponse(t *testing.T, query, expected string) {
	t.Helper()
	actual, err := d.moderateQuery(t, query)
	assert.NoError(t, err)
	assert.Equal(t, expected, actual, "%.100s", query)
}

func TestGatewayDifyRefusesAndFailsOpenBehindNginx(t *testing.T) {
	t.Parallel()
	sidecar := startSidecar(t, "bot="+testkit.GetBundlePath(t),
		"--mode", "reply", "--reply-text", chatReplyText, "--timeout", "1m", "--token", sidecarToken)
	startWithTimeout := func(readTimeout string) string {
		return startNginx(t, "dify/nginx.conf", "127.0.0.1:8702", "127.0.0.1:8710", sidecar.Address, "2500ms", readTimeout).address
	}
	nginxAddress := startWithTimeout("60s")
	dify := newMockDify(t, nginxAddress, sidecarToken)
	directDify := newMockDify(t, sidecar.Address, sidecarToken)

	for _, current := range []mockDify{dify, directDify} {
		require.NoError(t, current.saveExtension(t))
		current.assertPresetResponse(t, offTopicText, chatReplyText)
		for _, query := range []string{inScopeText, emergencyText, "Larch Farm", "thanks", "", strings.Repeat(offTopicText, 100_000)} {
			current.assertPresetResponse(t, query, "")
		}
		presetResponse, err := current.moderateText(t, "app.moderation.output", map[string]any{"text": offTopicText})
		assert.NoError(t, err)
		assert.Empty(t, presetResponse)
	}
	assert.Positive(t, testkit.SumMetric(t, sidecar.URL()+"/metrics", `scopegate_scores_total\{bundle="bot".*\}`))

	wrongKeyDify := newMockDify(t, nginxAddress, "wrong key")
	assert.Error(t, wrongKeyDify.saveExtension(t))
	wrongKeyDify.assertPresetResponse(t, offTopicText, "")

	sidecar.SendSignal(t, syscall.SIGSTOP)
	newMockDify(t, startWithTimeout("100ms"), sidecarToken).assertPresetResponse(t, offTopicText, "")

	killServer(t, sidecar)
	dify.assertPresetResponse(t, offTopicText, "")
	_, err := directDify.moderateQuery(t, inScopeText)
	assert.Error(t, err, "without nginx, the message fails")
}
