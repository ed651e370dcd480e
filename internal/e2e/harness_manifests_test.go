package e2e

import (
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"encoding/json"

	"go.yaml.in/yaml/v3"

	"github.com/scopegate/scopegate/internal/testkit"
)

// Each variable lists the directories under examples that a user applies to one Kubernetes namespace.
var (
	podSidecarDirectories   = []string{"kubernetes/sidecar"}
	sharedScorerDirectories = []string{"kubernetes/shared", "kubernetes/llm"}
	istioDirectories        = []string{"istio"}
	istioExtProcDirectories = []string{"istio-ext-proc"}
	envoyGatewayDirectories = []string{"envoy-gateway"}
)

// manifestList holds Kubernetes objects as JSON.
type manifestList []gjson.Result

func encodeJSON(t testing.TB, value any) string {
	encoded, err := json.Marshal(value)
	require.NoError(t, err)
	return string(encoded)
}

// parseYAMLDocuments converts each document in text to JSON.
func parseYAMLDocuments(t testing.TB, text string) (documents manifestList) {
	decoder := yaml.NewDecoder(strings.NewReader(text))
	for {
		var document any
		err := decoder.Decode(&document)
		if errors.Is(err, io.EOF) {
			return documents
		}
		require.NoError(t, err)
		documents = append(documents, gjson.Parse(encodeJSON(t, document)))
	}
}

// parseYAML converts the first document in text to JSON.
func parseYAML(t testing.TB, text string) gjson.Result { return parseYAMLDocuments(t, text)[0] }

func readYAMLFile(t testing.TB, path string) gjson.Result {
	return parseYAML(t, testkit.ReadFile(t, path))
}

// loadManifests returns the objects that the kustomization.yaml of each directory under examples lists or generates.
func loadManifests(t testing.TB, directories ...string) (manifests manifestList) {
	for _, directory := range directories {
		manifests = append(manifests, loadKustomization(t, testkit.ResolvePath(t, "examples/"+directory))...)
	}
	return manifests
}

// loadKustomization returns the objects of one directory, and requires that its kustomization.yaml refers to every other file in it.
func loadKustomization(t testing.TB, directory string) (manifests manifestList) {
	unreadPaths, err := filepath.Glob(directory + "/*")
	require.NoError(t, err)
	readFile := func(name string) string {
		path := filepath.Join(directory, name)
		unreadPaths = slices.DeleteFunc(unreadPaths, func(unreadPath string) bool { return unreadPath == path })
		return testkit.ReadFile(t, path)
	}
	kustomization := parseYAML(t, readFile("kustomization.yaml"))
	for _, fileName := range kustomization.Get("resources").Array() {
		manifests = append(manifests, parseYAMLDocuments(t, readFile(fileName.Str))...)
	}
	for _, generator := range kustomization.Get("configMapGenerator").Array() {
		fileName := generator.Get("files.0").Str
		configMap := map[string]any{
			"apiVersion": "v1",
			"kind":       "ConfigMap",
			"metadata":   map[string]string{"name": generator.Get("name").Str},
			"data":       map[string]string{fileName: readFile(fileName)},
		}
		manifests = append(manifests, gjson.Parse(encodeJSON(t, configMap)))
	}
	require.Empty(t, unreadPaths)
	return manifests
}

func (m manifestList) filterByKind(kind string) manifestList {
	return slices.DeleteFunc(slices.Clone(m), func(object gjson.Result) bool { return object.Get("kind").Str != kind })
}

// findObject returns the object with the given kind and name, or the zero Result if there is none.
func (m manifestList) findObject(kind, name string) gjson.Result {
	for _, object := range m.filterByKind(kind) {
		if object.Get("metadata.name").Str == name {
			return object
		}
	}
	return gjson.Result{}
}
