package dataset

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"go.yaml.in/yaml/v3"
)

const (
	reasonNoRasaExamples = "it has no Rasa training examples"
	reasonRasaEntityData = "it is a synonym, a regex or a lookup table"
	reasonNoRasaHyphen   = "the line does not begin with a hyphen, so Rasa skips it too"
)

// rasaNonTrainingDirectories are the directories of a Rasa project that hold test data, results or code.
var rasaNonTrainingDirectories = []string{"tests", "models", "results", "train_test_split", "actions"}

// rasaFileFormats are the only formats that are detected inside a Rasa project.
var rasaFileFormats = []fileFormat{
	{matches: isRasaJSON, read: readRasaJSON},
	{matches: isRasaYAMLAsJSON, read: readRasaYAML},
	{matches: isRasaYAML, read: readRasaYAML},
	{matches: isRasaMarkdown, read: readRasaMarkdown},
}

// entityMarkupPattern matches [text](entity), [text]{"entity": ...} and [text][{"entity": ...}, ...], and captures the text.
var entityMarkupPattern = regexp.MustCompile(`\[([^\[\]]+)\](?:\([^()]+\)|\{[^{}]+\}|\[\s*(?:\{[^{}]+\}[\s,]*)+\])`)

// isRasaProject matches the root directory of a Rasa project, and also its data directory, which has stories.yml or rules.yml.
func isRasaProject(dir directory) bool {
	hasDomain := dir.hasFile("domain.yml") || dir.hasFile("domain.yaml") || dir.hasMatch("domain/*.yml")
	if hasDomain || dir.hasFile("stories.yml") || dir.hasFile("rules.yml") {
		return true
	}
	if !dir.hasFile("config.yml") {
		return false
	}
	config, err := dir.loadFile("config.yml")
	return err == nil && hasYAMLKey(config.text, "recipe", "pipeline", "policies")
}

// readRasaProject reads only the data subdirectory, as `rasa train` does. It reads all of dir if that subdirectory is missing
// or empty, or if it has no YAML files and dir has an nlu.yml.
func readRasaProject(r *reader, dir directory) error {
	hasYAMLData := dir.hasMatch("data/*.y*ml") || dir.hasMatch("data/*/*.y*ml")
	if !dir.hasMatch("data/*") || dir.hasFile("nlu.yml") && !hasYAMLData {
		return r.readRasaDirectory(dir)
	}
	if err := r.readRasaDirectory(dir.getSubdirectory("data")); err != nil {
		return err
	}
	return r.skipEntriesExcept(dir, "it is outside the Rasa project's data directory", "data")
}

// readRasaDirectory recursively reads the file types that Rasa reads, which excludes lookup table files and backups.
func (r *reader) readRasaDirectory(dir directory) error {
	readEntry := func(name string) error {
		if !hasExtension(name, ".yml", ".yaml", ".json", ".md") {
			r.recordSkip(dir.formatEntryName(name), reasonNoRasaExamples)
			return nil
		}
		input, err := dir.loadFile(name)
		if err == nil {
			err = r.readMatchingFormat(input, rasaFileFormats, &formatError{reason: reasonNoRasaExamples})
		}
		return r.skipOnFormatError(dir.formatEntryName(name), err)
	}
	readSubdirectory := func(subdirectory directory) error {
		if slices.Contains(rasaNonTrainingDirectories, path.Base(subdirectory.path)) && isRasaProject(dir) {
			r.recordSkip(subdirectory.name, reasonNoRasaExamples)
			return nil
		}
		return r.readRasaDirectory(subdirectory)
	}
	return r.visitEntries(dir, readEntry, readSubdirectory)
}

// normalizeRasaIntent returns the label for a Rasa intent name. A retrieval intent such as faq/hours keeps its full name,
// unless the part before the slash is an out-of-scope label, in which case only that part is returned.
func (r *reader) normalizeRasaIntent(name string) string {
	baseName, _, isRetrievalIntent := strings.Cut(name, "/")
	if isRetrievalIntent && IsOutOfScopeLabel(baseName, r.options.OutOfScopeLabels...) {
		return baseName
	}
	return normalizeText(name)
}

