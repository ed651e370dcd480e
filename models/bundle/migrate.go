package bundle

import (
	"slices"

	"github.com/scopegate/scopegate/models/internal/topic"
	"github.com/scopegate/scopegate/sdk/api"
)

const (
	// version1BuiltInExampleCount is the number of built-in never-refuse examples in a version 1 bundle.
	version1BuiltInExampleCount = 178
	// A version 1 bundle with at least version1MinLiveRows live rows is assumed to have calibrated its refusal threshold on them.
	// The format does not record this. With the default --max-refused, calibration required 49 randomly sampled valid messages.
	version1MinLiveRows = 100
)

// migrateVersion1 converts the manifest of a version 1 bundle to the current format. A threshold of 1 disables its rule.
//
// The refusal threshold of version 1 was usually calibrated on the training examples. Exceeding such a threshold
// does not show that a message is off topic, so it is disabled unless it was calibrated on live traffic.
func (m *manifest) migrateVersion1() {
	m.Allowlist.BuiltInCount = min(version1BuiltInExampleCount, m.Allowlist.ExampleCount)
	m.Thresholds.OffTopic = topic.GetParameters().Examples.Threshold
	// The topic veto is disabled so that the bundle's verdicts do not change.
	m.Thresholds.Veto = 1
	// A refusal threshold of 1 implies --max-refused 0, unless some rows that the encoder could not read had an uncertainty of 1.
	if m.Thresholds.Refuse == 1 && !slices.Contains(m.Quantiles, 1) {
		m.Thresholds.OffTopic = 1
	}
	if m.LiveRowCount < version1MinLiveRows {
		m.Thresholds.Refuse = 1
	}
	// The fusion of version 1 weighted the LLM's answer. Its routing band is kept, and in it only a confident answer is final.
	if m.LLMMeasurement != nil && m.LLMMeasurement.Fusion != (api.Fusion{}) {
		m.LLMMeasurement.Fusion.IntentConfidence = api.MinConfidence
		m.LLMMeasurement.Fusion.NoneConfidence = api.MinConfidence
	}
}
