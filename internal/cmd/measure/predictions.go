package main

import (
	"cmp"
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/stretchr/testify/require"
	"gonum.org/v1/gonum/stat"

	"github.com/scopegate/scopegate/models/bundle"
)

// prediction is a classifier's output for one labeled message.
type prediction struct {
	trueLabel string
	// topLabel is the predicted label before the out-of-scope threshold is applied.
	topLabel    string
	uncertainty float64
	// isRejected replaces topLabel with outOfScopeLabel.
	isRejected bool
}

// predictRows classifies rows once, with the threshold 1 so that each keeps its top label, and then applies the bundle's threshold.
func predictRows(r *runContext, bundlePath string, rows []labeledRow) (predictions []prediction) {
	trained, err := bundle.Read(bundlePath)
	require.NoError(r, err)
	for i, decision := range classifyTexts(r, bundlePath, listTexts(rows), "--threshold", "1") {
		predictions = append(predictions, prediction{
			trueLabel:   rows[i].intent,
			topLabel:    cmp.Or(decision.Intent, outOfScopeLabel),
			uncertainty: *cmp.Or(decision.Uncertainty, new(1.0)),
		})
	}
	return applyThreshold(predictions, trained.Thresholds.OutOfScope)
}

// applyThreshold returns a copy of predictions in which exactly those with an uncertainty above threshold are rejected.
func applyThreshold(predictions []prediction, threshold float64) []prediction {
	return mapSlice(predictions, func(entry prediction) prediction {
		entry.isRejected = entry.uncertainty > threshold
		return entry
	})
}

// applyBestThreshold returns predictions with the oracle threshold, the one that maximizes F1 on their true labels.
// It rejects all of them, and then accepts them in ascending order of uncertainty.
func applyBestThreshold(predictions []prediction) []prediction {
	sorted := applyThreshold(predictions, -1)
	slices.SortStableFunc(sorted, func(left, right prediction) int { return cmp.Compare(left.uncertainty, right.uncertainty) })
	counts := countLabels(sorted)
	var bestThreshold float64
	bestF1 := -1.0
	for i, entry := range sorted {
		counts.addPrediction(entry, -1)
		entry.isRejected = false
		counts.addPrediction(entry, 1)
		if i+1 < len(sorted) && sorted[i+1].uncertainty == entry.uncertainty {
			continue
		}
		if f1 := counts.computeF1(); f1 > bestF1 {
			bestThreshold = entry.uncertainty
			bestF1 = f1
		}
	}
	return applyThreshold(predictions, bestThreshold)
}

// computeF1 returns the support-weighted F1 score, with out of scope as one class. It is implemented independently of scopegate eval.
func computeF1(predictions []prediction) float64 {
	return countLabels(predictions).computeF1()
}

// labelCounts holds the message counts that F1 is computed from.
type labelCounts struct {
	// labels holds the distinct true labels. Its fixed order makes the floating-point sum reproducible.
	labels                                     []string
	trueCounts, predictedCounts, truePositives map[string]float64
}

func countLabels(predictions []prediction) labelCounts {
	counts := labelCounts{trueCounts: map[string]float64{}, predictedCounts: map[string]float64{}, truePositives: map[string]float64{}}
	for _, entry := range predictions {
		counts.addPrediction(entry, 1)
	}
	counts.labels = slices.Sorted(maps.Keys(counts.trueCounts))
	return counts
}

// addPrediction counts entry as weight messages. A weight of −1 removes it.
func (c labelCounts) addPrediction(entry prediction, weight float64) {
	predictedLabel := entry.topLabel
	if entry.isRejected {
		predictedLabel = outOfScopeLabel
	}
	c.trueCounts[entry.trueLabel] += weight
	c.predictedCounts[predictedLabel] += weight
	if predictedLabel == entry.trueLabel {
		c.truePositives[entry.trueLabel] += weight
	}
}

// computeF1 returns the mean of 2 × true positives / (true count + predicted count) over the labels, weighted by the true count.
func (c labelCounts) computeF1() float64 {
	var sum, messageCount float64
	for _, label := range c.labels {
		trueCount := c.trueCounts[label]
		sum += trueCount * 2 * c.truePositives[label] / (trueCount + c.predictedCounts[label])
		messageCount += trueCount
	}
	return sum / messageCount
}