func isRasaJSON(r *reader, input *file) bool {
	return isJSON(r, input) && strings.Contains(input.text, `"rasa_nlu_data"`) && gjson.Get(input.text, "rasa_nlu_data").Exists()
}

func readRasaJSON(r *reader, input *file) error {
	document, err := parseJSON(input)
	if err != nil {
		return err
	}
	var rows []Row
	for _, root := range document.roots {
		for sectionName, section := range findMember(root, "rasa_nlu_data").ForEach {
			for _, item := range listValues(section) {
				intent := formatScalar(item.Get("intent"))
				switch {
				case !strings.HasSuffix(sectionName.Str, "_examples"):
					r.recordSkip(document.formatLocation(item), reasonRasaEntityData)
				case intent == "":
					r.recordSkip(document.formatLocation(item), "the example has no intent, and only annotates entities")
				default:
					rows = append(rows, document.newRow(item, formatScalar(item.Get("text")), r.normalizeRasaIntent(intent)))
				}
			}
		}
	}
	return r.addRows(input.name, "Rasa JSON", rows)
}

// isRasaYAML searches for Rasa's keys without parsing, so that a malformed file causes a syntax error and is not skipped.
// When unlabeled messages are read, the keys must be in the leading lines, because a message can contain any text.
func isRasaYAML(r *reader, input *file) bool {
	if !r.columns.requiresIntent() {
		leadingText := strings.Join(input.listLeadingLines(), "\n")
		return hasYAMLKey(leadingText, "nlu") && hasYAMLKey(leadingText, "examples")
	}
	return hasYAMLKey(input.text, "nlu") || hasYAMLKey(input.text, "intent") && hasYAMLKey(input.text, "examples")
}

// isRasaYAMLAsJSON matches the structure of Rasa's YAML format written in JSON syntax, which the YAML parser also accepts.
func isRasaYAMLAsJSON(r *reader, input *file) bool {
	return isJSON(r, input) && strings.Contains(input.text, `"nlu"`) && gjson.Get(input.text, "nlu.0.examples").Exists()
}

func readRasaYAML(r *reader, input *file) error {
	documents, err := parseYAML(input)
	if err != nil {
		// A file with another extension may only quote YAML, as a README does.
		if input.isFromDirectory && !hasExtension(input.name, ".yml", ".yaml") {
			return &formatError{reason: reasonNoRasaExamples}
		}
		return err
	}
	parser := rasaYAMLParser{reader: r, fileName: input.name}
	for _, document := range documents {
		if err := parser.parseDocument(document); err != nil {
			return err
		}
	}
	if !parser.hasEntryList {
		return &formatError{
			location:    formatLocation(input.name, 1),
			reason:      reasonNoRasaExamples,
			remediation: "list the intents and their examples under the key nlu",
		}
	}
	return r.addRows(input.name, "Rasa YAML", parser.rows)
}

// rasaYAMLParser collects the examples of one file. It reads yaml.Node values, which keep scalars as source text,
// so that an intent named no is not converted to the Boolean false.
type rasaYAMLParser struct {
	*reader
	fileName string
	rows     []Row
	// hasEntryList is true once a document with a list of NLU entries has been parsed.
	hasEntryList bool
}

// parseDocument parses the list of entries that is under the key nlu, or that is the document itself.
func (p *rasaYAMLParser) parseDocument(document *yaml.Node) error {
	entries := document
	if document.Kind == yaml.MappingNode {
		var sections struct{ NLU yaml.Node }
		if err := decodeMapping(p.fileName, document, &sections); err != nil {
			return err
		}
		entries = resolveAlias(&sections.NLU)
	}
	isExamplesKey := func(node *yaml.Node) bool { return node.Value == "examples" }
	if entries.Kind == yaml.MappingNode && slices.ContainsFunc(entries.Content, isExamplesKey) {
		return fmt.Errorf("%s:%d: the entries under nlu are not a list; begin each with - intent: NAME", p.fileName, entries.Line)
	}
	if entries.Kind != yaml.SequenceNode {
		return nil
	}
	p.hasEntryList = true
	for _, entry := range entries.Content {
		if err := p.parseEntry(resolveAlias(entry)); err != nil {
			return err
		}
	}
	return nil
}

