//go:build integration || llm

package e2e

import (
	"cmp"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/scopegate/scopegate/internal/testkit"
)

// localPod runs the containers of a Deployment as local processes, with the manifest's arguments and environment.
// Only addresses and paths are rewritten.
type localPod struct {
	t         *testing.T
	manifests manifestList
	template  gjson.Result
	// addressesByPort maps each port in the manifests to a loopback address. Pods that share the map can connect to each other.
	addressesByPort map[string]string
	// volumeDirectories maps each volume's name to a temporary directory.
	volumeDirectories map[string]string
}

// newLocalPod creates the volumes of a Deployment's pod and runs its init containers.
func newLocalPod(t *testing.T, manifests manifestList, deploymentName string, addressesByPort map[string]string) *localPod {
	pod := &localPod{
		t:                 t,
		manifests:         manifests,
		template:          manifests.findObject("Deployment", deploymentName).Get("spec.template"),
		addressesByPort:   addressesByPort,
		volumeDirectories: map[string]string{},
	}
	for _, volume := range pod.template.Get("spec.volumes").Array() {
		directory := t.TempDir()
		pod.volumeDirectories[volume.Get("name").Str] = directory
		switch volume.Get("persistentVolumeClaim.claimName").Str {
		case "scopegate-bundles":
			require.NoError(t, os.Symlink(testkit.GetBundlePath(t), directory+"/bot.bundle"))
		case "scopegate-models": // Only the llama.cpp pod has this volume.
			require.NoError(t, os.Symlink(testkit.GetSmallGGUFPath(t), directory+"/model.gguf"))
		}
	}
	for _, container := range pod.template.Get("spec.initContainers").Array() {
		requireSuccess(t, pod.buildCommand(container)...)
	}
	return pod
}

func (p *localPod) findContainer(name string) gjson.Result {
	return p.template.Get(fmt.Sprintf("spec.containers.#(name=%q)", name))
}

// resolvePort returns the loopback address for a port's number or name, and allocates it on first use.
func (p *localPod) resolvePort(port string) string {
	namedPort := p.template.Get(fmt.Sprintf("spec.containers.#.ports|@flatten|#(name=%q).containerPort", port))
	portNumber := cmp.Or(namedPort.String(), port)
	if p.addressesByPort[portNumber] == "" {
		p.addressesByPort[portNumber] = testkit.AllocateAddress(p.t)
	}
	return p.addressesByPort[portNumber]
}

var examplePortPattern = regexp.MustCompile(`\b(5005|6379|8080|87\d\d)\b`)

// rewriteReferences replaces the Service names, ports and mount paths of container in text with their local equivalents.
func (p *localPod) rewriteReferences(container gjson.Result, text string) string {
	hostReplacements := []string{"0.0.0.0", "127.0.0.1", "address: bot,", "address: 127.0.0.1,"}
	for _, service := range p.manifests.filterByKind("Service") {
		name := service.Get("metadata.name").Str
		port := service.Get("spec.ports.0.port").Int()
		for _, format := range []string{"%s:%d", "%s, port_value: %d"} {
			hostReplacements = append(hostReplacements, fmt.Sprintf(format, name, port), fmt.Sprintf(format, "127.0.0.1", port))
		}
	}
	text = strings.NewReplacer(hostReplacements...).Replace(text)
	text = examplePortPattern.ReplaceAllStringFunc(text, func(port string) string {
		return strings.TrimPrefix(p.resolvePort(port), "127.0.0.1:")
	})
	pathReplacements := []string{"/usr/local/lib/scopegate", testkit.ResolvePath(p.t, "bin")}
	for _, mount := range container.Get("volumeMounts").Array() {
		pathReplacements = append(pathReplacements, mount.Get("mountPath").Str+"/", p.volumeDirectories[mount.Get("name").Str]+"/")
	}
	return strings.NewReplacer(pathReplacements...).Replace(text)
}

// buildEnvironment returns an env(1) command prefix that sets the variables of container, and a function that expands $(NAME) in a text.
// A variable that comes from a Secret gets the value secret-SECRETNAME-KEY.
func (p *localPod) buildEnvironment(container gjson.Result) (commandPrefix []string, expandVariables func(string) string) {
	var replacements []string
	commandPrefix = []string{"env"}
	expandVariables = func(text string) string {
		return strings.NewReplacer(replacements...).Replace(p.rewriteReferences(container, text))
	}
	setVariable := func(name, value string) {
		value = expandVariables(value)
		commandPrefix = append(commandPrefix, name+"="+value)
		replacements = append(replacements, "$("+name+")", value)
	}
	configMap := p.manifests.findObject("ConfigMap", container.Get("envFrom.0.configMapRef.name").Str)
	for name, value := range configMap.Get("data").Map() {
		setVariable(name, value.Str)
	}
	for _, variable := range container.Get("env").Array() {
		secret := variable.Get("valueFrom.secretKeyRef")
		secretValue := "secret-" + secret.Get("name").Str + "-" + secret.Get("key").Str
		setVariable(variable.Get("name").Str, cmp.Or(variable.Get("value").Str, secretValue))
	}
	return commandPrefix, expandVariables
}