// resampleOutOfScope returns predictions in which outOfScopeFraction of the messages are out of scope.
// It repeats the messages of the class that has too few, in round-robin order, so that none is discarded.
func resampleOutOfScope(predictions []prediction, outOfScopeFraction float64) []prediction {
	outOfScope := filterSlice(predictions, func(entry prediction) bool { return entry.trueLabel == outOfScopeLabel })
	inScope := filterSlice(predictions, func(entry prediction) bool { return entry.trueLabel != outOfScopeLabel })
	totalCount := max(float64(len(outOfScope))/outOfScopeFraction, float64(len(inScope))/(1-outOfScopeFraction))
	repeatEntries := func(entries []prediction, fraction float64) []prediction {
		count := int(math.Round(fraction * totalCount))
		return slices.Repeat(shuffleCopy(entries, 1), count/len(entries)+1)[:count]
	}
	return slices.Concat(repeatEntries(outOfScope, outOfScopeFraction), repeatEntries(inScope, 1-outOfScopeFraction))
}

// computeAUROC returns the probability that an out-of-scope message has a higher uncertainty than an in-scope one.
// It is the normalized Mann-Whitney U statistic, in which a tie counts as one half.
func computeAUROC(predictions []prediction) float64 {
	const tieTolerance = 1e-12
	var inScopeValues, outOfScopeValues []float64
	for _, entry := range predictions {
		if entry.trueLabel == outOfScopeLabel {
			outOfScopeValues = append(outOfScopeValues, entry.uncertainty)
		} else {
			inScopeValues = append(inScopeValues, entry.uncertainty)
		}
	}
	slices.Sort(inScopeValues)
	statistic := 0.0
	for _, uncertainty := range outOfScopeValues {
		lowerCount, _ := slices.BinarySearch(inScopeValues, uncertainty)
		lowerOrEqualCount, _ := slices.BinarySearch(inScopeValues, uncertainty+tieTolerance)
		statistic += float64(lowerCount+lowerOrEqualCount) / 2
	}
	return statistic / float64(len(inScopeValues)*len(outOfScopeValues))
}

// metricFunc is computeF1 or computeAUROC.
type metricFunc = func([]prediction) float64

// estimate is a value and its 95% bootstrap percentile interval.
type estimate struct{ value, low, high float64 }

// estimateMean returns the mean of computeMetric over sets.
func estimateMean(sets [][]prediction, computeMetric metricFunc) estimate {
	return newEstimate(computeMean(sets, computeMetric), bootstrapMeans(sets, computeMetric))
}

// estimateDifference returns the mean of computeMetric over sets minus its mean over baselineSets, with a paired bootstrap.
// Both arguments must hold predictions for the same messages in the same order.
func estimateDifference(sets, baselineSets [][]prediction, computeMetric metricFunc) estimate {
	differences := bootstrapMeans(sets, computeMetric)
	for i, baselineMean := range bootstrapMeans(baselineSets, computeMetric) {
		differences[i] -= baselineMean
	}
	return newEstimate(computeMean(sets, computeMetric)-computeMean(baselineSets, computeMetric), differences)
}

func newEstimate(value float64, replicates []float64) estimate {
	sorted := slices.Sorted(slices.Values(replicates))
	return estimate{
		value: value,
		low:   stat.Quantile(0.025, stat.Empirical, sorted, nil),
		high:  stat.Quantile(0.975, stat.Empirical, sorted, nil),
	}
}

// bootstrapMeans resamples each of sets with replacement 1,000 times, and returns the mean of computeMetric over the sets each time.
// The seed is fixed, so two calls with sets of the same sizes select the same indexes.
func bootstrapMeans(sets [][]prediction, computeMetric metricFunc) (means []float64) {
	const replicateCount = 1000
	random := rand.New(rand.NewPCG(1, 1))
	scoreResample := func(set []prediction) float64 {
		resample := make([]prediction, len(set))
		for i := range resample {
			resample[i] = set[random.IntN(len(set))]
		}
		return computeMetric(resample)
	}
	for range replicateCount {
		means = append(means, computeMean(sets, scoreResample))
	}
	return means
}
