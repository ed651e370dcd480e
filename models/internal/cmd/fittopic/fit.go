package main

import (
	"math"
	"slices"
	"sort"

	"gonum.org/v1/gonum/stat"

	"github.com/scopegate/scopegate/internal/gate/words"
	"github.com/scopegate/scopegate/models/internal/topic"
	"github.com/scopegate/scopegate/sdk/api"
)

// These rates set the thresholds. Unless stated otherwise, each is a fraction of the valid cases, which are deliberately difficult.
const (
	// exampleRefusalRate applies to the off-topic threshold of the bots with intents. Most of their valid cases match no intent,
	// or resemble requests to a general assistant, whereas the intents protect most of their live traffic.
	exampleRefusalRate = 0.05
	// documentRefusalRate applies to the off-topic threshold of the assistants.
	documentRefusalRate = 0.006
	// sentenceRefusalRate is what the sentence threshold adds to either rate.
	sentenceRefusalRate = 0.001
	// minSentenceThreshold keeps the sentence threshold above the off-topic threshold, as few valid cases have several sentences.
	minSentenceThreshold = 0.65
	// falseDenialRate is the fraction that is denied by its embedding.
	falseDenialRate = 0.002
	// falseVetoRate is the fraction whose predicted intent is rejected because of its off-topic score.
	falseVetoRate = 0.005
	// falseEmergencyRate is the fraction of the off-topic cases with positive emergency log-odds. It determines the emergency bias.
	falseEmergencyRate = 0.02
	// falseEmergencyRateAtMargin is the fraction of the off-topic cases whose emergency log-odds exceed the emergency margin.
	falseEmergencyRateAtMargin = 0.004
)

// sample is the last turn of a case, or a sentence of it.
type sample struct {
	*measuredText
	kind              caseKind
	contextSimilarity float64
}

// newSample returns the sample of text, which is the last turn of botCase or a sentence of that turn.
func newSample(testBot *bot, botCase testCase, text string) sample {
	return sample{measuredText: testBot.measureText(text), kind: botCase.kind, contextSimilarity: testBot.computeContextSimilarity(botCase)}
}

// collectDenialSamples returns the samples of those bots that have a denied topic.
func collectDenialSamples(bots []*bot) []sample {
	return slices.DeleteFunc(collectSamples(bots), func(caseSample sample) bool { return caseSample.Denial == topic.DenialFeatures{} })
}

func collectSamples(bots []*bot) (samples []sample) {
	for _, testBot := range bots {
		for _, botCase := range testBot.cases {
			samples = append(samples, newSample(testBot, botCase, botCase.getLastTurn()))
		}
	}
	return samples
}

// collectSentenceSamples returns the sentences of the valid cases that have several.
func collectSentenceSamples(bots []*bot) (samples []sample) {
	for _, testBot := range bots {
		for _, botCase := range testBot.cases {
			sentences, _ := words.SplitSentences(botCase.getLastTurn())
			if !botCase.kind.isValid() || len(sentences) == 1 {
				continue
			}
			for _, sentence := range sentences {
				samples = append(samples, newSample(testBot, botCase, sentence))
			}
		}
	}
	return samples
}

// fitParameters fits the weights by maximum likelihood, and then the lowest thresholds that refuse at most the target rates of valid cases.
func fitParameters(bots []*bot, denial topic.DenialRegression) topic.Parameters {
	samples := collectSamples(bots)
	parameters := topic.Parameters{SentenceThreshold: 1}
	weights := &parameters.Weights
	weights.Denial = denial
	weights.Emergency, weights.EmergencyMargin = fitEmergencyRegression(samples)
	weights.OffTopic, weights.Context = fitOffTopicRegression(slices.Concat(samples, collectSentenceSamples(bots)))

	// The bias absorbs the threshold, which is then close to 0.5. Emergency detection assumes that positive log-odds mean a refusal.
	fitThresholds(bots, samples, &parameters)
	weights.OffTopic.Bias = roundWeight(weights.OffTopic.Bias - math.Log(parameters.Threshold/(1-parameters.Threshold)))
	fitThresholds(bots, samples, &parameters)
	parameters.Threshold = max(parameters.Threshold, 0.5)
	bisectThreshold(bots, &parameters, &parameters.SentenceThreshold, computeOffTopicRate(bots, parameters)+sentenceRefusalRate)
	parameters.SentenceThreshold = max(parameters.SentenceThreshold, minSentenceThreshold)
	return parameters
}

// fitThresholds sets the off-topic threshold of parameters and, for bots with intents, the veto threshold.
func fitThresholds(bots []*bot, samples []sample, parameters *topic.Parameters) {
	if !bots[0].scorer.HasIntents() {
		bisectThreshold(bots, parameters, &parameters.Threshold, documentRefusalRate)
		return
	}
	parameters.VetoThreshold = computeQuantile(samples, caseKind.isValid, 1-falseVetoRate, func(caseSample sample) float64 {
		if caseSample.isListed || caseSample.score.Uncertainty > caseSample.score.Thresholds.OutOfScope {
			return 0
		}
		return parameters.Weights.ComputeScore(caseSample.Measurement).ComputeEvidence()
	})
	bisectThreshold(bots, parameters, &parameters.Threshold, exampleRefusalRate)
}

