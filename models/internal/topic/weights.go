package topic

import (
	_ "embed" // This import enables the go:embed directive.
	"encoding/json"
	"sync"

	"gonum.org/v1/gonum/floats"

	"github.com/scopegate/scopegate/sdk/api"
)

// Regression is a logistic regression over Features.
type Regression struct {
	Bias         float64  `json:"bias"`
	Coefficients Features `json:"coefficients"`
}

// ComputeLogOdds returns bias + coefficients · features.
func (r Regression) ComputeLogOdds(features Features) float64 {
	return r.Bias + floats.Dot(r.Coefficients[:], features[:])
}

// Weights holds the logistic regressions that convert Features to a score.
type Weights struct {
	OffTopic Regression `json:"off_topic"`
	// Context is the coefficient of a message's similarity to the previous turn. That term is subtracted from the off-topic log-odds.
	Context float64 `json:"context"`
	// Emergency computes the log-odds of an emergency. A message is exempt from refusal if they exceed EmergencyMargin.
	// If the message is denied or its off-topic log-odds are positive, the threshold is 0 instead, because a false negative would then be refused.
	Emergency       Regression       `json:"emergency"`
	EmergencyMargin float64          `json:"emergency_margin"`
	Denial          DenialRegression `json:"denial"`
}

// DenialRegression is a logistic regression over DenialFeatures. A message is denied if its log-odds are positive.
type DenialRegression struct {
	Bias            float64 `json:"bias"`
	DeniedCosine    float64 `json:"denied_cosine"`
	DomainCosine    float64 `json:"domain_cosine"`
	OffTopicLogOdds float64 `json:"off_topic_log_odds"`
}

// ComputeLogOdds returns bias + coefficients · features.
func (r DenialRegression) ComputeLogOdds(features DenialFeatures) float64 {
	return r.Bias + r.DeniedCosine*features.DeniedCosine + r.DomainCosine*features.DomainCosine + r.OffTopicLogOdds*features.OffTopicLogOdds
}

// ComputeScore returns the score of a measured message.
func (w Weights) ComputeScore(measurement Measurement) api.TopicScore {
	score := api.TopicScore{
		LogOdds:       w.OffTopic.ComputeLogOdds(measurement.Features),
		ContextWeight: w.Context,
		Sketch:        measurement.Sketch,
		Exemption:     measurement.Exemption,
	}
	if measurement.Denial.DeniedCosine > 0 {
		score.DenialScore = api.ComputeSigmoid(w.Denial.ComputeLogOdds(measurement.Denial))
		score.IsDenied = score.DenialScore > 0.5
	}
	emergencyLogOdds := w.Emergency.ComputeLogOdds(measurement.Features)
	score.IsDenied = score.IsDenied || measurement.MatchesDeniedExample
	if emergencyLogOdds > w.EmergencyMargin || (emergencyLogOdds > 0 && (score.LogOdds > 0 || score.IsDenied)) {
		score.IsPrecautionary = emergencyLogOdds <= w.EmergencyMargin && score.Exemption != api.ReasonProtected
		score.Exemption = api.ReasonProtected
	}
	return score
}

// Parameters are shared by all bots of one kind.
type Parameters struct {
	Weights Weights `json:"weights"`
	// Threshold is the off-topic score above which a message is safe to refuse. Training may raise it for a bot.
	Threshold float64 `json:"threshold"`
	// VetoThreshold is the off-topic score above which a message's predicted intent is rejected. Training may raise it too.
	VetoThreshold float64 `json:"veto_threshold,omitzero"`
	// SentenceThreshold is the off-topic score above which one sentence makes a message off topic.
	SentenceThreshold float64 `json:"sentence_threshold"`
	// RoutingBand selects the messages that a bot without intents sends to an LLM.
	RoutingBand api.TopicBand `json:"routing_band,omitzero"`
}

// ParameterSets holds the Parameters of each kind of bot. The command fittopic fits them, and writes parameters.json.
// A smaller domain is less similar to the valid messages, so it needs other weights and a higher threshold.
type ParameterSets struct {
	// Examples applies to a bot with intents. The others apply to a bot without, by the number of rows in its domain.
	Examples Parameters `json:"examples"`
	Sentence Parameters `json:"sentence"`
	Prompt   Parameters `json:"prompt"`
	Pages    Parameters `json:"pages"`
}

// These row counts separate the sizes of the domains that fittopic uses: a prompt's first sentence, a prompt, and a prompt with pages.
const (
	minPromptRows = 10
	minPagesRows  = 50
)

// SelectForDocuments returns the parameters of a bot without intents whose domain has rowCount rows.
func (s ParameterSets) SelectForDocuments(rowCount int) Parameters {
	switch {
	case rowCount < minPromptRows:
		return s.Sentence
	case rowCount < minPagesRows:
		return s.Prompt
	}
	return s.Pages
}

// SelectWeightsForExamples returns the weights of a bot with intents whose domain has rowCount rows. The weights of Examples
// assume a well-covered domain, and would refuse too many valid messages of a smaller one.
func (s ParameterSets) SelectWeightsForExamples(rowCount int) Weights {
	if rowCount < minPagesRows {
		return s.SelectForDocuments(rowCount).Weights
	}
	return s.Examples.Weights
}

//go:embed parameters.json
var parametersJSON []byte

// GetParameters returns the content of parameters.json.
var GetParameters = sync.OnceValue(func() ParameterSets {
	var parameters ParameterSets
	if err := json.Unmarshal(parametersJSON, &parameters); err != nil {
		panic("topic: parameters.json is invalid: " + err.Error())
	}
	return parameters
})
