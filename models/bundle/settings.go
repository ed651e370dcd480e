package bundle

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/scopegate/scopegate/internal/llm"
	"github.com/scopegate/scopegate/sdk/api"
)

// maxSettingsBytes limits the JSON size of Settings, because some of its fields are copied into every score and into logs.
const maxSettingsBytes = 8 << 10

// Settings holds the parameters that training selected or measured.
type Settings struct {
	Recipe     string         `json:"recipe"`
	Thresholds api.Thresholds `json:"thresholds"`
	Presets    api.Presets    `json:"presets"`
	// Quantiles holds evenly spaced quantiles of the held-out rows' uncertainties, from the minimum to the maximum.
	Quantiles []float64 `json:"quantiles"`
	// LiveRowCount is the number of labeled messages from live traffic that were used in training.
	LiveRowCount int `json:"live_rows,omitempty"`
	// RefusesRepeats allows consecutive refusals. It is set for a bundle that has a system prompt or no intents.
	RefusesRepeats bool `json:"refuses_repeats,omitempty"`
	// TrainingArguments holds the arguments of the train command, with absolute paths, except for --output, --live and the LLM's.
	// It is empty unless this user trained the bundle on this machine. See arguments.go.
	TrainingArguments []string `json:"-"`
	// TopicStage is zero unless the bundle has no intents.
	TopicStage api.TopicStage `json:"topic_stage,omitzero"`
	// LLMMeasurement is the evaluation of the LLM that was passed to training. It is nil if there was none.
	LLMMeasurement *llm.Measurement `json:"llm"`
}

func validateSettings(settings Settings) error {
	if settings.TopicStage.Scope.CountBytes() > api.MaxScopeBytes {
		return fmt.Errorf("the description of the scope is over the limit of %d KiB", api.MaxScopeBytes>>10)
	}
	settings.TopicStage.Scope = api.ScopeDescription{}
	settingsJSON, _ := json.Marshal(settings)
	if len(settingsJSON) > maxSettingsBytes {
		return fmt.Errorf("the settings are over the limit of %d KiB", maxSettingsBytes>>10)
	}
	fractions := []float64{
		settings.Thresholds.OutOfScope, settings.Thresholds.Refuse, settings.Thresholds.OffTopic, settings.Thresholds.Veto,
		settings.Thresholds.Sentence, settings.Presets.Low, settings.Presets.Moderate, settings.Presets.High,
	}
	fractions = append(fractions, settings.Quantiles...)
	if settings.LLMMeasurement != nil {
		fusion := settings.LLMMeasurement.Fusion
		fractions = append(fractions, settings.LLMMeasurement.MaxRoutedFraction, fusion.IntentConfidence, fusion.NoneConfidence, fusion.ConfirmThreshold)
	}
	for _, fraction := range fractions {
		if fraction < 0 || fraction > 1 {
			return fmt.Errorf("the thresholds, presets, quantiles and maximum routed fraction must be from 0 to 1, but one is %g", fraction)
		}
	}
	if !slices.IsSorted(settings.Quantiles) {
		return errors.New("the quantiles are not in ascending order")
	}
	return nil
}

// ComputePercentile returns the percentile rank of uncertainty, from 0 to 1, by linear interpolation between the Quantiles.
// Ties receive their midrank, so the mean result is 0.5 on traffic that is distributed like the held-out rows.
// It returns 0.5 if there are fewer than two Quantiles, which is the case if training could not hold out any row.
func (s Settings) ComputePercentile(uncertainty float64) float64 {
	quantiles := s.Quantiles
	if len(quantiles) < 2 {
		return 0.5
	}
	intervalCount := float64(len(quantiles) - 1)
	// quantiles[tieStart:tieEnd] are the elements that equal uncertainty.
	tieStart, _ := slices.BinarySearch(quantiles, uncertainty)
	tieEnd := tieStart
	for tieEnd < len(quantiles) && quantiles[tieEnd] == uncertainty {
		tieEnd++
	}
	switch {
	case tieEnd > tieStart:
		midrank := float64(tieStart+tieEnd-1) / 2
		return midrank / intervalCount
	case tieStart == 0:
		return 0
	case tieStart == len(quantiles):
		return 1
	}
	lowerIndex := tieStart - 1
	intervalFraction := (uncertainty - quantiles[lowerIndex]) / (quantiles[tieStart] - quantiles[lowerIndex])
	return (float64(lowerIndex) + intervalFraction) / intervalCount
}
