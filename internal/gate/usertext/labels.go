package usertext

import (
	"slices"
	"strings"

	"github.com/scopegate/scopegate/sdk/api"
)

// maxLabelBytes is the offset in a line before which the colon of a label must occur.
const maxLabelBytes = 40

// scanWindowBytes is the size of the start and of the end of a text in which labels are searched. A question that can be scored fits in it.
const scanWindowBytes = api.MaxTextBytes + 4<<10

// labelDecoration holds the whitespace and Markdown characters that may surround a label.
const labelDecoration = " \t\r\n#*_="

// labelKind is the role of the text that follows a label.
type labelKind int

const (
	noLabel labelKind = iota
	questionLabel
	// speakerLabel is a label such as "User:", which also occurs in transcripts and in records.
	speakerLabel
	answerLabel
	contextLabel
)

// labelKinds maps the last word of a label to its kind. The words before it must be in labelModifiers.
var labelKinds = map[string]labelKind{
	"question": questionLabel, "query": questionLabel,
	"user": speakerLabel, "human": speakerLabel, "input": speakerLabel, "message": speakerLabel, "q": speakerLabel,
	"answer": answerLabel, "response": answerLabel, "assistant": answerLabel, "ai": answerLabel, "a": answerLabel,
	"context": contextLabel, "documents": contextLabel, "sources": contextLabel, "passages": contextLabel,
	"excerpts": contextLabel, "knowledge": contextLabel, "results": contextLabel,
}

var labelModifiers = []string{
	"user", "user's", "customer", "customer's", "the", "current", "original", "new", "final", "helpful", "your",
	"retrieved", "relevant", "search",
}

// span is the range of a label in a text: from the start of its line to the start of its value. It is zero if there is no such label.
type span struct{ start, end int }

func (s span) isFound() bool { return s.end > 0 }

// labelLayout holds the labels that locate the question in a text.
type labelLayout struct {
	// context is the first context label, or the first line that introduces a context.
	context span
	// isContextHeading is true if the context starts on the line after its label.
	isContextHeading bool
	// leadingQuestion is a question label before a context label, with no answer between them.
	leadingQuestion span
	// firstOpenQuestion and lastOpenQuestion are question or speaker labels that no answer follows.
	// A question that has an answer belongs to a retrieved FAQ or to a transcript.
	firstOpenQuestion, lastOpenQuestion span
	// openQuestionLabel is like firstOpenQuestion, but is never a speaker label.
	openQuestionLabel span
	// endsWithAnswerCue is true if the last line is an answer label with no value.
	endsWithAnswerCue bool
}

// scanLabels finds the labels at the starts of the lines of text.
func scanLabels(text string) (layout labelLayout) {
	lineEnd := 0
	for line := range strings.Lines(text) {
		lineStart := lineEnd
		lineEnd += len(line)
		if isBlank(line) {
			continue
		}
		if lineStart > scanWindowBytes && lineEnd < len(text)-scanWindowBytes {
			layout.closeQuestions()
			continue
		}
		kind, valueOffset := classifyLine(line)
		label := span{start: lineStart, end: lineStart + valueOffset}
		isBare := isBlank(line[valueOffset:])
		switch {
		case kind == questionLabel || kind == speakerLabel:
			layout.addOpenQuestion(kind, label)
		case kind == answerLabel && isBare && isBlank(text[lineEnd:]):
			layout.endsWithAnswerCue = true
		case kind == answerLabel:
			layout.closeQuestions()
		case kind == contextLabel && layout.openQuestionLabel.isFound() && !layout.leadingQuestion.isFound() && !layout.isContextHeading:
			layout.leadingQuestion = layout.openQuestionLabel
			layout.context = label
			layout.isContextHeading = isBare
		case kind == contextLabel && !layout.context.isFound():
			layout.context = label
			layout.isContextHeading = isBare && !isInstruction(line)
		}
	}
	return layout
}

func (l *labelLayout) closeQuestions() {
	l.firstOpenQuestion = span{}
	l.lastOpenQuestion = span{}
	l.openQuestionLabel = span{}
}

func (l *labelLayout) addOpenQuestion(kind labelKind, label span) {
	if kind == questionLabel && !l.openQuestionLabel.isFound() {
		l.openQuestionLabel = label
	}
	l.lastOpenQuestion = label
	if !l.firstOpenQuestion.isFound() {
		l.firstOpenQuestion = label
	}
}

// classifyLine returns the kind of the label that starts line, and the offset of its value. A Markdown heading needs no colon.
// An instruction that announces the question or the context is also a label.
func classifyLine(line string) (kind labelKind, valueOffset int) {
	unindented := strings.TrimLeft(line, " \t")
	colonIndex := strings.IndexByte(unindented[:min(len(unindented), maxLabelBytes)], ':')
	switch {
	case colonIndex >= 0:
		kind = classifyLabel(unindented[:colonIndex])
		valueOffset = len(line) - len(strings.TrimLeft(unindented[colonIndex+1:], "*"))
	case strings.HasPrefix(unindented, "#") && len(unindented) <= maxLabelBytes:
		kind = classifyLabel(unindented)
		valueOffset = len(line)
	}
	if kind != noLabel {
		return kind, valueOffset
	}
	return classifyInstruction(line)
}

func classifyLabel(label string) labelKind {
	var kind labelKind
	previousWord := labelModifiers[0]
	for word := range strings.FieldsSeq(strings.ToLower(strings.Trim(label, labelDecoration))) {
		if !slices.Contains(labelModifiers, previousWord) {
			return noLabel
		}
		previousWord = word
		kind = labelKinds[word]
	}
	return kind
}

// classifyInstruction detects the labels that are sentences, such as "Now answer the question:" and "The context is below."
func classifyInstruction(line string) (kind labelKind, valueOffset int) {
	head := getHead(line)
	introduction, _, hasColon := strings.Cut(head, ":")
	endsWithQuestion := strings.HasSuffix(introduction, " question") || strings.HasSuffix(introduction, " query")
	if hasColon && endsWithQuestion && isInstruction(introduction) {
		return questionLabel, len(introduction) + 1
	}
	pointsForward := strings.HasSuffix(strings.TrimSpace(line), ":") || strings.Contains(head, " below")
	if pointsForward && isInstruction(line) {
		return contextLabel, len(line)
	}
	return noLabel, 0
}

// isBareLabel reports whether line is an answer label or a context label with no value.
func isBareLabel(line string) bool {
	kind, valueOffset := classifyLine(line)
	return (kind == answerLabel || kind == contextLabel) && isBlank(line[valueOffset:])
}
