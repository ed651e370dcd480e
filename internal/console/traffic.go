package console

import (
	"fmt"
	"time"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/sdk/api"
)

// trafficSummary holds counts of input lines, so a repeated message is counted once for each occurrence.
type trafficSummary struct {
	LineCount      int                 `json:"lines"`
	StartTime      time.Time           `json:"from,omitzero"`
	EndTime        time.Time           `json:"to,omitzero"`
	CountByVerdict map[api.Verdict]int `json:"verdicts"`
	CountByIntent  map[string]int      `json:"intents"`
	CountByReason  map[api.Reason]int  `json:"reasons"`
	// RefusableCount is the number of lines whose decision is safe to refuse.
	RefusableCount int `json:"refusable"`
	// RefusedCount is the number of lines that the log records as refused.
	RefusedCount int `json:"refused"`
	// uncertainties holds the uncertainty of each line that has one.
	uncertainties []float64
}

// summarizeTraffic sets r.traffic and each message's outcomes, and adds notes about log entries that have no text or were scored again.
// messagesByLine is the result of indexMessages for lines.
func (r *Review) summarizeTraffic(lines []dataset.Message, messagesByLine []*message) {
	r.traffic = trafficSummary{
		LineCount:      len(lines),
		CountByVerdict: map[api.Verdict]int{},
		CountByIntent:  map[string]int{},
		CountByReason:  map[api.Reason]int{},
	}
	var missingTextCount, rescoredCount int
	for i, line := range lines {
		var decision *api.Decision
		if messagesByLine[i] != nil {
			decision = messagesByLine[i].Decision
		}
		if entry := line.LogEntry; entry != nil {
			r.traffic.addLogEntry(entry)
			isRescored := messagesByLine[i] != nil && r.options.Scorer != nil && !r.canReuseDecision(entry)
			if isRescored {
				rescoredCount++
			} else {
				decision = &entry.Decision
			}
			if line.Text == "" && entry.Verdict != api.Skipped {
				missingTextCount++
			}
		}
		if decision == nil {
			continue
		}
		r.traffic.addDecision(decision)
		if messagesByLine[i] != nil {
			messagesByLine[i].addOutcome(decision)
		}
	}

	r.addCountNote(missingTextCount,
		"%d logged messages have no text, so they are counted as logged, but cannot be clustered or labelled. Log with --log-text to include them.")
	r.addCountNote(rescoredCount,
		"%d logged messages were not scored by this bundle, so they were scored again, without an LLM or conversation context.")
}

// addCountNote adds a note if count is positive. format must have one %d verb, for count.
func (r *Review) addCountNote(count int, format string) {
	if count > 0 {
		r.notes = append(r.notes, fmt.Sprintf(format, count))
	}
}

func (s *trafficSummary) addLogEntry(entry *api.LogEntry) {
	if s.StartTime.IsZero() || entry.Time.Before(s.StartTime) {
		s.StartTime = entry.Time
	}
	if entry.Time.After(s.EndTime) {
		s.EndTime = entry.Time
	}
	if entry.Refused {
		s.RefusedCount++
	}
}

func (s *trafficSummary) addDecision(decision *api.Decision) {
	s.CountByVerdict[decision.Verdict]++
	if decision.Intent != "" {
		s.CountByIntent[decision.Intent]++
	}
	if decision.Reason != "" {
		s.CountByReason[decision.Reason]++
	}
	if decision.SafeToRefuse {
		s.RefusableCount++
	}
	if decision.Uncertainty != nil {
		s.uncertainties = append(s.uncertainties, *decision.Uncertainty)
	}
}
