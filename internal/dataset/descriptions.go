package dataset

import (
	"fmt"
	"maps"
	"slices"

	"github.com/scopegate/scopegate/internal/limit"
)

// descriptionColumns makes the CSV parser return each description as the Text of a Row.
var descriptionColumns = columnSpec{
	textNames:   []string{"description", "guideline"},
	intentNames: append(slices.Clone(defaultIntentNames), "name"),
	remediation: "add the header row intent,description",
}

// ReadDescriptions reads a CSV with the columns intent,description, and returns the descriptions keyed by intent,
// spelled as in intents. If path is empty, it returns an empty map.
func ReadDescriptions(path string, intents []string) (map[string]string, error) {
	descriptions := map[string]string{}
	if path == "" {
		return descriptions, nil
	}
	input, err := loadFile(path)
	if err != nil {
		return nil, err
	}
	rows, err := parseCSV(input, descriptionColumns)
	if err != nil {
		return nil, err
	}
	canonicalNames := MapCanonicalNames(intents)
	for _, row := range rows {
		intent := canonicalNames[NormalizeIntent(row.Intent)]
		description := row.Text
		switch {
		case description == "", intent == "" && IsOutOfScopeAlias(row.Intent):
			continue
		case intent == "":
			return nil, fmt.Errorf("%s: the bot has no intent %q; correct its spelling, or delete the row", row.FormatLocation(), row.Intent)
		case len(description) > limit.MaxDescriptionBytes:
			return nil, fmt.Errorf("%s: the description is over the limit of %d bytes; shorten it", row.FormatLocation(), limit.MaxDescriptionBytes)
		case descriptions[intent] != "" && descriptions[intent] != description:
			return nil, fmt.Errorf("%s: %q has another description in an earlier row; delete one", row.FormatLocation(), intent)
		}
		descriptions[intent] = description
	}
	return descriptions, nil
}

// FormatDescriptions returns a CSV for ReadDescriptions, sorted by intent, with formulas escaped for spreadsheets.
func FormatDescriptions(descriptions map[string]string) []byte {
	records := [][]string{{"intent", "description"}}
	for _, intent := range slices.Sorted(maps.Keys(descriptions)) {
		records = append(records, []string{intent, descriptions[intent]})
	}
	return formatCSV(records)
}
