//go:build llm

package e2e

import (
	"net/http"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

func TestDraftWithLlamaCppWritesTrainableFile(t *testing.T) {
	t.Parallel()
	llama := testkit.StartLlama(t, testkit.AllocateAddress(t), testkit.GetSmallGGUFPath(t), "--threads", "1")
	const systemPrompt = "You are the assistant of a bike shop. Help customers track orders and book repairs."
	promptPath := testkit.WriteTempFile(t, "prompt.txt", systemPrompt)
	draftPath := filepath.Join(t.TempDir(), "draft.csv")

	draftOutput := testkit.RunScopegate(t, "draft", promptPath, "-o", draftPath, "--llm", llama.URL(), "--llm-options", `{"seed":1}`,
		"--intents", "1", "--examples", "2", "--out-of-scope", "2")
	assert.Contains(t, testkit.ReadFile(t, draftPath), ",out_of_scope,model\n")
	assert.Contains(t, draftOutput, "model-written")

	trainOutput := testkit.RunScopegate(t, "train", draftPath, "-o", newBundlePath(t), "--precision", "fp32", smallBackgroundFlag)
	assert.Contains(t, trainOutput, "Bundle")
}

func TestLLMManifestRequiresKeyAndServesScorer(t *testing.T) {
	t.Parallel()
	manifests := loadManifests(t, sharedScorerDirectories...)
	addressesByPort := map[string]string{}
	llama := newLocalPod(t, manifests, "scopegate-llm", addressesByPort).startContainer("llama", "--threads", "1")
	assertRequiresToken(t, llama.URL()+"/completion")

	// The example bundle has no LLM measurement, so it needs a routing preset. The long timeouts allow for inference on a CPU.
	// Valkey is not running, which must not affect the decision.
	scorerPod := newLocalPod(t, manifests, "scopegate", addressesByPort)
	scorer := scorerPod.startContainer("scopegate", "--routing=full", "--timeout=1m", "--llm-timeout=1m")
	request := newPostRequest(t, scorer.URL()+api.DecidePath, buildQueryBody("hello"))
	request.Header.Set("Authorization", "Bearer secret-scopegate-token")
	assert.Contains(t, sendRequestWithClient(t, &http.Client{}, request).body, `"decided_by":"llm"`)
}
