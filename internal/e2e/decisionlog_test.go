//go:build integration

package e2e

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

func TestServeLogsDecisionsOfEachEndpointWithoutText(t *testing.T) {
	t.Parallel()
	log := newDecisionLog(t)
	sidecar := startSidecar(t, "--log", log.path, "--mode", "reply")
	query := buildQueryBody(inScopeText)
	postJSON(t, sidecar.URL()+api.DecidePath, buildQueryBody(" "))
	decision := decodeJSON[api.Decision](t, postJSON(t, sidecar.URL()+api.DecidePath, query).body)
	postJSON(t, sidecar.URL()+api.BatchPath, `{"queries":[`+query+`,`+query+`]}`)
	postJSON(t, sidecar.URL()+api.CheckPath+rasaPath, buildRasaBody(offTopicText))
	postJSON(t, sidecar.URL()+api.LogPath, `[{"verdict":"unavailable","text":"a parcel, from a plugin with a stale logging mode"}]`)

	// These requests produce no decision on a message, so they must not be logged.
	postJSON(t, sidecar.URL()+api.ScorePath, inScopeText)
	postJSON(t, sidecar.URL()+api.DecidePath, `{}`)
	postJSON(t, sidecar.URL()+api.LogPath, `[{}]`)
	getURL(t, sidecar.URL()+api.CheckPath+"/logo.png")
	stopServer(t, sidecar)

	expectedSummaries := []string{"skipped empty", inScopeSummary, inScopeSummary, inScopeSummary, refusedSummary, "unavailable"}
	entries := log.readNewEntries(t, len(expectedSummaries))
	assert.ElementsMatch(t, expectedSummaries, summarizeEntries(entries))
	assert.Contains(t, entries, api.LogEntry{Version: api.LogVersion, Decision: decision})
	assert.NotRegexp(t, `parcel|photosynthesis|"text"`, testkit.ReadFile(t, log.path)+sidecar.GetOutput())
}

func TestShadowProxyWithoutAdminPortFlushesLogOnShutdown(t *testing.T) {
	t.Parallel()
	log := newDecisionLog(t)
	proxyArguments := []string{"proxy", "--upstream", "http://" + startEchoBot(t).address, "--mode", "shadow", "--timeout", "10s"}
	// The sidecar and the first proxy have the same log file open, as two processes do during a restart.
	sidecar := startSidecar(t, log.buildFlags()...)
	for _, scorerArguments := range [][]string{append(log.buildFlags(), testkit.GetBundlePath(t)), {"--sidecar", sidecar.URL()}} {
		proxy := testkit.StartScopegate(t, slices.Concat(proxyArguments, scorerArguments)...)
		postJSON(t, proxy.URL()+rasaPath, buildRasaBody("/affirm"))
		postJSON(t, proxy.URL()+rasaPath, buildRasaBody(inScopeText))
		stopServer(t, proxy)
		assert.ElementsMatch(t, []string{"skipped button", inScopeSummary}, summarizeEntries(log.readNewEntries(t, 2)))
	}
}
