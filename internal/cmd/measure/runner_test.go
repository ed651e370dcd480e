package main

import (
	"io"
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestRunMeasurementsFailsOnErrorsAndMissedChecks(t *testing.T) {
	meetTarget := func(r *runContext) { r.checkAtLeast("F1", 0.8, 0.8) }
	missTarget := func(r *runContext) { r.checkAtLeast("F1", 0.7, 0.8) }
	measureNaN := func(r *runContext) { r.checkAtMost("F1", math.NaN(), 0.8) }
	failInScope := func(r *runContext) {
		r.runInScope((*runContext).FailNow)
		r.addNotef("continued")
	}
	for name, testCase := range map[string]struct {
		entry           measurement
		expectedPassed  bool
		expectedPattern string
	}{
		"met check":        {entry: measurement{run: meetTarget, isCheck: true}, expectedPassed: true, expectedPattern: `at least 0.8 \| met`},
		"missed check":     {entry: measurement{run: missTarget, isCheck: true}, expectedPattern: `FAILED: 1 of 1 targets missed`},
		"NaN in a check":   {entry: measurement{run: measureNaN, isCheck: true}, expectedPattern: `MISSED`},
		"missed benchmark": {entry: measurement{run: missTarget}, expectedPassed: true, expectedPattern: `0.7 +\| at least 0.8 \| MISSED`},
		"error in a scope": {entry: measurement{run: failInScope}, expectedPattern: `(?s)continued.*FAILED`},
	} {
		var output strings.Builder
		passed := runMeasurements(t.Context(), []measurement{testCase.entry}, &options{}, &output, io.Discard)
		assert.Equal(t, testCase.expectedPassed, passed, name)
		assert.Regexp(t, testCase.expectedPattern, output.String(), name)
	}
}

func TestScopeCancelsContextAndRunsCleanupsAfterFailNow(t *testing.T) {
	var directory string
	var events []string
	entry := measurement{run: func(r *runContext) {
		directory = r.TempDir()
		r.Cleanup(func() { events = append(events, "first registered") })
		r.Cleanup(func() { events = append(events, r.Context().Err().Error()) })
		r.FailNow()
		events = append(events, "after FailNow")
	}}
	assert.False(t, runMeasurements(t.Context(), []measurement{entry}, &options{}, io.Discard, io.Discard))
	assert.Equal(t, []string{"context canceled", "first registered"}, events)
	assert.NoDirExists(t, directory)
}

func TestSelectMeasurementsExpandsGroupsWithoutDuplicates(t *testing.T) {
	selected, err := selectMeasurements(registry, &options{Names: []string{"udril-llm", "reproduce", "hint3"}}, io.Discard)
	require.NoError(t, err)
	assert.Equal(t, []string{"hint3", "udril-first-stage", "udril-llm", "untuned-llm"}, mapSlice(selected, getMeasurementName))
	assert.True(t, selected[0].isCheck)
	assert.False(t, selected[1].isCheck)
}

func TestSelectMeasurementsOmitsGroupMembersWithoutRequiredFlag(t *testing.T) {
	var notices strings.Builder
	selected, err := selectMeasurements(registry, &options{Names: []string{"bench"}, PeerScript: "run"}, &notices)
	require.NoError(t, err)
	assert.Contains(t, mapSlice(selected, getMeasurementName), "serve-vs-peer")
	assert.NotContains(t, mapSlice(selected, getMeasurementName), "serve-vs-binary")
	assert.Equal(t, "Omitting serve-vs-binary, which requires --other-binary FILE.\n", notices.String())
}

func TestSelectMeasurementsRejectsInvalidNames(t *testing.T) {
	for name, expected := range map[string]string{"hint4": `unknown measurement or group "hint4"`, "serve-vs-peer": "requires --peer"} {
		_, err := selectMeasurements(registry, &options{Names: []string{name}}, io.Discard)
		assert.ErrorContains(t, err, expected)
	}
}

func getMeasurementName(entry measurement) string { return entry.name }
