package train

import (
	"slices"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/parallel"
	"github.com/scopegate/scopegate/internal/scope"
	"github.com/scopegate/scopegate/models/internal/corpus"
	"github.com/scopegate/scopegate/models/internal/negation"
	"github.com/scopegate/scopegate/models/internal/spelling"
	"github.com/scopegate/scopegate/models/internal/topic"
)

// buildVocabulary returns the spelling vocabulary of a bot. It includes the words of the denied topics and
// of the never-refuse list, so that they are not corrected to other words.
func buildVocabulary(data *dataset.Set, definition scope.Definition) spelling.Vocabulary {
	domainTexts := slices.Concat(data.ListTexts(), data.NeverRefuseTexts, data.AlwaysRefuseTexts,
		definition.ListDomainTexts(), definition.ListDeniedTopics())
	return spelling.BuildVocabulary(domainTexts, topic.ListCorpusTexts())
}

// buildNegationProfiles returns the profile of each intent of source.
func buildNegationProfiles(source *corpus.Corpus) map[string]negation.Profile {
	textsByIntent := map[string][]string{}
	for _, row := range source.FilterInScope(source.ListRows()) {
		intent := source.GetIntent(row)
		textsByIntent[intent] = append(textsByIntent[intent], source.NormalizedTexts[row])
	}
	profiles := parallel.Map(source.Intents, func(intent string) negation.Profile { return negation.BuildProfile(textsByIntent[intent]) })
	profilesByIntent := map[string]negation.Profile{}
	for index, intent := range source.Intents {
		profilesByIntent[intent] = profiles[index]
	}
	return profilesByIntent
}
