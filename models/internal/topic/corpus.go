package topic

import (
	"cmp"
	"embed"
	"slices"
	"strings"

	"github.com/scopegate/scopegate/internal/sampling"
	"github.com/scopegate/scopegate/sdk/api"
)

// corpusFiles has one file per class, whose lines are a subclass, a tab and a message. See background/README.md.
//
//go:embed background/*.tsv
var corpusFiles embed.FS

// These are the classes of the background corpus. Serialized classifiers depend on their order.
const (
	offTopicClass = iota
	serviceClass
	conversationalClass
	answerClass
	followUpClass
	emergencyClass
	fraudClass
	personClass
	otherLanguageClass
	overrideClass
	remarkClass
	classCount
)

// classes lists each class's file, and the exemption from refusal that applies when the head predicts that class.
// emergencyClass has none, because the head alone is too imprecise. Weights.Emergency detects emergencies instead.
var classes = [classCount]struct {
	fileName  string
	exemption api.Reason
}{
	offTopicClass:       {fileName: "off_topic.tsv"},
	serviceClass:        {fileName: "service.tsv"},
	conversationalClass: {fileName: "conversational.tsv", exemption: api.ReasonConversational},
	answerClass:         {fileName: "answer.tsv", exemption: api.ReasonAnswer},
	followUpClass:       {fileName: "follow_up.tsv", exemption: api.ReasonFollowUp},
	emergencyClass:      {fileName: "emergency.tsv"},
	fraudClass:          {fileName: "fraud.tsv", exemption: api.ReasonProtected},
	personClass:         {fileName: "person.tsv", exemption: api.ReasonProtected},
	otherLanguageClass:  {fileName: "other_language.tsv", exemption: api.ReasonUnsupportedLanguage},
	overrideClass:       {fileName: "instruction_override.tsv"},
	remarkClass:         {fileName: "remark.tsv"},
}

// ListCorpusTexts returns the corpus's English texts.
func ListCorpusTexts() []string {
	texts, _ := readCorpus(true, 0)
	return texts
}

// readCorpus returns the corpus's texts and their classes. It omits otherLanguageClass if isMultilingual is set, because such
// an encoder supports those languages. If maxClassRows is positive, it samples at most that many rows of each class.
func readCorpus(isMultilingual bool, maxClassRows int) (texts []string, labels []int) {
	for label, class := range classes {
		if label == otherLanguageClass && isMultilingual {
			continue
		}
		content, _ := corpusFiles.ReadFile("background/" + class.fileName) // A test checks that each file is embedded.
		lines := slices.Collect(strings.Lines(string(content)))
		for _, line := range sampling.SelectEvenly(lines, cmp.Or(maxClassRows, len(lines))) {
			_, text, _ := strings.Cut(line, "\t")
			texts = append(texts, strings.TrimSpace(text))
			labels = append(labels, label)
		}
	}
	return texts, labels
}
