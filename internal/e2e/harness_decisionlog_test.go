//go:build integration

package e2e

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

// A decision's summary is its verdict, intent, decider and reason, separated by spaces. The summary of a refusal is its HTTP status.
const (
	refusedSummary = "200"
	// inScopeSummary is the summary of inScopeText.
	inScopeSummary = "in_scope order_status classifier"
)

// decisionLog reads a decision log incrementally.
type decisionLog struct {
	path       string
	readOffset int
}

func newDecisionLog(t testing.TB) *decisionLog {
	return &decisionLog{path: filepath.Join(t.TempDir(), "decisions.jsonl")}
}

// buildFlags returns the flags that make a server write to this log, with each message's text.
func (l *decisionLog) buildFlags() []string { return []string{"--log", l.path, "--log-text"} }

// readNewEntries waits for at least minCount unread entries, and returns all unread entries with Time set to zero.
func (l *decisionLog) readNewEntries(t testing.TB, minCount int) []api.LogEntry {
	t.Helper()
	var newLines string
	assert.Eventually(t, func() bool {
		newLines = testkit.ReadFile(t, l.path)[l.readOffset:]
		return strings.Count(newLines, "\n") >= minCount
	}, responseTimeout, pollInterval)
	l.readOffset += len(newLines)
	entries := testkit.DecodeJSONLines[api.LogEntry](t, newLines)
	for index, entry := range entries {
		assert.Equal(t, api.LogVersion, entry.Version)
		assert.WithinDuration(t, time.Now(), entry.Time, time.Hour)
		entries[index].Time = time.Time{}
	}
	return entries
}

func summarizeEntries(entries []api.LogEntry) (summaries []string) {
	for _, entry := range entries {
		summary := refusedSummary
		if !entry.Refused {
			summary = joinNonEmpty(string(entry.Verdict), entry.Intent, entry.DecidedBy, string(entry.Reason))
		}
		summaries = append(summaries, summary)
	}
	return summaries
}

// joinNonEmpty joins the non-empty fields with single spaces.
func joinNonEmpty(fields ...string) string {
	return strings.Join(strings.Fields(strings.Join(fields, " ")), " ")
}
