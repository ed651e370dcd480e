package document

import (
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

const (
	// minLinkFraction is the fraction of a block's letters that are inside links, from which the block is navigation.
	minLinkFraction = 0.75
	// termLevel is the heading level of a <dt> or <summary> element.
	termLevel = 6
)

// blockCollector flattens an HTML tree to a list of blocks.
type blockCollector struct {
	blocks []block
	// current has the kind and level of the block whose text is being collected.
	current         block
	text            strings.Builder
	linkLetterCount int
	linkDepth       int
	listDepth       int
}

func (c *blockCollector) visitChildren(parent *html.Node) {
	for child := range parent.ChildNodes() {
		if child.Type == html.TextNode {
			c.appendText(child.Data)
		}
		if child.Type == html.ElementNode {
			c.visitElement(child)
		}
	}
}

func (c *blockCollector) visitElement(element *html.Node) {
	switch element.DataAtom {
	case atom.A:
		c.linkDepth++
		c.visitChildren(element)
		c.linkDepth--
	case atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6:
		c.visitBlock(element, block{kind: headingBlock, level: int(element.Data[1] - '0')})
	case atom.Dt, atom.Summary:
		c.visitBlock(element, block{kind: headingBlock, level: termLevel})
	case atom.Li:
		c.listDepth++
		c.visitBlock(element, block{kind: listItemBlock, level: c.listDepth})
		c.listDepth--
	case atom.Pre:
		c.visitBlock(element, block{kind: codeBlock})
	case atom.Tr:
		c.visitRow(element)
	case atom.Br, atom.Hr, atom.P, atom.Div, atom.Section, atom.Article, atom.Aside, atom.Header, atom.Blockquote, atom.Dd,
		atom.Details, atom.Figcaption, atom.Caption, atom.Address, atom.Button, atom.Ul, atom.Ol, atom.Table, atom.Form:
		c.visitContainer(element)
	default:
		c.visitChildren(element)
	}
}

// visitContainer starts a block of the current kind. In a heading, a table row or a code block, it only separates words.
func (c *blockCollector) visitContainer(element *html.Node) {
	if c.current.kind == paragraphBlock || c.current.kind == listItemBlock {
		c.visitBlock(element, c.current)
		return
	}
	c.appendText(" ")
	c.visitChildren(element)
	c.appendText(" ")
}

func (c *blockCollector) visitBlock(element *html.Node, inner block) {
	c.flushBlock()
	outer := c.current
	c.current = inner
	c.visitChildren(element)
	c.flushBlock()
	c.current = outer
}

// visitRow collects the cells of row as one block, separated by commas. It skips a header row.
func (c *blockCollector) visitRow(row *html.Node) {
	hasDataCell := false
	for cell := range row.ChildNodes() {
		hasDataCell = hasDataCell || cell.DataAtom == atom.Td
	}
	if !hasDataCell {
		return
	}
	for cell := range row.ChildNodes() {
		if cell.Type == html.ElementNode {
			cell.AppendChild(&html.Node{Type: html.TextNode, Data: cellSeparator})
		}
	}
	c.visitBlock(row, block{kind: tableRowBlock})
}

// cellSeparator is the ASCII unit separator, which marks the end of a table cell in the collected text.
const cellSeparator = "\x1f"

func (c *blockCollector) appendText(text string) {
	c.text.WriteString(text)
	if c.linkDepth > 0 {
		c.linkLetterCount += countLetters(text)
	}
}

// flushBlock appends the collected text as a block, unless it is empty or consists mostly of links.
func (c *blockCollector) flushBlock() {
	rawText := c.text.String()
	isNavigation := float64(c.linkLetterCount) >= minLinkFraction*float64(countLetters(rawText))
	c.text.Reset()
	c.linkLetterCount = 0
	if isNavigation && c.current.kind != headingBlock {
		return
	}
	var cells []string
	for rawCell := range strings.SplitSeq(rawText, cellSeparator) {
		if cell := normalizeText(rawCell); cell != "" {
			cells = append(cells, cell)
		}
	}
	if len(cells) > 0 {
		c.blocks = append(c.blocks, block{kind: c.current.kind, level: c.current.level, text: strings.Join(cells, ", ")})
	}
}
