package console

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/sdk/api"
)

// labelState summarizes the labels file for the page.
type labelState struct {
	// NextMessage is nil if the requested queue is empty.
	NextMessage *listedMessage `json:"next"`
	// Labels has each of a person's distinct labels, with the most recently added last.
	Labels []label `json:"labels"`
	// Intents lists the names that the page offers as labels.
	Intents []string `json:"intents"`
	sampleCounts
	SuggestionCount int `json:"suggestions"`
	ConflictCount   int `json:"conflicts"`
	// UncoveredRate estimates the fraction of traffic that the bot does not handle. It is nil if there is no random label.
	UncoveredRate *rateEstimate `json:"uncovered"`
	Confusions    []confusion   `json:"confusions"`
	// TopicLabels has the distinct labels of each topic's messages, in the order of topicList.Topics.
	TopicLabels [][]string `json:"topic_labels"`
}

// sampleCounts counts a person's rows in the labels file.
type sampleCounts struct {
	// RandomCount counts the rows that belong to the random sample, and SelectedCount the others.
	RandomCount   int `json:"drawn"`
	SelectedCount int `json:"picked"`
	// ValidRandomCount is the number of valid rows in the random sample, which is the sample size of the refusal bound.
	ValidRandomCount int `json:"drawn_valid"`
	// uncoveredRandomCount counts the random rows that are not valid, or whose intent the bot does not have.
	uncoveredRandomCount int
}

// rateEstimate is a sample proportion with its 95% confidence interval.
type rateEstimate struct {
	Rate float64 `json:"rate"`
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// confusion counts the distinct texts that have Label, but were decided as Decided. In both, "" means out of scope.
type confusion struct {
	Label     string `json:"label"`
	Decided   string `json:"decided"`
	TextCount int    `json:"count"`
}

// buildLabelState summarizes the current labels, and finds the next message of queue. The caller must hold r.mutex.
func (r *Review) buildLabelState(queue queueName) (labelState, error) {
	index, err := r.readLabelIndex()
	if err != nil {
		return labelState{}, err
	}
	labels := index.labelSet
	state := labelState{
		Labels:          labels.labels,
		Intents:         r.listLabelNames(labels),
		sampleCounts:    r.countSamples(labels),
		SuggestionCount: len(labels.storedByText) - len(labels.intentsByText),
		ConflictCount:   len(index.conflictsByText),
		Confusions:      r.listConfusions(labels),
		TopicLabels:     r.topics.listLabels(labels),
	}
	if next := r.findNextMessage(queue, labels); next != nil {
		state.NextMessage = new(newListedMessage(*next, index))
	}
	if state.RandomCount > 0 {
		state.UncoveredRate = new(estimateRate(state.uncoveredRandomCount, state.RandomCount))
	}
	return state, nil
}

func (r *Review) countSamples(labels *labelSet) (counts sampleCounts) {
	botIntents := r.listBotIntents()
	for _, row := range labels.rows {
		if !isRandomRow(row) {
			if !row.IsModelLabeled {
				counts.SelectedCount++
			}
			continue
		}
		counts.RandomCount++
		isValid := r.isValidLabel(row.Intent)
		if isValid {
			counts.ValidRandomCount++
		}
		isNewIntent := len(botIntents) > 0 && !slices.Contains(botIntents, row.Intent)
		if !isValid || isNewIntent {
			counts.uncoveredRandomCount++
		}
	}
	return counts
}

// estimateRate returns p = count / n with its Wilson score interval, (p + z²/2n ± z·√(p(1 − p)/n + z²/4n²)) / (1 + z²/n).
func estimateRate(count, sampleSize int) rateEstimate {
	const z = 1.959964 // The 97.5th percentile of the standard normal distribution.
	n := float64(sampleSize)
	p := float64(count) / n
	center := p + z*z/(2*n)
	margin := z * math.Sqrt(p*(1-p)/n+z*z/(4*n*n))
	denominator := 1 + z*z/n
	return rateEstimate{Rate: p, Low: max(0, (center-margin)/denominator), High: min(1, (center+margin)/denominator)}
}

// listConfusions returns the disagreements between labels and decisions, most frequent first.
func (r *Review) listConfusions(labels *labelSet) []confusion {
	textCounts := map[confusion]int{}
	for _, entry := range labels.labels {
		message := r.messagesByText[entry.Text]
		if message == nil || getPrimaryScore(message.Decision) == nil {
			continue
		}
		isInScope := message.Decision.Verdict == api.InScope
		pair := confusion{Label: entry.Intent, Decided: message.Decision.Intent}
		if isInScope && !r.hasIntents {
			pair.Decided = dataset.AllowLabel
		}
		isCorrect := pair.Label == pair.Decided || !isInScope && !r.isValidLabel(entry.Intent)
		if !isCorrect {
			textCounts[pair]++
		}
	}
	confusions := slices.Collect(maps.Keys(textCounts))
	for i, pair := range confusions {
		confusions[i].TextCount = textCounts[pair]
	}
	slices.SortFunc(confusions, func(left, right confusion) int {
		return cmp.Or(right.TextCount-left.TextCount, cmp.Compare(left.Label, right.Label), cmp.Compare(left.Decided, right.Decided))
	})
	return confusions
}
