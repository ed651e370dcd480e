package console

import (
	"context"

	"github.com/scopegate/scopegate/sdk/api"
)

// overview is the response body of /api/overview. It holds the data that is constant while the server runs.
type overview struct {
	// BundleID and Thresholds are empty if no bundle is loaded.
	BundleID       string          `json:"bundle"`
	Thresholds     *api.Thresholds `json:"thresholds"`
	HasIntents     bool            `json:"has_intents"`
	HasMeasuredLLM bool            `json:"has_measured_llm"`
	// LiveRowCount is the number of live labels that the bundle was trained on.
	LiveRowCount int            `json:"live_rows"`
	Paths        []string       `json:"paths"`
	Notes        []string       `json:"notes"`
	Traffic      trafficSummary `json:"traffic"`
	Topics       topicList      `json:"topics"`
	PageSize     int            `json:"page_size"`
}

func (r *Review) buildOverview(context.Context, struct{}) (overview, error) {
	result := overview{
		HasIntents: r.hasIntents,
		Paths:      r.options.Paths,
		Notes:      r.notes,
		Traffic:    r.traffic,
		Topics:     r.topics,
		PageSize:   pageSize,
	}
	if bundleScorer := r.options.Scorer; bundleScorer != nil {
		result.BundleID = bundleScorer.BundleID
		result.Thresholds = new(r.decider.Router.OverrideThresholds(bundleScorer.Thresholds))
		result.HasMeasuredLLM = bundleScorer.LLMMeasurement != nil
		result.LiveRowCount = bundleScorer.LiveRowCount
	}
	return result, nil
}
