package fusion

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/scopegate/scopegate/internal/gate/router"
	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

const (
	seedCount      = 5
	testMaxRouted  = 0.3
	testMaxRefused = 0.02
)

var testLimits = limits{maxRouted: testMaxRouted, maxRefused: testMaxRefused, usesLiveMessages: true}

var testThresholds = api.Thresholds{OutOfScope: 0.5, Refuse: 1, OffTopic: 0.9, Veto: 1}

// mockAnswerFunc returns a simulated LLM's probability of "None of these" for a case.
type mockAnswerFunc func(heldOut *Case, random *rand.Rand) float64

// generateCases returns MaxCaseCount answered cases with one candidate each. The first stage is calibrated, except that 73% of the
// cases at its threshold are out of scope, so that always answering "none" fixes significantly more decisions than it regresses.
func generateCases(seed uint64, answerCase mockAnswerFunc) []*Case {
	random := rand.New(rand.NewPCG(seed, 1))
	cases := make([]*Case, MaxCaseCount)
	for row := range cases {
		heldOut := &Case{
			row:          row,
			text:         "x",
			candidates:   []api.Candidate{{Intent: "a", Score: 0.5}},
			descriptions: make([]api.Description, 1),
			uncertainty:  random.Float64(),
		}
		outOfScopeProbability := 1 / (1 + math.Exp(-1-3*(heldOut.uncertainty-0.5)))
		if random.Float64() > outOfScopeProbability {
			heldOut.intent = "a"
		}
		noneProbability := answerCase(heldOut, random)
		heldOut.tokens = []api.Token{{Text: "A", Probability: 1 - noneProbability}, {Text: testkit.NoneLetter, Probability: noneProbability}}
		cases[row] = heldOut
	}
	return cases
}

// answerNoneIf returns the probability of "None of these" for an LLM that is certain.
func answerNoneIf(isNone bool) float64 {
	if isNone {
		return 1
	}
	return 0
}

func newNoisyOracle(accuracy float64) mockAnswerFunc {
	return func(heldOut *Case, random *rand.Rand) float64 {
		isCorrect := random.Float64() < accuracy
		return answerNoneIf((heldOut.intent == "") == isCorrect)
	}
}

func TestLLMWithoutBenefitGetsNoMessages(t *testing.T) {
	for name, answerCase := range map[string]mockAnswerFunc{
		"random answers":          newNoisyOracle(0.5),
		"always incorrect":        newNoisyOracle(0),
		"always none":             func(*Case, *rand.Rand) float64 { return 1 },
		"always the candidate":    func(*Case, *rand.Rand) float64 { return 0 },
		"nearly always none":      func(_ *Case, random *rand.Rand) float64 { return answerNoneIf(random.IntN(20) > 0) },
		"same as the first stage": func(heldOut *Case, _ *rand.Rand) float64 { return answerNoneIf(heldOut.uncertainty > 0.5) },
	} {
		for seed := range uint64(seedCount) {
			assert.Zero(t, evaluateAnswers(generateCases(seed, answerCase), testThresholds, testLimits).Fusion, name)
		}
	}
}

func TestAccurateLLMGetsMaxRoutedOfTheCases(t *testing.T) {
	cases := generateCases(1, newNoisyOracle(0.9))
	for maxRouted, expectedFraction := range map[float64]float64{0: 0, 0.1: 0.1, 0.3: 0.3, 1: router.MaxBandFraction} {
		fusion := evaluateAnswers(cases, testThresholds, limits{maxRouted: maxRouted}).Fusion
		routedCount := countCases(cases, func(heldOut *Case) bool { return router.IsInRoutingBand(fusion, heldOut.uncertainty-0.5) })
		assert.InDelta(t, expectedFraction*MaxCaseCount, routedCount, 0.5)
	}
}

func TestConfidencesExcludeAnswersThatAreOftenWrong(t *testing.T) {
	// Half of the answers are correct and certain. The others are wrong, with a confidence of 0.85.
	cases := generateCases(1, func(heldOut *Case, random *rand.Rand) float64 {
		correctProbability := answerNoneIf(heldOut.intent == "")
		if random.IntN(2) == 0 {
			return correctProbability
		}
		return 0.85 - 0.7*correctProbability
	})
	fusion := evaluateAnswers(cases, testThresholds, testLimits).Fusion
	assert.Equal(t, []float64{0.9, 0.9}, []float64{fusion.IntentConfidence, fusion.NoneConfidence})
}

func TestConfirmedRefusalsOfNewValidCasesStayWithinMaxRefused(t *testing.T) {
	var validCount, refusedCount int
	for seed := range uint64(4 * seedCount) {
		cases := generateCases(seed, newNoisyOracle(0.85))
		fusion := api.Fusion{ConfirmThreshold: fitConfirmThreshold(api.Fusion{}, cases, testThresholds, testLimits)}
		for _, heldOut := range generateCases(100+seed, newNoisyOracle(0.85)) {
			if heldOut.intent == "" {
				continue
			}
			validCount++
			if heldOut.replayDecision(testThresholds, fusion).SafeToRefuse {
				refusedCount++
			}
		}
	}
	// The standard error of the fraction is about 0.004.
	assert.InDelta(t, testMaxRefused, float64(refusedCount)/float64(validCount), 0.008)
}

func TestConfirmationNeedsBudgetAndMoreRefusals(t *testing.T) {
	fitThreshold := func(cases []*Case, thresholds api.Thresholds, maxRefused float64) float64 {
		return evaluateAnswers(cases, thresholds, limits{maxRouted: testMaxRouted, maxRefused: maxRefused}).Fusion.ConfirmThreshold
	}
	cases := generateCases(1, newNoisyOracle(1))
	assert.InDelta(t, testThresholds.OutOfScope, fitThreshold(cases, testThresholds, testMaxRefused), 0)
	assert.Zero(t, fitThreshold(cases, testThresholds, 0), "--max-refused 0")

	refusingThresholds := testThresholds
	refusingThresholds.Refuse = refusingThresholds.OutOfScope
	assert.Zero(t, fitThreshold(cases, refusingThresholds, testMaxRefused), "the uncertainty threshold refuses as many")

	for _, heldOut := range cases[:MaxCaseCount/3] {
		heldOut.topic.LogOdds = 10
	}
	assert.Zero(t, fitThreshold(cases, testThresholds, testMaxRefused), "off-topic refusals use all of --max-refused")
}
