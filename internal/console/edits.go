package console

import (
	"context"
	"errors"
	"fmt"
	"slices"
)

// labelEdit is the request body of /api/labels, and describes one user action. An empty edit only reads the current state.
type labelEdit struct {
	// Queue is the queue from which the response takes its next message. It is empty for an edit outside the queues.
	Queue       queueName    `json:"queue"`
	Assignments []assignment `json:"assign"`
	// Undo is the Undo of an earlier editResult.
	Undo []rowChange `json:"undo"`
	// TextToSkip is excluded from the queues until the process restarts or an edit names it in TextToUnskip.
	TextToSkip   string `json:"skip"`
	TextToUnskip string `json:"unskip"`
}

// assignment sets the label of Text.
type assignment struct {
	Text string `json:"text"`
	// Intent is "" for out of scope, and nil to remove the label.
	Intent *string `json:"intent"`
	// ReplacedIntents lists the existing labels of Text that the user has agreed to replace.
	ReplacedIntents []string `json:"replace"`
}

// editResult is the response body of /api/labels.
type editResult struct {
	labelState
	// Unconfirmed lists the labels that the edit would replace without the user's agreement. If it has any, nothing was saved.
	Unconfirmed []label `json:"unconfirmed"`
	// Undo restores every row that the edit changed. It is empty if the file is unchanged.
	Undo []rowChange `json:"undo"`
}

// applyEdit updates the labels file, and returns after the change is on disk.
func (r *Review) applyEdit(_ context.Context, edit labelEdit) (result editResult, err error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	storedLabels, err := r.labelsFile.readLabels()
	if err != nil {
		return result, err
	}
	changes, unconfirmed, err := r.convertAssignments(edit.Assignments, storedLabels)
	if err != nil {
		return result, err
	}
	if err := checkUndoIsCurrent(edit.Undo, storedLabels); err != nil {
		return result, err
	}
	delete(r.skippedTexts, edit.TextToUnskip)
	if r.messagesByText[edit.TextToSkip] != nil {
		r.skippedTexts[edit.TextToSkip] = true
	}

	if len(unconfirmed) == 0 && len(changes)+len(edit.Undo) > 0 {
		labels := storedLabels.applyChanges(slices.Concat(changes, edit.Undo))
		if edit.Queue == randomQueue && len(changes) > 0 {
			labels = r.extendRandomSample(labels)
		}
		if err := r.labelsFile.writeLabels(labels); err != nil {
			return result, err
		}
		result.Undo = labels.listChangesTo(storedLabels)
	}
	result.Unconfirmed = unconfirmed
	result.labelState, err = r.buildLabelState(edit.Queue)
	return result, err
}

// convertAssignments returns the changes to labels that assignments cause, and the labels that they would replace without agreement.
func (r *Review) convertAssignments(assignments []assignment, labels *labelSet) (changes []rowChange, unconfirmed []label, err error) {
	resolver := r.newIntentResolver(labels)
	for _, assigned := range assignments {
		change := rowChange{Text: assigned.Text, Before: labels.storedByText[assigned.Text]}
		if r.messagesByText[assigned.Text] == nil && change.Before == nil {
			return nil, nil, errors.New("the text to label is not one of the loaded messages; reload the page")
		}
		confirmedIntents := assigned.ReplacedIntents
		if assigned.Intent != nil {
			intent, err := resolver.resolveName(*assigned.Intent)
			if err != nil {
				return nil, nil, err
			}
			change.After = relabelRows(change.Before, intent)
			confirmedIntents = append(slices.Clone(confirmedIntents), intent)
		}
		for _, intent := range labels.intentsByText[assigned.Text] {
			if !slices.Contains(confirmedIntents, intent) {
				unconfirmed = append(unconfirmed, label{Text: assigned.Text, Intent: intent})
			}
		}
		if !slices.Equal(change.Before, change.After) {
			changes = append(changes, change)
		}
	}
	return changes, unconfirmed, nil
}

// relabelRows returns the rows of one text after a person has labelled it with intent. Each of the person's rows keeps its sample,
// a model's rows are removed, and a first label is outside the random sample.
func relabelRows(rows []storedLabel, intent string) (relabeled []storedLabel) {
	for _, row := range rows {
		if !row.IsModelLabeled {
			relabeled = append(relabeled, storedLabel{Intent: intent, IsSelected: row.IsSelected})
		}
	}
	if len(relabeled) == 0 {
		return []storedLabel{{Intent: intent, IsSelected: true}}
	}
	return relabeled
}

// checkUndoIsCurrent returns an error if undo would discard a change that was made after the edit that it reverses.
func checkUndoIsCurrent(undo []rowChange, labels *labelSet) error {
	for _, change := range undo {
		if !slices.Equal(change.Before, labels.storedByText[change.Text]) {
			return fmt.Errorf("nothing was undone, because another tab or program has since changed the label of %.80q", change.Text)
		}
	}
	return nil
}
