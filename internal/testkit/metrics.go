package testkit

import (
	"fmt"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/prometheus/common/expfmt"
	"github.com/prometheus/common/model"
	"github.com/stretchr/testify/require"
)

// SumMetric fetches the Prometheus metrics at url, and returns the sum of the series that seriesPattern matches entirely.
// The pattern is a regular expression such as `name\{.*label="value".*\}`. Labels are sorted by name and separated by commas.
// A series without labels matches both as `name` and as `name\{\}`.
func SumMetric(t TB, url, seriesPattern string) (total float64) {
	t.Helper()
	status, page := GetURL(t, url)
	require.Equal(t, http.StatusOK, status, page)
	parser := expfmt.NewTextParser(model.UTF8Validation)
	families, err := parser.TextToMetricFamilies(strings.NewReader(page))
	require.NoError(t, err)
	samples, err := expfmt.ExtractSamples(&expfmt.DecodeOptions{}, slices.Collect(maps.Values(families))...)
	require.NoError(t, err)

	pattern := regexp.MustCompile(`^(?:` + seriesPattern + `)$`)
	for _, sample := range samples {
		series := formatSeries(sample.Metric)
		if pattern.MatchString(series) || pattern.MatchString(strings.TrimSuffix(series, "{}")) {
			total += float64(sample.Value)
		}
	}
	return total
}

// formatSeries returns metric in the form name{a="1",b="2"}.
func formatSeries(metric model.Metric) string {
	var labels []string
	for _, name := range slices.Sorted(maps.Keys(metric)) {
		if name != model.MetricNameLabel {
			labels = append(labels, fmt.Sprintf("%s=%q", name, metric[name]))
		}
	}
	return fmt.Sprintf("%s{%s}", metric[model.MetricNameLabel], strings.Join(labels, ","))
}
