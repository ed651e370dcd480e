package dataset

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/testkit"
)

func TestAddLiveRowsReadsLabelsFileDespiteColumnAndPartOptions(t *testing.T) {
	options := Options{TextColumn: "Frage", IntentColumn: "Thema", Parts: []string{"train"}}
	examples, err := readContent(t, `{"train": [{"Frage": "hallo", "Thema": "Gruß"}], "test": [{"Frage": "x", "Thema": "y"}]}`, options)
	require.NoError(t, err)
	labelsPath := testkit.WriteTempFile(t, "labels.csv", "")
	require.NoError(t, WriteLabels(labelsPath, []Row{{Text: "servus", Intent: "GRUSS", IsSelected: true}}))
	merged, err := examples.AddLiveRows([]string{labelsPath}, options)
	require.NoError(t, err)
	assert.Equal(t, Row{Text: "servus", Intent: "Gruß", File: labelsPath, Line: 2, IsLive: true, IsSelected: true}, merged.Rows[1])
}

func TestAddLiveRowsDeduplicatesAcrossFiles(t *testing.T) {
	examples, err := Read([]string{testkit.GetMessagesPath(t)}, Options{})
	require.NoError(t, err)
	backupPath := testkit.WriteTempFile(t, "old.csv", "text,intent\nyo,greet\nyo,greet\n")
	currentPath := testkit.WriteTempFile(t, "new.csv", "text,intent\nyo,greet\nyo,greet\nhey you,greet\nyo,greet\n")
	merged, err := examples.AddLiveRows([]string{backupPath, currentPath, backupPath}, Options{})
	require.NoError(t, err)
	assert.Equal(t, []string{"yo", "yo", "hey you", "yo"}, merged.ListTexts()[len(examples.Rows):])
}

func TestAddLiveRowsRejectsTrainingExamplesUnlessInLabelsFile(t *testing.T) {
	examplesPath := testkit.GetMessagesPath(t)
	examples, err := Read([]string{examplesPath}, Options{})
	require.NoError(t, err)
	_, err = examples.AddLiveRows([]string{examplesPath}, Options{})
	assert.ErrorContains(t, err, "rows are among the examples")

	labelsPath := testkit.WriteTempFile(t, "labels.csv", "")
	require.NoError(t, WriteLabels(labelsPath, examples.Rows))
	_, err = examples.AddLiveRows([]string{labelsPath}, Options{})
	assert.NoError(t, err, "a labels file can be both the training data and the live sample")
}

func TestAddLiveRowsReportsLabelThatConflictsWithEarlierFile(t *testing.T) {
	examples, err := Read([]string{testkit.GetMessagesPath(t)}, Options{})
	require.NoError(t, err)
	oldPath := testkit.WriteTempFile(t, "old.csv", "text,intent\nyo,out_of_scope\nta,thanks\n")
	newPath := testkit.WriteTempFile(t, "new.csv", "text,intent\nyo,greet\nta,Thanks\n")
	merged, err := examples.AddLiveRows([]string{oldPath, newPath}, Options{})
	require.NoError(t, err)
	require.Len(t, merged.Notes, len(examples.Notes)+2)
	assert.Regexp(t, `new.csv:2: "yo" is labelled "greet" here and "out_of_scope" at .*old.csv:2`, merged.Notes[len(merged.Notes)-1])
}
