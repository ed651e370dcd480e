package dataset

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/testkit"
)

const aliasedRows = "text,intent\nhi,greet\nplay jazz,None\nwho won,None\nsay again,fallback\nis it sunny,off_topic/weather\n"

func listRowIntents(rows []Row) (intents []string) {
	for _, row := range rows {
		intents = append(intents, row.Intent)
	}
	return intents
}

func TestReadTreatsAliasesAsOutOfScopeAndReportsThem(t *testing.T) {
	for _, label := range []string{
		"None", "(none)", "N/A", "n.a.", "<NA>", "NaN", "NULL", "unknown", "no_intent", "fallback", "Default Fallback Intent",
		"AMAZON.FallbackIntent", "off_topic", "Off-Topic", "OffTopic", "off_topic/weather", "OutOfScope", "out of domain", "OOD", "irrelevant",
	} {
		set, err := readContent(t, "text,intent\nhi,greet\nplay jazz,"+label+"\nwho won,"+label+"\n", Options{})
		require.NoError(t, err)
		assert.Equal(t, []string{"greet", "", ""}, listRowIntents(set.Rows), label)
		assert.Contains(t, set.BuildInspection().String(),
			`bot.csv:3: the label "`+label+`" is read as out of scope (rows: 2); if it is an intent, pass --keep-intent "`+label+`"`)
	}
}

func TestReadKeepsLabelsThatOnlyResembleAliases(t *testing.T) {
	for _, label := range []string{"no", "other", "unknown_charge", "fallback_payment", "NA/returns", "topic", "none2"} {
		assert.Equal(t, [][]string{{"hi", label}}, readPairs(t, "text,intent\nhi,"+label+"\n", Options{}))
	}
}

func TestKeptIntentsOverrideAliasesInExamplesAndLiveFiles(t *testing.T) {
	options := Options{KeptIntents: []string{"Fallback", "off_topic"}}
	examples, err := readContent(t, aliasedRows, options)
	require.NoError(t, err)
	livePath := testkit.WriteTempFile(t, "live.csv", "text,intent\nwhat,FALLBACK\nsing,N/A\n")
	merged, err := examples.AddLiveRows([]string{livePath}, options)
	require.NoError(t, err)
	assert.Equal(t, []string{"greet", "", "", "fallback", "off_topic/weather", "fallback", ""}, listRowIntents(merged.Rows))
	assert.Len(t, merged.Notes, 2)
	assert.False(t, merged.IsOutOfScopeLabel("fallback"))
	assert.True(t, merged.IsOutOfScopeLabel("None"))
}

func TestKeptIntentsCannotIncludeAnOutOfScopeLabel(t *testing.T) {
	for _, kept := range []string{"oos", "junk"} {
		_, err := readContent(t, aliasedRows, Options{KeptIntents: []string{kept}, OutOfScopeLabels: []string{"junk"}})
		assert.ErrorContains(t, err, `--keep-intent "`+kept+`"`)
	}
}

func TestRestoreIntentsRestoresOnlyTheGivenAliases(t *testing.T) {
	set, err := readContent(t, aliasedRows, Options{OutOfScopeLabels: []string{"fallback"}})
	require.NoError(t, err)
	restored := set.RestoreIntents([]string{"greet", "none", "fallback"})
	assert.Equal(t, []string{"greet", "None", "None", "", ""}, listRowIntents(restored.Rows))
	assert.Equal(t, set.Notes[1:], restored.Notes)
	assert.Equal(t, []string{"greet", "", "", "", ""}, listRowIntents(set.Rows))
}

func TestLabelsFileRoundTripPreservesAliases(t *testing.T) {
	rows := []Row{{Text: "say again", Intent: "fallback"}, {Text: "play jazz"}}
	path := filepath.Join(t.TempDir(), "labels.csv")
	require.NoError(t, WriteLabels(path, rows))
	actual, err := ReadLabels(path)
	require.NoError(t, err)
	assert.Equal(t, rows, clearLocations(actual))
}

func TestReadDescriptionsIgnoresAliasUnlessItIsAnIntent(t *testing.T) {
	path := testkit.WriteTempFile(t, "descriptions.csv", "intent,description\ngreet,A greeting\nfallback,Anything else\n")
	descriptions, err := ReadDescriptions(path, []string{"greet"})
	require.NoError(t, err)
	assert.Equal(t, map[string]string{"greet": "A greeting"}, descriptions)

	descriptions, err = ReadDescriptions(path, []string{"greet", "fallback"})
	require.NoError(t, err)
	assert.Equal(t, "Anything else", descriptions["fallback"])
}
