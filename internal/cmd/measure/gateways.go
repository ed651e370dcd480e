package main

import (
	"strings"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/scopegate/scopegate/host"
	"github.com/scopegate/scopegate/internal/guardrail"
	"github.com/scopegate/scopegate/internal/testkit"
)

// gatewayAdapter is one way to request a decision from the sidecar.
type gatewayAdapter struct {
	name string
	url  string
	// formatBody returns a request for the message text, with enough other content to have about sizeBytes.
	formatBody func(text string, sizeBytes int) string
}

// listGatewayAdapters returns the adapters of sidecar. extProcEnvoy is the result of startExtProcEnvoy.
func listGatewayAdapters(sidecar, extProcEnvoy *testkit.Server) []gatewayAdapter {
	return []gatewayAdapter{
		{name: "LiteLLM", url: sidecar.URL() + guardrail.LiteLLMPath, formatBody: formatLiteLLMBody},
		{name: "Dify", url: sidecar.URL() + guardrail.DifyPath, formatBody: formatDifyBody},
		{name: "forward auth", url: sidecar.URL() + host.ForwardAuthPath + openAIPath, formatBody: formatOpenAIBody},
		{name: "ext_proc", url: extProcEnvoy.URL() + openAIPath, formatBody: formatOpenAIBody},
	}
}

// startExtProcEnvoy runs Envoy in front of botAddress, with the external processor at extProcAddress.
func startExtProcEnvoy(r *runContext, extProcAddress, botAddress string) *testkit.Server {
	listenAddress := testkit.AllocateAddress(r)
	addressByPort := map[string]string{"8700": listenAddress, "8701": testkit.AllocateAddress(r), "8711": extProcAddress, "5005": botAddress}
	edits := map[string]string{"message_timeout: 2.5s": "message_timeout: 60s", "max_requests_per_connection: 1 ": ""}
	return testkit.StartServer(r, listenAddress, testkit.BuildEnvoyCommand(r, "ext_proc.yaml", edits, addressByPort)...)
}

// formatLiteLLMBody returns a guardrail request. Like LiteLLM, it has each text twice.
func formatLiteLLMBody(text string, sizeBytes int) string {
	messages := gjson.Get(formatOpenAIBody(text, sizeBytes*6/10), "messages")
	texts := messages.Get("#.content")
	return `{"input_type":"request","litellm_call_id":"1","texts":` + texts.Raw + `,"structured_messages":` + messages.Raw + `}`
}

// formatDifyBody returns a moderation request. Its other content is an input variable, because Dify sends no history.
func formatDifyBody(text string, sizeBytes int) string {
	const sentence = "The touring frame comes in green. "
	document := strings.Repeat(sentence, sizeBytes/len(sentence))
	return `{"point":"app.moderation.input","params":{"app_id":"1","inputs":{"document":"` + document + `"},"query":` + quoteJSON(text) + `}}`
}

// requireScoredCount fails the measurement unless sidecar scores and decides expectedCount messages during action.
func requireScoredCount(r *runContext, sidecar *testkit.Server, expectedCount int, action func()) {
	countScored := func() float64 {
		return testkit.SumMetric(r, sidecar.URL()+"/metrics", `scopegate_decisions_total\{.*verdict="(in_scope|out_of_scope)"\}`)
	}
	countBefore := countScored()
	action()
	require.EqualValues(r, expectedCount, countScored()-countBefore, "the sidecar did not score every request")
}
