package console

import (
	"slices"

	"github.com/scopegate/scopegate/models/cluster"
)

// labelIndex holds a labelSet with the data that is derived from it and from the traffic.
type labelIndex struct {
	*labelSet
	// conflictsByText is the result of findConflicts.
	conflictsByText map[string]label
	// messages is Review.messages, followed by the texts that another program has added to the labels file since startup.
	messages []*message
}

// readLabelIndex returns the index of the current labels, and builds it only if they have changed. The caller must hold r.mutex.
func (r *Review) readLabelIndex() (*labelIndex, error) {
	labels, err := r.labelsFile.readLabels()
	if err != nil {
		return nil, err
	}
	if r.labelIndex != nil && r.labelIndex.labelSet == labels {
		return r.labelIndex, nil
	}
	index := &labelIndex{labelSet: labels, messages: slices.Clip(r.messages)}
	index.conflictsByText, err = r.findConflicts(labels)
	if err != nil {
		return nil, err
	}
	isAdded := map[string]bool{}
	for _, row := range labels.rows {
		if r.messagesByText[row.Text] == nil && !isAdded[row.Text] {
			isAdded[row.Text] = true
			index.messages = append(index.messages, newMessage(row.Text))
		}
	}
	r.labelIndex = index
	return index, nil
}

// findConflicts maps each text whose label is in conflict to the other label. That is a second label of the same text,
// or a valid label of a similar text if the text's own label is not valid.
func (r *Review) findConflicts(labels *labelSet) (map[string]label, error) {
	conflictsByText := map[string]label{}
	labeledTexts := make([]cluster.LabeledText, len(labels.labels))
	for i, entry := range labels.labels {
		labeledTexts[i] = cluster.LabeledText{Text: entry.Text, IsValid: r.isValidLabel(entry.Intent)}
		if len(labels.intentsByText[entry.Text]) > 1 {
			conflictsByText[entry.Text] = entry
		}
	}
	if r.conflictFinder == nil {
		return conflictsByText, nil
	}
	conflicts, err := r.conflictFinder.FindConflicts(labeledTexts)
	for _, conflict := range conflicts {
		conflictsByText[labeledTexts[conflict.InvalidIndex].Text] = labels.labels[conflict.ValidIndex]
	}
	return conflictsByText, err
}