// buildCommand returns the local command of container. For a known container name, a local program replaces the image's entry point.
func (p *localPod) buildCommand(container gjson.Result) []string {
	programsByContainer := map[string]string{
		"scopegate": testkit.GetProgramPath(p.t),
		"llama":     os.Getenv("LLAMA_SERVER"),
		"valkey":    os.Getenv("VALKEY"),
		"envoy":     os.Getenv("ENVOY"),
	}
	command, expandVariables := p.buildEnvironment(container)
	arguments := container.Get("[command,args]|@flatten").Array()
	containerName := container.Get("name").Str
	if program, isKnown := programsByContainer[containerName]; isKnown {
		require.NotEmpty(p.t, program, "no program is set for the container %s; run the tests with make", containerName)
		command = append(command, program)
		arguments = container.Get("args").Array()
	}
	for _, argument := range arguments {
		command = append(command, expandVariables(argument.Str))
	}
	return command
}

// startContainer runs a container, waits until its probes succeed, and checks its metrics if the pod has a scrape annotation.
// The returned server has the address of the container's first port.
func (p *localPod) startContainer(name string, extraArguments ...string) *testkit.Server {
	container := p.findContainer(name)
	address := p.resolvePort(container.Get("ports.0.name").Str)
	server := testkit.StartServer(p.t, address, slices.Concat(p.buildCommand(container), extraArguments)...)
	for _, probe := range container.Get("[startupProbe,readinessProbe,livenessProbe]").Array() {
		waitUntil(p.t, "this probe succeeds: "+probe.Raw, func() bool { return p.runProbe(probe) })
	}
	if p.template.Get(`metadata.annotations.prometheus\.io/scrape`).Bool() {
		require.Contains(p.t, p.scrapeMetrics(), "\nscopegate_")
	}
	return server
}

// runProbe reports whether a tcpSocket or httpGet probe succeeds.
func (p *localPod) runProbe(probe gjson.Result) bool {
	if port := probe.Get("tcpSocket.port"); port.Exists() {
		connection, err := (&net.Dialer{}).DialContext(p.t.Context(), "tcp", p.resolvePort(port.String()))
		return err == nil && connection.Close() == nil
	}
	status, _ := testkit.GetURL(p.t, "http://"+p.resolvePort(probe.Get("httpGet.port").String())+probe.Get("httpGet.path").Str)
	return status == http.StatusOK
}

func (p *localPod) waitUntilUnready(containerName string) {
	probe := p.findContainer(containerName).Get("readinessProbe")
	waitUntil(p.t, "the readiness probe of "+containerName+" fails", func() bool { return !p.runProbe(probe) })
}

// scrapeMetrics returns the metrics page at the port and path in the pod's prometheus.io annotations.
func (p *localPod) scrapeMetrics() string {
	annotations := p.template.Get("metadata.annotations").Map()
	address := p.resolvePort(annotations["prometheus.io/port"].Str)
	path := cmp.Or(annotations["prometheus.io/path"].Str, "/metrics")
	return getURL(p.t, "http://"+address+path).body
}

// mountConfigMap writes each file of a volume's ConfigMap to the volume's directory, after applying editContent to it.
func (p *localPod) mountConfigMap(containerName, volumeName string, editContent func(string) string) {
	configMapName := p.template.Get(fmt.Sprintf("spec.volumes.#(name=%q).configMap.name", volumeName)).Str
	for fileName, content := range p.manifests.findObject("ConfigMap", configMapName).Get("data").Map() {
		localContent := p.rewriteReferences(p.findContainer(containerName), editContent(content.Str))
		path := filepath.Join(p.volumeDirectories[volumeName], fileName)
		require.NoError(p.t, os.WriteFile(path, []byte(localContent), 0o600))
	}
}

func assertRequiresToken(t *testing.T, url string) {
	t.Helper()
	assert.Equal(t, http.StatusUnauthorized, postJSON(t, url, buildQueryBody("hello")).status)
}
