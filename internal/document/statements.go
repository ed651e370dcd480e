package document

import (
	"regexp"
	"slices"
	"strings"
)

const (
	// maxTagDepth limits the nesting of XML sections. Deeper tags are treated as inline markup.
	maxTagDepth = 8
	// maxLabelWords limits a paragraph that acts as a heading, such as "Tone and style".
	maxLabelWords = 5
	// labelLevel is the heading level of such a paragraph.
	labelLevel = 7
)

// sectionKind classifies a statement by its enclosing headings and XML tags. A later constant takes precedence.
type sectionKind int

const (
	generalSection sectionKind = iota
	styleSection
	deniedSection
	exampleSection
)

func classifyHeading(heading string) sectionKind {
	switch {
	case exampleHeadingPattern.MatchString(heading):
		return exampleSection
	case styleHeadingPattern.MatchString(heading):
		return styleSection
	case deniedHeadingPattern.MatchString(heading) && !isConditional(heading) && !handoverPattern.MatchString(heading):
		return deniedSection
	default:
		return generalSection
	}
}

// isListHeading reports whether heading introduces a list of subjects or actions that are forbidden.
func isListHeading(heading string) bool {
	return deniedHeadingPattern.MatchString(heading) || negatedHeadingPattern.MatchString(heading)
}

// statement is a sentence of a prompt, with its context.
type statement struct {
	text    string
	section sectionKind
	// leadIn is the sentence or heading that introduces the statement's list. For a paragraph, it is the heading directly above.
	leadIn string
	// isItemStart is true for the first sentence of a list item, of a table row or of a section.
	isItemStart bool
	// isHandedOver is true if the sentence after the statement, or after its list, says to pass its subjects to a person.
	isHandedOver bool
}

var (
	tagPattern            = regexp.MustCompile(`<(/?)([A-Za-z][\w-]*)(\s[^<>]*)?>`)
	tagNameReplacer       = strings.NewReplacer("_", " ", "-", " ")
	quoteReplacer         = strings.NewReplacer("’", "'", "“", `"`, "”", `"`)
	lowerCaseStartPattern = regexp.MustCompile(`[a-z]{3}\. [a-z]`)
	numberingPattern      = regexp.MustCompile(`(?i)^((rule )?\d+[.):] )`)
)

// listStatements splits a prompt into XML sections, and each section into sentences.
// A tag starts a section if it is the first text on its line, and the prompt also closes it.
func listStatements(prompt string) (statements []statement) {
	matches := tagPattern.FindAllStringSubmatchIndex(prompt, -1)
	isClosed := map[string]bool{}
	for _, match := range matches {
		if match[3] > match[2] {
			isClosed[prompt[match[4]:match[5]]] = true
		}
	}
	var openTags []string
	sectionStart := 0
	for _, match := range matches {
		name := prompt[match[4]:match[5]]
		title := tagNameReplacer.Replace(name)
		section := prompt[sectionStart:match[0]]
		precedingText := strings.TrimRight(section, " \t")
		isLineStart := precedingText == "" || strings.HasSuffix(precedingText, "\n")
		isEndTag := match[3] > match[2]
		var nextOpenTags []string
		switch {
		case isEndTag && slices.Contains(openTags, title):
			nextOpenTags = openTags[:slices.Index(openTags, title)]
		case !isEndTag && isLineStart && isClosed[name] && len(openTags) < maxTagDepth:
			nextOpenTags = append(slices.Clone(openTags), title)
		default:
			continue
		}
		statements = append(statements, listSectionStatements(section, openTags)...)
		openTags = nextOpenTags
		sectionStart = match[1]
	}
	statements = append(statements, listSectionStatements(prompt[sectionStart:], openTags)...)
	markHandovers(statements)
	return statements
}

func markHandovers(statements []statement) {
	isHandedOver := false
	for index, current := range slices.Backward(statements) {
		statements[index].isHandedOver = isHandedOver
		if !current.isItemStart || !isHandedOver {
			isHandedOver = !current.isItemStart && handoverPattern.MatchString(current.text) && anaphorPattern.MatchString(current.text)
		}
	}
}

func listSectionStatements(section string, tags []string) []statement {
	if !hasWord(section) {
		return nil
	}
	section = tagPattern.ReplaceAllString(quoteReplacer.Replace(section), " ")
	blocks := parseFieldBlocks(section)
	collector := statementCollector{leadIns: []string{""}, isSectionStart: true}
	for _, tag := range tags {
		collector.kindByLevel[0] = max(collector.kindByLevel[0], classifyHeading(tag))
	}
	for index, current := range blocks {
		switch {
		case current.kind == headingBlock:
			collector.addHeading(current.text, current.level)
		case index+1 < len(blocks) && isLabel(current):
			collector.addHeading(current.text, labelLevel)
		default:
			collector.addBlock(current)
		}
	}
	return collector.statements
}

