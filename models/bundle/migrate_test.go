package bundle

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/scopegate/scopegate/internal/llm"
	"github.com/scopegate/scopegate/models/internal/topic"
	"github.com/scopegate/scopegate/sdk/api"
)

func TestMigrateVersion1KeepsOnlyLiveOrDisabledRefusalThreshold(t *testing.T) {
	defaultOffTopic := topic.GetParameters().Examples.Threshold
	for name, testCase := range map[string]struct {
		refuse, maxUncertainty           float64
		liveRowCount                     int
		expectedRefuse, expectedOffTopic float64
	}{
		"no live rows":        {refuse: 0.9, maxUncertainty: 0.8, expectedRefuse: 1, expectedOffTopic: defaultOffTopic},
		"few live rows":       {refuse: 0.9, maxUncertainty: 0.8, liveRowCount: 20, expectedRefuse: 1, expectedOffTopic: defaultOffTopic},
		"many live rows":      {refuse: 0.9, maxUncertainty: 0.8, liveRowCount: 200, expectedRefuse: 0.9, expectedOffTopic: defaultOffTopic},
		"--max-refused 0":     {refuse: 1, maxUncertainty: 0.8, expectedRefuse: 1, expectedOffTopic: 1},
		"unreadable examples": {refuse: 1, maxUncertainty: 1, expectedRefuse: 1, expectedOffTopic: defaultOffTopic},
	} {
		metadata := manifest{
			Thresholds:   api.Thresholds{OutOfScope: 0.5, Refuse: testCase.refuse},
			Quantiles:    []float64{0, testCase.maxUncertainty},
			LiveRowCount: testCase.liveRowCount,
		}
		metadata.migrateVersion1()
		expected := api.Thresholds{OutOfScope: 0.5, Refuse: testCase.expectedRefuse, OffTopic: testCase.expectedOffTopic, Veto: 1}
		assert.Equal(t, expected, metadata.Thresholds, name)
	}
}

func TestMigrateVersion1KeepsRoutingBandAndConfirmsNoRefusal(t *testing.T) {
	for stored, expected := range map[api.Fusion]api.Fusion{
		{}:                               {},
		{BandBelow: 0.1, BandAbove: 0.2}: {BandBelow: 0.1, BandAbove: 0.2, IntentConfidence: 0.8, NoneConfidence: 0.8},
	} {
		metadata := manifest{LLMMeasurement: &llm.Measurement{Fusion: stored}}
		metadata.migrateVersion1()
		assert.Equal(t, expected, metadata.LLMMeasurement.Fusion)
	}
}
