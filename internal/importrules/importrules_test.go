// Package importrules tests the dependency rules that CONTRIBUTING.md states.
package importrules

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/testkit"
)

const modulePrefix = "github.com/scopegate/scopegate/"

// listPackages runs go list with a template, and returns the non-empty output lines.
func listPackages(t *testing.T, environment []string, arguments ...string) []string {
	command := append([]string{"env"}, environment...)
	command = append(command, "go", "list", "-C", testkit.ResolvePath(t, "."))
	result := testkit.RunCommand(t, "", append(command, arguments...)...)
	require.Zero(t, result.ExitCode, result.Stderr)
	lines := strings.Fields(result.Stdout)
	require.NotEmpty(t, lines)
	return lines
}

func TestTransitiveImports(t *testing.T) {
	wasmEnvironment := []string{"GOOS=wasip1", "GOARCH=wasm"}
	for _, rule := range []struct {
		pattern     string
		environment []string
		// allowedOwn matches the packages of this module that pattern may depend on.
		allowedOwn string
		// forbiddenOther matches the other packages that it may not depend on.
		forbiddenOther string
	}{
		{"./internal/gate/...", wasmEnvironment, `internal/gate/|sdk/api$`, `net|text/template`},
		{"./plugin/...", wasmEnvironment, `plugin/|internal/gate/|sdk/api$`, `net|text/template`},
		{"./host/...", nil, `host|internal/gate/|sdk`, `.*:cgo|google.golang.org/grpc`},
		{"./internal/guardrail", nil, `internal/guardrail|internal/httpserver|host|internal/gate/|sdk`, `.*:cgo`},
		{"./internal/extproc", nil, `internal/extproc|internal/httpserver|host|internal/gate/|sdk`, `.*:cgo`},
		{"./sdk/...", nil, `sdk`, `.*:cgo`},
		{"./sidecar/...", nil, `sidecar|models/|internal/|sdk/api$`, `github.com/tetratelabs/wazero`},
	} {
		const template = "{{.ImportPath}}{{if and .CgoFiles (not .Standard)}}:cgo{{end}}"
		for _, dependency := range listPackages(t, rule.environment, "-deps", "-f", template, rule.pattern) {
			ownPath, isOwn := strings.CutPrefix(dependency, modulePrefix)
			if isOwn {
				assert.Regexp(t, "^("+rule.allowedOwn+")", ownPath, rule.pattern)
			} else {
				assert.NotRegexp(t, "^("+rule.forbiddenOther+")$", dependency, rule.pattern)
			}
		}
	}
}

func TestOnlyListedInternalPackagesImportModels(t *testing.T) {
	allowedImporter := regexp.MustCompile("^" + modulePrefix + "internal/(console|evaluate|labeling|diagnostics|testkit|cmd/measure)")
	const template = "{{range .Imports}}{{$.ImportPath}}>{{.}} {{end}}"
	for _, edge := range listPackages(t, nil, "-tags", "integration", "-f", template, "./internal/...") {
		importer, imported, _ := strings.Cut(edge, ">")
		if strings.HasPrefix(imported, modulePrefix+"models/") {
			assert.Regexp(t, allowedImporter, importer, "imports %s", imported)
		}
	}
}

func TestOnlyTheEncoderUsesCgo(t *testing.T) {
	cgoPackages := listPackages(t, nil, "-f", "{{.ImportPath}}:{{len .CgoFiles}}", "./...")
	for _, entry := range cgoPackages {
		if !strings.HasPrefix(entry, modulePrefix+"models/internal/encoder:") {
			assert.Regexp(t, ":0$", entry)
		}
	}
}

func TestCommandDoesNotImportTestCode(t *testing.T) {
	assert.NotContains(t, listPackages(t, nil, "-deps", "./cmd/..."), "testing")
}
