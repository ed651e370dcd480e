package dataset

import (
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/scopegate/scopegate/internal/textreport"
	"github.com/scopegate/scopegate/sdk/api"
)

const (
	reasonNoTrainingPhrases = "it has no training phrases"
	// languageSuffixPattern captures the language code at the end of a file name, as in en.json or pt-br.json.
	languageSuffixPattern = `([a-zA-Z]{2,3}(?:-[a-zA-Z0-9]+)*)\.json$`
)

var (
	esPhraseFilePattern = regexp.MustCompile(`^(.+)_usersays_` + languageSuffixPattern)
	cxPhraseFilePattern = regexp.MustCompile(`^` + languageSuffixPattern)
)

// dialogflowEdition holds the differences between the exports of Dialogflow ES and Dialogflow CX.
type dialogflowEdition struct {
	formatName string
	// languageKey is the key of the default language in agent.json.
	languageKey string
	// intentNameKey and fallbackKey are the keys of the name and the fallback flag in the settings file of an intent.
	intentNameKey string
	fallbackKey   string
	// segmentsKey is the key of the list of text segments in a training phrase.
	segmentsKey string
	// listIntentFiles finds the files of each intent in the agent's intents directory.
	listIntentFiles func(*reader, directory) ([]intentFiles, error)
}

// intentFiles holds the paths of the files of one intent, relative to the agent's intents directory.
type intentFiles struct {
	settingsPath string
	// phrasePathByLanguage is keyed by the lowercase language code.
	phrasePathByLanguage map[string]string
}

func isDialogflowES(dir directory) bool { return dir.hasMatch("intents/*_usersays_*.json") }

func readDialogflowES(r *reader, dir directory) error {
	return r.readDialogflowAgent(dir, dialogflowEdition{
		formatName:      "Dialogflow ES",
		languageKey:     "language",
		intentNameKey:   "name",
		fallbackKey:     "fallbackIntent",
		segmentsKey:     "data",
		listIntentFiles: listESIntentFiles,
	})
}

// listESIntentFiles pairs each NAME.json with its NAME_usersays_LANGUAGE.json files.
func listESIntentFiles(r *reader, dir directory) ([]intentFiles, error) {
	fileNames, subdirectoryNames, err := r.listEntries(dir)
	if err != nil {
		return nil, err
	}
	var intents []intentFiles
	phrasePathsBySettingsPath := map[string]map[string]string{}
	for _, name := range fileNames {
		match := esPhraseFilePattern.FindStringSubmatch(name)
		switch {
		case match != nil && dir.hasFile(match[1]+".json"):
			settingsPath := match[1] + ".json"
			language := strings.ToLower(match[2])
			if phrasePathsBySettingsPath[settingsPath] == nil {
				phrasePathsBySettingsPath[settingsPath] = map[string]string{}
			}
			phrasePathsBySettingsPath[settingsPath][language] = name
		case strings.Contains(name, "_usersays_"):
			r.recordSkip(dir.formatEntryName(name), "it belongs to no intent of the agent")
		case strings.HasSuffix(name, ".json"):
			intents = append(intents, intentFiles{settingsPath: name})
		default:
			r.recordSkip(dir.formatEntryName(name), reasonNoTrainingPhrases)
		}
	}
	for _, name := range subdirectoryNames {
		r.recordSkip(dir.formatEntryName(name), reasonNoTrainingPhrases)
	}
	for i := range intents {
		intents[i].phrasePathByLanguage = phrasePathsBySettingsPath[intents[i].settingsPath]
	}
	return intents, nil
}

func isDialogflowCX(dir directory) bool { return dir.hasMatch("intents/*/trainingPhrases/*.json") }

func readDialogflowCX(r *reader, dir directory) error {
	return r.readDialogflowAgent(dir, dialogflowEdition{
		formatName:      "Dialogflow CX",
		languageKey:     "defaultLanguageCode",
		intentNameKey:   "displayName",
		fallbackKey:     "isFallback",
		segmentsKey:     "parts",
		listIntentFiles: listCXIntentFiles,
	})
}

// listCXIntentFiles pairs each NAME/NAME.json with its NAME/trainingPhrases/LANGUAGE.json files.
func listCXIntentFiles(r *reader, dir directory) ([]intentFiles, error) {
	unrelatedPaths, subdirectoryNames, err := r.listEntries(dir)
	if err != nil {
		return nil, err
	}
	var intents []intentFiles
	for _, name := range subdirectoryNames {
		intent := intentFiles{settingsPath: path.Join(name, name+".json"), phrasePathByLanguage: map[string]string{}}
		phraseDirectory := path.Join(name, "trainingPhrases")
		var phraseFileNames []string
		if dir.getSubdirectory(name).hasMatch("trainingPhrases/*") {
			phraseFileNames, _, err = r.listEntries(dir.getSubdirectory(phraseDirectory))
			if err != nil {
				return nil, err
			}
		} else if !dir.hasFile(intent.settingsPath) {
			unrelatedPaths = append(unrelatedPaths, name)
			continue
		}
		for _, fileName := range phraseFileNames {
			phrasePath := path.Join(phraseDirectory, fileName)
			if match := cxPhraseFilePattern.FindStringSubmatch(fileName); match != nil {
				intent.phrasePathByLanguage[strings.ToLower(match[1])] = phrasePath
			} else {
				unrelatedPaths = append(unrelatedPaths, phrasePath)
			}
		}
		intents = append(intents, intent)
	}
	for _, unrelatedPath := range unrelatedPaths {
		r.recordSkip(dir.formatEntryName(unrelatedPath), reasonNoTrainingPhrases)
	}
	return intents, nil
}

