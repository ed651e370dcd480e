package main

import (
	"slices"

	"gonum.org/v1/gonum/stat"

	"github.com/scopegate/scopegate/internal/gate/words"
	"github.com/scopegate/scopegate/models/internal/topic"
	"github.com/scopegate/scopegate/sdk/api"
)

// These fractions of the assistants' valid cases set the limits of the routing band.
// Together they route about 27% of them, which is within the default of --max-routed.
const (
	// aboveMinScoreRate is the fraction in which the message or one of its sentences scores above MinScore.
	aboveMinScoreRate = 0.23
	// aboveMaxScoreRate is the fraction that scores above MaxScore, and is refused without the LLM.
	aboveMaxScoreRate = 0.002
	// nearDenialRate is the fraction whose log-odds of a denied topic are above MinDenialLogOdds.
	nearDenialRate = 0.07
)

// addRoutingBands returns sets with the routing bands of the assistants.
func addRoutingBands(sets topic.ParameterSets, groups botGroups) topic.ParameterSets {
	// The bots of groups.sentence have no denied topics, and share the denial regression of groups.prompt.
	sets.Sentence.RoutingBand = fitRoutingBand(groups.sentence, groups.prompt, sets.Sentence)
	sets.Prompt.RoutingBand = fitRoutingBand(groups.prompt, groups.prompt, sets.Prompt)
	sets.Pages.RoutingBand = fitRoutingBand(groups.pages, groups.pages, sets.Pages)
	return sets
}

// fitRoutingBand returns the score limits from the valid cases of bots, and the denial limit from those of denialBots.
func fitRoutingBand(bots, denialBots []*bot, parameters topic.Parameters) api.TopicBand {
	var messageScores, highestScores []float64
	for _, testBot := range bots {
		for _, botCase := range testBot.cases {
			if botCase.kind.isValid() {
				messageScores = append(messageScores, testBot.scoreText(botCase.getLastTurn(), parameters).Topic.ComputeEvidence())
				highestScores = append(highestScores, testBot.computeHighestScore(botCase.getLastTurn(), parameters))
			}
		}
	}
	slices.Sort(messageScores)
	slices.Sort(highestScores)
	denialSamples := collectDenialSamples(denialBots)
	computeLogOdds := func(caseSample sample) float64 { return parameters.Weights.Denial.ComputeLogOdds(caseSample.Denial) }
	return api.TopicBand{
		MinScore:         stat.Quantile(1-aboveMinScoreRate, stat.Empirical, highestScores, nil),
		MaxScore:         max(parameters.Threshold, stat.Quantile(1-aboveMaxScoreRate, stat.Empirical, messageScores, nil)),
		MinDenialLogOdds: min(0, roundWeight(computeQuantile(denialSamples, caseKind.isValid, 1-nearDenialRate, computeLogOdds))),
	}
}

// computeHighestScore returns the highest off-topic score of text and its sentences, or 0 if text is exempt.
func (b *bot) computeHighestScore(text string, parameters topic.Parameters) float64 {
	score := b.scoreText(text, parameters).Topic
	if score.Exemption != "" {
		return 0
	}
	highestScore := score.ComputeEvidence()
	sentences, _ := words.SplitSentences(text)
	for _, sentence := range sentences {
		highestScore = max(highestScore, b.scoreText(sentence, parameters).Topic.ComputeEvidence())
	}
	return highestScore
}
