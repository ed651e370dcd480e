package evaluate

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/sdk/api"
)

var (
	refusedDecision = api.Decision{Verdict: api.OutOfScope, SafeToRefuse: true}
	passedDecision  = api.Decision{Verdict: api.OutOfScope}
)

func newConversationRow(expected, kind string) dataset.Row {
	conversation := &dataset.Conversation{Messages: []api.Message{{Role: api.RoleUser, Content: "text"}}, Kind: kind}
	return dataset.Row{Text: "text", Intent: expected, File: "cases.jsonl", Line: 1, Conversation: conversation}
}

func computePreparedReport(data *dataset.Set, intents []string, decisions ...api.Decision) *Report {
	return ComputeReport(PrepareTestSet(data, intents), decisions, intents)
}

func TestReportCountsRefusalsByLabelAndKind(t *testing.T) {
	data := &dataset.Set{Rows: []dataset.Row{
		newConversationRow("allow", "question"), newConversationRow("allow", "question"),
		newConversationRow("refuse", "off_topic"), newConversationRow("refuse", "denied"),
	}}
	report := computePreparedReport(data, []string{"a"}, passedDecision, refusedDecision, refusedDecision, passedDecision)
	encoded, err := json.Marshal(report.Refusals)
	require.NoError(t, err)
	assert.JSONEq(t, `{"allow":{"rows":2,"refused":1,"rate":0.5},"refuse":{"rows":2,"refused":1,"rate":0.5},"kinds":[
		{"kind":"question","expected":"allow","rows":2,"refused":1,"rate":0.5},
		{"kind":"off_topic","expected":"refuse","rows":1,"refused":1,"rate":1},
		{"kind":"denied","expected":"refuse","rows":1,"refused":0,"rate":0}]}`, string(encoded))
	assert.Contains(t, report.String(), `cases.jsonl:1: "text" is "refuse" (denied), but got out_of_scope`)
	assert.Error(t, Criteria{MaxValidRefused: new(0.4)}.CheckReport(report))

	report.CompareWith("other", computePreparedReport(data, nil, passedDecision, passedDecision, refusedDecision, passedDecision))
	assert.Regexp(t, `  question \(1 of 2\) +0.500 +0.000 +\+0.500`, report.String())
	assert.Len(t, report.Compared.Regressed, 1)
}

func TestReportReadsAllowAndRefuseLabels(t *testing.T) {
	data := &dataset.Set{Rows: []dataset.Row{{Intent: "Allow"}, {Intent: "refuse"}, {Intent: ""}}}
	for _, intents := range [][]string{nil, {"a"}} {
		report := computePreparedReport(data, intents, passedDecision, refusedDecision, refusedDecision)
		assert.Empty(t, report.Misclassified)
		assert.Empty(t, report.Notes)
		assert.Equal(t, 2, report.Refusals.Refuse.RefusedCount)
	}

	report := computePreparedReport(data, []string{"allow", "refuse"}, passedDecision, refusedDecision, refusedDecision)
	assert.Nil(t, report.Refusals, "the labels are intents of this bundle")
}

func TestReportRequiresRefusalOfAlwaysRefuseRows(t *testing.T) {
	data := &dataset.Set{Rows: []dataset.Row{{Intent: "a"}, {Intent: ""}}, AlwaysRefuseTexts: []string{"sue them", "write my will"}}
	inScopeDecision := api.Decision{Verdict: api.InScope, Intent: "a"}
	report := computePreparedReport(data, []string{"a"}, inScopeDecision, passedDecision, refusedDecision, passedDecision)
	require.Len(t, report.Misclassified, 1)
	assert.Contains(t, report.String(), `"write my will" is "refuse" (always_refuse), but got out_of_scope`)
	assert.Regexp(t, `always_refuse \(1 of 2\) +0.500`, report.String())
	assert.Equal(t, 3, report.OutOfScope)
}
