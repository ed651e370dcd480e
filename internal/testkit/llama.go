package testkit

import (
	"net"
	"net/http"
	"os"
	"slices"
	"time"

	"github.com/stretchr/testify/require"
)

// SmallLLM is the name of the chat model that the tests fine-tune and serve.
const SmallLLM = "SmolLM2-135M-Instruct"

// GetSmallGGUFPath returns the path of the GGUF file that scopegate export-llm wrote for SmallLLM.
func GetSmallGGUFPath(t TB) string {
	return ResolvePath(t, ".cache/"+SmallLLM+".gguf")
}

// StartLlama runs llama-server on address, and waits until it has loaded the GGUF file at modelPath.
func StartLlama(t TB, address, modelPath string, flags ...string) *Server {
	t.Helper()
	server := StartServer(t, address, slices.Concat(buildLlamaCommand(t, address), []string{"--model", modelPath}, flags)...)
	waitUntilLlamaIsHealthy(t, server)
	return server
}

// StartLlamaRouter runs llama-server in router mode with only the models in presets, the content of an INI file.
// It loads each model on its first request, with one thread.
func StartLlamaRouter(t TB, presets string) *Server {
	t.Helper()
	address := AllocateAddress(t)
	// The router also lists the models in llama.cpp's and Hugging Face's caches.
	emptyCache := []string{"env", "LLAMA_CACHE=" + t.TempDir(), "HF_HOME=" + t.TempDir()}
	routerFlags := []string{"--models-preset", WriteTempFile(t, "presets.ini", presets), "--threads", "1", "--no-warmup"}
	server := StartServerWithChildren(t, address, slices.Concat(emptyCache, buildLlamaCommand(t, address), routerFlags)...)
	waitUntilLlamaIsHealthy(t, server)
	return server
}

func buildLlamaCommand(t TB, address string) []string {
	t.Helper()
	program := os.Getenv("LLAMA_SERVER")
	require.NotEmpty(t, program, "LLAMA_SERVER is not set; use the Makefile, or set it to the path of a llama-server binary")
	_, port, err := net.SplitHostPort(address)
	require.NoError(t, err)
	return []string{program, "--port", port, "--ctx-size", "8192", "--cache-ram", "0"}
}

func waitUntilLlamaIsHealthy(t TB, server *Server) {
	t.Helper()
	isHealthy := func() bool {
		status, _ := GetURL(t, server.URL()+"/health")
		return status == http.StatusOK
	}
	require.Eventually(t, isHealthy, startTimeout, 50*time.Millisecond)
}