func (p *rasaYAMLParser) parseEntry(node *yaml.Node) error {
	var entry struct{ Intent, Examples, Synonym, Regex, Lookup yaml.Node }
	if node.Kind == yaml.MappingNode {
		if err := decodeMapping(p.fileName, node, &entry); err != nil {
			return err
		}
	}
	location := formatLocation(p.fileName, node.Line)
	if !entry.Synonym.IsZero() || !entry.Regex.IsZero() || !entry.Lookup.IsZero() {
		p.recordSkip(location, reasonRasaEntityData)
		return nil
	}
	intent := p.normalizeRasaIntent(resolveAlias(&entry.Intent).Value)
	if intent == "" {
		return fmt.Errorf("%s: the entry has no intent; begin it with - intent: NAME", location)
	}
	previousRowCount := len(p.rows)
	if err := p.parseExamples(resolveAlias(&entry.Examples), intent); err != nil {
		return err
	}
	if len(p.rows) == previousRowCount {
		p.recordSkip(location, reasonNoExamples)
	}
	return nil
}

// parseExamples parses the value of an examples key: a YAML list, or a string with one hyphen-prefixed example per line.
func (p *rasaYAMLParser) parseExamples(examples *yaml.Node, intent string) error {
	if examples.Kind == yaml.SequenceNode {
		return p.parseExampleList(examples.Content, intent)
	}
	hasFoldedExamples := examples.Style&yaml.FoldedStyle != 0 && strings.Contains(examples.Value, " - ")
	if examples.Kind == yaml.MappingNode || hasFoldedExamples {
		return fmt.Errorf("%s:%d: the examples are not one per line; write examples: | and begin each with a hyphen", p.fileName, examples.Line)
	}
	lineNumber := examples.Line
	for line := range strings.SplitSeq(examples.Value, "\n") {
		// Only in a literal block scalar (|) do the lines of the value correspond to the lines of the file.
		if examples.Style&yaml.LiteralStyle != 0 {
			lineNumber++
		}
		text, isExample := strings.CutPrefix(normalizeText(line), "-")
		if isExample {
			p.addExample(text, intent, lineNumber)
		} else if text != "" && !strings.HasPrefix(text, "#") {
			p.recordSkip(formatLocation(p.fileName, lineNumber), reasonNoRasaHyphen)
		}
	}
	return nil
}

// parseExampleList parses items that are scalars, or mappings with a text key and optional metadata.
func (p *rasaYAMLParser) parseExampleList(items []*yaml.Node, intent string) error {
	for _, item := range items {
		text := resolveAlias(item)
		if text.Kind == yaml.MappingNode {
			var example struct{ Text yaml.Node }
			if err := decodeMapping(p.fileName, text, &example); err != nil {
				return err
			}
			text = resolveAlias(&example.Text)
		}
		if text.Kind != yaml.ScalarNode {
			return fmt.Errorf("%s:%d: the example is not plain text; quote it, or write examples: | above the list", p.fileName, item.Line)
		}
		p.addExample(text.Value, intent, item.Line)
	}
	return nil
}

func (p *rasaYAMLParser) addExample(text, intent string, line int) {
	// At most maxRows+1 rows are collected, which is enough for addRows to report the exceeded limit.
	if len(p.rows) <= maxRows {
		p.rows = append(p.rows, Row{Text: normalizeText(stripEntityMarkup(text)), Intent: intent, File: p.fileName, Line: line})
	}
}

func stripEntityMarkup(example string) string {
	if !strings.Contains(example, "[") {
		return example
	}
	return entityMarkupPattern.ReplaceAllString(example, "$1")
}