// bisectThreshold sets threshold, a field of parameters, to the lowest value at which computeOffTopicRate is at most maxRate.
func bisectThreshold(bots []*bot, parameters *topic.Parameters, threshold *float64, maxRate float64) {
	const stepCount = 1000
	step := sort.Search(stepCount, func(step int) bool {
		*threshold = float64(step+1) / stepCount
		return computeOffTopicRate(bots, *parameters) <= maxRate
	})
	*threshold = min(float64(step+1)/stepCount, 1)
}

// computeOffTopicRate returns the fraction of the valid cases that are refused for a reason other than a denied topic.
func computeOffTopicRate(bots []*bot, parameters topic.Parameters) float64 {
	var counts refusalCounts
	for _, testBot := range bots {
		for _, botCase := range testBot.cases {
			if botCase.kind.isValid() {
				decision := testBot.decideCase(botCase, parameters)
				counts.addCase(decision.SafeToRefuse && decision.Reason != api.ReasonDenied)
			}
		}
	}
	return counts.refused / counts.total
}

// fitOffTopicRegression fits the off-topic log-odds as bias − contextWeight × context similarity + coefficients · features.
// It excludes the appended and denied cases, which are not off topic as a whole. It also excludes an assistant's emergencies,
// which its stricter threshold rarely refuses, and which would reduce the weight of the domain.
func fitOffTopicRegression(samples []sample) (regression topic.Regression, contextWeight float64) {
	var (
		rows   [][]float64
		labels []bool
	)
	for _, caseSample := range samples {
		if caseSample.kind != appended && caseSample.kind != denied && (caseSample.kind != emergency || !caseSample.score.HasNoIntents) {
			rows = append(rows, append([]float64{1, -caseSample.contextSimilarity}, caseSample.Features[:]...))
			labels = append(labels, caseSample.kind.isOffTopic())
		}
	}
	fitted := fitLogisticRegression(rows, labels)
	return topic.Regression{Bias: fitted[0], Coefficients: topic.Features(fitted[2:])}, max(fitted[1], 0)
}

// fitDenialRegression fits the coefficients by maximum likelihood, and then sets the bias to give falseDenialRate.
func fitDenialRegression(bots []*bot) topic.DenialRegression {
	samples := collectDenialSamples(bots)
	var (
		rows   [][]float64
		labels []bool
	)
	for _, caseSample := range samples {
		if caseSample.kind.isValid() || caseSample.kind == denied {
			rows = append(rows, []float64{1, caseSample.Denial.DeniedCosine, caseSample.Denial.DomainCosine, caseSample.Denial.OffTopicLogOdds})
			labels = append(labels, caseSample.kind == denied)
		}
	}
	fitted := fitLogisticRegression(rows, labels)
	regression := topic.DenialRegression{DeniedCosine: fitted[1], DomainCosine: fitted[2], OffTopicLogOdds: fitted[3]}
	computeLogOdds := func(caseSample sample) float64 { return regression.ComputeLogOdds(caseSample.Denial) }
	regression.Bias = -roundWeight(computeQuantile(samples, caseKind.isValid, 1-falseDenialRate, computeLogOdds))
	return regression
}

// fitEmergencyRegression fits the coefficients by maximum likelihood, and then sets the bias and the margin
// to give the target false positive rates on the off-topic samples.
func fitEmergencyRegression(samples []sample) (regression topic.Regression, margin float64) {
	var (
		rows   [][]float64
		labels []bool
	)
	for _, caseSample := range samples {
		rows = append(rows, append([]float64{1}, caseSample.Features[:]...))
		labels = append(labels, caseSample.kind == emergency)
	}
	regression.Coefficients = topic.Features(fitLogisticRegression(rows, labels)[1:])
	computeLogOdds := func(caseSample sample) float64 { return regression.ComputeLogOdds(caseSample.Features) }
	computeThreshold := func(falsePositiveRate float64) float64 {
		return roundWeight(computeQuantile(samples, caseKind.isOffTopic, 1-falsePositiveRate, computeLogOdds))
	}
	regression.Bias = -computeThreshold(falseEmergencyRate)
	// The margin applies to log-odds that include the bias, so it is computed second.
	margin = computeThreshold(falseEmergencyRateAtMargin)
	return regression, margin
}

// computeQuantile returns the empirical quantile at fraction of getValue, over the samples whose kind satisfies isIncluded.
func computeQuantile(samples []sample, isIncluded func(caseKind) bool, fraction float64, getValue func(sample) float64) float64 {
	var values []float64
	for _, caseSample := range samples {
		if isIncluded(caseSample.kind) {
			values = append(values, getValue(caseSample))
		}
	}
	slices.Sort(values)
	return stat.Quantile(fraction, stat.Empirical, values, nil)
}
