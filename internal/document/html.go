package document

import (
	"bytes"
	"fmt"
	"regexp"

	"github.com/PuerkitoBio/goquery"
)

const (
	// hiddenSelector matches the elements that are never part of an article.
	hiddenSelector = `head, script, style, noscript, template, svg, iframe, object, select, textarea, nav, footer, dialog,
		[role=navigation], [role=banner], [role=contentinfo], [role=search], [role=dialog], [role=alertdialog], [role=complementary]`
	mainSelector = "main, [role=main]"
)

// layoutNamePattern matches the class or id of an element that belongs to the site's layout.
var layoutNamePattern = regexp.MustCompile(`(?i)(^|[\s_-])(nav|navbar|navigation|breadcrumbs?|sidebar|footer|toc|pagination|` +
	`(site|main|top|mobile)[_-]?(header|menu)|table-of-contents|skip-link|sr-only|headerlink|` +
	`cookies?[_-]*(banner|bar|consent|notice|popup)|onetrust|cookiebot)($|[\s_-])`)

// parseHTML parses a page that is already decoded to UTF-8.
func parseHTML(content []byte) (Page, error) {
	tree, err := parseHTMLTree(content)
	if err != nil {
		return Page{}, err
	}
	title := tree.Find("head > title").Text()
	return newPage(formatHTML, title, extractBlocks(tree)), nil
}

func parseHTMLTree(content []byte) (*goquery.Document, error) {
	tree, err := goquery.NewDocumentFromReader(bytes.NewReader(content))
	if err != nil {
		return nil, fmt.Errorf("its markup cannot be parsed (%w); close its elements, or save it as text", err)
	}
	return tree, nil
}

// extractBlocks returns the blocks of the main content of tree. It removes the site's layout from tree.
func extractBlocks(tree *goquery.Document) []block {
	tree.Find(hiddenSelector).Remove()
	content := tree.Find(mainSelector).First()
	if !hasWord(content.Text()) {
		content = tree.Selection
	}
	content.Find("header, aside, button, [class], [id]").FilterFunction(isLayoutElement).Remove()
	var collector blockCollector
	collector.visitChildren(content.Get(0))
	collector.flushBlock()
	return collector.blocks
}

func isLayoutElement(_ int, element *goquery.Selection) bool {
	switch goquery.NodeName(element) {
	case "html", "body", "article", "section", "h1", "h2", "h3", "h4", "h5", "h6":
		// The id of a section or a heading is derived from its title, such as "navigation".
		return false
	case "button":
		// An accordion shows each question as a button.
		return !isQuestion(normalizeText(element.Text())) && element.Closest("h2, h3, h4, h5, h6, dt").Length() == 0
	case "header", "aside":
		if element.Closest("article, "+mainSelector).Length() == 0 {
			return element.Find("h1").Length() == 0 || element.Find("a").Length() > 0
		}
	}
	names := element.AttrOr("class", "") + " " + element.AttrOr("id", "")
	// A wrapper of the whole article may have a class such as "has-sidebar".
	return layoutNamePattern.MatchString(names) && element.Find("h1, article").Length() == 0
}
