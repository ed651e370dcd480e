package train

import (
	"cmp"
	"fmt"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/mask"
	"github.com/scopegate/scopegate/models/cluster"
	"github.com/scopegate/scopegate/models/internal/encoder"
	"github.com/scopegate/scopegate/models/scorer"
	"github.com/scopegate/scopegate/sdk/api"
)

// describeLabelConflicts returns a line for each live message that a person labelled as not valid, although a similar one is valid.
// Such a pair teaches the bundle to refuse paraphrases of a valid message. model embeds the texts.
func describeLabelConflicts(data *dataset.Set, model *encoder.Model, isValid func(dataset.Row) bool) (descriptions []string, err error) {
	var rows []dataset.Row
	var labeledTexts []cluster.LabeledText
	isListed := map[cluster.LabeledText]bool{}
	for _, row := range data.Rows {
		labeled := cluster.LabeledText{Text: mask.Text(row.Text), IsValid: isValid(row)}
		isLiveLabel := (row.IsLive || row.IsSelected) && !row.IsModelLabeled
		if isLiveLabel && !isListed[labeled] {
			isListed[labeled] = true
			rows = append(rows, row)
			labeledTexts = append(labeledTexts, labeled)
		}
	}
	if len(rows) == 0 {
		return nil, nil
	}
	conflicts, err := findConflicts(labeledTexts, model)
	for _, conflict := range conflicts {
		invalidRow := rows[conflict.InvalidIndex]
		validRow := rows[conflict.ValidIndex]
		descriptions = append(descriptions, fmt.Sprintf("%s: %.80q is labelled %q, but %.80q is labelled %q at %s",
			invalidRow.FormatLocation(), labeledTexts[conflict.InvalidIndex].Text, cmp.Or(invalidRow.Intent, string(api.OutOfScope)),
			labeledTexts[conflict.ValidIndex].Text, validRow.Intent, validRow.FormatLocation()))
	}
	return descriptions, err
}

func findConflicts(labeledTexts []cluster.LabeledText, model *encoder.Model) ([]cluster.Conflict, error) {
	opened, err := encoder.Open(model)
	if err != nil {
		return nil, err
	}
	defer opened.Close()
	finder, err := cluster.NewConflictFinder(scorer.FeatureExtractor{Encoder: opened})
	if err != nil {
		return nil, err
	}
	return finder.FindConflicts(labeledTexts)
}
