// Package e2e holds the end-to-end tests. They run the built scopegate binary and wasm plugins as users do: the commands,
// and the gate in the proxy, in Envoy, behind Traefik and in the example Kubernetes manifests.
//
// The harness_*_test.go files hold the shared test helpers. Tests that need PyTorch or llama.cpp have the build tag llm.
// The others have the build tag integration, except for those that only read the example configs.
// The memory leak test also needs the tag leak.
package e2e
