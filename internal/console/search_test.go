package console

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/sdk/api"
)

func TestSearchCountsOnlyMatchingLines(t *testing.T) {
	t.Parallel()
	options := newOptions(t, "log.jsonl", formatLog(t, []api.LogEntry{
		{Text: "Große Pizza", Verdict: api.OutOfScope, SafeToRefuse: true, Uncertainty: new(0.9)},
		{Text: "Große Pizza", Verdict: api.OutOfScope, Reason: api.ReasonRepeated, Uncertainty: new(0.9)},
		{Text: "Große Pizza", Verdict: api.OutOfScope, SafeToRefuse: true, Uncertainty: new(0.9)},
		{Text: "mail a@example.com", Verdict: api.InScope, Intent: "greet", Uncertainty: new(0.1)},
		{Text: "hi", Verdict: api.InScope, Intent: "greet", Uncertainty: new(0.1)},
	}))
	review := openReview(t, options)
	require.NoError(t, dataset.WriteLabels(options.LabelsPath, []dataset.Row{
		{Text: "hi", Intent: "greet"}, {Text: "hi"}, {Text: "old", IsSelected: true}, {Text: "Große Pizza", IsModelLabeled: true},
	}))
	for request, expected := range map[searchRequest]string{
		{}:                                   "Große Pizza×3 hi×1 mail [email]×1 old×0 ",
		{Offset: 3}:                          "old×0 ",
		{Query: " pizza GROSSE"}:             "Große Pizza×3 ",
		{Query: "mail a@example.com"}:        "mail [email]×1 ",
		{Query: ".*"}:                        "",
		{Verdict: refusableVerdict}:          "Große Pizza×2 ",
		{Reason: api.ReasonRepeated}:         "Große Pizza×1 ",
		{Intent: "greet", Label: "as:greet"}: "hi×1 ",
		{Label: "as:"}:                       "hi×1 old×0 ",
		{Label: "is:unlabeled"}:              "Große Pizza×3 mail [email]×1 ",
		{Label: "is:suggested"}:              "Große Pizza×3 ",
		{Label: "is:conflicting"}:            "hi×1 ",
	} {
		result, err := review.searchMessages(t.Context(), request)
		require.NoError(t, err)
		var actual strings.Builder
		for _, listed := range result.Messages {
			fmt.Fprintf(&actual, "%s×%d ", listed.Text, listed.Count)
		}
		assert.Equal(t, expected, actual.String(), "%+v", request)
	}
	for _, request := range []searchRequest{{Label: "greet"}, {TopicID: 1}, {TopicID: -1}} {
		_, err := review.searchMessages(t.Context(), request)
		assert.Error(t, err, "%+v", request)
	}
}

// BenchmarkSearch measures requests to /api/messages for a log of 100,000 distinct messages, all with a suggestion or a label.
func BenchmarkSearch(b *testing.B) {
	var entries []api.LogEntry
	var rows []dataset.Row
	for i := range 100_000 {
		text := fmt.Sprintf("could you tell me where parcel %c%c %d has got to, because it is late", 'a'+i%26, 'a'+i/26%26, i/676)
		entries = append(entries, api.LogEntry{Text: text, Verdict: api.InScope, Intent: "order_status", Uncertainty: new(0.1)})
		rows = append(rows, dataset.Row{Text: text, Intent: "order_status", IsModelLabeled: i%100 > 0})
	}
	options := newOptions(b, "log.jsonl", formatLog(b, entries))
	require.NoError(b, dataset.WriteLabels(options.LabelsPath, rows))
	handler := openReview(b, options).NewServer().Handler
	for name, body := range map[string]string{
		"NoFilter":   `{}`,
		"NoMatch":    `{"query": "refund"}`,
		"AllFilters": `{"query": "parcel late", "verdict": "in_scope", "intent": "order_status", "label": "is:suggested"}`,
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				response := httptest.NewRecorder()
				handler.ServeHTTP(response, httptest.NewRequestWithContext(b.Context(), "POST", "http://localhost/api/messages", strings.NewReader(body)))
				require.Equal(b, http.StatusOK, response.Code)
			}
		})
	}
}
