//go:build integration

package e2e

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/scopegate/scopegate/internal/testkit"
)

func TestDoctorReportsEachProblemWithRemediation(t *testing.T) {
	t.Parallel()
	bundlePath := testkit.GetBundlePath(t)
	measuredBundlePath := newBundlePath(t)
	llmURL := startOracleLLM(t)
	testkit.RunScopegate(t, "train", testkit.GetMessagesPath(t), "-o", measuredBundlePath, "--llm", llmURL)
	truncatedPath := testkit.WriteTempFile(t, "damaged.bundle", testkit.ReadFile(t, bundlePath)[:1000])
	invalidConfigPath := testkit.WriteTempFile(t, "gate.json", `{"mode": "loud"}`)
	valkeyAddress := testkit.StartValkey(t, testkit.AllocateAddress(t), "--requirepass", "hunter2").Address
	sidecarURL := testkit.StartScopegate(t, "serve", "shop="+bundlePath, "--token", "hunter2").URL()
	startFixedReplyLLM := func(content string) string {
		return testkit.StartHTTPServer(t, newFixedHandler(http.StatusOK, `{"choices":[{"message":{"content":"`+content+`"}}]}`))
	}
	unreachableURL := "http://" + testkit.AllocateAddress(t)

	for name, testCase := range map[string]struct {
		arguments []string
		// expectedLines are regular expressions for lines of the report, and include every line that has the status FAIL.
		expectedLines []string
	}{
		"no arguments": {
			expectedLines: []string{`ok +runtime +ONNX Runtime 1\.\S+ from .*/bin/libonnxruntime`, `\w+ +cpu `, `ok +cores `, `ok +config `},
		},
		"measured LLM": {
			arguments:     []string{measuredBundlePath, "--llm", llmURL},
			expectedLines: []string{`ok +bundle .* 11 intents`, `ok +llm +it is the one that`},
		},
		"no LLM": {arguments: []string{measuredBundlePath}, expectedLines: []string{`warn +llm .*add --llm`}},
		"different LLM": {
			arguments: []string{measuredBundlePath, bundlePath, "--llm", llmURL, "--llm-model", "bigger"},
			expectedLines: []string{
				`FAIL +llm .*it runs bigger.*measured with stand-in.*scopegate train`,
				`FAIL +llm .*was not measured.*scopegate train`,
			},
		},
		"unreachable LLM": {
			arguments:     []string{measuredBundlePath, "--llm", unreachableURL},
			expectedLines: []string{`FAIL +llm .*check that it runs`},
		},
		"unreadable answer": {
			arguments:     []string{"--llm", startFixedReplyLLM("Let me think"), "--llm-model", "any"},
			expectedLines: []string{`FAIL +llm .*was not an option letter`},
		},
		"incorrect answer": {
			arguments:     []string{"--llm", startFixedReplyLLM("<think>Hm.</think>C 80"), "--llm-model", "any"},
			expectedLines: []string{`ok +llm .*answers with a stated confidence, after reasoning`, `warn +llm .*incorrectly`},
		},
		"invalid LLM options": {
			arguments:     []string{"--llm", llmURL, "--llm-options", "{seed: 1}"},
			expectedLines: []string{`FAIL +llm +--llm-options: expected a JSON object`},
		},
		"valid credentials": {
			arguments: []string{
				"--sidecar", sidecarURL, "--token", "hunter2", "--route", "/a=shop",
				"--valkey", "redis://:hunter2@" + valkeyAddress, "--listen", ":8710",
			},
			expectedLines: []string{`ok +sidecar .* shop`, `ok +valkey `, `ok +listen `},
		},
		"invalid credentials": {
			arguments:     []string{"--sidecar", sidecarURL, "--token", "hunter3", "--valkey", "redis://:hunter3@" + valkeyAddress},
			expectedLines: []string{`FAIL +sidecar .*SCOPEGATE_TOKEN`, `FAIL +valkey .*WRONGPASS`},
		},
		"unknown bundle name": {
			arguments:     []string{"a=" + bundlePath, "--sidecar", sidecarURL, "--token", "hunter2", "--route", "/b=bank"},
			expectedLines: []string{`FAIL +sidecar .*bank=FILE`, `FAIL +config .*bank=FILE`, `ok +bundle `},
		},
		"unauthenticated listener": {
			arguments:     []string{"--listen", ":8710", "--tls-cert", invalidConfigPath, "--sidecar", unreachableURL},
			expectedLines: []string{`FAIL +listen .*--allow-open`, `FAIL +tls .*--tls-key`, `FAIL +sidecar .*refused`},
		},
		"address without port": {arguments: []string{"--listen", "localhost"}, expectedLines: []string{`FAIL +listen .*HOST:PORT`}},
		"ext_proc address without port": {
			arguments:     []string{"--ext-proc-listen", "localhost"},
			expectedLines: []string{`ok +listen `, `FAIL +listen .*--ext-proc-listen to HOST:PORT`},
		},
		"unauthenticated ext_proc listener": {
			arguments:     []string{"--ext-proc-listen", ":8711"},
			expectedLines: []string{`ok +listen `, `FAIL +listen .*:8711.*--allow-open`},
		},
		"invalid files": {
			arguments: []string{truncatedPath, bundlePath, "--config", invalidConfigPath, "--onnxruntime", "absent.so"},
			expectedLines: []string{
				`FAIL +runtime .*absent.so.*--onnxruntime`,
				`FAIL +config .*gate.json.*must be shadow`,
				`FAIL +bundle .*damaged.*copy it again`,
				`warn +bundle .*not run`,
			},
		},
	} {
		t.Run(name, func(t *testing.T) {
			result := tryScopegate(t, slices.Concat([]string{"doctor"}, testCase.arguments)...)
			for _, linePattern := range testCase.expectedLines {
				assert.Regexp(t, "(?m)^"+linePattern, result.Stdout)
			}
			expectedFailureCount := strings.Count(strings.Join(testCase.expectedLines, ""), "FAIL")
			assert.Equal(t, expectedFailureCount, strings.Count(result.Stdout, "FAIL"), result.Stdout)
			assert.NotContains(t, result.Stdout+result.Stderr, "hunter")
			assert.Equal(t, min(expectedFailureCount, 1), result.ExitCode)
		})
	}
}
