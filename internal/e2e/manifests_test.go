//go:build integration

package e2e

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"encoding/json"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/scopegate/scopegate/internal/testkit"
)

// downloadModule returns the directory of a Go module whose data files a test reads. Downloading it here keeps it out of go.mod.
func downloadModule(t *testing.T, moduleVersion, expectedChecksum string) string {
	download := gjson.Parse(requireSuccess(t, "go", "mod", "download", "-json", moduleVersion))
	require.Equal(t, expectedChecksum, download.Get("Sum").Str)
	return download.Get("Dir").Str
}

// loadPublishedSchemas returns the schemas that Kubernetes, Istio and Envoy Gateway publish, keyed by "APIVERSION KIND".
func loadPublishedSchemas(t *testing.T) map[string]*openapi3.Schema {
	schemas := map[string]*openapi3.Schema{}
	kubernetesDirectory := downloadModule(t, "k8s.io/kubernetes@v1.34.4", "h1:Yy6R4QB8C9kJPp25GFqEvX5XQwY5qzKeqD0Xx6oAcmk=")
	for _, group := range []string{"api/v1", "apis/apps/v1", "apis/autoscaling/v2", "apis/networking.k8s.io/v1", "apis/policy/v1"} {
		content := testkit.ReadFile(t, kubernetesDirectory+"/api/openapi-spec/v3/"+strings.ReplaceAll(group, "/", "__")+"_openapi.json")
		document, err := openapi3.NewLoader().LoadFromData([]byte(gjson.Get(content, "{openapi,components}").Raw))
		require.NoError(t, err)
		_, apiVersion, _ := strings.Cut(group, "/")
		for qualifiedName, schema := range document.Components.Schemas {
			kind := strings.TrimPrefix(filepath.Ext(qualifiedName), ".")
			schemas[apiVersion+" "+kind] = schema.Value
		}
	}

	istioDirectory := downloadModule(t, "istio.io/api@v1.29.8", "h1:ijmYylZzHGBfxb0DUu+TKSsCnHqmh5zRrFmvAMFxh4o=")
	definitions := parseYAMLDocuments(t, testkit.ReadFile(t, istioDirectory+"/kubernetes/customresourcedefinitions.gen.yaml"))
	addCustomSchema(t, schemas, definitions.findObject("CustomResourceDefinition", "envoyfilters.networking.istio.io"), "v1alpha3")

	gatewayDirectory := downloadModule(t, "github.com/envoyproxy/gateway@v1.10.0", "h1:5YzZWQScg1DmzhmoxTf2ugYqspKhvCljIk4G32D97cE=")
	for _, resource := range []string{"envoyextensionpolicies", "clienttrafficpolicies"} {
		path := gatewayDirectory + "/charts/gateway-helm/charts/crds/crds/generated/gateway.envoyproxy.io_" + resource + ".yaml"
		addCustomSchema(t, schemas, readYAMLFile(t, path), "v1alpha1")
	}

	for _, schema := range schemas {
		rejectUnknownFields(schema)
	}
	return schemas
}

// addCustomSchema adds one version of a CustomResourceDefinition to schemas, which must have those of Kubernetes.
func addCustomSchema(t *testing.T, schemas map[string]*openapi3.Schema, definition gjson.Result, version string) {
	schemaJSON := definition.Get(`spec.versions.#(name="` + version + `").schema.openAPIV3Schema`).Raw
	schema := &openapi3.Schema{}
	require.NoError(t, json.Unmarshal([]byte(schemaJSON), schema))
	for _, implicitField := range []string{"apiVersion", "kind", "metadata"} {
		schema.Properties[implicitField] = schemas["v1 Service"].Properties[implicitField]
	}
	schemas[definition.Get("spec.group").Str+"/"+version+" "+definition.Get("spec.names.kind").Str] = schema
}

// rejectUnknownFields forbids additional properties, as the API server's strict validation does. The published schemas allow them.
func rejectUnknownFields(schema *openapi3.Schema) {
	if len(schema.Properties) > 0 {
		schema.WithoutAdditionalProperties()
	}
	for _, child := range append(slices.Collect(maps.Values(schema.Properties)), schema.Items) {
		if child != nil && child.Ref == "" { // loadPublishedSchemas visits each referenced schema separately.
			rejectUnknownFields(child.Value)
		}
	}
}

func TestManifestsMatchPublishedSchemas(t *testing.T) {
	t.Parallel()
	schemas := loadPublishedSchemas(t)
	directories := slices.Concat(podSidecarDirectories, sharedScorerDirectories, istioDirectories, istioExtProcDirectories, envoyGatewayDirectories)
	manifests := loadManifests(t, directories...)
	validateObject := func(object gjson.Result) error {
		key := object.Get("apiVersion").Str + " " + object.Get("kind").Str
		schema, isKnown := schemas[key]
		if !isKnown {
			return fmt.Errorf("no schema for %q", key)
		}
		return schema.VisitJSON(object.Value())
	}
	for _, object := range manifests {
		assert.NoError(t, validateObject(object), object.Get("[kind,metadata.name]").Raw)
	}

	// These mutations show that the validation detects errors.
	validateMutation := func(kind, oldText, newText string) error {
		return validateObject(gjson.Parse(strings.Replace(manifests.filterByKind(kind)[0].Raw, oldText, newText, 1)))
	}
	assert.ErrorContains(t, validateMutation("Deployment", "RootFilesystem", "RootFileSystem"), `"readOnlyRootFileSystem" is unsupported`)
	assert.ErrorContains(t, validateMutation("Deployment", `"8701"`, `8701`), "must be a string")
	assert.ErrorContains(t, validateMutation("Deployment", `,"name":"scopegate"`, ``), `"name" is missing`)
	assert.ErrorContains(t, validateMutation("HorizontalPodAutoscaler", "autoscaling/v2", "autoscaling/v2beta2"), "no schema for")
	assert.ErrorContains(t, validateMutation("EnvoyFilter", `"portNumber"`, `"port"`), `"port" is unsupported`)
	assert.ErrorContains(t, validateMutation("EnvoyFilter", "INSERT_BEFORE", "INSERT"), "not one of the allowed values")
	assert.ErrorContains(t, validateMutation("EnvoyExtensionPolicy", "failOpen", "failureModeAllow"), `"failureModeAllow" is unsupported`)
	assert.ErrorContains(t, validateMutation("ClientTrafficPolicy", "RegularExpression", "Regex"), "not one of the allowed values")
}
