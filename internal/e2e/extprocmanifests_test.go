//go:build integration

package e2e

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/gate/router"
	"github.com/scopegate/scopegate/internal/testkit"
)

// TestEnvoyGatewayManifestScoresAndFailsOpen runs the manifests' sidecar, and Envoy with the settings to which Envoy Gateway
// translates their policies (internal/xds/translator/extproc.go in its source).
func TestEnvoyGatewayManifestScoresAndFailsOpen(t *testing.T) {
	t.Parallel()
	manifests := loadManifests(t, envoyGatewayDirectories...)
	processor := manifests.findObject("EnvoyExtensionPolicy", "scopegate").Get("spec.extProc.0")
	traffic := manifests.findObject("ClientTrafficPolicy", "scopegate").Get("spec")
	servicePort := manifests.findObject("Service", processor.Get("backendRefs.0.name").Str).Get("spec.ports.0")
	require.Equal(t, servicePort.Get("port").Int(), processor.Get("backendRefs.0.port").Int())
	// An empty request or response means that Envoy sends only the headers, as in examples/envoy/ext_proc.yaml.
	require.JSONEq(t, `{"allowModeOverride":true,"request":{},"response":{}}`, processor.Get("processingMode").Raw)
	messageTimeout, err := time.ParseDuration(processor.Get("messageTimeout").Str)
	require.NoError(t, err)
	var bufferMebibytes int
	_, err = fmt.Sscanf(traffic.Get("connection.bufferLimit").Str, "%dMi", &bufferMebibytes)
	require.NoError(t, err)

	findSelectedPorts(t, manifests, manifests.findObject("Service", "scopegate").Get("spec.selector"))
	bot := startEchoBot(t)
	pod := newLocalPod(t, manifests, "scopegate", map[string]string{})
	sidecar := pod.startContainer("scopegate")
	gate := startExtProcEnvoy(t, bot.address, pod.resolvePort(servicePort.Get("targetPort").Str), map[string]string{
		extProcTimeout:                       fmt.Sprintf("message_timeout: %gs", messageTimeout.Seconds()),
		envoyScopeHeaderRegexp:               traffic.Get("headers.earlyRequestHeaders.removeOnMatch.0.value").Raw,
		"failure_mode_allow: true":           "failure_mode_allow: " + processor.Get("failOpen").Raw,
		"request_body_buffer_limit: 4194304": "",
		"filter_chains:":                     fmt.Sprintf("per_connection_buffer_limit_bytes: %d\n      filter_chains:", bufferMebibytes<<20),
		"initial_metadata:":                  "timeout: 10s #",
	})
	waitForInScopeVerdict(t, gate)
	assertPreservesSignedFields(t, gate)
	assertSkipsLargeBodies(t, gate)
	largestBody := buildRasaBody(inScopeText)
	largestBody += strings.Repeat(" ", router.Defaults.MaxBodyBytes-len(largestBody))
	assert.Equal(t, "in_scope", gate.forwardWebhook(t, largestBody)["verdict"])

	killServer(t, sidecar)
	assert.Empty(t, gate.forwardOffTopicText(t))
}

func TestIstioExtProcManifestScoresAndFailsOpen(t *testing.T) {
	t.Parallel()
	manifests := loadManifests(t, istioExtProcDirectories...)
	envoyFilter := manifests.findObject("EnvoyFilter", "scopegate")
	findSelectedPorts(t, manifests, envoyFilter.Get("spec.workloadSelector.labels"))
	pod := newLocalPod(t, manifests, "bot", map[string]string{})
	botPort := pod.findContainer("bot").Get("ports.0.containerPort").String()
	pod.addressesByPort[botPort] = startEchoBot(t).address
	sidecar := pod.startContainer("scopegate")

	proxyContainer := pod.findContainer("istio-proxy")
	config := pod.rewriteReferences(proxyContainer, buildIstioProxyConfig(t, envoyFilter, botPort, "cluster"))
	command, _ := pod.buildEnvironment(proxyContainer)
	command = append(command, os.Getenv("ENVOY"), "--config-yaml", config, "--concurrency", "1", "--disable-hot-restart")
	gate := runningGate{address: testkit.StartServer(t, pod.resolvePort("8700"), command...).Address}
	waitForInScopeVerdict(t, gate)

	killServer(t, sidecar)
	assert.Empty(t, gate.forwardOffTopicText(t))
}
