package console

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/models/scorer"
)

// alwaysRefuseLabel is the reserved label of a denied topic.
const alwaysRefuseLabel = "always_refuse"

// detectIntents reports whether the bot has intents. With no bundle, that is assumed unless the last scored line has no uncertainty.
func detectIntents(bundleScorer *scorer.Scorer, lines []dataset.Message) bool {
	if bundleScorer != nil {
		return bundleScorer.HasIntents()
	}
	for _, line := range slices.Backward(lines) {
		if line.LogEntry != nil && getPrimaryScore(&line.LogEntry.Decision) != nil {
			return line.LogEntry.Uncertainty != nil
		}
	}
	return true
}

// listBotIntents returns the intents of the bundle or, with no bundle, those in the decision log.
func (r *Review) listBotIntents() []string {
	switch {
	case !r.hasIntents:
		return nil
	case r.options.Scorer != nil:
		return r.options.Scorer.Classifier.Intents()
	}
	return slices.Sorted(maps.Keys(r.traffic.CountByIntent))
}

// listLabelNames returns the intents that the page offers as labels, in sorted order.
func (r *Review) listLabelNames(labels *labelSet) []string {
	if !r.hasIntents {
		return []string{dataset.AllowLabel, dataset.RefuseLabel}
	}
	labeledSet := &dataset.Set{Rows: labels.rows}
	names := slices.Concat(labeledSet.ListIntents(), r.listBotIntents())
	slices.Sort(names)
	return slices.Compact(names)
}

// isValidLabel reports whether the train command treats intent as the label of a message that the bot should receive.
// An alias of the out-of-scope label is valid only if the bot has an intent with that name.
func (r *Review) isValidLabel(intent string) bool {
	key := computeIntentKey(intent)
	switch {
	case intent == "" || key == alwaysRefuseLabel:
		return false
	case !r.hasIntents:
		return key != dataset.RefuseLabel
	case dataset.IsOutOfScopeAlias(intent):
		return slices.Contains(r.listBotIntents(), intent)
	}
	return true
}

// computeIntentKey returns a key that is equal for names that differ only in letter case or in the separators between words.
func computeIntentKey(name string) string {
	isSeparator := func(character rune) bool { return strings.ContainsRune(" _-", character) }
	return strings.Join(strings.FieldsFunc(dataset.NormalizeIntent(name), isSeparator), "_")
}

// intentResolver maps the names that a user enters to the spelling of existing intents.
type intentResolver struct {
	names      []string
	namesByKey map[string]string
	hasIntents bool
}

func (r *Review) newIntentResolver(labels *labelSet) intentResolver {
	resolver := intentResolver{names: r.listLabelNames(labels), namesByKey: map[string]string{}, hasIntents: r.hasIntents}
	// The bot's spelling takes precedence over that of a label.
	for _, name := range slices.Concat(resolver.names, r.listBotIntents()) {
		resolver.namesByKey[computeIntentKey(name)] = name
	}
	return resolver
}

// resolveName returns the canonical spelling of name. For a bot with intents, that of out of scope is "".
func (r intentResolver) resolveName(name string) (string, error) {
	name = dataset.CollapseText(name)
	existingName, exists := r.namesByKey[computeIntentKey(name)]
	isOutOfScope := name == "" || dataset.IsOutOfScopeLabel(name)
	switch {
	case isOutOfScope && r.hasIntents:
		return "", nil
	case isOutOfScope:
		return dataset.RefuseLabel, nil
	case slices.Contains(r.names, name):
		return name, nil
	case exists:
		return existingName, nil
	case !r.hasIntents:
		return "", fmt.Errorf("the bundle has no intents, so the label must be %s or %s, not %.80q", dataset.AllowLabel, dataset.RefuseLabel, name)
	}
	return name, nil
}