// readDialogflowAgent reads the training phrases of all intents in one language.
func (r *reader) readDialogflowAgent(dir directory, edition dialogflowEdition) error {
	intentsDirectory := dir.getSubdirectory("intents")
	intents, err := edition.listIntentFiles(r, intentsDirectory)
	if err != nil {
		return err
	}
	language, err := r.selectAgentLanguage(dir, edition, intents)
	if err != nil {
		return err
	}
	var rows []Row
	for _, intent := range intents {
		intentRows, err := r.readDialogflowIntent(intentsDirectory, edition, intent, language)
		if err != nil {
			return err
		}
		rows = append(rows, intentRows...)
		if len(rows) > maxRows {
			return newRowLimitError(dir.name)
		}
	}
	if err := r.skipEntriesExcept(dir, reasonNoTrainingPhrases, "intents", "agent.json", "package.json"); err != nil {
		return err
	}
	return r.addRows(dir.name, edition.formatName+", "+language, rows)
}

// selectAgentLanguage applies selectLanguage to the languages that have phrases, with the default in agent.json.
func (r *reader) selectAgentLanguage(dir directory, edition dialogflowEdition, intents []intentFiles) (string, error) {
	pathByLanguage := map[string]string{}
	for _, intent := range intents {
		maps.Copy(pathByLanguage, intent.phrasePathByLanguage)
	}
	availableLanguages := slices.Sorted(maps.Keys(pathByLanguage))
	if len(availableLanguages) == 0 {
		return "", fmt.Errorf("%s: no intent of the agent has training phrases; provide the complete export", textreport.EscapeText(dir.name))
	}
	defaultLanguage := ""
	if r.options.Language == "" && len(availableLanguages) > 1 && dir.hasFile("agent.json") {
		agent, err := dir.loadJSON("agent.json")
		if err != nil {
			return "", err
		}
		defaultLanguage = agent.roots[0].Get(edition.languageKey).Str
	}
	language, err := r.selectLanguage(availableLanguages, defaultLanguage)
	if err != nil {
		return "", fmt.Errorf("%s: the agent %w", textreport.EscapeText(dir.name), err)
	}
	return language, nil
}

// readDialogflowIntent returns the rows of one intent in language. The phrases of a fallback intent are out of scope.
func (r *reader) readDialogflowIntent(dir directory, edition dialogflowEdition, intent intentFiles, language string) ([]Row, error) {
	for _, otherLanguage := range slices.Sorted(maps.Keys(intent.phrasePathByLanguage)) {
		if otherLanguage != language {
			r.recordOtherLanguage(dir.formatEntryName(intent.phrasePathByLanguage[otherLanguage]), otherLanguage, language)
		}
	}
	settingsFile, err := dir.loadJSON(intent.settingsPath)
	if err != nil {
		return nil, err
	}
	settings := settingsFile.roots[0]
	name := settings.Get(edition.intentNameKey).Str
	phrasePath := intent.phrasePathByLanguage[language]
	switch {
	case name == "" && len(intent.phrasePathByLanguage) > 0:
		return nil, fmt.Errorf("%s:1: the intent has no %s; add it, or export the agent again", settingsFile.name, edition.intentNameKey)
	case name == "":
		r.recordSkip(settingsFile.name, reasonNoTrainingPhrases)
	case settings.Get("priority").Int() < 0:
		r.recordSkip(settingsFile.name, "the intent has a negative priority, so Dialogflow ignores it")
	case phrasePath == "":
		r.recordSkip(settingsFile.name, reasonNoExamples)
	case settings.Get(edition.fallbackKey).Bool():
		return r.readTrainingPhrases(dir, phrasePath, edition, string(api.OutOfScope))
	default:
		return r.readTrainingPhrases(dir, phrasePath, edition, name)
	}
	return nil, nil
}

func (r *reader) readTrainingPhrases(dir directory, phrasePath string, edition dialogflowEdition, intent string) ([]Row, error) {
	document, err := dir.loadJSON(phrasePath)
	if err != nil {
		return nil, err
	}
	root := document.roots[0]
	phrases := root
	if root.IsObject() {
		phrases = findMember(root, "trainingPhrases")
	}
	if len(document.roots) > 1 || !phrases.IsArray() && len(listValues(root)) > 0 {
		return nil, fmt.Errorf("%s:1: this is not a single list of training phrases; export the agent again", document.name)
	}
	var rows []Row
	for _, phrase := range listValues(phrases) {
		if phrase.Get("isTemplate").Bool() {
			r.recordSkip(document.formatLocation(phrase), reasonTemplate)
			continue
		}
		text := joinSegments(phrase.Get(edition.segmentsKey))
		rows = append(rows, document.newRow(phrase, text, intent))
	}
	return rows, nil
}

// joinSegments concatenates the texts of segments with no separator, because they already include their spaces.
func joinSegments(segments gjson.Result) string {
	var text strings.Builder
	for _, segment := range segments.ForEach {
		text.WriteString(formatScalar(segment.Get("text")))
	}
	return text.String()
}

func (d directory) loadJSON(entry string) (*jsonFile, error) {
	input, err := d.loadFile(entry)
	if err != nil {
		return nil, err
	}
	return parseJSON(input)
}
