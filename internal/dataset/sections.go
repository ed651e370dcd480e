package dataset

import (
	"iter"
	"strings"
)

const codeFence = "```"

// iterateLines yields the 1-based number and the content of each line of text that is not blank, without its trailing whitespace.
func iterateLines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		lineNumber := 0
		for line := range strings.Lines(text) {
			lineNumber++
			line = strings.TrimRightFunc(line, isWhitespace)
			if line != "" && !yield(lineNumber, line) {
				return
			}
		}
	}
}

// cutListMarker returns line without its leading -, * or +, and whether it has one.
func cutListMarker(line string) (item string, isListItem bool) {
	if line == "" || !strings.ContainsRune("-*+", rune(line[0])) {
		return line, false
	}
	return normalizeText(line[1:]), true
}

// sectionParser collects examples from a text format in which a heading names an intent, and the following lines are its examples.
type sectionParser struct {
	export   *botExport
	language string
	// intent is empty outside the section of an intent.
	intent string
	// emptySectionLine is the line of the current intent's heading until its first example, and otherwise 0.
	emptySectionLine int
}

// startSection ends the current section, and starts that of intent at line. An empty intent starts a section without examples.
func (p *sectionParser) startSection(intent string, line int) {
	p.endSection()
	p.intent = normalizeText(intent[:min(len(intent), maxNameBytes)])
	if p.intent != "" {
		p.emptySectionLine = line
	}
}

func (p *sectionParser) endSection() {
	if p.emptySectionLine > 0 {
		p.skipLine(p.emptySectionLine, reasonNoExamples)
	}
	p.intent = ""
	p.emptySectionLine = 0
}

func (p *sectionParser) addExample(text string, line int) error {
	p.emptySectionLine = 0
	return p.export.addRow(Row{Text: normalizeText(text), Intent: p.intent, File: p.export.name, Line: line}, p.language)
}

func (p *sectionParser) skipLine(line int, reason string) {
	p.export.reader.recordSkip(formatLocation(p.export.name, line), reason)
}

// finishExport ends the last section, and adds the export to its reader.
func (p *sectionParser) finishExport() {
	p.endSection()
	p.export.reader.addExport(p.export)
}
