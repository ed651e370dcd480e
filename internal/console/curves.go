package console

import (
	"context"
	"errors"
	"slices"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/evaluate"
	"github.com/scopegate/scopegate/internal/gate/router"
	"github.com/scopegate/scopegate/internal/llm"
	"github.com/scopegate/scopegate/sdk/api"
)

// curveSteps is the number of steps from a threshold of 0 to one of 1.
const curveSteps = 100

// Curves hold the errors that the router makes on labelled messages, for each value of each threshold.
type Curves struct {
	ValidCount      int     `json:"valid"`
	OutOfScopeCount int     `json:"out_of_scope"`
	Sweeps          []sweep `json:"sweeps"`
	// Command is a shell command to which a threshold's flag can be appended. It is empty in a report.
	Command string `json:"command"`
}

// sweep varies one threshold, and leaves the others unchanged.
type sweep struct {
	// Setting is the threshold's key in the gate's settings.
	Setting string `json:"setting"`
	// Values is in ascending order, and the value in use is at CurrentIndex. Errors has one element for each value.
	Values       []float64     `json:"values"`
	CurrentIndex int           `json:"current"`
	Errors       []errorCounts `json:"errors"`
	// RoutedFractions has the fraction of all messages that goes to the bundle's measured LLM at each value. It may be nil.
	RoutedFractions []float64 `json:"routed"`
}

// errorCounts counts the wrong decisions at one threshold value.
type errorCounts struct {
	// ValidOutOfScope and ValidRefused count the valid messages with the verdict out_of_scope, and those that are safe to refuse.
	ValidOutOfScope int `json:"valid_out_of_scope"`
	ValidRefused    int `json:"valid_refused"`
	// Accepted and NotRefused count the out-of-scope messages with the verdict in_scope, and those that are not safe to refuse.
	Accepted   int `json:"accepted"`
	NotRefused int `json:"not_refused"`
}

// thresholdSetting describes a threshold that the gate's settings can override.
type thresholdSetting struct {
	key          string
	needsIntents bool
	// firstStep is 1 if the value 0 has a special meaning, and otherwise 0.
	firstStep int
	getValue  func(api.Thresholds) float64
	setValue  func(*router.Config, *float64)
}

const verdictThresholdKey = "threshold"

var thresholdSettings = []thresholdSetting{
	{
		key:          verdictThresholdKey,
		needsIntents: true,
		getValue:     func(thresholds api.Thresholds) float64 { return thresholds.OutOfScope },
		setValue:     func(config *router.Config, value *float64) { config.Threshold = value },
	},
	{
		key:      "off_topic_threshold",
		getValue: func(thresholds api.Thresholds) float64 { return thresholds.OffTopic },
		setValue: func(config *router.Config, value *float64) { config.OffTopicThreshold = value },
	},
	{
		key:          "refuse_threshold",
		needsIntents: true,
		firstStep:    1,
		getValue:     func(thresholds api.Thresholds) float64 { return thresholds.Refuse },
		setValue:     func(config *router.Config, value *float64) { config.RefuseThreshold = value },
	},
}

// ComputeCurves returns the curves of a labelled data set, whose rows decider has decided as decisions.
func ComputeCurves(decider evaluate.Decider, data *dataset.Set, decisions []api.Decision) (Curves, error) {
	var uncertainties []float64
	isValid := make([]bool, len(data.Rows))
	for i, row := range data.Rows {
		isValid[i] = row.Intent != ""
		if uncertainty := decisions[i].Uncertainty; uncertainty != nil {
			uncertainties = append(uncertainties, *uncertainty)
		}
	}
	return sweepThresholds(decider, evaluate.ListQueries(data), isValid, uncertainties)
}

