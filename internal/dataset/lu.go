package dataset

import (
	"fmt"
	"regexp"
	"strings"
)

var (
	// luDeclarationPattern matches the start of an application setting or an entity definition, which Markdown does not have.
	luDeclarationPattern = regexp.MustCompile(`^(?:> *!# *@|@ *(?:ml|list|prebuilt|regex|phraselist|patternany|composite) )`)
	// luReferencePattern matches a reference to another file, such as [help](./other.lu#Help) or [all](../**).
	luReferencePattern = regexp.MustCompile(`^\[[^\[\]]*\]\([^()|]*(?:[/#*]|\.lu|\.qna)[^()|]*\)$`)
	// luAlternativesPattern matches a group such as (buy|order), and captures the first alternative.
	luAlternativesPattern = regexp.MustCompile(`\(([^()|]*)\|[^()]*\)`)
	// luMarkupPattern matches an escaped symbol, a placeholder such as {@size}, the start of a label such as {@size=,
	// the end of a label, or a bracket of an optional part. Labels can nest, so their two ends are matched separately.
	luMarkupPattern = regexp.MustCompile(`\\[{}\[\]()|^\\]|\{[^{}=]*\}|\{[^{}=]*=\s*|\s*\}|[\[\]]`)
)

// hasLUExtension matches the .lu and .qna files of LUIS and the Bot Framework. Most of them are also valid Markdown,
// so their content alone does not distinguish them from a README.
func hasLUExtension(_ *reader, input *file) bool { return input.hasExtension(".lu", ".qna") }

// hasLUDeclaration matches a .lu file with another extension, unless it was found in a directory, where it may only quote one.
func hasLUDeclaration(r *reader, input *file) bool {
	if input.isFromDirectory || !r.columns.requiresIntent() {
		return false
	}
	for _, line := range iterateLines(input.text) {
		if luDeclarationPattern.MatchString(line[:min(len(line), maxNameBytes)]) {
			return true
		}
	}
	return false
}

func readLU(r *reader, input *file) error {
	if err := input.validateUTF8(); err != nil {
		return err
	}
	parser := luParser{export: r.newExport(input.name, "LUIS .lu"), language: findFileLanguage(input.name)}
	for lineNumber, line := range iterateLines(input.text) {
		if err := parser.parseLine(normalizeText(line), lineNumber); err != nil {
			return err
		}
	}
	if parser.codeBlockLine > 0 {
		return fmt.Errorf("%s:%d: the answer is not closed; end it with %s", input.name, parser.codeBlockLine, codeFence)
	}
	parser.finishExport()
	return nil
}

// luParser parses a .lu or .qna file line by line.
type luParser struct {
	sectionParser
	// isInQuestion is true in a "# ?" section, whose alternative questions have no markup.
	isInQuestion bool
	// isInDefinition is true after an entity definition, or after a question's filters or prompts, whose lists are not examples.
	isInDefinition bool
	// codeBlockLine is the first line of the current code block, which holds the answer to a question, or 0.
	codeBlockLine int
}

func (p *luParser) parseLine(line string, lineNumber int) error {
	item, isListItem := cutListMarker(line)
	switch {
	case strings.HasPrefix(line, codeFence) || p.codeBlockLine > 0:
		p.parseCodeBlockLine(line, lineNumber)
	case strings.HasPrefix(line, ">"):
	case strings.HasPrefix(line, "#"):
		return p.parseHeading(normalizeText(strings.TrimLeft(line, "#")), lineNumber)
	case strings.HasPrefix(line, "@"), strings.HasPrefix(line, "$"), p.isInQuestion && strings.HasPrefix(line, "**"):
		p.endSection()
		p.isInDefinition = true
	case len(item) <= maxNameBytes && luReferencePattern.MatchString(item):
		p.skipLine(lineNumber, "it refers to another file, which is read only if it is also passed")
	case p.isInDefinition:
	case !isListItem || p.intent == "":
		p.skipLine(lineNumber, "it is not a list item under the heading of an intent")
	case p.isInQuestion:
		return p.addExample(item, lineNumber)
	default:
		return p.addExample(applyMarkupRemover(removeLUMarkup, item), lineNumber)
	}
	return nil
}

func (p *luParser) parseCodeBlockLine(line string, lineNumber int) {
	switch {
	case strings.Count(line, codeFence) != 1:
	case p.codeBlockLine == 0:
		p.codeBlockLine = lineNumber
	default:
		p.codeBlockLine = 0
	}
}

// parseHeading starts the section of an intent, or of a question if title starts with a question mark.
// A question is both the name of its intent and its first example.
func (p *luParser) parseHeading(title string, lineNumber int) error {
	question, isQuestion := strings.CutPrefix(title, "?")
	p.isInQuestion = isQuestion
	p.isInDefinition = false
	if !isQuestion {
		p.startSection(title, lineNumber)
		return nil
	}
	p.startSection(convertToIntentName(question), lineNumber)
	return p.addExample(question, lineNumber)
}

// removeLUMarkup converts an utterance or a pattern to plain text. It keeps the value of each label, each optional part,
// and the first of each group of alternatives. A placeholder becomes the words of its entity's name.
func removeLUMarkup(example string) string {
	example = luAlternativesPattern.ReplaceAllString(strings.Trim(example, "^"), "$1")
	return luMarkupPattern.ReplaceAllStringFunc(example, func(markup string) string {
		if symbol, isEscaped := strings.CutPrefix(markup, `\`); isEscaped {
			return symbol
		}
		if strings.HasPrefix(markup, "{") && strings.HasSuffix(markup, "}") {
			entity, _, _ := strings.Cut(strings.Trim(markup, "{@ }"), ":")
			return splitIdentifier(entity)
		}
		return ""
	})
}
