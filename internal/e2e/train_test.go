//go:build integration

package e2e

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/sdk/api"
)

// filterExampleRows returns the example bot's training rows that have one of the intents.
func filterExampleRows(t *testing.T, intents ...string) string {
	var rows strings.Builder
	for line := range strings.Lines(readExampleRows(t)) {
		_, intent, _ := strings.CutLast(line, ",")
		if slices.Contains(intents, strings.TrimSpace(intent)) {
			rows.WriteString(line)
		}
	}
	return rows.String()
}

// Each decision includes the bundle's id, which is a prefix of its checksum, so equal decisions imply identical bundles.
func TestTrainIsIndependentOfRowOrderAndThreadCount(t *testing.T) {
	t.Parallel()
	rows := slices.Collect(strings.Lines(readExampleRows(t)))
	slices.Reverse(rows)
	reversedBundlePath := trainBundle(t, strings.Join(rows, ""), "--threads", "1")
	assert.Equal(t, classifyTexts(t, testkit.GetBundlePath(t), inScopeText), classifyTexts(t, reversedBundlePath, inScopeText))
}

func TestTrainHandlesEdgeCaseDatasets(t *testing.T) {
	t.Parallel()
	templates := []string{
		"what is %d divided by seven", "who won the election of %d", "play track %d", "convert %d miles", "wake me in %d minutes",
	}
	var outOfScopeRows strings.Builder
	for index := range 1400 {
		fmt.Fprintf(&outOfScopeRows, templates[index%len(templates)]+",OOS\n", index)
	}
	exampleRows := readExampleRows(t)
	encoderDirectory := testkit.FetchEncoder(t, "all-MiniLM-L6-v2")

	for name, testCase := range map[string]struct {
		rows  string
		flags []string
	}{
		"ten times as many out-of-scope rows": {rows: exampleRows + outOfScopeRows.String()},
		"one intent":                          {rows: filterExampleRows(t, "order_status")},
		"an intent with one example":          {rows: exampleRows + "do you rent tandems,rental\n"},
		"only near-duplicates":                {rows: "has my parcel been sent,order_status\nhas my parcel been sent?,order_status\n"},
		"shared dictionary":                   {rows: exampleRows, flags: []string{"--dictionary", "shared"}},
		"fp32 encoder from a directory": {
			rows:  exampleRows,
			flags: []string{"--precision", "fp32", smallBackgroundFlag, "--encoder", encoderDirectory},
		},
	} {
		t.Run(name, func(t *testing.T) {
			decisions := classifyTexts(t, trainBundle(t, testCase.rows, testCase.flags...), inScopeText, offTopicText)
			assert.Equal(t, "order_status", decisions[0].Intent)
			assert.Equal(t, api.OutOfScope, decisions[1].Verdict)
		})
	}
}

func TestTrainMasksLiveMessagesAndRestrictsFileMode(t *testing.T) {
	t.Parallel()
	const (
		cardNumber   = "4111 1111 1111 1111"
		emailAddress = "zoltan.quigley@example.com"
	)
	livePath := writeDataset(t, "live.csv", "my card "+cardNumber+" was declined so write to "+emailAddress+",payment_options\n")
	bundlePath := testkit.WriteTempFile(t, "bot.bundle", "")
	require.NoError(t, os.Chmod(bundlePath, 0o644))
	testkit.RunScopegate(t, "train", testkit.GetMessagesPath(t), "--live", livePath, "-o", bundlePath)

	// assert.Contains would print the whole bundle on failure. The quoted strings are trigrams of the masked values.
	content := testkit.ReadFile(t, bundlePath)
	assert.True(t, strings.Contains(content, "my card [number] was declined so write to [email]"))
	for _, secret := range []string{cardNumber, emailAddress, `"411"`, `"y@e"`} {
		assert.False(t, strings.Contains(content, secret), secret)
	}
	info, err := os.Stat(bundlePath)
	require.NoError(t, err)
	assert.Equal(t, os.FileMode(0o600), info.Mode().Perm())
}