// computeLabelCurves returns the response body of /api/curves, which is the curves of the random labels.
func (r *Review) computeLabelCurves(context.Context, struct{}) (Curves, error) {
	if r.options.Scorer == nil {
		return Curves{}, errors.New("the plots require a bundle; start review with --bundle")
	}
	labels, err := r.readLabelsLocked()
	if err != nil {
		return Curves{}, err
	}
	var queries []api.Query
	var isValid []bool
	for _, row := range labels.rows {
		if isRandomRow(row) {
			queries = append(queries, api.Query{Text: row.Text})
			isValid = append(isValid, r.isValidLabel(row.Intent))
		}
	}
	curves, err := sweepThresholds(r.decider, queries, isValid, r.traffic.uncertainties)
	curves.Command = r.formatCommand("serve", resolvePath(r.options.BundlePath))
	return curves, err
}

// sweepThresholds decides queries at each value of each threshold. isValid holds their labels,
// and uncertainties the scores of all messages, including unlabelled ones.
func sweepThresholds(decider evaluate.Decider, queries []api.Query, isValid []bool, uncertainties []float64) (curves Curves, err error) {
	for _, isQueryValid := range isValid {
		if isQueryValid {
			curves.ValidCount++
		} else {
			curves.OutOfScopeCount++
		}
	}
	cases := &replayer{scorer: decider.Scorer, queries: queries, scoresByText: map[string]api.Score{}}
	thresholds := decider.Router.OverrideThresholds(decider.Scorer.Thresholds)
	for _, setting := range thresholdSettings {
		if setting.needsIntents && !decider.Scorer.HasIntents() {
			continue
		}
		result := newSweep(setting, setting.getValue(thresholds))
		for _, value := range result.Values {
			config := decider.Router.Config()
			setting.setValue(&config, &value)
			counts, err := countErrors(cases, config, isValid)
			if err != nil {
				return curves, err
			}
			result.Errors = append(result.Errors, counts)
		}
		if setting.key == verdictThresholdKey {
			result.RoutedFractions = computeRoutedFractions(decider.Scorer.LLMMeasurement, result.Values, uncertainties)
		}
		curves.Sweeps = append(curves.Sweeps, result)
	}
	return curves, nil
}

// newSweep returns a sweep over evenly spaced values and currentValue, with no Errors.
func newSweep(setting thresholdSetting, currentValue float64) sweep {
	values := []float64{currentValue}
	for step := setting.firstStep; step <= curveSteps; step++ {
		values = append(values, float64(step)/curveSteps)
	}
	slices.Sort(values)
	values = slices.Compact(values)
	return sweep{Setting: setting.key, Values: values, CurrentIndex: slices.Index(values, currentValue)}
}

// countErrors compares the decisions of a router that has config with the labels in isValid.
func countErrors(cases *replayer, config router.Config, isValid []bool) (counts errorCounts, err error) {
	gate, err := router.New(config)
	if err != nil {
		return counts, err
	}
	decisions, err := cases.decideQueries(gate)
	for i, decision := range decisions {
		counts.addDecision(decision, isValid[i])
	}
	return counts, err
}

func (c *errorCounts) addDecision(decision api.Decision, isValid bool) {
	if isValid && decision.Verdict == api.OutOfScope {
		c.ValidOutOfScope++
	}
	if isValid && decision.SafeToRefuse {
		c.ValidRefused++
	}
	if !isValid && decision.Verdict == api.InScope {
		c.Accepted++
	}
	if !isValid && !decision.SafeToRefuse {
		c.NotRefused++
	}
}

// computeRoutedFractions returns the fraction of uncertainties that is in the LLM's routing band at each of thresholds.
// It returns nil if no LLM was measured.
func computeRoutedFractions(measurement *llm.Measurement, thresholds, uncertainties []float64) (fractions []float64) {
	if measurement == nil || measurement.Fusion == (api.Fusion{}) || len(uncertainties) == 0 {
		return nil
	}
	for _, threshold := range thresholds {
		routedCount := 0
		for _, uncertainty := range uncertainties {
			if router.IsInRoutingBand(measurement.Fusion, uncertainty-threshold) {
				routedCount++
			}
		}
		fraction := float64(routedCount) / float64(len(uncertainties))
		fractions = append(fractions, min(fraction, measurement.MaxRoutedFraction))
	}
	return fractions
}
