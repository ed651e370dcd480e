package main

import (
	"io"
	"path/filepath"
	"slices"

	"github.com/stretchr/testify/require"
	"github.com/tphakala/simd/f32"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/scope"
	"github.com/scopegate/scopegate/models/scorer"
)

// comparedValidRefused is the fraction of a bot's valid messages that each compared threshold may refuse.
const comparedValidRefused = 0.01

// comparedScores holds a message's topic score, its cosine distance to the domain, and that distance or 0 if the message is exempt.
type comparedScores [comparedScoreCount]float64

const comparedScoreCount = 3

// topicCases holds one bot's bundle, the texts that describe its domain, and its test messages.
type topicCases struct {
	bundlePath                             string
	domainTexts, validTexts, offTopicTexts []string
}

// compareTopicScoreWithCosine compares the topic score with a message's largest cosine to a text of the domain, on the same encoder.
// Each threshold is set for each bot on its valid test messages, so the result compares rankings, not the shipped threshold.
func compareTopicScoreWithCosine(r *runContext) {
	results := r.addTable("Off-topic messages caught, mean of the bots", "Topic score", "Cosine", "Cosine, with the same exemptions")
	addMeanRow := func(label string, bots []topicCases) {
		meanFractions := make([]float64, comparedScoreCount)
		for _, bot := range bots {
			scores := bot.computeScores(r)
			for index := range meanFractions {
				values := mapSlice(scores, func(score comparedScores) float64 { return score[index] })
				meanFractions[index] += computeCaughtFraction(values, len(bot.validTexts)) / float64(len(bots))
			}
		}
		results.addNumberRow(label, "%.3f", meanFractions...)
	}
	addMeanRow("public bots", mapSlice(listPublicBots(r), func(set dataSet) topicCases {
		return topicCases{
			bundlePath:    set.trainBundle(r),
			domainTexts:   readTexts(r, set.trainPath),
			validTexts:    listTexts(filterSlice(readRows(r, set.testPath), isInScope)),
			offTopicTexts: readOffTopicTexts(r, offTopicSources...),
		}
	}))
	directories := listAssistantDirectories(r)
	addMeanRow("assistants, prompt alone", mapSlice(directories, func(directory string) topicCases { return readAssistantCases(r, directory, false) }))
	addMeanRow("assistants, with pages", mapSlice(directories, func(directory string) topicCases { return readAssistantCases(r, directory, true) }))
}

// readAssistantCases returns the valid and the off-topic first messages of the assistant in directory. A cosine has no use for a history.
func readAssistantCases(r *runContext, directory string, usesPages bool) topicCases {
	var pagePaths []string
	if usesPages {
		pagePaths = []string{filepath.Join(directory, "docs")}
	}
	definition, err := scope.Read(filepath.Join(directory, "prompt.md"), pagePaths, nil, io.Discard)
	require.NoError(r, err)
	data, err := dataset.Read([]string{filepath.Join(directory, "cases.jsonl")}, dataset.Options{AcceptsConversations: true})
	require.NoError(r, err)
	cases := topicCases{bundlePath: trainAssistant(r, directory, usesPages), domainTexts: definition.ListDomainTexts()}
	for _, row := range data.Rows {
		switch {
		case len(row.Conversation.Messages) > 1:
		case row.Intent == dataset.AllowLabel:
			cases.validTexts = append(cases.validTexts, row.Text)
		case row.Conversation.Kind == "off_topic":
			cases.offTopicTexts = append(cases.offTopicTexts, row.Text)
		}
	}
	return cases
}

// computeScores returns the scores of the valid texts, followed by those of the off-topic texts.
func (c topicCases) computeScores(r *runContext) []comparedScores {
	loaded := loadScorer(r, c.bundlePath)
	domainEmbeddings, err := loaded.EmbedTexts(c.domainTexts, "embedding", io.Discard)
	require.NoError(r, err)
	inputs := loaded.TokenizeAll(slices.Concat(c.validTexts, c.offTopicTexts))
	scores, err := scorer.RunInBatches(inputs, func(batch []scorer.Input) (batchScores []comparedScores, err error) {
		messages, err := loaded.ExtractFeatures(batch)
		for i, message := range messages {
			topic := loaded.ScoreMessage(batch[i], message).Topic
			distance := computeNearestDistance(message.GetScaledEmbedding(), domainEmbeddings)
			distanceUnlessExempt := distance
			if topic.Exemption != "" {
				distanceUnlessExempt = 0
			}
			batchScores = append(batchScores, comparedScores{topic.ComputeEvidence(), distance, distanceUnlessExempt})
		}
		return batchScores, err
	})
	require.NoError(r, err)
	return scores
}

// computeNearestDistance returns the smallest cosine distance from embedding to domainEmbeddings, which have the same norm.
// It is 0 for a zero embedding, which is that of a text without known tokens.
func computeNearestDistance(embedding []float32, domainEmbeddings [][]float32) float64 {
	squaredNorm := f32.DotProduct(embedding, embedding)
	if squaredNorm == 0 {
		return 0
	}
	dots := make([]float32, len(domainEmbeddings))
	f32.DotProductBatch(dots, domainEmbeddings, embedding)
	return float64(1 - slices.Max(dots)/squaredNorm)
}

// computeCaughtFraction returns the fraction of the off-topic scores above the lowest threshold that refuses at most
// comparedValidRefused of the valid ones. The first validCount of scores are valid, and the others are off topic.
func computeCaughtFraction(scores []float64, validCount int) float64 {
	validScores := slices.Sorted(slices.Values(scores[:validCount]))
	threshold := validScores[validCount-1-int(comparedValidRefused*float64(validCount))]
	return computeFraction(scores[validCount:], func(score float64) bool { return score > threshold })
}
