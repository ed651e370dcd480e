package train

import (
	"github.com/scopegate/scopegate/models/internal/calibrate"
	"github.com/scopegate/scopegate/models/internal/classifier"
	"github.com/scopegate/scopegate/models/internal/corpus"
	"github.com/scopegate/scopegate/models/internal/recipe"
)

// scoreSingleExamples scores the row of each intent that has only one as if stage had not learned that intent.
// The result has no scores if the stage cannot exclude an intent, as with a fine-tuned encoder or a shared dictionary.
func scoreSingleExamples(source *corpus.Corpus, stage *recipe.Stage) calibrate.SingleExamples {
	examples := calibrate.SingleExamples{IntentCount: len(source.Intents)}
	frozenClassifier, isFrozen := stage.Ranker.(*classifier.Classifier)
	if !isFrozen {
		return examples
	}
	rows := source.FilterInScope(source.ListRows())
	rowCountByIntent := map[string]int{}
	for _, row := range rows {
		rowCountByIntent[source.GetIntent(row)]++
	}
	for _, row := range rows {
		intent := source.GetIntent(row)
		if rowCountByIntent[intent] > 1 {
			continue
		}
		if uncertainty, ok := frozenClassifier.ComputeUncertaintyWithout(stage.Messages[row], intent); ok {
			examples.UnknownIntentUncertainties = append(examples.UnknownIntentUncertainties, uncertainty)
		}
	}
	return examples
}
