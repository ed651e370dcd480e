//go:build integration

package e2e

import (
	"cmp"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

// inScopeText has lowercaseIntent in the example bundle, and uppercaseIntent in the bundle of trainUppercaseBundle.
const (
	lowercaseIntent = "order_status"
	uppercaseIntent = "ORDER_STATUS"
)

// trainUppercaseBundle trains on the example rows with uppercase intents, so that a decision identifies the bundle that made it.
func trainUppercaseBundle(t *testing.T) string {
	var rows strings.Builder
	for line := range strings.Lines(readExampleRows(t)) {
		text, intent, _ := strings.CutLast(line, ",")
		rows.WriteString(text + "," + strings.ToUpper(intent))
	}
	return trainBundle(t, rows.String())
}

// publishVolumeVersion updates directory as Kubernetes updates a volume: it writes shop.bundle to the new subdirectory version,
// and then atomically points the symbolic link ..data at that subdirectory.
func publishVolumeVersion(t *testing.T, directory, version, content string) {
	require.NoError(t, os.Mkdir(filepath.Join(directory, version), 0o700))
	require.NoError(t, os.WriteFile(filepath.Join(directory, version, "shop.bundle"), []byte(content), 0o600))
	require.NoError(t, os.Symlink(version, filepath.Join(directory, "..next")))
	require.NoError(t, os.Rename(filepath.Join(directory, "..next"), filepath.Join(directory, "..data")))
}

// queryIntent returns the intent of inScopeText in the named bundle, or the error's text if there is no intent.
func queryIntent(t *testing.T, server *testkit.Server, bundleName string) string {
	client := newSDKClient(t, server.URL())
	defer client.HTTP.CloseIdleConnections()
	client.Bundle = bundleName
	decision, err := client.Decide(t.Context(), inScopeText)
	return cmp.Or(decision.Intent, fmt.Sprint(err))
}

// startContinuousQueries queries the bundle "shop" every 5 ms until stopQueries is called, and asserts that no query fails.
func startContinuousQueries(t *testing.T, server *testkit.Server) (stopQueries func()) {
	var sender sync.WaitGroup
	var isStopped atomic.Bool
	sender.Go(func() {
		for !isStopped.Load() {
			assert.Contains(t, []string{lowercaseIntent, uppercaseIntent}, queryIntent(t, server, "shop"))
			time.Sleep(5 * time.Millisecond)
		}
	})
	return func() {
		isStopped.Store(true)
		sender.Wait()
	}
}

func TestServeSelectsAndReloadsBundles(t *testing.T) {
	t.Parallel()
	uppercaseBundlePath := trainUppercaseBundle(t)
	lowercaseContent := testkit.ReadFile(t, testkit.GetBundlePath(t))
	directory := t.TempDir()
	publishVolumeVersion(t, directory, "v1", lowercaseContent)
	shopBundlePath := filepath.Join(directory, "shop.bundle")
	require.NoError(t, os.Symlink("..data/shop.bundle", shopBundlePath))
	server := testkit.StartScopegate(t, "serve", shopBundlePath, "bank="+uppercaseBundlePath,
		"--log", filepath.Join(directory, "log.jsonl"), "--timeout", "1m", "--log-format", "json")

	assert.Equal(t, lowercaseIntent, queryIntent(t, server, ""))
	assert.Equal(t, lowercaseIntent, queryIntent(t, server, "shop"))
	assert.Equal(t, uppercaseIntent, queryIntent(t, server, "bank"))
	assert.Regexp(t, "no bundle of that name.*404", queryIntent(t, server, "missing"))
	assert.Equal(t, http.StatusBadRequest, postJSON(t, server.URL()+api.DecidePath, `{"text":"hi","bundle":2}`).status)

	readMetric := func(series string) float64 { return testkit.SumMetric(t, server.URL()+"/metrics", series) }
	waitForState := func(change, expectedIntent string, expectedStaleGauge float64) {
		const staleSeries = `scopegate_bundle_stale\{bundle="shop"\}`
		waitUntil(t, "the server has handled "+change, func() bool {
			return queryIntent(t, server, "shop") == expectedIntent && readMetric(staleSeries) == expectedStaleGauge
		})
	}
	stopQueries := startContinuousQueries(t, server)
	defer stopQueries()

	publishVolumeVersion(t, directory, "v2", testkit.ReadFile(t, uppercaseBundlePath))
	waitForState("a replaced link", uppercaseIntent, 0)

	publishVolumeVersion(t, directory, "v3", lowercaseContent[:1<<20])
	waitForState("a truncated file", uppercaseIntent, 1)

	targetPath := filepath.Join(directory, "v3", "shop.bundle")
	require.NoError(t, os.WriteFile(targetPath, []byte(lowercaseContent), 0o600))
	waitForState("an overwritten file", lowercaseIntent, 0)

	require.NoError(t, os.Remove(targetPath))
	waitForState("a deleted file", lowercaseIntent, 1)

	require.NoError(t, os.WriteFile(targetPath, []byte(lowercaseContent), 0o600))
	server.SendSignal(t, syscall.SIGHUP)
	waitForState("a restored file", lowercaseIntent, 0)

	stopQueries()
	assert.InDelta(t, 2, readMetric(`scopegate_bundle_reloads_total\{bundle="shop",result="loaded"\}`), 0)
	assert.InDelta(t, 2, readMetric(`scopegate_bundle_info\{.*\}`), 0)

	stopServer(t, server)
	assert.Equal(t, 1, strings.Count(testkit.ReadFile(t, filepath.Join(directory, "log.bank.jsonl")), "\n"))
	assert.Contains(t, testkit.ReadFile(t, filepath.Join(directory, "log.shop.jsonl")), lowercaseIntent)
	var loggedErrors []string
	for _, record := range testkit.DecodeJSONLines[struct{ Level, Error string }](t, server.GetOutput()) {
		if record.Level == "ERROR" {
			loggedErrors = append(loggedErrors, record.Error)
		}
	}
	assert.Regexp(t, "truncated or damaged.*no such file", strings.Join(loggedErrors, " "))
}

func TestUncertaintyPercentileMetricShowsDrift(t *testing.T) {
	t.Parallel()
	bundlePath := testkit.GetBundlePath(t)
	server := testkit.StartScopegate(t, "serve", "baseline="+bundlePath, "drifted="+bundlePath, "--timeout", "1m")
	measurePercentile := func(bundleName, text string) float64 {
		postJSON(t, server.URL()+api.DecidePath, fmt.Sprintf(`{"text":%q,"bundle":%q}`, text, bundleName))
		return testkit.SumMetric(t, server.URL()+"/metrics", `scopegate_uncertainty_percentile_sum\{bundle="`+bundleName+`"\}`)
	}
	assert.Less(t, measurePercentile("baseline", confidentText), 0.5)
	assert.Greater(t, measurePercentile("drifted", offTopicText), 0.9)
}
