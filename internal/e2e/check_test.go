//go:build integration

package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

func TestCheckEndpointAnnotatesAndRefusesBehindExtAuthz(t *testing.T) {
	t.Parallel()
	gate := startExtAuthz(t, gateOptions{
		botAddress: startEchoBot(t).address,
		settings:   gateSettings{"mode": "reply", "refuse_threshold": 0},
		// With this pattern Envoy keeps the spoofed verdict and intent, so the sidecar's response must overwrite or remove them.
		envoyEdits: map[string]string{envoyScopeHeaderRegexp: `"x_scope.*|x-scope-other"`},
	})
	assertPreservesSignedFields(t, gate)
	assertSkipsLargeBodies(t, gate)
	paddedBody := `{"sender":"a","message":"hi","metadata":"` + strings.Repeat("x", 2<<20) + `"}`
	assert.Equal(t, "too_large", gate.forwardWebhook(t, paddedBody)["reason"])
	longURL := gate.buildURL(rasaPath + "?" + strings.Repeat("q", 58<<10))
	assert.Equal(t, "in_scope", postToBot(t, longURL, buildRasaBody(inScopeText))["verdict"])

	emergencyBody := buildRasaBody(emergencyText)
	spoofedRequest := addSpoofedHeaders(newPostRequest(t, gate.buildURL(rasaPath), emergencyBody))
	headers := sendRequest(t, spoofedRequest).requireForwarded(t, emergencyBody)
	assert.Subset(t, headers, buildUnrefusedHeaders("out_of_scope", "protected"))
	assert.NotContains(t, fmt.Sprint(headers), "spoofed")
	assert.Equal(t, buildUnrefusedHeaders("skipped", "not_a_message"), getURL(t, gate.buildURL("")).requireForwarded(t, ""))

	refusal := postJSON(t, gate.buildURL(rasaPath+"?stream=true"), buildRasaBodyFrom("bo", offTopicText))
	assert.Equal(t, http.StatusOK, refusal.status)
	assert.Equal(t, []string{"text/event-stream"}, refusal.header["Content-Type"])
	assert.Contains(t, refusal.body, "Sorry")
	assert.Equal(t, "repeated", gate.forwardWebhook(t, buildRasaBodyFrom("bo", offTopicText))["reason"])
	assert.Equal(t, "answer", gate.forwardWebhook(t, buildRasaBodyFrom("bo", "Priya Nair"))["reason"])
}

func TestExtAuthzFailsOpenAndStripsSpoofedHeaders(t *testing.T) {
	t.Parallel()
	gate := startExtAuthz(t, gateOptions{botAddress: startEchoBot(t).address, sidecarAddress: testkit.AllocateAddress(t)})
	assert.Empty(t, gate.forwardOffTopicText(t))
}

// The gate can refuse this body only if it recognizes the Rasa webhook path, so a refusal shows that it has parsed the path.
func TestCheckEndpointAcceptsInvalidPercentEncodingInPath(t *testing.T) {
	t.Parallel()
	sidecar := startSidecar(t, "--mode", "reply")
	request := newPostRequest(t, sidecar.URL(), buildRasaBody(offTopicText))
	request.URL.Opaque = api.CheckPath + "/100%/%zz" + rasaPath
	assert.Equal(t, http.StatusNonAuthoritativeInfo, sendRequest(t, request).status)
}

func TestCheckEndpointInShadowModeCountsButOmitsVerdict(t *testing.T) {
	t.Parallel()
	sidecar := startSidecar(t, "--mode", "shadow")
	response := postJSON(t, sidecar.URL()+api.CheckPath+rasaPath, buildRasaBody(offTopicText))
	assert.Equal(t, http.StatusOK, response.status)
	assert.Empty(t, response.header.Get(api.HeaderVerdict))
	gate := runningGate{metricsURL: sidecar.URL() + "/metrics", verdictSeries: nativeVerdictSeries}
	gate.waitForVerdictCount(t, "out_of_scope", 1)
}