// statementCollector tracks the headings and lead-ins of one XML section.
type statementCollector struct {
	statements []statement
	// kindByLevel has the kind of the current heading of each level. Level 0 is for the XML tags.
	kindByLevel [labelLevel + 1]sectionKind
	// leadIns[n] is the last sentence at list depth n. Depth 0 is a paragraph or a heading.
	leadIns        []string
	isSectionStart bool
}

func (c *statementCollector) addHeading(text string, level int) {
	text = truncateText(text)
	clear(c.kindByLevel[level:])
	c.kindByLevel[level] = classifyHeading(text)
	c.leadIns = []string{text}
	c.isSectionStart = true
}

func (c *statementCollector) addBlock(current block) {
	if current.kind == paragraphBlock && !c.isSectionStart {
		// A label applies only to the paragraph or the list directly after it.
		c.kindByLevel[labelLevel] = generalSection
	}
	// A table row is introduced as a top-level list item is.
	depth := max(current.level, 1)
	c.leadIns = c.leadIns[:min(depth, len(c.leadIns))]
	leadIn := c.leadIns[len(c.leadIns)-1]
	isItem := c.isSectionStart || current.kind != paragraphBlock
	lastSentence := ""
	var statements []statement
	for index, sentence := range splitPromptSentences(current.text) {
		added := statement{text: sentence, section: slices.Max(c.kindByLevel[:]), isItemStart: isItem && index == 0}
		// A paragraph under a heading may be a list of noun phrases with a period after each.
		added.isItemStart = added.isItemStart || c.isSectionStart && current.kind == paragraphBlock && isListHeading(leadIn) && !isSentence(sentence)
		if added.isItemStart {
			added.leadIn = leadIn
		}
		statements = append(statements, added)
		lastSentence = truncateText(sentence)
	}
	c.statements = append(c.statements, expandInlineLists(statements)...)
	if current.kind == paragraphBlock {
		c.leadIns = nil
	}
	c.leadIns = append(c.leadIns, lastSentence)
	c.isSectionStart = false
}

// expandInlineLists converts "Off limits: A; B. C." to the list items A, B and C. The statements are those of one block.
func expandInlineLists(statements []statement) (expanded []statement) {
	leadIn := ""
	for _, current := range statements {
		label, list, hasLabel := strings.Cut(current.text, ": ")
		startsList := hasLabel && isListHeading(label)
		continuesList := !hasLabel && leadIn != "" && !isSentence(current.text)
		switch {
		case startsList:
			leadIn = truncateText(label)
			expanded = append(expanded, statement{text: label + ":", section: current.section})
		case continuesList:
			list = current.text
		default:
			leadIn = ""
			expanded = append(expanded, current)
			continue
		}
		if handoverPattern.MatchString(list) {
			expanded = append(expanded, statement{text: list, section: current.section})
			continue
		}
		for item := range strings.SplitSeq(list, "; ") {
			expanded = append(expanded, statement{text: item, section: current.section, leadIn: leadIn, isItemStart: true})
		}
	}
	return expanded
}

// splitPromptSentences also splits before a sentence that starts in lower case, which UAX #29 does not.
func splitPromptSentences(text string) (result []string) {
	text = numberingPattern.ReplaceAllString(text, "")
	for _, sentence := range splitSentences(text) {
		start := 0
		for _, match := range lowerCaseStartPattern.FindAllStringIndex(sentence, -1) {
			end := match[1] - len(" x")
			if !endsWithAbbreviation(sentence[start:end], "") && !strings.HasSuffix(sentence[:end], "etc.") {
				result = append(result, sentence[start:end])
				start = end + 1
			}
		}
		result = append(result, sentence[start:])
	}
	return result
}

// isLabel reports whether candidate is a short paragraph that is not a sentence, which plain text uses as a heading.
func isLabel(candidate block) bool {
	text := strings.TrimSuffix(candidate.text, ":")
	isRule := prohibitionPattern.MatchString(text) && text == candidate.text && text != strings.ToUpper(text)
	return candidate.kind == paragraphBlock && strings.Count(text, " ") < maxLabelWords && !strings.ContainsAny(text, ".!?:,。") && !isRule
}
