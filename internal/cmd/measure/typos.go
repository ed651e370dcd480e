package main

import (
	"math/rand/v2"
	"regexp"
	"slices"

	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/evaluate"
	"github.com/scopegate/scopegate/internal/gate/router"
	"github.com/scopegate/scopegate/models/scorer"
	"github.com/scopegate/scopegate/sdk/api"
)

// misspelledWordPattern matches the words that may get a typo.
var misspelledWordPattern = regexp.MustCompile(`[A-Za-z]{4,}`)

// typoKind is a typing error. editWord applies it at index, which is neither the first nor the last index of word.
type typoKind struct {
	name     string
	editWord func(word string, index int) string
}

// typoKinds starts with the kind that changes nothing.
var typoKinds = []typoKind{
	{name: "no typo", editWord: func(word string, _ int) string { return word }},
	{name: "swapped pair", editWord: func(word string, index int) string {
		return word[:index] + word[index+1:index+2] + word[index:index+1] + word[index+2:]
	}},
	{name: "dropped letter", editWord: func(word string, index int) string { return word[:index] + word[index+1:] }},
	{name: "doubled letter", editWord: func(word string, index int) string { return word[:index+1] + word[index:] }},
}

// injectTypos returns the texts of rows, each with one typo at a random index of its longest word.
func (k typoKind) injectTypos(rows []labeledRow) []string {
	random := rand.New(rand.NewPCG(1, 1))
	return mapSlice(rows, func(row labeledRow) string {
		spans := misspelledWordPattern.FindAllStringIndex(row.text, -1)
		if len(spans) == 0 {
			return row.text
		}
		span := slices.MaxFunc(spans, func(left, right []int) int { return (left[1] - left[0]) - (right[1] - right[0]) })
		word := row.text[span[0]:span[1]]
		return row.text[:span[0]] + k.editWord(word, 1+random.IntN(len(word)-2)) + row.text[span[1]:]
	})
}

// measureTypos compares F1 on HINT3 with and without spelling correction, for each kind of typo.
func measureTypos(r *runContext) {
	corrected := make([][][]prediction, len(typoKinds))
	uncorrected := make([][][]prediction, len(typoKinds))
	for _, set := range selectHINT3Sets(r) {
		rows := readRows(r, set.testPath)
		correctingScorer := loadScorer(r, set.trainBundle(r))
		plainScorer := *correctingScorer
		plainScorer.Corrector = nil
		for index, kind := range typoKinds {
			texts := kind.injectTypos(rows)
			corrected[index] = append(corrected[index], listPredictions(rows, decideTexts(r, correctingScorer, texts)))
			uncorrected[index] = append(uncorrected[index], listPredictions(rows, decideTexts(r, &plainScorer, texts)))
		}
	}
	results := r.addTable("Typo", "Mean F1 without correction", "With correction")
	for index, kind := range typoKinds {
		results.addNumberRow(kind.name, "%.4f", computeMean(uncorrected[index], computeF1), computeMean(corrected[index], computeF1))
	}
	cleanF1 := computeMean(corrected[0], computeF1)
	r.checkAtLeast("gain in F1 from correcting the messages as they are", cleanF1-computeMean(uncorrected[0], computeF1), 0)
	for index, kind := range typoKinds[1:] {
		r.checkAtMost("loss in F1 from a "+kind.name, cleanF1-computeMean(corrected[index+1], computeF1), 0.02)
	}
}

// decideTexts returns the decisions of the default router on texts.
func decideTexts(r *runContext, bundleScorer *scorer.Scorer, texts []string) []api.Decision {
	defaultRouter, err := router.New(router.Config{})
	require.NoError(r, err)
	decisions, err := evaluate.Decider{Router: defaultRouter, Scorer: bundleScorer}.Decide(r.Context(), texts)
	require.NoError(r, err)
	return decisions
}

// listPredictions returns the predictions for computeF1. decisions[i] is the decision on rows[i].
func listPredictions(rows []labeledRow, decisions []api.Decision) []prediction {
	predictions := make([]prediction, len(rows))
	for index, decision := range decisions {
		predictions[index] = prediction{trueLabel: rows[index].intent, topLabel: decision.Intent, isRejected: decision.Verdict != api.InScope}
	}
	return predictions
}
