package dataset

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/testkit"
)

func TestLabelsFileRoundTripsArbitraryText(t *testing.T) {
	rows := []Row{{Text: "hi", Intent: "greet"}, {Text: "hi", Intent: "greet"}, {Text: "odd", IsSelected: true}, {Text: "a", Intent: "=b"}}
	for _, text := range []string{
		"=SUM(A1)", "+1", "-", "@me", "\t=1", "\r=1", "'=1", "'tis", "a;=1", "a\t=1", "a\nb,greet",
		"nlu:\n- x", "a\x00", "a\n" + encodeLogLine("b") + "c",
	} {
		rows = append(rows, Row{Text: text, Intent: "greet"})
	}
	rows = append(rows, Row{Text: "from a model", IsModelLabeled: true})
	random := rand.New(rand.NewPCG(3, 4))
	fragments := []string{"a", "é", ",", ";", "\t", "\r", "\n", `"`, "'", "=", "-", " ", "\ufeff", "\u200b", "\xff"}
	for range 2000 {
		if text := normalizeText(generateText(random, fragments...)); text != "" {
			rows = append(rows, Row{Text: text, Intent: "greet", IsSelected: random.IntN(2) == 0})
		}
	}
	path := filepath.Join(t.TempDir(), "labels.csv")
	require.NoError(t, WriteLabels(path, rows))
	content := testkit.ReadFile(t, path)
	expectedPrefix := "\ufeff" + labelsHeaderLine + "hi,greet,random,1\nhi,greet,random,1\nodd,out_of_scope,picked,1\na,'=b,"
	assert.True(t, strings.HasPrefix(content, expectedPrefix))
	assert.Contains(t, content, "\nfrom a model,out_of_scope,model,2\n")
	records, err := newCSVReader(strings.NewReader(content), ',').ReadAll()
	require.NoError(t, err)
	for _, record := range records {
		assert.NotRegexp(t, `^\s*[=+@-]`, record[0])
	}

	actual, err := ReadLabels(path)
	require.NoError(t, err)
	assert.Equal(t, rows, clearLocations(actual))
	set, err := Read([]string{path}, Options{})
	require.NoError(t, err)
	assert.Equal(t, rows, clearLocations(set.Rows))
}

func TestReadLabelsAcceptsFileSavedBySpreadsheet(t *testing.T) {
	content := "Intent;Text;Sample;Labels Version;\r\ngreet;hi, you;Random.;1,00;\r\n;;;;\r\nOOS;'=1;;;\r\nnever_refuse;help;maybe;1;\r\n"
	actual, err := ReadLabels(testkit.WriteTempFile(t, "labels.csv", content))
	require.NoError(t, err)
	expected := []Row{{Text: "hi, you", Intent: "greet"}, {Text: "=1", IsSelected: true}, {Text: "help", Intent: "never_refuse", IsSelected: true}}
	assert.Equal(t, expected, clearLocations(actual))
}

func TestReadIgnoresUnknownSampleValueOutsideLabelsFile(t *testing.T) {
	set, err := readContent(t, "text,intent,sample\na,x,7\nb,x,picked\n", Options{})
	require.NoError(t, err)
	assert.Equal(t, []Row{{Text: "a", Intent: "x"}, {Text: "b", Intent: "x", IsSelected: true}}, clearLocations(set.Rows))
}

func TestFormatRowsMarksModelLabeledRows(t *testing.T) {
	rows := []Row{{Text: "a", Intent: "x"}, {Text: "b", IsModelLabeled: true}}
	content := string(FormatRows(rows))
	assert.Equal(t, "\ufefftext,intent,sample\na,x,\nb,out_of_scope,model\n", content)
	set, err := readContent(t, strings.Replace(content, "model", " Model", 1), Options{})
	require.NoError(t, err)
	assert.Equal(t, rows, clearLocations(set.Rows))
	assert.Empty(t, set.Sources[0].IgnoredColumns)
}

func TestReleasedLabelsFileIsRewrittenUnchanged(t *testing.T) {
	const releasedPath = "../e2e/testdata/release-c6553ec/labels.csv"
	rows, err := ReadLabels(releasedPath)
	require.NoError(t, err)
	require.NotEmpty(t, rows)
	path := filepath.Join(t.TempDir(), "labels.csv")
	require.NoError(t, WriteLabels(path, rows))
	assert.Equal(t, testkit.ReadFile(t, releasedPath), testkit.ReadFile(t, path))
}

func TestReadLabelsRejectsFileThatCannotBeRewrittenLosslessly(t *testing.T) {
	for content, expected := range map[string]string{
		"text,intent\nhi,greet\n":                                "l.csv:1: this is not a labels file",
		"Dear diary":                                             "l.csv:1: this is not a labels file",
		"text,intent,who,sample,labels_version\n":                "l.csv:1: the file has a column besides",
		"text,intent,sample,labels_version,\na,b,random,1,odd\n": "l.csv:2: the file has a column besides",
		labelsHeaderLine + "a,b,random,3\n":                      "l.csv:2: .*upgrade scopegate",
		labelsHeaderLine + "a,b,c,random\n":                      `l.csv:2: labels_version is "random"`,
		labelsHeaderLine + "a,,random,1\n":                       "l.csv:2: the message has no intent",
	} {
		_, err := ReadLabels(testkit.WriteTempFile(t, "l.csv", content))
		assert.Regexp(t, expected, err)
	}
}

func TestWriteLabelsPreservesModeAndFollowsSymlink(t *testing.T) {
	root := t.TempDir()
	path := filepath.Join(root, "labels.csv")
	link := filepath.Join(root, "link.csv")
	getMode := func() os.FileMode {
		info, err := os.Stat(path)
		require.NoError(t, err)
		return info.Mode()
	}
	rows, err := ReadLabels(path)
	require.NoError(t, err)
	assert.Empty(t, rows)

	require.NoError(t, WriteLabels(path, nil))
	assert.Equal(t, os.FileMode(0o600), getMode())
	require.NoError(t, os.Chmod(path, 0o640))
	require.NoError(t, os.Symlink(path, link))
	require.NoError(t, WriteLabels(link, []Row{{Text: "hi"}}))
	assert.Equal(t, os.FileMode(0o640), getMode())

	require.ErrorContains(t, WriteLabels(link, []Row{{Text: "hi", Intent: strings.Repeat("x", 201)}}), "over 200 characters")
	assert.Equal(t, "\ufeff"+labelsHeaderLine+"hi,out_of_scope,random,1\n", testkit.ReadFile(t, path))
}
