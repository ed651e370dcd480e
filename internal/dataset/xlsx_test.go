package dataset

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"
)

func TestReadWorkbookUsesFormattedValuesAndSelectedSheets(t *testing.T) {
	content := encodeWorkbook(t, map[string][][]any{
		"Main":  {{"Our bot"}, {}, {"Intent", "Utterance"}, {"agent", "007"}, {nil, 7, "a remark"}, {}, {12, 48213}, {"x", "#NAME?"}},
		"More":  {{"text", "label"}, {"hi", "greet"}},
		"Notes": {{"ask Ana"}},
		"Old":   {{"text", "label"}, {"yo", "hail"}},
	}, func(book *excelize.File) {
		zeroPaddedStyle, err := book.NewStyle(&excelize.Style{CustomNumFmt: new("0000")})
		require.NoError(t, err)
		require.NoError(t, book.SetCellStyle("Main", "B5", "B5", zeroPaddedStyle))
		require.NoError(t, book.MergeCell("Main", "A4", "A5"))
		require.NoError(t, book.SetSheetVisible("Old", false))
	})
	assert.Equal(t, [][]string{{"007", "agent"}, {"0007", "agent"}, {"48213", "12"}, {"hi", "greet"}}, readPairs(t, content, Options{}))
	set, err := readContent(t, content, Options{})
	require.NoError(t, err)
	assert.Contains(t, set.Rows[2].FormatLocation(), "bot.csv[Main]:7")
	assert.Regexp(t, `(?s)\[Notes\].*\[Main\]:1: .*above the header.*\[Main\]:8: .*formula.*\[Old\]: .*hidden`, joinNotes(set))

	assert.Equal(t, [][]string{{"yo", "hail"}}, readPairs(t, content, Options{Parts: []string{"old"}}))
	_, err = readContent(t, content, Options{Parts: []string{"Mian"}})
	assert.ErrorContains(t, err, `there is no sheet "Mian"; set --part to one of Sheet1, Main`)
}

func TestReadWorkbookReportsSheetAndRowOfError(t *testing.T) {
	for expected, cells := range map[string][][]any{
		"bot.csv[Sheet1]:4: the message has no intent": {{"text", "intent"}, {"hi", "greet"}, {}, {"bye"}},
		"bot.csv:1: no header row":                     {{"hi", "greet"}},
	} {
		_, err := readContent(t, encodeWorkbook(t, map[string][][]any{"Sheet1": cells}, nil), Options{})
		assert.ErrorContains(t, err, expected)
	}
}

func TestReadWorkbookRejectsTrainAndTestSheetsWithoutPartOption(t *testing.T) {
	content := encodeWorkbook(t, map[string][][]any{
		"train": {{"text", "intent"}, {"a", "b"}},
		"Test":  {{"text", "intent"}, {"c", "b"}},
	}, nil)
	_, err := readContent(t, content, Options{})
	assert.ErrorContains(t, err, "choose with --part")
}
