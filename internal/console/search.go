package console

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/sdk/api"
)

// pageSize is the number of messages in one search result. It is small enough for a user to check all before labelling them.
const pageSize = 100

// refusableVerdict is the value of searchRequest.Verdict that selects the decisions that are safe to refuse.
const refusableVerdict = "refusable"

// searchRequest is the request body of /api/messages. A message must match every field that is not empty.
type searchRequest struct {
	// Query holds words that must all occur in the text, in any letter case.
	Query   string      `json:"query"`
	Verdict api.Verdict `json:"verdict"`
	Intent  string      `json:"intent"`
	Reason  api.Reason  `json:"reason"`
	// Label is "is:labeled", "is:unlabeled", "is:suggested", "is:conflicting", or "as:" followed by an intent or, for out of scope, nothing.
	Label string `json:"label"`
	// TopicID is the ID of a topic, or 0.
	TopicID int `json:"topic"`
	// Offset is the number of matching messages to omit.
	Offset int `json:"offset"`
}

// searchResult is the response body of /api/messages.
type searchResult struct {
	// Messages is one page of the matches, most frequent first or, for a topic, most typical first.
	Messages []listedMessage `json:"messages"`
	// TextCount is the number of matching messages on all pages, and LineCount the sum of their counts.
	TextCount int `json:"texts"`
	LineCount int `json:"lines"`
}

// listedMessage is a message with its entries in the labels file.
type listedMessage struct {
	message
	Labels     []string `json:"labels"`
	Suggestion *string  `json:"suggestion"`
	// Conflict is the label with which one of Labels conflicts, or nil.
	Conflict *label `json:"conflict"`
}

func newListedMessage(source message, labels *labelIndex) listedMessage {
	listed := listedMessage{
		message:    source,
		Labels:     labels.intentsByText[source.Text],
		Suggestion: labels.getSuggestion(source.Text),
	}
	if conflict, hasConflict := labels.conflictsByText[source.Text]; hasConflict {
		listed.Conflict = &conflict
	}
	return listed
}

// foldForSearch returns a form of text that is equal for texts that differ only in letter case or Unicode form.
func foldForSearch(text string) string { return cases.Fold().String(norm.NFKC.String(text)) }

// searchMessages returns one page of the messages that match request. It is a linear scan.
func (r *Review) searchMessages(_ context.Context, request searchRequest) (searchResult, error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	labels, err := r.readLabelIndex()
	if err != nil {
		return searchResult{}, err
	}
	matchesLabel, err := parseLabelFilter(request.Label, labels)
	if err != nil {
		return searchResult{}, err
	}
	if request.TopicID < 0 || request.TopicID > len(r.topics.Topics) {
		return searchResult{}, fmt.Errorf("there is no topic %d; reload the page", request.TopicID)
	}
	candidates := labels.messages
	if request.TopicID > 0 {
		candidates = r.topics.Topics[request.TopicID-1].messages
	}

	// The query is masked like the texts, so that a pasted message finds itself.
	queryWords := strings.Fields(foldForSearch(dataset.NormalizeMessage(request.Query)))
	var result searchResult
	for _, candidate := range candidates {
		lacksWord := slices.ContainsFunc(queryWords, func(word string) bool { return !strings.Contains(candidate.searchText, word) })
		if lacksWord || !matchesLabel(candidate.Text) {
			continue
		}
		match, isMatch := request.filterOutcomes(*candidate)
		if !isMatch {
			continue
		}
		if result.TextCount >= request.Offset && len(result.Messages) < pageSize {
			result.Messages = append(result.Messages, newListedMessage(match, labels))
		}
		result.TextCount++
		result.LineCount += match.Count
	}
	return result, nil
}

// parseLabelFilter returns the predicate on texts for a value of searchRequest.Label.
func parseLabelFilter(filter string, labels *labelIndex) (func(text string) bool, error) {
	if intent, hasIntent := strings.CutPrefix(filter, "as:"); hasIntent {
		return func(text string) bool { return slices.Contains(labels.intentsByText[text], intent) }, nil
	}
	switch filter {
	case "":
		return func(string) bool { return true }, nil
	case "is:labeled":
		return labels.isLabeled, nil
	case "is:unlabeled":
		return func(text string) bool { return !labels.isLabeled(text) }, nil
	case "is:suggested":
		return func(text string) bool { return labels.getSuggestion(text) != nil }, nil
	case "is:conflicting":
		return func(text string) bool { return labels.conflictsByText[text] != label{} }, nil
	}
	return nil, fmt.Errorf("unknown label filter %.80q", filter)
}

// filterOutcomes returns source with the Count and a Decision of only the lines that match the request's verdict, intent and reason.
// A text that only the labels file has matches by its Decision.
func (s searchRequest) filterOutcomes(source message) (filtered message, isMatch bool) {
	if s.Verdict == "" && s.Intent == "" && s.Reason == "" {
		return source, true
	}
	if source.Count == 0 {
		return source, source.Decision != nil && s.matchesDecision(source.Decision)
	}
	filtered = message{Text: source.Text}
	for _, entry := range source.outcomes {
		if s.matchesDecision(entry.decision) {
			filtered.Decision = entry.decision
			filtered.Count += entry.lineCount
		}
	}
	return filtered, filtered.Count > 0
}

func (s searchRequest) matchesDecision(decision *api.Decision) bool {
	matchesVerdict := s.Verdict == "" || s.Verdict == decision.Verdict || s.Verdict == refusableVerdict && decision.SafeToRefuse
	matchesIntent := s.Intent == "" || s.Intent == decision.Intent
	matchesReason := s.Reason == "" || s.Reason == decision.Reason
	return matchesVerdict && matchesIntent && matchesReason
}
