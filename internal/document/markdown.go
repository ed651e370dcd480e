package document

import (
	"bytes"
	"regexp"
	"slices"

	"github.com/adrg/frontmatter"
	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/extension"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/renderer/html"
	"github.com/yuin/goldmark/v2/text"
)

// maxIndentDepth limits the recursion into indented blocks, each level of which parses the text again.
const maxIndentDepth = 4

var (
	markdownParser = parser.New(parser.WithExtensions(
		extension.NewTableParser(), extension.NewStrikethroughParser(), extension.NewTaskListItemParser(),
	))
	markdownRenderer = html.New(html.WithUnsafe(), html.WithExtensions(extension.NewGFMHTMLRenderer()))

	// directiveMarkers has a substring of each alternative of directivePattern, whose search is as slow as parsing the page.
	directiveMarkers = []string{"import ", "export ", "<", ":::", "!!!", "???", "[TOC]", "[!", "{"}
	// directivePattern matches the syntax that documentation generators add to Markdown.
	directivePattern = regexp.MustCompile(`(?m)` +
		`^(import .*['"];?|export (const|default) .*[;}])$` + // MDX statements
		`|^[ \t]*(</?[A-Z]\w*(\s[^<>]*)?/?>[ \t]*)+|</[A-Z]\w*>[ \t]*$` + // MDX components
		`|^[ \t]*(:::+ ?\w*|(!!!|\?\?\?\+?) .*|\[TOC\])` + // admonitions and the table of contents
		`|\[!(NOTE|TIP|IMPORTANT|WARNING|CAUTION)\]|\{%.*?%\}|\{\{[<%].*?[>%]\}\}|\{/\*.*?\*/\}| \{#[\w-]+\}$`)
)

// ParseMarkdown returns the passages of a Markdown or MDX page. It has none if content is not text or cannot be parsed.
func ParseMarkdown(content []byte) Page {
	decoded, err := decodeText(content)
	if err != nil {
		return Page{Format: formatMarkdown}
	}
	page, err := parseMarkdown(decoded)
	if err != nil {
		return Page{Format: formatMarkdown}
	}
	return page
}

func parseMarkdown(content []byte) (Page, error) {
	title, body := splitFrontMatter(content)
	blocks, err := parseMarkdownBlocks(removeDirectives(body))
	return newPage(formatMarkdown, title, blocks), err
}

func removeDirectives(source []byte) []byte {
	hasMarker := func(marker string) bool { return bytes.Contains(source, []byte(marker)) }
	if !slices.ContainsFunc(directiveMarkers, hasMarker) {
		return source
	}
	return directivePattern.ReplaceAll(source, nil)
}

// splitFrontMatter returns the title in the front matter of content, and the content after the front matter.
func splitFrontMatter(content []byte) (title string, body []byte) {
	var metadata struct{ Title string }
	body, err := frontmatter.Parse(bytes.NewReader(content), &metadata)
	if err != nil {
		return "", content
	}
	return metadata.Title, body
}

// parseMarkdownBlocks converts source to HTML and parses that, so a page gives the same blocks in both formats.
func parseMarkdownBlocks(source []byte) ([]block, error) {
	rendered, err := renderMarkdown(source, 0)
	if err != nil {
		return nil, err
	}
	tree, err := parseHTMLTree(rendered)
	if err != nil {
		return nil, err
	}
	return extractBlocks(tree), nil
}

// renderMarkdown converts source to HTML. It differs from CommonMark in two ways. An inline tag is replaced by a space, as it may be a
// placeholder such as <title>. An indented block is Markdown and not code, as in MDX, admonitions and plain text.
func renderMarkdown(source []byte, indentDepth int) ([]byte, error) {
	root := markdownParser.Parse(source)
	replacements := map[ast.Node]ast.Node{}
	err := ast.Walk(root, func(node ast.Node, isEntering bool) (ast.WalkStatus, error) {
		if !isEntering {
			return ast.WalkContinue, nil
		}
		switch typed := node.(type) {
		case *ast.RawHTML:
			replacements[node] = ast.NewText(text.NewSingleLineValueFromString(" ", text.IdentityDecoder))
		case *ast.CodeBlock:
			if typed.CodeBlockKind == ast.CodeBlockKindIndented && indentDepth < maxIndentDepth {
				rendered, err := renderMarkdown(typed.Value.Bytes(source), indentDepth+1)
				replacement := ast.NewHTMLBlock(ast.HTMLBlockKind7)
				replacement.Value = text.NewLinesFromString(string(rendered))
				replacements[node] = replacement
				return ast.WalkContinue, err
			}
		}
		return ast.WalkContinue, nil
	})
	if err != nil {
		return nil, err
	}
	for node, replacement := range replacements {
		node.Parent().ReplaceChild(node, replacement)
	}
	var rendered bytes.Buffer
	err = markdownRenderer.Render(&rendered, source, root)
	return rendered.Bytes(), err
}
