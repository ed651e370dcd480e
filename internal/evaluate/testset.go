package evaluate

import (
	"slices"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/sdk/api"
)

// alwaysRefuseKind is the kind of the rows that are made from dataset.Set.AlwaysRefuseTexts.
const alwaysRefuseKind = "always_refuse"

// PrepareTestSet returns a copy of data for a bundle with the given intents. Each always_refuse text becomes an out-of-scope row.
// If the rows are judged only by whether they are refused, each Intent becomes dataset.AllowLabel, or "" for a row to refuse.
func PrepareTestSet(data *dataset.Set, intents []string) *dataset.Set {
	data = data.RestoreIntents(intents)
	for _, text := range data.AlwaysRefuseTexts {
		data.Rows = append(data.Rows, dataset.Row{Text: text, Conversation: &dataset.Conversation{Kind: alwaysRefuseKind}})
	}
	if !hasBinaryLabels(data, intents) {
		return data
	}
	for index, row := range data.Rows {
		data.Rows[index].Intent = dataset.AllowLabel
		if row.Intent == "" || dataset.NormalizeIntent(row.Intent) == dataset.RefuseLabel {
			data.Rows[index].Intent = ""
		}
	}
	return data
}

// ListQueries returns the query for each row of data.
func ListQueries(data *dataset.Set) []api.Query {
	queries := make([]api.Query, len(data.Rows))
	for index, row := range data.Rows {
		if isConversation(row) {
			queries[index].Messages = row.Conversation.Messages
		} else {
			queries[index].Text = row.Text
		}
	}
	return queries
}

// hasBinaryLabels reports whether the rows of data are judged only by whether they are refused. That is so if the bundle has
// no intents, if a row is a conversation, or if the only labels are allow and refuse, and neither is one of intents.
func hasBinaryLabels(data *dataset.Set, intents []string) bool {
	if len(intents) == 0 || slices.ContainsFunc(data.Rows, isConversation) {
		return true
	}
	canonicalNames := dataset.MapCanonicalNames(intents)
	rowIntents := data.ListIntents()
	isIntent := func(name string) bool {
		return canonicalNames[dataset.NormalizeIntent(name)] != "" || !dataset.IsBinaryLabel(name)
	}
	return len(rowIntents) > 0 && !slices.ContainsFunc(rowIntents, isIntent)
}

func isConversation(row dataset.Row) bool {
	return row.Conversation != nil && len(row.Conversation.Messages) > 0
}

// getKind returns the group under which row is reported, or "".
func getKind(row dataset.Row) string {
	if row.Conversation == nil {
		return ""
	}
	return row.Conversation.Kind
}

// getBinaryLabel returns dataset.RefuseLabel for an out-of-scope row, and otherwise dataset.AllowLabel.
func getBinaryLabel(row dataset.Row) string {
	if row.Intent == "" {
		return dataset.RefuseLabel
	}
	return dataset.AllowLabel
}
