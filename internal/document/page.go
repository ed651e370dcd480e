// Package document reads the unlabeled documents that describe a bot: its system prompt, help pages and tool definitions.
package document

import (
	"slices"
	"strings"
)

// These are the values of Page.Format.
const (
	formatMarkdown = "Markdown"
	formatHTML     = "HTML"
	formatText     = "text"
	formatFAQ      = "FAQ table"
	formatTools    = "tool definitions"
)

// Page is the content of one file.
type Page struct {
	// Path is empty if the page was not read from a file.
	Path string
	// Title is empty if the page has neither a top-level heading nor a title in its metadata.
	Title    string
	Format   string
	Passages []Passage
}

// Passage is a sentence, a list item, a table row, a question or the start of a code block.
type Passage struct {
	// Heading is the nearest heading, and may be empty. For a tool, it is the tool's name.
	Heading string
	// Text is plain text on one line, of at most maxPassageBytes.
	Text string
}

type blockKind int

const (
	paragraphBlock blockKind = iota
	headingBlock
	listItemBlock
	tableRowBlock
	codeBlock
)

// block is a block-level element of a document, with its inline markup removed.
type block struct {
	kind blockKind
	// level is the level of a heading, or the nesting depth of a list item. Both start at 1.
	level int
	text  string
}

// newPage splits blocks into passages. The first top-level heading takes precedence over metadataTitle, which often has a site's name.
func newPage(format, metadataTitle string, blocks []block) Page {
	title := normalizeText(metadataTitle)
	isTitle := func(candidate block) bool { return candidate.kind == headingBlock && candidate.level == 1 }
	if index := slices.IndexFunc(blocks, isTitle); index >= 0 {
		title = blocks[index].text
	}
	page := Page{Format: format, Title: truncateText(title)}
	page.addBlocks("", blocks)
	return page
}

// addBlocks adds the passages of blocks. The heading applies until blocks has one of its own.
func (p *Page) addBlocks(heading string, blocks []block) {
	for _, current := range blocks {
		switch current.kind {
		case headingBlock:
			heading = truncateText(current.text)
			if isQuestion(heading) {
				p.addPassages(heading, heading)
			}
		case codeBlock:
			p.addPassages(heading, truncateText(current.text))
		case tableRowBlock:
			p.addPassages(heading, splitLongText(current.text)...)
		default:
			p.addSentences(heading, current.text)
		}
	}
}

func (p *Page) addSentences(heading, text string) {
	for _, sentence := range splitSentences(text) {
		p.addPassages(heading, splitLongText(sentence)...)
	}
}

func (p *Page) addPassages(heading string, texts ...string) {
	for _, text := range texts {
		if hasWord(text) {
			p.Passages = append(p.Passages, Passage{Heading: heading, Text: text})
		}
	}
}

func isQuestion(text string) bool {
	return strings.HasSuffix(text, "?") || strings.HasSuffix(text, "？") || strings.HasSuffix(text, "؟")
}
